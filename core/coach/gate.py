"""On a platform where anyone can add the bot, lets in only admitted servers, and direct messages from their members."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from cachetools import TTLCache

from core.chat.actions import Verb
from core.chat.events import Act, Origin, Pressed, Submitted
from core.chat.ports import Roster, SendError
from core.coach.dispatch import command_name
from core.domain.accounts import Account, Place
from core.domain.clock import Clock
from core.storage.servers import BEFORE_ADMISSION
from core.storage.store import Store
from core.work.outages import PatientDatabase

NOT_A_MEMBER = (
    "I only coach members of the servers that my operator has admitted. If you are in one, use any command there first."
)
MEMBER_SECONDS = 600
STRANGER_SECONDS = 60
SERVERS_SEARCHED = 25
"""Each costs a request, which any stranger can cause."""

_PEOPLE_KEPT = 10_000
_OWN_DATA_COMMANDS = {"export", "forget"}
_OWN_DATA_VERBS = {Verb.FORGET_CONFIRM, Verb.PASSPHRASE, Verb.PASSPHRASE_CANCEL, Verb.PASSPHRASE_RESET}


class NotAdmittedError(Exception):
    """The act is a stranger's. The message is the one line that they get."""


def not_admitted(place: Place) -> str:
    """The line for a stranger's server."""
    command = f"coach servers admit {place.platform} {place.workspace}"
    return f"I'm a private bot, and this server has not been admitted. Whoever runs me can admit it with `{command}`."


@dataclass(frozen=True, slots=True)
class _Standing:
    """What the database says about where an act comes from."""

    member_of: str
    server: str
    """The server that it was done in, or for a direct message, the one that the account was last known in."""
    admitted: bool | None


