"""The lists of words in `wording.yaml`."""

from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from corpus.reading import read_yaml


@cache
def listed(name: str) -> frozenset[str]:
    """The words of one list, in lower case."""
    lists = read_yaml(Path(__file__).with_name("wording.yaml"), TypeAdapter(dict[str, str]).validate_python)
    return frozenset(lists[name].split())
