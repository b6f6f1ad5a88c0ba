"""The settings that shape `coach serve`, its set-up, and its hold on a SQLite file."""

import asyncio
import io
import json
import os
import re
from contextlib import nullcontext
from unittest import mock

import aiohttp
import pytest

from adapters.slack.config import OAuthConfig, SlackConfig
from bot.commands import doctor, setup
from bot.commands.doctor import check_slack
from bot.commands.serve import serve
from bot.settings import SettingsError, load_settings
from core.storage.database import Database
from core.storage.engine import StorageError, sqlite_url
from core.storage.server_lock import server_lock
from tests.contract.slack_wire import SlackWire
from tests.harness import start_coach
from tests.servers.slack.public import CLIENT_ID, CLIENT_SECRET, PUBLIC_URL, SIGNING_SECRET, PublicSlack
from tests.servers.slack.workspace import TEAM

KEY = "hush" * 8
PUBLIC = {
    "SLACK_SIGNING_SECRET": SIGNING_SECRET,
    "SLACK_CLIENT_ID": CLIENT_ID,
    "SLACK_CLIENT_SECRET": CLIENT_SECRET,
    "COACH_ENCRYPTION_KEY": KEY,
    "COACH_HTTP": "127.0.0.1:0",
}


@pytest.fixture
def settings(monkeypatch, tmp_path):
    def load(**variables):
        os.environ.update(variables)
        return load_settings()

    monkeypatch.chdir(tmp_path)
    with mock.patch.dict(os.environ, COACH_DATA_DIR=str(tmp_path)):
        yield load


@pytest.mark.parametrize(("named", "held"), [("0-3", (0, 1, 2, 3)), ("4, 0,2-2,0", (0, 2, 4)), ("", (0, 1, 2, 3, 4))])
def test_shards(settings, named, held):
    config = settings(DISCORD_TOKEN="t", COACH_DISCORD_SHARD_COUNT="5", COACH_DISCORD_SHARDS=named).discord
    assert (config.own_shards, config.shard_count) == (held, 5)


@pytest.mark.parametrize(
    ("variables", "fault"),
    [
        ({"COACH_DISCORD_SHARDS": "0"}, "COACH_DISCORD_SHARD_COUNT: it must be set"),
        (
            {"COACH_DISCORD_SHARDS": "0-2", "COACH_DISCORD_SHARD_COUNT": "2"},
            "COACH_DISCORD_SHARDS: shards count from 0",
        ),
        ({"COACH_DISCORD_SHARDS": "3-1", "COACH_DISCORD_SHARD_COUNT": "4"}, "COACH_DISCORD_SHARDS: write numbers"),
        ({"COACH_DISCORD_SHARDS": "0,", "COACH_DISCORD_SHARD_COUNT": "0"}, "SHARD_COUNT: .*SHARDS: write numbers"),
        ({"COACH_TIMED_SENDS_PER_SECOND": "0"}, "COACH_TIMED_SENDS_PER_SECOND: "),
        ({"SLACK_APP_TOKEN": "hush"}, "SLACK_BOT_TOKEN: .* or else SLACK_CLIENT_ID"),
        ({"SLACK_BOT_TOKEN": "hush", "SLACK_SIGNING_SECRET": "hush"}, "COACH_HTTP: .* with SLACK_SIGNING_SECRET"),
        ({"SLACK_CLIENT_ID": "1"}, "SLACK_APP_TOKEN: .*SLACK_CLIENT_SECRET: .*COACH_ENCRYPTION_KEY: .*COACH_HTTP: "),
        (PUBLIC | {"COACH_ENCRYPTION_KEY": "hush"}, "COACH_ENCRYPTION_KEY: use 32 random characters"),
    ],
)
def test_a_bad_setting_names_its_fix_and_no_secret(settings, variables, fault):
    with pytest.raises(SettingsError, match=fault) as raised:
        settings(**variables)
    assert "hush" not in str(raised.value)


def test_slacks_two_tokens_win_over_the_other_modes(settings):
    assert settings(**PUBLIC).slack == SlackConfig(
        "", "", None, SIGNING_SECRET, OAuthConfig(CLIENT_ID, CLIENT_SECRET, KEY)
    )
    assert settings(SLACK_BOT_TOKEN="xoxb-1", SLACK_APP_TOKEN="xapp-1").slack == SlackConfig("xoxb-1", "xapp-1")


