"""/study queue: what comes next. A preview is stored, so that it is what really gets posted."""

from collections.abc import Mapping
from itertools import chain

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from core.chat.commands import Command, Group
from core.chat.markup import literal, plain, shorten
from core.domain.errors import RefusalError
from core.domain.study import Channel
from core.feature import Feature
from core.study import pool
from core.study.admin import run_channel
from core.turn import Turn
from corpus.questions import Question

_PREVIEWED = 5
_LONGEST = 30

feature = Feature()


@feature.command(
    Command("study queue", "See and order what comes next, or put a question first", pool.OPTIONS, group=Group.ADMINS),
    checks_access=True,
)
def show_queue(turn: Turn, options: Mapping[str, str]) -> None:
    """Show the queue, after putting first any question that was asked for."""
    channel = run_channel(turn)
    if options:
        _put_first(channel, pool.requested(turn, channel, options).id)
    turn.reply(_refilled(turn, channel))


@feature.button(Verb.STUDY_MOVE_UP, checks_access=True)
def move_up(turn: Turn, action: Action) -> None:
    """Make a queued question the next."""
    channel, question = _still_queued(turn, action)
    _put_first(channel, question.id)
    turn.revise(_refilled(turn, channel), action)


@feature.button(Verb.STUDY_DROP, checks_access=True)
def drop(turn: Turn, action: Action) -> None:
    """Leave a queued question out until the pool is used up."""
    channel, question = _still_queued(turn, action)
    pool.mark_used(turn.catalogue, channel, question)
    turn.revise(_refilled(turn, channel), action)


def _still_queued(turn: Turn, action: Action) -> tuple[Channel, Question]:
    channel = run_channel(turn)
    if action.arg(0) not in channel.state.queue or not (question := turn.catalogue.get(action.arg(0))):
        raise RefusalError(f"That question is no longer queued. {turn.command('study queue')} shows what is.")
    return channel, question


def _put_first(channel: Channel, question_id: str) -> None:
    channel.state.queue = tuple(dict.fromkeys((question_id, *channel.state.queue)))
    if len(channel.state.queue) > _LONGEST:
        raise RefusalError(f"The queue is full, at {_LONGEST} questions. Drop one first.")


def _refilled(turn: Turn, channel: Channel) -> Card:
    """Top the queue up, and return the card that shows it."""
    state, catalogue = channel.state, turn.catalogue
    state.queue = tuple(queued for queued in state.queue if catalogue.get(queued))
    while len(state.queue) < _PREVIEWED:
        if (drawn := pool.choose(turn, channel, pool.questions_in(turn.catalogue, state.topics)).id) in state.queue:
            break
        state.queue += (drawn,)
    turn.store.channels.save(channel)
    questions = filter(None, map(catalogue.get, state.queue))
    lines = [
        f"{number}. **{literal(catalogue.label(q.topic))} · {q.level}** `{q.id}` "
        + literal(shorten(plain(q.question).split("\n")[0].replace("`", ""), 100))
        for number, q in enumerate(questions, 1)
    ]
    numbered = list(enumerate(state.queue[:_PREVIEWED], 1))
    ups = tuple(Button(f"Post {n} next", Action(Verb.STUDY_MOVE_UP, (queued,))) for n, queued in numbered[1:])
    drops = tuple(Button(f"Drop {n}", Action(Verb.STUDY_DROP, (queued,))) for n, queued in numbered)
    buttons = [*drops[:1], *chain.from_iterable(zip(ups, drops[1:], strict=True))]
    advice = f"{turn.command('study queue', 'java/hashmap-internals')} puts a question, or one from a topic, first."
    if not state.post_at:
        advice += f" Daily questions are off until {turn.command('study setup')}."
    return Card("\n".join(lines) + f"\n\n{advice}", "Coming next", rows=rows_of(buttons))
