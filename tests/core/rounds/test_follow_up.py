"""The one follow-up after a partial answer."""

from pathlib import Path

import pytest

from core.rounds.concept.follow_up import GradeFollowUp
from core.rounds.concept.probes import probe
from tests.harness import BANK, WRONG, only

HASHMAP = BANK.questions["java/hashmap-internals"]
MOST = (
    "it hashes the key to pick a bucket. if two keys collide they're chained in a list and equals finds the right one"
)
REST = "when the map gets too full it grows the bucket array and rehashes everything"
TOTALS = "SELECT answered, counted, credit FROM topic_totals"


async def test_it_aims_at_the_missing_point_and_a_good_reply_makes_the_answer_correct(chat):
    asked = await chat.answer(MOST, HASHMAP)
    assert ("as the map fills up" in asked, "grows" in asked, asked.buttons) == (True, False, ["Answer", "Pass"])
    assert await chat.rows(TOTALS) == [(1, 1, 0.5)]
    await chat.restart()
    feedback = (await chat.press("Answer", fill={"answer": REST}))[0]
    assert (feedback.text.startswith("Correct"), REST in feedback, "Next" in feedback.buttons) == (True, True, True)
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    assert await chat.rows("SELECT verdict FROM grades") == [("partial",), ("correct",)]
    assert await chat.rows("SELECT DISTINCT rating FROM ratings") == [(2,)]
    assert REST in Path(only(await chat.say("/report")).files[0]).read_text()


@pytest.mark.parametrize("reply", ["pass", "skip", "I don't know", WRONG, "stop", "/practice sql"])
async def test_there_is_only_one_and_the_feedback_always_comes(chat, reply):
    await chat.answer(MOST, HASHMAP)
    feedback = (await chat.say(reply))[0]
    assert (feedback.text.startswith("Partly right"), HASHMAP.answer in feedback) == (True, True)
    assert await chat.rows(TOTALS) == [(1, 1, 0.5)]


async def test_an_overrule_closes_it(chat):
    await chat.answer(MOST, HASHMAP)
    await chat.say("I was right")
    assert only(await chat.press("Next")).question_id != HASHMAP.id


@pytest.mark.parametrize(("claim", "credit"), [("I was right", 1), ("I was wrong", 0)])
async def test_an_overrule_while_the_reply_is_being_graded_stands(chat, monkeypatch, claim, credit):
    grade = GradeFollowUp.run

    async def overtaken(job, services, database):
        await chat.say(claim)
        return await grade(job, services, database)

    await chat.answer(MOST, HASHMAP)
    monkeypatch.setattr(GradeFollowUp, "run", overtaken)
    await chat.say(REST)
    assert await chat.rows(TOTALS) == [(1, 1, credit)]
    assert await chat.rows("SELECT kind, failures FROM jobs") == []


def test_a_probe_has_only_the_words_of_the_question_or_its_hint():
    frame = "Say more about this part: What can you tell me here? What else would you add?"
    for question in BANK.concepts.values():
        for point in question.key_points:
            text = probe(question, point, [other for other in question.key_points if other is not point])
            words = [word.strip("“”.,?") for word in text.split() if word not in frame.split()]
            assert [word for word in words if word not in f"{question.question} {question.hint}"] == []
