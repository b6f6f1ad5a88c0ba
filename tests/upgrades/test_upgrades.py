"""Every kept database opens whole in this version, and what was under way in it goes on."""

import json
from pathlib import Path

import pytest

from core.languages.python.language import PYTHON
from core.storage.database import open_database
from core.storage.engine import sqlite_url
from core.storage.transfer import back_up, restore
from tests.coding import EXPLAINED, RIGHT
from tests.core.storage.contents import contents, narrowed
from tests.harness import QUESTION, WRONG, Chat, database_url, only
from tests.upgrades.snapshots import DECK_QUESTION, PASSPHRASE, PHONE, SNAPSHOTS, TAKEN_AT, show_buttons, unpack

pytestmark = pytest.mark.parametrize("snapshot", SNAPSHOTS, ids=lambda snapshot: snapshot.stem)


async def test_it_opens_with_every_row(snapshot, tmp_path):
    url = sqlite_url(unpack(snapshot, tmp_path / "coach.db"))
    kept = await contents(url)
    promised = ("attempts", "submissions", "study_answers", "deck_cards", "contacts", "mocks", "jobs", "outbox")
    assert [table for table in promised if not kept[table]] == []
    async with open_database(url):
        opened = narrowed(await contents(url), kept)
    for table, column in (("rounds", "state"), ("jobs", "payload")):
        for before, after in zip(kept[table], opened[table], strict=True):
            assert values_in(json.loads(before.pop(column))) <= values_in(json.loads(after.pop(column)))
    assert opened == kept


def values_in(stored):
    """Migrations move the values in stored JSON about, and lose none. Its version is theirs to change."""
    if isinstance(stored, dict):
        stored = [value for name, value in stored.items() if name != "version"]
    return set().union(*map(values_in, stored)) if isinstance(stored, list) else {stored}


@pytest.mark.storage
async def test_after_a_backup_and_a_restore_everyone_carries_on(snapshot, tmp_path, models):
    await back_up(sqlite_url(unpack(snapshot, tmp_path / "old.db")), tmp_path / "backup")
    await restore(tmp_path / "backup", database_url(tmp_path), TAKEN_AT)
    show_buttons(snapshot, tmp_path)
    await PYTHON.warm(models.runner)
    async with Chat(tmp_path, models) as chat:
        chat.clock.moment = TAKEN_AT
        waiting = await chat.wait(minutes=1)
        assert only([reply for reply in waiting if reply.to == "fay"]).text.startswith("Topics")
        assert next(reply for reply in waiting if reply.to == "eve").text.startswith("Correct")

        assert (await chat.say(QUESTION.answer))[0].text.startswith("Correct")
        assert "Question 3 of 10" in only(await chat.press("Skip", who="dee"))
        judged = await chat.press("Submit", fill={"code": RIGHT, "explanation": EXPLAINED}, who="cy")
        assert only(judged).text.startswith("Full pass")
        answered = await chat.press("Answer", fill={"answer": QUESTION.answer}, who="gus", channel="#study")
        assert "2 answers so far" in only([reply for reply in answered if reply.to == "#study"])

        # Bob's account is linked to Ana's, so what she added is his too.
        assert DECK_QUESTION in only(await chat.say("/practice baking", who="bob"))
        await chat.say("/interviews show Acme", who="bob")
        assert PHONE in only(await chat.press("Passphrase", fill={"passphrase": PASSPHRASE}, who="bob"))
        await chat.say("/export", who="bob")
        exported = only(await chat.press("Passphrase", fill={"passphrase": PASSPHRASE}, who="bob"))
        assert any(WRONG.encode() in Path(file).read_bytes() for file in exported.files)
