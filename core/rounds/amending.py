"""Brings feedback up to date with a rating or an overrule, so that it can be edited in place. Pure."""

from dataclasses import replace
from functools import reduce

from core.chat.actions import Verb
from core.chat.cards import Card, Tone, rows_of
from core.domain.grades import Verdict
from core.rounds.cards import COUNTED_AS

_TONES = {Verdict.CORRECT: Tone.GOOD, Verdict.PARTIAL: Tone.MIXED, Verdict.INCORRECT: Tone.BAD}
_REPLACED = frozenset({Verb.RATE, Verb.OVERRULE, Verb.NEXT, Verb.STOP})


def amended(feedback: Card, change: Card, verdict: Verdict | None) -> Card:
    """The feedback, ending in the change and under its buttons. `verdict` is the new one, if there is one."""
    paragraphs = [paragraph for paragraph in feedback.body.split("\n\n") if paragraph not in feedback.until_rated]
    verbs = _REPLACED | {button.action.verb for button in change.buttons}
    others = [button for button in feedback.buttons if button.action.verb not in verbs]
    card = replace(
        feedback,
        body="\n\n".join([*paragraphs, change.body]),
        footer=reduce(str.removesuffix, feedback.until_rated, feedback.footer).strip(),
        until_rated=(change.body,),
        rows=rows_of([*change.buttons, *others]),
        reveals=(),
    )
    return replace(card, title=_retitled(card.title, verdict), footer="", tone=_TONES[verdict]) if verdict else card


def _retitled(title: str, verdict: Verdict) -> str:
    """A title ends in its verdict, unless it is a coding review's, which ends in the problem's name."""
    if not title or title.startswith("Review"):
        return title
    start, dot, _ = title.rpartition(" · ")
    return f"{start}{dot}Counted as {COUNTED_AS[verdict]}"
