"""Reads rows of cells as cards, for delimited text, worksheets and Markdown tables alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from corpus.importing.columns import Columns, Role, described, guess, header, lacks_question
from corpus.importing.deck import Deck, Draft, excerpt
from corpus.importing.model import DeckError
from corpus.importing.notes import Convert, add_note, any_field, topic_of_tags
from corpus.importing.option_columns import OptionColumns, option_columns
from corpus.importing.options import Entry, Keys
from corpus.importing.phrasing import DIFFICULTIES
from corpus.importing.text.tags import looks_like_html

HEADER_WITHIN = 20
_SAMPLE = 500
_EVIDENT: tuple[Columns, ...] = ({"question": 0}, {"question": 0, "answer": 1})


class Row(NamedTuple):
    """A row that is not empty, and its place in the file."""

    where: str
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(1 for cell in self.cells if cell.strip())


def find_header(rows: Sequence[Row]) -> tuple[int, Columns] | None:
    """The header's index and columns. Only titles and remarks, which are narrower, may come before it."""
    found = [(n, columns) for n, row in enumerate(rows[:HEADER_WITHIN]) if (columns := header(row.cells))]
    if not found:
        return None
    index, columns = max(found, key=lambda candidate: len(candidate[1]) > 1)
    cards_above = sum(row.filled > 1 and row.filled >= rows[index].filled for row in rows[:index])
    return None if cards_above > 3 or (cards_above and index == len(rows) - 1) else (index, columns)


@dataclass
class Table:
    """How to read the rows under one header. `joiner` puts back a separator that was part of the text."""

    columns: Columns
    names: list[str]
    topic: str = ""
    joiner: str = ""
    convert: Convert = any_field
    title: Convert = str
    _quiz: OptionColumns | None = None
    _keys: Keys = field(default_factory=lambda: Keys(()))

    def survey(self, rows: Sequence[Row]) -> None:
        """Before any row is added, see whether the table is multiple choice, and how its keys are written."""
        quiz = option_columns([self.title(name) for name in self.names])
        if quiz and self.columns["question"] not in quiz.all:
            self._quiz = quiz
            entries = (self._entry(quiz, row.cells) for row in rows)
            self._keys = Keys(entries, numbered="answer(s)" in self.names[quiz.key].casefold())

    def _entry(self, quiz: OptionColumns, cells: list[str]) -> Entry:
        texts = {n: self.convert(cells[n]).strip() if n < len(cells) else "" for n in quiz.all}
        why = "" if quiz.why is None else texts[quiz.why]
        return Entry([texts[n] for n in quiz.options], texts[quiz.key], why, quiz.only_wrong)

    def add(self, row: Row, deck: Deck) -> None:
        """Add the row to the deck, or record why not."""
        if self.names and header(row.cells) == self.columns:
            deck.skip(row.where, "It repeats the header.")
            return
        cells = self._fitted(row, deck)
        if cells is None:
            deck.skip(row.where, "It has more cells than the header. Put text that holds the separator in quotes.")
            return
        value: dict[Role, str] = {role: cells[n] for role, n in self.columns.items() if n < len(cells)}
        entry = self._entry(self._quiz, cells) if self._quiz else None
        if entry and not (value.get("question", "").strip() or entry.key or any(entry.options)):
            return  # A template numbers its rows in advance.
        imported = {*self.columns.values(), *(self._quiz.all if self._quiz else ())}
        for column in {n for n, cell in enumerate(cells) if cell.strip()} - imported:
            name = self.names[column].strip() if column < len(self.names) else ""
            deck.note(f"The column {excerpt(name)} is not imported" if name else f"Column {column + 1} is not imported")
        level = value.get("difficulty", "").strip().casefold()
        if level and level not in DIFFICULTIES:
            deck.note("A difficulty other than easy, medium or hard was replaced by an estimate", row.where)
        tag = topic_of_tags(value.get("tags", ""))
        identity = value.get("id", "").strip()
        draft = Draft(
            row.where,
            "",
            topic=self.title(value.get("topic", "").strip()) or tag or self.topic,
            hint=self.convert(value["hint"]) if "hint" in value else "",
            # A row number changes when rows are added, and would hand one card's history to another.
            identity="" if identity.isdecimal() else identity,
            difficulty=DIFFICULTIES.get(level),
        )
        front, back = value.get("question", ""), value.get("answer", "")
        if self.convert is any_field and (looks_like_html(front) or looks_like_html(back)):
            deck.note("HTML was turned into text. Put it in backticks to keep it as code", row.where)
        if entry and (not entry.is_open or self._keys.is_label(entry.key)):
            draft.question = self.convert(front)
            self._keys.add(draft, entry, deck)
        else:
            why = cells[self._quiz.why] if self._quiz and self._quiz.why is not None and entry and entry.why else ""
            add_note(deck, draft, [front], [back, why] if why else [back], self.convert)

    def _fitted(self, row: Row, deck: Deck) -> list[str] | None:
        cells, width = row.cells, len(self.names)
        if not self.joiner or not width or not any(cell.strip() for cell in cells[width:]):
            return cells
        if self._quiz:
            return None
        column = self.columns.get("answer", self.columns["question"])
        if column != width - 1 and self.joiner != "|":
            return None
        if self.joiner == "|" and "" in cells[1:-1]:
            column = cells.index("", 1) - 1
        elif self.joiner != "|" and not _ends_cleanly(cells, self.columns["question"]):
            return None
        end = column + len(cells) - width + 1
        deck.note("A row with more cells than the header had its extra cells joined", row.where)
        return [*cells[:column], self.joiner.join(cells[column:end]), *cells[end:]]


def _ends_cleanly(cells: list[str], question: int) -> bool:
    """Whether the cell after the question starts something new, and is not the rest of the question."""
    after = cells[question + 1]
    return cells[question].endswith("?") or not (after.startswith(" ") or after.endswith("?"))


def read_rows(rows: Sequence[Row], deck: Deck, *, topic: str = "", joiner: str = "") -> None:
    """Add a table's rows to the deck, finding its header or doing without one."""
    if found := find_header(rows):
        index, columns = found
        table, start = Table(columns, rows[index].cells, topic, joiner), index + 1
    else:
        index = start = _titles(rows)
        if rows and lacks_question(rows[start].cells):
            raise DeckError(f"The header at {rows[start].where} has no Question column. Add one, or rename a column.")
        table = Table(guess([row.cells for row in rows[start : start + _SAMPLE]]), [], topic)
        note_guess(table.columns, deck)
    for row in rows[:index]:
        deck.skip(row.where, f"It is a title above the table: {excerpt(' '.join(row.cells))}.")
    table.survey(rows[start:])
    for row in rows[start:]:
        if row.cells[0].startswith("# ") and row.filled == 1:
            deck.skip(row.where, "It is a comment.")
        else:
            table.add(row, deck)


def note_guess(columns: Columns, deck: Deck) -> None:
    """Say what the columns were taken for, unless they are just a question and then its answer."""
    if columns not in _EVIDENT:
        assumed = described({n: "row number" if role == "number" else role for role, n in columns.items()})
        deck.note(f"With no known header, {assumed}. If that is wrong, head the columns Question, Answer and Topic")


def _titles(rows: Sequence[Row]) -> int:
    first = next((n for n, row in enumerate(rows[:HEADER_WITHIN]) if row.filled > 1), 0)
    return next((n for n in range(first) if "".join(rows[n].cells).rstrip().endswith("?")), first)
