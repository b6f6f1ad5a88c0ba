"""A class's mention, reminder time and deck, through each platform's real client."""

from datetime import timedelta

import pytest

from core.storage.database import open_database
from tests.contract import slack_wire
from tests.contract.discord_wire import DiscordWire
from tests.contract.test_decks import DECK
from tests.contract.test_study import PUBLIC, sees
from tests.harness import QUESTION, database_url
from tests.servers.discord.world import new_id

on_both = pytest.mark.parametrize("bot", ["discord_wire", "slack_wire"], indirect=True)
on_discord = pytest.mark.parametrize("bot", ["discord_wire"], indirect=True)
on_slack = pytest.mark.parametrize("bot", ["slack_wire"], indirect=True)


async def import_deck(bot):
    admin = bot.person("admin")
    await admin.command("deck import")
    await admin.submit(attach=DECK)
    await sees(admin, "Preview")
    await admin.press("Confirm")
    await sees(admin, "Everyone here")


async def mention(bot, person, target):
    """Choose the mention, given as the platform sends what was picked from its list."""
    if isinstance(bot.platform, DiscordWire):
        await person.command("study setup", timezone="Berlin", mention=target)
    else:
        await person.type_command(f"/coach study setup timezone:Berlin mention:{target}")


async def post_and_answer(bot, ana):
    """A question that itself names crowds is posted, edited for its count, and revealed."""
    admin = bot.person("admin")
    await admin.command("study now", topic="bread")
    assert (await sees(ana, "Study question")).pings
    await ana.press("Answer")
    await ana.submit(answer="@everyone <@&77> <!subteam^S077> I don't know")
    await sees(ana, "1 point")
    await admin.command("study off")
    assert not (await sees(ana, "1 member answered")).pings
    await bot.restart()


@on_discord
async def test_discord_notifies_the_chosen_role_alone_and_not_on_an_edit(bot):
    admin, ana, world = bot.person("admin"), bot.person("ana"), bot.platform.world
    role = world.moderator_role_id
    await import_deck(bot)
    await mention(bot, ana, f"<@&{role}>")
    await sees(ana, "Manage Channels")
    for refused in ("@everyone", "@here", f"<@&{world.guild_id}>"):
        await mention(bot, admin, refused)
        await sees(admin, "never notify everyone")
    for refused in (f"<@{ana.user['id']}>", f"<@&{role}> <@&77>", "students"):
        await mention(bot, admin, refused)
        await sees(admin, "Pick one role")
    await mention(bot, admin, f"<@&{role}>")
    assert not (await sees(admin, "Mentions")).pings
    await bot.restart()
    await admin.command("study now", topic=QUESTION.id)
    await sees(ana, "Talk it over")
    [body] = [message.body for message in world.messages.values() if "<@&" in (message.body.get("content") or "")]
    assert (body["content"], body["allowed_mentions"]) == (f"<@&{role}>", {"parse": [], "roles": [role]})
    await post_and_answer(bot, ana)
    assert world.public_edits
    assert all(edit["allowed_mentions"] == {"parse": []} for edit in world.public_edits)


@on_slack
async def test_slack_notifies_the_chosen_group_alone_and_not_on_an_edit(bot, monkeypatch):
    monkeypatch.setattr(slack_wire, "as_slack_sends", str)  # The lines below are as Slack sends them.
    admin, ana, group = bot.person("admin"), bot.person("ana"), "<!subteam^S0CLASS|@class>"
    await import_deck(bot)
    await mention(bot, ana, group)
    await sees(ana, "workspace admins")
    for refused in ("<!everyone>", "<!here>", "<!channel>"):
        await mention(bot, admin, refused)
        await sees(admin, "never notify everyone")
    for refused in (f"<@{ana.member.id}|ana>", f"{group} <!subteam^S077|@staff>", "@class", "&lt;!subteam^S077&gt;"):
        await mention(bot, admin, refused)
        await sees(admin, "Pick one user group")
    await mention(bot, admin, group)
    assert not (await sees(admin, "Mentions: @class")).pings
    await bot.restart()
    await admin.command("study now", topic=QUESTION.id)
    assert "S0CLASS" in (await sees(ana, "Study question")).text
    await post_and_answer(bot, ana)
    assert not any(post.pings for post in bot.platform.posts())


async def test_a_member_takes_the_classs_reminder_time_from_a_post(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("study setup", time="18:30", timezone="Tokyo")
    await sees(admin, "Study channel is on")
    await admin.command("study now", topic=QUESTION.id)
    assert not (await sees(ana, "Study question")).pings
    await ana.press("Remind me at 18:30")
    assert (await sees(ana, "I'll message you at 18:30")).where not in PUBLIC
    assert await bot.rows("SELECT count(remind_at) FROM learners") == [(1,)]


@on_both
async def test_a_member_who_has_never_used_the_deck_finds_it_in_a_dm(bot):
    await import_deck(bot)
    ana = bot.person("ana")
    await ana.command("topics", dm=True)
    assert "bread" in (await sees(ana, "Topics")).text.lower()
    await ana.command("practice", topic="bread", dm=True)
    assert (await sees(ana, "Why rest")).where == "dm"
    await ana.press("Show answer")
    await sees(ana, "gluten")
    await bot.at(bot.clock.now() + timedelta(days=1))
    await ana.command("review", dm=True)
    await sees(ana, "Why rest")


async def completes_the_deck(person):
    return any(
        "bread" in choice["name"].lower() for choice in await person.complete("practice", "topic", "bre", dm=True)
    )


@on_discord
async def test_a_deck_is_completed_in_a_dm_before_any_command_there(bot):
    ana = bot.person("ana")
    await ana.command("topics")
    await sees(ana, "Topics")
    await import_deck(bot)
    assert await completes_the_deck(ana)


@on_discord
async def test_a_deck_is_not_for_a_member_of_another_server_or_one_who_has_left(bot, tmp_path):
    await import_deck(bot)
    ana, eve, world = bot.person("ana"), bot.person("eve"), bot.platform.world
    other = new_id()
    async with open_database(database_url(tmp_path)) as database:
        await database.write(lambda store: store.servers.admit("discord", other, bot.clock.now()))
    world.other_servers = {other: {ana.user["id"], eve.user["id"]}}

    async def finds(person):
        await person.command("topics", dm=True)
        return "bread" in (await sees(person, "Topics")).text.lower(), await completes_the_deck(person)

    world.outsiders = {eve.user["id"]}
    assert (await finds(ana), await finds(eve)) == ((True, True), (False, False))
    world.outsiders = {ana.user["id"]}
    await bot.restart()
    assert not await completes_the_deck(ana)
    assert (await finds(ana), await finds(eve)) == ((False, False), (True, True))
