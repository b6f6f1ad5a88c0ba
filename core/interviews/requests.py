"""What the tracker is waiting for, and the cards that ask for it."""

import math
import secrets
from collections.abc import Mapping
from datetime import timedelta
from enum import StrEnum

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.domain.preparation import Contact, Slot
from core.storage.contacts import Lock
from core.turn import Turn
from corpus.questions import Record

WARNING = (
    "Enter it only in the form. Forms don't mask what you type, and whoever runs this bot can read its database, "
    "contacts included."
)
FORM = Action(Verb.INTERVIEW_ADD)
"""Its draft may hold a contact: one that the assistant proposed, or one from a form that was refused."""
ADD = Button("Add an interview", FORM, Tone.PRIMARY)
CANCEL = Button("Cancel", Action(Verb.PASSPHRASE_CANCEL))
_PASSPHRASE = Button("Passphrase", Action(Verb.PASSPHRASE), Tone.PRIMARY)
_RESET = Button("Reset", Action(Verb.PASSPHRASE_RESET))


class Purpose(StrEnum):
    """What the passphrase will be used for."""

    NONE = ""
    SHOW = "show"
    EXPORT = "export"
    LINK = "link"


class Request(Record):
    """What waits on the learner. Stored as JSON, so a new field needs a default."""

    purpose: Purpose = Purpose.NONE
    company: str = ""
    phone: str = ""
    code_digest: str = ""
    unsaved: tuple[tuple[int, Contact], ...] = ()
    """The first contacts, by interview, which are saved once there is a passphrase."""
    needs_number: int = 0
    """The interview whose contact's number was not valid."""


def waiting(lock: Lock) -> Request:
    """The open request, which may be empty."""
    return Request.model_validate(lock.request or {})


def store(turn: Turn, lock: Lock, request: Request | None) -> None:
    """Store the lock, with that request."""
    lock.request = request.model_dump(mode="json", exclude_defaults=True) if request else None
    turn.store.contacts.put_lock(turn.learner.id, lock)


def ask(turn: Turn, lock: Lock, request: Request, why: str) -> None:
    """Ask for the passphrase, and discard what is typed until it comes."""
    if lock.digest:
        check_unlocked(turn, lock)
    store(turn, lock, request)
    turn.learner.slot = Slot.PASSPHRASE
    turn.reply(card(lock, f"{why} {WARNING}"))


def ask_to_set(turn: Turn, unsaved: Mapping[int, Contact]) -> None:
    """Ask for a first passphrase, without which no contact is saved."""
    why = "A contact is someone else's data, so I keep it behind a passphrase. Set one, and I'll save the contact."
    ask(turn, turn.store.contacts.lock(turn.learner.id), Request(unsaved=tuple(unsaved.items())), why)


def forget_interview(turn: Turn, interview_id: int) -> None:
    """Drop a contact that was waiting to be saved with it."""
    lock = turn.store.contacts.lock(turn.learner.id)
    request = waiting(lock)
    unsaved = tuple(each for each in request.unsaved if each[0] != interview_id)
    if unsaved != request.unsaved:
        store(turn, lock, request.model_copy(update={"unsaved": unsaved}))


def hold(turn: Turn, details: Mapping[str, str]) -> dict[str, str]:
    """Keep an unsaved interview as the form's draft, which typed words then correct or confirm."""
    # A new id makes the buttons under the earlier wording stale.
    draft = {**details, "contact": f"{details['name']} {details['phone']}".strip(), "proposal": secrets.token_hex(4)}
    turn.store.drafts.put(turn.learner.id, FORM.encode(), draft)
    lock = turn.store.contacts.lock(turn.learner.id)
    if (request := waiting(lock)).needs_number:  # Or the next number typed would go to that interview.
        store(turn, lock, request.model_copy(update={"needs_number": 0}))
    turn.learner.slot = Slot.FIELD
    return draft


def end_conversation(turn: Turn) -> None:
    """Forget what was said, and any contact that was never confirmed."""
    turn.store.drafts.discard(turn.learner.id, FORM.encode())
    turn.store.conversations.close(turn.learner.id)


def card(lock: Lock, body: str) -> Card:
    """The text, over the buttons that lead on from it."""
    return Card(body, rows=((_PASSPHRASE, CANCEL, _RESET) if lock.digest else (_PASSPHRASE, CANCEL),))


def check_unlocked(turn: Turn, lock: Lock) -> None:
    """Refuse during a lock-out."""
    if lock.locked_until and lock.locked_until > turn.now:
        minutes = count(math.ceil((lock.locked_until - turn.now) / timedelta(minutes=1)), "minute")
        raise RefusalError(f"After three wrong passphrases, look-ups are locked. Try again in {minutes}.")
