"""Block Kit as Slack checks it and as a person reads it."""

import json
import re

from slack_sdk.errors import SlackObjectFormationError
from slack_sdk.models.blocks import Block
from slack_sdk.models.views import View

TEXT_BYTES = 4000

_MENTION = re.compile(r"<(!(channel|here|everyone|group|subteam)|@[UW])")
_BARE_MENTION = re.compile(r"@(channel|here|everyone)\b")
_RUNS = {"text", "link", "emoji", "user", "usergroup", "channel", "broadcast"}
_CHILDREN = {
    "rich_text": {"rich_text_section", "rich_text_list", "rich_text_quote", "rich_text_preformatted"},
    "rich_text_list": {"rich_text_section"},
    "rich_text_section": _RUNS,
    "rich_text_quote": _RUNS,
    "rich_text_preformatted": {"text", "link"},
}


def walk(value):
    """Every object in a JSON value."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from walk(child)


def message_faults(message):
    """The documented rules that a message breaks."""
    blocks, text = message.get("blocks") or [], message.get("text") or ""
    rules = {
        "no text": not text,
        "text over 4,000 bytes, which splits a post and fails an edit": len(text.encode()) > TEXT_BYTES,
        "over 50 blocks": len(blocks) > 50,
        "over 12,000 characters in blocks": len(read(blocks)) > 12_000,
    }
    return [rule for rule, broken in rules.items() if broken] + _block_faults(blocks)


def view_faults(view):
    """The documented rules that a modal or a Home tab breaks."""
    blocks = view.get("blocks", [])
    rules = {
        "over 100 blocks": len(blocks) > 100,
        "over 250 kB": len(json.dumps(view)) > 250_000,
        "an empty title": view["type"] == "modal" and not view.get("title", {}).get("text"),
        "inputs with no submit button": "submit" not in view and any(block["type"] == "input" for block in blocks),
    }
    faults = [rule for rule, broken in rules.items() if broken] + _block_faults(blocks)
    return faults or _model_faults(View(**view))


def _model_faults(model):
    if model is None:
        return ["an unknown type of block"]
    try:
        model.to_dict()
    except SlackObjectFormationError as error:
        return [str(error)]
    return []


def _block_faults(blocks):
    faults = [fault for block in blocks for fault in _model_faults(Block.parse(block))]
    if _repeats(blocks, "block_id"):
        faults.append("a repeated block_id")
    return faults + [rule for part in walk(blocks) for rule, broken in _rules(part).items() if broken]


def _rules(part):
    """What slack_sdk's models miss."""
    kind, elements, holds = part.get("type"), part.get("elements"), part.get("max_length", 3000)
    return {
        "empty text": kind in ("text", "plain_text", "mrkdwn") and not part.get("text"),
        "text over 3,000 characters": kind in ("plain_text", "mrkdwn") and len(part.get("text", "")) > 3000,
        "no elements": elements == [],
        "a menu with no options, or over 100": "options" in part and not 1 <= len(part["options"]) <= 100,
        "an option's value over 150 characters": any(len(each["value"]) > 150 for each in part.get("options", ())),
        "a repeated action_id": _repeats(elements or [], "action_id"),
        "misplaced rich text": kind in _CHILDREN and any(each["type"] not in _CHILDREN[kind] for each in elements),
        "a list out of range": not 0 <= part.get("indent", 0) <= 8 or part.get("offset", 0) < 0,
        "max_length out of range": not 1 <= holds <= 3000,
        "initial_value over max_length": len(part.get("initial_value", "")) > holds,
    }


def _repeats(parts, key):
    values = [part[key] for part in parts if key in part]
    return len(values) != len(set(values))


def pings(message):
    """Whether Slack would notify anyone because of a mention."""
    if _MENTION.search(message.get("text") or ""):
        return True
    for part in walk(message.get("blocks")):
        parsed = part["text"] if part.get("type") == "mrkdwn" else ""
        if _MENTION.search(parsed) or (_BARE_MENTION.search(parsed) and not part.get("verbatim")):
            return True
        if part.get("type") in ("broadcast", "user", "usergroup"):
            return True
    return False


def buttons(message):
    """The buttons and the options of menus. Each has its `block_id`, and an option has the `menu` that it is in."""
    found = []
    for block in message.get("blocks") or ():
        for part in block["elements"] if block["type"] == "actions" else ():
            entries = [option | {"menu": part} for option in part.get("options", ())] or [part]
            found += [entry | {"block_id": block.get("block_id", "row")} for entry in entries]
    return found


def read(blocks):
    """The words of the blocks, less their buttons. Code is marked with backticks, as in `Card.text`."""
    return "\n\n".join(filter(None, map(_read, blocks)))


def _read(part):
    children = [_read(child) for child in part.get("elements", [])]
    match part["type"]:
        case "text" | "link" | "plain_text" | "mrkdwn":
            return f"`{part['text']}`" if part.get("style", {}).get("code") else part["text"]
        case "usergroup":
            return f"@{part['usergroup_id']}"
        case "actions":
            return ""
        case "header" | "section":
            return _read(part["text"])
        case "rich_text" | "context":
            return "\n\n".join(child.strip("\n") for child in children)
        case "rich_text_list":
            marks = (f"{number}." if "offset" in part else "-" for number in range(part.get("offset", 0) + 1, 10**9))
            return "\n".join(f"{'  ' * part.get('indent', 0)}{next(marks)} {child}" for child in children)
        case "rich_text_quote":
            return "\n".join(f"> {line}" for line in "".join(children).split("\n"))
        case "rich_text_preformatted":
            return f"```{part.get('language', '')}\n{''.join(children)}\n```"
        case _:
            return "".join(children)
