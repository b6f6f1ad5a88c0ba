import asyncio
import json
from datetime import timedelta
from pathlib import Path

import pytest

from core.domain.grades import Grade, Judge, Verdict
from tests.core.mock.test_mock_hooks import write
from tests.core.privacy.steps import link, newest
from tests.harness import BANK, MONDAY_NOON, WRONG, Chat, only

PASS = "I don't know"


class Examiner:
    """Gives the verdict that the answer names, when it is let."""

    def __init__(self):
        self.asked, self.free = asyncio.Event(), asyncio.Event()
        self.free.set()

    async def grade(self, rubric, answer):
        self.asked.set()
        await self.free.wait()
        return Grade(verdict=Verdict(answer.split()[-1]), score=0.5, grader=Judge.LLM, model="examiner")


async def begin(chat, track="Java", **more):
    await chat.say("/mock", **more)
    return only(await chat.press(track, **more))


async def sit(chat, answers):
    return [only(await chat.say(answer)) for answer in answers]


async def test_ten_questions_with_no_feedback_and_then_one_scorecard(chat):
    card = await begin(chat)
    assert "10 questions in 20 minutes" in card
    asked = []
    for number in range(1, 11):
        assert f"Question {number} of 10" in card
        assert card.buttons == ["Answer", "Skip", "Stop"]
        asked.append(question := BANK.questions[card.question_id])
        card = only(await chat.say({1: question.answer, 2: WRONG, 3: "skip"}.get(number, PASS)))
        if number == 5:
            await chat.restart()
    assert len({question.topic for question in asked}) == 10
    assert {question.track for question in asked} == {"java"}
    assert card.buttons == ["Coding round", "Scorecard"]

    scorecard = (await chat.press("Scorecard"))[0]
    for words in ("1 of 10 · 10%", "first full mock", "Q1 ✅", "Q2 ❌ Incorrect", "Q3 ⬜ Skipped", "Q4 ❌ Didn't know"):
        assert words in scorecard
    assert scorecard.text.count("Missed:") == 8
    assert await chat.rows("select source, count(*) from attempts group by 1") == [("mock", 9)]
    assert await chat.rows("select count(*) from cards") == [(9,)]
    assert await chat.rows("select count(*) from jobs") == [(0,)]
    assert only(await chat.press("Full feedback")).text.count("Model answer") == 10
    assert only(await chat.press("Practise the misses")).question_id == asked[1].id


async def test_an_unsure_answer_is_left_out_until_decided_and_the_change_is_shown(tmp_path, models):
    async with Chat(tmp_path, models, llm=Examiner()) as chat:
        await begin(chat)
        cards = await sit(chat, ["It is partial", "It is unsure", "It is correct", *["skip"] * 7])
        assert not any("follow-up" in card or "Correct" in card for card in cards)
        scorecard = (await chat.say("no"))[0]
        assert "1.5 of 9 · 17%" in scorecard
        assert "Q2 ❔ Unsure" in scorecard
        await chat.press("Q2")
        await chat.press("I was right")
        assert "2.5 of 10 · 25%" in only(await chat.press("Recount"))

        await chat.press("Another mock")
        assert "No feedback during a mock" in only(await chat.press("Full feedback"))
        await chat.say("It is correct")
        stopped = only(await chat.say("stop"))
        assert "1 of 1 · 100% · stopped after 1 of 10" in stopped
        assert "not compared" in stopped

        await chat.say("/mock")
        await sit(chat, ["It is correct"] * 4)
        assert "Up 15 points since your last mock" in only(await chat.wait(minutes=20))


async def test_the_scorecard_waits_for_the_last_grade_and_comes_once(tmp_path, models):
    examiner = Examiner()
    examiner.free.clear()
    async with Chat(tmp_path, models, llm=examiner) as chat:
        await begin(chat)
        answering = asyncio.create_task(chat.say("It is correct"))
        await examiner.asked.wait()
        assert await chat.rows("select answer from attempts") == [("It is correct",)]
        assert not any("Scorecard" in reply for reply in await chat.say("stop"))
        examiner.free.set()
        assert "Q1 ✅" in (await answering)[0]
        assert not await chat.wait(minutes=30)


async def test_silence_ends_it_on_time_across_a_restart(chat):
    await begin(chat)
    await chat.say(PASS)
    await chat.restart()
    assert not await chat.wait(minutes=19)
    scorecard = (await chat.wait(minutes=1))[0]
    assert "0 of 10 · 0% · time ran out after 1 of 10" in scorecard
    assert "Q10 ⬜ Out of time" in scorecard
    assert await chat.rows("select count(*) from rounds") == [(0,)]


async def test_a_slow_learner_is_offered_the_coding_round_and_a_late_answer_is_handed_back(chat):
    await begin(chat)
    await chat.wait(minutes=18)
    assert "2 minutes left" in only(await chat.say(PASS))
    assert "Time is up" in only(await chat.wait(minutes=2))
    handed_back, offer = await chat.say(WRONG)
    assert handed_back.files
    assert "Coding round" in offer.buttons
    assert "Coding round: not taken" in (await chat.wait(minutes=10))[0]
    assert await chat.rows("select count(*) from attempts") == [(1,)]


