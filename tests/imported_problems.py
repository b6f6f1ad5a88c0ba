"""An instructor's coding problem with no more than it needs, and attempts at it."""

import yaml

RIGHT = "def count_above(marks, bar):\n    return sum(mark > bar for mark in marks)\n"
COUNTS_TIES = RIGHT.replace(">", ">=")
IN_JAVASCRIPT = "function countAbove(marks, bar) {\n  return marks.filter((mark) => mark > bar).length;\n}\n"
SECRET = "7331"
PROBLEM = {
    "title": "Above the bar",
    "statement": "Return how many of the `marks` are above `bar`.",
    "signature": "count_above(marks: int[], bar: int) -> int",
    "cases": [
        {"args": [[1, 5, 9], 4], "expected": 2},
        {"args": [[], 0], "expected": 0},
        {"args": [[7331, 2], 7331], "expected": 0},
        {"args": [[-3, -1], -2], "expected": 1},
    ],
    "reference": RIGHT,
}


def problem(*without, **changes):
    return {name: value for name, value in (PROBLEM | changes).items() if name not in without}


def as_yaml(data):
    return yaml.safe_dump(data, sort_keys=False)
