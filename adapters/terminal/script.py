"""`coach chat --json`: one line in, one line out, when the turn is complete."""

from pathlib import Path
from typing import Any, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, field_validator, model_validator

from adapters.terminal.adapter import DEFAULT_NAME, Shown, TerminalAdapter, TerminalError
from core.chat.cards import Card, FieldKind, Form
from core.chat.events import Origin
from core.chat.markup import literal
from core.domain.clock import SettableClock

_YEARS = range(1971, 9000)
_NO_CONTROL = r"^[^\x00-\x1f]+$"


class ScriptLine(BaseModel):
    """What a script may ask for."""

    model_config = ConfigDict(extra="forbid")

    say: str | None = None
    press: str | None = Field(default=None, min_length=1)
    fill: dict[str, str] | None = None
    attach: Path | None = None
    at: AwareDatetime | None = None
    name: str = Field(default=DEFAULT_NAME, alias="as", pattern=_NO_CONTROL, max_length=80)
    channel: str = Field(default="", alias="in", pattern=_NO_CONTROL, max_length=80)

    @field_validator("channel")
    @classmethod
    def _with_hash(cls, channel: str) -> str:
        return "#" + channel.removeprefix("#")

    @model_validator(mode="after")
    def _one_act(self) -> Self:
        if self.press is not None and self.say is not None:
            raise ValueError("a line has either say or press, not both")
        if self.fill is not None and self.press is None:
            raise ValueError("fill needs press, to open the form")
        if all(value is None for value in (self.say, self.press, self.attach, self.at)):
            raise ValueError("a line needs say, press or at")
        if self.at and self.at.year not in _YEARS:
            raise ValueError(f"at must be in the years {_YEARS[0]} to {_YEARS[-1]}")
        return self


class Script:
    """Acts out lines. With a clock that it may set, it is a simulation."""

    def __init__(self, terminal: TerminalAdapter, clock: SettableClock | None = None) -> None:
        self._terminal = terminal
        self._clock = clock
        self._shown: list[Shown] = []
        terminal.show = self._shown.append

    async def answer(self, line: ScriptLine) -> dict[str, Any]:
        """The line's replies. Those of a line that ends in an error come with the next one."""
        if line.at:
            if self._clock is None:
                raise TerminalError("at needs --simulate")
            self._clock.moment = line.at
        await self._terminal.run_due()
        origin = self._terminal.origin(line.name, line.channel)
        if line.press is not None:
            await self._press(origin, line.press, line)
        elif line.say is not None or line.attach:
            await self._terminal.say(origin, line.say or "", line.attach)
        replies = [_reply(shown) for shown in self._shown]
        self._shown.clear()
        return {"replies": replies}

    async def _press(self, origin: Origin, words: str, line: ScriptLine) -> None:
        origin, action = self._terminal.button(origin, words)
        filled = line.fill is not None or line.attach
        if filled and not self._terminal.opens_form(action):
            raise TerminalError(f"the button {words!r} opens no form to fill")
        form = await self._terminal.press(origin, action)
        if form and line.attach and all(field.kind is not FieldKind.FILE for field in form.fields):
            raise TerminalError(f"the form of the button {words!r} takes no file")
        if form and filled:
            await self._terminal.submit(origin, form, line.fill or {}, line.attach)
        elif form:
            self._terminal.present(line.name, _describe(form))


def _describe(form: Form) -> Card:
    fields = (field for field in form.fields if field.kind is not FieldKind.FILE)
    lines = "\n".join(literal(f"{field.label} ({field.name}): {field.value}") for field in fields)
    return Card(f"{form.intro}\n\n{lines}", form.title)


def _reply(shown: Shown) -> dict[str, Any]:
    return {
        "to": shown.to,
        "text": "\n\n".join(filter(None, (shown.card.text, shown.card.sketch))),
        "buttons": [button.label for button in shown.card.buttons],
        "shown": [button.label for button in shown.card.shown],
        "edited": shown.edited,
        "files": [str(path) for path in shown.files],
        "question_id": shown.card.question_id,
    }
