"""/interviews list, show and remove."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal, mention, shorten
from core.chat.wording import count, listed
from core.domain import phones
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.preparation import Interview
from core.feature import Feature
from core.interviews import requests
from core.interviews.requests import Purpose, Request
from core.learners.dates import spelt
from core.turn import Turn

_LEGAL_FORMS = frozenset({"the", "inc", "ltd", "llc", "corp", "co", "gmbh", "plc"})

feature = Feature()


@feature.command(Command("interviews list", "See your interviews", group=Group.INTERVIEW))
def list_all(turn: Turn, _options: Mapping[str, str]) -> None:
    """Everything but the contacts."""
    interviews = turn.store.interviews.all(turn.learner.id)
    if not interviews:
        turn.reply(
            Card(
                "You have no interviews saved. Give me one with a date, and I'll make a plan.", rows=((requests.ADD,),)
            )
        )
        return
    lines = "\n".join(f"- {describe(turn, interview)}" for interview in interviews)
    body = f"{lines}\n\n{turn.command('interviews show')} looks up a contact."
    turn.reply(Card(body, "Your interviews", rows=((requests.ADD,),)))


@feature.command(
    Command(
        "interviews show",
        "Look up an interview and its contact",
        (Option("company", "The company's name"), Option("phone", "Or the contact's number")),
        group=Group.INTERVIEW,
    )
)
def show(turn: Turn, options: Mapping[str, str]) -> None:
    """Look up by company or number. Nothing is said before the passphrase, not even whether there is a match."""
    company, phone = options.get("company", ""), options.get("phone", "")
    region = phones.region_of(turn.learner.timezone)
    if not phone and phones.normalise(company, region) and not re.search(r"[^\W\d_]", company):
        company, phone = "", company
    number = phones.normalise(phone, region)
    if phone and not number:
        raise RefusalError("That is not a valid phone number. Try it with its country code, such as +44 20 7946 0958.")
    lock = turn.store.contacts.lock(turn.learner.id)
    request = Request(purpose=Purpose.SHOW, company=company, phone=number or "")
    if lock.digest:
        requests.ask(turn, lock, request, "A look-up needs your passphrase.")
    else:
        reveal(turn, request)


def reveal(turn: Turn, request: Request) -> None:
    """Show what matches, in a reply that neither the outbox nor the platform keeps."""
    contacts = turn.store.contacts.all(turn.learner.id)
    found = [
        interview
        for interview in _named(turn, request.company)
        if not request.phone or (interview.id in contacts and contacts[interview.id].phone == request.phone)
    ]
    if not found:
        turn.reply(f"I have no interview that matches. {turn.command('interviews list')} shows those I have.")
        return
    paragraphs = []
    for interview in found:
        contact = contacts.get(interview.id)
        details = ", ".join(filter(None, (literal(contact.name), contact.phone))) if contact else "none saved"
        paragraphs.append(f"{describe(turn, interview)}\n\nContact: {details}")
    if any(interview.id in contacts for interview in found):
        turn.confide(Card("\n\n".join(paragraphs), footer="Only you see this, and I don't keep it.", fleeting=True))
    else:
        turn.reply("\n\n".join(paragraphs))
    unsaved = dict(requests.waiting(turn.store.contacts.lock(turn.learner.id)).unsaved)
    if any(interview.id in unsaved for interview in found):
        requests.ask_to_set(turn, unsaved)


@feature.command(
    Command(
        "interviews remove",
        "Remove an interview and its contact",
        (Option("company", "The company's name"),),
        group=Group.INTERVIEW,
    )
)
def remove(turn: Turn, options: Mapping[str, str]) -> None:
    """Ask which, and for confirmation."""
    company = options.get("company", "")
    found = _named(turn, company)
    if not found:
        what = f"no interview at {mention(company)}" if company else "no interviews"
        raise RefusalError(f"You have {what}. {turn.command('interviews list')} shows those I have.")
    if len(found) == 1:
        _ask_to_remove(turn, found[0])
        return
    labels = (" · ".join(filter(None, (each.company, each.role, str(each.day or "")))) for each in found)
    buttons = [
        Button(shorten(label, 70), Action(Verb.INTERVIEW_REMOVE, (str(each.id),)))
        for each, label in zip(found, labels, strict=True)
    ]
    card = Card("Which one shall I remove?", rows=rows_of(buttons))
    if len(card.buttons) < len(found):
        card = replace(card, body=f"{card.body} For a later one, use {turn.command('interviews remove', 'Acme')}.")
    turn.reply(card)


@feature.button(Verb.INTERVIEW_REMOVE)
def remove_button(turn: Turn, action: Action) -> None:
    """Choose the interview, or confirm its removal."""
    interview = turn.store.interviews.get(turn.learner.id, row_id(action.arg(0)))
    if interview is None:
        raise RefusalError("That interview is already gone, or is someone else's.")
    if not action.arg(1):
        _ask_to_remove(turn, interview)
        return
    turn.store.interviews.remove(turn.learner.id, interview.id)
    requests.forget_interview(turn, interview.id)
    turn.reply(f"I've removed your interview at {literal(interview.company)}.")


def describe(turn: Turn, interview: Interview) -> str:
    """The interview on one line of Markdown, without its contact."""
    parts = [f"**{literal(interview.company)}**", literal(interview.role)]
    if interview.day:
        days = (interview.day - turn.today).days
        ahead = "past" if days < 0 else ("today", "tomorrow")[days] if days < 2 else f"in {count(days, 'day')}"
        parts.append(f"{spelt(interview.day)} ({ahead})")
    else:
        parts.append("no date yet")
    tracks = turn.catalogue.tracks
    parts.append(literal(listed(tracks[track].title for track in interview.tracks if track in tracks)))
    return " · ".join(filter(None, parts))


def same_company(first: str, second: str) -> bool:
    """Whether the names differ only in case, punctuation or a legal form."""
    return _words(first) == _words(second)


def _words(company: str) -> list[str]:
    words = re.findall(r"[^\W_]+", company.casefold())
    return [word for word in words if word not in _LEGAL_FORMS] or words or [company]


def _named(turn: Turn, company: str) -> Sequence[Interview]:
    """Those at the company, else those whose company's name has its words. With no name, all."""
    interviews = turn.store.interviews.all(turn.learner.id)
    if not company:
        return interviews
    exact = [interview for interview in interviews if same_company(interview.company, company)]
    return exact or [interview for interview in interviews if set(_words(company)) <= set(_words(interview.company))]


def _ask_to_remove(turn: Turn, interview: Interview) -> None:
    confirm = Button("Confirm", Action(Verb.INTERVIEW_REMOVE, (str(interview.id), "yes")), Tone.BAD)
    turn.reply(Card(f"Remove this interview, and any contact?\n\n{describe(turn, interview)}", rows=((confirm,),)))
