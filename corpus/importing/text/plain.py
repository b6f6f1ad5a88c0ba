"""Plain text as Markdown that shows it unchanged, with no more escapes than that needs."""

import re

from corpus.importing.text.placeholders import BLOCK, Placeholders

_INLINE = re.compile(
    r"\\(?=[!-/:-@\[-`{-~\n\x02])|&(?=#?\w{1,32};)|(?<=\])\("
    r"|<(?=[A-Za-z][\w+.-]{1,31}:[^\s<>]*+>|[^\s<>@]++@[^\s<>]++>)"
)
_BLOCK_START = re.compile(
    r"^( *+(?:(?:[-*+]|\d{1,9}[.)]) ++)*+)"
    r"(?=#{1,6}(?: |$)|>|~~~|```|\[[^\]\n]++\]:|[-=]++ *$|[-*_](?: *+[-*_]){2,}+ *$|[*+]$)",
    re.MULTILINE,
)
_RULE = re.compile(r"^(?=([-*])(?: ++\1){2,}+$)", re.MULTILINE)
_SIGN = re.compile(r"^(?=[*+] )", re.MULTILINE)
_ITEM = re.compile(r" *(?:[-*+•]|\d{1,9}[.)]) ")
_CODE = re.compile(r"[;{}:)]$|[=(]|^\s*(?:return|pass|break|SELECT|FROM|WHERE)\b")
_BOLD = re.compile(r"(?<!\S)\*\*([^\W_][^*_\\\n\x03]++)(?<=\S)\*\*(?![\w*])")
_EMPHASIS = {
    "*": (re.compile(r"\*[^\s*]"), re.compile(r"[^\s*]\*"), re.compile(r"(?<=\S)\*|\*(?=\S)")),
    "_": (re.compile(r"(?<!\w)_++\S"), re.compile(r"[^\s_]_++(?!\w)"), re.compile("_")),
}


def from_plain(text: str, placeholders: Placeholders | None = None) -> str:
    """Markdown for the text. Backticks and bold phrases keep their meaning, and indented code becomes a block."""
    placeholders = placeholders or Placeholders()
    if "\n" in text:
        lines = [line.text.rstrip() for line in placeholders.keep_fences(text.strip("\n"))]
        paragraphs = re.split(r"\n{2,}", "\n".join(lines))
        text = "\n\n".join(_keep_indented(paragraph, placeholders) for paragraph in paragraphs)
    text = _INLINE.sub(r"\\\g<0>", placeholders.keep_spans(text.strip()))
    if "**" in text:
        text = _BOLD.sub(lambda bold: placeholders.keep(bold[0], bold[1]), text)
    text = _escape_emphasis(text)
    text = _BLOCK_START.sub(r"\1\\", _RULE.sub(r"\\", text))
    if len(_SIGN.findall(text)) == 1:
        text = _SIGN.sub(r"\\", text)
    return placeholders.restore(text)


def _escape_emphasis(text: str) -> str:
    for mark, (opener, closer, each) in _EMPHASIS.items():
        if mark in text and (start := opener.search(text)) and closer.search(text, start.end() - 1):
            text = each.sub(r"\\\g<0>", text)
    return text


def _keep_indented(paragraph: str, placeholders: Placeholders) -> str:
    """Markdown would drop the indentation of code, so the code is fenced."""
    lines = paragraph.split("\n")
    indented = [n for n, line in enumerate(lines) if line.startswith(("  ", "\t")) and not _ITEM.match(line)]
    if BLOCK in paragraph or not any(_CODE.search(lines[n]) for n in indented):
        return "\n".join(line if _ITEM.match(line) else line.lstrip() for line in lines)
    start, end = indented[0], indented[-1] + 1
    while start and _CODE.search(lines[start - 1]) and not _is_sentence(lines[start - 1]):
        start -= 1
    while end < len(lines) and _CODE.search(lines[end]) and not _is_sentence(lines[end]):
        end += 1
    return "\n".join([*lines[:start], placeholders.block("\n".join(lines[start:end])), *lines[end:]])


def _is_sentence(line: str) -> bool:
    return line[:1].isupper() and line.endswith(("?", ".", ":"))
