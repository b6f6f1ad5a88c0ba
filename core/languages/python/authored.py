"""Runs a problem's own Python, its checker and its generators, each in an instance that no learner's code is in."""

from typing import Any

from core.languages.python.guest.shapes import SET
from core.languages.python.sandbox import Outcome, Program, Sandbox
from core.runner.limits import Limits
from corpus.problems.model import Interface

_GENERATE = """
def _generate(name, seed, *sizes):
    import random
    return globals()[name](*sizes, random.Random(seed))
"""


class Checker(Program):
    """A problem's `check(args, result)`."""

    def __init__(self, sandbox: Sandbox, code: str) -> None:
        super().__init__(sandbox, [code], Interface(entry="check"), lenient=False)

    def accepts(self, args: Any, result: Any) -> bool:
        """A result that makes the checker raise has the wrong shape, so it is refused."""
        plain = result.get(SET, result) if isinstance(result, dict) else result
        outcome = self.call([args, plain], Limits.fuel)
        return outcome.returned and bool(outcome.value)


class Generators(Program):
    """A problem's `inputs`."""

    def __init__(self, sandbox: Sandbox, code: str) -> None:
        super().__init__(sandbox, [code + "\n" + _GENERATE], Interface(entry="_generate"), lenient=False)

    def draw(self, name: str, seed: int, *sizes: int, fuel: int = Limits.fuel // 4) -> Outcome:
        """What the generator of that name gives, which is the same for the same seed."""
        return self.call([name, seed, *sizes], fuel)
