"""Reads blocks tagged `#card`, whose children are the answer."""

import re
import textwrap

from corpus.importing.lists.vault import CARD_TAG, OTHER_TAGS
from corpus.importing.text.placeholders import Line

_BULLET = re.compile(r" *(?:[-*+]|\d+[.)])(?: |$)")
_LEAD = re.compile(r" *(?:(?:[-*+]|\d+[.)]) +)?(?:#{1,6} +)?")
_TAGGED = re.compile(rf"(?: ?(?:{CARD_TAG.pattern})|^#card\b){OTHER_TAGS}", re.IGNORECASE | re.MULTILINE)
_CLOZE = re.compile(r"\{\{cloze +(.+?)\}\}")
_OWN_LINES = 50


def block_start(lines: list[Line], tagged: int, floor: int) -> int:
    """The first line of the block that has the tag on that line."""
    for index in range(tagged, max(floor, tagged - _OWN_LINES) - 1, -1):
        text = lines[index].text
        if not text.strip():
            return index + 1
        if _BULLET.match(text):
            return index
        if re.match(r"#+ ", text):
            return index if index == tagged or not _TAGGED.sub("", lines[index + 1].text).strip() else index + 1
    return max(floor, tagged - _OWN_LINES)


def block_card(lines: list[Line], start: int, tagged: int) -> tuple[str, str, int]:
    """The block's question, its answer and its end."""
    margin, is_bullet = _margin(lines[start].text), bool(_BULLET.match(lines[start].text))
    end = tagged + 1
    while not is_bullet and end + 1 < len(lines) and not lines[end].text.strip():
        end += 1
    first = end
    while end < len(lines) and _belongs(lines[end].text, margin, is_bullet=is_bullet):
        end += 1
    below = [_TAGGED.sub("", line.text) for line in lines[first:end]]
    own = [_LEAD.sub("", lines[start].text, 1), *(line.text.strip() for line in lines[start + 1 : tagged + 1])]
    child = next((n for n, text in enumerate(below) if _BULLET.match(text) or _margin(text) > margin + 2), 0)
    if is_bullet:
        own, below = own + [text.strip() for text in below[:child]], below[child:]
    question, answer = _TAGGED.sub("", "\n".join(own)).strip(), textwrap.dedent("\n".join(below)).strip("\n")
    if answer.startswith(("- ", "* ")) and not re.search(r"\n\S", answer):
        only, _, rest = answer[2:].partition("\n")
        answer = f"{only}\n{textwrap.dedent(rest)}"
    if hidden := _CLOZE.findall(question):
        question, answer = _CLOZE.sub("[…]", question), f"{', '.join(hidden)}\n\n{answer}"
    return question, _CLOZE.sub(r"\1", answer), end


def _belongs(text: str, margin: int, *, is_bullet: bool) -> bool:
    if is_bullet:
        return not text.strip() or _margin(text) > margin
    return bool(text.strip()) and not re.match(r"#+ ", text) and not CARD_TAG.search(text)


def _margin(text: str) -> int:
    return len(text) - len(text.lstrip()) if text.strip() else 0
