"""Takes phone numbers, e-mail addresses, links and handles out of text, and leaves dates and figures in."""

import re
from functools import cache

from core.domain.patterns import LazyPattern
from core.domain.phones import replace_numbers

REMOVED = "[removed]"

_AT = r"(?:@| @ | ?[\[(]at[\])] ?)"
_DOT = r"(?:\.| ?[\[(]dot[\])] ?)"
_EMAIL = LazyPattern(rf"(?:mailto:)?[\w.+'%-]{{1,64}}{_AT}[\w-]+(?:{_DOT}[\w-]+)*{_DOT}[^\W\d]{{2,}}", re.IGNORECASE)
_ENDINGS = (
    "com|org|net|edu|gov|info|io|dev|me|app|ai|co|xyz|tech|site|page|blog|example|online|pro|biz"
    "|in|uk|de|fr|es|nl|ca|au|br|eu"
)
# Other countries count in lower case only, since "shipped.It" is a missing space.
_FILE_ENDINGS = {"cc", "md", "mk", "ml", "py", "rs", "sh", "so", "tf"}
_SERVICES = "telegram|tg|twitter|x|github|gitlab|instagram|discord|linkedin|skype|kaggle|leetcode|medium|handle"
_NOBODY = (
    "property|dataclass|staticmethod|classmethod|abstractmethod|contextmanager|cache|lru_cache|cached_property|wraps"
    "|override|overload|pytest|app|task|jit|tf|torch|media|import|keyframes|apply|param|deprecated|objc|escaping|scale"
    "|everyone|here|channel"
)
# An annotation is capitalised letters alone, so such a name is a handle only after the name of a service.
_HANDLE = LazyPattern(
    rf"""
      (?P<service>\b(?i:{_SERVICES})\b[\s:(–-]{{0,3}}) @\w+(?:[.-]\w+)*
    | (?<![\w@]) @(?!(?:{_NOBODY}|p\d+|Slf4j|Log4j2?)\b) (?:[a-z_]|[A-Z][A-Za-z]*+(?:_|\d++\b))
      \w*+(?:[.-]\w+)*+ (?![/(])
    """,
    re.VERBOSE,
)
_YEAR = r"(?:19[5-9]\d|20[0-4]\d)"
_DATE = rf"(?:(?:[0-3]?\d[./]){{0,2}}{_YEAR}|{_YEAR}[./-][01]\d(?:[./-][0-3]\d)?)"
_UNIT = r"(?:%|(?:[mnµ]?s|[kmgt]i?b|[qrt]ps|users|requests|rows|records|events|messages|orders|lines)\b)"
_FIGURE = LazyPattern(
    rf"""
    ( (?<![\d+-]) {_YEAR} \ ?[-–—]\ ? {_YEAR} (?!-?\d)
    | (?<![\d+]) (?<![\d)][ .-]) (?:
        {_DATE} \ ?[-–—/]\ ? {_DATE} | {_YEAR}-[01]\d-[0-3]\d | [0-3]?\d[./][01]?\d[./]{_YEAR}
      | \d{{1,3}} (?:,\d{{2,3}})* ,\d{{3}}
      | [$€£₹]\ ?\d[\d.]*
      | (?: [1-9]\d{{0,2}}(?:[ .]\d{{3}})*[ .]000 | (?:\d+00[-–])?[1-9]\d{{0,2}}0{{3,}} ) (?=\+?\ [a-z])
      | (?: \d{{1,3}}(?:[ .]\d{{3}})+ | (?:\d+(?:\.\d+)?\ ?[-–]\ ?)? \d+(?:\.\d+)? ) (?=\ ?{_UNIT})
    ) (?![ .-]?\d) )
    """,
    re.VERBOSE,
)
_DIGITS = LazyPattern(r"(?:(?<![\w.])|(?<=[A-Za-z]\.))\+?\(?\d(?:[ ()./‐–-]{0,3}\d){6,}")


def scrub(text: str, region: str | None) -> str:
    """The text with a mark in place of each way to reach someone."""
    text = _link().sub(REMOVED, _EMAIL.sub(REMOVED, text))
    text = _HANDLE.sub(lambda found: (found["service"] or "") + REMOVED, text)
    pieces = _FIGURE.split(replace_numbers(text, None, _removed))
    # People move, so a number with no country code need not be from the region that they live in now.
    pieces[::2] = [_DIGITS.sub(REMOVED, replace_numbers(piece, region, _removed)) for piece in pieces[::2]]
    return "".join(pieces)


def _removed(_number: str) -> str:
    return REMOVED


@cache
def _link() -> re.Pattern[str]:
    from phonenumbers import SUPPORTED_REGIONS  # Slow to import, so not at start-up.

    countries = "|".join(sorted({region.lower() for region in SUPPORTED_REGIONS} - _FILE_ENDINGS))
    return re.compile(
        rf"""
          (?: \b(?:[a-z]{{2,10}}://|www\.) \S+
            | (?<![\w.-]) (?!(?:asp|ado|vb|ml)\.net\b|socket\.io\b|[bm]\.tech\b)
              (?:[\w-]{{1,63}}\.){{1,5}}
              (?: (?:{_ENDINGS} | (?<=\w\w\.)(?-i:{countries}))\b (?:[/?]\S*)? | (?!js/)[a-z]{{2,6}}/\S+ )
          ) (?<![.,;:)\]>])
        """,
        re.IGNORECASE | re.VERBOSE,
    )
