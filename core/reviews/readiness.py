"""How ready a learner is for their nearest interview, and how many new questions a day will get them there."""

import math
from collections.abc import Collection, Mapping
from datetime import date, time, timedelta

from core.domain.days import moment_of
from core.domain.learners import Learner
from core.domain.preparation import Interview
from core.reviews.schedule import recall
from core.storage.store import Store
from corpus.catalogue import Catalogue
from corpus.problems.model import GENERATED
from corpus.questions import Record

_MOST_QUESTIONS = 20
_MOST_PROBLEMS = 3
_DAWN = time(4)


class Quota(Record):
    """The concept questions, or the coding problems, of a plan."""

    total: int
    seen: int
    daily: int
    """How many new ones a day, today's included. It holds steady as today's are answered."""
    left_today: int
    out_of_reach: int
    """How many will still be unseen on the day, at that pace."""


class Readiness(Record):
    """Where a learner stands on one day. A job stores it, so a new field needs a default."""

    interview_id: int
    company: str
    day: date
    today: date
    resting: bool
    tracks: dict[str, str]
    """The title of each track, by its id."""
    questions: Quota
    problems: Quota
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

    @property
    def left_today(self) -> int:
        return self.questions.left_today + self.problems.left_today


def assess(store: Store, catalogue: Catalogue, learner: Learner, today: date) -> Readiness | None:
    """The learner's readiness, or None with no interview to come. Only reads."""
    interview = store.interviews.next(learner.id, today)
    if interview is None or interview.day is None:
        return None
    tracks = _tracks(store, catalogue, learner, interview)
    topics = [topic for topic in catalogue.topics.values() if topic.track in tracks]
    cards = store.cards.all(learner.id)
    new_today = store.plans.first_answered_since(learner.id, moment_of(today, _DAWN, learner.zone))
    # These have a topic, but are not among the questions that its size counts.
    answered = {id_ for id_ in cards.keys() | new_today if not id_.startswith(GENERATED)} - catalogue.on_request.keys()
    seen = {
        id_: topic for id_, topic in catalogue.topic_ids(answered).items() if catalogue.topics[topic].track in tracks
    }
    days = [today + timedelta(days=ahead) for ahead in range((interview.day - today).days)]
    # Today counts even if it is a rest day, for the learner who turns up anyway.
    study_days = sum(day == today or not learner.preferences.rests_on(day) for day in days)

    def quota(*, coding: bool) -> Quota:
        sizes = {topic.id: catalogue.size(topic) for topic in topics if catalogue.is_coding(topic) is coding}
        return _quota(sizes, seen, new_today, study_days, _MOST_PROBLEMS if coding else _MOST_QUESTIONS)

    chances = [chance for id_ in seen if id_ in cards and (chance := recall(cards[id_], interview.day)) is not None]
    return Readiness(
        interview_id=interview.id,
        company=interview.company,
        day=interview.day,
        today=today,
        resting=learner.preferences.rests_on(today),
        tracks={track: catalogue.tracks[track].title for track in tracks},
        questions=quota(coding=False),
        problems=quota(coding=True),
        recall=sum(chances) / len(chances) if chances else None,
        rated=len(chances),
    )


def _tracks(store: Store, catalogue: Catalogue, learner: Learner, interview: Interview) -> list[str]:
    """The interview's tracks, else the learner's chosen ones, else those that they have practised."""
    for chosen in (interview.tracks, learner.preferences.tracks):
        if tracks := [track for track in chosen if track in catalogue.tracks]:
            return tracks
    practised = store.tallies.by_topic(learner.id)
    return list(dict.fromkeys(topic.track for topic in catalogue.topics.values() if topic.id in practised))


def _quota(
    sizes: Mapping[str, int], seen: Mapping[str, str], new_today: Collection[str], days: int, most: int
) -> Quota:
    here = [id_ for id_, topic in seen.items() if topic in sizes]
    total, done = sum(sizes.values()), sum(id_ in new_today for id_ in here)
    unseen = total - len(here)
    daily = min(most, math.ceil((unseen + done) / days)) if days else 0
    left = max(0, daily - done)
    beyond = max(0, unseen - left - most * max(0, days - 1))
    return Quota(total=total, seen=len(here), daily=daily, left_today=left, out_of_reach=beyond)
