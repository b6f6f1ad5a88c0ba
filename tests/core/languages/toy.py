"""A language that no other module has heard of."""

import re

from core.domain.runs import Run, Status
from core.languages.language import Language


class Toy(Language):
    name = tag = "toy"
    label, lexer = "Toy", "text"
    aliases = ("plaything",)
    obstacle = ""
    definition = re.compile(r"^recipe \w+", re.MULTILINE)

    def starter(self, problem):
        return f"recipe {problem.interface.entry}"

    def notice(self, command, *, has_llm):
        return "Toys are wound by hand."

    async def judge(self, runner, problem, code, *, samples_only=False):
        return Run(status=Status.ERROR, passed=0, total=1, message=f"The toy jammed on {len(code.split())} words.")
