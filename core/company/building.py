"""Turns the model's replies into a problem. Its code runs only in the sandbox, which supplies every expected output."""

import json
import re
from collections.abc import Sequence

from pydantic import JsonValue

from core.company import vetting
from core.company.order import Order
from core.company.replies import Draft, Notes, Point
from core.company.vetting import FaultError, check_count, prose
from core.decks.checks import Subject, reference_passes, second_solution_agrees, wrong_solutions_fail
from core.languages.language import ProblemError
from core.languages.python.language import PYTHON
from core.runner import Runner
from corpus.problems.model import Call, Edge, Growth, Interface, PythonProblem, Target, WrongSolution
from corpus.questions import KeyPoint, Misconception, Rubric

_LEAST_EDGES = 3
_LEAST_HIDDEN = 6
_BODY = re.compile(r"^\s*(?:return|for|while|if)\b", re.MULTILINE)
# Stands in for the problem's generator, so that the runner puts these very inputs to the reference.
# Each call starts clean, so the nth input is found by the first number that the nth seed gives.
_REPLAY = """\
import json, random
_inputs = {{random.Random(seed).random(): args for seed, args in enumerate(json.loads({inputs!r}))}}
def random_args(rng):
    return _inputs[rng.random()]
"""


def outline(draft: Draft, results: Sequence[JsonValue] = ()) -> PythonProblem:
    """As much of the problem as running it takes: it has no id and no notes. Raises `FaultError`."""
    check_count(draft.samples, "samples", 2, 4)
    check_count(draft.hidden, "hidden inputs", _LEAST_HIDDEN, 20)
    check_count(draft.constraints, "constraints", 1, 8)
    check_count(draft.wrong, "wrong solutions", 1, 3)
    inputs = [(text, Edge.TYPICAL) for text in draft.samples] + [(case.args, case.edge) for case in draft.hidden]
    calls = [
        Call(args=_arguments(draft, text), expected=result, edge=edge)
        for (text, edge), result in zip(inputs, results or [None] * len(inputs), strict=True)
    ]
    starter = vetting.code(draft.starter, "the starter")
    if not draft.entry.isidentifier() or not re.search(rf"\b(?:def|class) {draft.entry}\b", starter):
        raise FaultError("the starter does not define the entry")
    if _BODY.search(starter):
        raise FaultError("the starter holds part of a solution")
    growth = None if draft.growth == "none" else Growth(draft.growth)
    return PythonProblem.model_construct(  # type: ignore[call-arg]  # `complete` adds the rest, and validates.
        language="python",
        track="coding",
        topic=draft.pattern,
        patterns=(draft.pattern,),
        difficulty=draft.difficulty,
        title=vetting.title(draft.title),
        question=prose(draft.statement, "the statement", 2_000),
        constraints=tuple(prose(" ".join(each.split()), "a constraint", 200) for each in draft.constraints),
        starter=starter,
        interface=Interface(entry=draft.entry, design=draft.is_class, order="any" if draft.any_order else "exact"),
        reference=vetting.code(draft.reference, "the reference"),
        target=Target(time=_cost(draft.time), space=_cost(draft.space), growth=growth),
        samples=tuple(calls[: len(draft.samples)]),
        hidden=tuple(calls[len(draft.samples) :]),
        inputs=vetting.code(draft.generators, "the generators"),
        wrong=tuple(
            WrongSolution(why=prose(each.why, "a mistake"), code=vetting.code(each.code, "a wrong solution"))
            for each in draft.wrong
        ),
    )


async def run_draft(draft: Draft, order: Order, patterns: Sequence[str], runner: Runner) -> list[JsonValue]:
    """The reference's result for each input, once the draft passes the checks that need no second solution."""
    problem = outline(draft)
    if draft.pattern not in patterns:
        raise FaultError(f"the pattern must be one of {', '.join(patterns)}")
    if order.plan.difficulty not in (None, draft.difficulty):
        raise FaultError(f"the difficulty must be {order.plan.difficulty}")
    if vetting.names(draft.title, order.company):
        raise FaultError("the title names the company")
    vetting.check_claims(_words(draft.model_dump(exclude={"samples", "hidden", "generators"})), order.company)
    shown = {json.dumps(case.args) for case in problem.samples}
    unseen = {json.dumps(case.args): case.edge for case in problem.hidden if json.dumps(case.args) not in shown}
    if len(unseen) < _LEAST_HIDDEN or len(set(unseen.values())) < _LEAST_EDGES:
        raise FaultError(f"there must be {_LEAST_HIDDEN} new hidden inputs, over {_LEAST_EDGES} kinds of edge")
    results = await _results(problem, runner)
    subject = Subject(outline(draft, results))
    if faults := [
        fault for check in (reference_passes, wrong_solutions_fail) async for fault in check(subject, runner)
    ]:
        raise FaultError(*faults)
    return results


