"""What an LLM may see of a résumé. Every prompt that quotes one takes its text from here."""

import re

from core.resume.claims import is_deed, is_prose
from core.resume.personal import before_personal
from core.resume.scrubbing import REMOVED, scrub
from core.resume.skills import named_in, skills
from core.resume.vocabulary import is_also_a_name, is_known, opens_with_work

NAME = "[name]"

_WORD = re.compile(r"(?<![\w@])@?\w+(?:(?:\.|['’](?!s\b))\w+)*[+#]*")
_PAIR = re.compile(r"\b(?=([A-Z]\w+) ([A-Z]\w+))")
_QUANTITY = re.compile(r"\d[\d.]*(?:[KMBX]|[KMGTP]i?B|FA|D)|[PQV]\d{1,3}")
_PLAIN_DOTS = re.compile(r"[\d.]+[a-z]*|v[\d.]+|e\.g|i\.e|\w+\.js")
_MASK = re.escape(NAME)
# Initials, particles, house numbers and postcodes go with the names beside them.
_RUN = re.compile(
    rf"(?:(?<![\d,.])\b\d{{1,5}}[a-z]?,? )?{_MASK}"
    rf"(?:[ ,.-]{{1,2}}(?:(?:van|von|der|de|la|del|da|di|bin|al|el)[ -]){{0,2}}{_MASK}"
    r"|,? \d[\d-]*+(?![,.]\d|%| ?[a-z]))*"
)


def for_llm(claim: str) -> str:
    """The claim with no names or contact details, or nothing if it is not a claim about work.

    No list could hold every name, so it is the capitalised words that are kept which are listed.
    """
    claim = before_personal(scrub(claim, None))
    if opens_with_work(claim):
        verb, _, rest = claim.partition(" ")
        return f"{verb} {_without_names(rest)}"
    masked = _without_names(claim)
    # What starts with a name describes a person, unless it is one word before a verb, or is itself an unlisted verb.
    rest = claim.partition(" ")[2]
    is_of_a_person = masked.startswith(NAME) and not (rest[:1].islower() and (opens_with_work(rest) or is_deed(claim)))
    is_about_work = is_prose(claim) and named_in(masked) and REMOVED not in claim and not is_of_a_person
    return masked if is_about_work else ""


def _without_names(text: str) -> str:
    people = {
        word
        for pair in _PAIR.findall(text)
        if all(is_also_a_name(word) or not is_known(word) for word in pair)
        for word in pair
    }
    phrases = [found.span() for pattern in skills().values() for found in pattern.finditer(text) if " " in found[0]]

    def masked(word: re.Match[str]) -> str:
        in_a_skill = any(start <= word.start() and word.end() <= end for start, end in phrases)
        return NAME if not in_a_skill and (word[0] in people or _may_be_a_name(word[0])) else word[0]

    return _RUN.sub(NAME, _WORD.sub(masked, text))


def _may_be_a_name(word: str) -> bool:
    """A word with a capital or in a script that has none, a handle, or a domain."""
    if is_known(word) or _QUANTITY.fullmatch(word) or _PLAIN_DOTS.fullmatch(word):
        return False
    return "@" in word or "." in word or any(letter.isalpha() and not letter.islower() for letter in word)
