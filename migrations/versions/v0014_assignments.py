"""Assignments, and the items that each member has opened."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    """Change the schema. The way back is the backup that is taken first."""
    op.create_table(
        "assignments",
        sa.Column("id", _ID, nullable=False),
        _owner("assignments", "study_channel"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("questions", sa.JSON(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=True),
        sa.Column("due_at", sa.DateTime(), nullable=False),
        sa.Column("remind_at", sa.DateTime(), nullable=True),
        sa.Column("reminded", sa.Boolean(), nullable=False),
        sa.Column("withdrawn", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_assignments"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "assignment_items",
        *(_owner("assignment_items", owner) for owner in ("assignment", "class_member", "account")),
        sa.Column("question_id", sa.Text(), nullable=False),
        sa.Column("skipped", sa.Boolean(), nullable=False),
        sa.Column("waiting", sa.JSON(), nullable=True),
        sa.PrimaryKeyConstraint("assignment_id", "class_member_id", "question_id", name="pk_assignment_items"),
    )
    op.create_index("ix_assignments_study_channel_id", "assignments", ["study_channel_id"])
    op.create_index("ix_assignments_remind_at", "assignments", ["remind_at"])
    op.create_index("ix_assignment_items_class_member_id", "assignment_items", ["class_member_id"])
    op.create_index("ix_assignment_items_account_id", "assignment_items", ["account_id"])


def _owner(table: str, owner: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{owner}s.id", name=f"fk_{table}_{owner}_id", ondelete="CASCADE")
    return sa.Column(f"{owner}_id", _ID, key, nullable=False)
