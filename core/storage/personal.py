"""Everything held about a learner: exported, merged and erased as a whole."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.storage import marks
from core.storage.personal_data import PERSONAL_DATA, Held, Merge
from core.storage.repository import Repository
from core.storage.tables import accounts, attempts, jobs, learners, metadata, outbox, rounds

Records = dict[str, list[dict[str, Any]]]
"""A learner's rows, by the name of their table."""

_BATCH = 500  # The event loop gets a turn between batches.


class Personal(Repository):
    """Does to every table what `PERSONAL_DATA` declares for it."""

    before_erasing: Callable[[int], None] | None = None
    """Told of each learner while their rows are still there."""

    def export(self, learner_id: int) -> Records:
        records: Records = {}
        for table, held in _held():
            columns = (column for column in table.columns if column.name not in held.withheld)
            query = sa.select(*columns).where(held.rows(table, learner_id)).order_by(*table.primary_key)
            rows = self._db.execute(query.execution_options(yield_per=_BATCH))
            records[table.name] = [row._asdict() for row in rows]
        return records

    def erase(self, learner_id: int) -> None:
        if self.before_erasing:
            self.before_erasing(learner_id)
        delete_learner(self._db, learner_id, metadata.sorted_tables)

    def own_mark(self, learner_id: int, *, lock: bool = False) -> str | None:
        """What tells the learner from one with the same id in another database, if they exist."""
        query = sa.select(learners.c.created_at).where(learners.c.id == learner_id)
        created_at = self._db.scalar(query.with_for_update() if lock else query)
        return marks.digest(learners.name, learner_id, created_at) if created_at else None

    def marks(self, learner_id: int) -> tuple[set[str], set[str]]:
        """The learner's marks, and the digests of their accounts."""
        digests = marks.accounts(self._db, learner_id)[learner_id].values()
        return {mark for _, mark in marks.marks(self._db, learner_id)}, set(digests)

    def shares_platform(self, learner_id: int, platform: str) -> bool:
        """Whether anyone else has an account there."""
        others = sa.exists().where(accounts.c.platform == platform, accounts.c.learner_id != learner_id)
        return bool(self._db.scalar(sa.select(others)))

    def answers_only_of(self, learner_id: int) -> set[str]:
        """The learner's answers that nobody else has given."""
        answers, theirs = sa.select(attempts.c.answer), attempts.c.learner_id == learner_id
        return set(self._db.scalars(answers.where(theirs).except_(answers.where(~theirs))))

    def merge(self, source_id: int, target_id: int) -> None:
        """Give the source's rows to the target, and delete the source. `Merge.COMBINE` leaves the target's row."""
        newer, older = sorted((target_id, source_id), key=self._last_in_a_round, reverse=True)
        for table, held in _held():
            if held.merge is Merge.FOLLOW or table is learners:
                continue
            theirs = table.c.learner_id == source_id
            if held.merge is Merge.ADD:
                for row in self._db.execute(table.select().where(theirs)).all():
                    self._accumulate(table, row._asdict() | {"learner_id": target_id})
            if held.merge is Merge.NEWER_ROUND:
                self._drop_clashes(table, older, newer)
            elif held.merge is not Merge.MOVE:
                self._drop_clashes(table, source_id, target_id)
            self._db.execute(table.update().where(theirs), {"learner_id": target_id})
        self._db.execute(learners.delete().where(learners.c.id == source_id))

    def drop_messages(self, account_id: int) -> None:
        """Delete whatever waits to be sent to the account."""
        self._db.execute(outbox.delete().where(outbox.c.account_id == account_id))

    def take_jobs(self, learner_id: int, wanted: Callable[[dict[str, Any]], bool]) -> list[tuple[str, dict[str, Any]]]:
        """Delete the learner's jobs whose payloads are wanted, and return the kind and payload of each."""
        rows = self._db.execute(jobs.select().where(jobs.c.learner_id == learner_id).order_by(jobs.c.id)).all()
        taken = [row for row in rows if wanted(row.payload)]
        self._db.execute(jobs.delete().where(jobs.c.id.in_([row.id for row in taken])))
        return [(row.kind, row.payload) for row in taken]

    def _drop_clashes(self, table: sa.Table, loser_id: int, winner_id: int) -> None:
        """Delete each of the loser's rows that would take the key of one of the winner's."""
        other = table.alias()
        same_key = (other.c[column.name] == column for column in table.primary_key if column.name != "learner_id")
        clash = sa.exists().where(other.c.learner_id == winner_id, *same_key)
        self._db.execute(table.delete().where(table.c.learner_id == loser_id, clash))

    def _last_in_a_round(self, learner_id: int) -> float:
        state = self._db.scalar(sa.select(rounds.c.state).where(rounds.c.learner_id == learner_id))
        return datetime.fromisoformat(state["active_at"]).timestamp() if state else 0


def delete_learner(connection: sa.Connection, learner_id: int, tables: Sequence[sa.Table]) -> None:
    """Delete the learner's rows from those tables, which come parents first."""
    for table in reversed(tables):
        held = PERSONAL_DATA[table]
        if isinstance(held, Held) and held.shared_through is not None:
            used = sa.select(held.shared_through).where(held.shared_through == table.primary_key.columns[0]).exists()
            connection.execute(table.delete().where(~used))
        elif isinstance(held, Held):
            connection.execute(table.delete().where(held.rows(table, learner_id)))


def _held() -> Iterator[tuple[sa.Table, Held]]:
    return ((table, entry) for table, entry in PERSONAL_DATA.items() if isinstance(entry, Held))
