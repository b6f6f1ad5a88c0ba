"""What typed text means to the open round: a button's word, an answer, or nothing."""

import re
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.domain.accounts import DM
from core.domain.attempts import Rating
from core.domain.errors import RefusalError
from core.domain.grades import Verdict
from core.domain.interviews import Interviewer
from core.rounds import answering, state
from core.rounds.cards import answer_button, onward_row, overrule_action, rate_action
from core.rounds.coding import replies
from core.rounds.coding.context import Context
from core.rounds.mock import cards as mock_cards
from core.rounds.mock import sitting
from core.rounds.state import AnyRound, BaseRound, CodingRound, Phase, Round
from core.turn import Turn

_TYPING_WINDOW = timedelta(hours=1)
_CLAIMS = {"i was right": Verdict.CORRECT, "partly right": Verdict.PARTIAL, "i was wrong": Verdict.INCORRECT}
_YES = ("yes", "y", "ok", "yeah", "yep")
_NO = ("no", "n")
_COURTESY = re.compile(
    r"^(?:please )?(?:(?:can|could|may) i (?:get|have) |give me |i need |i want )?(?:a |another )?(?=hint)"
    r"|^please | (?:please|pls)$|(?<=^skip) (?:this one|this|it)\b|(?<=^next) (?:one|question)|(?<=^show)(?: me)? the"
)
_LEAVING = re.compile(r"(?:i(?:['’]?m| am) done(?: for (?:now|today))?|(?:good)?bye)(?: thanks| thank you)?")
# A lone question mark, another card's button, or a command without its slash.
_NO_ANSWER = re.compile(r"\?+|confirm|snooze|turn off|(?:practi[cs]e|settings) \S+(?: \S+)?", re.IGNORECASE)


def is_here(turn: Turn, round_: BaseRound) -> bool:
    """Whether the learner is typing in the round's own conversation."""
    place = turn.origin.place
    if round_.account_id != turn.login.id or round_.room != turn.origin.room:
        return False
    return turn.in_own_room or (round_.room != DM and not place.thread)


def action_for(turn: Turn, round_: AnyRound, text: str) -> Action | None:
    """The button that the text stands for, as "hint" and "can I get a hint?" do."""
    onward = round_.action(Verb.SKIP if round_.phase is Phase.ASKING else Verb.NEXT)
    words = {"skip": onward, "next": onward, "stop": round_.action(Verb.STOP), "quit": round_.action(Verb.STOP)}
    if isinstance(round_, Round):
        words |= {"hint": round_.action(Verb.HINT), "show answer": round_.action(Verb.REVEAL)}
        if round_.follow_up:
            words["pass"] = round_.action(Verb.REVEAL)
    else:
        words |= _coding_words(round_)
    if isinstance(round_, Round) and round_.mock and round_.mock.ended_at:
        words |= dict.fromkeys(("coding round", "code", "next", *_YES), round_.action(Verb.NEXT))
        words |= dict.fromkeys(("scorecard", "finish", "no thanks", *_NO), round_.action(Verb.SKIP))
    if round_.held_text:
        words |= _yes_or_no("grade it", round_.action(Verb.SUBMIT_HELD), round_)
    if round_.successor:
        words |= _yes_or_no("confirm", round_.action(Verb.ABANDON), round_)
    word = _gist(text)
    # In a mock or a coding round, "I'm done" may be about the answer, and stopping would cost too much.
    if isinstance(round_, Round) and not round_.mock and round_.phase is Phase.ASKING and _LEAVING.fullmatch(word):
        return round_.action(Verb.STOP)
    rating = Rating.__members__.get(word.upper()) if round_.phase is Phase.FEEDBACK else None
    if round_.mock and word in _CLAIMS:
        raise RefusalError("Verdicts wait for the scorecard, and you can overrule any of them there.")
    # These are about the newest feedback, which may be a study channel's, or the last question's.
    if (rating or word in _CLAIMS) and (attempt_id := turn.store.ledger.newest(turn.learner.id)):
        return rate_action(attempt_id, rating) if rating else overrule_action(attempt_id, _CLAIMS[word])
    return words.get(word)


