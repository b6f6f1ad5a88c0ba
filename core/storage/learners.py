"""Learners and their accounts."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.accounts import Account
from core.domain.learners import Learner, Login, Preferences
from core.domain.preparation import Slot
from core.storage.platforms import served
from core.storage.repository import Repository
from core.storage.tables import accounts, learners

_COLUMNS = [field.name for field in fields(Learner)]

# Building a statement costs more than running it, so those of every turn are built once.
_LOGIN = accounts.select().where(
    accounts.c.platform == sa.bindparam("platform"),
    accounts.c.workspace == sa.bindparam("workspace"),
    accounts.c.user_id == sa.bindparam("user"),
)
_GET = learners.select().where(learners.c.id == sa.bindparam("learner"))
_LOCK = _GET.with_for_update()
# Both rows are locked, so that after a wait PostgreSQL looks at the account again.
_LOCK_FOR = (
    _GET.join(accounts, accounts.c.learner_id == learners.c.id)
    .where(accounts.c.id == sa.bindparam("account"))
    .with_for_update(key_share=True)
)
_SAVE = learners.update().where(learners.c.id == sa.bindparam("learner"))


class Learners(Repository):
    """Finds, creates and stores learners."""

    def login(self, account: Account) -> Login | None:
        key = {"platform": account.platform, "workspace": account.workspace, "user": account.user}
        row = self._db.execute(_LOGIN, key).first()
        return _login(row) if row else None

    def login_by_id(self, account_id: int) -> Login | None:
        row = self._db.execute(accounts.select().where(accounts.c.id == account_id)).first()
        return _login(row) if row else None

    def enrol(self, account: Account, now: datetime) -> Login:
        """The account's login, with a new learner if the account has never been seen."""
        if login := self.login(account):
            return login
        learner_id = self._add(learners, _row(Learner(id=0)) | {"created_at": now})
        key = {"platform": account.platform, "workspace": account.workspace, "user_id": account.user}
        if not self._add_once(accounts, key | {"learner_id": learner_id, "name": "", "rooms": {}, "dms_closed": False}):
            # Another process enrolled the account at the same moment.
            self._db.execute(learners.delete().where(learners.c.id == learner_id))
        return self.enrol(account, now)

    def logins(self, learner_id: int) -> list[Login]:
        """The learner's accounts, oldest first."""
        query = accounts.select().where(accounts.c.learner_id == learner_id).order_by(accounts.c.id)
        return [_login(row) for row in self._db.execute(query)]

    def detach(self, account_id: int, preferences: Preferences, now: datetime) -> None:
        """Give the account a new learner of its own."""
        learner_id = self._add(learners, _row(Learner(id=0, preferences=preferences)) | {"created_at": now})
        self._update_account(account_id, learner_id=learner_id)

    def created_at(self, learner_id: int) -> datetime:
        moment: datetime = self._db.execute(
            sa.select(learners.c.created_at).where(learners.c.id == learner_id)
        ).scalar_one()
        return moment

    def lock(self, learner_id: int) -> Learner:
        """The learner, whom no other transaction can change until this one ends."""
        return _learner(self._db.execute(_LOCK, {"learner": learner_id}).one())

    def lock_for(self, login: Login) -> Learner:
        """The same, for a login read before the lock. If the account has moved since, the transaction starts again."""
        return _learner(self._db.execute(_LOCK_FOR, {"learner": login.learner_id, "account": login.id}).one())

    def get(self, learner_id: int) -> Learner:
        return _learner(self._db.execute(_GET, {"learner": learner_id}).one())

    def save(self, *changed: Learner) -> None:
        if changed:
            self._db.execute(_SAVE, [_row(learner) | {"learner": learner.id} for learner in changed])

    def rename(self, account_id: int, name: str) -> None:
        self._update_account(account_id, name=name)

    def set_dms_closed(self, account_id: int, *, closed: bool) -> None:
        self._update_account(account_id, dms_closed=closed)

    def remember_rooms(self, account_id: int, rooms: Mapping[str, str]) -> None:
        known = sa.select(accounts.c.rooms).where(accounts.c.id == account_id).with_for_update(key_share=True)
        self._update_account(account_id, rooms={**(self._db.scalar(known) or {}), **rooms})

    def to_remind(self, now: datetime, platforms: Collection[str], limit: int) -> list[Login]:
        """The accounts whose learners' reminder time has come. Those learners are locked."""
        query = (
            sa.select(accounts)
            .select_from(learners.join(accounts, accounts.c.id == learners.c.remind_account_id))
            .where(learners.c.remind_at <= now, served(accounts.c.platform, platforms))
            .order_by(learners.c.remind_at)
            .limit(limit)
            .with_for_update(of=learners, skip_locked=True)
        )
        return [_login(row) for row in self._db.execute(query)]

    def to_remind_after(self, moment: datetime) -> list[Learner]:
        """All the learners whose next reminder is later than that, locked."""
        query = learners.select().where(learners.c.remind_at > moment).order_by(learners.c.id)
        return [_learner(row) for row in self._db.execute(query.with_for_update())]

    def put_off_reminder(self, learner_id: int, until: datetime) -> None:
        due = (learners.c.id == learner_id) & (learners.c.remind_at < until)
        self._db.execute(learners.update().where(due), {"remind_at": until})

    def platforms(self) -> set[str]:
        """The platforms that have accounts."""
        return set(self._db.scalars(sa.select(accounts.c.platform).distinct()))

    def _update_account(self, account_id: int, **values: object) -> None:
        self._db.execute(accounts.update().where(accounts.c.id == account_id), values)


def reminder_due(now: sa.BindParameter[datetime], platforms: Collection[str]) -> sa.Exists:
    """Whether `to_remind` would find anyone."""
    reachable = sa.exists().where(accounts.c.id == learners.c.remind_account_id, served(accounts.c.platform, platforms))
    return sa.exists().where(learners.c.remind_at <= now, reachable)


def _login(row: sa.Row[Any]) -> Login:
    account = Account(row.platform, row.workspace, row.user_id)
    return Login(row.id, row.learner_id, account, row.name, row.rooms, row.dms_closed)


def _learner(row: sa.Row[Any]) -> Learner:
    values = {name: getattr(row, name) for name in _COLUMNS}
    values.update(
        preferences=Preferences.model_validate(row.preferences), recent=tuple(row.recent), slot=Slot(row.slot)
    )
    return Learner(**values)


def _row(learner: Learner) -> dict[str, Any]:
    values = {name: getattr(learner, name) for name in _COLUMNS if name != "id"}
    return values | {"preferences": learner.preferences.model_dump(mode="json", exclude_defaults=True)}
