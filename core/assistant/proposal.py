"""An interview that waits for the learner's yes. It is kept as the draft of the form, which so opens filled in."""

import re
from collections.abc import Mapping
from datetime import date

from core.assistant.fields import date_in, interview_in
from core.assistant.tools import Save
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import literal
from core.chat.wording import listed
from core.domain.errors import RefusalError
from core.domain.preparation import Interview, Slot
from core.domain.roles import ROLES, level_in, role_in
from core.feature import Feature
from core.interviews import dates, passphrase, requests, saving
from core.interviews.looking import describe, same_company
from core.learners.dates import DayError, WeekdayError, calendar_of, find_day
from core.learners.minutes import parse_minutes
from core.turn import Turn

SHOWN = ("company", "role", "date", "tracks")
"""The fields that are no part of the contact."""

feature = Feature()


def awaited(turn: Turn) -> dict[str, str] | None:
    """The proposal that typed words are about, if they are about one."""
    return _stored(turn) if turn.learner.slot is Slot.FIELD and not awaits_number(turn) else None


def awaits_number(turn: Turn) -> bool:
    """Whether it is the tracker that waits, for a number in place of an invalid one."""
    request = requests.waiting(turn.store.contacts.lock(turn.learner.id))
    return turn.learner.slot is Slot.FIELD and bool(request.needs_number)


def propose(turn: Turn, save: Save, message: str, hidden: Mapping[str, str]) -> None:
    """Add the details to the proposal, or begin one, and ask for what comes next."""
    draft, notes = awaited(turn) or {}, []
    differs = draft.get("company") and save.company and not same_company(draft["company"], save.company)
    if differs and re.search(r"\binterview", message, re.IGNORECASE):  # Another interview, and no correction.
        notes.append(f"I haven't saved the one at {literal(draft['company'])}, which you didn't confirm.")
        draft = {}
    heard = interview_in(message, turn.catalogue)  # For whatever a model left out.
    role = save.role or heard["role"]
    aims = {"minutes": "", "level": level_in(save.level) or heard["level"]}
    if typed := heard["minutes"] or save.minutes:
        try:
            aims["minutes"] = str(parse_minutes(typed))
        except RefusalError as unclear:
            notes.append(str(unclear))
    tracks = _tracks(turn, save.tracks or heard["tracks"], role, message, draft)
    if typed and not (draft or save.company or save.date or re.search(r"interview|on-?site", message, re.IGNORECASE)):
        options = aims | {"minutes": typed, "role": role_in(role), "tracks": tracks if save.tracks else ""}
        turn.services.routes.run(turn, "settings", {name: text for name, text in options.items() if text})
        return
    day, offered = "", draft.get("offered", "")
    if save.date:
        try:
            _check_weekday(turn, message)
            day, offered = dates.read_day(turn, save.date, [*map(date.fromisoformat, offered.split())]).isoformat(), ""
        except DayError as unclear:
            notes.append(str(unclear))
            offered = " ".join(map(str, unclear.offered))
    given = aims | {
        "company": save.company,
        "role": role,
        "date": day,
        "tracks": tracks,
        "name": hidden.get(save.contact, save.contact),
        "phone": hidden.get(save.phone, ""),
    }
    details = {name: text or draft.get(name, "") for name, text in given.items()}
    ask(turn, requests.hold(turn, details | {"offered": offered}), *notes)


def _tracks(turn: Turn, named: str, job: str, message: str, draft: Mapping[str, str]) -> str:
    """Those that were named and the role's own, so that "java backend" is more than Java. "Only" leaves them out."""
    catalogue, role = turn.catalogue, ROLES.get(role_in(job))
    tracks = [track.id for name in catalogue.split_names(named) if (track := catalogue.track_named(name))]
    limited = any(re.search(rf"\b(?:only|just) {track}|{track} only\b", message, re.IGNORECASE) for track in tracks)
    if draft.get("tracks") and re.search(r"\b(?:also|add|too|plus|as well)\b", message, re.IGNORECASE):
        tracks = [*draft["tracks"].split(", "), *tracks]
    if role and not limited and (tracks or not (draft.get("tracks") or turn.learner.preferences.tracks)):
        tracks += [track for track in role.tracks if track in catalogue.tracks]
    return ", ".join(dict.fromkeys(tracks))


def _check_weekday(turn: Turn, message: str) -> None:
    """A model may copy only "18 March" out of "Monday 18 March"."""
    try:
        find_day(date_in(message), calendar_of(turn))
    except DayError as unclear:
        if isinstance(unclear, WeekdayError):
            raise


def ask(turn: Turn, draft: Mapping[str, str], *notes: str) -> None:
    """Ask for the company, or else for confirmation. The contact is not repeated, since the outbox stores replies."""
    cancel_ = Button("Cancel", Action(Verb.ASSISTANT, ("cancel", draft["proposal"])))
    if not draft["company"]:
        body = "\n\n".join([*notes, "Which company is it with? Type its name, or use the form."])
        turn.reply(Card(body, rows=((requests.ADD, cancel_),)))
        return
    day = date.fromisoformat(draft["date"]) if draft["date"] else None
    paragraphs = [
        *notes,
        describe(turn, Interview(draft["company"], draft["role"], day, (*draft["tracks"].split(", "),))),
    ]
    aims = (
        draft.get("minutes") and f"{draft['minutes']} minutes a day",
        draft.get("level") and f"{draft['level']} level",
    )
    if any(aims):
        paragraphs.append(f"I'll plan for {listed(filter(None, aims))}.")
    if parts := [word for name, word in (("name", "name"), ("phone", "number")) if draft[name]]:
        paragraphs.append(f"The contact's {listed(parts)} will go behind your passphrase.")
    paragraphs.append("Say yes, or tell me what to change.")
    confirm_ = Button("Confirm", Action(Verb.ASSISTANT, ("confirm", draft["proposal"])), Tone.PRIMARY)
    turn.reply(
        Card("\n\n".join(paragraphs), "Shall I save this?", rows=((confirm_, Button("Edit", requests.FORM), cancel_),))
    )


@feature.button(Verb.ASSISTANT)
def press(turn: Turn, action: Action) -> None:
    """Confirm or Cancel."""
    draft = _stored(turn)
    if draft is None or draft["proposal"] != action.arg(1):
        raise RefusalError("That button is for details that are saved, changed or dropped, or are someone else's.")
    (confirm if action.arg(0) == "confirm" else cancel)(turn, draft)


def confirm(turn: Turn, draft: Mapping[str, str]) -> None:
    """Save it as the command would."""
    if draft["company"]:
        drop(turn)
        saving.take_aims(turn, draft)
        saving.save(turn, {**{name: draft[name] for name in SHOWN}, "contact": draft["name"], "phone": draft["phone"]})
    else:
        ask(turn, draft)


def cancel(turn: Turn, draft: Mapping[str, str] | None) -> None:
    """Give up the proposal, or with none, the number that the tracker asked for."""
    if draft is None:
        passphrase.cancel(turn, Action(Verb.PASSPHRASE_CANCEL, ("number",)))
    else:
        drop(turn)
        turn.reply("Cancelled. I saved nothing.")


def drop(turn: Turn) -> str:
    """Forget any proposal, and return its company."""
    draft = _stored(turn)
    if awaited(turn):
        turn.learner.slot = Slot.IDLE
    if draft:
        turn.store.drafts.discard(turn.learner.id, requests.FORM.encode())
    return draft["company"] if draft else ""


def _stored(turn: Turn) -> dict[str, str] | None:
    draft = turn.store.drafts.get(turn.learner.id, requests.FORM.encode())
    return draft if "proposal" in draft else None
