import io
from datetime import date, timedelta

import pytest
from PIL import Image

from core.chat.canvas import fitted, width_of
from core.progress.cards import progress_card
from core.progress.figures import Progress, TopicScore, calendar
from core.progress.picture import draw_progress
from core.progress.sketch import sketch

SUNDAY = date(2027, 1, 10)


def score(number, accuracy, counted=2, title="Topic"):
    return TopicScore(
        id=str(number), track="SQL", title=f"{title} {number}", answered=counted, counted=counted, accuracy=accuracy
    )


def progress(**changes):
    numbers = {"answered": 1, "sessions": 0, "streak": 1, "due": 0, "held_back": 0, "misses": 0, "coming": (0,) * 7}
    nothing = {"accuracy": None, "topics": (), "rest_days": (), "next_review": None}
    return Progress(**{"today": SUNDAY, "activity": {SUNDAY: 1}} | numbers | nothing | changes)


CROWDED = progress(
    answered=999_999,
    accuracy=1,
    streak=3_650,
    topics=[score(n, n / 44, 22_222, "A *very* long café title " * 4) for n in range(45)],
    activity=dict.fromkeys(calendar(SUNDAY)[1:], 500),
    rest_days=calendar(SUNDAY)[:1],
    coming=(12_345, 1, 0, 0, 9_999, 0, 3),
)


@pytest.mark.parametrize("figures", [progress(), CROWDED], ids=["bare", "crowded"])
def test_everything_stays_inside_the_margins(figures):
    assert max(map(len, sketch(figures).splitlines())) <= 44
    picture = Image.open(io.BytesIO(draw_progress(figures)))
    width, height = picture.size
    assert (picture.mode, height < 1.25 * width) == ("RGB", True)
    for margin in (
        (9, 9, 36, height - 9),
        (width - 36, 9, width - 9, height - 9),
        (9, height - 27, width - 9, height - 9),
    ):
        assert len(picture.crop(margin).getcolors(10_000)) == 1


def test_of_many_topics_the_chart_has_both_ends_and_the_text_has_all():
    assert [topic.id for topic in CROWDED.charted] == ["0", "1", "2", "42", "43", "44"]
    text = progress_card(CROWDED).text
    assert [topic.id for topic in CROWDED.topics if f"{topic.title} {topic.accuracy:.0%}" not in text] == []


def test_one_answer_does_not_rank_a_topic():
    figures = progress(topics=[score(n, n / 9, counted=2 if n in (4, 5) else 1) for n in range(10)])
    assert [topic.id for topic in figures.weakest] == ["4", "5"]
    assert [topic.id for topic in figures.charted] == ["0", "4", "5", "7", "8", "9"]


def test_the_sketch_puts_each_day_and_figure_in_its_place():
    activity = {SUNDAY: 16, SUNDAY - timedelta(days=7): 1}
    rest = SUNDAY - timedelta(days=14)
    figures = progress(topics=[score(1, 0.7)], activity=activity, rest_days=[rest], coming=(2, 1, 0, 0, 0, 0, 0))
    lines = sketch(figures).splitlines()
    assert "SQL · Topic 1                ███████···  70%" in lines
    assert "Sun · · · · · · · · · - ░ █" in lines
    assert lines[-7:-4] == ["Today 2 ██", "Mon   1 █", "Tue   0"]


def test_a_label_is_cut_only_when_it_must_be():
    assert fitted("Joins", 13, 100) == "Joins"
    cut = fitted("Joins and queries " * 5, 13, 100)
    assert (cut[-1], 80 < width_of(cut, 13) <= 100) == ("…", True)
