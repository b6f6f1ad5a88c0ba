"""Cards as embeds, forms as modals and suggestions as choices, all within Discord's limits."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, cast

import discord
import structlog

from adapters.discord import markdown
from core.chat.cards import MENU_LABEL, Button, Card, Field, FieldKind, File, Form, Tone
from core.chat.markup import shorten, split
from core.chat.ports import Suggestion

log = structlog.get_logger()

TITLE_LIMIT = 256
DESCRIPTION_LIMIT = 4096
EMBED_LIMIT = 6000
FOOTER_LIMIT = EMBED_LIMIT - DESCRIPTION_LIMIT - TITLE_LIMIT
FILES_LIMIT = 10
BUTTON_LABEL_LIMIT = 80
CUSTOM_ID_LIMIT = 100
MENU_ID = "menu"
MODAL_TITLE_LIMIT = 45
MODAL_COMPONENTS_LIMIT = 5
MODAL_TEXT_LIMIT = 4000
FIELD_LABEL_LIMIT = 45
FIELD_HELP_LIMIT = 100
FIELD_TEXT_LIMIT = 4000
CHOICES_LIMIT = 25
CHOICE_LIMIT = 100

_COLOURS = {Tone.PRIMARY: 0x5865F2, Tone.GOOD: 0x23A55A, Tone.MIXED: 0xF0B232, Tone.BAD: 0xDA373C}
_STYLES = {
    Tone.PRIMARY: discord.ButtonStyle.primary,
    Tone.GOOD: discord.ButtonStyle.success,
    Tone.BAD: discord.ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class Page:
    """One Discord message: a piece of a card, or a line of the adapter's own."""

    embed: discord.Embed | None = None
    rows: tuple[tuple[Button, ...], ...] = ()
    files: tuple[File, ...] = ()
    line: str = ""
    menu: tuple[Button, ...] = ()
    role: str = ""
    """The id of the role that it notifies. A mention in an embed would not, so this one stands above it."""

    def arguments(self) -> dict[str, Any]:
        """Keywords for any of discord.py's ways to send. They serve one request, which uses up the files."""
        arguments: dict[str, Any] = {"allowed_mentions": discord.AllowedMentions.none()}
        if self.line:
            arguments["content"] = self.line
        if self.role:
            # discord.py sends the id as it finds it, and Discord's API describes it as a string.
            role = cast(discord.abc.Snowflake, SimpleNamespace(id=self.role))
            only = discord.AllowedMentions(everyone=False, users=False, roles=[role], replied_user=False)
            arguments |= {"content": f"<@&{self.role}>", "allowed_mentions": only}
        if self.embed is not None:
            arguments["embed"] = self.embed
        if self.rows:
            arguments["view"] = _view(self.rows, self.menu)
        if self.files:
            arguments["files"] = [discord.File(io.BytesIO(file.data), file.name) for file in self.files]
        return arguments


def pages(card: Card) -> list[Page]:
    """The card as messages. The first has the title; the last has the footer and the buttons."""
    embeds = [
        discord.Embed(description=piece or None, colour=_COLOURS.get(card.tone))
        for piece in split(markdown.convert(card.body), DESCRIPTION_LIMIT) or [""]
    ]
    first, last = embeds[0], embeds[-1]
    first.title = _title(card.title) or None
    if card.footer.strip():
        last.set_footer(text=shorten(card.footer, FOOTER_LIMIT))
    if not len(last):
        last.description = "\u200b"

    files = tuple(File(_file_name(file.name), file.data) for file in card.files)
    batches = [files[start : start + FILES_LIMIT] for start in range(0, len(files), FILES_LIMIT)] or [()]
    if picture := next((file for file in batches[-1] if file.name.lower().endswith(".png")), None):
        last.set_image(url=f"attachment://{picture.name}")
    return [
        *(Page(embed) for embed in embeds[:-1]),
        *(Page(files=batch) for batch in batches[:-1]),
        Page(last, card.shown_rows, batches[-1], menu=card.menu),
    ]


