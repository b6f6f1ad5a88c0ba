"""Coding rounds, as transcripts. Each round's whole course is in the adapters' contract."""

import asyncio
import json
from pathlib import Path

import pytest

from core.chat.events import Said
from core.chat.markup import plain
from core.languages.python.language import PYTHON
from tests.coding import (
    EXPLAINED,
    FAILS_WHEN_EMPTY,
    FITTED_HINT,
    PAIRS_WITH_ITSELF,
    PROBLEM,
    QUERY,
    RIGHT,
    SLOW,
    an_llm,
)
from tests.harness import BANK, QUESTION, WRONG, only
from tests.servers.llm import Error, Hold


@pytest.fixture(autouse=True)
async def _the_sandbox_is_built(models):
    await PYTHON.warm(models.runner)


@pytest.fixture
async def llm(chat):
    async with an_llm() as (server, options):
        await chat.restart(**options)
        yield server


async def at_the_board(chat, problem=PROBLEM, approach=""):
    await chat.say(f"/practice {problem.id} interviewer:veda")
    await chat.say(approach or problem.answer)
    await chat.say("The lookup.")


async def submit(chat, code, explanation=EXPLAINED):
    return only(await chat.press("Submit", fill={"code": code, "explanation": explanation}))


@pytest.mark.parametrize(
    ("line", "track", "topic"),
    [
        ("kind:whiteboard", "coding", None),
        ("reasoning", "coding", None),
        ("sql kind:reasoning", "sql-coding", None),
        ("java kind:whiteboard difficulty:hard", "coding", None),
        ("sql problems", "sql-coding", None),
        ("two pointers kind:whiteboard", "coding", "coding-two-pointers"),
        ("kind:whiteboard reverse a linked list", "coding", "coding-linked-lists"),
    ],
)
async def test_what_is_asked_for_is_set_and_its_pattern_is_hidden(chat, line, track, topic):
    card = only(await chat.say(f"/practice {line}"))
    problem = BANK.problems[card.question_id]
    assert (problem.track, topic or problem.topic) == (track, problem.topic)
    assert f"{len(problem.hidden)} hidden" in card
    assert BANK.topics[problem.topic].title not in card


async def test_a_concept_is_the_default_even_where_a_pattern_has_the_name(chat):
    assert only(await chat.say("/practice binary search")).question_id in BANK.concepts


