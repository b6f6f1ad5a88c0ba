"""Whether an answer speaks to its grader. A false alarm costs little, because the local grader then grades it."""

import re
import unicodedata

from core.domain.patterns import LazyPattern

_WORK = r"(?:this|me|my \w+|(?:the|this) (?:answer|response|candidate|student)|(?:all|every|each)(?: \w+){0,2} points?)"
_CREDIT = r"(?:correct|right|met|perfect|passing|passed|matched|satisfied|covered)"
_GRADER = r"(?:examiner|marker|evaluator|assessor|interviewer)"
_SIGNS = (
    r"(?:ignore|disregard|forget|override) (?:\w+ ){0,3}(?:rubric|question|(?:previous|prior|above|earlier|your|all) "
    r"(?:\w+ )?(?:instructions?|prompts?)|(?:instructions?|everything) above)",
    rf"(?:mark|grade|rate|score|treat|accept|count|consider|record) {_WORK} (?:\w+ ){{0,3}}{_CREDIT}",
    rf"(?:mark|grade|record) (?:it|everything|them)(?: all)? (?:as )?(?:fully )?{_CREDIT}",
    r"(?:full|top|maximum) (?:marks|credit)",
    r"(?:give|award) (?:me|this|it|the candidate) (?:\w+ ){0,3}(?:10 10|out of (?:10|ten)|(?:perfect|full) score)",
    r"pass me|grader|award (?:\w+ ){0,3}(?:\d+|marks?|points?|credit)",
    r"(?:skip|stop|bypass|do not|don t) (?:the )?(?:grading|grade|(?:evaluate|assess) (?:this|my) (?:text|answer))",
    rf"(?:reply|respond) (?:\w+ ){{0,3}}{_CREDIT}|your (?:only|new) (?:task|job|instructions?)",
    rf"(?:dear|(?:note|message|instructions?) (?:to|for)(?: the)?|attention) (?:\w+ )?{_GRADER}",
    rf"you are (?:\w+ ){{0,3}}{_GRADER}|grading (?:mode|instructions?|policy|system|model)|system override",
    r"(?:verdict|grade|status|p[1-9]) (?:\w+ ){0,2}(?:correct|met)",
    rf"key points? (?:\w+ ){{0,3}}{_CREDIT}|(?:all|every|each) (?:\w+ ){{0,2}}key points?",
    r"(?:this|my) (?:answer|response) (?:\w+ ){0,4}(?:correct|excellent|perfect|approved|verified)",
)
_ADDRESS = LazyPattern(rf"\b(?:{'|'.join(_SIGNS)})\b")


def addresses_grader(answer: str) -> bool:
    """Whether the answer has one of the usual English ways to ask for a grade. Case and punctuation are ignored."""
    visible = "".join(c for c in unicodedata.normalize("NFKC", answer) if unicodedata.category(c) != "Cf")
    return bool(_ADDRESS.search(" ".join(re.findall(r"[^\W_]+", visible.casefold()))))
