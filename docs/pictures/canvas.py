"""A phone-wide column of chat messages, drawn from the top down."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

WIDTH, MARGIN, INDENT = 840, 28, 112
FONTS = {"plain": "Lato-Regular", "bold": "Lato-Bold", "italic": "Lato-Italic", "code": "DejaVuSansMono"}
SIZES = {"title": 32, "body": 29, "small": 24}
GREEN = "#248046"


@dataclass(frozen=True)
class Run:
    """Text in one of the styles of `FONTS`."""

    text: str
    style: str = "plain"


@dataclass(frozen=True)
class Theme:
    """A platform's colours. `buttons` has a fill for each style that its payloads name."""

    page: str
    panel: str
    ink: str
    faint: str
    buttons: dict[int | str | None, str]


DISCORD = Theme("#313338", "#232428", "#f2f3f5", "#b5bac1", {1: "#5865f2", 2: "#4e5058", 3: GREEN, 4: "#da373c"})
SLACK = Theme("#ffffff", "#efecf0", "#1d1c1d", "#616061", {"primary": "#007a5a", "danger": "#e01e5a", None: "#616061"})


def _font(style: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(f"{FONTS[style]}.ttf", size)


class Canvas:
    """Each call draws below the last."""

    def __init__(self, theme: Theme, heading: str) -> None:
        self._theme = theme
        self._back = Image.new("RGBA", (WIDTH, 4000), theme.page)
        self._front = Image.new("RGBA", self._back.size, theme.page + "00")
        self._pen = ImageDraw.Draw(self._front)
        self._left, self._right, self._y = INDENT, WIDTH - MARGIN, 84
        self._pen.rectangle((0, 0, WIDTH, 76), theme.panel)
        self._pen.text((MARGIN, 38), heading, theme.ink, _font("bold", 30), "lm")

    def author(self, name: str, *, app: bool = False) -> None:
        top, font = self._y + 20, _font("bold", 29)
        self._pen.rounded_rectangle((MARGIN, top, MARGIN + 64, top + 64), 20, "#5865f2" if app else "#c2631f")
        self._pen.text((MARGIN + 32, top + 32), name[0], "white", _font("bold", 34), "mm")
        self._pen.text((INDENT, top + 16), name, self._theme.ink, font, "lm")
        if app:
            x = INDENT + font.getlength(name) + 14
            self._pen.text((x, top + 18), "APP", self._theme.faint, _font("bold", 20), "lm")
        self._y = top + 44

    def text(self, runs: list[Run], role: str = "body") -> None:
        if not any(run.text for run in runs):
            return
        size, x = SIZES[role], float(self._left)
        ink, line = self._theme.faint if role == "small" else self._theme.ink, round(size * 1.36)
        for run in runs:
            font = _font("bold" if role == "title" else run.style, size)
            for word in re.findall(r"\n+|\S+| ", run.text):
                width = size if word == "✅" else font.getlength(word.strip("\n"))
                if "\n" in word or (word != " " and x + width > self._right):
                    x, self._y = self._left, self._y + line + (size // 2 if "\n\n" in word else 0)
                if word == "✅":
                    self._tick(x, size)
                else:
                    self._pen.text((x, self._y + size), word.strip("\n"), ink, font, "ls")
                x += width
        self._y += line + 10

    def quote(self, runs: list[Run]) -> None:
        top = self._y
        self._left += 24
        self.text(runs)
        self._left -= 24
        self._pen.rounded_rectangle((self._left, top, self._left + 6, self._y - 10), 3, "#6d6f78")

    def _tick(self, x: float, size: int) -> None:
        """The fonts have no emoji."""
        y = self._y + 4
        self._pen.rounded_rectangle((x, y, x + size, y + size), 6, "#3ba55c")
        self._pen.line([(x + 7, y + 15), (x + 12, y + 21), (x + 22, y + 8)], "white", 4, "curve")

    @contextmanager
    def embed(self, colour: int | None) -> Iterator[None]:
        """Put a panel with a coloured edge behind what is drawn meanwhile."""
        top = self._y
        self._left, self._right, self._y = INDENT + 28, WIDTH - MARGIN - 20, top + 18
        yield
        pen, bottom = ImageDraw.Draw(self._back), self._y + 8
        pen.rounded_rectangle((INDENT, top, INDENT + 30, bottom), 8, f"#{colour or 0x4E5058:06x}")
        pen.rectangle((INDENT + 8, top, WIDTH - MARGIN, bottom), self._theme.panel)
        self._left, self._right, self._y = INDENT, WIDTH - MARGIN, bottom + 12

    def buttons(self, row: list[tuple[str, int | str | None]]) -> None:
        x, font = float(INDENT), _font("bold", 25)
        for label, style in row:
            width = font.getlength(label) + 40
            if x + width > self._right:
                x, self._y = INDENT, self._y + 68
            self._pen.rounded_rectangle((x, self._y, x + width, self._y + 56), 10, self._theme.buttons[style])
            self._pen.text((x + width / 2, self._y + 28), label, "white", font, "mm")
            x += width + 12
        self._y += 68

    def divider(self, label: str) -> None:
        y, font = self._y + 28, _font("bold", 24)
        self._pen.text((MARGIN, y), label, self._theme.faint, font, "lm")
        self._pen.line((MARGIN + font.getlength(label) + 16, y, WIDTH - MARGIN, y), "#cccccc", 2)
        self._y = y + 20

    def save(self, path: Path) -> None:
        top, note = self._y + 16, "A drawing of the bot's real payloads, not a screenshot"
        self._pen.rectangle((0, top, WIDTH, top + 56), self._theme.panel)
        self._pen.text((WIDTH / 2, top + 28), note, self._theme.faint, _font("italic", 23), "mm")
        whole = Image.alpha_composite(self._back, self._front).crop((0, 0, WIDTH, top + 56))
        whole.convert("RGB").save(path, optimize=True)
