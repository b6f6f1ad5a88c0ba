"""Ends a coding round: the ledger, mastery and the schedule, and then the review."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import fenced, literal, mention, quoted, shorten
from core.chat.wording import count, listed, when
from core.domain.grades import Grade, Judge, Verdict
from core.reviews.schedule import rating_for
from core.rounds import ledger, sessions
from core.rounds.cards import report_button, verdict_rows, why_hard
from core.rounds.coding import mastery
from core.rounds.coding.context import Context
from core.rounds.coding.findings import findings, headline
from core.rounds.coding.state import Stage
from core.rounds.hosting import Gap, Result, deliver, host_of
from core.rounds.state import Phase
from corpus.problems.statement import solution

_CODE_SHOWN = 1_200
_QUOTE_SHOWN = 120
_WELL_FROM = 9
_KEPT = {"language", "exchanges", "remarks", "hints", "approach", "defence"}
_TONES = {Verdict.CORRECT: Tone.GOOD, Verdict.PARTIAL: Tone.MIXED, Verdict.INCORRECT: Tone.BAD}


@dataclass(frozen=True, slots=True)
class Judgement:
    """How a round is counted."""

    verdict: Verdict
    score: float | None
    grader: Judge
    summary: str
    """One line of plain text."""
    account: str = ""
    """Markdown that opens the review in its place."""
    approach: Verdict | None = None
    """For a round in which no code ran, the approach's verdict. It sets the next review, and counts nowhere else."""


@dataclass(frozen=True, slots=True)
class Takeaways:
    """Clauses of Markdown, each from something that happened in the round."""

    strength: str
    weakness: str
    drill: str

    def __str__(self) -> str:
        return f"**Strength:** {self.strength}.\n**Weakness:** {self.weakness}.\n**Next drill:** {self.drill}."


_APPROACHES = {
    Verdict.CORRECT: "Approach accepted",
    Verdict.PARTIAL: "Approach partly right",
    Verdict.INCORRECT: "Approach not accepted",
}
_UNTESTED = "Only code that is run earns a score, so this round stays out of your accuracy and mastery."
UNJUDGED = Judgement(
    Verdict.UNSURE,
    None,
    Judge.NONE,
    "No score",
    "I couldn't judge this one. Compare it with the solution below, and say how you did.",
)


def unsolved(context: Context[Any]) -> Judgement:
    """For a round with nothing submitted. One that could not have earned a score does not lose one either."""
    if context.executes:
        return Judgement(Verdict.INCORRECT, 0, Judge.NONE, "Unsolved · 0 of 10 · nothing submitted")
    return Judgement(Verdict.INCORRECT, None, Judge.NONE, "Nothing submitted")


def untested(approach: Verdict, account: str = "") -> Judgement:
    """For a round in which no code ran: the approach's result as that, and no mark."""
    summary = f"{_APPROACHES.get(approach, 'Approach undecided')} · not executed · no score"
    return Judgement(Verdict.UNGRADED, None, Judge.NONE, summary, f"**{summary}**\n{account or _UNTESTED}", approach)


