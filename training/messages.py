"""Labelled messages: one a line, as the move, the open question's id or "-", and the text, with tabs between."""

from dataclasses import dataclass
from pathlib import Path

from core.listening.bearing import Bearing
from core.listening.moves import Move
from corpus.catalogue import Catalogue

FOLDER = Path(__file__).with_name("messages")


@dataclass(frozen=True)
class Message:
    """What a learner said, and what it was doing."""

    move: Move
    text: str
    bearing: Bearing


def read(path: Path, bank: Catalogue) -> list[Message]:
    """The file's messages."""
    rows = (line.split("\t") for line in path.read_text().splitlines())
    return [
        Message(Move(move), text, Bearing() if asked == "-" else Bearing.of(text, bank.questions[asked]))
        for move, asked, text in rows
    ]
