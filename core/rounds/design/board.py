"""A diagram while it is being changed."""

from core.rounds.design.names import CALLER, PRODUCTS, is_kind_of, key_of

MOST_BOXES = 20
MOST_ARROWS = 40
LONGEST_LABEL = 32


class Board:
    """Boxes by name, and the label of each arrow. Whatever is past the limits is noted in `left_out`."""

    def __init__(self, boxes: list[str], arrows: dict[tuple[str, str], str]) -> None:
        self.boxes, self.arrows = boxes, arrows
        self.left_out: list[str] = []

    def find(self, name: str, loosely: bool = True) -> str | None:
        """The box of that name or, loosely, the only one that the name could refer to."""
        name = _cut(name)
        same = [box for box in self.boxes if key_of(box) == key_of(name)]
        kinds = [box for box in self.boxes if is_kind_of(box, name) and (loosely or key_of(box) in PRODUCTS)]
        general = [box for box in self.boxes if loosely and PRODUCTS.get(key_of(name)) == key_of(box)]
        return next((found[0] for found in (same[:1], kinds, general) if len(found) == 1), None)

    def box(self, name: str, loosely: bool = True) -> str:
        """The box of that name, added if it is new."""
        found = self.find(name, loosely)
        if found is None:
            (self.boxes if len(self.boxes) < MOST_BOXES else self.left_out).append(_cut(name))
        return found or _cut(name)

    def join(self, source: str, target: str, label: str = "") -> None:
        room = len(self.arrows) < MOST_ARROWS or (source, target) in self.arrows
        if source not in self.boxes or target not in self.boxes:
            return
        if room:
            self.arrows[source, target] = _cut(label) or self.arrows.get((source, target), "")
        else:
            self.left_out.append(f"{source} → {target}")

    def put_between(self, box: str, source: str, target: str) -> None:
        if box in self.boxes and box not in (source, target):
            self.join(source, box, self.arrows.pop((source, target), ""))
            self.join(box, target)

    def put_before(self, box: str, target: str) -> None:
        """Whatever led to the target now leads to it through the box. A box with arrows of its own takes over none."""
        if not any(box in ends for ends in self.arrows):
            for source in self._sources(target):
                self.put_between(box, source, target)
        if box != target:
            self.join(box, target)

    def put_first(self, box: str) -> None:
        """Put a box that has no arrows between the design's first caller and all that it calls."""
        first = next((start for start, _ in self.arrows if not self._sources(start)), None)
        if first is None or any(box in ends for ends in self.arrows):
            return
        if not CALLER.search(key_of(first)):
            self.join(box, first)
            return
        for target in [end for start, end in self.arrows if start == first]:
            self.put_between(box, first, target)

    def remove(self, box: str) -> None:
        """Take a box out, and join what led to it to whatever would be cut off."""
        sources, targets = self._sources(box), [end for start, end in self.arrows if start == box != end]
        self.boxes.remove(box)
        self.arrows = {ends: label for ends, label in self.arrows.items() if box not in ends}
        for target in [target for target in targets if not self._sources(target)]:
            for source in sources:
                if source != target:
                    self.join(source, target)

    def rename(self, box: str, name: str) -> None:
        name = next((other for other in self.boxes if other != box and key_of(other) == key_of(_cut(name))), _cut(name))
        new = {other: name if other == box else other for other in self.boxes}
        self.boxes = list(dict.fromkeys(new.values()))
        self.arrows = {(new[a], new[b]): label for (a, b), label in self.arrows.items() if a == b or new[a] != new[b]}

    def _sources(self, box: str) -> list[str]:
        return [start for start, end in self.arrows if end == box != start]


def _cut(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1].rstrip() + "…"
