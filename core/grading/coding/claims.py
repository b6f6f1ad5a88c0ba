"""Which complexity in an explanation is the claim about the solution's running time. In doubt, none is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.domain.patterns import LazyPattern
from core.grading.coding.notation import MARK, Complexity, find_complexities
from corpus.problems.model import Growth


def _any_of(words: str) -> LazyPattern:
    return LazyPattern(rf"\b(?:{words})\b")


_MOST_COMPLEXITIES = 20
"""More make no one clear claim, and weighing each against the whole text would hold up the event loop."""
_TIME = _any_of(r"time|runtime|tc|runs|speed")
_SPACE = _any_of(r"space|memory|storage|sc|auxiliary|extra")
_WHOLE = _any_of(r"overall|total|altogether|in all|complexity|tc|runtime|algorithm|solution")
_HEDGE = _any_of(
    r"maybe|perhaps|probably|possibly|might|guess|think|believe|hope\w*|unsure|not sure|either|or|average|expected"
    r"|best|usually|typically|at least|if|unless|assuming|ignoring|excluding|apart|aside|besides|plus|ideally"
    r"|target|goal|aim\w*|want\w*|asks?|requires?"
)
_OTHER_APPROACH = _any_of(r"brute\w*|naive\w*|would|could|\w+'d|alternative\w*|another|initially|at first|first idea")
_CONTRAST = _any_of(r"instead of|than|avoid\w*|not|no|\w+n't|cannot|never|without|beats?|versus|vs|unlike")
_WITHDRAWN = _any_of(r"instead(?! of)|too slow|do better|improve\w*|optimi[sz]\w*|but (?:i|we|my)|however|actually")
_REPEATED = _any_of(r"each|every|per|times|apiece")
_ONE_STEP = _any_of(r"look\w*|hash\w*|maps?|sets?|dict\w*|heap|stack|queue|push|pop|insert\w*|for (?:each|every)|sort")
_MORE_STEPS = LazyPattern(
    r"\b(?:then|next|after\w*|finally|for (?:each|every)|repeat\w*|loops?)\b|(?:[.;\n]|\band)\s*(?:i|we)\b"
)
_NAMED_STEP = _any_of(r"takes?|is|are|costs?|needs?|runs?|sort\w*|build\w*|first|inner")
_RESULT = _any_of(r"makes it|making it|gives|giving|gets|down to|solves? it|does it")
_EACH_CALL = _any_of(r"(?:each|every|all|per|a)(?: of)?(?: the)? (?:operation|op|call|method)s?")
_OTHER_N = LazyPattern(
    r"\bn (?:is|=|being) (?!(?:the )?(?:\w+ )?(?:length|size|len)\b"
    r"|(?:the )?number of (?:element|item|node|cell|character|number|value|entrie)s)"
)
_PLAIN = LazyPattern(
    r"(?:\W|\d|\b(?:it|its|s|this|that|the|my|our|a|an|is|are|be|will|should|has|have|of|in|for|so|and|but|both|we|i"
    r"|therefore|thus|hence|all|just|only|still|whole|thing|final|big|o|worst|case|amorti[sz]ed|runs?|running|takes?"
    r"|works|gives?|giving|get|code|approach|algorithm|solution|overall|total|altogether|complexity|time|runtime|tc"
    r"|space|memory|input|size|length|n)\b)*"
)
_SENTENCE_END = LazyPattern(r"(?<=[.!?;])\s+|\n|(?=\bbut\b)")
_CLAUSE_END = LazyPattern(r"[,(|/–—]| - |(?=\b(?:so|and|with|using|then|because|since|as|where|which|while|by)\b)")
_BOTH = LazyPattern(r"\b(?:time (?:and|&) (?:space|memory)|(?:space|memory) (?:and|&) time|time/space)\b")
_HEADING = LazyPattern(r"\b(time|space|memory|complexity)[ :]*\n\s*[-*]?(?= *" + MARK + ")")


@dataclass(frozen=True, slots=True)
class Claim:
    """A running time, and the words that claimed it."""

    written: str
    growth: Growth


@dataclass(frozen=True, slots=True)
class _Mention:
    complexity: Complexity
    clause: str
    sentence: str
    before: str
    """The sentence up to the end of the clause."""
    after: str
    """The rest of the explanation."""


def overall_claim(explanation: str) -> Claim | None:
    """The one running time that is claimed for the whole solution."""
    text, mentions = _time_mentions(explanation)
    claims = [mention for mention in mentions if _is_about_the_whole(mention, text)]
    if not claims or _OTHER_N.search(text) or _WITHDRAWN.search(claims[-1].after):
        return None
    claim = _highest(mentions)
    agreed = claim and all(mention.complexity.growth is claim.growth for mention in claims)
    return _highest(claims) if agreed else None


def claim_for_each_call(explanation: str) -> Claim | None:
    """The most that any call to a class is said to cost, if the explanation speaks for all of its calls."""
    _, mentions = _time_mentions(explanation)
    general = [mention for mention in mentions if _EACH_CALL.search(mention.clause)]
    spoken_for = any(_PLAIN.fullmatch(_EACH_CALL.sub("", mention.clause)) for mention in general)
    return _highest(mentions) if spoken_for and not re.search(r"\bexcept\b", general[0].sentence) else None


def _highest(mentions: list[_Mention]) -> Claim | None:
    """The costliest, or None if any is hedged or is not in n alone."""
    claims = []
    for mention in mentions:
        if mention.complexity.growth is None or _HEDGE.search(mention.sentence) or "?" in mention.sentence:
            return None
        claims.append(Claim(mention.complexity.written, mention.complexity.growth))
    return max(reversed(claims), key=lambda claim: claim.growth.rank)


def _is_about_the_whole(mention: _Mention, text: str) -> bool:
    clause = mention.clause
    plain = bool(_PLAIN.fullmatch(clause))
    if plain and (_WHOLE.search(clause) or re.match(r"\W*time\b", clause)):
        return True
    opens = plain and text.startswith(mention.before) and mention.before.strip() == clause.strip()
    if _REPEATED.search(clause) or (_MORE_STEPS.search(mention.after) and not opens):
        return False
    if re.search(r"\bfor (?:each|every)\b", mention.before) and not clause.lstrip().startswith("so"):
        return False
    if mention.complexity.growth is Growth.SUBLINEAR:  # This is what a single step usually costs.
        return plain and not _ONE_STEP.search(text)
    if plain or re.search(r"\b(?:overall|in total)\b", clause):
        return True
    head = clause.partition(MARK)[0]
    about_a_step = _NAMED_STEP.search(head) and not _PLAIN.fullmatch(head)
    return not about_a_step and bool(_TIME.search(clause) or _RESULT.search(clause))


def _time_mentions(explanation: str) -> tuple[str, list[_Mention]]:
    """The marked text, and its complexities but those about space or about an approach that was not taken."""
    text, complexities = find_complexities(explanation)
    if len(complexities) > _MOST_COMPLEXITIES:
        return text, []
    text = _HEADING.sub(r"\1 ", _BOTH.sub("time", text))
    remaining, mentions = iter(complexities), []
    about_space = rejected = False
    position = 0
    for sentence in _SENTENCE_END.split(text):
        rejected = bool(_OTHER_APPROACH.search(sentence) or (rejected and re.match(r"(?:that|this|it)\b", sentence)))
        start, contrasted = text.find(sentence, position), False
        for clause in _clauses(sentence):
            position = text.find(clause, position) + len(clause)
            contrasted = bool(_CONTRAST.search(clause)) or (contrasted and not clause.startswith("so "))
            about_space = bool(_SPACE.search(clause)) or (about_space and not _TIME.search(clause))
            found = [next(remaining) for _ in range(clause.count(MARK))]
            if not (about_space or rejected or contrasted):
                mentions += [_Mention(one, clause, sentence, text[start:position], text[position:]) for one in found]
    return text, mentions


def _clauses(sentence: str) -> Iterator[str]:
    """Also parts "time X space Y" and "X time Y space", which need no punctuation."""
    for clause in _CLAUSE_END.split(sentence):
        head = clause.partition(MARK)[0]
        if clause.count(MARK) < 2 or not (_TIME.search(clause) and _SPACE.search(clause)):
            yield clause
        elif _TIME.search(head) or _SPACE.search(head):
            yield from re.split(f"(?<={MARK})", clause)
        else:
            yield from re.split(f"(?={MARK})", clause)
