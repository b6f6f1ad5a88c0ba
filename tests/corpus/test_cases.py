"""The bundled design cases, and the errors that an author gets."""

import pytest
import yaml

from corpus.cases import FOLDER, STAGES, Case, load_cases
from corpus.reading import BankError, read_yaml
from tests.harness import BANK

CASES = load_cases()[1]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_a_case_is_whole(case):
    assert {point.concept for point in case.points} <= BANK.concepts.keys()
    assert {point.level for point in case.points} == {"mid", "senior", "staff"}
    assert len(case.dives) >= 4
    assert [stage["name"] for stage in case.listing()["stages"] if stage["reference"]] == list(STAGES)
    assert Case.model_validate(case.model_dump(mode="json")) == case


def test_an_estimate_is_worked_out_from_the_facts():
    assert BANK.questions["case/link-shortener"].estimates[0].value == pytest.approx(10_000_000 / 86_400)


@pytest.mark.parametrize("formula", ["visitors / day", "links_a_day /", "day ** 2", "1 / 0", "abs(day)"])
def test_a_formula_that_cannot_be_worked_out_is_named(tmp_path, formula):
    data = yaml.safe_load((FOLDER / "link-shortener.yaml").read_text())
    data["estimates"][0]["formula"] = formula
    (tmp_path / "bad.yaml").write_text(yaml.safe_dump(data))
    with pytest.raises(BankError, match=r"bad\.yaml.*cannot be worked out"):
        read_yaml(tmp_path / "bad.yaml", Case.written)
