"""The questions that a learner has yet to meet, in the order in which they matter."""

from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache

from core.domain.attempts import Totals
from core.domain.decks import short_digest
from core.reviews.goal import Goal
from corpus.catalogue import Catalogue
from corpus.problems.model import GENERATED
from corpus.questions import Question, Topic

_VARIETY = 0.3
"""One step of difficulty, so that a level gets a mix of the two nearest."""


def counted(catalogue: Catalogue, answered: Collection[str]) -> dict[str, str]:
    """The topic of each answered question that is among those which its topic's size counts."""
    return catalogue.topic_ids({id_ for id_ in answered if not id_.startswith(GENERATED)} - catalogue.on_request.keys())


class Syllabus:
    """Hands out each track's unseen questions. The same standing gives the same order, so a day can be resumed."""

    def __init__(
        self,
        catalogue: Catalogue,
        goal: Goal,
        totals: Mapping[str, Totals],
        seen: Collection[str],
        skipped: Collection[str],
    ) -> None:
        self._catalogue, self._goal, self._totals = catalogue, goal, totals
        self._gone = {*seen, *skipped}
        self._met = Counter(counted(catalogue, seen).values())
        self._pool = cache(catalogue.pool)

    def unseen(self, track: str) -> int:
        return sum(max(0, self._catalogue.size(topic) - self._met[topic.id]) for topic in self._topics(track))

    def peek(self, track: str) -> Question | None:
        """From the least met topic, of two the weaker, a question near the learner's level."""
        for topic in sorted(self._topics(track), key=self._turn_of):
            if pool := [question for question in self._pool(topic) if question.id not in self._gone]:
                return min(pool, key=self._distance)
        return None

    def take(self, question: Question) -> None:
        self._gone.add(question.id)
        self._met[question.topic] += 1

    def _topics(self, track: str) -> list[Topic]:
        return [topic for topic in self._catalogue.topics_of(track) if topic.id not in self._goal.known]

    def _turn_of(self, topic: Topic) -> float:
        return (self._met[topic.id] + 1) / self._totals.get(topic.id, Totals()).need

    def _distance(self, question: Question) -> float:
        target = self._totals.get(question.topic, Totals()).target(self._goal.level)
        lot = int(short_digest(question.id, 4), 16) / 16**4
        return abs(question.difficulty.level - target) + _VARIETY * lot
