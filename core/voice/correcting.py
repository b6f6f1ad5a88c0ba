"""Puts the learner's correction in place of what was misheard, so that it is never a second attempt.

Words that became an attempt are graded again. Words that only moved a round on are taken back, which works until the
learner's next act, since the round keeps a copy of itself from before them.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from rapidfuzz.distance import Levenshtein

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form
from core.chat.labels import as_word
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge
from core.feature import Feature
from core.grading.panel import ANSWER_LIMIT
from core.rounds import ledger, state, typed
from core.rounds.answering import answer_text
from core.rounds.hosting import host_of
from core.rounds.kind import open_round
from core.rounds.state import Phase, Plan, Round
from core.turn import Turn
from corpus.questions import Record

LABEL = "Correct it"
_KEY = "heard"
_ATTEMPTS_SEARCHED = 20
_MISHEARD_SHARE, _MISHEARD_CHARACTERS = 0.3, 30
_TOO_LATE = "That can't be corrected any more, because things have moved on since. Just tell me what you meant."
_GRADING = "I'm still working on that one. Correct it in a moment."

feature = Feature()


class _Heard(Record):
    """The learner's last words, and what stood before them. It is stored in the round."""

    text: str
    before: dict[str, Any]
    grade: Grade | None
    """That of the attempt that the round was asking a follow-up about."""
    recorded: tuple[int | None, int]


def button(text: str) -> Button:
    """The button that corrects those words. It names them by a digest, so that no platform stores them in it."""
    return Button(LABEL, Action(Verb.CORRECT_HEARD, (_digest(text),)))


@contextmanager
def undoable(turn: Turn, round_: Round, text: str) -> Iterator[None]:
    """Let the block's taking of the words be undone."""
    found = turn.store.ledger.attempt(turn.learner.id, round_.attempt_id) if round_.attempt_id else None
    before = round_.model_dump(mode="json", exclude={_KEY})
    heard = _Heard(text=text, before=before, grade=found[1] if found else None, recorded=_recorded(turn, round_))
    yield
    if (after := turn.store.rounds.get(turn.learner.id)) and after["id"] == round_.id:
        turn.store.rounds.put(turn.learner.id, after | {_KEY: heard.model_dump(mode="json")})


def move_on(turn: Turn) -> None:
    """The learner has done something else, which taking their last words back would undo too."""
    if (stored := turn.store.rounds.get(turn.learner.id)) and stored.pop(_KEY, None):
        turn.store.rounds.put(turn.learner.id, stored)


def offer_by_name(turn: Turn, text: str) -> bool:
    """If the text is the button's label, which later cards may have displaced, show it again and say so."""
    if as_word(text) != as_word(LABEL) or not (heard := _last_heard(turn)):
        return False
    turn.reply(Card("That opens a form, which a message can't do. Press the button.", rows=((button(heard.text),),)))
    return True


def form(turn: Turn, action: Action) -> Form:
    """The form, with what was heard."""
    found = _find(turn, action)
    text = found.text if isinstance(found, _Heard) else found[0].answer
    field = Field("answer", "What you said", FieldKind.PARAGRAPH, required=True, value=text, limit=ANSWER_LIMIT)
    return Form("Correct what I heard", action, (field,), "Fix the words that I misheard. This replaces them.")


@feature.form(Verb.CORRECT_HEARD, form, LABEL)
def correct(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the corrected words in place of those that were heard."""
    text, found = answer_text(turn, fields.get("answer", "")), _find(turn, action)
    if text == (found.text if isinstance(found, _Heard) else found[0].answer):
        turn.reply("Nothing was changed, so it stands as I heard it.")
    elif isinstance(found, _Heard):
        _take_back(turn, found, text)
    else:
        _grade_again(turn, *found, text)


def _find(turn: Turn, action: Action) -> _Heard | tuple[Attempt, Grade | None]:
    heard = _last_heard(turn)
    if heard and _digest(heard.text) == action.arg(0):
        before, now = Round.model_validate(heard.before), state.load(turn)
        if now and now.rules == before.rules and _recorded(turn, before) == heard.recorded:
            return heard
    for attempt, grade in turn.store.ledger.recent(turn.learner.id, _ATTEMPTS_SEARCHED):
        if _digest(attempt.answer) == action.arg(0):
            if grade and (grade.addition or grade.is_final or grade.grader is Judge.ADMIN):
                break
            return attempt, grade
    raise RefusalError(_TOO_LATE)


def _take_back(turn: Turn, heard: _Heard, text: str) -> None:
    if (now := state.load(turn)) and now.phase is Phase.GRADING:
        raise RefusalError(_GRADING)
    if heard.grade:
        attempt, standing = turn.store.ledger.any_attempt(heard.before["attempt_id"])
        if standing and standing != heard.grade:
            ledger.regrade(turn, attempt, heard.grade, standing)
    turn.store.rounds.put(turn.learner.id, heard.before)
    if current := open_round(turn):
        current.act()
        typed.take(current, text)


def _grade_again(turn: Turn, attempt: Attempt, grade: Grade | None, text: str) -> None:
    if grade is None:
        raise RefusalError(_GRADING)
    misheard_at_most = max(_MISHEARD_CHARACTERS, _MISHEARD_SHARE * len(attempt.answer))
    rewritten = Levenshtein.distance(attempt.answer.casefold(), text.casefold()) > misheard_at_most
    on_a_post = attempt.source is Source.STUDY
    if host_of(turn, Plan(attempt.source)):
        if rewritten:
            raise RefusalError("That is a new answer, and this one was against the clock. Fix only what I misheard.")
        turn.reply("Corrected. That is the answer that counts.")
    elif rewritten and not on_a_post:
        turn.reply("That is a large change after my reply, so it counts as an answer with a hint.")
    attempt = replace(attempt, answer=text, hinted=attempt.hinted or rewritten)
    if not on_a_post:  # An admin who settles its points reads what was said before the feedback.
        turn.store.ledger.reword(attempt)
    move_on(turn)
    question = turn.catalogue.get(attempt.question.id) or attempt.question
    turn.services.routes.rounds[attempt.kind].grade_once(turn, attempt, question, in_place=on_a_post)


def _last_heard(turn: Turn) -> _Heard | None:
    stored = (turn.store.rounds.get(turn.learner.id) or {}).get(_KEY)
    return _Heard.model_validate(stored) if stored else None


def _recorded(turn: Turn, round_: Round) -> tuple[int | None, int]:
    """Changes when a round records what cannot be taken back: an attempt, or a submission of code."""
    return turn.store.ledger.newest(turn.learner.id), len(turn.store.coding.submissions(turn.learner.id, round_.key))


def _digest(text: str) -> str:
    return hashlib.sha256(text.strip().encode()).hexdigest()[:12]
