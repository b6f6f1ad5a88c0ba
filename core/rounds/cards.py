"""The cards that rounds of every kind share. Pure."""

import math
from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.markup import literal, mention, quoted, shorten
from core.chat.wording import count, when
from core.domain.attempts import Attempt, Rating
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.panel import gives_up
from core.rounds.interviewers import PERSONAS
from core.rounds.ledger import Scheduled
from core.rounds.state import Round, Rules
from corpus.questions import Question

_ECHO_LIMIT = 400
_GLIMPSE_LIMIT = 100
_QUOTE_LIMIT = 100
_HOW_DID_YOU_DO = "**How did you do?** Until you say, this stays out of your accuracy."
_HEADLINES = {
    Verdict.CORRECT: ("Correct", Tone.GOOD),
    Verdict.PARTIAL: ("Partly right", Tone.MIXED),
    Verdict.INCORRECT: ("Incorrect", Tone.BAD),
    Verdict.UNSURE: ("I'm unsure, so you decide", Tone.NEUTRAL),
    Verdict.UNGRADED: ("Saved, but not graded", Tone.NEUTRAL),
}
_MARKS = {
    Mark.MET: "✅ Met",
    Mark.PARTIAL: "🟡 Partial",
    Mark.MISSING: "⬜ Missing",
    Mark.INCORRECT: "❌ You said otherwise. In fact",
}
_SHORTFALLS = (Mark.PARTIAL, Mark.MISSING, Mark.INCORRECT)
_CLAIMS = {Verdict.CORRECT: "I was right", Verdict.PARTIAL: "Partly right", Verdict.INCORRECT: "I was wrong"}
COUNTED_AS = {Verdict.CORRECT: "correct", Verdict.PARTIAL: "partly right", Verdict.INCORRECT: "a miss"}


def claim_line(claim: str) -> str:
    """Says which claim is being probed, if any is."""
    return f"Your résumé says: “{literal(' '.join(claim.split()))}”" if claim else ""


def time_left(rules: Rules, now: datetime) -> str:
    """Such as "20 minutes", rounded up. Empty with no deadline."""
    return minutes(rules.deadline - now) if rules.deadline else ""


def minutes(span: timedelta) -> str:
    """The same for any span."""
    return count(max(1, math.ceil(span / timedelta(minutes=1))), "minute")


def onward_row(round_: Round) -> tuple[Button, ...]:
    """Next and Stop."""
    return Button("Next", round_.action(Verb.NEXT), Tone.PRIMARY), Button("Stop", round_.action(Verb.STOP))


def feedback_card(attempt: Attempt, grade: Grade, scheduled: Scheduled, today: date, round_: Round | None) -> Card:
    """The verdict and what was missed, with the model answer unless the learner was right.

    Without a round that is still at this question, there is no Next.
    """
    question, (title, tone) = attempt.question, _HEADLINES[grade.verdict]
    said = not gives_up(attempt.answer) and attempt.answer
    if grade.grader is Judge.LEARNER and grade.verdict is Verdict.INCORRECT and not said:
        title, tone = "Here is the answer" if question.answer else "Counted as a miss", Tone.NEUTRAL
    if grade.verdict.credit is None:
        paragraphs = [_HOW_DID_YOU_DO, *evidence(question, grade), _echo(attempt, grade, _ECHO_LIMIT)]
    else:
        persona = PERSONAS[round_.interviewer] if round_ and round_.interviewer else None
        paragraphs = [
            "\n".join([*_points_made(grade), *_marked(question, grade, _SHORTFALLS)]),
            *_false_claims(question, grade),
            literal(grade.explanation),
            persona.says(persona.remarks[grade.verdict]) if persona else "",
            why_hard(attempt, grade, scheduled),
            "" if _answer_is_folded(question, grade) else _model_answer(question, grade),
            _echo(attempt, grade, _GLIMPSE_LIMIT) if said else "",
        ]
    next_review = f"Next review {when(scheduled.due, today)}."
    footer, passing = (
        f"{graded_by(grade)} {next_review}",
        (_HOW_DID_YOU_DO, why_hard(attempt, grade, scheduled), next_review),
    )
    rows = _feedback_rows(attempt, grade, scheduled, round_, *_evidence_button(attempt, grade))
    # A verdict of correct gives the answer away as surely as the model answer does.
    body, reveals = "\n\n".join(filter(None, paragraphs)), answers_shown(attempt, grade)
    return Card(body, title, footer, rows, tone, question_id=question.id, reveals=reveals, until_rated=passing)


