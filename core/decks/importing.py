"""/deck import: a preview, and then a confirmation that says whose the deck is."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from functools import partial
from pathlib import Path

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.commands import Command, Group, Option
from core.chat.markup import glimpse, literal, mention, plain, quoted, shorten
from core.chat.spreadsheet import csv_file
from core.chat.wording import count, listed
from core.decks import staging
from core.domain.decks import WAITS_FOR, Deck, Owner
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.feature import Feature, Spool
from core.selection.library import as_question
from core.storage import agenda
from core.storage.database import Database
from core.turn import Job, Services, Transaction, Turn
from corpus.importing.model import FILE_LIMIT, DeckError

SWEPT_AT_ONCE = 500
_SLOW_FROM_BYTES = 200_000
_SKIPPED_SHOWN = 5
_TOPICS_SHOWN = 6
_IDS_SHOWN = 15
_MOST_DECKS = 20
_FOR_EVERYONE = "server"
_FORMATS = (
    "Markdown, CSV, TSV, xlsx, Anki text or .apkg, a Quizlet export, or cards and coding problems in YAML or JSON"
)

_SPOOL = Spool(FILE_LIMIT)
feature = Feature()


@feature.command(
    Command(
        "deck import",
        "Import your own questions from a file",
        (Option("name", "The deck's name"),),
        form=Verb.DECK_IMPORT,
        files=True,
        group=Group.DECKS,
    ),
    checks_access=True,
    spool=_SPOOL,
)
def import_deck(turn: Turn, options: Mapping[str, str]) -> None:
    """Have the attached file read, or ask for one."""
    if not turn.uploads:
        button = Button("Choose a file", Action(Verb.DECK_IMPORT), Tone.PRIMARY)
        if options.get("name"):
            turn.store.drafts.put(turn.learner.id, button.action.encode(), {"name": options["name"]})
        turn.reply(Card(f"I read {_FORMATS}.", rows=((button,),)))
        return
    upload, *more = turn.uploads
    if more:
        raise RefusalError("Send one file at a time.")
    if upload.path is None:
        raise RefusalError(f"{mention(upload.name)} {upload.fault}")
    if upload.size > _SLOW_FROM_BYTES:
        turn.announce_wait(f"Reading {mention(upload.name)}. A preview will follow.", turn.reply)
    turn.store.decks.discard_staged(turn.learner.id)
    name = staging.deck_name(options.get("name", ""), upload.name)
    fields = {"learner_id": turn.learner.id, "may_share": server_of(turn) is not None, "at": turn.now}
    turn.later(ReadDeck.model_validate(fields | {"path": upload.path, "file_name": upload.name, "name": name}))


def import_form(_turn: Turn, action: Action) -> Form:
    """Asks for the file."""
    name = Field("name", "The deck's name", help="The file's, if you leave it out. A deck of the same name is updated.")
    return Form(
        "Import a deck", action, (Field("file", "File", FieldKind.FILE, required=True), name), f"I read {_FORMATS}."
    )


@feature.form(Verb.DECK_IMPORT, import_form, checks_access=True, spool=_SPOOL)
def submit_form(turn: Turn, _action: Action, fields: Mapping[str, str]) -> None:
    """The same as the command."""
    import_deck(turn, fields)


def server_of(turn: Turn) -> Owner | None:
    """The server or workspace as an owner of decks, if the learner is an admin of it."""
    place = turn.origin.place
    return Owner(None, place.platform, place.workspace) if turn.access.server_admin and not place.direct else None


@feature.job
class ReadDeck(Job):
    """Reads and stages the file, and shows the preview."""

    kind = "deck"
    path: Path
    file_name: str
    name: str
    learner_id: int
    may_share: bool
    at: datetime

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        if not await asyncio.to_thread(self.path.exists):
            raise RefusalError(f"I was interrupted while reading {mention(self.file_name)}. Please send it again.")
        try:
            reading = await staging.read(self.path, self.file_name, services.runner)
        except DeckError as error:
            raise RefusalError(f"I couldn't import {mention(self.file_name)}. {literal(str(error))}") from None
        deck_id = await staging.stage(database, reading, self.learner_id, self.name, self.at, lambda _: None)
        return partial(self._preview, deck_id, reading)

    def _preview(self, deck_id: int, reading: staging.Reading, turn: Turn) -> None:
        parsed = reading.preview
        topics = [literal(topic.title) for topic in reading.topics]
        topics[_TOPICS_SHOWN:] = [f"{len(topics) - _TOPICS_SHOWN} more"] if len(topics) > _TOPICS_SHOWN else []
        counts = [
            f"- **{staging.contents(reading.topics)}**, read as {literal(parsed.layout)}",
            f"- {count(len(reading.topics), 'topic')}: {listed(topics)}",
            f"- {count(parsed.duplicates, 'duplicate')} left out, and {count(len(parsed.skipped), 'row')} skipped",
            *([f"- {reading.unanswered:,} with no answer, {_with_no_answer(turn)}"] if reading.unanswered else []),
            *(f"- {literal(note)}" for note in parsed.notes),
        ]
        samples = (
            f"**Sample {number}**\n{quoted(shorten(plain(card.question), 200))}\n\n"
            + (
                "\n".join(map(literal, staging.detail_lines(card)))
                or literal(glimpse(card.answer, 200))
                or "No answer."
            )
            for number, card in enumerate(parsed.cards, 1)
        )
        paragraphs, files = ["\n".join(counts), *samples], []
        if parsed.skipped:
            lines = (f"- {literal(row.where)}: {literal(row.reason)}" for row in parsed.skipped[:_SKIPPED_SHOWN])
            paragraphs.append("\n".join(["**Skipped**", *lines]))
        confirm = Action(Verb.DECK_CONFIRM, (str(deck_id),))
        buttons = [
            Button("Confirm · just for me", confirm, Tone.PRIMARY),
            Button("Cancel", Action(Verb.DECK_CANCEL, confirm.args)),
        ]
        owners = {"your": Owner(turn.learner.id)}
        if self.may_share:
            everyone = Action(Verb.DECK_CONFIRM, (*confirm.args, _FOR_EVERYONE))
            buttons.insert(0, Button("Confirm · for everyone here", everyone, Tone.PRIMARY))
            buttons[1] = Button("Just for me", confirm)
            owners["this server's"] = Owner(None, turn.origin.place.platform, turn.origin.place.workspace)
        for whose, owner in owners.items():
            if old := turn.store.decks.named(owner, self.name):
                kept = turn.store.deck_cards.in_common(old.id, deck_id)
                paragraphs.append(
                    f"As an update of {whose} deck of that name, it adds {reading.size - kept:,}, keeps {kept:,} with "
                    f"their review history, and removes {old.size - kept:,}."
                )
        if len(parsed.skipped) > _SKIPPED_SHOWN:
            # A card of its own: a platform may send files elsewhere than the buttons have to be.
            files.append(csv_file("skipped.csv", [("where", "reason"), *((r.where, r.reason) for r in parsed.skipped)]))
            turn.reply(Card("Every skipped row, with its reason.", files=tuple(files)))
        footer = "Nothing is imported until you confirm, within an hour."
        turn.reply(Card("\n\n".join(paragraphs), f"Preview · {self.name}", footer, (tuple(buttons),)))


@feature.button(Verb.DECK_CONFIRM, checks_access=True)
def confirm(turn: Turn, action: Action) -> None:
    """Make the previewed deck the learner's, or the server's."""
    decks = turn.store.decks
    staged = decks.staged(turn.learner.id, row_id(action.arg(0)))
    if staged is None:
        raise RefusalError(f"That preview is no longer open. {turn.command('deck list')} shows what you have.")
    owner = server_of(turn) if action.arg(1) == _FOR_EVERYONE else Owner(turn.learner.id)
    if owner is None:
        raise RefusalError("Only an admin of this server or workspace can add a deck for everyone.")
    if not decks.named(owner, staged.name) and sum(deck.owner == owner for deck in turn.decks) >= _MOST_DECKS:
        raise RefusalError(f"The limit is {_MOST_DECKS} decks. {turn.command('deck remove')} makes room.")
    deck = decks.publish(staged, owner)
    whose = "Only you can see it." if deck.personal else "Everyone here can practise it."
    button = Button("Practice", Action(Verb.PRACTISE, (deck.track,)), Tone.PRIMARY)
    line = f"Imported {staging.contents(deck.topics)} as {mention(deck.name)}. {whose}"
    turn.reply(Card("\n".join([line, *_problem_ids(turn, deck)]), rows=((button,),), tone=Tone.GOOD))


def _problem_ids(turn: Turn, deck: Deck) -> list[str]:
    """A line for each of the first problems, with the id by which it can be set."""
    keys = [topic.key for topic in deck.topics if topic.coding]
    problems = (as_question(deck, *row) for row in turn.store.deck_cards.answered(deck.id, keys, _IDS_SHOWN))
    return [f"- {literal(problem.headline)} · `{problem.id}`" for problem in problems]


@feature.button(Verb.DECK_CANCEL)
def cancel(turn: Turn, action: Action) -> None:
    """Drop the preview."""
    staged = turn.store.decks.staged(turn.learner.id, row_id(action.arg(0)))
    if staged is None:
        raise RefusalError("That preview is no longer open.")
    turn.store.decks.discard(staged.id)
    turn.reply("Cancelled. Nothing was imported.")


@feature.timer(agenda.stale_decks)
def sweep(tx: Transaction, _platforms: Collection[str]) -> bool:
    """Delete a little of any deck that was replaced, removed or never confirmed."""
    return tx.store.decks.sweep(tx.now - WAITS_FOR, SWEPT_AT_ONCE)


def _with_no_answer(turn: Turn) -> str:
    return "for which an LLM will draft one" if turn.services.panel.llm else "which you will rate yourself"
