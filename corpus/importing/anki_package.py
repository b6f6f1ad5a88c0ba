"""Anki's .apkg and .colpkg files, in all three generations."""

import json
import re
import sqlite3
import zipfile
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from corpus import temporary
from corpus.importing.archive import Archive
from corpus.importing.deck import Deck, Draft, check_size, excerpt
from corpus.importing.model import CARD_LIMIT, FIRST_CARD_ONLY, UNPACKED_LIMIT, DeckError
from corpus.importing.notes import Filing, add_note, html_field

# Newest first: beside a newer collection, the oldest is a decoy that only says to update Anki.
COLLECTIONS = {"collection.anki21b": "current", "collection.anki21": "2.1", "collection.anki2": "2.0"}
_FIELD = re.compile(r"\{\{(?![#/^!])([^{}]*:)?([^{}:]+)\}\}")
_VALUE_LIMIT = 20_000_000
_MILLION_STEPS_LIMIT = 200


@dataclass(frozen=True)
class _NoteType:
    """A note's field names, and which fields its first card shows on each side."""

    names: list[str]
    front: list[int]
    back: list[int]
    hints: list[int]
    reversible: bool

    @classmethod
    def of(cls, names: list[str], templates: list[tuple[str, str]]) -> "_NoteType":
        places = {name: place for place, name in enumerate(names)}
        question, answer = (
            [(how, places[name.strip()]) for how, name in _FIELD.findall(side) if name.strip() in places]
            for side in (templates or [("", "")])[0]
        )
        front = list(dict.fromkeys(place for how, place in question if how not in ("type:", "hint:"))) or [0]
        hints = [place for how, place in question if how == "hint:" and place not in front]
        shown = [place for _, place in [*question, *answer]] if answer else range(len(names))
        back = [place for place in dict.fromkeys(shown) if place not in front and place not in hints]
        return cls(names, front, back, hints, len(templates) > 1)


def read_package(file: zipfile.ZipFile, deck: Deck) -> str:
    """Add the package's notes to the deck, and name its layout."""
    name = next(name for name in COLLECTIONS if name in file.namelist())
    with temporary.folder() as folder:
        path = Path(folder, "collection")
        with path.open("wb") as copy:
            copy.writelines(Archive(file, UNPACKED_LIMIT).chunks(name, zstd=name.endswith("b")))
        try:
            with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
                _restrain(database)
                _read_notes(database, deck)
        except (sqlite3.Error, ValueError, LookupError) as error:
            raise DeckError("The Anki package is damaged. Export it again from Anki.") from error
    return f"Anki package ({COLLECTIONS[name]} format)"


def _restrain(database: sqlite3.Connection) -> None:
    """The database is a stranger's, so nothing in it may run for long or fill the memory."""
    steps = count()
    database.set_progress_handler(lambda: next(steps) > _MILLION_STEPS_LIMIT, 1_000_000)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _VALUE_LIMIT)
    database.text_factory = lambda data: data.decode(errors="replace")
    database.create_collation("unicase", lambda a, b: (a.casefold() > b.casefold()) - (a.casefold() < b.casefold()))
    database.execute("PRAGMA trusted_schema = OFF")
    if database.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
        raise sqlite3.DatabaseError("Anki makes no views")


def _read_notes(database: sqlite3.Connection, deck: Deck) -> None:
    check_size(database.execute("SELECT count(*) FROM notes").fetchone()[0], CARD_LIMIT, "cards")
    types, decks = _schema(database)
    # A card in a filtered deck remembers its own deck in odid.
    homes = "SELECT nid, CASE WHEN odid THEN odid ELSE did END, min(ord), count(*) FROM cards GROUP BY nid"
    cards = {note: (decks.get(home, ""), total) for note, home, _, total in database.execute(homes)}
    filing = Filing(frozenset(home for home, _ in cards.values()))
    notes = database.execute("SELECT id, guid, mid, tags, flds FROM notes ORDER BY id")
    for number, (note, guid, type_id, tags, joined) in enumerate(notes, 1):
        where, fields = f"note {number}", dict(enumerate(joined.split("\x1f")))
        kind = types.get(type_id) or _NoteType.of([f"Field {n + 1}" for n in fields], [])
        front, back, hints = ([fields.get(n, "") for n in side] for side in (kind.front, kind.back, kind.hints))
        home, total = cards.get(note, ("", 1))
        if kind.reversible and total > 1:
            deck.note(FIRST_CARD_ONLY, where)
        for place, name in enumerate(kind.names):
            if fields.get(place) and place not in (*kind.front, *kind.back, *kind.hints):
                deck.note(f"The field {excerpt(name)} is not on the first card in Anki, and is not imported")
        hint = html_field("<br>".join(hints)) if hints else ""
        draft = Draft(where, "", topic=filing.topic(home, tags), hint=hint, identity=guid)
        add_note(deck, draft, front, back, html_field)


def _schema(database: sqlite3.Connection) -> tuple[dict[int, _NoteType], dict[int, str]]:
    """Note types and deck names by id: from their own tables in schema 18, and from JSON in schema 11."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'notetypes'").fetchone():
        [(models, decks)] = [map(json.loads, row) for row in database.execute("SELECT models, decks FROM col")]
        return {
            int(key): _NoteType.of([f["name"] for f in model["flds"]], [(t["qfmt"], t["afmt"]) for t in model["tmpls"]])
            for key, model in models.items()
        }, {int(key): deck["name"] for key, deck in decks.items()}
    names: defaultdict[int, list[str]] = defaultdict(list)
    templates: defaultdict[int, list[tuple[str, str]]] = defaultdict(list)
    for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        names[key].append(name)
    for key, config in database.execute("SELECT ntid, config FROM templates ORDER BY ntid, ord"):
        question, rest = _protobuf_text(config, 1)
        templates[key].append((question, _protobuf_text(rest, 2)[0]))
    types = {key: _NoteType.of(names[key], templates[key]) for key in names}
    return types, {key: name.replace("\x1f", "::") for key, name in database.execute("SELECT id, name FROM decks")}


def _protobuf_text(data: bytes, field: int) -> tuple[str, bytes]:
    """The string with this field number, if the message starts with it, and the rest of the message."""
    if data[:1] != bytes([field << 3 | 2]):
        return "", data
    length = 0
    for size, byte in enumerate(data[1:6]):
        length |= (byte & 0x7F) << 7 * size
        if byte < 0x80:
            return data[size + 2 : size + 2 + length].decode(errors="replace"), data[size + 2 + length :]
    raise ValueError("a template's length is cut short")
