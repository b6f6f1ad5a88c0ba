"""The words of a résumé that are known to name nobody."""

import re

from core.resume.skills import skills
from core.resume.word_lists import listed

_OPENING = re.compile(
    r"(?:(?:I|We) (?:have )?)?(?:(?:Successfully|Currently|[Aa]lso) )?(?:[Cc]o-|[Rr]e-)?([\w-]+) (\S+) \S"
)
_NAMELESS = ("verbs", "ordinary", "technologies", "also_names")
_OBJECT = re.compile(r"an?|the|our|\d[\d,.]*\S*")


def opens_with_work(sentence: str) -> bool:
    """Whether it starts with something done. "Ahmed" ends as a verb does, so an unlisted verb needs an object."""
    if not (found := _OPENING.match(sentence)):
        return False
    verb = found[1].lower()
    return verb in listed("verbs") or (verb.endswith("ed") and bool(_OBJECT.fullmatch(found[2])))


def is_known(word: str) -> bool:
    """Whether it is a listed word or a skill, or the plural of one."""
    lower = word.lower()
    if any(lower in words or lower.removesuffix("s") in words for words in map(listed, _NAMELESS)):
        return True
    return any(pattern.fullmatch(word) for pattern in skills().values())


def is_also_a_name(word: str) -> bool:
    """Whether it is a technology that people are called too, as Ruby is."""
    return word.lower() in listed("also_names")


def is_compound(start: str, end: str) -> bool:
    """Whether a word that was broken at a line's end has a hyphen there anyway, as "real-time" does."""
    if not (start[-1].islower() and end.isalpha() and end.islower()) or "-" in start:
        return True
    return start.lower() in listed("compound_starts") or end in listed("compound_ends")
