"""/interviews add."""

import re
from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form, Tone
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal
from core.domain import phones
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.preparation import Contact, Interview, Slot
from core.domain.roles import Level
from core.feature import Feature
from core.interviews import dates, requests
from core.interviews.looking import describe, same_company
from core.learners.dates import DayError, calendar_of, find_day
from core.learners.settings import read_tracks
from core.plan import changes
from core.turn import Turn

_MOST_INTERVIEWS = 50
_LENGTH = 100
_ADDRESS_OR_NUMBER = re.compile(
    rf"(?<!\S)[^\s@]+@\S+|(?P<number>{phones.WITH_COMMAS.pattern}|[+(]*\d[\d\s().\-–/]{{2,}})"
)
_MOST_WORDS_AROUND = 5
_FEWEST_DIGITS_AMONG_WORDS = 5
_PHONE_FIELD = Field("phone", "Phone number", required=True, help="With its country code, such as +44 20 7946 0958")
_FIELDS = (
    Field("company", "Company", required=True, limit=_LENGTH),
    Field("role", "Role", limit=_LENGTH),
    Field("date", "Date", help="Such as friday or 14 march. A date makes a plan"),
    Field("tracks", "Tracks to study", help="Such as java, sql"),
    Field("contact", "Contact's name and phone number", help="Kept behind a passphrase"),
)

feature = Feature()


@feature.command(
    Command(
        "interviews add",
        "Save a real interview; its date makes a plan",
        (
            Option("company", "The company's name"),
            Option("role", "The job, such as backend engineer"),
            Option("date", "When it is, such as friday, 14 march or 2027-03-14"),
            Option("tracks", "What to study for it, such as java,sql"),
            Option("contact", "Your contact's name, kept behind a passphrase", people=True),
            Option("phone", "Your contact's number, kept behind a passphrase"),
        ),
        form=Verb.INTERVIEW_ADD,
        group=Group.INTERVIEW,
    )
)
def add(turn: Turn, options: Mapping[str, str]) -> None:
    """The command. Without options, it offers the form."""
    if options:
        try:
            save(turn, options)
        except DayError as unclear:
            _ask_for_day(turn, options, unclear)
    else:
        example = turn.command("interviews add", "Acme date:friday tracks:java,sql")
        turn.reply(Card(f"Use the form, or type something like {example}.", rows=((requests.ADD,),)))


def form(turn: Turn, action: Action) -> Form:
    """The whole interview, or for one that is saved already, its contact's number."""
    title, fields = ("Phone number", (_PHONE_FIELD,)) if action.args else ("Your interview", _FIELDS)
    if not turn.store.contacts.lock(turn.learner.id).digest:
        return Form(title, action, fields)
    draft, region = turn.store.drafts.get(turn.learner.id, action.encode()), phones.region_of(turn.learner.timezone)
    # A form may have been refused for the very reason that it had a number in another field.
    private = {"contact", "phone", *(name for name, text in draft.items() if phones.has_number(text, region))}
    return Form(title, action, tuple(replace(field, withheld=field.name in private) for field in fields))


@feature.form(Verb.INTERVIEW_ADD, form)
def submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take either form. A form holds five fields at most, so the name and the number share one."""
    if action.args:
        _take_number(turn, row_id(action.arg(0)), fields.get("phone", ""))
    else:
        take_aims(turn, turn.store.drafts.get(turn.learner.id, requests.FORM.encode()))
        save(turn, fields)


def take_aims(turn: Turn, draft: Mapping[str, str]) -> None:
    """Set the minutes and the level that came with a proposed interview. The form has no room for them."""
    if draft.get("minutes"):
        turn.learner.prefer(minutes=int(draft["minutes"]))
    if draft.get("level"):
        turn.learner.prefer(level=Level(draft["level"]))


def save(turn: Turn, options: Mapping[str, str]) -> Interview:
    """Save an interview from the command's options, or add them to the one that is saved, and say what comes next."""
    given = {name: " ".join(text.split()) for name, text in options.items()}
    if not given.get("phone"):
        given["contact"], given["phone"] = _split_number(given.get("contact", ""))
    for name in ("company", "role", "contact"):
        if len(given.get(name, "")) > _LENGTH:
            raise RefusalError(f"The {name} has {len(given[name]):,} characters, and the limit is {_LENGTH}.")
    for name in ("company", "role"):
        if phones.has_number(given.get(name, ""), phones.region_of(turn.learner.timezone)):
            raise RefusalError(
                f"The {name} has a phone number in it, which no passphrase guards there. Give it as the contact's, "
                f"as in {turn.command('interviews add', 'Acme phone:+442079460958')}."
            )
    if not given.get("company"):
        raise RefusalError(f"Which company? Try {turn.command('interviews add', 'Acme date:friday')}.")
    day = dates.read_day(turn, given["date"]) if given.get("date") else None
    tracks = read_tracks(turn.catalogue, given.get("tracks", ""))
    interview, is_new = _store(turn, Interview(given["company"], given.get("role", ""), day, tracks))
    if same_company(
        turn.store.drafts.get(turn.learner.id, requests.FORM.encode()).get("company", ""), interview.company
    ):
        # Or that contact would wait in the form for good.
        turn.store.drafts.discard(turn.learner.id, requests.FORM.encode())
    turn.reply(Card(describe(turn, interview), "Interview saved" if is_new else "Interview updated", tone=Tone.GOOD))
    if plan := changes.saved(turn, interview):
        turn.reply(plan)
    if given.get("contact") or given.get("phone"):
        _keep_contact(turn, interview, given.get("contact", ""), given["phone"] or None)
    return interview


