"""Java, C++, JavaScript and TypeScript against a plain compile and run. Run with `python -m benchmarks.languages`."""

import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import psutil

from benchmarks.common import Result, percentile, report
from core.domain.runs import Status
from core.languages.native.language import NativeLanguage
from core.languages.python.language import PYTHON
from core.languages.registry import LANGUAGES, warm
from core.runner import Runner
from corpus.problems import load_problems
from corpus.problems.model import PythonProblem
from corpus.problems.signature import camel

_CASES = 30
_PROBLEMS = 8
_AT_ONCE = 30
_PAUSE = 0.6
"""Seconds between submissions, in which the next process starts."""
_TARGETS = {"java": 20, "cpp": 35, "javascript": 70, "typescript": 70}
_TOOLS = ("java", "node", "program")


def _plain_program(tag: str, problem: PythonProblem) -> tuple[str, str, list[list[str]]]:
    """A file's name and text, which print the result of each case, and the commands that build and run it."""
    inputs = [json.dumps(case.args[0])[1:-1] for case in (*problem.samples, *problem.hidden)]
    entry = camel(problem.interface.entry)
    if tag == "java":
        calls = "".join(f"System.out.println(new Solution().{entry}(new int[] {{{each}}}));" for each in inputs)
        main = f"class Main {{ public static void main(String[] a) {{{calls}}}}}"
        text = f"import java.util.*;{problem.references[tag]}\n{main}"
        return "Main.java", text, [["javac", "Main.java"], ["java", "-cp", ".", "Main"]]
    if tag == "cpp":
        rows = ",".join(f"{{{each}}}" for each in inputs)
        main = f"int main() {{ for (auto a : vector<vector<int>>{{{rows}}}) cout << Solution().{entry}(a) << endl; }}"
        text = f"#include <bits/stdc++.h>\nusing namespace std;\n{problem.references[tag]}\n{main}"
        return "main.cpp", text, [["g++", "-std=c++20", "-O1", "main.cpp"], ["./a.out"]]
    calls = "".join(f"console.log({entry}([{each}]));" for each in inputs)
    return "main.js", f"{problem.references['javascript']}\n{calls}", [["node", "main.js"]]


async def _plain(tag: str, problem: PythonProblem) -> float:
    name, text, commands = _plain_program(tag, problem)
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(Path(folder, name).write_text, text)
        started = time.perf_counter()
        for command in commands:
            process = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=asyncio.subprocess.PIPE)
            output, _ = await process.communicate()
        if len(output.split()) != _CASES:
            raise RuntimeError(f"Plain {tag} failed on {problem.id}.")
        return time.perf_counter() - started


async def _judged(runner: Runner, language: NativeLanguage, problem: PythonProblem) -> float:
    started = time.perf_counter()
    if (await language.judge(runner, problem, problem.references[language.tag])).status is not Status.PASSED:
        raise RuntimeError(f"The {language.label} reference of {problem.id} failed.")
    return time.perf_counter() - started


async def _ratios(runner: Runner, language: NativeLanguage, problems: Sequence[PythonProblem]) -> list[Result]:
    for problem in problems:
        await _judged(runner, language, problem)
    at_once = [await _judged(runner, language, problem) for problem in problems]
    plain, paused = [], []
    for problem in problems:
        await asyncio.sleep(_PAUSE)
        plain.append(await _plain(language.tag, problem))
        paused.append(await _judged(runner, language, problem))
    usual, count = percentile(plain, 50), len(problems)
    return [
        Result(f"{language.label}: plain", usual * 1000, "ms", samples=count),
        Result(f"{language.label}: verdict", 100 * percentile(paused, 50) / usual, "%", _TARGETS[language.tag], count),
        Result(f"{language.label}: with no pause between", 100 * percentile(at_once, 50) / usual, "%", samples=count),
    ]


async def _crowd(
    runner: Runner, languages: Sequence[NativeLanguage], problems: Sequence[PythonProblem]
) -> list[Result]:
    """Whole problems, large cases included, all at once. An acknowledgement waits only for the event loop."""
    pairs = [(languages[n % len(languages)], problems[n % len(problems)]) for n in range(_AT_ONCE)]
    started, lags = time.perf_counter(), []
    runs = asyncio.gather(*(each.judge(runner, problem, problem.references[each.tag]) for each, problem in pairs))
    while not runs.done():
        asked = time.perf_counter()
        await asyncio.sleep(0.01)
        lags.append((time.perf_counter() - asked - 0.01) * 1000)
    failed = sum(run.status is not Status.PASSED for run in runs.result())
    return [
        Result("30 at once: not passed", failed, "runs", 1, _AT_ONCE),
        Result("30 at once: the last verdict", time.perf_counter() - started, "s", decimals=1),
        Result("30 at once: the event loop's delay, p99", percentile(lags, 99), "ms", 25, len(lags), 1),
    ]


def _held_mb() -> float:
    held = [each for each in psutil.Process().children(recursive=True) if each.name() in _TOOLS]
    return sum(each.memory_info().rss for each in held) / 2**20


async def main() -> int:
    """Print the table, and return the exit status."""
    languages = [language for language in LANGUAGES if isinstance(language, NativeLanguage) and language.runs]
    whole = [
        problem
        for problem in load_problems()[1].values()
        if isinstance(problem, PythonProblem) and problem.signature.endswith(": int[]) -> int")
        if "," not in problem.signature
    ][:_PROBLEMS]
    async with Runner(idle_seconds=5) as runner:
        await warm(runner)
        results = [Result("Memory before any use", _held_mb(), "MB", 1)]
        drawn = []
        for problem in whole:
            cases = await PYTHON.draw_cases(runner, problem, _CASES)
            target = problem.target.model_copy(update={"large": None})
            drawn.append(problem.model_copy(update={"samples": cases[:2], "hidden": cases[2:], "target": target}))
        for language in languages:
            results += await _ratios(runner, language, drawn)
        results += await _crowd(runner, languages, whole)
        results.append(Result("Memory with every language in use", _held_mb(), "MB"))
        await asyncio.sleep(7)
        results.append(Result("Memory once idle", _held_mb(), "MB", 1))
    return report(results)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
