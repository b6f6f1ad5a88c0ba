"""Measure how long feedback is, over every concept question of the bank: `python -m benchmarks.feedback`.

No grader runs. A right answer meets every key point, a partial one misses the last, and a wrong one misses them all.
Each answer is the key points' own words, and the wrong ones are another question's.
"""

import statistics
from datetime import UTC, datetime

from core.domain.attempts import Attempt, Rating, Source
from core.domain.grades import Grade, Judge, Mark, verdict_of
from core.reviews.schedule import rating_for
from core.rounds.cards import feedback_card
from core.rounds.ledger import Scheduled
from corpus.bank import load_bank
from corpus.questions import Question

_NOW = datetime(2027, 1, 4, tzinfo=UTC)


def length(question: Question, met: int, otherwise: str) -> int:
    """The characters of the title, body and footer, for an answer that makes the first `met` points."""
    quotes = tuple(point.text for point in question.key_points[:met])
    marks = (Mark.MET,) * met + (Mark.MISSING,) * (len(question.key_points) - met)
    verdict, today = verdict_of(marks, false_claim=False), _NOW.date()
    grade = Grade(verdict=verdict, score=verdict.credit, grader=Judge.LOCAL, marks=marks, quotes=quotes)
    attempt = Attempt(1, 1, Source.PRACTICE, None, _NOW, today, question, " ".join(quotes) or otherwise, hinted=False)
    scheduled = Scheduled(
        rating_for(verdict, hinted=False), today.replace(day=6), dict.fromkeys(Rating, 2), frozenset()
    )
    return len(feedback_card(attempt, grade, scheduled, today, None).text)


def main() -> None:
    """Print the median, the 95th percentile and the longest, for each verdict."""
    questions = list(load_bank().concepts.values())
    others = [" ".join(point.text for point in each.key_points) for each in (*questions[1:], questions[0])]
    pairs = list(zip(questions, others, strict=True))
    for name, lengths in {
        "Right": [length(each, len(each.key_points), other) for each, other in pairs],
        "Partial": [length(each, len(each.key_points) - 1, other) for each, other in pairs if each.key_points[1:]],
        "Wrong": [length(each, 0, other) for each, other in pairs],
    }.items():
        median, high = statistics.median(lengths), statistics.quantiles(lengths, n=20)[-1]
        print(f"{name}: median {median:.0f}, 95th percentile {high:.0f}, longest {max(lengths)}, of {len(lengths)}")


if __name__ == "__main__":
    main()
