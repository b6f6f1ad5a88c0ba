"""A whole onsite, as transcripts. The contract suite sits one on each adapter."""

import json
from pathlib import Path

import pytest

from tests.core.privacy.steps import link, newest
from tests.harness import BANK, QUESTION, only

APPROACH = "I would sort the input and scan it once, keeping the best so far."


async def begin(chat, settings="level:mid"):
    await chat.say(f"/settings {settings} remind:off")
    return only(await chat.say("/mock format:onsite"))


async def sit_coding(chat):
    await chat.say(APPROACH)
    return only(await chat.press("Finish"))


@pytest.mark.parametrize(("level", "difficulty"), [("junior", "easy"), ("mid", "medium"), ("staff", "hard")])
async def test_the_rounds_are_at_the_learners_level(chat, level, difficulty):
    asked = [await begin(chat, f"level:{level} role:backend")]
    for _ in range(2):
        await chat.press("Skip")
        asked.append(only(await chat.press("Next round")))
    questions = [BANK.get(reply.question_id) for reply in asked]
    assert [question.track for question in questions] == ["coding", "cases", "behavioural"]
    assert {question.difficulty for question in questions} == {difficulty}


async def test_the_next_interview_chooses_the_level_and_the_problem(chat):
    await chat.say('/interviews add Acme date:2027-02-01 role:"senior data engineer"')
    opening = await begin(chat, "level:junior")
    assert "senior-level onsite, for your Acme interview" in opening
    assert BANK.get(opening.question_id).track == "sql-coding"


async def test_a_break_of_days_allows_other_practice_and_outlives_a_restart_and_a_link(chat):
    await begin(chat)
    pause = await sit_coding(chat)
    assert ("Break" in pause, "of 10" in pause) == (True, False)
    await chat.wait(days=3)
    await chat.restart()
    assert (await chat.answer(QUESTION.answer)).text.startswith("Correct")
    await link(chat, "bob", "ana")
    design = only(await chat.say("/mock format:onsite", who="bob"))
    assert ("Onsite 2 of 3" in design, "45 minutes left" in design) == (True, True)


async def test_each_round_has_its_own_clock(chat):
    await begin(chat)
    await chat.say(APPROACH)
    assert await chat.wait(minutes=39) == []
    assert "Time is up" in only(await chat.wait(minutes=2))
    await chat.press("Next round")
    assert await chat.wait(minutes=44) == []
    assert "Time is up" in only(await chat.wait(minutes=2))
    await chat.press("Next round")
    scorecard = (await chat.wait(minutes=16))[0]
    assert scorecard.text.count("time ran out") == 3
    assert scorecard.text.count("Not attempted") == 2


async def test_nothing_gives_results_or_hints_during_a_round(chat):
    await begin(chat)
    assert "No hints" in only(await chat.say("hint"))
    assert "during an onsite" in only(await chat.say("/progress"))


@pytest.mark.parametrize("in_a_round", [True, False])
async def test_ending_early_scores_what_was_sat_once(chat, in_a_round):
    await begin(chat)
    await sit_coding(chat)
    onward = newest(chat, "Next round")
    if in_a_round:
        await chat.press("Next round")
    scorecard = (await chat.press("Stop" if in_a_round else "Scorecard"))[0]
    assert (APPROACH in scorecard, scorecard.text.count("Not reached")) == (True, 2)
    assert "predicts no hiring decision" in scorecard
    await chat.terminal.press(chat.terminal.origin("ana"), onward)
    refusal, review = await chat.press("Coding review")
    assert ("That break is over" in refusal, "Reference solution" in review) == (True, True)
    assert "Onsite 1 of 3" in only(await chat.press("Another onsite"))


async def test_the_things_to_fix_can_be_practised_and_a_screen_is_unaffected(chat):
    problem_id = (await begin(chat, "tracks:dsa")).question_id
    await sit_coding(chat)
    await chat.press("Scorecard")
    assert only(await chat.press("Practise these")).question_id == problem_id
    assert "Question 1 of 10" in only(await chat.say("/mock"))
    await chat.say("I don't know")
    assert "Onsite" not in (await chat.say("stop"))[0]


async def test_a_loop_is_its_learners_alone_and_is_exported_and_erased(chat):
    await begin(chat)
    await sit_coding(chat)
    await chat.terminal.press(chat.terminal.origin("bob"), newest(chat, "Scorecard"))
    ((stored,),) = await chat.rows("SELECT result FROM mocks")
    assert json.loads(stored)["ended"] is None
    files = [Path(file) for reply in await chat.say("/export") for file in reply.files]
    assert any(b"onsite" in file.read_bytes() for file in files)
    await chat.say("/forget")
    await chat.press("Confirm")
    assert await chat.rows("SELECT id FROM mocks") == []


async def test_an_unknown_format_is_refused(chat):
    assert "screen or onsite" in only(await chat.say("/mock format:marathon"))


async def test_the_design_review_has_the_designs_as_a_picture(chat):
    await begin(chat)
    await chat.press("Skip")
    await chat.press("Next round")
    for _ in range(3):
        await chat.press("Next stage")
    await chat.say("client -> turnstile -> db")
    await chat.press("Stop")
    await chat.restart()
    drawn = (await chat.press("System design review"))[-1]
    assert "turnstile" in drawn
    assert Path(drawn.files[0]).read_bytes().startswith(b"\x89PNG")
