"""Scores a whiteboard round, and writes the parts of its review that are its own."""

from core.chat.wording import listed
from core.domain.grades import Judge, Verdict
from core.grading.coding.scoring import whiteboard_score
from core.rounds.coding import mastery
from core.rounds.coding.closing import UNJUDGED, Judgement, Takeaways, close, unsolved, untested
from core.rounds.coding.outcomes import Flaw, Result
from core.rounds.coding.state import PREPARED
from core.rounds.whiteboard import follow_ups
from core.rounds.whiteboard.board import Board
from corpus.problems.model import Edge

_WEAKNESSES = {
    Flaw.APPROACH: "finding an approach that works before writing it",
    Flaw.ERROR: "writing code that runs the first time",
    Flaw.SLOW: "reaching the target complexity",
    Flaw.LOGIC: "getting every step right; trace an example before you submit",
}


def close_whiteboard(context: Board) -> None:
    """Score the round by its standing submission, its hints and, with Adinath, its follow-ups."""
    outcome, hints = context.standing, context.round.hints
    passed = outcome and outcome.run and outcome.result is Result.FULL
    asked = follow_ups.judged(context.round, context.problem) if passed and not context.persona.mentors else []
    judgement, edges = _judgement(context, asked), mastery.edges_held(outcome.run for _, outcome in context.judged)
    details = [*(f"**Hint, tier {tier}:** {text}" for tier, text in hints), *_questions(context, asked)]
    close(context, judgement, hints=len(hints), details=details, takeaways=_takeaways(context, judgement, edges, asked))


def _judgement(context: Board, asked: list[follow_ups.FollowUp]) -> Judgement:
    outcome = context.standing
    if context.awaits_result or (outcome and outcome.result is Result.UNDECIDED):
        return UNJUDGED
    if outcome is None:
        return unsolved(context)
    if outcome.run is None:
        return untested(outcome.result.verdict)
    if any(each.rubric and each.value is None for each in asked):
        return Judgement(Verdict.CORRECT, None, Judge.TESTS, "Solved · no score, as I couldn't grade a follow-up")
    values = [each.value for each in asked if each.value is not None]
    score, band = whiteboard_score(outcome.result is Result.FULL, len(context.round.hints), values)
    return Judgement(outcome.result.verdict, score, Judge.TESTS, f"{band} · {score:g} of 10")


def _questions(context: Board, scored: list[follow_ups.FollowUp]) -> list[str]:
    """What each follow-up earned if they count, and the model answers of those that were put."""
    if scored:
        return [
            "**Follow-ups.** Passing code earns 6 of the 10, and these earn the rest.",
            *(
                f"**{each.question}**\n{each.result}\n{each.rubric.answer if each.rubric else ''}".strip()
                for each in scored
            ),
        ]
    put = {probe.about for probe in (context.round.probe, *(each.probe for each in context.round.exchanges)) if probe}
    prepared = (each for about, each in zip(PREPARED, context.problem.follow_ups, strict=False) if about in put)
    return [f"**{each.question}** Not scored.\n{each.answer}" for each in prepared]


def _takeaways(
    context: Board, judgement: Judgement, edges: dict[Edge, bool], asked: list[follow_ups.FollowUp]
) -> Takeaways:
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
    elif context.problem.mistakes:
        weakness = f"none showed here. The usual slip: {context.problem.mistakes[0].rstrip('.')}"
    else:
        weakness = "none showed here"
    if missed:
        drill = f"a problem that turns on {missed[0].phrase}"
    elif Verdict.CORRECT in (judgement.verdict, judgement.approach) and not context.round.hints:
        drill = "a new pattern, or a harder problem"
    else:
        drill = f"another problem on {pattern}, without hints"
    return Takeaways(_strength(context, judgement, edges), weakness, drill)


def _strength(context: Board, judgement: Judgement, edges: dict[Edge, bool]) -> str:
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
