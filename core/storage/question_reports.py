"""Questions that learners have reported, and those that the operator has retired."""

from datetime import datetime

import sqlalchemy as sa

from core.storage.repository import Repository
from core.storage.tables import reports, retired

_RETIRED = sa.select(retired.c.question_id)


class QuestionReports(Repository):
    """Reports and retirements."""

    def report(self, learner_id: int, question_id: str, now: datetime) -> bool:
        """Record the report, and say whether it is this learner's first on the question."""
        return self._add_once(reports, {"learner_id": learner_id, "question_id": question_id, "at": now})

    def reported(self) -> list[tuple[str, int, datetime]]:
        """Each reported question with its number of reports and the time of the last, the most reported first."""
        number = sa.func.count().label("number")
        query = sa.select(reports.c.question_id, number, sa.func.max(reports.c.at).label("last"))
        rows = self._db.execute(query.group_by(reports.c.question_id).order_by(number.desc(), reports.c.question_id))
        return [(row.question_id, row.number, row.last) for row in rows]

    def retired(self) -> frozenset[str]:
        return frozenset(self._db.scalars(_RETIRED))

    def retire(self, question_id: str, now: datetime) -> None:
        self._add_once(retired, {"question_id": question_id, "at": now})

    def restore(self, question_id: str) -> bool:
        """Put the question back, and say whether it was retired."""
        return self._db.execute(retired.delete().where(retired.c.question_id == question_id)).rowcount == 1
