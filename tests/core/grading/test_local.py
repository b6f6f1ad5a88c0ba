import pytest

from core.domain.grades import GraderUnavailableError, Judge, Mark, Verdict
from core.grading.local import LocalGrader
from core.runner.worker import Worker
from corpus import models
from corpus.questions import KeyPoint, Rubric

RUBRIC = Rubric(
    question="What does a primary key do?",
    answer="A primary key identifies each row uniquely.",
    key_points=(KeyPoint(text="A primary key identifies each row uniquely."),),
)


@pytest.fixture
async def grader():
    worker = Worker()
    yield LocalGrader(worker)
    await worker.close()


async def test_grading_loads_the_models_first(grader):
    assert not grader.ready
    grade = await grader.grade(RUBRIC, "it uniquely identifies every row of the table")
    assert (grade.verdict, grade.grader, grade.marks) == (Verdict.CORRECT, Judge.LOCAL, (Mark.MET,))
    assert grader.ready


async def test_with_no_models_there_is_no_grade(grader, tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    for attempt in (grader.warm(), grader.grade(RUBRIC, "It identifies a row.")):
        with pytest.raises(GraderUnavailableError, match=r"^the local models are not available$"):
            await attempt
    assert not grader.ready


async def test_a_damaged_model_names_the_fix_to_the_operator(grader, tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path))
    for model in models.MODELS:
        for name, size in model.sizes.items():
            (model.folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (model.folder / name).open("wb") as file:
                file.truncate(size)
    with pytest.raises(GraderUnavailableError) as raised:
        await grader.warm()
    assert f"delete {models.ENTAILMENT.folder} and run `coach warm`" in str(raised.value.__cause__)
