"""Reads a typed command line, such as `/settings remind:9am timezone:"New York"`."""

import re
from collections.abc import Mapping
from enum import StrEnum
from typing import TypeVar

from rapidfuzz import fuzz, process

from core.chat.commands import SLACK_COMMAND, Command, CommandTable, spell
from core.chat.markup import mention
from core.chat.wording import listed
from core.domain.errors import RefusalError

Choice = TypeVar("Choice", bound=StrEnum)

_COMMAND = re.compile(rf"/(?:{SLACK_COMMAND}\s+)?([a-z]+)(?:\s+(.*))?", re.IGNORECASE | re.DOTALL)
_QUOTED = r"""["“”][^"“”]*["“”]|['‘’][^'‘’]*['‘’](?!\S)"""
_WORD = re.compile(rf"(?:(?P<name>[a-z]+):(?![:/])(?P<gap>\s*))?(?P<value>{_QUOTED}|\S+)", re.IGNORECASE)
_ASSIGNMENT = re.compile(r"([a-z]{2,})=[^=]", re.IGNORECASE)
_NUMBERED_MENTION = re.compile(r"<(?:@[!&]?|#)\d+>")
"""A person, a role or a channel, as Discord leaves it in the text."""


def is_command(text: str) -> bool:
    """Whether the text has the shape of a command, which `/* a comment */` and `/usr/bin` do not."""
    return bool(_COMMAND.fullmatch(text.strip()))


def parse_command(table: CommandTable, text: str, platform: str) -> tuple[str, dict[str, str]]:
    """The command's name and options, or a refusal if any word would be lost.

    Words with no option's name before them are the first option.
    """
    match = _COMMAND.fullmatch(text.strip())
    name, rest = (match[1].lower(), match[2] or "") if match else (text, "")
    if name == SLACK_COMMAND:
        name, rest = rest or "help", ""
    name = "practice" if name == "practise" else name
    names = [command.name for command in table.on(platform)]
    if family := [known for known in names if known.startswith(f"{name} ")]:
        second, rest = (*rest.split(maxsplit=1), "", "")[:2]
        if f"{name} {second.lower()}" not in family:
            choices = listed((f"`{known.partition(' ')[2]}`" for known in family), "or")
            raise RefusalError(f"After `{spell(name, platform)}` comes {choices}.")
        name = f"{name} {second.lower()}"
    if name not in names:
        close = process.extractOne(name, names, scorer=fuzz.ratio, score_cutoff=70)
        advice = f"Did you mean `{spell(close[0], platform)}`?" if close else f"`{spell('help', platform)}` lists them."
        raise RefusalError(f"I have no command called {mention(name)}. {advice}")
    return name, _options(table.by_name[name], rest, platform)


def read_command(table: CommandTable, text: str, platform: str) -> tuple[str, dict[str, str]] | None:
    """The same, or None if the text is no valid command. The core will say what is wrong with it."""
    try:
        return parse_command(table, text, platform) if is_command(text) else None
    except RefusalError:
        return None


def check_extras(command: Command, options: Mapping[str, str], platform: str, *, mentions: bool, files: bool) -> None:
    """Refuse the mentions or the files that came with a command, unless it has a use for them."""
    if files and not command.files:
        raise _refusal(command, platform, "takes no file")
    for_people = {option.name for option in command.options if option.people} & options.keys()
    elsewhere = (text for name, text in options.items() if name not in for_people)
    if (mentions and not for_people) or any(map(_NUMBERED_MENTION.search, elsewhere)):
        raise _refusal(command, platform, "has no use for that mention")


def one_of(choices: type[Choice], text: str) -> Choice:
    """The choice that the text names, or a refusal that lists them."""
    try:
        return choices(text.strip().lower())
    except ValueError:
        raise RefusalError(
            f"The {choices.__name__.lower()} can be {listed(choices, 'or')}, not {mention(text)}."
        ) from None


def _refusal(command: Command, platform: str, fault: str) -> RefusalError:
    takes = [option.name for option in command.options] + ["an attached file"] * command.files
    return RefusalError(
        f"`{spell(command.name, platform)}` {fault}, so I have done nothing. "
        f"It takes {listed(takes) or 'nothing after its name'}."
    )


def _options(command: Command, text: str, platform: str) -> dict[str, str]:
    names = [option.name for option in command.options]
    if not names:
        if text:
            raise _refusal(command, platform, "has no use for those words")
        return {}
    known = "|".join(names)
    # People also write `cap=10`, `remind:9, cap:10`, and where no option is free text, `remind 9am`.
    sign = r"[:=]|\s+(?=\S)" if command.name == "settings" else "[:=]"
    spellings = rf"(?i)(?<![^\s:=])(?:{_QUOTED})|(?:,\s*|(?<![\w-]))(?P<name>{known})(?:{sign})"
    text = re.sub(spellings, lambda found: f" {found['name']}:" if found["name"] else found[0], text)
    options: dict[str, list[str]] = {}
    current = names[0]
    for word in _WORD.finditer(text):
        name, value = (word["name"] or "").lower(), word["value"]
        if name in names:
            if name in options:
                raise _refusal(command, platform, f"was given {name} twice")
            current = name
        elif unknown := _unknown_option(word):
            raise _refusal(command, platform, f"has no option called {mention(unknown)}")
        elif name:
            value = word[0]
        if (bare := re.match(rf"(?i)({known}):(?![:/])", value)) or not (value := _unquoted(value)).strip():
            empty = bare[1].lower() if bare and not name else current
            raise _refusal(command, platform, f"was given no value for {empty}")
        options.setdefault(current, []).append(value)
        if not _takes_several_words(command, current):
            current = names[0]
    return {name: " ".join(words) for name, words in options.items()}


def _unknown_option(word: re.Match[str]) -> str:
    """The name in `level:hard` or `level=hard`. With a space after its colon, it is only a word."""
    if word["name"]:
        return "" if word["gap"] else word["name"].lower()
    assignment = _ASSIGNMENT.match(word["value"])
    return assignment[1].lower() if assignment else ""


def _unquoted(value: str) -> str:
    return value[1:-1] if re.fullmatch(_QUOTED, value) else value


def _takes_several_words(command: Command, name: str) -> bool:
    """People leave the quotes off `remind:9 am`. After `difficulty:hard`, though, the next word is the topic."""
    return not next(option for option in command.options if option.name == name).choices
