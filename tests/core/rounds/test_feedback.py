"""Feedback is short, leads with what was missed, and keeps the rest one tap away."""

import pytest

from core.chat.actions import Action, Verb
from core.chat.events import Pressed
from tests.core.rounds.test_follow_up import HASHMAP, MOST, REST
from tests.harness import QUESTION, WRONG, only


async def test_a_partial_answer_leads_with_the_missing_point_and_leaves_out_those_that_were_met(chat):
    await chat.answer(MOST, HASHMAP)
    feedback = (await chat.press("Pass"))[0]
    *met, missed = (point.text for point in HASHMAP.key_points)
    assert feedback.text.startswith(
        f"Partly right\n\nYou made 3 of 4 key points.\n⬜ Missing: {missed}\n\nModel answer"
    )
    assert [point for point in met if point in feedback] == []
    assert feedback.buttons[:4] == ["Next", "Key points", "I was right", "Stop"]
    in_full = only(await chat.press("Key points"))
    assert [point for point in met if f"Met: {point}" not in in_full] == []


async def test_a_wrong_answer_leads_with_what_was_missed(chat):
    feedback = await chat.answer(WRONG)
    assert feedback.text.startswith(f"Incorrect\n\n⬜ Missing: {QUESTION.key_points[0].text}")
    assert (QUESTION.answer in feedback, WRONG in feedback) == (True, True)


async def test_a_long_right_answer_gets_short_feedback(chat):
    feedback = await chat.answer(HASHMAP.answer, HASHMAP)
    assert (feedback.text.startswith("Correct"), len(feedback.text) < 300, "Hard" in feedback) == (True, True, False)


@pytest.mark.parametrize(("words", "why"), [(["hint", HASHMAP.answer], "a hint"), ([MOST, REST], "a follow-up")])
async def test_a_right_answer_that_is_rated_hard_says_why(chat, words, why):
    await chat.say(f"/practice {HASHMAP.id}")
    await chat.say(words[0])
    assert f"It took {why}, so it is rated Hard" in (await chat.say(words[1]))[0]
    assert "It took" not in only(await chat.say("good"))


async def test_the_model_answer_outlasts_a_rating_a_restart_and_the_round_and_changes_nothing(chat):
    await chat.answer(QUESTION.answer)
    await chat.say("easy")
    await chat.restart()
    in_full = only(await chat.say("model answer"))
    assert (QUESTION.answer in in_full, in_full.buttons[0]) == (True, "Next")
    await chat.press("Stop")
    later = only(await press_evidence(chat, "ana"))
    assert (QUESTION.answer in later, "Next" in later.buttons) == (True, False)
    assert await chat.rows("SELECT rating FROM ratings ORDER BY id") == [(3,), (4,)]


async def press_evidence(chat, who):
    await chat.coach.handle(Pressed(f"press {who}", chat.terminal.origin(who), Action(Verb.EVIDENCE, ("1",))))
    return await chat.wait(seconds=1)


async def test_the_model_answer_is_for_its_own_learner_and_not_during_a_mock(chat):
    await chat.answer(QUESTION.answer)
    assert "someone else's" in only(await press_evidence(chat, "bob"))
    await chat.say("/mock")
    assert "during a mock" in only(await press_evidence(chat, "ana"))


@pytest.mark.parametrize("seen", ["verdict", "model answer"])
async def test_either_card_costs_the_points_of_an_open_study_post(chat, seen):
    await chat.say("/study setup topic:java time:9am timezone:UTC", channel="study", who="boss")
    if seen == "model answer":
        await chat.answer(QUESTION.answer)
    await chat.say(f"/study now {QUESTION.id}", channel="study", who="boss")
    shown = await chat.answer(QUESTION.answer) if seen == "verdict" else only(await chat.press("Model answer"))
    assert "will earn no points" in shown
