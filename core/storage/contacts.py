"""Interviews' contacts, and the passphrases that guard them."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.preparation import Contact
from core.storage.repository import Repository
from core.storage.tables import contacts, interviews, passphrases


@dataclass(slots=True)
class Lock:
    """A learner's passphrase as a digest, which is empty until one is set, and what it has been asked for."""

    digest: str = ""
    wrong_tries: int = 0
    locked_until: datetime | None = None
    request: dict[str, Any] | None = None


class Contacts(Repository):
    """Every query names the learner, so that no id reaches another's contact."""

    def all(self, learner_id: int) -> dict[int, Contact]:
        """By the id of the interview."""
        rows = self._db.execute(contacts.select().where(_of(learner_id)).order_by(contacts.c.interview_id))
        return {row.interview_id: Contact(name=row.name, phone=row.phone) for row in rows}

    def put(self, learner_id: int, interview_id: int, contact: Contact) -> None:
        """Store the contact, unless the interview is gone."""
        if self._db.scalar(_ids(learner_id).where(interviews.c.id == interview_id)):
            self._put(contacts, {"interview_id": interview_id, **contact.model_dump()})

    def erase(self, learner_id: int) -> None:
        self._db.execute(contacts.delete().where(_of(learner_id)))

    def lock(self, learner_id: int) -> Lock:
        row = self._db.execute(passphrases.select().where(passphrases.c.learner_id == learner_id)).first()
        return Lock(row.digest, row.wrong_tries, row.locked_until, row.request) if row else Lock()

    def put_lock(self, learner_id: int, lock: Lock) -> None:
        self._put(passphrases, {"learner_id": learner_id, **asdict(lock)})


def _ids(learner_id: int) -> sa.Select[int]:
    return sa.select(interviews.c.id).where(interviews.c.learner_id == learner_id)


def _of(learner_id: int) -> sa.ColumnElement[bool]:
    return contacts.c.interview_id.in_(_ids(learner_id))
