import asyncio

import pytest

from adapters.discord.adapter import FORM_FAILED, NOT_TAKEN, RESTARTING
from core.chat.actions import Action, Verb
from core.chat.cards import Card, Field, FieldKind, Form
from core.chat.commands import Command, Option
from core.chat.events import Invoked, Joined, Pressed, Said, Submitted
from core.chat.ports import Audience, Suggestion
from core.domain.accounts import Account, Place
from core.routes import ROUTES
from tests.adapters.discord.conftest import ANSWER, HINT, QUESTION
from tests.contract.discord_sim import DiscordSim
from tests.contract.discord_wire import DiscordWire
from tests.servers.discord.rest import ORIGINAL
from tests.servers.discord.world import PRIVATE_THREAD, PUBLIC_THREAD, Channel, new_user


@pytest.mark.parametrize("stand_in", [DiscordSim, DiscordWire])
async def test_a_command_a_button_and_a_form_that_outlives_a_restart(stand_in, door):
    async with stand_in() as platform:
        await platform.connect(door)
        ana = platform.person("ana")
        await ana.command("practice", topic="java")
        invoked, seen = await door.turn(), await ana.sees()
        assert (type(invoked), invoked.command, invoked.options) == (Invoked, "practice", {"topic": "java"})
        assert (seen.text, seen.where, seen.buttons) == (QUESTION.text, "thread", ("Answer", "Hint"))

        await ana.press("Answer")
        assert ana.form() == {"answer": ""}
        await platform.disconnect()
        await platform.connect(door)
        await ana.submit(answer="A list", attach=("a.py", b"pass"))
        submitted = await door.turn()
        assert (type(submitted), submitted.action, submitted.fields) == (Submitted, ANSWER, {"answer": "A list"})
        assert [(file.name, file.size, await file.read()) for file in submitted.files] == [("a.py", 4, b"pass")]

        await ana.press("Hint")
        pressed = await door.turn()
        assert (type(pressed), pressed.action) == (Pressed, HINT)
        await ana.redeliver()
        assert (await door.turn()).key == pressed.key

        await ana.say("hello", dm=True, attach=("b.txt", b"hi"))
        said = await door.turn()
        assert (said.text, said.origin.room, await said.files[0].read()) == ("hello", "dm", b"hi")
        assert [seen.where for seen in ana.unread()] == ["thread", "thread", "thread", "dm"]


async def test_the_acknowledgement_does_not_wait_for_the_core(wire, ana, door):
    door.gate.clear()
    await ana.command("practice")
    assert ana.interaction.response == {"type": 5, "data": {"flags": 64}}
    door.gate.set()
    origin = (await door.turn()).origin
    assert origin.account == Account("discord", "", ana.user["id"])
    assert origin.place == Place("discord", wire.world.guild_id, wire.world.general.id)


async def test_an_answer_is_kept_even_if_its_acknowledgement_fails(wire, in_thread, door):
    await in_thread.press("Answer")
    wire.server.fail("POST", "/interactions/{interaction_id}/{interaction_token}/callback", 404, 10062)
    submitting = asyncio.create_task(in_thread.submit(answer="Mine"))
    event = await door.turn()
    submitting.cancel()
    assert (event.fields, event.origin.handle, (await in_thread.sees()).where) == ({"answer": "Mine"}, "", "thread")


@pytest.mark.parametrize(("audience", "where"), [(Audience.PUBLIC, "channel"), (Audience.PRIVATE, "ephemeral")])
async def test_a_public_subcommand_needs_only_a_row_in_the_table(idle, door, monkeypatch, audience, where):
    monkeypatch.setitem(
        ROUTES.commands.by_name, "study now", Command("study now", "Post", (Option("topic", "What"),), private=False)
    )
    monkeypatch.setitem(ROUTES.commands.by_name, "study off", Command("study off", "Stop"))
    door.replies = [(audience, Card("Reply"))]
    await idle.connect(door)
    ana, ben = idle.person("ana"), idle.person("ben")
    await ana.command("study now", topic="sql")
    event = await door.turn()
    assert (event.command, event.options) == ("study now", {"topic": "sql"})
    assert [seen.where for seen in ana.unread()] == [where]
    assert len(ben.unread()) == (where == "channel")
    assert not ana.interaction.original.loading


async def test_autocomplete_asks_the_core(ana, door):
    door.suggestions = [Suggestion("Java · Collections", "java-collections")]
    assert await ana.complete("practice", "topic", "col") == [
        {"name": "Java · Collections", "value": "java-collections"}
    ]
    assert door.asked == [("topic", "col")]


@pytest.mark.parametrize(("reply", "text"), [(Card("Too late"), "Too late"), (RuntimeError(), FORM_FAILED)])
async def test_a_form_that_cannot_open_gives_a_private_card(in_thread, door, reply, text):
    door.form_reply = reply
    await in_thread.press("Answer")
    assert [(seen.text, seen.where) for seen in in_thread.unread()] == [(text, "ephemeral")]


@pytest.mark.parametrize(("intent", "text"), [(False, ""), (True, "plain")])
async def test_plain_talk_in_the_thread_is_readable_only_with_the_intent(door, intent, text):
    async with DiscordWire(message_content=intent) as wire:
        await wire.connect(door)
        ana = wire.person("ana")
        await ana.say("def f():\n    pass")
        mention = await door.turn()
        await ana.say("plain", mention=False)
        plain = await door.turn()
    assert (mention.text, mention.addressed, mention.readable) == ("def f():\n    pass", True, True)
    assert (plain.text, plain.addressed, plain.readable) == (text, False, intent)


