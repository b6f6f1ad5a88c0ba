"""Markdown without what a chat card cannot show. Everything else stays as it was written."""

import re

from corpus.importing.text.pieces import missing, table
from corpus.importing.text.placeholders import BLOCK, Placeholders, bounded, clean
from corpus.importing.text.tags import unescape, without_tags

_LABEL = r"\[((?:[^\[\]\\]|\\.|\[[^\[\]]*+\])*+)\]"
_TARGET = r"""\(\s*+(<[^<>\n]*+>|(?:[^()\s]|\([^()\s]*+\))*+)(?:\s++(?:"[^"\n]*+"|'[^'\n]*+'))?\s*+\)"""
LINK = re.compile(rf"(?<!\\){_LABEL}{_TARGET}")
DEFINITION = re.compile(r""" {0,3}\[([^\]\n]++)\]: ++<?(?:https?:|[#./])\S*+(?: ++["'(].*)?$""")
CALLOUT = re.compile(
    r"^(?P<quote>(?: *+>)++ *+)\[!(?P<kind>[\w-]++)[^\]\n]*+\](?!\()(?P<fold>[-+]?)(?P<title>.*)", re.M
)
_IMAGE = re.compile(rf"!{_LABEL}(?:{_TARGET}|\[[^\[\]\n]*+\])")
_REFERENCE = re.compile(rf"(?<![\w\]\\]){_LABEL}\[([^\[\]\n]*+)\]")
_AUTOLINK = re.compile(r"<((?:https?|ftp|mailto):[^\s<>]++|[\w.+-]++@[\w.-]++)>")
_DIVIDER = re.compile(r"[ |]*+:?-++:?(?: *+\| *+:?-++:?)*+[ |]*+$")
_ITEM = re.compile(r" *(?:[-*+]|\d+[.)]) ")
_RULE = re.compile(r" *([-*_])(?: *\1){2,}+ *$")
_HEADING = re.compile(r"^( *+(?:(?:[-*+]|\d+[.)]) ++)?)#{1,6} ++(.+)$", re.MULTILINE)
_SPECIAL = re.compile(r"[\n<\[#*_\xa0]")
_DUNDER = re.compile(r"(?<![\w\\])__([a-z]++(?:_[a-z]++)*+)__(?!\w)")
_TIMES = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")


def is_divider(line: str) -> bool:
    """Whether the line is the one under a table's header."""
    return "|" in line and bool(_DIVIDER.match(line))


def cells(row: str, placeholders: Placeholders) -> list[str]:
    """The cells of a table row, with their spaces. A bar that is escaped or in code does not end a cell."""
    row = placeholders.keep_spans(row.strip().replace("\\|", "\x06")).removeprefix("|").removesuffix("|")
    return [placeholders.restore(cell).replace("\x06", "|") for cell in row.split("|")]


def from_markdown(text: str, placeholders: Placeholders | None = None, references: frozenset[str] = frozenset()) -> str:
    """Safe Markdown. With a placeholders, the text's fenced code is already on it; `references` are its link labels."""
    text = bounded(text)
    if placeholders is None:
        placeholders = Placeholders()
        text = "\n".join(line.text for line in placeholders.keep_fences(clean(text)))
    if not _SPECIAL.search(text):
        return placeholders.restore(text.strip())
    lines = _keep_indented(text.split("\n"), placeholders)
    text = "\n".join(_without_tables(lines, placeholders, references))
    if "[!" in text:
        text = CALLOUT.sub(_callout_title, text)
    text = _HEADING.sub(_bold_heading, _inline(text, placeholders, references))
    # Markdown would read __init__ and a*b*c as emphasis, which their writers never mean.
    text = _DUNDER.sub(r"\\_\\_\1\\_\\_", text)
    if len(_TIMES.findall(text)) > 1:
        text = _TIMES.sub(r"\\*", text)
    lines = [line.rstrip() for line in text.replace("\xa0", " ").split("\n") if not DEFINITION.match(line)]
    while lines and (not lines[-1] or _RULE.match(lines[-1])):
        lines.pop()
    return placeholders.restore(re.sub(r"\n{3,}", "\n\n", "\n".join(_level_blocks(lines))).strip())


