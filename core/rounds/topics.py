"""/topics, and completions for a topic."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.commands import Command, Option
from core.chat.markup import literal, mention
from core.chat.ports import Suggestion
from core.chat.wording import count
from core.domain.attempts import Totals
from core.domain.errors import RefusalError
from core.feature import Feature
from core.reviews.goal import goal_of
from core.rounds.pickers import own_decks_first
from core.turn import Turn
from corpus.catalogue import Catalogue
from corpus.questions import Topic, Track

_TOPICS_SHOWN = 30

feature = Feature()


@feature.command(
    Command("topics", "See what you can practise", (Option("topic", "One track, in full", suggests=True),), bare=True)
)
def show_topics(turn: Turn, options: Mapping[str, str]) -> None:
    """List each track's topics, the learner's own tracks first, with their accuracy where there is one."""
    catalogue, totals = turn.catalogue, turn.store.tallies.by_topic(turn.learner.id)
    if text := options.get("topic"):
        if not (topics := catalogue.topics_named(text)):
            raise RefusalError(f"I have no track called {mention(text)}. {turn.command('topics')} lists them.")
        turn.reply(_one_track(catalogue, catalogue.tracks[topics[0].track], totals))
        return
    own = goal_of(turn.store, catalogue, turn.learner, turn.today).weights
    tracks = sorted(own_decks_first(catalogue), key=lambda track: -own.get(track.id, 0))
    paragraphs = []
    for track in tracks:
        topics = catalogue.topics_of(track.id)
        names = [_with_accuracy(topic, totals) for topic in topics[:_TOPICS_SHOWN]]
        if len(topics) > _TOPICS_SHOWN:
            names.append(f"and {len(topics) - _TOPICS_SHOWN} more")
        size = _size(track, sum(map(catalogue.size, topics)))
        paragraphs.append(f"**{literal(track.title)}**, {size}\n{' · '.join(names)}")
    paragraphs.append(
        f"Name one, as in {turn.command('practice', 'java collections')}, or use your own words. "
        f"{turn.command('topics', 'devops')} shows one track."
    )
    buttons = [Button(track.title, Action(Verb.PRACTISE, (track.id,))) for track in tracks]
    turn.reply(Card("\n\n".join(paragraphs), "Topics", rows=rows_of(buttons)))


def _one_track(catalogue: Catalogue, track: Track, totals: Mapping[str, Totals]) -> Card:
    topics = catalogue.topics_of(track.id)
    lines = [f"- {_with_accuracy(topic, totals)}: {_size(track, catalogue.size(topic))}" for topic in topics]
    buttons = [Button(topic.title, Action(Verb.PRACTISE, (topic.id,))) for topic in topics]
    whole = Button("Practise all", Action(Verb.PRACTISE, (track.id, "")), Tone.PRIMARY)
    return Card("\n".join(lines), track.title, rows=rows_of([whole, *buttons]))


def _with_accuracy(topic: Topic, totals: Mapping[str, Totals]) -> str:
    accuracy = totals.get(topic.id, Totals()).accuracy
    return literal(topic.title) + ("" if accuracy is None else f" (your accuracy {accuracy:.0%})")


def _size(track: Track, size: int) -> str:
    return count(size, "problem" if track.coding else "question")


def suggest_topics(catalogue: Catalogue, text: str) -> list[Suggestion]:
    """Tracks and topics that hold every word typed so far. Free text is offered as it is, to be found by meaning."""
    everything = [
        *(Suggestion(track.title, track.id) for track in catalogue.tracks.values()),
        *(Suggestion(catalogue.label(topic), topic) for topic in catalogue.topics),
    ]
    words = text.casefold().split()
    found = [entry for entry in everything if all(word in f"{entry.label} {entry.value}".casefold() for word in words)]
    return found or [Suggestion(text.strip()[:100], text.strip()[:100])]
