"""Fills a learner's minutes for one day. Nothing is stored: what is left follows from what has been answered."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta

from core.domain.attempts import Source
from core.domain.days import local_day
from core.domain.learners import Learner
from core.reviews.goal import Goal, goal_of
from core.reviews.pace import Pace, Timed
from core.reviews.queue import due_today
from core.reviews.syllabus import Syllabus
from core.storage.store import Store
from corpus.catalogue import Catalogue
from corpus.questions import Question, Record

MOCK_MINUTES = 20
_WEEK = timedelta(days=7)
_LAST_DAYS = timedelta(days=2)
_HISTORY = 400
_TIMES_ASKED = 3
"""The forecast allows for each new question and two reviews of it."""


class Mix(Record):
    """What is left of a day. A job stores it, so a new field needs a default."""

    minutes: int
    """The whole day's."""
    needs: float
    """The minutes that what is left should take."""
    begun: bool
    resting: bool
    has_tracks: bool
    reviews: tuple[str, ...]
    reviewed: tuple[str, ...]
    """Those that are done today."""
    waiting: int
    """Reviews that are due and do not fit."""
    new: tuple[str, ...]
    """Shortest first."""
    problems: int
    """How many of the new ones are coding problems."""
    mock: bool
    unseen: int

    @property
    def is_done(self) -> bool:
        return not (self.reviews or self.new or self.mock)