async def compare(problem: PythonProblem, second: str, runner: Runner) -> None:
    """The remaining check of a bundled problem: a second solution agrees on its cases and on random ones."""
    subject = Subject(problem, vetting.code(second, "the second solution"), is_bundled=True)
    if faults := [fault async for fault in second_solution_agrees(subject, runner)]:
        raise FaultError(*faults)


def complete(problem: PythonProblem, notes: Notes, order: Order, problem_id: str) -> PythonProblem:
    """The proved outline with its notes and its label, validated as a bundled problem is."""
    check_count(notes.explanations, "explanations", len(problem.samples), len(problem.samples))
    check_count(notes.hints, "hints", 4, 4)
    check_count(notes.follow_ups, "follow-ups", 2, 4)
    check_count(notes.mistakes, "mistakes", 1, 6)
    check_count(notes.misconceptions, "misconceptions", 0, 6)
    vetting.check_claims(_words(notes.model_dump()), order.company)
    hints = [prose(hint, "a hint") for hint in notes.hints]
    added = {
        "id": problem_id,
        "provenance": f"**Generated** by an LLM as practice for {order.occasion}, and checked by running it. "
        "It is not a real question from any company.",
        "samples": [
            sample.model_copy(update={"explanation": prose(text, "an explanation")})
            for sample, text in zip(problem.samples, notes.explanations, strict=True)
        ],
        "answer": prose(notes.approach, "the approach", 1_500),
        "key_points": _points(notes.key_points),
        "misconceptions": [
            Misconception(claim=prose(each.claim, "a claim"), correction=prose(each.correction, "a correction"))
            for each in notes.misconceptions
        ],
        "mistakes": [prose(mistake, "a mistake") for mistake in notes.mistakes],
        "hint": hints[0],
        "hints": hints,
        "follow_ups": [
            Rubric(
                question=prose(each.question, "a follow-up"),
                answer=prose(each.answer, "a follow-up's answer", 1_500),
                key_points=_points(each.key_points),
            )
            for each in notes.follow_ups[:2]
        ],
    }
    return PythonProblem.model_validate(dict(problem) | added)


async def _results(problem: PythonProblem, runner: Runner) -> list[JsonValue]:
    inputs = [case.args for case in (*problem.samples, *problem.hidden)]
    replaying = problem.model_copy(update={"inputs": _REPLAY.format(inputs=json.dumps(inputs))})
    try:
        results = [case.expected for case in await PYTHON.draw_cases(runner, replaying, len(inputs))]
    except ProblemError as error:
        raise FaultError(str(error)) from None
    for result in results:
        vetting.check_value(result, "a result of the reference")
    if all(result == results[0] for result in results):
        raise FaultError("the reference gives the same result for every input")
    return results


def _arguments(draft: Draft, text: str) -> tuple[JsonValue, ...]:
    args = vetting.arguments(text)
    if draft.is_class and not _are_calls(args, draft.entry):
        raise FaultError(f"the input {text[:100]} is not a list of calls, from the constructor on, and their arguments")
    return tuple(args)


def _are_calls(args: list[JsonValue], entry: str) -> bool:
    match args:
        case [[first, *methods], list(given)] if first == entry and len(given) == len(methods) + 1:
            named = all(isinstance(name, str) and name.isidentifier() for name in methods)
            return named and all(isinstance(each, list) for each in given)
    return False


def _cost(text: str) -> str:
    """Plain text, as a bundled target is."""
    prose(text, "a complexity", 120)
    return " ".join(vetting.code(text.replace("`", ""), "a complexity").split())


def _points(points: Sequence[Point]) -> tuple[KeyPoint, ...]:
    check_count(points, "key points", 1, 4)
    return tuple(
        KeyPoint(
            text=prose(point.text, "a key point"),
            also=tuple(prose(other, "a key point") for other in point.also[:3] if other.strip()),
        )
        for point in points
    )


def _words(value: object) -> str:
    """Every string in a dumped reply, a line each."""
    if isinstance(value, dict | list):
        return "\n".join(map(_words, value.values() if isinstance(value, dict) else value))
    return value if isinstance(value, str) else ""