class Gate:
    """The database is read for every act, so a change counts at once in every process. Only membership is cached."""

    def __init__(self, database: PatientDatabase, clock: Clock) -> None:
        self.rosters: dict[str, Roster] = {}
        """Of the platforms that anyone can add the bot on. The others have no gate."""
        self._database = database
        self._clock = clock
        self._members: TTLCache[Account, str] = TTLCache(_PEOPLE_KEPT, MEMBER_SECONDS)
        self._absent: TTLCache[tuple[Account, str], bool] = TTLCache(_PEOPLE_KEPT, STRANGER_SECONDS)
        self._readers: TTLCache[tuple[Account, str], bool] = TTLCache(_PEOPLE_KEPT, MEMBER_SECONDS)

    async def check(self, act: Act) -> str:
        """The server to record for the account, if that is news.

        Raises `NotAdmittedError`, or `SendError` if the platform does not say.
        """
        account, place = act.origin.account, act.origin.place
        if (roster := self.rosters.get(account.platform)) is None:
            return ""
        standing = await self._database.read(partial(_standing, act.origin))
        if not place.direct:
            admitted = standing.admitted or await self.admits(place)
            server = place.workspace if admitted else ""
        elif standing.member_of == BEFORE_ADMISSION or (standing.admitted and self._is_fresh(account, standing)):
            return ""
        else:
            server = await self._find(roster, account, standing)
        if server:
            self._members[account] = server
            return server if server != standing.member_of else ""
        if await self._database.read(partial(_is_about_own_data, act)):
            return ""
        raise NotAdmittedError(NOT_A_MEMBER if place.direct else not_admitted(place))

    async def share_decks(self, origin: Origin) -> None:
        """Have the decks of a person's servers follow them, once they act in a DM, and those of any other stop.

        A direct message here belongs to no server. Where the platform does not say, nothing changes.
        """
        account, place = origin.account, origin.place
        if (roster := self.rosters.get(account.platform)) is None:
            return
        changes: dict[str, bool] = {}
        for server, decks in (await self._database.read(lambda store: store.decks.of_servers(account))).items():
            if server == place.workspace:
                self._readers[account, server] = True
            elif place.direct or any(decks.values()):
                with suppress(SendError):
                    member = await self._may_read(roster, account, server)
                    changes |= {key: member for key, follows in decks.items() if follows != member}
        if changes:
            await self._database.write(partial(_set_reader, account, changes, self._clock.now()))

    async def admits(self, place: Place) -> bool:
        """Whether the server is admitted. The operator's own is admitted here, when it is first seen."""
        platform, server = place.platform, place.workspace
        if (roster := self.rosters.get(platform)) is None:
            return True
        if (admitted := await self._admitted(place)) is not None:
            return admitted
        if await roster.operator_owns(server):
            return await self._database.write(lambda store: store.servers.admit_new(platform, server))
        # A stranger can make the operator a manager of their server, so that counts for the first alone.
        if not await self._has_servers(platform) and await roster.operator_manages(server):
            return await self._database.write(lambda store: store.servers.admit_first(platform, server))
        return bool(await self._admitted(place))  # Another event may have just made it the first.

    def knows(self, origin: Origin, store: Store) -> bool:
        """Whether the database alone says that they are let in: for what must be answered with no request."""
        if origin.account.platform not in self.rosters:
            return True
        standing = _standing(origin, store)
        return bool(standing.admitted) or standing.server == BEFORE_ADMISSION

    def may_open_form(self, press: Pressed, store: Store) -> bool:
        """Whether the database allows it. A direct message is checked when its form is submitted."""
        return press.origin.place.direct or self.knows(press.origin, store) or _is_about_own_data(press, store)

    async def admits_at_once(self, place: Place) -> bool:
        """Whether it is the operator's own server, seen for the first time. Its owner is known without a request."""
        return await self.rosters[place.platform].operator_owns(place.workspace) and await self.admits(place)

    async def _admitted(self, place: Place) -> bool | None:
        return await self._database.read(lambda store: store.servers.admitted(place.platform, place.workspace))

    def _is_fresh(self, account: Account, standing: _Standing) -> bool:
        return self._members.get(account) == standing.server

    async def _find(self, roster: Roster, account: Account, standing: _Standing) -> str:
        """An admitted server that the person is in, if one is found."""
        if standing.admitted:
            try:
                if await self._is_in(roster, account, standing.server):
                    return standing.server
            except SendError:
                return standing.server  # A learner's answer is not lost to an outage.
        if not await self._has_servers(account.platform):
            # On the very first run, the process that hears the operator's server may have yet to admit it.
            for server in (await roster.servers())[:SERVERS_SEARCHED]:
                await self.admits(Place(account.platform, server))
        servers = await self._database.read(lambda store: store.servers.all(account.platform))
        for server in [each.id for each in servers if each.admitted][:SERVERS_SEARCHED]:
            if await self._is_in(roster, account, server):
                return server
        return ""

    async def _may_read(self, roster: Roster, account: Account, server: str) -> bool:
        if not await self._admitted(Place(account.platform, server)):
            return False
        if (account, server) in self._readers:
            return True
        if present := await self._is_in(roster, account, server):
            self._readers[account, server] = True
        return present

    async def _is_in(self, roster: Roster, account: Account, server: str) -> bool:
        if (account, server) in self._absent:
            return False
        if not (present := await roster.has_member(server, account.user)):
            self._absent[account, server] = True
        return present

    async def _has_servers(self, platform: str) -> bool:
        return bool(await self._database.read(lambda store: store.servers.all(platform)))


def _standing(origin: Origin, store: Store) -> _Standing:
    member_of = store.servers.member_of(origin.account)
    server = member_of if origin.place.direct else origin.place.workspace
    known = server not in ("", BEFORE_ADMISSION)
    return _Standing(member_of, server, store.servers.admitted(origin.account.platform, server) if known else None)


def _set_reader(account: Account, follows: Mapping[str, bool], now: datetime, store: Store) -> None:
    store.decks.set_reader(store.learners.enrol(account, now).learner_id, follows)


def _is_about_own_data(act: Act, store: Store) -> bool:
    """Whether a former learner is exporting or erasing what is held about them, which they always may."""
    if isinstance(act, Pressed | Submitted):
        about = act.action.verb in _OWN_DATA_VERBS
    else:
        about = command_name(act) in _OWN_DATA_COMMANDS
    return about and store.learners.login(act.origin.account) is not None
