"""Measure search by meaning through the worker, as chat uses it: `python -m benchmarks.search`."""

import asyncio
import statistics
import time
from pathlib import Path

import yaml

from core.runner.worker import Worker
from core.selection.search import SAME_QUESTION, Search
from corpus.bank import load_bank
from corpus.catalogue import Catalogue
from corpus.questions import Difficulty, Question

_DATA = Path(__file__).parent / "data"
_FIRST = 5
_CONSIDERED = 60
_TARGET = 0.9


async def phrases(worker: Worker, bank: Catalogue) -> float:
    """The share of the phrases whose first five results hold a fitting question."""
    labels: dict[str, list[str]] = yaml.safe_load((_DATA / "search_phrases.yaml").read_text())
    if unknown := {id_ for ids in labels.values() for id_ in ids} - bank.questions.keys():
        raise SystemExit(f"search_phrases.yaml names questions that are not in the bank: {', '.join(sorted(unknown))}")
    search, start = Search(worker, bank), time.perf_counter()
    await search.find("a first search")
    first = time.perf_counter() - start
    await search.warm()
    print(f"First search after {first:.1f} s; {len(bank.questions)} indexed after {time.perf_counter() - start:.1f} s")
    hits, offered, times = 0, 0, []
    for phrase, fitting in labels.items():
        start = time.perf_counter()
        matches = (await search.find(phrase))[:_FIRST]
        times.append(1000 * (time.perf_counter() - start))
        found = [match for match in matches if match.question_id in fitting]
        hits += bool(found)
        offered += any(match.close for match in found)
        if not any(match.close for match in found):
            print(f"  {'Not close' if found else 'Missed'}: {phrase}: {' '.join(m.question_id for m in matches)}")
    await search.close()
    print(f"A fitting question in the first {_FIRST}: {hits} of {len(labels)}, and called close for {offered}")
    print(f"Time for a search: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    return hits / len(labels)


async def subjects(worker: Worker, bank: Catalogue) -> None:
    """How often a subject that the bank lacks gets no question, and one that it has gets a fitting one."""
    search = Search(worker, bank)
    await search.warm()

    async def close_to(text: str) -> list[str]:
        matches = await search.find(text, _CONSIDERED)
        return [match.question_id for match in matches if match.close and match.question_id not in bank.problems]

    for name, labels in yaml.safe_load((_DATA / "search_subjects.yaml").read_text()).items():
        uncovered, covered = labels["uncovered"], labels["covered"]
        stray = [text for text in uncovered if await close_to(text)]
        lost = [text for text, fitting in covered.items() if not set(fitting) & set((await close_to(text))[:_FIRST])]
        print(f"{name}: nothing for {len(uncovered) - len(stray)} of {len(uncovered)} uncovered, but not for {stray}")
        print(f"{name}: a fitting question for {len(covered) - len(lost)} of {len(covered)}, but not for {lost}")
    await search.close()


async def sameness(worker: Worker) -> None:
    """How often `SAME_QUESTION` accepts a question in other words, and a merely related one."""
    rows: list[list[str]] = yaml.safe_load((_DATA / "question_pairs.yaml").read_text())
    questions = [
        Question(id=f"pair/{n}", track="a", topic="a", difficulty=Difficulty.EASY, question=text, answer=text, hint="-")
        for n, (text, *_) in enumerate(rows)
    ]
    search = Search(worker, Catalogue([], [], questions))
    await search.warm()
    for column, name in enumerate(("Reworded", "Related"), 1):
        same = [(await search.find(row[column], 1))[0].similarity >= SAME_QUESTION for row in rows]
        print(f"{name} questions taken for the same: {sum(same)} of {len(same)}")
    await search.close()


async def main() -> None:
    """Run each part, and fail if the phrases fall short of the target."""
    worker = Worker()
    try:
        share = await phrases(worker, load_bank())
        await subjects(worker, load_bank())
        await sameness(worker)
    finally:
        await worker.close()
    if share < _TARGET:
        raise SystemExit(f"{share:.0%} is below the target of {_TARGET:.0%}.")


if __name__ == "__main__":
    asyncio.run(main())
