"""Runs each submission in a Node.js process of its own, which is started ahead."""

import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

from core.languages.native.entries import Entry
from core.languages.native.outline import Outline
from core.languages.native.toolchain import TOO_BIG, TOO_DEEP, Compiled, Fault, Toolchain
from core.runner.confinement import standby
from core.runner.confinement.permit import STACK_MB, Permit, with_libraries
from core.runner.confinement.process import Process, Reply
from core.runner.limits import MEMORY_MB

_HARNESS = Path(__file__).with_name("harness")
_MODULE_SYNTAX = re.compile(
    r"^[ \t]*(?:import [^;\n]*['\"];?|export (?:default )?(?:\{[^}\n]*\}|[\w$]+;?[ \t]*$)|export(?: default)?(?= ))",
    re.MULTILINE,
)
_NODE = (
    f"--max-old-space-size={MEMORY_MB}",
    f"--stack-size={STACK_MB * 768}",
    "--v8-pool-size=1",
    "--openssl-config=/dev/null",
    "--no-warnings",
)


class NodeToolchain(Toolchain):
    """Node.js 18 or later, with the pinned packages that online judges provide, and sucrase."""

    dialect: ClassVar[str] = "javascript"

    def grammar(self) -> object:
        import tree_sitter_javascript

        return tree_sitter_javascript.language()

    def build(self) -> None:
        shutil.copytree(_HARNESS, self.folder, dirs_exist_ok=True)
        self.run(self.programs["npm"], "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier")
        node = self.run(self.programs["node"], "--print", "process.execPath").strip()  # Past a version manager's shim.
        ours = [*self.folder.glob("*.js"), self.folder / "package.json", self.folder / "node_modules"]
        # Debian keeps parts of Node.js apart.
        shared = [path for path in (Path("/usr/share/nodejs"), Path("/dev/null")) if path.exists()]
        self.remember(
            node=node, readable=[*map(str, ours + shared), *(with_libraries(node) if self.is_confined else ())]
        )

    @contextmanager
    def load(self, code: str, outline: Outline, entry: Entry) -> Iterator[Compiled]:
        request = {
            "code": _MODULE_SYNTAX.sub("", code),
            "owner": entry.owner,
            "name": entry.name,
            "params": entry.signature.params,
            "changed": entry.changed,
            "inPlace": entry.in_place is not None,
        }
        yield Compiled(lambda: self.prime(standby.take_and_replace(self, self._node), request), self.fault)

    def fault(self, answer: Mapping[str, Any], reply: Reply) -> Fault:
        fault = super().fault(answer, reply)
        if not answer and re.search(
            "out of memory|Allocation failed|invalid (?:array|table) (?:length|size)", reply.last_words
        ):
            return Fault("", f"{TOO_BIG}.", noise=fault.noise)
        return Fault(TOO_DEEP, fault.kind, fault.line) if "Maximum call stack" in fault.detail else fault

    def _node(self) -> Process:
        plan = self.plan
        permit = Permit(plan["readable"], address_mb=3072, data_mb=1024, threads=True)
        return self.start([plan["node"], *_NODE, str(self.folder / "harness.js"), self.dialect], permit)


class TypeScriptToolchain(NodeToolchain):
    """The same, with sucrase loaded ahead."""

    dialect = "typescript"

    def grammar(self) -> object:
        import tree_sitter_typescript

        return tree_sitter_typescript.language_typescript()
