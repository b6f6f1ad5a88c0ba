"""Reads how parts connect, and what to change, from a sentence of plain words."""

import re
from dataclasses import dataclass

from core.domain.patterns import LazyPattern
from core.rounds.design.board import Board
from core.rounds.design.names import EDGE, GRAMMAR, PART, PRODUCTS, key_of

_VERBS = (
    "call|hit|talk|send|sent|read|writ|wrote|quer|connect|forward|rout|push|publish|put|enqueu|stor|sav|check|look|fall"
    "|go|pass|us|updat|fetch|load|upload|download|feed|emit|serv|spread|distribut|balanc|reach|ask|insert|append|post"
    "|replicat|notif|deliver|persist|stream|fan|hand|invok|consum|pull|poll|subscrib|listen|drain|pick|tak|keep|back"
    "|get|sit|flow|land|log|cach|record|fill|proxy|drop|add|need|hold|liv|com|run|process|return|remov|submit|index"
)
_VERB = rf"\b(?:{_VERBS})(?:e|e?s|ed|ing|y|ies|ied|ting)?\b"
_TAKES = LazyPattern(r"\b(?:consum|subscrib|listen|drain|dequeu)|\b(?:pull|pick|tak|com)\w* .*\b(?:from|off)\b|ed by\b")
_DENIED = LazyPattern(r"\b(?:not|never|no|without|instead of|rather than)\b|n't\b")
_THE = r"(?:(?:the|an?|our|that|my) )?"
_END = r"(?=$|,| (?:and|because|since|so|as|for|to|from|then|altogether|entirely|too)\b)"
_REPLACE = LazyPattern(
    rf"\b(?:(?:replace|swap(?: out)?|change|rename|switch) {_THE}(?P<old>.{{1,40}}?) (?:with|for|by|to) "
    rf"{_THE}(?P<new>.{{1,40}}?)|use {_THE}(?P<used>.{{1,40}}?) instead of {_THE}(?P<unused>.{{1,40}}?)){_END}",
    re.I,
)
_REMOVE = LazyPattern(
    r"(?:^|, |\b(?:and|i|we|i'd|we'd|i'll|would|can|let's|then|also|please|actually|now|just) )"
    r"(?:remove|drop|delete|get rid of|take out|scrap|ditch|don't need|no need for) (?P<old>.{1,80}?)"
    r"(?=$|, (?!the)| (?:and (?!the)|because|since|so|as|from|then|altogether|entirely|too)\b)",
    re.I,
)
_DISCONNECT = LazyPattern(
    rf"\b(?:remove|drop|delete) the (?:arrow|link|edge|connection) (?:from|between) {_THE}(.{{1,40}}?) (?:to|and) "
    rf"{_THE}(.{{1,40}}?){_END}",
    re.I,
)
_ADD = r"\b(?:add|put|place|insert|introduce|stick)"
CHANGE = re.compile(rf"{_ADD}(?:t?ing)?\b", re.I)
"""A word that asks for a new part."""
_NAME = rf"(?:(?!(?:{GRAMMAR.pattern})\b)[\w/-]+ ?){{1,3}}"
_PLACED = LazyPattern(
    rf"{_ADD} {_THE}(?P<box>{_NAME}) (?:between {_THE}(?P<source>{_NAME}) and|in front of) "
    rf"{_THE}(?P<target>{_NAME}){_END}",
    re.I,
)
_IN_FRONT = LazyPattern(
    r" (?:in|up|out) front\b(?! of (?!it all|everything|the (?:whole|system|site)))| at the (?:edge|front)"
)


@dataclass(frozen=True)
class _Mention:
    name: str
    before: str
    """The words since the last mention, in lower case."""
    after: str