def _title(text: str) -> str:
    """Titles are read as markdown. Each character may need an escape, which a cut must not part from it."""
    room = TITLE_LIMIT
    while len(title := markdown.escape(shorten(" ".join(text.split()), room))) > TITLE_LIMIT:
        room -= 1
    return title


def _file_name(name: str) -> str:
    """Discord rewrites other characters, and an embed would then lose its picture."""
    return re.sub(r"[^A-Za-z0-9._-]", "_", name) or "file"


def _view(rows: Sequence[Sequence[Button]], menu: Sequence[Button]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for position, row in enumerate(rows):
        for button, custom_id in _encoded(row):
            style = _STYLES.get(button.tone, discord.ButtonStyle.secondary)
            label = shorten(button.label, BUTTON_LABEL_LIMIT)
            view.add_item(discord.ui.Button(label=label, custom_id=custom_id, style=style, row=position))
    if options := [
        discord.SelectOption(label=shorten(button.label, CHOICE_LIMIT), value=value) for button, value in _encoded(menu)
    ]:
        view.add_item(discord.ui.Select(custom_id=MENU_ID, placeholder=MENU_LABEL, options=options))
    # Presses are routed by custom_id. discord.py would keep a view that is not stopped for ever.
    view.stop()
    return view


def _encoded(buttons: Sequence[Button]) -> Iterator[tuple[Button, str]]:
    """Each with its action. A menu's values have the same limit as ids."""
    for button in buttons:
        if len(action := button.action.encode()) <= CUSTOM_ID_LIMIT:
            yield button, action
        else:
            # Discord would refuse the whole message, and a cut action would do something else.
            log.error("discord.button_left_out", verb=str(button.action.verb), length=len(action))


def modal(form: Form) -> discord.ui.Modal:
    """The form as a modal whose custom_id is its action."""
    shown = discord.ui.Modal(title=shorten(form.title, MODAL_TITLE_LIMIT), custom_id=form.action.encode())
    intro = split(markdown.convert(form.intro), MODAL_TEXT_LIMIT)
    if intro and len(form.fields) < MODAL_COMPONENTS_LIMIT:
        shown.add_item(discord.ui.TextDisplay(intro[0]))
    for field in form.fields:
        label = shorten(field.label, FIELD_LABEL_LIMIT)
        shown.add_item(discord.ui.Label(text=label, description=_help(field) or None, component=_input(field)))
    shown.stop()
    return shown


def _help(field: Field) -> str:
    if field.kind is FieldKind.FILE or field.limit <= FIELD_TEXT_LIMIT:
        return shorten(field.help, FIELD_HELP_LIMIT)
    cut = "Cut to the first" if len(field.value) > FIELD_TEXT_LIMIT else "Holds"
    return shorten(f"{cut} {FIELD_TEXT_LIMIT:,} characters. {field.help}".strip(), FIELD_HELP_LIMIT)


def _input(field: Field) -> discord.ui.Item[Any]:
    if field.kind is FieldKind.FILE:
        return discord.ui.FileUpload(custom_id=field.name, required=field.required)
    limit = min(field.limit, FIELD_TEXT_LIMIT)
    return discord.ui.TextInput(
        custom_id=field.name,
        style=discord.TextStyle.paragraph if field.kind is FieldKind.PARAGRAPH else discord.TextStyle.short,
        required=field.required,
        default=field.value[:limit] or None,
        max_length=limit,
    )


def choices(suggestions: Sequence[Suggestion]) -> list[discord.app_commands.Choice[str]]:
    """The suggestions that Discord can carry."""
    return [
        discord.app_commands.Choice(name=shorten(suggestion.label, CHOICE_LIMIT), value=suggestion.value)
        for suggestion in suggestions
        if suggestion.label and len(suggestion.value) <= CHOICE_LIMIT
    ][:CHOICES_LIMIT]
