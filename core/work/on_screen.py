"""Keeps track of a learner's cards: which one an edit replaces, and which have had their day.

A card belongs to a round if one of its buttons names the round. It loses all its buttons when the round leaves that
step, or when a later card of the step takes over from it. Any other card keeps them.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from core.chat.actions import Action, Verb
from core.chat.cards import Card
from core.chat.ports import Message, Operation
from core.storage.sent_cards import SentCard
from core.storage.store import Store
from core.work.outbox import pack, unpack

_KEPT = 20
_WAYS_BACK = frozenset({Verb.RESUME, Verb.CONTINUE_IN_DM})


@dataclass(frozen=True, slots=True)
class Earlier:
    """A card that can still be replaced."""

    ref: str
    card: Card | None
    """How it reads, if it is a round's or has ratings. The words of other cards are not kept."""


@dataclass(frozen=True, slots=True)
class _Outgoing:
    message: Message
    channel: str
    posted: bool

    @property
    def verbs(self) -> set[Verb]:
        return {button.action.verb for button in self.message.card.buttons}

    def takes_over_from(self, earlier: SentCard) -> bool:
        """A reply does not, nor a card that leads back to the question. Ratings give way only to ratings."""
        if not self.posted or self.verbs & _WAYS_BACK:
            return False
        return Verb.RATE in self.verbs or all(Action.decode(each).verb is not Verb.RATE for each in earlier.actions)


class OnScreen:
    """One turn's view of the cards."""

    def __init__(self, store: Store, learner_id: int, account_id: int) -> None:
        self._store = store
        self._learner_id = learner_id
        self._account_id = account_id
        self._outgoing: dict[str, _Outgoing] = {}

    @cached_property
    def _sent(self) -> list[SentCard]:
        return self._store.sent_cards.of(self._learner_id)

    def find(self, channel: str, wanted: Callable[[Action], bool]) -> Earlier | None:
        """The account's newest card in the channel, from an earlier turn, that still has such a button."""
        for sent in self._sent:
            here = (sent.account_id, sent.channel) == (self._account_id, channel)
            if here and any(wanted(Action.decode(action)) for action in sent.actions):
                return Earlier(sent.ref, unpack(sent.message).card if sent.message else None)
        return None

    def note(self, message: Message, channel: str, *, posted: bool) -> None:
        """Take note of a message that has a `ref`. `posted` is for a round's own cards, as against replies."""
        self._outgoing[message.ref] = _Outgoing(message, channel, posted)

    def settle(self) -> list[tuple[int, Message]]:
        """Store the turn's cards, and return the messages that clear finished ones, each with its account's id."""
        cards, outgoing = self._store.sent_cards, self._outgoing
        earlier = [sent for sent in self._sent if sent.step and sent.ref not in outgoing]
        if not (earlier or outgoing):
            return []
        round_ = self._store.rounds.get(self._learner_id)
        step = f"{round_['id']}:{round_['step']}" if round_ else ""
        known, successors = {sent.ref for sent in self._sent}, []
        for each in outgoing.values():
            sent = self._record(each, round_)
            (cards.change if sent.ref in known else cards.add)(sent)
            successors += [each] if sent.step == step else []
        finished = [sent for sent in earlier if sent.step != step or any(s.takes_over_from(sent) for s in successors)]
        for sent in finished:
            cards.change(replace(sent, actions=[], step="", message=None))
        if outgoing and (old := [sent.ref for sent in self._sent[_KEPT:] if not sent.step]):
            cards.forget(old)
        return list(_clearing(finished))

    def _record(self, outgoing: _Outgoing, round_: Mapping[str, Any] | None) -> SentCard:
        message = outgoing.message
        actions = [button.action for button in message.card.buttons]
        step = next((":".join(each.args[:2]) for each in actions if round_ and each.arg(0) == round_["id"]), "")
        kept = None
        if step or Verb.RATE in outgoing.verbs:
            kept = pack(replace(message, card=replace(message.card, files=()), handle="", replaces=False))
        encoded = [action.encode() for action in actions]
        return SentCard(self._account_id, message.ref, outgoing.channel, encoded, step, kept)


def _clearing(finished: list[SentCard]) -> Iterator[tuple[int, Message]]:
    for sent in finished:
        if sent.message and sent.message_id != "":
            message = unpack(sent.message)
            yield sent.account_id, replace(message, card=replace(message.card, rows=()), operation=Operation.CLEAR)