async def test_setup_writes_what_http_mode_and_oauth_need(settings, tmp_path, monkeypatch, capsys):
    (tmp_path / ".env").write_text("SLACK_BOT_TOKEN=xoxb-old\nSLACK_APP_TOKEN=xapp-old\n")
    typed = ["http://plain.test", f"{PUBLIC_URL}/", SIGNING_SECRET, CLIENT_ID, CLIENT_SECRET, "", "n"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed) + "\n"))
    monkeypatch.setattr(setup, "warm", mock.AsyncMock())
    await asyncio.to_thread(setup.set_up, "slack", http=True, oauth=True)
    out = capsys.readouterr().out
    app = json.loads(next(line for line in out.splitlines() if line.startswith("{")))
    assert app["settings"]["interactivity"]["request_url"] == f"{PUBLIC_URL}/slack/events"
    assert f"{PUBLIC_URL}/slack/install" in out

    for name in (*PUBLIC, "SLACK_BOT_TOKEN", "SLACK_APP_TOKEN"):
        del os.environ[name]
    saved = settings().slack
    assert (saved.signing_secret, saved.oauth.client_secret, len(saved.oauth.key)) == (
        SIGNING_SECRET,
        CLIENT_SECRET,
        64,
    )
    assert saved.oauth.key not in out


def test_a_sqlite_file_is_held_under_every_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").symlink_to("data")
    (tmp_path / "link.db").symlink_to("data/coach.db")
    with server_lock(sqlite_url(tmp_path / "data" / "coach.db")):
        for name in ("data/coach.db", "data/../data/coach.db", "folder/coach.db", "link.db"):
            with pytest.raises(StorageError, match=r"in use.*PostgreSQL"), server_lock(f"sqlite:///{name}"):
                pass
        with (
            server_lock("sqlite:///data/another.db"),
            server_lock("postgresql://db/a"),
            server_lock("postgresql://db/a"),
        ):
            pass


async def test_one_server_holds_the_file_until_it_is_killed_and_mounts_every_route(tmp_path, settings):
    wire, url = SlackWire(), sqlite_url(tmp_path / "coach.db")
    slack = wire.server = PublicSlack(http=True, oauth=True)
    async with wire, asyncio.timeout(120):
        env = wire.env | PUBLIC | {"COACH_DATABASE_URL": url, "SLACK_BOT_TOKEN": "", "SLACK_APP_TOKEN": ""}
        process = await start_coach(tmp_path, "serve", env=env, stderr=asyncio.subprocess.PIPE)
        try:
            log = await process.stderr.readuntil(b"slack_listening")
            slack.bot_url = f"http://127.0.0.1:{re.search(r'port=([0-9]+)', log.decode())[1]}"
            async with aiohttp.ClientSession() as browser:
                assert await (await browser.get(f"{slack.bot_url}/health")).json() == {"status": "ok"}
                begun = await browser.get(f"{slack.bot_url}/slack/install", allow_redirects=False)
                cookie = {"Cookie": begun.headers["Set-Cookie"].partition(";")[0]}
                back = slack.approve(begun.headers["Location"], TEAM)
                assert (await browser.get(back, headers=cookie, allow_redirects=False)).status == 200
                await wire.person("Ana").command("help")
                assert "/practice" in (await wire.person("Ana").sees()).text
                figures = await (await browser.get(f"{slack.bot_url}/metrics")).text()
                assert 'coach_turn_seconds_count{platform="slack"} 1' in figures
            with pytest.raises(StorageError, match="in use by a running `coach serve`"):
                await serve(settings(**env))
            assert "tokens of 1 workspace" in await check_slack(settings())
        finally:
            if process.returncode is None:
                process.kill()
            await process.wait()
    with server_lock(url):
        pass


async def test_the_doctor_shows_no_password_from_the_urls_options(settings, monkeypatch):
    monkeypatch.setattr(doctor, "open_database", lambda _: nullcontext(mock.AsyncMock(Database)))
    line = await doctor.CHECKS["Database"](settings(COACH_DATABASE_URL="postgresql://ana@localhost/db?password=hush"))
    assert line == "postgresql://ana@localhost/db is up to date"
