from dataclasses import replace

import pytest
from structlog.testing import capture_logs

from adapters.slack.handles import Handle
from core.chat.cards import Card, File
from core.chat.ports import Audience, DirectMessagesClosedError, NoPrivateRouteError, RefusedError, SendError
from core.domain.accounts import DM
from tests.adapters.slack.conftest import QUESTION
from tests.contract.slack_wire import is_pointer
from tests.servers.slack.workspace import CHANNEL


def long_card(pieces):
    return Card("\n\n".join(f"{'word ' * 600}{number}" for number in range(pieces)))


def pointers(person):
    return [post for post in person.member.posts if is_pointer(post)]


@pytest.fixture
async def origin(door, ana):
    return await door.origin_of(ana.command("practice"))


@pytest.mark.parametrize(
    ("audience", "where", "pointed"),
    [
        (Audience.PUBLIC, "channel", 0),
        (Audience.PRIVATE, "ephemeral", 0),
        (Audience.ROOM, "dm", 1),
        (Audience.DIRECT, "dm", 0),
    ],
)
async def test_each_audience_from_a_channel(slack, door, ana, origin, audience, where, pointed):
    bo = slack.person("Bo")
    await door.reply(origin, audience)
    await door.reply(origin, audience)
    assert [seen.where for seen in ana.unread()] == [where, where]
    assert len(pointers(ana)) == pointed
    assert bool(bo.member.posts) == (audience is Audience.PUBLIC)


@pytest.mark.parametrize("audience", Audience)
async def test_in_the_dm_every_reply_is_a_plain_message(door, ana, audience):
    await door.reply(await door.origin_of(ana.command("practice", dm=True)), audience)
    assert [(post.channel, post.to) for post in ana.member.posts] == [(ana.member.dm, "")]


async def test_a_mention_gets_its_pointer_in_its_thread(door, ana):
    await door.reply(await door.origin_of(ana.mention("hi", thread_ts="1.2")), Audience.ROOM)
    [pointer] = pointers(ana)
    assert (pointer.channel, pointer.message["thread_ts"], pointer.to) == (CHANNEL, "1.2", ana.member.id)


async def test_a_failed_pointer_does_not_fail_the_card(slack, door, ana, origin):
    slack.server.fail("response_url", "oops", status=500)
    assert (await door.reply(origin, Audience.ROOM)).rooms == {DM: ana.member.dm}


async def test_a_known_dm_is_reused_and_a_stale_one_replaced(slack, door, ana, origin):
    assert (await door.reply(origin, Audience.DIRECT, rooms={DM: ana.member.dm})).rooms == {}
    assert slack.server.calls["conversations.open"] == 0
    assert (await door.reply(origin, Audience.DIRECT, rooms={DM: "D0GONE"})).rooms == {DM: ana.member.dm}


async def test_a_private_card_with_files_goes_to_the_dm(door, ana, origin):
    await door.reply(origin, Audience.PRIVATE, Card("Chart", files=(File("a.png", b"\x89PNG"), File("b.csv", b""))))
    seen = await ana.sees()
    assert (seen.where, seen.files, len(pointers(ana))) == ("dm", (("a.png", b"\x89PNG"), ("b.csv", b"\n")), 1)


async def test_an_upload_that_never_arrived_is_made_afresh(slack, door, ana, origin):
    card = Card("Chart", files=(File("a.csv", b"1,2"),))
    slack.server.fail("files.completeUploadExternal", "file_not_found")
    with pytest.raises(SendError) as failure:
        await door.reply(origin, Audience.DIRECT, card, nonce="same")
    assert not isinstance(failure.value, RefusedError)
    await door.reply(origin, Audience.DIRECT, card, nonce="same")
    assert (await ana.sees()).files == (("a.csv", b"1,2"),)


async def test_a_response_url_is_used_at_most_five_times_and_never_for_half_a_card(door, ana, origin):
    await door.reply(origin, Audience.PRIVATE, long_card(3))
    with pytest.raises(NoPrivateRouteError):
        await door.reply(origin, Audience.PRIVATE, long_card(3))
    await door.reply(origin, Audience.PRIVATE, long_card(2))
    await door.reply(origin, Audience.ROOM)
    assert [seen.where for seen in ana.unread()] == ["ephemeral"] * 5 + ["dm"]


