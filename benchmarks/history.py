"""Show that years of history do not slow a learner down: `python -m benchmarks.history`.

docs/develop/measurements.md gives the method. The exit status is 1 if a target is missed.
"""

import asyncio
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import asdict, fields
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

import sqlalchemy as sa

from benchmarks.common import Result, percentile, report
from core.domain.attempts import Attempt, Memory, Review, Session, Source
from core.domain.grades import Grade, Judge, Verdict
from core.domain.learners import Schedule
from core.reviews import schedule
from core.rounds.sessions import summarise
from core.runner.worker import Worker
from core.storage import tables
from core.storage.engine import create_engine, parse_url
from tests.harness import BANK, MONDAY_NOON, Chat, Models, Reply, database_url, only

SHORT, LONG = 100, 100_000
TARGET_PERCENT = 150

_DAYS = {SHORT: 5, LONG: 1_095}
_SESSION_LENGTH = 25
_ROUNDS, _WARM_UP = 100, 5
_NAME = "ana"
_AS_STORED = [field.name for field in fields(Attempt) if field.name in tables.attempts.c]
_GRADES = [
    Grade(verdict=verdict, score=verdict.credit, grader=Judge.LOCAL)
    for verdict in (Verdict.CORRECT, Verdict.PARTIAL, Verdict.INCORRECT)
]

Rows = dict[sa.Table, list[dict[str, Any]]]


def sittings(attempts: int, days: int) -> Iterator[list[datetime]]:
    """The times of each session's answers, with some on every one of that many days up to yesterday."""
    for day in range(days):
        answers = attempts // days + (day < attempts % days)
        noon = MONDAY_NOON - timedelta(days=days - day)
        for hour, done in enumerate(range(0, answers, _SESSION_LENGTH)):
            yield [noon + timedelta(hours=hour, minutes=n) for n in range(min(_SESSION_LENGTH, answers - done))]


def history(attempts: int, days: int) -> Rows:
    """The ledger, sessions and cards that so much practice leaves, for the first learner of a database."""
    rng, questions = Random(attempts), list(BANK.concepts.values())
    skill = {topic: rng.uniform(1, 8) for topic in BANK.topics}
    rows: Rows = {table: [] for table in (tables.wordings, tables.sessions, tables.attempts, tables.grades)}
    rows[tables.wordings] = [{"digest": q.id, "question": q.model_dump(mode="json")} for q in questions]
    rows[tables.ratings] = []
    cards: dict[str, Memory] = {}
    for session_id, times in enumerate(sittings(attempts, days), 1):
        answers = []
        for at in times:
            id_, question = len(rows[tables.attempts]) + 1, rng.choice(questions)
            [grade] = rng.choices(_GRADES, (skill[question.topic], 1, 2))
            attempt = Attempt(1, 1, Source.PRACTICE, session_id, at, at.date(), question, question.hint, False, id=id_)
            review = Review(id_, attempt.day, schedule.rating_for(grade.verdict, hinted=False), Schedule.ADAPTIVE)
            cards[question.id] = schedule.advance(cards.get(question.id), review)
            answers.append((attempt, grade))
            _add_to_ledger(rows, attempt, grade, review)
        summary = summarise(Session(session_id, times[0], times[-1]), answers).model_dump(mode="json")
        rows[tables.sessions].append(
            {"id": session_id, "learner_id": 1, "started_at": times[0], "active_at": times[-1], "summary": summary}
        )
    rows[tables.cards] = [{"learner_id": 1, "question_id": id_, **asdict(card)} for id_, card in cards.items()]
    rows[tables.topic_totals] = _totals(rows, "topic")
    rows[tables.day_totals] = [row | {"reviews": 0} for row in _totals(rows, "day")]
    return rows


def _add_to_ledger(rows: Rows, attempt: Attempt, grade: Grade, review: Review) -> None:
    question, follows = attempt.question, {"attempt_id": attempt.id, "at": attempt.at}
    own = {name: getattr(attempt, name) for name in _AS_STORED}
    rows[tables.attempts].append(own | {"question_id": question.id, "topic": question.topic, "wording": question.id})
    detail = grade.model_dump(mode="json", exclude_defaults=True)
    rows[tables.grades].append(follows | {"verdict": grade.verdict, "grader": grade.grader, "detail": detail})
    rows[tables.ratings].append(follows | {"rating": review.rating, "schedule": review.schedule, "by_learner": False})


