"""Turns the bytes of someone's file into text."""

import re
from collections.abc import Sequence

_PLAIN_OPENING = re.compile(rb"\A(?:[\x01-\x7f]*\Z|[\x01-\x7f]{4096,}\n)")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
_OTHER_SCRIPTS = ("cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5hkscs", "cp949")


def to_text(data: bytes, older: Sequence[str] = _LATIN + _OTHER_SCRIPTS) -> tuple[str, str]:
    """The text and its encoding, which is Unicode or one of `older`. Both are empty if the bytes are not text."""
    import chardet  # Most commands read no file.

    # The library weighs only the start of what it is given, so a long opening in plain ASCII is left off.
    telling = _PLAIN_OPENING.sub(b"", data, count=1)
    found = chardet.detect(telling, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *older], compat_names=False)
    return (data.decode(encoding, "replace"), encoding) if (encoding := found["encoding"]) else ("", "")
