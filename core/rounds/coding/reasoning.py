"""The reasoning round: an approach, code with free sample runs, a final submission, two follow-ups and a debrief."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.domain.runs import Run, RunnerUnavailableError, Status
from core.grading.coding import Defence
from core.grading.coding.evaluator import best_of
from core.grading.coding.scoring import Part, Tag, debrief, reasoning_score
from core.rounds.budget import spend_llm_call
from core.rounds.coding import judging
from core.rounds.coding.closing import UNJUDGED, Judgement, close, unsolved, untested
from core.rounds.coding.explanation import joined
from core.rounds.coding.findings import TONES, findings, headline, sample_results
from core.rounds.coding.outcomes import Outcome
from core.rounds.coding.table import Table
from core.rounds.state import Phase, Stage
from core.storage.database import Database
from core.turn import Job, Services, Turn

_CORRECT_FROM = 7
_INCORRECT_UP_TO = 4


def hear(table: Table, text: str) -> None:
    """Take a reply in words."""
    stage = table.round.stage
    table.hear(text)
    if stage is Stage.APPROACH:
        judging.judge_approach(table, text, KeepApproach)
    if stage is Stage.QUESTIONS or table.round.approach_only:
        _follow_up(table)
    elif stage is Stage.APPROACH:
        runs = " Run the samples as often as you like." if table.executes else ""
        table.ask(Stage.CODE, f"{table.persona.asks_code}{runs} Your final submission cannot be changed.")
    else:
        table.ask(Stage.CODE, "I'm waiting for the whole solution. Paste it in a code block, or use the form.")


def run_samples(table: Table, code: str) -> None:
    """Run the code on the samples, which costs nothing."""
    round_ = table.round
    table.keep(code)
    judging.announce_run(table)
    table.turn.later(RunSamples(round_key=round_.key, problem_id=round_.problem_id, code=code, language=table.language))


class RunSamples(Job):
    """Shows how the code does on the samples."""

    kind = "samples"
    round_key: str
    problem_id: str
    code: str
    language: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await judging.problem_of_round(services, database, self.problem_id)
        try:
            run = await judging.run_code(services, problem, self.code, self.language, samples=True)
        except RunnerUnavailableError as error:
            return partial(self._show, Card(f"I can't run it, because {literal(str(error))}. You can still submit it."))
        title = "Unsupported" if run.status is Status.UNSUPPORTED else f"Samples · {run.passed} of {run.total} pass"
        return partial(self._show, Card("\n\n".join(sample_results(run)), title))

    def _show(self, card: Card, turn: Turn) -> None:
        if (table := Table.still_at(turn, self.round_key)) and table.round.phase is Phase.ASKING:
            table.show(replace(card, footer="I've kept this code. Say “submit” to make it your final submission."))


class KeepApproach(judging.JudgeApproach):
    """Grades the approach while the learner codes. If that is the last thing to finish, it gives the debrief."""

    kind = "reasoning-approach"

    def carry_on(self, table: Table) -> None:
        _debrief_if_ready(table)


class FreezeEvidence(judging.JudgeSubmission):
    """Runs the final submission, whose result then stands."""

    kind = "reasoning-submission"

    def carry_on(self, table: Table, outcome: Outcome) -> None:
        if outcome.run and outcome.run.status is Status.UNSUPPORTED and len(table.judged) == 1:
            line = "I can't run that, so it doesn't count. Rewrite it, or submit it again to go on without tests."
            table.ask(Stage.CODE, line, Card(literal(outcome.run.message)))
        elif table.persona.mentors:
            body = "\n\n".join(findings(table.problem, outcome))
            _follow_up(table, Card(body, headline(outcome), tone=TONES[outcome.result]))
        else:
            _follow_up(table, Card("Your submission is frozen. The results come with the debrief."))


def _follow_up(table: Table, card: Card | None = None) -> None:
    round_, turn = table.round, table.turn
    answers = round_.said(Stage.QUESTIONS)
    if len(answers) < len(table.problem.follow_ups):
        question = table.problem.follow_ups[len(answers)].question
        table.ask(Stage.QUESTIONS, f"{table.persona.asks_follow_up} {len(answers) + 1} of 2: {question}", card)
        return
    table.update(phase=Phase.GRADING)
    if turn.services.panel.llm:
        turn.announce_wait("Saved. Preparing your debrief…")
    turn.later(
        JudgeDefence(
            round_key=round_.key,
            problem_id=round_.problem_id,
            approach=joined(*round_.said(Stage.APPROACH), *round_.said(Stage.CODE), *round_.remarks),
            code=round_.code,
            evidence=table.standing.run if table.standing else None,
            answers=(answers[0], answers[1]),
            skip_llm_because=spend_llm_call(turn),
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
    answers: tuple[str, str]
    skip_llm_because: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        problem = await judging.problem_of_round(services, database, self.problem_id)
        defence = await services.evaluator.defence(
            problem, self.approach, self.code, self.evidence, self.answers, skip_llm_because=self.skip_llm_because
        )
        return partial(self._finish, defence)

    def _finish(self, defence: Defence, turn: Turn) -> None:
        if table := Table.still_at(turn, self.round_key):
            table.update(defence=defence)
            _debrief_if_ready(table)


def close_early(table: Table) -> None:
    """End the round before its follow-ups are judged. Frozen evidence still counts; a question left open is missed."""
    if table.awaits_result:
        close(table, UNJUDGED)
        return
    if table.standing is None and not (table.round.approach_only and table.round.said(Stage.APPROACH)):
        close(table, unsolved(table))
        return
    unjudged = Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback="the round ended first")
    answered = len(table.round.said(Stage.QUESTIONS))
    first, second = (
        unjudged
        if position < answered
        else Grade(
            verdict=Verdict.INCORRECT, score=0, grader=Judge.NONE, marks=(Mark.MISSING,) * len(rubric.key_points)
        )
        for position, rubric in enumerate(table.problem.follow_ups)
    )
    defence = Defence(consistency=None, follow_ups=(first, second), fallback=unjudged.fallback)
    table.update(approach=table.round.approach or unjudged, defence=table.round.defence or defence)
    _debrief_if_ready(table)


def _debrief_if_ready(table: Table) -> None:
    approach, defence = table.round.approach, table.round.defence
    if approach is None or defence is None:
        return
    run = table.standing.run if table.standing else None
    if table.standing and table.standing.approach:
        approach = best_of(approach, table.standing.approach)
    scorecard = reasoning_score(table.problem, approach, run, defence)
    account = debrief(table.problem, approach, run, defence, scorecard)
    if Part.CODE in scorecard.unavailable:
        close(table, untested(approach.verdict, account))
        return
    score = scorecard.score
    if score is None:
        verdict = Verdict.UNSURE
    elif score >= _CORRECT_FROM:
        verdict = Verdict.CORRECT
    else:
        verdict = Verdict.PARTIAL if score > _INCORRECT_UP_TO else Verdict.INCORRECT
    # A learner may overrule a model, but not failing tests.
    by_tests = Tag.FAILING_CODE in scorecard.tags
    grader = Judge.TESTS if by_tests else Judge.LLM if approach.grader is Judge.LLM else Judge.LOCAL
    summary = "No score" if score is None else f"{score:.1f} of 10"
    close(table, Judgement(verdict, score, grader, summary, account))
