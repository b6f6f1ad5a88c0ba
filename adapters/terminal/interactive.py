"""`coach chat`: a conversation at the keyboard."""

import asyncio
import sys
from collections.abc import Awaitable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from cachetools import LRUCache
from prompt_toolkit import PromptSession
from prompt_toolkit.filters import is_multiline
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console
from rich.theme import Theme

from adapters.terminal import render
from adapters.terminal.adapter import DEFAULT_NAME, Shown, TerminalAdapter, TerminalError, existing_file
from adapters.terminal.lines import input_lines
from core.chat.actions import ANSWERING, Verb
from core.chat.cards import Button, Card, FieldKind, Form, Tone
from core.chat.labels import confirms, named

T = TypeVar("T")

_WELCOME = "Interview Coach. /help shows what I can do, Alt+Enter adds a line, and Ctrl+D leaves."
_CODE_KEYS = "Alt+Enter sends it, and Ctrl+X Ctrl+E opens your editor"
_QUIT = frozenset({"/quit", "/exit", "quit", "exit"})
_ATTACH = "/attach "
_RESUME = "/resume "
_DUE_EVERY = 5
_CARDS_KEPT = 20


class _Keyboard:
    """Lines from a person, with editing and multi-line paste, or else from a pipe."""

    def __init__(self) -> None:
        self.live = sys.stdin.isatty() and sys.stdout.isatty()
        self._lines = input_lines()
        keys = KeyBindings()

        @keys.add("escape", "enter", filter=~is_multiline)
        def new_line(event: KeyPressEvent) -> None:
            event.current_buffer.insert_text("\n")

        self._session = PromptSession[str](key_bindings=keys, enable_open_in_editor=True) if self.live else None

    async def read(self, default: str = "", *, code: bool = False) -> str:
        """A message, which goes on until any code fence in it is closed. Raises EOFError when the person leaves."""
        text = await self._line("> ", default, code=code)
        while text.count("```") % 2:
            text += "\n" + await self._line("… ")
        return text

    async def read_secret(self) -> str:
        """A line that is neither shown nor kept in the history."""
        try:
            if self.live:
                return await PromptSession[str]().prompt_async("> ", is_password=True, handle_sigint=False)
            return await anext(self._lines)
        except (KeyboardInterrupt, StopAsyncIteration):
            raise EOFError from None

    async def _line(self, prompt: str, default: str = "", *, code: bool = False) -> str:
        try:
            if self._session:
                with patch_stdout(raw=True):
                    # In several lines the keys swap: Enter adds a line, and Alt+Enter sends.
                    return await self._session.prompt_async(
                        prompt, default=default, multiline=code, handle_sigint=False
                    )
            line = await anext(self._lines)
        except (KeyboardInterrupt, StopAsyncIteration):
            raise EOFError from None
        print(f"{prompt}{line}")
        return line or default


