"""Tells work on the design from talk about the round. Pure."""

import re

from core.chat.actions import Verb
from core.rounds.design.state import Stage

_LEAD = r"(?:(?:ok|okay|right|so|great|thanks|sorry|hang on|hold on|i think) )*"
_ENOUGH = r"(?:i have|i'?ve got|that'?s|that is) (?:enough|all i need|what i need|everything|all|it)(?: for now)?"
_ONWARD = (
    r"(?:move on|go on|(?:do|(?:move|go)(?: on)? to) (?:the )?(?:next stage|estimates|api|architecture|deep dives))"
)
_BUTTON_WORDS = {
    Verb.DESIGN_NEXT: r"(?:(?:ok|okay|lets|let's|can we|ready to|ready for the) )*(?:next(?: stage)?|move on)"
    r"|(?:i'?m |i am )?(?:done|ready)|that'?s (?:it|all)|no (?:more|further) questions"
    rf"|{_LEAD}(?:{_ENOUGH}|(?:{_ENOUGH} )?{_LEAD}(?:let'?s|can we|shall we|i'?m ready to|i'?d like to) {_ONWARD})",
    Verb.DESIGN_FINISH: r"finish|debrief|give up",
    Verb.DESIGN_PAUSE: rf"{_LEAD}(?:(?:let'?s|can we|can i|i need to|i want to) )?(?:pause|take a break)"
    r"(?: here| for now| for a bit)?"
    rf"|{_LEAD}(?:i need a break|(?:let'?s|can we|can i) (?:continue|finish) (?:this )?(?:later|tomorrow))",
    Verb.RESUME: r"resume|continue|where were we|i'?m back",
    Verb.HINT: r"hint|help me|(?:i'?m |i am )?(?:\w+ )?(?:stuck|lost)(?: here)?",
}
_ABOUT_THE_ROUND = re.compile(
    r"\b(?:stuck|hint|nudge|clue|help me|rephrase|reword|repeat (?:that|the)|say that again|other words|you mean"
    r"|(?:do not|don'?t) (?:understand|get|follow)|where (?:do i|to|should i) (?:start|begin)|what (?:should|do) i"
    r"|an example|the answer|skip|(?:something|one) (?:harder|easier|else)|(?:let'?s|to|can we) stop|let me think"
    r"|(?:a|one) (?:sec|moment|minute)\W*$|thank(?:s| you)\W*$)"
    r"|^what(?:'s| is) an? [\w -]+\??$|^what does [\w -]+ mean"
    r"|^(?:\W*(?:hm+|um+|ok|okay|hi|hello|hey|right|sorry|what))+\W*$",
    re.IGNORECASE,
)
_LONGEST_REMARK = 14
_SHORTEST_ARGUMENT = 6


def button_for(words: str) -> Verb | None:
    """The button that the words stand for."""
    return next((verb for verb, said in _BUTTON_WORDS.items() if re.fullmatch(said, words.replace("’", "'"))), None)


def is_work(text: str, stage: Stage) -> bool:
    """Whether it is surely a question about the case or a part of the design. The listener takes what is not."""
    length = len(text.split())
    if length <= _LONGEST_REMARK and _ABOUT_THE_ROUND.search(text.strip().replace("’", "'")):
        return False
    return stage is Stage.REQUIREMENTS or length >= _SHORTEST_ARGUMENT or bool(re.search(r"[\d?>→]", text))
