"""A design as boxes and arrows, built up from what the learner says."""

import re

from core.rounds.design.arrows import ARROW, Chains
from core.rounds.design.board import Board
from core.rounds.design.prose import CHANGE, Prose, edit
from corpus.questions import Record

_SENTENCE = re.compile(r"[\n;]|[.!?](?:\s|$)")
_WHOLE_DESIGN = 5


class Arrow(Record):
    """From one box to another, by their names."""

    source: str
    target: str
    label: str = ""


class Diagram(Record):
    """At most 20 boxes and 40 arrows, with names and labels of at most 32 characters."""

    boxes: tuple[str, ...] = ()
    arrows: tuple[Arrow, ...] = ()


def revised(diagram: Diagram, text: str, *, settled: bool = False) -> Diagram:
    """The diagram with what the text adds, removes and replaces. A text that says nothing of the kind changes nothing.

    Where a text has a whole design in arrows, its other words explain them and add no boxes of their own. Nor do
    they once the design is `settled`, unless they ask for a change.
    """
    board = _read(diagram, text, settled)
    arrows = (Arrow(source=source, target=target, label=label) for (source, target), label in board.arrows.items())
    return Diagram(boxes=tuple(board.boxes), arrows=tuple(arrows))


def left_out(diagram: Diagram, text: str, *, settled: bool = False) -> tuple[str, ...]:
    """The boxes and arrows that `revised` has no room for."""
    return tuple(dict.fromkeys(_read(diagram, text, settled).left_out))


def _read(diagram: Diagram, text: str, settled: bool) -> Board:
    sentences = [" ".join(sentence.split()) for sentence in _SENTENCE.split(text.replace("’", "'"))]
    board = Board(list(diagram.boxes), {(arrow.source, arrow.target): arrow.label for arrow in diagram.arrows})
    chains, prose, explained = Chains(board), Prose(board), _boxes_in_arrows(sentences) >= _WHOLE_DESIGN
    drawn = False
    for sentence in sentences:
        if ARROW.search(sentence):
            chains.read(sentence)
            drawn = True
            continue
        rest = edit(board, sentence)
        if settled and not CHANGE.search(rest):
            continue
        if not explained or (drawn and re.match(r"(?:\w+,? )?add\b", rest, re.I)):
            prose.read(rest)
    return board


def _boxes_in_arrows(sentences: list[str]) -> int:
    board = Board([], {})
    chains = Chains(board)
    for sentence in filter(ARROW.search, sentences):
        chains.read(sentence)
    return len(board.boxes)
