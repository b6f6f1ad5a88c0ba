"""Seeing and clearing a class, through each platform's real client."""

from datetime import timedelta

from tests.contract.test_study import PUBLIC, sees
from tests.harness import MONDAY_NOON, QUESTION, WRONG


async def test_a_dispute_reaches_the_admin_who_then_looks_at_the_member_and_removes_them(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("study now", topic=QUESTION.id)
    await sees(ana, "Study question")
    await ana.press("Answer")
    await ana.submit(answer=WRONG)
    await sees(ana, "1 point")
    await ana.press("I was right")
    await sees(ana, "if an admin agrees")
    await bot.at(MONDAY_NOON + timedelta(hours=22))
    assert (await sees(admin, "1 disputed or unsure answer")).where == "dm"

    await admin.command("study report", member="ana")
    assert (await sees(admin, "Latest answers")).where not in PUBLIC
    [(platform, user)] = await bot.rows("SELECT platform, user_id FROM accounts WHERE lower(name) = 'ana'")
    await admin.command("study remove", member=f"<@{user}>" if platform == "discord" else "@ana")
    assert (await sees(admin, "Remove this member?")).where not in PUBLIC
    await bot.restart()
    await admin.press("Confirm")
    await sees(admin, "Removed ana")
    assert (await bot.rows("SELECT * FROM class_members"), await bot.rows("SELECT count(*) FROM attempts")) == (
        [],
        [(1,)],
    )
