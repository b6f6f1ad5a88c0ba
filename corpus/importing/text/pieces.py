"""What stands in for the things that a chat card cannot show: tables, images and sounds."""

import re
from urllib.parse import unquote

from corpus.importing.text.placeholders import BLOCK, Placeholders

MISSING_MEDIA = re.compile(r"\[(?:image|sound|video) not imported")
_TABLE_WIDTH = 72


def missing(kind: str, source: str = "", description: str = "") -> str:
    """The words that take the place of an image, a sound or a video."""
    name = "" if source.startswith("data:") else unquote(source.split("?")[0]).rpartition("/")[2]
    label = " ".join(re.sub(r"[\[\]\x00-\x1f]", " ", description.strip() or name).split())[:120]
    return f"[{kind} not imported: {label}]" if label else f"[{kind} not imported]"


def table(rows: list[list[str]], placeholders: Placeholders, *, headed: bool) -> str:
    """A narrow table as a code block, and a wide one as a line for each row."""
    rows = [[" ".join(cell.split()) for cell in row] for row in rows if any(cell.strip() for cell in row)]
    if len(rows) < 2 or any(BLOCK in cell for row in rows for cell in row):
        lines = (" | ".join(filter(None, row)) for row in rows)
        return re.sub(r"(?: \|)? ?(\x01\d+\x03) ?(?:\| )?", r"\n\1\n", "\n".join(lines))
    shown = [[re.sub(r"\*\*(\w[^*]*)\*\*", r"\1", cell) for cell in row] for row in rows]
    shown = [[placeholders.shown(cell) for cell in row] for row in shown]
    widths: dict[int, int] = {}
    for row in shown:
        for column, cell in enumerate(row):
            widths[column] = max(widths.get(column, 0), len(cell))
    if sum(widths.values()) + 3 * (len(widths) - 1) <= _TABLE_WIDTH:
        lines = (" | ".join(cell.ljust(widths[n]) for n, cell in enumerate(row)).rstrip() for row in shown)
        return placeholders.block("\n".join(lines))
    names = {n: f"{name[:80]}: " for n, name in enumerate(rows.pop(0)) if name} if headed else {}
    return "\n".join("- " + " · ".join(names.get(n, "") + cell for n, cell in enumerate(row) if cell) for row in rows)
