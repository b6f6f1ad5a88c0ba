"""What follows the final submission: its evidence, two follow-ups and the debrief."""

from collections.abc import Callable
from functools import partial

from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.domain.runs import Run, Status
from core.grading.coding import Defence
from core.grading.coding.evaluator import best_of
from core.grading.coding.scoring import Part, Tag, debrief, reasoning_score
from core.rounds.budget import spend_llm_call
from core.rounds.coding import judging
from core.rounds.coding.closing import UNJUDGED, Judgement, close, unsolved, untested
from core.rounds.coding.context import Context
from core.rounds.coding.explanation import joined
from core.rounds.coding.findings import TONES, findings, headline
from core.rounds.coding.outcomes import Outcome
from core.rounds.coding.state import PREPARED, Probe, Stage
from core.rounds.reasoning.state import ReasoningRound
from core.storage.database import Database
from core.turn import Job, Services, Turn

_CORRECT_FROM = 7
_INCORRECT_UP_TO = 4


class KeepApproach(judging.JudgeApproach):
    """Grades the approach while the learner codes. If that is the last thing to finish, it gives the debrief."""

    kind = "reasoning-approach"

    def carry_on(self, context: Context[ReasoningRound]) -> None:
        _debrief_if_ready(context)


class FreezeEvidence(judging.JudgeSubmission):
    """Runs the final submission, whose result then stands."""

    kind = "reasoning-submission"

    def carry_on(self, context: Context[ReasoningRound], outcome: Outcome) -> None:
        if outcome.run and outcome.run.status is Status.UNSUPPORTED and len(context.judged) == 1:
            line = "I can't run that, so it doesn't count. Rewrite it, or submit it again to go on without tests."
            context.ask(Stage.CODE, line, Card(literal(outcome.run.message)))
        elif context.persona.mentors:
            body = "\n\n".join(findings(context.problem, outcome))
            follow_up(context, Card(body, headline(outcome), tone=TONES[outcome.result]))
        else:
            follow_up(context, Card("Your submission is frozen. The results come with the debrief."))


def follow_up(context: Context[ReasoningRound], card: Card | None = None) -> None:
    """Ask the next follow-up, under the card if there is one, or else have the answers judged."""
    round_, turn = context.round, context.turn
    answers = round_.said(Stage.QUESTIONS)
    if len(answers) < len(context.problem.follow_ups):
        question = context.problem.follow_ups[len(answers)].question
        probe = Probe(about=PREPARED[len(answers)], question=question)
        which = f"{len(answers) + 1} of {len(context.problem.follow_ups)}"
        context.ask(Stage.QUESTIONS, f"{context.persona.asks_follow_up} {which}: {question}", card, probe)
        return
    if card:
        turn.post(card)
    context.await_grade()
    if turn.services.panel.llm:
        turn.announce_wait("Saved. Preparing your debrief…")
    turn.later(
        JudgeDefence(
            round_key=round_.key,
            problem_id=round_.problem_id,
            approach=joined(*round_.said(Stage.APPROACH), *round_.said(Stage.CODE), *round_.remarks),
            code=round_.code,
            evidence=context.standing.run if context.standing else None,
            answers=tuple(answers),
            skip_llm_because=spend_llm_call(turn).refused_because,
        )
    )


class JudgeDefence(Job):
    """Judges consistency and both follow-ups, in one call."""

    kind = "reasoning-defence"
    round_key: str
    problem_id: str
    approach: str
    code: str
    evidence: Run | None
    answers: tuple[str, ...]
    skip_llm_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await judging.problem_for(services, database, self.problem_id)
        defence = await services.evaluator.defence(
            problem, self.approach, self.code, self.evidence, self.answers, skip_llm_because=self.skip_llm_because
        )
        return partial(self._finish, defence)

    def _finish(self, defence: Defence, turn: Turn) -> None:
        if context := Context[ReasoningRound].still_at(turn, self.round_key):
            context.round.defence = defence
            context.store()
            _debrief_if_ready(context)


def close_early(context: Context[ReasoningRound]) -> None:
    """End the round before its follow-ups are judged. Frozen evidence still counts; a question left open is missed."""
    if context.awaits_result:
        close(context, UNJUDGED)
        return
    if context.standing is None and not (context.round.approach_only and context.round.said(Stage.APPROACH)):
        close(context, unsolved(context))
        return
    unjudged = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="the round ended first")
    answered = len(context.round.said(Stage.QUESTIONS))
    grades = tuple(
        unjudged
        if position < answered
        else Grade(
            verdict=Verdict.INCORRECT, score=0, grader=Judge.NONE, marks=(Mark.MISSING,) * len(rubric.key_points)
        )
        for position, rubric in enumerate(context.problem.follow_ups)
    )
    defence = Defence(consistency=None, follow_ups=grades, fallback=unjudged.fallback)
    context.round.approach, context.round.defence = context.round.approach or unjudged, context.round.defence or defence
    _debrief_if_ready(context)


def _debrief_if_ready(context: Context[ReasoningRound]) -> None:
    approach, defence = context.round.approach, context.round.defence
    if approach is None or defence is None:
        return
    run = context.standing.run if context.standing else None
    if context.standing and context.standing.approach:
        approach = best_of(approach, context.standing.approach)
    scorecard = reasoning_score(context.problem, approach, run, defence)
    account = debrief(context.problem, approach, run, defence, scorecard)
    if Part.CODE in scorecard.unavailable:
        close(context, untested(approach.verdict, account))
        return
    score = scorecard.score
    if score is None:
        verdict = Verdict.UNSURE
    elif score >= _CORRECT_FROM:
        verdict = Verdict.CORRECT
    else:
        verdict = Verdict.PARTIAL if score > _INCORRECT_UP_TO else Verdict.INCORRECT
    # A learner may overrule a model, but not failing tests.
    by_tests = Tag.FAILING_CODE in scorecard.tags or not (context.problem.has_rubric or context.problem.follow_ups)
    grader = Judge.TESTS if by_tests else Judge.LLM if approach.grader is Judge.LLM else Judge.LOCAL
    summary = "No score" if score is None else f"{score:.1f} of 10"
    close(context, Judgement(verdict, score, grader, summary, account))
