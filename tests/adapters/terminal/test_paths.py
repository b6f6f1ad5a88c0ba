import json

import pytest

from adapters.terminal.lines import answer_line
from adapters.terminal.script import Script, ScriptLine


@pytest.mark.parametrize("path", ["Ten years of Java. " * 30, "~a\0b", "~no-such-user/cv.pdf", "two\nlines", "."])
async def test_a_path_that_names_no_file_gives_one_short_line(terminal, path):
    answer = await answer_line(json.dumps({"attach": path}), ScriptLine, Script(terminal).answer)
    [line] = answer["error"].splitlines()
    assert line.startswith("there is no file at ")
    assert len(line) < 250


async def test_a_tilde_is_the_home_folder(terminal, door, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "cv.txt").write_text("Java")
    await Script(terminal).answer(ScriptLine(attach="~/cv.txt"))
    assert await door.events[0].files[0].read() == b"Java"
