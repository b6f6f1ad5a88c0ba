"""Turns the bytes of someone's file into text."""

from collections.abc import Sequence

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LATIN = ("cp1252", "mac_roman", "cp850", "cp1250")
_OTHER_SCRIPTS = ("cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5hkscs", "cp949")


def to_text(data: bytes, older: Sequence[str] = _LATIN + _OTHER_SCRIPTS) -> tuple[str, str]:
    """The text and its encoding, which is Unicode or one of `older`. Both are empty if the bytes are not text."""
    import chardet  # Most commands read no file.

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *older], compat_names=False)
    return (data.decode(encoding, "replace"), encoding) if (encoding := found["encoding"]) else ("", "")
