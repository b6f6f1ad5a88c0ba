"""Live quizzes, who may start them, and the answers to them."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_PARENTS = {"quiz": "quizzes", "study_channel": "study_channels", "account": "accounts", "attempt": "attempts"}


def upgrade() -> None:
    """Change the schema. The way back is the backup that is taken first."""
    op.create_table(
        "quizzes",
        sa.Column("id", _ID, nullable=False),
        _owner("quizzes", "study_channel"),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.Column("due_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name="pk_quizzes"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_quizzes_study_channel_id", "quizzes", ["study_channel_id"])
    op.create_index("ix_quizzes_due_at", "quizzes", ["due_at"])
    for table, parent in (("quiz_hosts", "quiz"), ("quiz_permits", "study_channel")):
        key = sa.PrimaryKeyConstraint(f"{parent}_id", name=f"pk_{table}")
        op.create_table(table, _owner(table, parent), _owner(table, "account"), key)
        op.create_index(f"ix_{table}_account_id", table, ["account_id"])
    op.create_table(
        "quiz_answers",
        _owner("quiz_answers", "quiz"),
        sa.Column("position", sa.Integer(), nullable=False),
        _owner("quiz_answers", "account"),
        _owner("quiz_answers", "attempt"),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("choice", sa.Text(), nullable=False),
        sa.Column("verdict", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("quiz_id", "position", "account_id", name="pk_quiz_answers"),
        sa.UniqueConstraint("attempt_id", name="uq_quiz_answers_attempt_id"),
    )
    op.create_index("ix_quiz_answers_account_id", "quiz_answers", ["account_id"])


def _owner(table: str, parent: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{_PARENTS[parent]}.id", name=f"fk_{table}_{parent}_id", ondelete="CASCADE")
    return sa.Column(f"{parent}_id", _ID, key, nullable=False)
