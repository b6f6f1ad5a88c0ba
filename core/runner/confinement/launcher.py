"""Confines this process for good, and then becomes the program. Any step that fails ends it with nothing run.

It is a script, and imports as little as it can, because every compiler and every run starts with it:
`launcher.py PARENT FILTER LIMITS WRITABLE READABLE... -- COMMAND...`
"""

import ctypes
import os
import resource
import struct
import sys

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # Landlock's calls, on every architecture.
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _REMOVE_FILE, _MAKE_FILE = 1, 2, 4, 8, 32, 256
_EVERY_ACCESS = 2**13 - 1  # Those of Landlock's first version. The system call filter covers the later ones.
_PATH_BENEATH = 1
_SET_DEATH_SIGNAL, _SET_SECCOMP, _SET_NO_NEW_PRIVILEGES = 1, 22, 38
_KILL, _FILTER_MODE, _INSTRUCTION_BYTES = 9, 2, 8


def _call(name: str, *args: int | bytes | None) -> int:
    function = getattr(ctypes.CDLL(None, use_errno=True), name)
    result: int = function(*(ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args))
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def landlock_version() -> int:
    """Raises `OSError` if this kernel has no Landlock."""
    return _call("syscall", _CREATE_RULESET, None, 0, 1)


def _restrict_files(readable: list[str], writable: str) -> None:
    rules = _call("syscall", _CREATE_RULESET, struct.pack("Q", _EVERY_ACCESS), 8, 0)
    grants = [(path, _EXECUTE | _READ_FILE | _READ_DIR * os.path.isdir(path)) for path in readable]  # noqa: PTH112
    if writable:
        grants.append((writable, _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE | _REMOVE_FILE))
    for path, access in grants:
        rule = struct.pack("=Qi", access, os.open(path, os.O_PATH))
        _call("syscall", _ADD_RULE, rules, _PATH_BENEATH, rule, 0)
    _call("syscall", _RESTRICT_SELF, rules, 0)


def _restrict_calls(instructions: bytes) -> None:
    buffer = ctypes.create_string_buffer(instructions)
    program = struct.pack("HP", len(instructions) // _INSTRUCTION_BYTES, ctypes.addressof(buffer))
    _call("prctl", _SET_SECCOMP, _FILTER_MODE, program, 0, 0)


def _launch(parent: str, instructions: str, limits: str, writable: str, *rest: str) -> None:
    _call("prctl", _SET_DEATH_SIGNAL, _KILL, 0, 0, 0)
    if os.getppid() != int(parent):
        return
    _call("prctl", _SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    split = rest.index("--")
    _restrict_files(list(rest[:split]), writable)
    for name, value in (limit.split("=") for limit in limits.split(",")):
        resource.setrlimit(getattr(resource, f"RLIMIT_{name}"), (int(value), int(value)))
    _restrict_calls(bytes.fromhex(instructions))
    os.execve(rest[split + 1], rest[split + 1 :], {})  # noqa: S606 - the program that was asked for


if __name__ == "__main__":
    _launch(*sys.argv[1:])
