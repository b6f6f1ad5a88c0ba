"""Assignments, through each platform's real client."""

from datetime import timedelta

from tests.contract.test_study import PUBLIC, sees
from tests.harness import MONDAY_NOON, QUESTION


async def test_an_assignment_is_posted_begun_finished_from_its_reminder_and_reported(bot):
    admin, ana = bot.person("admin"), bot.person("ana")
    await admin.command("assign", topic=QUESTION.id, due="friday 5pm")
    await sees(admin, "is posted")
    assert (await sees(ana, "admins will see")).where == "channel"
    await ana.press("Start")
    assert (await sees(ana, "1 of 1")).where not in PUBLIC

    await bot.restart()
    await bot.at(MONDAY_NOON + timedelta(days=3, hours=14))
    assert (await sees(ana, "1 question left")).where == "dm"
    await ana.press("Start")
    assert (await sees(ana, "1 of 1")).where == "dm"
    await ana.press("Answer")
    await ana.submit(answer=QUESTION.answer)
    await sees(ana, "Correct")

    await admin.command("assign")
    report = await sees(admin, "ana: 1 of 1 correct")
    attached = await sees(admin, "every question")
    assert (report.where in PUBLIC, attached.where in PUBLIC, len(attached.files)) == (False, False, 1)
    await admin.press("Withdraw")
    await sees(admin, "for good")
    await admin.press("Confirm")
    await sees(admin, "is withdrawn")
