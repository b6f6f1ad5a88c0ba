"""Members by topics, as a picture for a phone 360 points wide and as text. Drawing is pure, and run in the worker."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.chat.canvas import Canvas, fitted, legible
from core.chat.markup import clean
from core.domain.attempts import Totals
from core.domain.study import Work
from core.study.figures import Figures, by_topic, totals

MEMBERS_SHOWN = 80
_TOPICS_SHOWN = 9
_LETTERS = "ABCDEFGHI"

# Orange against blue survives every common kind of colour blindness, and each cell has its figure too.
_BACKGROUND, _PANEL, _EDGE, _INK, _MUTED = "#182234", "#212d43", "#4a5a78", "#f5f8fc", "#aebbd0"
_ORANGE, _BLUE = "#f7a93b", "#62b6f5"
_BANDS = ((50, _ORANGE, _BACKGROUND, "under 50%"), (75, "#56627a", _INK, "50 to 74%"), (101, "#1f6cb5", _INK, "75% up"))
_WIDTH, _LEFT, _RIGHT, _NAMES_LEFT, _CELLS_LEFT = 360, 10, 350, 28, 120
_ROW, _WIDEST_CELL, _SMALL, _BODY, _HEADING = 16, 46, 10, 11, 14
_ROWS_A_BLOCK = 20


@dataclass(frozen=True, slots=True)
class Row:
    """Percentages right: over all topics, and then for each column. None is no decided answer."""

    name: str
    cells: tuple[int | None, ...]
    needs_help: bool = False


@dataclass(frozen=True, slots=True)
class Grid:
    """The weakest topics, the class's row, and the members' rows in the report's order."""

    topics: tuple[str, ...]
    everyone: Row
    rows: tuple[Row, ...]
    note: str

    @property
    def columns(self) -> tuple[str, ...]:
        return "All", *_LETTERS[: len(self.topics)]


def grid_of(figures: Figures) -> Grid:
    """As much of the class as stays readable, those who need help first."""
    topics, shown = list(figures.topics)[:_TOPICS_SHOWN], figures.standings[:MEMBERS_SHOWN]

    def cells(work: Sequence[Work]) -> tuple[int | None, ...]:
        theirs = by_topic(work)
        shares = (total.accuracy for total in (totals(work), *(theirs.get(topic, Totals()) for topic in topics)))
        return tuple(None if share is None else round(100 * share) for share in shares)

    parts = ((len(topics), len(figures.topics), "topics"), (len(shown), len(figures.standings), "members"))
    return Grid(
        tuple(figures.topics[topic] for topic in topics),
        Row("Whole class", cells(figures.work)),
        tuple(Row(standing.member.name, cells(standing.work), bool(standing.concerns)) for standing in shown),
        ", ".join(f"{some} of {every} {noun}" for some, every, noun in parts if some < every),
    )


def sketch(grid: Grid) -> str:
    """The grid in fixed-width text. Names come last, where their width does not matter."""
    lines = [f"Members by topics, % right{f' ({grid.note})' if grid.note else ''}"]
    lines += [f"{letter}  {clean(topic)}" for letter, topic in zip(_LETTERS, grid.topics, strict=False)]
    lines.append("".join(f"{column:>4}" for column in grid.columns))
    for row in (grid.everyone, *grid.rows):
        cells = "".join(f"{'·' if cell is None else cell:>4}" for cell in row.cells)
        lines.append(f"{cells}  {'!' if row.needs_help else ' '} {clean(row.name)}")
    return "\n".join([*lines, "! needs help   · no decided answer"])


def draw(grid: Grid) -> bytes:
    """The grid as a PNG. The columns' letters come again every twenty rows, so that they are always on screen."""
    top = 52 + 14 * len(grid.topics)
    headings = -(-len(grid.rows) // _ROWS_A_BLOCK)
    height = top + _ROW * (1 + len(grid.rows) + headings) + 16
    canvas = Canvas(_WIDTH, height, _BACKGROUND)
    canvas.box(0, 0, _WIDTH - 0.3, height - 0.3, outline=_EDGE)
    _key(canvas, grid)
    width = min(_WIDEST_CELL, (_RIGHT - _CELLS_LEFT) / len(grid.columns))
    y = top
    for position, row in enumerate(grid.rows):
        if position % _ROWS_A_BLOCK == 0:
            for n, column in enumerate(grid.columns):
                canvas.text(_CELLS_LEFT + (n + 0.5) * width - 0.5, y + 11.5, column, _BODY, _BLUE, "m")
            y += _ROW
        if position == 0:
            _row(canvas, grid.everyone, "", y, width)
            y += _ROW + 6
        _row(canvas, row, str(position + 1), y, width)
        y += _ROW
    return canvas.png()


def _key(canvas: Canvas, grid: Grid) -> None:
    canvas.text(_LEFT, 22, "Members by topics", _HEADING, _BLUE)
    canvas.text(_RIGHT, 22, grid.note, _SMALL, _MUTED, "r")
    for n, (_, fill, _, words) in enumerate(_BANDS):
        canvas.box(_LEFT + n * 70, 31, 9, 9, fill)
        canvas.text(_LEFT + n * 70 + 12, 39, words, _SMALL, _MUTED)
    canvas.text(_RIGHT, 39, "orange name: needs help", _SMALL, _ORANGE, "r")
    for n, topic in enumerate(grid.topics):
        canvas.text(_LEFT, 57 + 14 * n, _LETTERS[n], _BODY, _BLUE)
        label = topic if legible(topic) else f"Weakest topic {n + 1}"
        canvas.text(_NAMES_LEFT, 57 + 14 * n, fitted(label, _BODY, _RIGHT - _NAMES_LEFT), _BODY, _INK)


def _row(canvas: Canvas, row: Row, number: str, y: float, width: float) -> None:
    # The report's text has the same numbers, for a name that the font cannot draw.
    drawable = " ".join("".join(char for char in row.name if legible(char)).split())
    name = drawable if any(map(str.isalnum, drawable)) else f"Member {number}"
    canvas.text(_NAMES_LEFT - 5, y + 11.5, number, _SMALL, _MUTED, "r")
    colour = _ORANGE if row.needs_help else _INK
    canvas.text(_NAMES_LEFT, y + 11.5, fitted(name, _BODY, _CELLS_LEFT - _NAMES_LEFT - 3), _BODY, colour)
    for n, cell in enumerate(row.cells):
        x = _CELLS_LEFT + n * width
        if cell is None:
            canvas.box(x, y, width - 1.5, _ROW - 1.5, _PANEL)
        else:
            _, fill, ink, _ = next(band for band in _BANDS if cell < band[0])
            canvas.box(x, y, width - 1.5, _ROW - 1.5, fill)
            canvas.text(x + width / 2 - 0.5, y + 11, str(cell), _SMALL, ink, "m")
