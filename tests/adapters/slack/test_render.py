import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.slack import render
from adapters.slack.rich_text import rich_text
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.markup import literal, quoted
from tests.adapters.slack.conftest import ANSWER, FORM, QUESTION
from tests.servers.slack import blocks

PIECES = [
    "\n",
    "\n\n",
    "```",
    "`",
    "*",
    "**",
    "> ",
    "- ",
    "0. ",
    "  ",
    "# ",
    "---",
    "<!here>",
    "&",
    "[a](b)",
    "x",
    "\\",
]


@pytest.mark.parametrize("text", ["List<String>", "2 * 3 * 4", "__init__ and *args*", "a\\b &amp; <!channel>", "1. x"])
def test_literal_text_is_one_unstyled_run(text):
    [block] = rich_text(literal(text))
    assert block["elements"] == [{"type": "rich_text_section", "elements": [{"type": "text", "text": text}]}]


@pytest.mark.parametrize(("info", "language"), [("java", "java"), ("", None), ("my own words", None)])
def test_code_in_a_known_language_is_highlighted(info, language):
    [block] = rich_text(f"```{info}\nint a;\n```")
    assert block["elements"][0].get("language") == language


def test_styles_nest():
    [block] = rich_text("**a `b`** *c*")
    assert [(run["text"], *run.get("style", ())) for run in block["elements"][0]["elements"]] == [
        ("a ", "bold"),
        ("b", "bold", "code"),
        (" ",),
        ("c", "italic"),
    ]


def test_structure_survives():
    markdown = "One\n\nTwo\n\n3. a\n   - b\n4. c\n5. d\n\n> said\n\n```java\nif (a < b) {\n    *p;\n}\n```"
    assert blocks.read(rich_text(markdown)) == (
        "One\n\nTwo\n\n3. a\n\n  - b\n\n4. c\n5. d\n\n> said\n\n```java\nif (a < b) {\n    *p;\n}\n```"
    )


def test_nothing_in_a_card_pings():
    shout = "<!channel> @here <@U123>"
    [message] = render.messages(Card(f"{quoted(shout)}\n\n`{shout}`", title=shout, footer=shout))
    assert not blocks.pings(message)
    assert blocks.read(message["blocks"]).count(shout) == 4


def test_a_long_card_has_its_title_first_and_its_buttons_last():
    lines = [f"line {number} <&>" for number in range(1000)]
    pieces = render.messages(Card("```\n" + "\n".join(lines) + "\n```", "Title", "Footer", QUESTION.rows))
    kinds = [[block["type"] for block in piece["blocks"]] for piece in pieces]
    assert kinds[0] == ["header", "rich_text"]
    assert kinds[1:-1] == [["rich_text"]] * (len(pieces) - 2)
    assert kinds[-1] == ["rich_text", "context", "actions"]
    shown = "\n".join(blocks.read(piece["blocks"]) for piece in pieces).split("\n")
    assert [line for line in shown if line.startswith("line")] == lines
    assert not any(map(blocks.message_faults, pieces))


def test_the_fallback_is_not_cut_inside_an_entity():
    [message] = render.messages(Card("&" * 3000))
    assert message["text"] == "&amp;" * 779 + "…"


def test_the_fullest_card_fits():
    row = tuple(Button("b" * 200, Action(Verb.RATE, (tone,)), tone) for tone in Tone)
    [message] = render.messages(Card("", "t" * 500, "f" * 5000, (row,) * 5))
    assert blocks.message_faults(message) == []
    assert ["menu" in button for button in blocks.buttons(message)] == [False] * 4 + [True] * 21
    styles = [blocks.buttons(render.messages(Card("", rows=((button,),)))[0])[0].get("style") for button in row]
    assert styles == [None, "primary", "primary", None, "danger"]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_markdown_makes_valid_silent_messages(body):
    pieces = render.messages(Card(body, rows=QUESTION.rows))
    assert blocks.buttons(pieces[-1])
    assert not any(blocks.message_faults(piece) or blocks.pings(piece) for piece in pieces)


def test_a_form_says_how_much_it_holds_only_where_slack_holds_less():
    answer = render.modal(FORM, "")["blocks"][0]
    assert (answer["element"]["max_length"], answer["hint"]["text"]) == (3000, "This box holds 3,000 characters.")
    [city] = render.modal(Form("Settings", ANSWER, (Field("city", "City"),)), "")["blocks"]
    assert city["element"]["max_length"] == 200
    assert "hint" not in city


def test_an_oversized_form_fits_and_admits_what_it_cut():
    field = Field("answer", "l" * 3000, FieldKind.PARAGRAPH, value="v" * 5000, limit=8000)
    view = render.modal(Form("t" * 60, ANSWER, (field,), intro="word " * 100_000), "")
    assert blocks.view_faults(view) == []
    assert "the end of your text is not shown" in view["blocks"][-1]["hint"]["text"]


@pytest.mark.parametrize(
    "broken",
    [
        [{"type": "divider"}] * 51,
        [{"type": "banner"}],
        [{"type": "header", "text": {"type": "plain_text", "text": "x" * 151}}],
        [{"type": "header", "text": {"type": "plain_text", "text": ""}}],
        [{"type": "rich_text", "elements": []}],
        [{"type": "rich_text", "elements": [{"type": "text", "text": "x"}]}],
        [{"type": "actions", "elements": blocks.buttons(render.messages(QUESTION)[0])[:1] * 2}],
    ],
)
def test_the_stand_in_refuses_broken_blocks(broken):
    assert blocks.message_faults({"text": "x", "blocks": broken})


def test_the_stand_in_notices_a_ping():
    assert blocks.pings({"text": "<!channel>"})
    assert blocks.pings({"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "@here"}}]})