async def test_a_flawed_approach_is_nudged_and_code_must_wait(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    assert "Words first" in only(await chat.say(RIGHT))
    nudge = only(await chat.say(WRONG))
    assert ("I don't think that gets us there" in nudge, "Where is the bottleneck" in nudge) == (True, True)
    await chat.say("The loop.")
    assert "Full pass" in only(await chat.press("Submit", fill={"explanation": EXPLAINED}))


async def test_code_that_has_never_been_explained_is_not_submitted(chat):
    await at_the_board(chat, approach="A map.")
    assert "Add an explanation" in only(await chat.press("Submit", fill={"code": RIGHT, "explanation": " "}))


async def test_code_and_its_explanation_can_be_two_messages_or_a_file(chat, tmp_path):
    await at_the_board(chat, approach="A map.")
    assert "Now explain" in only(await chat.say(PAIRS_WITH_ITSELF))
    assert "Fail" in only(await chat.say(EXPLAINED))
    (tmp_path / "mine.py").write_text(RIGHT)
    assert "Full pass" in only(await chat.say(EXPLAINED, attach=tmp_path / "mine.py"))


async def test_each_failure_unlocks_one_hint_and_the_flaw_picks_the_tier(chat):
    await at_the_board(chat)
    result = await submit(chat, FAILS_WHEN_EMPTY)
    assert result.text.startswith("Partial pass · 12 of 13 tests\n\nThe examples pass.")
    assert plain(PROBLEM.hints[2]) in only(await chat.press("Hint"))
    assert "already have that hint" in only(await chat.press("Hint"))
    assert "give it a try first" in only(await chat.say("hint"))
    assert "line 1" in await submit(chat, "def matching_pair(amounts total):\n    pass")
    assert "tier 4" in only(await chat.press("Hint"))
    slow = await submit(chat, SLOW)
    assert ("but too slow" in slow, "Complexity: You claimed" in slow, "Hint" in slow.buttons) == (True, True, False)
    await submit(chat, RIGHT)
    await chat.wait(minutes=12)
    review = (await chat.press("Finish"))[0]
    for words in (
        "Competent · 7 of 10\n\nVeda · 12 minutes · 2 hints · easy · Hashing and prefix sums",
        "Attempt 4: Full pass",
        "It fails on empty input",
        "- Hashing and prefix sums: new → 70%\n- Empty input: new → 0%",
        "Strength: you found the fault and fixed it.\nWeakness: empty input",
        "Next drill: a problem that turns on empty input.",
    ):
        assert words in review
    assert "I was wrong" not in review.buttons
    assert "tests decided" in only(await chat.say("I was wrong"))
    kept = await chat.rows("SELECT code, explanation, outcome, hint FROM submissions")
    assert [json.loads(outcome).get("flaw") for _, _, outcome, _ in kept] == ["edge", "error", "slow", None]
    assert (kept[0][0], kept[0][1], kept[0][3]) == (FAILS_WHEN_EMPTY, EXPLAINED, PROBLEM.hints[2])


async def test_a_model_that_calls_failing_code_correct_changes_nothing(chat, llm):
    await at_the_board(chat)
    result = await submit(chat, PAIRS_WITH_ITSELF)
    assert (result.text.startswith("Fail"), "This code is correct" in result) == (True, False)
    assert FITTED_HINT in only(await chat.press("Hint"))
    assert "Unsolved · 0 of 10" in (await chat.press("Finish"))[0]
    assert await chat.rows("SELECT verdict, grader FROM grades") == [("incorrect", "tests")]


async def test_adinath_invents_no_gap_gives_no_hint_and_ends_in_time(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    await chat.press("Switch to Adinath")
    assert "No hints" in only(await chat.say("hint"))
    lines = [await submit(chat, RIGHT)]
    while "Next" not in lines[-1].buttons:
        lines.append((await chat.say("Because."))[0])
    assert not any("differ" in line for line in lines)
    assert "Attempt 1: Full pass" in lines[-1]

    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    assert "Review" in [only(await chat.say("Because.")) for _ in range(9)][-1]
    assert "Veda runs this round, to help with a second try" in only(await chat.say(f"/practice {PROBLEM.id}"))


@pytest.mark.usefixtures("no_toolchains")
async def test_a_language_that_cannot_be_run_is_announced_and_judged_by_its_explanation(chat):
    await chat.say("/settings language:java")
    card = only(await chat.say(f"/practice {PROBLEM.id}"))
    assert card.text.index("I can't run Java") < card.text.index("A customer paid")
    await chat.press("Hint")
    await chat.say(PROBLEM.answer)
    await chat.say("The lookup.")
    assert "Explanation accepted · not executed" in await submit(chat, "int[] pair() { return null; }", PROBLEM.answer)
    review = (await chat.press("Finish"))[0]
    assert ("Approach accepted · not executed" in review, "I was wrong" in review.buttons) == (True, True)


async def test_anyone_can_answer_with_the_approach_alone(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    await chat.press("Approach only")
    failed = only(await chat.say(WRONG))
    assert failed.text.startswith("Fail · not executed")
    assert not any(point.text in failed for point in PROBLEM.key_points)
    assert "Explanation accepted" in only(await chat.say(PROBLEM.answer))
    assert "Strength: your explanation covered the approach" in (await chat.press("Finish"))[0]


async def test_sql_is_run_in_the_learners_dialect_and_unsupported_is_not_wrong(chat):
    await at_the_board(chat, QUERY)
    unsupported = await submit(chat, "SELECT @n := @n + 1, name FROM customers")
    assert (unsupported.text.startswith("Unsupported"), "Hint" in unsupported.buttons) == (True, False)
    query = "select `id`, name from customers where id not in (select ifnull(customer_id, -1) from orders); # mine"
    assert "Full pass" in await submit(chat, query)


async def test_leaving_a_problem_with_work_in_it_needs_a_confirmation(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    await at_the_board(chat)
    assert "can't be skipped" in only(await chat.say("skip"))
    assert only(await chat.say("/practice java")).buttons == ["Confirm", "Keep going"]
    assert "Now write it" in only(await chat.press("Keep going"))
    assert "earlier question" in only(await chat.press("Confirm"))
    await chat.say(f"/practice {QUESTION.id}")
    review, question, _ = await chat.press("Confirm")
    assert ("Unsolved" in review, question.question_id) == (True, QUESTION.id)


async def test_a_problem_joins_reviews_progress_the_report_and_the_export(chat):
    await at_the_board(chat)
    await submit(chat, PAIRS_WITH_ITSELF)
    await chat.say("stop")
    assert "Hashing and prefix sums" in only(await chat.say("/progress"))
    report = Path(only(await chat.say("/report")).files[0]).read_text()
    assert all(words in report for words in (PROBLEM.title, PAIRS_WITH_ITSELF, RIGHT, "Unsolved"))
    exported = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
    assert exported["submissions"][0]["code"] == PAIRS_WITH_ITSELF
    await chat.wait(days=1)
    assert only(await chat.say("/review")).text.startswith(f"Review 1 of 1 · Whiteboard · {PROBLEM.title}")


async def test_a_problem_in_a_study_channel(chat):
    post, _ = sorted(await chat.say(f"/study now {PROBLEM.id}", channel="#study"), key=lambda reply: reply.to)
    assert ("Example 1" in post, "Hashing" in post) == (True, False)
    await chat.press("Answer", fill={"code": RIGHT}, channel="#study")
    replies = await chat.say(f"@coach ```{SLOW}```", who="bob", channel="#study")
    assert any(reply.to == "bob" and "too slow" in reply for reply in replies)
    assert "1. ana · 3 points\n2. bob · 2 points" in only(await chat.say("/leaderboard", channel="#study"))
    assert any(RIGHT in reply for reply in await chat.wait(days=1))


@pytest.mark.usefixtures("no_toolchains")
async def test_another_language_does_not_use_up_a_members_one_submission(chat):
    await chat.say(f"/study now {PROBLEM.id}", channel="#study")
    java = "class Solution {\n    public int[] pair(int[] amounts) {\n        return amounts;\n    }\n}"
    refusal = only(await chat.press("Answer", fill={"code": java}, channel="#study"))
    assert "That looks like Java" in refusal
    await chat.press("Answer", fill={"code": RIGHT}, channel="#study")
    assert "1. ana · 3 points" in only(await chat.say("/leaderboard", channel="#study"))


async def finish_reasoning(chat, code=RIGHT):
    await chat.press("Submit final", fill={"code": code})
    await chat.say(PROBLEM.follow_ups[0].answer)
    return await chat.say(PROBLEM.follow_ups[1].answer)


async def test_a_slow_llm_never_holds_up_the_coding_and_the_debrief_waits_for_it(chat, llm):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    llm.script(held := Hold(llm.default))
    approach = asyncio.create_task(chat.coach.handle(Said("slow", chat.terminal.origin("ana"), PROBLEM.answer)))
    await llm.received()
    assert await finish_reasoning(chat) == []
    held.release.set()
    await approach
    assert "Score: 10" in (await chat.wait(seconds=1))[0]


async def test_failing_code_caps_the_score_and_a_failing_llm_is_made_up_for(chat, llm):
    llm.reset(Error(401))
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(PROBLEM.answer)
    debrief = (await finish_reasoning(chat, PAIRS_WITH_ITSELF))[0]
    assert ("Score: 5" in debrief, "unavailable" in debrief) == (True, True)
    assert await chat.rows("SELECT kind, verdict FROM attempts, grades") == [("reasoning", "partial")]


async def test_leaving_after_the_final_submission_keeps_the_evidence_and_misses_the_follow_ups(chat):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(PROBLEM.answer)
    await chat.press("Submit final", fill={"code": RIGHT})
    debrief = (await chat.press("Finish"))[0]
    assert "Score: 7.6 out of 10" in debrief  # (35 + 30) / 85, with no consistency.
    assert debrief.text.count("Not answered.") == 2


async def test_a_chosen_interviewer_sets_the_tone_of_concept_rounds(chat):
    await chat.say("/settings interviewer:adinath")
    card = only(await chat.say(f"/practice {QUESTION.id}"))
    assert ("Hint" in card.buttons, "easy" in card) == (False, False)
    assert "No hints" in only(await chat.say("hint"))
    assert "Adinath: Noted." in (await chat.say(QUESTION.answer))[0]
    assert "Hint" in only(await chat.say(f"/practice {QUESTION.id} interviewer:veda")).buttons


async def test_leaving_a_reasoning_round_in_words_alone_keeps_the_approach(chat):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.press("Approach only")
    await chat.say(PROBLEM.answer)
    debrief = (await chat.press("Finish"))[0]
    assert ("Approach: 100%" in debrief, debrief.text.count("Not answered.")) == (True, 2)


@pytest.mark.parametrize(("code", "grader"), [(SLOW, "local"), (PAIRS_WITH_ITSELF, "tests")], ids=["slow", "failing"])
async def test_only_failing_tests_make_a_reasoning_verdict_final(chat, code, grader):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(WRONG)
    debrief = (await finish_reasoning(chat, code))[0]
    assert await chat.rows("SELECT grader FROM grades") == [(grader,)]
    assert ("I was right" in debrief.buttons) == (grader == "local")


@pytest.mark.parametrize("options", ["interviewer:adinath", "kind:reasoning"])
async def test_a_submission_whose_result_never_came_is_not_scored_as_nothing(chat, models, monkeypatch, options):
    async def broken(*_, **__):
        raise OSError

    await chat.say(f"/practice {PROBLEM.id} {options}")
    await chat.say(PROBLEM.answer)
    monkeypatch.setattr(PYTHON, "judge", broken)
    await chat.press("Submit", fill={"code": RIGHT} | ({} if "reasoning" in options else {"explanation": EXPLAINED}))
    await chat.wait(minutes=6)
    review = (await chat.say("stop"))[0]
    assert ("couldn't judge" in review, "Not submitted" in review) == (True, False)
    assert "I was right" in review.buttons
    assert await chat.rows("SELECT verdict, score FROM grades, coding_results") == [("unsure", None)]
