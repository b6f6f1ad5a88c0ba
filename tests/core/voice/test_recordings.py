"""What becomes of a recording's words. `test_transcribing.py` has the model."""

import asyncio
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

import pytest

from core.chat.events import Attachment, Said
from core.voice import transcriber
from core.voice.speech import Speech, as_written
from tests.coding import EXPLAINED, PROBLEM
from tests.core.rounds.test_follow_up import HASHMAP, MOST, REST, TOTALS
from tests.harness import BANK, QUESTION, QUIET, WRONG, Chat, only

ANSWERS = "SELECT answer FROM attempts ORDER BY id"
MISHEARD = QUESTION.answer.replace("queue", "cue").replace("stack", "snack")


async def ask(chat, question=QUESTION):
    return (await chat.say(f"/practice {question.id}"))[0]


async def correct(chat, text, **more):
    return await chat.press("Correct it", fill={"answer": text}, **more)


@asynccontextmanager
async def still_listening(chat, heard, words):
    """Gives a list that then holds the recording's replies."""
    heard.free.clear()
    sending, replies = asyncio.create_task(chat.line(attach=heard(words))), []
    await heard.started.wait()
    yield replies
    heard.free.set()
    replies += await sending


async def test_it_is_shown_and_graded_with_only_the_question_as_a_prompt_and_no_audio_is_kept(chat, heard):
    await ask(chat)
    shown, feedback, *_ = await chat.line(attach=heard(QUESTION.answer))
    assert (QUESTION.answer in shown, shown.buttons) == (True, ["Correct it"])
    assert f"20 seconds, at {3 * len(QUESTION.answer.split())} words a minute" in shown
    assert feedback.text.startswith("Correct")
    assert (heard.questions, heard.paths[0].parent.exists()) == ([QUESTION.question], False)
    assert only(await chat.say("Correct it")).buttons == ["Correct it"]


async def test_a_forms_recording_follows_its_text(chat, heard):
    await ask(chat)
    await chat.press("Answer", fill={"answer": "A stack is LIFO."}, attach=heard("A queue is FIFO."))
    assert await chat.rows(ANSWERS) == [("A stack is LIFO.\n\nA queue is FIFO.",)]


async def test_requests_and_labels_work_as_typed(chat, heard):
    await ask(chat)
    assert QUESTION.hint in (await chat.line(attach=heard("Can I get a hint?")))[-1]
    await chat.say("stop")
    await chat.say("/topics")
    assert (await chat.line(attach=heard("SQL.")))[-1].question_id.startswith("sql/")
    assert await chat.rows(ANSWERS) == []


async def test_the_assistant_hears_it(chat, heard):
    assert "Acme" in (await chat.line(attach=heard("I have an Acme interview on 2027-01-12")))[-1]


@pytest.mark.parametrize(("misheard", "hinted"), [(MISHEARD, False), (WRONG, True)])
async def test_a_correction_replaces_the_grade_and_a_rewrite_counts_as_helped(chat, heard, misheard, hinted):
    await ask(chat)
    await chat.line(attach=heard(misheard))
    await chat.restart()
    assert misheard in only(await chat.press("Correct it"))
    assert any(reply.text.startswith("Correct\n") for reply in await correct(chat, QUESTION.answer))
    assert await chat.rows("SELECT answer, hinted FROM attempts") == [(QUESTION.answer, hinted)]
    assert await chat.rows(TOTALS) == [(1, 1, 1)]


async def test_a_reply_to_a_follow_up_is_taken_back(chat, heard):
    await chat.answer(MOST, HASHMAP)
    await chat.line(attach=heard(REST))
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    await correct(chat, WRONG)
    assert (await chat.rows(TOTALS), await chat.rows(ANSWERS)) == ([(1, 1, 0.5)], [(MOST,)])


async def test_words_at_a_whiteboard_are_taken_back_until_the_next_act(chat, heard):
    await chat.say(f"/practice {PROBLEM.id} kind:whiteboard")
    misheard = f"{EXPLAINED} Then a hash nap."
    await chat.line(attach=heard(misheard))
    await correct(chat, EXPLAINED)
    assert "hash nap" not in only(await chat.rows("SELECT state FROM rounds"))[0]
    await chat.line(attach=heard("The lookup in the map is the costly step."))
    await chat.say("hint")
    assert "can't be corrected" in only(await chat.press("Correct it"))


async def test_an_option_is_confirmed_before_it_counts(chat, heard):
    await chat.say("/practice java kind:choice")
    assert only(await chat.line(attach=heard("Option B."))).buttons == ["B"]
    assert await chat.rows(ANSWERS) == []
    await chat.press("B")
    assert only(await chat.rows(ANSWERS))[0].startswith("B. ")


