"""A class's members, and the answers that they gave for it."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from core.domain.grades import Judge, Mark, Verdict
from core.domain.learners import Preferences
from core.domain.study import Channel, Enrolment, Marked, Member, Purpose, Term, Work
from core.storage.ledger import latest
from core.storage.platforms import served
from core.storage.repository import Repository
from core.storage.tables import (
    accounts,
    attempts,
    class_admins,
    class_members,
    class_work,
    grades,
    learners,
    study_answers,
    wordings,
)
from core.storage.tables import study_posts as posts
from corpus.questions import Question


def _graders(column: str, attempt_id: sa.ColumnElement[int]) -> sa.ScalarSelect[Any]:
    """That column of the grade that a class goes by: the one after a follow-up, or else the first.

    Any other came once the member had seen the model answer.
    """
    rows = grades.alias()
    followed_up = sa.func.coalesce(rows.c.detail["addition"].as_string(), "") != ""
    query = sa.select(rows.c[column]).where(rows.c.attempt_id == attempt_id)
    return query.order_by(followed_up.desc(), rows.c.id).limit(1).correlate_except(rows).scalar_subquery()


_ANSWERS = sa.union_all(
    sa.select(
        study_answers.c.attempt_id,
        posts.c.study_channel_id,
        study_answers.c.account_id,
        sa.literal(Purpose.POST.value, sa.Text).label("purpose"),
        posts.c.id.label("ref"),
        posts.c.day,
        study_answers.c.in_time,
        study_answers.c.verdict,
        study_answers.c.settled,
    ).select_from(study_answers.join(posts)),
    sa.select(
        *class_work.c["attempt_id", "study_channel_id", "account_id", "purpose", "ref", "day", "in_time"],
        sa.func.coalesce(class_work.c.ruling, _graders("verdict", class_work.c.attempt_id)),
        class_work.c.ruling.is_not(None),
    ),
).subquery()
_UNDECIDED = [verdict for verdict in Verdict if verdict.credit is None]
_ASSIGNED = _ANSWERS.c.purpose == Purpose.ASSIGNMENT.value
_COUNTS = _ANSWERS.c.in_time | _ASSIGNED
_WORK = (
    sa.select(_ANSWERS, attempts.c.learner_id, attempts.c.question_id, attempts.c.topic, attempts.c.at)
    .join_from(_ANSWERS, attempts, attempts.c.id == _ANSWERS.c.attempt_id)
    .order_by(_ANSWERS.c.attempt_id)
)
_MEMBERS = (
    sa.select(class_members, accounts.c.learner_id, accounts.c.user_id, learners.c.preferences)
    .select_from(class_members.join(accounts).join(learners))
    .order_by(class_members.c.id)
)


class Roster(Repository):
    """Who is in each class, and their work for it."""

    def join(self, channel_id: int, account_id: int, name: str, now: datetime) -> None:
        """Add the account to the class, or bring its name there up to date."""
        row = {"study_channel_id": channel_id, "account_id": account_id, "name": name, "joined_at": now}
        if not self._add_once(class_members, row):
            renamed = class_members.update().where(_of(class_members, channel_id, account_id))
            self._db.execute(renamed.where(class_members.c.name != name), {"name": name})

    def members(self, channel_id: int) -> list[Enrolment]:
        """The class, in the order of joining."""
        rows = self._db.execute(_MEMBERS.where(class_members.c.study_channel_id == channel_id))
        return [_enrolment(row) for row in rows]

    def member(self, channel_id: int, account_id: int) -> Enrolment | None:
        row = self._db.execute(_MEMBERS.where(_of(class_members, channel_id, account_id))).first()
        return _enrolment(row) if row else None

    def classes_of(self, account_id: int) -> list[int]:
        """The ids of the channels whose classes the account is in."""
        query = sa.select(class_members.c.study_channel_id).where(class_members.c.account_id == account_id)
        return list(self._db.scalars(query.order_by(class_members.c.id)))

    def remove(self, channel_id: int, account_id: int) -> None:
        """Take the account and its results out of the class. Its attempts stay in its own history."""
        here = sa.select(posts.c.id).where(posts.c.study_channel_id == channel_id)
        theirs = study_answers.delete().where(study_answers.c.account_id == account_id)
        self._db.execute(theirs.where(study_answers.c.study_post_id.in_(here)))
        for table in (class_work, class_members):
            self._db.execute(table.delete().where(_of(table, channel_id, account_id)))

    def add_work(
        self, channel_id: int, account_id: int, attempt_id: int, purpose: Purpose, ref: int, day: date, *, in_time: bool
    ) -> None:
        row = {"study_channel_id": channel_id, "account_id": account_id, "attempt_id": attempt_id}
        self._add_once(class_work, row | {"purpose": purpose, "ref": ref, "day": day, "in_time": in_time})

    def work_for(self, purpose: Purpose, ref: int) -> list[Work]:
        """The answers to one post, quiz or assignment, oldest first."""
        return self._work(_ANSWERS.c.purpose == purpose.value, _ANSWERS.c.ref == ref)

    def work_of(self, attempt_id: int) -> Work | None:
        return next(iter(self._work(_ANSWERS.c.attempt_id == attempt_id)), None)

    def term_work(self, channel: Channel) -> list[Work]:
        """All of this term's answers, oldest first."""
        return self._work(_in_term(channel))

    def scores(self, channel: Channel, since: date = date.min, until: date = date.max) -> list[Member]:
        """Everyone who has earned points this term, on those days."""
        group = (_ANSWERS.c.account_id, _ANSWERS.c.verdict)
        query = sa.select(*group, sa.func.count()).where(_in_term(channel), _ANSWERS.c.in_time, ~_ASSIGNED)
        verdicts: dict[int, dict[Verdict | None, int]] = defaultdict(dict)
        for account_id, verdict, answers in self._db.execute(
            query.where(_ANSWERS.c.day.between(since, until)).group_by(*group)
        ):
            verdicts[account_id][Verdict(verdict) if verdict else None] = answers
        scored = (member for member in self.members(channel.id) if member.account_id in verdicts)
        return [Member(m.account_id, m.name, m.hidden, verdicts[m.account_id]) for m in scored]

    def quiz_questions(self, channel: Channel, since: date, until: date) -> int:
        """How many questions were answered in this term's quizzes of those days."""
        asked = _WORK.with_only_columns(_ANSWERS.c.ref, attempts.c.question_id).order_by(None).distinct()
        asked = asked.where(_in_term(channel), _ANSWERS.c.purpose == Purpose.QUIZ.value)
        return len(self._db.execute(asked.where(_ANSWERS.c.day.between(since, until))).all())

    def marked(self, channel: Channel) -> list[Marked]:
        """The marks of this term's answers that a grader decided, and that no admin has overruled."""
        query = (
            sa.select(_ANSWERS.c.account_id, attempts.c.wording, grades.c.detail["marks"])
            .join_from(_ANSWERS, attempts, attempts.c.id == _ANSWERS.c.attempt_id)
            .join(grades, grades.c.id == _graders("id", attempts.c.id))
            .where(_in_term(channel), _COUNTS, ~_ANSWERS.c.settled, _ANSWERS.c.verdict.not_in(_UNDECIDED))
            .where(grades.c.grader.in_([Judge.LLM, Judge.LOCAL]))
        )
        rows = self._db.execute(query.order_by(attempts.c.id)).all()
        asked = self._db.execute(wordings.select().where(wordings.c.digest.in_({row.wording for row in rows})))
        questions = {row.digest: Question.model_validate(row.question) for row in asked}
        return [Marked(account, questions[wording], tuple(map(Mark, marks or ()))) for account, wording, marks in rows]

    def unsettled(self, channel: Channel) -> list[Work]:
        """This term's answers that the grader could not decide or that their authors dispute, oldest first."""
        query = _WORK.join(grades, latest(grades)).where(_in_term(channel), _COUNTS, ~_ANSWERS.c.settled)
        query = query.where(_ANSWERS.c.verdict.in_(_UNDECIDED) | (grades.c.verdict != _ANSWERS.c.verdict))
        return [_work(row) for row in self._db.execute(query)]

    def settled(self, channel: Channel) -> list[Work]:
        """This term's answers that have an admin's verdict, oldest first."""
        return self._work(_in_term(channel), _ANSWERS.c.settled)

    def settle(self, attempt_id: int, verdict: Verdict) -> None:
        on_a_post = study_answers.update().where(study_answers.c.attempt_id == attempt_id)
        self._db.execute(on_a_post, {"verdict": verdict, "settled": True})
        self._db.execute(class_work.update().where(class_work.c.attempt_id == attempt_id), {"ruling": verdict})

    def next_term(self, channel: Channel) -> Term:
        """A term that has none of the answers and posts so far."""
        attempt, post = (self._db.scalar(sa.select(sa.func.max(table.c.id))) or 0 for table in (attempts, posts))
        return Term(number=channel.state.term.number + 1, after_attempt=attempt, after_post=post)

    def cap_days(self, channel_id: int, today: date) -> None:
        """Bring work that a false clock dated in the future back to today."""
        ahead = class_work.update().where(class_work.c.study_channel_id == channel_id, class_work.c.day > today)
        self._db.execute(ahead, {"day": today})

    def _work(self, *conditions: sa.ColumnElement[bool]) -> list[Work]:
        return [_work(row) for row in self._db.execute(_WORK.where(*conditions))]


