import io

import pytest
from PIL import Image

from core.rounds.design.diagram import Diagram, revised
from core.rounds.design.drawing import draw, picture, sketch
from core.rounds.design.layout import lay_out
from core.runner.worker import Worker
from corpus.cases import load_cases

PLAIN = revised(Diagram(), "client -> lb -> api -> cache, db")
AWKWARD = ["", "a -> b -> c -> a", "a -retry-> a", "Add a cache", "клиент <-> 缓存", "a -> b -> c -> d; a -skips-> d"]


def size(png):
    return Image.open(io.BytesIO(png)).size


def crossings(layout):
    return [
        box.lines
        for box in layout.boxes
        for route in layout.routes
        for x, y in route.course
        if abs(x - box.centre[0]) < box.width / 2 - 2 and abs(y - box.centre[1]) < box.height / 2 - 2
    ]


async def test_the_worker_draws_a_picture_as_wide_as_a_phone():
    worker = Worker()
    try:
        assert size(await draw(worker, ("Yours", PLAIN)))[0] == 1080
    finally:
        await worker.close()


def test_arrows_run_down_the_page():
    client, balancer, api, cache, database = (box.centre[1] for box in lay_out(PLAIN).boxes)
    assert client < balancer < api < cache == database


@pytest.mark.parametrize("text", AWKWARD)
def test_awkward_diagrams_are_drawn_whole(text):
    diagram = revised(Diagram(), text)
    layout = lay_out(diagram)
    assert len(layout.boxes) == len(diagram.boxes)
    assert sum(len(route.heads) for route in layout.routes) == len(diagram.arrows)
    assert crossings(layout) == []
    assert size(picture([("Yours", diagram), ("Reference", PLAIN)]))[0] >= 1080


def test_a_name_that_the_font_lacks_is_numbered_in_both_forms():
    diagram = revised(Diagram(), "api -> 缓存")
    assert (lay_out(diagram).boxes[1].lines, sketch(diagram)) == (["Box 2"], "[api]\n  └─> [缓存 (Box 2)]")


def test_the_sketch_has_every_arrow_and_every_lone_box():
    diagram = revised(Diagram(), "api -> cache; api -writes-> db. Add a CDN")
    assert sketch(diagram).splitlines() == ["[api]", "  ├─> [cache]", "  └─> [db] writes", "[CDN]"]


def test_every_case_s_diagram_is_narrow_and_clear():
    for case in load_cases()[1]:
        layout = lay_out(revised(Diagram(), "\n".join(case.stages.architecture.diagram)))
        assert (layout.width <= 500, crossings(layout)) == (True, []), case.id
