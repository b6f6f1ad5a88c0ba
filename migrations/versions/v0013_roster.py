"""A class's members, their work for quizzes and assignments, and the admins who hear of disputes."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    """Change the schema. The way back is the backup that is taken first."""
    op.create_table(
        "class_members",
        sa.Column("id", _ID, nullable=False),
        *_owners("class_members", "study_channel", "account"),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("joined_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_class_members"),
        sa.UniqueConstraint("study_channel_id", "account_id", name="uq_class_members_study_channel_id_account_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "class_work",
        *_owners("class_work", "attempt", "study_channel", "account"),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("ref", _ID, nullable=False),
        sa.Column("day", sa.Date(), nullable=False),
        sa.Column("in_time", sa.Boolean(), nullable=False),
        sa.Column("ruling", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("attempt_id", name="pk_class_work"),
    )
    op.create_table(
        "class_admins",
        *_owners("class_admins", "study_channel", "account"),
        sa.Column("digest_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("study_channel_id", "account_id", name="pk_class_admins"),
    )
    op.create_index("ix_class_members_account_id", "class_members", ["account_id"])
    op.create_index("ix_class_work_account_id", "class_work", ["account_id"])
    op.create_index("ix_class_work_study_channel_id", "class_work", ["study_channel_id"])
    op.create_index("ix_class_admins_account_id", "class_admins", ["account_id"])
    op.create_index("ix_class_admins_digest_at", "class_admins", ["digest_at"])
    op.execute(
        """
        INSERT INTO class_members (study_channel_id, account_id, name, joined_at)
        SELECT taken.study_channel_id, taken.account_id, newest.name, taken.joined_at
        FROM (
            SELECT p.study_channel_id, a.account_id, MIN(t.at) AS joined_at, MAX(a.attempt_id) AS attempt_id
            FROM study_answers a
            JOIN study_posts p ON p.id = a.study_post_id
            JOIN attempts t ON t.id = a.attempt_id
            GROUP BY p.study_channel_id, a.account_id
        ) taken
        JOIN study_answers newest ON newest.attempt_id = taken.attempt_id
        ORDER BY taken.joined_at, taken.account_id
        """
    )


def _owners(table: str, *owners: str) -> list[sa.Column[int]]:
    return [
        sa.Column(
            f"{owner}_id",
            _ID,
            sa.ForeignKey(f"{owner}s.id", name=f"fk_{table}_{owner}_id", ondelete="CASCADE"),
            nullable=False,
        )
        for owner in owners
    ]
