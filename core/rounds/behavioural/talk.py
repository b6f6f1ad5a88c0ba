"""Tells a story from talk about the question. Pure.

The classifier of messages knows technical answers, to which "my manager did" is chatter. So here everything is part
of the answer, unless it is short and has the shape of a question, a request or a pause.
"""

import re

from core.domain.patterns import LazyPattern

_LONGEST_QUESTION = 25
_LONGEST_REMARK = 12
_FILLER = r"(?:(?:ok(?:ay)?|so|well|sorry|oh|um+|uh+|hm+|right|sure|please|actually|wait)\b\W*)*"
_ASKS = LazyPattern(
    rf"{_FILLER}(?:(?:can|could|may|should|shall|would|do|does|is|are) (?:i|you|it|this|that|we)\b"
    r"|what (?:do|does|kind|sort|counts|should|exactly|was the question)\b|how (?:long|much|many) (?:should|do)\b"
    r"|let me (?:think|see)|(?:i['’]?m |still )?thinking\W*$|(?:give me|just|wait) (?:an?|one|something)\b"
    r"|one (?:sec|second|moment|minute)\W*$|hold on|hang on|brb|i need (?:a|to think|help)\b"
    r"|i (?:don['’]?t|do not) (?:understand|get|follow)\b|(?:i['’]?m )?not sure what you|i['’]?m (?:stuck|confused)"
    r"|(?:repeat|rephrase|explain|say that|skip|ask me|show me|tell me|let['’]?s)\b|(?:come|try) again"
    r"|(?:another|a different|different|next|an easier|a harder) (?:one|question)\b|something (?:easier|harder|else)"
    r"|i (?:want|have|need|['’]d like) to (?:stop|go|quit|skip)\b"
    r"|(?:hi|hello|hey|thanks|thank you|lol|help|bye|goodbye|example|easier|harder)?\W*$)",
    re.IGNORECASE,
)
_NOTHING = LazyPattern(
    rf"{_FILLER}(?:pass|(?:i )?(?:can['’]?t|cannot) think of (?:one|any|anything|an example)"
    r"|nothing (?:comes to mind|to add|else)|no comment)\W*",
    re.IGNORECASE,
)
THATS_ALL = re.compile(r"(?:that['’]?s|that is) (?:it|all|everything)|(?:i['’]?m |i am )?(?:done|finished)")
FOR_A_STORY = re.compile(
    r"(?:(?:can|could) you )?suggest (?:a|one of my) stor(?:y|ies)|which story should i (?:use|tell)"
)
FOR_THE_STORIES = re.compile(r"(?:(?:show|list)(?: me)? )?(?:my )?(?:saved )?stories")


def is_part_of_the_answer(text: str) -> bool:
    """Whether the message is to be taken as said, with no model asked what it is doing."""
    text, length = text.strip(), len(text.split())
    if text.endswith("?"):
        return length > _LONGEST_QUESTION
    return length > _LONGEST_REMARK or has_nothing(text) or not _ASKS.match(text)


def has_nothing(text: str) -> bool:
    """Whether it says only that nothing comes to mind."""
    return bool(_NOTHING.fullmatch(text.strip()))
