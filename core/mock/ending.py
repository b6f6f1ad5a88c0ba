"""Ends a mock, and sends its scorecard once, when the last answer has been graded."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card
from core.feature import Feature
from core.mock import results
from core.mock.results import Coding, Ending, Result
from core.mock.scorecard import scorecard
from core.mock.standing import Standing
from core.rounds import alarms, state
from core.rounds.state import Round
from core.storage.database import Database
from core.turn import Services, Turn

_GRADING_AT_MOST = timedelta(minutes=10)

feature = Feature()


def finish(turn: Turn, round_: Round, standing: Standing, coding: Coding | None = None) -> None:
    """Close the round and store its result. A mock in which nothing was answered leaves none."""
    state.close(turn, round_)
    if not (any(standing.attempts) or (coding and coding.attempt_id)):
        line = f"{'Time is up' if standing.timed_out else 'The mock is over'}. With no answers, there is no scorecard."
        turn.post(Card(line, rows=((Button("Another mock", Action(Verb.MOCK)), PRACTICE),)))
        return
    whole = len(standing.attempts) == len(round_.plan.queue)
    result = Result(
        sitting=round_.id,
        day=turn.today,
        questions=round_.plan.queue,
        attempts=standing.attempts,
        minutes=max(1, round(((standing.ended_at or turn.now) - standing.started_at) / timedelta(minutes=1))),
        ending=Ending.FINISHED if whole else Ending.TIME if standing.timed_out else Ending.STOPPED,
        topics=round_.plan.topics,
        coding=coding,
    )
    mock_id = turn.store.mocks.add(turn.learner.id, result.model_dump(mode="json"), turn.now)
    if not _send(turn, mock_id, result):
        turn.announce_wait("The mock is over. Your scorecard follows as soon as every answer is graded.")
        alarms.set_alarm(turn, StopWaiting(round_id=round_.id), turn.now + _GRADING_AT_MOST)


def send_if_due(turn: Turn, *, regardless: bool = False) -> None:
    """Send the scorecard of any mock that has ended, and has been waiting for grades."""
    for mock_id, result in results.latest(turn).items():
        if not result.shown and _send(turn, mock_id, result, regardless=regardless):
            alarms.cancel(turn, result.sitting)


def _send(turn: Turn, mock_id: int, result: Result, *, regardless: bool = False) -> bool:
    mock = results.marked(turn, mock_id, result)
    if mock.awaits_grades and not regardless:
        return False
    turn.store.mocks.update(turn.learner.id, mock_id, result.model_dump(mode="json") | {"shown": True})
    turn.post(scorecard(turn, mock))
    turn.after_feedback = turn.post
    return True


@feature.job
class StopWaiting(alarms.Alarm):
    """Sends the scorecard without the grades that never came."""

    kind = "mock-scorecard"

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return partial(send_if_due, regardless=True)
