"""English word stems."""

from functools import cache
from typing import Any


def stem_of(word: str) -> str:
    """The word's Snowball stem."""
    return str(_stemmer().stemWord(word))


@cache
def _stemmer() -> Any:
    import snowballstemmer  # It loads every language's rules, so not at start-up.

    return snowballstemmer.stemmer("english")
