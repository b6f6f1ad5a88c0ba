"""A score rests on code that was run and on follow-ups that were answered, and on all that the learner said."""

import json
from pathlib import Path

import pytest

from core.chat.markup import plain
from core.languages.python.language import PYTHON
from tests.coding import EXPLAINED, FAILS_WHEN_EMPTY, PROBLEM, RIGHT, SLOW, an_llm
from tests.core.rounds.coding.test_rounds import at_the_board, submit
from tests.harness import BANK, WRONG, only

BROKEN_JAVA = "class Solution {\n    public int[] pair(int[] amounts) {\n        return oops\n    }\n}"
REASONED = "Each lookup is against the invoices that came before it."


@pytest.fixture(autouse=True)
async def _the_sandbox_is_built(models):
    await PYTHON.warm(models.runner)


async def answer_adinath(chat, line, reply):
    """Answer each question, and return the review."""
    while "Next" not in line.buttons and "Another mock" not in line.buttons:
        line = (await chat.say(reply(line)))[0]
    return line


def well(line):
    return next((each.answer for each in PROBLEM.follow_ups if plain(each.question) in line), REASONED)


async def in_a_mock(chat):
    await chat.say("/settings tracks:dsa")
    await chat.say("/mock")
    for _ in range(10):
        await chat.press("Skip")
    return BANK.problems[only(await chat.press("Coding round")).question_id]


async def assert_nothing_is_scored(chat, review):
    assert ("Approach accepted · not executed · no score" in review, "of 10" in review) == (True, False)
    assert await chat.rows("SELECT score FROM coding_results") == [(None,)]
    assert await chat.rows("SELECT skill FROM mastery") == []
    assert await chat.rows("SELECT answered, counted FROM topic_totals") == [(1, 0)]
    assert await chat.rows("SELECT due > '2027-01-05' FROM cards") == [(True,)]


@pytest.mark.parametrize("interviewer", ["veda", "adinath"])
@pytest.mark.parametrize("way", ["java", "javascript", "approach only"])
@pytest.mark.usefixtures("no_toolchains")
async def test_a_whiteboard_at_which_nothing_ran_has_no_score(chat, interviewer, way):
    await chat.say(f"/settings language:{'python' if way == 'approach only' else way}")
    await chat.say(f"/practice {PROBLEM.id} interviewer:{interviewer}")
    if way == "approach only":
        await chat.press("Approach only")
        await chat.say(PROBLEM.answer)
    else:
        await chat.say(PROBLEM.answer)
        await chat.say("The lookup.")
        await chat.say(BROKEN_JAVA if way == "java" else "function pair(a, t) {\n  return [0, 0];\n}")
    await assert_nothing_is_scored(chat, (await chat.press("Finish"))[0])


@pytest.mark.usefixtures("no_toolchains")
async def test_a_reasoning_round_in_which_nothing_ran_has_no_score(chat):
    await chat.say("/settings language:java")
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(PROBLEM.answer)
    await chat.press("Submit final", fill={"code": BROKEN_JAVA})
    await chat.say(PROBLEM.follow_ups[0].answer)
    debrief = (await chat.say(PROBLEM.follow_ups[1].answer))[0]
    await assert_nothing_is_scored(chat, debrief)
    assert "Approach: 100%" in debrief


@pytest.mark.usefixtures("no_toolchains")
async def test_a_mock_takes_an_approach_from_the_turn_before_and_scores_no_code_that_did_not_run(chat):
    await chat.say("/settings language:java")
    problem = await in_a_mock(chat)
    await chat.say(problem.answer)
    assert "Received" in only(await chat.say(BROKEN_JAVA))
    scorecard = (await chat.press("Finish"))[0]
    assert f"{problem.title} · Approach accepted · not executed · no score" in scorecard


@pytest.mark.parametrize(
    ("reply", "score"),
    [
        (well, "Elite · 10 of 10"),
        (lambda _: "asdf", "Developing · 6 of 10"),
        (lambda _: "idk", "Developing · 6 of 10"),
        (lambda _: WRONG, "Developing · 6 of 10"),
        (lambda line: "idk" if well(line) == REASONED else well(line), "Competent · 7.6 of 10"),
        (lambda _: "finish", "Developing · 6 of 10"),
    ],
    ids=["right", "noise", "gives up", "off the point", "some", "leaves"],
)
async def test_adinaths_follow_ups_count(chat, reply, score):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    review = await answer_adinath(chat, await submit(chat, RIGHT), reply)
    assert score in review
    assert all(plain(each.answer) in review for each in PROBLEM.follow_ups)


