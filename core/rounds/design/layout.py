"""Places a diagram's boxes and routes its arrows, from top to bottom, with Graphviz. Run in the worker."""

from dataclasses import dataclass

from core.chat.canvas import fitted, legible, width_of
from core.rounds.design.diagram import Diagram

TEXT, SMALL, LINE = 15, 12, 18
_ROOM = 96
_INCH = 72
_SPACE = '<<TABLE FIXEDSIZE="TRUE" WIDTH="{}" HEIGHT="16" BORDER="0"><TR><TD></TD></TR></TABLE>>'

Point = tuple[float, float]


@dataclass(frozen=True)
class Box:
    """A box, by its centre."""

    centre: Point
    width: float
    height: float
    lines: list[str]


@dataclass(frozen=True)
class Route:
    """An arrow's course, each of its heads as a base and a tip, and its label by its centre."""

    course: list[Point]
    heads: list[tuple[Point, Point]]
    label: str
    label_at: Point


@dataclass(frozen=True)
class Layout:
    """In points from the top left."""

    width: float
    height: float
    boxes: list[Box]
    routes: list[Route]


def lay_out(diagram: Diagram) -> Layout:
    """No arrow crosses a box. A box whose name the font cannot show bears its number, as in the sketch."""
    import pygraphviz  # Only the worker pays for loading Graphviz.

    graph = pygraphviz.AGraph(directed=True, strict=False, nodesep=0.17, ranksep=0.36)
    # Graphviz is given sizes and numbers only, so that it never interprets a learner's words.
    lines = [_wrapped(name if legible(name) else f"Box {number}") for number, name in enumerate(diagram.boxes, 1)]
    sizes = [(max(48, *(width_of(line, TEXT) + 16 for line in box)), LINE * len(box) + 14.0) for box in lines]
    for index, (width, height) in enumerate(sizes):
        graph.add_node(index, label="", shape="box", fixedsize=True, width=width / _INCH, height=height / _INCH)
    labels = _labels(diagram)
    pairs = {(diagram.boxes.index(arrow.source), diagram.boxes.index(arrow.target)) for arrow in diagram.arrows}
    for (source, target), label in labels.items():
        both = source != target and (target, source) in pairs and (target, source) not in labels
        room = _SPACE.format(round(width_of(label, SMALL)) + 8)
        graph.add_edge(source, target, dir="both" if both else "forward", arrowsize=0.8, label=room if label else "")
    if any(labels.values()):
        graph.graph_attr["ranksep"] = 0.25
    graph.layout("dot")
    width, height = map(float, (graph.graph_attr["bb"] or "0,0").split(",")[-2:])
    boxes = [Box(_point(graph.get_node(i).attr["pos"], height), *sizes[i], lines[i]) for i in range(len(lines))]
    edges = [(graph.get_edge(*ends).attr, label) for ends, label in labels.items()]
    routes = [_route(edge["pos"], label, edge["lp"] if label else "0,0", height) for edge, label in edges]
    graph.close()
    return Layout(width, height, boxes, routes)


def _labels(diagram: Diagram) -> dict[tuple[int, int], str]:
    """Each line to draw. Two arrows that run opposite ways with one label are one line."""
    labels: dict[tuple[int, int], str] = {}
    for arrow in diagram.arrows:
        source, target = diagram.boxes.index(arrow.source), diagram.boxes.index(arrow.target)
        label = fitted(arrow.label, SMALL, _ROOM) if legible(arrow.label) else ""
        if labels.get((target, source)) != label:
            labels[source, target] = label
    return labels


def _wrapped(name: str) -> list[str]:
    lines: list[str] = []
    for word in name.split():
        if lines and width_of(f"{lines[-1]} {word}", TEXT) <= _ROOM * 0.8:
            lines[-1] += f" {word}"
        else:
            lines.append(fitted(word, TEXT, _ROOM * 1.5))
    return lines


def _point(written: str, height: float) -> Point:
    x, y = written.split(",")[-2:]
    return float(x), height - float(y)


def _route(spline: str, label: str, label_at: str, height: float) -> Route:
    parts = spline.replace("\\\n", "").split()
    controls = [complex(*_point(part, height)) for part in parts if part[0] not in "se"]
    curve = [
        (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
        for a, b, c, d in zip(controls[::3], controls[1::3], controls[2::3], controls[3::3], strict=False)
        for t in (step / 12 for step in range(13))
    ]
    course = [(point.real, point.imag) for point in curve]
    heads = [(course[0 if part[0] == "s" else -1], _point(part, height)) for part in parts if part[0] in "se"]
    return Route(course, heads, label, _point(label_at, height))
