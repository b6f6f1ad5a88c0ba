"""Which button a typed label names."""

from collections.abc import Iterable
from dataclasses import replace

from core.chat.cards import Button, Card


def as_word(text: str) -> str:
    """A label or typed text, without the letter case, spacing and closing punctuation that make no difference."""
    words = " ".join(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    return words.rstrip(" .,;:!?…") or words


def distinct(card: Card) -> Card:
    """The card with a number after each label that repeats, so that every button can be named."""
    taken: set[str] = set()

    def numbered(button: Button) -> Button:
        label, number = button.label, 1
        while as_word(label) in taken:
            number += 1
            label = f"{button.label} ({number})"
        taken.add(as_word(label))
        return replace(button, label=label)

    return replace(card, rows=tuple(tuple(map(numbered, row)) for row in card.rows))


def named(buttons: Iterable[Button], text: str) -> list[Button]:
    """The last button with that whole label, or else all whose labels have it before " · "."""
    by_label, word = {as_word(button.label): button for button in buttons}, as_word(text)
    if word in by_label:
        return [by_label[word]]
    return [button for button in by_label.values() if _start(button) == word]


def confirms(button: Button) -> bool:
    """Whether it is a Confirm, which can be typed only while its card is the latest."""
    return _start(button) == "confirm"


def _start(button: Button) -> str:
    return as_word(button.label.partition(" · ")[0])
