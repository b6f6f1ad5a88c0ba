"""What can be checked exactly: printed output, growth rates and numbers. Pure, and shared by every grader.

A model sees little difference between `3 2` and `2 3`, or between 97% and 99.7%.
"""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from core.domain.grades import Mark
from corpus.questions import KeyPoint, Rubric

_PRINTS = re.compile(
    r"(?:The (?:\w+ )?(?:code|program|script|command|call|query|loop) (?:always )?prints|The output is) (?:only )?"
    r"(?:the (?:value|word|number|letters?|digits|text|list|path) )?(?P<output>.+?)(?: on one line)?\.?$"
)
_PROSE = re.compile(r"\b(?:nothing|times|twice|instead|throws|as|the|because)\b")
_JOINTS = frozenset(("and", "then", "followed", "by"))
_STATES_OUTPUT = re.compile(
    r"(?:^|\b(?:prints?|outputs?(?: is)?):? )(?=[\[{(\d/-]|(?:true|false|null|none)\b)", re.IGNORECASE
)
_CLAUSE_END = re.compile(r"[.;!?](?:\s|$)|\n|,? (?:because|since|as|bc|cuz|not|so|but)\b")
_LIST_MARK = re.compile(r"^ *(?:\d[.)]|[-*•]) +", re.MULTILINE)

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: n for n, word in enumerate(_UNITS.split())} | {w: 20 + 10 * n for n, w in enumerate(_TENS.split())}
_SPELT_NUMBER = re.compile(rf"\b(?:({_TENS.replace(' ', '|')})[ -])?({'|'.join(_VALUES)})\b")
_NUMBER = re.compile(r"(?<![\w.^/])(?<!\w-)(\d+(?:,\d{3})*(?:\.\d+)?)(?!\.?\d)(k\b| thousand| million)?")
_MULTIPLES = {"k": 10**3, "thousand": 10**3, "million": 10**6}
_ABOUT = re.compile(r"\b(?:about|roughly|around|approximately|nearly)\b", re.IGNORECASE)

_BIG_O = re.compile(r"\b[oθ] ?\(((?:[^()]|\([^()]*\))*)\)")
_RATES = {
    "nlogn": r"\bn ?[*x·]? ?(?:log|lg) ?\(?n\b|\blinearithmic|\blog-?linear",
    "n2": r"\bn ?(?:\^|\*\*)? ?2\b|\bn ?\* ?n\b|\bn[ -]squared?\b|\bquadratic",
    "n3": r"\bn ?(?:\^|\*\*)? ?3\b|\bn[ -]cubed\b|\bcubic",
    "2n": r"\b2 ?(?:\^|\*\*) ?n\b|\bexponential(?! back)",
    "logn": r"\b(?:log2?|lg) ?\(?n\b|\blogarithmic",
    "n": r"\blinear\b(?! (?:history|prob))|\bo n\b|\b(?:o of|order) n\b",
    "1": r"\bconstant\b(?! factor)|\bo ?1\b|\bo of (?:1|one)\b",
}


def marks(rubric: Rubric, answer: str) -> dict[int, Mark]:
    """By position: met by the very output, missing if its symbols are absent, or incorrect by another figure."""
    answer = _plain(answer if len(_LIST_MARK.findall(answer)) < 2 else _LIST_MARK.sub("", answer))
    known = _plain(" ".join([rubric.question, rubric.answer, *map(_phrasings, rubric.key_points)]))
    settled = {}
    for position, point in enumerate(rubric.key_points):
        if output := printed(point.text):
            if mark := _output_mark(_plain(output), answer):
                settled[position] = mark
        elif _has_another_rate(point, answer, known) or _has_another_number(point, answer, known):
            settled[position] = Mark.INCORRECT
    return settled


def printed(key_point: str) -> str:
    """The exact output that a key point such as "The code prints 3 2." names, or an empty string."""
    if not (match := _PRINTS.match(key_point)) or _PROSE.search(re.sub("`.+?`", "", match["output"])):
        return ""
    return " ".join(re.findall("`(.+?)`", match["output"])) or match["output"]


