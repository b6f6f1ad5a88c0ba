"""One line in the list is all that a new language needs, and stored names keep their meaning."""

import json
import subprocess
import sys

import pytest

from core.languages.registry import LANGUAGES, named
from tests.coding import EXPLAINED, PROBLEM, QUERY
from tests.core.languages.toy import Toy
from tests.harness import ROOT, only, run_coach

CODE = "recipe pair\n  stir twice"
JAMMED = "The toy jammed on 4 words."
ONE_LINE = """
from core.languages.registry import LANGUAGES
from tests.core.languages.toy import Toy
LANGUAGES.append(Toy())
"""


@pytest.fixture
def toy():
    LANGUAGES.append(Toy())
    yield
    LANGUAGES.pop()


def test_a_new_language_is_among_the_setting_s_choices():
    script = f"{ONE_LINE}from core.routes import ROUTES\nprint(ROUTES.commands.by_name['settings'].options)"
    options = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert "choices=('python', 'java', 'c++', 'javascript', 'typescript', 'toy')" in options


async def test_coach_judge_takes_a_new_language_and_says_which_it_cannot_run(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(ONE_LINE)
    lines = (json.dumps({"problem_id": PROBLEM.id, "language": language, "code": CODE}) for language in ("toy", "rust"))
    _, out, _ = await run_coach(tmp_path, "judge", stdin="\n".join(lines), env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    toy, rust = map(json.loads, out.splitlines())
    assert (toy["message"], rust["status"]) == (JAMMED, "unsupported")


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize(("setting", "label"), [("plaything", "Toy"), ("py", "Python")])
async def test_a_new_language_is_run_in_a_round_whether_chosen_or_detected(chat, setting, label):
    assert "typescript, toy, " in only(await chat.say("/settings language:cobol"))
    assert f"Language: {label}" in only(await chat.say(f"/settings language:{setting}")).text.replace("*", "")
    card = only(await chat.say(f"/practice {PROBLEM.id} interviewer:adinath"))
    assert ("Toys are wound by hand." in card) == (label == "Toy")
    await chat.say(f"```toy\n{CODE}\n```\n{EXPLAINED}")
    assert await chat.rows("SELECT code FROM submissions") == [(CODE,)]
    assert JAMMED in (await chat.press("Finish"))[0]


@pytest.mark.usefixtures("toy")
async def test_a_new_language_answers_a_study_post(chat):
    await chat.say(f"/study now {PROBLEM.id}", channel="#study")
    assert any(JAMMED in reply for reply in await chat.press("Answer", fill={"code": CODE}, channel="#study"))


@pytest.mark.parametrize(
    ("problem", "stored", "label"),
    [
        (PROBLEM, "c++", "C++"),
        (PROBLEM, "mysql", "Python"),
        (QUERY, "mysql", "MySQL"),
        (QUERY, "postgres", "PostgreSQL"),
    ],
)
def test_stored_names_are_read(problem, stored, label):
    assert named(problem, stored).label == label
