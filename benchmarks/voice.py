"""What a spoken answer costs, and how well it is heard: `python -m benchmarks.voice`.

A synthetic voice reads answers of the bank, which are drawn by seed and sent as Opus, as Discord's are. Neither this
voice nor these answers were used to choose any setting.
"""

import asyncio
import os
import re
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import psutil
from rapidfuzz.distance import Levenshtein

from benchmarks.common import Result, report
from core.grading.local import LocalGrader
from core.runner.worker import Worker
from core.voice import transcriber
from tests.harness import BANK, QUESTION
from tests.speech import RATE, encoded, spoken

_VOICE = "en_US-john-medium"
_ANSWERS = 6
_PROSE = re.compile(r"[A-Za-z ,.:;'-]+")
"""Code and symbols have no one way of being read aloud."""


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))


async def _time_a_grade(grader: LocalGrader) -> float:
    started = time.perf_counter()
    await grader.grade(QUESTION.rubric, f"{QUESTION.answer} That is case {time.perf_counter_ns()}.")
    return time.perf_counter() - started


async def measure(folder: Path, worker: Worker, speech_worker: Worker) -> list[Result]:
    """Transcribe each answer, with typed answers being graded during the last."""
    grader = LocalGrader(worker)
    await asyncio.gather(grader.warm(), transcriber.warm(speech_worker))
    child = psutil.Process(await speech_worker.run(os.getpid))
    prose = [each for _, each in sorted(BANK.concepts.items()) if _PROSE.fullmatch(each.answer) and each != QUESTION]
    questions = Random(7).sample(prose, _ANSWERS)
    minutes, errors, words, during = 0.0, 0, 0, []
    cpu = sum(child.cpu_times()[:2])
    for question in questions:
        samples = spoken(question.answer, _VOICE)
        (file := folder / "answer.ogg").write_bytes(encoded(samples))
        listening = asyncio.create_task(transcriber.transcribe(speech_worker, file, question.question))
        while question is questions[-1] and not listening.done() and len(during) < 5:
            during.append(await _time_a_grade(grader))
        errors += Levenshtein.distance(_words(question.answer), _words((await listening).text))
        words += len(_words(question.answer))
        minutes += len(samples) / RATE / 60
    cpu = sum(child.cpu_times()[:2]) - cpu
    alone = [await _time_a_grade(grader) for _ in range(5)]
    ratio = statistics.median(during) / statistics.median(alone)
    return [
        Result(f"CPU for a minute of speech, over {minutes:.1f}", cpu / minutes, "s", 15, _ANSWERS, 1),
        Result("Word errors", 100 * errors / words, "%", 10, words, 1),
        Result("A typed grade during a transcription, to one alone", ratio, "times", 2, len(during), 2),
        Result("Memory of the speech worker", child.memory_info().rss / 1e6, "MB"),
    ]


async def main() -> int:
    """Print the table, and return the exit status."""
    worker, speech_worker = Worker(), Worker()
    try:
        with tempfile.TemporaryDirectory() as folder:
            return report(await measure(Path(folder), worker, speech_worker))
    finally:
        await asyncio.gather(worker.close(), speech_worker.close())


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
