"""Importing, practising and removing decks, and reporting questions, as transcripts."""

import json
from pathlib import Path

import pytest

from corpus.importing.model import FILE_LIMIT
from tests.coding import an_llm
from tests.harness import BANK, QUESTION, only, run_coach

ETCD = ("Kubernetes", "What does etcd hold for a cluster?", "It holds the desired and current state of every object.")
POD = ("Kubernetes", "What is a pod?", "A group of containers that share a network namespace.")
OVEN = ("Baking", "Why preheat an oven?", "So that the dough rises before its crust sets.")
UNANSWERED = ("Trivia", "Which bug are you proudest of finding?", "")
TWIN = ("Basics", "How is a stack different from a queue?", "")
DRAFT = {
    "answer": "A race in a cache.",
    "key_points": ["It names a bug.", "It says how it was found."],
    "hint": "Think back.",
}


@pytest.fixture
def deck(chat, tmp_path):
    class Deck:
        path = tmp_path / "Work notes.csv"

        def write(self, *cards):
            self.path.write_text("\n".join(",".join(row) for row in [("Topic", "Question", "Answer"), *cards]))
            return self.path

        async def preview(self, *cards, **where):
            return only(await chat.say("/deck import", attach=self.write(*cards), **where))

        async def add(self, *cards, button="Confirm", **where):
            await self.preview(*cards, **where)
            return only(await chat.press(button, **where))

    return Deck()


async def test_a_preview_comes_first_and_a_personal_deck_is_private(chat, deck):
    preview = await deck.preview(ETCD, POD, POD, ("Kubernetes", "", "An answer alone"), OVEN)
    for words in ("3 cards", "2 topics: Kubernetes and Baking", "1 duplicate left out, and 1 row skipped", "Sample 3"):
        assert words in preview
    assert "no imported decks" in only(await chat.say("/deck list"))
    assert "Imported 3 cards as “Work notes”. Only you" in only(await chat.press("Confirm"))
    assert "no longer open" in only(await chat.press("Confirm"))

    card = only(await chat.say("/practice baking"))
    assert (OVEN[1] in card, "(estimated)" in card, "Hint" in card.buttons) == (True, True, False)
    assert (await chat.say(OVEN[2]))[0].text.startswith("Correct")
    assert "your own deck" in only(await chat.press("Report"))
    assert ETCD[1] in only(await chat.say("/practice where cluster state is stored in etcd"))
    assert "Baking" in only(await chat.say("/progress"))
    assert "Work notes · Baking" in [
        e.label for e in await chat.coach.suggest(chat.terminal.origin("ana"), "topic", "bak")
    ]

    for line in (f"/practice {card.question_id}", "/practice why preheat an oven", "/topics", "/deck remove"):
        reply = only(await chat.say(line, who="bob"))
        assert (OVEN[1] in reply, "Work notes" in reply) == (False, False)
    assert "no track or topic" in only(await chat.say(f"/study now {card.question_id}", channel="#study"))
    assert OVEN[2] in Path(only(await chat.say("/export")).files[0]).read_text()
    await chat.say("/forget")
    await chat.press("Confirm")
    assert await chat.rows("SELECT * FROM deck_cards") == []


async def test_importing_again_updates_and_keeps_reviews_and_removing_keeps_attempts(chat, deck):
    await deck.add(OVEN, POD)
    asked = only(await chat.say("/practice baking")).question_id
    await chat.press("Show answer")
    assert "adds 1, keeps 1 with their review history, and removes 1" in await deck.preview((*OVEN[:2], "Heat."), ETCD)
    await chat.press("Confirm")
    await chat.wait(days=1)
    assert await chat.rows("SELECT (SELECT count(*) FROM decks), count(*) FROM deck_cards") == [(1, 2)]
    assert only(await chat.say("/review")).question_id == asked
    assert "Heat." in (await chat.press("Show answer"))[0]

    assert only(await chat.say("/deck remove work notes")).buttons == ["Confirm"]
    await chat.press("Confirm")
    await chat.wait(days=1)
    assert "Nothing is due" in only(await chat.say("/review"))
    assert "Heat." in Path(only(await chat.say("/report")).files[0]).read_text()
    await deck.add(OVEN)
    assert only(await chat.say("/review")).question_id == asked


