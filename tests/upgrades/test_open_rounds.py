"""A released database with open rounds of every kind, pending jobs and buttons already sent carries on where it was.

Only transcripts are read, so this holds however rounds and jobs come to be stored.
"""

from datetime import timedelta
from pathlib import Path

import pytest

from adapters.terminal.adapter import TerminalError
from core.languages.python.language import PYTHON
from core.storage.engine import sqlite_url
from core.storage.transfer import back_up, restore
from tests.coding import EXPLAINED, PROBLEM, QUERY, RIGHT
from tests.harness import BANK, QUESTION, WRONG, Chat, database_url
from tests.upgrades.snapshots import TAKEN_AT, show_buttons, unpack

SNAPSHOT = Path(__file__).parent / "open_rounds" / "0006.sql"
FIRST, SECOND = PROBLEM.follow_ups
REST = "when the map gets too full it grows the bucket array and rehashes everything"


def say(text, *shown):
    """A step: what the learner types, and the words that they must then be shown."""
    return {"say": text}, shown


def press(label, *shown, **fill):
    return {"press": label, "fill": fill or None}, shown


def submit(code, *shown):
    return press("Submit", *shown, code=code, explanation=EXPLAINED)


def skip_to_the_offer(number):
    """From that question of a mock."""
    skips = [say("skip", f"Question {later} of 10") for later in range(number + 1, 11)]
    return [*skips, say("skip", "A coding round is optional")]


VEDA_FROM_CODE = [submit(RIGHT, "Full pass", SECOND.question), say(SECOND.answer, "Elite · 10 of 10")]
VEDA_FROM_BOTTLENECK = [press("Answer", "Now write it", answer="The lookup."), *VEDA_FROM_CODE]
ADINATH_AFTER_A_PASS = [
    say("Each earlier amount is in the map.", "What does it cost"),
    press("Answer", "most likely to break it", answer="O(n) time and O(n) space."),
    say("An empty list.", FIRST.question),
    say(FIRST.answer, SECOND.question),
    press("Answer", "Elite · 10 of 10", "Full pass", f"{FIRST.question}\n✅ Right", answer=SECOND.answer),
]
DEFENCE = [press("Answer", SECOND.question, answer=FIRST.answer), say(SECOND.answer, "Score: 10")]
REASONING_FROM_CODE = [press("Submit final", "Full pass", FIRST.question, code=RIGHT), *DEFENCE]

# What the pending jobs send, to these learners and to nobody else.
JOBS_SEND = {
    "grade": ["Correct", "You made every key point", QUESTION.answer[:90]],
    "grade-follow-up": ["Correct", REST],
    "grade-study-form": ["Correct", "3 points"],
    "grade-study-mention": ["Correct", "3 points"],
    "judge-study": ["Full pass", "3 points"],
    "mock-ended": ["Scorecard", "Q1 ✅", "stopped after 1 of 10"],
    "search": ["dsa/hash-collisions"],
    "samples": ["Samples · 2 of 2 pass"],
    "veda-approach": ["Yes, that will work", "Where is the bottleneck"],
    "veda-submission": ["Full pass", SECOND.question],
    "adinath-submission": ["Received. Why is it correct?"],
    "reasoning-submission": ["Full pass", FIRST.question],
    "reasoning-defence": ["Score: 10"],
}

