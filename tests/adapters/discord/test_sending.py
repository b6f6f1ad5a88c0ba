import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from structlog.testing import capture_logs

from adapters.discord.adapter import HELD_UP
from adapters.discord.sending import DMS_CLOSED, IN_YOUR_DMS
from core.chat.cards import Card, File
from core.chat.ports import Audience, DirectMessagesClosedError, NoPrivateRouteError, RefusedError, SendError
from core.domain.clock import SettableClock
from tests.adapters.discord.conftest import QUESTION
from tests.servers.discord.world import NEWS, PRIVATE_THREAD, VOICE, Channel

POST = "POST", "/channels/{channel_id}/messages"


def thinking(wire):
    return [message for message in wire.world.messages.values() if message.loading]


async def test_a_round_goes_to_a_private_thread_with_one_pointer(wire, ana, door):
    door.replies *= 2
    ben = wire.person("ben")
    await ana.command("practice")
    await door.turn()
    (thread,) = wire.world.threads
    assert (thread.name, thread.type, thread.invitable) == ("Practice · ana", PRIVATE_THREAD, False)
    assert [(seen.where, seen.text) for seen in ana.unread()] == [("thread", QUESTION.text)] * 2
    assert ana.lines == [f"Over in your private thread: <#{thread.id}>"]
    assert ben.unread() == ben.lines == thinking(wire) == []


async def test_inside_the_thread_the_placeholder_is_deleted(wire, in_thread, door):
    await in_thread.command("practice", channel=in_thread.thread)
    event = await door.turn()
    assert (event.origin.room, event.origin.place.thread) == (wire.world.general.id, in_thread.thread.id)
    assert (await in_thread.sees()).where == "thread"
    assert in_thread.lines == thinking(wire) == []


@pytest.mark.parametrize("told", ["at once", "never", "by a restart"])
@pytest.mark.parametrize(("change", "reused"), [("archived", True), ("deleted", False), ("locked", False)])
async def test_a_thread_is_reopened_or_replaced(wire, in_thread, door, change, reused, told):
    old = in_thread.thread
    old.members.clear()
    await wire.server.change_thread(old, announce=told == "at once", **{change: True})
    if told == "by a restart":
        await wire.disconnect()
        await wire.connect(door)
    await in_thread.command("practice")
    event = await door.turn()
    assert (await in_thread.sees()).where == "thread"
    assert (in_thread.thread is old) == reused
    assert door.rooms[event.origin.account] == {wire.world.general.id: in_thread.thread.id}


@pytest.mark.parametrize("may_close", [True, False])
async def test_a_learner_is_let_in_and_back_in_without_manage_threads(wire, ana, door, may_close):
    wire.world.creator_edits_invitable = may_close
    for _ in range(2):
        await ana.command("practice")
        await door.turn()
        (thread,) = wire.world.threads
        assert ([seen.where for seen in ana.unread()], thread.invitable) == (["thread"], not may_close)
        thread.members.clear()


async def test_a_thread_that_nobody_can_be_added_to_is_replaced_once(wire, in_thread, door):
    in_thread.thread.members.clear()
    wire.world.creator_edits_invitable = False
    for _ in range(2):
        await in_thread.command("practice")
        await door.turn()
    assert ([seen.where for seen in in_thread.unread()], len(wire.world.threads)) == (["thread"] * 2, 2)


async def test_a_learner_who_cannot_be_added_leaves_no_trail_of_threads(wire, ana, door):
    wire.world.general.hidden_from.add(ana.user["id"])
    for _ in range(3):
        await ana.command("practice")
        await door.turn()
        await wire.disconnect()
        await wire.connect(door)
    wire.world.general.hidden_from.clear()
    await ana.command("practice")
    await door.turn()
    assert ([seen.where for seen in ana.unread()], len(wire.world.threads)) == (["ephemeral"] * 3 + ["thread"], 1)


@pytest.mark.parametrize(
    "limited", [("POST", "/channels/{channel_id}/threads"), ("PUT", "/channels/{channel_id}/thread-members/{user_id}")]
)
async def test_while_threads_are_rate_limited_a_round_is_private_in_place(wire, ana, door, limited):
    wire.server.rate_limit(*limited, 300)
    for _ in range(2):
        await ana.command("practice")
        await door.turn()
    assert ([seen.where for seen in ana.unread()], door.failures) == (["ephemeral", "thread"], [])
    assert len(wire.world.threads) == 1


