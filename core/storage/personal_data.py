"""What each table holds about a learner, and so how it is exported, erased and merged.

Every table has one entry here. A test fails if one is missing, and checks each entry against real rows.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

import sqlalchemy as sa

from core.storage import tables as t

Rows = Callable[[sa.Table, int], sa.ColumnElement[bool]]
"""Picks a learner's rows out of a table."""


class Merge(Enum):
    """What becomes of a learner's rows when the learner is merged into another."""

    MOVE = auto()
    """They change owner."""
    FOLLOW = auto()
    """Nothing: they belong to an account or an attempt, which moves."""
    ADD = auto()
    """They move, and where both have a row with one key, its numbers are added up."""
    COMBINE = auto()
    """They move, and where both have a row with one key, the caller works out the row that stays."""
    NEWER_ROUND = auto()
    """Each has one at most. If both do, the one stays whose learner was in a round more recently."""


def _of_learner(table: sa.Table, learner_id: int) -> sa.ColumnElement[bool]:
    return table.c.learner_id == learner_id


def _through(column: str, parent: sa.Column[int] | sa.Column[str]) -> Rows:
    """The rows whose column has a value that `parent` has in one of the learner's own rows."""
    return lambda table, learner_id: table.c[column].in_(sa.select(parent).where(_of_learner(parent.table, learner_id)))


_of_accounts = _through("account_id", t.accounts.c.id)
_of_attempts = _through("attempt_id", t.attempts.c.id)


@dataclass(frozen=True, slots=True)
class Held:
    """A table with learners' data. A learner's `rows` are exported and erased."""

    merge: Merge
    rows: Rows = _of_learner
    withheld: Mapping[str, str] = field(default_factory=dict)
    """The columns that an export leaves out, each with the reason."""
    shared_through: sa.Column[str] | None = None
    """For rows that learners share, the column that refers to them. One is erased once nothing does."""


@dataclass(frozen=True, slots=True)
class Impersonal:
    """A table that says nothing about any learner."""

    reason: str


_LEASE = {"holder": "It names a process of the bot."}

PERSONAL_DATA: Mapping[sa.Table, Held | Impersonal] = {
    t.learners: Held(Merge.COMBINE, lambda table, learner_id: table.c.id == learner_id),
    t.accounts: Held(Merge.MOVE),
    t.events: Held(Merge.MOVE, withheld={"key": "It is the platform's token for the event."}),
    t.drafts: Held(Merge.NEWER_ROUND),
    t.rounds: Held(Merge.NEWER_ROUND),
    t.latest_buttons: Held(Merge.FOLLOW, _of_accounts),
    t.sent_cards: Held(
        Merge.FOLLOW, _of_accounts, withheld={"message": "It is a copy of a card that was sent, kept to edit it."}
    ),
    t.sessions: Held(Merge.MOVE),
    t.attempts: Held(Merge.MOVE),
    t.wordings: Held(Merge.FOLLOW, _through("digest", t.attempts.c.wording), shared_through=t.attempts.c.wording),
    t.grades: Held(Merge.FOLLOW, _of_attempts),
    t.ratings: Held(Merge.FOLLOW, _of_attempts),
    t.cards: Held(Merge.COMBINE),
    t.topic_totals: Held(Merge.ADD),
    t.day_totals: Held(Merge.ADD),
    t.learner_llm_calls: Held(Merge.ADD),
    t.rests: Held(Merge.MOVE),
    t.jobs: Held(Merge.MOVE, withheld=_LEASE | {"payload": "It holds a reply handle. Its answer is in attempts."}),
    t.outbox: Held(
        Merge.FOLLOW,
        _of_accounts,
        withheld=_LEASE | {"payload": "It holds a reply handle and may name other people. It is sent by itself."},
    ),
    t.links: Held(
        Merge.FOLLOW,
        _of_accounts,
        withheld={"digest": "A live code could be worked out from it.", "claimed_by": "It may be someone else."},
    ),
    t.study_answers: Held(Merge.FOLLOW, _of_accounts),
    t.answers_seen: Held(Merge.FOLLOW, _of_accounts),
    t.study_hosts: Held(Merge.FOLLOW, _of_accounts),
    t.class_members: Held(Merge.FOLLOW, _of_accounts),
    t.class_work: Held(Merge.FOLLOW, _of_accounts),
    t.class_admins: Held(Merge.FOLLOW, _of_accounts),
    t.quiz_answers: Held(Merge.FOLLOW, _of_accounts),
    t.quiz_hosts: Held(Merge.FOLLOW, _of_accounts),
    t.quiz_permits: Held(Merge.FOLLOW, _of_accounts),
    t.submissions: Held(Merge.MOVE),
    t.assignment_items: Held(Merge.FOLLOW, _of_accounts),
    t.coding_results: Held(Merge.MOVE),
    t.mastery: Held(Merge.ADD),
    t.decks: Held(Merge.MOVE),
    t.deck_cards: Held(Merge.FOLLOW, _through("deck_id", t.decks.c.id)),
    t.deck_readers: Held(Merge.COMBINE),
    t.reports: Held(Merge.COMBINE),
    t.profiles: Held(Merge.COMBINE),
    t.interviews: Held(Merge.MOVE),
    t.contacts: Held(Merge.FOLLOW, _through("interview_id", t.interviews.c.id)),
    t.passphrases: Held(
        Merge.COMBINE,
        withheld={"digest": "Guesses could be tried against it.", "request": "It may hold a contact not yet saved."},
    ),
    t.generated_problems: Held(Merge.MOVE),
    t.mocks: Held(Merge.MOVE),
    t.stories: Held(Merge.MOVE),
    t.conversations: Held(Merge.COMBINE),
    t.retired: Impersonal("The questions that the operator has withdrawn."),
    t.workspaces: Impersonal("Which servers and workspaces are admitted, and have been greeted."),
    t.clock_readings: Impersonal("How far the clock has got, by which a correction is noticed."),
    t.llm_calls: Impersonal("One count a day for the whole bot."),
    t.messages: Impersonal("The platform's ids for the bot's own public posts."),
    t.assignments: Impersonal("The work that was set in a channel, and not who set it."),
    t.study_channels: Impersonal("A channel's schedule and queue."),
    t.study_posts: Impersonal("The questions that were posted in a channel."),
    t.quizzes: Impersonal("A quiz's questions, and where it has got to."),
    t.paces: Impersonal("The pace of timed messages."),
    t.slack_installations: Impersonal("The bot's own token in each Slack workspace, and not who installed it."),
}
