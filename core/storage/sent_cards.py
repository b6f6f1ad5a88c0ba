"""The latest private cards that had buttons, and where each is on its platform."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from core.storage.repository import Repository
from core.storage.tables import accounts, sent_cards

_OF_LEARNER = (
    sa.select(*(column for column in sent_cards.c if column.name != "id"))
    .join(accounts)
    .where(accounts.c.learner_id == sa.bindparam("learner"))
    .order_by(sent_cards.c.id.desc())
)
_NAMED = sent_cards.c.ref == sa.bindparam("named")
_ADD = sent_cards.insert()
_CHANGE = sent_cards.update().where(_NAMED)
_MESSAGE_ID = sa.select(sent_cards.c.message_id).where(_NAMED)


@dataclass(frozen=True, slots=True)
class SentCard:
    """A card as it now stands."""

    account_id: int
    ref: str
    channel: str
    actions: list[str]
    """Those of its buttons, encoded."""
    step: str = ""
    """The key of the round's step that it belongs to, if it does."""
    message: dict[str, Any] | None = None
    """The packed message, for as long as an edit may need its words."""
    message_id: str | None = None
    """None until it has been sent, and empty if the platform has no way to find it again."""


class SentCards(Repository):
    """Turns write the cards, and the courier their ids."""

    def of(self, learner_id: int) -> list[SentCard]:
        """Those of all the learner's accounts, newest first."""
        return [SentCard(*row) for row in self._db.execute(_OF_LEARNER, {"learner": learner_id})]

    def add(self, card: SentCard) -> None:
        self._db.execute(_ADD, {"account_id": card.account_id, "ref": card.ref} | _content(card))

    def change(self, card: SentCard) -> None:
        self._db.execute(_CHANGE, {"named": card.ref} | _content(card))

    def forget(self, refs: Collection[str]) -> None:
        self._db.execute(sent_cards.delete().where(sent_cards.c.ref.in_(refs)))

    def place(self, ref: str, message_id: str) -> None:
        self._db.execute(_CHANGE, {"named": ref, "message_id": message_id})

    def message_id(self, ref: str) -> str:
        """The platform's id for the card, or nothing if it cannot be found."""
        return self._db.scalar(_MESSAGE_ID, {"named": ref}) or ""


def _content(card: SentCard) -> dict[str, Any]:
    return {"channel": card.channel, "actions": card.actions, "step": card.step, "message": card.message}
