"""How much a question costs in taps, and what is left on screen, through each platform's real client."""

import asyncio
from datetime import timedelta
from functools import partial

import pytest

from core.coach import dispatch
from core.rounds.question import QuestionKind
from core.turn import Policy
from core.work import waiting
from tests.contract.conftest import Bot
from tests.contract.discord_wire import DiscordWire
from tests.contract.slack_wire import SlackWire
from tests.contract.test_contract import asked, shows
from tests.contract.test_study import sees
from tests.harness import BANK, QUESTION, WRONG

on_platforms = pytest.mark.parametrize("bot", ["discord_sim", "discord_wire", "slack_wire"], indirect=True)
on_wires = pytest.mark.parametrize("bot", ["discord_wire", "slack_wire"], indirect=True)
OFFER = "Shall I remind you"


async def settled(bot):
    """Wait for the edits that follow the replies."""
    async with asyncio.timeout(20):
        while await bot.rows("SELECT 1 FROM outbox WHERE due_at IS NOT NULL"):
            await bot.at(bot.clock.now() + timedelta(seconds=1))


async def answered(bot, answer=QUESTION.answer):
    """A learner, their feedback, and the offer of reminders that follows their first."""
    ana = await asked(bot)
    await ana.say(answer)
    feedback, offer = await ana.sees(), await ana.sees()
    assert OFFER in offer.text
    return ana, feedback, offer


def is_discord(bot):
    return hasattr(bot.platform, "world")


def fail_edits(bot, times):
    for _ in range(times):
        if is_discord(bot):
            bot.platform.server.fail("PATCH", "/channels/{channel_id}/messages/{message_id}", 503)
        else:
            bot.platform.server.fail("chat.update", "internal_error")


@pytest.fixture(params=[partial(DiscordWire, message_content=True), SlackWire], ids=["discord", "slack"])
async def reading_bot(request, tmp_path, models):
    """A bot that can read what is typed in its rooms without being mentioned."""
    await models.grader.warm()
    async with request.param() as platform:
        bot = Bot(platform, tmp_path, models)
        await bot.start()
        yield bot
        await bot.stop()


async def test_a_question_costs_one_typed_message_and_one_tap(reading_bot):
    bot = reading_bot
    ana, feedback, offer = await answered(bot)
    for _ in range(5):
        assert (feedback.shown[0], len(feedback.shown)) == ("Next", 4)
        await ana.press("Next")
        question = await ana.sees()
        await settled(bot)
        assert ana.live() == [*offer.buttons, *question.buttons]

        asking = next(each for each in BANK.questions.values() if question.text.endswith(each.id))
        await ana.say(asking.answer)
        feedback = await ana.sees()
        assert feedback.text.startswith("Correct")
        await settled(bot)
        assert ana.live() == [*offer.buttons, *feedback.buttons]
        await bot.at(bot.clock.now() + timedelta(seconds=30))
    assert ana.unread() == []
    if is_discord(bot):
        assert feedback.where == "thread"


async def test_four_buttons_are_drawn_and_the_rest_are_in_a_menu(bot):
    ana = bot.person("ana")
    await ana.command("practice", topic=QUESTION.id)
    question = await ana.sees()
    assert (question.shown, question.buttons[4:]) == (question.buttons[:4], ("Stop",))
    await ana.press("Stop")
    await ana.sees()
    assert await bot.rows("SELECT count(*) FROM rounds") == [(0,)]


async def test_an_entry_of_a_menu_can_open_a_form(bot, monkeypatch):
    ana = bot.person("ana")
    rows = QuestionKind.rows
    monkeypatch.setattr(QuestionKind, "rows", lambda kind: tuple(row[::-1] for row in rows(kind)))
    await ana.command("practice", topic=QUESTION.id)
    assert "Answer" not in (await ana.sees()).shown
    await ana.press("Answer")
    await ana.submit(answer=QUESTION.answer)
    assert (await ana.sees()).text.startswith("Correct")


async def test_an_overrule_and_a_rating_amend_the_feedback_even_after_a_restart(bot):
    ana, feedback, _ = await answered(bot, WRONG)
    await bot.restart()
    await ana.press("I was right")
    overruled = await ana.sees()
    await ana.press("Easy")
    rated = await ana.sees()
    assert (feedback.edited, overruled.edited, rated.edited) == (False, True, True)
    assert all(
        seen.text.startswith("Counted as correct") and shows(seen, QUESTION.answer) for seen in (overruled, rated)
    )
    assert shows(rated, "Rated Easy")
    assert rated.text.count("Next review") == 1
    assert {"Next", "I was wrong", "Report"} <= set(rated.buttons)