def take_typed_number(turn: Turn, text: str) -> bool:
    """Take the text as the number that was asked for again, and say whether it was one."""
    if turn.learner.slot is not Slot.FIELD:
        return False
    interview_id = requests.waiting(turn.store.contacts.lock(turn.learner.id)).needs_number
    words, number = _split_number(text)
    if not (interview_id and number) or len(words.split()) > _MOST_WORDS_AROUND:
        return False
    mistyped = phones.count_digits(number) >= _FEWEST_DIGITS_AMONG_WORDS and not _is_day(turn, number)
    if words and not (mistyped or phones.normalise(number, phones.region_of(turn.learner.timezone))):
        return False
    _take_number(turn, interview_id, number)
    return True


def _ask_for_day(turn: Turn, options: Mapping[str, str], unclear: DayError) -> None:
    """Keep the rest of the command, so that only the day is typed again."""
    name, phone = options.get("contact", ""), options.get("phone", "")
    if not phone:
        name, phone = _split_number(name)
    tracks = ", ".join(read_tracks(turn.catalogue, options.get("tracks", "")))
    details = {"company": options["company"], "role": options.get("role", ""), "date": "", "tracks": tracks}
    requests.hold(turn, details | {"name": name, "phone": phone, "offered": " ".join(map(str, unclear.offered))})
    body = f"{unclear}\n\nNothing is saved yet, and I've kept the rest. Send the day, or use the form."
    turn.reply(Card(body, rows=((Button("Enter the day", requests.FORM, Tone.PRIMARY),),)))


def _is_day(turn: Turn, text: str) -> bool:
    try:
        return find_day(text, calendar_of(turn)) is not None
    except DayError:
        return False


def _store(turn: Turn, new: Interview) -> tuple[Interview, bool]:
    """An interview to come at the same company is the same one, unless it is for another role."""
    interviews = turn.store.interviews
    saved = interviews.all(turn.learner.id)
    for old in saved:
        same_role = not (old.role and new.role) or old.role.casefold() == new.role.casefold()
        if same_company(old.company, new.company) and same_role and (old.day or turn.today) >= turn.today:
            merged = replace(old, role=new.role or old.role, day=new.day or old.day, tracks=new.tracks or old.tracks)
            interviews.update(turn.learner.id, merged)
            return merged, False
    if len(saved) >= _MOST_INTERVIEWS:
        raise RefusalError(
            f"I keep {_MOST_INTERVIEWS} interviews at most. {turn.command('interviews remove')} makes room."
        )
    return replace(new, id=interviews.add(turn.learner.id, new, turn.now)), True


def _take_number(turn: Turn, interview_id: int, text: str) -> None:
    interview = turn.store.interviews.get(turn.learner.id, interview_id)
    if interview is None:
        raise RefusalError(f"I no longer have that interview. {turn.command('interviews list')} shows those I have.")
    _keep_contact(turn, interview, "", text)


def _keep_contact(turn: Turn, interview: Interview, name: str, typed: str | None) -> None:
    """No reply repeats the name or the number, since replies pass through the outbox."""
    contacts, region = turn.store.contacts, phones.region_of(turn.learner.timezone)
    lock = contacts.lock(turn.learner.id)
    unsaved = dict(requests.waiting(lock).unsaved)
    known = (contacts.all(turn.learner.id) | unsaved).get(interview.id, Contact())
    phone = phones.normalise(typed or "", region)
    same_person = _same_person(name, known.name)
    contact = Contact(name=name or known.name, phone=phone or (known.phone if same_person else ""))
    if contact != Contact() and lock.digest:
        contacts.put(turn.learner.id, interview.id, contact)
    elif contact != Contact():
        unsaved[interview.id] = contact
    turn.learner.slot = Slot.IDLE
    if typed is not None and not phone:
        requests.store(turn, lock, requests.Request(unsaved=tuple(unsaved.items()), needs_number=interview.id))
        turn.learner.slot = Slot.FIELD
        turn.reply(_invalid_number(interview, region))
    elif lock.digest:
        requests.store(turn, lock, None)
        # The same words whoever was there before, or guesses at a name could be tested without the passphrase.
        alone = "" if phone else " A different person's name replaces the earlier contact, number included."
        turn.reply(f"The contact at {literal(interview.company)} is saved, behind your passphrase.{alone}")
    else:
        requests.ask_to_set(turn, unsaved)


def _same_person(first: str, second: str) -> bool:
    """Whether one name is the other, or only says more."""
    shorter, longer = sorted((set(re.findall(r"\w+", name.casefold())) for name in (first, second)), key=len)
    return shorter <= longer


def _split_number(text: str) -> tuple[str, str]:
    """The text without its longest number, and that number. The digits of an e-mail address are none."""
    numbers = (found for found in _ADDRESS_OR_NUMBER.finditer(text) if found["number"])
    if number := max(numbers, key=lambda found: phones.count_digits(found[0]), default=None):
        return f"{text[: number.start()].rstrip()} {text[number.end() :]}".strip(" ,;:-"), number[0]
    return text, ""


def _invalid_number(interview: Interview, region: str | None) -> Card:
    how = "with its country code, such as +44 20 7946 0958" + (f", unless it is in {region}" if region else "")
    buttons = (
        Button("Enter the number", Action(Verb.INTERVIEW_ADD, (str(interview.id),)), Tone.PRIMARY),
        Button("No number", Action(Verb.PASSPHRASE_CANCEL, ("number",))),
    )
    return Card(f"That is not a valid phone number. I've kept everything else. Send it again, {how}.", rows=(buttons,))
