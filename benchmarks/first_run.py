"""Time `make run` on a fresh machine, to the first question: `python -m benchmarks.first_run [CHECKOUT]`.

The checkout's last commit is cloned into a temporary folder, and every cache starts empty. It downloads about 1 GB.
"""

import os
import pty
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_ROWS_AND_COLUMNS = {"LINES": "40", "COLUMNS": "120"}
_NOT_ON_A_FRESH_MACHINE = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX", "VIRTUAL_ENV")
_PROMPT_IS_UP = b"\x1b[?2004h"  # It switches bracketed paste on.


def read_until(terminal: int, wanted: bytes) -> None:
    """Read the screen until it has those bytes. If the program ends first, the error shows what it wrote."""
    screen = b""
    try:
        while wanted not in screen:
            screen += os.read(terminal, 4096)
    except OSError:
        raise SystemExit(screen.decode(errors="replace")) from None


def main(checkout: str = ".") -> None:
    """Print the time to the first question, and the size of what was installed."""
    with tempfile.TemporaryDirectory() as scratch:
        clone = Path(scratch, "clone")
        subprocess.run(["git", "clone", "--quiet", checkout, clone], check=True)  # noqa: S607
        folders = ("XDG_CACHE_HOME", "COACH_CACHE_DIR", "COACH_DATA_DIR", "HF_HOME")
        env = os.environ | _ROWS_AND_COLUMNS | {name: f"{scratch}/{name}" for name in folders} | {"TERM": "xterm"}
        env = {name: value for name, value in env.items() if name not in _NOT_ON_A_FRESH_MACHINE}
        terminal, screen = pty.openpty()
        began = time.perf_counter()
        streams = {"stdin": screen, "stdout": screen, "stderr": screen}
        with subprocess.Popen(["make", "run"], cwd=clone, env=env, start_new_session=True, **streams) as make:  # noqa: S607
            os.close(screen)
            read_until(terminal, _PROMPT_IS_UP)
            os.write(terminal, b"/practice java\r")
            read_until(terminal, b"java/")
            seconds = time.perf_counter() - began
            os.killpg(make.pid, signal.SIGKILL)
        size = sum(file.lstat().st_size for file in (clone / ".venv").rglob("*"))
    print(f"First question after {seconds:.0f} s, with {size / 1e6:,.0f} MB installed. Load: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
