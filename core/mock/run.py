"""Runs a mock: its questions against the clock, the offer of a coding round, and the ways out."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.wording import count
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.interviews import Interviewer
from core.feature import Feature
from core.mock import clock, ending
from core.mock.results import Coding
from core.mock.standing import TIME_PER_QUESTION, Standing, standing_of
from core.rounds import hooks, lifecycle, picking, sessions, state
from core.rounds.answering import answer_text
from core.rounds.cards import minutes, time_left
from core.rounds.hosting import Host, Result
from core.rounds.interviewers import PERSONAS
from core.rounds.kind import OpenRound
from core.rounds.state import Phase, Plan, Round, Rules
from core.rounds.typed import NO, YES
from core.rounds.whiteboard.kind import Whiteboard
from core.turn import Turn
from corpus.problems.model import AnyProblem

_TIME_TO_DECIDE = timedelta(minutes=10)
_TIME_TO_CODE = timedelta(minutes=25)
_STILL_THERE = timedelta(minutes=5)
_RULES = Rules(hints=False, holds_feedback=True, occasion="a mock", heading="Mock interview")
_ADINATH = PERSONAS[Interviewer.ADINATH]


class Mock(Host):
    """Asks the plan's queue, offers a coding round, and keeps every result for the scorecard."""

    source = Source.MOCK

    def begin(self, turn: Turn, plan: Plan, round_id: str) -> None:
        first = state.new(turn, plan, round_id, step=1)
        clock.start(turn, first, _RULES, len(plan.queue) * TIME_PER_QUESTION)
        if not _ask(turn, first, Standing(started_at=turn.now)):
            raise RefusalError(f"Those questions have been withdrawn. {turn.command('mock')} draws new ones.")

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        ending.send_if_due(turn)
        return None

    def step_ended(self, turn: Turn, round_: Round, result: Result) -> None:
        standing = standing_of(round_)
        if standing.ended_at:
            _end(turn, round_, result)
            return
        standing.attempts += (result.attempt_id,)
        following = _after(turn, round_)
        if not _ask(turn, following, standing):
            standing.ended_at = turn.now
            _offer_coding(turn, following, standing)

    def next(self, current: OpenRound[Round]) -> None:
        """Set the problem, on a clock of its own. An unused hook's problem comes first."""
        turn, round_ = current.turn, current.round
        if not isinstance(current, Offer):
            state.expect(round_, Phase.FEEDBACK)
        profile = turn.store.profiles.get(turn.learner.id)
        wanted = Plan(kind=Whiteboard.name, interviewer=Interviewer.ADINATH)
        probe = hooks.next_probe(turn, wanted, profile)
        problem = probe.question if probe else picking.pick(turn, replace(wanted, topics=round_.plan.topics), profile)
        if not isinstance(problem, AnyProblem):
            raise RefusalError("I have no coding problem to set. Press Scorecard to finish.")
        sessions.touch(turn)
        step, standing = _after(turn, round_), standing_of(round_)
        clock.start(turn, step, replace(_RULES, intro="No hints, and no results until the scorecard."), _TIME_TO_CODE)
        standing.problem, step.claim = problem.title, probe.claim if probe else ""
        step.host_state = standing.model_dump(mode="json")
        lifecycle.ask(turn, step, problem)

    def call_time(self, current: OpenRound[Round]) -> None:
        turn, round_, standing = current.turn, current.round, standing_of(current.round)
        if not standing.ended_at:
            standing = _with_parts(current)
            standing.ended_at, standing.timed_out = round_.rules.deadline, True
            round_.host_state = standing.model_dump(mode="json")
            # Someone who was only slow is still offered the coding round. Someone who has left gets the scorecard.
            if turn.now - round_.active_at < _STILL_THERE:
                _offer_coding(turn, _after(turn, round_), standing)
                return
        if not clock.waits_for_result(turn, round_):
            self.leave(current)

    def leave(self, current: OpenRound[Round]) -> None:
        _with_parts(current)
        if not current.finish():
            _end(current.turn, current.round, Result())

    def warning(self, current: OpenRound[Round]) -> str:
        line = "You are in the middle of a mock, and its clock is running. Shall I score it as it stands, and move on?"
        return line if any(standing_of(current.round).attempts) or current.work else ""


