"""What typed text means to the open round: a button's word, an answer, or nothing."""

import re
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.labels import as_word
from core.domain.accounts import DM
from core.domain.attempts import Rating
from core.domain.errors import RefusalError
from core.domain.grades import Verdict
from core.feature import Feature
from core.listening.moves import Heard, Move
from core.rounds import state
from core.rounds.cards import onward_row, overrule_action, rate_action
from core.rounds.kind import OpenRound
from core.rounds.lifecycle import turn_away_if_late
from core.rounds.state import Phase, Round
from core.rounds.talk import asking, listening
from core.turn import Turn

_TYPING_WINDOW = timedelta(hours=1)
_CLAIMS = {"i was right": Verdict.CORRECT, "partly right": Verdict.PARTIAL, "i was wrong": Verdict.INCORRECT}
YES = ("yes", "y", "ok", "yeah", "yep")
NO = ("no", "n")
_COURTESY = re.compile(
    r"^(?:please )?(?:(?:can|could|may) i (?:get|have) |give me |i need |i want )?(?:a |another )?(?=hint)"
    r"|^please | (?:please|pls)$|(?<=^skip) (?:this one|this|it)\b|(?<=^next) (?:one|question)|(?<=^show)(?: me)? the"
)
# A lone question mark, an older card's button, or a command without its slash.
_NO_ANSWER = re.compile(r"\?+|confirm|snooze|turn off|(?:practi[cs]e|settings) \S+(?: \S+)?", re.IGNORECASE)

feature = Feature()


def is_here(turn: Turn, round_: Round) -> bool:
    """Whether the learner is typing in the round's own conversation."""
    place = turn.origin.place
    if round_.account_id != turn.login.id or round_.room != turn.origin.room:
        return False
    return turn.in_own_room or (round_.room != DM and not place.thread)


def action_for(current: OpenRound[Round], text: str) -> Action | None:
    """The button that the text stands for, as "hint" and "can I get a hint?" do."""
    turn, round_, word = current.turn, current.round, _gist(text)
    if round_.rules.holds_feedback and word in _CLAIMS:
        raise RefusalError("Verdicts wait for the scorecard, and you can overrule any of them there.")
    rating = Rating.__members__.get(word.upper()) if round_.phase is Phase.FEEDBACK else None
    # These are about the newest feedback, which may be a study channel's, or the last question's.
    if (rating or word in _CLAIMS) and (attempt_id := turn.store.ledger.newest(turn.learner.id)):
        return rate_action(attempt_id, rating) if rating else overrule_action(attempt_id, _CLAIMS[word])
    if round_.successor or round_.held_text:
        label, verb = ("confirm", Verb.ABANDON) if round_.successor else ("grade it", Verb.SUBMIT_HELD)
        if word in (label, *YES, "keep going", *NO):
            return round_.action(verb if word in (label, *YES) else Verb.RESUME)
    onward = Verb.SKIP if round_.phase is Phase.ASKING else Verb.NEXT
    common = {"skip": onward, "next": onward, "stop": Verb.STOP, "quit": Verb.STOP}.get(word)
    return current.action_for(word) or (round_.action(common) if common else None)


def take(current: OpenRound[Round], text: str) -> None:
    """Take text that was typed in the round's conversation."""
    turn, round_ = current.turn, current.round
    if round_.phase is Phase.GRADING:
        listening.take(current, text)
    elif round_.phase is Phase.FEEDBACK:
        turn.reply(Card("That question is answered. Ready for another?", rows=(onward_row(round_),)))
    elif turn_away_if_late(current, text):
        return
    elif as_word(text) == "answer":
        turn.reply(Card("Type it here, or use the form.", rows=(tuple(current.answer_buttons()),)))
    elif turn.now - round_.active_at > _TYPING_WINDOW:
        _ask_first(current, f"{round_.held_text}\n\n{text}".strip(), "It has been a while.")
    elif _NO_ANSWER.fullmatch(text.strip()) and not turn.uploads:
        _ask_first(current, text, "Commands start with a slash, and an older card's buttons have to be pressed.")
    else:
        listening.take(current, text)


def _ask_first(current: OpenRound[Round], text: str, why: str) -> None:
    """Hold the text until the learner says that it is an answer, since grading it would give the answer away."""
    if (to_confirm := current.to_confirm(text)) is None:
        current.answer(text)
        return
    round_ = current.round
    round_.held_text, question = to_confirm
    current.store()
    grade_it = Button("Grade it", round_.action(Verb.SUBMIT_HELD), Tone.PRIMARY)
    current.turn.post(Card(f"{why} {question}", rows=((grade_it, Button("Keep going", round_.action(Verb.RESUME))),)))


def _gist(text: str) -> str:
    """The text without punctuation and the courtesies that people put around a button's word."""
    words = " ".join(re.findall(r"[^\s.,!?]+", text.lower()))
    return _COURTESY.sub("", words).strip()


@feature.button(Verb.SUBMIT_HELD)
def submit_held(turn: Turn, action: Action) -> None:
    """Take as the answer what was typed after a long silence, or in parts, or was not taken for one."""
    current = OpenRound[Round].at(turn, action, Phase.ASKING)
    text = current.round.aside if action.arg(2) == asking.ASIDE else current.round.held_text
    if not (text or (current.round.parts and not action.arg(2))):
        raise state.stale(turn)
    if action.arg(3) in asking.QUESTIONS:  # They say that it was no answer after all.
        asking.act(current, text, Heard(Move(action.arg(3))))
    elif not turn_away_if_late(current, text):
        current.answer(text)


def unreadable(current: OpenRound[Round]) -> None:
    """Say that the platform hid the learner's text."""
    round_ = current.round
    buttons = current.answer_buttons() if round_.phase is Phase.ASKING else onward_row(round_)
    line = "I can't read plain messages here. Use the buttons, mention me, or continue in DM, where you can just type."
    current.turn.post(Card(line, rows=rows_of([*buttons, _to_dm(round_)])))


def elsewhere(current: OpenRound[Round]) -> None:
    """Say that the open question is in another conversation."""
    line = "Your open question is in another conversation, so I haven't taken this as an answer."
    current.turn.reply(Card(line, rows=rows_of([*current.answer_buttons(), _to_dm(current.round)])))


def _to_dm(round_: Round) -> Button:
    return Button("Continue in DM", round_.action(Verb.CONTINUE_IN_DM))