async def test_words_that_are_refused_are_still_shown(chat, heard):
    await chat.say("/practice java kind:choice")
    replies = await chat.line(attach=heard("Bee, or else the sea."))
    assert ("> Bee, or else the sea." in replies[0], "haven't counted" in replies[-1]) == (True, True)
    assert await chat.rows(ANSWERS) == []


async def test_on_a_study_post_a_correction_leaves_the_points_to_an_admin(chat, heard):
    here = {"channel": "study"}
    await chat.say("/study setup topic:java time:9am timezone:UTC", who="boss", **here)
    await chat.say(f"/study now {QUESTION.id}", who="boss", **here)
    await chat.say("@coach", attach=heard(WRONG), **here)
    assert "only if an admin agrees" in (await correct(chat, QUESTION.answer, **here))[0]
    assert await chat.rows("SELECT verdict FROM study_answers") == [("incorrect",)]
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    assert WRONG in (await chat.say("/study settle", who="boss", **here))[0]


async def test_in_a_mock_it_counts_from_when_it_was_sent_and_cannot_be_rewritten(chat, heard):
    await chat.say("/mock")
    answer = BANK.questions[only(await chat.press("Java")).question_id].answer
    await chat.wait(minutes=19, seconds=55)
    async with still_listening(chat, heard, f"{answer} Hash nap.") as replies:
        assert await chat.wait(seconds=6) == []
    assert "Question 2 of 10" in replies[-1]
    assert "new answer" in only(await correct(chat, WRONG))
    assert "the answer that counts" in only(await correct(chat, answer))
    assert await chat.rows(ANSWERS) == [(answer,)]
    assert "Time is up" in only(await chat.wait(seconds=6))


async def test_it_is_not_taken_for_a_question_that_came_meanwhile(chat, heard):
    await ask(chat)
    async with still_listening(chat, heard, QUESTION.answer) as replies:
        await chat.say("skip")
    assert ("question changed" in only(replies), QUESTION.answer in only(replies)) == (True, True)
    assert await chat.rows(ANSWERS) == []


async def test_after_a_restart_midway_it_is_asked_for_again(chat, heard):
    await ask(chat)
    heard.free.clear()
    sending = asyncio.create_task(chat.say("To begin with,", attach=heard(QUESTION.answer)))
    await heard.started.wait()
    sending.cancel()
    with suppress(asyncio.CancelledError):
        await sending
    heard.free.set()
    await chat.restart()
    reply = only(await chat.wait(minutes=10))
    assert ("send it again" in reply, "To begin with," in reply, await chat.rows(ANSWERS)) == (True, True, [])


async def test_the_first_use_announces_the_download(tmp_path, models, heard, monkeypatch):
    monkeypatch.setattr(transcriber, "downloaded", lambda: False)
    async with Chat(tmp_path, models, policy=replace(QUIET, announce_waits=True)) as chat:
        assert "downloading the speech model" in (await chat.line(attach=heard("Help.")))[0]


async def test_recordings_that_are_too_large_or_overheard_are_not_downloaded(chat):
    async def read():
        raise AssertionError("downloaded")

    origin = chat.terminal.origin("ana")
    await chat.coach.handle(Said("large", origin, "", (Attachment("a.mp3", 25_000_001, read),)))
    assert "The limit is 25 MB" in only(await chat.wait(seconds=1))
    downloads = []

    async def note():
        downloads.append(1)
        return b""

    thread = replace(origin, place=replace(origin.place, channel="#general", thread="talk"))
    await chat.coach.handle(Said("talk", thread, "", (Attachment("a.ogg", 10, note),), addressed=False))
    assert (downloads, await chat.wait(seconds=1)) == ([], [])


async def test_every_unreadable_message_gets_a_reply_with_no_round_open(chat):
    for key in "ab":
        await chat.coach.handle(Said(key, chat.terminal.origin("ana"), "", readable=False))
        assert "can't read plain messages" in only(await chat.wait(seconds=1))


def test_delivery_judges_pace_only_when_there_is_enough_of_it():
    assert Speech("two words", 1).delivery == "Delivery: 1 second, at 120 words a minute."
    assert Speech("word " * 100, 75).delivery == (
        "Delivery: 1 minute 15 seconds, at 80 words a minute, which is on the slow side."
    )


def test_complexities_are_written_as_they_are_typed():
    said = "It is big O of N log N, or O of n squared, and takes-O of one. Hello of one kind."
    assert as_written(said) == "It is O(n log n), or O(n^2), and takes O(1). Hello of one kind."
