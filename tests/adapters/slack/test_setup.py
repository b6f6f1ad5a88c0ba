import json
import os
from dataclasses import replace
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import jsonschema
import pytest

from adapters.slack.setup import check, create_app_url, manifest
from core.chat.commands import Command
from core.chat.ports import SetupError
from core.routes import ROUTES
from tests.servers.slack.server import APP_TOKEN, BOT_TOKEN


def test_the_manifest_meets_slacks_schema():
    schema = Path(os.environ.get("COACH_OUTSIDE_DATA", ""), "schemas", "slack-manifest-1.json")
    if not schema.is_file():
        pytest.skip("COACH_OUTSIDE_DATA does not hold Slack's manifest schema")
    jsonschema.validate(manifest(ROUTES.commands), json.loads(schema.read_text(encoding="utf-8")))


def test_new_commands_need_no_new_slash_command(monkeypatch):
    for name in ("drill start", "drill stop"):
        monkeypatch.setitem(ROUTES.commands.by_name, name, Command(name, "Drill", private=False))
    monkeypatch.setitem(ROUTES.commands.by_name, "stage", Command("stage", "Stage", only_on="discord"))
    practice, coach = manifest(ROUTES.commands)["features"]["slash_commands"]
    assert (practice["command"], coach["command"]) == ("/practice", "/coach")
    assert coach["usage_hint"].split(" | ").count("drill") == 1
    assert "stage" not in coach["usage_hint"]


def test_the_link_carries_the_manifest():
    assert json.loads(
        parse_qs(urlsplit(create_app_url(manifest(ROUTES.commands))).query)["manifest_json"][0]
    ) == manifest(ROUTES.commands)


def test_the_docs_give_a_reason_for_every_scope():
    page = (Path(__file__).parents[3] / "docs" / "operate" / "slack.md").read_text(encoding="utf-8")
    assert [
        scope for scope in manifest(ROUTES.commands)["oauth_config"]["scopes"]["bot"] if f"`{scope}`" not in page
    ] == []


@pytest.mark.parametrize("ending", ["", "/"])
async def test_check_says_who_and_where(slack, ending):
    config = replace(slack.config, api_url=slack.config.api_url + ending, app_token=APP_TOKEN + "\n")
    assert await check(config) == "@coach is installed in the Slack workspace Test."


@pytest.mark.parametrize(
    ("bot", "app", "named"),
    [
        (APP_TOKEN, BOT_TOKEN, "swapped"),
        ("xoxp-user", APP_TOKEN, "SLACK_BOT_TOKEN is not a bot token"),
        ("xoxb-a\nb", APP_TOKEN, "SLACK_BOT_TOKEN is not a bot token"),
        (BOT_TOKEN, BOT_TOKEN, "SLACK_APP_TOKEN is not an app-level token"),
        (BOT_TOKEN, "", "SLACK_APP_TOKEN is not an app-level token"),
        ("xoxb-wrong", APP_TOKEN, "SLACK_BOT_TOKEN.*invalid_auth.*OAuth & Permissions"),
        (BOT_TOKEN, "xapp-wrong", "SLACK_APP_TOKEN.*invalid_auth.*connections:write"),
    ],
)
async def test_check_names_the_wrong_token(slack, bot, app, named):
    with pytest.raises(SetupError, match=named):
        await check(replace(slack.config, bot_token=bot, app_token=app))


async def test_check_names_every_missing_scope(slack):
    slack.server.scopes -= {"im:write", "users:read"}
    with pytest.raises(SetupError, match=r"lacks im:write, users:read.*reinstall"):
        await check(slack.config)


async def test_check_tells_an_outage_from_a_wrong_token(slack):
    with pytest.raises(SetupError, match=r"404.*COACH_SLACK_API_URL"):
        await check(replace(slack.config, api_url=slack.server.url))