async def test_other_talk_bots_and_system_messages_are_ignored(wire, in_thread, door):
    server, world = wire.server, wire.world
    public = await server.add_channel(Channel("public", PUBLIC_THREAD, world.general, world.bot))
    foreign = await server.add_channel(Channel("foreign", PRIVATE_THREAD, world.general, world.owner))
    for channel in (world.general, public, foreign):
        await in_thread.say("chatter", channel=channel, mention=False)
    for payload in (
        server.typed(new_user("other", bot=True), in_thread.thread, f"<@{world.bot['id']}> hello"),
        server.typed(in_thread.user, in_thread.thread, "") | {"type": 6},
    ):
        await server.gateway.dispatch("MESSAGE_CREATE", payload)
    await in_thread.say("for you")
    await door.turn()
    assert [event.text for event in door.events[1:]] == ["for you"]


async def test_a_thread_missing_from_the_cache_is_fetched(wire, in_thread, door):
    await wire.server.change_thread(in_thread.thread, archived=True)
    await in_thread.say("still here")
    place = (await door.turn()).origin.place
    assert (place.channel, place.thread) == (wire.world.general.id, in_thread.thread.id)


async def test_a_message_outlasts_a_failure_to_fetch_its_thread(wire, in_thread, door):
    await wire.server.change_thread(in_thread.thread, archived=True)
    wire.server.fail("GET", "/channels/{channel_id}", 503)
    await in_thread.say("still here")
    said = await door.turn()
    assert (said.text, said.origin.place.channel) == ("still here", wire.world.general.id)


@pytest.mark.parametrize("statuses", [(503, 503), (403,)])
@pytest.mark.parametrize("mention", [True, False])
async def test_if_its_thread_cannot_be_fetched_only_a_mention_is_asked_for_again(
    wire, in_thread, door, monkeypatch, statuses, mention
):
    monkeypatch.setattr("adapters.discord.failures.LOOK_UP_PAUSES", (0,))
    await wire.server.change_thread(in_thread.thread, archived=True)
    for status in statuses:
        wire.server.fail("GET", "/channels/{channel_id}", status)
    await in_thread.say("still here", mention=mention)
    await in_thread.say("later", dm=True)
    assert (await door.turn()).text == "later"
    await wire.adapter.drain()
    assert [seen.text for seen in in_thread.unread() if seen.where == "thread"] == [NOT_TAKEN] * mention


async def test_an_answer_in_a_new_thread_does_not_overtake_the_threads_receipt(wire, ana, door):
    wire.server.rate_limit("PATCH", ORIGINAL, 0.1)
    await ana.command("practice")
    await ana.sees()
    await ana.say("At once")
    assert [type(await door.turn()) for _ in range(2)] == [Invoked, Said]


async def test_a_file_that_is_gone_raises_oserror(wire, ana, door):
    payload = wire.server.typed(ana.user, wire.world.dm(ana.user), "", [("a.txt", b"x")])
    payload["attachments"][0]["url"] += "0"
    await wire.server.gateway.dispatch("MESSAGE_CREATE", payload)
    with pytest.raises(OSError, match="404"):
        await (await door.turn()).files[0].read()


async def test_servers_are_reported_with_a_channel_that_the_bot_can_post_in(wire, door):
    world = wire.world
    assert await door.joins.get() == Joined(Place("discord", world.guild_id, world.welcome.id))
    await wire.server.deny(world.welcome, embed_links=True)
    await wire.install()
    assert await door.joins.get() == Joined(Place("discord", world.guild_id, world.general.id))
    await wire.server.deny(world.general, send_messages=True)
    await wire.install()
    assert await door.joins.get() == Joined(Place("discord", world.guild_id), Account("discord", "", world.owner["id"]))


async def test_draining_finishes_work_in_hand_and_hands_back_a_late_answer(wire, in_thread, door):
    await in_thread.press("Answer")
    door.gate.clear()
    door.begun.clear()
    await in_thread.press("Hint")
    await door.begun.wait()
    draining = asyncio.create_task(wire.adapter.drain())
    await in_thread.submit(answer="My *long* answer")
    late = await in_thread.sees()
    await in_thread.say("typed")
    assert (await in_thread.sees()).text == RESTARTING
    assert late.text.startswith(RESTARTING)
    assert "My *long* answer" in late.text
    assert not draining.done()
    door.gate.set()
    await draining
    assert ([seen.text for seen in in_thread.unread()], len(door.events)) == ([QUESTION.text], 2)


async def test_draining_never_shows_a_passphrase(wire, in_thread, door):
    door.form_reply = Form("Passphrase", Action(Verb.PASSPHRASE), (Field("passphrase", "Yours", FieldKind.SECRET),))
    await in_thread.press("Answer")
    await wire.adapter.drain()
    await in_thread.submit(passphrase="correct horse")
    assert (await in_thread.sees()).text == RESTARTING


async def test_closing_abandons_a_turn_that_outlasts_the_drain(wire, in_thread, door):
    """Left running, it would meet a closed worker, and record its answer as not graded."""
    door.gate.clear()
    door.begun.clear()
    await in_thread.press("Hint")
    await door.begun.wait()
    await wire.adapter.close()
    door.gate.set()
    await wire.adapter.drain()
    assert door.failures == []
