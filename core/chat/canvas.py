"""Draws in the points of a phone's screen, at three pixels to the point."""

import io
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Pillow is imported by the first picture, and not at start-up.
    from PIL import ImageFont

_SCALE = 3
_PUNCTUATION = "·…’"


class Canvas:
    """An opaque picture. Text is placed by its baseline."""

    def __init__(self, width: int, height: int, background: str) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), background)
        self._draw = ImageDraw.Draw(self._image)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str | None = None, outline: str | None = None
    ) -> None:
        """A rectangle with slightly rounded corners."""
        corners = [round(edge * _SCALE) for edge in (x, y, x + width, y + height)]
        self._draw.rounded_rectangle(corners, 2 * _SCALE, fill, outline, _SCALE)

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float) -> None:
        self._draw.line([(x * _SCALE, y * _SCALE) for x, y in points], colour, round(width * _SCALE), "curve")

    def polygon(self, points: Sequence[tuple[float, float]], colour: str) -> None:
        self._draw.polygon([(x * _SCALE, y * _SCALE) for x, y in points], colour)

    def text(self, x: float, y: float, text: str, size: int, colour: str, align: str = "l") -> None:
        """Text that starts (`l`), is centred (`m`) or ends (`r`) at `x`."""
        self._draw.text((x * _SCALE, y * _SCALE), _drawable(text), colour, _font(size), anchor=f"{align}s")

    def png(self) -> bytes:
        stream = io.BytesIO()
        self._image.save(stream, "PNG", compress_level=3)
        return stream.getvalue()


def width_of(text: str, size: int) -> float:
    """How many points the text takes."""
    return _font(size).getlength(_drawable(text)) / _SCALE


def legible(text: str) -> bool:
    """Whether the font has every letter of the text, accents aside."""
    return _drawable(text).count("?") == text.count("?")


def fitted(text: str, size: int, room: float) -> str:
    """The text, cut with an ellipsis if it is wider than the room."""
    while len(text) > 1 and width_of(text, size) > room:
        text = text[:-2].rstrip() + "…"
    return text


@cache
def _font(size: int) -> "ImageFont.FreeTypeFont | ImageFont.ImageFont":
    from PIL import ImageFont

    # Pillow's own font, so that the picture is the same on a machine that has none.
    return ImageFont.load_default(size * _SCALE)


def _drawable(text: str) -> str:
    """The font has little beyond ASCII, so a letter loses its accent rather than become a box."""
    letters = (char if char in _PUNCTUATION else unicodedata.normalize("NFKD", char)[0] for char in text)
    drawable = "".join(char if char.isascii() or char in _PUNCTUATION else "?" for char in letters)
    return drawable.replace(" ", "  ")  # Its spaces are so narrow that small words run together.
