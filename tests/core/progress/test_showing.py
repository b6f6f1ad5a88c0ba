import asyncio

import pytest
from PIL import Image

from benchmarks.history import seed
from core.domain.attempts import Totals
from core.progress import showing
from core.progress.gathering import rank
from core.runner.worker import WorkerError
from tests.harness import BANK, QUESTION, only

FIRST, SECOND, THIRD = BANK.in_topic("sql-queries")[:3]


async def got_right(chat, question):
    await chat.miss(question)
    await chat.press("I was right")


async def test_a_newcomer_gets_a_welcome_and_no_chart(chat):
    await chat.say("/practice java")
    await chat.press("Stop")
    reply = only(await chat.say("/progress"))
    assert ("Nothing here yet" in reply, reply.buttons, reply.files) == (True, ["Practice"], [])


async def test_the_figures_are_in_the_text_and_the_picture_is_private(chat):
    await chat.miss(FIRST)
    await got_right(chat, SECOND)
    await chat.press("Stop")
    await chat.say("/practice java")
    await chat.wait(days=1)
    await got_right(chat, QUESTION)
    reply = only(await chat.say("/progress", channel="study"))
    assert reply.to == "ana"
    assert "3 questions and 2 practice sessions so far. Accuracy 67%.\nStreak: 2 days.\n" in reply
    assert "Weakest topic\n\n1. SQL · Joins and queries: 50% over 2 answers\n\n" in reply
    assert "Arrays, lists and hashing 100% of 1" in reply
    assert "1 review due today. Coming up: 1 on Wednesday and 1 on Thursday." in reply
    assert reply.buttons == ["Review", "Drill SQL · Joins and queries", "Redo recent misses", "Practice"]
    with Image.open(*reply.files) as picture:
        assert (picture.format, picture.mode) == ("PNG", "RGB")
    assert BANK.questions[only(await chat.press(reply.buttons[1])).question_id].topic == "sql-queries"
    assert only(await chat.press("Review")).question_id == FIRST.id


def test_the_weakest_come_first_and_ties_go_to_the_more_practised():
    totals = {
        "java-core": Totals(2, 2, 1),
        "java-oop": Totals(6, 6, 3),
        "sql-queries": Totals(3, 3, 0.5),
        "sql-indexes": Totals(2, 0, 0),
        "retired": Totals(5, 5, 0),
    }
    assert [topic.id for topic in rank(totals, BANK)] == ["sql-queries", "java-oop", "java-core"]


async def test_the_daily_cap_is_explained(chat):
    for question in (FIRST, SECOND, THIRD):
        await chat.miss(question)
    await chat.say("/settings cap:2")
    await chat.wait(days=3)
    assert "2 reviews due today. Your daily cap holds back 1 of the 3 waiting." in only(await chat.say("/progress"))


async def test_misses_are_redone_by_their_latest_verdict(chat):
    for question in (THIRD, FIRST, QUESTION):
        await chat.miss(question)
    await got_right(chat, FIRST)
    await chat.miss(SECOND)
    await chat.say("/progress")
    asked = [only(await chat.press(label)).question_id for label in ("Redo recent misses", "Skip", "Skip")]
    assert asked == [THIRD.id, QUESTION.id, SECOND.id]


async def test_a_partly_right_answer_is_redone_until_it_is_put_right(chat):
    await chat.miss()
    await chat.rows("UPDATE grades SET verdict = 'partial'")
    await chat.say("/progress")
    assert only(await chat.press("Redo recent misses")).question_id == QUESTION.id
    await got_right(chat, QUESTION)
    assert "no recent misses" in only(await chat.press("Redo recent misses"))
    assert "Redo recent misses" not in only(await chat.say("/progress")).buttons


async def dies(*_):
    raise WorkerError("the worker process died")


async def is_busy(*_):
    await asyncio.Event().wait()


@pytest.mark.parametrize("run", [dies, is_busy])
async def test_without_the_worker_the_card_still_comes(chat, models, monkeypatch, run):
    await chat.miss()
    monkeypatch.setattr(models.worker, "run", run)
    monkeypatch.setattr(showing, "_PATIENCE_SECONDS", 0.01)
    reply = only(await chat.say("/progress"))
    assert ("1 question and 1 practice session" in reply, reply.files) == (True, [])


async def test_a_streak_may_be_longer_than_the_calendar(chat):
    await seed(chat, 300, 150)
    reply = only(await chat.say("/progress"))
    assert "Streak: 150 days" in reply
    assert "77 days in the last 12 weeks, with 12 answers in the last 7 days" in reply


async def test_home_shows_the_same_progress_and_enrols_nobody(chat):
    card = await chat.coach.home(chat.terminal.origin("ana"))
    assert ([button.label for button in card.buttons], card.sketch) == (["Practice", "Review"], "")
    assert await chat.rows("SELECT id FROM learners") == []
    await chat.miss()
    card = await chat.coach.home(chat.terminal.origin("ana"))
    assert [button.label for button in card.buttons] == ["Practice", "Review", "Redo recent misses"]
    assert ("Mastery by topic" in card.sketch, card.files) == (True, ())
    assert card.text in only(await chat.say("/progress"))
