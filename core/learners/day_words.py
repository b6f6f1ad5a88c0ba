"""Finds the words in a text that speak of a day. General date parsers find a date in any number, and skip words."""

import re

# The patterns are left for `re` to compile at their first use, so that start-up does not wait for them.
_SMALL = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_NUMBERS = {word: number for number, word in enumerate(f"{_SMALL} eighteen nineteen twenty".split(), 1)}
_NUMBERS |= {f"twenty {word}": 20 + number for word, number in _NUMBERS.items() if number < 10} | {"thirty": 30}
_NUMBER = rf"\b(?:{'|'.join(sorted(_NUMBERS, key=len, reverse=True)).replace(' ', '[ -]')})\b"
TOMORROW = r"tomm?orr?ow|tmrw?|tmw|tomo|2moro|2morrow"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_WEEKDAY = (
    r"(?:mon(?:day)?|tue(?:s|sday)?|wed(?:s|nesday)?|thu(?:rs?|rsday)?|fri(?:day)?|sat(?:urday)?|sunday"
    rf"|sun(?=\W*(?:$|\d|the \d|{MONTH})))\b(?!\.com)"
)
_UNIT = r"(?:day|week|fortnight|month|year)s?\b"
SPAN = rf"(?:\d{{1,3}} ?|an? |(?:a )?couple (?:of )?){_UNIT}"
_SPANS = rf"{SPAN}(?:,? (?:and )?{SPAN})?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"\.?(?:,? (?:\d{4}|'\d\d))?"
_NO_DAY = r"(?! round| interview| stage| floor)"
_TIME = r"\d\d?(?:(?::\d\d){1,2}(?: ?[ap]m)?|(?:\.\d\d)? ?[ap]m|\.[0-5][05](?![.\d]))\b"
_ROUGHLY = r"(?:\d[\d.-]*|an?|few|several|some|half|and|or|to|of|about|around|couple|working|business|\w+ty(?:-\d)?)"
_RANKS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth"
)
_RANKED = {word: number for number, word in enumerate(_RANKS.split(), 1)} | {"thirtieth": 30}
_RANK = rf"\b(?:(20|30)[ -])?({'|'.join(_RANKED)})\b(?=[.,!?]|$| (?:of|at|{MONTH}))"
_SPELLINGS = {
    rf"\b(?:{TOMORROW})\b": "tomorrow",
    r"\b(?:tonight|tonite|2day|tdy)\b": "today",
    r"\bnxt\b": "next",
    r"(?<![a-z])wk(?=s?\b)": "week",
    r"(?<=\bin )(\d+) ?w\b": r"\1 weeks",
    r"(?<=\bin )(\d+) ?d\b": r"\1 days",
    rf"\b(?:(?:at|around|after|before|from) )?(?:(?<![/.-])(?:{_TIME}|\d\d?) ?(?:[-–]|to) ?|(?<![/.-])){_TIME}": " ",
    r"\b(?:after|before) (?:lunch|work|noon|school|class|my \w+)\b": " ",
    r"\b((?:moved|changed|pushed|rescheduled)(?: \w+)?) from (?:\S+ ){1,3}?to\b": r"\1 to",
    rf"\b({_WEEKDAY})[-–]({_WEEKDAY})": r"\1 to \2",
}
_BASE = rf"(?:the |this |next )?(?:{_WEEKDAY}|today|tomorrow|\d|{MONTH})"
# At any one place, the first that matches is taken.
_KINDS = {
    "iso": r"\d{4}[-/.]\d\d?[-/.]\d\d?",
    "named": rf"{_DAY}(?: of)?[ -]?{MONTH}(?:-\d{{4}}|{_YEAR})|{MONTH}\.? ?(?:the )?{_DAY}{_YEAR}",
    "numeric": r"\d\d?/\d\d?(?:/(?:\d{4}|\d\d))?|\d\d?[-.]\d\d?[-.]\d{4}",
    "ahead": rf"(?:in )?{_SPANS} from now|in {_SPANS}(?! (?:from|after|before|and a half|or))",
    "shift": rf"(?:in )?(?:{_SPANS}|{_UNIT}) (?:from|after|before)(?= {_BASE})"
    rf"|(?:(?:a|\d+) (?:weeks?|fortnight)(?: on)?|(?:week|fortnight) on)(?= (?:{_WEEKDAY}|today|tomorrow))",
    "week": r"(?:this|next) week|week after next",
    "month": rf"(?:this|next) month|(?:in|of|early|mid|late|next)[ -]{MONTH}(?!\.? ?(?:the )?{_DAY}\b)",
    "weekday": rf"(?:(?:this|next|last) )?{_WEEKDAY}",
    "ordinal": rf"\d\d?(?:st|nd|rd|th){_NO_DAY}",
    "near": r"today|tomorrow|yesterday",
    "vague": rf"(?:next|last|following|coming|(?:of|in) the|few|several) {_UNIT}|weekend|{_SPANS} (?:ago|later)"
    rf"|in (?:{_ROUGHLY} ){{1,4}}{_UNIT}|{_SPANS} (?:from|after|before)",
}
_ANY_KIND = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())
_PIECE = rf"(?<![\w/+-])(?<!\d\.)(?:{_ANY_KIND})(?![\w/]|[:-]\d)"
_BEFORE_ORDINAL = rf"(?:^|\bthe |\bon |\bor |{_WEEKDAY},? )$"
_AFTER_ORDINAL = re.compile(r" (?:of )?(?:this|next) month")
# "Friday 15" may have a day of the month or an hour, and "14 March 28" a year.
_NUMBER_AFTER = {"weekday": rf",? (?:the )?\d[\d./-]*(?:$|,| at\b| {_UNIT})", "named": r",? (?:2[5-9]|[3-9]\d)$"}
_QUALIFIED_BEFORE = (
    rf"(?:\b(?:after|before|following|every|around|past|{_UNIT} (?:of|commencing|beginning|starting)"
    r"|first|second|third|fourth|half|prior to|eve of|w/c)(?: the)? |\d(?:st|nd|rd|th)? ?(?:or|to|and|[-–]) ?|\bnext )$"
)
_QUALIFIED_AFTER = (
    rf" (?:after|before)\b(?! ?(?:$|\d\d?\b))| (?:{_UNIT}|next\W*$)| ?(?:or|to|[-–]) ?(?:so\b|{_DAY}\b)"
    r"| (?:and|plus|\+) (?:a half|\d+ (?:day|week))"
)


