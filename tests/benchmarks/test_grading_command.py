"""The whole command, from the settings to the tables, against the loopback LLM."""

import pytest
import yaml

from benchmarks.grading.__main__ import main
from benchmarks.grading.datasets import HELD_OUT
from benchmarks.grading.reasoning import load_cases
from tests.harness import BANK
from tests.servers.llm import Error, LlmServer, assessment

QUESTION = next(iter(BANK.concepts.values()))
POINTS = len(QUESTION.key_points)
RIGHT = {"question": QUESTION.id, "kind": "paraphrase", "verdict": "correct", "met": list(range(POINTS))}
EMPTY = {"question": QUESTION.id, "kind": "empty", "verdict": "incorrect", "answer": "It all depends."}


def all_met(quotation, count=POINTS):
    return assessment(*[("met", quotation)] * count)


@pytest.fixture
async def llm(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("COACH_OUTSIDE_DATA", raising=False)
    monkeypatch.setattr("benchmarks.grading.datasets.ANSWERS", tmp_path)
    entries = [RIGHT | {"answer": QUESTION.answer}, EMPTY, RIGHT | {"kind": "terse", "answer": QUESTION.answer}]
    (tmp_path / HELD_OUT).write_text(yaml.safe_dump(entries))
    async with LlmServer() as server:
        for name, value in server.environ().items():
            monkeypatch.setenv(name, value)
        yield server


@pytest.fixture
def command(capsys):
    async def run(*arguments):
        status, text = await main(arguments), capsys.readouterr().out
        lines = ([cell.strip() for cell in line.split("|")[1:-1]] for line in text.splitlines() if "|" in line)
        return status, {name: cells for name, *cells in lines}, text

    return run


async def test_an_llm_is_measured_without_the_answers_that_fell_back(llm, command):
    llm.script(all_met(QUESTION.answer), all_met("It all depends"), Error(429))
    status, rows, text = await command("--only", "bundled")
    assert status == 1
    assert rows["Bundled: right answers called correct"] == ["at least 90.0%", "100.0%", "", "1", "met"]
    assert rows["Bundled: wrong and trick answers called correct"] == ["at most 3.0%", "100.0%", "", "1", "MISSED"]
    assert rows["Answers that fell back to the local grader"][1:4] == ["1", "", "3"]
    assert rows["Tokens sent"][1] == rows["Tokens received"][1] == "2"
    assert rows["empty"] == ["incorrect", "1", "0", "0", "0"]
    assert "terse" not in rows
    assert "Left 1 out of the figures, because the LLM's rate limit or quota was reached." in text


async def test_the_limit_bounds_the_calls(llm, command):
    llm.reset(all_met(QUESTION.answer))
    status, _, _ = await command("--only", "bundled", "--limit", "2")
    assert (status, len(llm.requests)) == (0, 2)


async def test_outside_data_is_skipped_with_the_reason(llm, command):
    status, rows, text = await command("--only", "mohler")
    assert (status, llm.requests) == (1, [])
    assert rows["Mohler: clearly right answers called correct"][-1] == "skipped"
    assert "Skipped mohler, because COACH_OUTSIDE_DATA is not set" in text


@pytest.mark.parametrize(("consistency", "as_expected"), [("matched", "1"), ("contradicted", "0")])
async def test_a_reasoning_round_is_run_judged_and_scored(llm, command, monkeypatch, consistency, as_expected):
    case = load_cases()[0]
    monkeypatch.setattr("benchmarks.grading.running.load_cases", lambda: [case])
    quotations = {"explanation_quotation": "keep a dictionary", "code_quotation": "seen[amount] = i"}
    defence = {f"follow_up_{number}": all_met(answer, 2) for number, answer in enumerate(case.follow_ups, 1)}
    defence["consistency"] = {"reasoning": "Compared.", "status": consistency, "reason": "So it is.", **quotations}
    llm.script({"approach": "A1", **all_met(case.approach, 2)}, defence)
    _, rows, text = await command("--only", "reasoning")
    assert rows["Reasoning rounds scored as expected"][1:4] == [as_expected, "", "1"]
    assert rows["Tokens sent"][1] == "2"
    assert ("'strong': consistency contradicted, not matched." in text) is (consistency == "contradicted")


async def test_bad_settings_are_explained(llm, monkeypatch, capsys):
    monkeypatch.setenv("COACH_MODEL", "nobody:model")
    assert await main([]) == 2
    assert "unknown provider" in capsys.readouterr().err


async def test_a_limit_of_nothing_is_refused(capsys):
    with pytest.raises(SystemExit):
        await main(["--limit", "0"])
    assert "1 or more" in capsys.readouterr().err
