"""Which servers and workspaces are admitted, and through which of them an account may use direct messages."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """Change the schema. Every server stays admitted, and so does every Discord account, whose server is not known."""
    with op.batch_alter_table("workspaces") as workspaces:
        workspaces.alter_column("greeted_at", existing_type=sa.DateTime(), nullable=True)
        workspaces.add_column(sa.Column("admitted", sa.Boolean(), nullable=False, server_default=sa.true()))
        workspaces.add_column(sa.Column("name", sa.Text(), nullable=False, server_default=""))
    op.add_column("accounts", sa.Column("member_of", sa.Text()))
    op.execute("UPDATE accounts SET member_of = '*' WHERE platform = 'discord'")