STEPS = {
    # Without the hint, the review would be in two days.
    "hinted": [press("Answer", "Correct", "Next review tomorrow", answer=QUESTION.answer)],
    "follow-up": [press("Answer", "Correct", "hashes the key", REST, answer=REST)],
    "feedback": [press("I was right", "Counted as correct"), press("Good", "Rated Good"), press("Next", "dsa/")],
    "held": [press("Grade it", "Correct")],
    "review": [
        press("Show answer", "UNION ALL"),
        press("Next", "Review 3 of 3"),
        say("show answer", "Model answer"),
        press("Next", "Review finished"),
    ],
    "confirm": [press("Confirm", "Unsolved", QUESTION.question), say(QUESTION.answer, "Correct")],
    "keep-going": [press("Keep going", "Now write it"), *VEDA_FROM_CODE],
    "veda-bottleneck": VEDA_FROM_BOTTLENECK,
    "veda-failed": [
        press("Hint", "Hint · tier"),
        submit(RIGHT, "Full pass"),
        press("Finish", "1 hint", "Attempt 1: Fail", "Attempt 2: Full pass"),
    ],
    "veda-what-if": [press("Answer", "Elite · 10 of 10", answer=SECOND.answer)],
    "veda-kept": [say(EXPLAINED, "Full pass"), press("Finish", "Elite · 10 of 10")],
    "veda-words": [say(PROBLEM.answer, "Explanation accepted"), press("Finish", "Approach accepted · not executed")],
    "veda-java": [
        press("Submit", "Explanation accepted", code="int[] pair() { return null; }", explanation=PROBLEM.answer),
        press("Finish", "Approach accepted · not executed", "int[] pair()"),
    ],
    "veda-sql": [
        press("Submit", "Full pass", code=QUERY.reference, explanation=QUERY.answer),
        press("Finish", "Elite · 10 of 10"),
    ],
    "adinath-0": [
        say("It needs one pass.", "Why is that the best you can do?"),
        submit(RIGHT, "Received. Why is it correct?"),
        *ADINATH_AFTER_A_PASS,
    ],
    **{f"adinath-{asked + 1}": ADINATH_AFTER_A_PASS[asked:] for asked in range(5)},
    "reasoning-code": [press("Run samples", "Samples · 2 of 2 pass", code=RIGHT), *REASONING_FROM_CODE],
    "reasoning-last": [press("Answer", "Score: 10", answer=SECOND.answer)],
    "mock-asking": [
        press("Answer", "Question 4 of 10", "19 minutes left", answer=WRONG),
        *skip_to_the_offer(4),
        press("Scorecard", "1 of 10 · 10%", "Q1 ✅", "Q2 ⬜ Skipped", "Q3 ❌ Incorrect"),
    ],
    "mock-leaving": [press("Confirm", "stopped after 1 of 10", QUESTION.question), say(QUESTION.answer, "Correct")],
    "mock-offer": [press("Coding round", "25 minutes"), press("Skip", "Q1 ❌ Didn't know", "Not attempted")],
    "mock-coding": [
        press(
            "Submit",
            "Received",
            "24 minutes left",
            code=BANK.problems["code/canteen-favourite"].reference,
            explanation="It keeps the rows that are asked for.",
        ),
        press("Finish", "Scorecard", "Canteen favourite · Developing · 6 of 10"),
        press("Coding review", "Full pass"),
    ],
    "mock-submitted": [press("Answer", "What does it cost", "24 minutes left", answer="It keeps the right rows.")],
    "mock-done": [
        press("Q1", "Correct"),
        press("Full feedback", "Model answer"),
        press("Coding review", "Canteen favourite", "Full pass"),
        press("Practise the misses", "SQL"),
        say("show answer", "Model answer"),
    ],
    "grade-mock": [press("Stop", "Scorecard", "Q1 ✅")],
    "search": [press("Show answer", "Model answer")],
    "samples": [say("submit", "Full pass", FIRST.question), *DEFENCE],
    "veda-approach": VEDA_FROM_BOTTLENECK,
    "veda-submission": VEDA_FROM_CODE[1:],
    "adinath-submission": ADINATH_AFTER_A_PASS,
    "reasoning-approach": REASONING_FROM_CODE,
    "reasoning-submission": DEFENCE,
}

# What the clock sends, by minutes since the snapshot.
CLOCK_SENDS = {
    9: {},
    10: {"mock-ungraded": ["Scorecard", "stopped after 2 of 10"], "mock-offer-silent": ["Coding round: not taken"]},
    19: {},
    20: {"mock-silent": ["time ran out after 1 of 10"]},
    24: {},
    25: {"mock-submitted": ["March visits · Developing · 6 of 10 · time ran out"]},
    60: {},
}


def missing(who, when, replies, shown):
    """A line for each of the words that the learner was not shown."""
    text = "\n".join(reply.text for reply in replies if reply.to == who)
    return [f"{who}, {when}: no {words!r} in {text!r}" for words in shown if words not in text]


async def wait_for(chat, minute, expected):
    replies = await chat.at(TAKEN_AT + timedelta(minutes=minute))
    faults = [
        f"{reply.to}, minute {minute}: unexpected {reply.text!r}" for reply in replies if reply.to not in expected
    ]
    return faults + [fault for who in expected for fault in missing(who, f"minute {minute}", replies, expected[who])]


async def carry_on(chat, who, steps):
    """What went wrong at the learner's first step that did."""
    for number, (line, shown) in enumerate(steps, 1):
        try:
            replies = await chat.line(who, **line)
        except TerminalError as error:
            return [f"{who}, step {number}: {error}"]
        if faults := missing(who, f"step {number}", replies, shown):
            return faults
    return []


@pytest.mark.storage
@pytest.mark.usefixtures("no_toolchains")
async def test_every_learner_carries_on_to_the_end_of_their_round(tmp_path, models):
    await back_up(sqlite_url(unpack(SNAPSHOT, tmp_path / "old.db")), tmp_path / "backup")
    await restore(tmp_path / "backup", database_url(tmp_path), TAKEN_AT)
    show_buttons(SNAPSHOT, tmp_path)
    await PYTHON.warm(models.runner)
    async with Chat(tmp_path, models) as chat:
        faults = await wait_for(chat, 1, JOBS_SEND)
        for who, steps in STEPS.items():
            faults += await carry_on(chat, who, steps)
        for minute, expected in CLOCK_SENDS.items():
            faults += await wait_for(chat, minute, expected)
    assert not faults, "\n".join(faults)
