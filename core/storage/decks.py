"""Imported decks and their cards.

A deck is written in many small transactions while it is staged, and goes live in one. So an import never holds up the
bot, and one that fails changes nothing. A replaced or removed deck is dead, and is swept away bit by bit.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from enum import StrEnum
from functools import cache
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Account, Place
from core.domain.decks import Deck, DeckTopic, Owner, short_digest
from core.storage.repository import Repository
from core.storage.tables import accounts, deck_cards, deck_readers, decks


class _State(StrEnum):
    STAGED = "staged"
    LIVE = "live"
    DEAD = "dead"


_LIVE = decks.select().where(decks.c.state == _State.LIVE).order_by(decks.c.name, decks.c.id)
_SHARED = decks.c.learner_id.is_(None)
# Asked for live ones, SQLite would walk every learner's decks. So the two busiest queries leave that test to Python.
_ALL = decks.select().order_by(decks.c.name, decks.c.id)
_ALL_SHARED = _ALL.where(_SHARED)
_FOLLOWS = sa.exists().where(
    accounts.c.platform == sa.bindparam("platform"),
    accounts.c.workspace == sa.bindparam("workspace"),
    accounts.c.user_id == sa.bindparam("user"),
    deck_readers.c.learner_id == accounts.c.learner_id,
    deck_readers.c.deck_key == decks.c.key,
)
_OF_SERVERS = sa.select(*decks.c["workspace", "key", "state"], _FOLLOWS.label("follows")).where(
    decks.c.platform == sa.bindparam("platform")
)


class Decks(Repository):
    """Decks, and who may see them."""

    def visible(self, learner_id: int | None, places: Iterable[Place]) -> list[Deck]:
        """Everyone's decks, the places' servers', the learner's own, and any server's that follow the learner."""
        servers = {("", ""), *((place.platform, place.workspace) for place in places if place.workspace)}
        values: dict[str, object] = {"learner": learner_id}
        for number, (platform, workspace) in enumerate(servers):
            values |= {f"platform{number}": platform, f"workspace{number}": workspace}
        rows = self._db.execute(_visible(len(servers)), values)
        return [_deck(row) for row in rows if row.state == _State.LIVE and row.learner_id in (None, learner_id)]

    def shared(self) -> list[Deck]:
        """Every deck that is not personal."""
        return [_deck(row) for row in self._db.execute(_ALL_SHARED) if row.state == _State.LIVE]

    def of_track(self, track: str) -> Deck | None:
        """The deck, whoever owns it. For a question that its learner's own turn has already accepted."""
        row = self._db.execute(_LIVE.where(decks.c.key == track.removeprefix("deck-"))).first()
        return _deck(row) if row else None

    def named(self, owner: Owner, name: str) -> Deck | None:
        found = (_deck(row) for row in self._db.execute(_LIVE.where(_owned_by(owner))))
        return next((deck for deck in found if deck.name.casefold() == name.casefold()), None)

    def note_reader(self, learner_id: int, deck: Deck) -> None:
        """Let a server's deck follow the learner into their direct messages, where its reviews come."""
        self._add_once(deck_readers, {"learner_id": learner_id, "deck_key": deck.key})

    def of_servers(self, account: Account) -> dict[str, dict[str, bool]]:
        """The keys of each server's decks on the account's platform, with whether the deck follows its learner."""
        found: dict[str, dict[str, bool]] = {}
        for row in self._db.execute(_OF_SERVERS, asdict(account)):
            if row.state == _State.LIVE:
                found.setdefault(row.workspace, {})[row.key] = bool(row.follows)
        return found

    def set_reader(self, learner_id: int, follows: Mapping[str, bool]) -> None:
        """Have each deck, by its key, follow the learner or stop."""
        ended = deck_readers.c.deck_key.in_([key for key, wanted in follows.items() if not wanted])
        self._db.execute(deck_readers.delete().where(deck_readers.c.learner_id == learner_id, ended))
        for key in (key for key, wanted in follows.items() if wanted):
            self._add_once(deck_readers, {"learner_id": learner_id, "deck_key": key})

    def stage(self, learner_id: int | None, name: str, topics: Sequence[DeckTopic], now: datetime) -> int:
        row = {"key": "", "name": name, "state": _State.STAGED, "topics": list(topics), "created_at": now}
        return self._add(decks, row | asdict(Owner(learner_id)))

    def staged(self, learner_id: int | None, deck_id: int) -> Deck | None:
        query = decks.select().where(
            decks.c.id == deck_id, decks.c.state == _State.STAGED, _owned_by(Owner(learner_id))
        )
        row = self._db.execute(query).first()
        return _deck(row) if row else None

    def publish(self, staged: Deck, owner: Owner) -> Deck:
        """Make the deck the owner's, in place of any of that name."""
        if self._db.dialect.name == "postgresql":
            # Or two imports at once would each miss the other. A new name has no row to lock.
            lock = int(short_digest(f"decks of {owner}", 15), 16)
            self._db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.literal(lock, sa.BigInteger))))
        if old := self.named(owner, staged.name):
            self.discard(old.id)
        # Derived, so that a deck which is removed and imported again finds its reviews.
        key = (
            old.key
            if old
            else short_digest(f"{owner.learner_id}/{owner.platform}/{owner.workspace}/{staged.name.casefold()}", 12)
        )
        self._db.execute(
            decks.update().where(decks.c.id == staged.id), asdict(owner) | {"key": key, "state": _State.LIVE}
        )
        return replace(staged, key=key, owner=owner)

    def discard(self, deck_id: int) -> None:
        self._db.execute(decks.update().where(decks.c.id == deck_id), {"state": _State.DEAD})

    def discard_staged(self, learner_id: int) -> None:
        """Drop the learner's unconfirmed imports."""
        waiting = decks.update().where(decks.c.state == _State.STAGED, decks.c.learner_id == learner_id)
        self._db.execute(waiting, {"state": _State.DEAD})

    def sweep(self, staged_before: datetime, limit: int) -> bool:
        """Delete some of a dead or forgotten deck, and say whether there was one."""
        deck_id = self._db.scalar(sa.select(decks.c.id).where(to_sweep(staged_before)).limit(1))
        if deck_id is None:
            return False
        self.discard(deck_id)
        its_cards = deck_cards.c.deck_id == deck_id
        some = sa.select(deck_cards.c.key).where(its_cards).limit(limit)
        if self._db.execute(deck_cards.delete().where(its_cards, deck_cards.c.key.in_(some))).rowcount < limit:
            self._db.execute(decks.delete().where(decks.c.id == deck_id))
        return True


