"""Members' answers to a post: one each, with private feedback, apart from any round that they have open."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Form, Tone
from core.chat.labels import as_word, named
from core.chat.markup import quoted, shorten
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.ids import row_id
from core.domain.study import Entry, Post
from core.feature import Feature
from core.rounds import kinds, ledger
from core.rounds.hosting import Receiver
from core.rounds.rating import note_dispute
from core.study import members
from core.study.points import earned
from core.study.posting import reminder_button, show_count, whole_question
from core.turn import Turn

_WHO_SEES = (
    "Your feedback is private. This channel's admins can see your result, and can read and settle an answer that I'm "
    "unsure of or that you dispute."
)
_CORRECTED = "Your points in the channel change only if an admin agrees."
_ALREADY_SEEN = "You have already seen this question's answer, so yours gets private feedback, but no points."


class Points(Receiver):
    """Gives a post its member's verdict, and the member their points."""

    source = Source.STUDY

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        entry = turn.store.posts.entry(attempt.id)
        if entry is None:  # They were removed from the class meanwhile.
            return feedback
        if entry.verdict:  # It was corrected after its feedback, so any new verdict is a dispute.
            note_dispute(turn, attempt)
            return replace(feedback, footer=f"{feedback.footer} {_CORRECTED}")
        turn.store.posts.judge(attempt.id, grade.verdict)
        post = not entry.in_time and turn.store.posts.get(entry.post_id)
        points = earned(grade.verdict, in_time=not post, seen=bool(post and _has_seen_answer(turn, post)))
        return replace(feedback, footer=f"{feedback.footer} {points}")


feature = Feature(receivers=[Points()])


def answer_form(turn: Turn, action: Action) -> Form:
    """The form, with the question and who will see what."""
    post = _post(turn, action)
    _refuse_a_second_answer(turn, post)
    notice = _ALREADY_SEEN if _has_seen_answer(turn, post) else _WHO_SEES
    question = whole_question(turn, post)
    return Form("Your answer", action, *kinds.to_ask(question).form_once(turn, question, notice))


@feature.form(Verb.STUDY_ANSWER, answer_form, "Answer")
def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form's answer, and reply in place."""
    _take(turn, _post(turn, action), fields.get("answer") or fields.get("code", ""))


@feature.button(Verb.STUDY_TAP)
def tap(turn: Turn, action: Action) -> None:
    """Take the button's label as the answer, and reply in place."""
    _take(turn, _post(turn, action), action.arg(1))


def take_mention(turn: Turn, text: str, *, names_a_button: bool) -> bool:
    """Take a mention in a post's thread as an answer, and reply by DM. Says whether it was taken.

    Once the member has answered, text that names one of their buttons is left for that button.
    """
    post = turn.store.posts.with_thread(turn.origin.place) if turn.origin.place.thread else None
    if post is None or (names_a_button and turn.store.posts.has_answered(post.id, turn.learner.id)):
        return False
    question = whole_question(turn, post)
    if buttons := named(reminder_button(turn, post), text):
        turn.services.routes.press(turn, buttons[0].action)
    elif as_word(text) == "answer" and not (turn.uploads or kinds.to_ask(question).taps(question)):
        _refuse_a_second_answer(turn, post)
        button = Button("Answer", Action(Verb.STUDY_ANSWER, (str(post.id),)), Tone.PRIMARY)
        turn.reply(Card("Mention me in the thread with your answer, or use the form.", rows=((button,),)))
    else:
        _take(turn, post, text, by_dm=True)
    return True


def _post(turn: Turn, action: Action) -> Post:
    post = turn.store.posts.get(row_id(action.arg(0)))
    if post is None or post.place.platform != turn.origin.account.platform:
        raise RefusalError("I can't find that question any more.")
    return post


def _has_seen_answer(turn: Turn, post: Post) -> bool:
    return not post.revealed and turn.store.posts.has_seen_answer(post.id, turn.learner.id)


def _refuse_a_second_answer(turn: Turn, post: Post, text: str = "") -> None:
    if turn.store.posts.has_answered(post.id, turn.learner.id):
        line = "You have already answered this one, and only the first answer counts."
        raise RefusalError(f"{line}\n\n{quoted(shorten(text, 3_000))}".strip())


def _take(turn: Turn, post: Post, typed: str, *, by_dm: bool = False) -> None:
    post = turn.store.posts.get(post.id, lock=True) or post  # So that it is not revealed meanwhile.
    _refuse_a_second_answer(turn, post, typed)
    kind = kinds.to_ask(question := whole_question(turn, post))
    text = kind.read_once(turn, question, typed)
    attempt = ledger.record_attempt(turn, post.question, text, source=Source.STUDY, session_id=None, kind=kind.name)
    in_time = not (post.revealed or _has_seen_answer(turn, post))
    turn.store.posts.enter(Entry(post.id, turn.login.id, attempt.id, members.name_of(turn), in_time))
    if channel := turn.store.channels.find(post.place):
        members.join(turn, channel)
    if in_time:
        show_count(turn, post)
    if by_dm:
        turn.move_to_dm()
    kind.grade_once(turn, attempt, question, in_place=not by_dm)
