"""The append-only ledger: attempts, and the grades and ratings that follow each."""

import hashlib
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.attempts import Attempt, Rating, Review, Source
from core.domain.grades import Grade
from core.domain.learners import Schedule
from core.storage.repository import Repository
from core.storage.tables import attempts, grades, ratings, wordings
from corpus.questions import Question

_AS_STORED = ("learner_id", "account_id", "kind", "session_id", "at", "day", "answer", "hinted")
_ATTEMPTS = sa.select(attempts, wordings.c.question).join(wordings)


def latest(table: sa.Table) -> sa.ColumnElement[bool]:
    """Joins an attempt to the newest of its rows in the table."""
    rows = table.alias()
    return table.c.id == sa.select(sa.func.max(rows.c.id)).where(rows.c.attempt_id == attempts.c.id).scalar_subquery()


_GRADED = _ATTEMPTS.add_columns(grades.c.detail).outerjoin(grades, latest(grades))
_REVIEWS = sa.select(attempts.c.id, attempts.c.day, ratings.c.rating, ratings.c.schedule).join_from(
    attempts, ratings, latest(ratings)
)


class Ledger(Repository):
    """Adds rows and reads them. The newest grade and the newest rating of an attempt are the ones that stand."""

    def add_attempt(self, attempt: Attempt) -> int:
        question = attempt.question
        digest = hashlib.sha256(question.model_dump_json().encode()).hexdigest()[:32]
        self._add_once(wordings, {"digest": digest, "question": question.model_dump(mode="json")})
        row = {name: getattr(attempt, name) for name in _AS_STORED}
        derived = {"source": attempt.source, "question_id": question.id, "topic": question.topic, "wording": digest}
        return self._add(attempts, row | derived)

    def reword(self, attempt: Attempt) -> None:
        """Correct an answer that was misheard, which is the one change ever made to what an attempt says."""
        row = attempts.update().where(attempts.c.id == attempt.id)
        self._db.execute(row, {"answer": attempt.answer, "hinted": attempt.hinted})

    def add_grade(self, attempt_id: int, grade: Grade, now: datetime) -> None:
        row = {"attempt_id": attempt_id, "at": now, "verdict": grade.verdict, "grader": grade.grader}
        self._db.execute(grades.insert(), row | {"detail": grade.model_dump(mode="json", exclude_defaults=True)})

    def add_rating(self, review: Review, now: datetime, *, by_learner: bool) -> None:
        row = {"attempt_id": review.attempt_id, "rating": review.rating, "schedule": review.schedule}
        self._db.execute(ratings.insert(), row | {"at": now, "by_learner": by_learner})

    def attempt(self, learner_id: int, attempt_id: int) -> tuple[Attempt, Grade | None] | None:
        """The attempt and its standing grade, if the attempt is this learner's."""
        row = self._db.execute(_GRADED.where(attempts.c.id == attempt_id, attempts.c.learner_id == learner_id)).first()
        return _graded(row) if row else None

    def newest(self, learner_id: int) -> int | None:
        """The id of the learner's last attempt."""
        query = sa.select(attempts.c.id).where(attempts.c.learner_id == learner_id)
        attempt_id: int | None = self._db.scalar(query.order_by(attempts.c.at.desc(), attempts.c.id.desc()).limit(1))
        return attempt_id

    def recent(self, learner_id: int, most: int) -> list[tuple[Attempt, Grade | None]]:
        """The learner's last attempts, newest first."""
        query = _GRADED.where(attempts.c.learner_id == learner_id).order_by(attempts.c.at.desc(), attempts.c.id.desc())
        return [_graded(row) for row in self._db.execute(query.limit(most))]

    def any_attempt(self, attempt_id: int) -> tuple[Attempt, Grade | None]:
        """The same whoever's it is, for a caller that has checked its right to see it."""
        return _graded(self._db.execute(_GRADED.where(attempts.c.id == attempt_id)).one())

    def in_session(self, session_id: int) -> list[tuple[Attempt, Grade | None]]:
        query = _GRADED.where(attempts.c.session_id == session_id).order_by(attempts.c.id)
        return [_graded(row) for row in self._db.execute(query)]

    def reviews(self, learner_id: int, question_id: str) -> list[Review]:
        """The standing rating of each graded attempt at the question, oldest first."""
        query = _REVIEWS.where(attempts.c.learner_id == learner_id, attempts.c.question_id == question_id)
        return [
            Review(row.id, row.day, Rating(row.rating) if row.rating else None, Schedule(row.schedule))
            for row in self._db.execute(query.order_by(attempts.c.at, attempts.c.id))
        ]


def _graded(row: sa.Row[Any]) -> tuple[Attempt, Grade | None]:
    attempt = Attempt(
        id=row.id,
        source=Source(row.source),
        question=Question.model_validate(row.question),
        **{name: getattr(row, name) for name in _AS_STORED},
    )
    return attempt, Grade.model_validate(row.detail) if row.detail else None
