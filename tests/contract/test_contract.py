"""What every adapter must do, through its platform's real client."""

import re
from datetime import timedelta

from core.routes import ROUTES
from tests.contract.terminal import Terminal
from tests.harness import BANK, MONDAY_NOON, QUESTION, WRONG


def words(text):
    return " ".join(re.findall(r"[^\W_]+", text))


def shows(seen, text):
    return words(text) in words(seen.text)


async def asked(bot, name="ana", **where):
    person = bot.person(name)
    await person.command("practice", topic=QUESTION.id, **where)
    assert shows(await person.sees(), QUESTION.question)
    return person


async def nothing_more(person):
    """Replies keep their order, so if help comes next, nothing else was on its way."""
    await person.command("help")
    assert "I ask interview questions" in (await person.sees()).text


async def test_a_whole_round_stays_private(bot):
    ana, bob = bot.person("ana"), bot.person("bob")
    await ana.command("practice", topic=QUESTION.id)
    question = await ana.sees()
    assert question.buttons == ("Answer", "Hint", "Show answer", "Skip", "Stop")
    assert question.where in ("dm", "thread")

    await ana.press("Hint")
    assert shows(await ana.sees(), QUESTION.hint)

    await ana.press("Answer")
    await ana.submit(answer=QUESTION.answer)
    feedback = await ana.sees()
    assert "Correct" in feedback.text
    assert "Graded by the local grader" in feedback.text
    assert shows(feedback, "You made every key point. It took a hint, so it is rated Hard")
    assert feedback.where == question.where
    assert "Shall I remind you" in (await ana.sees()).text

    await ana.press("Model answer")
    in_full = await ana.sees()
    assert all(shows(in_full, point.text) for point in QUESTION.key_points)
    assert in_full.where == question.where

    await ana.press("Easy")
    assert "Rated Easy" in words((await ana.sees()).text)
    await ana.press("Next")
    assert "Answer" in (await ana.sees()).buttons
    await ana.press("Stop")
    assert shows(await ana.sees(), "1 question in 1 minute: 1 correct")
    assert list(bob.unread()) == []


async def test_every_command_answers_privately(bot):
    ana = bot.person("ana")
    for name in (
        name
        for name, command in ROUTES.commands.by_name.items()
        if command.private and not ROUTES.handlers[name].checks_access
    ):
        await ana.command(name)
        if ROUTES.commands.by_name[name].form and not isinstance(bot.platform, Terminal):
            await ana.submit(**({"company": "Acme"} if "company" in ana.form() else {}))
        assert (await ana.sees()).where != "channel"


async def test_a_newcomer_picks_a_track_with_a_tap(bot):
    ana = bot.person("ana")
    await ana.command("practice")
    buttons = (await ana.sees()).buttons
    assert (buttons[0], {track.title for track in BANK.tracks.values()} - set(buttons)) == ("Back end", set())
    await ana.press("Python")
    assert "Python · " in (await ana.sees()).text


async def test_answers_and_button_words_can_be_typed_in_a_dm(bot):
    ana = await asked(bot, dm=True)
    await ana.say("hint", dm=True)
    assert shows(await ana.sees(), QUESTION.hint)
    await ana.say(QUESTION.answer, dm=True)
    feedback = await ana.sees()
    assert ("Correct" in feedback.text, feedback.where) == (True, "dm")


async def test_any_cards_label_can_be_typed_even_after_a_restart(bot):
    ana = bot.person("ana")
    await ana.command("topics", dm=True)
    assert "Python" in (await ana.sees()).buttons
    await bot.restart()
    await ana.say("python!", dm=True)
    assert "Python · " in (await ana.sees()).text


async def test_text_stays_text(bot):
    answer = "@everyone @here <!channel> <@123> <@&456> **a** `b` List<String> 2 * 3 * 4 &amp; user.id"
    ana = await asked(bot)
    await ana.say(answer)
    feedback = await ana.sees()
    assert not feedback.pings
    assert "List<String> 2 * 3 * 4 &amp; user.id" in feedback.text
    assert await bot.rows("SELECT answer FROM attempts") == [(answer,)]


