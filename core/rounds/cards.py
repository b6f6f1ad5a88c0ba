"""The cards that rounds of every kind share. Pure."""

import math
from collections.abc import Iterator
from datetime import date, datetime, timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import literal, mention, quoted, shorten
from core.chat.wording import count, when
from core.domain.attempts import Attempt, Rating
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.rounds.interviewers import PERSONAS
from core.rounds.ledger import Scheduled
from core.rounds.state import Round, Rules
from corpus.questions import Question

_ECHO_LIMIT = 400
_QUOTE_LIMIT = 100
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
    """The verdict with its evidence. Without a round that is still at this question, there is no Next."""
    title, tone = _HEADLINES[grade.verdict]
    if grade.grader is Judge.LEARNER:
        title, tone = "Here is the answer" if attempt.question.answer else "Counted as a miss", Tone.NEUTRAL
    paragraphs = [
        quoted("\n".join(shorten(text, _ECHO_LIMIT) for text in (attempt.answer, grade.addition))),
        *evidence(attempt.question, grade),
    ]
    if round_ and round_.interviewer and grade.verdict.credit is not None:
        persona = PERSONAS[round_.interviewer]
        paragraphs.insert(1, persona.says(persona.remarks[grade.verdict]))
    if grade.verdict.credit is None:
        paragraphs.append("**How did you do?** Until you say, this stays out of your accuracy.")
    footer = f"{graded_by(grade)} Next review {when(scheduled.due, today)}."
    rows = (*verdict_rows(attempt, grade, scheduled, round_), (report_button(attempt.question.id),))
    body, reveals = "\n\n".join(filter(None, paragraphs)), answers_shown(attempt, grade)
    return Card(body, title, footer, rows, tone, question_id=attempt.question.id, reveals=reveals)


def answers_shown(attempt: Attempt, grade: Grade | None) -> tuple[str, ...]:
    """The ids of the questions whose answers are in the attempt's feedback."""
    return (attempt.question.id, grade.similar_id) if grade and grade.similar_id else (attempt.question.id,)


def report_button(question_id: str) -> Button:
    """Tells the operator that the question is faulty."""
    return Button("Report", Action(Verb.REPORT, (question_id,)))


def evidence(rubric: Question, grade: Grade) -> list[str]:
    """Paragraphs for the explanation, the key points, any false claims and the model answer."""
    paragraphs = [literal(grade.explanation)]
    if grade.marks and grade.verdict.credit is not None:
        points = list(_marked(rubric, grade))
    else:
        points = [f"- {point.text}" for point in rubric.key_points]
    if points:
        paragraphs.append("\n".join(["**Key points**", *points]))
    if grade.untrue:
        paragraphs.append(f"**This does not fit the model answer:** {mention(grade.untrue, _QUOTE_LIMIT)}")
    for position in grade.misconceptions:
        misconception = rubric.misconceptions[position]
        paragraphs.append(f"**Misconception:** {misconception.claim}\n**In fact:** {misconception.correction}")
    if rubric.answer:
        answer = f"**Model answer{', drafted by an LLM' if rubric.drafted else ''}**\n{rubric.answer}"
    else:
        answer = f"**This card has no answer.**\n{grade.similar}".strip()
    return [*filter(None, paragraphs), answer]


def _marked(rubric: Question, grade: Grade) -> Iterator[str]:
    """A line for each point, and one for the learner's words on it. Words that met several points are shown once."""
    shown = set()
    for position, (mark, point) in enumerate(zip(grade.marks, rubric.key_points, strict=False)):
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
    body = f"{line} Next review {when(scheduled.due, today)}."
    return Card(body, rows=verdict_rows(attempt, grade, scheduled, round_), question_id=attempt.question.id)


def verdict_rows(
    attempt: Attempt, grade: Grade, scheduled: Scheduled, round_: Round | None
) -> tuple[tuple[Button, ...], ...]:
    """Ratings, overrules unless the tests have spoken, and the way onward."""
    verdict = grade.verdict
    claims = {Verdict.CORRECT: "I was right", Verdict.PARTIAL: "Partly right", Verdict.INCORRECT: "I was wrong"}
    if verdict.credit is not None:
        claims = {claim: label for claim, label in claims.items() if claim not in (verdict, Verdict.PARTIAL)}
    overrules = tuple(
        Button(label, overrule_action(attempt.id, claim)) for claim, label in claims.items() if not grade.is_final
    )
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
        return tuple(filter(None, (overrules, ratings, onward)))
    return tuple(filter(None, (ratings, overrules + onward)))


def rate_action(attempt_id: int, rating: Rating) -> Action:
    """Ratings and overrules name the attempt, not the round, so that they keep working after it has moved on."""
    return Action(Verb.RATE, (str(attempt_id), rating.name.lower()))


def overrule_action(attempt_id: int, verdict: Verdict) -> Action:
    """The learner's own verdict on an attempt."""
    return Action(Verb.OVERRULE, (str(attempt_id), verdict))
