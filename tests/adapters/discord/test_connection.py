import asyncio
from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from adapters.discord import connection
from adapters.discord.adapter import DiscordAdapter
from core.chat.cards import Card
from core.chat.ports import Audience, Delivery, Message, SendError, SetupError
from core.domain.accounts import Place
from tests.servers.discord.rest import MESSAGE_CONTENT_LIMITED


async def unreachable(logs):
    async with asyncio.timeout(10):
        while not any(entry["event"] == "discord.unreachable" for entry in logs):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_no_other_privileged_intent_is_asked_for(wire):
    assert {name for name, on in wire.server.gateway.intents if on} == {"guilds", "guild_messages", "dm_messages"}


@pytest.mark.parametrize("shard_count", [None, 1])
@pytest.mark.parametrize(
    ("setting", "granted", "used"),
    [(None, True, True), (None, False, False), (True, False, False), (False, True, False)],
)
async def test_message_content_is_used_if_the_application_has_it(idle, door, setting, granted, used, shard_count):
    idle.world.message_content_granted = granted
    idle.start(door, replace(idle.config, message_content=setting, shard_count=shard_count))
    await idle.connected()
    assert (idle.server.gateway.intents.message_content, idle.server.gateway.identifies) == (used, 1)


@pytest.mark.parametrize("shard_count", [None, 1])
async def test_it_connects_without_an_intent_that_the_gateway_refuses(idle, door, monkeypatch, shard_count):
    claimed = idle.world.application() | {"flags": MESSAGE_CONTENT_LIMITED}
    monkeypatch.setattr(idle.world, "application", lambda: claimed)
    idle.start(door, replace(idle.config, message_content=None, shard_count=shard_count))
    await idle.connected()
    assert (idle.server.gateway.intents.message_content, idle.server.gateway.identifies) == (False, 2)


async def test_given_only_the_api_it_asks_for_the_gateway(idle, door):
    idle.start(door, replace(idle.config, gateway_url=None))
    await idle.connected()
    assert ("GET", "/gateway/bot", None) in idle.server.requests


@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"token": "wrong"}, "Reset Token"),
        ({"token": "two\nlines"}, "Reset Token"),
        ({"api_url": "no-scheme"}, "COACH_DISCORD_API_URL"),
        ({"gateway_url": "no-scheme"}, "COACH_DISCORD_GATEWAY_URL"),
    ],
)
async def test_a_bad_setting_names_its_fix(idle, door, change, fix):
    with pytest.raises(SetupError, match=fix):
        await DiscordAdapter(door, replace(idle.config, **change)).run()


@pytest.mark.parametrize("part", ["api", "gateway"])
async def test_it_outlasts_an_outage_at_start_up(idle, door, part):
    down = idle.server if part == "api" else idle.server.gateway
    down.up = False
    with capture_logs() as logs:
        idle.start(door, idle.config)
        await unreachable(logs)
    down.up = True
    await idle.connected()
    await idle.person("ana").command("practice")
    assert (await idle.person("ana").sees()).where == "thread"


async def test_close_ends_the_run_during_an_outage(idle, door):
    idle.server.up = False
    with capture_logs() as logs:
        idle.start(door, idle.config)
        await unreachable(logs)
    await idle.adapter.close()
    assert await asyncio.wait_for(idle.running, 5) is None


async def test_a_dropped_socket_is_resumed_and_nothing_typed_is_lost(wire, in_thread, door):
    gateway = wire.server.gateway
    gateway.drop()
    await in_thread.say("while you were away")
    assert (await door.turn()).text == "while you were away"
    assert (gateway.identifies, gateway.resumes) == (1, 1)


async def test_registering_commands_is_tried_again(idle, door):
    idle.server.fail("PUT", "/applications/{application_id}/commands", 503)
    await idle.connect(door)
    assert [method for method, _, _ in idle.server.requests].count("PUT") == 2


async def test_a_send_waits_a_moment_for_the_login_and_no_longer(idle, door, monkeypatch):
    place = Place("discord", idle.world.guild_id, idle.world.general.id)
    delivery = Delivery(Message(Card("Early"), Audience.PUBLIC, place), "n" * 20)
    idle.start(door, idle.config)
    await idle.adapter.send(delivery)
    assert (await idle.person("admin").sees()).text == "Early"
    monkeypatch.setattr(connection, "LOGIN_WAIT_SECONDS", 0.01)
    with pytest.raises(SendError, match="not connected"):
        await DiscordAdapter(door, idle.config).send(delivery)
