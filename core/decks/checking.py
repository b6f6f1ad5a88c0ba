"""Runs the checks on coding problems, and remembers which content has passed."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from importlib.metadata import version
from pathlib import Path

from core import languages
from core import runner as runner_package
from core.decks.checks import CHECKS, Subject
from core.decks.passes import Passes, digest
from core.languages.python.component import component_path
from core.languages.registry import LANGUAGES, running
from core.runner import Limits, Runner
from corpus.problems import model

# Less fuel than learners get, so that a passing reference leaves them room; more time, so that load decides nothing.
LIMITS = Limits(fuel=Limits.fuel // 10, seconds=60)
_AT_ONCE = 4


async def find_faults(subjects: Sequence[Subject], runner: Runner, cache: Path) -> AsyncIterator[str]:
    """One line for each fault, in the questions' order. Only a pass is cached, so a fault is always found afresh."""
    passes = Passes(cache, machinery())
    slots = asyncio.Semaphore(_AT_ONCE)

    async def examine(subject: Subject) -> list[str]:
        content = (subject.question.model_dump_json(), subject.second, subject.is_bundled)
        if content in passes:
            return []
        async with slots:
            faults = [fault for check in CHECKS async for fault in check(subject, runner)]
        if not faults:
            passes.add(content)
        return [" ".join(f"{subject.question.id}: {fault}".split()) for fault in faults]

    tasks = [asyncio.create_task(examine(subject)) for subject in subjects]
    try:
        for task in tasks:
            for fault in await task:
                yield fault
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


def machinery() -> str:
    """A digest of the code and the engines that a result depends on."""
    return digest(
        (component_path().name, sqlite3.sqlite_version, version("sqlglot"), LIMITS, running(LANGUAGES)),
        Path(__file__).with_name("checks.py"),
        Path(languages.__file__).parent,
        Path(runner_package.__file__).parent,
        Path(model.__file__).parent,
    )