def take(turn: Turn, round_: AnyRound, text: str) -> None:
    """Take text that was typed in the round's conversation."""
    if round_.phase is Phase.GRADING:
        raise RefusalError("I'm still grading your last answer, so I haven't counted this message.")
    late = turn.now - round_.active_at > _TYPING_WINDOW and not (turn.uploads and isinstance(round_, CodingRound))
    if round_.phase is Phase.FEEDBACK:
        turn.reply(Card("That question is answered. Ready for another?", rows=(onward_row(round_),)))
    elif isinstance(round_, Round) and round_.mock and (late or round_.mock.ended_at):
        _answer(turn, round_, text)  # No question is open, so there is nothing to ask first.
    elif text.strip().lower() == "answer":
        turn.reply(Card("Type it here, or use the form.", rows=(_form_buttons(turn, round_),)))
    elif late:
        _ask_first(turn, round_, f"{round_.held_text}\n\n{text}".strip(), "It has been a while.")
    elif _NO_ANSWER.fullmatch(text.strip()) and not turn.uploads:
        _ask_first(turn, round_, text, "Commands start with a slash, and other cards' buttons have to be pressed.")
    else:
        _answer(turn, round_, text)


def _ask_first(turn: Turn, round_: AnyRound, text: str, why: str) -> None:
    """Hold the text until the learner says that it is an answer, since grading it would give the answer away."""
    state.store(turn, round_, held_text=answering.answer_text(turn, text) if isinstance(round_, Round) else text)
    grade_it = Button("Grade it", round_.action(Verb.SUBMIT_HELD), Tone.PRIMARY)
    if isinstance(round_, Round):
        body = f"{why} Is that your answer to this?\n\n{round_.follow_up or round_.question.question}"
    else:
        body = f"{why} Is that your answer in the open coding round?"
    turn.post(Card(body, rows=((grade_it, Button("Keep going", round_.action(Verb.RESUME))),)))


def _gist(text: str) -> str:
    """The text without punctuation and the courtesies that people put around a button's word."""
    words = " ".join(re.findall(r"[^\s.,!?]+", text.lower()))
    return _COURTESY.sub("", words).strip()


def _yes_or_no(label: str, yes: Action, round_: BaseRound) -> dict[str, Action]:
    no = round_.action(Verb.RESUME)
    return dict.fromkeys((label, *_YES), yes) | dict.fromkeys(("keep going", *_NO), no)


def submit_held(turn: Turn, action: Action) -> None:
    """Take as the answer what was typed after a long silence."""
    round_ = state.at_step(turn, action, BaseRound, Phase.ASKING)
    if not (round_.held_text and isinstance(round_, AnyRound)):
        raise state.stale(turn)
    _answer(turn, round_, round_.held_text)


def unreadable(turn: Turn, round_: AnyRound) -> None:
    """Say once for each question that the platform hid the learner's text."""
    if round_.told_unreadable:
        return
    state.store(turn, round_, told_unreadable=True)
    buttons = _form_buttons(turn, round_) if round_.phase is Phase.ASKING else onward_row(round_)
    line = "I can't read plain messages here. Use the buttons, mention me, or continue in DM, where you can just type."
    turn.post(Card(line, rows=((*buttons, _to_dm(round_)),)))


def elsewhere(turn: Turn, round_: AnyRound) -> None:
    """Say that the open question is in another conversation."""
    line = "Your open question is in another conversation, so I haven't taken this as an answer."
    turn.reply(Card(line, rows=((*_form_buttons(turn, round_), _to_dm(round_)),)))


def _answer(turn: Turn, round_: AnyRound, text: str) -> None:
    if isinstance(round_, Round) and round_.mock:
        sitting.take(turn, round_, round_.mock, answering.answer_text(turn, text))
    elif isinstance(round_, Round):
        answering.submit(turn, round_, answering.answer_text(turn, text))
    else:
        replies.take(turn, round_, text)


def _coding_words(round_: CodingRound) -> dict[str, Action]:
    words = dict.fromkeys(("finish", "give up", "show answer"), round_.action(Verb.CODE_FINISH))
    words |= {f"switch to {who}": round_.action(Verb.CODE_SWITCH, who) for who in Interviewer}
    words["hint"] = round_.action(Verb.CODE_HINT, len(round_.hints))
    words["approach only"] = round_.action(Verb.CODE_APPROACH_ONLY)
    return words


def _form_buttons(turn: Turn, round_: AnyRound) -> tuple[Button, ...]:
    if isinstance(round_, Round) and round_.mock and round_.mock.ended_at:
        return mock_cards.buttons(round_, round_.mock)
    if isinstance(round_, Round):
        return (answer_button(round_),)
    return tuple(button for button in Context(turn, round_).buttons() if button.action.opens_form)


def _to_dm(round_: BaseRound) -> Button:
    return Button("Continue in DM", round_.action(Verb.CONTINUE_IN_DM))
