"""/stories, as transcripts."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

from core.chat.events import Said
from core.turn import Turn
from tests.core.privacy.steps import link
from tests.core.rounds.behavioural.answers import DISAGREEMENT, MENTORING, STORY
from tests.harness import BANK, only

pytestmark = pytest.mark.storage


async def tell(chat, text=STORY, **more):
    await chat.say(f"/practice {DISAGREEMENT.id}", **more)
    await chat.say(text, **more)
    await chat.press("Finish", **more)
    return only(await chat.press("Save story", **more))


async def add(chat, who="ana", **fields):
    await chat.say("/stories", who=who)
    return only(await chat.press("Add a story", fill={"story": MENTORING} | fields, who=who))


async def test_a_story_is_kept_when_asked_and_the_bare_themes_are_shown(chat):
    assert "no saved stories" in only(await chat.say("/stories"))
    assert "under conflict" in await tell(chat)
    await chat.restart()
    assert "No story yet: ownership, failure," in only(await chat.say("/stories"))
    assert STORY in only(await chat.say("/stories 1"))
    assert "no story with that number" in only(await chat.say("/stories 1", who="bob"))


@pytest.mark.parametrize(("choice", "kept"), [("Replace it", 1), ("Keep both", 2)])
async def test_a_second_telling_replaces_the_first_only_if_asked(chat, choice, kept):
    await tell(chat)
    assert "already have" in await tell(chat, f"{STORY} He agreed.")
    assert await chat.rows("SELECT text FROM stories") == [(STORY,)]
    await chat.press(choice)
    assert await chat.rows("SELECT count(DISTINCT question_id), max(text) FROM stories") == [
        (kept, f"{STORY} He agreed.")
    ]


async def test_a_written_story_finds_its_theme_and_is_rehearsed_in_reviews_until_deleted(chat):
    assert "Saved “*Priya* <b>” under mentoring" in await add(chat, title="*Priya* <b>")
    await chat.wait(days=1)
    assert "· due" in only(await chat.say("/stories"))
    review = only(await chat.say("/review"))
    assert (BANK.get(review.question_id).theme, "from memory" in review, "Priya" in review) == (
        "mentoring",
        True,
        False,
    )
    await chat.say("/stories 1")
    assert "under influence" in only(await chat.press("Edit", fill={"story": MENTORING, "theme": "Influence"}))
    assert await chat.rows("SELECT question_id FROM cards") == await chat.rows("SELECT question_id FROM stories")
    await chat.say("/stories 1")
    await chat.press("Delete")
    assert "Deleted" in only(await chat.press("Confirm"))
    assert await chat.rows("SELECT question_id FROM stories UNION SELECT question_id FROM cards") == []


async def test_an_unknown_theme_is_refused_with_the_themes(chat):
    assert "ownership, conflict" in await add(chat, theme="heroics")
    assert await chat.rows("SELECT id FROM stories") == []


async def test_a_story_is_suggested_for_a_question_in_any_words(chat):
    await add(chat, title="The graduate")
    await add(chat, story=STORY, title="Invoices", theme="conflict")
    assert "Try The graduate" in only(await chat.say("/stories how have you helped a junior colleague grow"))
    assert "None of your stories" in only(await chat.say("/stories why do you want to leave your job"))
    assert "not like any" in only(await chat.say("/stories banana bread"))
    assert "Suggest a story" not in only(await chat.say(f"/practice {DISAGREEMENT.id} interviewer:adinath")).buttons
    await chat.say(f"/practice {DISAGREEMENT.id}")
    assert "Try Invoices" in only(await chat.press("Suggest a story"))


async def test_nobody_else_in_a_channel_is_shown_a_story(chat):
    await add(chat)
    replies = await chat.say("/stories 1", channel="#general")
    assert [reply.to for reply in replies if "graduate" in reply] == ["ana"]


async def test_stories_that_are_typed_for_in_a_thread_come_by_dm(chat):
    await add(chat)
    origin = chat.terminal.origin("ana", "#general")
    await chat.say(f"/practice {DISAGREEMENT.id}", channel="#general")
    with patch.object(Turn, "in_own_room", True), patch.object(Turn, "message") as by_dm:
        await chat.coach.handle(Said("typed", replace(origin, handle=""), "/stories 1"))
    assert MENTORING in by_dm.call_args.args[0].text
    assert "by DM" in only(await chat.wait(seconds=1))


async def test_stories_are_merged_exported_and_erased(chat):
    await tell(chat)
    await add(chat, who="bob")
    await link(chat)
    exported = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
    assert {story["text"] for story in exported["stories"]} == {STORY, MENTORING}
    assert "stories" in only(await chat.say("/forget"))
    await chat.press("Confirm")
    assert await chat.rows("SELECT id FROM stories") == []
