"""Those who answered a post before classes had a roster are in it."""

import pytest

from core.storage.engine import sqlite_url
from core.storage.transfer import back_up, restore
from tests.harness import Chat, database_url, only
from tests.upgrades.snapshots import HERE, TAKEN_AT, unpack


@pytest.mark.storage
async def test_an_earlier_answer_puts_its_author_in_the_class(tmp_path, models):
    await back_up(sqlite_url(unpack(HERE / "0012.sql", tmp_path / "old.db")), tmp_path / "backup")
    await restore(tmp_path / "backup", database_url(tmp_path), TAKEN_AT)
    async with Chat(tmp_path, models) as chat:
        chat.clock.moment = TAKEN_AT
        await chat.wait(minutes=1)
        assert "1. ana · 3 points" in only(await chat.say("/leaderboard", channel="#study"))
        assert "ana: answered 1 of 1, 1 correct" in only(await chat.say("/study report", who="boss", channel="#study"))
