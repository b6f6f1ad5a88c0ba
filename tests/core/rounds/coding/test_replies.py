"""What a typed message does to a coding round."""

import pytest

from core.languages.python.language import PYTHON
from tests.coding import EXPLAINED, PROBLEM, QUERY, RIGHT, SLOW
from tests.core.rounds.coding.test_extract import JAVA
from tests.core.rounds.coding.test_rounds import at_the_board, submit
from tests.harness import WRONG, only

IF_SORTED = """\
def matching_pair(amounts, total):
    left, right = 0, len(amounts) - 1
    while amounts[left] + amounts[right] != total:
        left, right = (left + 1, right) if amounts[left] + amounts[right] < total else (left, right - 1)
    return [left, right]"""


@pytest.fixture(autouse=True)
async def _the_sandbox_is_built(models):
    await PYTHON.warm(models.runner)


async def test_code_that_is_quoted_to_adinath_replaces_nothing(chat):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    await chat.press("Answer", fill={"answer": f"{RIGHT}\n{EXPLAINED}"})
    await chat.say("Because this line finds the partner: ```if total - amount in index_of:```")
    await chat.say(f"It is linear, as you can see here: ```{RIGHT[: RIGHT.index('        if')]}```")
    assert "Attempt 1: Full pass" in (await chat.press("Finish"))[0]
    assert await chat.rows("SELECT code FROM submissions") == [(RIGHT,)]


@pytest.mark.parametrize(("turn", "pressed"), [(1, True), (4, False)])
async def test_a_later_claim_is_pressed_unless_it_is_about_a_changed_problem(chat, turn, pressed):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    lines = [await submit(chat, SLOW, "I try the pairs until one fits.")]
    lines += [(await chat.say("It runs in O(n) time." if number == turn else "Because."))[0] for number in range(5)]
    assert any("You claimed O(n)" in line for line in lines) == pressed
    assert not any(PROBLEM.follow_ups[0].question in line for line in lines)


async def test_kept_code_can_be_run_and_submitted_by_typing_and_finish_offers_it(chat):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(PROBLEM.answer)
    assert "Submit final" in only(await chat.say("submit")).buttons
    assert "kept this code" in only(await chat.say(RIGHT))
    assert "2 of 2 pass" in only(await chat.say("run"))
    assert "has not been submitted" in only(await chat.press("Finish"))
    assert "Full pass" in only(await chat.say("submit"))


async def test_only_an_explanation_submits_kept_code_and_giving_up_stands(chat):
    await at_the_board(chat, approach="A map.")
    await chat.say(RIGHT)
    assert "Submit" in only(await chat.say("ok")).buttons
    assert "Nothing is submitted" in only(await chat.say("wait, let me rewrite it"))
    assert await chat.rows("SELECT id FROM submissions") == []
    await chat.wait(days=3)
    await chat.press("Finish")
    review = (await chat.press("Finish"))[0]
    assert all(words in review for words in ("Unsolved", "30 minutes", "Not submitted"))
    assert "I was right" not in review.buttons
    await chat.say("I was right")
    assert await chat.rows("SELECT verdict FROM grades") == [("incorrect",)]


async def test_a_clarifying_question_gets_the_constraints_and_costs_nothing(chat):
    await chat.say(f"/practice {PROBLEM.id}")
    card = only(await chat.say("Can the list be empty?"))
    assert ("may hold repeats" in card, "Switch to Adinath" in card.buttons) == (True, True)
    assert "that will work" in only(await chat.say(PROBLEM.answer))


@pytest.mark.usefixtures("no_toolchains")
async def test_another_language_is_not_counted_and_the_setting_applies_at_once(chat):
    await at_the_board(chat)
    assert "/settings language:java" in only(await chat.say(f"{JAVA}\n{PROBLEM.answer}"))
    await chat.say("/settings language:java")
    await chat.say("give me a minute")
    assert await chat.rows("SELECT code FROM submissions") == []
    assert "Explanation accepted" in only(await chat.say(f"{JAVA}\n{PROBLEM.answer}"))


async def test_vedas_lines_fit_a_query(chat):
    await chat.say(f"/practice {QUERY.id}")
    assert "can reach" not in only(await chat.say(WRONG))
    await chat.say("The join.")
    assert "Read the message" in await submit(chat, "SELECT nme FROM customers")
    assert "Full pass" in only(await chat.say(f"{QUERY.reference}; This keeps the customers with no match."))
    assert "You have solved it" in only(await chat.say("hint"))


@pytest.mark.parametrize("order", ["submit", "run"])
@pytest.mark.usefixtures("no_toolchains")
async def test_another_language_that_was_kept_early_is_not_counted_either(chat, order):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning")
    await chat.say(f"{JAVA}\n{PROBLEM.answer}")
    assert "looks like Java" in only(await chat.say(order))
    assert await chat.rows("SELECT code FROM submissions") == []


@pytest.mark.usefixtures("no_toolchains")
async def test_kept_code_outlasts_an_explanation_that_is_submitted_alone(chat):
    await chat.say("/settings language:java")
    await chat.say(f"/practice {PROBLEM.id}")
    await chat.say(f"{JAVA}\n{PROBLEM.answer}")
    await chat.say("The lookup.")
    assert "Explanation accepted" in only(await chat.say(PROBLEM.answer))
    assert JAVA.strip() in (await chat.press("Finish"))[0]


async def test_code_that_answers_adinaths_what_if_does_not_replace_the_solution(chat):
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    line = await submit(chat, RIGHT)
    while PROBLEM.follow_ups[1].question not in line:
        line = only(await chat.say("Because."))
    assert "✅ Right" in (await chat.say(f"```\n{IF_SORTED}\n```\n{PROBLEM.follow_ups[1].answer}"))[0]
    assert await chat.rows("SELECT code FROM submissions") == [(RIGHT,)]
    assert IF_SORTED in (await chat.rows("SELECT answer FROM attempts"))[0][0]


async def test_an_answer_with_too_much_code_in_it_is_refused_and_not_cut_short(chat):
    await at_the_board(chat)
    await submit(chat, RIGHT)
    assert "the limit is 8,000" in only(await chat.say(IF_SORTED + "\n    total += 0" * 600))
    assert "Elite" in (await chat.say(IF_SORTED))[0]
