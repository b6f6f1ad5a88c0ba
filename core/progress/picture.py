"""The progress picture, laid out for a phone 360 points wide. Pure, and run in the worker."""

from core.chat.canvas import Canvas, fitted, width_of
from core.domain.days import WEEKDAYS
from core.progress.figures import WEEKS, Progress, calendar

# Blue against orange, and shades that differ in lightness, survive every common kind of colour blindness.
_BACKGROUND, _PANEL, _EDGE = "#182234", "#2b3850", "#4a5a78"
_INK, _MUTED = "#f5f8fc", "#aebbd0"
_BLUE, _ORANGE = "#62b6f5", "#f7a93b"
_SHADES = (_PANEL, "#2f6aa3", "#3f93d8", "#7cc4fa", "#d3ecff")
_SHAKY = 0.6

_WIDTH, _LEFT, _RIGHT = 360, 16, 344
_HEADLINE_HEIGHT, _HEADING_HEIGHT, _TOPIC_HEIGHT, _FOOT_HEIGHT = 70, 30, 28, 166
_SMALL, _BODY, _HEADING, _LARGE = 11, 13, 14, 26
_CELL = 13
_REVIEWS_LEFT = 208


def draw_progress(progress: Progress) -> bytes:
    """A PNG of the headline figures, mastery by topic, the calendar and the coming reviews."""
    foot = _HEADLINE_HEIGHT + _HEADING_HEIGHT + _TOPIC_HEIGHT * max(1, len(progress.charted))
    canvas = Canvas(_WIDTH, foot + _FOOT_HEIGHT, _BACKGROUND)
    # The edge sets the picture apart from a dark theme.
    canvas.box(0, 0, _WIDTH - 0.3, foot + _FOOT_HEIGHT - 0.3, outline=_EDGE)
    _headline(canvas, progress)
    _mastery(canvas, progress, _HEADLINE_HEIGHT)
    _activity(canvas, progress, foot)
    _reviews(canvas, progress, foot)
    return canvas.png()


def _headline(canvas: Canvas, progress: Progress) -> None:
    figures = (
        (f"{progress.answered:,}", "question" if progress.answered == 1 else "questions"),
        ("-" if progress.accuracy is None else f"{progress.accuracy:.0%}", "accuracy"),
        (f"{progress.streak:,}", "day streak"),
    )
    column = (_RIGHT - _LEFT) / len(figures)
    for position, (figure, name) in enumerate(figures):
        middle = _LEFT + column * (position + 0.5)
        canvas.text(middle, 38, figure, _LARGE, _INK, "m")
        canvas.text(middle, 55, name, _BODY, _MUTED, "m")
    canvas.box(_LEFT, _HEADLINE_HEIGHT - 2, _RIGHT - _LEFT, 0.4, _EDGE)


def _mastery(canvas: Canvas, progress: Progress, top: int) -> None:
    canvas.text(_LEFT, top + 20, "Mastery by topic", _HEADING, _BLUE)
    canvas.text(_RIGHT, top + 20, progress.charted_note, _SMALL, _MUTED, "r")
    top += _HEADING_HEIGHT
    if not progress.charted:
        canvas.text(_LEFT, top + 12, "Appears once an answer has a verdict.", _BODY, _MUTED)
    for row, topic in enumerate(progress.charted):
        y = top + row * _TOPIC_HEIGHT + 11
        share, basis = f"{topic.accuracy:.0%}", f" of {topic.counted:,}"
        share_ends = _RIGHT - width_of(basis, _SMALL)
        colour = _ORANGE if topic.accuracy < _SHAKY else _BLUE
        room = share_ends - width_of(share, _BODY) - _LEFT - 8
        canvas.text(_LEFT, y, fitted(topic.label, _BODY, room), _BODY, _INK)
        canvas.text(share_ends, y, share, _BODY, _INK, "r")
        canvas.text(_RIGHT, y, basis, _SMALL, _MUTED, "r")
        canvas.box(_LEFT, y + 5, _RIGHT - _LEFT, 5, _PANEL)
        canvas.box(_LEFT, y + 5, max(4, (_RIGHT - _LEFT) * topic.accuracy), 5, colour)


def _activity(canvas: Canvas, progress: Progress, top: int) -> None:
    canvas.text(_LEFT, top + 20, f"Last {WEEKS} weeks", _HEADING, _BLUE)
    left, top, side = _LEFT + 15, top + 42, _CELL - 2.4
    for weekday in (0, 2, 4, 6):
        canvas.text(_LEFT + 5, top + weekday * _CELL + 9.5, WEEKDAYS[weekday][0], _SMALL, _MUTED, "m")
    for position, day in enumerate(calendar(progress.today)):
        week, weekday = divmod(position, 7)
        x, y = left + week * _CELL, top + weekday * _CELL
        if weekday == 0 and day.day <= 7:
            canvas.text(x, top - 5, f"{day:%b}", _SMALL, _MUTED)
        if day in progress.rest_days:
            _rest(canvas, x, y, side)
        else:
            canvas.box(x, y, side, side, _SHADES[progress.shade(day)])
        if day == progress.today:
            canvas.box(x - 1.4, y - 1.4, side + 2.8, side + 2.8, outline=_ORANGE)
    y = top + 7 * _CELL + 15
    canvas.text(_LEFT, y, "less", _SMALL, _MUTED)
    for position, shade in enumerate(_SHADES):
        canvas.box(_LEFT + 24 + position * 10, y - 8, 8, 8, shade)
    canvas.text(_LEFT + 76, y, "more", _SMALL, _MUTED)
    if progress.rest_days:
        _rest(canvas, _LEFT + 114, y - 8, 8)
        canvas.text(_LEFT + 125, y, "rest day", _SMALL, _MUTED)


def _rest(canvas: Canvas, x: float, y: float, side: float) -> None:
    canvas.box(x + side / 2 - 2.5, y + side / 2 - 0.5, 5, 1, _MUTED)


def _reviews(canvas: Canvas, progress: Progress, top: int) -> None:
    canvas.text(_REVIEWS_LEFT, top + 20, "Coming reviews", _HEADING, _BLUE)
    left = _REVIEWS_LEFT + 38
    # A handful of reviews should look like a handful.
    most = max(5, *progress.coming)
    room = _RIGHT - left - width_of(f"{most:,}", _BODY) - 5
    for row, (day, reviews) in enumerate(progress.coming_days):
        y, today = top + 40 + row * 18, day == progress.today
        canvas.text(_REVIEWS_LEFT, y, "Today" if today else f"{day:%a}", _SMALL + 1, _INK if today else _MUTED)
        if reviews:
            length = max(3, room * reviews / most)
            canvas.box(left, y - 9.5, length, 10, _ORANGE if today else _BLUE)
            canvas.text(left + length + 5, y, f"{reviews:,}", _BODY, _INK)
        else:
            canvas.text(left, y, "0", _SMALL + 1, _MUTED)
