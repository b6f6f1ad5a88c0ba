"""What a native program may use, and whether this system can hold it to that."""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

STACK_MB = 64
_FILE_MB = 64
_OPEN_FILES = 256
_LAUNCHER = Path(__file__).with_name("launcher.py")


@dataclass(frozen=True)
class Permit:
    """Files and folders that may be read and executed, one folder that may be written, and memory."""

    readable: Sequence[str]
    address_mb: int
    data_mb: int
    writable: str = ""
    threads: bool = False

    def launching(self, command: Sequence[str]) -> list[str]:
        """A command that runs this one confined."""
        from core.runner.confinement.syscalls import allow_list

        megabytes = {"AS": self.address_mb, "DATA": self.data_mb, "STACK": STACK_MB, "FSIZE": _FILE_MB, "CORE": 0}
        limits = [*(f"{name}={size * 2**20}" for name, size in megabytes.items()), f"NOFILE={_OPEN_FILES}"]
        settings = [str(os.getpid()), allow_list(threads=self.threads).hex(), ",".join(limits), self.writable]
        return [sys.executable, "-I", "-S", str(_LAUNCHER), *settings, *self.readable, "--", *command]


@cache
def lacking() -> str:
    """What this system lacks for confining a program, as a noun phrase, or an empty string."""
    if sys.platform != "linux":
        return "Linux"
    from core.runner.confinement.launcher import landlock_version

    try:
        landlock_version()
    except OSError:
        return "Landlock (Linux 5.13 or later)"
    try:
        import pyseccomp  # noqa: F401
    except RuntimeError:
        return "libseccomp"
    return ""


def with_libraries(*programs: str | Path) -> list[str]:
    """Our own or a toolchain's programs, with each shared library that they load. Never give it a learner's."""
    listing = subprocess.run(["ldd", *programs], capture_output=True, text=True, check=False).stdout  # noqa: S603, S607
    paths = {*map(str, programs), *re.findall(r"(/.*) \(0x", listing), "/etc/ld.so.cache"}
    return sorted(path for path in paths if Path(path).exists())
