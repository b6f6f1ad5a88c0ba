"""Answers "why was that wrong?" from the ledger."""

import json

from core.assistant.masking import anonymous, mask
from core.chat.cards import PRACTICE, Card
from core.chat.markup import literal, quoted, shorten
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Mark, Verdict
from core.rounds import kinds, state
from core.rounds.cards import COUNTED_AS, answers_shown, evidence, graded_by, onward_row, verdict_rows
from core.rounds.ledger import standing
from core.turn import Turn

_SHORTFALLS = {
    Mark.MISSING: "Left out",
    Mark.PARTIAL: "Only partly made",
    Mark.INCORRECT: "You said otherwise. In fact",
}


def explain(turn: Turn, commentary: str) -> None:
    """Say what the last answer lacked, with the buttons that overrule its grade."""
    attempt, grade = _last(turn)
    question, round_ = attempt.question, state.load(turn)
    counted = f"counted as {COUNTED_AS[grade.verdict]}" if grade.verdict in COUNTED_AS else "has no verdict"
    paragraphs = [f"Your last answer {counted}. The question was:", question.question]
    shortfalls = [
        f"- **{_SHORTFALLS[mark]}:** {point.text}"
        for mark, point in zip(grade.marks, question.key_points, strict=False)
        if mark is not Mark.MET
    ]
    if has_review := kinds.named(attempt.kind).sets_problems:
        paragraphs += [literal(commentary or grade.explanation), "Its scorecard has the tests and each part's score."]
    elif not attempt.answer:
        paragraphs += ["You asked to see the answer.", literal(commentary), *evidence(question, grade)]
    elif shortfalls and grade.verdict in (Verdict.PARTIAL, Verdict.INCORRECT):
        rest = evidence(question.model_copy(update={"key_points": ()}), grade.model_copy(update={"explanation": ""}))
        said = quoted(shorten(attempt.answer, 400))
        paragraphs += [said, literal(commentary or grade.explanation), "\n".join(shortfalls), *rest]
    else:
        paragraphs += [quoted(shorten(attempt.answer, 400)), literal(commentary), *evidence(question, grade)]
    onward = (onward_row(round_) if round_ else (PRACTICE,),)
    rows = onward if has_review else verdict_rows(attempt, grade, standing(turn, attempt), round_)
    footer = graded_by(grade) + (" Explained by the LLM." if commentary else "")
    body = "\n\n".join(filter(None, paragraphs))
    turn.reply(Card(body, "About your last answer", footer, rows or onward, reveals=answers_shown(attempt, grade)))


def for_model(turn: Turn) -> str:
    """The last answer and its grade, as a tool's result. Raises `RefusalError` if there is none."""
    attempt, grade = _last(turn)
    question = attempt.question
    turn.store.posts.note_answers_seen(turn.learner.id, [question.id])  # The model may pass it on in any words.
    marks = grade.marks if not grade.approach else ()
    record = {
        "question": question.question,
        "model_answer": question.answer,
        "key_points": [point.text for point in question.key_points],
        "learners_answer": anonymous(mask(f"{attempt.answer} {grade.addition}")[0]) or "(asked to see the answer)",
        "verdict": grade.verdict,
        "status_of_each_point": marks,
        "graded_by": grade.grader,
    }
    return json.dumps(record, ensure_ascii=False)


def _last(turn: Turn) -> tuple[Attempt, Grade]:
    round_ = state.load(turn)
    if round_ and round_.phase is not state.Phase.FEEDBACK:  # Its feedback may be held back.
        raise RefusalError("A question is open. Ask me again once you have its feedback.")
    found = turn.store.ledger.attempt(turn.learner.id, turn.store.ledger.newest(turn.learner.id) or 0)
    if found is None:
        raise RefusalError(f"You haven't answered a question yet. {turn.command('practice')} gets you one.")
    attempt, grade = found
    if grade is None:
        raise RefusalError("I'm still grading your last answer.")
    return attempt, grade
