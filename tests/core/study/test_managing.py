"""A channel's mention, its reminder time and its deck."""

import pytest

from tests.core.study.test_study import with_words
from tests.harness import Chat, only


async def admin(chat, line):
    return await chat.say(line, who="boss", channel="#study")


async def new_post(chat):
    return with_words(await admin(chat, "/study now"), "Study question")


async def test_a_deck_imported_in_a_channel_is_found_in_private(chat, tmp_path):
    deck = tmp_path / "bread.csv"
    deck.write_text("Question,Answer\nWhy rest dough?,So that the gluten relaxes.\n")
    await chat.say("/deck import", attach=str(deck), who="boss", channel="#study")
    with_words(await chat.press("Confirm", who="boss", channel="#study"), "Everyone here")
    with_words(await chat.say("/practice bread"), "Why rest dough?")


async def test_the_terminal_shows_the_mention_on_new_posts_until_it_is_cleared(chat):
    assert "Mentions: @night_owls" in only(await admin(chat, "/study setup time:9 mention:@night_owls"))
    await chat.restart()
    assert "Mentions: @night_owls" in only(await admin(chat, "/study setup time:10"))
    await new_post(chat)
    replies = await chat.at("2027-01-05T10:00+00:00")
    assert "Study question" in with_words(replies, "@night_owls")
    assert "Mentions" not in only(await admin(chat, "/study setup mention:none"))
    assert "@night_owls" not in await new_post(chat)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("@everyone", "never notify everyone"),
        ("@Here", "never notify everyone"),
        ("channel", "never notify everyone"),
        ("@red @blue", "Name one group"),
    ],
)
async def test_only_one_group_can_be_chosen(chat, text, words):
    assert words in only(await admin(chat, f"/study setup mention:{text}"))
    assert await chat.rows("SELECT * FROM study_channels") == []


@pytest.mark.parametrize(
    ("own", "zone", "due"),
    [("", "Asia/Tokyo", "2027-01-05 09:30"), ("Europe/Berlin", "Europe/Berlin", "2027-01-04 17:30")],
)
async def test_one_tap_takes_the_classs_time_and_its_zone_for_a_member_with_none(tmp_path, models, own, zone, due):
    async with Chat(tmp_path, models, timezone=own) as chat:
        await admin(chat, "/study setup time:18:30 timezone:Tokyo")
        assert (await new_post(chat)).buttons == ["Answer", "Remind me at 18:30"]
        await chat.restart()
        reply = only(await chat.press("Remind me", channel="#study"))
        assert (reply.to, f"18:30 (`{zone}`)" in reply) == ("ana", True)
        [(at,)] = await chat.rows("SELECT remind_at FROM learners WHERE remind_at IS NOT NULL")
        assert str(at).startswith(due)


async def test_a_channel_with_no_time_of_its_own_offers_none(chat):
    assert (await new_post(chat)).buttons == ["Answer"]


async def test_the_buttons_label_in_the_thread_sets_the_reminder_and_is_no_answer(chat):
    await admin(chat, "/study setup time:9")
    await new_post(chat)
    assert "I'll message you at 09:00" in only(await chat.say("@coach remind me at 09:00", channel="#study"))
    assert await chat.rows("SELECT * FROM attempts") == []