def edit(board: Board, sentence: str) -> str:
    """Make the removals and replacements that the sentence asks for, and return the rest of it."""

    def disconnect(match: re.Match[str]) -> str:
        one, other = board.find(match[1]) or "", board.find(match[2]) or ""
        board.arrows.pop((one, other) if (one, other) in board.arrows else (other, one), "")
        return ""

    def replace(match: re.Match[str]) -> str:
        if box := board.find(match["old"] or match["unused"]):
            board.rename(box, match["new"] or match["used"])
        return "" if box else match[0]

    def remove(match: re.Match[str]) -> str:
        names = [re.sub(f"^{_THE}", "", name, flags=re.I) for name in re.split(", | and ", match["old"])]
        for name in names:
            if box := board.find(name):
                board.remove(box)
        return ""

    return _REMOVE.sub(remove, _REPLACE.sub(replace, _DISCONNECT.sub(disconnect, sentence)))


class Prose:
    """Reads one message's sentences onto a board, remembering what "it" would mean."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._subject = self._object = self._passed = ""
        self._backward = False

    def read(self, sentence: str) -> None:
        mentions = self._mentions(sentence, self._placed(sentence))
        self._object = self._passed = ""
        added = False
        for place, mention in enumerate(mentions):
            gap = mention.before
            # In "I add a CDN and keep a cache", it is the speaker who keeps it.
            adds_more = added and re.search(rf"(?:,|\b(?:and|also|then|i|we|i'd)) (?:{_ADD}|use|keep) {_THE}$", gap)
            if _DENIED.search(gap):
                self._object = ""
            elif added and not self._object and re.fullmatch(r" (?:on|in|inside) (?:each|every) ", gap):
                self._board.join(self._board.box(mention.name), self._board.box(self._subject))
            elif place and self._subject and not (adds_more or self._starts_clause(mention)):
                self._relate(mention.name, gap, mentions[place - 1].name)
            elif not place and self._subject and re.search(rf"\b(?:it|they) (?:\w+ )?{_VERB}", gap):
                self._point(self._board.box(self._subject), self._board.box(mention.name), gap)
            else:
                self._subject, self._object = mention.name, ""
                added = bool(
                    adds_more or re.search(rf"(?:{_ADD}|\b(?:use|need|have|there is|there's)) (?:\w+ )?$", gap)
                )
                if added:
                    self._add(mention)

    def _add(self, mention: _Mention) -> None:
        box = self._board.box(mention.name)
        if _IN_FRONT.match(mention.after) and EDGE.search(PRODUCTS.get(key_of(box), key_of(box))):
            self._board.put_first(box)

    def _placed(self, sentence: str) -> list[tuple[int, int]]:
        """Where "add X between Y and Z" has its names, which need not sound like parts if one of them is a box."""
        found = _PLACED.search(sentence)
        groups = [group for group in ("box", "source", "target") if found and found[group]]
        if not (found and any(self._board.find(found[group]) for group in groups)):
            return []
        return [found.span(group) for group in groups]

    def _starts_clause(self, mention: _Mention) -> bool:
        joined = re.search(rf"(?:,|\b(?:and|while|but|then|so|when|if|because)) {_THE}$", mention.before)
        return bool(joined and re.match(rf" (?:then |also )?(?:{_VERB}|is\b|are\b)", mention.after))

    def _relate(self, name: str, gap: str, previous: str) -> None:
        board, acts = self._board, re.search(_VERB, gap)
        if re.search(rf"\b(?:in front of|before|ahead of) {_THE}$", gap):
            board.put_before(board.box(previous), board.box(name))
        elif re.search(rf"\b(?:behind|fronted by) {_THE}$", gap):
            self._behind(board.box(previous), board.box(name))
        elif re.search(rf"\bbetween {_THE}$", gap):
            self._passed, self._subject, self._object = board.box(previous), name, ""
        elif self._passed and re.fullmatch(rf",? (?:and|to|and then|and on to|then) {_THE}", gap):
            board.put_between(self._passed, board.box(self._subject), target := board.box(name))
            self._object, self._passed = target, ""
        elif self._object and not acts and re.search(r"\b(?:through|via)\b", gap):
            board.put_between(board.box(name), board.box(self._subject), self._object)
        elif self._object and re.fullmatch(rf",? (?:(?:and|or) )?{_THE}", gap):
            self._point(board.box(self._subject), board.box(name), None)
        elif acts or re.search(rf"\b(?:to|into|then) {_THE}$", gap):
            if self._object and (not acts or re.match(r",? (?:which|that|who|where)\b", gap)):
                self._subject = self._object
            self._point(board.box(self._subject), board.box(name), gap)
            self._passed = self._object if re.search(r"\b(?:through|via)\b", gap) else ""

    def _behind(self, box: str, front: str) -> None:
        if self._object == box:
            self._board.put_before(front, box)
        elif front != box:
            self._board.join(front, box)

    def _point(self, subject: str, other: str, gap: str | None) -> None:
        """Draw the arrow that the words between them call for, or with none, one like the last."""
        if gap is not None:
            queued = re.search("queue|stream|log|bus|broker", PRODUCTS.get(key_of(other), key_of(other)))
            takes = _TAKES.search(gap) or (queued and re.search(r"\b(?:read|poll|pull|from)", gap))
            self._backward = bool(takes) and "backed by" not in gap
        if subject != other:
            self._board.join(*((other, subject) if self._backward else (subject, other)))
        self._object = other

    def _mentions(self, sentence: str, sure: list[tuple[int, int]]) -> list[_Mention]:
        words = list(re.finditer(r"[\w'/-]+|[^\w\s]", sentence))
        spans: list[tuple[int, int]] = []
        for last in range(len(words)):
            first = self._name_start([word[0] for word in words[max(0, last - 4) : last + 1]])
            if first is not None:
                start = words[last - first].start()
                if spans and start < spans[-1][1]:
                    start = min(start, spans.pop()[0])
                spans.append((start, words[last].end()))
        spans = sorted([*sure, *(span for span in spans if all(span[1] <= a or span[0] >= b for a, b in sure))])
        ends = [0, *(end for _, end in spans)]
        return [
            _Mention(sentence[start:end], sentence[since:start].lower(), sentence[end:].lower())
            for since, (start, end) in zip(ends, spans, strict=False)
        ]

    def _name_start(self, words: list[str]) -> int | None:
        """How many words before the last one a name that ends with it starts, if one does."""
        last, previous = words[-1].lower(), words[-2].lower() if words[1:] else ""
        introduced = not previous or re.fullmatch("the|an?|our|to|from|in|and|,", previous)
        if re.fullmatch(_VERB, last) and last.endswith("s") and not introduced and not re.fullmatch(_VERB, previous):
            return None  # "The API stores", and not "the link stores".
        acts = last.endswith("s") if PART.fullmatch(previous) else previous in ("i", "we", "i'd", "and", "to")
        if acts and re.fullmatch(_VERB, last):
            return None
        for back in range(len(words) - 1, -1, -1):
            name = " ".join(words[-1 - back :])
            if back and self._board.find(name, loosely=False):
                return back
        if last == "balancer" or last == "balancers":
            return int(previous == "load")
        if not PART.fullmatch(last) and (GRAMMAR.fullmatch(last) or not self._board.find(last, loosely=False)):
            return None
        return _modifiers(words[:-1])


def _modifiers(before: list[str]) -> int:
    """How many of the words before a part's own belong to its name: those back to an article or the like."""
    for count, word in enumerate(reversed(before)):
        if GRAMMAR.fullmatch(word) or not word[0].isalnum():
            return count if count <= 2 else 0
        articled = before[-count - 2 : -count - 1] in (["a"], ["an"], ["the"], ["A"], ["The"])
        if re.fullmatch(_VERB, word.lower()) and not articled:
            return count if count <= 1 else 0
        if word.endswith("s") and word.lower() not in PRODUCTS and not articled:
            return count if count <= 1 else 0
    return len(before) if len(before) <= 2 else 0
