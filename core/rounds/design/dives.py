"""Chooses the deep dives from what the learner said and left out. Pure."""

import re
from collections.abc import Collection

from corpus.cases import Case

ASKED = 3


def choose(case: Case, words: str, left_out: Collection[int]) -> tuple[int, ...]:
    """Positions in the case, the most invited first. One of them lets the highest level be shown, if any does.

    `left_out` counts the architecture's points from 1.
    """

    def invited(position: int) -> int:
        dive = case.dives[position]
        named = any(re.search(rf"\b{re.escape(word)}", words, re.IGNORECASE) for word in dive.said)
        return 2 if named or dive.left_out in left_out else int(not (dive.said or dive.left_out))

    ranked = sorted(range(len(case.dives)), key=invited, reverse=True)
    hardest = [each for each in ranked if any(point.level == "staff" for point in case.dives[each].points)]
    return tuple(sorted([*dict.fromkeys([*hardest[:1], *ranked])][:ASKED], key=ranked.index))
