"""The `coach` command.

Every import of ours waits until its command runs: the worker process imports this module too, and `--help` should be
instant.
"""

import asyncio
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.settings import Settings

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
corpus_app = typer.Typer(help="Look at, check and import questions.", no_args_is_help=True)
app.add_typer(corpus_app, name="corpus")
db_app = typer.Typer(help="Back up, restore and move the database.", no_args_is_help=True)
app.add_typer(db_app, name="db")
servers_app = typer.Typer(help="Choose the Discord servers and Slack workspaces that are served.", no_args_is_help=True)
app.add_typer(servers_app, name="servers")

Json = Annotated[bool, typer.Option("--json", help="Use JSON Lines, for scripts.")]
ServerId = Annotated[str, typer.Argument(metavar="ID", help="The bot gives it when it turns a server away.")]
Replace = Annotated[bool, typer.Option("--replace", help="Go on although that replaces a file or data.")]

_NOT_CONNECTED = """\
No Discord or Slack token is set, so this is practice in the terminal.
To connect Discord, run `make setup` or `coach setup discord`.
To connect Slack, run `make setup` or `coach setup slack`."""


class Platform(StrEnum):
    """A platform that needs setting up."""

    DISCORD = "discord"
    SLACK = "slack"


@app.callback(invoke_without_command=True)
def coach(context: typer.Context) -> None:
    """Interview practice in Discord, Slack and the terminal. With no command: serve if a token is set, else chat."""
    if context.invoked_subcommand is None:
        settings = _settings()
        if settings.discord or settings.slack or settings.coach_http:
            serve()
        else:
            print(_NOT_CONNECTED)
            chat()


@app.command()
def serve() -> None:
    """Run every configured platform, and send reminders."""
    with _importing():
        from bot.commands.serve import serve

    asyncio.run(serve(_settings(quiet=False)))


@app.command()
def chat(
    as_json: Json = False,
    simulate: Annotated[bool, typer.Option("--simulate", help="Let a script set the clock with `at`.")] = False,
    seed: Annotated[int | None, typer.Option(help="Draw the same questions on every run.")] = None,
) -> None:
    """Practise in the terminal."""
    with _importing():
        from bot.commands.chat import chat

    asyncio.run(chat(_settings(), as_json=as_json, simulate=simulate, seed=seed))


@app.command()
def setup(
    platform: Annotated[Platform | None, typer.Argument()] = None,
    http: Annotated[
        bool, typer.Option("--http", help="Slack: take events at a public HTTPS address, in place of Socket Mode.")
    ] = False,
    oauth: Annotated[bool, typer.Option("--oauth", help="Slack: let many workspaces install the app.")] = False,
) -> None:
    """Connect Discord or Slack, and optionally an LLM, step by step."""
    from bot.commands.setup import set_up
    from bot.logs import configure_logs

    configure_logs("error")
    set_up(platform, http=http, oauth=oauth)


@app.command()
def doctor() -> None:
    """Check the settings, tokens, database, models and sandbox."""
    from bot.commands.doctor import doctor

    asyncio.run(doctor(_settings()))


@app.command()
def warm() -> None:
    """Download the models and build the caches."""
    from bot.commands.warm import warm

    asyncio.run(warm(_settings()))


@app.command()
def grade() -> None:
    """Grade answers from standard input, one JSON object a line."""
    from bot.commands.grade import grade

    asyncio.run(grade(_settings()))


@app.command()
def judge() -> None:
    """Run Python or SQL from standard input against tests, one JSON object a line."""
    from bot.commands.judge import judge
    from bot.logs import configure_logs

    configure_logs("error")
    asyncio.run(judge())


@corpus_app.command("list")
def corpus_list(as_json: Json = False) -> None:
    """List every question."""
    from bot.commands.corpus import list_questions

    asyncio.run(list_questions(_settings(), as_json=as_json))


@corpus_app.command("search")
def corpus_search(text: Annotated[list[str], typer.Argument(help="What to look for, in your own words.")]) -> None:
    """Find questions by meaning."""
    from bot.commands.corpus import search

    asyncio.run(search(_settings(), " ".join(text)))


@corpus_app.command("import")
def corpus_import(
    file: Path,
    name: Annotated[str, typer.Option(help="The deck's name, if not the file's. A deck of that name is updated.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be imported, and stop.")] = False,
    as_json: Json = False,
) -> None:
    """Import a deck for everyone on this installation."""
    from bot.commands.decks import import_deck

    asyncio.run(import_deck(_settings(), file, name, dry_run=dry_run, as_json=as_json))


