"""Study channels, their posts and the answers to them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Place
from core.domain.attempts import Totals
from core.domain.grades import Grade, Judge, Verdict
from core.domain.study import Channel, ChannelState, Entry, Post
from core.storage.platforms import served
from core.storage.repository import Repository
from core.storage.servers import Servers
from core.storage.tables import accounts, answers_seen, grades, messages, study_answers, study_hosts
from core.storage.tables import study_channels as channels
from core.storage.tables import study_posts as posts
from corpus.questions import Question

_POSTS = sa.select(posts, channels.c.platform, channels.c.workspace, channels.c.channel).join(channels)
_IN_TIME = study_answers.c.in_time
_OPEN = posts.c.revealed == sa.false()


class Channels(Repository):
    """Channels and their co-hosts."""

    def find(self, place: Place, *, lock: bool = False) -> Channel | None:
        query = channels.select().where(_is(place))
        row = self._db.execute(query.with_for_update() if lock else query).first()
        return _channel(row) if row else None

    def get(self, channel_id: int) -> Channel:
        return _channel(self._db.execute(channels.select().where(channels.c.id == channel_id)).one())

    def open(self, place: Place, state: ChannelState) -> Channel:
        """The place's channel, locked. A new one starts in that state."""
        key = {"platform": place.platform, "workspace": place.workspace, "channel": place.channel}
        self._add_once(channels, key | {"state": state.model_dump(mode="json")})
        return _channel(self._db.execute(channels.select().where(_is(place)).with_for_update()).one())

    def save(self, channel: Channel) -> None:
        """Nothing falls due in a server that the operator has removed."""
        removed = Servers(self._db).admitted(channel.place.platform, channel.place.workspace) is False
        values = {"state": channel.state.model_dump(mode="json"), "due_at": None if removed else channel.state.due_at}
        self._db.execute(channels.update().where(channels.c.id == channel.id), values)

    def put_off(self, channel_id: int, until: datetime) -> None:
        """Leave the channel alone until then, or until it is next saved. Its timetable stays as it is."""
        self._db.execute(channels.update().where(channels.c.id == channel_id), {"due_at": until})

    def due(self, now: datetime, platforms: Collection[str], limit: int) -> list[Channel]:
        """Channels with a post, a reveal or a recap due, locked."""
        query = channels.select().where(channels.c.due_at <= now, served(channels.c.platform, platforms))
        rows = self._db.execute(query.order_by(channels.c.due_at).limit(limit).with_for_update(skip_locked=True))
        return [_channel(row) for row in rows]

    def hosts(self, place: Place) -> dict[int, str]:
        """The co-hosts' names, by account id."""
        query = sa.select(accounts.c.id, accounts.c.name).select_from(accounts.join(study_hosts).join(channels))
        rows = self._db.execute(query.where(_is(place)).order_by(accounts.c.name, accounts.c.id))
        return {row.id: row.name for row in rows}

    def set_hosts(self, channel_id: int, account_ids: Iterable[int]) -> None:
        self._db.execute(study_hosts.delete().where(study_hosts.c.study_channel_id == channel_id))
        for account_id in account_ids:
            self._add_once(study_hosts, {"study_channel_id": channel_id, "account_id": account_id})


