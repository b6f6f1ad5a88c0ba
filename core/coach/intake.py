"""The transactions that take an act: once, within limits, and with a reply even when it is refused."""

from dataclasses import replace
from datetime import timedelta

from core.chat.cards import WITHHELD, Button, Card, Form, Tone
from core.chat.events import Access, Act, Origin, Pressed, Said, Submitted
from core.chat.markup import clean, shorten
from core.chat.uploads import Upload
from core.coach import dispatch, recordings
from core.domain.errors import RefusalError
from core.domain.learners import Learner, Login
from core.learners import reminders
from core.learners.zones import ZONES
from core.routes import ROUTES
from core.turn import Transaction, Turn
from core.work.outbox import unpack

_NAME_LIMIT = 80


def open_turn(tx: Transaction, origin: Origin, login: Login) -> Turn:
    """A turn for the login's learner, who is locked until the transaction ends."""
    return Turn(tx, origin, login, tx.store.learners.lock_for(login))


def look(tx: Transaction, origin: Origin) -> Turn:
    """A turn that only reads. Someone who has never been seen gets a blank record."""
    learners = tx.store.learners
    if login := learners.login(origin.account):
        return Turn(tx, origin, login, learners.get(login.learner_id))
    zone = origin.timezone if origin.timezone in ZONES else ""
    return Turn(tx, origin, Login(0, 0, origin.account), Learner(id=0, platform_timezone=zone))


def take(act: Act, uploads: tuple[Upload, ...], access: Access | None, tx: Transaction) -> Turn | None:
    """Run the act's handler. Raises `RefusalError`, so that the transaction is rolled back, if it is refused."""
    if turn := _admit(tx, act):
        limit = tx.services.policy.actions_per_minute
        if tx.store.guards.events_between(turn.learner.id, tx.now - timedelta(minutes=1), tx.now) > limit:
            raise RefusalError(f"That's past the limit of {limit} actions a minute. Wait a minute, then carry on.")
        turn.uploads, turn.access, turn.access_known = uploads, access or Access(), access is not None
        turn.acted_at = act.at or tx.now
        recordings.route(turn, act)
        dispatch.conclude(turn)
    return turn


def refuse(act: Act, reason: str, tx: Transaction) -> Turn | None:
    """Say why the act was refused, and keep a form's text so that it can be reopened."""
    if turn := _admit(tx, act):
        card = Card(reason)
        if isinstance(act, Submitted) and (route := ROUTES.forms.get(act.action.verb)):
            if not route.screen:
                tx.store.drafts.put(turn.learner.id, act.action.encode(), dispatch.fields_of(turn, act))
            card = replace(card, rows=((Button(route.reopen_label, act.action, Tone.PRIMARY),),))
        turn.reply(card)
        turn.end()
    return turn


def build_form(press: Pressed, tx: Transaction) -> Form:
    """The form that the press opens, with the text of a refused try."""
    turn = look(tx, press.origin)
    form = ROUTES.forms[press.action.verb].build(turn, press.action)
    draft = tx.store.drafts.get(turn.learner.id, form.action.encode())
    draft |= {field.name: WITHHELD for field in form.fields if field.withheld and draft.get(field.name)}
    return replace(
        form, fields=tuple(replace(field, value=draft.get(field.name, field.value)) for field in form.fields)
    )


def event_key(act: Act) -> str:
    """What the act is recorded under, so that it counts once."""
    return f"{act.origin.account.platform}:{act.key}"


def _admit(tx: Transaction, act: Act) -> Turn | None:
    """A turn for the act, unless it is a duplicate or was not meant for the bot."""
    origin, store = act.origin, tx.store
    overheard = isinstance(act, Said) and not act.addressed
    login = store.learners.login(origin.account) if overheard else store.learners.enrol(origin.account, tx.now)
    if login is None:
        return None
    turn = open_turn(tx, origin, login)
    if overheard and not turn.in_own_room:
        return None
    if not store.guards.first_delivery(event_key(act), login.learner_id, tx.now):
        return None
    _catch_up(turn)
    return turn


def _catch_up(turn: Turn) -> None:
    """Take in what the platform says about the person, and tell them what could not be sent before."""
    origin, login, store = turn.origin, turn.login, turn.store
    if origin.name and (name := shorten(clean(origin.name), _NAME_LIMIT)) != login.name:
        store.learners.rename(login.id, name)
        turn.login = replace(login, name=name)
    # A linked account on a machine that runs on UTC does not get to move the zone that Slack gave.
    telling = not (origin.timezone.endswith("UTC") and turn.learner.platform_timezone)
    if telling and origin.timezone in ZONES and origin.timezone != turn.learner.platform_timezone:
        turn.learner.platform_timezone = origin.timezone
        reminders.reschedule(turn)
    if login.dms_closed and not (origin.handle or turn.in_own_room):
        return  # There is still no private way to reach them.
    reminders.notice_activity(turn)
    if login.dms_closed:
        store.learners.set_dms_closed(login.id, closed=False)
        for payload in store.outbox.take_held(login.id):
            turn.reply(unpack(payload).card)
