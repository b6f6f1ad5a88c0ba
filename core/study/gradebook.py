"""A class's term as a spreadsheet, with one line for each member."""

from collections import Counter
from collections.abc import Sequence

from core.chat.cards import File
from core.chat.spreadsheet import csv_file
from core.domain.attempts import Totals
from core.domain.grades import Verdict
from core.domain.study import Channel, Purpose, Work
from core.study import timetable
from core.study.figures import Figures, Standing, by_topic, totals

_RESULTS = {Verdict.CORRECT: "correct", Verdict.PARTIAL: "partly right", Verdict.INCORRECT: "incorrect"}
_Item = tuple[Purpose, int, str]


def gradebook(channel: Channel, figures: Figures, standings: Sequence[Standing]) -> File:
    """Those members' totals, then their figures by kind of work and by topic, then each question's result."""
    items = _items(channel, figures)
    heading = [
        *("member", "answered", *_RESULTS.values(), "undecided", "points", "% right", "last answered", "needs help"),
        *(f"{purpose} {figure}" for purpose in Purpose for figure in ("answers", "% right")),
        *(f"{label} % right" for label in figures.topics.values()),
        *items.values(),
    ]
    ranked = sorted(standings, key=lambda standing: (-standing.points, standing.member.name.casefold()))
    return csv_file("study-report.csv", [heading, *(_line(standing, figures, items) for standing in ranked)])


def result(work: Work) -> str:
    """How the answer went, in a word or two."""
    verdict = _RESULTS.get(work.verdict or Verdict.UNGRADED, "undecided")
    return verdict if work.in_time else f"{verdict} (late)"


def _items(channel: Channel, figures: Figures) -> dict[_Item, str]:
    """A heading for each question that was answered, such as "2027-01-04 quiz 2: sql/joins"."""
    questions: dict[tuple[Purpose, int], dict[str, None]] = {}
    for work in sorted(figures.work, key=lambda work: work.attempt_id):
        questions.setdefault((work.purpose, work.ref), {})[work.question_id] = None
    items: dict[_Item, str] = {}
    numbers: Counter[Purpose] = Counter()
    for task in figures.tasks:
        numbers[task.purpose] += 1
        name = f"{timetable.today(channel.state, task.at)} {task.purpose} {numbers[task.purpose]}"
        for question_id in questions.get((task.purpose, task.ref), ()):
            items[task.purpose, task.ref, question_id] = f"{name}: {question_id}"
    return items


def _line(standing: Standing, figures: Figures, items: dict[_Item, str]) -> list[object]:
    total, topics = totals(standing.work), by_topic(standing.work)
    verdicts = Counter(work.verdict for work in standing.work)
    kinds = (totals(work for work in standing.work if work.purpose is purpose) for purpose in Purpose)
    results = {(work.purpose, work.ref, work.question_id): result(work) for work in standing.work}
    return [
        standing.member.name,
        total.answered,
        *(verdicts[verdict] for verdict in _RESULTS),
        total.answered - total.counted,
        standing.points,
        _percent(total),
        str(standing.last_answered or ""),
        "; ".join(standing.concerns),
        *(figure for kind in kinds for figure in (kind.answered, _percent(kind))),
        *(_percent(topics.get(topic, Totals())) for topic in figures.topics),
        *(results.get(item, "") for item in items),
    ]


def _percent(total: Totals) -> int | str:
    return "" if total.accuracy is None else round(100 * total.accuracy)
