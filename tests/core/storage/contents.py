"""Fills every table of any schema with awkward values, and reads it all back, apart from the product's own copying."""

from datetime import date, datetime

import sqlalchemy as sa

from core.storage.engine import create_engine, parse_url
from core.storage.upgrade import migrate

TEXTS = ["", "007", "naïve 日本語 🎉 'quoted' \"twice\" \\N %s :name\r\n\tend "]
JSONS = [sa.JSON.NULL, {"b": [1, 2.5, None], "a": "é\0🎉"}, 7]
FIRST_ID = 2**31 - 1  # So that the others need more than 32 bits.
_REFLECTED = {}


async def run(url, work):
    """Call the function with a connection, and commit."""
    if url.startswith("sqlite"):  # With no thread between, which is several times quicker.
        with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
            return work(connection)
    engine = create_engine(parse_url(url))
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(work)
    finally:
        await engine.dispose()


def _tables(connection):
    revision = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
    schema = connection.dialect.name, revision, *sa.inspect(connection).get_table_names()
    if schema not in _REFLECTED:
        found = sa.MetaData()
        found.reflect(connection)
        _REFLECTED[schema] = [table for table in found.sorted_tables if table.name != "alembic_version"]
    return _REFLECTED[schema]


def _value(column, number):
    if column.foreign_keys:
        return _value(next(iter(column.foreign_keys)).column, number)
    if isinstance(column.type, sa.JSON):
        return JSONS[number]
    return {
        int: FIRST_ID + number if column.name == "id" else number - 1,
        str: TEXTS[number],
        bool: number == 1,
        float: [0.1 + 0.2, -1e-300, 3.0][number],
        date: date(2027, 1, 1 + number),
        datetime: datetime(2027, 3, 14, 2, 30, number, number * 499_999),  # noqa: DTZ001 - As it is stored.
    }[column.type.python_type]


async def fill(url, revision="head"):
    """Build that schema, and give each table three rows. The last is null wherever it may be."""

    def work(connection):
        migrate(connection, revision)
        for table in _tables(connection):
            for number in range(3):
                row = {c.name: sa.null() if number == 2 and c.nullable else _value(c, number) for c in table.c}
                connection.execute(table.insert().values(row))

    await run(url, work)
    return url


async def contents(url):
    """Each table's rows, in a form that is the same on both kinds of database. JSON is compared as its text."""

    def read(connection, table):
        columns = [sa.cast(c, sa.Text).label(c.name) if isinstance(c.type, sa.JSON) else c for c in table.c]
        rows = [dict(row) for row in connection.execute(sa.select(*columns)).mappings()]
        return sorted(rows, key=lambda row: [row[key.name] for key in table.primary_key])

    return await run(url, lambda connection: {table.name: read(connection, table) for table in _tables(connection)})


def narrowed(found, older):
    """What was found, without the tables and columns that the older contents lack."""
    return {
        name: [{column: row[column] for column in rows[0]} for row in found[name]] if rows else found[name]
        for name, rows in older.items()
    }


async def spend_ids(url):
    """Insert and delete a row in each table that numbers its rows. Returns the id that each handed out."""

    def work(connection):
        spent = {}
        for table in _tables(connection):
            if "id" in table.c:
                row = {c.name: _value(c, 1) for c in table.c if c.name != "id"}
                row |= {c.name: "new" for c in table.c if isinstance(c.type, sa.Text) and not c.foreign_keys}
                # Not the same pair of owners as a row that is there.
                row |= {c.name: _value(c, 0) for c in [c for c in table.c if c.foreign_keys][1:2]}
                spent[table.name] = connection.scalar(table.insert().values(row).returning(table.c.id))
                connection.execute(table.delete().where(table.c.id == spent[table.name]))
        return spent

    return await run(url, work)
