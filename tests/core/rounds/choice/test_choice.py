"""Multiple-choice rounds and posts, as transcripts."""

import json
from pathlib import Path

import pytest

from core.chat.markup import plain
from tests.harness import BANK, only

QUESTION = BANK.on_request["choice/java-enum-ordinal"]
RIGHT, WRONG = QUESTION.choices[QUESTION.right], QUESTION.choices[QUESTION.right - 1]


def letter(card, choice):
    [line] = [line for line in card.text.splitlines() if line[1:] == f". {plain(choice.text)}"]
    return line[0]


async def ask(chat):
    return only(await chat.say(f"/practice {QUESTION.id}"))


async def test_one_tap_answers_and_feeds_accuracy_and_reviews(chat):
    card = await ask(chat)
    assert card.buttons == [*"ABCDE"[: len(QUESTION.choices)], "Show answer", "Skip", "Stop"]
    await chat.restart()
    feedback = (await chat.press(letter(card, WRONG)))[0]
    assert feedback.text.startswith("Incorrect")
    assert (plain(WRONG.why) in feedback, plain(RIGHT.why) in feedback) == (True, True)
    assert "I was right" not in feedback.buttons
    assert "already answered" in only(await chat.press(letter(card, RIGHT)))
    assert "answer key decided" in only(await chat.say("I was right"))
    assert plain(WRONG.why) in plain(Path(only(await chat.say("/report")).files[0]).read_text())

    await chat.wait(days=1)
    again = only(await chat.say("/review"))
    assert (again.question_id, again.text.startswith("Review 1 of 1")) == (QUESTION.id, True)
    assert (await chat.press(letter(again, RIGHT)))[0].text.startswith("Correct")
    assert await chat.rows("SELECT topic, counted, credit FROM topic_totals") == [(QUESTION.topic, 2, 1)]
    exported = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
    assert [attempt["kind"] for attempt in exported["attempts"]] == ["choice", "choice"]


@pytest.mark.parametrize("typed", ["{l}", "{L}.", "({l})", "option {L}", "it's {l}!", "{L}) {text}", "{text}"])
async def test_the_letter_or_the_option_can_be_typed(chat, typed):
    right = letter(await ask(chat), RIGHT)
    assert (await chat.say(typed.format(l=right.lower(), L=right, text=RIGHT.text)))[0].text.startswith("Correct")


@pytest.mark.parametrize("typed", ["F", "a or b", "a constant, I think", "{L}. {wrong}"])
async def test_what_names_no_one_option_is_not_counted(chat, typed):
    right = letter(await ask(chat), RIGHT)
    assert "type its letter" in only(await chat.say(typed.format(L=right, wrong=WRONG.text)))
    assert await chat.rows("SELECT id FROM attempts") == []


@pytest.mark.parametrize("typed", ["idk", "show answer"])
async def test_giving_up_is_a_miss_that_shows_the_answer(chat, typed):
    await ask(chat)
    assert plain(RIGHT.why) in (await chat.say(typed))[0]
    assert await chat.rows("SELECT verdict FROM grades") == [("incorrect",)]


async def test_the_options_are_shuffled(chat):
    assert len({letter(await ask(chat), RIGHT) for _ in range(12)}) > 1


@pytest.mark.parametrize("line", ["kind:choice sql", "sql choice", "kind:choice how does a b-tree index work"])
async def test_the_kind_is_kept_from_one_question_to_the_next(chat, line):
    asked = [only(await chat.say(f"/practice {line}")), only(await chat.press("Skip"))]
    assert [BANK.on_request[card.question_id].track for card in asked] == ["sql", "sql"]


async def test_a_newcomers_track_button_keeps_the_kind_and_other_practice_has_none(chat):
    await chat.say("/practice kind:choice")
    assert only(await chat.press("Java")).question_id in BANK.on_request
    await chat.say("/practice security")
    assert all([only(await chat.press("Skip")).question_id in BANK.concepts for _ in range(12)])


async def test_a_study_post(chat):
    post = next(reply for reply in await chat.say(f"/study now {QUESTION.id}", channel="#study") if reply.buttons)
    right, wrong = letter(post, RIGHT), letter(post, WRONG)
    assert any("3 points" in reply for reply in await chat.press(right, channel="#study"))
    assert "already answered" in only(await chat.press(wrong, channel="#study"))
    assert any("1 point" in reply for reply in await chat.say(f"@coach {wrong}", who="bob", channel="#study"))
    await chat.press(right, who="cy", channel="#study")
    reveal = next(reply for reply in await chat.wait(days=1) if reply.text.startswith("Model answer"))
    assert (f"{right}. {plain(RIGHT.text)}" in reveal, "2 of 3 got it (67%)" in reveal) == (True, True)


async def test_an_admin_can_ask_for_the_kind(chat):
    posted = [reply.question_id for reply in await chat.say("/study now os kind:choice", channel="#study")]
    assert [BANK.on_request[id_].track for id_ in posted if id_] == ["os"]
