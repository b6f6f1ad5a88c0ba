"""The grade that a first answer and the reply to its follow-up earn together. Pure."""

from core.domain.grades import Grade, Judge, Mark, Verdict, verdict_of
from core.grading.llm.scoring import score_of


def together(first: Grade, reply: Grade) -> Grade:
    """The reply decides an unsure grade. It can raise a partial one, and never lowers that.

    A false claim in either keeps the grade from being correct, unless it was on a key point that the reply put right.
    """
    if not reply.marks:
        return first
    doubted = first.verdict is Verdict.UNSURE
    marks, quotes = [], []
    for position, (old, new) in enumerate(zip(first.marks, reply.marks, strict=True)):
        decides = new in (Mark.MET, Mark.INCORRECT) or (doubted and old is Mark.PARTIAL)
        source = reply if decides and not (old is new is Mark.MET) else first
        marks.append(source.marks[position])
        quotes.append(source.quote(position))
    if not doubted and not any(new is Mark.MET is not old for old, new in zip(first.marks, marks, strict=True)):
        return first
    misconceptions = tuple(sorted({*first.misconceptions, *reply.misconceptions}))
    untrue = first.untrue or reply.untrue
    false_claim = bool(misconceptions or untrue)
    verdict = verdict_of(marks, false_claim)
    score = score_of(marks, has_misconception=false_claim)
    # From an LLM, a partial mark is half of the point, and no doubt.
    if verdict is Verdict.UNSURE and (reply.grader is Judge.LLM or not doubted):
        verdict = Verdict.PARTIAL
    return reply.model_copy(
        update={
            "verdict": verdict,
            "score": score if doubted else max(first.score or 0, score),
            "marks": tuple(marks),
            "quotes": tuple(quotes),
            "misconceptions": misconceptions,
            "untrue": untrue,
            "explanation": "",  # An LLM's explanation of either half would speak of gaps that are no longer there.
        }
    )


def passed(first: Grade) -> Grade:
    """The grade when the learner has nothing to add, so that no point in doubt is met."""
    return together(first, first.model_copy(update={"marks": (Mark.MISSING,) * len(first.marks), "quotes": ()}))
