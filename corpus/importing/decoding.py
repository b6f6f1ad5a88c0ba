"""Reads a deck's file as text, and tells the preview what may be wrong with its letters."""

import unicodedata

from corpus.encoding import to_text
from corpus.importing.deck import Deck
from corpus.importing.model import DeckError
from corpus.importing.text.placeholders import clean


def decode(data: bytes, deck: Deck) -> str:
    """The file's text, with Unix line ends. A guessed encoding is noted."""
    text, encoding = to_text(data)
    if not encoding:
        raise DeckError("The file is not text. Import Markdown, CSV, TSV, xlsx, YAML, or an Anki or Quizlet export.")
    if not encoding.startswith(("utf", "ascii")):
        deck.note(f"The file is not UTF-8 and was read as {encoding}. If letters look wrong, save it as UTF-8")
    if damaged := text.count("\ufffd"):
        deck.note(f"Characters that cannot be read are shown as \ufffd ({damaged:,} in all)")
    return unicodedata.normalize("NFC", clean(text))
