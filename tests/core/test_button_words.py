"""Every button is also a word."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

import pytest

from adapters.terminal.screens import Screens
from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card
from core.chat.events import Access, Said
from core.chat.labels import as_word, distinct, named
from core.coach import intake
from core.rounds.choice.kind import MultipleChoice
from core.routes import ROUTES
from core.storage.database import open_database
from core.study.posting import whole_question
from core.turn import Transaction, Turn
from core.voice.speech import Speech
from tests.coding import EXPLAINED, PAIRS_WITH_ITSELF, PROBLEM
from tests.core.privacy.steps import code_of
from tests.core.rounds.behavioural.answers import DISAGREEMENT, STORY
from tests.harness import QUESTION, WRONG, database_url, only

ADMIN = Access(admin=True, server_admin=True)
RESUME = "Experience\n- Built a Redis cache with LRU eviction that cut latency by 40%.\n- Designed a Kafka pipeline."


class Led(Exception):  # noqa: N818
    """Says where typed text led, and rolls its turn back."""


def _stop_at_the_handler(_turn, action):
    raise Led([action])


def _stop_at_the_reply(_turn, card):
    raise Led([button.action for button in card.buttons if button.action.verb in ROUTES.forms])


def _stop_at_the_option(turn, post, typed, **_):
    option = MultipleChoice.read_once(turn, whole_question(turn, post), typed)
    raise Led([Action(Verb.STUDY_TAP, (str(post.id), option[0]))])


class Walk:
    """A transcript that types the label of each button shown, in turns that are rolled back."""

    def __init__(self, chat, database):
        self.chat, self.database, self.verbs, self.shown = chat, database, set(), []
        show = chat.terminal.show
        chat.terminal.show = lambda shown: (show(shown), self.shown.append(shown))

    async def __call__(self, say=None, **line):
        await self.chat.line(**line, **({"say": say} if say else {}))
        return await self.check(line.get("channel", ""))

    async def check(self, channel=""):
        shown, self.shown[:] = list(self.shown), []
        # Of two cards in a turn that have a label in common, the later one counts.
        for (to, label), button in {(s.to, b.label): b for s in shown for b in s.card.buttons}.items():
            origin = self.chat.terminal.origin(to, channel)
            if to.startswith("#"):
                origin = self.chat.terminal.origin("cy", to)
                thread = Screens(self.chat.folder / "terminal" / "screens").thread(to)
                origin = replace(origin, place=replace(origin.place, thread=thread))
            for text in (label, f"{label.partition(' · ')[0].upper()}!"):
                assert button.action in await self.lead(origin, text), text
            self.verbs.add(button.action.verb)

    async def lead(self, origin, text):
        def take(store):
            tx = Transaction(store, self.chat.coach._turns.services, self.chat.clock.now())
            intake.take(Said("probe", origin, text), (), ADMIN, tx)
            raise Led([])

        stops = {verb: replace(route, handle=_stop_at_the_handler) for verb, route in ROUTES.buttons.items()}
        with (
            patch.dict(ROUTES.buttons, stops),
            patch.object(Turn, "reply", _stop_at_the_reply),
            patch.object(Turn, "post", _stop_at_the_reply),
            patch("core.study.answers._take", _stop_at_the_option),
            pytest.raises(Led) as led,
        ):
            await self.database.write(take)
        return led.value.args[0]


async def rounds(do):
    await do("/help")
    await do("/topics")
    await do("/practice", who="new")
    await do("back end", who="new")
    await do(f"/practice {QUESTION.id}")
    await do("?")
    await do(press="Grade it")
    await do("stop")
    await do(f"/practice {QUESTION.id}")
    await do(WRONG)
    await do("/progress")
    await do("/settings")
    await do(f"/practice {QUESTION.id}")
    await do.chat.coach.handle(Said("hidden", do.chat.terminal.origin("ana"), "", readable=False))
    await do.check()
    await do("stop")
    await do("/settings remind:9am")
    await do(at="2027-01-08T09:00Z")


async def design(do):
    await do(f"/practice {QUESTION.id}", who="des")
    await do(f"{QUESTION.answer[:60]}...", who="des")
    await do("quiz me on joins", who="des")
    await do("/practice case/link-shortener", who="des")
    await do(press="Pause", who="des")


async def coding(do):
    await do(f"/practice {PROBLEM.id} kind:whiteboard", who="bob")
    await do(f"/practice {PROBLEM.id} kind:reasoning", who="dee")
    await do(EXPLAINED, who="dee")
    await do(EXPLAINED, who="dee")
    await do(PROBLEM.answer, who="bob")
    await do("The lookup.", who="bob")
    await do(press="Submit", fill={"code": PAIRS_WITH_ITSELF, "explanation": EXPLAINED}, who="bob")
    await do("/practice java", who="bob")
    await do("/settings language:java", who="fay")
    await do(f"/practice {PROBLEM.id} interviewer:adinath", who="fay")
    await do(PAIRS_WITH_ITSELF, who="fay")
    await do("/mock", who="eve")
    await do("/mock format:onsite", who="oli")
    await do("skip", who="oli")
    await do("/practice java kind:choice", who="kim")


async def decks(do):
    (deck := do.chat.folder / "deck.csv").write_text("Question,Answer\nWhy preheat an oven?,So that the dough rises.")
    await do("/deck import")
    await do("/deck import", attach=deck)
    await do("confirm")
    await do("/deck remove")
    await do("deck")


async def study(do):
    here = {"channel": "#study", "who": "boss"}
    await do("/study setup", **here)
    await do("/study setup topic:java time:9am timezone:UTC", **here)
    await do("/study queue", **here)
    await do(f"/study now {QUESTION.id}", **here)
    await do.chat.say(f"@coach {WRONG}", who="fay", channel="#study")
    await do.check()
    await do("i was right", who="fay")
    await do("/study settle", **here)
    await do("/study now kind:choice", **here)


async def roster(do):
    here = {"channel": "#roster", "who": "boss"}
    await do(f"/study now {QUESTION.id}", **here)
    await do.chat.say(f"@coach {WRONG}", who="ros", channel="#roster")
    await do.check()
    await do("i was right", who="ros")
    await do(at=(do.chat.clock.now() + timedelta(days=1)).isoformat())
    await do("/study settle", **here)
    await do(press="Correct", **here)
    await do("/study remove ros", **here)
    await do("/study reset", **here)


async def assignments(do):
    here = {"channel": "#class", "who": "tutor"}
    for _ in range(4):
        await do(f"/assign {QUESTION.id}", **here)
    await do("/assign", **here)
    await do(press="Withdraw", **here)


async def preparation(do):
    await do("/resume", who="gil")
    await do(press="Upload", fill={"resume": RESUME}, who="gil")
    await do("erase", who="gil")
    await do("I have an Acme interview on 2027-01-12", who="gil")
    await do("confirm", who="gil")
    await do("/interviews add Globex date:2027-01-20 tracks:java", who="gil")
    await do("/interviews remove", who="gil")
    await do(at="2027-01-13T18:00Z")
    await do("so-so", who="gil")
    await do("/interviews add Initech contact:Sam phone:+14155550132", who="hal")
    await do(press="Passphrase", fill={"passphrase": "correct horse battery"}, who="hal")
    await do("/interviews show Initech", who="hal")
    await do("reset", who="hal")


async def stories(do):
    await do(f"/practice {DISAGREEMENT.id}", who="sal")
    await do(STORY, who="sal")
    await do("finish", who="sal")
    await do("save story", who="sal")
    await do(f"/practice {DISAGREEMENT.id}", who="sal")
    await do("/stories 1", who="sal")
    await do("delete", who="sal")


async def voice(do):
    (recording := do.chat.folder / "answer.ogg").touch()
    await do(f"/practice {QUESTION.id}", who="vic")
    with patch("core.voice.transcriber.transcribe", return_value=Speech(WRONG, 5)):
        await do(attach=recording, who="vic")


async def quiz(do):
    for typed in (0, 1):
        await do(f"/quiz start java count:1 typed:{typed}", who="boss", channel="#quiz")
        for _ in range(3):
            await do(at=do.chat.clock.now() + timedelta(seconds=90))


async def privacy(do):
    await do(f"/link {await code_of(do.chat, 'ana')}", who="ivy")
    await do("confirm")
    await do("/link")
    await do("/unlink")
    await do(press="Unlink")
    await do("/forget")
    await do("@coach hello", channel="#general", who="jo")


async def test_the_label_of_every_kind_of_button_leads_to_its_action(chat):
    async with open_database(database_url(chat.folder)) as database:
        walk = Walk(chat, database)
        for transcript in (voice, rounds, design, coding, decks, study, preparation, stories, quiz, privacy):
            await transcript(walk)
        await roster(walk)
        await assignments(walk)
    assert walk.verbs == set(Verb), f"no transcript shows {' '.join(set(Verb) - walk.verbs)}"


async def test_a_label_works_after_a_restart_and_not_once_a_question_has_been_asked(chat):
    await chat.say("/topics")
    await chat.restart()
    assert only(await chat.say("sql.")).question_id.startswith("sql/")
    await chat.say(f"/practice {QUESTION.id}")
    await chat.say("SQL")
    assert await chat.rows("SELECT answer FROM attempts") == [("SQL",)]


async def test_a_label_shown_in_another_conversation_does_not_swallow_an_answer(chat):
    await chat.say(f"/practice {QUESTION.id}")
    await chat.say("/topics", channel="study")
    await chat.say("SQL")
    assert await chat.rows("SELECT answer FROM attempts") == [("SQL",)]


async def test_confirm_can_be_typed_only_while_its_card_is_the_latest(chat):
    await chat.miss()
    await chat.say("/forget")
    assert only(await chat.say("/nonsense")).buttons == []
    await chat.say("confirm")
    await chat.say("/forget")
    await chat.wait(minutes=11)
    await chat.say("confirm")
    assert await chat.rows("SELECT count(*) FROM attempts") == [(1,)]
    await chat.say("/forget")
    await chat.say("Confirm!")
    assert await chat.rows("SELECT count(*) FROM attempts") == [(0,)]
    assert await chat.rows("SELECT count(*) FROM latest_buttons") == [(0,)]


async def test_the_label_of_a_form_gets_its_button_and_leaves_the_others_working(chat):
    first, second, *_ = only(await chat.say("/settings")).buttons
    assert only(await chat.say(first)).buttons == [first]
    assert only(await chat.say(second)).buttons == [second]


async def test_an_admins_label_is_checked_as_a_press_is_and_other_text_asks_the_platform_nothing(chat):
    asked = []

    async def say(text, channel="#study", access=ADMIN):
        async def check():
            asked.append(text)
            return access

        await chat.coach.handle(Said(f"{text} {channel} {access}", origin(channel), text, access=check))
        return only(await chat.wait(seconds=1))

    def origin(channel):
        return chat.terminal.origin("ana", channel)

    queue = "SELECT state FROM study_channels"
    await chat.say("/study setup topic:java time:9am timezone:UTC", channel="study")
    await chat.say("/study queue", channel="study")
    before = await chat.rows(queue)
    assert "admin" in await say("drop 1", access=Access())
    assert await chat.rows(queue) == before
    await say("drop 1")
    assert (after := await chat.rows(queue)) != before
    await say("drop 2", "#other")
    await say("hello")
    assert (await chat.rows(queue), asked) == (after, ["drop 1", "drop 1"])


async def test_in_a_posts_thread_answer_is_not_an_answer_and_the_feedbacks_buttons_work(chat):
    await chat.say("/study setup topic:java time:9am timezone:UTC", channel="study", who="boss")
    await chat.say(f"/study now {QUESTION.id}", channel="study", who="boss")
    assert only(await chat.say("@coach Answer.", channel="study")).buttons == ["Answer"]
    await chat.say(f"@coach {WRONG}", channel="study")
    assert "Rated Easy" in only(await chat.say("@coach easy", channel="study"))
    assert await chat.rows("SELECT answer FROM attempts") == [(WRONG,)]


async def test_a_word_that_starts_two_labels_gets_a_question(chat):
    await chat.say("/interviews add Acme role:Backend date:2027-02-01")
    await chat.say("/interviews add Acme role:Data date:2027-03-01")
    labels = only(await chat.say("/interviews remove")).buttons
    assert "Which one?" in only(await chat.say("acme"))
    assert "Data" in only(await chat.say(labels[1]))


def test_labels_that_repeat_are_numbered_and_symbols_are_not_punctuation():
    labels = ("C", "c.", "C (2)", "C++", "C#")
    card = distinct(Card("", rows=(tuple(Button(label, PRACTICE.action) for label in labels),)))
    assert len({as_word(button.label) for button in card.buttons}) == len(labels)
    assert all(named(card.buttons, button.label) == [button] for button in card.buttons)