def as_title(markdown: str) -> str:
    """A line of Markdown as plain text."""
    placeholders = Placeholders()
    text = _inline(_IMAGE.sub("", re.sub(r"<img [^<>]*>", "", markdown)), placeholders, frozenset())
    text = re.sub(r"\*\*|(?<!\S):[a-z_]+:(?!\S)|\{#[\w-]+\}|\\(?=[!-/:-@\[-`{-~])", "", text)
    return " ".join(unescape(placeholders.shown(text)).strip("*_ ").split())


def _inline(text: str, placeholders: Placeholders, references: frozenset[str]) -> str:
    text = without_tags(_AUTOLINK.sub(r"\1", placeholders.keep_spans(text)), placeholders)
    if "[" not in text:
        return text
    text = _IMAGE.sub(lambda m: missing("image", m[2] or "", placeholders.shown(m[1])), text)
    text = LINK.sub(_link_text, text)
    return _REFERENCE.sub(lambda m: m[1] if (m[2] or m[1]).casefold() in references else m[0], text)


def _link_text(link: re.Match[str]) -> str:
    follows_a_name = re.match(r"[\w\]]", link.string[link.start() - 1 : link.start()]) if link.start() else None
    # handlers[i](event) is a call, though Markdown would read it as a link.
    return f"[{link[1]}]\\({link[2]})" if follows_a_name and not re.search(r"[/#.]", link[2]) else link[1]


def _callout_title(callout: re.Match[str]) -> str:
    title = callout["title"].strip() or callout["kind"].capitalize()
    return callout["quote"] + (title if "*" in title else f"**{title}**")


def _bold_heading(heading: re.Match[str]) -> str:
    text = heading[2].strip()
    return heading[1] + (text if "*" in text else f"**{text}**")


def _keep_indented(lines: list[str], placeholders: Placeholders) -> list[str]:
    """The lines with tickets for indented code. Under a list item or an HTML tag, indentation is only layout."""
    kept: list[str] = []
    code: list[str] = []
    nested = False
    for line in [*lines, "."]:
        indented = line.startswith(("    ", "\t")) and BLOCK not in line
        starts = indented and not nested and not (kept and kept[-1].strip()) and not _ITEM.match(line)
        if (code and (indented or not line.strip())) or (starts and line.strip()):
            code.append(line)
            continue
        if code:
            kept += [placeholders.block("\n".join(code)), ""]
            code = []
        if line.strip():
            nested = bool(_ITEM.match(line)) or line.lstrip()[0] == "<" or (nested and line[0] in " \t")
        kept.append(line)
    return kept[:-1]


def _level_blocks(lines: list[str]) -> list[str]:
    """Outside a list, an indented fence would be read as indented code, backticks and all."""
    levelled, margin = [], 0
    for line in lines:
        if item := _ITEM.match(line):
            margin = item.end()
        elif line[:1].strip():
            margin = 0
        if line.lstrip().startswith(BLOCK) and len(line) - len(line.lstrip()) > margin:
            line = " " * margin + line.lstrip()
        levelled.append(line)
    return levelled


def _without_tables(lines: list[str], placeholders: Placeholders, references: frozenset[str]) -> list[str]:
    kept: list[str] = []
    index = 0
    while index < len(lines):
        if not (kept and "|" in kept[-1] and is_divider(lines[index])):
            kept.append(lines[index])
            index += 1
            continue
        rows = [kept.pop()]
        while (index := index + 1) < len(lines) and "|" in lines[index]:
            rows.append(lines[index])
        grid = [
            [unescape(_inline(cell, placeholders, references)) for cell in cells(row, placeholders)] for row in rows
        ]
        kept += ["", table(grid, placeholders, headed=True), ""]
    return kept
