"""A whole `coach serve` process against each platform's loopback server."""

import asyncio
import json
import signal
from contextlib import asynccontextmanager
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.contract.test_contract import nothing_more, shows
from tests.harness import QUESTION, open_coach, rows, run_coach, start_coach, until
from tests.servers.llm import Hold, LlmServer

HOSTILE = f"@everyone <!channel> {QUESTION.answer}"


@pytest.fixture(autouse=True)
async def _models_are_downloaded(models):
    await models.grader.warm()


def a_zone_in_daytime():
    """A real process has the real clock, and holds a late reminder back during the learner's night."""
    zones = ("Asia/Tokyo", "Asia/Dubai", "Europe/London", "America/New_York", "Pacific/Honolulu")
    return next(zone for zone in zones if 10 <= datetime.now(ZoneInfo(zone)).hour < 22)


@asynccontextmanager
async def serving(folder, *wires, env=None):
    environment = {name: value for wire in wires for name, value in wire.env.items()} | (env or {})
    with (folder / "log").open("ab") as log:
        process = await start_coach(folder, "serve", env=environment, stderr=log)
    try:
        for wire in wires:
            await wire.connected()
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        print((folder / "log").read_text())


async def test_a_round_counts_once_and_sigterm_finishes_the_work_in_hand(wire, tmp_path):
    ana = wire.person("ana")
    async with serving(tmp_path, wire) as process:
        await ana.command("practice", topic=QUESTION.id)
        assert shows(await ana.sees(), QUESTION.question)
        await ana.press("Answer")
        await ana.submit(answer=HOSTILE)
        while "Model answer" not in (feedback := await ana.sees(60)).buttons:
            assert "still loading" in feedback.text
        assert not feedback.pings
        assert "Shall I remind you" in (await ana.sees()).text

        await ana.press("Next")
        await ana.sees()
        await ana.say("show answer")
        assert "Model answer" in (await ana.sees()).text
        await ana.redeliver()
        await nothing_more(ana)

        await ana.press("Next")
        await ana.press("Next")
        assert sorted(["Answer" in (await ana.sees()).buttons for _ in range(2)]) == [False, True]

        await ana.say("A long and winding answer. " * 70)
        await until(tmp_path, "SELECT count(*) FROM attempts", [(3,)])
        process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(process.wait(), 30) == 0
        assert "Model answer" in (await ana.sees(1)).text

    assert await rows(tmp_path, "SELECT count(*) FROM grades") == [(3,)]
    assert await rows(tmp_path, "SELECT (SELECT count(*) FROM jobs), (SELECT count(*) FROM outbox)") == [(0, 0)]
    log = (tmp_path / "log").read_text()
    assert "Traceback" not in log
    assert not any(secret in log for secret in ("winding", *(v for k, v in wire.env.items() if k.endswith("TOKEN"))))


async def test_a_kill_between_answer_and_feedback_loses_nothing(wire, tmp_path):
    ana = wire.person("ana")
    async with LlmServer() as llm:
        llm.script(Hold())
        async with serving(tmp_path, wire, env=llm.environ("ollama")) as process:
            await ana.command("practice", topic=QUESTION.id)
            await ana.sees()
            await ana.press("Answer")
            await ana.submit(answer=QUESTION.answer)
            assert "Saved" in (await ana.sees()).text
            await llm.received()
            await until(tmp_path, "SELECT count(*) FROM outbox", [(0,)])
            process.kill()
    assert await rows(tmp_path, "SELECT count(*) FROM grades") == [(0,)]

    async with serving(tmp_path, wire):
        assert "Correct" in (await ana.sees(60)).text
        assert "Shall I remind you" in (await ana.sees()).text
        await nothing_more(ana)
    assert await rows(tmp_path, "SELECT answer, verdict FROM attempts, grades") == [(QUESTION.answer, "correct")]


async def test_a_missed_reminder_comes_late_while_the_other_platform_is_down(wire, tmp_path, unused_tcp_port):
    dead = f"http://127.0.0.1:{unused_tcp_port}/api"
    others = {
        "DISCORD_TOKEN": "token",
        "COACH_DISCORD_API_URL": dead,
        "SLACK_BOT_TOKEN": "xoxb-token",
        "SLACK_APP_TOKEN": "xapp-token",
        "COACH_SLACK_API_URL": dead,
    }
    ana = wire.person("ana")
    async with serving(tmp_path, wire, env={name: value for name, value in others.items() if name not in wire.env}):
        await ana.command("practice", topic=QUESTION.id)
        await ana.sees()
        await ana.press("Show answer")
        await ana.sees(), await ana.sees()
        await ana.command("settings", remind="9", timezone=a_zone_in_daytime())
        await ana.sees()
        await rows(tmp_path, "UPDATE cards SET due = '2020-01-01'")
        await rows(tmp_path, "UPDATE learners SET remind_at = '2020-01-01 00:00:00.000000'")
        reminder = await ana.sees()
        assert ("1 review due today" in reminder.text, reminder.where) == (True, "dm")
        await ana.press("Start")
        assert "Review 1 of 1" in (await ana.sees()).text


async def test_a_wrong_token_names_its_fix(wire, tmp_path):
    name = next(name for name in ("DISCORD_TOKEN", "SLACK_BOT_TOKEN") if name in wire.env)
    status, _, errors = await run_coach(tmp_path, "serve", env=wire.env | {name: wire.env[name] + "-wrong"})
    assert status == 1
    assert name in errors.splitlines()[-1]
    assert "Traceback" not in errors


async def test_setup_asks_again_after_a_wrong_token_and_saves_a_working_one(wire, tmp_path):
    names = [name for name in ("DISCORD_TOKEN", "SLACK_APP_TOKEN", "SLACK_BOT_TOKEN") if name in wire.env]
    addresses = {name: value for name, value in wire.env.items() if name not in names}
    platform = names[0].partition("_")[0].lower()
    typed = [*(wire.env[name] + "-wrong" for name in names), "y", *(wire.env[name] for name in names), "n"]
    (tmp_path / ".env").write_text("# mine\nCOACH_ACTIONS_PER_MINUTE=5\n")
    status, out, errors = await run_coach(tmp_path, "setup", platform, stdin="\n".join(typed) + "\n", env=addresses)
    assert (status, "That didn't work" in out, "All set" in out) == (0, True, True), errors
    saved = ["# mine", "COACH_ACTIONS_PER_MINUTE=5", *(f"{name}={wire.env[name]}" for name in names)]
    assert (tmp_path / ".env").read_text().splitlines() == saved
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0

    status, out, _ = await run_coach(tmp_path, "doctor", env=addresses)
    assert (status, "FAIL" in out, f"{platform.title()}: not set up" in out) == (0, False, False)


async def test_a_simulation_refuses_a_database_with_real_accounts(wire, tmp_path, models):
    async with open_coach(tmp_path, models) as coach:
        await wire.connect(coach)
        await wire.person("ana").command("help")
        await wire.person("ana").sees()
        await wire.disconnect()
    line = json.dumps({"at": "2030-01-01T00:00:00Z"})
    status, out, errors = await run_coach(tmp_path, "chat", "--json", "--simulate", stdin=line)
    assert (status, out, "refuses a database" in errors) == (1, "", True)
