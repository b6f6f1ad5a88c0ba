"""Quizzes, who may start them, and the answers to them."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Place
from core.domain.grades import Verdict
from core.domain.quizzes import Quiz, QuizAnswer, QuizState
from core.storage.platforms import served
from core.storage.repository import Repository
from core.storage.tables import accounts, attempts, quiz_hosts, quiz_permits, quizzes
from core.storage.tables import quiz_answers as answers
from core.storage.tables import study_channels as channels

_RECENT = 20
_QUIZZES = sa.select(quizzes, channels.c.platform, channels.c.workspace, channels.c.channel).join(channels)
_RUNNING = quizzes.c.due_at.is_not(None)

# Building a statement costs more than running it, so those of every tap are built once.
_GET = _QUIZZES.where(quizzes.c.id == sa.bindparam("quiz"))
_LOCK = _GET.with_for_update(of=quizzes)
_ANSWERED = (
    sa.select(answers.c.attempt_id)
    .join(accounts)
    .where(answers.c.quiz_id == sa.bindparam("quiz"), answers.c.position == sa.bindparam("position"))
    .where(accounts.c.learner_id == sa.bindparam("learner"))
)
_ENTER = answers.insert()
_JUDGE = (
    answers.update()
    .where(answers.c.attempt_id == sa.bindparam("attempt"), answers.c.verdict.is_(None))
    .returning(answers.c.quiz_id, answers.c.position)
)


def quiz_due(now: sa.ColumnElement[datetime], platforms: Collection[str]) -> sa.ColumnElement[bool]:
    """Whether any quiz on those platforms is due."""
    ours = quizzes.c.study_channel_id == channels.c.id, served(channels.c.platform, platforms)
    return sa.exists().where(quizzes.c.due_at <= now, *ours)


class Quizzes(Repository):
    """A quiz's row is locked by whatever answers it or moves it on, so that a reveal misses no answer."""

    def add(self, channel_id: int, state: QuizState, host_id: int, due_at: datetime) -> None:
        row = {"study_channel_id": channel_id, "state": state.model_dump(mode="json"), "due_at": due_at}
        self._db.execute(quiz_hosts.insert(), {"quiz_id": self._add(quizzes, row), "account_id": host_id})

    def save(self, quiz: Quiz, due_at: datetime | None) -> None:
        values = {"state": quiz.state.model_dump(mode="json"), "due_at": due_at}
        self._db.execute(quizzes.update().where(quizzes.c.id == quiz.id), values)

    def put_off(self, quiz_id: int, until: datetime) -> None:
        self._db.execute(quizzes.update().where(quizzes.c.id == quiz_id, _RUNNING), {"due_at": until})

    def get(self, quiz_id: int, *, lock: bool = False) -> Quiz | None:
        row = self._db.execute(_LOCK if lock else _GET, {"quiz": quiz_id}).first()
        return _quiz(row) if row else None

    def latest(self, place: Place) -> Quiz | None:
        """The channel's newest quiz, running or not."""
        return self._first(_in(place).order_by(quizzes.c.id.desc()), lock=False)

    def running(self, place: Place, *, lock: bool = False) -> Quiz | None:
        return self._first(_in(place).where(_RUNNING), lock=lock)

    def next_due(self, now: datetime, platforms: Collection[str]) -> Quiz | None:
        """Locked. It waits for the lock, since a stream of taps would have it skipped on every tick."""
        query = _QUIZZES.where(quizzes.c.due_at <= now, served(channels.c.platform, platforms))
        return self._first(query.order_by(quizzes.c.due_at), lock=True)

    def all_running(self) -> list[Quiz]:
        """Locked."""
        query = _QUIZZES.where(_RUNNING).order_by(quizzes.c.id).with_for_update(of=quizzes)
        return [_quiz(row) for row in self._db.execute(query)]

    def recently_asked(self, channel_id: int) -> set[str]:
        """The ids of the questions that the channel's last few quizzes put."""
        query = sa.select(quizzes.c.state).where(quizzes.c.study_channel_id == channel_id)
        states = map(QuizState.model_validate, self._db.scalars(query.order_by(quizzes.c.id.desc()).limit(_RECENT)))
        return {question.id for state in states for question in state.questions[: len(state.windows)]}

    def host(self, quiz_id: int) -> int | None:
        """The account that started it."""
        host: int | None = self._db.scalar(sa.select(quiz_hosts.c.account_id).where(quiz_hosts.c.quiz_id == quiz_id))
        return host

    def permit(self, channel_id: int, admin_id: int | None) -> None:
        """Let the channel's members start quizzes on that admin's word, or with none, stop them."""
        self._db.execute(quiz_permits.delete().where(quiz_permits.c.study_channel_id == channel_id))
        if admin_id:
            self._db.execute(quiz_permits.insert(), {"study_channel_id": channel_id, "account_id": admin_id})

    def permitted_by(self, channel_id: int) -> int | None:
        query = sa.select(quiz_permits.c.account_id).where(quiz_permits.c.study_channel_id == channel_id)
        admin: int | None = self._db.scalar(query)
        return admin

    def enter(self, quiz_id: int, answer: QuizAnswer) -> None:
        row = {"quiz_id": quiz_id, "position": answer.position, "at": answer.at, "choice": answer.choice}
        self._db.execute(_ENTER, row | {"account_id": answer.account_id, "attempt_id": answer.attempt_id})

    def judge(self, attempt_id: int, verdict: Verdict) -> tuple[int, int] | None:
        """Give the answer its first verdict, and return its quiz's id and its position."""
        row = self._db.execute(_JUDGE, {"attempt": attempt_id, "verdict": verdict}).first()
        return (row.quiz_id, row.position) if row else None

    def has_answered(self, quiz_id: int, position: int, learner_id: int) -> bool:
        key = {"quiz": quiz_id, "position": position, "learner": learner_id}
        return self._db.execute(_ANSWERED, key).first() is not None

    def count(self, quiz_id: int, position: int, *, ungraded: bool = False) -> int:
        query = sa.select(sa.func.count()).where(answers.c.quiz_id == quiz_id, answers.c.position == position)
        return self._db.execute(query.where(answers.c.verdict.is_(None)) if ungraded else query).scalar_one()

    def answers(self, quiz_id: int) -> list[QuizAnswer]:
        """In the order that they were taken."""
        rows = self._db.execute(answers.select().where(answers.c.quiz_id == quiz_id).order_by(answers.c.attempt_id))
        return [
            QuizAnswer(
                r.position, r.account_id, r.attempt_id, r.at, r.choice, Verdict(r.verdict) if r.verdict else None
            )
            for r in rows
        ]

    def least_lag(self, quiz_id: int) -> timedelta:
        """The least time from an answer's timestamp to its being taken: near enough, how fast the bot's clock is."""
        query = sa.select(attempts.c.at, answers.c.at).join_from(answers, attempts).where(answers.c.quiz_id == quiz_id)
        lags = (taken - stamped for taken, stamped in self._db.execute(query) if taken != stamped)
        return min(lags, default=timedelta(0))

    def _first(self, query: sa.Select[Any], *, lock: bool) -> Quiz | None:
        row = self._db.execute((query.with_for_update(of=quizzes) if lock else query).limit(1)).first()
        return _quiz(row) if row else None


def _in(place: Place) -> sa.Select[Any]:
    return _QUIZZES.where(
        channels.c.platform == place.platform,
        channels.c.workspace == place.workspace,
        channels.c.channel == place.channel,
    )


def _quiz(row: sa.Row[Any]) -> Quiz:
    place = Place(row.platform, row.workspace, row.channel)
    return Quiz(row.id, row.study_channel_id, place, QuizState.model_validate(row.state))
