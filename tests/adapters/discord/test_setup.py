from dataclasses import replace

import discord
import pytest
import yarl

from adapters.discord.setup import check, invite_url, switch_on_message_content
from core.chat.ports import SetupError


async def test_check_says_who_the_bot_is_and_where(idle):
    idle.world.message_content_granted = True
    line = await check(replace(idle.config, message_content=None))
    assert line == "coach, in Study Hall. Message Content Intent is on, so learners can just type."


@pytest.mark.parametrize(
    ("setting", "refused", "said"),
    [
        (None, False, "Message Content Intent is on"),
        (True, False, "Message Content Intent is on"),
        (None, True, "Turn on Message Content Intent on your app's Bot page"),
        (False, False, "COACH_DISCORD_MESSAGE_CONTENT is off"),
    ],
)
async def test_set_up_switches_the_intent_on_or_says_why_it_is_off(idle, setting, refused, said):
    config = replace(idle.config, message_content=setting)
    if refused:
        idle.server.fail("PATCH", "/applications/@me", 400, 50035)
    await switch_on_message_content(config)
    assert said in await check(config)
    assert idle.world.message_content_granted == said.endswith("is on")


async def test_an_application_that_has_the_intent_is_not_edited(idle):
    idle.world.message_content_granted = True
    await switch_on_message_content(replace(idle.config, message_content=None))
    assert {method for method, _, _ in idle.server.requests} == {"GET"}


async def test_check_gives_the_invitation_if_the_bot_is_nowhere(idle):
    idle.world.installed = False
    line = await check(idle.config)
    assert line.startswith(f"coach, in no server yet. Invite it: {await invite_url(idle.config)} COACH_DISCORD_")


async def test_check_names_missing_permissions(idle):
    idle.world.permissions &= ~discord.Permissions(view_channel=True, create_private_threads=True)
    assert "In Study Hall it lacks View Channel, Create Private Threads;" in await check(idle.config)


@pytest.mark.parametrize(
    ("change", "fix"), [({"token": "wrong"}, "Reset Token"), ({"message_content": True}, "Message Content Intent")]
)
async def test_check_names_the_fix_for_a_bad_setting(idle, change, fix):
    with pytest.raises(SetupError, match=fix):
        await check(replace(idle.config, **change))


async def test_check_notices_an_api_address_without_its_version(idle):
    with pytest.raises(SetupError, match="ending in /api/v10"):
        await check(replace(idle.config, api_url=idle.server.url))


async def test_check_notices_that_commands_go_elsewhere(idle):
    idle.world.endpoint_url = "https://bot.example/interactions"
    with pytest.raises(SetupError, match="Clear Interactions Endpoint URL"):
        await check(idle.config)


async def test_check_reports_an_outage(idle):
    idle.server.up = False
    with pytest.raises(SetupError, match="HTTP 503"):
        await check(idle.config)


async def test_the_invitation_asks_for_the_least(idle):
    query = yarl.URL(await invite_url(idle.config)).query
    assert (query["client_id"], query["scope"]) == (idle.world.bot["id"], "bot applications.commands")
    assert discord.Permissions(int(query["permissions"])) == discord.Permissions(
        view_channel=True,
        send_messages=True,
        embed_links=True,
        attach_files=True,
        read_message_history=True,
        create_public_threads=True,
        create_private_threads=True,
        send_messages_in_threads=True,
    )
