"""An answer cut into passages that are still the learner's own words, whether or not it has punctuation."""

import re

_END = re.compile(r"(?<=[.!?…])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)\s+|(?<=[.!?][\"”])\s+|\n")
_LABEL = re.compile(
    r"(?:^|(?<=[\s*_]))[*_#(]*(?:situation|task|actions?|results?|outcome|learnings?|lessons?|(?-i:[STARL]))[*_)]*"
    r"(?::|\s+[-–—]\s)[*_]*",
    re.IGNORECASE,
)
_TURNS = [
    re.compile(rf"(?:{words})\b", re.IGNORECASE)
    for words in (
        r"(?:and |so )?(?:in the end|after that|since then|these days|looking back|what i (?:learn|took)\w*)"
        r"|so (?:i|we)|and (?:then|now)",
        r"(?:and|but|then) (?:i|we|it|the|he|she|they)",
        r"i|we|he|she|they",
        r"so|and|but|then|now|it|there",
    )
]
_LONGEST, _LONGEST_PUNCTUATED, _SHORTEST = 18, 48, 6


def passages(answer: str) -> list[str]:
    """The sentences and lines, without labels such as "Result:". A run-on is cut where speech would turn."""
    sentences = (part.lstrip("-*•> ").split() for part in _END.split(_LABEL.sub("\n", answer)))
    return [" ".join(piece) for words in sentences for piece in _cut(words) if any(map(str.isalnum, "".join(piece)))]


def _cut(words: list[str]) -> list[list[str]]:
    punctuated = words and words[0][0].isupper() and any(word.endswith((",", ".")) for word in words)
    if len(words) <= (_LONGEST_PUNCTUATED if punctuated else _LONGEST):
        return [words]

    def awkwardness(at: int) -> float:
        following = " ".join(words[at : at + 4])
        rank = next((rank for rank, turn in enumerate(_TURNS) if turn.match(following)), len(_TURNS))
        return rank - words[at - 1].endswith((",", ";")) + abs(at / len(words) - 0.5) * 2

    at = min(range(_SHORTEST, len(words) - _SHORTEST + 1), key=awkwardness)
    return _cut(words[:at]) + _cut(words[at:])
