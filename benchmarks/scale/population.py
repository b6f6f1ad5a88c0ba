"""A database of many learners: the product writes a few histories, and SQL copies them.

So every total, card and summary agrees with the ledger, whatever the schema becomes.
"""

import sys
import time
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from typing import Any

import sqlalchemy as sa

from benchmarks.scale.rig import Rig, connected
from core.runner.worker import Worker
from core.storage import tables
from core.storage.database import open_database
from tests.harness import BANK, Chat, Models, database_url
from tests.servers.slack.workspace import TEAM

ATTEMPTS_EACH = 50

_ORIGINALS = 4
_DAYS = 5
_GRADED = 0.3
_UNIQUE_TEXT = (tables.accounts.c.user_id, tables.events.c.key)
_COPIED = [
    table
    for table in tables.metadata.sorted_tables
    if {"learner_id", "attempt_id"} & set(table.c.keys()) or table is tables.learners
]

Rows = dict[sa.Table, list[dict[str, Any]]]


async def filled(rig: Rig) -> str:
    """The URL of the run's one full database, which is built when it is first needed."""
    if not rig.filled:
        began, url = time.perf_counter(), await rig.new_database()
        rows = await _originals(rig.folder / "originals")
        async with open_database(url):
            pass
        await _copy(url, rows, rig.size.learners // _ORIGINALS)
        rig.filled = url
        print(f"Stored {rig.size.learners:,} learners in {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return rig.filled


async def adopt(url: str, platform: str, people: Mapping[int, Any]) -> None:
    """Give each of those stored learners' accounts to a person of that loopback platform."""
    accounts, on_slack = tables.accounts, platform == "Slack"
    rows = [
        {"learner": learner, "user_id": person.member.id if on_slack else person.user["id"]}
        for learner, person in people.items()
    ]
    change = accounts.update().where(accounts.c.learner_id == sa.bindparam("learner"))
    place = {"platform": platform.lower(), "workspace": TEAM if on_slack else "", "rooms": {}}
    async with connected(url) as engine, engine.execution_options(writes=True).begin() as connection:
        # Each loopback Slack numbers its members from 1, so an earlier one's may hold these ids.
        earlier = accounts.update().where(accounts.c.platform == "slack", accounts.c.workspace == TEAM)
        if on_slack:
            await connection.execute(earlier.values(workspace="", user_id=sa.cast(accounts.c.id, sa.Text)))
        await connection.execute(change.values(place), rows)


async def _originals(folder: Path) -> Rows:
    """What is stored after a few learners have practised on several days, the last of them an hour ago."""
    rng, models, now = Random(1), Models(Worker()), datetime.now(UTC)
    names = [f"learner{number}" for number in range(_ORIGINALS)]
    asked = {name: iter(rng.sample(list(BANK.concepts.values()), ATTEMPTS_EACH)) for name in names}
    try:
        async with Chat(folder, models) as chat:
            for days_ago in reversed(range(_DAYS)):
                chat.clock.moment = now - timedelta(days=3 * days_ago, hours=1)
                for name in names:
                    for _ in range(ATTEMPTS_EACH // _DAYS):
                        question = next(asked[name])
                        await chat.answer(
                            question.answer if rng.random() < _GRADED else "show answer", question, who=name
                        )
            for name in names:  # A time that has just passed, so that no reminder falls due during the run.
                await chat.say(f"/settings remind:{now - timedelta(hours=2):%H:%M}", who=name)
    finally:
        await models.worker.close()
    async with connected(database_url(folder)) as engine, engine.connect() as connection:
        return {
            table: [dict(row) for row in (await connection.execute(table.select())).mappings()]
            for table in (tables.wordings, *_COPIED)
        }


async def _copy(url: str, rows: Rows, copies: int) -> None:
    async with connected(url, foreign_keys=False) as engine, engine.begin() as connection:
        await connection.run_sync(_fill, rows, copies)
        for table, each in ((tables.learners, 1), (tables.attempts, ATTEMPTS_EACH)):
            stored = await connection.scalar(sa.select(sa.func.count()).select_from(table))
            if stored != (meant := copies * _ORIGINALS * each):
                raise RuntimeError(f"Expected {meant:,} {table.name}, and stored {stored:,}")


def _fill(connection: sa.Connection, rows: Rows, copies: int) -> None:
    on_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql(
        "PRAGMA cache_size=-1000000" if on_sqlite else "SET LOCAL session_replication_role=replica"
    )
    connection.execute(tables.wordings.insert(), rows[tables.wordings])
    numbers = _scratch(connection, "numbers", [sa.Column("n", sa.Integer)], [{"n": n} for n in range(copies)])
    for table in (table for table in _COPIED if rows[table]):
        original = _scratch(connection, table.name, [sa.Column(c.name, c.type) for c in table.c], rows[table])
        values = [_in_copy(column, original.c[column.name], numbers.c.n, copies) for column in table.c]
        for index in table.indexes:  # Sorting once is far quicker than keeping an index in order.
            index.drop(connection)
        connection.execute(
            table.insert().from_select(table.c, sa.select(*values).join_from(original, numbers, sa.true()))
        )
        for index in table.indexes:
            index.create(connection)
        if not on_sqlite:
            connection.exec_driver_sql(f"ANALYZE {table.name}")  # As autovacuum would. Nothing analyses SQLite.
            if "id" in table.c:
                sequence = sa.func.pg_get_serial_sequence(table.name, "id")
                connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(table.c.id))))


def _in_copy(column: sa.Column[Any], value: sa.Column[Any], copy: sa.Column[int], copies: int) -> sa.ColumnElement[Any]:
    """Every id moves by the same rule, so references hold, and a learner's rows lie far apart as real ones do."""
    if any(column is unique for unique in _UNIQUE_TEXT):
        return value + "-" + sa.cast(copy, sa.Text)
    if isinstance(column.type, sa.Integer) and (column.name == "id" or column.name.endswith("_id")):
        return (value - 1) * copies + copy + 1
    return value


def _scratch(
    connection: sa.Connection, name: str, columns: Sequence[sa.Column[Any]], rows: Sequence[Mapping[str, Any]]
) -> sa.Table:
    table = sa.Table(f"original_{name}", sa.MetaData(), *columns, prefixes=["TEMPORARY"])
    table.create(connection)
    connection.execute(table.insert(), rows)
    return table
