from dataclasses import replace

from core.decks import proven
from core.decks.checks import Subject
from tests.harness import BANK


def test_a_quick_check_takes_every_changed_problem_and_the_same_sample_of_the_rest(monkeypatch, tmp_path):
    monkeypatch.setattr(proven, "RECORD", tmp_path / "proven.txt")
    first, *rest, new = (Subject(problem) for problem in BANK.problems.values())
    proven.record([first, *rest])
    subjects = [replace(first, second="def f(): ..."), *rest, new]

    chosen = proven.changed_and_sampled(subjects)
    assert (chosen[0], chosen[-1], len(chosen)) == (subjects[0], new, proven.SAMPLE + 2)
    assert proven.changed_and_sampled(subjects) == chosen
