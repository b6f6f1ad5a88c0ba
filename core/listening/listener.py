"""Has the worker say what a message is doing. This side imports nothing heavy."""

from collections.abc import Sequence

from core.domain.grades import GraderUnavailableError
from core.grading.local import LocalGrader
from core.listening.bearing import Bearing
from core.listening.moves import Heard, Move
from core.runner.worker import Worker, WorkerError
from corpus.models import ModelError

# To take an answer for something else costs a tap, and is the fault that learners mind most.
_ANSWER_FROM = 0.15
_DOUBT_FROM = 0.02


async def listen(worker: Worker, grader: LocalGrader, text: str, bearing: Bearing) -> Heard:
    """The message's move. With no model to ask, it is an answer."""
    try:
        await grader.warm()
        return heard_from(await worker.run(_chances, text, bearing))
    except (GraderUnavailableError, ModelError, WorkerError):
        return Heard(Move.ANSWER)


def heard_from(chances: Sequence[float]) -> Heard:
    """What the chance of each `Move`, in order, comes to."""
    by_move = dict(zip(Move, chances, strict=True))
    if by_move[Move.ANSWER] >= _ANSWER_FROM:
        return Heard(Move.ANSWER, by_move[Move.ANSWER])
    move = max(by_move, key=by_move.__getitem__)
    return Heard(move, by_move[move], may_be_answer=by_move[Move.ANSWER] >= _DOUBT_FROM)


def _chances(text: str, bearing: Bearing) -> list[float]:
    from core.listening.classifier import classifier

    return [float(chance) for chance in classifier().chances(text, bearing)]
