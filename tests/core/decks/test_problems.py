"""Importing coding problems and practising them, as transcripts."""

import json
from pathlib import Path

import pytest

from core.languages.python.language import PYTHON
from core.languages.registry import offered
from corpus.problems import FOLDER
from tests.coding import PROBLEM as BUNDLED
from tests.coding import QUERY, an_llm
from tests.harness import only, run_coach
from tests.imported_problems import COUNTS_TIES, IN_JAVASCRIPT, PROBLEM, RIGHT, SECRET, as_yaml, problem

WORDS = "I go through the marks once and count those above the bar, in O(n) time."
FOLLOW_UP = {"question": "Why is one pass enough?", "answer": "Each mark is compared only with the bar."}
CLASS = {"channel": "#class"}
needs_javascript = pytest.mark.skipif(not offered("language")["javascript"].runs, reason="JavaScript is not run here")


@pytest.fixture(autouse=True)
async def _the_sandbox_is_built(models):
    await PYTHON.warm(models.runner)


@pytest.fixture
def send(chat, tmp_path):
    async def send(data, confirm="Confirm", **where):
        path = tmp_path / "Week one.yaml"
        path.write_text(data if isinstance(data, str) else as_yaml(data))
        preview = only(await chat.say("/deck import", attach=path, **where))
        return only(await chat.press(confirm, **where)) if confirm else preview

    return send


def text(replies):
    return "\n".join(reply.text for reply in replies)


async def submit(chat, code, label="Submit", **where):
    return await chat.press(label, fill={"code": code} | ({"explanation": WORDS} if label == "Submit" else {}), **where)


async def test_veda_sets_a_bare_problem_and_makes_nothing_up(chat, send):
    preview = await send(PROBLEM, confirm="")
    for words in ("1 coding problem", "2 examples and 2 hidden cases", "no hints", "no approach", "no follow-ups"):
        assert words in preview
    done = only(await chat.press("Confirm"))
    card = only(await chat.say("/practice week one interviewer:veda"))
    assert card.question_id in done
    assert "def count_above(marks: list[int], bar: int) -> int:" in card
    assert not {"Hint", "Approach only"} & set(card.buttons)
    assert (SECRET in card, SECRET in preview, "Constraints" in card) == (False, False, False)
    assert "no hints" in only(await chat.say("hint"))
    assert "needs code" in only(await chat.say("approach only"))
    assert "no rubric" in only(await chat.say(WORDS))
    await chat.say("The loop.")
    await chat.restart()
    failed = only(await submit(chat, COUNTS_TIES))
    assert ("a hidden case fails" in failed, SECRET in failed, "Hint" in failed.buttons) == (True, False, False)
    review = text(await submit(chat, RIGHT))
    assert ("10 of 10" in review, "usual slip" in review, "O(1)" in review) == (True, False, False)
    await chat.wait(days=30)
    assert only(await chat.say("/review")).question_id == card.question_id
    assert "Above the bar" not in text(await chat.say(f"/practice {card.question_id}", who="bob"))
    await chat.say("/progress")

    assert SECRET in Path(only(await chat.say("/export")).files[0]).read_text()
    await chat.say("/forget")
    await chat.press("Confirm")
    assert await chat.rows("SELECT * FROM deck_cards") == []


async def test_adinath_scores_no_follow_up_that_the_problem_lacks(chat, send):
    await send(PROBLEM)
    await chat.say("/practice week one interviewer:adinath")
    replies = await submit(chat, RIGHT)
    for _ in range(4):
        replies = await chat.say("Because.")
    assert ("10 of 10" in text(replies), "Follow-ups" in text(replies)) == (True, False)


@pytest.mark.parametrize("interviewer", ["veda", "adinath"])
@pytest.mark.parametrize("follow_ups", [[], [FOLLOW_UP]])
async def test_a_reasoning_round_rests_on_what_the_problem_has(chat, send, interviewer, follow_ups):
    await send(problem(follow_ups=follow_ups))
    await chat.say(f"/practice week one kind:reasoning interviewer:{interviewer}")
    await chat.say(WORDS)
    replies = await submit(chat, RIGHT, "Submit final")
    if follow_ups:
        assert f"1 of 1: {FOLLOW_UP['question']}" in text(replies)
        replies = await chat.say(FOLLOW_UP["answer"])
    debrief = text(replies)
    assert ("10 out of 10" in debrief, "Approach: unavailable" in debrief) == (True, True)
    assert ("Follow-up 1" in debrief, "Follow-up 2" in debrief) == (bool(follow_ups), False)


async def test_an_llm_grades_no_approach_and_writes_no_hint_for_a_problem_without_them(chat, send):
    await send(PROBLEM)
    async with an_llm() as (_, options):
        await chat.restart(**options)
        await chat.say("/practice week one kind:reasoning")
        await chat.say(WORDS)
        assert "Approach: unavailable" in text(await submit(chat, RIGHT, "Submit final"))
        await chat.say("/practice week one interviewer:veda")
        await chat.say(WORDS)
        await chat.say("The loop.")
        assert "Hint" not in (await submit(chat, COUNTS_TIES))[-1].buttons