class Digests(Repository):
    """The admins who are told of a class's disputes, and when."""

    def subscribe(self, channel_id: int, account_id: int) -> None:
        self._add_once(class_admins, {"study_channel_id": channel_id, "account_id": account_id})

    def unsubscribe(self, channel_id: int, account_id: int) -> None:
        self._db.execute(class_admins.delete().where(_of(class_admins, channel_id, account_id)))

    def book(self, channel_id: int, moment: datetime) -> None:
        """Have a digest go to each admin then, unless they have one coming."""
        unbooked = class_admins.c.study_channel_id == channel_id, class_admins.c.digest_at.is_(None)
        self._db.execute(class_admins.update().where(*unbooked), {"digest_at": moment})

    def move(self, channel_id: int, account_id: int, moment: datetime | None) -> None:
        self._db.execute(class_admins.update().where(_of(class_admins, channel_id, account_id)), {"digest_at": moment})

    def cap(self, channel_id: int, moment: datetime) -> None:
        """Let none of the channel's digests wait beyond then."""
        later = class_admins.c.study_channel_id == channel_id, class_admins.c.digest_at > moment
        self._db.execute(class_admins.update().where(*later), {"digest_at": moment})

    def due(self, now: datetime, platforms: Collection[str], limit: int) -> list[tuple[int, int]]:
        """The channel and the account of each digest that is due, locked."""
        query = sa.select(class_admins.c.study_channel_id, class_admins.c.account_id).join(accounts)
        query = query.where(class_admins.c.digest_at <= now, served(accounts.c.platform, platforms)).limit(limit)
        rows = self._db.execute(query.with_for_update(of=class_admins, skip_locked=True))
        return [(row.study_channel_id, row.account_id) for row in rows]


def _in_term(channel: Channel) -> sa.ColumnElement[bool]:
    return (_ANSWERS.c.study_channel_id == channel.id) & (_ANSWERS.c.attempt_id > channel.state.term.after_attempt)


def _of(table: sa.Table, channel_id: int, account_id: int) -> sa.ColumnElement[bool]:
    return (table.c.study_channel_id == channel_id) & (table.c.account_id == account_id)


def _enrolment(row: sa.Row[Any]) -> Enrolment:
    hidden = not Preferences.model_validate(row.preferences).leaderboard
    return Enrolment(row.id, row.account_id, row.learner_id, row.user_id, row.name, row.joined_at, hidden)


def _work(row: sa.Row[Any]) -> Work:
    return Work(
        row.attempt_id,
        row.study_channel_id,
        row.account_id,
        row.learner_id,
        Purpose(row.purpose),
        row.ref,
        row.question_id,
        row.topic,
        row.at,
        row.day,
        row.in_time,
        Verdict(row.verdict) if row.verdict else None,
        row.settled,
    )
