"""Finds a company, a role or a topic in a masked message, by patterns. The learner confirms whatever is saved."""

import re

from core.assistant import aims
from core.learners.day_words import MONTH, TOMORROW, pieces
from corpus.catalogue import Catalogue

NOT_A_NAME = (
    r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?|sunday|today|tonight|tomorrow|next|this|that|noon"
    r"|an?|the|my|our|their|his|her|your|i|im|me|we|you|it|its|he|she|they|them|there|who|whose|what|which|when|again"
    r"|on|in|at|for|with|as|to|from|by|about|and|but|or|so|is|was|are|be|has|have|had|got|will|can|do|did|not|no|yes"
    r"|please|thanks|actually|sorry|just|also|now|soon|coming|up|scheduled|booked|moved|lined|wants|invited|called"
    r"|interviews?|interviewing|recruiters?|contacts?|number|phone|mobile|details|info|role|position|job|company"
    r"|rid|add|save|remove|delete|cancel|drop|forget|track|note|remember|log|put|show|find|look"
    r"|reachable|available|date|one|instead|hi|hello|hey|ok|okay"
    rf"|{TOMORROW}|sometime|nxt"
)
_KINDS = (
    r"(?:phone|video|tech|technical|coding|final|first|second|third|last|round|on-?site|new|upcoming|big|another"
    r"|real|\w+-round)"
)
_EVENT = r"(?:interview|on-?site|screen(?:ing)?|round|loop)"
_WHEN = (
    rf"\d+(?:st|nd|rd|th|[ap]m)?\b|{MONTH} \d|(?:day|week) after|(?:end|start|beginning|middle) of"
    rf"|(?:early|mid|late|later)[ -](?:next|this|{MONTH})"
    r"|(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) (?:day|week|month)s\b"
)
_WORD = rf"(?!(?:{NOT_A_NAME}|{_KINDS}|{_EVENT})(?![\w&-])|{_WHEN})\w(?:[\w&-]|[.'’](?!s\b)\w)*"
_NAME = rf"(?<![\w'’\[-])({_WORD}(?: (?:of |& )?{_WORD}){{0,3}})"
_AT = rf"\b(?:at|with|company(?: is|:)) (?:the )?{_NAME}"
_BEFORE = rf"{_NAME}(?:['’]s)? (?:{_KINDS} |job )*{_EVENT}\b"
_OTHERWISE = (
    rf"{_NAME} (?:wants to|will|is (?:going|interviewing)|(?:has |just )?(?:invited|called|scheduled|booked|moved))\b",
    rf"\b(?:call|e-?mail|invite|invitation|heard(?: back)?) from {_NAME}",
    rf"\b(?:add|remove|delete|meeting|seeing) {_NAME}",
    rf"\binterview(?:ing)?(?: for|:|,) {_NAME}",
    rf"{_NAME}(?:['’]s)? (?:recruiter|contact)\b",
    rf"\b(?:{_EVENT}|prep(?:are|aring|ping)?(?: me)?|ready) for (?:the |my )?{_NAME}",
    rf"(?:@ ?|\b{_EVENT} ){_NAME}",
)
_LOOKED_UP = (
    rf"\b(?:look ?up|pull up|bring up|at|for|about|from|with|on) (?:the |my )?{_NAME}",
    rf"{_NAME}(?:['’]s)? (?:recruiter|contact|interview|details|number|phone|up)\b",
)
_ROLES = (
    r"\b(?:for|as) (?:an? |the )?((?:(?!at |with |for )[\w+#/-]+ ){1,4}?)(?:role|position|job)\b",
    r"\b(?:for|as) (?:an? |the )?((?:(?!at |with |for )[\w+#/-]+ ){0,3}"
    r"(?:engineer|developer|analyst|scientist|intern))\b",
    r"\b(?:role|position)(?: is|:) (?:an? )?([\w+#/ -]+)",
)
_TOPICS = (
    r"\b(?:on|about|regarding|covering) (.+)",
    r"\b(?:practi[cs]e|study|revise|review|drill|learn|go over|go through|knowledge of|know|do|try|test|quiz) (.+)",
    r"\b(?:switch|move) to (.+)",
    r"\b(?:me|an?|some|few) (.+) (?:questions?|problems?|quiz)",
)
_FILLER = re.compile(
    r"\b(?:please|pls|instead|now|today|again|me|my|some|something|anything|an?|the|few|bit|little|of|more|questions?|problems?"
    r"|cards?|for|with|skills|knowledge|stuff|exercises?|easy|medium|hard(?! link)|coding|whiteboard|practi[cs]e"
    r"|what['’]?s due|due|reviews?)\b",
    re.IGNORECASE,
)
DESIGN_ROUND = r"(?:systems? )?design (?:interview|round|case|mock|problem)s?"
BEHAVIOURAL_ROUND = r"behaviou?ral(?: (?:interview|round|mock)s?)?"
_ROUNDS = {"design": DESIGN_ROUND, "behavioural": BEHAVIOURAL_ROUND}
_DENIED = re.compile(r"\b(?:not|instead of|rather than) (?:on |at )?(?:next |the )?[\w/-]+", re.IGNORECASE)


