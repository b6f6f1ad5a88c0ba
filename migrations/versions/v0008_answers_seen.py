"""Who has seen the answer to a study post while it was open, and the clock's readings."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    """Change the schema. The way back is the backup that is taken first."""
    op.create_table(
        "clock_readings",
        sa.Column("clock", sa.Text(), nullable=False),
        sa.Column("state", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("clock", name="pk_clock_readings"),
    )
    op.add_column("study_posts", sa.Column("question_id", sa.Text(), nullable=False, server_default=""))
    posts = sa.table("study_posts", sa.column("question", sa.JSON()), sa.column("question_id"))
    op.execute(posts.update().values(question_id=posts.c.question["id"].as_string()))
    op.create_index("ix_study_posts_revealed_question_id", "study_posts", ["revealed", "question_id"])
    op.create_table(
        "answers_seen",
        sa.Column("study_post_id", _ID, nullable=False),
        sa.Column("account_id", _ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["study_post_id"], ["study_posts.id"], name="fk_answers_seen_study_post_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["account_id"], ["accounts.id"], name="fk_answers_seen_account_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("study_post_id", "account_id", name="pk_answers_seen"),
    )
    op.create_index("ix_answers_seen_account_id", "answers_seen", ["account_id"])
    # Whoever has practised an open post's question since it was posted has had its feedback.
    op.execute(
        "INSERT INTO answers_seen (study_post_id, account_id) SELECT DISTINCT study_posts.id, accounts.id"
        " FROM study_posts JOIN attempts ON attempts.question_id = study_posts.question_id"
        " JOIN accounts ON accounts.learner_id = attempts.learner_id"
        " WHERE NOT study_posts.revealed AND attempts.at >= study_posts.at"
    )
