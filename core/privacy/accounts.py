"""A learner's linked accounts: which of them gets reminders, and unlinking one."""

from dataclasses import replace
from datetime import time

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.markup import literal
from core.domain.errors import RefusalError
from core.domain.learners import Login, Preferences
from core.feature import Feature
from core.learners import reminders
from core.privacy import consent
from core.privacy.names import describe, labels
from core.storage.queues import Lease
from core.turn import ORIGIN, Turn

MOST_ACCOUNTS = 10
"""As many as one card has buttons for."""
_USUAL_TIME = time(9)

feature = Feature()


def accounts_card(turn: Turn) -> Card:
    """The accounts, with a choice of where reminders go, and Unlink."""
    logins = turn.store.learners.logins(turn.learner.id)
    unlink = [Button(f"Unlink {label}", Action(Verb.UNLINK, (str(id_),))) for id_, label in labels(logins).items()]
    card = _overview(turn, logins)
    return replace(card, rows=(*card.rows, *rows_of(unlink)))


def linked_card(turn: Turn) -> Card:
    """The news that accounts were linked, with a choice of where reminders go."""
    card = _overview(turn, turn.store.learners.logins(turn.learner.id))
    body = f"These accounts now share one history:\n\n{card.body}\n\nTo unlink one, use {turn.command('link')}."
    return replace(card, body=body, title="Accounts linked", tone=Tone.GOOD)


@feature.button(Verb.REMIND_HERE)
def remind_here(turn: Turn, action: Action) -> None:
    """Send reminders to the button's account, and turn them on if they were off."""
    login, learner = _own_account(turn, action), turn.learner
    if not learner.timezone:
        there = turn.turn_of(login).command("settings", "remind:9am timezone:Berlin")
        raise RefusalError(f"I need your city first. Send, say, {there} as {describe(login)}.")
    reminders.set_time(turn, at := learner.preferences.remind or _USUAL_TIME)
    learner.remind_account_id = login.id
    line = f"Done. On days when a review is due, I'll remind {describe(login)} at {at:%H:%M} (`{learner.timezone}`)."
    if login.dms_closed and login.id != turn.login.id:
        line += " I couldn't send a direct message there last time: allow them, then send me any command there."
    turn.reply(line)


@feature.button(Verb.UNLINK)
def ask_to_unlink(turn: Turn, action: Action) -> None:
    """Say what unlinking the button's account does, and ask."""
    login = _own_account(turn, action)
    _others(turn, login)
    body = (
        f"{describe(login)} will start afresh. Your whole history, including what you answered there, "
        "stays with your other accounts."
    )
    confirm = consent.button(turn, Verb.UNLINK_CONFIRM, str(login.id))
    turn.reply(Card(body, "Unlink this account?", rows=((confirm,),)))


@feature.button(Verb.UNLINK_CONFIRM)
def unlink(turn: Turn, action: Action) -> None:
    """Give the button's account a blank record, and tell it and one that stays."""
    if not consent.holds(turn, action):
        raise _stale(turn)
    login, store = _own_account(turn, action), turn.store
    heir = next((other for other in _others(turn, login) if other.id == turn.login.id), _others(turn, login)[0])
    # Its points in study channels stay with it, so someone who was hidden must not appear.
    store.learners.detach(login.id, Preferences(leaderboard=turn.learner.preferences.leaderboard), turn.now)
    store.links.cancel(login.id)
    store.personal.drop_messages(login.id)
    _hand_over_jobs(turn, login, heir)
    stays = f"I've unlinked {describe(login)}. Your history stays here."
    if turn.learner.remind_account_id == login.id:
        turn.learner.remind_account_id = heir.id
        stays += " Your reminders now come here too."
    leaves = f"This account is unlinked, and starts afresh. Your history stays with {describe(heir)}."
    for told, line in ((login, leaves), (heir, stays)):
        if told.id == turn.login.id:
            turn.reply(line)
        else:
            turn.turn_of(told).message(Card(line))


def _overview(turn: Turn, logins: list[Login]) -> Card:
    at, chosen = turn.learner.preferences.remind, turn.learner.remind_account_id
    lines, buttons = [], []
    for id_, label in labels(logins).items():
        here = " (this account)" if id_ == turn.login.id else ""
        lines.append(f"- {literal(label)}{here}" + (f": gets your reminders, at {at:%H:%M}" if id_ == chosen else ""))
        buttons.append(Button(f"Remind {label}", Action(Verb.REMIND_HERE, (str(id_),))))
    choice = "Reminders go to one account, and you can choose which."
    if at is None:
        choice = f"Reminders are off. Choose an account to get them there at {_USUAL_TIME:%H:%M}."
    return Card("\n".join(lines) + f"\n\n{choice}", "Your linked accounts", rows=rows_of(buttons))


def _own_account(turn: Turn, action: Action) -> Login:
    for login in turn.store.learners.logins(turn.learner.id):
        if str(login.id) == action.arg(0):
            return login
    raise _stale(turn)


def _others(turn: Turn, login: Login) -> list[Login]:
    others = [other for other in turn.store.learners.logins(turn.learner.id) if other.id != login.id]
    if not others:
        raise RefusalError("This account isn't linked with any other.")
    return others


def _hand_over_jobs(turn: Turn, login: Login, heir: Login) -> None:
    """Have the account's unfinished work, such as grading, end on an account that still has the history."""
    origin = ORIGIN.dump_python(turn.turn_of(heir).origin, mode="json")
    taken = turn.store.personal.take_jobs(
        turn.learner.id, lambda payload: ORIGIN.validate_python(payload["origin"]).account == login.account
    )
    for kind, payload in taken:
        unheld = Lease("", turn.now)
        turn.store.jobs.add(turn.learner.id, heir.account.platform, kind, payload | {"origin": origin}, unheld)


def _stale(turn: Turn) -> RefusalError:
    return RefusalError(
        f"That button is out of date or someone else's, so nothing changed. {turn.command('link')} shows your accounts."
    )