class Posts(Repository):
    """Posts and their answers."""

    def add(self, channel: Channel, question: Question, now: datetime, day: date) -> Post:
        row = {"study_channel_id": channel.id, "question": question.model_dump(mode="json"), "topic": question.topic}
        row |= {"question_id": question.id, "at": now, "day": day, "revealed": False}
        return Post(self._add(posts, row), channel.place, question, day)

    def get(self, post_id: int, *, lock: bool = False) -> Post | None:
        query = _POSTS.where(posts.c.id == post_id)
        row = self._db.execute(query.with_for_update(of=posts) if lock else query).first()
        return _post(row) if row else None

    def with_thread(self, place: Place) -> Post | None:
        """The post whose thread this is."""
        keys = sa.select(messages.c.key).where(messages.c.message_id == place.thread, messages.c.key.like("study:%"))
        found = (self.get(int(key.removeprefix("study:"))) for key in self._db.scalars(keys).all())
        return next((post for post in found if post and post.place == replace(place, thread="")), None)

    def reveal(self, post_id: int) -> None:
        self._db.execute(posts.update().where(posts.c.id == post_id), {"revealed": True})

    def open_questions(self) -> set[str]:
        """The ids of the questions that are open in any channel."""
        return set(self._db.scalars(sa.select(posts.c.question_id).where(_OPEN)))

    def note_answers_seen(self, learner_id: int, question_ids: Collection[str]) -> list[Post]:
        """Record that the learner was shown those answers. Returns the open posts on which that loses them points."""
        found = [_post(row) for row in self._db.execute(_POSTS.where(_OPEN, posts.c.question_id.in_(question_ids)))]
        spoiled = [post for post in found if not self.has_seen_answer(post.id, learner_id)]
        for post in found:
            for account_id in self._db.scalars(
                sa.select(accounts.c.id).where(accounts.c.learner_id == learner_id)
            ).all():
                self._add_once(answers_seen, {"study_post_id": post.id, "account_id": account_id})
        return [post for post in spoiled if not self.has_answered(post.id, learner_id)]

    def has_seen_answer(self, post_id: int, learner_id: int) -> bool:
        return self._has_row(answers_seen, post_id, learner_id)

    def of_term(self, channel: Channel, since: date = date.min, until: date = date.max) -> dict[int, datetime]:
        """When each of this term's posts of those days was made, by its id."""
        query = sa.select(posts.c.id, posts.c.at).where(posts.c.study_channel_id == channel.id)
        query = query.where(posts.c.id > channel.state.term.after_post, posts.c.day.between(since, until))
        return dict(self._db.execute(query).all())

    def enter(self, entry: Entry) -> None:
        row = {"study_post_id": entry.post_id, "account_id": entry.account_id, "attempt_id": entry.attempt_id}
        self._db.execute(study_answers.insert(), row | {"name": entry.name, "in_time": entry.in_time, "settled": False})

    def judge(self, attempt_id: int, verdict: Verdict) -> None:
        query = study_answers.update().where(study_answers.c.attempt_id == attempt_id)
        self._db.execute(query, {"verdict": verdict})

    def entry(self, attempt_id: int) -> Entry | None:
        row = self._db.execute(study_answers.select().where(study_answers.c.attempt_id == attempt_id)).first()
        return _entry(row) if row else None

    def has_answered(self, post_id: int, learner_id: int) -> bool:
        return self._has_row(study_answers, post_id, learner_id)

    def _has_row(self, table: sa.Table, post_id: int, learner_id: int) -> bool:
        query = sa.select(accounts.c.id).join(table).where(accounts.c.learner_id == learner_id)
        return self._db.execute(query.where(table.c.study_post_id == post_id)).first() is not None

    def entries(self, post_id: int) -> list[Entry]:
        """The answers that came before the reveal."""
        query = study_answers.select().where(study_answers.c.study_post_id == post_id, _IN_TIME)
        return [_entry(row) for row in self._db.execute(query.order_by(study_answers.c.account_id))]

    def graders_grades(self, post_id: int) -> list[Grade]:
        """What the graders made of the answers that came before the reveal, unless an admin has overruled them."""
        query = sa.select(grades).join(study_answers, study_answers.c.attempt_id == grades.c.attempt_id)
        query = query.where(study_answers.c.study_post_id == post_id, _IN_TIME, ~study_answers.c.settled)
        rows = self._db.execute(query.where(grades.c.grader.in_([Judge.LLM, Judge.LOCAL])).order_by(grades.c.id))
        newest = {row.attempt_id: row.detail for row in rows}  # A corrected transcript was graded twice.
        return [Grade.model_validate(detail) for detail in newest.values()]

    def by_topic(self, channel_id: int) -> dict[str, Totals]:
        """The group's totals, from answers before the reveal."""
        group = (posts.c.topic, study_answers.c.verdict)
        query = sa.select(*group, sa.func.count().label("answers")).select_from(study_answers.join(posts))
        totals: dict[str, Totals] = {}
        for row in self._db.execute(
            query.where(posts.c.study_channel_id == channel_id, _IN_TIME).group_by(*group).order_by(*group)
        ):
            credit = Verdict(row.verdict).credit if row.verdict else None
            old, counted = totals.get(row.topic, Totals()), 0 if credit is None else row.answers
            earned = (credit or 0) * counted
            totals[row.topic] = Totals(old.answered + row.answers, old.counted + counted, old.credit + earned)
        return totals


def _is(place: Place) -> sa.ColumnElement[bool]:
    return sa.and_(
        channels.c.platform == place.platform,
        channels.c.workspace == place.workspace,
        channels.c.channel == place.channel,
    )


def _channel(row: sa.Row[Any]) -> Channel:
    return Channel(row.id, Place(row.platform, row.workspace, row.channel), ChannelState.model_validate(row.state))


def _post(row: sa.Row[Any]) -> Post:
    place = Place(row.platform, row.workspace, row.channel)
    return Post(row.id, place, Question.model_validate(row.question), row.day, row.revealed)


def _entry(row: sa.Row[Any]) -> Entry:
    verdict = Verdict(row.verdict) if row.verdict else None
    return Entry(row.study_post_id, row.account_id, row.attempt_id, row.name, row.in_time, verdict, row.settled)
