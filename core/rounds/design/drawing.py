"""Shows diagrams: as a picture for a phone, and as text."""

import math
from collections.abc import Sequence

from core.chat.canvas import Canvas, fitted, legible
from core.rounds.design.diagram import Diagram
from core.rounds.design.layout import LINE, SMALL, TEXT, Layout, Point, lay_out
from core.runner.worker import Worker

_BACKGROUND, _PANEL, _EDGE = "#182234", "#2b3850", "#4a5a78"
_INK, _MUTED = "#f5f8fc", "#aebbd0"
_ACCENTS = ("#62b6f5", "#f7a93b")
_PHONE, _MARGIN, _HEADING, _TITLE = 360, 14, 44, 17


async def draw(worker: Worker, *titled_diagrams: tuple[str, Diagram]) -> bytes:
    """A PNG of the diagrams beside each other, each under its title."""
    return await worker.run(picture, titled_diagrams)


def picture(titled_diagrams: Sequence[tuple[str, Diagram]]) -> bytes:
    """What `draw` returns, made in this process."""
    layouts = [lay_out(diagram) for _, diagram in titled_diagrams]
    widths = [max(_PHONE / len(layouts), layout.width + 2 * _MARGIN) for layout in layouts]
    width, height = math.ceil(sum(widths)), math.ceil(max(LINE, *(one.height for one in layouts))) + _HEADING + _MARGIN
    canvas = Canvas(width, height, _BACKGROUND)
    canvas.box(0, 0, width - 0.3, height - 0.3, outline=_EDGE)
    for place, ((title, _), layout, room) in enumerate(zip(titled_diagrams, layouts, widths, strict=True)):
        left, accent = sum(widths[:place]), _ACCENTS[place % len(_ACCENTS)]
        if place:
            canvas.line([(left, _MARGIN), (left, height - _MARGIN)], _EDGE, 1)
        canvas.text(left + room / 2, 28, fitted(title, _TITLE, room - _MARGIN), _TITLE, accent, "m")
        if not layout.boxes:
            canvas.text(left + room / 2, _HEADING + 12, "No boxes", TEXT, _MUTED, "m")
        _paint(canvas, layout, left + (room - layout.width) / 2, accent)
    return canvas.png()


def sketch(diagram: Diagram) -> str:
    """Each box with its arrows beneath it. A box that the picture can only number has that number here."""
    names = {name: name if legible(name) else f"{name} (Box {n})" for n, name in enumerate(diagram.boxes, 1)}
    lines = []
    for box in diagram.boxes:
        arrows = [arrow for arrow in diagram.arrows if arrow.source == box]
        if arrows or all(arrow.target != box for arrow in diagram.arrows):
            lines.append(f"[{names[box]}]")
        for arrow in arrows:
            lines.append(f"  {'└' if arrow is arrows[-1] else '├'}─> [{names[arrow.target]}] {arrow.label}".rstrip())
    return "\n".join(lines).replace("`", "'")


def _paint(canvas: Canvas, layout: Layout, left: float, accent: str) -> None:
    def at(point: Point) -> Point:
        return point[0] + left, point[1] + _HEADING

    for route in layout.routes:
        canvas.line([at(point) for point in route.course], _MUTED, 1.5)
        for (x, y), tip in route.heads:
            across, along = (tip[1] - y) * 0.45, (tip[0] - x) * 0.45
            canvas.polygon([at(tip), at((x + across, y - along)), at((x - across, y + along))], _MUTED)
        x, y = at(route.label_at)
        canvas.text(x, y + 4, route.label, SMALL, _INK, "m")
    for box in layout.boxes:
        x, y = at(box.centre)
        canvas.box(x - box.width / 2, y - box.height / 2, box.width, box.height, _PANEL, accent)
        for row, line in enumerate(box.lines):
            canvas.text(x, y + 5 + LINE * (row - (len(box.lines) - 1) / 2), line, TEXT, _INK, "m")
