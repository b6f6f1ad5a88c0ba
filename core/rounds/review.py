"""/review: a round through what is due."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Card
from core.chat.commands import Command, Option
from core.chat.markup import mention
from core.chat.wording import count, when
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.feature import Feature
from core.reviews.queue import due_today, upcoming
from core.rounds.lifecycle import begin
from core.rounds.state import Plan
from core.turn import Turn

feature = Feature()


@feature.command(
    Command(
        "review",
        "Go through the questions that are due",
        (Option("topic", "Only this track or topic", suggests=True),),
        bare=True,
    )
)
def review(turn: Turn, options: Mapping[str, str]) -> None:
    """Serve today's reviews, or say when the next one is."""
    text = options.get("topic", "")
    topics = [topic.id for topic in turn.catalogue.topics_named(text)] if text else []
    if text and not topics:
        raise RefusalError(f"I have no track or topic called {mention(text)}. {turn.command('topics')} lists them.")
    due = due_today(turn.store, turn.catalogue, turn.learner, turn.today, topics)
    if due.questions:
        begin(turn, Plan(source=Source.REVIEW, queue=due.questions))
        return
    there = f" in {mention(text)}" if text else ""
    if due.held_back:
        line = (
            f"You have reached your daily cap of {turn.learner.preferences.cap}, so I'll keep "
            f"{count(due.held_back, 'review')} for tomorrow. {turn.command('settings', 'cap:30')} changes the cap."
        )
    elif day := next(iter(upcoming(turn.store, turn.catalogue, turn.learner, topics, today=turn.today).values()), None):
        line = f"Nothing is due{there} today. Your next review is {when(day, turn.today)}."
    else:
        line = f"Nothing is due{there} yet. Each question that you practise comes back here before you forget it."
    turn.reply(Card(line, rows=((PRACTICE,),)))


@feature.button(Verb.REVIEW)
def review_button(turn: Turn, _action: Action) -> None:
    """The same, from a button."""
    review(turn, {})
