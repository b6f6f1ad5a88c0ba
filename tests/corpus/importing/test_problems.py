"""Reading coding problems. Their references are run elsewhere."""

import json

import pytest
import yaml
from pydantic import ValidationError

from corpus.importing.model import DeckError
from corpus.problems import FOLDER, read_problem
from corpus.problems.model import PythonProblem
from tests.imported_problems import IN_JAVASCRIPT, PROBLEM, RIGHT, as_yaml, problem

CASES = PROBLEM["cases"]
CARD = {"question": "What is a pod?", "answer": "A group of containers."}


@pytest.fixture
def one(read):
    def one(data, name="p.yaml"):
        [card] = read(data if isinstance(data, str) else as_yaml(data), name).cards
        return card.problem

    return one


def calls(found):
    return [{"args": list(case.args), "expected": case.expected} for case in (*found.samples, *found.hidden)]


def respelt(args, expected, spell=lambda value: value):
    return [{args: spell(case["args"]), expected: case["expected"]} for case in CASES]


@pytest.mark.parametrize(
    "data",
    [
        PROBLEM,
        [PROBLEM],
        {"problem": PROBLEM},
        {"title": "Week 1", "problems": [PROBLEM]},
        {"questions": [PROBLEM]},
        problem("statement", "cases", "reference", description="Count.", testCases=CASES, solution=RIGHT),
        problem("statement", "cases", "reference", Question="Count.", tests=respelt("input", "output"), answer=RIGHT),
        problem(cases=respelt("input", "expected_output", lambda args: {"bar": args[1], "marks": args[0]})),
        problem(cases=respelt("input", "output", lambda args: f"marks = {args[0]}, bar = {args[1]}")),
        problem(cases=[[case["args"], case["expected"]] for case in CASES]),
        problem("cases", samples=CASES[:2], hidden=CASES[2:]),
        problem(examples=CASES[:2], cases=CASES[2:]),
        problem(cases=[case | {"hidden": True} if place > 1 else case for place, case in enumerate(CASES)]),
        problem(entry="count_above", signature={"params": ["int[]", "int"], "returns": "int"}),
        problem(
            signature={"name": "count_above", "params": {"marks": "List<Integer>", "bar": "int"}, "returns": "int"}
        ),
        problem(signature="def count_above(marks: list[int], bar: int) -> int:"),
        problem(signature="count_above(marks: list[int], bar: int) -> int"),
        problem(reference={"language": "python", "code": RIGHT}),
        problem(reference=f"```python\n{RIGHT}```"),
        problem("reference", references={"python": RIGHT}),
    ],
)
@pytest.mark.parametrize(("write", "name"), [(as_yaml, "p.yml"), (json.dumps, "p.json"), (as_yaml, "message.txt")])
def test_the_usual_spellings_give_the_same_problem(one, data, write, name):
    found = one(write(data), name)
    assert (found.signature, calls(found), len(found.samples)) == (PROBLEM["signature"], CASES, 2)
    assert list(found.references.values()) == [RIGHT.strip()]
    assert (found.answer, found.hints, found.follow_ups, found.target.time, found.target.space) == ("", (), (), "", "")


def test_a_signature_of_types_alone_takes_its_names_from_a_reference_in_any_language(one):
    types = {"params": ["int[]", "int"], "returns": "int"}
    java = "class Solution { int countAbove(List<Integer> marks, final int from) { return 0; } }"
    for code, second in ((IN_JAVASCRIPT, "bar"), (java, "from_")):
        found = one(problem("title", "reference", entry="countAbove", signature=types, code=code))
        assert (found.title, found.signature) == ("Count above", f"countAbove(marks: int[], {second}: int) -> int")


@pytest.mark.parametrize("comment", ["// Week 1", "# Week 1"])
def test_a_comment_may_stand_above_json(one, comment):
    assert calls(one(f"{comment}\n{json.dumps([PROBLEM], indent=1)}", "p.json")) == CASES


