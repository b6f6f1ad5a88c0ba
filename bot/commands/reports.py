"""`coach corpus reports`, `retire` and `restore`: what the operator does about faulty questions."""

import json
from datetime import UTC, datetime

from bot.errors import CommandError
from bot.settings import Settings
from core.chat.markup import glimpse
from core.selection.library import shared_card
from core.storage.database import open_database
from core.storage.store import Store
from corpus.bank import load_bank


async def list_reports(settings: Settings, *, as_json: bool) -> None:
    """Print each reported question."""

    def read(store: Store) -> list[dict[str, object]]:
        retired = store.question_reports.retired()
        return [
            {
                "id": id_,
                "reports": number,
                "last": last.isoformat(),
                "retired": id_ in retired,
                "question": text(store, id_),
            }
            for id_, number, last in store.question_reports.reported()
        ]

    def text(store: Store, question_id: str) -> str | None:
        question = bundled.get(question_id) or shared_card(store, question_id)
        return question.question if question else None

    bundled = load_bank()
    async with open_database(settings.database_url) as database:
        rows = await database.read(read)
    for row in rows:
        status = "  retired" if row["retired"] else ""
        line = f"{row['id']}  {row['reports']}×{status}  {glimpse(str(row['question'] or ''))}"
        print(json.dumps(row) if as_json else line)
    if not as_json:
        print("`coach corpus retire ID` stops one being asked." if rows else "No question has been reported.")


async def retire(settings: Settings, question_id: str, *, undo: bool = False) -> None:
    """Stop the question being asked, or with `undo`, bring it back. A running bot follows at once."""

    def change(store: Store) -> None:
        if undo:
            if not store.question_reports.restore(question_id):
                raise CommandError(f"{question_id} is not retired.")
        elif bundled.get(question_id) or shared_card(store, question_id):
            store.question_reports.retire(question_id, datetime.now(UTC))
        else:
            raise CommandError(f"There is no question with the id {question_id!r}. `coach corpus list` shows the ids.")

    bundled = load_bank()
    async with open_database(settings.database_url) as database:
        await database.write(change)
    print(
        "Restored." if undo else f"Retired. Past attempts are kept, and `coach corpus restore {question_id}` undoes it."
    )