def close(
    context: Context[Any],
    judgement: Judgement,
    *,
    hints: int = 0,
    details: Sequence[str] = (),
    takeaways: Takeaways | None = None,
) -> None:
    """Record the round once, and post its review or give that to its host."""
    turn, round_, problem = context.turn, context.round, context.problem
    attempt = ledger.record_attempt(
        turn,
        problem,
        _whole_answer(context),
        source=round_.plan.source,
        session_id=sessions.touch(turn),
        hinted=bool(hints),
        kind=context.name,
    )
    credit = None if judgement.score is None else judgement.score / 10
    grade = Grade(verdict=judgement.verdict, score=credit, grader=judgement.grader, explanation=judgement.summary)
    scheduled = ledger.record_grade(turn, attempt, grade)
    if judgement.approach:
        scheduled = ledger.rerate(turn, attempt, rating_for(judgement.approach, hinted=bool(hints)), by_learner=False)
    changes = mastery.record(turn, problem, credit, mastery.edges_held(outcome.run for _, outcome in context.judged))
    keys = (turn.learner.id, attempt.id, round_.key, problem.id)
    detail = round_.model_dump(mode="json", include=_KEPT)
    turn.store.coding.add_result(*keys, round_.interviewer, judgement.score, detail)

    minutes = max(1, round(round_.time_taken_by(turn.now) / timedelta(minutes=1)))
    patterns = listed(mastery.pattern_name(turn, pattern) for pattern in problem.patterns)
    unjudged = "Submitted, but not judged in time" if context.awaits_result else "Not submitted, so not judged"
    target = problem.target.time and f" · {literal(problem.target.time)}"
    paragraphs = [
        judgement.account or f"**{literal(judgement.summary)}**",
        " · ".join((context.persona.name, count(minutes, "minute"), count(hints, "hint"), problem.level, patterns)),
        *_attempts(context),
        f"**{unjudged}**\n{_shown(context, context.unsubmitted)}" if context.unsubmitted else "",
        *details,
        f"**Reference solution**{target}\n{solution(problem, context.language.tag)}",
        _shortcut(context),
        "\n".join(["**Mastery**", *changes]) if changes else "",
        str(takeaways or ""),
    ]
    body = "\n\n".join(filter(None, paragraphs))
    result = Result(
        attempt.id, judgement.summary, judgement.score, body, *_for_scorecard(context, judgement, takeaways)
    )
    round_.phase, round_.attempt_id, round_.held_text = Phase.FEEDBACK, attempt.id, ""
    round_.exchanges, round_.remarks, round_.code = (), (), ""
    context.store()
    if host := host_of(turn, round_.plan):
        host.step_ended(turn, round_, result)
        return
    drill = Button("Drill this pattern", Action(Verb.PRACTISE, (problem.topic, "", context.name)))
    rows = (*verdict_rows(attempt, grade, scheduled, round_, drill), (report_button(problem.id),))
    title, footer = f"Review · {problem.title}", f"Next review {when(scheduled.due, turn.today)}."
    reason = why_hard(attempt, grade, scheduled)
    tone = _TONES.get(judgement.approach or judgement.verdict, Tone.NEUTRAL)
    card = Card(
        f"{body}\n\n{reason}".strip(),
        title,
        footer,
        rows,
        tone,
        question_id=problem.id,
        reveals=(problem.id,),
        until_rated=(reason, footer),
    )
    deliver(turn, attempt, grade, card)


def _for_scorecard(
    context: Context[Any], judgement: Judgement, takeaways: Takeaways | None
) -> tuple[str, tuple[Gap, ...]]:
    """The round's evidence in brief, and its gap unless it went well."""
    run, said = context.standing.run if context.standing else None, context.round.said(Stage.APPROACH)
    lines = [
        f"- Tests: {run.passed} of {run.total} passed." if run and run.total else "",
        f"- Your approach: {mention(said[0], _QUOTE_SHOWN)}" if said else "",
        f"- Strength: {takeaways.strength}." if takeaways else "",
    ]
    went_well = (judgement.score or 0) >= _WELL_FROM or judgement.approach is Verdict.CORRECT
    gaps = (Gap(f"Coding: {takeaways.weakness}.", context.problem.id),) if takeaways and not went_well else ()
    return "\n".join(filter(None, lines)), gaps


def _shortcut(context: Context[Any]) -> str:
    problem, language = context.problem, context.language
    name = language.banned_in(problem, problem.reference) if context.ruled_out and language.native else ""
    return f"The reference uses {name}, which stands for the part that you were asked to build." if name else ""


def _whole_answer(context: Context[Any]) -> str:
    """The round as the learner's side of it reads, for reports and exports."""
    parts = [exchange.said for exchange in context.round.exchanges]
    parts += [*context.round.remarks, *(submission.code for submission, _ in context.judged), context.round.code]
    return "\n\n".join(dict.fromkeys(filter(None, parts)))


def _shown(context: Context[Any], code: str) -> str:
    return fenced(shorten(code, _CODE_SHOWN), context.language.tag if context.executes else "")


def _attempts(context: Context[Any]) -> list[str]:
    paragraphs = []
    for number, (submission, outcome) in enumerate(context.judged, 1):
        code = _shown(context, submission.code) if submission.code else ""
        paragraphs += [f"**Attempt {number}:** {literal(headline(outcome))}\n{code}".strip()]
        paragraphs += [quoted(shorten(submission.explanation, 300))]
        if outcome.failed or not context.persona.mentors:
            paragraphs += findings(context.problem, outcome, reveal_hidden=True)
    return paragraphs