async def test_the_last_turns_go_to_the_follow_ups_that_are_scored(chat):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    for _ in range(6):
        await chat.say("Hmm.")
    assert "Elite · 10 of 10" in await answer_adinath(chat, await submit(chat, RIGHT), well)


async def test_follow_ups_count_in_a_mock(chat):
    problem = await in_a_mock(chat)
    scorecard = await answer_adinath(chat, await submit(chat, problem.reference, problem.answer), lambda _: "asdf")
    assert f"{problem.title} · Developing · 6 of 10" in scorecard


@pytest.mark.parametrize("in_the_form", [False, True])
async def test_an_explanation_that_came_early_is_not_asked_for_again(chat, in_the_form):
    await at_the_board(chat)
    result = await chat.press("Submit", fill={"code": RIGHT}) if in_the_form else await chat.say(RIGHT)
    assert "Full pass" in only(result)


async def test_a_complexity_that_was_claimed_early_stands_until_another_is(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    await chat.say(EXPLAINED)
    await chat.say("The lookup.")
    assert "You claimed O(n)" in only(await chat.say(SLOW))
    assert "You claimed" not in await submit(chat, f"{SLOW}\n", "This one is O(n^2) time.")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mine.md", f"{PROBLEM.answer}\n\n```java\n{BROKEN_JAVA}\n```"),
        ("mine.txt", f"{PROBLEM.answer}\n\n{BROKEN_JAVA}"),
        ("Solution.java", f"/* {PROBLEM.answer} */\n{BROKEN_JAVA}"),
    ],
    ids=["fenced", "bare", "comment"],
)
@pytest.mark.usefixtures("no_toolchains")
async def test_words_in_a_file_are_the_explanation(chat, tmp_path, name, text):
    await chat.say("/settings language:java")
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    (tmp_path / name).write_text(text)
    assert "Received" in only(await chat.say("here", attach=tmp_path / name))
    assert "Approach accepted" in (await chat.press("Finish"))[0]


async def test_a_file_of_words_beside_code_is_not_run(chat, tmp_path):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    (tmp_path / "notes.txt").write_text(EXPLAINED)
    await chat.say(RIGHT, attach=tmp_path / "notes.txt")
    assert await chat.rows("SELECT code, explanation FROM submissions") == [(RIGHT, EXPLAINED)]


async def test_a_reasoning_round_grades_what_is_added_with_the_code(chat):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say("Let me have a go at it.")
    await chat.say(f"{PROBLEM.answer}\n```\n{RIGHT}\n```")
    await chat.say("submit")
    assert "Approach: 100%" in (await chat.press("Finish"))[0]


async def test_an_llm_is_never_told_a_hidden_case(chat):
    raises_its_input = RIGHT.replace(
        "    for index", "    if not amounts:\n        raise ValueError(f'leak{total}')\n    for index"
    )
    async with an_llm() as (server, options):
        await chat.restart(**options)
        await at_the_board(chat)
        await submit(chat, raises_its_input)
        sent = str(server.requests[-1].body)
    total = next(case.args[1] for case in PROBLEM.hidden if not case.args[0])
    assert "hidden case that fails is about empty input" in sent
    assert (f"leak{total}" in sent, "Expected:" in sent) == (False, False)
    assert f"leak{total}" in (await chat.press("Finish"))[0]


async def test_an_export_shows_no_hidden_case_before_the_round_is_over(chat):
    async def outcome():
        exported = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
        return exported["submissions"][0]["outcome"]

    await at_the_board(chat)
    await submit(chat, FAILS_WHEN_EMPTY)
    assert await outcome() is None
    await chat.press("Finish")
    assert (await outcome())["flaw"] == "edge"


@pytest.mark.parametrize("in_the_form", [False, True])
async def test_the_reference_passes_when_it_is_pasted_back_under_another_language(chat, in_the_form):
    await chat.say("/settings language:java")
    await at_the_board(chat)
    result = await chat.press("Submit", fill={"code": RIGHT}) if in_the_form else await chat.say(RIGHT)
    assert "Full pass · 13 of 13 tests" in only(result)


async def test_code_cannot_pass_a_hidden_input_off_as_the_reason_that_it_is_unsupported(chat):
    await at_the_board(chat)
    raising = "    if not amounts:\n        raise OverflowError(f'ssize_t leak{total}')\n    for index"
    result = await submit(chat, RIGHT.replace("    for index", raising))
    assert ("Unsupported" in result, "leak" in result) == (True, False)
