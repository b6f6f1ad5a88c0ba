"""Finds the cards that a note marks outright, in the syntax of Obsidian or Logseq."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from corpus.importing.cloze import clozes
from corpus.importing.lists.callouts import callout_card
from corpus.importing.lists.colons import split_sides
from corpus.importing.lists.logseq import block_card, block_start
from corpus.importing.lists.marks import Mark, Style, unwrapped
from corpus.importing.lists.vault import CARD_TAG
from corpus.importing.phrasing import is_question
from corpus.importing.text.placeholders import BLOCK, Line

_NOTE = re.compile(r"\?\?? *$|> ?\[!(?i:question|faq)\]|(?:#[\w/-]++ +)*+#flashcards\b|.*<!--SR:")
_LEAD = re.compile(r" *(?:> ?)?((?:[-*+]|\d{1,9}[.)]) +)?")
_HEADING = re.compile(r"#{1,6} +")
_BREAK = re.compile(r"\s*$|#{1,6} |(?:---+|\*\*\*+|\+\+\+) *$")
_HIGHLIGHT = re.compile(r"`[^`]*+`|(?<![\w=])==(?=[^\s=])([^=\n]++)(?<=\S)==(?![\w=])(?:\^\[([^\]]++)\])?")
_MEMBER = re.compile(r"\b(?:[A-Z](?:[a-z]\w*+)?::(?!(?:An?|The|It) )\w|\w++::[a-z]\w)")
_CODE = re.compile(r"(?:\bstd|(?<!\S)[A-Z][a-z]\w*+)::[a-z]\w|`\w*+::")
_DIVIDERS = ("?", "??")
_LOOK_AHEAD = 200


class _Card(NamedTuple):
    start: int
    end: int
    question: str
    answer: str
    sure: bool = True


def is_note(lines: list[str], *, named_markdown: bool) -> bool:
    """Whether a file with these lines is a note with cards, and not rows that have a separator."""
    if any(_NOTE.match(line) or CARD_TAG.search(line) for line in lines):
        return True
    parted = [split for line in lines if "::" in line and (split := split_sides(line))]
    if not parted or _HEADING.match(lines[0]) or lines[0].startswith("---"):
        return bool(parted)
    if named_markdown and len(lines) > len(parted) >= len(lines) / 2:
        return True
    # Cutting at every :: would cut through code, and through the longer separator.
    has_code = any("::" in front or _CODE.search(back) for front, back, _ in parted)
    return len(parted) >= max(0.8 * len(lines), 1 if named_markdown else 2) and (
        has_code or len({":::" in line for line in lines}) > 1
    )


def with_cards(lines: list[Line], marks: list[Mark], *, declared: bool) -> list[Mark]:
    """The marks, with one for each card in place of those inside it. The cards' lines are emptied."""
    cards = list(_scan(lines, declared=declared))
    cards = _believed(cards, lines, marks, declared=declared) if cards else []
    if not cards:
        return marks
    marks = _outside(marks, cards, len(lines))
    for card in cards:
        lines[card.start : card.end] = [Line(line.number, "") for line in lines[card.start : card.end]]
        marks.append(Mark(Style.CARD, card.start, card.start + 1, card.question, card.answer, asks=True))
    return sorted(marks, key=lambda mark: mark.start)


def _outside(marks: list[Mark], cards: list[_Card], size: int) -> list[Mark]:
    taken = bytearray(size)
    for card in cards:
        taken[card.start : card.end] = b"\1" * (card.end - card.start)
    return [mark for mark in marks if not taken[mark.start]]


def _believed(cards: list[_Card], lines: list[Line], marks: list[Mark], *, declared: bool) -> list[_Card]:
    """The cards, less those that are more likely a part of an ordinary list's questions or answers."""
    others = _outside(marks, cards, len(lines))
    asked = sum(mark.asks and mark.style is not Style.LINE for mark in others)
    owners = [mark for mark in others if mark.asks or mark.style is Style.HEADING]
    starts = [mark.start for mark in owners]
    is_most = sum(card.sure or declared for card in cards) > asked
    free = []
    for card in cards:
        above = bisect_left(starts, card.start)
        inside = above and _holds(owners[above - 1], lines[card.start], card)
        if not inside or (is_most and (card.sure or declared)):
            free.append(card)
    sure = [card for card in free if card.sure]
    if is_most:
        return free
    # With nothing else to show that this is a note, "- Explain Color::Red" is one question.
    likely = [card for card in free if card.sure or not _may_name_a_member(card, lines[card.start].text)]
    if declared:
        return likely
    rivals = sum(mark.asks or mark.style is Style.ITEM for mark in others) + len(free) - len(likely)
    return free if len(likely) > rivals else sure


def _may_name_a_member(card: _Card, text: str) -> bool:
    return is_question(card.question) and bool(_MEMBER.search(text))


def _holds(mark: Mark, line: Line, card: _Card) -> bool:
    """Whether the card's line stands where the answer to the mark would."""
    if not mark.asks or (CARD_TAG.search(line.text) and line.text.lstrip().startswith("- ")):
        return False
    if mark.style is Style.ITEM:
        return len(line.text) - len(line.text.lstrip()) > mark.level
    if mark.style is Style.LINE:
        return not card.sure
    return mark.style is not Style.HEADING or mark.level > 1 or mark.text.endswith("?")


