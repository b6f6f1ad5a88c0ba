"""The app as Slack knows it: its commands, scopes and events."""

from typing import Any

from adapters.slack.config import EVENTS_PATH, REDIRECT_PATH
from core.chat.commands import SLACK_COMMAND, Command, CommandTable, spell
from core.chat.markup import shorten

USAGE_HINT_LIMIT = 1000

SCOPES = (
    "app_mentions:read",
    "channels:read",
    "chat:write",
    "commands",
    "files:read",
    "files:write",
    "groups:read",
    "im:history",
    "im:write",
    "users:read",
)
EVENTS = ("app_home_opened", "app_mention", "member_joined_channel", "message.im")
REMOVAL_EVENTS = ("app_uninstalled", "tokens_revoked")


def manifest(table: CommandTable, public_url: str = "", *, http: bool = False, oauth: bool = False) -> dict[str, Any]:
    """The manifest from which an operator creates the app. HTTP mode and OAuth need the bot's public address."""
    events_url = public_url + EVENTS_PATH
    for_commands, for_events = ({"url": events_url}, {"request_url": events_url}) if http else ({}, {})
    redirects = {"redirect_urls": [public_url + REDIRECT_PATH]} if oauth else {}
    return {
        "display_information": {
            "name": "Interview Coach",
            "description": "Practise for technical interviews: questions, feedback and spaced reviews.",
            "background_color": "#1f3a5f",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "Interview Coach", "always_online": True},
            "slash_commands": [command | for_commands for command in _slash_commands(table)],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}, **redirects},
        "settings": {
            "event_subscriptions": {"bot_events": list(EVENTS + REMOVAL_EVENTS if oauth else EVENTS), **for_events},
            "interactivity": {"is_enabled": True, **for_events},
            "socket_mode_enabled": not http,
            "org_deploy_enabled": False,
            "token_rotation_enabled": False,
        },
    }


def _slash_commands(table: CommandTable) -> list[dict[str, Any]]:
    commands = table.on("slack")
    own = [command for command in commands if spell(command.name, "slack") == f"/{command.name}"]
    rest = dict.fromkeys(command.name.split()[0] for command in commands if command not in own)
    return [
        *(_slash_command(command.name, command.summary, _usage(command)) for command in own),
        _slash_command(SLACK_COMMAND, "Everything else that Interview Coach does", " | ".join(rest)),
    ]


def _usage(command: Command) -> str:
    first, *others = command.options
    named = (f"[{option.name}:{'|'.join(option.choices) or '…'}]" for option in others)
    return " ".join([f"[{first.name}]", *named])


def _slash_command(name: str, summary: str, usage: str) -> dict[str, Any]:
    # With should_escape, a command's text is escaped as a message's is, so one decoder serves both.
    return {
        "command": f"/{name}",
        "description": summary,
        "usage_hint": shorten(usage, USAGE_HINT_LIMIT),
        "should_escape": True,
    }