class Day:
    """One learner's day, as it stands. Only reads."""

    def __init__(
        self, store: Store, catalogue: Catalogue, learner: Learner, today: date, kinds: Sequence[Timed]
    ) -> None:
        self._store, self._catalogue, self._learner, self._today = store, catalogue, learner, today
        self._history = store.plans.latest_answers(learner.id, _HISTORY)
        self._totals = store.tallies.by_topic(learner.id)
        self._answers = [answer for answer in self._history if answer.day == today]
        self._seen = store.cards.due_days(learner.id).keys() | {answer.question_id for answer in self._answers}
        self._problem_kinds = {kind.name for kind in kinds if kind.sets_problems}
        last_mock = store.plans.last_mock(learner.id)
        self._last_mock = local_day(last_mock, learner.zone) if last_mock else None
        self.minutes = learner.preferences.daily_minutes
        self.goal: Goal = goal_of(store, catalogue, learner, today)
        # Today's answers would change the times, and with them a day that is under way.
        self.pace = Pace(kinds, (answer for answer in self._history if answer.day < today))

    def mix(self, skipped: Collection[str] = ()) -> Mix:
        """Reviews first, and then new questions. The week's mock keeps its room, or reviews could crowd it out."""
        room = left = max(0.0, self.minutes - self._spent())
        if mock := self.next_mock() == self._today and left >= MOCK_MINUTES:
            left -= MOCK_MINUTES
        given = self._given_this_week()
        answered = {answer.question_id for answer in self._answers}
        due = due_today(self._store, self._catalogue, self._learner, self._today).questions
        due, reviews = tuple(id_ for id_ in due if id_ not in answered), []
        for id_ in (id_ for id_ in due if id_ not in skipped):
            if left < min(self.pace.minutes.values()):
                break
            if (question := self._catalogue.get(id_)) and self.pace.of(question) <= left:
                reviews.append(id_)
                left -= self.pace.of(question)
                given[question.track] += self.pace.of(question)
        syllabus = self._syllabus(skipped)
        unseen = sum(map(syllabus.unseen, self.goal.weights))
        new = [] if self._interview_day == self._today else self._fill(syllabus, given, left)
        return Mix(
            minutes=self.minutes,
            needs=room - left + sum(map(self.pace.of, new)),
            begun=bool(self._answers),
            resting=self._learner.preferences.rests_on(self._today),
            has_tracks=bool(self.goal.weights),
            reviews=tuple(reviews),
            reviewed=tuple(answer.question_id for answer in self._answers if answer.source is Source.REVIEW),
            waiting=len(due) - len(reviews),
            new=tuple(question.id for question in sorted(new, key=self.pace.of)),
            problems=sum(self.pace.kind_of(question).sets_problems for question in new),
            mock=mock,
            unseen=unseen,
        )

    def next_mock(self) -> date | None:
        """A week after the last. The first ends the learner's first week, or comes just before a sooner interview."""
        if self.minutes < MOCK_MINUTES or not any(
            self._catalogue.tracks[track].has_concepts for track in self.goal.weights
        ):
            return None
        joined = local_day(self._store.learners.created_at(self._learner.id), self._learner.zone)
        day = self._last_mock + _WEEK if self._last_mock else joined + _WEEK - timedelta(days=1)
        if self._interview_day and not self._last_mock:
            day = min(day, max(self._interview_day - _LAST_DAYS, joined + timedelta(days=1)))
        day = max(day, self._today)
        return None if self._interview_day and day >= self._interview_day else day

    def too_long(self) -> dict[str, float]:
        """The tracks whose rounds take longer than the whole day, each with that time."""
        return {track: minutes for track, minutes in self._costs(self._syllabus()).items() if minutes > self.minutes}

    def reach(self) -> int:
        """About how many unseen questions there is time for before the interview."""
        ahead = range(1, ((self._interview_day or self._today) - self._today).days)
        days = sum(not self._learner.preferences.rests_on(self._today + timedelta(days=each)) for each in ahead)
        syllabus, mix = self._syllabus(), self.mix()
        for question in filter(None, map(self._catalogue.get, mix.new)):
            syllabus.take(question)
        costs = {track: cost for track, cost in self._costs(syllabus).items() if cost <= self.minutes}
        unseen = {track: syllabus.unseen(track) for track in costs}
        mocks = -(-len(ahead) // _WEEK.days) if self.next_mock() else 0
        owed = self._store.cards.due_days(self._learner.id, self._interview_day or self._today).keys() | set(mix.new)
        left = float(days * self.minutes - mocks * MOCK_MINUTES)
        left -= sum(map(self._cost_of_review, owed - set(mix.reviews)))
        given, reached = dict.fromkeys(costs, 0.0), len(mix.new)
        while fitting := [track for track in costs if unseen[track] and _TIMES_ASKED * costs[track] <= left]:
            track = self._most_owed(fitting, given)
            given[track] += costs[track]
            left -= _TIMES_ASKED * costs[track]
            unseen[track] -= 1
            reached += 1
        return reached

    @property
    def _interview_day(self) -> date | None:
        return self.goal.interview.day if self.goal.interview else None

    def _syllabus(self, skipped: Collection[str] = ()) -> Syllabus:
        return Syllabus(self._catalogue, self.goal, self._totals, self._seen, skipped)

    def _costs(self, syllabus: Syllabus) -> dict[str, float]:
        return {track: self.pace.of(question) for track in self.goal.weights if (question := syllabus.peek(track))}

    def _cost_of_review(self, question_id: str) -> float:
        """An imported card is not fetched to be timed, since a learner may have thousands."""
        question = self._catalogue.questions.get(question_id) or self._catalogue.on_request.get(question_id)
        return self.pace.of(question) if question else next(iter(self.pace.minutes.values()))

    def _spent(self) -> float:
        """Any answer counts, wherever it was given. A mock's questions count as the mock."""
        mocked = self._last_mock == self._today
        return mocked * MOCK_MINUTES + sum(
            self.pace.minutes.get(answer.kind, 0)
            for answer in self._answers
            if not (mocked and answer.source is Source.MOCK) or answer.kind in self._problem_kinds
        )

    def _given_this_week(self) -> dict[str, float]:
        """The minutes that each track has had. Shares even out over a week, since a day may hold one problem."""
        given: dict[str, float] = defaultdict(float)
        for answer in self._history:
            if answer.day > self._today - _WEEK and (topic := self._catalogue.topics.get(answer.topic)):
                given[topic.track] += self.pace.minutes.get(answer.kind, 0)
        return given

    def _fill(self, syllabus: Syllabus, given: dict[str, float], left: float) -> list[Question]:
        tracks, chosen = list(self.goal.weights), []
        while tracks:
            track = self._most_owed(tracks, given)
            if (question := syllabus.peek(track)) and self.pace.of(question) <= left:
                syllabus.take(question)
                chosen.append(question)
                left -= self.pace.of(question)
                given[track] += self.pace.of(question)
            else:
                tracks.remove(track)
        return chosen

    def _most_owed(self, tracks: Sequence[str], given: Mapping[str, float]) -> str:
        return min(tracks, key=lambda track: given[track] / self.goal.weights[track])
