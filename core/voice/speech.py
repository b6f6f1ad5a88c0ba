"""What a recording comes to, and the line that describes its delivery. Pure."""

import re
from dataclasses import dataclass

from core.chat.wording import count

LONGEST_SECONDS = 300
SAMPLES_A_SECOND = 16_000
_SLOW, _FAST = 110, 180
_SECONDS_TO_JUDGE_PACE = 10
_TERM = r"(?:one|1|(?:[nmk] ?)?log ?[nmk]|[nmk](?: squared| cubed)?)"
_BIG_O = re.compile(rf"(?:\b-|\b)(?:big[ -])?oh? of ({_TERM}(?: (?:plus|times) {_TERM})*)\b", re.IGNORECASE)
_SYMBOLS = {"one": "1", " squared": "^2", " cubed": "^3", "plus": "+", "times": "*"}

Span = tuple[int, int]
"""The first sample of a stretch of speech, and the one after its last."""


class UnusableError(Exception):
    """The recording gives no words. The message tells its sender why, and what to do."""


@dataclass(frozen=True, slots=True)
class Speech:
    """The words of a recording, and the seconds from the first of them to the last."""

    text: str
    seconds: float

    @property
    def delivery(self) -> str:
        """Length and pace. Fillers are left out, since Whisper drops many and a count would flatter."""
        pace = round(len(self.text.split()) * 60 / self.seconds)
        minutes, seconds = divmod(max(1, round(self.seconds)), 60)
        length = " ".join(count(n, unit) for n, unit in ((minutes, "minute"), (seconds, "second")) if n)
        line = f"Delivery: {length}, at {pace} words a minute"
        if self.seconds < _SECONDS_TO_JUDGE_PACE:
            return f"{line}."
        remark = "on the slow side" if pace < _SLOW else "on the fast side" if pace > _FAST else "easy to follow"
        return f"{line}, which is {remark}."


def as_written(text: str) -> str:
    """The words with complexities as they are typed, which is how graders know them: "O of n squared" is O(n^2)."""

    def notation(found: re.Match[str]) -> str:
        inside = found[1].lower()
        for word, symbol in _SYMBOLS.items():
            inside = inside.replace(word, symbol)
        return f"{' ' * found[0].startswith('-')}O({inside})"

    return _BIG_O.sub(notation, text)
