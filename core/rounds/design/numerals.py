"""Reads a number as it is typed or said: "1,200", "4e4", "10^6", "1.2M", "forty thousand"."""

import re

_ONES = "zero one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SMALL = {word: value for value, word in enumerate(f"{_ONES} {_TEENS}".split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 1e2, "thousand": 1e3, "lakh": 1e5, "million": 1e6, "crore": 1e7, "billion": 1e9, "trillion": 1e12}
_SHORT = {"k": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "mil": 1e6, "b": 1e9, "bn": 1e9, "g": 1e9, "t": 1e12}
_VAGUE = {"half": 0.5, "quarter": 0.25, "couple": 2, "few": 3, "dozen": 12}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")

_WORD = rf"(?:{'|'.join(_SMALL)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_POWER = r"(?:(?:\^|\*\*)\d{1,2}|[⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2})"
_DIGITS = r"(?:[0-9]{1,3}(?:[,_][0-9]{3}){1,6}|[0-9]{1,3}(?: 000){1,6}|[0-9]{1,21})(?:\.[0-9]{1,9})?|\.[0-9]{1,9}"
_TYPED = rf"(?:{_DIGITS})(?![0-9])(?:e[+-]?[0-9]{{1,2}}|(?<![0-9]{{3}}){_POWER}| ?[x×*] ?10{_POWER})?"
_A_UNIT = r"(?:kilo|mega|giga|tera|peta|exa)(?:byte|bit)\b"
_SAID = (
    rf"(?:(?:an? )?(?:half|quarter|couple|few|dozen)\b(?: of)?(?: an?\b)?(?= {_SCALE}| {_A_UNIT}| [kmgtp]i?b\b)"
    rf"|an?(?= {_SCALE}| {_A_UNIT})|a dozen\b|{_WORD}(?:[ -]{_WORD})?(?: point(?: {_WORD}){{1,3}})?)"
)
_HALF = r"(?: and a half\b)?"
# A capital B after a space is bytes, unless what is counted comes next.
_LETTER = r"(?: ?(?:k|mm|mn|mil|m|bn|g|t)|b| b(?= [a-z]{3,}s\b))(?![a-z])"
NUMERAL = (
    rf"(?:{_TYPED}|{_SAID}){_HALF}"
    rf"(?:(?:[ -]?{_SCALE}(?:(?: and)? {_WORD}(?:[ -]{_WORD})?)?){{1,5}})?(?:{_LETTER})?"
)
"""A pattern, to be matched in any case, for what `value_of` reads."""


def value_of(numeral: str) -> float:
    """The number that a match of `NUMERAL` stands for."""
    numeral = numeral.lower().replace(" and a half", " +")
    total, group, place = 0.0, 0.0, 1.0
    if typed := re.match(_TYPED, numeral):
        group, numeral = _typed(typed[0]), numeral[typed.end() :]
    for word in re.findall(r"[a-z]+|\+", numeral):
        if word in _SMALL:
            place = place / 10 if place < 1 else place
            group += _SMALL[word] * (place * 10 if place < 1 else 1)
        elif word == "point":
            place = 0.1
        elif word == "hundred":
            group, place = (group or 1) * 100, 1
        elif scale := _SCALES.get(word) or _SHORT.get(word):
            total = total + (group or 1) * scale if total > scale else (total + group or float(not typed)) * scale
            group, place = 0, 1
        else:
            group += 0.5 if word == "+" else _VAGUE.get(word, 0)
    return total + group or float(numeral in ("a", "an"))


def scale_of(numeral: str) -> float:
    """What the numeral's last word or letter multiplies by, which a range lends to its lower end."""
    last = re.split(r"[^a-z]", numeral.lower())[-1]
    return _SCALES.get(last) or _SHORT.get(last, 1)


def _typed(digits: str) -> float:
    digits = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), digits)
    digits = re.sub(r"[x×*]10\^", "e", re.sub("[,_ ]", "", digits).replace("**", "^"))
    base, _, power = digits.partition("^")
    return float(float(base) ** min(int(power or 1), 64 if float(base) <= 100 else 2))
