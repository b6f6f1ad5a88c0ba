"""The dialects of SQL that learners may write."""

from enum import StrEnum


class Dialect(StrEnum):
    """The SQL that a learner writes."""

    MYSQL = "mysql"
    POSTGRES = "postgres"
    SQLITE = "sqlite"


DIALECT_NAMES = {Dialect.MYSQL: "MySQL", Dialect.POSTGRES: "PostgreSQL", Dialect.SQLITE: "SQLite"}
