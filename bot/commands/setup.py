"""`coach setup`: from nothing to a working `.env`. A value is saved only after it has been seen to work."""

import asyncio
import json
import os
import re
import secrets
import sys
from collections.abc import Awaitable, Callable, Iterable, Sequence

import typer
from dotenv import set_key

from adapters.slack.config import INSTALL_PATH
from bot.commands.doctor import check_discord, check_llm, check_slack
from bot.commands.warm import warm
from bot.errors import CommandError
from bot.settings import ENV_FILE, Settings, SettingsError, load_env_file, load_settings
from core.chat.ports import SetupError
from core.grading.llm.providers import PROVIDERS, SERVER_KEY_VARIABLE
from core.routes import ROUTES

_COMPATIBLE = "compatible"
_MENDED_HERE = (
    "SLACK_BOT_TOKEN",
    "SLACK_APP_TOKEN",
    "SLACK_SIGNING_SECRET",
    "SLACK_CLIENT_ID",
    "COACH_MODEL",
    "COACH_MODEL_BASE_URL",
)
_PUBLIC_URL = re.compile(r"https://[^\s/?#@]+(/[^\s?#]*)?")


def set_up(platform: str | None, *, http: bool = False, oauth: bool = False) -> None:
    """Connect one platform, offer an LLM, and warm the caches."""
    if platform == "discord" and (http or oauth):
        raise CommandError("--http and --oauth are for Slack only.")
    load_env_file()
    try:
        load_settings()
    except SettingsError:
        # A half-finished earlier try must not stop this one. Any other fault is raised again below.
        os.environ.update(dict.fromkeys(_MENDED_HERE, ""))
        load_settings()
    if http or oauth or (platform or _choose("Which platform?", ("discord", "slack"))) == "slack":
        _slack(http=http, oauth=oauth)
    else:
        _discord()
    _llm()
    asyncio.run(warm(load_settings()))
    print("\nAll set. Start the bot with `make run` or `coach serve`, then type /practice.")


def _discord() -> None:
    from adapters.discord.setup import STEPS, invite_url, switch_on_message_content

    async def prepare(settings: Settings) -> str:
        if settings.discord:
            await switch_on_message_content(settings.discord)
        return await check_discord(settings)

    _show_steps(STEPS)
    settings = _until_it_works(lambda: {"DISCORD_TOKEN": _secret("Bot token", "DISCORD_TOKEN")}, prepare)
    if settings.discord:
        print(f"\nOpen this link to add the bot to your server:\n{asyncio.run(invite_url(settings.discord))}")


def _slack(*, http: bool, oauth: bool) -> None:
    from adapters.slack.setup import create_app_url, manifest, steps

    public_url = _ask_for_public_url() if http or oauth else ""
    app = manifest(ROUTES.commands, public_url, http=http, oauth=oauth)
    print(f"\nThis link creates the app:\n{create_app_url(app)}")
    print(f"\nOr paste this manifest at https://api.slack.com/apps:\n{json.dumps(app)}")
    _show_steps(steps(http=http, oauth=oauth))
    settings = _until_it_works(lambda: _ask_for_slack(http=http, oauth=oauth), check_slack)
    if public_url:
        print(f"\nHave your HTTPS proxy pass {public_url}/slack/ on to http://{settings.coach_http}/slack/.")
    if oauth:
        print(f"A workspace installs the app at {public_url}{INSTALL_PATH}.")
        print("Install your own first. Each later one needs `coach servers admit slack ID`.")
        print("Keep a copy of COACH_ENCRYPTION_KEY. Without it, every workspace has to install the app again.")


def _ask_for_public_url() -> str:
    while not _PUBLIC_URL.fullmatch(url := str(typer.prompt("The bot's public address")).strip()):
        print("Slack needs HTTPS, as in https://coach.example.com.")
    return url.rstrip("/")


