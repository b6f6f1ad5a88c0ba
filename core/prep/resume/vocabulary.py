"""The words of a résumé that are known to name nobody."""

import re
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from core.prep.resume.skills import skills
from corpus.reading import read_yaml

_OPENING = re.compile(
    r"(?:(?:I|We) (?:have )?)?(?:(?:Successfully|Currently|[Aa]lso) )?(?:[Cc]o-|[Rr]e-)?([\w-]+) (\S+) \S"
)
_OBJECT = re.compile(r"an?|the|our|\d[\d,.]*\S*")


@cache
def _words() -> dict[str, frozenset[str]]:
    lists = read_yaml(Path(__file__).with_name("wording.yaml"), TypeAdapter(dict[str, str]).validate_python)
    return {name: frozenset(words.split()) for name, words in lists.items()}


def opens_with_work(sentence: str) -> bool:
    """Whether it starts with something done. "Ahmed" ends as a verb does, so an unlisted verb needs an object."""
    if not (found := _OPENING.match(sentence)):
        return False
    verb = found[1].lower()
    return verb in _words()["verbs"] or (verb.endswith("ed") and bool(_OBJECT.fullmatch(found[2])))


def is_known(word: str) -> bool:
    """Whether it is a listed word or a skill, or the plural of one."""
    lower = word.lower()
    if any(lower in words or lower.removesuffix("s") in words for words in _words().values()):
        return True
    return any(pattern.fullmatch(word) for pattern in skills().values())


def is_also_a_name(word: str) -> bool:
    """Whether it is a technology that people are called too, as Ruby is."""
    return word.lower() in _words()["also_names"]
