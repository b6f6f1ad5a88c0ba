"""/forget: erases everything held about a learner, once they confirm."""

from collections.abc import Mapping
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Card, Tone
from core.chat.commands import Command, Group
from core.chat.wording import count, listed
from core.domain.errors import RefusalError
from core.feature import Feature
from core.privacy import consent
from core.privacy.names import describe
from core.turn import Turn

feature = Feature()


@feature.command(Command("forget", "Erase everything that I hold about you", group=Group.DATA))
def ask(turn: Turn, _options: Mapping[str, str]) -> None:
    """Say what would go, and what would not."""
    store, learner_id = turn.store, turn.learner.id
    answers = count(sum(totals.answered for totals in store.tallies.by_topic(learner_id).values()), "answer")
    cards = count(len(store.cards.due_days(learner_id)), "review card")
    logins = store.learners.logins(learner_id)
    whose = f" It covers all your linked accounts: {listed(map(describe, logins))}." if len(logins) > 1 else ""
    paragraphs = (
        f"This erases your {answers} and {cards}, with your grades, streak, settings and reminders, "
        "your own decks, stories, interviews, contacts and résumé hooks, "
        f"and your points and co-host roles in study channels.{whose}",
        f"**It cannot be undone.** {turn.command('export')} gives you a copy first.",
        "I can't erase messages and files that were already sent to Discord or Slack, "
        "or backups that the operator keeps elsewhere.",
        f"To go ahead, press Confirm within {consent.MINUTES} minutes. To keep everything, do nothing.",
    )
    confirm = consent.button(turn, Verb.FORGET_CONFIRM)
    turn.reply(Card("\n\n".join(paragraphs), "Erase everything?", rows=((confirm,),), tone=Tone.BAD))


@feature.button(Verb.FORGET_CONFIRM)
def erase(turn: Turn, action: Action) -> None:
    """Erase the learner, and say goodbye without storing anything."""
    if consent.holds(turn, action):
        card = Card(
            "I've erased everything that I held about you. Good luck in your interviews! "
            f"If you ever want to start afresh, {turn.command('practice')} is all it takes.",
            "Goodbye",
        )
    elif _enrolled_by_this_press(turn):
        # A double click must not leave a new record of someone who has just been forgotten.
        card = Card("I hold nothing about you, so there is nothing to erase.")
    else:
        raise RefusalError(
            f"That button is out of date or someone else's, so nothing was erased. {turn.command('forget')} asks again."
        )
    turn.store.personal.erase(turn.learner.id)
    turn.confide(card)


def _enrolled_by_this_press(turn: Turn) -> bool:
    store, learner_id = turn.store, turn.learner.id
    # A simulated clock stands still, so the time alone does not tell.
    acts = store.guards.events_between(learner_id, turn.now - timedelta(seconds=1), turn.now)
    return store.learners.created_at(learner_id) == turn.now and acts == 1
