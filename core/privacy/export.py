"""/export: everything held about a learner, as files."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial

from core.chat.cards import Card, File
from core.chat.commands import Command, Group
from core.chat.wording import count
from core.feature import Feature
from core.privacy import files
from core.rounds.state import Phase, Round, check_nothing_held, holds_feedback
from core.storage.database import Database
from core.storage.personal import Records
from core.storage.store import Store
from core.turn import Job, Services, Turn

feature = Feature()


@feature.command(Command("export", "Download everything that I hold about you", group=Group.DATA))
def export(turn: Turn, _options: Mapping[str, str]) -> None:
    """Leave the reading and the writing to a job, since a long history takes seconds."""
    check_nothing_held(turn, "An export")
    turn.later(Export(account_id=turn.login.id))


@feature.job
class Export(Job):
    """Builds the files and sends them. It names the account, whose learner may change before it runs."""

    kind = "export"
    account_id: int

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        learner_id, records = await database.read(self._read)
        built = await asyncio.to_thread(files.build, records, services.catalogue) if records else []
        return partial(_send, learner_id, records, built)

    def _read(self, store: Store) -> tuple[int | None, Records]:
        login = store.learners.login_by_id(self.account_id)
        if login is None:
            return None, {}
        records, unfinished = store.personal.export(login.learner_id), _unfinished(store, login.learner_id)
        # An outcome has the hidden cases that the code failed.
        held_back = [
            row | {"outcome": None} if row["round_key"] == unfinished else row for row in records["submissions"]
        ]
        return login.learner_id, {**records, "submissions": held_back}


def _unfinished(store: Store, learner_id: int) -> str:
    round_ = Round.model_validate(stored) if (stored := store.rounds.get(learner_id)) else None
    return round_.key if round_ and round_.phase is not Phase.FEEDBACK else ""


def _may_hold_a_contact(records: Records) -> bool:
    return bool(records.get("contacts")) or any(row["fields"].get("contact") for row in records.get("drafts", ()))


def _contents(records: Records) -> str:
    return (
        f"- `{files.JSON_NAME}`: everything that I hold about you\n"
        f"- `{files.CSV_NAME}`: your {count(len(records['attempts']), 'answer')}, for a spreadsheet\n"
        f"- `{files.ANKI_NAME}`: your {count(len(records['cards']), 'review card')}, for File → Import in Anki"
    )


def _send(learner_id: int | None, records: Records, built: list[tuple[File, ...]], turn: Turn) -> None:
    if learner_id != turn.learner.id:
        # The account was linked or unlinked meanwhile, so these files are not its history.
        if turn.store.contacts.lock(turn.learner.id).digest or holds_feedback(turn):
            turn.reply(f"Your accounts changed while I made the export. Send {turn.command('export')} again.")
        else:
            export(turn, {})
        return
    contents = _contents(records)
    if len(built) > 1:
        contents += (
            f"\n\nThey come as a zip file in {len(built)} parts. Open the first with 7-Zip, "
            f"or join them with `cat {files.ZIP_NAME}.* > {files.ZIP_NAME}`."
        )
    asked = {attempt["question_id"] for attempt in records["attempts"]}
    send = turn.confide if _may_hold_a_contact(records) else turn.reply
    send(Card(contents, "Your data", files=built[0], reveals=tuple(asked & turn.store.posts.open_questions())))
    for number, part in enumerate(built[1:], 2):
        send(Card(f"Part {number} of {len(built)}.", files=part))
