"""Finds what separates a text file's cards and their sides, and splits it there."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from corpus.importing.model import DeckError
from corpus.importing.phrasing import is_question
from corpus.importing.quizlet import between_cards, is_operator, records, term_end
from corpus.importing.tables import HEADER_WITHIN, Row, find_header

STANDARD = {"\t": "tab", ",": "comma", ";": "semicolon", "|": "bar"}
_SAMPLE = 100_000
_ROWS_SAMPLED = 300
_SIGNS = re.compile(r"[<\[{]++[A-Za-z]{1,12}[>\]}]++|[^\w\s]{1,20}|_{2,20}| {3,20}|\b[A-Z]{3,12}\b")
_PROSE = "?.!'\"’”“‘()`"


@dataclass(frozen=True)
class Separators:
    """What comes between the cells of a row, and between rows."""

    cell: str
    row: str = "\n"

    @property
    def name(self) -> str:
        cell = (STANDARD | {"\n": "a new line"}).get(self.cell) or f"“{self.cell}”"
        row = {"\n": "", "\n\n": "a blank line"}.get(self.row, STANDARD.get(self.row) or f"“{self.row}”")
        return f"{cell} between sides and {row} between cards" if row else cell

    @property
    def is_standard(self) -> bool:
        return self.row == "\n" and self.cell in STANDARD


def quoted_rows(text: str, separator: str, first_line: int = 1) -> Iterator[Row]:
    """The rows of CSV-like text. Unlike in the `csv` module, a stray quote is text and cannot swallow later rows."""
    mark = re.escape(separator)
    pad = "" if separator == " " else " *+"
    field = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}(?={mark}|\n|\Z)|([^{mark}\n]*+))({mark}|\n|\Z)')
    cells: list[str] = []
    line = start = first_line
    for match in field.finditer(text):
        quoted, bare, end = match.groups()
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        line += quoted.count("\n") if quoted else 0
        if end != separator:
            if any(map(str.strip, cells)):
                yield Row(f"line {start}", cells)
            line += 1
            cells, start = [], line
        elif len(cells) > 20_000:
            raise DeckError(f"Line {start} has too many cells to be a card. Put each card on its own line.")


def split(text: str, separators: Separators, first_line: int = 1) -> Iterator[Row]:
    """The rows that are not empty. With chosen separators, as from Quizlet, nothing is quoted."""
    if separators.is_standard:
        yield from quoted_rows(text, separators.cell, first_line)
        return
    for number, record in enumerate(records(text, separators.cell, separators.row)):
        if record.strip():
            where = f"line {number + first_line}" if separators.row == "\n" else f"card {number + 1}"
            lines = record.strip("\n")
            # Tabs on an answer's later lines are its indentation.
            yield Row(where, lines.split(separators.cell, 1 if separators.cell == "\t" and "\n\t" in lines else -1))


def by_header(text: str) -> Separators | None:
    """The separator under which the text has a header row of several columns."""
    for separators in map(Separators, STANDARD):
        rows = list(islice(split(text[:10_000], separators), HEADER_WITHIN + 1))
        found = find_header(rows)
        if found and rows[found[0]].filled > 1 and not "".join(rows[found[0]].cells).startswith("# "):
            return separators
    return None


def by_content(text: str) -> Separators | None:
    """The separators that split the text most evenly, if any do. A tie is refused."""
    sample = text[:_SAMPLE]
    signs = _candidates(sample)
    ends = ["\n", "\n\n", *(sign for sign in signs if sign.strip())]
    pairs = [Separators(cell, row) for row in ends for cell in [*signs, "\n"] if cell != row and row in sample + "\n"]
    # A sign that comes once or twice in the text of a few cards splits it perfectly, into two wrong ones.
    if sample.strip().count("\n") > 1:
        strays = {sign for sign in signs if sign.strip(" ;") and is_operator(sign) and sample.count(sign) < 3}
        pairs = [pair for pair in pairs if pair.row not in strays]
    scores = {pair: _score(sample, pair, whole=len(text) <= _SAMPLE) for pair in pairs}
    ranked = sorted(scores, key=lambda s: (-scores[s], -len(s.cell), -len(s.row)))
    best = ranked[0] if ranked and scores[ranked[0]] >= 1 else None
    if cell := _after_terms(sample, signs, best):
        row = between_cards(sample, cell, signs, whole=len(text) <= _SAMPLE)
        if row or not best or best.cell != cell or _misparts(sample, best):
            return Separators(cell, row or "\n")
    if not best:
        return None
    for rival in ranked[1:]:
        related = (
            rival.cell.strip() in best.cell
            or rival.row != best.row
            or (cell and is_operator(rival.cell) and not is_operator(cell))
        )
        if scores[rival] == scores[best] and not related:
            raise DeckError(
                f"The separator could be {best.name} or {rival.name}. "
                "Add a first line that names the columns, such as Question,Answer, or export with tabs."
            )
    return best


def _after_terms(sample: str, signs: list[str], best: Separators | None) -> str | None:
    """The separator of a two-sided export. Code in long answers can split more evenly than it does."""
    first = sample.strip().partition("\n")[0]
    tabs = len(term_end("\t").findall(sample))
    term, tab, _ = first.partition("\t")
    if best and best.is_standard and f'{best.cell}"' in term:
        return None
    is_rival = best and best.cell != "\t" and best.cell in term
    if (tab and tabs > 1) or ((tab or tabs > 1) and not is_rival):
        return "\t"
    if not best or _misparts(sample, best):
        for sign in sorted(filter(first.__contains__, [*_likely(sample, signs), "|", "::"]), key=first.find):
            if (between_cards(sample, sign, signs, whole=True) or "").strip():
                return sign
    if best and best.row == "\n" and best.cell in first:
        rows = list(islice(split(sample, best), _ROWS_SAMPLED))
        if Counter(row.filled for row in rows if row.filled > 1).total() >= 0.9 * len(rows):
            is_first = not any(first.find(sign) in range(first.find(best.cell)) for sign in _likely(sample, signs))
            if is_first or len({len(row.cells) for row in rows}) == 1:
                return best.cell
    if first.endswith("?") or (best and best.row.strip() and "\n" not in sample.strip()):
        return None
    return min((sign for sign in _likely(sample, signs) if term_end(sign).search(first)), key=first.find, default=None)


def _misparts(sample: str, separators: Separators) -> bool:
    """Whether the split rests on a word or a sign that only happens to be in the text."""
    cell, row = separators.cell, separators.row
    if not row.strip():
        return "\n" not in sample.strip() and sample.count(cell) == 1 and cell not in STANDARD
    is_rare = sample.count(row) < len(term_end(cell).findall(sample)) - 1 or sample.count(row) < 2
    return "\n" in sample.strip() and (cell in row or is_operator(row) or is_rare)


def _likely(sample: str, signs: list[str]) -> list[str]:
    """The signs that someone might choose to end terms with, and that end several."""
    usual = [sign for sign in signs if sign in (",", " - ") or not is_operator(sign)]
    return [sign for sign in usual if sign.strip() and len(term_end(sign).findall(sample)) > 1]


def _candidates(sample: str) -> list[str]:
    counts: Counter[str] = Counter()
    for match in _SIGNS.finditer(sample[:20_000]):
        # A separator touches the punctuation of the sentences on either side of it.
        sign = match[0].strip(_PROSE)
        spaced = sample[match.start() - 1 : match.end() + 1] == f" {sign} "
        repeated = [run[0] for run in re.finditer(r"([^\w\s.])\1+", sign)]
        counts.update({f" {sign} " if spaced else sign, *repeated} - {"", "-", "/", "<", ">", "[", "]", "&"})
    most = max(counts.values(), default=0)
    words = {sign for sign in counts if sign.isalpha() and (counts[sign] < max(most, 3) - 1 or len(set(sign)) > 1)}
    chosen = [sign for sign, _ in counts.most_common() if sign not in words and not _is_markup(sign, sample)][:6]
    return list(dict.fromkeys([*(sign for sign in STANDARD if sign in sample), *chosen]))


def _is_markup(sign: str, sample: str) -> bool:
    return sign in ("<br>", "</", "{{", "}}") or f"</{sign[1:]}" in sample or (sign == "::" and "{{c" in sample)


def _is_one_question(cells: list[str], separator: str) -> bool:
    runs_on = separator == "," and is_question(cells[0]) and not cells[0].endswith("?")
    return runs_on or cells[-1].rstrip().endswith("?")


def _score(sample: str, separators: Separators, *, whole: bool) -> float:
    """At least 1 for a believable split: most rows have two sides, and the separator is not just punctuation."""
    cell, row = separators.cell, separators.row
    try:
        rows = [row.cells for row in islice(split(sample, separators), _ROWS_SAMPLED)]
    except DeckError:
        return 0
    rows = rows if whole or len(rows) == 1 else rows[:-1]
    wide = [cells for cells in rows if len(cells) > 1 and sum(1 for text in cells if text.strip()) > 1]
    if not wide or (row != "\n" and len(wide) < 2):
        return 0
    covered = sum(len(cells) > 1 for cells in rows) / len(rows)
    widths = Counter(map(len, wide))
    even = (max(widths.values()) if separators.is_standard and len(rows) > 1 else widths[2]) / len(wide)
    in_prose = sum(next(filter(None, cells[1:]))[0] == " " and cells[0][-1:] not in "? " for cells in wide) / len(wide)
    if (in_prose > 0.5 or cell == "\n") and sum(_is_one_question(cells, cell) for cells in wide) * 2 > len(wide):
        return 0
    deliberate = max(0.6 if cell == "\t" else 0.1 * (cell in STANDARD), 0.35 * (len(cell.strip()) > 1))
    if cell != "\n" and len(row.strip()) > 1:
        deliberate = max(deliberate, 0.35)
    lines = 0.15 if row == "\n" else 0 if row == "\n\n" or "\n" not in sample.strip() or len(row.strip()) > 1 else -0.3
    return round(covered + 0.3 * even + deliberate + lines - 0.3 * in_prose - 0.1, 6)
