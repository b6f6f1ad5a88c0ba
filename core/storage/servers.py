"""The servers and workspaces that the operator has admitted or removed, and who is known to be in one."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.domain.accounts import Account, Place
from core.storage.repository import Repository
from core.storage.tables import accounts, decks, slack_installations, study_channels, workspaces

BEFORE_ADMISSION = "*"
"""The server of an account that is older than admission, when nobody recorded which it was."""

# Only an admitted server leaves a trace, so one of these admits a server that was never greeted.
_TRACES = sa.union(
    sa.select(sa.literal("slack").label("platform"), slack_installations.c.workspace),
    sa.select(study_channels.c.platform, study_channels.c.workspace),
    sa.select(decks.c.platform, decks.c.workspace),
).subquery()
_ADMITTED = sa.select(workspaces.c.admitted).where(
    workspaces.c.platform == sa.bindparam("platform"), workspaces.c.workspace == sa.bindparam("server")
)
_MEMBER_OF = sa.select(accounts.c.member_of).where(
    accounts.c.platform == sa.bindparam("platform"),
    accounts.c.workspace == sa.bindparam("workspace"),
    accounts.c.user_id == sa.bindparam("user"),
)


@dataclass(frozen=True, slots=True)
class Server:
    """A server or workspace that is admitted, or was."""

    platform: str
    id: str
    name: str = ""
    admitted: bool = True


class Servers(Repository):
    """Holds nothing about a stranger's server."""

    def admitted(self, platform: str, server: str) -> bool | None:
        """True if it is admitted, False if it was removed, and None if it is a stranger's."""
        admitted: bool | None = self._db.scalar(_ADMITTED, {"platform": platform, "server": server})
        if admitted is not None:
            return admitted
        trace = sa.exists().where(_TRACES.c.platform == platform, _TRACES.c.workspace == server)
        return self._db.scalar(sa.select(trace)) or None

    def all(self, platform: str) -> list[Server]:
        """Those that are admitted or were removed, by id."""
        traced = self._db.scalars(sa.select(_TRACES.c.workspace).where(_TRACES.c.platform == platform))
        servers = {server: Server(platform, server) for server in traced}
        for row in self._db.execute(workspaces.select().where(workspaces.c.platform == platform)):
            servers[row.workspace] = Server(platform, row.workspace, row.name, row.admitted)
        return [servers[server] for server in sorted(servers) if server]

    def admit_new(self, platform: str, server: str) -> bool:
        """Admit it unless the operator has removed it, and say whether it is admitted."""
        self._add_once(workspaces, {"platform": platform, "workspace": server})
        return bool(self.admitted(platform, server))

    def admit_first(self, platform: str, server: str) -> bool:
        """Admit it if the platform has never had another, and say whether it is admitted."""
        # Of two processes that both find none, only one can add the row that has no id.
        if not self.all(platform) and self._add_once(workspaces, {"platform": platform, "workspace": ""}):
            return self.admit_new(platform, server)
        return bool(self.admitted(platform, server))

    def admit(self, platform: str, server: str, now: datetime) -> None:
        """Admit it, and have its study channels take up their timetables again."""
        self._put(workspaces, {"platform": platform, "workspace": server, "admitted": True})
        self._set_channels_due(platform, server, now)

    def remove(self, platform: str, server: str) -> None:
        """Stop serving it, and halt its study channels. Nothing of its own or its learners' is erased."""
        self._put(workspaces, {"platform": platform, "workspace": server, "admitted": False})
        self._set_channels_due(platform, server, None)
        # Any account of unknown origin may have come through it.
        unknown = accounts.c.platform == platform, accounts.c.member_of == BEFORE_ADMISSION
        self._db.execute(accounts.update().where(*unknown), {"member_of": None})

    def rename(self, platform: str, server: str, name: str) -> None:
        """Keep an admitted server's name, by which the operator knows it."""
        self._put(workspaces, {"platform": platform, "workspace": server, "name": name})

    def first_greeting(self, place: Place, now: datetime) -> bool:
        """Record that the admitted server was greeted, and say whether that is new."""
        self._add_once(workspaces, {"platform": place.platform, "workspace": place.workspace})
        ours = workspaces.c.platform == place.platform, workspaces.c.workspace == place.workspace
        greeting = workspaces.update().where(*ours, workspaces.c.greeted_at.is_(None))
        return self._db.execute(greeting, {"greeted_at": now}).rowcount == 1

    def member_of(self, account: Account) -> str:
        """The server that the account was last known to be in, if any. It may have been removed since."""
        key = {"platform": account.platform, "workspace": account.workspace, "user": account.user}
        return self._db.scalar(_MEMBER_OF, key) or ""

    def set_member_of(self, account_id: int, server: str) -> None:
        self._db.execute(accounts.update().where(accounts.c.id == account_id), {"member_of": server})

    def _set_channels_due(self, platform: str, server: str, moment: datetime | None) -> None:
        ours = study_channels.c.platform == platform, study_channels.c.workspace == server
        self._db.execute(study_channels.update().where(*ours), {"due_at": moment})