async def test_the_authors_hints_come_in_order(chat, send):
    await send(problem(hints=["Look at each mark.", "Mind the ties."]))
    await chat.say("/practice week one interviewer:veda")
    assert "Look at each mark." in only(await chat.press("Hint"))
    last = only(await chat.press("Hint"))
    assert ("2 of 2" in last, "Hint" in last.buttons) == (True, False)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"reference": COUNTS_TIES}, "count_above([7331, 2], 7331) should give 0, but gives: 1"),
        ({"reference": "def count_above(marks, bar)\n    return 0"}, "does not run"),
        ({"reference": "func countAbove() int { return 0 }", "language": "go"}, "in Go, which cannot be run"),
        ({"language": "klingon"}, "“klingon”, is none that I know"),
    ],
)
async def test_a_reference_that_does_not_pass_is_refused(chat, send, changes, words):
    refusal = await send(problem(**changes), confirm="")
    assert words in refusal.text.replace("\\", "")
    assert await chat.rows("SELECT * FROM deck_cards") == []


@needs_javascript
async def test_a_reference_in_one_language_serves_the_others(chat, send):
    await send(problem(reference=IN_JAVASCRIPT))
    await chat.say("/practice week one kind:reasoning")
    await chat.say(WORDS)
    await chat.say(f"```python\n{COUNTS_TIES}```")
    assert "Reference: 1" in only(await chat.say("run [4, 5], 4"))
    assert IN_JAVASCRIPT.strip() in text(await submit(chat, RIGHT, "Submit final"))
    await chat.say("/settings language:javascript")
    assert "function countAbove(marks, bar)" in only(await chat.say("/practice week one"))


async def test_a_class_gets_it_as_a_post_until_it_is_removed(chat, send):
    await send(PROBLEM, "Confirm · for everyone here", **CLASS)
    post = text(await chat.say("/study now week one", **CLASS))
    assert ("Above the bar" in post, SECRET in post) == (True, False)
    assert "4 of 4 tests" in text(await chat.press("Answer", fill={"code": RIGHT}, who="bob", **CLASS))
    assert SECRET not in Path(only(await chat.say("/export", who="bob")).files[0]).read_text()
    await chat.say("/deck remove week one", **CLASS)
    await chat.press("Confirm", **CLASS)
    assert "withdrawn" in text(await chat.press("Answer", fill={"answer": RIGHT}, who="cy", **CLASS))


async def test_cards_and_problems_share_a_deck_and_a_problem_keeps_its_id(chat, send):
    card = {"question": "What is a pod?", "answer": "A group of containers."}
    preview = await send([card, PROBLEM, problem(title="Broken", reference=COUNTS_TIES)], confirm="")
    assert ("1 card and 1 coding problem" in preview, "“Broken”: Its Python reference fails" in preview) == (True, True)
    await chat.press("Confirm")
    assert card["question"] in only(await chat.say("/practice week one"))
    asked = {only(await chat.say("/practice week one kind:whiteboard")).question_id for _ in range(3)}
    await send(problem(statement="Count the high marks."))
    assert "Count the high marks." in only(await chat.say(f"/practice {only(list(asked))}"))


@pytest.mark.parametrize("bundled", [BUNDLED, QUERY], ids=lambda each: each.language)
async def test_one_of_our_own_files_keeps_its_rubric(chat, send, bundled):
    await send(next(FOLDER.glob(f"*/{bundled.id.partition('/')[2]}.yaml")).read_text())
    await chat.say("/practice week one interviewer:veda")
    assert "that will work" in text(await chat.say(bundled.answer))
    await chat.say("The lookup.")
    assert bundled.follow_ups[1].question in text(await submit(chat, bundled.reference))


async def test_a_dry_run_lists_the_starters_and_the_references(tmp_path):
    (path := tmp_path / "p.json").write_text(json.dumps(PROBLEM))
    _, out, _ = await run_coach(tmp_path, "corpus", "import", str(path), "--dry-run", "--json")
    [listed] = json.loads(out)["questions"]
    assert (listed["kind"], listed["references"]) == ("python", {"python": RIGHT.strip()})
    assert {"python", "java", "javascript", "typescript", "cpp"} <= listed["starters"].keys()


async def test_a_bare_problem_can_be_assigned(chat, send):
    await send(PROBLEM, "Confirm · for everyone here", **CLASS)
    await chat.say("/assign topic:week one count:1 due:tomorrow", **CLASS)
    card = text(await chat.press("Start", who="bob", **CLASS))
    assert ("Above the bar" in card, SECRET in card) == (True, False)
