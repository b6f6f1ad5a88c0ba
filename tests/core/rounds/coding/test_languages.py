"""Rounds in the languages other than Python, and what any language gains, as transcripts."""

import pytest

from core.domain.errors import RefusalError
from core.languages.calls import read_input
from core.languages.python.language import PYTHON
from core.rounds.reasoning.trying import input_in
from tests.coding import EXPLAINED, PAIRS_WITH_ITSELF, PROBLEM, RIGHT
from tests.core.languages.native.judging import installed
from tests.core.rounds.coding.test_rounds import at_the_board, submit
from tests.harness import BANK, only

BUZZER = BANK.questions["code/door-buzzer"]
EVERY_PAIR = """class Solution { public int[] matchingPair(int[] a, int total) {
    for (int i = 0; i < a.length; i++) for (int j = 0; j < i; j++) if (a[i] + a[j] == total) return new int[] {j, i};
    return new int[0]; } }"""


@pytest.fixture(autouse=True)
async def _the_sandbox_is_built(models):
    await PYTHON.warm(models.runner)


async def ready(models, tag):
    await (language := installed(tag)).warm(models.runner)
    return language


async def to_the_code(chat):
    await chat.say(f"/practice {PROBLEM.id} kind:reasoning interviewer:veda")
    await chat.say(PROBLEM.answer)


@pytest.mark.parametrize("tag", ["java", "javascript", "typescript", "cpp"])
async def test_a_round_is_set_tested_and_reviewed_in_the_chosen_language(chat, models, tag):
    language = await ready(models, tag)
    await chat.say(f"/settings language:{tag}")
    card = only(await chat.say(f"/practice {PROBLEM.id} interviewer:veda"))
    assert language.starter(PROBLEM) in card
    assert "matchingPair([4, 9, 1], 10)" in card
    await chat.say(PROBLEM.answer)
    await chat.say("The lookup.")
    await chat.restart()

    assert (await submit(chat, PROBLEM.references[tag])).text.startswith("Full pass · 14 of 14 tests")
    review = (await chat.press("Finish"))[0]
    assert review.text.count(PROBLEM.references[tag]) == 2
    assert ("10 of 10" in review, "def matching_pair" in review) == (True, False)


async def test_code_in_another_language_is_run_as_that_and_offered_as_the_default(chat, models):
    await ready(models, "java")
    await at_the_board(chat)
    result = only(await chat.say(f"```\n{EVERY_PAIR}\n```\n{EXPLAINED}"))
    assert result.text.startswith("Partial pass · 13 of 14 tests, but too slow")
    assert "on a large one" in result

    assert "now come in Java" in only(await chat.press("Make Java my default"))
    assert "Language: Java" in only(await chat.say("/settings"))
    assert "Make Java my default" not in only(await chat.say("hint")).buttons


async def test_untyped_code_stays_typescript_for_one_who_chose_it(chat, models):
    await ready(models, "typescript")
    await chat.say("/settings language:typescript")
    await at_the_board(chat)
    result = await submit(chat, PROBLEM.references["javascript"])
    assert (result.text[:9], [label for label in result.buttons if "default" in label]) == ("Full pass", [])


async def test_a_language_that_is_not_offered_is_not_counted(chat):
    await at_the_board(chat)
    go = "func matchingPair(amounts []int, total int) []int {\n\treturn nil\n}"
    assert "That looks like Go, which I can't run here" in only(await chat.say(f"```\n{go}\n```\n{EXPLAINED}"))
    assert await chat.rows("SELECT * FROM submissions") == []


async def test_a_hint_before_the_first_submission_costs_as_any_other_and_a_failure_unlocks_the_next(chat):
    await chat.say(f"/practice {PROBLEM.id} interviewer:veda")
    assert PROBLEM.hints[0] in only(await chat.press("Hint"))
    await chat.say(PROBLEM.answer)
    await chat.say("The lookup.")
    await submit(chat, PAIRS_WITH_ITSELF)
    assert "Hint · tier" in only(await chat.press("Hint"))
    assert "Your next attempt unlocks another" in only(await chat.say("hint"))
    await submit(chat, RIGHT)
    assert "7 of 10" in (await chat.press("Finish"))[0]


async def test_the_learners_own_input_is_run_beside_the_reference(chat):
    await to_the_code(chat)
    assert "Send your code first" in only(await chat.say("run [5, 1], 10"))
    differs = only(await chat.say(f"```\n{PAIRS_WITH_ITSELF}\n```\nrun [5, 1], 10"))
    assert "Yours:     [0, 0]\nReference: []" in differs
    assert "They differ" in differs
    assert "They agree" in only(await chat.say("try it on amounts = [1, 2], total = 3"))
    assert "takes 2 arguments, not 1" in only(await chat.say("run [1, 2]"))
    by_form = await chat.press("Run samples", fill={"code": RIGHT, "input": "[7, 7], 14"})
    assert "matching_pair([7, 7], 14)" in only(by_form)


@pytest.mark.parametrize(
    "text",
    [
        "[4, -9], 13",
        "[4,-9]\n13",
        "amounts = [4, -9], total = 13",
        "`matchingPair([4, −9], 13)`",
        "new Solution().matchingPair([4,\n -9], 13);",
    ],
)
def test_an_input_is_read_however_it_is_spelt(text):
    assert read_input(PROBLEM, text) == [[4, -9], 13]


def test_a_classs_input_is_its_calls():
    assert read_input(BUZZER, "new Buzzer(1, 5); b.allow(2)\nallow(3)") == [
        ["Buzzer", "allow", "allow"],
        [[1, 5], [2], [3]],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[1, 2", "out of place"),
        ("[1, 2.5], 3", "is no int[]"),
        ("[1], 2**40", "no plain value"),
        ("[1], 99999999999", "is no int"),
        ("[" * 999, "out of place"),
        ("1, " * 999, "longer than 2,000"),
    ],
)
def test_a_bad_input_is_refused_with_its_cause_and_an_example(text, cause):
    with pytest.raises(RefusalError) as refusal:
        read_input(PROBLEM, text)
    assert cause in str(refusal.value)
    assert "run matching_pair([4, 9, 1], 10)" in str(refusal.value)


@pytest.mark.parametrize("words", ["Run 2 loops over it", "try sorting first", "test (a, b) for each pair"])
def test_a_sentence_is_no_input(words):
    assert input_in(words) == ""


async def test_progress_shows_what_is_solved_in_each_pattern(chat):
    await at_the_board(chat)
    await submit(chat, RIGHT)
    await chat.press("Finish")
    progress = (await chat.say("/progress"))[-1]
    assert "Hashing and prefix sums 1/11" in progress
    assert ("Bit manipulation 0/9" in progress, "Joins 0/" in progress) == (True, False)
