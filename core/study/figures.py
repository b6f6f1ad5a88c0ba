"""How a class and each of its members stand this term, from their work for it and nothing of private practice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from core.chat.wording import calendar_day
from core.domain.attempts import Totals
from core.domain.grades import Mark
from core.domain.study import Channel, Enrolment, Marked, Purpose, Work
from core.study import timetable
from core.study.points import points_for
from core.turn import Transaction
from corpus.questions import Question

_QUIET_AFTER_MISSING = 3
_QUIET_AFTER = timedelta(days=7)
_RECENT_ANSWERS = 10
_FEWEST_TO_JUDGE = 3
_BEHIND_BELOW = 0.5
_POINTS_A_QUESTION = 2


@dataclass(frozen=True, slots=True)
class Task:
    """A post, a quiz or an assignment. The last two are known from their answers, and start with the first."""

    purpose: Purpose
    ref: int
    at: datetime
    questions: int


@dataclass(frozen=True, slots=True)
class Standing:
    """One member's term. `quiet` and `behind` give the reason, if they are."""

    member: Enrolment
    work: Sequence[Work]
    last_answered: date | None
    quiet: str
    behind: str

    @property
    def concerns(self) -> list[str]:
        return [concern for concern in (self.behind, self.quiet) if concern]

    @property
    def points(self) -> int:
        return sum(points_for(work.verdict) for work in self.work if work.earns_points)


@dataclass(frozen=True, slots=True)
class Figures:
    """A class's term. Those who need help come first, and so do the weakest of the `topics`, which have labels."""

    standings: Sequence[Standing]
    tasks: Sequence[Task]
    topics: dict[str, str]

    @property
    def work(self) -> list[Work]:
        return [work for standing in self.standings for work in standing.work]

    @property
    def asked(self) -> int:
        return sum(task.questions for task in self.tasks)


@dataclass(frozen=True, slots=True)
class MissedPoint:
    """A key point, and how many of the answers that were marked on it lacked it."""

    question: Question
    text: str
    missed: int
    marked: int


def gather(tx: Transaction, channel: Channel) -> Figures:
    """The class's figures as of now."""
    everything = tx.store.roster.term_work(channel)
    counted = [work for work in everything if work.counts]
    tasks = _tasks(tx.store.posts.of_term(channel), counted)
    closed = [task for task in tasks if (task.purpose, task.ref) != (Purpose.POST, channel.state.open_post)]
    by_account = defaultdict(list)
    for work in everything:
        by_account[work.account_id].append(work)
    standings = [
        _standing(member, by_account[member.account_id], closed, channel, tx.now)
        for member in tx.store.roster.members(channel.id)
    ]
    topics = {topic: tx.catalogue.label(topic) for topic in by_topic(counted)}
    return Figures(sorted(standings, key=_neediest_first), tasks, topics)


def totals(answers: Iterable[Work]) -> Totals:
    """The answers added up."""
    earned = [work.verdict.credit if work.verdict else None for work in answers]
    decided = [credit for credit in earned if credit is not None]
    return Totals(len(earned), len(decided), sum(decided))


def by_topic(answers: Iterable[Work]) -> dict[str, Totals]:
    """The totals of each topic that has a decided answer, weakest first."""
    groups = defaultdict(list)
    for work in answers:
        groups[work.topic].append(work)
    decided = [(topic, total) for topic, group in groups.items() if (total := totals(group)).counted]
    return dict(sorted(decided, key=lambda pair: (pair[1].accuracy, -pair[1].counted, pair[0])))


def most_missed(answers: Iterable[Marked]) -> list[MissedPoint]:
    """The key points that were missed, by how often and then by what share, and only a few from any one question."""
    questions: dict[str, Question] = {}
    marked: Counter[tuple[str, str]] = Counter()
    missed: Counter[tuple[str, str]] = Counter()
    for answer in answers:
        question = questions[answer.question.id] = answer.question
        if len(answer.marks) == len(question.key_points):  # Otherwise they are marks on some other rubric.
            for point, mark in zip(question.key_points, answer.marks, strict=True):
                marked[question.id, point.text] += 1
                missed[question.id, point.text] += mark is not Mark.MET
    found = (MissedPoint(questions[key[0]], key[1], times, marked[key]) for key, times in missed.items() if times)
    kept: list[MissedPoint] = []
    from_question: Counter[str] = Counter()
    for candidate in sorted(found, key=lambda point: (-point.missed, point.marked)):
        from_question[candidate.question.id] += 1
        if from_question[candidate.question.id] <= _POINTS_A_QUESTION:
            kept.append(candidate)
    return kept


def _tasks(posts: dict[int, datetime], counted: Sequence[Work]) -> list[Task]:
    started = {(Purpose.POST, post_id): at for post_id, at in posts.items()}
    for work in counted:
        started.setdefault((work.purpose, work.ref), work.at)
    longest = dict.fromkeys(started, 1)
    for (purpose, ref, _), answers in Counter((work.purpose, work.ref, work.account_id) for work in counted).items():
        longest[purpose, ref] = max(longest[purpose, ref], answers)
    return sorted((Task(*key, at, longest[key]) for key, at in started.items()), key=lambda task: (task.at, task.ref))


def _standing(
    member: Enrolment, theirs: Sequence[Work], closed: Sequence[Task], channel: Channel, now: datetime
) -> Standing:
    counted = [work for work in theirs if work.counts]
    last = max((work.at for work in theirs), default=None)
    last_day = timetable.today(channel.state, last) if last else None
    taken = {(work.purpose, work.ref) for work in theirs}
    offered = [task for task in closed if task.at >= member.joined_at or (task.purpose, task.ref) in taken]
    skipped = [task for task in offered if (task.purpose, task.ref) not in taken]
    since = [task for task in skipped if last is None or task.at >= last]
    quiet = behind = ""
    if len(since) >= _QUIET_AFTER_MISSING or (since and now - since[0].at >= _QUIET_AFTER):
        quiet = f"quiet since {calendar_day(last_day)}" if last_day else "quiet all term"
    recent = totals([work for work in counted if totals([work]).counted][-_RECENT_ANSWERS:])
    if recent.counted >= _FEWEST_TO_JUDGE and recent.credit < _BEHIND_BELOW * recent.counted:
        behind = f"falling behind, with {recent.accuracy:.0%} on the last {recent.counted}"
    elif not quiet and len(skipped) >= _FEWEST_TO_JUDGE and len(skipped) > _BEHIND_BELOW * len(offered):
        behind = f"falling behind, having skipped {len(skipped)} of {len(offered)}"
    return Standing(member, counted, last_day, quiet, behind)


def _neediest_first(standing: Standing) -> tuple[int, float, int, str]:
    total = totals(standing.work)
    return -len(standing.concerns), total.accuracy or 0, total.answered, standing.member.name.casefold()
