"""`coach chat`: practice in the terminal, on the same database."""

import asyncio
import sys
from contextlib import suppress

from tzlocal import get_localzone_name

from adapters.terminal.adapter import TerminalAdapter
from adapters.terminal.lines import answer_lines
from adapters.terminal.saved import PLATFORM
from adapters.terminal.script import Script, ScriptLine
from bot.assembly import assemble, open_services, terminal_folder, warm
from bot.errors import CommandError
from bot.settings import Settings
from core.domain.clock import SettableClock
from core.domain.grades import GraderUnavailableError
from core.languages.native.language import NativeLanguage
from core.turn import Services
from corpus import models

_DOWNLOADING = "The grading models (400 MB) are downloading, once. Go ahead: an answer is graded when they are here."


async def chat(settings: Settings, *, as_json: bool, simulate: bool, seed: int | None) -> None:
    """Talk to a person, or to a script."""
    clock = SettableClock()
    NativeLanguage.may_run_unconfined = not as_json and sys.stdin.isatty()
    async with (
        open_services(settings, seed=seed, scripted=as_json) as services,
        assemble(settings, services, clock) as core,
    ):
        if simulate and await core.database.read(lambda store: store.learners.platforms()) - {PLATFORM}:
            raise CommandError(
                "--simulate refuses a database that holds Discord or Slack accounts. "
                "Point COACH_DATA_DIR at an empty folder."
            )
        terminal = TerminalAdapter(core.coach, terminal_folder(settings.coach_data_dir), _local_zone())
        core.coach.attach(terminal)
        if as_json:
            await answer_lines(ScriptLine, Script(terminal, clock if simulate else None).answer)
            return
        from adapters.terminal.interactive import Conversation  # Scripts need none of its libraries.

        if models.missing():
            print(_DOWNLOADING, file=sys.stderr)
        warming = asyncio.create_task(_warm(services))
        try:
            await Conversation(terminal).run()
        finally:
            warming.cancel()


async def _warm(services: Services) -> None:
    """Download and load the models beside the conversation. Its log is quiet, so a failure is printed."""
    try:
        await services.panel.local.warm()
    except GraderUnavailableError as error:
        print(f"{error.__cause__ or error}. Until then, you rate your own answers.", file=sys.stderr)
    await warm(services)


def _local_zone() -> str:
    with suppress(LookupError, ValueError, OSError):
        return get_localzone_name() or "UTC"
    return "UTC"
