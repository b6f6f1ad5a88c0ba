"""Which questions a quiz asks."""

from collections.abc import Sequence

from core.domain.errors import RefusalError
from core.domain.study import Channel
from core.rounds.choice.kind import reordered
from core.study.pool import read_topics
from core.turn import Turn
from corpus.choices import ChoiceQuestion
from corpus.questions import Question, Topic


def draw(turn: Turn, channel: Channel, topic: str, count: int, typed: int | None) -> list[Question]:
    """At most `count` questions, of which `typed` take a typed answer as far as the topics allow.

    Left to itself, it takes a deck's cards as they come, and bundled questions with options before those without.
    Questions that the channel's recent quizzes did not ask come first.
    """
    pool = _pool(turn, _topics(turn, channel, topic))
    if not pool:
        raise RefusalError(
            "A quiz needs multiple-choice questions or ones with a short answer, and I have none there. "
            f"{turn.command('topics')} shows what I have."
        )
    rng, used = turn.services.rng, turn.store.quizzes.recently_asked(channel.id)
    rng.shuffle(pool)
    pool.sort(key=lambda question: (question.id in used, len(question.key_points)))
    tapped = [question for question in pool if isinstance(question, ChoiceQuestion)]
    if typed is None:
        wanted = [q for q in pool if isinstance(q, ChoiceQuestion) or turn.catalogue.tracks[q.track].imported]
    else:
        wanted = [q for q in pool if not isinstance(q, ChoiceQuestion)][:typed] + tapped
    chosen = list({question.id: question for question in (*wanted, *pool)}.values())[:count]
    rng.shuffle(chosen)
    return [reordered(each, rng) if isinstance(each, ChoiceQuestion) else each for each in chosen]


def _topics(turn: Turn, channel: Channel, text: str) -> list[Topic]:
    """Those named; or else the channel's own; or else the server's decks; or else all."""
    decks = tuple(deck.track for deck in turn.decks if deck.owner.workspace)
    ids = read_topics(turn, text) if text else channel.state.topics or decks
    return [topic for topic in turn.catalogue.topics.values() if not ids or topic.id in ids or topic.track in ids]


def _pool(turn: Turn, topics: Sequence[Topic]) -> list[Question]:
    """A study post that is still open keeps its answer to itself."""
    catalogue, posted = turn.catalogue, turn.store.posts.open_questions()
    ids = {topic.id for topic in topics}
    every = (*catalogue.answered(topics), *(each for each in catalogue.on_request.values() if each.topic in ids))
    return [each for each in every if type(each) in (Question, ChoiceQuestion) and each.id not in posted]
