"""Which question a channel gets next: none twice until all are used, and more from the group's weak topics."""

from collections.abc import Mapping, Sequence

from core.chat.commands import Option
from core.chat.markup import mention
from core.domain.errors import RefusalError
from core.domain.study import Channel
from core.rounds import kinds
from core.selection.draw import draw
from core.turn import Transaction, Turn
from corpus.catalogue import Catalogue
from corpus.questions import Question, Topic

OPTIONS = (
    Option("topic", "A track, a topic or a question id", suggests=True),
    Option("kind", "The kind of question", choices=tuple(kind.name for kind in kinds.KINDS if kind.takes_one_answer)),
)
"""How an admin asks for a question."""


def read_topics(turn: Turn, text: str) -> tuple[str, ...]:
    """The ids of the tracks and topics in a list such as "java, transactions". None at all means every track."""
    found: list[str] = []
    for name in turn.catalogue.split_names(text):
        if name.lower() in ("all", "everything"):
            return ()
        if not (ids := _ids(turn.catalogue, name)):
            raise RefusalError(f"I have no track or topic called {mention(name)}. {turn.command('topics')} lists them.")
        if not _topics(turn.catalogue, ids):
            raise RefusalError(f"{mention(name)} takes a conversation, so it can't be a channel's question.")
        if not _postable(turn.catalogue, ids):
            raise RefusalError(f"No card in {mention(name)} has an answer, so there would be nothing to reveal.")
        found += ids
    return tuple(dict.fromkeys(found))


def requested(turn: Turn, channel: Channel, options: Mapping[str, str]) -> Question:
    """The question with that id, or one drawn from that track or topic, of the kind if one is given."""
    text, kind = options.get("topic", ""), kinds.named(options["kind"]) if "kind" in options else None
    if question := turn.catalogue.get(text.lower()):
        if not (own := kinds.to_ask(question)).takes_one_answer:
            raise RefusalError(f"That is {own.noun}, which takes a conversation, so it can't be a channel's question.")
        if not question.has_answer:
            raise RefusalError("That card has no answer, so there would be nothing to reveal.")
        if kind and not kind.accepts(question):
            raise RefusalError(f"That is {kinds.to_ask(question).noun}, so `kind:{kind.name}` does not fit.")
        return question
    ids = read_topics(turn, text) if text else channel.state.topics
    if kind is None:
        return choose(turn, channel, questions_in(turn.catalogue, ids))
    topics = kind.topics_for(turn.catalogue, _topics(turn.catalogue, ids or tuple(turn.catalogue.tracks)))
    pool = [each for topic in topics for each in turn.catalogue.pool(topic, wanted=kind.accepts) if each.has_answer]
    if pool and kind.takes_one_answer:
        return choose(turn, channel, pool)
    raise RefusalError(f"I have nothing of that kind there. {turn.command('topics')} shows what I have.")


def next_in_line(tx: Transaction, channel: Channel) -> Question:
    """The head of the queue, or else a draw from the channel's topics."""
    queued = (tx.catalogue.get(question_id) for question_id in channel.state.queue)
    return next((question for question in queued if question and question.has_answer), None) or choose(
        tx, channel, questions_in(tx.catalogue, channel.state.topics)
    )


def choose(tx: Transaction, channel: Channel, pool: Sequence[Question]) -> Question:
    """A question that is neither used nor queued; failing that, a queued one, or the one used longest ago."""
    order = {id_: position for position, id_ in enumerate((*reversed(channel.state.queue), *channel.state.used))}
    unused = [question for question in pool if question.id not in order]
    oldest = unused or sorted(pool, key=lambda question: order[question.id])[:1]
    return draw(oldest, tx.store.posts.by_topic(channel.id), (), tx.services.rng)


def mark_used(catalogue: Catalogue, channel: Channel, question: Question) -> None:
    """Take the question out of the queue and the pool. A pool that is used up starts again."""
    state = channel.state
    pool = {member.id for member in questions_in(catalogue, state.topics)}
    if question.id in pool and pool <= set(state.used):
        state.used = tuple(used for used in state.used if used not in pool)
    state.used = (*(used for used in state.used if used != question.id), question.id)
    state.queue = tuple(queued for queued in state.queue if queued != question.id and catalogue.get(queued))


def questions_in(catalogue: Catalogue, topics: Sequence[str]) -> list[Question]:
    """The questions of those tracks and topics that have a model answer; or failing that, every bundled concept."""
    return _postable(catalogue, topics) or list(catalogue.concepts.values())


def _postable(catalogue: Catalogue, topics: Sequence[str]) -> list[Question]:
    return catalogue.answered(_topics(catalogue, topics))


def _topics(catalogue: Catalogue, ids: Sequence[str]) -> list[Topic]:
    named = (topic for topic in catalogue.topics.values() if topic.track in ids or topic.id in ids)
    return [topic for topic in named if not catalogue.tracks[topic.track].kind]


def _ids(catalogue: Catalogue, text: str) -> list[str]:
    # A track is kept as a track, so that topics which join it later are posted too.
    track = catalogue.track_named(text)
    return [track.id] if track else [topic.id for topic in catalogue.topics_named(text)]