def _totals(rows: Rows, key: str) -> list[dict[str, Any]]:
    credits: dict[str | date, list[float]] = defaultdict(list)
    for attempt, grade in zip(rows[tables.attempts], rows[tables.grades], strict=True):
        credits[attempt[key]].append(grade["verdict"].credit)
    return [
        {"learner_id": 1, key: value, "answered": len(earned), "counted": len(earned), "credit": sum(earned)}
        for value, earned in credits.items()
    ]


async def seed(chat: Chat, attempts: int, days: int) -> None:
    """Give a new database's first learner that history, and check that the product reads it as meant."""
    await chat.say("/settings remind:off", who=_NAME)
    rows = history(attempts, days)
    engine = create_engine(parse_url(database_url(chat.folder)))
    async with engine.begin() as connection:
        for table, values in rows.items():
            await connection.execute(table.insert(), values)
    await engine.dispose()
    reply = only(await chat.say("/progress", who=_NAME))
    for words in (
        f"{attempts:,} question",
        f"{len(rows[tables.sessions]):,} practice session",
        f"Streak: {days:,} day",
    ):
        if words not in reply:
            raise RuntimeError(f"Expected {words!r}, and got {reply.text!r}")


async def time_command(chat: Chat, command: str) -> tuple[float, Reply]:
    """The seconds from the command to its delivered reply, without the timers that a transcript also runs."""
    began = time.perf_counter()
    await chat.terminal.say(chat.terminal.origin(_NAME), command, None)
    return time.perf_counter() - began, only(await chat.wait(seconds=5))


async def practise(chat: Chat) -> float:
    """The seconds until a question comes."""
    seconds, reply = await time_command(chat, "/practice")
    if reply.question_id is None:
        raise RuntimeError(f"Expected a question, and got {reply.text!r}")
    return seconds


async def see_progress(chat: Chat) -> float:
    """The seconds until the card comes with its picture."""
    seconds, reply = await time_command(chat, "/progress")
    if not reply.files:
        raise RuntimeError(f"Expected a picture with {reply.text!r}")
    return seconds


async def open_home(chat: Chat) -> float:
    """The seconds for all the reading of /progress, with no picture to hide behind."""
    began = time.perf_counter()
    card = await chat.coach.home(chat.terminal.origin(_NAME))
    if not card.sketch:
        raise RuntimeError(f"Expected a sketch with {card.text!r}")
    return time.perf_counter() - began


async def compare(
    name: str, act: Callable[[Chat], Awaitable[float]], chats: dict[int, Chat], target: float | None
) -> list[Result]:
    """Time the act for each history in turn, swapping who goes first."""
    times: dict[int, list[float]] = {size: [] for size in chats}
    for round_ in range(_WARM_UP + _ROUNDS):
        for size in sorted(chats, reverse=round_ % 2 == 1):
            times[size].append(1000 * await act(chats[size]))
    medians = {size: percentile(values[_WARM_UP:], 50) for size, values in times.items()}
    return [
        *(Result(f"{name}, {size:,} attempts: median", medians[size], "ms", samples=_ROUNDS) for size in chats),
        Result(f"{name}: {LONG:,} against {SHORT}", 100 * medians[LONG] / medians[SHORT], "%", target, _ROUNDS),
    ]


async def main() -> int:
    """Measure everything, and print the table."""
    models = Models(Worker())
    with tempfile.TemporaryDirectory() as folder:
        try:
            # A database each, so that a query which reads a whole table cannot slow both learners alike.
            async with Chat(Path(folder, "short"), models) as short, Chat(Path(folder, "long"), models) as long:
                chats = {SHORT: short, LONG: long}
                for size, chat in chats.items():
                    await seed(chat, size, _DAYS[size])
                results = await compare("/practice", practise, chats, TARGET_PERCENT)
                results += await compare("/progress", see_progress, chats, TARGET_PERCENT)
                results += await compare("App Home", open_home, chats, None)
        finally:
            await models.worker.close()
    return report(results)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
