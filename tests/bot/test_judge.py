"""`coach judge` and `coach corpus check`, as whole processes."""

import json
import shutil

import pytest

from core.languages.registry import warm
from core.runner import Runner
from corpus.problems import FOLDER, read_problem
from tests.core.languages.native.judging import installed
from tests.harness import run_coach

FILE = FOLDER / "coding-hashing" / "matching-invoices.yaml"
PYTHON = read_problem(FILE)
SQL = read_problem(FOLDER / "sql-coding-joins" / "idle-customers.yaml")


@pytest.fixture(autouse=True)
async def _sandbox_is_built():
    async with Runner() as runner:
        await warm(runner)


async def test_judge_answers_every_line(tmp_path):
    pair = {
        "language": "python",
        "code": "def pair(a): return a, a / 3",
        "cases": [{"args": [1], "expected": [1, 0.333333]}],
    }
    query = {"language": "sql", "setup": "CREATE TABLE t(a INT); INSERT INTO t VALUES (1)", "expected": [[0.5]]}
    lines = [
        {"problem_id": PYTHON.id, "code": PYTHON.reference},
        {"problem_id": SQL.id, "code": SQL.reference, "dialect": "postgres"},
        pair | {"entry": "pair"},
        pair | {"entry": "other"},
        query | {"code": "SELECT a / 2 FROM t", "dialect": "mysql"},
        query | {"code": "SELECT a / 2 FROM t"},
        pair,
        {"problem_id": "no/such", "code": ""},
    ]
    status, out, errors = await run_coach(tmp_path, "judge", stdin="\n".join(map(json.dumps, lines)))
    *runs, no_entry, unknown = map(json.loads, out.splitlines())
    assert (status, errors, list(no_entry), list(unknown)) == (0, "", ["error"], ["error"])
    assert [run["status"] for run in runs] == ["passed", "passed", "passed", "error", "passed", "failed"]
    assert runs[0]["growth"] == "linear"


async def test_check_gives_a_line_for_each_fault(tmp_path):
    shutil.copy(FILE, tmp_path)
    assert (await run_coach(tmp_path, "corpus", "check", FILE.name))[0] == 0
    (tmp_path / "second").mkdir()
    (tmp_path / "second" / "all.yaml").write_text(json.dumps({PYTHON.id: "def f(a, b): return []"}))
    (tmp_path / "broken.yaml").write_text("topic: [")
    status, out, errors = await run_coach(tmp_path, "corpus", "check", ".")
    broken, disagrees = out.splitlines()
    assert (status, len(errors.splitlines())) == (1, 1)
    assert ("not valid YAML" in broken, "disagrees" in disagrees) == (True, True)


async def test_judge_runs_a_native_language_on_a_problem_or_on_a_signature(tmp_path):
    installed("java")
    signature = {"params": ["int[]"], "returns": "int"}
    first = {"language": "java", "code": "int first(List<Integer> a) { return a.get(0); }", "entry": "first"}
    first |= {"cases": [{"args": [[2, 7]], "expected": 2}]}
    lines = [
        {"problem_id": PYTHON.id, "code": PYTHON.references["java"]},
        first | {"signature": signature},
        first,
        first | {"signature": signature | {"params": ["list"]}},
    ]
    _, out, _ = await run_coach(tmp_path, "judge", stdin="\n".join(map(json.dumps, lines)))
    problem, typed, untyped, mistyped = map(json.loads, out.splitlines())
    assert (problem["status"], typed["status"]) == ("passed", "passed")
    assert "a Java line needs a signature" in untyped["error"]
    assert "'list' is no type" in mistyped["error"]
