"""Finds a harder or an easier question, as near to the last one's subject as there is one."""

from core.chat.actions import Action, Verb
from core.chat.cards import Button
from core.listening.moves import Move
from core.rounds import kinds
from core.rounds.state import Round
from core.turn import Turn
from corpus.questions import Difficulty, Question


def another(turn: Turn, round_: Round, question: Question, move: Move) -> Button | None:
    """The button for one level up or down. From the top or the bottom, it is for another at that level."""
    catalogue, levels = turn.catalogue, list(Difficulty)
    place = levels.index(question.difficulty) + (1 if move is Move.HARDER else -1)
    wanted = levels[min(max(place, 0), len(levels) - 1)]
    kind = kinds.to_ask(question, round_.kind)
    own = [topic for topic in catalogue.topics_of(question.track) if topic.id == question.topic]
    for name, topics in ((question.topic, own), (question.track, catalogue.topics_of(question.track))):
        if any(each.id != question.id for topic in topics for each in catalogue.pool(topic, wanted, kind.accepts)):
            args = (name, wanted, kind.name, round_.plan.interviewer or "")
            return Button(f"Something {move}", Action(Verb.PRACTISE, args))
    return None
