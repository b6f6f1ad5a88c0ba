from adapters.terminal.adapter import DEFAULT_NAME, Shown
from adapters.terminal.interactive import Conversation
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from tests.adapters.terminal.conftest import IMPORT


async def talk(terminal, monkeypatch, buttons, typed):
    """Show a card for each button, then type the lines."""

    async def lines():
        for line in typed:
            yield line

    monkeypatch.setattr("adapters.terminal.interactive.input_lines", lines)
    conversation = Conversation(terminal)
    for button in buttons:
        terminal.present(DEFAULT_NAME, Card("A card", rows=((button,),)))
    await conversation.run()


async def test_a_wrong_path_is_refused_before_the_rest_of_the_form_is_asked_for(terminal, monkeypatch, capsys):
    await talk(terminal, monkeypatch, [Button("Import", IMPORT)], ["1", "nowhere.csv"])
    assert capsys.readouterr().out.endswith("> nowhere.csv\nSorry, there is no file at nowhere.csv.\n")


async def test_a_card_under_an_open_question_offers_no_number_that_would_be_graded(terminal, door, monkeypatch, capsys):
    buttons = [Button("Answer", Action(Verb.ANSWER)), Button("Snooze", Action(Verb.SNOOZE))]
    await talk(terminal, monkeypatch, buttons, ["2", "snooze"])
    out = capsys.readouterr().out
    assert "[2]" not in out
    assert "or: snooze" in out
    said, pressed = door.events
    assert (said.text, pressed.action.verb) == ("2", Verb.SNOOZE)


async def test_an_edit_prints_only_what_is_new_and_a_menu_is_a_line_of_its_own(terminal, capsys):
    Conversation(terminal)
    buttons = [Button(label, Action(Verb.RATE, (label,))) for label in "ABCDEF"]
    terminal.show(Shown(DEFAULT_NAME, Card("The feedback.", rows=rows_of(buttons)), ref="r"))
    assert capsys.readouterr().out.endswith("  [1] A   [2] B   [3] C   [4] D\n  More:  [5] E  [6] F\n")
    terminal.show(Shown(DEFAULT_NAME, Card("The feedback.\n\nRated Easy."), edited=True, ref="r"))
    out = capsys.readouterr().out
    assert ("Rated Easy." in out, "The feedback." in out) == (True, False)
