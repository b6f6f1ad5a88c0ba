import json
import os
import signal
import subprocess
import sys
import tempfile

import pytest

from corpus import temporary
from tests.harness import ROOT, run_coach

HOLDS_A_FILE = """
from corpus import temporary
with temporary.folder() as folder:
    (folder / "upload0").write_text("A résumé")
    print(folder, flush=True)
    input()
"""
KILLED_WHILE_READING = """
import os, signal
from core.runner.worker import Worker
Worker.run = lambda *_, **__: os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def tmp_folder(tmp_path, monkeypatch):
    (folder := tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


def holder():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", HOLDS_A_FILE], cwd=ROOT, text=True, **pipes)


async def test_a_start_clears_what_a_kill_left_and_nothing_of_a_live_process(tmp_path, tmp_folder):
    with holder() as killed, holder() as live:
        folders = [process.stdout.readline().strip() for process in (killed, live)]
        killed.kill()
        killed.wait()
        assert len(list(tmp_folder.glob("*/upload0"))) == 2
        assert (await run_coach(tmp_path, "chat", "--json"))[0] == 0
        assert [str(file.parent) for file in tmp_folder.glob("*/upload0")] == folders[1:]
        live.communicate("\n")
    assert (live.returncode, list(tmp_folder.iterdir())) == (0, [])


def test_an_earlier_versions_folder_goes_once_it_is_old_and_a_strangers_never(tmp_folder):
    for name, file, old in (("abcd1234", "upload0", True), ("abcd5678", "field0", False), ("my_notes", "a.txt", True)):
        (folder := tmp_folder / f"coach-{name}").mkdir()
        (folder / file).touch()
        if old:
            os.utime(folder, (0, 0))
    with temporary.folder() as ours:
        temporary.sweep_temporary()
        assert ours.exists()
    assert sorted(path.name for path in tmp_folder.iterdir()) == ["coach-abcd5678", "coach-my_notes"]


async def test_a_resume_that_a_kill_left_behind_is_cleared_at_the_next_start(tmp_path, tmp_folder):
    (resume := tmp_path / "cv.txt").write_text("Built a Redis cache for the product pages.")
    (tmp_path / "sitecustomize.py").write_text(KILLED_WHILE_READING)
    line = json.dumps({"say": "/resume", "attach": str(resume)}) + "\n"
    status, _, _ = await run_coach(tmp_path, "chat", "--json", stdin=line, env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    assert (status, len(list(tmp_folder.glob("*/upload0")))) == (-signal.SIGKILL, 1)
    assert (await run_coach(tmp_path, "chat", "--json"))[0] == 0
    assert list(tmp_folder.iterdir()) == []
