"""Reads a Markdown question list, whose sections need not share one layout."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from operator import attrgetter

from corpus.importing.columns import Columns, guess, header
from corpus.importing.deck import Deck, Draft, check_size, excerpt
from corpus.importing.lists.flashcards import with_cards
from corpus.importing.lists.marks import Mark, Style, find_marks, only_link
from corpus.importing.lists.outline import Section, sections
from corpus.importing.lists.sides import NO_ANSWER, sides, without_back_links
from corpus.importing.lists.vault import Vault, as_shown
from corpus.importing.model import DeckError
from corpus.importing.phrasing import DIFFICULTIES, is_question
from corpus.importing.tables import Row, Table, note_guess
from corpus.importing.text.markdown import DEFINITION, as_title, cells, from_markdown
from corpus.importing.text.placeholders import Line, Placeholders
from corpus.questions import Difficulty

_LEGEND = re.compile(r"([\u2600-\u2bff\U0001f300-\U0001faff])\ufe0f?[ :=–—-]*+([A-Za-z]+)")
_JOINERS = "\u200d\ufe0f "
_LINE_LIMIT = 1_500_000
_START = attrgetter("start")


def read_document(text: str, deck: Deck) -> str:
    """Add the document's questions to the deck, and name its layout."""
    check_size(text.count("\n"), _LINE_LIMIT, "lines")
    vault = Vault()
    return _Document(vault.body(text.replace("\xa0", " ")), vault, deck).read()


def _without_comments(lines: Iterator[Line]) -> list[Line]:
    kept: list[Line] = []
    opened = None
    for number, text in lines:
        if opened is None and text.lstrip().startswith("<!--"):
            opened = len(kept)
        if opened is not None and "-->" in text:
            del kept[opened:]
            opened, text = None, text.partition("-->")[2]
        margin = len(text) - len(text.lstrip())
        kept.append(Line(number, text[:margin].expandtabs(4) + text[margin:]))
    return kept