class DeckCards(Repository):
    """Cards, as JSON text. Within a deck they are numbered from 0, topic by topic."""

    def add(self, deck_id: int, rows: Sequence[Mapping[str, Any]]) -> None:
        self._db.execute(deck_cards.insert(), [{"deck_id": deck_id, **row} for row in rows])

    def get(self, deck_id: int, key: str) -> tuple[str, str] | None:
        """The card's topic and body."""
        return next(iter(self._bodies(deck_id, deck_cards.c.key == key, 1)), None)

    def rewrite(self, deck_id: int, key: str, body: str) -> None:
        card = deck_cards.update().where(deck_cards.c.deck_id == deck_id, deck_cards.c.key == key)
        self._db.execute(card, {"body": body, "has_answer": True})

    def between(
        self,
        deck_id: int,
        start: int,
        end: int,
        limit: int,
        difficulty: str | None = None,
        *,
        with_options: bool | None = None,
    ) -> list[tuple[str, str]]:
        """The topics and bodies of the cards from `start` up to `end`: all, or those with or without options."""
        wanted: sa.ColumnElement[bool] = deck_cards.c.position.between(start, end - 1)
        if with_options is not None:
            # A quotation mark in a card's own text is escaped, so this matches only the field.
            has_options = deck_cards.c.body.contains('"options":[{')
            wanted &= has_options if with_options else ~has_options
        return self._bodies(deck_id, wanted & (deck_cards.c.difficulty == difficulty) if difficulty else wanted, limit)

    def answered(self, deck_id: int, topics: Collection[str], limit: int) -> list[tuple[str, str]]:
        """The same for the first cards of those topics that have an answer."""
        return self._bodies(deck_id, deck_cards.c.topic.in_(topics) & deck_cards.c.has_answer, limit)

    def topics(self, deck_id: int, keys: Sequence[str]) -> dict[str, str]:
        """The topic of each of those cards that the deck has."""
        query = sa.select(deck_cards.c.key, deck_cards.c.topic).where(deck_cards.c.deck_id == deck_id)
        batches = (query.where(deck_cards.c.key.in_(keys[at : at + 1000])) for at in range(0, len(keys), 1000))
        return {row.key: row.topic for batch in batches for row in self._db.execute(batch)}

    def in_common(self, deck_id: int, other_id: int) -> int:
        """How many cards two decks share."""
        others = deck_cards.alias()
        shared = sa.exists().where(others.c.deck_id == other_id, others.c.key == deck_cards.c.key)
        return self._db.execute(sa.select(sa.func.count()).where(deck_cards.c.deck_id == deck_id, shared)).scalar_one()

    def _bodies(self, deck_id: int, wanted: sa.ColumnElement[bool], limit: int) -> list[tuple[str, str]]:
        query = sa.select(deck_cards.c.topic, deck_cards.c.body).where(deck_cards.c.deck_id == deck_id, wanted)
        return [(row.topic, row.body) for row in self._db.execute(query.order_by(deck_cards.c.position).limit(limit))]


def to_sweep(staged_before: datetime | sa.BindParameter[datetime]) -> sa.ColumnElement[bool]:
    """Whether a deck is dead, or was never confirmed."""
    return (decks.c.state == _State.DEAD) | ((decks.c.state == _State.STAGED) & (decks.c.created_at < staged_before))


@cache
def _visible(servers: int) -> sa.Executable:
    """One look-up for each way in which a deck can be in view."""
    learner = sa.bindparam("learner", type_=decks.c.learner_id.type)
    used = sa.select(deck_readers.c.deck_key).where(deck_readers.c.learner_id == learner)
    ways = [decks.c.learner_id == learner, decks.c.key.in_(used)]
    ways += [
        (decks.c.platform == sa.bindparam(f"platform{number}"))
        & (decks.c.workspace == sa.bindparam(f"workspace{number}"))
        & _SHARED
        for number in range(servers)
    ]
    found = sa.union_all(*(sa.select(decks.c.id).where(way) for way in ways))
    return _ALL.where(decks.c.id.in_(found))


def _owned_by(owner: Owner) -> sa.ColumnElement[bool]:
    learner = decks.c.learner_id == owner.learner_id  # Compared with None, this is IS NULL.
    return learner & (decks.c.platform == owner.platform) & (decks.c.workspace == owner.workspace)


def _deck(row: sa.Row[Any]) -> Deck:
    topics = tuple(DeckTopic(*topic) for topic in row.topics)
    return Deck(row.id, row.key, row.name, Owner(row.learner_id, row.platform, row.workspace), topics)
