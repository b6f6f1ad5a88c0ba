"""Reads chains of arrows, such as `client -> lb -> api -> cache, db`, alone or inside a sentence."""

import re
from itertools import product, takewhile

from core.rounds.design.board import Board
from core.rounds.design.names import GRAMMAR

ARROW = re.compile(
    r"(?:(?<!\S)--? ?(?P<inside>\w[\w /]{0,40}?) ?|--(?P<tight>\w[\w /]{0,40}?)"
    r"|-[\[(](?P<bracketed>[^\])]{1,40})[\])])?"
    r"(?P<shaft><[-=]{1,3}>|[-=–—]{1,4}>>?|-\.->|<-{1,3}|[→⟶⇒➜➔➡←↔⇄⟷])\ufe0f?(?: ?\|(?P<piped>[^|]{1,40})\|)?"
)
_LIST = re.compile(r",|&|\+|\||\band\b| / ")
_NICKNAME = re.compile(r"\b(\w+)\[\(?\"?([^\]\"()]+)\"?\)?\]")
_WORD = re.compile(r"[^\s\[\]{}()<>\"“”*`,:!?]+")
_LONGEST_NAME = 5


class Chains:
    """Reads one message's chains onto a board. A line that starts with an arrow goes on from the line before."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._earlier = list(board.boxes)
        self._last: list[str] = []
        self._nicknames: dict[str, str] = {}

    def read(self, line: str) -> None:
        self._nicknames |= dict(_NICKNAME.findall(line))
        line = _NICKNAME.sub(r"\1", line)
        arrows = list(ARROW.finditer(line))
        edges = [0, *(edge for arrow in arrows for edge in arrow.span()), len(line)]
        parts = [re.sub(r"(?<=\w) ?\([^)]*\)", "", line[a:b]) for a, b in zip(edges[::2], edges[1::2], strict=True)]
        parts[-1], _, caption = parts[-1].partition(": ")
        groups = [_opening(parts[0]), *map(_following, parts[1:])]
        if not any(re.search(r"[^\W\d]", name) and not name[0].isdigit() for group in groups for name in group):
            return  # Arithmetic is written with arrows too.
        sources = self._boxes(groups[0]) or self._last
        for arrow, names in zip(arrows, groups[1:], strict=True):
            # In "a -> b, a -> c" the comma starts a chain; in "a -> b, c -> d" it makes a list.
            known = [self._board.find(name, loosely=False) for name in names]
            targets = self._boxes(names)
            again = (
                arrow is not arrows[-1]
                and len(names) > 1
                and (
                    targets[-1] in (*sources, *targets[:-1])
                    or any(known[-1] == start for start, _ in self._board.arrows)
                )
            )
            self._join(sources, targets[:-1] if again else targets, arrow, caption if arrow is arrows[-1] else "")
            sources = targets[-1:] if again else targets or sources
        self._last = sources

    def _join(self, sources: list[str], targets: list[str], arrow: re.Match[str], caption: str) -> None:
        label = (arrow["inside"] or arrow["tight"] or arrow["bracketed"] or arrow["piped"] or caption).strip(" .")
        for source, target in product(sources, targets):
            if arrow["shaft"][-1] not in "-←":
                self._board.join(source, target, label)
            if arrow["shaft"][0] in "<←↔⇄⟷":
                self._board.join(target, source, label)

    def _boxes(self, names: list[str]) -> list[str]:
        names = [self._nicknames.get(name, name) for name in names]
        # Within a message, "cache" and "link cache" are two boxes. Later, "cache" refers back.
        return [self._board.box(name, self._board.find(name) in self._earlier) for name in names]


def _opening(part: str) -> list[str]:
    """The names that end the words before the first arrow."""
    names: list[str] = []
    for item in reversed(_LIST.split(part.rpartition(":")[2])):
        words = _words(item)
        name = words if len(words) == 1 and not names else list(takewhile(_naming, reversed(words)))[::-1]
        whole = _bare(words) == name
        if name and (whole or not names):
            names.insert(0, " ".join(name[-_LONGEST_NAME:]))
        if not whole:
            break
    return names


def _following(part: str) -> list[str]:
    """The names that start the words after an arrow."""
    names: list[str] = []
    for item in _LIST.split(part):
        words = _bare(_words(item))
        name = words[:1] + list(takewhile(_naming, words[1:]))
        if names and words and ((not _naming(words[0]) and len(words) > 1) or re.search(r"\b(?:is|are|has)\b", item)):
            break
        if name:
            names.append(" ".join(name[:_LONGEST_NAME]))
        if name != words:
            break
    return names


def _words(item: str) -> list[str]:
    words = (word.strip(".'-_•") for word in _WORD.findall(re.sub(r"^\s*\d+[.)] ", "", item)))
    return [word for word in words if word]


def _bare(words: list[str]) -> list[str]:
    while len(words) > 1 and words[0].lower() in ("a", "an", "the", "our", "then"):
        words = words[1:]
    return words


def _naming(word: str) -> bool:
    return not GRAMMAR.fullmatch(word) or word in ("A", "I")