async def test_a_failed_cancelled_or_forgotten_import_changes_nothing(chat, deck, tmp_path):
    await deck.add(OVEN)
    deck.path.write_bytes(b"PK\x03\x04 not really")
    assert "I couldn't import" in only(await chat.say("/deck import", attach=deck.path))
    with deck.path.open("wb") as huge:
        huge.truncate(FILE_LIMIT + 1)
    assert "The limit is 100 MB" in only(await chat.say("/deck import", attach=deck.path))
    assert "Nothing was imported" in await deck.add(POD, button="Cancel")
    await deck.preview(POD)
    await chat.wait(minutes=61)
    assert "no longer open" in only(await chat.press("Confirm"))
    assert await chat.rows("SELECT count(*) FROM deck_cards") == [(1,)]
    assert OVEN[1] in only(await chat.say("/practice work notes"))


async def test_a_servers_deck_is_for_its_members_and_its_answered_cards_for_its_channels(chat, deck):
    assert "Everyone here" in await deck.add(ETCD, UNANSWERED, who="boss", channel="#study")
    assert ETCD[1] in only(await chat.say("/practice kubernetes", who="bob"))
    assert "nothing to reveal" in only(await chat.say("/study now trivia", channel="#study"))
    await chat.say("/study setup topic:work notes", channel="#study")
    for _ in range(2):
        assert ETCD[1] in only([reply for reply in await chat.wait(days=1) if reply.question_id])
    assert "no deck that you can remove" in only(await chat.say("/deck remove", who="bob"))


async def test_a_card_with_no_answer_is_self_rated_beside_a_really_close_bundled_one(chat, deck):
    await deck.add(UNANSWERED, TWIN)
    await chat.say("/practice trivia")
    feedback = (await chat.say("An off-by-one."))[0]
    assert ("This card has no answer" in feedback, "closest" in feedback) == (True, False)
    assert "I was right" in feedback.buttons
    await chat.say("/practice basics")
    assert QUESTION.answer in only(await chat.press("Show answer"))


async def test_an_llm_drafts_a_rubric_once_and_it_is_labelled(chat, deck):
    await deck.add(UNANSWERED)
    async with an_llm() as (llm, options):
        llm.reset(DRAFT)
        await chat.restart(**options)
        for _ in range(2):
            assert "Hint" in only(await chat.say("/practice trivia")).buttons
            assert "Model answer, drafted by an LLM\nA race in a cache." in (await chat.press("Show answer"))[0]
        assert len(llm.requests) == 1


async def test_a_large_topic_is_drawn_from_end_to_end(chat, deck):
    await deck.add(*(("Sums", f"What is {n} plus one?", str(n + 1)) for n in range(450)))
    numbers = [int(only(await chat.say("/practice sums")).text.split("What is ")[1].split()[0]) for _ in range(30)]
    assert (min(numbers) < 150, max(numbers) > 300) == (True, True)


async def test_a_running_bot_follows_the_command_line(chat, deck, tmp_path):
    async def coach(*arguments):
        status, out, errors = await run_coach(tmp_path, "corpus", *arguments)
        assert (status, errors) == (0, "")
        return out

    dry = json.loads(await coach("import", str(deck.write(OVEN, UNANSWERED)), "--dry-run", "--json"))
    assert [tuple(card.values()) for card in dry["questions"]] == [OVEN, (*UNANSWERED[:2], None)]
    assert "no imported decks" in only(await chat.say("/deck list"))
    assert json.loads(await coach("import", str(deck.path), "--json"))["imported"] == 2
    assert OVEN[1] in only(await chat.say("/practice baking"))

    await chat.miss()
    assert "Thank you" in only(await chat.press("Report"))
    assert "already reported" in only(await chat.press("Report"))
    assert json.loads(await coach("reports", "--json"))["id"] == QUESTION.id
    await coach("retire", QUESTION.id)
    assert "no question with the id" in only(await chat.say(f"/practice {QUESTION.id}"))
    await chat.wait(days=1)
    assert "Nothing is due" in only(await chat.say("/review"))
    listed = [json.loads(line) for line in (await coach("list", "--json")).splitlines()]
    assert len(listed) == len(BANK.questions) + len(BANK.on_request) + 1
    assert (listed[-1]["topic"], listed[-1]["reference"]) == ("Trivia", None)
