"""The grader that needs no API key. Its other modules load models, and are imported in the worker only."""

from collections.abc import Iterator
from contextlib import contextmanager

import structlog

from core.domain.grades import Grade, GraderUnavailableError
from core.runner.warmup import Warmup
from core.runner.worker import Worker, WorkerError
from corpus.models import ModelError
from corpus.questions import Rubric

_log = structlog.get_logger(__name__)


class LocalGrader:
    """Grades with two small models in the worker process."""

    def __init__(self, worker: Worker, *, show_progress: bool = False) -> None:
        self._worker = worker
        self._warmup = Warmup(worker, lambda: worker.run(_load), show_progress=show_progress)

    @property
    def ready(self) -> bool:
        """Whether `grade` would answer without first loading anything."""
        return self._warmup.done

    async def warm(self) -> None:
        """Download the models if they are missing and load them, or raise `GraderUnavailableError`."""
        with _explained():
            await self._warmup.ensure()

    async def grade(self, rubric: Rubric, answer: str) -> Grade:
        """Return a grade, warming if need be, or raise `GraderUnavailableError`."""
        with _explained():
            await self._warmup.ensure()
            return await self._worker.run(_grade, rubric, answer)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except ModelError as error:
        # The cause is for the operator and may hold a path; the clause is shown to learners.
        _log.warning("local_models_unavailable", cause=str(error))
        raise GraderUnavailableError("the local models are not available") from error
    except WorkerError as error:
        raise GraderUnavailableError(str(error)) from error


def _load() -> None:
    from core.grading.local.marker import marker
    from corpus.embedding import embedder

    marker()
    embedder()


def _grade(rubric: Rubric, answer: str) -> Grade:
    from core.grading.local.judgement import judge

    return judge(rubric, answer)
