"""`coach doctor`: checks everything that the bot needs, and names the fix for each failure."""

from collections.abc import Awaitable, Callable
from functools import partial

from rich.console import Console
from rich.text import Text

from bot.assembly import open_services
from bot.errors import CommandError
from bot.settings import Settings
from core.chat.ports import SetupError
from core.domain.grades import GraderUnavailableError, Verdict
from core.domain.runs import RunnerUnavailableError, Status
from core.languages.native.language import NativeLanguage
from core.languages.python.language import PYTHON
from core.languages.registry import LANGUAGES
from core.runner import Runner
from core.runner.worker import Worker, WorkerError
from core.storage.database import open_database
from core.storage.engine import StorageError, describe, parse_url
from core.voice import transcriber
from corpus import models
from corpus.problems.model import Call, Interface
from corpus.questions import KeyPoint, Rubric

_SAMPLE = Rubric(
    question="In which order does a stack return its items?",
    answer="A stack returns the most recently added item first.",
    key_points=(KeyPoint(text="A stack returns the most recently added item first."),),
)


async def doctor(settings: Settings) -> None:
    """Print one line for each check, and fail if any did."""
    console = Console(highlight=False, soft_wrap=True)
    failed = []
    for name, check in CHECKS.items():
        try:
            mark, line = Text("ok  ", "green"), await check(settings)
        except (CommandError, SetupError, StorageError) as error:
            mark, line = Text("FAIL", "bold red"), str(error)
            failed.append(f"{name}: {line}")
        console.print(Text.assemble(mark, f" {name}: {line}"))
    if failed:
        raise CommandError(" ".join(failed))


async def _settings(_settings: Settings) -> str:
    return "valid"  # Loading them, before any check, is the check.


async def _database(settings: Settings) -> str:
    async with open_database(settings.database_url) as database:
        await database.write(lambda store: store.learners.platforms())
    return f"{describe(parse_url(settings.database_url))} is up to date"


async def _models(settings: Settings) -> str:
    if missing := models.missing():
        raise CommandError(f"{' and '.join(missing)} not downloaded yet. Run `coach warm`.")
    async with open_services(settings.model_copy(update={"coach_model": None})) as services:
        try:
            grade = await services.panel.local.grade(_SAMPLE, _SAMPLE.answer)
        except GraderUnavailableError as error:
            raise CommandError(f"{error.__cause__ or error}.") from error
    if grade.verdict is not Verdict.CORRECT:
        raise CommandError(f"They misjudged a sample answer. Delete {models.cache_dir()} and run `coach warm`.")
    return "they graded a sample answer"


async def _speech(_settings: Settings) -> str:
    """A model that is not downloaded is no failure, since the first recording fetches it."""
    if not transcriber.downloaded():
        return "not downloaded yet; `coach warm` or the first recording does that"
    worker = Worker()
    try:
        await transcriber.warm(worker)
    except (models.ModelError, WorkerError) as error:
        raise CommandError(f"{error}.") from error
    finally:
        await worker.close()
    return "it loaded"


async def _sandbox(_settings: Settings) -> str:
    async with Runner() as runner:
        if not PYTHON.ready:
            raise CommandError("not built yet. Run `coach warm`.")
        try:
            run = await PYTHON.judge_calls(
                runner, "def f(n): return n + 1", Interface(entry="f"), [Call(args=(1,), expected=2)]
            )
        except RunnerUnavailableError as error:
            raise CommandError(f"{error}. Run `coach warm`.") from error
    if run.status is not Status.PASSED:
        raise CommandError(f"It misjudged a sample. Delete {models.cache_dir() / 'sandbox'} and run `coach warm`.")
    return "it ran a sample solution"


async def _toolchain(language: NativeLanguage, _settings: Settings) -> str:
    """A language that is not installed is no failure, since the bot does without it."""
    if not language.runs:
        return f"not run, because {language.obstacle}"
    async with Runner() as runner:
        if fault := await language.self_test(runner):
            raise CommandError(f"{fault}.")
    return "it ran a sample, confined"


async def check_llm(settings: Settings) -> str:
    """Have the configured LLM grade one sample answer."""
    async with open_services(settings) as services:
        if services.panel.llm is None:
            return "none is set, so the local grader grades"
        try:
            await services.panel.llm.grade(_SAMPLE, _SAMPLE.answer)
        except GraderUnavailableError as error:
            raise CommandError(f"{error}. Check COACH_MODEL, its API key and COACH_MODEL_BASE_URL.") from error
    return f"{settings.coach_model} graded a sample answer"


async def check_discord(settings: Settings) -> str:
    """Log in with the token."""
    if not settings.discord:
        return "not set up; `coach setup discord` does that"
    from adapters.discord.setup import check

    return await check(settings.discord)


async def check_slack(settings: Settings) -> str:
    """Try the tokens and, with OAuth, the key."""
    if not settings.slack:
        return "not set up; `coach setup slack` does that"
    from adapters.slack.setup import check

    if not settings.slack.oauth:
        return await check(settings.slack)
    async with open_database(settings.database_url) as database:
        return await check(settings.slack, database)


CHECKS: dict[str, Callable[[Settings], Awaitable[str]]] = {
    "Settings": _settings,
    "Database": _database,
    "Local models": _models,
    "Speech model": _speech,
    "Python sandbox": _sandbox,
    **{each.label: partial(_toolchain, each) for each in LANGUAGES if isinstance(each, NativeLanguage)},
    "LLM": check_llm,
    "Discord": check_discord,
    "Slack": check_slack,
}
