"""Requests that are no part of the open round, such as "quiz me on joins". The assistant carries them out."""

import re

from core.chat.actions import Verb
from core.chat.cards import Button
from core.domain.patterns import LazyPattern
from core.domain.preparation import Slot
from core.listening.bearing import Bearing
from core.rounds.kind import OpenRound
from core.rounds.state import Round

_UNMISTAKABLE = LazyPattern(
    r"(?:(?:please|ok|okay|now|actually|can you|could you|can we|let['’]?s)\W+)*"
    r"(?:(?:quiz|test|drill|grill) me (?:on|about) .{1,60}|ask me (?!an?\b|more|other|some q)[\w +#]{1,30} questions"
    r"(?: (?:on|about) .{1,60})?"
    r"|i(?: have|['’]ve got) an? (?:\w+ ){0,2}(?:interview|on-?site) (?:at|with|on|in) .{1,90}"
    r"|(?:on-?site|phone screen) (?:at|with) (?:\w+ ){1,3}(?:in \d|next |tomorrow).{0,80}"
    r"|how am i doing|(?:show|list)(?: me)? my (?:progress|stats|plan|stories|interviews)|what['’]?s due(?: today)?"
    r"|i (?:only )?have \d+ min(?:ute)?s? (?:a|per) day"
    r"|(?:start|do) an? (?:mock(?: interview)?|(?:system design|behaviou?ral|coding|mock) (?:interview|round)))"
    r"(?: instead| please| now)?\W*",
    re.IGNORECASE,
)
_LONGEST_DETAIL = 8


def button(round_: Round) -> Button:
    """Has the assistant take the round's aside."""
    return Button("Do that", round_.action(Verb.REQUEST))


def is_unmistakable(current: OpenRound[Round], text: str) -> bool:
    """Whether it is for the assistant even where any words pass as an answer, as in a story."""
    turn, subject = current.turn, current.subject
    if turn.uploads or not turn.in_own_room or subject is None:
        return False
    awaits_detail = turn.learner.slot is Slot.FIELD and current.round.aside and len(text.split()) <= _LONGEST_DETAIL
    return bool(
        _UNMISTAKABLE.fullmatch(text.strip()) or (awaits_detail and not Bearing.of(text, subject.question).known)
    )
