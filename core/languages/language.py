"""All that the rest of the product knows about a programming language."""

import re
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, JsonValue

from core.chat.markup import literal
from core.domain.runs import Run, Status
from core.runner import Runner
from corpus.problems.model import AnyProblem, Call, Rows
from corpus.problems.signature import NODES, VOID, Signature
from corpus.questions import Prose

P = TypeVar("P", bound=AnyProblem)
_NOTHING = re.compile("(?!)")


class ProblemError(Exception):
    """A problem's own code failed. The message is a clause."""


class _Case(BaseModel):
    args: tuple[JsonValue, ...]
    expected: JsonValue


class _Types(BaseModel):
    params: tuple[str, ...]
    returns: str | None = None


class GivenTests(BaseModel):
    """Tests that belong to no problem: calls of an entry, or tables and the rows to find in them."""

    entry: Prose | None = None
    signature: _Types | None = None
    cases: tuple[_Case, ...] = ()
    setup: str = ""
    expected: Rows | None = None
    ordered: bool = False

    @property
    def typed(self) -> Signature | None:
        """The entry's signature, if its types are given. Raises `ValueError` for an unknown one."""
        if not (self.entry and self.signature):
            return None
        names = tuple(f"argument{number}" for number, _ in enumerate(self.signature.params, 1))
        return Signature(self.entry, names, self.signature.params, self.signature.returns or VOID)

    @property
    def calls(self) -> list[Call]:
        """The cases. An empty list, tree or graph may be expected as null."""
        empty: JsonValue = [] if self.signature and self.signature.returns in NODES else None
        return [Call(args=case.args, expected=empty if case.expected is None else case.expected) for case in self.cases]


class Language(Generic[P]):
    """A language, or a dialect of one. The defaults suit one that answers the general problems, and is not run."""

    name: str
    """As it is chosen in `/settings`, and stored."""
    label: str
    tag: str
    """Its word after a fence, and in `coach judge`."""
    lexer: str
    """Pygments' name for it."""
    aliases: tuple[str, ...] = ()
    suffixes: tuple[str, ...] = ()
    setting = "language"
    """The preference that chooses it."""
    fixed_once_judged = True
    """Whether a change of that preference waits for the next problem, once code has been judged."""
    answers = "python"
    """The `language` in the files of the problems that it answers."""
    native = False
    """Whether those problems' own code is run as this."""
    noun, case_noun = "code", "case"
    definition = _NOTHING
    """A function or class with a body, whether or not it compiles."""
    preamble = _NOTHING
    """A line, such as an import, that also shows a fenced block to be a part of the solution."""
    precedence = 0
    """Of the languages that detect the same code, the highest is taken."""

    @property
    def obstacle(self) -> str:
        """Why it cannot be run here, as a clause for the operator, or an empty string."""
        return "it has no runner"

    @property
    def runs(self) -> bool:
        return not self.obstacle

    @property
    def is_confined(self) -> bool:
        """Whether its code is kept from the machine's files and network."""
        return True

    def detects(self, code: str) -> bool:
        return bool(self.definition.search(code))

    def may_be(self, code: str, likeliest: "Language[P]") -> bool:
        """Whether code that looks most like another language's could as well be in this one."""
        return False

    def takes(self, problem: P) -> bool:
        return problem.language == self.answers

    def parses(self, text: str) -> bool:
        """Whether all of the text is known to be code, so that a fence in it is inside a string."""
        return False

    def extract(self, problem: P, message: str, *, prefer_words: bool) -> tuple[str, str]:
        """The code and the words of a message in which no fence holds a `definition`."""
        bare, fence, rest = (message, "", "") if self.parses(message) else message.partition("```")
        code, words = self.unfenced(bare)
        return (code, words + fence + rest) if self.definition.search(code) else ("", message)

    def unfenced(self, text: str) -> tuple[str, str]:
        """The code and the words of a text with no fences."""
        return text, ""

    def starter(self, problem: P) -> str:
        return ""

    def goal(self, problem: P) -> str:
        """What a sound approach does, to follow "ask whether it"."""
        return f"can reach {literal(problem.target.time)}" if problem.target.time else "gives the right result"

    def notice(self, command: Callable[[str, str], str], *, has_llm: bool) -> str:
        """What the problem's card says about writing in it. `command` spells a command for the platform."""
        if self.runs:
            return "" if self.is_confined else f"**Your {self.label} runs unconfined here**, like any program of yours."
        return (
            f"**I can't run {self.label}**, so your code will not be executed. "
            f"{'An LLM reads it instead, and' if has_llm else 'So'} I grade your explanation against the rubric."
        )

    def banned(self, problem: P) -> tuple[str, ...]:
        """What may not be used when the problem is set from scratch, each in Markdown."""
        return ()

    def banned_in(self, problem: P, code: str) -> str:
        """The first of those that the code uses, if any."""
        return ""

    @property
    def ready(self) -> bool:
        """Whether `warm` has nothing left to do."""
        return True

    async def warm(self, runner: Runner) -> None:
        """Build what running it takes, or raise `RunnerUnavailableError`."""

    async def judge(self, runner: Runner, problem: P, code: str, *, samples_only: bool = False) -> Run:
        """Run pasted code on the problem's cases. May raise `RunnerUnavailableError`."""
        return self._unsupported(len(problem.samples) + (0 if samples_only else len(problem.hidden)))

    def lacks(self, tests: GivenTests) -> str:
        """What else `judge_given` needs, if anything."""
        if not (tests.entry and tests.cases):
            return f"a {self.label} line needs entry and at least one case"
        if not (signature := tests.typed):
            return "" if self.native else f"a {self.label} line needs a signature"
        misfit = next(filter(None, (signature.misfit(case.args) for case in tests.cases)), "")
        return misfit and f"a case does not fit the signature: {misfit}"

    async def judge_given(self, runner: Runner, tests: GivenTests, code: str) -> Run:
        return self._unsupported(len(tests.cases))

    async def draw_cases(self, runner: Runner, problem: P, count: int) -> list[Any]:
        """If `native`: seeded random cases, as the problem's reference answers them. Raises `ProblemError`."""
        raise NotImplementedError

    def _unsupported(self, total: int) -> Run:
        return Run(status=Status.UNSUPPORTED, passed=0, total=total, message=f"I can't run {self.label}.")


AnyLanguage = Language[Any]
