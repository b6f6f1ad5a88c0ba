"""What is said while a question is open. Only an answer closes it, and any message can still be made the answer."""

from dataclasses import replace

from core.chat.actions import Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import mention
from core.grading.panel import check_length
from core.listening import parts
from core.listening.bearing import Bearing
from core.listening.moves import Heard, Move
from core.rounds.kind import OpenRound, Subject
from core.rounds.state import Round
from core.rounds.talk import consulting, lines
from core.rounds.talk.levels import another

ASIDE = "aside"
"""The argument of Grade it, under a reply to something that was not taken as an answer."""

_LABELS = {Move.HINT: "Hint", Move.REVEAL: "Show answer", Move.SKIP: "Skip", Move.STOP: "Stop"}
QUESTIONS = (Move.CLARIFY, Move.DEFINE, Move.REPHRASE, Move.EXPLAIN, Move.EXAMPLE)


def act(current: OpenRound[Round], text: str, heard: Heard) -> None:
    """Take an answer or a part of one, do what is clearly asked for, and reply to anything else."""
    if (heard.move is Move.ANSWER or heard.may_be_answer) and current.is_about_scope(text):
        heard = Heard(Move.CLARIFY)
    round_, subject, move = current.round, current.subject, heard.move
    if subject is None:
        current.answer(text)
    elif move is Move.DONE and round_.parts:
        current.answer("")
    elif move is Move.ANSWER and (current.turn.uploads or not parts.has_more(text) or current.claims(text)):
        current.answer(text)
    elif move is Move.ANSWER or (move is Move.THINKING and _bears_on(subject, text)):
        _keep(current, text)
    elif (button := _button(current, subject, move)) and heard.sure and not _is_costly(round_, move):
        current.turn.services.routes.press(current.turn, button.action)
    else:
        current.act()
        round_.aside = text.strip()
        current.store()
        _reply(current, subject, heard, button)


def _reply(current: OpenRound[Round], subject: Subject, heard: Heard, button: Button | None) -> None:
    round_, move = current.round, heard.move
    otherwise = Button("That was my answer", round_.action(Verb.SUBMIT_HELD, ASIDE))
    if heard.may_be_answer:
        instead = (
            Button("It's a question", round_.action(Verb.SUBMIT_HELD, ASIDE, move)) if move in QUESTIONS else button
        )
        line = f"Is {mention(round_.aside)} your answer? I haven't counted it yet."
        current.say(Card(line), replace(otherwise, label="Grade it", tone=Tone.PRIMARY), *filter(None, [instead]))
    elif move in QUESTIONS:
        helps = lines.mentors(round_) or move is not Move.DEFINE
        line = lines.while_open(round_, subject, move)
        if not (helps and consulting.refer(current, subject, round_.aside, move, line, otherwise)):
            current.say(Card(line), last=otherwise)
    elif button:
        current.say(Card(f"Shall I take that as **{button.label}**?"), button, last=otherwise)
    else:
        current.say(Card(lines.small_talk(round_, move)), last=otherwise)


def _is_costly(round_: Round, move: Move) -> bool:
    """Under a host, a question that is passed over scores nothing, and stopping cannot be undone."""
    return round_.rules.holds_feedback and move is not Move.HINT


def _button(current: OpenRound[Round], subject: Subject, move: Move) -> Button | None:
    if move in (Move.HARDER, Move.EASIER):
        return another(current.turn, current.round, subject.question, move)
    if not (label := _LABELS.get(move)):
        return None
    common = {Move.SKIP: Verb.SKIP, Move.STOP: Verb.STOP}.get(move)
    action = current.round.action(common) if common else current.action_for(label.lower())
    return Button(label, action) if action else None


def _bears_on(subject: Subject, text: str) -> bool:
    """Whether thinking aloud has some of the rubric's own words in it, and so belongs with the answer."""
    return Bearing.of(text, subject.question).known > 1


def _keep(current: OpenRound[Round], text: str) -> None:
    round_ = current.round
    check_length("\n".join((*round_.parts, text)))
    round_.parts += (text.strip(),)
    current.act()
    current.say(Card(lines.go_on(round_)), Button("Grade it", round_.action(Verb.SUBMIT_HELD), Tone.PRIMARY))