async def test_an_answer_can_be_a_file(bot):
    ana = await asked(bot)
    await ana.press("Answer")
    await ana.submit(attach=("answer.txt", QUESTION.answer.encode("utf-16")))
    assert "Correct" in (await ana.sees()).text


async def test_buttons_and_open_forms_outlive_a_restart(bot):
    ana = await asked(bot)
    await bot.restart()
    await ana.press("Answer")
    await bot.restart()
    await ana.submit(answer=QUESTION.answer)
    assert "Correct" in (await ana.sees()).text


async def test_a_redelivered_event_counts_once(bot):
    ana = await asked(bot)
    await ana.say(WRONG)
    await ana.sees(), await ana.sees()
    await ana.redeliver()
    await nothing_more(ana)
    assert await bot.rows("SELECT count(*) FROM attempts") == [(1,)]


async def test_a_double_click_counts_once(bot):
    ana = await asked(bot)
    await ana.press("Show answer")
    await ana.press("Show answer")
    texts = [(await ana.sees()).text for _ in range(3)]
    assert sum("Model answer" in text for text in texts) == 1
    assert sum("already answered" in text for text in texts) == 1
    assert await bot.rows("SELECT count(*) FROM attempts") == [(1,)]


async def test_someone_elses_button_gets_one_private_line(bot):
    ana, bob = await asked(bot), bot.person("bob")
    for label in ("Skip", "Answer"):
        await bob.press(label, shown_to=ana)
        line = await bob.sees()
        assert "someone else's round" in line.text
        assert line.where != "channel"
    await nothing_more(ana)


async def test_a_refused_form_reopens_with_its_text(bot):
    ana = await asked(bot)
    await ana.press("Answer")
    await ana.submit(answer="My <own> words", attach=("more.txt", b"x" * 8_000))
    assert "the limit is 8,000" in (await ana.sees()).text
    await ana.press("Answer")
    assert ana.form()["answer"] == "My <own> words"


async def test_an_answer_to_a_closed_question_is_handed_back(bot):
    ana = await asked(bot)
    await ana.press("Answer")
    await ana.command("practice", topic="sql")
    await ana.sees()
    await ana.submit(answer="Words worth keeping")
    seen = [await ana.sees()]
    if not seen[0].files:  # A platform may send the file as a message of its own.
        seen.append(await ana.sees())
    assert seen[-1].files == (("answer.txt", b"Words worth keeping"),)
    assert all(message.where != "channel" for message in seen)


async def test_a_reminder_comes_by_dm_and_starts_the_review(bot):
    ana = await asked(bot)
    await ana.press("Show answer")
    await ana.sees(), await ana.sees()
    await ana.command("settings", remind="9am", timezone="London")
    await ana.sees()
    await bot.at(MONDAY_NOON + timedelta(hours=21))
    reminder = await ana.sees()
    assert ("1 review due today" in reminder.text, reminder.where) == (True, "dm")
    await ana.press("Start")
    assert "Review 1 of 1" in (await ana.sees()).text


async def test_it_says_hello_once(bot):
    admin = bot.person("admin")
    await bot.platform.install()
    assert "Practice" in (await admin.sees()).buttons
    await bot.restart()
    await bot.platform.install()
    await admin.press("Practice")
    assert "What are you preparing for?" in (await admin.sees()).text


async def test_files_reach_the_learner_alone(bot):
    ana = await asked(bot)
    await ana.press("Show answer")
    await ana.sees(), await ana.sees()
    for command, endings in {"progress": ["png"], "report": ["md"], "export": ["json", "csv", "txt"]}.items():
        await ana.command(command)
        seen = await ana.sees()
        assert ([name.rpartition(".")[2] for name, _ in seen.files], seen.where != "channel") == (endings, True)
