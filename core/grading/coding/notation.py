"""Finds complexities in text, however people spell them."""

import re
import unicodedata
from dataclasses import dataclass

from core.domain.patterns import LazyPattern
from corpus.problems.model import Growth

MARK = "\ue000"
"""Stands where a complexity was."""

_LOG = r"(?:log2?|lg|ln)n"
_FORMULAS = (
    (Growth.SUBLINEAR, re.compile(rf"1|{_LOG}")),
    (Growth.LINEAR, re.compile(rf"\d?n(?:{_LOG})?|n\+n{_LOG}|n{_LOG}\+n|n\+n")),
    (Growth.QUADRATIC, re.compile(r"n\^?2|nx?n|nsquared")),
    (Growth.WORSE, re.compile(r"n\^?[3-9]|nnn|ncubed|n?[2-9]\^nn?|n?n!|n\^n")),
)
_WORDS = {
    "constant": Growth.SUBLINEAR,
    "logarithmic": Growth.SUBLINEAR,
    "linear": Growth.LINEAR,
    "linearithmic": Growth.LINEAR,
    "quadratic": Growth.QUADRATIC,
    "cubic": Growth.WORSE,
    "exponential": Growth.WORSE,
}
_COMPLEXITY = LazyPattern(
    rf"""
      (?<!\w) (?:big[- ]?)? (?:o|θ|theta) \ ? \( (?P<bracketed> (?: [^()\n] | \( [^()\n]{{0,30}} \) ){{1,40}} ) \)
    | (?<![\w^*]) (?P<bare>
          (?: [a-z][ *]{{0,3}} )? log\ ?(?: [a-z]\b | \([a-z]\) ) | n\ ?\^\ ?\d | n[- ](?:squared|cubed) | \d\^n
      ) (?! \w | \ ?[*+^] )
    | (?<![\w-]) (?P<word> {"|".join(_WORDS)} ) \b
      (?= [- ](?:time|space|memory|extra|complexity|run\ ?time|overall|and|in|per|for|because|since)\b
        | \ *(?:[.,;!?)(\n]|$) )
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class Complexity:
    """One complexity. Its growth is None if it is not a plain function of n."""

    written: str
    growth: Growth | None


def find_complexities(text: str) -> tuple[str, list[Complexity]]:
    """The text in lower case with a `MARK` in the place of each complexity, and those in order."""
    text = re.sub(r"(?<=[\w)])\*\*(?=[\dn]\)?)", "^", text.replace(MARK, " "))
    text = unicodedata.normalize("NFKC", re.sub("[²³ⁿ]", r"^\g<0>", text)).casefold().replace("’", "'")
    text = re.sub(r"\\(?:mathcal|cdot|times)|[`$\\{}_]|\*\*", "", text)
    found = [_read(match) for match in _COMPLEXITY.finditer(text)]
    return _COMPLEXITY.sub(f" {MARK} ", text), found


def _read(match: re.Match[str]) -> Complexity:
    if word := match["word"]:
        return Complexity(word, _WORDS[word])
    formula = match["bracketed"] or match["bare"]
    bare = re.sub(r"[\s()*·×.-]", "", re.sub(r"(?<=n)\s*-\s*", "minus", formula) if match["bracketed"] else formula)
    growth = next((growth for growth, pattern in _FORMULAS if pattern.fullmatch(bare)), None)
    return Complexity(f"O({' '.join(formula.split())})", growth)
