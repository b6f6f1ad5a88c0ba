"""A live quiz, through each platform's real client."""

from datetime import timedelta

import pytest

from core.domain.clock import SettableClock
from tests.contract.discord_sim import DiscordSim
from tests.contract.terminal import Terminal
from tests.contract.test_study import PUBLIC, sees
from tests.harness import MONDAY_NOON


def second(number):
    return MONDAY_NOON + timedelta(seconds=number)


async def test_a_quiz_is_answered_in_private_and_revealed_in_public(bot):
    admin, ana, bob = map(bot.person, ("admin", "ana", "bob"))
    has_roles = not isinstance(bot.platform, Terminal)
    if has_roles:
        await ana.command("quiz start")
        refusal = (await ana.sees()).text
        assert "Manage Channels" in refusal or "workspace admins" in refusal
    await admin.command("quiz start", topic="java", count="1", seconds="20")
    await sees(admin, "The quiz is on")
    await bot.at(second(10))
    question = await sees(ana, "Question 1 of 1")
    assert (question.where, question.shown[:2]) == ("channel", ("A", "B"))
    await sees(bob, "Question 1 of 1")

    await ana.press("A")
    assert (await sees(ana, "is in")).where not in PUBLIC
    await bot.restart()
    await bot.at(second(20))
    if has_roles:
        assert "10 seconds left · 1 answer so far" in bot.platform.posts()[-1].text
    await bob.press("B")
    await sees(bob, "is in")
    await bob.press("A")
    await sees(bob, "already answered")

    await bot.at(second(31))
    reveal = await sees(ana, "How the room split")
    assert (reveal.where, "A: 1 (50%)" in reveal.text, "B: 1 (50%)" in reveal.text) == ("channel", True, True)
    if has_roles:
        assert bot.platform.posts()[-2].buttons == ()
    await ana.press("My result")
    assert (await sees(ana, "You are number")).where not in PUBLIC
    await bot.at(second(40))
    assert (await sees(ana, "Podium")).where == "channel"
    assert (await sees(admin, "What the room missed")).where == "dm"


async def test_a_typed_answer_goes_through_a_form(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("quiz start", topic="java", count="1", typed="1")
    await sees(admin, "The quiz is on")
    await bot.at(second(10))
    await sees(ana, "Question 1 of 1")
    await ana.press("Answer")
    await ana.submit(answer="I don't know")
    assert (await sees(ana, "Your answer is in")).where not in PUBLIC
    await admin.command("quiz stop")
    await sees(ana, "Wrong: 1")


async def test_a_tap_is_timed_by_the_platform(bot):
    if isinstance(bot.platform, Terminal | DiscordSim):
        pytest.skip("it has no clock of its own to set")
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("quiz start", topic="java")
    await sees(admin, "The quiz is on")
    await bot.at(second(10))
    await sees(ana, "Question 1 of 10")
    await bot.at(second(30.2))
    bot.platform.server.clock = SettableClock(second(29))
    await ana.press("A")
    await sees(ana, "is in")
    assert await bot.rows("SELECT at FROM quiz_answers") == [("2027-01-04 12:00:29.000000",)]
