"""Draws questions toward a learner's weak spots and level. Pure, given the random source."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random

from core.domain.attempts import Totals
from core.domain.roles import Level
from corpus.questions import Difficulty, Question

RECENT_QUESTIONS = 15
_SPREAD = 0.2


def draw_difficulty(totals: Iterable[Totals], level: Level, rng: Random) -> Difficulty:
    """Mostly the difficulty nearest to the level, as the answers so far have moved it, and sometimes the next."""
    every = list(totals)
    target = Totals(0, sum(each.counted for each in every), sum(each.credit for each in every)).target(level)
    weights = [math.exp(-(((each.level - target) / _SPREAD) ** 2)) for each in Difficulty]
    return rng.choices(list(Difficulty), weights)[0]


def draw(pool: Sequence[Question], totals: Mapping[str, Totals], recent: Sequence[str], rng: Random) -> Question:
    """A question from a pool that is not empty: first a topic by weight, then one of its closer half by level."""
    topics = {question.topic for question in pool}
    return by_level(
        narrow(topics, lambda topic: [q for q in pool if q.topic == topic], totals, recent, rng), totals, rng
    )


def narrow(
    topics: Collection[str],
    questions_of: Callable[[str], Sequence[Question]],
    totals: Mapping[str, Totals],
    recent: Sequence[str],
    rng: Random,
) -> list[Question]:
    """The unasked questions of a topic drawn by weight from those that have any, or else the least recent question.

    No topic's questions are fetched before it is drawn, since a deck's come from the database.
    """
    left, asked = sorted(topics), list[Question]()
    while left:
        [topic] = rng.choices(left, [totals.get(topic, Totals()).need for topic in left])
        left.remove(topic)
        questions = questions_of(topic)
        if fresh := [question for question in questions if question.id not in recent]:
            return fresh
        asked += questions
    return unasked(asked, recent) if asked else []


def by_level(candidates: list[Question], totals: Mapping[str, Totals], rng: Random) -> Question:
    """One of the half of a topic's candidates that is closer to the learner's level."""
    topic = candidates[0].topic
    level = totals.get(topic, Totals()).target()
    rng.shuffle(candidates)  # Otherwise the order of the file would settle every tie.
    candidates.sort(key=lambda question: round(abs(question.difficulty.level - level), 6))
    return rng.choice(candidates[: math.ceil(len(candidates) / 2)])


def unasked(pool: Sequence[Question], recent: Sequence[str]) -> list[Question]:
    """The pool without the recent questions, or if that leaves nothing, the least recent one."""
    fresh = [question for question in pool if question.id not in recent]
    return fresh or [min(pool, key=lambda question: recent.index(question.id))]


def remember(recent: Sequence[str], question_id: str) -> tuple[str, ...]:
    """The recent questions, now that this one has been asked."""
    return (*(asked for asked in recent if asked != question_id), question_id)[-RECENT_QUESTIONS:]
