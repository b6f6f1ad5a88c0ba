"""Grades the chosen cases one at a time, so that no latency includes a wait for another answer."""

import time
from collections.abc import Collection
from dataclasses import dataclass, field

from rich.console import Console
from rich.progress import track

from benchmarks.grading.datasets import NoDataError, Source, Split, load, sample
from benchmarks.grading.measures import Graded
from benchmarks.grading.reasoning import Played, load_cases, play
from core.grading.llm.client import Tokens, counting_tokens
from core.languages.python.language import PYTHON
from core.turn import Services


@dataclass
class Findings:
    """Everything that one run of the benchmark found."""

    sources: Collection[Source]
    has_llm: bool
    results: list[Graded] = field(default_factory=list)
    played: list[Played] = field(default_factory=list)
    skipped: dict[Source, str] = field(default_factory=dict)
    tokens: Tokens = field(default_factory=Tokens)


async def run(services: Services, sources: Collection[Source], split: Split, limit: int | None) -> Findings:
    """Grade at most `limit` cases of each source. Everything is read first, so a bad file costs no LLM call."""
    findings, answers = Findings(sources, services.evaluator.has_llm), []
    for source in (source for source in sources if source is not Source.REASONING):
        try:
            answers += sample(load(source, split, services.catalogue), limit)
        except NoDataError as error:
            findings.skipped[source] = str(error)
    cases = sample(load_cases(), limit) if Source.REASONING in sources else []
    if not findings.has_llm and (answers or cases):
        await services.panel.local.warm()
    if cases:
        await PYTHON.warm(services.runner)

    console = Console(stderr=True)
    quiet = not console.is_terminal
    with counting_tokens(findings.tokens):
        for answer in track(answers, "Answers", console=console, transient=True, disable=quiet):
            start = time.perf_counter()
            grade = await services.panel.grade(answer.rubric, answer.text)
            findings.results.append(Graded(answer, grade, time.perf_counter() - start))
        for case in track(cases, "Reasoning rounds", console=console, transient=True, disable=quiet):
            findings.played.append(await play(case, services))
    return findings
