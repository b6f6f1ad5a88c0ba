"""Measure the local grader's speed and memory through the worker: `python -m benchmarks.local_grading`."""

import asyncio
import statistics
import time

import psutil

from core.grading.local import LocalGrader
from core.runner.worker import Worker
from core.selection.search import Search
from corpus.bank import load_bank
from corpus.catalogue import Catalogue


async def speed(grader: LocalGrader, bank: Catalogue) -> None:
    """Time for each answer, on a first pass and with its rubric cached, and the worker's memory afterwards."""
    questions = list(bank.concepts.values())
    prose = " ".join(question.answer for question in questions)
    short = [(question, " ".join(f"{question.answer} {prose}".split()[:50])) for question in questions[::15]]
    long = [
        (question, f"{prose[n * 3000 :][:7300]} {question.answer}"[-8000:])
        for n, question in enumerate(questions[1::90])
    ]
    for name, cases in (
        ("50 words, first pass", short),
        ("50 words, rubric cached", short),
        ("8,000 characters", long),
    ):
        times = []
        for question, answer in cases:
            start = time.perf_counter()
            await grader.grade(question, answer)
            times.append(1000 * (time.perf_counter() - start))
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, of {len(times)}")
    resident = max(child.memory_info().rss for child in psutil.Process().children())
    print(f"Worker, with Chroma: {resident / 1e6:.0f} MB resident")


async def main() -> None:
    """Warm the grader and the index, and measure."""
    worker, bank = Worker(), load_bank()
    grader = LocalGrader(worker)
    try:
        start = time.perf_counter()
        await grader.warm()
        loaded = time.perf_counter()
        await Search(worker, bank).warm()
        print(f"Grader ready in {loaded - start:.1f} s, and search {time.perf_counter() - loaded:.1f} s later")
        await speed(grader, bank)
    finally:
        await worker.close()


if __name__ == "__main__":
    asyncio.run(main())
