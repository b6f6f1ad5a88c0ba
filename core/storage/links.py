"""One-time codes that link accounts."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from core.domain.learners import Login
from core.storage.repository import Repository
from core.storage.tables import accounts, links, slack_installations

_MEMBER = sa.select(accounts.c.learner_id).where(
    ~sa.exists(slack_installations.select()),
    accounts.c.platform == "slack",
    accounts.c.user_id == sa.bindparam("user"),
    accounts.c.learner_id != sa.bindparam("learner"),
)
# Two ranges of the index, which pass over the workspace's own accounts where `!=` would read them all.
_SAME_MEMBER = sa.union(
    _MEMBER.where(accounts.c.workspace < sa.bindparam("workspace")),
    _MEMBER.where(accounts.c.workspace > sa.bindparam("workspace")),
)


@dataclass(frozen=True, slots=True)
class Claim:
    """One account has entered another's code, and waits for it to confirm."""

    issuer_id: int
    claimant_id: int
    expires_at: datetime


class Links(Repository):
    """Each account's one code or claim on it, and its own wrong guesses."""

    def same_member(self, login: Login) -> list[int]:
        """The other learners with this Slack member's id. Under OAuth there are none: workspaces are kept apart."""
        key = {"user": login.account.user, "workspace": login.account.workspace, "learner": login.learner_id}
        return list(self._db.scalars(_SAME_MEMBER, key))

    def issue(self, account_id: int, digest: str, expires_at: datetime) -> None:
        """Store the code's digest in place of any earlier one."""
        self._set(account_id, digest=digest, expires_at=expires_at, claimed_by=None)

    def issuer(self, digest: str, now: datetime) -> int | None:
        """The account whose live code this is. Nobody else can claim it until the transaction ends."""
        query = sa.select(links.c.account_id).where(links.c.digest == digest, links.c.expires_at > now)
        account_id: int | None = self._db.scalar(query.with_for_update())
        return account_id

    def claim(self, claim: Claim) -> None:
        """Use the code up."""
        self._set(claim.issuer_id, digest=None, expires_at=claim.expires_at, claimed_by=claim.claimant_id)

    def pending(self, account_id: int, now: datetime) -> Claim | None:
        """The claim that waits for this account's word."""
        live = links.select().where(links.c.account_id == account_id, links.c.expires_at > now)
        row = self._db.execute(live.where(links.c.claimed_by.is_not(None))).first()
        return Claim(account_id, row.claimed_by, row.expires_at) if row else None

    def close(self, account_id: int) -> None:
        """End the account's code, and any claim on it."""
        self._set(account_id, digest=None, expires_at=None, claimed_by=None)

    def cancel(self, account_id: int) -> None:
        """The same, and take back the account's own claims on others."""
        self.close(account_id)
        self._db.execute(links.update().where(links.c.claimed_by == account_id), {"claimed_by": None})

    def wrong_tries(self, account_id: int, since: datetime) -> tuple[int, datetime]:
        """How many wrong codes the account has entered and when it last did, or none if that was not after `since`."""
        row = self._db.execute(links.select().where(links.c.account_id == account_id, links.c.tried_at > since)).first()
        return (row.wrong_tries, row.tried_at) if row else (0, since)

    def set_wrong_tries(self, account_id: int, tries: int, now: datetime) -> None:
        self._set(account_id, wrong_tries=tries, tried_at=now)

    def _set(self, account_id: int, **values: object) -> None:
        self._add_once(links, {"account_id": account_id, "wrong_tries": 0})
        self._db.execute(links.update().where(links.c.account_id == account_id), values)