async def test_an_expired_handle_is_no_private_route(slack, door, ana, origin):
    for handle in (replace(Handle.decode(origin.handle), expires=0).encode(), "", "[not ours]"):
        with pytest.raises(NoPrivateRouteError):
            await door.reply(replace(origin, handle=handle), Audience.PRIVATE)
    assert slack.server.calls["response_url"] == 0
    slack.server.workspace.skew = 31 * 60
    with pytest.raises(NoPrivateRouteError):
        await door.reply(origin, Audience.PRIVATE)
    assert ana.unread() == []


async def test_with_dms_refused_a_round_goes_on_in_place_and_a_reminder_fails(door, ana, origin):
    ana.member.refuses_dms = True
    await door.reply(origin, Audience.ROOM)
    assert (await ana.sees()).where == "ephemeral"
    with pytest.raises(DirectMessagesClosedError):
        await door.reply(origin, Audience.DIRECT)


async def test_outside_its_channels_the_bot_speaks_publicly_only_through_a_handle(slack, door, ana, origin):
    slack.server.workspace.joined.clear()
    await door.reply(origin, Audience.PUBLIC)
    assert (await ana.sees()).where == "channel"
    with pytest.raises(RefusedError, match="not_in_channel"):
        await door.reply(replace(origin, handle=""), Audience.PUBLIC)


async def test_a_short_rate_limit_is_waited_out(slack, door, ana, origin):
    slack.server.rate_limit("chat.postMessage", 1)
    await door.reply(origin, Audience.DIRECT)
    assert (len(ana.unread()), slack.server.calls["chat.postMessage"]) == (1, 2)


@pytest.mark.parametrize(
    ("method", "audience"), [("chat.postMessage", Audience.ROOM), ("response_url", Audience.PRIVATE)]
)
async def test_after_a_long_rate_limit_a_card_resumes_where_it_stopped(slack, door, ana, origin, method, audience):
    slack.server.rate_limit(method, 30, after=3)
    with pytest.raises(SendError) as failure:
        await door.reply(origin, audience, long_card(4), nonce="same")
    assert (type(failure.value), failure.value.retry_after) == (SendError, 30)
    await door.reply(origin, audience, long_card(4), nonce="same")
    assert [seen.text[-1] for seen in ana.unread()] == list("0123")


@pytest.mark.parametrize(
    ("error", "status", "final"),
    [("internal_error", 200, False), ("", 503, False), ("token_revoked", 200, False), ("invalid_blocks", 200, True)],
)
async def test_only_what_can_never_work_is_refused(slack, door, origin, error, status, final):
    slack.server.fail("chat.postMessage", error, status=status)
    with pytest.raises(SendError) as failure:
        await door.reply(origin, Audience.DIRECT)
    assert isinstance(failure.value, RefusedError) == final


async def test_a_missing_scope_is_logged_with_its_fix(slack, door, origin):
    slack.server.scopes.remove("chat:write")
    with capture_logs() as logs, pytest.raises(RefusedError):
        await door.reply(origin, Audience.DIRECT)
    assert [(line["scope"], "reinstall" in line["fix"]) for line in logs] == [("chat:write", True)]


async def test_a_send_after_closing_may_be_tried_again(slack, door, origin):
    await slack.disconnect()
    with pytest.raises(SendError) as failure:
        await door.reply(origin, Audience.DIRECT)
    assert type(failure.value) is SendError


async def test_a_file_lands_above_the_buttons_that_refer_to_it(door, ana, origin):
    await door.reply(origin, Audience.DIRECT, replace(QUESTION, files=(File("a.csv", b"1,2"), File("b.csv", b"3"))))
    assert [len(post.files) for post in ana.member.posts] == [2, 0]


@pytest.mark.parametrize("fault", ["never shared", "no answer"])
async def test_a_file_that_is_not_seen_to_land_is_sent_once_and_holds_no_card_back(
    slack, door, ana, origin, monkeypatch, fault
):
    monkeypatch.setattr("adapters.slack.sender.SHARE_PAUSES", (0, 0))
    slack.server.workspace.shares_files = False
    if fault == "no answer":
        slack.server.rate_limit("files.info", 30)
    await door.reply(origin, Audience.DIRECT, replace(QUESTION, files=(File("a.csv", b"1,2"),)))
    assert ((await ana.sees()).buttons, slack.server.calls["files.completeUploadExternal"]) == (("Answer", "Hint"), 1)


@pytest.mark.parametrize("letter", ["é", "語", "🙂"])
async def test_a_long_card_in_any_script_is_one_whole_message(door, ana, origin, letter):
    await door.reply(origin, Audience.DIRECT, Card(letter * 3000))
    assert [seen.text for seen in ana.unread()] == [letter * 3000]
