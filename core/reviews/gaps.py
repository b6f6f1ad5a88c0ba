"""Puts the questions behind a gap into a learner's reviews, though they have not been asked."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from core.domain.attempts import Memory
from core.storage.store import Store


def bring_up(store: Store, learner_id: int, question_ids: Iterable[str], by: date) -> None:
    """Have each fall due by that day. No attempt is recorded, and what is known of its recall stays as it is."""
    for question_id in question_ids:
        card = store.cards.get(learner_id, question_id) or Memory(by)
        store.cards.put(learner_id, question_id, replace(card, due=min(card.due, by)))
