"""Reads a written answer."""

from core.chat.cards import Field, FieldKind
from core.domain.errors import RefusalError
from core.grading.panel import ANSWER_LIMIT, check_length
from core.turn import Turn

ANSWER_FIELDS = (
    Field("answer", "Your answer", FieldKind.PARAGRAPH, limit=ANSWER_LIMIT),
    Field("file", "Or attach a recording or a text file", FieldKind.FILE),
)


def all_written(turn: Turn, *typed: str) -> str:
    """What was typed and what was attached, as one text."""
    return "\n\n".join(filter(None, (part.strip() for part in (*typed, *(upload.text() for upload in turn.uploads)))))


def answer_text(turn: Turn, typed: str) -> str:
    """The same, as an answer within the limit."""
    if not (text := all_written(turn, typed)):
        raise RefusalError("That answer was empty. Write a sentence or two, or “I don't know”.")
    check_length(text)
    return text