class _Document:
    def __init__(self, text: str, vault: Vault, deck: Deck) -> None:
        self._vault, self._deck = vault, deck
        self._placeholders = Placeholders()
        self._lines = vault.content(_without_comments(self._placeholders.keep_fences(text)))
        self._references = frozenset(m[1].casefold() for line in self._lines if (m := DEFINITION.match(line.text)))
        signs = {sign: DIFFICULTIES.get(word.lower()) for sign, word in reversed(_LEGEND.findall(text[:5000]))}
        self._legend = {sign: level for sign, level in signs.items() if level}
        self._used: Counter[Style] = Counter()
        self._links = 0

    def read(self) -> str:
        marks = with_cards(self._lines, find_marks(self._lines), declared=self._vault.declared)
        parts = list(sections(self._lines, marks))
        votes = Counter({Style.HEADING: sum(1 for part in parts if part.question)})
        for part in parts:
            if not part.question and not part.aside:
                votes.update(mark.style for mark in part.marks if self._counts(mark))
                votes[Style.TABLE] += sum(m.end - m.start - 2 for m in part.marks if self._columns(m))
        # Answers hold lists and rhetorical questions of their own, so those count for less.
        main = max(Style, key=lambda style: votes[style] / {Style.CARD: 3, Style.ITEM: 3, Style.LINE: 6}.get(style, 1))
        for part in parts:
            if part.question:
                stop = next((mark.start for mark in part.marks if mark.style is Style.CARD), part.end)
                self._add(part.question, stop, part)
                if stop < part.end:
                    self._read_range(stop, part.end, part.marks, part, main)
            else:
                self._read_range(
                    part.start, part.end, [] if part.aside else part.marks, part, main if votes[main] else None
                )
        if not self._used and self._links:
            raise DeckError("The file holds links, and no questions. Import the pages that it links to instead.")
        return f"Markdown ({', '.join(style.value for style, _ in self._used.most_common())})"

    def _read_range(self, start: int, end: int, marks: list[Mark], section: Section, main: Style | None) -> None:
        """Read the lines in their leading style, and what that leaves between its questions in the others."""
        marks = marks[bisect_left(marks, start, key=_START) : bisect_left(marks, end, key=_START)]
        starts = self._starts(marks, section, main) if marks else []
        if not starts:
            self._leave_out(start, end)
            return
        taken = {mark.style for mark in starts}
        others = [mark for mark in marks if mark.style not in taken]
        self._read_range(start, starts[0].start, others, section, main)
        for mark, until in zip(starts, [*map(_START, starts[1:]), end], strict=True):
            stop = mark.end
            if mark.style is Style.CARD:
                self._add_card(mark, section)
            elif columns := self._columns(mark):
                self._add_table(mark, columns, section)
            elif mark.style is Style.BOLD and not mark.asks and main is not Style.BOLD and not mark.numbered:
                section.topic = as_title(mark.text).rstrip(":")
            else:
                stop = min(mark.closes or until, until)
                self._add(mark, stop, section)
            self._read_range(stop, until, others, section, main)

    def _starts(self, marks: list[Mark], section: Section, main: Style | None) -> list[Mark]:
        """The marks that start a question, a table of them or a topic."""
        if cards := [mark for mark in marks if mark.style is Style.CARD]:
            return cards
        marks = [mark for mark in marks if not (only_link(mark.text) or "").startswith("#")]
        tables = [mark for mark in marks if self._columns(mark)]
        for style in Style:
            own = [mark for mark in marks if mark.style is style and style is not Style.TABLE]
            margin = min((mark.level for mark in own), default=0)
            own = [mark for mark in own if mark.level <= margin + 1]
            asking = sum(map(self._counts, own))
            if style is Style.LINE and main is not Style.LINE:
                break
            titled = bool(section.topic) or style is not Style.ITEM
            if own and ((style is main and (asking or titled)) or asking * 2 > len(own)):
                if style is Style.BOLD and main is Style.ITEM:
                    continue
                return sorted([*tables, *self._among(own, marks)], key=lambda mark: mark.start)
        return tables or [mark for mark in marks if mark.style is Style.BOLD and self._counts(mark)]

    def _among(self, own: list[Mark], marks: list[Mark]) -> list[Mark]:
        if own[0].style is Style.ITEM:
            return own + [mark for mark in marks if mark.style is Style.BOLD and mark.level <= own[0].level]
        if own[0].style is Style.BOLD:
            if sum(mark.numbered for mark in own if mark.asks) * 2 > sum(mark.asks for mark in own):
                return [mark for mark in own if mark.numbered or mark.asks]
            # A bold line that asks nothing is usually a label inside an answer.
            return [m for m in own if m.asks or m.numbered or self._rated(m.text)[1] or self._stands_apart(m)]
        return own

    def _stands_apart(self, mark: Mark) -> bool:
        above = (line.text.strip() for line in self._lines[max(mark.start - 3, 0) : mark.start])
        divided = re.fullmatch(r"<[bh]r ?/?>|---+|#+ .*", ["", *filter(None, above)][-1])
        return bool(divided) and not mark.text.endswith(":")

    def _counts(self, mark: Mark) -> bool:
        target = only_link(mark.text) if mark.asks else None
        return mark.asks and not (target and target.startswith(("#", "http", "<http")))

    def _columns(self, mark: Mark) -> Columns | None:
        """The columns, if the mark is a table of questions and not one of contents or facts."""
        if mark.style is not Style.TABLE:
            return None
        rows = [self._cells(line) for line in self._lines[mark.start + 2 : min(mark.end, mark.start + 50)]]
        named = header([as_title(cell) for cell in self._cells(self._lines[mark.start])])
        columns = named or guess(rows)
        asked = [row[columns["question"]] for row in rows if len(row) > columns["question"]]
        if sum((only_link(text) or "").startswith("#") for text in asked) * 2 >= len(asked):
            return None
        sure = named and ("answer" in named or "question" in mark.text.casefold())
        return columns if sure or sum(is_question(text) for text in asked) * 2 > len(asked) else None

    def _cells(self, line: Line) -> list[str]:
        return cells(line.text, self._placeholders)

    def _add_table(self, mark: Mark, columns: Columns, section: Section) -> None:
        topic = "" if "topic" in columns else section.topic
        names, lines = self._cells(self._lines[mark.start]), self._lines[mark.start + 2 : mark.end]
        if not header([as_title(name) for name in names]):
            note_guess(columns, self._deck)
            # Markdown has no table without a header, so the first card may be standing in for one.
            if columns["question"] < len(names) and as_title(names[columns["question"]]).endswith("?"):
                names, lines = [""] * len(names), [self._lines[mark.start], *lines]
        table = Table(columns, names, topic, "|", lambda cell: self._convert(cell.strip()), as_title)
        rows = [Row(f"line {line.number}", self._cells(line)) for line in lines if line.text.strip("| ")]
        table.survey(rows)
        for row in rows:
            table.add(row, self._deck)
            self._used[Style.TABLE] += 1

    def _add(self, mark: Mark, end: int, section: Section) -> None:
        where = f"line {self._lines[mark.start].number}"
        if mark.style is Style.ITEM and only_link(mark.text) and not self._counts(mark):
            self._leave_out(mark.start, end)
            return
        mark.text, level = self._rated(mark.text)
        question, answer = map(self._convert, sides(mark, [line.text for line in self._lines[mark.end : end]]))
        answer = "" if NO_ANSWER.match(answer[:100]) else answer
        self._deck.add(Draft(where, question, answer, section.topic, difficulty=level or section.difficulty))
        self._used[mark.style] += 1

    def _add_card(self, mark: Mark, section: Section) -> None:
        number = self._lines[mark.start].number
        question, answer = (self._convert(as_shown(side, self._placeholders)) for side in (mark.text, mark.rest))
        topic = as_shown(section.topic, self._placeholders) or self._vault.deck(number)
        self._deck.add(Draft(f"line {number}", question, answer, topic, difficulty=section.difficulty))
        self._used[Style.CARD] += 1

    def _rated(self, title: str) -> tuple[str, Difficulty | None]:
        """The title without a sign that the document's legend explains as a difficulty, and that difficulty."""
        bare = title.rstrip(_JOINERS)
        level = self._legend.get(bare[-1:])
        return (bare[:-1].rstrip(_JOINERS), level) if level else (title, None)

    def _convert(self, markdown: str) -> str:
        return from_markdown(markdown, self._placeholders, self._references)

    def _leave_out(self, start: int, end: int) -> None:
        """Report lines that belong to no question, unless they are only layout or a table of contents."""
        if start >= end:
            return
        lines = [line for line in self._lines[start:end] if _says_something(line.text)]
        if any(only_link(line.text.replace("|", " ")) for line in self._lines[start:end]):
            lines = [line for line in lines if not header(self._cells(line))]
        if not lines:
            return
        links = sum(1 for line in lines if only_link(line.text))
        self._links += links
        where = f"lines {lines[0].number} to {lines[-1].number}" if len(lines) > 1 else f"line {lines[0].number}"
        cause = "It only links elsewhere" if links == len(lines) else "It is not part of a question"
        opening = as_title(self._placeholders.shown(lines[0].text[:1000]))
        self._deck.skip(where, f"{cause}: {excerpt(opening)}." if opening else f"{cause}.")


def _says_something(text: str) -> bool:
    if not text.strip() or DEFINITION.match(text) or (only_link(text) or "").startswith("#"):
        return False
    return bool(re.search(r"[^\W_]", re.sub(r"<[^<>]*+>|&nbsp;", "", without_back_links(text))))
