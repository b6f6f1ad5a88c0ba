from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from core.chat.cards import Card, File
from core.chat.events import Said
from core.chat.ports import Audience, NoPrivateRouteError, Operation, RefusedError, SendError
from tests.adapters.discord.conftest import QUESTION
from tests.contract.discord_sim import DiscordSim
from tests.contract.discord_wire import DiscordWire
from tests.servers.discord.rest import POSTED
from tests.servers.discord.world import NEWS, VOICE, Channel

OPENING = Card("Talk it over here.", "Lists")
REVEAL = Card("The model answer.", "Answer")


def shown(person):
    return [(seen.where, seen.text) for seen in person.unread()]


@pytest.fixture
async def post(wire, door):
    return await door.publish(wire.world.general, QUESTION)


@pytest.fixture
def act(wire, door, post):
    async def on_post(operation, card, nonce=None):
        await door.publish(wire.world.general, card, operation, post, nonce)

    return on_post


@pytest.mark.parametrize("stand_in", [DiscordSim, DiscordWire])
async def test_a_post_is_answered_privately_then_edited_and_replied_to(stand_in, door):
    async with stand_in() as platform:
        await platform.connect(door)
        channel = platform.general if stand_in is DiscordSim else platform.world.general
        ana, ben = platform.person("ana"), platform.person("ben")
        post = await door.publish(channel, QUESTION)
        await door.publish(channel, OPENING, Operation.OPEN_THREAD, post)
        door.replies = [(Audience.PRIVATE, Card("Feedback"))]
        await ana.press("Answer")
        await ana.submit(answer="Mine")
        await door.turn()
        assert [(seen.text, seen.buttons) for seen in platform.posts()] == [(QUESTION.text, ("Answer", "Hint"))]

        await ben.reply_in_thread("Just talking", mention=False)
        await ben.reply_in_thread("My answer")
        said = await door.turn()
        place = said.origin.place
        assert (type(said), said.text, place.channel, place.thread) == (Said, "My answer", str(channel.id), post)
        assert [type(failure) for failure in door.failures] == [NoPrivateRouteError]

        await door.publish(channel, Card("Closed"), Operation.EDIT, post)
        await door.publish(channel, REVEAL, Operation.REPLY, post)
        assert [(seen.text, seen.buttons) for seen in platform.posts()] == [("Closed", ())]
        public = [("channel", QUESTION.text), ("post-thread", OPENING.body), ("post-thread", REVEAL.text)]
        assert shown(ben) == public
        assert shown(ana) == [*public[:2], ("ephemeral", "Feedback"), public[2]]


async def test_a_split_post_is_known_by_its_last_piece_even_on_a_retry(wire, door):
    card = replace(QUESTION, body="word " * 1000, files=(File("a.png", b"old"),))
    post, again = [await door.publish(wire.world.general, card, nonce="n" * 20) for _ in range(2)]
    first, last = wire.posts()
    edited = replace(card, footer="3 answers", files=(File("b.png", b"new"),))
    await door.publish(wire.world.general, edited, Operation.EDIT, post)
    assert post == again
    assert wire.posts() == [first, replace(last, text=f"{last.text}\n\n3 answers", files=(("b.png", b"new"),))]


async def test_opening_a_thread_again_is_harmless(wire, ana, act):
    for _ in range(2):
        await act(Operation.OPEN_THREAD, replace(OPENING, title="long\n" * 40), nonce="n" * 20)
    wire.server.fail("GET", "/channels/{channel_id}", 404, 10003)  # As if someone had made it a moment later.
    await act(Operation.OPEN_THREAD, Card("", "No body"))
    (thread,) = wire.world.threads
    assert thread.name.startswith("long long")
    assert shown(ana)[1:] == [("post-thread", OPENING.body)]


