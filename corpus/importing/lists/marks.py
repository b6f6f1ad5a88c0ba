"""Finds the lines of a Markdown document that could start a question or a topic."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from corpus.importing.phrasing import is_question
from corpus.importing.text.markdown import LINK, is_divider
from corpus.importing.text.placeholders import Line


class Style(Enum):
    """A way to set a question apart. Where a section has several, the earlier wins a tie."""

    CARD = "flashcards"
    HEADING = "headings"
    FOLD = "folded answers"
    LABEL = "Q and A lines"
    BOLD = "bold lines"
    TABLE = "tables"
    ITEM = "list items"
    LINE = "one question a line"


@dataclass(slots=True)
class Mark:
    """A candidate on lines `start` up to `end`. `rest` is text that follows it on its last line, or a card's answer."""

    style: Style
    start: int
    end: int
    text: str
    rest: str = ""
    level: float = 0
    """A heading's level, or how far any other line is indented."""
    numbered: bool = False
    closes: int | None = None
    """The line on which a fold ends."""
    asks: bool = False


ANSWER_LABEL = re.compile(
    r"\W*+(?:(?:show|view|see|reveal|click|tap|expand|here|to|for|the|me|correct|short) ++)*+"
    r"(?:answers?|solutions?|explanation|ans|expand|details|more|spoiler|ответ|答案|réponse|antwort|respuesta)"
    r"\b(?:\W*+$|\W*:)",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(?:Q(?:uestion)? ?#?\d*+(?:\\?[.:)]| -)|Q\d++|#?\d++(?:\.\d++)*+\\?[.):]|\d++(?:\.\d++)++) ++")
_MARKER = re.compile(r"( *+)(?:([-*+•]|\d{1,9}[.)]) ++(?:\[[ xX]\] ++)?)?")
_HEADING = re.compile(r"(#{1,6})(?: ++|(?<=##)(?=\w))(.*)|<h([1-6])\b[^<>]*+>(.*)</h\3>$")
_BOLD = re.compile(r"(?:\*\*(.+?)\*\*(?!\*)|__(?![a-z_]+__)(.+?)__(?!\w)|<(?:b|strong)>(.+?)</(?:b|strong)>)(.*)")
_LABEL = re.compile(r"(?:\*\*)?Q(?:uestion)? ?\d*+(?:\*\*)?[.:)](?:\*\*)? ++(.+)")
_ANCHOR = re.compile(r"""<a (?:name|id)=[^<>]*+>\s*</a>""")
_FOLD_TAG = re.compile(r"(?<!`)<(/?)details\b[^<>]*+>(?!`)", re.IGNORECASE)
_SUMMARY = re.compile(r"<summary\b[^<>]*+>(.*?)</summary>(.*)", re.IGNORECASE | re.DOTALL)
_SUMMARY_LINES = 60


def unwrapped(text: str) -> tuple[str, bool]:
    """A title without the bold around it and the number before it, and whether it had a number."""
    text, numbered = _ANCHOR.sub("", text).strip(), False
    for _ in range(2):
        if (bold := _BOLD.match(text)) and not bold[4].strip("?: "):
            text = (bold[1] or bold[2] or bold[3]).strip() + bold[4].strip()
        if number := _NUMBER.match(text):
            text, numbered = text[number.end() :], True
    return text, numbered


def only_link(text: str) -> str | None:
    """The target, if the text is a link and little else."""
    link = LINK.search(text) if "](" in text else None
    if link and not re.search(r"[^\W\d_]", LINK.sub("", text)):
        return link[2]
    return text if re.fullmatch(r"<?https?://\S+", text.strip()) else None


def find_marks(lines: list[Line]) -> list[Mark]:
    """Every candidate, in order. What is folded away as an answer holds none."""
    marks = list(_scan(lines, _fold_ends(lines)))
    visible: list[Mark] = []
    hidden_until, level = 0, 0.0
    for index, mark in enumerate(marks):
        if mark.start < hidden_until:
            continue
        if mark.style is Style.HEADING:
            level = mark.level
        elif mark.style is Style.FOLD and _wraps_a_topic(marks, index):
            mark.style, mark.level = Style.HEADING, min(level + 0.5, 1.5) if level < 2 else level + 0.5
        elif mark.style is Style.FOLD:
            hidden_until = mark.closes or 0
        if not (mark.style in (Style.FOLD, Style.HEADING, Style.BOLD) and is_answer_label(mark.text)):
            visible.append(mark)
    return visible


def is_answer_label(text: str) -> bool:
    """Whether the text says only that the answer follows."""
    return not text or (bool(ANSWER_LABEL.match(text)) and not is_question(text))


def _wraps_a_topic(marks: list[Mark], index: int) -> bool:
    fold = marks[index]
    if fold.asks or is_answer_label(fold.text) or len(fold.text) > 50 or fold.text.endswith((".", ":")):
        return False
    inside = [mark for mark in marks[index + 1 : index + 30] if mark.start < (fold.closes or 0)]
    asking = [mark for mark in inside if mark.asks and (mark.style is Style.FOLD or mark.text.endswith("?"))]
    return any(mark.style in (Style.FOLD, Style.HEADING) for mark in asking) or len(asking) > max(1, len(inside) / 2)


def _fold_ends(lines: list[Line]) -> dict[int, int]:
    ends, opened = {}, []
    for index, line in enumerate(lines):
        for tag in _FOLD_TAG.finditer(line.text) if "<" in line.text else ():
            if not tag[1]:
                opened.append(index)
            elif opened:
                ends[opened.pop()] = index + 1
    return ends


def _scan(lines: list[Line], fold_ends: dict[int, int]) -> Iterator[Mark]:
    index = 0
    while index < len(lines):
        mark = (_fold(lines, index, fold_ends) or _mark(lines, index)) if lines[index].text.strip() else None
        if mark and mark.style is not Style.TABLE:
            mark.text, numbered = unwrapped(mark.text)
            mark.numbered |= numbered
            mark.asks = mark.style is Style.LABEL or is_question(LINK.sub(r"\1", mark.text))
        if mark:
            yield mark
        index = mark.end if mark else index + 1


def _fold(lines: list[Line], index: int, fold_ends: dict[int, int]) -> Mark | None:
    text = lines[index].text
    tag = _FOLD_TAG.search(text) if "<" in text else None
    if not tag or tag[1] or re.search(r"[^\W\d]", text[: tag.start()]):
        return None
    for end in range(index, min(fold_ends.get(index, len(lines)), index + _SUMMARY_LINES)):
        if end > index and _FOLD_TAG.match(lines[end].text):
            break
        if "</summary>" in lines[end].text.lower():
            if summary := _SUMMARY.search("\n".join(line.text for line in lines[index : end + 1])):
                title = re.sub(r"^\s*(?:#+ |<h\d>)|</h\d>\s*$", "", summary[1])
                return Mark(Style.FOLD, index, end + 1, title, summary[2], closes=fold_ends.get(index))
            break
    return Mark(Style.FOLD, index, index + 1, "", closes=fold_ends.get(index))


def _mark(lines: list[Line], index: int) -> Mark | None:
    line = lines[index].text
    below = lines[index + 1].text if index + 1 < len(lines) else ""
    if "|" in line and is_divider(below):
        return Mark(Style.TABLE, index, _table_end(lines, index + 2), line)
    lead = _MARKER.match(line)
    indent, marker, text = (len(lead[1]), lead[2] or "", line[lead.end() :].rstrip()) if lead else (0, "", line)
    numbered = marker[:1].isdigit()
    if (heading := _HEADING.match(text)) and (marker or indent < 8):
        level = len(heading[1]) if heading[1] else int(heading[3])
        title = re.sub(r" #+$", "", heading[2] or heading[4] or "")
        nested = indent >= 2 and not marker and not _NUMBER.match(title)
        return Mark(
            Style.HEADING, index, index + 1, title, level=level + 10 * (nested and index > 0), numbered=numbered
        )
    starts_block = index == 0 or not lines[index - 1].text.strip()
    underlined = starts_block and line[0].isalnum() and not marker and re.fullmatch(r"={3,}|-{3,}", below.strip())
    if underlined and ("=" in below or (len(text) < 100 and not text.endswith("."))):
        return Mark(Style.HEADING, index, index + 2, text, level=1 if "=" in below else 2)
    return _inline_mark(Mark(Style.ITEM if marker else Style.LINE, index, index + 1, text, "", indent, numbered))


def _inline_mark(mark: Mark) -> Mark | None:
    text = mark.text
    if (bold := _BOLD.match(text)) and not re.search(r"\w", bold[4]) and not _LABEL.match(text + " ."):
        mark.style = Style.BOLD
    elif label := _LABEL.match(text):
        mark.style, mark.text = Style.LABEL, label[1].removesuffix("**") if label[1].count("**") % 2 else label[1]
    elif bold and (title := bold[1] or bold[2] or bold[3]).rstrip().endswith("?"):
        mark.style, mark.text, mark.rest = Style.BOLD, title, bold[4].lstrip(" :-–—")
    elif mark.style is Style.LINE and (mark.level or not text.endswith(("?", "？"))):
        return None
    if mark.style is Style.BOLD and bold and not mark.rest:
        mark.text = (bold[1] or bold[2] or bold[3]) + bold[4].rstrip("\\ ")
    return mark


def _table_end(lines: list[Line], index: int) -> int:
    """A table runs on over blank lines, unless a new header follows them."""
    end = index
    for position in range(index, len(lines)):
        text = lines[position].text.strip()
        if position + 1 < len(lines) and text and is_divider(lines[position + 1].text):
            break
        if text.startswith("|") or ("|" in text and position == end):
            end = position + 1
        elif text:
            break
    return end