def pieces(text: str) -> list[re.Match[str]]:
    """Each phrase that speaks of a day, in lower case and one spelling. Its `lastgroup` is its kind."""
    plain = re.sub(_NUMBER, lambda found: str(_NUMBERS[found[0].replace("-", " ")]), " ".join(text.lower().split()))
    plain = re.sub(_RANK, lambda found: f"{int(found[1] or 0) + _RANKED[found[2]]}th", plain)
    for pattern, spelling in _SPELLINGS.items():
        plain = re.sub(pattern, spelling, plain)
    found = [piece for piece in re.finditer(_PIECE, " ".join(plain.split())) if _counts(piece)]
    # "They rang today, it's on Friday" names one day.
    return [piece for piece in found if not _is_aside(piece, found)] or found


def is_qualified(piece: re.Match[str], among: list[re.Match[str]]) -> bool:
    """Whether words beside it that belong to no phrase change its meaning, as in "the Friday after Easter"."""
    start = max((other.end() for other in among if other.end() <= piece.start()), default=0)
    end = min((other.start() for other in among if other.start() >= piece.end()), default=None)
    before, after = piece.string[start : piece.start()], piece.string[piece.end() : end]
    bare_number = piece.lastgroup in _NUMBER_AFTER and re.match(_NUMBER_AFTER[piece.lastgroup], after)
    return bool(re.search(_QUALIFIED_BEFORE, before) or re.match(_QUALIFIED_AFTER, after) or bare_number)


def _counts(piece: re.Match[str]) -> bool:
    if piece.lastgroup != "ordinal":
        return True
    before = piece.string[: piece.start()][-20:]
    return bool(re.search(_BEFORE_ORDINAL, before) or _AFTER_ORDINAL.match(piece.string, piece.end()))


def _is_aside(piece: re.Match[str], among: list[re.Match[str]]) -> bool:
    if piece[0] not in ("today", "yesterday", "last week"):
        return False
    gaps = (
        piece.string[min(piece.end(), other.end()) : max(piece.start(), other.start())]
        for other in among
        if other is not piece
    )
    return not any(re.fullmatch(r"\W*(?:or |is |the )?", gap) for gap in gaps)
