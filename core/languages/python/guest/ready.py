"""What code finds ready: modules, the names that practice sites provide, and an interpreter that feels 64-bit."""

import builtins
import functools
import gc
import importlib
import os
import sys
from collections.abc import Callable
from typing import Any

from .shapes import GraphNode, ListNode, TreeNode

# The build snapshots memory, and there is no file system afterwards, so lazily imported modules are listed too.
_IMPORTABLE = """
    __future__ _strptime abc annotationlib array ast base64 binascii calendar cmath contextlib copyreg csv dataclasses
    difflib doctest encodings.ascii encodings.latin_1 encodings.unicode_escape encodings.utf_16 encodings.utf_32 enum
    fnmatch graphlib hashlib html inspect io ipaddress keyword locale logging numbers os.path pathlib pickle pprint
    queue reprlib struct textwrap threading timeit traceback types unicodedata unittest urllib.parse uuid warnings
    weakref zlib
"""
_NAMED = "datetime decimal fractions json re statistics sys time"
_STARRED = """
    typing string copy random operator math itertools functools bisect heapq collections sortedcontainers
"""
_RECURSION_LIMIT = 110_000


def prepare() -> dict[str, Any]:
    """Set up the interpreter, and return the names that need no import."""
    _cache_without_the_c_stack()
    for name in _IMPORTABLE.split():
        importlib.import_module(name)
    modules = {name: importlib.import_module(name) for name in (_NAMED + _STARRED).split()}
    for name in ("bisect", "bisect_left", "bisect_right"):
        setattr(modules["bisect"], name, _for_any_range(getattr(modules["bisect"], name), left=name == "bisect_left"))
    names: dict[str, Any] = {"ListNode": ListNode, "TreeNode": TreeNode, "GraphNode": GraphNode, "Node": GraphNode}
    for module in map(modules.__getitem__, _STARRED.split()):
        public = getattr(module, "__all__", None) or [name for name in vars(module) if not name.startswith("_")]
        names |= {name: getattr(module, name) for name in public if not hasattr(builtins, name)}
    names |= modules | {"Fraction": modules["fractions"].Fraction, "Decimal": modules["decimal"].Decimal}
    # Both `bisect(row, x)` and `bisect.bisect_left(row, x)` are written with no import.
    names["bisect"] = functools.partial(modules["bisect"].bisect)
    vars(names["bisect"]).update({name: value for name, value in vars(modules["bisect"]).items() if name[0] != "_"})
    sys.maxsize = 2**63 - 1
    sys.setrecursionlimit(_RECURSION_LIMIT)
    os.environ.clear()
    gc.freeze()
    return names


def _for_any_range(native: Callable[..., int], *, left: bool) -> Callable[..., int]:
    """The C version of `bisect` counts in 32 bits here, so a range, which may be longer, is searched in Python."""

    @functools.wraps(native)
    def search(a: Any, x: Any, lo: int = 0, hi: int | None = None, *, key: Any = None) -> int:
        if not isinstance(a, range) or not a or lo < 0:
            return native(a, x, lo, hi, key=key)
        if hi is None:
            hi = a.index(a[-1]) + 1
        while lo < hi:
            middle = (lo + hi) // 2
            item = a[middle] if key is None else key(a[middle])
            goes_after = item < x if left else not x < item
            lo, hi = (middle + 1, hi) if goes_after else (lo, middle)
        return lo

    return search


def _cache_without_the_c_stack() -> None:
    """Recursion through the C version of `functools.cache` stops near 1,000 calls, so use the Python one."""
    accelerator = sys.modules["_functools"]
    wrapper = vars(accelerator).pop("_lru_cache_wrapper")
    importlib.reload(functools)
    vars(accelerator)["_lru_cache_wrapper"] = wrapper
