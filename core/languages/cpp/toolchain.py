"""Runs g++'s compiler, assembler and linker one by one, since a confined g++ could not start them."""

import os
import re
import shlex
import shutil
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from core.languages.cpp import source
from core.languages.native.building import remove_older
from core.languages.native.entries import Entry
from core.languages.native.outline import Outline
from core.languages.native.toolchain import COMPILE_SECONDS, TOO_BIG, TOO_DEEP, CodeError, Compiled, Fault, Toolchain
from core.languages.pasting import bare
from core.runner.confinement.permit import Permit, with_libraries
from core.runner.confinement.process import Reply

_HARNESS = Path(__file__).with_name("harness")
_LINE_NUMBERS = ("-gdwarf-4", "-g1", "-fno-pie", "-no-pie")  # With version 5, addr2line can name the wrong file.
_FLAGS = ("-std=c++20", "-O1", *_LINE_NUMBERS, "-D_GLIBCXX_ASSERTIONS", "-Werror=return-type")
_REPORTING = ("-fmax-errors=1", "-fdiagnostics-plain-output")
_ABANDONED_SECONDS = 600
_FRAMES = 64
_FAULTS = {"stack overflow": TOO_DEEP, "std::bad_alloc": TOO_BIG}
_OUT_OF_BOUNDS = "an index was past the end, or an empty container was read"


class CppToolchain(Toolchain):
    """GCC 11 or later. The standard library checks its bounds."""

    shares_state = True

    def grammar(self) -> object:
        import tree_sitter_cpp

        return tree_sitter_cpp.language()

    def build(self) -> None:
        gcc = partial(self.run, self.programs["g++"], *_FLAGS, env=os.environ | {"LC_ALL": "C"})
        header, runtime = self.folder / "harness.hpp", self.folder / "runtime.o"
        shutil.copy(_HARNESS / header.name, header)
        searched = gcc("-v", "-x", "c++-header", header, "-o", f"{header}.gch").partition("<...> search starts here:")[
            2
        ]
        headers = [line.strip() for line in searched.partition("End of search list")[0].strip().splitlines()]
        gcc("-include", header, "-c", _HARNESS / "runtime.cpp", "-o", runtime)
        linking = [str(runtime), "-fno-use-linker-plugin", "-Wl,--build-id=none", "-o", "program"]
        libraries = re.findall(r"^/[^(\n]+$", gcc(*linking, "-Wl,--trace"), re.MULTILINE)
        compiling = ["-include", str(header), *_REPORTING, "-S", "whole.cpp", "-o", "whole.s"]
        steps = []
        for arguments in (compiling, ["-c", "whole.s", "-o", "whole.o"], ["whole.o", *linking]):
            program, *options = shlex.split(re.findall(r"^ (.+)", gcc("-###", *arguments), re.MULTILINE)[-1])
            name = gcc("-print-prog-name=ld").strip() if Path(program).name == "collect2" else program
            steps.append([shutil.which(name) or name, *options])
        locator = shutil.which("addr2line") or ""
        tools = [step[0] for step in steps] + [locator] * bool(locator)
        loaded = with_libraries(self.folder / "program") if self.is_confined else []
        compilers = with_libraries(*tools) if self.is_confined else []
        readable = sorted({*compilers, *loaded, *headers, *libraries, str(header), f"{header}.gch", str(runtime)})
        self.remember(steps=steps, locator=locator, for_compilers=readable, for_programs=loaded)

    @contextmanager
    def load(self, code: str, outline: Outline, entry: Entry) -> Iterator[Compiled]:
        plan = self.plan
        with tempfile.TemporaryDirectory(dir=self._swept()) as name:
            folder = Path(name)
            (folder / "whole.cpp").write_text(source.whole(code, outline.classes, entry), "utf-8")
            for step in plan["steps"]:
                status, reply = self._step(step, folder)
                if status != 0:
                    raise self._compile_error(reply, code, entry)
            program = str(folder / "program")
            Path(program).chmod(0o500)  # Which the linker may not do.
            permit = Permit([*plan["for_programs"], program], address_mb=512, data_mb=512)
            yield Compiled(partial(self.start, [program], permit), partial(self._crash, folder))

    def _swept(self) -> Path:
        """The folder for runs, without what a killed child left in it. A shared /tmp may forbid executing."""
        runs = self.folder / "runs"
        runs.mkdir(exist_ok=True)
        remove_older(runs.iterdir(), _ABANDONED_SECONDS)
        return runs

    def _step(self, command: Sequence[str], folder: Path) -> tuple[int | None, Reply]:
        permit = Permit(self.plan["for_compilers"], address_mb=1536, data_mb=1024, writable=str(folder))
        process = self.start(command, permit, folder)
        reply = process.finish(COMPILE_SECONDS)
        return process.status, reply

    def _compile_error(self, reply: Reply, code: str, entry: Entry) -> CodeError:
        found = re.search(r"(?:[Ee]rror: |(?=undefined reference|multiple definition))(.+)", reply.printed)
        if not found:
            return self.unexplained(reply)
        detail = re.sub(r"\b(?:std::)?__cxx11::|\bstd::| \[-[Wf][^]]*\]| \{aka [^}]*\}", "", found[1])
        lines = re.findall(
            rf"^(?:In file included from )?{source.FILE}:(\d+)", reply.printed[: found.end()], re.MULTILINE
        )
        if "\ntests:" not in f"\n{reply.printed[: found.end()]}":
            return CodeError(str(Fault("Compile error", detail, int(lines[-1]) if lines else None)))
        if bare(code).count("{") > bare(code).count("}"):
            return CodeError(str(Fault("Compile error", "a `}` is missing", code.rstrip().count("\n") + 1)))
        if "private" in detail:
            return CodeError("The tests cannot call a private member: put `public:` above it.")
        return CodeError(f"The tests cannot call {entry.name or entry.owner}: its types do not fit the problem's.")

    def _crash(self, folder: Path, answer: Mapping[str, Any], reply: Reply) -> Fault:
        fault = self.fault(answer, reply)
        if not isinstance(frames := answer.get("frames"), list):
            return fault
        line = self._line(folder, [hex(frame) for frame in frames[:_FRAMES] if type(frame) is int and frame > 0])
        if failed := re.search(r"/.*/c\+\+/.*Assertion .* failed\.\n", reply.last_words):
            return Fault("Out of bounds", _OUT_OF_BOUNDS, line, noise=failed[0])
        return Fault(_FAULTS.get(fault.kind, fault.kind), "" if fault.kind in _FAULTS else fault.detail, line)

    def _line(self, folder: Path, addresses: Sequence[str]) -> int | None:
        """The innermost of the learner's lines among those at the addresses."""
        if not (addresses and (locator := self.plan["locator"])):
            return None
        _, reply = self._step([locator, "--inlines", "--basenames", "--exe=program", *addresses], folder)
        found = re.search(rf"^{source.FILE}:(\d+)", reply.line.decode(errors="replace"), re.MULTILINE)
        return int(found[1]) if found else None
