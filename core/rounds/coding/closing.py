"""Ends a coding round: the ledger, mastery and the schedule, and then the review."""

from dataclasses import dataclass
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import fenced, literal, quoted, shorten
from core.chat.wording import count, listed, when
from core.domain.grades import Grade, Judge, Verdict
from core.grading.coding.scoring import whiteboard_score
from core.languages.registry import native
from core.reviews.schedule import rating_for
from core.rounds import ledger, sessions
from core.rounds.cards import report_button, verdict_rows
from core.rounds.coding import follow_ups, mastery
from core.rounds.coding.context import Context
from core.rounds.coding.findings import findings, headline
from core.rounds.coding.outcomes import Flaw, Result
from core.rounds.mock import ending
from core.rounds.mock.results import Coding
from core.rounds.state import Phase
from corpus.problems.model import Edge
from corpus.problems.statement import solution

_CODE_SHOWN = 1_200
_TONES = {Verdict.CORRECT: Tone.GOOD, Verdict.PARTIAL: Tone.MIXED, Verdict.INCORRECT: Tone.BAD}
_WEAKNESSES = {
    Flaw.APPROACH: "finding an approach that works before writing it",
    Flaw.ERROR: "writing code that runs the first time",
    Flaw.SLOW: "reaching the target complexity",
    Flaw.LOGIC: "getting every step right; trace an example before you submit",
}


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


def unsolved(context: Context) -> Judgement:
    """For a round with nothing submitted. One that could not have earned a score does not lose one either."""
    if context.executes:
        return Judgement(Verdict.INCORRECT, 0, Judge.NONE, "Unsolved · 0 of 10 · nothing submitted")
    return Judgement(Verdict.INCORRECT, None, Judge.NONE, "Nothing submitted")


def untested(approach: Verdict, account: str = "") -> Judgement:
    """For a round in which no code ran: the approach's result as that, and no mark."""
    summary = f"{_APPROACHES.get(approach, 'Approach undecided')} · not executed · no score"
    return Judgement(Verdict.UNGRADED, None, Judge.NONE, summary, f"**{summary}**\n{account or _UNTESTED}", approach)


def close_whiteboard(context: Context) -> None:
    """Score the round by its standing submission, its hints and, with Adinath, its follow-ups."""
    close(context, _at_the_whiteboard(context))


def _at_the_whiteboard(context: Context) -> Judgement:
    outcome = context.standing
    if context.awaits_result or (outcome and outcome.result is Result.UNDECIDED):
        return UNJUDGED
    if outcome is None:
        return unsolved(context)
    if outcome.run is None:
        return untested(outcome.result.verdict)
    asked = _scored_follow_ups(context)
    if any(each.rubric and each.value is None for each in asked):
        return Judgement(Verdict.CORRECT, None, Judge.TESTS, "Solved · no score, as I couldn't grade a follow-up")
    values = [each.value for each in asked if each.value is not None]
    score, band = whiteboard_score(outcome.result is Result.FULL, len(context.round.hints), values)
    return Judgement(outcome.result.verdict, score, Judge.TESTS, f"{band} · {score:g} of 10")


def _scored_follow_ups(context: Context) -> list[follow_ups.FollowUp]:
    outcome = context.standing
    passed = outcome and outcome.run and outcome.result is Result.FULL
    counted = passed and context.whiteboard and not context.persona.mentors
    return follow_ups.judged(context.round, context.problem) if counted else []


def close(context: Context, judgement: Judgement) -> None:
    """Record the round once, and post its review. A mock keeps the review behind its scorecard."""
    turn, round_, problem = context.turn, context.round, context.problem
    attempt = ledger.record_attempt(
        turn,
        problem,
        _whole_answer(context),
        source=round_.plan.source,
        session_id=sessions.touch(turn),
        hinted=bool(round_.hints),
        kind=round_.kind,
    )
    credit = None if judgement.score is None else judgement.score / 10
    grade = Grade(verdict=judgement.verdict, score=credit, grader=judgement.grader, explanation=judgement.summary)
    scheduled = ledger.record_grade(turn, attempt, grade)
    if judgement.approach:
        scheduled = ledger.rerate(
            turn, attempt, rating_for(judgement.approach, hinted=attempt.hinted), by_learner=False
        )
    edges = mastery.edges_held(outcome.run for _, outcome in context.judged)
    changes = mastery.record(turn, problem, credit, edges)
    detail = round_.model_dump(
        mode="json", include={"language", "exchanges", "remarks", "hints", "approach", "defence"}
    )
    keys = (turn.learner.id, attempt.id, round_.key, problem.id)
    turn.store.coding.add_result(*keys, round_.interviewer, judgement.score, detail)
    unsubmitted = context.unsubmitted
    unjudged = "Submitted, but not judged in time" if context.awaits_result else "Not submitted, so not judged"
    asked = _scored_follow_ups(context)
    questions = _questions(context, asked)
    context.update(phase=Phase.FEEDBACK, attempt_id=attempt.id, exchanges=(), remarks=(), code="", held_text="")

    minutes = max(1, round(round_.time_taken_by(turn.now) / timedelta(minutes=1)))
    patterns = listed(mastery.pattern_name(turn, pattern) for pattern in problem.patterns)
    paragraphs = [
        judgement.account or f"**{literal(judgement.summary)}**",
        f"{context.persona.name} · {count(minutes, 'minute')} · "
        f"{count(len(round_.hints), 'hint')} · {problem.difficulty} · {patterns}",
        *_attempts(context),
        f"**{unjudged}**\n{_shown(context, unsubmitted)}" if unsubmitted else "",
        *(f"**Hint, tier {tier}:** {text}" for tier, text in round_.hints),
        *questions,
        f"**Reference solution** · {literal(problem.target.time)}\n{solution(problem)}",
        _shortcut(context),
        "\n".join(["**Mastery**", *changes]) if changes else "",
        _takeaways(context, judgement, edges, asked) if context.whiteboard else "",
    ]
    drill = Button("Drill this pattern", Action(Verb.PRACTISE, (problem.topic, "", round_.kind)))
    rows = verdict_rows(attempt, grade, scheduled, context.round)
    footer = f"Next review {when(scheduled.due, turn.today)}."
    body, tone = (
        "\n\n".join(filter(None, paragraphs)),
        _TONES.get(judgement.approach or judgement.verdict, Tone.NEUTRAL),
    )
    if round_.mock:
        coding = Coding(
            title=problem.title,
            summary=judgement.summary,
            score=judgement.score,
            attempt_id=attempt.id,
            review=body,
            timed_out=context.out_of_time,
        )
        ending.finish(turn, round_, round_.mock, coding)
        return
    turn.post(
        Card(
            body,
            f"Review · {problem.title}",
            footer,
            (*rows, (drill, report_button(problem.id))),
            tone,
            question_id=problem.id,
            reveals=(problem.id,),
        )
    )
    turn.after_feedback = turn.post


