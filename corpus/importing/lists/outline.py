"""Decides which headings are questions and which are topics, and cuts the document into sections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from corpus.importing.lists.marks import Mark, Style
from corpus.importing.phrasing import DIFFICULTIES
from corpus.importing.text.markdown import as_title
from corpus.importing.text.placeholders import Line
from corpus.questions import Difficulty

_ABOUT_THE_LIST = re.compile(
    r"\W*+(?:(?:how (?:to|can i|do i) )?contribut\w+(?: guidelines)?|licen[cs]e|disclaimer|credits|acknowledge?ments?"
    r"|sponsors?|authors?|references|(?:other |useful |more )?(?:resources|links)|further reading|translations?"
    r"|(?:how to use|what is|about) this (?:repo\w*|list|guide)|(?:want|would you like) to contribute)\W*+$",
    re.IGNORECASE,
)
_NOT_A_SUBJECT = re.compile(
    r"\W*+(?:(?:table of )?contents?|toc|index|questions?|questions and answers|faq|)\W*+$", re.I
)
_LOOK_AHEAD = 200


@dataclass
class Section:
    """The lines from one heading to the next. If `question` is set, the heading asks it and they answer it."""

    start: int
    end: int = 0
    topic: str = ""
    difficulty: Difficulty | None = None
    question: Mark | None = None
    aside: bool = False
    """Whether it is about the list itself, as a licence is."""
    marks: list[Mark] = field(default_factory=list)


def sections(lines: list[Line], marks: list[Mark]) -> Iterator[Section]:
    """The document's sections, in order."""
    headings = _Headings(lines, marks)
    trail: list[tuple[float, str]] = []
    section = Section(0)
    for index, mark in enumerate(marks):
        if mark.style is not Style.HEADING:
            section.marks.append(mark)
            if mark.style is Style.CARD and section.aside:
                section.aside, section.topic = False, trail[-1][1]
            continue
        if section.question and headings.continues(section.question, index):
            continue
        section.end = mark.start
        yield section
        mark.level %= 10
        asks = headings.asks(index)
        if not asks:
            title = as_title(mark.text).rstrip(":")
            is_document_title = not trail and mark.level == 1 and re.search(r"question|interview", title, re.I)
            trail = [
                *(step for step in trail if step[0] < mark.level),
                (mark.level, "" if is_document_title else title),
            ]
        section = _placed(Section(mark.end, question=mark if asks else None), [title for _, title in trail])
        section.aside = not asks and bool(_ABOUT_THE_LIST.match(trail[-1][1]))
    section.end = len(lines)
    yield section


def _placed(section: Section, titles: list[str]) -> Section:
    for title in titles:
        if level := DIFFICULTIES.get(re.sub(r"\W|level|questions", "", title.casefold())):
            section.difficulty = level
        elif not _NOT_A_SUBJECT.match(title) and not _ABOUT_THE_LIST.match(title):
            section.topic = title
    return section


class _Headings:
    """Judges a heading by its wording, by what is under it, and by the other headings of its level."""

    def __init__(self, lines: list[Line], marks: list[Mark]) -> None:
        self._lines, self._marks = lines, marks
        headings = [mark for mark in marks if mark.style is Style.HEADING]
        self._total = Counter(mark.level for mark in headings)
        self._asking = Counter(mark.level for mark in headings if mark.asks)
        self._numbered = Counter(mark.level for mark in headings if mark.asks and mark.numbered)

        self._answered = Counter(
            mark.level for n, mark in enumerate(marks) if mark.style is Style.HEADING and self._has_text(n)
        )

    def asks(self, index: int) -> bool:
        mark = self._marks[index]
        if not mark.text or _ABOUT_THE_LIST.match(mark.text) or _NOT_A_SUBJECT.match(mark.text):
            return False
        inside = self._inside(index)
        if any(other.style is Style.CARD for other in inside):
            return False
        asking = [other for other in inside if other.asks]
        usual = self._asking[mark.level] * 2 >= self._total[mark.level]
        if mark.asks:
            listed = sum(other.style is Style.FOLD or other.style is Style.HEADING for other in asking)
            is_title = self._total[mark.level] == 1 and not mark.numbered and len(asking) > 1
            return not is_title and (mark.numbered or usual or listed < 2)
        if mark.numbered and self._numbered[mark.level] and usual:
            return True
        if any(other.style is not Style.ITEM and other.style is not Style.LINE for other in asking):
            return False
        if asking and len(asking) * 2 >= len(inside):
            return False
        is_table = any(other.style is Style.TABLE and "question" in other.text.casefold() for other in inside)
        expected = mark.numbered or (usual and self._numbered[mark.level] * 2 <= self._asking[mark.level])
        is_bare_list = usual and not inside and not self._answered[mark.level]
        return expected and not is_table and (is_bare_list or self._has_text(index))

    def continues(self, question: Mark, index: int) -> bool:
        """Whether the heading is part of the answer to the question."""
        mark = self._marks[index]
        if index + 1 < len(self._marks) and self._marks[index + 1].style is Style.CARD:
            return False
        if mark.level > 10:
            following = self._marks[index + 1 : index + 2]
            return self._has_text(index) or not (following and following[0].numbered)
        if mark.level > question.level:
            return not (mark.numbered and mark.asks and not question.numbered)
        plain = not mark.numbered and not mark.asks and not _ABOUT_THE_LIST.match(mark.text)
        if mark.level < question.level or not question.numbered or not plain or not self._has_text(index):
            return False
        return not any(other.asks and other.style is not Style.LINE for other in self._inside(index))

    def _inside(self, index: int) -> list[Mark]:
        inside = []
        for position in range(index + 1, min(index + _LOOK_AHEAD, len(self._marks))):
            other = self._marks[position]
            if other.style is Style.HEADING and other.level <= self._marks[index].level:
                break
            inside.append(other)
        return inside

    def _has_text(self, index: int) -> bool:
        following = self._marks[index + 1] if index + 1 < len(self._marks) else None
        if following and following.style is not Style.HEADING:
            return True
        end = following.start if following else len(self._lines)
        return any(line.text.strip() for line in self._lines[self._marks[index].end : end])