def _scan(lines: list[Line], *, declared: bool) -> Iterator[_Card]:
    floor = block = 0
    for index, (_, text) in enumerate(lines):
        tag = CARD_TAG.search(text) if "card" in text or "Card" in text else None
        if tag and not text.count("`", 0, tag.start()) % 2:
            # A tagged block is a card even inside another card's answer.
            start = block_start(lines, index, block if index < floor else floor)
            question, answer, end = block_card(lines, start, index)
            if not answer.strip() and (split := split_sides(question)):
                question, answer = split.front, split.back
            yield _Card(start, end, question, answer)
            floor, block = max(floor, end), index + 1
        elif index >= floor and text:
            for card in _cards_at(lines, index, floor, declared=declared):
                yield card
                floor = card.end


def _cards_at(lines: list[Line], index: int, floor: int, *, declared: bool) -> list[_Card]:
    text = lines[index].text
    if text.strip() in _DIVIDERS:
        return _multiline(lines, index, floor)
    if "[!" in text and (callout := callout_card(lines, index)):
        return [_Card(index, callout[2], unwrapped(callout[0])[0], callout[1])]
    if "::" in text and (card := _inline(lines, index)):
        return [card] if card.sure or not _leads_to_divider(lines, index) else []
    if declared and "==" in text and not _HEADING.match(text) and not _leads_to_divider(lines, index):
        return _highlights(text, index)
    return []


def _inline(lines: list[Line], index: int) -> _Card | None:
    text = lines[index].text
    lead = _LEAD.match(text)
    if not lead or text.lstrip().startswith(("|", "#", "> [!")) or not (split := split_sides(text[lead.end() :])):
        return None
    end, margin = index + 1, " " * (len(text) - len(text.lstrip()) + 1)
    for position in range(index + 1, len(lines)) if lead[1] else ():
        below = lines[position].text
        if below.strip() and (not below.startswith(margin) or split_sides(below.strip())):
            break
        end = position + 1
    answer = "\n".join([split.back, *(line.text.removeprefix(" " * lead.end()) for line in lines[index + 1 : end])])
    sure = split.sure and (bool(lead[1]) or not text.startswith("    "))
    return _Card(index, end, unwrapped(split.front)[0], answer, sure)


def _leads_to_divider(lines: list[Line], index: int) -> bool:
    for _, text in lines[index + 1 : index + 20]:
        if text.strip() in _DIVIDERS or _BREAK.match(text):
            return text.strip() in _DIVIDERS
    return False


def _multiline(lines: list[Line], divider: int, floor: int) -> list[_Card]:
    start, last = _paragraph_above(lines, divider, floor)
    if start < last and lines[start].text.lstrip().startswith(BLOCK):
        # Code alone asks nothing, so the words above it are part of the question.
        start = _paragraph_above(lines, start, floor)[0]
    first = divider + 1
    while first < len(lines) and not lines[first].text.strip():
        first += 1
    end = first = divider + 1 if first > divider + 1 and _leads_to_divider(lines, first) else first
    while end < len(lines) and not _ends_answer(lines, end, first):
        end += 1
    closed = _end_marker(lines, end)
    question, answer = (
        "\n".join(line.text for line in side) for side in (lines[start:last], lines[first : closed or end])
    )
    question = question[heading.end() :] if (heading := _HEADING.match(question)) else question
    return [_Card(start, closed + 1 if closed else end, question, answer)] if question and answer else []


def _paragraph_above(lines: list[Line], end: int, floor: int) -> tuple[int, int]:
    while end > floor and not lines[end - 1].text.strip():
        end -= 1
    start = end
    while start > floor and not _BREAK.match(lines[start - 1].text):
        start -= 1
    is_heading = start == end and start > floor and _HEADING.match(lines[start - 1].text)
    return start - 1 if is_heading else start, end


def _ends_answer(lines: list[Line], index: int, first: int) -> bool:
    text = lines[index].text
    if not text.strip() and index + 1 < len(lines) and lines[index + 1].text.startswith(BLOCK):
        return _leads_to_divider(lines, index + 1)
    if _BREAK.match(text) or ("::" in text and (split := split_sides(text)) and split.sure):
        return True
    return index > first and index + 1 < len(lines) and lines[index + 1].text.strip() in _DIVIDERS


def _end_marker(lines: list[Line], start: int) -> int | None:
    """The line holding `+++`, which lets an answer run over blank lines."""
    for index in range(start, min(start + _LOOK_AHEAD, len(lines))):
        text = lines[index].text.strip()
        if text == "+++":
            return index
        if text in _DIVIDERS or "?::" in text or _HEADING.match(text):
            break
    return None


def _highlights(text: str, index: int) -> list[_Card]:
    numbers = count(1)
    text = _LEAD.sub("", text, 1)
    marked = _HIGHLIGHT.sub(lambda m: f"{{{{c{next(numbers)}::{m[1]}::{m[2] or ''}}}}}" if m[1] else m[0], text)
    return [_Card(index, index + 1, asked, ", ".join(hidden), sure=False) for _, asked, hidden in clozes(marked)]
