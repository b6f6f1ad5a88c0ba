"""`coach grade`: the grader that chat uses, over JSON Lines."""

from functools import partial
from typing import Any, Self

from pydantic import BaseModel, model_validator

from adapters.terminal.adapter import TerminalError
from adapters.terminal.lines import answer_lines
from bot.assembly import open_services
from bot.commands.corpus import find_question
from bot.settings import Settings
from core.chat.markup import clean
from core.domain.errors import RefusalError
from core.domain.grades import Judge, Verdict
from core.grading.panel import ANSWER_LIMIT, check_length
from core.rounds import kinds
from core.storage.database import open_database
from core.turn import Services
from corpus.questions import Prose, Rubric

_CONVERSATION_LIMIT = 16_000
"""All that an LLM is sent of a design."""


class _GradeLine(BaseModel):
    """Other keys are allowed, so that a data set's own lines can be piped in as they are."""

    answer: str
    question_id: str | None = None
    question: Prose | None = None
    reference: Prose | None = None

    @model_validator(mode="after")
    def _has_a_question(self) -> Self:
        if not (self.question_id or (self.question and self.reference)):
            raise ValueError("a line needs question_id, or question and reference")
        return self


async def grade(settings: Settings) -> None:
    """Grade each line of standard input. Nothing is stored, and no daily budget applies."""
    async with open_services(settings, show_progress=True) as services:
        await answer_lines(_GradeLine, partial(_grade, settings, services))


async def _grade(settings: Settings, services: Services, line: _GradeLine) -> dict[str, Any]:
    question = services.catalogue.get(line.question_id or "")
    if line.question_id and line.question_id.startswith("deck-"):
        async with open_database(settings.database_url) as database:
            question = await find_question(database, services.catalogue, line.question_id)
    if question and not question.answer:
        return {"verdict": Verdict.UNGRADED, "score": None, "grader": Judge.NONE, "fallback": "the card has no answer"}
    if question:
        rubric = question.rubric
    elif line.question and line.reference:
        rubric = Rubric(question=line.question, answer=line.reference)
    else:
        raise TerminalError(f"there is no question with the id {line.question_id!r}")
    answer = clean(line.answer).strip()
    try:
        check_length(
            answer, _CONVERSATION_LIMIT if question and not kinds.to_ask(question).takes_one_answer else ANSWER_LIMIT
        )
    except RefusalError as refusal:
        raise TerminalError(str(refusal)) from None
    result = await (
        kinds.to_ask(question).grade_whole(services, question, answer)
        if question
        else services.panel.grade(rubric, answer)
    )
    return {
        **result.model_dump(
            mode="json", exclude={"marks", "quotes", "similar", "addition", "approach", "misconceptions"}
        ),
        "key_points": [
            {"text": point.text, "status": mark, "quote": result.quote(position)}
            for position, (point, mark) in enumerate(zip(rubric.key_points, result.marks, strict=False))
        ],
        "misconceptions": [rubric.misconceptions[position].model_dump() for position in result.misconceptions],
    }