def _output_mark(output: str, answer: str) -> Mark | None:
    bracketed = bool(re.search(r"[\[{]", output) and re.search(r"[\[{]", answer)) or not re.search(r"\w", output)
    pattern = r"[\w/]+" if "/" in output else r"(?<![\w)])-\d+|[^\W_]+" + (r"|[\[\]{}]" if bracketed else "")

    def symbols(passage: str) -> str:
        return "".join(f" {each} " for each in re.findall(pattern, _in_digits(passage)) if each not in _JOINTS)

    wanted = symbols(output)
    # A number in words states the output only after "prints": "two threads race" does not.
    answer = re.sub(r"(?<=\bprints ).*", lambda rest: _in_digits(rest[0]), answer)
    stated = _STATES_OUTPUT.search(re.split(r"[.!?]\s|\n", answer)[0])
    claimed = symbols(_CLAUSE_END.split(answer[stated.end() :])[0]) if stated else ""
    if re.search(rf"(?: not | never )(?: print\w* )?{re.escape(wanted)}", symbols(answer)) and wanted not in claimed:
        return Mark.INCORRECT
    if re.search(rf" prints (?: only )?(?: the  \w+ )?{re.escape(wanted)}", symbols(answer)) and not claimed:
        return Mark.MET
    # One short symbol could turn up anywhere in an explanation, so it counts only where the output is stated.
    if wanted in (claimed if len(wanted.split()) == 1 and "/" not in output else symbols(answer)):
        return Mark.MET
    if len(run := wanted.replace(" ", "")) > 2 and re.search(rf" {' *'.join(map(re.escape, run))} ", symbols(answer)):
        return None if len(wanted.split()) == 1 and wanted in symbols(answer) else Mark.MET  # "B, C, A" for BCA.
    is_all_there = set(wanted.split()) <= set(symbols(answer).split())
    if not is_all_there and not claimed:
        return Mark.MISSING
    is_in_words = is_all_there and len(claimed.split()) > 2 + len(wanted.split())
    return Mark.INCORRECT if claimed and not is_in_words else None


def _has_another_rate(point: KeyPoint, answer: str, known: str) -> bool:
    """Whether the point gives a growth rate that the answer does not, and the answer one that the rubric does not."""
    given = set(_rates(answer))
    if not set(_rates(_plain(point.text))) or given & set(_rates(_plain(_phrasings(point)))):
        return False
    return bool((given - set(_rates(known))) & _RATES.keys())


def _has_another_number(point: KeyPoint, answer: str, known: str) -> bool:
    """Likewise for a number. It may be rounded if the point is itself approximate."""
    wanted, given = set(_numbers(_plain(point.text))), set(_numbers(answer))
    if "%" in point.text:
        given = {number * 100 if number < 1 else number for number in given}
    accepted = set(_numbers(_in_digits(_plain(_phrasings(point)))))
    if not wanted or accepted & {*given, *_numbers(_in_digits(answer))}:
        return False
    if _ABOUT.search(point.text) and any(_is_near(number, wanted) for number in given):
        return False
    return bool(given - set(_numbers(_in_digits(known))) - {0, 1})


def _is_near(number: Decimal, wanted: set[Decimal]) -> bool:
    """Whether the number is within the wanted range, or is one of them cut short by a digit."""
    step = Decimal(1).scaleb(int(number.normalize().as_tuple().exponent))
    is_cut_short = any(abs(number - each) < min(step, each / 20) for each in wanted)
    return is_cut_short or min(wanted) <= number <= max(wanted)


def _rates(passage: str) -> Iterator[str]:
    """Each growth rate in one spelling, whether it is written in symbols or in words."""
    for inside in _BIG_O.findall(passage):
        yield re.sub(r"[\s*·×^()]", "", inside).replace("lg", "log").replace("nn", "n2")
    passage = _BIG_O.sub(" ", passage)
    for rate, spellings in _RATES.items():
        passage, found = re.subn(spellings, " ", passage)
        if found:
            yield rate


def _numbers(passage: str) -> Iterator[Decimal]:
    for digits, multiple in _NUMBER.findall(_BIG_O.sub(" ", passage)):
        yield Decimal(digits.replace(",", "")) * _MULTIPLES.get(multiple.strip(), 1)


def _in_digits(passage: str) -> str:
    passage = _SPELT_NUMBER.sub(lambda words: str(_VALUES.get(words[1], 0) + _VALUES[words[2]]), passage)
    return re.sub(r"\b(?:minus|negative) (?=\d)", "-", passage)


def _phrasings(point: KeyPoint) -> str:
    return " ".join((point.text, *point.also))


def _plain(passage: str) -> str:
    return unicodedata.normalize("NFKC", passage).casefold().replace("`", "").replace("−", "-")
