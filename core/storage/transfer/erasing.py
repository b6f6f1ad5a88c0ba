"""Takes erased learners out of a copy of the database, in whichever schema it has."""

from collections.abc import Collection
from pathlib import Path

import sqlalchemy as sa

from core.storage import marks
from core.storage.engine import StorageError
from core.storage.personal import delete_learner
from core.storage.tables import accounts, learners
from core.storage.transfer import ends
from core.storage.transfer.rows import own_tables


def erase_from(connection: sa.Connection, theirs: Collection[str], their_accounts: Collection[str] = ()) -> int:
    """Delete the learners who have one of the marks, or no account but those, and say how many there were.

    An account that was linked to someone else's history at the time goes alone.
    """
    whole, tables = marks.marked(connection, theirs), own_tables(connection)
    for learner_id, digests in marks.accounts(connection).items() if their_accounts else ():
        ids = [id_ for id_, digest in digests.items() if digest in their_accounts]
        if len(ids) == len(digests):
            whole.add(learner_id)
        elif ids:
            reminded_there = learners.update().where(learners.c.remind_account_id.in_(ids))
            connection.execute(reminded_there, {"remind_account_id": None, "remind_at": None})
            connection.execute(accounts.delete().where(accounts.c.id.in_(ids)))
    for learner_id in whole:
        delete_learner(connection, learner_id, tables)
    return len(whole)


def erase_from_file(file: Path, theirs: Collection[str], their_accounts: Collection[str] = ()) -> int:
    """The same for a SQLite file, which is left with no trace of them."""
    with ends.connect_file(file) as connection:
        connection.exec_driver_sql("PRAGMA foreign_keys=ON")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        erased = erase_from(connection, theirs, their_accounts) if own_tables(connection) else 0
        connection.commit()
    rewrite(file)
    return erased


def rewrite(file: Path) -> None:
    """Leave only live rows in the file and its log.

    `secure_delete` is not enough: a row that once moved to another page can leave a copy in the gap of its old one.
    """
    with ends.connect_file(file) as connection:
        connection.exec_driver_sql("VACUUM")
    empty_log(file)


def empty_log(file: Path) -> None:
    """Truncate the write-ahead log, or raise `StorageError` if a reader still needs it after a few seconds."""
    with ends.connect_file(file) as connection:
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise StorageError(f"Another program is in the middle of reading {file}.")