def test_the_signature_says_what_an_unquoted_value_is(one):
    start = as_yaml(problem("cases", signature="f(words: string[]) -> bool"))
    found = one(f"{start}cases:\n- {{input: [no, 007, 1.10, ''], output: yes}}\n- {{input: [], output: False}}")
    assert calls(found) == [{"args": [["no", "007", "1.10", ""]], "expected": True}, {"args": [[]], "expected": False}]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        *((problem(name), f"lacks .*`{name}`") for name in ("statement", "signature", "cases", "reference")),
        (problem("signature", "cases"), "lacks a `signature`.*`cases`"),
        (problem("reference", "cases"), "lacks `cases`.*`reference`"),
        (problem(signature={"params": ["int[]", "int"]}), "no `entry`"),
        (problem(signature="count_above(marks: map) -> int"), "'map' is no type"),
        (problem(signature="int countAbove(int[] marks)"), "should read like"),
        (problem(cases=[CASES[0], {"args": [[], 1]}]), "Case 2 has no `expected`"),
        (problem(cases=[CASES[0], {"args": [["a"], 1], "expected": 0}]), "Case 2 does not fit"),
        (problem(signature="f(x: double) -> int", cases=[{"args": ["NaN"], "expected": 0}]), "NaN is no double"),
        (problem("cases", hidden=CASES), "Every case is hidden"),
        (problem(reference=[[1]]), "should be code"),
        (problem(order="sideways"), "interface order"),
        (problem(statement="word " * 2_000), "over 8,000"),
        ([PROBLEM] * 201, "more than 200 coding problems"),
        ("title: A\nsignature: f(a: int[]) -> int\n", "line 2.*in quotes"),
    ],
)
def test_what_is_wrong_is_named_and_no_flashcard_is_made(one, data, words):
    with pytest.raises(DeckError, match=words):
        one(data)


@pytest.mark.parametrize("name", [*PROBLEM, "hints", "target", "follow_ups", "starter", "interface", "topic", "params"])
@pytest.mark.parametrize("odd", [1, [], [[]], [{"a": ["b"]}], {"a": {"b": 1}}, {"params": {"a": []}}, None])
def test_no_field_of_an_odd_shape_makes_a_flashcard_or_passes_for_damage(read, name, odd):
    try:
        outcome = type(read(as_yaml(problem(**{name: odd})), "p.yaml").cards[0].problem).__name__
    except DeckError as error:
        outcome = str(error)
    assert outcome.startswith(("PythonProblem", "Problem 1"))


def test_cards_that_only_mention_code_stay_cards_beside_problems(read):
    cards = [
        CARD | {"examples": ["A sidecar."], "reference": "The manual"},
        {"question": "Write a counter.", "solution": RIGHT},
        {"question": "What does len do?", "answer": "It counts.", "signature": "len(obj)"},
    ]
    parsed = read(as_yaml({"cards": cards, "problems": [PROBLEM, problem("cases", title="Unfinished")]}), "p.yaml")
    assert [bool(card.problem) for card in parsed.cards] == [True, False, False, False]
    assert [row.where for row in parsed.skipped] == ["problem 2, “Unfinished”"]


def test_every_bundled_problem_file_is_read_whole(one):
    for path in sorted(FOLDER.glob("*coding*/*.yaml")):
        ours, found = read_problem(path), one(path.read_text())
        cases = {"__all__": {"explanation"}}
        prose = ("question", "answer", "constraints", "hints", "mistakes", "key_points", "misconceptions", "follow_ups")
        place = ("id", "track", "topic", "patterns", "difficulty", "hint", "imported", "wrong", "other_approaches")
        left = dict.fromkeys((*prose, *place, "reference", "references", "signature"), True)
        left |= {"samples": cases, "hidden": cases}
        assert found.model_dump(exclude=left) == ours.model_dump(exclude=left), path.name
        assert [len(getattr(found, name)) for name in prose[2:]] == [len(getattr(ours, name)) for name in prose[2:]]
        if isinstance(ours, PythonProblem):
            assert (found.references, found.typed) == (ours.solutions, ours.typed)


@pytest.mark.parametrize(
    "name", ["answer", "constraints", "hints", "follow_ups", "mistakes", "wrong", "target", "hidden"]
)
def test_a_problem_that_is_not_imported_must_still_have_everything(name):
    written = yaml.safe_load(next(FOLDER.glob("*/matching-invoices.yaml")).read_text())
    del written[name]
    with pytest.raises(ValidationError, match=name):
        PythonProblem.model_validate(written | {"track": "coding", "topic": "coding-graphs"})
