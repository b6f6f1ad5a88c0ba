"""The schema. A change here needs a new migration; a test compares the two."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa


class UtcDateTime(sa.TypeDecorator[datetime]):
    """A moment, stored as UTC. SQLite would otherwise drop the offset without converting."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        if value is not None and value.tzinfo is None:
            raise ValueError("a stored time needs a time zone")
        return value.astimezone(UTC).replace(tzinfo=None) if value else None

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value else None


metadata = sa.MetaData(
    naming_convention={
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
        "pk": "pk_%(table_name)s",
    }
)

_ID = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_JSON = sa.JSON(none_as_null=True)


def _table(name: str, *parts: sa.schema.SchemaItem) -> sa.Table:
    # Buttons carry ids, so SQLite must not hand out the id of a deleted row again.
    return sa.Table(name, metadata, sa.Column("id", _ID, primary_key=True), *parts, sqlite_autoincrement=True)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _owner(table: str, *, nullable: bool = False, **options: Any) -> sa.Column[int]:
    key = sa.ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return sa.Column(f"{table}_id", _ID, key, nullable=nullable, **options)


def _totals() -> list[sa.Column[Any]]:
    return [_required("answered", sa.Integer), _required("counted", sa.Integer), _required("credit", sa.Double)]


learners = _table(
    "learners",
    _required("created_at", UtcDateTime),
    _required("preferences", _JSON),
    _required("platform_timezone", sa.Text),
    _required("recent", _JSON),
    _required("reminders_offered", sa.Boolean),
    sa.Column("remind_account_id", _ID),
    sa.Column("remind_at", UtcDateTime, index=True),
    sa.Column("reminded_on", sa.Date),
    _required("snoozed", sa.Boolean),
    _required("ignored_reminders", sa.Integer),
    sa.Column("date_offered", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("slot", sa.Text, nullable=False, server_default="idle"),
)

accounts = _table(
    "accounts",
    _owner("learner", index=True),
    _required("platform", sa.Text),
    _required("workspace", sa.Text),
    _required("user_id", sa.Text),
    _required("name", sa.Text),
    _required("rooms", _JSON),
    _required("dms_closed", sa.Boolean),
    # Where user ids are global: the admitted server that they were last known to be in, or * if they predate admission.
    sa.Column("member_of", sa.Text),
    sa.UniqueConstraint("platform", "workspace", "user_id"),
)

# A row that is not admitted is one that the operator removed. A stranger's server has no row.
# A row with no id says that the platform's first server has been admitted.
workspaces = sa.Table(
    "workspaces",
    metadata,
    sa.Column("platform", sa.Text, primary_key=True),
    sa.Column("workspace", sa.Text, primary_key=True),
    sa.Column("greeted_at", UtcDateTime),
    sa.Column("admitted", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("name", sa.Text, nullable=False, server_default=""),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    _owner("learner"),
    sa.Column("at", UtcDateTime, nullable=False, index=True),
    sa.Index(None, "learner_id", "at"),
)

rounds = sa.Table("rounds", metadata, _owner("learner", primary_key=True), _required("state", _JSON))

drafts = sa.Table(
    "drafts", metadata, _owner("learner", primary_key=True), _required("action", sa.Text), _required("fields", _JSON)
)

# The buttons of the latest reply that had any. `followed` is whether a reply with none has come since.
latest_buttons = sa.Table(
    "latest_buttons",
    metadata,
    _owner("account", primary_key=True),
    _required("buttons", _JSON),
    _required("followed", sa.Boolean),
)

# An account's latest private cards that had buttons. See `SentCard`.
sent_cards = _table(
    "sent_cards",
    _owner("account", index=True),
    sa.Column("ref", sa.Text, nullable=False, unique=True),
    _required("channel", sa.Text),
    _required("actions", _JSON),
    _required("step", sa.Text),
    sa.Column("message", _JSON),
    sa.Column("message_id", sa.Text),
)

sessions = _table(
    "sessions",
    _owner("learner"),
    _required("started_at", UtcDateTime),
    _required("active_at", UtcDateTime),
    sa.Column("summary", _JSON),
    sa.Index(None, "learner_id", "started_at"),
)

# Each wording of a question is stored once, however often it is asked.
wordings = sa.Table("wordings", metadata, sa.Column("digest", sa.Text, primary_key=True), _required("question", _JSON))

attempts = _table(
    "attempts",
    _owner("learner"),
    _required("account_id", _ID),
    _required("kind", sa.Text),
    _required("source", sa.Text),
    sa.Column("session_id", _ID, sa.ForeignKey("sessions.id"), index=True),
    _required("at", UtcDateTime),
    _required("day", sa.Date),
    _required("question_id", sa.Text),
    _required("topic", sa.Text),
    sa.Column("wording", sa.Text, sa.ForeignKey("wordings.digest"), nullable=False, index=True),
    _required("answer", sa.Text),
    _required("hinted", sa.Boolean),
    sa.Index(None, "learner_id", "question_id"),
    sa.Index(None, "learner_id", "at"),
)

grades = _table(
    "grades",
    _owner("attempt", index=True),
    _required("at", UtcDateTime),
    _required("verdict", sa.Text),
    _required("grader", sa.Text),
    _required("detail", _JSON),
)

ratings = _table(
    "ratings",
    _owner("attempt", index=True),
    _required("at", UtcDateTime),
    sa.Column("rating", sa.Integer),
    _required("schedule", sa.Text),
    _required("by_learner", sa.Boolean),
)

cards = sa.Table(
    "cards",
    metadata,
    _owner("learner", primary_key=True),
    sa.Column("question_id", sa.Text, primary_key=True),
    _required("due", sa.Date),
    sa.Column("stability", sa.Double),
    sa.Column("difficulty", sa.Double),
    sa.Column("rated_on", sa.Date),
    sa.Index(None, "learner_id", "due"),
)

topic_totals = sa.Table(
    "topic_totals",
    metadata,
    _owner("learner", primary_key=True),
    sa.Column("topic", sa.Text, primary_key=True),
    *_totals(),
)

day_totals = sa.Table(
    "day_totals",
    metadata,
    _owner("learner", primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    *_totals(),
    _required("reviews", sa.Integer),
)

learner_llm_calls = sa.Table(
    "learner_llm_calls",
    metadata,
    _owner("learner", primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    _required("calls", sa.Integer),
)

llm_calls = sa.Table("llm_calls", metadata, sa.Column("day", sa.Date, primary_key=True), _required("calls", sa.Integer))

# In both queues, `due_at` is also the end of the lease: a row whose holder has died simply falls due again.
jobs = _table(
    "jobs",
    _owner("learner", index=True),
    _required("platform", sa.Text),
    _required("kind", sa.Text),
    _required("payload", _JSON),
    sa.Column("holder", sa.Text),
    sa.Column("due_at", UtcDateTime, index=True),
    _required("failures", sa.Integer),
)

# A row that is not due at all either waits for the learner's next command (it has a payload) or has failed for good.
outbox = _table(
    "outbox",
    _owner("account", nullable=True, index=True),
    _required("platform", sa.Text),
    sa.Column("conversation", sa.Text, nullable=False, index=True),
    _required("nonce", sa.Text),
    _required("created_at", UtcDateTime),
    sa.Column("payload", _JSON),
    sa.Column("holder", sa.Text),
    sa.Column("due_at", UtcDateTime),
    _required("failures", sa.Integer),
    sa.Column("error", sa.Text),
    sa.Column("lane", sa.Integer, nullable=False, server_default="0"),
    sa.Index(None, "platform", "lane", "due_at"),
)

# The platform's id for each public post that is edited or replied to later.
messages = sa.Table(
    "messages",
    metadata,
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("message_id", sa.Text, nullable=False, index=True),
)

# The days that do not break a streak: those weekdays, from `since` until the day before `until`.
rests = _table(
    "rests",
    _owner("learner", index=True),
    _required("weekdays", _JSON),
    _required("since", sa.Date),
    sa.Column("until", sa.Date),
)

# An account's one-time code, as a digest, and its own wrong guesses at other people's.
links = sa.Table(
    "links",
    metadata,
    _owner("account", primary_key=True),
    sa.Column("digest", sa.Text, unique=True),
    sa.Column("expires_at", UtcDateTime),
    sa.Column("claimed_by", _ID, sa.ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    _required("wrong_tries", sa.Integer),
    sa.Column("tried_at", UtcDateTime),
)

study_channels = _table(
    "study_channels",
    _required("platform", sa.Text),
    _required("workspace", sa.Text),
    _required("channel", sa.Text),
    _required("state", _JSON),
    sa.Column("due_at", UtcDateTime, index=True),
    sa.UniqueConstraint("platform", "workspace", "channel"),
)

study_hosts = sa.Table(
    "study_hosts", metadata, _owner("study_channel", primary_key=True), _owner("account", primary_key=True, index=True)
)

study_posts = _table(
    "study_posts",
    _owner("study_channel"),
    _required("question", _JSON),
    _required("topic", sa.Text),
    _required("at", UtcDateTime),
    _required("day", sa.Date),
    _required("revealed", sa.Boolean),
    sa.Column("question_id", sa.Text, nullable=False, server_default=""),
    sa.Index(None, "study_channel_id", "day"),
    sa.Index(None, "revealed", "question_id"),
)

# Who was shown a post's answer while it was open. Each of a learner's accounts has a row, so unlinking changes nothing.
answers_seen = sa.Table(
    "answers_seen", metadata, _owner("study_post", primary_key=True), _owner("account", primary_key=True, index=True)
)

# `verdict` is the one that earns points: the grader's or an admin's, never the learner's own.
# `in_time` is whether the answer came before its author had been shown the model answer, by the reveal or otherwise.
study_answers = sa.Table(
    "study_answers",
    metadata,
    _owner("study_post", primary_key=True),
    _owner("account", primary_key=True, index=True),
    _owner("attempt", unique=True),
    _required("name", sa.Text),
    _required("in_time", sa.Boolean),
    sa.Column("verdict", sa.Text),
    _required("settled", sa.Boolean),
)

# A channel's class: everyone who has taken part, under the name that they last used there.
class_members = _table(
    "class_members",
    _owner("study_channel"),
    _owner("account", index=True),
    _required("name", sa.Text),
    _required("joined_at", UtcDateTime),
    sa.UniqueConstraint("study_channel_id", "account_id"),
)

# What `study_answers` is to posts, for quizzes and assignments. `ruling` is an admin's verdict.
class_work = sa.Table(
    "class_work",
    metadata,
    _owner("attempt", primary_key=True),
    _owner("study_channel", index=True),
    _owner("account", index=True),
    _required("purpose", sa.Text),
    _required("ref", _ID),
    _required("day", sa.Date),
    _required("in_time", sa.Boolean),
    sa.Column("ruling", sa.Text),
)

assignments = _table(
    "assignments",
    _owner("study_channel", index=True),
    _required("number", sa.Integer),
    _required("title", sa.Text),
    _required("questions", _JSON),
    sa.Column("kind", sa.Text),
    _required("due_at", UtcDateTime),
    sa.Column("remind_at", UtcDateTime, index=True),
    _required("reminded", sa.Boolean),
    _required("withdrawn", sa.Boolean),
)

# Each item that a member has been asked. `waiting` is its round, if they left it before their attempt.
assignment_items = sa.Table(
    "assignment_items",
    metadata,
    _owner("assignment", primary_key=True),
    _owner("class_member", primary_key=True, index=True),
    _owner("account", index=True),
    sa.Column("question_id", sa.Text, primary_key=True),
    _required("skipped", sa.Boolean),
    sa.Column("waiting", _JSON),
)

# Who has run a channel, and when they are next told of its disputes. A row grants nothing.
class_admins = sa.Table(
    "class_admins",
    metadata,
    _owner("study_channel", primary_key=True),
    _owner("account", primary_key=True, index=True),
    sa.Column("digest_at", UtcDateTime, index=True),
)

# A quiz that is over is never due.
quizzes = _table(
    "quizzes",
    _owner("study_channel", index=True),
    _required("state", _JSON),
    sa.Column("due_at", UtcDateTime, index=True),
)

# Who started a quiz.
quiz_hosts = sa.Table(
    "quiz_hosts",
    metadata,
    sa.Column("quiz_id", _ID, sa.ForeignKey("quizzes.id", ondelete="CASCADE"), primary_key=True),
    _owner("account", index=True),
)

# The admin who lets a channel's members start quizzes.
quiz_permits = sa.Table(
    "quiz_permits", metadata, _owner("study_channel", primary_key=True), _owner("account", index=True)
)

# `at` is by the platform's clock. `choice` is the letter that was tapped, and is empty for a typed answer.
quiz_answers = sa.Table(
    "quiz_answers",
    metadata,
    sa.Column("quiz_id", _ID, sa.ForeignKey("quizzes.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    _owner("account", primary_key=True, index=True),
    _owner("attempt", unique=True),
    _required("at", UtcDateTime),
    _required("choice", sa.Text),
    sa.Column("verdict", sa.Text),
)

# Saved before it is judged. `outcome` and `hint` are filled in afterwards.
submissions = _table(
    "submissions",
    _owner("learner"),
    _required("round_key", sa.Text),
    _required("problem_id", sa.Text),
    _required("at", UtcDateTime),
    _required("code", sa.Text),
    _required("explanation", sa.Text),
    sa.Column("outcome", _JSON),
    _required("hint", sa.Text),
    sa.Index(None, "learner_id", "round_key"),
)

coding_results = sa.Table(
    "coding_results",
    metadata,
    _owner("attempt", primary_key=True),
    _owner("learner"),
    _required("round_key", sa.Text),
    _required("problem_id", sa.Text),
    _required("interviewer", sa.Text),
    sa.Column("score", sa.Double),
    _required("detail", _JSON),
    sa.Index(None, "learner_id", "problem_id"),
)

mastery = sa.Table(
    "mastery", metadata, _owner("learner", primary_key=True), sa.Column("skill", sa.Text, primary_key=True), *_totals()
)

# A personal deck has a learner, a server's has a platform and a workspace, and everyone's has neither.
decks = _table(
    "decks",
    _owner("learner", nullable=True, index=True),
    _required("platform", sa.Text),
    _required("workspace", sa.Text),
    sa.Column("key", sa.Text, nullable=False, index=True),
    _required("name", sa.Text),
    sa.Column("state", sa.Text, nullable=False, index=True),
    _required("topics", _JSON),
    _required("created_at", UtcDateTime),
    sa.Index(None, "platform", "workspace", "learner_id"),
)

deck_cards = sa.Table(
    "deck_cards",
    metadata,
    _owner("deck", primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    _required("position", sa.Integer),
    _required("topic", sa.Text),
    _required("difficulty", sa.Text),
    _required("has_answer", sa.Boolean),
    _required("body", sa.Text),
    sa.Index(None, "deck_id", "position"),
)

deck_readers = sa.Table(
    "deck_readers", metadata, _owner("learner", primary_key=True), sa.Column("deck_key", sa.Text, primary_key=True)
)

reports = sa.Table(
    "reports",
    metadata,
    _owner("learner", primary_key=True),
    sa.Column("question_id", sa.Text, primary_key=True),
    _required("at", UtcDateTime),
)

retired = sa.Table(
    "retired", metadata, sa.Column("question_id", sa.Text, primary_key=True), _required("at", UtcDateTime)
)

profiles = sa.Table("profiles", metadata, _owner("learner", primary_key=True), _required("state", _JSON))

# `debrief_at` is when to ask how it went, and `debrief_account_id` where. `planned_on` is when the date was set.
interviews = _table(
    "interviews",
    _owner("learner", index=True),
    _required("company", sa.Text),
    _required("role", sa.Text),
    sa.Column("day", sa.Date),
    _required("tracks", _JSON),
    _required("created_at", UtcDateTime),
    sa.Column("debrief_at", UtcDateTime, index=True),
    sa.Column("debrief_account_id", _ID),
    sa.Column("outcome", sa.Text),
    sa.Column("planned_on", sa.Date),
)

contacts = sa.Table(
    "contacts", metadata, _owner("interview", primary_key=True), _required("name", sa.Text), _required("phone", sa.Text)
)

# `digest` is Argon2's, and `request` is what the passphrase has been asked for.
passphrases = sa.Table(
    "passphrases",
    metadata,
    _owner("learner", primary_key=True),
    _required("digest", sa.Text),
    _required("wrong_tries", sa.Integer),
    sa.Column("locked_until", UtcDateTime),
    sa.Column("request", _JSON),
)

generated_problems = _table(
    "generated_problems",
    _owner("learner", index=True),
    sa.Column("problem_id", sa.Text, nullable=False, unique=True),
    _required("company", sa.Text),
    _required("round", sa.Text),
    _required("problem", _JSON),
    _required("created_at", UtcDateTime),
)

mocks = _table("mocks", _owner("learner", index=True), _required("at", UtcDateTime), _required("result", _JSON))

stories = _table(
    "stories",
    _owner("learner", index=True),
    _required("saved_at", UtcDateTime),
    _required("title", sa.Text),
    _required("theme", sa.Text),
    _required("question_id", sa.Text),
    _required("text", sa.Text),
)

conversations = sa.Table("conversations", metadata, _owner("learner", primary_key=True), _required("state", _JSON))

# It has one row.
clock_readings = sa.Table(
    "clock_readings", metadata, sa.Column("clock", sa.Text, primary_key=True), _required("state", _JSON)
)

# When each platform may next be sent a timed message, in seconds since the epoch.
paces = sa.Table("paces", metadata, sa.Column("platform", sa.Text, primary_key=True), _required("free_at", sa.Double))

# The workspaces that installed the app by OAuth. The bot's token is encrypted, with a key that is not in the database.
slack_installations = sa.Table(
    "slack_installations",
    metadata,
    sa.Column("workspace", sa.Text, primary_key=True),
    _required("bot_member", sa.Text),
    _required("bot_name", sa.Text),
    _required("sealed_token", sa.Text),
    _required("installed_at", UtcDateTime),
)