class Offer(OpenRound[Round]):
    """The step after the last question, at which the learner takes a coding round or the scorecard."""

    name = "mock-offer"
    State = Round

    def show(self) -> None:
        state.save(self.turn, self.round)
        line = (
            f"{'Time is up' if standing_of(self.round).timed_out else 'That was the last question'}. A coding round is "
            f"optional: one problem, {minutes(_TIME_TO_CODE)}. Take it, or take your scorecard now."
        )
        footer = f"With no reply in {time_left(self.round.rules, self.turn.now)}, I send the scorecard."
        self.turn.post(Card(_ADINATH.says(line), _RULES.heading, footer, (tuple(self.answer_buttons()),)))

    def answer(self, text: str) -> None:
        if standing_of(self.round).timed_out:
            lifecycle.hand_back(self.turn, answer_text(self.turn, text), lifecycle.LATE)
        self.show()

    def answer_buttons(self) -> Sequence[Button]:
        action = self.round.action
        return Button("Coding round", action(Verb.NEXT), Tone.PRIMARY), Button("Scorecard", action(Verb.SKIP))

    def action_for(self, words: str) -> Action | None:
        if words in ("coding round", "code", "next", *YES):
            return self.round.action(Verb.NEXT)
        return self.round.action(Verb.SKIP) if words in ("scorecard", "finish", "no thanks", *NO) else None


feature = Feature(rounds=[Offer], receivers=[Mock()])


def _with_parts(current: OpenRound[Round]) -> Standing:
    """The standing, once an answer that was still coming in parts has been handed in."""
    standing = standing_of(current.round)
    if attempt_id := current.hand_in():
        standing.attempts += (attempt_id,)
        current.round.host_state = standing.model_dump(mode="json")
    return standing


def _after(turn: Turn, round_: Round) -> Round:
    """The next step, on the same clock."""
    step = state.new(turn, round_.plan, round_.id, round_.step + 1)
    step.rules = round_.rules
    return step


def _ask(turn: Turn, step: Round, standing: Standing) -> bool:
    """Ask the next question, and say whether there was one. Any that have been withdrawn leave the queue."""
    asked, queue = len(standing.attempts), step.plan.queue
    coming = [question for question in map(turn.catalogue.get, queue[asked:]) if question]
    step.plan = replace(step.plan, queue=(*queue[:asked], *(each.id for each in coming)))
    if not coming:
        return False
    total = len(step.plan.queue)
    intro = _ADINATH.says(
        f"{count(total, 'question')} in {minutes(total * TIME_PER_QUESTION)}, then a coding round if you want one. "
        "No hints, and no feedback until the scorecard. A skipped question scores nothing. The clock is running."
    )
    heading = f"{_RULES.heading} · Question {asked + 1} of {total}"
    step.rules = replace(step.rules, heading=heading, intro="" if asked else intro)
    step.interviewer, step.claim = Interviewer.ADINATH, hooks.claim_behind(turn, coming[0].id)
    step.host_state = standing.model_dump(mode="json")
    lifecycle.ask(turn, step, coming[0])
    return True


def _offer_coding(turn: Turn, step: Round, standing: Standing) -> None:
    clock.start(turn, step, _RULES, _TIME_TO_DECIDE)
    step.kind, step.host_state = Offer.name, standing.model_dump(mode="json")
    Offer(turn, step).show()


def _end(turn: Turn, round_: Round, result: Result) -> None:
    """End the mock, with the coding round's result if it has got that far."""
    standing, late = standing_of(round_), round_.rules.is_late(turn.now)
    coding = Coding(title=standing.problem, timed_out=late) if standing.problem else None
    if coding and result.attempt_id:
        coding = Coding(
            title=coding.title,
            timed_out=late,
            attempt_id=result.attempt_id,
            summary=result.summary,
            score=result.score,
            review=result.review,
        )
    ending.finish(turn, round_, standing, coding)