async def test_a_mock_with_no_answers_leaves_nothing(chat):
    await begin(chat)
    assert "no scorecard" in only(await chat.wait(hours=1))
    await begin(chat)
    assert "Hint" in only(await chat.say("/practice sql")).buttons
    assert await chat.rows("select count(*) from mocks union all select count(*) from jobs") == [(0,), (0,)]


async def test_nothing_gives_a_verdict_away_and_a_second_press_counts_once(chat):
    await begin(chat)
    second = only(await chat.press("Answer", fill={"answer": PASS}))
    for words, refusal in [("hint", "No hints"), ("show answer", "scorecard"), ("I was wrong", "scorecard")]:
        assert refusal in only(await chat.say(words))
    assert only(await chat.say("/mock")).question_id == second.question_id
    await asyncio.gather(*(chat.press("Answer", fill={"answer": PASS}) for _ in range(2)))
    assert await chat.rows("select count(*) from attempts") == [(2,)]
    assert "Question 3 of 10" in only(await chat.say("/mock"))


async def test_practice_asks_before_it_ends_a_mock(chat):
    await begin(chat)
    await chat.say(PASS)
    assert only(await chat.say("/practice sql")).buttons == ["Confirm", "Keep going"]
    assert "Question 2 of 10" in only(await chat.press("Keep going"))
    await chat.say("/practice sql")
    scorecard, question, *_ = await chat.say("yes")
    assert "stopped after 1 of 10" in scorecard
    assert question.question_id.startswith("sql/")
    assert not await chat.wait(minutes=30)


async def test_the_coding_round_is_timed_and_its_review_waits_behind_the_scorecard(chat):
    await begin(chat, "SQL")
    await sit(chat, ["skip"] * 10)
    card = only(await chat.press("Coding round"))
    problem = BANK.problems[card.question_id]
    assert problem.language == "sql"
    assert "25 minutes" in card
    assert "whole of a mock" in only(await chat.say("switch to veda"))
    fill = {"code": problem.reference, "explanation": "It reads the tables and keeps the rows that are asked for."}
    assert "Received" in only(await chat.press("Submit", fill=fill))
    assert not await chat.wait(minutes=24)
    scorecard = (await chat.wait(minutes=1))[0]
    assert f"{problem.title} · Developing · 6 of 10 · time ran out" in scorecard
    assert "Reference solution" not in scorecard
    assert "Full pass" in only(await chat.press("Coding review"))


async def test_skipping_the_problem_ends_the_mock(chat):
    await begin(chat)
    await sit(chat, [PASS, *["skip"] * 9, "yes"])
    assert "Not attempted" in (await chat.press("Skip"))[0]


async def test_nothing_gives_results_away_during_a_mock(chat):
    await begin(chat)
    await chat.say(PASS)
    for command in ("/report", "/progress", "/export"):
        refused = only(await chat.say(command))
        assert "during a mock" in refused and not refused.files
    assert "%" not in (await chat.coach.home(chat.terminal.origin("ana"))).text
    await chat.say("stop")
    for command in ("/report", "/export"):
        assert only(await chat.say(command)).files


async def test_code_that_comes_after_the_deadline_but_before_the_tick_is_handed_back(chat):
    await begin(chat, "SQL")
    await sit(chat, [PASS, *["skip"] * 9])
    problem = BANK.problems[only(await chat.press("Coding round")).question_id]
    await chat.wait(minutes=20)
    assert "You have 5 minutes" in only(await chat.say("/mock"))
    chat.clock.moment += timedelta(minutes=30)
    await chat.terminal.say(
        chat.terminal.origin("ana"), f"```\n{problem.reference}\n```\nIt keeps the rows that are asked for."
    )
    handed_back, scorecard, *_ = await chat.wait(seconds=1)
    assert "Not attempted · time ran out" in scorecard
    assert problem.reference in Path(handed_back.files[0]).read_text()
    assert await chat.rows("select count(*) from submissions") == [(0,)]


async def test_a_mock_whose_last_question_is_withdrawn_is_still_a_full_one(chat):
    await begin(chat)
    await sit(chat, [PASS, *["skip"] * 7])
    last = json.loads((await chat.rows("select state from rounds"))[0][0])["plan"]["queue"][-1]
    await write(chat, lambda store: store.question_reports.retire(last, MONDAY_NOON))
    await chat.say("skip")
    assert "0 of 9 · 0% · 9 questions in" in (await chat.press("Scorecard"))[0]


@pytest.mark.parametrize("acts", [["/mock"], ["/mock", PASS], []], ids=["resumed", "answered", "pressed"])
async def test_time_is_called_on_the_account_that_the_learner_moved_to(chat, acts):
    await link(chat, "ana", "bob")
    await begin(chat)
    await chat.say(PASS)
    for act in acts:
        await chat.say(act, who="bob")
    if not acts:
        await chat.terminal.press(chat.terminal.origin("bob"), newest(chat, "Skip"))
    assert {reply.to for reply in await chat.wait(seconds=1)} <= {"bob"}
    assert {reply.to for reply in await chat.wait(minutes=21)} == {"bob"}
