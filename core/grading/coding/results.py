"""What the evaluator finds. These are stored, so a new field needs a default. Every text is plain, not Markdown."""

from enum import StrEnum

from core.domain.grades import Grade
from corpus.questions import Record


class DryRun(Record):
    """An LLM's reading of an attempt. It holds no verdict, and a text that failed its check is empty."""

    trace: str = ""
    """Of the failing case, or of a sample if the code was not executed. It may have several lines."""
    time: str = ""
    space: str = ""
    notes: tuple[str, ...] = ()
    """On the quality of the code."""
    gap: str = ""
    """A mismatch between the explanation and the code, with a verified quotation from each."""
    defect: str = ""
    """A fault in code that was not executed, with a verified quotation from it."""
    hint: str = ""
    question: str = ""
    model: str = ""


class Consistency(StrEnum):
    """Whether the code does what the learner said it would."""

    MATCHED = "matched"
    PARTLY_MATCHED = "partly-matched"
    CONTRADICTED = "contradicted"


class Defence(Record):
    """The judgement that follows the final submission."""

    consistency: Consistency | None
    """None if nothing could judge it."""
    follow_ups: tuple[Grade, ...]
    """One for each of the problem's. Their misconceptions are positions in `follow_up_rubrics`."""
    reason: str = ""
    """A sentence on the consistency."""
    measured: bool = False
    """Whether the consistency comes from the measured growth, and not from an LLM."""
    model: str = ""
    """The LLM's name, if one judged the consistency."""
    fallback: str = ""
    """Why the LLM did not judge the consistency, as a clause; empty if there is no LLM."""
