"""What only Slack has, against the real core."""

import asyncio
from datetime import timedelta

import pytest

from tests.contract.conftest import Bot
from tests.contract.test_study import sees
from tests.harness import QUESTION
from tests.servers.slack.workspace import BOT_USER, CHANNEL, TEAM

NOT_ALLOWED = "That is for workspace admins"


@pytest.fixture
async def bot(slack, tmp_path, models):
    bot = Bot(slack, tmp_path, models)
    await bot.start()
    yield bot
    await bot.stop()


@pytest.fixture
def creator(slack):
    person = slack.person("Cleo")
    slack.server.workspace.channels[CHANNEL]["creator"] = person.member.id
    return person


async def reply_to(person, line):
    await person.type_command(line)
    while (seen := await person.sees()).where != "ephemeral":
        pass
    return seen.text


async def test_the_creator_an_admin_and_a_cohost_can_post_and_nobody_else(bot, slack, creator, ana):
    admin, bo = bot.person("admin"), bot.person("Bo")
    assert NOT_ALLOWED in await reply_to(ana, "/coach study now")
    assert "Co-hosts here: Ana." in await reply_to(creator, "/coach study cohosts @ana")
    for person in (creator, admin, ana):
        assert "Posted" in await reply_to(person, "/coach study now")
    admin.member.standing["is_admin"] = False
    assert "nobody" in await reply_to(creator, "/coach study cohosts none")
    for person in (bo, admin, ana):
        assert NOT_ALLOWED in await reply_to(person, "/coach study now")
    await bot.restart()
    assert ["Study question" in post.text for post in slack.posts()] == [True] * 3


async def test_a_cohost_cannot_name_cohosts(bot, ana):
    admin, bo = bot.person("admin"), bot.person("Bo")
    await reply_to(admin, "/coach study cohosts @ana")
    assert "Only workspace admins" in await reply_to(ana, "/coach study cohosts @ana @bo")
    assert "Co-hosts here: Ana." in await reply_to(admin, "/coach study cohosts")
    assert NOT_ALLOWED in await reply_to(bo, "/coach study now")


async def test_a_deleted_question_holds_up_nothing_and_its_answer_stays_out_of_the_channel(bot, slack, creator):
    await reply_to(creator, "/coach study now")
    await bot.restart()
    slack.server.workspace.delete(slack.server.workspace.top_level()[0])
    await reply_to(creator, "/coach study now")
    await bot.restart()
    assert ["Study question" in post.text for post in slack.posts()] == [True]


async def test_the_home_tab_shows_real_progress_and_starts_a_round(bot, ana):
    empty = await ana.open_home()
    assert (empty.buttons, "```" in empty.text) == (("Practice", "Review"), False)
    assert await bot.rows("SELECT count(*) FROM learners") == [(0,)]

    await ana.command("practice", topic=QUESTION.id)
    await ana.sees()
    await ana.press("Show answer")
    await sees(ana, "Shall I remind you")
    await ana.command("progress", dm=True)
    progress, home = await ana.sees(), await ana.open_home()
    words, sketch, _ = home.text.split("```")
    assert "1 question" in words
    assert progress.text.startswith(words.strip())
    assert (bool(progress.files), sketch.strip() in progress.text) == (True, False)

    await ana.press_at_home("Practice")
    question = await ana.sees()
    assert (question.where, "Answer" in question.buttons) == ("dm", True)


@pytest.mark.parametrize(
    "line",
    [
        "/coach forget @bo",
        "/coach forget,@bo",
        "/coach progress @bo",
        "/coach leaderboard week",
        "/coach study now @bo",
        "/coach study off tomorrow",
        "/coach resume please",
        "/coach 42",
        "/practice @bo",
    ],
)
async def test_a_command_with_more_than_it_takes_does_nothing(bot, slack, line):
    admin, _ = bot.person("admin"), bot.person("Bo")
    await admin.type_command(line)
    refusal = await admin.sees()
    assert (refusal.where, refusal.buttons, admin.member.view) == ("ephemeral", (), None)
    assert "It takes" in refusal.text or "no command called" in refusal.text
    assert await bot.rows("SELECT 1 FROM rounds UNION SELECT 1 FROM study_channels") == []


