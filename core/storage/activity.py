"""A learner's days, rests and recent results, for /progress."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import date

import sqlalchemy as sa

from core.domain.grades import Grade, Verdict
from core.domain.learners import Learner
from core.storage.repository import Repository
from core.storage.tables import attempts, day_totals, grades, rests

_STANDING_VERDICT = (
    sa.select(grades.c.verdict)
    .where(grades.c.attempt_id == attempts.c.id)
    .order_by(grades.c.id.desc())
    .limit(1)
    .scalar_subquery()
)


@dataclass(frozen=True, slots=True)
class Rest:
    """Days that do not break a streak: those weekdays, from `since` until the day before `until`."""

    weekdays: Sequence[int]
    since: date
    until: date | None = None

    def covers(self, day: date) -> bool:
        return self.since <= day < (self.until or date.max) and day.weekday() in self.weekdays


class Activity(Repository):
    """Reads what a learner has done lately, and keeps the record of their rests."""

    def answers_by_day(self, learner_id: int, first: date, last: date) -> dict[date, int]:
        """How many answers were given on each of those days that had any."""
        query = sa.select(day_totals.c.day, day_totals.c.answered).where(
            day_totals.c.learner_id == learner_id, day_totals.c.day.between(first, last), day_totals.c.answered > 0
        )
        return {row.day: row.answered for row in self._db.execute(query.order_by(day_totals.c.day))}

    def days_before(self, learner_id: int, day: date) -> Sequence[date]:
        """The earlier days that had answers, newest first."""
        query = sa.select(day_totals.c.day).where(
            day_totals.c.learner_id == learner_id, day_totals.c.day < day, day_totals.c.answered > 0
        )
        return self._db.scalars(query.order_by(day_totals.c.day.desc())).all()

    def latest_verdicts(self, learner_id: int, answers: int) -> dict[str, Verdict]:
        """The latest verdict on each question among that many of the last answers, newest first."""
        query = sa.select(attempts.c.question_id, _STANDING_VERDICT).where(attempts.c.learner_id == learner_id)
        newest = query.order_by(attempts.c.at.desc(), attempts.c.id.desc()).limit(answers)
        verdicts: dict[str, Verdict] = {}
        for question_id, verdict in self._db.execute(newest).all():
            if verdict and question_id not in verdicts:
                verdicts[question_id] = Verdict(verdict)
        return verdicts

    def solved(self, learner_id: int, question_ids: Collection[str]) -> set[str]:
        """Those of the questions that the learner has ever answered correctly."""
        theirs = (attempts.c.learner_id == learner_id, attempts.c.question_id.in_(question_ids))
        query = sa.select(attempts.c.question_id).where(*theirs, _STANDING_VERDICT.in_([Verdict.CORRECT.value]))
        return set(self._db.scalars(query.distinct()))

    def grades_in_session(self, session_id: int) -> dict[int, list[Grade]]:
        """Every grade of each graded attempt, oldest first."""
        query = sa.select(grades.c.attempt_id, grades.c.detail).join(attempts)
        found: dict[int, list[Grade]] = defaultdict(list)
        for row in self._db.execute(query.where(attempts.c.session_id == session_id).order_by(grades.c.id)):
            found[row.attempt_id].append(Grade.model_validate(row.detail))
        return dict(found)

    def rests(self, learner: Learner) -> list[Rest]:
        """The learner's rests, which may overlap. Quiet days that are older than any record have always held."""
        rows = self._db.execute(rests.select().where(rests.c.learner_id == learner.id).order_by(rests.c.id))
        quiet = learner.preferences.quiet
        return [Rest(row.weekdays, row.since, row.until) for row in rows] or ([Rest(quiet, date.min)] if quiet else [])

    def put_rests(self, learner_id: int, all_rests: Iterable[Rest]) -> None:
        """Replace the learner's whole record."""
        self._db.execute(rests.delete().where(rests.c.learner_id == learner_id))
        if rows := [{"learner_id": learner_id, **asdict(rest)} for rest in all_rests]:
            self._db.execute(rests.insert(), rows)
