"""/report: the last practice session as a Markdown file."""

from collections.abc import Iterator, Mapping, Sequence

from core.chat.cards import PRACTICE, Card, File
from core.chat.commands import Command, Group
from core.chat.markup import fenced, literal
from core.chat.wording import calendar_day
from core.domain.attempts import Attempt
from core.domain.grades import Grade, Judge, Verdict
from core.feature import Feature
from core.rounds import sessions, state
from core.rounds.cards import answers_shown, evidence, graded_by
from core.turn import Turn

_RESULTS = {
    Verdict.CORRECT: "Correct",
    Verdict.PARTIAL: "Partly right",
    Verdict.INCORRECT: "Incorrect",
    Verdict.UNSURE: "Unsure",
}
_AWAITED = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="grading had not finished")

feature = Feature()


@feature.command(Command("report", "Get your last practice session as a file", group=Group.PROGRESS))
def send_report(turn: Turn, _options: Mapping[str, str]) -> None:
    """Reply with the last session in which anything was answered, which may still be open."""
    state.check_nothing_held(turn, "A report")
    session = turn.store.sessions.latest_answered(turn.learner.id)
    if session is None:
        line = "You have no practice session to report yet. Answer a question, and I'll write it up."
        turn.reply(Card(line, rows=((PRACTICE,),)))
        return
    answers = turn.store.ledger.in_session(session.id)
    grades = turn.store.activity.grades_in_session(session.id)
    started = session.started_at.astimezone(turn.learner.zone)
    title = f"Practice session, {calendar_day(started.date())} {started:%Y at %H:%M %Z}"
    summary = sessions.describe(turn, sessions.summarise(session, answers))
    blocks = [f"# {title}", *summary]
    for number, (attempt, _) in enumerate(answers, 1):
        question = attempt.question
        blocks.append(f"## {number}. {literal(turn.catalogue.label(question.topic))} · {question.level}")
        blocks.extend(_account(attempt, grades.get(attempt.id, [_AWAITED])))
    file = File(f"practice-{started:%Y-%m-%d-%H%M}.md", ("\n\n".join(blocks) + "\n").encode())
    body = f"{summary[0]} The file has each question, answer, feedback and model answer."
    reveals = tuple(id_ for answer in answers for id_ in answers_shown(*answer))
    turn.reply(Card(body, title, files=(file,), reveals=reveals))


def _account(attempt: Attempt, grades: Sequence[Grade]) -> Iterator[str]:
    """The question, the answer, the first grade with its evidence, and each verdict that replaced it."""
    first, *overrules = grades
    yield attempt.question.question
    yield f"`{attempt.question.id}`"
    yield "### Your answer, after a hint" if attempt.hinted else "### Your answer"
    yield fenced(attempt.answer, "text") if attempt.answer else "You asked to see the answer."
    yield "### Feedback"
    result = f"**{_RESULTS[first.verdict]}.** " if first.verdict in _RESULTS else ""
    yield result + literal(graded_by(first))
    for grade in overrules:
        if grade.addition:
            yield f"**After a follow-up**, you added:\n\n{fenced(grade.addition, 'text')}"
            yield f"**{_RESULTS[grade.verdict]}.** {literal(graded_by(grade))}"
        elif first.verdict is Verdict.UNSURE and grade.grader is first.grader:
            yield f"**After a follow-up**, which you passed: **{_RESULTS[grade.verdict]}.**"
        else:
            yield f"**Later:** {literal(graded_by(grade))}"
    *feedback, model_answer = evidence(attempt.question, first)
    # A chat keeps a single line break, where a Markdown viewer needs two spaces before it.
    yield from (paragraph.replace("\n", "  \n") for paragraph in feedback)
    yield model_answer.replace("\n", "\n\n", 1)