def interview_in(text: str, catalogue: Catalogue) -> dict[str, str]:
    """What the text says of an interview. `date` is words in which there is one, for `read_day` to read."""
    dated = date_in(text)
    minutes, around = aims.daily_time(text)
    text = _DENIED.sub(",", ",".join(around))
    patterns = (_AT, _BEFORE, *_OTHERWISE, *([rf"^{_NAME}(?:,| in | on | next )"] if dated and minutes else []))
    # "A Java interview" names no company.
    names = (found[1] for pattern in patterns for found in re.finditer(pattern, text, re.IGNORECASE))
    company = next(filter(None, (aims.without_subjects(name, catalogue) for name in names)), "")
    rest = text.replace(company, ",") if company else text
    subjects = _first(text, r"\b(?:cover(?:s|ing)|study|focus(?:ing|ed)? on|tracks?(?: are| is|:)|it['’]s on) ([^.;]+)")
    tracks = [found.id for name in catalogue.split_names(subjects) if (found := catalogue.track_named(name))]
    job = aims.job_in(rest)
    return {
        "company": company,
        "role": _first(text, *_ROLES) or job["role"],
        "level": job["level"],
        "minutes": minutes,
        "date": dated,
        "tracks": ", ".join(dict.fromkeys([*tracks, *aims.tracks_in(rest, catalogue)])),
        "contact": _first(text, r"(\[name\d+\])"),
        "phone": _first(text, r"(\[phone\d+\])"),
    }


def date_in(text: str) -> str:
    """The part of the text that speaks of a day, without any that it denies."""
    parts = (part for around in aims.daily_time(text)[1] for part in _DENIED.split(around))
    return next(filter(pieces, parts), "")


def look_up_in(text: str) -> dict[str, str]:
    """The number or the company to look up."""
    phone = _first(text, r"(\[phone\d+\])")
    return {"phone": phone} if phone else {"company": _first(text, *_LOOKED_UP)}


def practice_in(text: str) -> dict[str, str]:
    """The options of /practice."""
    kind = next((name for name, words in _ROUNDS.items() if re.search(rf"\b{words}\b", text, re.IGNORECASE)), "")
    patterns = _TOPICS[:1] if kind else _TOPICS  # The round's name is no topic.
    subjects = (re.sub(_ROUNDS.get(kind, "$"), " ", _first(text, each), flags=re.IGNORECASE) for each in patterns)
    topics = (" ".join(_FILLER.sub(" ", subject).split()).strip(" .,!?") for subject in subjects)
    return {
        "topic": next(filter(None, topics), ""),
        "difficulty": _first(text, r"\b(easy|medium|hard)\b(?! link)").lower(),
        "kind": "whiteboard" if _first(text, r"\b(coding|whiteboard)\b") else kind,
    }


def bare_name(text: str) -> str:
    """The name that a short reply consists of, as in "Acme" or "it's Acme, on Friday"."""
    return _first(text, rf"^(?:no\W+)?(?:it['’]?s |it is )?(?:at |with )?(?:the )?{_NAME}(?:[.!]?$|,| on )")


def corrected_name(text: str) -> str:
    """The name in "no, it's Globex" or "Globex, not Acme"."""
    return _first(text, rf"\b(?:it['’]?s|it is|i meant?) {_NAME}(?:[.!]?$|,| not )", rf"^(?:no\W+)?{_NAME},? not ")


def _first(text: str, *patterns: str) -> str:
    return next((found[1].strip() for pattern in patterns if (found := re.search(pattern, text, re.IGNORECASE))), "")