def evidence_card(attempt: Attempt, grade: Grade, scheduled: Scheduled, round_: Round | None) -> Card:
    """All that the feedback left out: the learner's answer, each key point with their words, and the model answer."""
    question, (title, tone) = attempt.question, _HEADLINES[grade.verdict]
    body = "\n\n".join(filter(None, (_echo(attempt, grade, _ECHO_LIMIT), *evidence(question, grade))))
    rows, reveals = _feedback_rows(attempt, grade, scheduled, round_), answers_shown(attempt, grade)
    return Card(body, f"In full · {title}", graded_by(grade), rows, tone, question_id=question.id, reveals=reveals)


def why_hard(attempt: Attempt, grade: Grade, scheduled: Scheduled) -> str:
    """A sentence for a right answer that is rated Hard because it had help, and otherwise nothing."""
    helps = [name for name, had in (("a hint", attempt.hinted), ("a follow-up", grade.addition)) if had]
    if helps and grade.verdict is Verdict.CORRECT and scheduled.rating is Rating.HARD:
        return f"It took {helps[0]}, so it is rated **Hard** and comes back sooner."
    return ""


def _echo(attempt: Attempt, grade: Grade, limit: int) -> str:
    """The start of what the learner said, of which a form leaves no other trace in the chat."""
    return quoted("\n".join(shorten(text, limit) for text in (attempt.answer, grade.addition)))


def _points_made(grade: Grade) -> list[str]:
    made, points = grade.marks.count(Mark.MET), len(grade.marks)
    if not made:
        return []
    return ["You made every key point." if made == points else f"You made {made} of {points} key points."]


def _answer_is_folded(question: Question, grade: Grade) -> bool:
    return grade.verdict is Verdict.CORRECT and bool(question.answer)


def _evidence_button(attempt: Attempt, grade: Grade) -> list[Button]:
    """The way to `evidence_card`, if that has more to show."""
    folded = _answer_is_folded(attempt.question, grade)
    if grade.is_final or grade.verdict.credit is None or not (folded or attempt.question.key_points):
        return []
    return [Button("Model answer" if folded else "Key points", Action(Verb.EVIDENCE, (str(attempt.id),)))]


def _feedback_rows(
    attempt: Attempt, grade: Grade, scheduled: Scheduled, round_: Round | None, *likely: Button
) -> tuple[tuple[Button, ...], ...]:
    return *verdict_rows(attempt, grade, scheduled, round_, *likely), (report_button(attempt.question.id),)


def answers_shown(attempt: Attempt, grade: Grade | None) -> tuple[str, ...]:
    """The ids of the questions whose answers are in the attempt's feedback."""
    return (attempt.question.id, grade.similar_id) if grade and grade.similar_id else (attempt.question.id,)


def report_button(question_id: str) -> Button:
    """Tells the operator that the question is faulty."""
    return Button("Report", Action(Verb.REPORT, (question_id,)))


def evidence(rubric: Question, grade: Grade) -> list[str]:
    """Paragraphs for the explanation, the key points, any false claims and the model answer."""
    if grade.marks and grade.verdict.credit is not None:
        points = list(_marked(rubric, grade, tuple(Mark)))
    else:
        points = [f"- {point.text}" for point in rubric.key_points]
    listed = "\n".join(["**Key points**", *points]) if points else ""
    paragraphs = (literal(grade.explanation), listed, *_false_claims(rubric, grade), _model_answer(rubric, grade))
    return list(filter(None, paragraphs))


