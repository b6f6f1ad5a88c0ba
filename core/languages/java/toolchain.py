"""Compiles Java in a server that stays warm and runs none of it, and runs each submission in a JVM of its own."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from core.languages.native.entries import Entry
from core.languages.native.outline import Outline
from core.languages.native.toolchain import (
    COMPILE_SECONDS,
    TOO_BIG,
    TOO_DEEP,
    BuildError,
    CodeError,
    Compiled,
    Fault,
    Toolchain,
    answer_in,
    line_of,
)
from core.runner.confinement import standby
from core.runner.confinement.permit import Permit, with_libraries
from core.runner.confinement.process import Process, Reply
from core.runner.limits import MEMORY_MB

_HARNESS = Path(__file__).with_name("harness")
_PACKAGES = "io math text time util util.concurrent util.concurrent.atomic util.function util.regex util.stream"
_IMPORTS = "".join(f"import java.{package}.*;" for package in _PACKAGES.split()) + "import ready.*;"
_NOT_HERE = re.compile(r"^[ \t]*(?:package [\w.]+|import javafx\.util\.(?:Pair|\*))[ \t]*;", re.MULTILINE)
_JVM = (
    f"-Xmx{MEMORY_MB}m",
    "-Xms64m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-XX:-UseContainerSupport",
    "-XX:ActiveProcessorCount=1",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=48m",
    "-XX:-OmitStackTraceInFastThrow",
    "-XX:+DisableAttachMechanism",
    "-Xlog:disable",
)
_LIMITS = {"OutOfMemoryError": TOO_BIG, "StackOverflowError": TOO_DEEP}


class JavaToolchain(Toolchain):
    """A JDK, of version 17 or later."""

    def grammar(self) -> object:
        import tree_sitter_java

        return tree_sitter_java.language()

    def build(self) -> None:
        node = self.folder / "Node.java"
        node.write_text((_HARNESS / "GraphNode.java").read_text().replace("GraphNode", "Node"))
        self.run(self.programs["javac"], "-XDstringConcat=inline", "-d", "classes", node, *_HARNESS.glob("*.java"))
        settings = self.run(self.programs["javac"], "-J-XshowSettings:properties", "-version")
        if not (found := re.search(r"java\.home = (.+)", settings)):
            raise BuildError("javac does not say where its JDK is")
        home = Path(found[1])
        readable = [str(home), str(self.folder / "classes")]
        if self.is_confined:
            libraries = [home / "lib" / name for name in ("server/libjvm.so", "libzip.so", "libnio.so")]
            # Debian keeps a JDK's settings under /etc.
            settings_files = [
                path for part in ("conf", "lib") for path in (home / part).rglob("*") if path.is_symlink()
            ]
            readable += with_libraries(home / "bin/java", *libraries)
            readable += [str(path) for path in settings_files if path.is_file()]
            readable += ["/dev/random", "/dev/urandom"]
        self.remember(java=str(home / "bin/java"), readable=readable)

    @contextmanager
    def load(self, code: str, outline: Outline, entry: Entry) -> Iterator[Compiled]:
        if loose := [function.span for function in outline.functions if not function.owner]:
            code = _in_a_class(code, loose[0][0], loose[-1][1])
            entry = replace(entry, owner=entry.owner or "Pasted")
        classes = self._compile(_IMPORTS + _NOT_HERE.sub("", code))
        request = [classes, entry.owner, entry.name, entry.changed, entry.in_place is not None]
        start = partial(self._jvm, "harness.Harness")
        yield Compiled(lambda: self.prime(standby.take_and_replace((self, "run"), start), request), self.fault)

    def fault(self, answer: Mapping[str, Any], reply: Reply) -> Fault:
        fault = super().fault(answer, reply)
        return Fault(_LIMITS[fault.kind], fault.kind, fault.line) if fault.kind in _LIMITS else fault

    def _compile(self, source: str) -> object:
        server = standby.take((self, "compile"), partial(self._jvm, "-XX:TieredStopAtLevel=1", "harness.Compiler"))
        reply = server.ask(line_of(source), COMPILE_SECONDS)
        if not (answer := answer_in(reply)):
            server.close()
            raise self.unexplained(reply)
        standby.keep((self, "compile"), server)
        if "classes" not in answer:
            raise CodeError(str(self.fault(answer, reply)))
        return answer["classes"]

    def _jvm(self, *arguments: str) -> Process:
        plan = self.plan
        permit = Permit(plan["readable"], address_mb=3072, data_mb=768, threads=True)
        return self.start([plan["java"], *_JVM, "-cp", str(self.folder / "classes"), *arguments], permit)


def _in_a_class(code: str, start: int, end: int) -> str:
    """The code with a class around methods that were pasted without one, and around the fields just above them."""
    data = code.encode()
    above = list(re.finditer(rb"\bimport [^;]*;|^\}|\bpackage [^;]*;", data[:start], re.MULTILINE))
    start = above[-1].end() if above else 0
    return (data[:start] + b" class Pasted { " + data[start:end] + b" }" + data[end:]).decode()
