"""A class's members, and the answers that they gave for it."""

from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from core.domain.grades import Judge, Verdict
from core.domain.learners import Preferences
from core.domain.study import Enrolment, Purpose, Work
from core.storage.repository import Repository
from core.storage.tables import accounts, attempts, class_members, class_work, grades, learners, study_answers
from core.storage.tables import study_posts as posts

_FIRST_VERDICT = (
    sa.select(grades.c.verdict)
    .where(grades.c.attempt_id == class_work.c.attempt_id, grades.c.grader != Judge.LEARNER)
    .order_by(grades.c.id)
    .limit(1)
    .correlate(class_work)
    .scalar_subquery()
)
_ANSWERS = sa.union_all(
    sa.select(
        study_answers.c.attempt_id,
        posts.c.study_channel_id,
        study_answers.c.account_id,
        sa.literal(Purpose.POST.value, sa.Text).label("purpose"),
        posts.c.id.label("ref"),
        posts.c.day,
        study_answers.c.in_time,
        study_answers.c.verdict,
        study_answers.c.settled,
    ).select_from(study_answers.join(posts)),
    sa.select(
        *class_work.c["attempt_id", "study_channel_id", "account_id", "purpose", "ref", "day", "in_time"],
        sa.func.coalesce(class_work.c.ruling, _FIRST_VERDICT),
        class_work.c.ruling.is_not(None),
    ),
).subquery()
_WORK = (
    sa.select(_ANSWERS, attempts.c.question_id, attempts.c.topic, attempts.c.at)
    .join_from(_ANSWERS, attempts, attempts.c.id == _ANSWERS.c.attempt_id)
    .order_by(_ANSWERS.c.attempt_id)
)
_MEMBERS = (
    sa.select(class_members, accounts.c.learner_id, accounts.c.user_id, learners.c.preferences)
    .select_from(class_members.join(accounts).join(learners))
    .order_by(class_members.c.id)
)


class Roster(Repository):
    """Who is in each class, and their work for it."""

    def join(self, channel_id: int, account_id: int, name: str, now: datetime) -> None:
        """Add the account to the class, or bring its name there up to date."""
        row = {"study_channel_id": channel_id, "account_id": account_id, "name": name, "joined_at": now}
        if not self._add_once(class_members, row):
            renamed = class_members.update().where(_of(class_members, channel_id, account_id))
            self._db.execute(renamed.where(class_members.c.name != name), {"name": name})

    def members(self, channel_id: int) -> list[Enrolment]:
        """The class, in the order of joining."""
        rows = self._db.execute(_MEMBERS.where(class_members.c.study_channel_id == channel_id))
        return [_enrolment(row) for row in rows]

    def member(self, channel_id: int, account_id: int) -> Enrolment | None:
        row = self._db.execute(_MEMBERS.where(_of(class_members, channel_id, account_id))).first()
        return _enrolment(row) if row else None

    def classes_of(self, account_id: int) -> list[int]:
        """The ids of the channels whose classes the account is in."""
        query = sa.select(class_members.c.study_channel_id).where(class_members.c.account_id == account_id)
        return list(self._db.scalars(query.order_by(class_members.c.id)))

    def remove(self, channel_id: int, account_id: int) -> None:
        """Take the account and its results out of the class. Its attempts stay in its own history."""
        here = sa.select(posts.c.id).where(posts.c.study_channel_id == channel_id)
        theirs = study_answers.delete().where(study_answers.c.account_id == account_id)
        self._db.execute(theirs.where(study_answers.c.study_post_id.in_(here)))
        for table in (class_work, class_members):
            self._db.execute(table.delete().where(_of(table, channel_id, account_id)))

    def add_work(
        self, channel_id: int, account_id: int, attempt_id: int, purpose: Purpose, ref: int, day: date, *, in_time: bool
    ) -> None:
        row = {"study_channel_id": channel_id, "account_id": account_id, "attempt_id": attempt_id}
        self._add_once(class_work, row | {"purpose": purpose, "ref": ref, "day": day, "in_time": in_time})

    def work_for(self, purpose: Purpose, ref: int) -> list[Work]:
        """The answers to one post, quiz or assignment, oldest first."""
        return self._work(_ANSWERS.c.purpose == purpose.value, _ANSWERS.c.ref == ref)

    def work_of(self, attempt_id: int) -> Work | None:
        return next(iter(self._work(_ANSWERS.c.attempt_id == attempt_id)), None)

    def _work(self, *conditions: sa.ColumnElement[bool]) -> list[Work]:
        return [_work(row) for row in self._db.execute(_WORK.where(*conditions))]


def _of(table: sa.Table, channel_id: int, account_id: int) -> sa.ColumnElement[bool]:
    return (table.c.study_channel_id == channel_id) & (table.c.account_id == account_id)


def _enrolment(row: sa.Row[Any]) -> Enrolment:
    hidden = not Preferences.model_validate(row.preferences).leaderboard
    return Enrolment(row.id, row.account_id, row.learner_id, row.user_id, row.name, row.joined_at, hidden)


def _work(row: sa.Row[Any]) -> Work:
    return Work(
        row.attempt_id,
        row.study_channel_id,
        row.account_id,
        Purpose(row.purpose),
        row.ref,
        row.question_id,
        row.topic,
        row.at,
        row.day,
        row.in_time,
        Verdict(row.verdict) if row.verdict else None,
        row.settled,
    )
