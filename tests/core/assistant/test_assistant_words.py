import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from core.assistant.fields import interview_in
from core.assistant.intents import recognise
from core.assistant.masking import mask
from tests.harness import BANK, ROOT

PHRASINGS = yaml.safe_load((Path(__file__).parent / "phrasings.yaml").read_text())


@pytest.mark.parametrize(
    "number",
    [
        *("+1 415 555 0132", "(415) 555-0132", "415.555.0132", "4155550132", "+44 (0)20 7946 0958", "06.12.34.56.78"),
        *("030/1234567", "+1 415", "555-0132", "12345", "98765 43210", "415–555–0132 ext. 12", "1-800-FLOWERS"),
        *("٠٥٠١٢٣٤٥٦٧", "(+49) 30 123456", "+999 1234 5678 9012 3456 7890", "415 - 555 - 0132"),
    ],
)
@pytest.mark.parametrize("day", ["8 January 2027", "2027-01-08", "Jan 8", "8/1", "Friday at 10:30"])
def test_any_number_is_hidden_and_no_date_is(number, day):
    assert mask(f"on {day} {number}") == (f"on {day} [phone1]", {"[phone1]": number})
    assert mask(f"{number}, {day}.") == (f"[phone1], {day}.", {"[phone1]": number})


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("four one five, five five five, oh one three two", "[phone1]"),
        ("４１５\u200b５５５０１３２", "[phone1]"),
        ("the recruiter is Sam Reyes, sam@acme.example", "the recruiter is [name1], [email1]"),
        ("recruiter is sam on 555 0132", "recruiter is [name1] on [phone1]"),
        ("Zoë is my contact at Acme", "[name1] is my contact at Acme"),
        ("the recruiter at Acme is on 555 0132", "the recruiter at Acme is on [phone1]"),
        ("quiz me on HTTP 404 and SHA-256 [phone1]", "quiz me on HTTP 404 and SHA-256 phone"),
    ],
)
def test_other_details_are_hidden(text, masked):
    assert mask(text)[0] == masked


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("interviewing at Goldman Sachs for a backend role", {"company": "Goldman Sachs", "role": "backend"}),
        ("I have a Java interview", {"tracks": "java"}),
        ("my AT&T phone screen covers sql and python", {"company": "AT&T", "tracks": "sql, python"}),
        ("interview with Booking.com as a data engineer.", {"company": "Booking.com", "role": "data engineer"}),
        ("I have a technical interview at 3pm", {}),
    ],
)
def test_fields_are_found_by_pattern(text, found):
    assert {name: value for name, value in interview_in(text, BANK).items() if value} == found


@pytest.mark.parametrize(("part", "least"), [("tuning", 0.9), ("held_out", 0.75)])
async def test_intents_are_recognised_with_no_llm(models, part, least):
    cases = [(text, tool) for tool, texts in PHRASINGS[part].items() for text in texts]
    calls = [await recognise(mask(text)[0], models.search, BANK) for text, _ in cases]
    chosen = [call.tool.value if call else "none" for call in calls]
    missed = [(text, got) for (text, tool), got in zip(cases, chosen, strict=True) if got != tool]
    print(f"{part}: {len(cases) - len(missed)} of {len(cases)}", *missed, sep="\n")
    assert 1 - len(missed) / len(cases) >= least


def test_starting_does_not_import_langgraph():
    check = "import sys, bot.assembly; sys.exit('langgraph' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "tracks"),
    [
        ("I go to Acme on Friday, so three days to go", ""),
        ("onsite at Acme on Friday, go backend", "go"),
        ("interview at Acme on Friday in Go and SQL", "go, sql"),
    ],
)
def test_go_is_a_track_only_as_a_language(text, tracks):
    assert interview_in(text, BANK)["tracks"] == tracks