class Conversation:
    """Shows cards, and turns what is typed into events."""

    def __init__(self, terminal: TerminalAdapter) -> None:
        self._terminal = terminal
        self._origin = terminal.origin(DEFAULT_NAME)
        self._keyboard = _Keyboard()
        self._console = Console(highlight=False, theme=Theme({"markdown.code": "cyan"}))
        self._buttons: list[Button] = []
        self._printed: LRUCache[str, Card] = LRUCache(_CARDS_KEPT)
        self._new_turn = True
        terminal.show = self._show

    async def run(self) -> None:
        """Talk until the input ends."""
        self._console.print(_WELCOME, style="dim")
        await self._terminal.run_due()
        if self._keyboard.live and not self._buttons:
            await self._wait(self._terminal.say(self._origin, "/practice"))
        watching = asyncio.create_task(self._watch_the_time())
        try:
            with suppress(EOFError):
                while (text := (await self._keyboard.read()).strip()).lower() not in _QUIT:
                    self._new_turn = True
                    await self._act(text)
        finally:
            watching.cancel()

    async def _watch_the_time(self) -> None:
        while True:
            await asyncio.sleep(_DUE_EVERY)
            await asyncio.shield(self._terminal.run_due())

    async def _act(self, text: str) -> None:
        try:
            if button := self._button(text):
                await self._press(button)
            elif text.startswith(_ATTACH):
                await self._wait(self._terminal.say(self._origin, "", _path(text.removeprefix(_ATTACH))))
            elif text.startswith(_RESUME):
                await self._wait(self._terminal.say(self._origin, _RESUME, _path(text.removeprefix(_RESUME))))
            elif text:
                await self._wait(self._terminal.say(self._origin, text))
        except TerminalError as error:
            self._console.print(f"Sorry, {error}.", style="red", markup=False)

    async def _press(self, button: Button) -> None:
        if form := await self._wait(self._terminal.press(self._origin, button.action)):
            file = None
            if any(field.kind is FieldKind.FILE and field.required for field in form.fields):
                self._console.print("The file's path", style="dim")
                file = _path(await self._keyboard.read())
            elif form.action.verb is Verb.CV_UPLOAD:
                self._console.print("Your résumé's path, or Enter to paste it instead", style="dim")
                if typed := (await self._keyboard.read()).strip():
                    file = _path(typed)
                    form = replace(form, fields=tuple(field for field in form.fields if field.name != "resume"))
            await self._wait(self._terminal.submit(self._origin, form, await self._fill(form), file))

    async def _fill(self, form: Form) -> dict[str, str]:
        fill = {}
        for field in form.fields:
            if field.kind is not FieldKind.FILE:
                code = field.name == "code"
                advice = _CODE_KEYS if code and self._keyboard.live else field.help
                self._console.print(": ".join(filter(None, (field.label, advice))), style="dim", markup=False)
                if field.kind is FieldKind.SECRET:
                    fill[field.name] = await self._keyboard.read_secret()
                else:
                    fill[field.name] = await self._keyboard.read(field.value, code=code)
        return fill

    async def _wait(self, turn: Awaitable[T]) -> T:
        with self._console.status("[dim]Working…") if self._keyboard.live else nullcontext():
            return await turn

    def _button(self, text: str) -> Button | None:
        """The button that the text presses: by its label, by its number, or Enter for the main one."""
        # The coach itself asks which of several is meant, and knows whether a Confirm is still the latest card.
        if len(found := named(self._buttons, text)) == 1 and not confirms(found[0]):
            return found[0]
        for number, button in enumerate(self._buttons, 1):
            by_key = text == str(number) or (not text and button.tone is Tone.PRIMARY)
            if by_key and not _asks(self._buttons):
                return button
        return None

    def _show(self, shown: Shown) -> None:
        if shown.to != DEFAULT_NAME:
            return
        before = self._printed.get(shown.ref) if shown.edited else None
        self._printed[shown.ref] = shown.card
        panel = render.panel(render.changes(shown, before) if before else shown)
        self._console.print(panel, width=min(self._console.width, render.WIDTH))
        if not shown.card.buttons:
            return
        if self._new_turn:
            self._buttons, self._new_turn = [], False
        if _asks(shown.card.buttons):
            self._console.print(render.as_words(shown.card))
            self._buttons = list(shown.card.buttons)
            return
        if _asks(self._buttons):
            # A reminder, say, that arrives under an open question. A number would be taken for the answer.
            self._console.print(render.as_words(shown.card))
            self._buttons += shown.card.buttons
            return
        for row in shown.card.shown_rows:
            self._console.print(render.numbered(row, len(self._buttons) + 1))
            self._buttons += row
        if menu := shown.card.menu:
            self._console.print(render.more(menu, len(self._buttons) + 1, self._console.width))
            self._buttons += menu


def _path(typed: str) -> Path:
    """The file, checked before a form asks for anything more. Dragging one into a terminal puts quotes around it."""
    return existing_file(Path(typed.strip(" '\"")))


def _asks(buttons: Sequence[Button]) -> bool:
    return any(button.action.verb in ANSWERING for button in buttons)
