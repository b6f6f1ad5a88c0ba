"""Each check on concept questions finds the fault that it is for, and passes sound questions."""

import pytest

from core.decks.concepts import find_concept_faults
from core.runner.worker import Worker
from corpus.questions import KeyPoint, Question


def question(name, asked, answer, hint, *points):
    place = {"id": f"test/{name}", "track": "java", "topic": "core", "difficulty": "easy"}
    return Question(**place, question=asked, answer=answer, hint=hint, key_points=[KeyPoint(text=p) for p in points])


def snippet(code):
    return f"What does this print, and why?\n\n```java\n{code}\n```"


TCP = question(
    "tcp",
    "What is the difference between TCP and UDP?",
    "TCP resends lost packets, so data arrives complete and in order. UDP sends each datagram without a connection.",
    "Think about what happens when a packet is lost.",
    "TCP retransmits lost packets and delivers data in order.",
    "UDP sends datagrams without setting up a connection.",
)
TCP_AGAIN = question(
    "tcp-again",
    "Compare UDP with TCP.",
    "UDP is connectionless and just fires off datagrams. TCP retransmits whatever is lost, and keeps the data ordered.",
    "Which would you choose for a video call?",
    "UDP is connectionless.",
    "TCP retransmits lost data and keeps it ordered.",
)
PLUS = question(
    "plus",
    snippet('System.out.println(1 + 2 + "3");'),
    "It prints 33. The plus operator works from left to right, so the numbers are added before the string is joined.",
    "The order matters here.",
    "The code prints `33`.",
    "The plus operator is evaluated from left to right.",
)
DIVIDE = question(
    "divide",
    snippet("System.out.println(7 / 2);"),
    "It prints 3. Both operands are integers, so the division throws the fraction away.",
    "What are the types of 7 and 2?",
    "The code prints `3`.",
    "Integer division discards the fraction.",
)


@pytest.fixture(scope="module")
async def worker():
    worker = Worker()
    yield worker
    await worker.close()


@pytest.fixture
def check(worker, tmp_path):
    async def check(*questions, others=()):
        return [line async for line in find_concept_faults(questions, others, worker, tmp_path)]

    return check


async def test_distinct_questions_pass_although_they_share_their_wording(check):
    assert await check(TCP, PLUS, DIVIDE, others=[TCP]) == []


async def test_a_reworded_copy_is_refused_beside_its_original_or_against_the_bank(check):
    [beside] = await check(TCP, PLUS, TCP_AGAIN)
    assert beside.startswith("test/tcp-again: it is a near-duplicate of test/tcp; remove one")
    assert await check(TCP_AGAIN, others=[PLUS, TCP]) == [beside]
    assert await check(PLUS, others=[TCP, TCP_AGAIN]) == []


@pytest.mark.parametrize(
    ("original", "asked"), [(PLUS, PLUS.question), (TCP, "What is the difference between UDP and TCP?")]
)
async def test_the_same_question_is_refused_whatever_its_answer(check, original, asked):
    faults = await check(original, DIVIDE.model_copy(update={"question": asked}))
    assert f"near-duplicate of {original.id}" in faults[0]


@pytest.mark.parametrize(
    ("sound", "hint", "what"),
    [
        (TCP, TCP.key_points[1].text, "key point 2"),
        (TCP, "Did you know that lost packets are retransmitted, and data is delivered in order?", "key point 1"),
        (TCP, "With UDP, no connection is established first.", "key point 2"),
        (PLUS, "Think why the numbers are added before the string is joined, as plus works left to right.", "the mod"),
        (DIVIDE, "The output is 3, but why?", "the output"),
    ],
    ids=["copied", "asked", "reworded", "answer", "output"],
)
async def test_a_hint_that_gives_the_answer_away_is_refused(check, sound, hint, what):
    assert await check(sound) == []
    [fault] = await check(sound.model_copy(update={"hint": hint}))
    assert fault.startswith(f"{sound.id}: the hint gives away {what}")


async def test_a_model_answer_that_the_grader_rejects_is_refused_every_time(check):
    assert await check(DIVIDE) == []
    wrong = DIVIDE.model_copy(update={"answer": DIVIDE.answer.replace("prints 3", "prints 4")})
    [fault] = await check(wrong)
    assert fault.startswith("test/divide: the local grader calls the model answer partial; key point 1 is incorrect")
    assert await check(wrong) == [fault]


async def test_a_pass_is_not_graded_again(check, worker, monkeypatch):
    calls, run = [], worker.run
    monkeypatch.setattr(worker, "run", lambda fn, *args, **kw: calls.append(fn.__name__) or run(fn, *args, **kw))
    assert await check(TCP) == await check(TCP) == []
    assert (calls.count("_grade"), calls.count("_given_away")) == (1, 1)
