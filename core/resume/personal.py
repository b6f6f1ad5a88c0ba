"""Tells a résumé's work from its personal parts: the header, addresses and references."""

import re
from collections.abc import Sequence

from core.domain.patterns import LazyPattern
from core.resume.scrubbing import REMOVED
from core.resume.vocabulary import is_known, opens_with_work

_REFERENCES = LazyPattern(
    r"\W*(?:\w+ )?(?:references?|referees?|recommendations?|testimonials?)(?: (?:and|&) \w+)?\W*", re.IGNORECASE
)
_HEADING = LazyPattern(
    r"\W*(?:\w+ ){0,2}(?:experience|employment|history|projects|skills|education|summary|profile|achievements)\W*",
    re.IGNORECASE,
)
_PERIOD = LazyPattern(r"\b(?:19|20)\d\d ?(?:[-–—]|to )")
_REFEREE = (
    r"referees?\b|refs?\.?:|references?(?= ?[:–—(]| -| (?:available|on request|upon|from|is|are)\b)"
    # Only at the start of a clause, since errors are reported to Sentry and pods are managed by Kubernetes.
    r"|(?<!\w )(?:report(?:ed|ing|s) (?:directly )?to|(?:supervised|managed|mentored|recommended|referred) by)\b"
    r"|(?:manager|supervisor|advis[eo]r|mentor|contact) ?:|my (?:\w+ )?(?:manager|supervisor|boss|advis[eo]r)"
    r"|(?:can|will|could) (?:confirm|vouch|attest)|(?:supervised|managed|mentored|oversaw|reviewed) m[ey]\b"
    r"|recommends? (?:him|her|me)\b"
)
_ADDRESS = (
    r"(?<![\d,.])\d{1,5}[a-z]?,? (?:(?:(?!of )[^\W\d]+\.? ){1,3}(?:street|st|road|rd|avenue|ave|lane|boulevard|blvd)"
    r"|rue|calle|avenida|rua)\b|p\.? ?o\.? box|(?:apartment|apt\.?|flat) #?\d|(?<!ip )(?<!mac )address ?:"
)
_PRIVATE_LIFE = (
    r"(?:i live|lives|lived|living|resides?|residing) (?:at|in) (?-i:[A-Z\d])|date of birth|born (?:on|in)\b"
    r"|nationality|marital|(?:contact|reach|call|e-?mail|text) (?:me|him|her)\b"
)
_PERSONAL = LazyPattern(rf"\b(?:{_REFEREE}|{_ADDRESS}|{_PRIVATE_LIFE})", re.IGNORECASE)
_CLAUSE_START = LazyPattern(r"[;(\[]|, | [-–—] ")
_LOOSE_END = LazyPattern(r"(?:\W(?:at|in|on|to|and|with|from))?[\s,;:(–—-]*$")
_NAME = LazyPattern(r"(?:(?i:name): )?([^\W\d_][\w'’.-]*(?: [^\W\d_][\w'’.-]*){1,3})(?:$|,| [-–—·] )")
_GREETING = LazyPattern(r"(?:hi|hello|hey|good|dear|thanks?|curriculum)\b", re.IGNORECASE)
_HEADER_LINES = 3


def work_only(resume: Sequence[str]) -> list[str]:
    """The sentences, less the references, what is personal in any other, and the owner's full name."""
    kept, in_references, has_work = [], False, False
    for sentence in resume:
        if _REFERENCES.fullmatch(sentence):
            in_references = True
        # After a sidebar's references, the main column may start with a job's dates and no heading.
        elif _HEADING.fullmatch(sentence) or (_PERIOD.search(sentence) and not has_work):
            in_references = False
        if not in_references and (work := before_personal(sentence)):
            kept.append(work)
            has_work = has_work or opens_with_work(work)
    if name := _owner(resume):
        anyhow = re.compile(r"\b" + r"[\W_]{0,2}".join(map(re.escape, name.split())) + r"\b", re.IGNORECASE)
        kept = [anyhow.sub(REMOVED, sentence) for sentence in kept]
    return kept


def before_personal(sentence: str) -> str:
    """The sentence up to the clause that turns to a referee, an address or private life. Empty if no work is left."""
    if not (found := _PERSONAL.search(sentence)):
        return sentence
    before = sentence[: found.start()]
    clauses = [match.start() for match in _CLAUSE_START.finditer(before)]
    before = _LOOSE_END.sub("", before[: clauses[-1]] if clauses else before)
    before = before.partition(";")[0]  # What follows may be the start of the same aside.
    return before if opens_with_work(before) else ""


def reads_as_resume(sentences: Sequence[str]) -> bool:
    """Whether a message is a résumé or part of one, as against a question that mentions some work."""
    headings = sum(bool(_HEADING.fullmatch(each) or _REFERENCES.fullmatch(each)) for each in sentences)
    # A résumé leaves out the "I".
    has_claim = any(opens_with_work(each) and not re.match(r"(?:I|We) |\w+ my ", each) for each in sentences)
    is_personal = _owner(sentences) or any(map(_PERSONAL.search, sentences))
    return headings > 1 or (has_claim and len(sentences) > 1 and bool(headings or is_personal))


def _owner(resume: Sequence[str]) -> str:
    """The name in the header, if there is one."""
    for sentence in resume[:_HEADER_LINES]:
        if (found := _NAME.match(sentence)) and not (_GREETING.match(sentence) or _HEADING.fullmatch(sentence)):
            words = found[1].split()
            if words[0][0].isupper() and words[-1][0].isupper() and not any(map(is_known, words)):
                return found[1]
    return ""
