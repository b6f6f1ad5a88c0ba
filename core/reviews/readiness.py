"""How ready a learner is for their nearest interview."""

from datetime import date

from pydantic import ConfigDict

from core.domain.learners import Learner
from core.reviews.goal import goal_of
from core.reviews.schedule import recall
from core.reviews.syllabus import counted
from core.storage.store import Store
from corpus.catalogue import Catalogue
from corpus.questions import Record


class Covered(Record):
    """The concept questions, or the coding problems, of a plan. A stored job may hold a daily quota too."""

    model_config = ConfigDict(extra="ignore")

    total: int
    seen: int


class Readiness(Record):
    """Where a learner stands on one day. A job stores it, so a new field needs a default."""

    model_config = ConfigDict(extra="ignore")

    interview_id: int
    company: str
    day: date
    today: date
    tracks: dict[str, str]
    """The title of each track, by its id."""
    questions: Covered
    problems: Covered
    recall: float | None
    """The mean chance of recalling a rated question on the day, were it not reviewed again."""
    rated: int

    @property
    def days_left(self) -> int:
        return (self.day - self.today).days

    @property
    def total(self) -> int:
        return self.questions.total + self.problems.total

    @property
    def seen(self) -> int:
        return self.questions.seen + self.problems.seen


def assess(store: Store, catalogue: Catalogue, learner: Learner, today: date) -> Readiness | None:
    """The learner's readiness, or None with no interview to come. Only reads."""
    interview = store.interviews.next(learner.id, today)
    if interview is None or interview.day is None:
        return None
    goal, cards = goal_of(store, catalogue, learner, today), store.cards.all(learner.id)
    topics = {
        id_: each for id_, each in catalogue.topics.items() if each.track in goal.weights and id_ not in goal.known
    }
    seen = {id_: topic for id_, topic in counted(catalogue, cards).items() if topic in topics}

    def covered(*, coding: bool) -> Covered:
        sizes = {id_: catalogue.size(topic) for id_, topic in topics.items() if catalogue.is_coding(topic) is coding}
        return Covered(total=sum(sizes.values()), seen=sum(topic in sizes for topic in seen.values()))

    chances = [chance for id_ in seen if (chance := recall(cards[id_], interview.day)) is not None]
    return Readiness(
        interview_id=interview.id,
        company=interview.company,
        day=interview.day,
        today=today,
        tracks={track: catalogue.tracks[track].title for track in goal.weights},
        questions=covered(coding=False),
        problems=covered(coding=True),
        recall=sum(chances) / len(chances) if chances else None,
        rated=len(chances),
    )
