"""Live quizzes, as transcripts."""

import asyncio
import re
import secrets
from datetime import timedelta
from unittest.mock import patch

import pytest

from core.chat.actions import Action, Verb
from core.chat.events import Access, Pressed, Said
from core.chat.markup import plain
from core.chat.ports import SendError
from tests.harness import BANK, WRONG, Chat, only

ROOM = "#class"
FLASHCARDS = {
    "What does a stack give back first?": "The newest element.",
    "What does DNS do?": "It translates names to IP addresses.",
}


def with_words(replies, words):
    return only([reply for reply in replies if words in reply])


class Room:
    def __init__(self, chat):
        self.chat = chat

    async def say(self, line, who="boss"):
        return await self.chat.say(line, who=who, channel=ROOM)

    async def start(self, options="java count:2"):
        await self.say(f"/quiz start {options}")
        return await self.next(10)

    async def next(self, seconds=8):
        self.card = with_words(await self.chat.wait(seconds=seconds), "seconds left")
        self.opened = self.chat.clock.now()
        if self.card.buttons != ["Answer"]:
            answer = plain(BANK.get(self.card.question_id).answer)
            self.right = only([x for x in self.card.buttons if f"\n{x}. {answer}\n" in self.card.text])
            self.wrong = next(x for x in self.card.buttons if x != self.right)
        return self.card

    async def tap(self, who, letter):
        return only(await self.chat.press(letter, who=who, channel=ROOM))

    async def stamped(self, who, letter, second, channel=ROOM):
        """A tap on the first question, which the platform says came so long after it was posted."""
        origin, action = self.chat.terminal.origin(who, channel), Action(Verb.QUIZ_TAP, ("1", "0", letter))
        at = self.opened + timedelta(seconds=second)
        await self.chat.coach.handle(Pressed(secrets.token_hex(), origin, action, at=at))
        return await self.chat.wait(seconds=0)

    async def as_member(self, line, who="ana", channel=ROOM):
        async def access():
            return Access()

        await self.chat.coach.handle(
            Said(secrets.token_hex(), self.chat.terminal.origin(who, channel), line, access=access)
        )
        return only([reply for reply in await self.chat.wait(seconds=0) if reply.to == who])


@pytest.fixture
def room(chat):
    return Room(chat)


async def test_a_quiz_from_start_to_podium(chat, room):
    first = await room.start()
    assert (first.to, first.shown, "20 seconds left" in first) == (ROOM, first.buttons, True)
    assert first.buttons == list("ABCDE"[: len(first.buttons)])
    taken = await room.tap("ana", room.right)
    assert (taken.to, taken.text) == ("ana", f"{room.right} is in for question 1.")
    assert "already answered" in await room.tap("ana", room.wrong)
    await room.tap("cy", room.wrong)
    assert only(await chat.wait(seconds=10)).text == "10 seconds left · 2 answers so far"
    await room.tap("bob", room.right)
    reveal = with_words(await chat.wait(seconds=11), "Answer 1 of 2")
    assert f"- {room.right}: 2 (67%)" in reveal
    assert f"- {room.wrong}: 1 (33%)" in reveal
    assert "1. ana · 1,100 points\n2. bob · 1,050 points\n\n" in reveal
    assert "Time is up" in await room.tap("dee", room.right)
    own = await room.tap("cy", "My result")
    assert (own.to, "You are number 3 of 3" in own) == ("cy", True)
    mistake = room.wrong

    assert (await room.next()).question_id != first.question_id
    await room.tap("bob", room.right)
    await chat.wait(seconds=21)
    end = await chat.wait(seconds=8)
    assert "1. 🥇 bob · 2,150 points\n2. 🥈 ana · 1,100 points" in with_words(end, "Podium")
    missed = with_words(end, "What the room missed")
    assert (missed.to, "Question 1 · 2 of 3" in missed, "Question 2" in missed) == ("boss", True, False)
    assert f"Commonest mistake (1): {mistake}." in missed
    assert await chat.rows("SELECT count(*) FROM class_work WHERE purpose = 'quiz'") == [(4,)]
    await chat.wait(days=1)
    assert (await chat.say("/review", who="cy"))[0].question_id == first.question_id
    assert (await chat.say("/review", who="ana"))[0].question_id is None


