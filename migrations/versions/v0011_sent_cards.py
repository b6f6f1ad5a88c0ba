"""The cards that each account was last sent, so that they can be edited and lose their buttons."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    """Change the schema. The way back is the backup that is taken first."""
    op.create_table(
        "sent_cards",
        sa.Column("id", _ID, nullable=False),
        sa.Column("account_id", _ID, nullable=False),
        sa.Column("ref", sa.Text(), nullable=False),
        sa.Column("channel", sa.Text(), nullable=False),
        sa.Column("actions", sa.JSON(), nullable=False),
        sa.Column("step", sa.Text(), nullable=False),
        sa.Column("message", sa.JSON(), nullable=True),
        sa.Column("message_id", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name="fk_sent_cards_account_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_sent_cards"),
        sa.UniqueConstraint("ref", name="uq_sent_cards_ref"),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_sent_cards_account_id", "sent_cards", ["account_id"])
