"""What running a learner's code shows."""

from enum import StrEnum

from corpus.problems.model import Edge, Growth
from corpus.questions import Record

CODE_LIMIT = 20_000


class Status(StrEnum):
    """How a run ended."""

    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"
    TIMEOUT = "timeout"
    UNSUPPORTED = "unsupported"
    """We cannot run it, which says nothing about whether it is right."""


class CaseResult(Record):
    """One case. The texts are short, plain, and written as the learner would write the values."""

    passed: bool
    sample: bool = False
    edge: Edge = Edge.TYPICAL
    given: str = ""
    expected: str = ""
    actual: str = ""
    """The result, or the error with the learner's line."""


class Run(Record):
    """The tests' verdict. It is stored, so a new field needs a default."""

    status: Status
    passed: int
    total: int
    cases: tuple[CaseResult, ...] = ()
    """Those that were reached, samples first. Only samples and failures have their texts."""
    message: str = ""
    """For an error, a timeout or something unsupported: one plain sentence, with the learner's line if there is one."""
    failed_midway: bool = False
    """Whether the error came from a line that was running, so that its names held values."""
    printed: str = ""
    growth: Growth | None = None
    """None unless every case passed and the measurement was clear."""

    @property
    def is_only_slow(self) -> bool:
        """Whether every result was right, and only the large case took too long."""
        return self.status is Status.TIMEOUT and [case.edge for case in self.cases if not case.passed] == [Edge.LARGE]


class RunnerUnavailableError(Exception):
    """Code cannot be run on this installation just now. The message is a clause that learners may see."""
