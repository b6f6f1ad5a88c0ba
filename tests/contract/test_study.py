"""Study channels, through each platform's real client."""

import csv
import io
from datetime import timedelta

import pytest

from tests.contract.terminal import Terminal
from tests.contract.test_contract import nothing_more, shows
from tests.harness import MONDAY_NOON, QUESTION, WRONG

PUBLIC = ("channel", "post-thread")


async def sees(person, words):
    """The next message with those words. Public posts come between a person's own messages."""
    while words not in (seen := await person.sees()).text:
        pass
    return seen


@pytest.fixture
def platform_with_roles(bot):
    if isinstance(bot.platform, Terminal):
        pytest.skip("the terminal has no roles, permissions, threads or edits")


async def test_a_question_is_answered_in_private_and_revealed_in_public(bot):
    admin, ana, bob, cy = map(bot.person, ("admin", "ana", "bob", "cy"))
    await admin.command("study now", topic=QUESTION.id)
    await sees(admin, "Posted")
    post = await sees(ana, "Study question")
    assert (post.where, shows(post, QUESTION.question)) == ("channel", True)
    await sees(bob, "Study question"), await sees(cy, "Study question")

    await bot.restart()
    await ana.press("Answer")
    await ana.submit(answer=QUESTION.answer)
    assert (await sees(ana, "3 points")).where not in PUBLIC
    await bob.reply_in_thread("What a good question", mention=False)
    await bob.reply_in_thread(f"@everyone <!channel> {WRONG}")
    feedback = await sees(bob, "1 point")
    assert (feedback.where, feedback.pings) == ("dm", False)
    assert not any("Model answer" in seen.text for seen in cy.unread())
    assert await bot.rows("SELECT count(*) FROM attempts") == [(2,)]

    await bot.at(MONDAY_NOON + timedelta(hours=24))
    reveal = await sees(cy, "2 members answered")
    assert (reveal.where in PUBLIC, shows(reveal, QUESTION.answer)) == (True, True)
    await cy.command("leaderboard")
    board = await sees(ana, "Leaderboard")
    assert (board.where, shows(board, "1. ana · 3 points 2. bob · 1 point"), board.pings) == ("channel", True, False)

    await admin.command("study report")
    report = await sees(admin, "Who took part")
    files = dict(report.files)
    data = files.pop("study-report.csv")
    assert [picture[:4] for picture in files.values()] == [b"\x89PNG"]
    assert report.where not in PUBLIC
    assert [row["member"] for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))] == ["ana", "bob"]


@pytest.mark.usefixtures("platform_with_roles")
async def test_the_post_counts_its_answers_and_has_a_thread(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("study now")
    assert (await sees(ana, "Talk it over")).where == "post-thread"
    await ana.press("Answer")
    await ana.submit(answer="I don't know")
    await sees(ana, "Shall I remind you")
    await bot.restart()
    assert "1 answer so far" in bot.platform.posts()[-1].text
    await admin.command("study off")
    assert (await sees(ana, "1 member answered")).where == "post-thread"
    await bot.restart()
    assert "Closed with 1 answer" in bot.platform.posts()[-1].text


@pytest.mark.usefixtures("platform_with_roles")
async def test_setup_opens_a_form_and_checks_access(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await ana.command("study now")
    refusal = await ana.sees()
    assert refusal.where not in PUBLIC
    assert "Manage Channels" in refusal.text or "workspace admins" in refusal.text
    await ana.command("leaderboard")
    assert (await sees(ana, "belong to study channels")).where not in PUBLIC
    await nothing_more(ana)
    assert await bot.rows("SELECT * FROM study_channels") == []

    await admin.command("study setup")
    await admin.submit(topic="sql", time="8.30", timezone="Berlin", days="mon-fri")
    assert "08:30, Europe/Berlin" in (await sees(admin, "Study channel is on")).text


@pytest.mark.usefixtures("platform_with_roles")
async def test_setup_says_how_to_let_the_bot_post(bot):
    admin = bot.person("admin")
    bot.platform.forbid_posting()
    await admin.command("study setup", topic="sql", timezone="Berlin")
    text = (await sees(admin, "I can't post questions here yet")).text
    assert "Send Messages" in text or "/invite" in text
    assert await bot.rows("SELECT * FROM study_channels") == []
