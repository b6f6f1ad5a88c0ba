"""Grading as chat and `coach grade` see it: the best grader that answers, and always a result."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import structlog

from core.domain.errors import RefusalError
from core.domain.grades import Grade, Grader, GraderUnavailableError, Judge, Verdict
from core.grading.local import LocalGrader
from corpus.questions import Rubric

ANSWER_LIMIT = 8_000

_FILLER = r"(?:(?:sorry|honestly|really|um+|uh+|hm+|well|ok|okay|tbh|unfortunately|yet|at all) )*"
_GIVES_UP = re.compile(
    rf"{_FILLER}(?:i |im |i am )?{_FILLER}"
    r"(?:(?:dont|do not|cant|cannot) (?:really )?(?:know|remember|recall)|(?:have )?no (?:idea|clue)|not sure"
    r"|idk|dunno|forgot|give up)"
    rf" (?:(?:it|this|that|this one|that one|the answer) )?{_FILLER}"
)
_log = structlog.get_logger()


def gives_up(answer: str) -> bool:
    """Whether the whole answer is a way of saying "I don't know"."""
    words = re.findall(r"\w+", re.sub("['’`]", "", answer.casefold()))
    return bool(_GIVES_UP.fullmatch(" ".join(words) + " "))


def check_length(answer: str, limit: int = ANSWER_LIMIT) -> None:
    """Refuse an answer that is past the limit."""
    if len(answer) > limit:
        raise RefusalError(
            f"That answer has {len(answer):,} characters, and the limit is {limit:,}. Shorten it and try again."
        )


@contextmanager
def noting(causes: list[str], grader: str = "LLM") -> Iterator[None]:
    """Swallow a grader's failure, and add its cause to the list."""
    try:
        yield
    except GraderUnavailableError as error:
        _log.warning("A grader was passed over", cause=str(error))
        causes.append(str(error))
    except Exception:
        _log.exception("A grader failed")
        causes.append(f"the {grader} grader failed")


class Panel:
    """Tries the LLM if there is one, then the local grader, and then admits that it has no grade."""

    def __init__(self, local: LocalGrader, llm: Grader | None = None) -> None:
        self.local = local
        self.llm = llm

    async def grade(self, rubric: Rubric, answer: str, *, skip_llm_because: str = "") -> Grade:
        if not answer.strip() or gives_up(answer):
            return Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LOCAL)
        causes = [skip_llm_because] if skip_llm_because else []
        graders: list[Grader] = [self.llm, self.local] if self.llm and not skip_llm_because else [self.local]
        for grader in graders:
            with noting(causes, "LLM" if grader is self.llm else "local"):
                return (await grader.grade(rubric, answer)).model_copy(update={"fallback": ", and ".join(causes)})
        return Grade(verdict=Verdict.UNGRADED, score=None, grader=Judge.NONE, fallback=", and ".join(causes))
