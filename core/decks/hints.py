"""Finds hints that give the answer away. Imported in the worker only."""

import re
from collections.abc import Sequence

from core.grading import exact
from core.grading.local import premise, text
from core.grading.local.marker import MADE, marker
from corpus.questions import Question

_COPIED_SHARE = 0.8
_COPIED_TERMS = 3
_STATED_FROM = 0.9
_ANNOUNCEMENTS = ("prints", "outputs", "logs", "output is", "result is", "answer is")
# A question, or an instruction to think, asserts nothing however close to a key point it comes.
_NUDGE = re.compile(
    r".*\?$|(ask|compare|consider|count|create|follow|imagine|look|picture|sketch|think|trace|try|walk|work|write)"
    r"\b(?! that)",
    re.IGNORECASE,
)


def given_away(question: Question) -> str | None:
    """What the hint copies or states, such as "key point 2", or None if it only nudges."""
    hint, asked = text.tidy(question.hint), text.tidy(question.question)
    claims = [
        (f"key point {number}", text.tidy(phrasing))
        for number, point in enumerate(question.key_points, 1)
        for phrasing in (point.text, *point.also)
    ]
    claims += [("the model answer", sentence) for sentence in text.sentences(text.tidy(question.answer))]
    for point in question.key_points:
        if _has_output(hint, asked, exact.printed(point.text)):
            return "the output"
    copied = (name for name, claim in claims if _copies(hint, asked, claim))
    return next(copied, None) or _stated(question, hint)


def _has_output(hint: str, asked: str, output: str) -> bool:
    """Whether the hint says that this is printed, or quotes an output that cannot be a mere mention of the code."""
    wanted, said = text.words(output), text.words(hint)
    announced = any(_within([opening, *wanted], said) for opening in _ANNOUNCEMENTS)
    return bool(wanted) and (
        announced or (len(wanted) > 1 and _within(wanted, said) and not _within(wanted, text.words(asked)))
    )


def _copies(hint: str, asked: str, claim: str) -> bool:
    """Whether the hint has the claim word for word, or nearly all the words that the claim adds to the question."""
    own = set(text.terms(claim)) - set(text.terms(asked))
    shared = own.intersection(text.terms(hint))
    words = text.words(claim)
    if words == text.words(hint) or (len(words) >= _COPIED_TERMS and _within(words, text.words(hint))):
        return True
    return len(shared) >= max(_COPIED_TERMS, _COPIED_SHARE * len(own))


def _stated(question: Question, hint: str) -> str | None:
    """The key point that the hint makes in other words, as the grader sees it."""
    statements = [sentence for sentence in premise.sentences_of(question, hint) if not _NUDGE.match(sentence)]
    if not statements or not question.key_points:
        return None
    points = premise.claims_of(question)[: len(question.key_points)]
    made = marker().chances(premise.of(question, statements), points)[:, MADE]
    return f"key point {made.argmax() + 1}" if made.max() >= _STATED_FROM else None


def _within(part: Sequence[str], whole: Sequence[str]) -> bool:
    return f" {' '.join(part)} " in f" {' '.join(whole)} "
