"""Whether a message is one part of a longer answer. That shows in how it opens and ends, not in what it means."""

import re

_PROMISES_MORE = re.compile(
    r"(?:[,:]|\b(?:and|but|because|also|plus)(?:\.{2,}|…)|, (?:and|but|so)"
    r"|[(\[](?P<part>[1-8])/(?!(?P=part))[2-9][)\]]"
    r"|\b(?:more (?:to come|coming|to follow|in a (?:sec|second|moment))|there['’]?s more|to be continued|cont['’]?d"
    r"|(?:i['’]?m )?not (?:done|finished)(?: yet)?|still typing|one sec|hold on|hang on)\W*)$",
    re.IGNORECASE,
)
_TRAILS_OFF = re.compile(r"(?:\.{3,}|…)$")
_HEDGES = re.compile(r"\b(?:maybe|perhaps|probably|guess|think|believe|not sure|etc)\b", re.IGNORECASE)
_FIRST = re.compile(
    r"(?:(?:so|ok|okay|well)\W+)?(?:first(?:ly)?,(?! out)|first of all|for one thing|part (?:1|one)\b)", re.IGNORECASE
)
_THE_REST = re.compile(
    r"\b(?:second(?:ly)?|then|next|finally|lastly|also|after|part (?:2|two))\b|[.;] \w", re.IGNORECASE
)
_CONTINUES = re.compile(
    r"(?:(?:oh|ah|wait|sorry)\W+)*(?:and|also|plus|second(?:ly)?|third(?:ly)?|finally|lastly|additionally|in addition"
    r"|one more thing|(?:i )?forgot)\b",
    re.IGNORECASE,
)


def has_more(text: str) -> bool:
    """Whether the rest is still to come. After "maybe a heap...", it is not: those dots are doubt."""
    text = text.strip()
    return bool(
        _PROMISES_MORE.search(text)
        or (_TRAILS_OFF.search(text) and not _HEDGES.search(text))
        or (_FIRST.match(text) and not _THE_REST.search(text))
    )


def continues(text: str) -> bool:
    """Whether it carries on from the message before it."""
    return bool(_CONTINUES.match(text.strip()))
