"""How long a design round takes to reply and to draw, beside a concept grade: `python -m benchmarks.design`."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable
from statistics import median
from time import perf_counter

from bot.assembly import open_services
from bot.settings import load_settings
from core.rounds.design.diagram import Diagram, revised
from core.rounds.design.pictures import picture
from core.rounds.design.reading import Task, read
from corpus.cases import load_cases


async def main() -> None:
    """Time each case's reference words, less the first, so that the models have to judge them."""
    seconds: dict[str, list[float]] = defaultdict(list)

    async def time(name: str, work: Awaitable[object]) -> None:
        started = perf_counter()
        await work
        seconds[name].append(perf_counter() - started)

    async with open_services(load_settings(), show_progress=True) as services:
        await services.panel.local.warm()
        for case in load_cases()[1]:
            concept = services.catalogue.concepts[case.points[0].concept]
            await time("A concept grade", services.panel.local.grade(concept.rubric, concept.answer.partition(" ")[2]))
            asking = Task(case=case, text=case.stages.requirements.reference, gathering=True)
            await time("Requirements", read(services, asking))
            for name, (part, own) in zip(("API", "Architecture", "A deep dive"), case.parts, strict=False):
                others = tuple(each for each in range(len(case.points)) if each not in own)
                task = Task(case=case, text=part.reference.partition(" ")[2], wanted=tuple(own), others=others)
                await time(name, read(services, task))
            diagram = revised(Diagram(), "\n".join(case.stages.architecture.diagram))
            await time("A drawing", picture(services, [("Reference", diagram)]))
    usual = median(seconds["A concept grade"])
    for name, taken in seconds.items():
        print(f"{name:16} a median of {median(taken):.3f} s, {median(taken) / usual:.1f} times a concept grade")


if __name__ == "__main__":
    asyncio.run(main())
