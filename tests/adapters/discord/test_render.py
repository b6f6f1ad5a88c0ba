import pytest
from discord.http import handle_message_parameters

from adapters.discord import render
from adapters.discord.commands import definitions
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, File, Form
from core.chat.ports import Suggestion
from core.routes import ROUTES
from tests.adapters.discord.conftest import ANSWER, FORM, QUESTION
from tests.servers.discord import reading, rules


def bodies(card):
    """The request body of each page, which must keep to Discord's limits."""
    found = [handle_message_parameters(**page.arguments()).payload for page in render.pages(card)]
    assert [fault for body in found for fault in rules.message_faults(body)] == []
    return found


async def test_a_long_card_is_split_with_its_code_reopened_and_its_buttons_last():
    code = [f"total += value_{number} * 2" for number in range(600)]
    first, *_, last = found = bodies(Card("\n".join(["```py", *code, "```"]), "Title", "Footer", QUESTION.rows))
    pieces = [body["embeds"][0]["description"].split("\n") for body in found]
    assert {(lines[0], lines[-1]) for lines in pieces} == {("```py", "```")}
    assert [line for lines in pieces for line in lines[1:-1]] == code
    assert [body for body in found if "title" in body["embeds"][0]] == [first]
    assert [body for body in found if "components" in body] == [last]


@pytest.mark.parametrize(
    "card",
    [
        Card(""),
        Card("", title="Only a title"),
        Card("\\*" * 2048, title="*" * 300, footer="f" * 3000),
        Card("x", rows=((Button("long " * 30, ANSWER),),)),
    ],
)
async def test_extreme_cards_keep_to_the_limits(card):
    assert len(bodies(card)) == 1


async def test_a_button_that_discord_cannot_carry_does_not_cost_the_message():
    row = (Button("Next", Action(Verb.PRACTISE, ("x" * 100,))), Button("Answer", ANSWER))
    assert [button["label"] for button in reading.buttons(bodies(Card("x", rows=(row,)))[0])] == ["Answer"]


def test_many_files_take_more_messages():
    files = tuple(File(f"{number}.txt", b"x") for number in range(12))
    assert [len(page.files) for page in render.pages(Card("x", files=files))] == [10, 2]


async def test_a_form_shows_its_intro_and_says_how_much_it_holds():
    intro, answer, upload = render.modal(FORM).to_dict()["components"]
    assert intro["content"] == "What is a `List<String>`?"
    assert (answer["description"], answer["component"]["max_length"]) == ("Holds 4,000 characters.", 4000)
    assert (upload["component"]["type"], upload["component"]["required"]) == (19, False)


async def test_a_full_form_keeps_to_the_limits_and_owns_up_to_a_cut():
    fields = tuple(Field(f"f{n}", "l" * 60, FieldKind.PARAGRAPH, False, "v" * 5000, "h" * 200, 8000) for n in range(5))
    modal = render.modal(Form("t" * 60, ANSWER, fields, intro="No room for this")).to_dict()
    assert list(rules.modal_faults(modal)) == []
    assert modal["components"][0]["description"].startswith("Cut to the first 4,000 characters.")


def test_choices_are_shortened_but_their_values_never_are():
    suggestions = [Suggestion("a", "v" * 101), *(Suggestion("l" * 120, str(number)) for number in range(30))]
    choices = [choice.to_dict() for choice in render.choices(suggestions)]
    assert list(rules.choice_faults(choices)) == []
    assert [choice["value"] for choice in choices] == [str(number) for number in range(25)]


def test_every_command_is_offered_in_servers_and_the_dm():
    commands = definitions(ROUTES.commands.by_name.values())
    assert list(rules.command_faults(commands)) == []
    assert {command["name"] for command in commands} == {name.split()[0] for name in ROUTES.commands.by_name}
    assert all(command["contexts"] == [0, 1] for command in commands)
