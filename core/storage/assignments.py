"""Assignments, and the items that each member has opened. Their attempts are the roster's `class_work`."""

from collections.abc import Collection, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.assignments import Assignment, History, Opened
from core.domain.grades import Grade
from core.domain.study import Purpose
from core.storage.platforms import served
from core.storage.repository import Repository
from core.storage.tables import assignment_items as items
from core.storage.tables import assignments, attempts, class_work, grades, study_channels


class Assignments(Repository):
    """Each channel's assignments."""

    def add(
        self, channel_id: int, title: str, question_ids: Sequence[str], kind: str | None, due_at: datetime
    ) -> Assignment:
        """The caller holds the channel's lock, which keeps the numbers apart."""
        before = sa.select(sa.func.count()).where(assignments.c.study_channel_id == channel_id)
        number = self._db.execute(before).scalar_one() + 1
        row = {"study_channel_id": channel_id, "number": number, "title": title, "questions": list(question_ids)}
        new = self._add(assignments, row | {"kind": kind, "due_at": due_at, "withdrawn": False, "reminded": False})
        return Assignment(new, channel_id, number, title, tuple(question_ids), kind, due_at)

    def get(self, assignment_id: int) -> Assignment | None:
        return next(iter(self._find(assignments.c.id == assignment_id)), None)

    def of_channels(self, channel_ids: Collection[int]) -> list[Assignment]:
        """All but the withdrawn, by their deadlines."""
        return self._find(assignments.c.study_channel_id.in_(channel_ids), ~assignments.c.withdrawn)

    def withdraw(self, assignment_id: int) -> None:
        """Take its results out of the class. The attempts stay in their authors' own histories."""
        self._change(assignment_id, withdrawn=True, remind_at=None)
        self._db.execute(class_work.delete().where(_work_for(assignment_id)))

    def remind_at(self, assignment_id: int, at: datetime | None, *, reminded: bool = False) -> None:
        self._change(assignment_id, remind_at=at, reminded=reminded)

    def to_remind(self, now: datetime, platforms: Collection[str]) -> Assignment | None:
        """One whose reminder is due, under a lock that does not hold up its members."""
        query = assignments.select().where(reminder_due(now, platforms)).order_by(assignments.c.remind_at).limit(1)
        row = self._db.execute(query.with_for_update(skip_locked=True, key_share=True)).first()
        return _assignment(row) if row else None

    def not_reminded(self, due_after: datetime) -> list[Assignment]:
        return self._find(assignments.c.due_at > due_after, ~assignments.c.reminded, ~assignments.c.withdrawn)

    def put(self, assignment_id: int, member_id: int, item: Opened) -> None:
        self._put(items, {"assignment_id": assignment_id, "class_member_id": member_id} | asdict(item))

    def item(self, assignment_id: int, member_id: int, question_id: str) -> Opened | None:
        query = items.select().where(items.c.assignment_id == assignment_id, items.c.class_member_id == member_id)
        row = self._db.execute(query.where(items.c.question_id == question_id)).first()
        return Opened(row.account_id, row.question_id, row.skipped, row.waiting) if row else None

    def opened(self, assignment_id: int, account_ids: Collection[int]) -> list[Opened]:
        """Those members' items, without their rounds."""
        query = sa.select(*items.c["account_id", "question_id", "skipped"])
        query = query.where(items.c.assignment_id == assignment_id, items.c.account_id.in_(account_ids))
        return [Opened(*row) for row in self._db.execute(query)]

    def histories(self, assignment_id: int, account_ids: Collection[int]) -> dict[int, History]:
        """Of those members' attempts, by the attempts' ids."""
        query = sa.select(attempts.c.id, attempts.c.hinted, (attempts.c.answer == "").label("blank"), grades.c.detail)
        query = query.select_from(class_work.join(attempts).outerjoin(grades)).order_by(grades.c.id)
        found: dict[int, History] = {}
        for row in self._db.execute(query.where(_work_for(assignment_id), class_work.c.account_id.in_(account_ids))):
            history = found.setdefault(row.id, History(row.hinted, row.blank, []))
            if row.detail:
                history.grades.append(Grade.model_validate(row.detail))
        return found

    def _find(self, *conditions: sa.ColumnElement[bool]) -> list[Assignment]:
        query = assignments.select().where(*conditions).order_by(assignments.c.due_at, assignments.c.id)
        return [_assignment(row) for row in self._db.execute(query)]

    def _change(self, assignment_id: int, **values: object) -> None:
        self._db.execute(assignments.update().where(assignments.c.id == assignment_id), values)


def reminder_due(now: datetime | sa.BindParameter[datetime], platforms: Collection[str]) -> sa.ColumnElement[bool]:
    """Picks the assignments whose reminder is due on those platforms."""
    ours = study_channels.c.id == assignments.c.study_channel_id, served(study_channels.c.platform, platforms)
    return (assignments.c.remind_at <= now) & sa.exists().where(*ours).correlate(assignments)


def _work_for(assignment_id: int) -> sa.ColumnElement[bool]:
    return (class_work.c.purpose == Purpose.ASSIGNMENT.value) & (class_work.c.ref == assignment_id)


def _assignment(row: sa.Row[Any]) -> Assignment:
    return Assignment(
        row.id, row.study_channel_id, row.number, row.title, tuple(row.questions), row.kind, row.due_at, row.withdrawn
    )
