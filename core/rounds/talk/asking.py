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
from core.rounds.talk import consulting, lines, requests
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
    elif move is Move.OTHER and heard.sure and current.turn.in_own_room and not _is_unguarded(current):
        round_.aside = text.strip()
        current.store()
        current.turn.services.routes.press(current.turn, requests.button(round_).action)
    elif (button := _button(current, subject, move)) and heard.sure and not _needs_a_tap(round_, move):
        current.turn.services.routes.press(current.turn, button.action)
    else:
        current.act()
        round_.aside = text.strip()
        current.store()
        _reply(current, subject, heard, button)


def decline(current: OpenRound[Round]) -> None:
    """Say that the assistant could make nothing of the aside."""
    line = (
        f"I can't do that from here, and {current.turn.command('help')} shows what I can. The question is still open."
    )
    current.say(Card(line), last=_as_answer(current.round))


def _as_answer(round_: Round) -> Button:
    return Button("That was my answer", round_.action(Verb.SUBMIT_HELD, ASIDE))


def _reply(current: OpenRound[Round], subject: Subject, heard: Heard, button: Button | None) -> None:
    round_, move = current.round, heard.move
    otherwise = _as_answer(round_)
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
    elif button and move is Move.OTHER and _is_unguarded(current):
        line = "I'm holding the start of your answer, and moving to another question would drop it."
        current.say(
            Card(line), Button("Grade it", round_.action(Verb.SUBMIT_HELD), Tone.PRIMARY), button, last=otherwise
        )
    elif button and move is Move.OTHER:
        current.say(Card("Is that a request, apart from this question? I haven't counted it."), button, otherwise)
    elif button:
        current.say(Card(f"Shall I take that as **{button.label}**?"), button, last=otherwise)
    else:
        current.say(Card(lines.small_talk(round_, move)), last=otherwise)


def _is_unguarded(current: OpenRound[Round]) -> bool:
    """Whether there are parts of an answer which another round would replace without asking."""
    return bool(current.round.parts and not current.work)


def _needs_a_tap(round_: Round, move: Move) -> bool:
    """A request that is not yet handed over does. So does passing over or stopping under a host, which is final."""
    return move is Move.OTHER or (round_.rules.holds_feedback and move is not Move.HINT)


def _button(current: OpenRound[Round], subject: Subject, move: Move) -> Button | None:
    if move in (Move.HARDER, Move.EASIER):
        return another(current.turn, current.round, subject.question, move)
    if move is Move.OTHER:
        return requests.button(current.round) if current.turn.in_own_room else None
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
