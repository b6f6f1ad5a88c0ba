"""How well design and behavioural answers are ranked with no LLM: `python -m benchmarks.candidates`."""

import argparse
import asyncio
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path
from statistics import fmean, median
from time import perf_counter

import yaml

from bot.assembly import open_services
from bot.settings import load_settings
from core.domain.grades import Grade, Verdict
from core.rounds import kinds
from core.turn import Services

FOLDER = Path(__file__).with_name("data") / "candidates"
_OUTRANKS, _BLUFFS_PASS = 0.95, 0.03


async def measure(services: Services, path: Path) -> bool:
    """Print the figures for a file that lists answers by question and quality, and say whether the targets hold."""
    grades: dict[str, list[tuple[str, Grade]]] = defaultdict(list)
    seconds = []
    for question_id, answers in yaml.safe_load(await asyncio.to_thread(path.read_bytes)).items():
        question = services.catalogue.questions[question_id]
        for name, text in answers.items():
            started = perf_counter()
            grade = await kinds.to_ask(question).grade_whole(services, question, text)
            seconds.append(perf_counter() - started)
            grades[name.rstrip("0123456789")].append((question_id, grade))
    print(f"{path.stem}: a median of {median(seconds):.2f} s for a whole answer")
    passed = {}
    for quality, graded in grades.items():
        passed[quality] = fmean(grade.verdict is Verdict.CORRECT for _, grade in graded)
        score = fmean(grade.score or 0 for _, grade in graded)
        print(f"  {quality:10} {len(graded):4} answers, mean score {score:.2f}, {passed[quality]:.1%} pass")
    pairs = list(product(grades["strong"], grades["weak"] + grades["bluff"]))
    wins = [(one == other, (strong.score or 0) > (poor.score or 0)) for (one, strong), (other, poor) in pairs]
    on_one = [won for same, won in wins if same]
    print(f"  Strong outranks weak and bluffing in {fmean(on_one):.1%} of {len(on_one)} pairs on one question,")
    print(f"  and in {fmean(won for _, won in wins):.1%} of all {len(wins):,} pairs.")
    return fmean(on_one) >= _OUTRANKS and passed["bluff"] <= _BLUFFS_PASS


async def main() -> int:
    """Measure each file."""
    parser = argparse.ArgumentParser("python -m benchmarks.candidates")
    parser.add_argument("files", nargs="*", type=Path, default=sorted(FOLDER.glob("*.yaml")))
    async with open_services(load_settings(), show_progress=True) as services:
        if services.llm:
            sys.exit("This measures the local models, so unset the LLM's settings.")
        return int(not all([await measure(services, path) for path in parser.parse_args().files]))


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
