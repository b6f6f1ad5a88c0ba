"""Puts diagrams on a card."""

from collections.abc import Sequence
from dataclasses import replace

import structlog

from core.chat.cards import Card, File
from core.chat.markup import fenced
from core.rounds.design.diagram import Diagram
from core.rounds.design.drawing import draw, sketch
from core.runner.worker import WorkerError
from core.turn import Services

Designs = Sequence[tuple[str, Diagram]]
"""Each with its title."""

_log = structlog.get_logger()


async def picture(services: Services, designs: Designs) -> bytes:
    """A PNG, or nothing if the worker is lost, which should not cost the learner their reply."""
    try:
        return await draw(services.worker, *designs)
    except WorkerError as error:
        _log.warning("A design was not drawn", cause=str(error))
        return b""


def with_picture(card: Card, designs: Designs, png: bytes) -> Card:
    """The card with the picture, or else with the diagrams as text."""
    text = "\n\n".join(f"{title}\n{sketch(diagram)}" for title, diagram in designs)
    if png:
        return replace(card, files=(File("design.png", png),), sketch=text)
    return replace(card, body=f"{card.body}\n\n{fenced(text)}")
