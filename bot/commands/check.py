"""`coach corpus check`: proves the questions."""

from collections.abc import AsyncIterator, Sequence
from pathlib import Path

from bot.commands.sandbox import build_sandboxes, say_what_is_not_run
from bot.commands.warm import download_models
from bot.errors import CommandError
from core.decks import proven
from core.decks.checking import LIMITS, find_faults
from core.decks.checks import Subject
from core.decks.concepts import find_concept_faults
from core.decks.subjects import read_bundled, read_path
from core.domain.grades import GraderUnavailableError
from core.runner import Runner
from core.runner.worker import Worker, WorkerError
from corpus.bank import BankError, load_bank
from corpus.models import ModelError, cache_dir
from corpus.problems.model import AnyProblem
from corpus.questions import Question


async def check_questions(path: Path | None, *, quick: bool = False, record: bool = False) -> None:
    """Print one line for each fault in the bundled bank, or in the file or folder, and fail if there is any."""
    if path and (quick or record):
        raise CommandError("--quick and --record are for the bundled problems, so they take no path.")
    subjects, faults = read_path(path) if path else read_bundled()
    problems = [subject for subject in subjects if isinstance(subject.question, AnyProblem)]
    concepts = [subject.question for subject in subjects if not isinstance(subject.question, AnyProblem)]
    bundled: list[Question] = []
    if path and concepts:
        try:
            bundled = list(load_bank().concepts.values())
        except BankError as error:  # The path may be the very part of the bank that is being mended.
            faults = list(dict.fromkeys([*faults, str(error)]))
    for fault in faults:
        print(fault)
    chosen = proven.changed_and_sampled(problems) if quick else problems
    for found in (_concept_faults(concepts, bundled), _problem_faults(chosen)):
        async for fault in found:
            print(fault, flush=True)
            faults.append(fault)
    if faults:
        raise CommandError(f"Found {len(faults)} {'fault' if len(faults) == 1 else 'faults'}. The first: {faults[0]}")
    is_partial = bool(problems and say_what_is_not_run())
    if record and is_partial:
        raise CommandError("Nothing is recorded as proved unless every language was run.")
    if record:
        proven.record(problems)
    among = f" of {len(problems)}" if quick else ""
    print(f"No faults. Concept questions: {len(concepts)}. Coding problems: {len(chosen)}{among}.")


async def _concept_faults(concepts: Sequence[Question], bundled: Sequence[Question]) -> AsyncIterator[str]:
    if not concepts:
        return
    download_models()
    worker = Worker()
    try:
        async for fault in find_concept_faults(concepts, bundled, worker, cache_dir() / "checks"):
            yield fault
    except (GraderUnavailableError, ModelError, WorkerError) as error:
        raise CommandError(f"The models did not run: {error.__cause__ or error}. Try `coach warm`.") from error
    finally:
        await worker.close()


async def _problem_faults(problems: Sequence[Subject]) -> AsyncIterator[str]:
    if not problems:
        return
    async with Runner(LIMITS) as runner:
        await build_sandboxes(runner)
        async for fault in find_faults(problems, runner, cache_dir() / "checks"):
            yield fault
