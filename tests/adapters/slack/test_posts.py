import secrets
from dataclasses import replace

import pytest

from core.chat.cards import Card, File
from core.chat.ports import Audience, Delivery, Message, Operation, RefusedError, SendError
from core.domain.accounts import Place
from tests.adapters.slack.conftest import QUESTION
from tests.adapters.slack.test_sending import long_card
from tests.servers.slack.workspace import CHANNEL, TEAM

PLACE = Place("slack", TEAM, CHANNEL)
FOLLOW_UPS = [Operation.EDIT, Operation.OPEN_THREAD, Operation.REPLY]


@pytest.fixture
def publish(door, ana):
    async def publish(card, operation=Operation.POST, target="", nonce=None):
        message = Message(card, Audience.PUBLIC, PLACE, operation=operation, key="post")
        return (await door.sender.send(Delivery(message, nonce or secrets.token_hex(10), target=target))).message_id

    return publish


async def test_an_edit_changes_the_post_and_is_no_new_message(slack, ana, publish):
    post = await publish(QUESTION)
    await ana.sees()
    await publish(replace(QUESTION, footer="2 answers <!here>"), Operation.EDIT, post)
    [shown] = slack.posts()
    assert (shown.text, shown.buttons) == ("What is a heap?\n\n2 answers <!here>", ("Answer", "Hint"))
    assert (shown.pings, ana.unread()) == (False, [])
    await publish(Card("Closed"), Operation.EDIT, post)
    assert slack.posts()[0].buttons == ()


async def test_a_split_post_is_known_by_its_last_piece_even_after_a_retry(slack, publish):
    slack.server.rate_limit("chat.postMessage", 30, after=1)
    with pytest.raises(SendError):
        await publish(long_card(3), nonce="same")
    post = await publish(long_card(3), nonce="same")
    await publish(replace(long_card(3), footer="edited"), Operation.EDIT, post)
    assert [shown.text.split()[-1] for shown in slack.posts()] == ["0", "1", "edited"]


async def test_a_thread_holds_the_opening_words_and_the_replies(slack, ana, publish):
    post = await publish(QUESTION)
    await publish(Card("Talk here.", title="Heaps"), Operation.OPEN_THREAD, post)
    await publish(Card("A tree.", title="Model answer", files=(File("a.txt", b"a"),)), Operation.REPLY, post)
    assert [(seen.text, seen.where) for seen in ana.unread()[1:]] == [
        ("Talk here.", "post-thread"),
        ("Model answer\n\nA tree.", "post-thread"),
    ]
    assert [each.thread for each in slack.server.workspace.posts] == ["", post, post, post]


async def test_a_mention_in_the_thread_carries_the_posts_id(door, ana, publish):
    post = await publish(QUESTION)
    await publish(Card("Talk here."), Operation.OPEN_THREAD, post)
    await ana.reply_in_thread("A tree")
    said = await door.next()
    assert (said.text, said.addressed, said.origin.place) == ("A tree", True, replace(PLACE, thread=post))


@pytest.mark.parametrize("operation", FOLLOW_UPS)
async def test_a_deleted_post_is_refused_and_nothing_is_left_in_the_channel(slack, publish, operation):
    post, workspace = await publish(QUESTION), slack.server.workspace
    workspace.delete(workspace.posts[0])
    for target in (post, ""):
        with pytest.raises(RefusedError):
            await publish(long_card(2), operation, target)
    assert workspace.posts == []


async def test_a_stray_reply_that_cannot_be_deleted_is_not_sent_again(slack, publish):
    post, workspace = await publish(QUESTION), slack.server.workspace
    workspace.delete(workspace.posts[0])
    slack.server.fail("chat.delete", "internal_error")
    with pytest.raises(RefusedError):
        await publish(Card("A tree."), Operation.REPLY, post)


@pytest.mark.parametrize("operation", [each for each in Operation if each is not Operation.CLEAR])
async def test_a_channel_that_the_bot_has_left_refuses_everything(slack, publish, operation):
    post = await publish(QUESTION)
    slack.forbid_posting()
    with pytest.raises(RefusedError, match="not_in_channel"):
        await publish(QUESTION, operation, post)


async def test_a_private_reply_to_a_press_leaves_the_post_alone_and_shows_beside_it(slack, door, ana, publish):
    await publish(Card("Talk here."), Operation.OPEN_THREAD, await publish(QUESTION))
    before, bo = slack.posts(), slack.person("Bo")
    await door.reply(await door.origin_of(bo.press("Hint")), Audience.PRIVATE, Card("A hint"))
    await bo.press("Answer")
    await door.reply(await door.origin_of(bo.submit(answer="x")), Audience.PRIVATE, Card("Feedback"))
    assert [(seen.text, seen.where) for seen in bo.unread()] == [("A hint", "ephemeral"), ("Feedback", "ephemeral")]
    assert [post.thread for post in bo.member.posts[-2:]] == ["", ""]
    assert (slack.posts(), len(ana.unread())) == (before, 2)
