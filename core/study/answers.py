"""Members' answers to a post: one each, with private feedback, apart from any round that they have open."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action
from core.chat.cards import Form
from core.chat.markup import quoted, shorten
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.ids import row_id
from core.domain.interviews import Kind
from core.domain.runs import DIALECT_NAMES
from core.domain.study import Entry, Post
from core.languages.registry import detected
from core.rounds import ledger
from core.rounds.answering import ANSWER_FIELDS, GradeAnswer, answer_text, have_graded
from core.rounds.cards import feedback_card
from core.rounds.coding.replies import CODE_FILE, code_and_words, code_field
from core.study.code_answers import JudgeStudyCode
from core.study.points import earned
from core.study.posting import show_count
from core.turn import Send, Turn
from corpus.problems.model import AnyProblem

_WHO_SEES = (
    "Your feedback is private. This channel's admins can see your result, and can read and settle an answer that I'm "
    "unsure of or that you dispute."
)
_ALREADY_SEEN = "You have already seen this question's answer, so yours gets private feedback, but no points."


def answer_form(turn: Turn, action: Action) -> Form:
    """The form, with the question and who will see what."""
    post = _post(turn, action)
    _refuse_a_second_answer(turn, post)
    notice = _ALREADY_SEEN if _has_seen_answer(turn, post) else _WHO_SEES
    if problem := turn.catalogue.problems.get(post.question.id):
        label = (
            f"Your query, in {DIALECT_NAMES[turn.learner.preferences.dialect]}"
            if problem.language == "sql"
            else "Your code, in Python"
        )
        intro = f"You have one submission, and the tests decide. {notice}\n\n{problem.question}"
        return Form("Your answer", action, (code_field(label=label), CODE_FILE), intro)
    return Form("Your answer", action, ANSWER_FIELDS, f"{notice}\n\n{post.question.question}")


def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form's answer, and reply in place."""
    _take(turn, _post(turn, action), fields.get("answer") or fields.get("code", ""))


def take_mention(turn: Turn, text: str) -> bool:
    """If the bot was mentioned in a post's thread, take that as an answer and reply by DM. Says whether it was."""
    post = turn.store.posts.with_thread(turn.origin.place) if turn.origin.place.thread else None
    if post:
        _take(turn, post, text, by_dm=True)
    return post is not None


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


def _refuse_another_language(problem: AnyProblem, code: str) -> None:
    if (language := detected(problem, code)) and not language.runs:
        raise RefusalError(
            f"That looks like {language.label}, and I can only test Python here. You still have your one submission."
        )


def _take(turn: Turn, post: Post, typed: str, *, by_dm: bool = False) -> None:
    post = turn.store.posts.get(post.id, lock=True) or post  # So that it is not revealed meanwhile.
    _refuse_a_second_answer(turn, post, typed)
    problem = turn.catalogue.problems.get(post.question.id)
    text = code_and_words(turn, problem, typed)[0] if problem else answer_text(turn, typed)
    if not text:
        raise RefusalError("There is no code in that yet.")
    if problem:
        _refuse_another_language(problem, text)
    attempt = ledger.record_attempt(
        turn,
        post.question,
        text,
        source=Source.STUDY,
        session_id=None,
        kind=Kind.WHITEBOARD if problem else Kind.CONCEPT,
    )
    name = turn.login.name or "A member"
    seen = _has_seen_answer(turn, post)
    in_time = not (post.revealed or seen)
    turn.store.posts.enter(Entry(post.id, turn.login.id, attempt.id, name, in_time))
    if in_time:
        show_count(turn, post)
    if by_dm:
        turn.move_to_dm()
    if problem:
        dialect = turn.learner.preferences.dialect
        terms = {"in_time": in_time, "seen": seen, "by_dm": by_dm}
        turn.later(JudgeStudyCode(attempt_id=attempt.id, problem_id=problem.id, code=text, dialect=dialect, **terms))
    else:
        have_graded(turn, attempt, GradeStudyAnswer, in_time=in_time, seen=seen, by_dm=by_dm)


class GradeStudyAnswer(GradeAnswer):
    """Grades an answer to a post, and says what it earned."""

    kind = "grade-study"
    in_time: bool
    seen: bool = False
    by_dm: bool

    def give_feedback(self, turn: Turn, attempt: Attempt, grade: Grade) -> None:
        turn.store.posts.judge(attempt.id, grade.verdict)
        card = feedback_card(attempt, grade, ledger.record_grade(turn, attempt, grade), turn.today, None)
        turn.after_feedback = self.sender(turn)
        points = earned(grade.verdict, in_time=self.in_time, seen=self.seen)
        turn.after_feedback(replace(card, footer=f"{card.footer} {points}"))

    def sender(self, turn: Turn) -> Send:
        return turn.post if self.by_dm else turn.reply
