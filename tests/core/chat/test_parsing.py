import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.chat.actions import Action, Verb
from core.chat.parsing import parse_command
from core.chat.uploads import Upload
from core.domain.errors import RefusalError
from core.routes import ROUTES


@pytest.mark.parametrize(
    ("line", "name", "options"),
    [
        ("/practice", "practice", {}),
        ("/PRACTISE hashmap  internals", "practice", {"topic": "hashmap internals"}),
        ("/practice difficulty:hard java streams", "practice", {"difficulty": "hard", "topic": "java streams"}),
        ("/practice java Difficulty: easy", "practice", {"topic": "java", "difficulty": "easy"}),
        ("/practice String::valueOf what's that", "practice", {"topic": "String::valueOf what's that"}),
        ("/practice java: locks", "practice", {"topic": "java: locks"}),
        ("/coach settings timezone:“New York” remind:21:30", "settings", {"timezone": "New York", "remind": "21:30"}),
        ("/settings remind 9am cap=10", "settings", {"remind": "9am", "cap": "10"}),
        ("/settings remind:7:30pm, quiet:sat,sun", "settings", {"remind": "7:30pm", "quiet": "sat,sun"}),
        ("/settings remind 9am, cap 10", "settings", {"remind": "9am", "cap": "10"}),
        ('/interviews add Acme role="SRE, date: tbd"', "interviews add", {"company": "Acme", "role": "SRE, date: tbd"}),
        ("/interviews add Up-to-date: Ltd", "interviews add", {"company": "Up-to-date: Ltd"}),
        ("/settings remind:9 am", "settings", {"remind": "9 am"}),
    ],
)
def test_command_lines(line, name, options):
    assert parse_command(ROUTES.commands, line, "terminal") == (name, options)


def test_advice_is_spelt_for_the_platform():
    with pytest.raises(RefusalError, match="`/coach review`"):
        parse_command(ROUTES.commands, "/reveiw", "slack")


@given(st.sampled_from(Verb), st.lists(st.text(st.characters(codec="utf-8")), max_size=3))
def test_an_action_survives_the_platform(verb, args):
    action = Action(verb, tuple(args))
    assert Action.decode(action.encode()) == action


def test_everything_offered_has_a_handler():
    assert {*ROUTES.buttons, *ROUTES.forms} == set(Verb)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_text_files_as_editors_save_them(encoding):
    assert Upload("a.txt", "café “x”\r\ny".encode(encoding)).text() == "café “x”\ny"


@pytest.mark.parametrize("data", [b"%PDF-1.7 words", b"PK\x03\x04", b"a\0\0\x01"])
def test_other_files_are_refused_by_name(data):
    with pytest.raises(RefusalError, match="“cv” is not plain text"):
        Upload("cv", data).text()
