"""What chat programs, phones and web pages do to code in any language, and how to undo it. Pure."""

import re

SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
)
TYPOGRAPHY = str.maketrans(
    dict.fromkeys("“”„", '"') | dict.fromkeys("‘’‚", "'") | dict.fromkeys("–—−‐‑", "-") | {"…": "..."}
)
C_LITERAL = re.compile(
    r"""(//.*|/\*[\s\S]*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|`(?:\\.|\$(?!\{)|[^`\\$])*+`)"""
)
"""A comment or a string, in the languages with C's braces."""
_AUTO_LINK = re.compile(r"<(?:https?://|mailto:|tel:)([^\s|<>]+)(?:\|([^<>\n]+))?>")
_ESCAPE = re.compile(r"&(lt|gt|amp);")


def unescaped(code: str, outside_strings: str) -> str:
    """The code without Slack's escapes and links, if it has any outside strings, where they may be meant."""
    if not (_ESCAPE.search(outside_strings) or _AUTO_LINK.search(outside_strings)):
        return code
    code = _AUTO_LINK.sub(lambda link: link[2] or link[1], code)
    return _ESCAPE.sub(lambda escape: {"lt": "<", "gt": ">", "amp": "&"}[escape[1]], code)


def bare(code: str) -> str:
    """Code in braces, without its comments and strings."""
    return C_LITERAL.sub(" ", code)
