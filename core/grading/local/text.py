"""Typed text as the grader reads it: tidied, cut into sentences and clauses, and reduced to content words."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from core.domain.stems import stem_of


def _words_of(text: str) -> frozenset[str]:
    return frozenset(text.split())


SMALL_WORDS = _words_of(
    "a about actually all also am an and any anything are as at basically be because been being but by can could did "
    "do does doing each either else even every for from had has have having he here how i if in into is it its itself "
    "just let lets like may me might must my need needs of on onto or our really s shall should since so some "
    "something such than that the their them then there these they thing things think this those though through thus "
    "to too up upon us use used uses using very via was way we well were what whatever when where whereas whether "
    "which while who whose why will with within would you your"
)
NEGATIONS = _words_of("no not never cannot none neither nor nothing without")
_FOREIGN_WORDS = _words_of(
    "el la los las un una que es por para con se del pero porque cuando en de le les des est et une dans pas qui sont "
    "avec il du der die das und ist nicht ein eine mit wird sind zu von auf o os um uma não em é da ao di che è non "
    "het een van niet hai hain mein ka ki ke aur nahi hota karta yang dan tidak adalah untuk ve bir bu için jest nie "
    "się na và là không của och är att"
)
_SPELT_OUT = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in {
        r"```\w*": "\n",
        r"`is`": "is-operator",
        r"`|^[-*•] ": "",
        r"\bO ?\(1\)(?: time)?": "constant O(1)",
        r"\bO ?\(n\)(?: time)?": "linear O(n)",
        r"\bO ?\(log ?\(?n\)?\)(?: time)?": "logarithmic O(log n)",
        r"\bO ?\(n ?(?:\^ ?2|\*\* ?2|2|\* ?n)\)(?: time)?": "quadratic O(n^2)",
        r"\bcan'?t\b": "cannot",
        r"\bwon'?t\b": "will not",
        r"\b(do|does|did|is|are|was|were|has|have|would|should|could)n'?t\b": r"\1 not",
        r"\b(\d+) ?(?:s|secs?)\b": r"\1 seconds",
        r"\bgc\b": "garbage collector",
        r"\bref-?count": "reference count",
        r"\bw/o\b": "without",
        r"\bw/(?= )": "with",
        r"\b(?:bc|cuz|coz|b/c)\b": "because",
        r"\b(?:e\.g|i\.e|vs)\.": ",",
        r"\bLIFO\b": "last-in first-out",
        r"\bFIFO\b": "first-in first-out",
        r"\b(?:dupes|dups)\b": "duplicates",
        r"\bdict(s?)\b": r"dictionary",
        r"\b(?:func|fn)(s?)\b": r"function\1",
        r"\bobj(s?)\b": r"object\1",
        r"\bref(s?)\b": r"reference\1",
    }.items()
]
_NUMBERS = {word: str(n) for n, word in enumerate(re.findall(r"\w+", "zero one two three four five six seven eight"))}
_NUMBERS |= {"nine": "9", "ten": "10"}
_NUMBERED = re.compile(r"^ *\d[.)] +", re.MULTILINE)
_WORD = re.compile(r"is-operator|[^\W_]+|[=!<>+]=")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<![<(]\?)\s+|\s*[;\n]\s*")
_CLAUSE_END = re.compile(
    r",\s+(?![^\[\](){}]*[\])}])|:\s+|\s+(?:-+>?|but|while|whereas|and|so|because|since)\s+", re.IGNORECASE
)
_SENTENCE_CHARACTERS = 280


def tidy(text: str) -> str:
    """The text without Markdown, with contractions and common shorthand spelt out."""
    text = unicodedata.normalize("NFKC", text).replace("’", "'")
    if len(_NUMBERED.findall(text)) > 1:  # A lone "0. " is an answer, not a list's number.
        text = _NUMBERED.sub("", text)
    lines = []
    for line in text.splitlines():
        line = " ".join("".join(char for char in " ".join(line.split()) if char.isprintable()).split())
        for pattern, spelling in _SPELT_OUT:
            line = pattern.sub(spelling, line)
        lines.append(line)
    return "\n".join(lines).strip()


def respell(answer: str, known: str, is_english: Callable[[str], bool]) -> str:
    """Mend typos of the words in `known`, and give its names their spelling: "array list" becomes "ArrayList"."""
    spellings = {word.lower(): word for word in re.findall(r"[A-Za-z]{4,}", known)}
    names = {lower: word for lower, word in spellings.items() if re.search("[a-z][A-Z]", word)}
    for name in sorted(names.values(), key=len, reverse=True):
        parts = re.split("(?<=[a-z])(?=[A-Z])", name)
        gap = "" if " ".join(parts).lower() in known.lower() else " ?"
        answer = re.sub(rf"\b{gap.join(parts)}\b", name, answer, flags=re.IGNORECASE)

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in spellings or is_english(word) or is_english(word.removesuffix("s")):
            return match[0]
        near = process.extractOne(word, list(spellings), scorer=OSA.distance, score_cutoff=1 + len(word) // 9)
        # A different start is seldom a typo, and often the opposite: "immutable", "unordered", "decrement".
        if not near or near[0][0] != word[0] or near[0].endswith(word) or _stem(near[0]) == _stem(word):
            return match[0]
        return str(names.get(near[0], near[0]))

    return re.sub(r"\b[A-Za-z]{4,40}\b", mend, answer)


def words(text: str) -> list[str]:
    """Every word, number and comparison operator, in lower case."""
    return [_NUMBERS.get(word, word) for word in _WORD.findall(text.lower())]


def terms(text: str) -> list[str]:
    """The stems of the content words, in order."""
    return [_stem(word) for word in words(text) if word not in SMALL_WORDS and word not in NEGATIONS]


def sentences(text: str) -> list[str]:
    """The distinct sentences and lines, with any very long one cut into pieces."""
    pieces = (piece for part in _SENTENCE_END.split(text) for piece in textwrap.wrap(part, _SENTENCE_CHARACTERS))
    return distinct(piece for piece in pieces if words(piece))


def clauses(sentence: str) -> list[str]:
    """The parts of a sentence between commas and conjunctions."""
    return [part for part in _CLAUSE_END.split(sentence) if words(part)] or [sentence]


def distinct(texts: Iterable[str]) -> list[str]:
    """The texts in order, each once."""
    return list(dict.fromkeys(texts))


def is_foreign(answer: str, known: str, is_english: Callable[[str], bool]) -> bool:
    """Whether the answer is in another language. Words in `known` are technical terms, and count for neither side."""
    technical = set(words(known)) - SMALL_WORDS
    own = [word for word in words(answer) if word not in technical and word.isalpha()]
    letters = "".join(own)
    if sum(ord(letter) > 0x24F for letter in letters) > max(1, 0.3 * len(letters)):  # Beyond the Latin alphabets.
        return True
    english = sum(word in SMALL_WORDS | NEGATIONS for word in own if len(word) > 2 or word in ("is", "it", "of", "to"))
    foreign = sum(word in _FOREIGN_WORDS for word in own if word != "o")
    strange = sum(not is_english(word) and not is_english(_stem(word)) for word in own)
    return (foreign >= 2 and foreign > english) or (strange >= 4 and strange > 0.5 * len(own) and english <= 1)


@lru_cache(20_000)
def _stem(word: str) -> str:
    if word.endswith(("ator", "ators")):  # The stemmer would make one word of "iterator" and "iterable".
        return word.removesuffix("s")
    return stem_of(re.sub(r"(?<=\w{3})is(e|es|ed|ing|ation)$", r"iz\1", word))
