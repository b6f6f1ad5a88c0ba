"""What the core shows: cards and forms, with nothing of any platform in them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from core.chat.actions import Action, Verb
from core.chat.markup import plain

MOST_SHOWN = 4
MENU_LABEL = "More"
_MOST_IN_A_MENU = 25
_OPTIONS = frozenset({Verb.TAP, Verb.STUDY_TAP, Verb.QUIZ_TAP})


class Tone(StrEnum):
    """The mood of a card or a button. Platforms show it as a colour, never as the only signal."""

    NEUTRAL = "neutral"
    PRIMARY = "primary"
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


@dataclass(frozen=True, slots=True)
class Button:
    """A plain-text label and what it does. No two buttons of a card have the same action."""

    label: str
    action: Action
    tone: Tone = Tone.NEUTRAL


@dataclass(frozen=True, slots=True)
class File:
    """A file that goes with a card."""

    name: str
    data: bytes


@dataclass(frozen=True, slots=True)
class Card:
    """One message.

    `body` is CommonMark with no HTML, tables or links, and of any length; text from outside goes through
    `core.chat.markup` first. `title` and `footer` are plain text. There are at most five rows of five buttons,
    the likeliest first, since only the first few are drawn.
    """

    body: str
    title: str = ""
    footer: str = ""
    rows: tuple[tuple[Button, ...], ...] = ()
    tone: Tone = Tone.NEUTRAL
    files: tuple[File, ...] = ()
    question_id: str | None = None
    reveals: tuple[str, ...] = ()
    """The questions whose answers it shows, which can then earn its reader no points on an open study post."""
    sketch: str = ""
    """The card's picture drawn in fixed-width text, for wherever the picture itself is not shown."""
    until_rated: tuple[str, ...] = ()
    """The paragraphs, and the sentence of the footer, that a rating or an overrule puts out of date."""
    fleeting: bool = False
    """Whether the platform must not keep it in any history, even a DM's. Without such a way, it is not sent."""

    @property
    def buttons(self) -> tuple[Button, ...]:
        return tuple(button for row in self.rows for button in row)

    @property
    def menu(self) -> tuple[Button, ...]:
        """The buttons that go in a menu: all after the first four. A question's options are not counted."""
        return tuple(button for button in self.buttons if button.action.verb not in _OPTIONS)[MOST_SHOWN:]

    @property
    def shown(self) -> tuple[Button, ...]:
        """The buttons that are drawn as buttons."""
        others = count()
        return tuple(button for button in self.buttons if button.action.verb in _OPTIONS or next(others) < MOST_SHOWN)

    @property
    def shown_rows(self) -> tuple[tuple[Button, ...], ...]:
        """The same, as they are laid out: any options, and under them the others in one row."""
        options = [button for button in self.shown if button.action.verb in _OPTIONS]
        return *rows_of(options), *rows_of([button for button in self.shown if button not in options])

    @property
    def text(self) -> str:
        """All the words of the card, as plain text."""
        return "\n\n".join(part for part in (self.title, plain(self.body), self.footer) if part)


WITHHELD = "[kept, not shown]"


class FieldKind(StrEnum):
    """What a form's field takes."""

    LINE = "line"
    PARAGRAPH = "paragraph"
    FILE = "file"
    SECRET = "secret"  # noqa: S105
    """A line, hidden as it is typed where that is possible."""


@dataclass(frozen=True, slots=True)
class Field:
    """One input. Where a platform holds less than `limit` characters, its adapter says how many."""

    name: str
    label: str
    kind: FieldKind = FieldKind.LINE
    required: bool = False
    value: str = ""
    help: str = ""
    limit: int = 200
    withheld: bool = False
    """Whether a draft's text shows as `WITHHELD`, which stands for that text when it is submitted."""


@dataclass(frozen=True, slots=True)
class Form:
    """At most five inputs, submitted with `action`. `intro` is Markdown, shown where there is room for it."""

    title: str
    action: Action
    fields: tuple[Field, ...]
    intro: str = ""


def rows_of(buttons: Sequence[Button], width: int = 5) -> tuple[tuple[Button, ...], ...]:
    """The buttons in rows, as many as a card holds."""
    held = buttons[: MOST_SHOWN + _MOST_IN_A_MENU]
    return tuple(tuple(held[start : start + width]) for start in range(0, len(held), width))


PRACTICE = Button("Practice", Action(Verb.PRACTISE), Tone.PRIMARY)
