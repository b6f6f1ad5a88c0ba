"""A sabotage takes effect whatever the timing, or the simulation would catch it only by luck."""

import asyncio
from dataclasses import replace

import pytest

from benchmarks.faults.launcher import SABOTAGES
from core.chat.events import Said


@pytest.mark.parametrize("in_hand", [True, False], ids=["while the original is in hand", "afterwards"])
@pytest.mark.parametrize(("sabotaged", "attempts"), [(False, 1), (True, 2)], ids=["intact", "sabotaged"])
async def test_only_the_duplicate_guard_stops_a_copy(chat, monkeypatch, in_hand, sabotaged, attempts):
    if sabotaged:
        SABOTAGES["duplicate guard"](monkeypatch.setattr)
    await chat.say("/mock")
    await chat.press("Java")
    original = Said(
        "key", chat.terminal.origin("ana"), "It depends on the size of the input. " * 8
    )  # Plainly an answer.
    copy = replace(original)
    if in_hand:
        await asyncio.gather(chat.coach.handle(original), chat.coach.handle(copy))
    else:
        await chat.coach.handle(original)
        await chat.coach.handle(copy)
    assert await chat.rows("SELECT count(*) FROM attempts") == [(attempts,)]
