"""Brings feedback up to date with a rating or an overrule, so that it can be edited in place. Pure."""

import re
from dataclasses import replace

from core.chat.actions import Verb
from core.chat.cards import Card, Tone, rows_of
from core.domain.grades import Verdict
from core.rounds.cards import COUNTED_AS

_TONES = {Verdict.CORRECT: Tone.GOOD, Verdict.PARTIAL: Tone.MIXED, Verdict.INCORRECT: Tone.BAD}
_REPLACED = frozenset({Verb.RATE, Verb.OVERRULE, Verb.NEXT, Verb.STOP})
# An earlier change, the request for a verdict, and the reason for a rating.
_OUTDATED = re.compile(r"(?:Rated|Counted as) \*\*|\*\*How did you do\?\*\*|It took .* rated \*\*Hard\*\*")
_NEXT_REVIEW = re.compile(r"\s*Next review [^.]*\.")


def amended(feedback: Card, change: Card, verdict: Verdict | None) -> Card:
    """The feedback, ending in the change and under its buttons. `verdict` is the new one, if there is one."""
    paragraphs = [paragraph for paragraph in feedback.body.split("\n\n") if not _OUTDATED.match(paragraph)]
    verbs = _REPLACED | {button.action.verb for button in change.buttons}
    others = [button for button in feedback.buttons if button.action.verb not in verbs]
    card = replace(
        feedback,
        body="\n\n".join([*paragraphs, change.body]),
        footer=_NEXT_REVIEW.sub("", feedback.footer).strip(),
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