@corpus_app.command("remove")
def corpus_remove(name: str) -> None:
    """Remove a deck that was imported for everyone."""
    from bot.commands.decks import remove_deck

    asyncio.run(remove_deck(_settings(), name))


@corpus_app.command("reports")
def corpus_reports(as_json: Json = False) -> None:
    """List the questions that learners have reported as faulty."""
    from bot.commands.reports import list_reports

    asyncio.run(list_reports(_settings(), as_json=as_json))


@corpus_app.command("retire")
def corpus_retire(question_id: str) -> None:
    """Stop a question being asked."""
    from bot.commands.reports import retire

    asyncio.run(retire(_settings(), question_id))


@corpus_app.command("restore")
def corpus_restore(question_id: str) -> None:
    """Bring a retired question back."""
    from bot.commands.reports import retire

    asyncio.run(retire(_settings(), question_id, undo=True))


@corpus_app.command("check")
def corpus_check(
    path: Annotated[Path | None, typer.Argument(help="A YAML file or a folder of them.")] = None,
    quick: Annotated[bool, typer.Option("--quick", help="Prove only the changed problems, and a sample.")] = False,
    record: Annotated[bool, typer.Option("--record", help="Note in the checkout that all have been proved.")] = False,
) -> None:
    """Validate the bundled questions, or your own, and prove each coding problem's tests."""
    from bot.commands.check import check_questions
    from bot.logs import configure_logs

    configure_logs("error")
    asyncio.run(check_questions(path, quick=quick, record=record))


@db_app.command("backup")
def db_backup(path: Path, replace: Replace = False) -> None:
    """Write the whole database to one file. The bot may be running."""
    from bot.commands.db import back_up

    asyncio.run(back_up(_settings(), path, replace=replace))


@db_app.command("restore")
def db_restore(path: Path, replace: Replace = False) -> None:
    """Fill the database from a backup. Stop the bot first."""
    from bot.commands.db import restore

    asyncio.run(restore(_settings(), path, replace=replace))


@db_app.command("copy")
def db_copy(url: str, replace: Replace = False) -> None:
    """Copy the database to another, such as postgresql://user@host/name. Stop the bot first."""
    from bot.commands.db import copy

    asyncio.run(copy(_settings(), url, replace=replace))


@servers_app.command("list")
def servers_list(as_json: Json = False) -> None:
    """List those that are admitted, and those that were removed."""
    from bot.commands.servers import list_servers

    asyncio.run(list_servers(_settings(), as_json=as_json))


@servers_app.command("admit")
def servers_admit(platform: Platform, server: ServerId) -> None:
    """Serve a server or workspace, and its members' direct messages. The bot may be running."""
    from bot.commands.servers import admit

    asyncio.run(admit(_settings(), platform.value, server))


@servers_app.command("remove")
def servers_remove(platform: Platform, server: ServerId) -> None:
    """Stop serving one. Its data is kept."""
    from bot.commands.servers import remove

    asyncio.run(remove(_settings(), platform.value, server))


@contextmanager
def _importing() -> Iterator[None]:
    """What is imported lives as long as the process, so the collector need not look at it, then or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _settings(*, quiet: bool = True) -> "Settings":
    """Load the settings and start the log, which only the server needs unless the operator asks for it."""
    from bot.logs import configure_logs
    from bot.settings import load_settings

    settings = load_settings()
    asked = "COACH_LOG_LEVEL" in os.environ
    configure_logs("error" if quiet and not asked else settings.coach_log_level)
    return settings


def main() -> None:
    """Run the command line. A user's mistake is one line on standard error, never a traceback."""
    gc.set_threshold(20_000)  # At the default, a quarter of start-up goes on collecting while libraries are imported.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # As standard error does with what its encoding lacks.
    try:
        app()
    except Exception as error:
        from bot.errors import CommandError
        from bot.settings import SettingsError
        from core.chat.ports import SetupError
        from core.domain.runs import RunnerUnavailableError
        from core.storage.engine import StorageError
        from corpus.bank import BankError
        from corpus.models import ModelError

        if isinstance(
            error, CommandError | SettingsError | SetupError | StorageError | BankError | ModelError | OSError
        ):
            sys.exit(str(error))
        if isinstance(error, RunnerUnavailableError):
            sys.exit(f"Code cannot be run: {error}.")
        raise
