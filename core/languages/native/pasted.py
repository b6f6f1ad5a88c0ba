"""Recovers code in braces from what chat programs and phones make of it, and finds banned names. Pure."""

import re
from collections.abc import Sequence

from core.languages.pasting import C_LITERAL, SPACES, TYPOGRAPHY, bare, unescaped

_SAME_CALL = re.compile(r"\s*(\.|::)\s*")
_NOT_TYPES = "return|new|else|case|in|of|typeof|extends|implements|await|yield|do"


def mended(code: str) -> str:
    """The code without Slack's escapes, odd spaces and curled quotes. No repair moves a line, or touches a string."""
    parts = C_LITERAL.split(unescaped(code, bare(code)))
    code = "".join(part if place % 2 else part.translate(SPACES | TYPOGRAPHY) for place, part in enumerate(parts))
    return code.encode(errors="replace").decode()


def first_used(banned: Sequence[str], code: str) -> str:
    """The first banned name that the code uses. Comments, strings and the learner's own definitions are none."""
    text = _SAME_CALL.sub(r"\1", bare(mended(code))) if banned else ""
    text = re.sub(r"\s+", " ", text)
    for name in banned:
        owner, _, member = name.rpartition(".")
        is_imported = bool(owner) and re.search(rf"import static [\w.]*\b{re.escape(owner)}\.", text)
        used = re.escape(member if is_imported else name).replace(r"\.", r"(?:\.|::)")
        if re.search(rf"(?<![\w$]){used}\b", text) and (owner or not _is_own(name, text)):
            return name
    return ""


def _is_own(name: str, text: str) -> bool:
    word = re.escape(name)
    if re.search(rf"std::{word}\b|\b[A-Z]\w*\.{word}\b", text):
        return False
    declared = rf"\b(?:class|struct|function|const|let|var) {word}\b"
    defined = rf"(?<!new )(?<![\w.]){word} ?\([^()]*\)[\w :\[\]]*\{{"
    typed = rf"\b(?!(?:{_NOT_TYPES}) )\w+[\]>]* {word} ?[=;,)]"
    return bool(re.search(f"{declared}|{defined}|{typed}", text))
