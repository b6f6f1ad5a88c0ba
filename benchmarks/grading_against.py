"""Time the local grader against another checkout's: `python -m benchmarks.grading_against CHECKOUT`."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import psutil

from core.grading.local.judgement import judge
from corpus.bank import load_bank

_WORDS = _MEMBERS = 50
_AS_THE_WORKER = {"OPENBLAS_NUM_THREADS": "1", "TOKENIZERS_PARALLELISM": "false"}


def measure() -> dict[str, float]:
    """The figures of whichever checkout is on the path. The worker grades one answer after another, as this does."""
    questions = list(load_bank().concepts.values())

    def seconds(row: int, member: int) -> float:
        """To grade the model answer, reworded so that it is no copy, and filled up with those of later questions."""
        words = " ".join(question.answer for question in (questions[row], *questions[row + member :][:5])).split()
        start = time.perf_counter()
        judge(questions[row], " ".join([f"Answer {member}:", *words[: _WORDS - 2]]).replace(" the ", " a "))
        return time.perf_counter() - start

    seconds(1, 1)
    return {
        "One answer, median ms": 1000 * statistics.median(seconds(row, 1) for row in range(0, 750, 15)),
        "Last of 50 answers, ms": 1000 * sum(seconds(7 + 75 * (n % 10), n + 1) for n in range(_MEMBERS)),
        "Resident MB": psutil.Process().memory_info().rss / 1e6,
    }


def _in(checkout: Path) -> dict[str, float]:
    environment = os.environ | _AS_THE_WORKER | {"PYTHONPATH": str(checkout.resolve())}
    return json.loads(subprocess.check_output([sys.executable, "-P", __file__], env=environment))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(json.dumps(measure()))
    else:
        theirs, ours = _in(Path(sys.argv[1])), _in(Path(__file__).parents[1])
        for name, figure in ours.items():
            print(f"{name}: {figure:,.0f} against {theirs[name]:,.0f}, or {figure / theirs[name]:.2f} times")
