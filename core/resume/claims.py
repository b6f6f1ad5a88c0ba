"""Turns a document's lines into whole sentences, and tells which of them claim something."""

import re
import unicodedata
from collections.abc import Iterator

from core.chat.markup import clean
from core.domain.patterns import LazyPattern
from core.resume.vocabulary import is_compound

_BULLET = LazyPattern(r"(?:[•◦▪▫■□●○‣⁃∙·➢➤►▸✓✔❖\ue000-\uf8ff]\s*|(?:[-–—*+>o?]|\d{1,2}[.)])(?:\s+|$))")
_INLINE_BULLET = LazyPattern(r"(?<=\S) +(?=[•▪●➢\ue000-\uf8ff])")
_GAP = LazyPattern(r"\t+| {3,}| ?\| ?")
_DEED = LazyPattern(
    r"(?:(?:I|We) (?:have )?)?(?:(?:co|re)-?)?"
    r"(?!distributed|embedded|advanced|applied|certified|united|limited|speed|red\b|based|skilled|experienced)"
    r"(?:[a-z]{2,}ed|built|wrote|led|ran|made|cut|set|sped|drove|grew|took|won|split|brought|found|kept|put"
    r"|build|develop|maintain|implement|write|own|(?:build|develop|maintain|implement|design|writ|lead)ing) ",
    re.IGNORECASE,
)
_UNFINISHED = LazyPattern(
    r"(?:[,&/(\u2010-]|\b(?:a|an|the|and|or|of|to|in|on|at|by|for|with|from|using|via|into|that))$"
)
_HEADLINE = LazyPattern(r"\b(?:19|20)\d\d ?(?:[-–—]|to )|^[\w &/]{2,25}:|^#")
_WHEN = r"(?:\w{3,9}\.? |\d\d?/)?(?:19|20)\d\d"
# A PDF gives a table's row as one line, so the dates in its first cell run into the second.
_DATES_CELL = LazyPattern(rf"^({_WHEN} ?[-–—] ?(?:{_WHEN}|[Pp]resent|[Nn]ow)):? (?=[A-Z])", re.MULTILINE)
_SENTENCE_END = LazyPattern(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<=[.!?]) +(?=[A-ZÀ-Þ])")
_AS_WRITTEN = LazyPattern(r"([¹²³⁰⁴-⁹¼-¾µ℃℉№™\u3380-\u33df]|\u200d(?=[\u2600-\u27bf\U0001f300-\U0001faff]))")
_SHORTEST_WRAPPED = 25
_HYPHEN = "\N{HYPHEN}"  # A typesetter's, as against the one on a keyboard.


def sentences(text: str) -> list[str]:
    """The text's sentences, bullets and table cells, with wrapped lines joined."""
    text = _plain_letters(clean(text.replace("\f", "\n").replace("\v", "\n"))).replace("**", "")
    items: list[str] = []
    open_, in_bullet = False, False
    for bulleted, line in _lines(text):
        if line and open_ and not bulleted and _continues(items[-1], line, in_bullet=in_bullet):
            items[-1] = _joined(items[-1], line)
        elif line:
            items.append(line)
            in_bullet = bulleted
        open_ = bool(line)
    return [sentence for item in items for sentence in _SENTENCE_END.split(item.replace(_HYPHEN, "-"))]


def is_deed(sentence: str) -> bool:
    """Whether it says what its author did, as "Built a cache" does."""
    return bool(_DEED.match(sentence)) and len(sentence.split()) > 2


def is_prose(sentence: str) -> bool:
    """Whether it is a statement, as against a name, an address, a heading or a list of skills."""
    words = sentence.split()
    plain = sum(word[0].islower() for word in words)
    return is_deed(sentence) or (len(words) > 4 and 3 * plain > len(words) > 3 * sentence.count(","))


def _plain_letters(text: str) -> str:
    """Without ligatures, wide letters and invisible marks. Powers, units and emoji stay, since 10⁶ is not 106."""
    return "".join(
        part
        if position % 2
        else "".join(c for c in unicodedata.normalize("NFKC", part) if unicodedata.category(c) != "Cf")
        for position, part in enumerate(_AS_WRITTEN.split(text))
    )


def _lines(text: str) -> Iterator[tuple[bool, str]]:
    """Each line or cell, and whether a bullet starts it."""
    for line in _INLINE_BULLET.sub("\n", _DATES_CELL.sub(r"\1\t", text)).split("\n"):
        bullet = _BULLET.match(line := line.strip())
        for position, cell in enumerate(_GAP.split(line[bullet.end() if bullet else 0 :].strip("| "))):
            if position:
                yield False, ""
                bullet = _BULLET.match(cell)
                cell = cell[bullet.end() if bullet else 0 :]
            yield bool(bullet), " ".join(cell.split()) if any(map(str.isalnum, cell)) else ""


def _joined(before: str, line: str) -> str:
    """A typesetter's hyphen goes, unless the word has one anyway."""
    if not re.search(rf"\w[{_HYPHEN}-]$", before[-2:]):
        return f"{before} {line}"
    start, end = before[-60:-1].split()[-1].replace(_HYPHEN, "-"), line.split()[0].rstrip(".,;:)")
    return before[:-1] + line if before.endswith(_HYPHEN) and not is_compound(start, end) else before + line


def _continues(before: str, line: str, *, in_bullet: bool) -> bool:
    if before.endswith((".", "!", "?", ":")):
        return False
    if _UNFINISHED.search(before[-8:]):
        return True
    if len(before) < _SHORTEST_WRAPPED or _HEADLINE.search(line):
        return False
    if line[0].islower():
        return True
    reads_on = line.endswith(".") or any(word.islower() for word in line.split()[1:])
    return reads_on and not is_deed(line) and (in_bullet or is_prose(before[-300:]) or is_deed(before[:300]))
