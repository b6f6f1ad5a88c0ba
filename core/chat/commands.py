"""What a command is. Discord's tree, Slack's manifest, the terminal and /help all derive from the table of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from core.chat.actions import Action, Verb
from core.chat.events import Act, Submitted


class Group(StrEnum):
    """The headings of /help, in order."""

    PRACTISE = "Practise"
    INTERVIEW = "For a real interview"
    PROGRESS = "Progress and reminders"
    STUDY = "Study channels"
    ADMINS = "For their admins"
    DECKS = "Your own questions"
    DATA = "Your data"


@dataclass(frozen=True, slots=True)
class Option:
    """An optional text argument. The core validates it; `choices` and `suggests` only help people to type."""

    name: str
    summary: str
    choices: tuple[str, ...] = ()
    suggests: bool = False
    people: bool = False
    """Whether it may mention someone, or a role or group."""


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. A name of two words is a subcommand. A private command's reply is for its sender alone."""

    name: str
    summary: str
    options: tuple[Option, ...] = ()
    private: bool = True
    group: Group = Group.PRACTISE
    bare: bool = False
    """Whether its name alone runs it. Others need their slash, since an answer could well be "link"."""
    form: Verb | None = None
    """The form that it opens when it is given no options."""
    only_on: str = ""
    """The one platform that has it, if not all do."""
    files: bool = False
    """Whether it reads what is attached."""


SLACK_COMMAND = "coach"
"""Slack has no namespaces for commands, so all but /practice are spelt `/coach <command>` there."""


@dataclass(frozen=True, slots=True)
class CommandTable:
    """What an adapter must know before the core has seen an act."""

    by_name: dict[str, Command]
    forms: frozenset[Verb]
    """The verbs of the buttons that open a form."""
    secret_forms: frozenset[Verb]

    def written_in(self, act: Act) -> str:
        """The text of a submitted form, unless it is secret."""
        if isinstance(act, Submitted) and act.action.verb in self.forms - self.secret_forms:
            return "\n\n".join(filter(None, act.fields.values()))
        return ""

    def on(self, platform: str) -> list[Command]:
        """The commands that the platform offers."""
        return [command for command in self.by_name.values() if command.only_on in ("", platform)]

    def form_for(self, name: str, options: Mapping[str, str]) -> Action | None:
        """If the command is to open a form, the action that an adapter treats as having been pressed."""
        verb = self.by_name[name].form if name in self.by_name and not options else None
        return Action(verb) if verb else None


def spell(name: str, platform: str) -> str:
    """The command as people type it on that platform."""
    return f"/{SLACK_COMMAND} {name}" if platform == "slack" and name != "practice" else f"/{name}"
