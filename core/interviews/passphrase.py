"""Setting, checking and resetting the passphrase. It is hashed or verified before the turn, which never sees it."""

import asyncio
import unicodedata
from collections.abc import Mapping
from datetime import timedelta
from hmac import compare_digest

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.events import Submitted
from core.chat.markup import clean
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.feature import Feature
from core.interviews import guarded, requests
from core.interviews.requests import Purpose, Request
from core.storage.contacts import Lock
from core.storage.database import Database
from core.storage.store import Store
from core.turn import Turn

_SHORTEST = 6
_MOST_TRIES = 3
_LOCK_OUT = timedelta(minutes=15)
_HASHER = PasswordHasher()
_NOT_ASKED = "Nothing is waiting for your passphrase. Ask again for what you wanted."

feature = Feature()


def form(turn: Turn, action: Action) -> Form:
    """One field, which a terminal hides."""
    lock = turn.store.contacts.lock(turn.learner.id)
    _open_request(turn, lock)
    advice = "" if lock.digest else f"At least {_SHORTEST} characters, and not one that you use elsewhere"
    field = Field("passphrase", "Passphrase", FieldKind.SECRET, required=True, help=advice)
    return Form("Your passphrase" if lock.digest else "Set a passphrase", action, (field,), requests.WARNING)


async def screen(database: Database, form: Submitted) -> Mapping[str, str]:
    """In place of the passphrase: the stored digest if it matches that, or a new digest if there is none."""

    def stored(store: Store) -> str:
        login = store.learners.login(form.origin.account)
        return store.contacts.lock(login.learner_id).digest if login else ""

    typed = unicodedata.normalize("NFKC", clean(form.fields.get("passphrase", ""))).strip()
    if digest := await database.read(stored):
        return {"matches": digest if await asyncio.to_thread(_verify, digest, typed) else ""}
    return {"new": await asyncio.to_thread(_HASHER.hash, typed) if len(typed) >= _SHORTEST else ""}


@feature.form(Verb.PASSPHRASE, form, "Passphrase", screen=screen)
def submit(turn: Turn, _action: Action, screened: Mapping[str, str]) -> None:
    """Do what the passphrase was asked for, or count a wrong try."""
    lock = turn.store.contacts.lock(turn.learner.id)
    request = _open_request(turn, lock)
    if not lock.digest:
        _set(turn, lock, request, screened.get("new", ""))
    elif compare_digest(screened.get("matches", ""), lock.digest):
        lock.wrong_tries, turn.learner.slot = 0, Slot.IDLE
        requests.store(turn, lock, None)
        guarded.carry_out(turn, request)
    else:
        _deny(turn, lock, request)


def discard(turn: Turn, text: str) -> None:
    """Take words that were typed while the passphrase is awaited."""
    if text.strip().lower().rstrip(".!") in ("cancel", "stop", "never mind", "nevermind"):
        cancel(turn, Action(Verb.PASSPHRASE_CANCEL))
        return
    line = (
        "I'm waiting for your passphrase, so I discarded that message. If it was the passphrase, delete it from the "
        "chat. Press Passphrase to enter it in a form, or Cancel to do something else."
    )
    turn.reply(requests.card(turn.store.contacts.lock(turn.learner.id), line))


@feature.button(Verb.PASSPHRASE_CANCEL)
def cancel(turn: Turn, action: Action) -> None:
    """Stop waiting: for the passphrase, or only for a number."""
    lock = turn.store.contacts.lock(turn.learner.id)
    unsaved = requests.waiting(lock).unsaved
    if action.args and unsaved:
        requests.ask_to_set(turn, dict(unsaved))
        return
    turn.learner.slot = Slot.IDLE
    requests.store(turn, lock, None)
    if unsaved:
        turn.reply("Cancelled. I kept the interview, but not its contact.")
    else:
        turn.reply("Left without that number." if action.args else "Cancelled.")


@feature.button(Verb.PASSPHRASE_RESET)
def reset(turn: Turn, action: Action) -> None:
    """Erase the passphrase with the contacts, after asking. A lock-out runs its course."""
    lock = turn.store.contacts.lock(turn.learner.id)
    # The salt ties the button to this learner's present passphrase, and is no secret.
    seal = lock.digest.split("$")[-2][:8] if lock.digest else ""
    if not seal or action.arg(0) not in ("", seal):
        raise RefusalError("That button is for a passphrase that is gone, or is someone else's.")
    if not action.args:
        confirm = Button("Confirm", Action(Verb.PASSPHRASE_RESET, (seal,)), Tone.BAD)
        line = "Resetting the passphrase erases all your contacts for good. Your interviews and all else stay."
        turn.reply(Card(line, rows=((confirm, requests.CANCEL),)))
        if requests.waiting(lock).purpose is not Purpose.NONE:  # They may yet remember it, and type it.
            turn.learner.slot = Slot.PASSPHRASE
        return
    turn.store.contacts.erase(turn.learner.id)
    requests.end_conversation(turn)
    requests.store(turn, Lock(locked_until=lock.locked_until), None)
    turn.reply(
        "Your passphrase and your contacts are erased. You'll set a new one with the next contact that you save."
    )


def _open_request(turn: Turn, lock: Lock) -> Request:
    request = requests.waiting(lock)
    if lock.digest:
        requests.check_unlocked(turn, lock)
    if request.purpose is Purpose.NONE and not request.unsaved:
        raise RefusalError(_NOT_ASKED)
    return request


def _verify(digest: str, typed: str) -> bool:
    """Argon2 compares in constant time."""
    try:
        return _HASHER.verify(digest, typed)
    except VerificationError:
        return False


def _set(turn: Turn, lock: Lock, request: Request, digest: str) -> None:
    if not digest:
        raise RefusalError(f"A passphrase needs at least {_SHORTEST} characters.")
    lock.digest, turn.learner.slot = digest, Slot.IDLE
    requests.store(turn, lock, None)
    for interview_id, contact in request.unsaved:
        turn.store.contacts.put(turn.learner.id, interview_id, contact)
    turn.reply(
        f"Your passphrase is set, and the contact is saved. {turn.command('interviews show')}, "
        f"{turn.command('export')} and {turn.command('link')} will ask for it. "
        "If you forget it, resetting it erases your contacts."
    )


def _deny(turn: Turn, lock: Lock, request: Request) -> None:
    """Replies, since a refusal would roll the count back."""
    lock.wrong_tries += 1
    if left := _MOST_TRIES - lock.wrong_tries:
        requests.store(turn, lock, request)
        turn.learner.slot = Slot.PASSPHRASE
        turn.reply(
            requests.card(lock, f"That passphrase is wrong. You have {left} {'try' if left == 1 else 'tries'} left.")
        )
        return
    lock.wrong_tries, lock.locked_until = 0, turn.now + _LOCK_OUT
    requests.store(turn, lock, None)
    requests.end_conversation(turn)
    turn.learner.slot = Slot.ENDED
    turn.reply("That passphrase is wrong again. I've ended this conversation, and locked look-ups for 15 minutes.")
