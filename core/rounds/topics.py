"""/topics, and completions for a topic."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from core.chat.commands import Command
from core.chat.markup import literal
from core.chat.ports import Suggestion
from core.chat.wording import count
from core.domain.attempts import Totals
from core.feature import Feature
from core.turn import Turn
from corpus.catalogue import Catalogue

_TOPICS_SHOWN = 30

feature = Feature()


@feature.command(Command("topics", "See what you can practise", bare=True))
def show_topics(turn: Turn, _options: Mapping[str, str]) -> None:
    """List each track's topics, with the learner's accuracy where there is one."""
    catalogue = turn.catalogue
    totals = turn.store.tallies.by_topic(turn.learner.id)
    paragraphs = []
    for track in catalogue.tracks.values():
        topics = catalogue.topics_of(track.id)
        size = count(sum(map(catalogue.size, topics)), "problem" if track.coding else "question")
        names = []
        for topic in topics[:_TOPICS_SHOWN]:
            accuracy = totals.get(topic.id, Totals()).accuracy
            names.append(literal(topic.title) + ("" if accuracy is None else f" (your accuracy {accuracy:.0%})"))
        if len(topics) > _TOPICS_SHOWN:
            names.append(f"and {len(topics) - _TOPICS_SHOWN} more")
        paragraphs.append(f"**{literal(track.title)}**, {size}\n{' · '.join(names)}")
    paragraphs.append(f"Name one, as in {turn.command('practice', 'java collections')}, or use your own words.")
    buttons = [Button(track.title, Action(Verb.PRACTISE, (track.id,))) for track in catalogue.tracks.values()]
    turn.reply(Card("\n\n".join(paragraphs), "Topics", rows=rows_of(buttons)))


def suggest_topics(catalogue: Catalogue, text: str) -> list[Suggestion]:
    """Tracks and topics that hold every word typed so far. Free text is offered as it is, to be found by meaning."""
    everything = [
        *(Suggestion(track.title, track.id) for track in catalogue.tracks.values()),
        *(Suggestion(catalogue.label(topic), topic) for topic in catalogue.topics),
    ]
    words = text.casefold().split()
    found = [entry for entry in everything if all(word in f"{entry.label} {entry.value}".casefold() for word in words)]
    return found or [Suggestion(text.strip()[:100], text.strip()[:100])]