def _ask_for_slack(*, http: bool, oauth: bool) -> dict[str, str]:
    names = ["SLACK_SIGNING_SECRET" if http else "SLACK_APP_TOKEN"]
    names += ["SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET"] if oauth else ["SLACK_BOT_TOKEN"]
    values = {name: _secret(name, name) for name in names}
    if http or oauth:
        values["COACH_HTTP"] = typer.prompt("Listen at", default=os.environ.get("COACH_HTTP") or "127.0.0.1:8080")
    # A token that was left from an earlier set-up would win over the mode that is asked for now.
    if http:
        values["SLACK_APP_TOKEN"] = ""
    if oauth:
        values["SLACK_BOT_TOKEN"] = ""
        values["COACH_ENCRYPTION_KEY"] = os.environ.get("COACH_ENCRYPTION_KEY") or secrets.token_hex(32)
    return values


def _llm() -> None:
    print("\nThe local grader needs no key. An LLM grades more flexibly and explains, but is sent learners' answers.")
    if typer.confirm("Use an LLM?", default=False):
        try:
            _until_it_works(_ask_for_llm, check_llm)
        except CommandError:
            print("Carrying on without that LLM.")


def _ask_for_llm() -> dict[str, str]:
    choice = _choose("Which provider?", (*PROVIDERS, _COMPATIBLE))
    name = "openai" if choice == _COMPATIBLE else choice
    provider = PROVIDERS[name]
    model = typer.prompt("Model", default=None if choice == _COMPATIBLE else provider.suggested_model)
    values = {"COACH_MODEL": f"{name}:{model}", "COACH_MODEL_BASE_URL": "", SERVER_KEY_VARIABLE: ""}
    if choice in (_COMPATIBLE, "ollama"):
        usual = "http://localhost:11434" if choice == "ollama" else "http://localhost:8080/v1"
        values["COACH_MODEL_BASE_URL"] = typer.prompt("Its address", default=usual)
    if choice == _COMPATIBLE:
        values[SERVER_KEY_VARIABLE] = _secret("API key", SERVER_KEY_VARIABLE, optional=True)
    elif provider.key_variable:
        values[provider.key_variable] = _secret("API key", provider.key_variable)
    return values


def _until_it_works(ask: Callable[[], dict[str, str]], check: Callable[[Settings], Awaitable[str]]) -> Settings:
    """Ask for values until the check passes with them, then save them."""

    async def checked(settings: Settings) -> str:
        return await check(settings)

    while True:
        values = ask()
        before = {name: os.environ.get(name, "") for name in values}
        os.environ.update(values)
        try:
            settings = load_settings()
            print(f"It works: {asyncio.run(checked(settings))}")
        except (CommandError, SettingsError, SetupError) as error:
            os.environ.update(before)
            print(f"That didn't work: {error}")
            if not typer.confirm("Try again?", default=True):
                raise CommandError(f"Nothing was saved. {error}") from error
        else:
            _save(values)
            return settings


def _save(values: dict[str, str]) -> None:
    ENV_FILE.touch(mode=0o600)
    for name, value in values.items():
        # Unquoted, because `docker run --env-file` would keep the quotes.
        set_key(ENV_FILE, name, value, quote_mode="auto" if {" ", "#"} & set(value) else "never")
    ENV_FILE.chmod(0o600)
    print(f"Saved in {ENV_FILE.absolute()}.")


def _secret(label: str, variable: str, *, optional: bool = False) -> str:
    current = os.environ.get(variable, "")
    hint = " (Enter keeps the current one)" if current else " (Enter for none)" if optional else ""
    default = current if current or optional else None
    return str(typer.prompt(label + hint, default=default, show_default=False, hide_input=sys.stdin.isatty())).strip()


def _choose(question: str, choices: Sequence[str]) -> str:
    while (choice := str(typer.prompt(f"{question} ({', '.join(choices)})")).strip().lower()) not in choices:
        print("Type one of those names.")
    return choice


def _show_steps(steps: Iterable[str]) -> None:
    print("", *(f"{number}. {step}" for number, step in enumerate(steps, 1)), "", sep="\n")