async def test_a_retry_uses_the_thread_that_the_failed_try_made(wire, ana, door):
    wire.server.fail(*POST, 503)
    await ana.command("practice")
    event = await door.turn()
    await wire.adapter.drain()
    assert ([type(failure) for failure in door.failures], ana.lines) == ([SendError], [HELD_UP])
    await door.send(event.origin, Audience.ROOM)
    assert (await ana.sees()).where == "thread"
    assert len(wire.world.threads) == 1


@pytest.mark.parametrize("announce", [True, False])
@pytest.mark.parametrize(
    ("permission", "name"),
    [("create_private_threads", "Create Private Threads"), ("send_messages_in_threads", "Send Messages in Threads")],
)
async def test_without_permission_a_round_is_private_in_place(wire, ana, door, permission, name, announce):
    await wire.server.deny(wire.world.general, announce=announce, **{permission: True})
    with capture_logs() as logs:
        await ana.command("practice")
        await door.turn()
        await ana.press("Hint")
        await door.turn()
    assert [seen.where for seen in ana.unread()] == ["ephemeral"] * 2
    (fix,) = [entry["fix"] for entry in logs if entry["event"] == "discord.no_private_threads"]
    assert name in fix


@pytest.mark.parametrize("kind", [NEWS, VOICE])
async def test_a_channel_without_private_threads_gets_private_replies_or_none(wire, ana, door, kind):
    channel = await wire.server.add_channel(Channel("other", kind))
    await ana.command("practice", channel=channel)
    await door.turn()
    await ana.say("hello", channel=channel)
    await door.turn()
    assert [seen.where for seen in ana.unread()] == ["ephemeral"]
    assert [type(failure) for failure in door.failures] == [NoPrivateRouteError]


async def test_a_private_reply_to_typed_text_needs_the_persons_own_thread(wire, in_thread, door):
    door.replies = [(Audience.PRIVATE, Card("Private"))]
    await in_thread.say("mine")
    await door.turn()
    await wire.person("moderator").say("not mine", channel=in_thread.thread)
    await door.turn()
    assert [seen.where for seen in in_thread.unread()] == ["thread"]
    assert [type(failure) for failure in door.failures] == [NoPrivateRouteError]


async def test_a_handle_expires_by_itself(idle, door):
    clock = SettableClock()
    await idle.connect(door, clock)
    await idle.person("ana").command("practice")
    event = await door.turn()
    clock.moment = datetime.now(UTC) + timedelta(minutes=15)
    before = len(idle.server.requests)
    with pytest.raises(NoPrivateRouteError):
        await door.send(event.origin, Audience.PRIVATE)
    assert len(idle.server.requests) == before


async def test_a_handle_that_discord_refuses_is_no_private_route(ana, door):
    await ana.command("practice")
    event = await door.turn()
    ana.interaction.expired = True
    with pytest.raises(NoPrivateRouteError) as refusal:
        await door.send(event.origin, Audience.PRIVATE)
    assert ana.interaction.token not in str(refusal.value)


async def test_another_process_can_fill_the_placeholder_and_the_first_leaves_it_be(wire, ana, door):
    first, first_running = wire.adapter, wire.running
    door.gate.clear()
    await ana.command("help")
    await door.begun.wait()
    wire.start(door, wire.config)
    for text in ("First", "Second"):
        await door.send(door.events[0].origin, Audience.PRIVATE, Card(text))
    assert [(seen.text, seen.where) for seen in ana.unread()] == [("First", "ephemeral"), ("Second", "ephemeral")]
    assert thinking(wire) == []
    door.replies = []
    door.gate.set()
    await first.drain()
    await first.close()
    await first_running
    assert ana.lines == []


async def test_replies_in_a_dm_last(wire, ana, door):
    door.replies = [(Audience.PRIVATE, Card("One")), (Audience.ROOM, QUESTION)]
    await ana.command("practice", dm=True)
    await door.turn()
    await ana.press("Hint")
    await door.turn()
    assert [seen.where for seen in ana.unread()] == ["dm"] * 4
    assert ana.lines == thinking(wire) == []