async def test_speed_is_by_the_platforms_timestamp_and_a_tap_in_time_counts_however_late_it_is_handled(chat, room):
    await room.start()
    await chat.wait(seconds=6)
    await room.stamped("slow", room.right, 6)
    await room.stamped("quick", room.right, 1)
    await chat.wait(seconds=14.2)
    assert "is in" in only(await room.stamped("close", room.right, 19.9))
    assert "Time is up" in only(await room.stamped("late", room.right, 20.1))
    assert "1. quick · 1,100 points\n2. slow · 1,075" in with_words(await chat.wait(seconds=1), "Top five")
    with_words(await room.stamped("held up", room.right, 19), "4 of 4 got it right")
    assert "Time is up" in only(await room.stamped("later", room.right, 21))


async def test_a_fast_clock_lets_nobody_answer_after_seeing_the_answer(chat, room):
    await room.start()
    await chat.wait(seconds=8)
    await room.stamped("ana", room.right, 3)
    await chat.wait(seconds=14)
    assert "Time is up" in only(await room.stamped("bob", room.right, 17))


async def test_someone_off_the_leaderboard_is_counted_but_never_named(chat, room):
    await chat.say("/settings leaderboard:off", who="shy")
    await room.start("java count:1")
    await room.tap("shy", room.right)
    shown = [*await chat.wait(seconds=21), *await chat.wait(seconds=8)]
    assert not any("shy" in reply for reply in shown)
    with_words(shown, "How the room split")
    assert "number 1 of 1, with 1,100 points" in await room.tap("shy", "My result")


async def test_the_servers_flashcards_make_a_quiz_that_is_graded_before_its_reveal(chat, room, tmp_path):
    (file := tmp_path / "basics.csv").write_text(
        "question,answer\n" + "".join(f"{q},{a}\n" for q, a in FLASHCARDS.items())
    )
    await chat.say("/deck import", attach=file, who="boss", channel=ROOM)
    await chat.press("Confirm", who="boss", channel=ROOM)
    card = await room.start("")
    assert (card.buttons, "Question 1 of 2" in card, "60 seconds left" in card) == (["Answer"], True, True)
    answer = only([answer for question, answer in FLASHCARDS.items() if question in card])
    taken = only(await chat.press("Answer", fill={"answer": WRONG}, who="bob", channel=ROOM))
    assert taken.text == "Your answer is in for question 1."

    panel, asked, go = chat.coach._turns.services.panel, asyncio.Event(), asyncio.Event()
    grade = panel.grade

    async def slowly(*arguments, **options):
        asked.set()
        await go.wait()
        return await grade(*arguments, **options)

    await chat.wait(seconds=59)  # Or the grading job's lease would run out.
    with patch.object(panel, "grade", slowly):
        answering = asyncio.create_task(chat.press("Answer", fill={"answer": answer}, channel=ROOM))
        await asked.wait()
        waiting = await chat.wait(seconds=2)
        go.set()
        await answering
    assert [reply.text for reply in waiting if reply.to == ROOM] == ["Time's up. Grading 2 answers…"]
    reveal = with_words(await chat.wait(seconds=1), "Answer 1 of 2")
    assert all(words in reveal for words in (answer, "Right: 1", "Wrong: 1", "1. ana · 1,100 points"))


async def test_typed_answers_are_mixed_in_and_the_channels_topics_are_the_default(chat, room):
    await room.say("/study setup topic:sql timezone:Berlin")
    asked = [await room.start("count:3 typed:1 seconds:5")]
    for _ in range(2):
        await chat.wait(seconds=6)
        asked.append(await room.next())
    assert sorted(card.buttons[0] for card in asked) == ["A", "A", "Answer"]
    assert {BANK.get(card.question_id).track for card in asked} == {"sql"}