def _false_claims(rubric: Question, grade: Grade) -> Iterator[str]:
    if grade.untrue:
        yield f"**This does not fit the model answer:** {mention(grade.untrue, _QUOTE_LIMIT)}"
    for position in grade.misconceptions:
        misconception = rubric.misconceptions[position]
        yield f"**Misconception:** {misconception.claim}\n**In fact:** {misconception.correction}"


def _model_answer(rubric: Question, grade: Grade) -> str:
    if rubric.answer:
        return f"**Model answer{', drafted by an LLM' if rubric.drafted else ''}**\n{rubric.answer}"
    return f"**This card has no answer.**\n{grade.similar}".strip()


def _marked(rubric: Question, grade: Grade, wanted: Collection[Mark]) -> Iterator[str]:
    """A line for each point with such a mark, and one for the learner's words. Words on several are shown once."""
    shown = set()
    for position, (mark, point) in enumerate(zip(grade.marks, rubric.key_points, strict=False)):
        if mark not in wanted:
            continue
        yield f"{_MARKS[mark]}: {point.text}"
        words = grade.quote(position).strip()
        if words and mark is not Mark.MISSING and (mark, words) not in shown:
            shown.add((mark, words))
            yield f"↳ You: {mention(words, _QUOTE_LIMIT)}"


def graded_by(grade: Grade) -> str:
    """A sentence that says who gave the grade."""
    because = f", because {grade.fallback}" if grade.fallback else ""
    return {
        Judge.LLM: f"Graded by the LLM {grade.model}".rstrip() + ".",
        Judge.LOCAL: f"Graded by the local grader{because}.",
        Judge.TESTS: "Decided by the tests.",
        Judge.KEY: "Decided by the answer key.",
        Judge.LEARNER: f"Counted as {COUNTED_AS.get(grade.verdict)}, on your word.",
        Judge.ADMIN: f"Settled as {COUNTED_AS.get(grade.verdict)} by an admin of the study channel.",
        Judge.NONE: f"Not graded{because}.",
    }[grade.grader]


def changed_card(
    line: str, attempt: Attempt, grade: Grade, scheduled: Scheduled, today: date, round_: Round | None
) -> Card:
    """Confirms a rating or an overrule."""
    body = f"{line} Next review {when(scheduled.due, today)}. {why_hard(attempt, grade, scheduled)}".strip()
    rows = _feedback_rows(attempt, grade, scheduled, round_, *_evidence_button(attempt, grade))
    return Card(body, rows=rows, question_id=attempt.question.id)


def verdict_rows(
    attempt: Attempt, grade: Grade, scheduled: Scheduled, round_: Round | None, *likely: Button
) -> tuple[tuple[Button, ...], ...]:
    """Next, the `likely` buttons, an overrule unless the tests have spoken, and Stop; and then the rest.

    An answer with no verdict has the three verdicts first.
    """
    verdict = grade.verdict
    claims = [claim for claim in _CLAIMS if verdict.credit is None or claim not in (verdict, Verdict.PARTIAL)]
    overrules = [Button(_CLAIMS[claim], overrule_action(attempt.id, claim)) for claim in claims if not grade.is_final]
    ratings = tuple(
        Button(
            f"{rating.name.title()} · {days} d{', early for your interview' if rating in scheduled.early else ''}",
            rate_action(attempt.id, rating),
            Tone.GOOD if rating is scheduled.rating else Tone.NEUTRAL,
        )
        for rating, days in scheduled.intervals.items()
    )
    onward = onward_row(round_) if round_ else ()
    if verdict.credit is None:
        first = [*overrules, *onward[:1], *likely, *onward[1:]]
    else:
        first = [*onward[:1], *likely, *overrules[:1], *onward[1:], *overrules[1:]]
    return *rows_of(first), *rows_of(ratings)


def rate_action(attempt_id: int, rating: Rating) -> Action:
    """Ratings and overrules name the attempt, not the round, so that they keep working after it has moved on."""
    return Action(Verb.RATE, (str(attempt_id), rating.name.lower()))


def overrule_action(attempt_id: int, verdict: Verdict) -> Action:
    """The learner's own verdict on an attempt."""
    return Action(Verb.OVERRULE, (str(attempt_id), verdict))