async def test_the_dm_channel_is_opened_once_and_again_if_it_is_unknown(wire, ana, door):
    door.replies = [(Audience.DIRECT, QUESTION)] * 2
    await ana.command("practice")
    origin = (await door.turn()).origin
    assert ana.lines == [IN_YOUR_DMS]
    assert [route for _, route, _ in wire.server.requests].count("/users/@me/channels") == 1
    door.rooms[origin.account] = {"dm": "404"}
    assert (await door.send(origin, Audience.DIRECT)).rooms == {"dm": wire.world.dm(ana.user).id}


@pytest.mark.parametrize("code", [50007, 50278])
async def test_closed_dms_are_final_and_explained(wire, ana, door, code):
    wire.server.close_dms(ana.user, code)
    door.replies = [(Audience.DIRECT, QUESTION)]
    await ana.command("practice")
    await door.turn()
    assert ([type(failure) for failure in door.failures], ana.lines) == ([DirectMessagesClosedError], [DMS_CLOSED])


async def test_a_repeated_send_of_a_long_card_shows_once(in_thread, door):
    origin = replace(door.events[0].origin, handle="")
    for _ in range(2):
        await door.send(origin, Audience.ROOM, Card("word " * 1000), nonce="n" * 20)
    assert [word for seen in in_thread.unread() for word in seen.text.split()] == ["word"] * 1000


@pytest.mark.parametrize("audience", list(Audience))
async def test_files_arrive_a_picture_shows_and_nobody_is_pinged(wire, ana, door, audience):
    files = File("notes.txt", b"notes"), File("my chart.png", b"\x89PNG")
    door.replies = [(audience, Card("@everyone <@1>", files=files))]
    await ana.command("practice")
    await door.turn()
    (seen,) = ana.unread()
    assert (seen.text, seen.pings) == ("@everyone <@1>", False)
    assert seen.files == (("notes.txt", b"notes"), ("my_chart.png", b"\x89PNG"))
    (body,) = [message.body for message in wire.world.messages.values() if message.files]
    assert body["embeds"][0]["image"] == {"url": "attachment://my_chart.png"}
    assert body["allowed_mentions"] == {"parse": []}
    assert thinking(wire) == []


async def test_a_short_rate_limit_is_waited_out_and_a_long_one_is_reported(wire, in_thread, door):
    origin = door.events[0].origin
    wire.server.rate_limit(*POST, 0.01)
    await door.send(origin, Audience.ROOM)
    wire.server.rate_limit(*POST, 90)
    with pytest.raises(SendError) as failure:
        await door.send(origin, Audience.ROOM)
    assert (type(failure.value), failure.value.retry_after, len(in_thread.unread())) == (SendError, 90, 1)


@pytest.mark.parametrize(
    ("status", "code", "kind"),
    [(400, 200000, RefusedError), (400, 40003, SendError), (401, 0, SendError), (429, 0, SendError)],
)
async def test_only_what_cannot_pass_is_a_refusal(wire, in_thread, door, status, code, kind):
    wire.server.fail(*POST, status, code)
    with pytest.raises(SendError) as failure:
        await door.send(door.events[0].origin, Audience.DIRECT)
    assert type(failure.value) is kind


@pytest.mark.parametrize("dm", [False, True], ids=["in private replies", "in a DM"])
async def test_a_retry_sends_only_the_pages_that_are_missing(wire, ana, door, dm):
    card = Card("\n\n".join(f"part{number} " + "word " * 700 for number in range(3)))
    door.replies = []
    door.gate.clear()
    await ana.command("practice", dm=dm)
    await door.begun.wait()
    origin = door.events[0].origin
    wire.server.fail(*(POST if dm else ("POST", "/webhooks/{webhook_id}/{webhook_token}")), 408, after=1)
    with pytest.raises(SendError):
        await door.send(origin, Audience.PRIVATE, card, nonce="same")
    await door.send(origin, Audience.PRIVATE, card, nonce="same")
    door.gate.set()
    await door.turn()
    assert re.findall(r"part\d", " ".join(seen.text for seen in ana.unread())) == ["part0", "part1", "part2"]
