"""A recording reaches the core as a message with a file, as each platform sends one."""

import pytest

from tests.adapters.discord.conftest import RecordingDoor as DiscordDoor
from tests.adapters.slack.conftest import RecordingDoor as SlackDoor
from tests.contract.discord_wire import DiscordWire
from tests.contract.slack_wire import SlackWire

AUDIO = bytes(range(250)) * 100_000
VOICE_MESSAGE = 1 << 13


async def is_whole(said, name):
    (file,) = said.files
    return (said.text, said.readable, file.name, file.size) == (
        "",
        True,
        name,
        len(AUDIO),
    ) and await file.read() == AUDIO


@pytest.mark.parametrize("dm", [True, False])
async def test_a_discord_voice_message(dm):
    async with DiscordWire(message_content=True) as wire:
        await wire.connect(door := DiscordDoor())
        ana = wire.person("ana")
        await ana.command("practice", dm=dm)
        await door.turn()
        channel = wire.world.dm(ana.user) if dm else ana.thread
        message = wire.server.typed(ana.user, channel, "", [("voice-message.ogg", AUDIO)])
        message["attachments"][0] |= {"content_type": "audio/ogg", "duration_secs": 300.0, "waveform": "AAEC"}
        await wire.server.gateway.dispatch("MESSAGE_CREATE", message | {"flags": VOICE_MESSAGE})
        assert await is_whole(await door.turn(), "voice-message.ogg")


async def test_a_slack_audio_clip():
    async with SlackWire() as wire:
        await wire.connect(door := SlackDoor())
        ana = wire.person("ana")
        clip = wire.server.workspace.share("audio_message.m4a", AUDIO)
        clip |= {"subtype": "slack_audio", "mimetype": "audio/mp4", "duration_ms": 300_000}
        await ana.emit("message", channel=ana.member.dm, channel_type="im", subtype="file_share", text="", files=[clip])
        assert await is_whole(await door.next(), "audio_message.m4a")
