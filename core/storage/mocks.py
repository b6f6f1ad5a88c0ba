"""Finished screens, and onsite loops from their start."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.storage.repository import Repository
from core.storage.tables import mocks


class Mocks(Repository):
    """Each mock's result, as JSON. Every query names the learner, so that no id reaches another's."""

    def add(self, learner_id: int, result: Mapping[str, Any], now: datetime) -> int:
        return self._add(mocks, {"learner_id": learner_id, "at": now, "result": result})

    def update(self, learner_id: int, mock_id: int, result: Mapping[str, Any]) -> None:
        self._db.execute(mocks.update().where(_one(learner_id, mock_id)), {"result": result})

    def get(self, learner_id: int, mock_id: int) -> dict[str, Any] | None:
        result: dict[str, Any] | None = self._db.scalar(sa.select(mocks.c.result).where(_one(learner_id, mock_id)))
        return result

    def latest(
        self, learner_id: int, limit: int, before: int | None = None, format_: str = "screen"
    ) -> dict[int, dict[str, Any]]:
        """Results of that format by id, newest first."""
        of_format = sa.func.coalesce(mocks.c.result["format"].as_string(), "screen") == format_
        query = mocks.select().where(mocks.c.learner_id == learner_id, of_format)
        if before is not None:
            query = query.where(mocks.c.id < before)
        return {row.id: row.result for row in self._db.execute(query.order_by(mocks.c.id.desc()).limit(limit))}


def _one(learner_id: int, mock_id: int) -> sa.ColumnElement[bool]:
    return (mocks.c.learner_id == learner_id) & (mocks.c.id == mock_id)
