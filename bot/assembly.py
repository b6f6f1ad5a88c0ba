"""Builds the core from the settings, and takes it apart again."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

import structlog

from adapters.terminal.saved import SavedFiles
from bot.settings import Settings
from core.assistant.loading import load_graph
from core.coach import Coach
from core.domain.clock import Clock
from core.domain.grades import GraderUnavailableError
from core.domain.runs import RunnerUnavailableError
from core.grading.coding import Evaluator
from core.grading.llm.client import LanguageModel
from core.grading.llm.grader import LlmGrader
from core.grading.llm.providers import PROVIDERS, ModelSpec
from core.grading.local import LocalGrader
from core.grading.panel import Panel
from core.languages.registry import offered
from core.languages.registry import warm as warm_languages
from core.privacy.caches import CachedVectors
from core.routes import ROUTES
from core.runner import Runner
from core.runner.worker import Worker
from core.selection.search import Search, SearchUnavailableError
from core.storage.database import Database, open_database
from core.storage.purge.purger import Purger
from core.turn import Policy, Services
from corpus import temporary
from corpus.bank import load_bank

_SPEECH_IDLE_SECONDS = 300
_log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Assembly:
    """A core that is ready for adapters."""

    coach: Coach
    database: Database
    services: Services


@asynccontextmanager
async def open_services(
    settings: Settings, *, seed: int | None = None, scripted: bool = False, show_progress: bool = False
) -> AsyncIterator[Services]:
    """The questions, the graders, the runner and search. Models load when they are first needed, or on `warm`."""
    temporary.sweep_temporary()
    async with AsyncExitStack() as stack:
        worker = Worker()
        stack.push_async_callback(worker.close)
        speech_worker = Worker(idle_seconds=_SPEECH_IDLE_SECONDS)
        stack.push_async_callback(speech_worker.close)
        runner = await stack.enter_async_context(Runner())
        model, fast_model = _connect(settings.model, stack), _connect(settings.fast_model, stack)
        receivers = dict.fromkeys(_receiver(spec) for spec in (settings.model, settings.fast_model) if spec)
        policy = Policy(
            settings.coach_actions_per_minute,
            settings.coach_llm_calls_per_learner,
            settings.coach_llm_calls_per_day,
            llm_provider=" and ".join(receivers),
            announce_waits=not scripted,
        )
        catalogue = load_bank()
        local = LocalGrader(worker, show_progress=show_progress)
        panel, evaluator = Panel(local, LlmGrader(model) if model else None), Evaluator(local, model, fast_model)
        search = Search(worker, catalogue)
        stack.push_async_callback(search.close)
        yield Services(
            catalogue,
            panel,
            search,
            worker,
            Random(seed),
            policy,
            evaluator=evaluator,
            runner=runner,
            llm=model,
            routes=ROUTES,
            speech_worker=speech_worker,
        )


def _connect(spec: ModelSpec | None, stack: AsyncExitStack) -> LanguageModel | None:
    """The model, if there is one, until the stack is closed. Only building one imports LangChain, which is slow."""
    if spec is None:
        return None
    model = LanguageModel(spec)
    stack.push_async_callback(model.close)
    return model


def _receiver(model: ModelSpec) -> str:
    """Who receives answers, as learners are told. With an address of its own, that need not be the provider."""
    if model.base_url:
        return f"the model {model.model}, on a server that the operator chose"
    return f"{PROVIDERS[model.provider].title} ({model.model})"


@asynccontextmanager
async def assemble(settings: Settings, services: Services, clock: Clock) -> AsyncIterator[Assembly]:
    """The coach on its database. Leaving waits for the timed work in hand."""
    folder = settings.coach_data_dir
    purger = Purger(folder, [SavedFiles(terminal_folder(folder)), CachedVectors()])
    async with open_database(settings.database_url, purger) as database:
        coach = Coach(database, services, clock)
        try:
            yield Assembly(coach, database, services)
        finally:
            await coach.stop()


def terminal_folder(data_folder: Path) -> Path:
    """Where the terminal keeps its screens and files."""
    return data_folder / "terminal"


async def warm(services: Services) -> None:
    """Load the local models and the assistant ahead of need. Without the models the bot still runs."""
    try:
        await services.panel.local.warm()
        await services.search.warm()
    except (GraderUnavailableError, SearchUnavailableError) as error:
        _log.warning("Without the local models, learners rate their own answers", cause=str(error))
    else:
        _log.info("The local models are ready")
    await load_graph()


async def warm_runner(services: Services) -> None:
    """Build the sandboxes ahead of need. A failure is only logged, and the first run tries again."""
    try:
        await warm_languages(services.runner)
    except RunnerUnavailableError as error:
        _log.warning("Learners' Python cannot be run", cause=str(error))
    else:
        _log.info("The Python sandbox is ready")
    for language in offered("language").values():
        if not language.runs:
            _log.warning(f"Learners' {language.label} cannot be run", cause=language.obstacle)
