"""Recognises a learner in another copy of the database, where they may since have been linked or unlinked.

A mark is the digest of one of their rows' id and time. It holds nothing that they said, and does not say who they are.
"""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterator

import sqlalchemy as sa

from core.storage import tables as t


def digest(*parts: object) -> str:
    """What stands for those values."""
    return hashlib.sha256(repr([str(part) for part in parts]).encode()).hexdigest()[:32]


def marks(connection: sa.Connection, learner_id: int | None = None) -> Iterator[tuple[int, str]]:
    """Each mark of that learner, or of all, with its learner's id. Works on every schema."""
    present = set(sa.inspect(connection).get_table_names())
    firsts = sa.select(sa.func.min(t.attempts.c.id)).group_by(t.attempts.c.account_id)
    if learner_id is not None:
        firsts = firsts.where(t.attempts.c.learner_id == learner_id)
    for owner, at, which in (
        (t.learners.c.id, t.learners.c.created_at, sa.true()),
        (t.attempts.c.learner_id, t.attempts.c.at, t.attempts.c.id.in_(firsts)),
        (t.decks.c.learner_id, t.decks.c.created_at, sa.true()),
        (t.interviews.c.learner_id, t.interviews.c.created_at, sa.true()),
    ):
        if (table := owner.table).name in present:
            whose = owner.is_not(None) if learner_id is None else owner == learner_id
            rows = connection.execute(sa.select(owner, table.c.id.label("row"), at).where(which, whose))
            yield from ((id_, digest(table.name, row, moment)) for id_, row, moment in rows)


def marked(connection: sa.Connection, wanted: Collection[str]) -> set[int]:
    """The learners who have any of the marks."""
    return {learner_id for learner_id, mark in marks(connection) if mark in wanted} if wanted else set()


def accounts(connection: sa.Connection, learner_id: int | None = None) -> dict[int, dict[int, str]]:
    """The digest of each account, by its learner's id and its own. Unlike a mark, one can confirm a guess at who."""
    c = t.accounts.c
    query = sa.select(c.learner_id, c.id, c.platform, c.workspace, c.user_id)
    found: dict[int, dict[int, str]] = defaultdict(dict)
    for owner, id_, *account in connection.execute(query.where(c.learner_id == learner_id) if learner_id else query):
        found[owner][id_] = digest(*account)
    return found
