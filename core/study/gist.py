"""How a question is named in a report or a message about it."""

import re

from core.chat.markup import glimpse
from corpus.questions import Question

_CODE_BLOCK = re.compile(r"^```.*?^```", re.DOTALL | re.MULTILINE)


def gist(question: Question, limit: int = 100) -> str:
    """The start of its words, as one line of plain text, without code that would be unreadable there."""
    return glimpse(_CODE_BLOCK.sub("", question.question), limit) or glimpse(question.question, limit)
