"""Each check finds the fault that it is for."""

import pytest

from core.decks.checking import LIMITS, find_faults
from core.decks.checks import Subject
from core.runner import Runner
from corpus.problems import FOLDER, read_problem
from corpus.problems.model import Target, WrongSolution

SOUND = read_problem(FOLDER / "coding-hashing" / "lowest-free-locker.yaml")
QUERY = read_problem(FOLDER / "sql-coding-joins" / "idle-customers.yaml")
NOTHING = f"def {SOUND.interface.entry}(*args): return None"


@pytest.fixture(scope="module")
async def runner():
    async with Runner(LIMITS) as runner:
        yield runner


@pytest.mark.parametrize(
    ("changes", "second", "fault"),
    [
        ({"reference": NOTHING}, SOUND.reference, "the reference fails"),
        ({"target": Target(time="O(1)", growth="sublinear")}, SOUND.reference, "the reference's is linear"),
        ({"inputs": "pass", "target": Target(time="O(n)")}, SOUND.reference, "random_args gave no list"),
        ({"wrong": (WrongSolution(why="Right.", code=SOUND.reference),)}, SOUND.reference, "1 is not caught"),
        ({"wrong": (WrongSolution(why="Broken.", code="def"),)}, SOUND.reference, "1 does not run"),
        ({}, None, "no second solution"),
        ({"samples": (), "hidden": ()}, NOTHING, "the second solution disagrees"),
    ],
    ids=range(7),
)
async def test_a_fault_is_found_and_never_cached(runner, tmp_path, changes, second, fault):
    subject = Subject(SOUND.model_copy(update=changes), second, is_bundled=True)
    assert any([fault in line async for line in find_faults([subject], runner, tmp_path)])
    assert not list(tmp_path.iterdir())


async def test_a_pass_is_cached_until_the_content_changes(runner, tmp_path):
    sound = [Subject(problem, problem.reference) for problem in (SOUND, QUERY)]
    assert [line async for line in find_faults(sound, runner, tmp_path)] == []
    await (closed := Runner()).close()
    assert [line async for line in find_faults(sound, closed, tmp_path)] == []
    [fault] = [line async for line in find_faults([Subject(QUERY, "SELECT 1")], runner, tmp_path)]
    assert fault.startswith(f"{QUERY.id}: the second solution disagrees")
