"""Reads callouts, such as `> [!question]- Why?`, that hold a question or its answer."""

import re

from corpus.importing.lists.colons import split_sides
from corpus.importing.lists.marks import is_answer_label
from corpus.importing.text.markdown import CALLOUT
from corpus.importing.text.placeholders import BLOCK, Line

_ASKING = {"question", "faq", "help", "q", "card", "flashcard"}
_ANSWERING = {"answer", "a", "solution", "success", "check", "done"}
_QUOTE = re.compile(r"^ *> ?")
_NEW_BLOCK = re.compile(r" *(?:[-*+] |\d+[.)] |#+ |---)")
_NO_TITLE = re.compile(r"(?:Q(?:uestion)?|Flashcard|Card)? ?\d*+[:.]?$", re.IGNORECASE)


def callout_card(lines: list[Line], start: int) -> tuple[str, str, int] | None:
    """The question, the answer and the end of the callout on that line, if it asks something."""
    opening = CALLOUT.match(lines[start].text)
    if not opening:
        return None
    kind, fold, title = opening["kind"].lower(), opening["fold"], opening["title"].strip()
    if not (kind in _ASKING or (fold and title.endswith("?"))) or (title and is_answer_label(title)):
        return None
    end = _end(lines, start)
    body = [_unquoted(line.text) for line in lines[start + 1 : end]]
    title = "" if _NO_TITLE.match(title) else title
    following = next((n for n in range(end, min(end + 3, len(lines))) if lines[n].text.strip()), None)
    if following is not None and _answers(lines[following].text):
        end = _end(lines, following)
        body += [line.text for line in lines[following:end]]
    if parts := around_answer(body):
        return f"{title}\n\n{parts[0]}", parts[1], end
    if title:
        return title, "\n".join(body), end
    text = "\n".join(body).strip()
    if divided := re.fullmatch(r"(.+?)\n\?\??\n(.*)", text, re.DOTALL):
        return divided[1], divided[2], end
    first, _, rest = text.partition("\n")
    if split := split_sides(first):
        return split.front, f"{split.back}\n{rest}", end
    return (first, rest, end) if first.rstrip("* ").endswith("?") else (text, "", end)


def around_answer(lines: list[str]) -> tuple[str, str] | None:
    """What comes before a callout that holds the answer, and that answer."""
    for index, line in enumerate(lines):
        if opening := _answers(line):
            title = "" if is_answer_label(opening["title"].strip()) else opening["title"]
            return "\n".join(lines[:index]), "\n".join([title, *map(_unquoted, lines[index + 1 :])])
    return None


def _answers(text: str) -> re.Match[str] | None:
    opening = CALLOUT.match(text)
    if not opening:
        return None
    title = opening["title"].strip()
    return opening if opening["kind"].lower() in _ANSWERING or (title and is_answer_label(title)) else None


def _end(lines: list[Line], start: int) -> int:
    depth = lines[start].text.partition("[")[0].count(">")
    for index in range(start + 1, len(lines)):
        text = lines[index].text
        is_sibling = CALLOUT.match(text) and text.partition("[")[0].count(">") <= depth
        if is_sibling or not text.strip() or _NEW_BLOCK.match(text):
            return index
    return len(lines)


def _unquoted(text: str) -> str:
    return text.lstrip() if text.lstrip().startswith(BLOCK) else _QUOTE.sub("", text)