@on_platforms
async def test_a_hint_takes_over_the_buttons_and_the_end_of_the_round_leaves_none_of_its_own(bot):
    ana = await asked(bot)
    await ana.press("Hint")
    hint = await ana.sees()
    await settled(bot)
    assert ana.live() == list(hint.buttons)
    await ana.press("Stop")
    summary = await ana.sees()
    await settled(bot)
    assert ana.live() == list(summary.buttons)


@on_wires
async def test_a_failed_edit_holds_up_nothing_and_is_made_after_a_restart(bot):
    ana = await asked(bot)
    fail_edits(bot, 1)
    await ana.press("Skip")
    question = await ana.sees()
    await bot.restart()
    assert ana.live().count("Skip") == 2
    await settled(bot)
    assert ana.live() == list(question.buttons)


@on_wires
async def test_a_rating_that_cannot_be_an_edit_is_a_new_message(bot):
    ana, _, _ = await answered(bot)
    await settled(bot)
    fail_edits(bot, 1)
    await ana.press("Easy")
    rated = await ana.sees()
    assert (shows(rated, "Rated Easy"), rated.edited) == (True, False)


@pytest.mark.parametrize("bot", ["slack_wire"], indirect=True)
async def test_a_fast_learner_stays_within_slacks_limit_and_leaves_room_for_a_rating(bot):
    ana = await asked(bot)
    for _ in range(55):
        await ana.press("Skip")
        await ana.sees()
    await ana.press("Show answer")
    await ana.sees(), await ana.sees()
    await ana.press("Easy")
    assert (await ana.sees()).edited
    await bot.at(bot.clock.now() + timedelta(minutes=6))
    assert await bot.rows("SELECT count(*) FROM outbox") == [(0,)]
    assert bot.platform.server.calls["chat.update"] < 20


@on_wires
async def test_ephemeral_cards_lose_their_buttons_through_a_press_on_them(bot):
    ana = bot.person("ana")
    if is_discord(bot):
        await bot.platform.server.deny(bot.platform.world.general, create_private_threads=True)
    else:
        ana.member.refuses_dms = True
    await asked(bot)
    await ana.press("Show answer")
    feedback, offer = await ana.sees(), await ana.sees()
    await settled(bot)
    assert (feedback.where, ana.live()) == ("ephemeral", [*feedback.buttons, *offer.buttons])


@on_wires
async def test_a_rating_amends_the_ephemeral_feedback_on_a_study_question(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("study now", topic=QUESTION.id)
    await sees(ana, "Study question")
    await ana.press("Answer")
    await ana.submit(answer=QUESTION.answer)
    await sees(ana, "3 points")
    await ana.press("Easy")
    rated = await sees(ana, "Rated Easy")
    assert (rated.where, rated.edited, "3 points" in rated.text) == ("ephemeral", True, True)


@on_wires
async def test_a_slow_grade_shows_that_the_coach_is_working(bot, models, monkeypatch):
    await bot.stop()
    bot.options["policy"] = Policy()
    await bot.start()
    ana = await asked(bot)
    let_go, grade = asyncio.Event(), models.grader.grade

    async def slowly(*arguments, **options):
        await let_go.wait()
        return await grade(*arguments, **options)

    def signs():
        if is_discord(bot):
            return [channel for channel in bot.platform.world.typing if channel is ana.thread]
        return [post for post in bot.platform.server.workspace.posts if post.message.get("text") == "Working on it…"]

    monkeypatch.setattr(models.grader, "grade", slowly)
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0.01)
    await ana.say(QUESTION.answer)
    async with asyncio.timeout(20):
        while not signs():  # noqa: ASYNC110 - The stand-ins have no event for it.
            await asyncio.sleep(0.01)
    let_go.set()
    while not (await ana.sees()).text.startswith("Correct"):
        pass
    await bot.restart()
    assert is_discord(bot) or signs() == []


@pytest.mark.parametrize("bot", ["slack_wire"], indirect=True)
async def test_a_slow_turn_shows_that_the_coach_is_working(bot, monkeypatch):
    await bot.stop()
    bot.options["policy"] = Policy()
    await bot.start()
    ana, screened = bot.person("ana"), dispatch.screened

    async def once_a_sign_is_up(*arguments):
        await asyncio.wait_for(ana.member.changed.wait(), 20)
        return await screened(*arguments)

    monkeypatch.setattr(dispatch, "screened", once_a_sign_is_up)
    monkeypatch.setattr(waiting, "PATIENCE_SECONDS", 0.01)
    await ana.command("help", dm=True)
    assert "I ask interview questions" in (await ana.sees()).text
    assert ana.member.posts[0].message["text"] == "Working on it…"
