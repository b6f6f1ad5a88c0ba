"""Walks the schema: every table is declared, and each declaration is checked against rows in every table.

The rows are made from the columns alone, so a new table needs its entry in `PERSONAL_DATA` and nothing here.
"""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import count

import pytest
import sqlalchemy as sa

from core.storage.database import open_database
from core.storage.engine import create_engine, parse_url
from core.storage.personal_data import PERSONAL_DATA, Held, Impersonal, Merge
from core.storage.tables import UtcDateTime, accounts, learners, metadata
from tests.harness import MONDAY_NOON, database_url

TABLES = metadata.sorted_tables
PERSONAL = [table for table in TABLES if isinstance(PERSONAL_DATA.get(table), Held)]
ANA, BOB, CY = 1, 2, 3


def names_a_person(table):
    named = any(word in column.name for column in table.columns for word in ("learner", "account", "user"))
    parents = {key.column.table for key in table.foreign_keys} - {table}
    return table is learners or named or any(map(names_a_person, parents))


def test_every_table_is_declared():
    assert [table.name for table in TABLES if table not in PERSONAL_DATA] == [], (
        "add it to core/storage/personal_data.py"
    )


def test_no_table_that_leads_to_a_person_passes_as_impersonal():
    impersonal = {table: entry for table, entry in PERSONAL_DATA.items() if isinstance(entry, Impersonal)}
    assert [table.name for table, entry in impersonal.items() if names_a_person(table) or not entry.reason] == []


def test_only_these_columns_are_kept_out_of_an_export():
    withheld = {f"{table.name}.{column}" for table in PERSONAL for column in PERSONAL_DATA[table].withheld}
    secrets = {"links.digest", "links.claimed_by", "jobs.payload", "outbox.payload", "events.key"}
    secrets |= {"sent_cards.message"}
    assert withheld == secrets | {"jobs.holder", "outbox.holder", "passphrases.digest", "passphrases.request"}


class World:
    """Three learners with rows in every table, and a record of whose is whose that owes nothing to `PERSONAL_DATA`."""

    def __init__(self, database, engine):
        self.database, self.engine = database, engine
        self.made = defaultdict(list)
        self._serial = count(100)

    def fill(self, connection):
        for table in TABLES:
            for person in (ANA, BOB, CY):
                for turn in range(1 if table is learners or key_of(table) == ["learner_id"] else 2):
                    row = {column.name: self._value(column, person, turn) for column in table.columns}
                    connection.execute(table.insert(), row)
                    self.made[table, person].append(row)

    def _value(self, column, person, turn):
        if column is learners.c.id:
            return person
        for key in column.foreign_keys:
            parents = self.made[key.column.table, person]
            return parents[turn % len(parents)][key.column.name]
        # Where the learner is part of the key, everyone's first row has the same rest of it, so that a merge must cope.
        clashes = column.primary_key and "learner_id" in key_of(column.table) and turn == 0
        number = 0 if clashes else next(self._serial)
        moment = MONDAY_NOON + timedelta(days=number)
        values = {
            UtcDateTime: moment,
            sa.Date: moment.date(),
            sa.JSON: {"active_at": moment.isoformat()},
            sa.Boolean: True,
            sa.Text: f"text {number}",
            sa.LargeBinary: f"bytes {number}".encode(),
        }
        return next((value for kind, value in values.items() if isinstance(column.type, kind)), number)

    def of(self, table, *people):
        return [row for person in people for row in self.made[table, person]]

    async def stored(self, table):
        async with self.engine.connect() as connection:
            return [row._asdict() for row in await connection.execute(table.select())]

    async def exported(self, person):
        return await self.database.read(lambda store: store.personal.export(person))


def key_of(table):
    return [column.name for column in table.primary_key]


def bag(rows, without=()):
    """The rows, in a form that compares whatever their order."""
    return Counter(
        tuple(
            (name, str(float(value) if type(value) is int else value))
            for name, value in sorted(row.items())
            if name not in without
        )
        for row in rows
    )


@pytest.fixture
async def world(tmp_path):
    engine = create_engine(parse_url(database_url(tmp_path)))
    async with open_database(database_url(tmp_path)) as database:
        world = World(database, engine)
        async with engine.begin() as connection:
            await connection.run_sync(world.fill)
        yield world
    await engine.dispose()


async def test_an_export_has_all_the_learners_rows_and_nobody_elses(world):
    exported = await world.exported(BOB)
    assert exported.keys() == {table.name for table in PERSONAL}
    for table in PERSONAL:
        assert bag(exported[table.name]) == bag(world.of(table, BOB), PERSONAL_DATA[table].withheld) != {}, table.name


async def test_erasure_takes_all_the_learners_rows_and_nobody_elses(world):
    await world.database.write(lambda store: store.personal.erase(BOB))
    for table in TABLES:
        left = (ANA, CY) if table in PERSONAL else (ANA, BOB, CY)
        assert bag(await world.stored(table)) == bag(world.of(table, *left)), table.name


def merged(world, table, source, target):
    """What the target should have afterwards."""
    rule = PERSONAL_DATA[table].merge
    if table is learners:
        return world.of(table, target)
    if rule is Merge.NEWER_ROUND:
        return world.of(table, max(source, target))  # Rows that were made later have later times.
    if rule in (Merge.MOVE, Merge.FOLLOW):
        return world.of(table, source, target)
    (clash, *theirs), (kept, *ours) = world.of(table, source), world.of(table, target)
    if rule is Merge.ADD:
        kept = {name: value if name in key_of(table) else value + clash[name] for name, value in kept.items()}
    return [kept, *ours, *theirs]


@pytest.mark.parametrize(("source", "target"), [(ANA, BOB), (BOB, ANA)])
async def test_a_merge_loses_no_row_and_touches_nobody_else(world, source, target):
    await world.database.write(lambda store: store.personal.merge(source, target))
    exported = await world.exported(target)
    assert len(exported[accounts.name]) == 4
    for table in PERSONAL:
        owner = {"learner_id": target} if "learner_id" in table.columns else {}
        expected = [row | owner for row in merged(world, table, source, target)]
        assert bag(await world.stored(table)) == bag(expected + world.of(table, CY)), table.name
        assert bag(exported[table.name]) == bag(expected, PERSONAL_DATA[table].withheld), table.name
