"""`coach db backup`, `restore` and `copy`."""

from datetime import UTC, datetime
from pathlib import Path

from bot.errors import CommandError
from bot.settings import Settings
from core.chat.wording import count
from core.storage import transfer
from core.storage.engine import parse_url
from core.storage.purge.notes import Notes


async def back_up(settings: Settings, path: Path, *, replace: bool) -> None:
    """Write the database to the file."""
    moved = await transfer.back_up(settings.database_url, path, replace=replace)
    print(f"Backed up {moved.rows:,} rows to {path}.")


async def restore(settings: Settings, path: Path, *, replace: bool) -> None:
    """Fill the database from the file."""
    erased = Notes(settings.coach_data_dir).marks()
    moved = await transfer.restore(path, settings.database_url, datetime.now(UTC), replace=replace, erased=erased)
    print(f"Restored {moved.rows:,} rows from {path}.")
    _remark_on(moved)


async def copy(settings: Settings, url: str, *, replace: bool) -> None:
    """Copy the database to the one at the URL."""
    try:
        parse_url(url)
    except ValueError as error:
        raise CommandError(f"That is not a database's URL: {error}.") from None
    moved = await transfer.copy(settings.database_url, url, datetime.now(UTC), replace=replace)
    print(f"Copied {moved.rows:,} rows. Set COACH_DATABASE_URL to that URL, and start the bot.")
    _remark_on(moved)


def _remark_on(moved: transfer.Moved) -> None:
    if moved.left_out:
        print(f"Left out {count(moved.left_out, 'learner')} who asked to be erased after the backup was made.")
    if moved.kept:
        print(f"The database that was there is now {moved.kept}.")
    for column, texts in moved.mended.items():
        print(f"PostgreSQL cannot store a NUL character, so it became U+FFFD in {texts:,} of {column}.")
