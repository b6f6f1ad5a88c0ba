"""Sets code aside, so that the text around it can be rewritten without touching it."""

import re
import textwrap
from collections.abc import Iterator
from typing import NamedTuple

# Tickets are made of control characters, which `clean` has taken out of every input.
BLOCK = "\x01"
TICKET = re.compile(r"[\x01\x02](\d+)\x03")
SHORTENED = "\n\n[shortened on import]"
_RAW_LIMIT = 500_000
_PLACED = re.compile(r"(^ *)?[\x01\x02](\d+)\x03", re.MULTILINE)
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\u200b]")
_LINE_END = re.compile(r"\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_SPAN = re.compile(r"(?<![`\\])(`{1,9}+)(?!`)((?:[^\n]|\n(?!\n)){1,1000}?)(?<!`)\1(?!`)")
_OPENING = re.compile(r"([ \t]*+(?:(?:[-*+]|\d+[.)]) ++|(?:> ?){1,9})?)(`{3,}+|~{3,}+) *+([^`\s]*+)[^`]*$")
_RESUMES = re.compile(r" *+(?:\d+\. +#{1,6} |#{2,6} |</?details)")


class Line(NamedTuple):
    """A line of text, numbered from 1."""

    number: int
    text: str


def clean(text: str) -> str:
    """The text with Unix line ends, and without control characters."""
    return text if text.isprintable() else _CONTROL.sub("", _LINE_END.sub("\n", text))


def bounded(text: str) -> str:
    """The text, cut if it is far too long for a card, so that converting it cannot fill the memory."""
    if len(text) <= _RAW_LIMIT:
        return text
    text = re.sub(r"(?<=;base64,)[\w+/=]++", "", text)
    return text if len(text) <= _RAW_LIMIT else text[:_RAW_LIMIT] + SHORTENED


class Placeholders:
    """Holds finished Markdown, and hands out a ticket to stand in its place."""

    def __init__(self) -> None:
        self._items: list[tuple[str, str]] = []

    def keep(self, markdown: str, shown: str) -> str:
        """A ticket for inline Markdown that reads as `shown`."""
        self._items.append((markdown, shown))
        return f"\x02{len(self._items) - 1}\x03"

    def span(self, code: str) -> str:
        """A ticket for inline code."""
        ticks, pad = _ticks(code, 1), " " if "`" in code else ""
        return self.keep(f"{ticks}{pad}{code}{pad}{ticks}", code)

    def block(self, code: str, language: str = "") -> str:
        """A ticket for a code block. It belongs on a line of its own."""
        code = textwrap.dedent(self.restore(code)).strip("\n").rstrip()
        ticks = _ticks(code, 3)
        return BLOCK + self.keep(f"{ticks}{language}\n{code}\n{ticks}", code)[1:] if code else ""

    def keep_spans(self, text: str) -> str:
        """The text with tickets for its inline code."""
        return _SPAN.sub(lambda m: self.keep(self.restore(m[0]), self.shown(m[2])), text) if "`" in text else text

    def keep_fences(self, text: str) -> Iterator[Line]:
        """The lines of the text, with one ticket for each fenced block."""
        lines = text.split("\n")
        index = 0
        while index < len(lines):
            opening = _OPENING.match(lines[index])
            if not opening:
                yield Line(index + 1, lines[index])
                index += 1
                continue
            lead, fence, language = opening.groups()
            code, rest, end = _fenced(lines, index + 1, fence)
            if ">" in lead:
                code = [re.sub(rf"^ *(?:> ?){{1,{lead.count('>')}}}", "", line) for line in code]
            yield Line(index + 1, " " * len(lead.expandtabs(4)) + self.block("\n".join(code), language))
            if rest:
                yield Line(end, rest)
            index = end

    def restore(self, text: str) -> str:
        """The text with Markdown in place of each ticket."""
        if "\x03" not in text:
            return text
        return _PLACED.sub(lambda m: textwrap.indent(self._items[int(m[2])][0], m[1] or ""), text)

    def shown(self, text: str) -> str:
        """The text with what a reader would see in place of each ticket."""
        return TICKET.sub(lambda m: self._items[int(m[1])][1], text)


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall(r"`+", code))])


def _fenced(lines: list[str], start: int, fence: str) -> tuple[list[str], str, int]:
    """A block's code, any text after its closing fence, and the index of the next line."""
    resumes = None
    for index in range(start, len(lines)):
        line = lines[index].strip()
        if line.lstrip("> ").startswith(fence):
            rest = line.lstrip("> ").lstrip(fence[0]).strip()
            if not rest[:1].isalnum():
                return lines[start:index], rest, index + 1
            if resumes is not None:
                break
        elif line.endswith(fence) and line.count(fence) == 1 and fence[0] == "`":
            return [*lines[start:index], lines[index].rstrip().rstrip("`")], "", index + 1
        elif resumes is None and _RESUMES.match(line):
            resumes = index
    # A fence that was never closed must not swallow the questions after it.
    end = len(lines) if resumes is None else resumes
    return lines[start:end], "", end
