"""Moves a quiz on: a question, its countdown, its reveal, and in the end the podium. Each step is one transaction."""

import math
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import partial

from core.chat.ports import Operation
from core.domain.quizzes import Quiz, QuizState, Stage, Window
from core.domain.readings import Correction
from core.domain.study import Channel
from core.feature import Feature
from core.quiz import cards
from core.storage.agenda import quizzes_due
from core.storage.store import Store
from core.turn import Transaction, Turn

GRACE = timedelta(milliseconds=300)
"""How long the reveal waits for taps that are on their way."""
_TO_GATHER = timedelta(seconds=10)
_TO_READ_THE_ANSWER = timedelta(seconds=8)
_COUNTDOWN_STEP = 10
"""With the closing one, that is under eight edits a minute, of the fifty that Slack allows a whole workspace."""
_SOON = timedelta(milliseconds=500)
_LONGEST_GRADING = timedelta(minutes=2)
_ABANDONED_AFTER = timedelta(hours=1)
_UNSENT_FOR = timedelta(minutes=5)

feature = Feature()


def begin(turn: Turn, channel: Channel, state: QuizState) -> None:
    """Store the quiz, and tell the room."""
    turn.store.quizzes.add(channel.id, state, turn.login.id, turn.now + _TO_GATHER)
    turn.publish(cards.announcement(state, _TO_GATHER.seconds), channel.place, mention=channel.state.mention)


def stop(tx: Transaction, quiz: Quiz) -> None:
    """Call time on the open question, and ask no more."""
    state = quiz.state
    state.stopped = True
    if state.stage is Stage.ASKING:
        opened, deadline = state.windows[-1]
        state.windows = (*state.windows[:-1], Window(opened, min(deadline, tx.now)))
    due_at = _next_question(tx, quiz) if state.stage is Stage.BETWEEN else _close(tx, quiz)
    tx.store.quizzes.save(quiz, due_at)


@feature.timer(quizzes_due)
def move_on(tx: Transaction, platforms: Collection[str]) -> bool:
    """Take one step of one quiz. However late that is, no question is skipped or loses any of its time."""
    if (quiz := tx.store.quizzes.next_due(tx.now, platforms)) is None:
        return False
    tx.timed = False  # A room is waiting, so its messages keep to no pace and queue behind no reminder.
    with tx.serving(partial(_put_off, quiz.id)):
        tx.store.quizzes.save(quiz, _step(tx, quiz))
    return True


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: a stage that began in the future begins now."""
    for quiz in store.quizzes.all_running():
        state = quiz.state
        if (error := state.since - correction.now) > timedelta(0):
            state.since = correction.now
            state.windows = tuple(Window(opened - error, deadline - error) for opened, deadline in state.windows)
            store.quizzes.save(quiz, correction.now)


def _put_off(quiz_id: int, store: Store, until: datetime) -> None:
    store.quizzes.put_off(quiz_id, until)


def _step(tx: Transaction, quiz: Quiz) -> datetime | None:
    """Do what is due, and say when the next step is."""
    state = quiz.state
    if tx.store.servers.admitted(quiz.place.platform, quiz.place.workspace) is False:
        state.stage = Stage.OVER
        return None
    if tx.now - state.since > _ABANDONED_AFTER:
        state.stopped = True
    if state.stage is Stage.BETWEEN:
        return _next_question(tx, quiz)
    if state.stage is Stage.ASKING and not tx.store.outbox.message_id(quiz.question_key(state.position)):
        return _wait_for_the_post(tx, quiz)
    if state.stage is Stage.GRADING or tx.now >= state.windows[-1].deadline + GRACE:
        return _close(tx, quiz)
    if tx.now < state.windows[-1].deadline:
        _edit_question(tx, quiz)
    return _next_count(state, tx.now)


def _next_question(tx: Transaction, quiz: Quiz) -> datetime | None:
    state = quiz.state
    if state.stopped or len(state.windows) == len(state.questions):
        return _finish(tx, quiz)
    state.stage, state.since = Stage.ASKING, tx.now
    state.windows += (Window(tx.now, tx.now + timedelta(seconds=state.seconds(len(state.windows)))),)
    tx.publish(cards.question_card(tx, quiz), quiz.place, quiz.question_key(state.position))
    return _next_count(state, tx.now)


def _wait_for_the_post(tx: Transaction, quiz: Quiz) -> datetime | None:
    """A question that the platform has not taken yet keeps all its time."""
    state = quiz.state
    if tx.now - state.since > _UNSENT_FOR:
        state.stopped = True
        return _close(tx, quiz)
    deadline = tx.now + timedelta(seconds=state.seconds(state.position))
    state.windows = (*state.windows[:-1], Window(state.windows[-1].opened, deadline))
    return tx.now + _SOON


def _next_count(state: QuizState, now: datetime) -> datetime:
    """When the time left is next a multiple of the step, or else when it is up."""
    deadline = state.windows[-1].deadline
    steps = math.ceil((deadline - now).total_seconds() / _COUNTDOWN_STEP) - 1
    return deadline - timedelta(seconds=steps * _COUNTDOWN_STEP) if steps > 0 else deadline + GRACE


def _close(tx: Transaction, quiz: Quiz) -> datetime | None:
    """Reveal the answer, as soon as every answer has its grade."""
    state = quiz.state
    if tx.store.quizzes.count(quiz.id, state.position, ungraded=True):
        if state.stage is Stage.ASKING:
            state.stage, state.since = Stage.GRADING, tx.now
            _edit_question(tx, quiz)
        if tx.now - state.since < _LONGEST_GRADING:
            return tx.now + _SOON
    state.stage, state.since = Stage.BETWEEN, tx.now
    _edit_question(tx, quiz)
    tx.publish(cards.reveal_card(tx, quiz, state.position), quiz.place, quiz.reveal_key(state.position))
    return _finish(tx, quiz) if state.stopped else tx.now + _TO_READ_THE_ANSWER


def _edit_question(tx: Transaction, quiz: Quiz) -> None:
    tx.publish(cards.question_card(tx, quiz), quiz.place, quiz.question_key(quiz.state.position), Operation.EDIT)


def _finish(tx: Transaction, quiz: Quiz) -> datetime | None:
    state, quizzes = quiz.state, tx.store.quizzes
    state.stage = Stage.OVER
    early = len(state.windows) < len(state.questions)
    tx.publish(cards.podium(tx, quiz, "The quiz ended early." if early else ""), quiz.place)
    admin = quizzes.permitted_by(quiz.channel_id) if state.by_member else quizzes.host(quiz.id)
    if admin and (login := tx.store.learners.login_by_id(admin)) and (missed := cards.missed_card(tx, quiz)):
        theirs = tx.turn_of(login)
        theirs.message(missed)
        theirs.end()
    return None
