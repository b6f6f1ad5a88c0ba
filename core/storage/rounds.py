"""What a learner is in the middle of: the open round, a refused form, the latest buttons, the practice session."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.attempts import Session
from core.storage.repository import Repository
from core.storage.tables import attempts, drafts, latest_buttons, rounds, sessions

_PUT_ASIDE = "put_aside"
_ANSWERED = sa.exists().where(attempts.c.session_id == sessions.c.id)
_ROUND = sa.select(rounds.c.state).where(rounds.c.learner_id == sa.bindparam("learner"))
_LATEST = (
    sessions.select()
    .where(sessions.c.learner_id == sa.bindparam("learner"))
    .order_by(sessions.c.started_at.desc(), sessions.c.id.desc())
    .limit(1)
)
_LATEST_ANSWERED = _LATEST.where(_ANSWERED)
_CHANGE_SESSION = sessions.update().where(sessions.c.id == sa.bindparam("session"))
_BUTTONS = latest_buttons.select().where(latest_buttons.c.account_id == sa.bindparam("account"))
_FOLLOW_BUTTONS = (
    latest_buttons.update()
    .where(latest_buttons.c.account_id == sa.bindparam("account"), ~latest_buttons.c.followed)
    .values(followed=True)
)


class Rounds(Repository):
    """Each learner's one open round, as versioned JSON. The same row keeps any that they have put aside."""

    def get(self, learner_id: int) -> dict[str, Any] | None:
        return self._read(learner_id)[0]

    def put(self, learner_id: int, state: Mapping[str, Any]) -> None:
        self._write(learner_id, state, self.put_aside(learner_id))

    def close(self, learner_id: int) -> None:
        self._write(learner_id, None, self.put_aside(learner_id))

    def put_aside(self, learner_id: int) -> dict[str, Any]:
        """The rounds that wait to be taken up again, by their questions' ids."""
        return self._read(learner_id)[1]

    def set_put_aside(self, learner_id: int, waiting: Mapping[str, Any]) -> None:
        self._write(learner_id, self.get(learner_id), waiting)

    def _read(self, learner_id: int) -> tuple[dict[str, Any] | None, dict[str, Any]]:
        state = dict(self._db.scalar(_ROUND, {"learner": learner_id}) or {})
        waiting = state.pop(_PUT_ASIDE, {})
        return state if state.keys() - {"active_at"} else None, waiting

    def _write(self, learner_id: int, state: Mapping[str, Any] | None, waiting: Mapping[str, Any]) -> None:
        if waiting:
            own = state or {"active_at": max(each["active_at"] for each in waiting.values())}
            state = {**own, _PUT_ASIDE: waiting}
        if state:
            self._put(rounds, {"learner_id": learner_id, "state": state})
        else:
            self._db.execute(rounds.delete().where(rounds.c.learner_id == learner_id))


class Drafts(Repository):
    """The text of each learner's last refused form."""

    def get(self, learner_id: int, action: str) -> dict[str, str]:
        query = sa.select(drafts.c.fields).where(drafts.c.learner_id == learner_id, drafts.c.action == action)
        return self._db.scalar(query) or {}

    def put(self, learner_id: int, action: str, fields: Mapping[str, str]) -> None:
        self._put(drafts, {"learner_id": learner_id, "action": action, "fields": dict(fields)})

    def discard(self, learner_id: int, action: str) -> None:
        self._db.execute(drafts.delete().where(drafts.c.learner_id == learner_id, drafts.c.action == action))


class LatestButtons(Repository):
    """The buttons of each account's latest reply that had any."""

    def get(self, account_id: int) -> tuple[list[Any], bool]:
        """The buttons, and whether a reply without any has followed them."""
        row = self._db.execute(_BUTTONS, {"account": account_id}).first()
        return (row.buttons, row.followed) if row else ([], False)

    def put(self, account_id: int, buttons: Sequence[Any]) -> None:
        self._put(latest_buttons, {"account_id": account_id, "buttons": buttons, "followed": False})

    def mark_followed(self, account_id: int) -> None:
        self._db.execute(_FOLLOW_BUTTONS, {"account": account_id})


class Sessions(Repository):
    """Practice sessions. One has ended once it has a summary."""

    def latest(self, learner_id: int) -> Session | None:
        return self._first(_LATEST, learner_id)

    def latest_answered(self, learner_id: int) -> Session | None:
        """The last session in which anything was answered, whether or not it has ended."""
        return self._first(_LATEST_ANSWERED, learner_id)

    def count_answered(self, learner_id: int) -> int:
        """In how many sessions anything was answered."""
        return self._db.scalar(sa.select(sa.func.count()).where(sessions.c.learner_id == learner_id, _ANSWERED)) or 0

    def start(self, learner_id: int, now: datetime) -> int:
        return self._add(sessions, {"learner_id": learner_id, "started_at": now, "active_at": now})

    def touch(self, session_id: int, now: datetime) -> None:
        self._db.execute(_CHANGE_SESSION, {"session": session_id, "active_at": now})

    def end(self, session_id: int, summary: Mapping[str, Any]) -> None:
        self._db.execute(_CHANGE_SESSION, {"session": session_id, "summary": summary})

    def _first(self, query: sa.Executable, learner_id: int) -> Session | None:
        row = self._db.execute(query, {"learner": learner_id}).first()
        return Session(row.id, row.started_at, row.active_at, ended=row.summary is not None) if row else None
