"""The Slack workspaces that have installed the app. Tokens arrive and leave encrypted."""

from dataclasses import asdict, dataclass, field
from datetime import datetime

from core.storage.repository import Repository
from core.storage.tables import slack_installations as table
from core.storage.tables import workspaces


@dataclass(frozen=True, slots=True)
class InstallationRow:
    """The bot in one workspace."""

    workspace: str
    bot_member: str
    bot_name: str
    sealed_token: str = field(repr=False)
    installed_at: datetime


class Installations(Repository):
    """One row for each workspace. Installing again replaces it."""

    def put(self, row: InstallationRow) -> None:
        self._put(table, asdict(row))

    def find(self, workspace: str) -> InstallationRow | None:
        row = self._db.execute(table.select().where(table.c.workspace == workspace)).first()
        return InstallationRow(**row._mapping) if row else None

    def all(self) -> list[InstallationRow]:
        return [InstallationRow(**row._mapping) for row in self._db.execute(table.select().order_by(table.c.workspace))]

    def reseal(self, row: InstallationRow, sealed_token: str) -> None:
        """Replace the token, unless the workspace has been installed again since the row was read."""
        unchanged = table.c.workspace == row.workspace, table.c.sealed_token == row.sealed_token
        self._db.execute(table.update().where(*unchanged).values(sealed_token=sealed_token))

    def remove(self, workspace: str, installed_by: datetime) -> bool:
        """Delete the workspace's row unless it is newer than that, and say whether one went."""
        if self.find(workspace):
            # One that is older than admission has no other record, and stays admitted.
            self._add_once(workspaces, {"platform": "slack", "workspace": workspace})
        deleting = table.delete().where(table.c.workspace == workspace, table.c.installed_at <= installed_by)
        return self._db.execute(deleting).rowcount == 1