def _shortcut(context: Context) -> str:
    name = native(context.problem).banned_in(context.problem, context.problem.reference) if context.ruled_out else ""
    return f"The reference uses {name}, which stands for the part that you were asked to build." if name else ""


def _questions(context: Context, scored: list[follow_ups.FollowUp]) -> list[str]:
    """What each follow-up earned if they count, and the model answers of those that were put."""
    if scored:
        return [
            "**Follow-ups.** Passing code earns 6 of the 10, and these earn the rest.",
            *(
                f"**{each.question}**\n{each.result}\n{each.rubric.answer if each.rubric else ''}".strip()
                for each in scored
            ),
        ]
    prompts = (context.round.prompt, *(each.asked for each in context.round.exchanges)) if context.whiteboard else ()
    put = (each for each in context.problem.follow_ups if any(each.question in prompt for prompt in prompts))
    return [f"**{each.question}** Not scored.\n{each.answer}" for each in put]


def _whole_answer(context: Context) -> str:
    """The round as the learner's side of it reads, for reports and exports."""
    parts = [exchange.said for exchange in context.round.exchanges]
    parts += [*context.round.remarks, *(submission.code for submission, _ in context.judged), context.round.code]
    return "\n\n".join(dict.fromkeys(filter(None, parts)))


def _shown(context: Context, code: str) -> str:
    return fenced(shorten(code, _CODE_SHOWN), context.problem.language if context.executes else "")


def _attempts(context: Context) -> list[str]:
    paragraphs = []
    for number, (submission, outcome) in enumerate(context.judged, 1):
        code = _shown(context, submission.code) if submission.code else ""
        paragraphs += [f"**Attempt {number}:** {literal(headline(outcome))}\n{code}".strip()]
        paragraphs += [quoted(shorten(submission.explanation, 300))]
        if outcome.failed or not context.persona.mentors:
            paragraphs += findings(context.problem, outcome, reveal_hidden=True)
    return paragraphs


def _takeaways(
    context: Context, judgement: Judgement, edges: dict[Edge, bool], asked: list[follow_ups.FollowUp]
) -> str:
    """A strength, a weakness and the next drill, each from something that happened in the round."""
    missed = [edge for edge, held in edges.items() if not held]
    pattern = mastery.pattern_name(context.turn, context.problem.topic)
    flaws = [outcome.flaw for _, outcome in context.judged if outcome.flaw in _WEAKNESSES]
    if missed:
        weakness = f"{listed(edge.phrase for edge in missed)}; check for that before you submit"
    elif flaws:
        weakness = _WEAKNESSES[flaws[-1]]
    elif any(outcome.gaps for _, outcome in context.judged):
        weakness = "describing the code as it really behaves"
    elif judgement.approach is Verdict.CORRECT:
        weakness = "unknown, since no code was run"
    elif any(each.value is not None and each.value < 1 for each in asked):
        weakness = "defending your solution when you are questioned on it"
    elif judgement.verdict is not Verdict.CORRECT:
        weakness = "seeing the problem through to a solution that you can defend"
    else:
        weakness = f"none showed here. The usual slip: {context.problem.mistakes[0].rstrip('.')}"
    if missed:
        drill = f"a problem that turns on {missed[0].phrase}"
    elif Verdict.CORRECT in (judgement.verdict, judgement.approach) and not context.round.hints:
        drill = "a new pattern, or a harder problem"
    else:
        drill = f"another problem on {pattern}, without hints"
    return f"**Strength:** {_strength(context, judgement, edges)}.\n**Weakness:** {weakness}.\n**Next drill:** {drill}."


def _strength(context: Context, judgement: Judgement, edges: dict[Edge, bool]) -> str:
    if judgement.approach is Verdict.CORRECT:
        return "your explanation covered the approach"
    if judgement.verdict is Verdict.CORRECT:
        fixed = any(outcome.failed for _, outcome in context.judged)
        return "you found the fault and fixed it" if fixed else "right the first time"
    if held := [edge.phrase for edge, passed in edges.items() if passed]:
        return f"your code held up on {listed(held[:3])}"
    if context.round.approach and context.round.approach.verdict is Verdict.CORRECT:
        return "you had the right approach"
    return "you put an attempt on the table" if context.judged else "none showed yet"
