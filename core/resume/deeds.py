"""Tells what a person did from what they won, studied, like or hope for."""

import re
from collections.abc import Iterable, Iterator

from core.domain.patterns import LazyPattern
from core.resume.claims import is_deed, is_prose
from core.resume.skills import is_about_software, named_in
from core.resume.vocabulary import opens_with_work

_NOT_WORK = (
    r"awards?|hono(?:u)?rs?|prizes?|scholarships?|distinctions?|recognition|achievements|accomplishments|competitions"
    r"|course ?work|courses|classes|modules|subjects|electives|education|training|certifications?|certificates?"
    r"|publications|interests|hobbies|objective|memberships|accolades|academic (?:background|record)|qualifications"
)
_WORK = r"experience|employment|history|projects?|skills|summary|profile|work|research|technologies|open source"
_IN_TITLES = ("and", "of", "at", "for")
_LABEL = LazyPattern(r"([^:]{2,50}): +")
_WON_OR_STUDIED = LazyPattern(
    r"\b(?:awards?|prizes?|medal\w*|scholarships?|fellowship|winners?|(?:semi-?)?finalist|runners?-up|champion(?:ship)?"
    r"|(?:first|second|third|\d+(?:st|nd|rd|th))[ -](?:place|position|rank|out of|of|in|among)|top \d+|rank|dean.s list"
    r"|hono(?:u)?rs?|olympiad|contests?|competitions?|hackathons?|of the (?:year|quarter|month)|certifi\w+"
    r"|course ?work|courses?|classes|electives?|bootcamp|speciali[sz]ation|degree|diploma|bachelor\w*|master.?s|gpa"
    r"|[bm]\.?(?:sc|tech|eng)|ph\.?d|scholars?|exams?|challenge|passion\w*|enthusias\w+|motivated|aspiring)\b",
    re.IGNORECASE,
)
_SUBJECT = r"(?:(?:I|We) (?:have |was |were |am )?)?(?:(?:successfully|currently|also) )?"
_NEVER_WORK = LazyPattern(
    rf"{_SUBJECT}(?:won|awarded|hono(?:u)?red|nominated|voted|recogni[sz]ed (?:as|for|with|by)|recipient|graduated"
    r"|stud(?:ied|ying)|majored|minored|enrolled|attended|pursuing|seeking|looking|hoping|eager|interested|passionate"
    r"|motivated|dedicated|seasoned|talented|accomplished|determined"
    r"|presented with|(?:detail|results?|goal)-\w+)\b",
    re.IGNORECASE,
)
# Work when the object is, as in "Secured the API", and otherwise not, as in "Secured first place".
_GAINED = LazyPattern(
    rf"{_SUBJECT}(?:received|earned|achieved|secured|obtained|gained|granted|placed|ranked|finished|reached|qualified"
    r"|selected|named|took|completed|passed|participated|competed|represented|scored|bagged|clinched|chosen|stood)\b",
    re.IGNORECASE,
)
_BY_MAKING = LazyPattern(
    r"\b(?:(?:for|by|after) (?:build|design|writ|develop|implement|creat|migrat)ing"
    r"|(?:and|I|we) (?:built|designed|wrote|developed|implemented|created))\b",
    re.IGNORECASE,
)


def _heading(words: str) -> re.Pattern[str]:
    return re.compile(
        rf"\W*(?:[^\W\d]+[ ,&/]+){{0,3}}(?:{words})(?:(?:,| and| ?[&/]) ?[\w -]{{3,25}})?\W*", re.IGNORECASE
    )


_NOT_WORK_HEADING, _WORK_HEADING = _heading(_NOT_WORK), _heading(_WORK)


def claimable(resume: Iterable[str]) -> Iterator[str]:
    """The sentences that may be claims. Under a heading such as Awards or Coursework, only work that was done."""
    among_work = True
    for sentence in resume:
        label = _LABEL.match(sentence)
        if tells_of_work(sentence):
            yield sentence
        elif not label and _WORK_HEADING.fullmatch(sentence):
            among_work = True
        elif not label and _NOT_WORK_HEADING.fullmatch(sentence):
            among_work = False
        elif among_work and not (label and _NOT_WORK_HEADING.fullmatch(label[1])) and _describes_work(sentence):
            yield sentence


def tells_of_work(sentence: str) -> bool:
    """Whether it says what its author did, perhaps after a label, as in "Search: Built an index"."""
    if (label := _LABEL.match(sentence)) and (_NOT_WORK_HEADING.fullmatch(label[1]) or not _has_verb(label[1])):
        sentence = sentence[label.end() :]
    if _NEVER_WORK.match(sentence) or (_GAINED.match(sentence) and _WON_OR_STUDIED.search(sentence)):
        return bool(_BY_MAKING.search(sentence))
    return _has_verb(sentence)


def _has_verb(sentence: str) -> bool:
    """Titles, such as "Applied Cryptography" and "Lead Java Developer", start as deeds do."""
    first, _, rest = sentence.partition(" ")
    is_past = not first.lower().endswith(("ing", "lead", "applied", "design", "build"))
    if not is_past and rest.startswith(("and ", "of ")) and not opens_with_work(rest.partition(" ")[2]):
        return False
    if all(not word.islower() or word in _IN_TITLES for word in rest.split()) and (not is_past or "," in rest):
        return False
    return is_deed(sentence) or opens_with_work(sentence)


def _describes_work(sentence: str) -> bool:
    """Whether, with no verb to start it, it may be a project or a list of skills."""
    if _NEVER_WORK.match(sentence) or _WON_OR_STUDIED.search(sentence):
        return False
    return bool(named_in(sentence)) or (is_prose(sentence) and is_about_software(sentence))