@pytest.mark.parametrize("announce", [True, False])
@pytest.mark.parametrize(
    ("change", "where"), [("archived", "post-thread"), ("deleted", "post-thread"), ("locked", "channel")]
)
async def test_a_reply_arrives_whatever_became_of_the_thread(wire, ana, act, change, where, announce):
    await act(Operation.OPEN_THREAD, OPENING)
    await wire.server.change_thread(wire.newest_thread(), announce=announce, **{change: True})
    await act(Operation.REPLY, REVEAL)
    assert shown(ana)[2:] == [(where, REVEAL.text)]
    assert not wire.newest_thread().archived


@pytest.mark.parametrize("permission", ["create_public_threads", "send_messages_in_threads", "read_message_history"])
async def test_without_threads_only_the_reply_goes_to_the_channel(wire, ana, act, permission):
    await wire.server.deny(wire.world.general, **{permission: True})
    with capture_logs() as logs, pytest.raises(RefusedError):
        await act(Operation.OPEN_THREAD, OPENING)
    await act(Operation.REPLY, REVEAL)
    assert shown(ana)[1:] == [("channel", REVEAL.text)]
    assert permission.replace("_", " ") in logs[-1]["fix"].lower()


@pytest.mark.parametrize(("kind", "where"), [(NEWS, "post-thread"), (VOICE, "channel")])
async def test_a_reply_in_another_kind_of_channel(wire, ana, door, kind, where):
    channel = await wire.server.add_channel(Channel("other", kind))
    await door.publish(channel, Card("Untitled"), Operation.REPLY, await door.publish(channel, QUESTION))
    assert shown(ana)[1:] == [(where, "Untitled")]


async def test_an_outage_is_no_reason_to_leave_the_thread(wire, ana, act):
    wire.server.fail("POST", f"{POSTED}/threads", 503)
    with pytest.raises(SendError) as failure:
        await act(Operation.REPLY, REVEAL)
    assert (type(failure.value), shown(ana)[1:]) == (SendError, [])


@pytest.mark.parametrize("operation", [Operation.EDIT, Operation.OPEN_THREAD, Operation.REPLY])
async def test_a_deleted_post_is_a_refusal_although_its_thread_lives_on(wire, ana, post, act, operation):
    await act(Operation.OPEN_THREAD, OPENING)
    del wire.world.messages[post]
    with pytest.raises(RefusedError, match="10008"):
        await act(operation, REVEAL)
    assert shown(ana)[2:] == []


async def test_an_answer_in_an_archived_thread_names_its_post(wire, ana, door, post, act):
    await act(Operation.OPEN_THREAD, OPENING)
    await wire.server.change_thread(wire.newest_thread(), archived=True)
    await ana.reply_in_thread("Late")
    place = (await door.turn()).origin.place
    assert (place.channel, place.thread) == (wire.world.general.id, post)


@pytest.mark.usefixtures("post")
async def test_a_private_card_carries_its_files_and_not_its_sketch(wire, ana, door):
    files = File("progress.png", b"\x89PNG"), File("a.json", b"{}"), File("b.csv", b"a,b")
    door.replies = [(Audience.PRIVATE, Card("Yours", files=files, sketch="###"))]
    await ana.press("Hint")
    await door.turn()
    seen = ana.unread()[-1]
    assert (seen.where, seen.text, seen.files) == ("ephemeral", "Yours", tuple((f.name, f.data) for f in files))
    assert [seen.text for seen in wire.posts()] == [QUESTION.text]


@pytest.mark.parametrize("status", [429, 400])
async def test_too_many_edits_of_an_old_post_are_left_for_later_at_once(wire, door, status):
    general, edit = wire.world.general, ("PATCH", "/channels/{channel_id}/messages/{message_id}")
    post = wire.world.messages[await door.publish(general, Card("0 answers"))]
    if status == 429:
        post.edits_left = 0
    else:
        wire.server.fail(*edit, status, 30046)
    with pytest.raises(SendError) as later:
        await door.publish(general, Card("1 answer"), Operation.EDIT, post.id)
    assert (type(later.value), later.value.retry_after > 0) == (SendError, True)
    assert [request[:2] for request in wire.server.requests].count(edit) == 1
    post.edits_left = 1
    await door.publish(general, Card("1 answer"), Operation.EDIT, post.id)
    assert [seen.text for seen in wire.posts()] == ["1 answer"]
