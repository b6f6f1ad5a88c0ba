"""The `coach` command, as whole processes."""

import json

import pytest

from tests.harness import BANK, QUESTION, WRONG, run_coach
from tests.servers.llm import Error, LlmServer


@pytest.fixture(autouse=True)
async def _models_are_downloaded(models):
    await models.grader.warm()


async def json_lines(folder, *arguments, lines):
    stdin = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\n" for line in lines)
    status, out, errors = await run_coach(folder, *arguments, stdin=stdin)
    assert (status, errors) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


async def test_with_no_token_it_says_how_to_connect_and_practises_in_the_terminal(tmp_path):
    typed = ["/practice", "8", f"/practice {QUESTION.id}", "hint", QUESTION.answer, "8", "stop", "/attach nowhere"]
    status, out, errors = await run_coach(tmp_path, stdin="\n".join(typed))
    assert (status, errors) == (0, "")
    assert "coach setup discord" in out.splitlines()[1]
    for words in ("[1] Back end", "Java ·", "─ Hint", "─ Correct", "Rated Easy", "1 correct", "no file at nowhere"):
        assert words in out


async def test_chat_json_answers_every_line_and_its_buttons_outlive_the_process(tmp_path):
    bad = ["", "[1]", {"sya": "x"}, {"press": "Nothing"}, {"at": "2027-01-01T00:00:00Z"}, {"say": "a", "press": "b"}]
    *errors, asked = await json_lines(tmp_path, "chat", "--json", lines=[*bad, {"say": f"/practice {QUESTION.id}"}])
    assert [list(error) for error in errors] == [["error"]] * len(bad)
    assert errors[4] == {"error": "at needs --simulate"}
    assert list(asked["replies"][0]) == ["to", "text", "buttons", "shown", "edited", "files", "question_id"]
    [shown] = await json_lines(tmp_path, "chat", "--json", lines=[{"press": "Show"}])
    assert QUESTION.answer in shown["replies"][0]["text"]


async def test_grade(tmp_path):
    lines = [
        {"question_id": QUESTION.id, "answer": QUESTION.answer},
        {"question": QUESTION.question, "reference": QUESTION.answer, "answer": WRONG, "human": 0},
        {"question_id": QUESTION.id, "answer": ""},
        {"question_id": "no/such", "answer": "x"},
        {"answer": "x"},
        {"question_id": QUESTION.id, "answer": "x" * 8_001},
    ]
    right, wrong, empty, *errors = await json_lines(tmp_path, "grade", lines=lines)
    assert [(line["verdict"], line["grader"]) for line in (right, wrong, empty)] == [
        ("correct", "local"),
        ("incorrect", "local"),
        ("incorrect", "local"),
    ]
    assert [list(point) for point in right["key_points"]] == [["text", "status", "quote"]] * len(QUESTION.key_points)
    assert (right["untrue"], "quotes" in right) == ("", False)
    assert 0 <= wrong["score"] < right["score"] <= 1
    assert [list(error) for error in errors] == [["error"]] * 3
    assert list(tmp_path.iterdir()) == []


async def test_corpus_list(tmp_path):
    listed = await json_lines(tmp_path, "corpus", "list", "--json", lines=[])
    assert [(line["id"], line["reference"]) for line in listed] == [
        (q.id, getattr(q, "reference", q.answer)) for q in (*BANK.questions.values(), *BANK.on_request.values())
    ]
    assert {"kind", "track", "topic", "difficulty", "question"} <= set(listed[0])


async def test_one_line_lists_every_bad_setting_and_no_secret(tmp_path):
    (tmp_path / ".env").write_text("COACH_ACTIONS_PER_MINUTE=lots\nSLACK_BOT_TOKEN=xoxb-hush\nCOACH_MODEL=gpt\n")
    status, _, errors = await run_coach(tmp_path, "serve", env={"COACH_DATABASE_URL": "mysql://u:hush@h/db"})
    [line] = errors.splitlines()
    assert (status, "hush" in line) == (1, False)
    for name in ("COACH_ACTIONS_PER_MINUTE", "SLACK_APP_TOKEN", "COACH_MODEL", "COACH_DATABASE_URL"):
        assert f"{name}:" in line


async def test_serve_with_no_token_names_the_fix(tmp_path):
    status, _, errors = await run_coach(tmp_path, "serve")
    assert (status, "coach setup" in errors, len(errors.splitlines())) == (1, True, 1)


async def test_doctor_names_the_fix_for_each_failure(tmp_path):
    async with LlmServer(Error(401)) as llm:
        env = llm.environ("ollama") | {"COACH_CACHE_DIR": str(tmp_path / "empty")}
        status, out, _ = await run_coach(tmp_path, "doctor", env=env)
    failures = [line for line in out.splitlines() if line.startswith("FAIL")]
    assert (status, len(failures)) == (1, 3)
    assert sorted(("coach warm" in line, "API key" in line) for line in failures) == [(0, 1), (1, 0), (1, 0)]


async def test_a_preview_on_an_ascii_terminal_counts_the_gathered_topics(tmp_path):
    rows = "".join(f"Why café {n}?,So,Topic {n}\n" for n in range(203))
    (tmp_path / "deck.csv").write_text(f"Question,Answer,Topic\n{rows}", "utf-8")
    arguments = ("corpus", "import", "--dry-run", str(tmp_path / "deck.csv"))
    status, out, errors = await run_coach(tmp_path, *arguments, env={"PYTHONIOENCODING": "ascii"})
    assert (status, errors) == (0, "")
    assert r"Why caf\xe9 0?" in out
    assert r"under Other: 3 in all, from \u201cTopic 200\u201d on" in out
