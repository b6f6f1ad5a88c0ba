"""Finds what a message marks as code. `tags` are further words that may name a language after a fence. Pure."""

import re
import textwrap
from collections.abc import Callable, Sequence

_TAGS = (
    r"python3?|py3?|sql|mysql|postgres(?:ql)?|pgsql|psql|sqlite3?|java|c\+\+|cpp|c|js|javascript|ts|typescript"
    r"|go|rust|kotlin|c#|csharp|text|txt|plaintext"
)
_CHANGE = r"update\s[^`]{1,500}?\sset\s|delete\s+(?:[\w.*]+\s+)?from\s"
_TICKED = re.compile(
    rf"`(?P<code>\s*(?:def\s|class\s|select\s|with\s|{_CHANGE}|\w+\s*=\s*lambda\b)[^`]+)`", re.IGNORECASE
)
_CODE_LINE = re.compile(r"^\s*(?:def \w+\(|class \w+[(:]|select\s.*\bfrom\b)", re.IGNORECASE | re.MULTILINE)


def split_blocks(text: str, is_code: Callable[[str], object], tags: Sequence[str] = ()) -> tuple[str, str]:
    """The code and the prose. With nothing marked, all is code; beside a block that `is_code`, others are prose."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not (marks := _marks(text, tags)):
        return text.rstrip(), ""
    blocks = marked_blocks(text, tags)
    code = list(filter(is_code, blocks)) or blocks
    prose = marks.sub(lambda block: "\0" if _content(block) in code else block[0], text)
    return "\n\n".join(filter(None, code)), "\n".join(filter(None, map(str.strip, prose.split("\0"))))


def marked_blocks(text: str, tags: Sequence[str] = ()) -> list[str]:
    """What is in fences or, with none, the code in single backticks."""
    return [_content(block) for block in marks.finditer(text)] if (marks := _marks(text, tags)) else []


def _marks(text: str, tags: Sequence[str]) -> re.Pattern[str] | None:
    # Slack has no language tags, so its code starts right after the fence. The closing fence is often forgotten.
    fenced = re.compile(
        rf"(?P<fence>```+|^~~~+)(?:[ \t]*(?:{'|'.join([_TAGS, *map(re.escape, tags)])})?[ \t]*\n"
        r"|(?:python3?|py|sql) (?=\w))?(?P<code>.*?)(?:(?P=fence)|\Z)",
        re.DOTALL | re.IGNORECASE | re.MULTILINE,
    )
    if fenced.search(text):
        return fenced
    return _TICKED if _TICKED.search(text) and not _CODE_LINE.search(_TICKED.sub("", text)) else None


def _content(block: re.Match[str]) -> str:
    return textwrap.dedent(block["code"]).strip("\n").rstrip()
