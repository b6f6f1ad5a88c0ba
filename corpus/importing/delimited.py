"""CSV, TSV and Quizlet exports."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import dropwhile, islice

from corpus.importing.columns import header
from corpus.importing.deck import ROW_LIMIT, Deck, check_size
from corpus.importing.model import DeckError
from corpus.importing.phrasing import is_question
from corpus.importing.quizlet import term_end
from corpus.importing.separators import Separators, quoted_rows, split
from corpus.importing.tables import Row, find_header, read_rows

DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_CODE = re.compile(r"[;{}]\s*$|\w\(|[-+*]=|^\t+(?:return\b|\w+ = )")
_LONG_CARD = 300
_CONTINUED = "A line with no separator was read as more of the answer above it"


def limited(rows: Iterable[Row]) -> list[Row]:
    """The rows, unless there are too many."""
    taken = list(islice(rows, ROW_LIMIT + 1))
    check_size(len(taken))
    return taken


def read_delimited(text: str, separators: Separators, deck: Deck) -> str:
    """Add the text's cards to the deck, and name its layout."""
    rows = limited(split(DECLARED.sub("\n", text, 1) if DECLARED.match(text) else text, separators))
    if separators.is_standard:
        for row in rows:
            if any(cell.startswith('"') and cell.count('"') == 1 for cell in row.cells):
                deck.note("A quotation mark is never closed, so check that the card is whole", row.where)
    if len(rows) == 1 and len(text) > _LONG_CARD:
        deck.note("Nothing was found to part cards, so the file is one card. If it holds more, export one on each line")
    if not find_header(rows):
        rows = _two_sided(rows, separators, deck)
    read_rows(rows, deck, joiner=separators.cell)
    return f"Delimited text ({separators.name})"


def read_lines(text: str, deck: Deck) -> str:
    """Add the cards of a file with one question on each line, and name its layout."""
    rows = limited(quoted_rows(text, "\0"))
    asking = sum(is_question(row.cells[0]) for row in rows)
    if rows and asking * 2 < len(rows) and not header(rows[0].cells):
        raise DeckError(
            "The file holds no questions, and nothing in it separates questions from answers. "
            "Put one question on each line, with a tab before its answer."
        )
    read_rows(rows, deck)
    return "One question on each line"


def _two_sided(rows: list[Row], separators: Separators, deck: Deck) -> list[Row]:
    """Quizlet quotes nothing, so a definition may hold either separator or run over several lines."""
    cell, by_line = separators.cell, separators.row == "\n"
    body = list(dropwhile(lambda row: len(row.cells) == 1, rows))
    runs_on = any(len(row.cells) == 1 and not _stands_alone(row.cells[0]) for row in body)
    ends_term = term_end(cell)
    is_exported = bool(body and ends_term.search(cell.join(body[0].cells)))

    def continues(cells: list[str]) -> bool:
        if len(cells) == 1:
            return not _stands_alone(cells[0]) or (runs_on and cells[0].startswith("# "))
        line = cell.join(cells)
        is_inner = is_exported and not cells[0].endswith("?") and not ends_term.search(line)
        return is_inner and (runs_on or bool(_CODE.search(line)))

    starts = [row for row in body if not continues(row.cells)]
    if _has_more_columns(starts, separators) and not (
        runs_on and sum(len(r.cells) > 2 for r in starts) * 2 < len(starts)
    ):
        return rows
    cards: list[tuple[str, str, list[str]]] = []
    for where, cells in rows:
        if cards and cards[-1][2] and continues(cells):
            deck.note(_CONTINUED if by_line else "Text with no term was read as more of the answer before it", where)
            if by_line and cell != "\t":
                deck.note("A line of an answer that holds the separator may start a card. If so, export with tabs")
            cards[-1][2].append(cell.join(cells))
            continue
        front, *rest = cells
        if len(rest) > 1:
            deck.note("A row that holds the separator more than once was split at the first", where)
        elif not rest and runs_on and cards:
            deck.note("A question with no separator was read as a card, but may belong to the answer above", where)
        elif rest and is_exported and not ends_term.search(cell.join(cells)) and rest[0].startswith(" "):
            deck.note("A line with a space after its separator was read as a card, but may be part of an answer", where)
        cards.append((where, front, [cell.join(rest)] if rest else []))
    return [Row(where, [front, separators.row.join(back)]) for where, front, back in cards]


def _stands_alone(line: str) -> bool:
    return line.rstrip().endswith("?") or line.startswith("# ")


def _has_more_columns(rows: list[Row], separators: Separators) -> bool:
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if separators.cell == "\t" or not widths:
        return max(widths, default=3) > 2
    wide = [row.cells for row in rows if len(row.cells) > 2]
    # A space after every separator but the first shows that the others are punctuation.
    in_prose = sum(cells[2].startswith(" ") and not cells[1].startswith(" ") for cells in wide) * 2 > len(wide)
    padded = sum(not cells[-1].strip() or not cells[0].strip() for cells in wide) * 2 > len(wide)
    return padded or (len(wide) >= 0.9 * widths.total() and not in_prose)
