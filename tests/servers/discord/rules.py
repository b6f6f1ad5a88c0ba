"""Discord's rules for request bodies: its OpenAPI file, and the documented limits that the file misses."""

import json
import os
import re
from functools import cache
from pathlib import Path

import jsonschema

MESSAGE_KEYS = {
    "allowed_mentions",
    "attachments",
    "components",
    "content",
    "embeds",
    "enforce_nonce",
    "flags",
    "nonce",
    "tts",
}
FILE_BYTES = 10 * 2**20


def openapi_path():
    """Where Discord's OpenAPI file is, if it is at hand."""
    folder = os.environ.get("COACH_OUTSIDE_DATA")
    return Path(folder, "schemas", "discord-openapi.json") if folder else None


@cache
def _spec(path):
    return json.loads(path.read_text(encoding="utf-8"))


@cache
def _validator(path, method, route):
    spec = _spec(path)
    schema = spec["paths"][route][method.lower()]["requestBody"]["content"]["application/json"]["schema"]
    return jsonschema.Draft202012Validator({**schema, "components": spec["components"]})


def _with_text_ids(value):
    """discord.py sends two ids as integers, which Discord takes although its file says strings."""
    if isinstance(value, list):
        return [_with_text_ids(item) for item in value]
    if not isinstance(value, dict):
        return value
    ids = {"recipient_id", "id"} if "filename" in value else {"recipient_id"}
    return {key: str(item) if key in ids else _with_text_ids(item) for key, item in value.items()}


def schema_faults(method, route, body):
    """What the OpenAPI file has against the body. Nothing, without the file."""
    if path := openapi_path():
        for error in _validator(path, method, route).iter_errors(_with_text_ids(body)):
            yield f"{method} {route} at {error.json_path}: {error.message[:200]}"


def _size(what, value, most, least=0):
    if not least <= len(value or "") <= most:
        yield f"{what} has length {len(value or '')}, outside {least} to {most}"


def message_faults(body, files=()):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    if unknown := set(body) - MESSAGE_KEYS:
        yield f"unknown keys {sorted(unknown)}"
    if not (body.get("content") or embeds or files):
        yield "an empty message"
    yield from _size("content", body.get("content"), 2000)
    yield from _size("nonce", body.get("nonce"), 25)
    yield from _size("embeds", embeds, 10)
    yield from _size("files", files, 10)
    for name, data in files:
        yield from _size(name, data, FILE_BYTES)
    words = ""
    for embed in embeds:
        parts = embed.get("title", ""), embed.get("description", ""), embed.get("footer", {}).get("text", "")
        for what, part, most in zip(("title", "description", "footer"), parts, (256, 4096, 2048), strict=True):
            yield from _size(what, part, most)
        if not "".join(parts).strip():
            yield "an empty embed"
        picture = embed.get("image", {}).get("url")
        if picture and picture.removeprefix("attachment://") not in dict(files):
            yield f"{picture} was not uploaded"
        words += "".join(parts)
    yield from _size("the text of all embeds", words, 6000)
    yield from _row_faults(rows)


def _row_faults(rows):
    yield from _size("rows", rows, 5)
    for row in rows:
        yield from _size("a row", row["components"], 5, 1)
    buttons = [button for row in rows for button in row["components"]]
    for button in buttons:
        yield from _menu_faults(button, rows) if button["type"] == 3 else _size("a label", button.get("label"), 80, 1)
        yield from _size("a custom_id", button.get("custom_id"), 100, 1)
    if len({button.get("custom_id") for button in buttons}) < len(buttons):
        yield "a custom_id is used twice"


def _menu_faults(menu, rows):
    options = menu["options"]
    if [menu] not in (row["components"] for row in rows):
        yield "a menu shares its row"
    if len({option["value"] for option in options}) < len(options):
        yield "a menu's value is used twice"
    yield from _size("a menu", options, 25, 1)
    for option in options:
        yield from _size("an option's label", option["label"], 100, 1)
        yield from _size("an option's value", option["value"], 100, 1)


def modal_faults(modal):
    yield from _size("a modal's title", modal["title"], 45, 1)
    yield from _size("a modal's custom_id", modal["custom_id"], 100, 1)
    yield from _size("a modal's components", modal["components"], 5, 1)
    for component in modal["components"]:
        if component["type"] == 10:
            yield from _size("a text display", component["content"], 4000, 1)
        elif component["type"] == 18:
            field = component["component"]
            yield from _size("a field's label", component["label"], 45, 1)
            yield from _size("a field's description", component.get("description"), 100)
            yield from _size("a prefill", field.get("value"), field.get("max_length", 4000))
            if field.get("max_length", 4000) > 4000:
                yield "a text input holds over 4,000 characters"
        else:
            yield "an input outside a label is deprecated"


def choice_faults(choices):
    yield from _size("choices", choices, 25)
    for choice in choices:
        yield from _size("a choice's name", choice["name"], 100, 1)
        yield from _size("a choice's value", choice["value"], 100)


def command_faults(commands, most=100):
    yield from _size("commands or options", commands, most)
    if len({command["name"] for command in commands}) < len(commands):
        yield "a name is used twice"
    for command in commands:
        options = command.get("options", [])
        if not re.fullmatch(r"[a-z0-9_-]{1,32}", command["name"]):
            yield f"{command['name']!r} is not a valid name"
        if command.get("autocomplete") and command.get("choices"):
            yield "an option has both choices and autocomplete"
        if len({option["type"] == 1 for option in options}) > 1:
            yield "subcommands are mixed with options"
        yield from _size("a description", command["description"], 100, 1)
        yield from choice_faults(command.get("choices", []))
        yield from command_faults(options, 25)
