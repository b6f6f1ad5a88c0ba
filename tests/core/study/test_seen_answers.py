"""Whoever has seen an open post's answer, by any route, earns nothing with it."""

import pytest

from core.languages.python.language import PYTHON
from tests.coding import PROBLEM, RIGHT
from tests.harness import QUESTION, WRONG, only

NO_POINTS = "No points, as you had already seen"


async def post(chat, question=QUESTION, channel="#study"):
    await chat.say(f"/study now {question.id}", who="admin", channel=channel)


async def answer(chat, text=QUESTION.answer, who="ana", channel="#study"):
    replies = await chat.press("Answer", fill={"answer": text}, who=who, channel=channel)
    return next(reply for reply in replies if "Next review" in reply)


async def test_showing_the_answer_in_practice_forfeits_the_points_and_says_so(chat):
    await post(chat)
    assert "will earn no points there" in await chat.miss()
    await chat.restart()
    assert "already seen this question's answer" in only(await chat.press("Answer", channel="#study"))
    assert NO_POINTS in await answer(chat)
    assert "3 points" in await answer(chat, who="bob")
    board = only(await chat.say("/leaderboard", channel="#study"))
    assert ("bob" in board, "ana" in board) == (True, False)


@pytest.mark.parametrize("route", ["/report", "/export", "why was that wrong?"])
async def test_an_earlier_attempt_counts_against_nobody_until_it_is_looked_up(chat, route):
    for who in ("ana", "bob"):
        await chat.answer(WRONG, who=who)
    await post(chat)
    await chat.say(route)
    assert NO_POINTS in await answer(chat)
    assert "3 points" in await answer(chat, who="bob")


async def test_the_same_question_in_another_channel(chat):
    await post(chat)
    await post(chat, channel="#other")
    assert "1 point" in await answer(chat, WRONG, channel="#other")
    assert NO_POINTS in await answer(chat)


async def test_a_problems_review(chat, models):
    await PYTHON.warm(models.runner)
    await post(chat, PROBLEM)
    await chat.say(f"/practice {PROBLEM.id}")
    await chat.say("give up")
    assert any(NO_POINTS in reply for reply in await chat.press("Answer", fill={"code": RIGHT}, channel="#study"))


async def test_seeing_only_the_question_or_a_hint_costs_nothing(chat):
    await post(chat)
    await chat.say(f"/practice {QUESTION.id}")
    await chat.press("Hint")
    assert "3 points" in await answer(chat)


async def test_the_thread_and_the_report_give_one_figure(chat):
    await post(chat)
    members = {"ana": "correct", "bob": "correct", "cy": "partial", "dee": "incorrect", "eve": "unsure"}
    for who, verdict in members.items():
        await answer(chat, who=who)
        await chat.rows(f"UPDATE study_answers SET verdict = '{verdict}' WHERE name = '{who}'")  # noqa: S608
    reveal = next(reply for reply in await chat.wait(days=1) if reply.text.startswith("Model answer"))
    assert "2 of 4 got it, and 1 got part of it (62%). Partly right counts half. That leaves out 1 answer" in reveal
    assert "62% over 4 answers" in only(await chat.say("/study report", who="admin", channel="#study"))
