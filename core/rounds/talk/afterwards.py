"""What is said after the feedback: "why?", "an example?", "something harder", or the rest of the answer."""

import re

from core.chat.actions import Verb
from core.chat.cards import Card
from core.listening import parts
from core.listening.moves import Heard, Move
from core.rounds.kind import OpenRound, Subject
from core.rounds.state import Round
from core.rounds.talk import consulting, lines
from core.rounds.talk.levels import another
from corpus.notes import notes_on

_LIKELY = 0.5
_NO_MORE = "That is all that I have on this one. Ask me about any term in it, or try another question."
_MOVES = set(Move) - {Move.STOP, Move.DONE, Move.OTHER, Move.THINKING, Move.CHATTER, Move.HINT}
_ABOUT_THE_GRADE = re.compile(
    r"\b(?:wrong|incorrect|miss(?:ed)?|mistake|partial|partly|grade|marks?|my answer)\b", re.I
)


def is_about_it(text: str, heard: Heard) -> bool:
    """Whether the message belongs to the question that was just answered. The assistant takes the others."""
    if heard.move is Move.ANSWER:
        return parts.continues(text)
    return heard.move in _MOVES and heard.chance >= _LIKELY and not _ABOUT_THE_GRADE.search(text)


def act(current: OpenRound[Round], text: str, heard: Heard) -> None:
    """Reply, or go on to another question."""
    turn, round_, subject, move = current.turn, current.round, current.subject, heard.move
    if subject is None or move is Move.ANSWER:
        if not current.add(text):
            current.say(Card("That question is answered, so this changes nothing. Ready for another?"))
    elif move is Move.SKIP:
        turn.services.routes.press(turn, round_.action(Verb.NEXT))
    elif move not in (Move.HARDER, Move.EASIER):
        if not consulting.refer(current, subject, text, move, line := _line(current, subject, move)):
            current.say(Card(line, reveals=(subject.question.id,)))
    elif button := another(turn, round_, subject.question, move):
        turn.services.routes.press(turn, button.action)
    else:
        current.say(Card(f"I have nothing {move} in this track."))


def _line(current: OpenRound[Round], subject: Subject, move: Move) -> str:
    round_, question = current.round, subject.question
    if move is Move.EXAMPLE:
        notes = notes_on(question)
        return notes.example if notes else subject.example or f"I have no example for this one.\n\n{question.answer}"
    if move in (Move.DEFINE, Move.CLARIFY):
        return "I have nothing of my own on that. Ask “why?” for more on this question."
    round_.explained += 1
    current.store()
    return lines.deeper(question, round_.explained - 1) or _NO_MORE
