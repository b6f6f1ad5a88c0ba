"""Tells what a learner's words are doing: explaining, asking, quoting or taking back. Pure."""

import re

_QUESTION = re.compile(
    r"(?:\w+[,:] )?(?:(?:can|could|is|are|do|does|will|should|may|must|what|which|how|any)\b[^.?]*\?\s*)+"
    r"|(?:can|could|is|are|will|does) (?:the|there|it|they|(?:i|we) assume)\b[^.?]*"
)
_PROPOSAL = re.compile(r"\b(?:how about|what if (?:i|we)|(?:i|we) (?:just )?(?:use|keep|sort|try)|using|o(?=\())\b")
_TAKES_BACK = re.compile(
    r"^(?:(?:no|oh|oops|sorry|actually|hmm+|ok|okay)\W+)*(?:wait|no\W*$|not yet|never ?mind|cancel)\b"
    r"|\b(?:let me|i(?:['’]ll| will| need to| want to))"
    r" (?:re-?\w+|fix|change|think|check|try again|start (?:over|again))\b"
    r"|\b(?:(?:scratch|ignore|forget) (?:that|this|it)|(?:hold|hang) on(?! to)|do(?:n['’]?t| not) submit"
    r"|give me (?:a|one|another|\w+ more)|that(?:['’]s| is| was) (?:wrong|not right))\b"
)
_FEWEST_WORDS = 5
_SHORT = 20


def is_quotation(code: str, submitted: str, *, prefer_words: bool) -> bool:
    """Whether the code only repeats a part of a submission. Where code is wanted, that takes a subquery."""
    part, whole = ("".join(text.lower().split()).rstrip(";") for text in (code, submitted))
    if part == whole:  # A change of indentation or case alone may be a fix.
        return prefer_words and code == submitted
    return bool(part) and (part if prefer_words else f"({part})") in whole


def is_clarifying(words: str) -> bool:
    """Whether this is a short question about the problem, and not an approach that is put as one."""
    words = words.lower()
    return len(words.split()) <= _SHORT and bool(_QUESTION.fullmatch(words)) and not _PROPOSAL.search(words)


def takes_back(words: str) -> bool:
    """Whether the learner is withdrawing their code, or asking for time."""
    return len(words.split()) <= _SHORT and bool(_TAKES_BACK.search(words.lower()))


def explains(words: str) -> bool:
    """Whether there is enough here to be judged as an explanation."""
    return len(words.split()) >= _FEWEST_WORDS and not takes_back(words)
