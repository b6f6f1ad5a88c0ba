"""Anki's "Notes in Plain Text" export, with the `#key:value` lines that describe it."""

import re

from corpus.importing.columns import described, header
from corpus.importing.deck import Deck, Draft
from corpus.importing.delimited import limited
from corpus.importing.model import FIRST_CARD_ONLY, DeckError
from corpus.importing.notes import Filing, add_note, any_field, html_field, plain_field
from corpus.importing.separators import by_content, quoted_rows

_KEYS = "separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column"
HEADER = re.compile(rf'\s*+"?#({_KEYS}) *:(.*)(?:\n|\Z)', re.IGNORECASE)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SPECIAL = {"guid": "id", "notetype": "note type", "deck": "deck", "tags": "tags"}


def read_anki_text(text: str, deck: Deck) -> str:
    """Add the export's notes to the deck, and name its layout."""
    settings: dict[str, str] = {}
    position = 0
    while line := HEADER.match(text, position):
        # A spreadsheet pads these lines with separators when it saves the file.
        settings[line[1].lower()] = line[2].rstrip('\t,;" ').strip() or line[2][:1]
        position = line.end()
    body = text[position:]
    separator = _separator(settings, body)
    rows = limited(quoted_rows(body, separator, text.count("\n", 0, position) + 1))
    special = {name: _column(settings, name) for name in _SPECIAL}
    named = header(settings.get("columns", "").split(separator)) or {}
    special["tags"] = named.get("tags") if special["tags"] is None else special["tags"]
    special["deck"] = named.get("topic") if special["deck"] is None else special["deck"]
    convert = {"true": html_field, "false": plain_field}.get(settings.get("html", "").lower(), any_field)

    def value(cells: list[str], name: str) -> str:
        column = special[name]
        return cells[column].strip() if column is not None and column < len(cells) else settings.get(name, "")

    width = max((len(row.cells) for row in rows), default=0)
    columns = [n for n in range(width) if n not in special.values()]
    columns.sort(key=lambda n: (n != named.get("question"), n != named.get("answer")))
    # The # lines stay as they were when someone moves a column in a spreadsheet, and nothing else would show it.
    contents = {n: _SPECIAL[name] for name, n in special.items() if n is not None and n < width}
    contents |= zip(columns, ("question", "answer"), strict=False)
    deck.note(f"Going by the # lines, {described(contents)}. If columns were moved, put them back")

    filing = Filing(frozenset(value(row.cells, "deck") for row in rows))
    for where, cells in rows:
        if cells[0].startswith("#") and len(cells) == 1:
            deck.skip(where, "It is a comment.")
            continue
        fields = [cells[n] for n in columns if n < len(cells)]
        is_reversed = "reversed" in value(cells, "notetype")
        if "optional reversed" in value(cells, "notetype"):
            is_reversed = bool("".join(fields[2:3]).strip())
            del fields[2:3]
        if is_reversed:
            deck.note(FIRST_CARD_ONLY, where)
        if any(field.strip() for field in fields[2:]):
            deck.note("A note with more than two fields had the others added to its answer", where)
        topic = filing.topic(value(cells, "deck"), value(cells, "tags"))
        add_note(deck, Draft(where, "", topic=topic, identity=value(cells, "guid")), fields[:1], fields[1:], convert)
    return "Anki text export"


def _separator(settings: dict[str, str], body: str) -> str:
    if "separator" not in settings:
        found = by_content(body)
        return found.cell if found and found.is_standard else "\t"
    separator = _SEPARATORS.get(settings["separator"].lower(), settings["separator"])
    if len(separator) != 1 or separator == '"':
        raise DeckError(f"The #separator line names no known separator. Use one of: {', '.join(_SEPARATORS)}.")
    if separator not in body and (found := by_content(body)) and found.is_standard:
        raise DeckError(
            f"The #separator line does not match the rows. Change it to #separator:{found.cell.strip() or 'tab'}"
        )
    return separator


def _column(settings: dict[str, str], name: str) -> int | None:
    number = settings.get(f"{name} column")
    if number is not None and not re.fullmatch(r"[0-9]{1,4}", number):
        raise DeckError(f"The #{name} column line must give a column's number. Correct it, or export the deck again.")
    return int(number) - 1 if number and int(number) else None
