"""Slack's escaping of text, in both directions."""

import re

_SPAN = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_PERSON = re.compile(r"<@([UW][A-Z0-9]+)(?:\|([^<>]*))?>")
_CODE_BLOCK = re.compile(r"\n?```(.+?)```\n?", re.DOTALL)
# Any other first word may be the code or its output, as may a single letter such as "c".
_LANGUAGES = (
    r"py|python3?|java|js|javascript|jsx|ts|typescript|tsx|sql|mysql|postgres(?:ql)?|sqlite|cpp|c\+\+|c#|csharp|"
    r"go|rust|kotlin|sh|bash|shell|json|yaml|xml|html|css|text|txt"
)
_OPENS_ON_ITS_OWN_LINE = re.compile(rf"(?:{_LANGUAGES})?\n", re.IGNORECASE)


def escape(text: str) -> str:
    """The text in a form in which Slack finds no mention and no link."""
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    """The text as it was typed, before Slack escaped it and made links of names such as `user.id`."""
    # Spans go first and ampersands last, or a typed "<b>" or "&lt;" would be decoded twice.
    return _SPAN.sub(_as_typed, text).replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _as_typed(span: re.Match[str]) -> str:
    target, label = span[1], span[2] or ""
    if target.startswith(("@", "#")):
        return target[0] + (label or target[1:])
    if target.startswith("!"):
        return "@" + target[1:] if target[1:] in ("channel", "here", "everyone") else label or "@" + target[1:]
    if not label:
        return target
    automatic = target.startswith("tel:") or target.lower().rstrip("/").endswith(label.lower().rstrip("/"))
    return label if automatic else f"{label} ({target})"


def mentions(text: str) -> dict[str, str]:
    """The ids of the people whom Slack's text mentions, in order, each with the name that it gives or else the id."""
    return {user: unescape(label) or user for user, label in _PERSON.findall(text)}


def crowds(text: str) -> dict[str, str]:
    """The channels and groups that Slack's text mentions, by ids that start with "#" or "!", each as it was typed."""
    return {span[1]: _as_typed(span) for span in _SPAN.finditer(text) if span[1].startswith(("#", "!"))}


def read_message(text: str, bot_user: str) -> str:
    """A message as it was typed, without mentions of the bot, and with code fences on lines of their own."""
    unaddressed = re.sub(rf"<@{re.escape(bot_user)}(?:\|[^<>]*)?>[:,]? ?", "", text)
    return _CODE_BLOCK.sub(_fenced, unescape(unaddressed)).strip()


def _fenced(block: re.Match[str]) -> str:
    # Slack starts the code straight after the fence, where Markdown would take its first line for a language.
    code = block[1] if _OPENS_ON_ITS_OWN_LINE.match(block[1]) else "\n" + block[1]
    return "\n```" + code.removesuffix("\n") + "\n```\n"
