"""Members' answers: one each to a question, in private, and with no word on whether it is right until the reveal."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form
from core.chat.markup import quoted
from core.chat.ports import Operation
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.ids import row_id
from core.domain.quizzes import Quiz, QuizAnswer, Stage
from core.domain.study import Purpose
from core.feature import Feature
from core.quiz import cards
from core.quiz.running import GRACE
from core.rounds import kinds, ledger
from core.rounds.hosting import Receiver
from core.study import members
from core.turn import Turn

_SHORT = 1_000


class Verdicts(Receiver):
    """Gives the quiz each verdict, and holds the feedback back."""

    source = Source.QUIZ

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        if where := turn.store.quizzes.judge(attempt.id, grade.verdict):
            quiz_id, position = where
            if (quiz := turn.store.quizzes.get(quiz_id, lock=True)) and quiz.state.is_revealed(position):
                turn.publish(
                    cards.reveal_card(turn, quiz, position), quiz.place, quiz.reveal_key(position), Operation.EDIT
                )
        return None


feature = Feature(receivers=[Verdicts()])


@feature.button(Verb.QUIZ_TAP)
def tap(turn: Turn, action: Action) -> None:
    """Take the button's letter as the answer."""
    _take(turn, action, action.arg(2), tapped=True)


def answer_form(turn: Turn, action: Action) -> Form:
    """The question again, and room for a sentence or two."""
    quiz, position = question_of(turn, action)
    _check_open(turn, quiz, position)
    field = Field("answer", "Your answer, in a sentence or two", FieldKind.PARAGRAPH, required=True, limit=_SHORT)
    return Form("Your answer", action, (field,), quiz.state.questions[position].question)


@feature.form(Verb.QUIZ_ANSWER, answer_form, "Answer")
def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form's answer."""
    _take(turn, action, fields.get("answer", ""), tapped=False)


def public_buttons(turn: Turn) -> tuple[Button, ...]:
    """The buttons of the latest card of the channel's quiz, for someone who types a label at the bot there."""
    quiz = None if turn.in_own_room else turn.store.quizzes.latest(turn.origin.place)
    if quiz is None or not quiz.state.windows:
        return ()
    position = quiz.state.position
    if quiz.state.stage is Stage.OVER:
        return (cards.result_button(quiz, position),)
    return *cards.answer_buttons(quiz, position), cards.result_button(quiz, position)


def question_of(turn: Turn, action: Action, *, lock: bool = False) -> tuple[Quiz, int]:
    """The quiz that the action names, and the position of its question, if it was asked where the learner acted."""
    quiz = turn.store.quizzes.get(row_id(action.arg(0)), lock=lock)
    here = quiz and quiz.place == replace(turn.origin.place, thread="")
    if not (quiz and here and action.arg(1) in map(str, range(len(quiz.state.windows)))):
        raise RefusalError("I can't find that quiz question here.")
    return quiz, int(action.arg(1))


def _take(turn: Turn, action: Action, typed: str, *, tapped: bool) -> None:
    quiz, position = question_of(turn, action, lock=True)
    _check_open(turn, quiz, position, "" if tapped else typed)
    kind = kinds.to_ask(question := quiz.state.questions[position])
    text = kind.read_once(turn, question, typed)
    choice = text[0] if kind.taps(question) else ""
    attempt = ledger.record_attempt(turn, question, text, source=Source.QUIZ, session_id=None, kind=kind.name)
    turn.store.quizzes.enter(quiz.id, QuizAnswer(position, turn.login.id, attempt.id, turn.acted_at, choice, None))
    if channel := turn.store.channels.find(quiz.place):
        members.join(turn, channel)
        members.record(turn, channel, attempt, Purpose.QUIZ, quiz.id)
    turn.reply(f"{f'**{choice}**' if choice else 'Your answer'} is in for question {position + 1}.")
    kind.grade_once(turn, attempt, question, in_place=True)


def _check_open(turn: Turn, quiz: Quiz, position: int, written: str = "") -> None:
    """A refusal hands back what was written."""
    if turn.store.quizzes.has_answered(quiz.id, position, turn.learner.id):
        reason = "You have already answered this one, and only the first answer counts."
    elif not _in_time(turn, quiz, position):
        reason = "Time is up for that question, so I haven't counted this."
    else:
        return
    raise RefusalError(f"{reason}\n\n{quoted(written)}".strip())


def _in_time(turn: Turn, quiz: Quiz, position: int) -> bool:
    """Whether the learner acted before the deadline, however late the act has come to be handled."""
    opened, deadline = quiz.state.windows[position]
    if not quiz.state.is_revealed(position):
        return min(turn.acted_at, turn.now) <= deadline
    if quiz.state.stage is Stage.OVER or not opened <= turn.acted_at <= deadline:
        return False
    # Were the bot's clock fast, a tap made after seeing the answer would be stamped before the deadline.
    return turn.acted_at + turn.store.quizzes.least_lag(quiz.id) <= deadline + GRACE
