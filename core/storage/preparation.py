"""A learner's real interviews, and what is kept of their résumé."""

from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from core.domain.preparation import Interview, Profile
from core.storage.repository import Repository
from core.storage.tables import interviews, profiles

_PROFILE = sa.select(profiles.c.state).where(profiles.c.learner_id == sa.bindparam("learner"))
_NEXT = (
    interviews.select()
    .where(interviews.c.learner_id == sa.bindparam("learner"), interviews.c.day >= sa.bindparam("today"))
    .order_by(interviews.c.day, interviews.c.id)
    .limit(1)
)


class Profiles(Repository):
    """Each learner's hooks and gaps."""

    def get(self, learner_id: int) -> Profile | None:
        state = self._db.scalar(_PROFILE, {"learner": learner_id})
        return Profile.model_validate(state) if state else None

    def put(self, learner_id: int, profile: Profile) -> None:
        self._put(profiles, {"learner_id": learner_id, "state": profile.model_dump(mode="json")})

    def erase(self, learner_id: int) -> None:
        self._db.execute(profiles.delete().where(profiles.c.learner_id == learner_id))


class Interviews(Repository):
    """Every query names the learner, so that no id reaches another's interview."""

    def add(self, learner_id: int, interview: Interview, now: datetime) -> int:
        return self._add(interviews, _row(interview) | {"learner_id": learner_id, "created_at": now})

    def update(self, learner_id: int, interview: Interview) -> None:
        self._db.execute(interviews.update().where(_one(learner_id, interview.id)), _row(interview))

    def remove(self, learner_id: int, interview_id: int) -> None:
        self._db.execute(interviews.delete().where(_one(learner_id, interview_id)))

    def get(self, learner_id: int, interview_id: int) -> Interview | None:
        row = self._db.execute(interviews.select().where(_one(learner_id, interview_id))).first()
        return interview_of(row) if row else None

    def all(self, learner_id: int) -> list[Interview]:
        """By date, with the undated last."""
        query = interviews.select().where(interviews.c.learner_id == learner_id)
        return [*map(interview_of, self._db.execute(query.order_by(interviews.c.day.nulls_last(), interviews.c.id)))]

    def next(self, learner_id: int, today: date) -> Interview | None:
        """The nearest that is today or later."""
        row = self._db.execute(_NEXT, {"learner": learner_id, "today": today}).first()
        return interview_of(row) if row else None


def interview_of(row: sa.Row[Any]) -> Interview:
    """A row of the table as a record."""
    return Interview(row.company, row.role, row.day, tuple(row.tracks), row.id)


def _one(learner_id: int, interview_id: int) -> sa.ColumnElement[bool]:
    return (interviews.c.learner_id == learner_id) & (interviews.c.id == interview_id)


def _row(interview: Interview) -> dict[str, Any]:
    return {"company": interview.company, "role": interview.role, "day": interview.day, "tracks": interview.tracks}