async def test_a_restart_loses_no_answer_and_skips_no_question(chat, room):
    await room.start("java count:3")
    await room.tap("ana", room.right)
    await chat.restart()
    await room.tap("bob", room.wrong)
    await chat.restart()
    with_words(await chat.wait(minutes=10), "1 of 2 got it right")
    assert "Question 2 of 3" in await room.next()
    assert "20 seconds left" in room.card
    assert "ended early" in with_words(await chat.wait(hours=2), "ana · 1,100 points\n\n2 players")


async def test_two_processes_double_nothing(chat, room, models):
    await room.start("java count:1")
    async with Chat(chat.folder, models) as other:
        other.clock.moment = chat.clock.now()
        await asyncio.gather(*(each.press(room.right, channel=ROOM) for each in (chat, other)))
        shown = []
        for seconds in (21, 1, 8, 1):
            for replies in await asyncio.gather(chat.wait(seconds=seconds), other.wait(seconds=seconds)):
                shown += replies
    for words in ("How the room split", "Podium", "What the room missed"):
        with_words(shown, words)
    assert await chat.rows("SELECT count(*) FROM attempts") == [(1,)]


async def test_a_question_that_the_platform_held_up_keeps_its_time(chat, room):
    await room.say("/quiz start java")
    with patch.object(chat.terminal, "send", side_effect=SendError("down")):
        await chat.wait(seconds=10)
        await chat.wait(seconds=30)
    with_words(await chat.wait(seconds=30), "Question 1 of 10")
    await chat.wait(seconds=15)
    assert "is in" in await room.tap("ana", "A")


async def test_a_clock_that_is_put_back_does_not_stall_it(chat, room):
    await room.start()
    await chat.wait(minutes=-30)
    with_words(await chat.wait(seconds=21), "Answer 1 of 2")


async def test_stop_reveals_the_open_question_and_ends(chat, room):
    await room.start()
    assert "already running" in only(await room.say("/quiz start"))
    assert "is in" in only(await room.say(f"@coach {room.right.lower()}", who="ana"))
    replies = await room.say("/quiz stop")
    with_words(replies, "Answer 1 of 2")
    assert "ana · 1,100 points" in with_words(replies, "ended early")
    assert await chat.wait(minutes=5) == []
    assert "No quiz is running" in only(await room.say("/quiz stop"))


async def test_members_start_one_only_where_an_admin_allows_it(chat, room):
    for line in ("/quiz start", "/quiz stop", "/quiz allow members"):
        assert "for admins" in await room.as_member(line)
    await room.say("/quiz allow members")
    assert "for admins" in await room.as_member("/quiz start", channel="#other")
    assert "for admins" in await room.as_member("/quiz allow admins")
    assert "The quiz is on" in await room.as_member("/quiz start java")
    await room.next(10)
    assert "can't find" in only(await room.stamped("bob", room.wrong, 0, channel="#other"))
    await room.tap("bob", room.wrong)
    assert "for admins" in await room.as_member("/quiz stop", who="bob")
    assert "No quiz is running" in only(await chat.say("/quiz stop", who="eve", channel="#other"))
    assert "stopped" in await room.as_member("/quiz stop")
    await room.say("/quiz allow admins")
    assert "for admins" in await room.as_member("/quiz start")


async def test_erasure_in_the_middle_takes_the_member_out_and_the_quiz_goes_on(chat, room):
    await room.start("java count:1")
    for who in ("boss", "ana"):
        await room.tap(who, room.right)
    await chat.say("/forget", who="boss")
    await chat.say("confirm", who="boss")
    await chat.wait(seconds=21)
    assert re.findall(r"(\w+) · 1,100", only(await chat.wait(seconds=8)).text) == ["ana"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/quiz start count:0", "from 1 to 50"),
        ("/quiz start seconds:soon", "from 5 to 300"),
        ("/quiz start count:3 typed:4", "from 0 to 3"),
        ("/quiz start cooking", "no track or topic"),
        ("/quiz start coding", "I have none there"),
        ("/quiz allow cats", "`members` or `admins`"),
    ],
)
async def test_a_mistake_is_named_privately_and_starts_nothing(chat, room, line, words):
    reply = only(await room.say(line))
    assert (reply.to, words in reply) == ("boss", True)
    assert await chat.rows("SELECT * FROM quizzes") == []