@pytest.mark.parametrize("mention", ["<#C0OTHER|other>", "<!here>", "<!subteam^S0TEAM|@team>"])
@pytest.mark.parametrize(("command", "words"), [("now", "It takes topic"), ("cohosts", "Pick each person")])
async def test_a_channel_or_a_group_is_no_topic_and_no_person(bot, creator, mention, command, words):
    await creator.emit("app_mention", channel=CHANNEL, text=f"<@{BOT_USER}> /coach study {command} {mention}")
    assert words in (await creator.sees()).text


async def test_cohosts_are_named_all_or_not_at_all(bot, creator, ana):
    bot.person("Bo")
    for people in ("@ana bo", "@ana @nobody", "none @ana"):
        assert "Pick each person" in await reply_to(creator, f"/coach study cohosts {people}")
    assert "nobody" in await reply_to(creator, "/coach study cohosts")
    assert "Ana and Bo." in await reply_to(creator, "/coach study cohosts @ana, @bo and @ana")


async def test_a_contact_may_be_a_mention(bot, ana):
    bot.person("Bo")
    assert "It takes" not in await reply_to(ana, "/coach interviews add Acme contact:@bo")
    assert await bot.rows("SELECT company FROM interviews") == [("Acme",)]


async def test_a_class_answering_at_once_stays_within_the_tier_and_waits_for_no_edit(bot, slack, creator):
    await creator.type_command(f"/coach study now {QUESTION.id}")
    await sees(creator, "Talk it over")
    members = [bot.person(f"m{number}") for number in range(55)]
    for member in members:
        await member.press("Answer")

    async def answer(member):
        await member.submit(answer="I don't know")
        await sees(member, "Shall I remind you")

    edits_flow = slack.server.stall("chat.update")
    await asyncio.gather(*map(answer, members))
    edits_flow.set()
    await bot.restart()
    assert "55 answers so far" in slack.posts()[0].text
    assert slack.server.calls["chat.update"] <= 2


async def test_a_class_answering_one_by_one_stays_within_the_tier(bot, slack, creator):
    await creator.type_command(f"/coach study now {QUESTION.id}")
    await sees(creator, "Talk it over")
    for number in range(55):
        member = bot.person(f"m{number}")
        await member.press("Answer")
        await member.submit(answer="I don't know")
        await sees(member, "Shall I remind you")
    await bot.restart()
    await bot.at(bot.clock.now() + timedelta(seconds=2))
    assert "55 answers so far" in slack.posts()[0].text


async def test_in_a_shared_channel_a_mention_answers_the_post_as_the_members_one_account(bot, slack, creator, ana):
    slack.server.workspace.shared_with[CHANNEL] = "T0OTHER"
    await creator.type_command(f"/coach study now {QUESTION.id}")
    await sees(ana, "Talk it over")
    await ana.reply_in_thread("I don't know")
    assert (await ana.sees()).where == "dm"
    await ana.press("Answer", shown_to=creator)
    await sees(ana, "already answered")
    assert await bot.rows("SELECT DISTINCT workspace FROM accounts") == [(TEAM,)]


@pytest.mark.parametrize("also_at_home", [False, True])
async def test_a_history_stored_under_the_other_workspace_is_still_the_members(bot, slack, ana, also_at_home):
    await bot.person("Bo").command("topics")
    await ana.command("practice", topic=QUESTION.id)
    await ana.sees()
    await ana.press("Show answer")
    await sees(ana, "Shall I remind you")
    await bot.restart()
    await bot.rows("UPDATE accounts SET workspace = 'T0OTHER'")
    if also_at_home:
        await bot.rows("UPDATE accounts SET user_id = user_id || '-'")
        await reply_to(ana, "/coach topics")
        await bot.rows("UPDATE accounts SET user_id = replace(user_id, '-', '')")
    await ana.command("progress", dm=True)
    await sees(ana, "1 question")
    await ana.command("forget", dm=True)
    await ana.sees()
    await ana.press("Confirm")
    await ana.sees()
    assert (await bot.rows("SELECT name FROM accounts"), await bot.rows("SELECT 1 FROM attempts")) == ([("Bo",)], [])
