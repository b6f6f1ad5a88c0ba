"""Cards as Rich panels."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from markdown_it.token import Token
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.markdown import CodeBlock, Markdown, MarkdownElement
from rich.panel import Panel
from rich.syntax import Syntax
from rich.text import Text

from adapters.terminal.adapter import Shown
from core.chat.cards import MENU_LABEL, Button, Card, Tone
from core.chat.markup import parse

WIDTH = 100
_COLOURS = {
    Tone.NEUTRAL: "bright_black",
    Tone.PRIMARY: "cyan",
    Tone.GOOD: "green",
    Tone.MIXED: "yellow",
    Tone.BAD: "red",
}


class _Code(CodeBlock):
    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        # The terminal's own colours, which suit a light theme as well as a dark one.
        yield Syntax(str(self.text).rstrip(), self.lexer_name, theme="ansi_dark", word_wrap=True, padding=(0, 2))


class _Body(Markdown):
    """Read as the platforms read it: `<String>` is text, and a line break is a line break."""

    elements: ClassVar[dict[str, type[MarkdownElement]]] = Markdown.elements | {"fence": _Code, "code_block": _Code}

    def __init__(self, body: str) -> None:
        super().__init__("", hyperlinks=False)
        self.parsed = parse(body).to_tokens()
        _harden(self.parsed)


def _harden(tokens: Iterable[Token]) -> None:
    for token in tokens:
        token.type = "hardbreak" if token.type == "softbreak" else token.type
        _harden(token.children or ())


def panel(shown: Shown) -> RenderableType:
    """The card, less its buttons."""
    card = shown.card
    notes = [Text(note, "dim") for note in (*(f"Saved as {path}" for path in shown.files), card.footer) if note]
    content = Group(
        _Body(card.body), *([Text(), Text(card.sketch)] if card.sketch else []), *([Text(), *notes] if notes else [])
    )
    title = Text(card.title, "bold") if card.title else None
    return Panel(content, title=title, title_align="left", border_style=_COLOURS[card.tone], padding=(0, 1))


def numbered(buttons: Sequence[Button], first: int) -> Text:
    """Buttons that are pressed by number."""
    styles = {Tone.NEUTRAL: "", Tone.PRIMARY: "bold cyan"}
    labels = (
        Text.assemble((f"[{number}] ", "dim"), (button.label, styles.get(button.tone, _COLOURS[button.tone])))
        for number, button in enumerate(buttons, first)
    )
    return Text("  ") + Text("   ").join(labels)


def more(buttons: Sequence[Button], first: int, width: int) -> Text:
    """A menu's entries, which are pressed by number too. A line ends only between them."""
    lines = [f"  {MENU_LABEL}:"]
    for number, button in enumerate(buttons, first):
        entry = f"[{number}] {button.label}"
        if cell_len(f"{lines[-1]}  {entry}") > width:
            lines.append(" " * len(f"  {MENU_LABEL}:"))
        lines[-1] += f"  {entry}"
    return Text("\n".join(lines), "dim")


def as_words(card: Card) -> Text:
    """Buttons under an open question, where a number could be an answer."""
    words, menu = (
        " · ".join(button.label.lower() for button in buttons if button.label != "Answer")
        for buttons in (card.shown, card.menu)
    )
    line = f"  Type your answer{f', or: {words}' if words else '.'}"
    return Text(f"{line}\n  {MENU_LABEL}: {menu}" if menu else line, "dim")


def changes(shown: Shown, before: Card) -> Shown:
    """An edit without the paragraphs that are on screen already, since what is printed cannot be changed."""
    old, new = before.body.split("\n\n"), shown.card.body.split("\n\n")
    added = "\n\n".join(paragraph for paragraph in new if paragraph not in old)
    # Blank lines in code do not end a paragraph, so new code is shown with all that is around it.
    return shown if "```" in added else replace(shown, card=replace(shown.card, body=added))
