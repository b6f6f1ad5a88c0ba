"""Databases that released versions made, kept as SQL text with the buttons that were then on screen.

After adding a migration, `python -m tests.upgrades.snapshots` keeps one more. Those that exist never change.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from core.chat.events import Said
from core.chat.ports import SendError
from core.domain.grades import Grade, Judge, Verdict
from core.languages.python.language import PYTHON
from core.runner.worker import Worker
from core.storage.upgrade import revisions
from tests.coding import EXPLAINED, PAIRS_WITH_ITSELF, PROBLEM, RIGHT
from tests.core.privacy.steps import link
from tests.harness import BANK, DATABASES, MONDAY_NOON, QUESTION, WRONG, Chat, Models

HERE = Path(__file__).parent
SNAPSHOTS = sorted(HERE.glob("*.sql"))
TAKEN_AT = MONDAY_NOON + timedelta(days=1)
PASSPHRASE, PHONE = "purple otter canoe", "+14155550132"
DECK_QUESTION, DECK_ANSWER = "Why preheat an oven?", "So that the dough rises before its crust sets."


def unpack(snapshot, file):
    """Make the SQLite file as that version left it."""
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(snapshot.read_text(encoding="utf-8"))
    return file


def show_buttons(snapshot, folder):
    """Put that version's buttons on the terminal of the chat in the folder."""
    screens = folder / "terminal" / "screens"
    screens.mkdir(parents=True)
    for name, text in json.loads(snapshot.with_suffix(".json").read_text()).items():
        (screens / name).write_text(text)


async def _yesterday(chat):
    await chat.answer(QUESTION.answer)
    await chat.press("Good")
    await chat.answer(WRONG, BANK.in_topic("sql-queries")[0], who="bob")
    await link(chat)
    await chat.say("/settings remind:18:00 quiet:sun")
    await chat.say(f'/interviews add Acme date:2027-02-01 contact:"Sam Reyes" phone:{PHONE}')
    await chat.press("Passphrase", fill={"passphrase": PASSPHRASE})
    deck = chat.folder / "Kitchen.csv"
    deck.write_text(f"Topic,Question,Answer\nBaking,{DECK_QUESTION},{DECK_ANSWER}\n")
    await chat.say("/deck import", attach=deck)
    await chat.press("Confirm")
    await chat.say("/mock", who="dee")
    await chat.press("SQL", who="dee")
    await chat.say("I don't know", who="dee")
    await chat.say("stop", who="dee")
    await _submit(chat, "ana", RIGHT)
    await chat.say("stop")


async def _submit(chat, who, code):
    await chat.say(f"/practice {PROBLEM.id} interviewer:veda", who=who)
    await chat.say(PROBLEM.answer, who=who)
    await chat.say("The lookup.", who=who)
    await chat.press("Submit", fill={"code": code, "explanation": EXPLAINED}, who=who)


async def _leave_rounds_open(chat):
    await chat.say("/study setup topic:sql time:9", who="boss", channel="#study")
    await chat.say(f"/study now {QUESTION.id}", who="boss", channel="#study")
    await chat.press("Answer", fill={"answer": QUESTION.answer}, channel="#study")
    await chat.say(f"/practice {QUESTION.id}")
    await _submit(chat, "cy", PAIRS_WITH_ITSELF)
    await chat.say("/mock", who="dee")
    await chat.press("Java", who="dee")
    await chat.say("I don't know", who="dee")


class _Stalled:
    """A grader that is still at work when the snapshot is taken."""

    def __init__(self):
        self.asked, self.free = asyncio.Event(), asyncio.Event()

    async def grade(self, _rubric, _answer):
        self.asked.set()
        await self.free.wait()
        return Grade(verdict=Verdict.CORRECT, score=1, grader=Judge.LLM)


async def _refuse(_delivery):
    raise SendError("The platform is down.")


async def _take(folder, models, snapshot):
    stalled = _Stalled()
    async with Chat(folder, models) as chat:
        await _yesterday(chat)
        await chat.at(TAKEN_AT)
        await _leave_rounds_open(chat)
        await chat.restart(llm=stalled)
        await chat.say(f"/practice {QUESTION.id}", who="eve")
        chat.terminal.send = _refuse
        await chat.say("/topics", who="fay")
        answering = asyncio.create_task(
            chat.coach.handle(Said("stalled", chat.terminal.origin("eve"), QUESTION.answer))
        )
        await stalled.asked.wait()
        with closing(sqlite3.connect(folder / "coach.db")) as connection:
            lines = list(connection.iterdump())
        stalled.free.set()
        await answering
    screens = {file.name: file.read_text() for file in sorted((folder / "terminal" / "screens").iterdir())}
    snapshot.with_suffix(".json").write_text(json.dumps(screens, indent=1) + "\n")
    snapshot.write_text("\n".join(lines) + "\n", encoding="utf-8")


async def main():
    snapshot = HERE / f"{revisions()[0]}.sql"
    if snapshot.exists() or DATABASES:
        sys.exit(f"{snapshot} is kept already." if snapshot.exists() else "Unset COACH_TEST_POSTGRES first.")
    models = Models(Worker())
    try:
        await PYTHON.warm(models.runner)
        with TemporaryDirectory() as folder:
            await _take(Path(folder), models, snapshot)
    finally:
        await models.search.close()
        await models.runner.close()
        await models.worker.close()


if __name__ == "__main__":
    asyncio.run(main())
