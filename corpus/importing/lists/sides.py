"""Splits the lines under a question into the rest of the question and its answer."""

import re
import textwrap

from corpus.importing.lists.callouts import around_answer
from corpus.importing.lists.marks import Mark, Style, is_answer_label, unwrapped
from corpus.importing.phrasing import is_question
from corpus.importing.text.placeholders import BLOCK

_FOLD = re.compile(r"<details\b[^<>]*+>\s*+(?:<summary\b[^<>]*+>(.{0,200}?)</summary>)?", re.IGNORECASE | re.DOTALL)
_LABEL = re.compile(
    r"^ *+(?:[-*>] |#++ )?(?:\*\*|__)?(?:(?:Answer|Ans|Solution)(?:\*\*|__)?(?::|\.|$)|A(?:\*\*)?:)(?:\*\*|__)? *+(.*)",
    re.MULTILINE,
)
_OPTION_B = re.compile(r"^ *(?:[-*] )?(?:\*\*)?B[:.)]", re.MULTILINE)
_INLINE_LABEL = re.compile(r"(?<=\S) (?:\*\*(?:A|Ans|Answer)(?::\*\*|\*\*:)|(?:Ans|Answer):|(?<=[?.] )A:) ++(?=\S)")
_INLINE_OPTION_B = re.compile(r" (?:\*\*)?B[:.)]")
_POINTS_AHEAD = re.compile(
    r"\b(?:following|below|output|print(?:s|ed)?|this (?:code|snippet|program|query|function|script))\b", re.IGNORECASE
)
_BACK_LINK = re.compile(
    r"[*_]{0,2}\[[^\[\]\n]{0,12}(?:back to|top\b|contents|[⬆↑↥🔝])[^\[\]\n]{0,30}\]\(#[^()\s]*\)[*_]{0,2}"
    r"""|(?:<b>)?<a href=["']#[^<>]*+>[^<>]{0,12}(?:back to|[⬆↑↥🔝])[^<>]{0,30}</a>(?:</b>)?""",
    re.IGNORECASE,
)
_ITEM = re.compile(r" *(?:[-*+]|\d+[.)]) +")
NO_ANSWER = re.compile(r"\W*(?:answer here|your answer here|todo|tbd|wip|coming soon)\W*$", re.IGNORECASE)


def without_back_links(text: str) -> str:
    """The text without links that lead back to the contents."""
    return _BACK_LINK.sub("", text) if "#" in text else text


def sides(mark: Mark, lines: list[str]) -> tuple[str, str]:
    """The question and the answer, as the document writes them."""
    title = mark.text
    if mark.style is Style.ITEM:
        while lines and _runs_on(title, lines[0]):
            title, lines = f"{title} {lines[0].strip()}", lines[1:]
        if inline := re.fullmatch(r"(.{5,500}\?) +(?:[-–—]+|=>|::) +(.+)", title):
            title, lines = inline[1], [inline[2], *lines]
    if mark.style is Style.LABEL and (inline := _answer_on_its_line(title)):
        title, lines = title[: inline.start()], [title[inline.end() :], *lines]
    body = without_back_links(f"{mark.rest.strip()}\n{_dedented(lines)}").strip("\n")
    more, answer = ("", body) if mark.style is Style.FOLD else _divide(title, body)
    if mark.style is Style.ITEM and not more and (items := [line for line in lines if line.strip()]):
        follow_ups = all(_ITEM.match(line) and is_question(_ITEM.sub("", line, 1)) for line in items)
        if follow_ups or title.endswith(":"):
            more, answer = answer, ""
    return f"{title}\n\n{more}".rstrip(), answer


def _answer_on_its_line(title: str) -> re.Match[str] | None:
    """The label that parts "Q: Why? A: Because", unless it is code or the first of some options."""
    label = _INLINE_LABEL.search(title)
    if not label or title.count("`", 0, label.start()) % 2 or _INLINE_OPTION_B.search(title, label.end()):
        return None
    return label


def _runs_on(title: str, line: str) -> bool:
    return line.lstrip()[:1].islower() and not title.endswith(("?", ".", ":")) and len(title) < 2000


def _dedented(lines: list[str]) -> str:
    """Lists indent their answers unevenly, so the first line sets the margin."""
    first = next((line for line in lines if line.strip()), "")
    margin = len(first) - len(first.lstrip(" "))
    is_code = margin >= 4 and first.rstrip().endswith(("{", ";", ")")) and any(line[:1].strip() for line in lines)
    if is_code:
        return "\n".join(lines)
    return "\n".join(line[min(margin, len(line) - len(line.lstrip(" "))) :] for line in lines)


def _divide(title: str, body: str) -> tuple[str, str]:
    fold = _FOLD.search(body) if "<" in body else None
    if fold and is_answer_label(unwrapped(fold[1] or "")[0]) and _sets_the_scene(body[: fold.start()], 1000):
        before, after = body[: fold.start()], _dedented(body[fold.end() :].split("\n"))
        return before, after
    if "[!" in body and (parts := around_answer(body.split("\n"))) and _sets_the_scene(parts[0], 200):
        return parts
    for label in _LABEL.finditer(body):
        is_option = label[0].lstrip(" -*").startswith("A:") and _OPTION_B.search(body, label.end(), label.end() + 500)
        if not is_option:
            if _sets_the_scene(body[: label.start()], 200):
                return body[: label.start()], f"{label[1]}{body[label.end() :]}"
            break
    first, _, rest = body.strip().partition("\n")
    if first.startswith((BLOCK, "![")) and _POINTS_AHEAD.search(title):
        return first, textwrap.dedent(rest)
    return "", body


def _sets_the_scene(text: str, limit: int) -> bool:
    """Whether the text is code, options and a little prose, and so not an answer already."""
    return sum(len(line) for line in text.split("\n") if not _ITEM.match(line)) <= limit
