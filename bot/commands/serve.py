"""`coach serve`: every configured platform and the tick, until a signal says to stop."""

import asyncio
import signal
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

import structlog

from bot.assembly import Assembly, assemble, open_services, warm, warm_runner
from bot.errors import CommandError
from bot.readiness import Platform, Readiness
from bot.settings import Settings
from core.chat.ports import Adapter, SetupError
from core.coach import Coach
from core.domain.clock import SystemClock
from core.rounds.budget import spend_shared_llm_call
from core.storage.server_lock import server_lock
from core.turn import Services

if TYPE_CHECKING:
    from aiohttp.web import RouteDef

_TICK_SECONDS = 1
_GRACE_SECONDS = 45
_log = structlog.get_logger()


async def serve(settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT, then finish the work in hand."""
    if not (settings.discord or settings.slack or settings.http):
        raise CommandError(
            "No platform is set up. Run `coach setup`, or set DISCORD_TOKEN, the two Slack tokens or COACH_HTTP."
        )
    with server_lock(settings.database_url):
        stop = asyncio.Event()
        for signal_number in (signal.SIGTERM, signal.SIGINT):
            with suppress(NotImplementedError):  # Windows has none, and ends on Ctrl+C as usual.
                asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
        async with (
            open_services(settings, show_progress=True) as services,
            assemble(settings, services, SystemClock()) as core,
        ):
            await _serve_until(stop, settings, core)


async def _serve_until(stop: asyncio.Event, settings: Settings, core: Assembly) -> None:
    adapters, routes = _adapters(settings, core)
    readiness = Readiness(core.coach, adapters)
    has_api = bool(settings.http and settings.http.token)
    async with _http(settings, core, readiness, routes):
        ticking = asyncio.create_task(_keep_ticking(core.coach))
        warming = asyncio.create_task(_warm(core.services))
        listening = asyncio.create_task(_listen(adapters, core.coach, has_api=has_api))
        stopping = asyncio.create_task(stop.wait())
        endings = [listening, stopping] if adapters and not has_api else [stopping]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        # The listener stays up meanwhile, to tell a load balancer and Slack that this process is stopping.
        readiness.draining = True
        ticking.cancel()
        await _finish_work_in_hand(adapters, core.coach)
    await asyncio.gather(*(adapter.close() for adapter in adapters))
    warming.cancel()
    stopping.cancel()
    await listening


async def _warm(services: Services) -> None:
    """One after the other, since every answer needs the models and only code needs the sandbox."""
    await warm(services)
    await warm_runner(services)


@asynccontextmanager
async def _http(
    settings: Settings, core: Assembly, readiness: Readiness, routes: Sequence["RouteDef"]
) -> AsyncIterator[None]:
    """Listen for HTTP, if the operator asked."""
    services = core.services

    async def spend_call() -> str:
        spending = partial(spend_shared_llm_call, policy=services.policy, now=datetime.now(UTC))
        return (await core.database.write(spending)).refused_because

    async with AsyncExitStack() as stack:
        if settings.http:
            from adapters.http.evaluating import BudgetedEvaluator
            from adapters.http.server import HttpServer

            evaluator = BudgetedEvaluator(services.evaluator, spend_call, services.runner)
            server = HttpServer(evaluator, services.catalogue, settings.http, readiness, routes)
            await server.start()
            stack.push_async_callback(server.close)
        yield


def _adapters(settings: Settings, core: Assembly) -> tuple[list[Platform], list["RouteDef"]]:
    """The platforms, and their HTTP routes. Each platform's library is imported only if that platform is used."""
    adapters: list[Platform] = []
    routes: list[RouteDef] = []
    if settings.discord:
        from adapters.discord.adapter import DiscordAdapter

        adapters.append(DiscordAdapter(core.coach, settings.discord))
    if settings.slack:
        from adapters.slack.adapter import SlackAdapter

        slack = SlackAdapter(core.coach, settings.slack, core.database)
        adapters.append(slack)
        routes += slack.routes()
    for adapter in adapters:
        core.coach.attach(adapter, timed_per_second=settings.coach_timed_sends_per_second or adapter.timed_per_second)
    return adapters, routes


async def _keep_ticking(coach: Coach) -> None:
    """Paced by the event loop's steady clock, so that no change of the date stops the ticks or piles them up."""
    while True:
        coach.run_due()
        await asyncio.sleep(_TICK_SECONDS)


async def _listen(adapters: Sequence[Adapter], coach: Coach, *, has_api: bool) -> None:
    """Run until every adapter has ended. One that fails leaves the rest running; if nothing is left, say why."""
    serving = len(adapters) + has_api
    faults: list[str] = []

    async def run(adapter: Adapter) -> None:
        try:
            await adapter.run()
            return
        except SetupError as error:
            faults.append(str(error))
        except Exception:
            _log.exception("An adapter crashed", platform=adapter.platform)
            faults.append(f"The {adapter.platform} adapter crashed; the log has the details.")
        coach.detach(adapter)
        if len(faults) < serving:
            survivor = "The other platform" if len(faults) < len(adapters) else "The HTTP API"
            _log.error(f"{faults[-1]} {survivor} carries on.")

    await asyncio.gather(*map(run, adapters))
    if faults and len(faults) == serving:
        raise CommandError(" ".join(faults))


async def _finish_work_in_hand(adapters: Sequence[Adapter], coach: Coach) -> None:
    finishing = asyncio.gather(*(adapter.drain() for adapter in adapters), coach.stop())
    _, unfinished = await asyncio.wait([finishing], timeout=_GRACE_SECONDS)
    if unfinished:
        _log.warning("Some work is unfinished. It is saved, and will be taken up at the next start.")
        finishing.cancel()
