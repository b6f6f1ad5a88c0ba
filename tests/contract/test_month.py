"""A month in a channel of twenty, across a clock change and two restarts, checked only by what the platform saw."""

import re
from collections import Counter
from datetime import date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from tests.contract.test_contract import words
from tests.contract.test_study import sees
from tests.harness import BANK

BERLIN = ZoneInfo("Europe/Berlin")
DAYS = [date(2027, 3, 15) + timedelta(days=n) for n in range(31)]  # The clocks change on 28 March.
RESTARTS = {date(2027, 3, 24), date(2027, 4, 6)}
NAMES = [f"member{letter}" for letter in "abcdefghijklmnopqrst"]


def board(text):
    return {name: int(points) for name, points in re.findall(r"(member\w) (\d+) point", words(text))}


@pytest.mark.parametrize("bot", ["discord_wire", "slack_wire"], indirect=True)
async def test_a_month(bot):
    rng = Random(3)
    admin, members = bot.person("admin"), {name: bot.person(name) for name in NAMES}
    await bot.at(datetime(2027, 3, 14, 12, tzinfo=BERLIN))
    await admin.command("study setup", topic="java", time="9am", timezone="Berlin", days="mon-fri")
    await sees(admin, "Study channel is on")

    def posts():
        return [seen for seen in bot.platform.posts() if "Study question" in seen.text]

    wordings = [(words(q.question), q) for q in BANK.questions.values()]
    asked, by_week, public = [], {}, []
    for day in DAYS:
        nine = datetime.combine(day, time(9), BERLIN)
        await bot.at(nine - timedelta(minutes=1))
        assert len(posts()) == len(asked)
        await bot.at(nine)
        if day in RESTARTS:
            await bot.restart()
        await bot.at(nine + timedelta(minutes=1))
        assert len(posts()) == len(asked) + (day.weekday() < 5)
        if day.weekday() >= 5:
            continue
        newest = words(posts()[-1].text)
        [question] = [q for wording, q in wordings if wording in newest]
        asked.append(question.id)
        week = by_week.setdefault(day.isocalendar().week, Counter())
        # Everyone takes part in turn. One answer a day is right, which keeps the real grader's work small.
        today = [NAMES[(len(asked) * 4 + n) % len(NAMES)] for n in range(rng.randint(4, 6))]
        right = rng.choice(today)
        for name in today:
            member, answer = members[name], question.answer if name == right else "I don't know"
            member.unread()
            if rng.random() < 0.5:
                await member.reply_in_thread(answer)
            else:
                await member.press("Answer")
                await member.submit(answer=answer)
            await sees(member, "Next review")
            week[name] += 3 if name == right else 1
        # Neither a self-rating nor a second answer earns anything.
        claimant = members[next(name for name in today if name != right)]
        await claimant.press("I was right")
        await sees(claimant, "only if an admin agrees")
        await claimant.reply_in_thread(question.answer)
        await sees(claimant, "already answered")
        public += admin.unread()

    await admin.command("leaderboard")
    while "Leaderboard" not in (seen := await admin.sees()).text:
        public.append(seen)
    this_week = re.findall(r"(member\w) \d+ points? ([1-9]\d*) this week", words(seen.text))
    assert board(seen.text) == sum(by_week.values(), Counter())
    assert {name: int(points) for name, points in this_week} == by_week[DAYS[-1].isocalendar().week]
    assert sorted(re.findall(r"member\w\b", words(seen.text))) == sorted(NAMES)

    assert len(set(asked)) == len(asked) == 23
    assert sum("Talk it over" in seen.text for seen in public) == 23
    assert sum("Model answer" in seen.text for seen in public) == 22
    recaps = [board(seen.text) for seen in public if "Weekly recap" in seen.text]
    for recap, week in zip(recaps, list(by_week.values())[:-1], strict=True):
        assert recap.items() <= week.items()
        assert max(recap.values()) == max(week.values())
