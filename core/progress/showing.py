"""/progress, and the round through recent misses that it offers."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace

import structlog

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Card, File
from core.chat.commands import Command, Group
from core.feature import Feature
from core.progress.cards import newcomer_card, progress_card
from core.progress.figures import Progress
from core.progress.gathering import gather, readiness, recent_misses
from core.progress.picture import draw_progress
from core.rounds.day import planned_mix
from core.rounds.lifecycle import begin
from core.rounds.state import Plan, check_nothing_held
from core.storage.database import Database
from core.turn import Job, Services, Turn

# The worker may be downloading a model, and the figures should not wait for that.
_PATIENCE_SECONDS = 10
_log = structlog.get_logger()

feature = Feature()


@feature.command(Command("progress", "See your accuracy, streak and coming reviews", group=Group.PROGRESS, bare=True))
def show_progress(turn: Turn, _options: Mapping[str, str]) -> None:
    """Reply with the learner's progress, once its picture is drawn."""
    check_nothing_held(turn, "Your progress")
    if progress := gather(turn):
        turn.later(DrawProgress(progress=progress))
    else:
        turn.reply(newcomer_card(readiness(turn), planned_mix(turn)))


@feature.job
class DrawProgress(Job):
    """Sends the progress card with its picture or, failing that, without."""

    kind = "progress"
    progress: Progress

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        card = progress_card(self.progress)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                picture = await services.worker.run(draw_progress, self.progress)
        except Exception as error:
            _log.warning("Sending progress without its picture", cause=repr(error))
        else:
            card = replace(card, files=(File("progress.png", picture),))
        return lambda turn: turn.reply(card)


@feature.button(Verb.REDO_MISSES)
def redo_misses(turn: Turn, _action: Action) -> None:
    """Ask the recent misses again, and then more from their topics."""
    check_nothing_held(turn, "Redoing your misses")
    if misses := recent_misses(turn):
        topics = dict.fromkeys(question.topic for question in misses)
        begin(turn, Plan(queue=tuple(question.id for question in misses), topics=tuple(topics)))
    else:
        turn.reply(Card("You have no recent misses to redo.", rows=((PRACTICE,),)))
