"""Imported multiple-choice cards, as transcripts."""

import json
from pathlib import Path

import pytest

from tests.harness import only, run_coach

HEAD = "Topic,Question,A,B,C,Answer,Explanation\n"
CHOICE = "Baking,What makes bread rise?,Salt,Yeast,Water,B,It gives off gas.\n"


@pytest.fixture
def add(chat, tmp_path):
    async def add(rows, **where):
        (tmp_path / "Quiz.csv").write_text(HEAD + rows)
        preview = only(await chat.say("/deck import", attach=tmp_path / "Quiz.csv", **where))
        await chat.press("Confirm", **where)
        return preview

    return add


def letter(card, text):
    return next(line[0] for line in card.text.splitlines() if line[1:] == f". {text}")


@pytest.mark.parametrize("line", ["baking", "baking kind:choice"])
async def test_it_is_previewed_practised_reviewed_and_exported(chat, add, line):
    assert "A. Salt\nB. Yeast (right)\nC. Water" in (await add(CHOICE)).text
    card = only(await chat.say(f"/practice {line}"))
    feedback = (await chat.press(letter(card, "Salt")))[0]
    assert (feedback.text.startswith("Incorrect"), "It gives off gas." in feedback) == (True, True)
    await chat.wait(days=1)
    assert (await chat.press(letter(only(await chat.say("/review")), "Yeast")))[0].text.startswith("Correct")
    assert "Water" in Path(only(await chat.say("/export")).files[0]).read_text()


async def test_the_kind_is_found_among_many_ordinary_cards(chat, add):
    await add(CHOICE + "".join(f"Baking,Why step {n}?,,,,For the crust.,\n" for n in range(600)))
    for _ in range(3):
        assert "What makes bread rise?" in only(await chat.say("/practice baking kind:choice"))


async def test_ordinary_practice_asks_both_kinds(chat, add):
    await add(CHOICE + "Baking,Why preheat?,,,,For the crust.,\n")
    asked = [only(await chat.say("/practice baking")), only(await chat.press("Skip"))]
    assert sorted("A" in card.buttons for card in asked) == [False, True]


async def test_options_that_name_others_keep_their_order(chat, add):
    await add("Baking,What is in bread?,Salt,Yeast,Both A and B,C,\n")
    assert {letter(only(await chat.say("/practice baking")), "Both A and B") for _ in range(8)} == {"C"}


async def test_a_study_post(chat, add):
    await add(CHOICE, channel="#study")
    post = next(reply for reply in await chat.say("/study now baking", channel="#study") if reply.buttons)
    assert any("3 points" in reply for reply in await chat.press(letter(post, "Yeast"), channel="#study"))


async def test_a_mock(chat, add):
    await add("".join(f"Baking,What lifts loaf {n}?,Salt,Yeast,Water,B,\n" for n in range(6)))
    await chat.say("/settings tracks:quiz")
    card = (await chat.say("/mock"))[-1]
    assert "What lifts loaf" in card
    replies = await chat.press(letter(card, "Yeast"))
    assert "What lifts loaf" in replies[-1]
    assert not any("Correct" in reply for reply in replies)
    assert await chat.rows("SELECT verdict FROM grades") == [("correct",)]


async def test_the_command_line_lists_the_options(tmp_path):
    (tmp_path / "quiz.csv").write_text(HEAD + CHOICE)
    wanted = {"kind": "choice", "options": ["Salt", "Yeast", "Water"], "reference": "Yeast"}
    _, out, _ = await run_coach(tmp_path, "corpus", "import", "--dry-run", "--json", str(tmp_path / "quiz.csv"))
    assert wanted.items() <= json.loads(out)["questions"][0].items()
