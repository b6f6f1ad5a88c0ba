"""Reads a learner's figures from the totals that are kept beside the ledger."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from core.domain.attempts import Totals
from core.domain.grades import Verdict
from core.progress.figures import COMING_DAYS, Coverage, Progress, TopicScore, calendar
from core.progress.streaks import is_rest, streak
from core.reviews.queue import due_today, upcoming
from core.reviews.readiness import Readiness, assess
from core.rounds.day import planned_mix
from core.turn import Turn
from corpus.catalogue import Catalogue
from corpus.questions import Question

_RECENT_ANSWERS = 100


def gather(turn: Turn) -> Progress | None:
    """The learner's progress, or None before their first answer. Only reads."""
    store, learner, today = turn.store, turn.learner, turn.today
    totals = store.tallies.by_topic(learner.id)
    overall = Totals(
        sum(topic.answered for topic in totals.values()),
        sum(topic.counted for topic in totals.values()),
        sum(topic.credit for topic in totals.values()),
    )
    if not overall.answered:
        return None
    days = calendar(today)
    activity = store.activity.answers_by_day(learner.id, days[0], today)
    rests = store.activity.rests(learner)
    due = due_today(store, turn.catalogue, learner, today)
    reviews = Counter(max(day, today) for day in upcoming(store, turn.catalogue, learner, today=today).values())

    def practised() -> Iterator[date]:
        yield from sorted(activity, reverse=True)
        # Read only if the streak gets that far.
        yield from store.activity.days_before(learner.id, days[0])

    return Progress(
        today=today,
        answered=overall.answered,
        accuracy=overall.accuracy,
        sessions=store.sessions.count_answered(learner.id),
        streak=streak(practised(), rests, today),
        topics=rank(totals, turn.catalogue),
        activity=activity,
        rest_days=tuple(day for day in days if day not in activity and is_rest(day, rests)),
        due=len(due.questions),
        held_back=due.held_back,
        coming=tuple(reviews[today + timedelta(days=ahead)] for ahead in range(COMING_DAYS)),
        next_review=min((day for day in reviews if day > today), default=None),
        misses=len(recent_misses(turn)),
        plan=readiness(turn),
        mix=planned_mix(turn),
        coverage=_coverage(turn, totals),
    )


def _coverage(turn: Turn, totals: Mapping[str, Totals]) -> tuple[Coverage, ...]:
    catalogue = turn.catalogue
    patterns = [topic for topic in catalogue.topics.values() if catalogue.is_coding(topic)]
    tried = {topic.track for topic in patterns if topic.id in totals}
    pools = {topic: {each.id for each in catalogue.pool(topic, None)} for topic in patterns if topic.track in tried}
    solved = turn.store.activity.solved(turn.learner.id, set().union(*pools.values())) if pools else set()
    return tuple(
        Coverage(track=catalogue.tracks[topic.track].title, title=topic.title, solved=len(ids & solved), total=len(ids))
        for topic, ids in pools.items()
    )


def readiness(turn: Turn) -> Readiness | None:
    """How the plan toward the learner's nearest interview stands, if there is one."""
    return assess(turn.store, turn.catalogue, turn.learner, turn.today)


def rank(totals: Mapping[str, Totals], catalogue: Catalogue) -> tuple[TopicScore, ...]:
    """The topics that have an accuracy and can still be practised, weakest first. Ties go to the more practised."""
    scores = [
        TopicScore(
            id=topic.id,
            track=catalogue.tracks[topic.track].title,
            title=topic.title,
            answered=total.answered,
            counted=total.counted,
            accuracy=total.accuracy,
        )
        for topic in catalogue.topics.values()
        if (total := totals.get(topic.id)) and total.accuracy is not None
    ]
    return tuple(sorted(scores, key=lambda score: (score.accuracy, -score.answered, score.id)))


def recent_misses(turn: Turn) -> list[Question]:
    """The recently answered questions whose latest verdict is a miss or partly right, oldest first."""
    verdicts = turn.store.activity.latest_verdicts(turn.learner.id, _RECENT_ANSWERS)
    return [
        question
        for question_id, verdict in reversed(verdicts.items())
        if verdict in (Verdict.INCORRECT, Verdict.PARTIAL) and (question := turn.catalogue.get(question_id))
    ]
