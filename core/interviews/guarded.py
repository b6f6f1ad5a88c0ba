"""What needs the passphrase once there is one: whatever could show the contacts, here or on another account."""

from collections.abc import Mapping

from core.feature import CommandHandler, Feature
from core.interviews import looking, requests
from core.interviews.requests import Purpose, Request
from core.privacy import codes, export, linking
from core.rounds.state import check_nothing_held
from core.turn import Turn

feature = Feature()


@feature.guard("export")
def before_export(turn: Turn, options: Mapping[str, str], proceed: CommandHandler) -> None:
    """Ask for the passphrase, if there is one."""
    lock = turn.store.contacts.lock(turn.learner.id)
    if lock.digest:
        check_nothing_held(turn, "An export")  # Now, and not once the passphrase has been typed.
        requests.ask(
            turn, lock, Request(purpose=Purpose.EXPORT), "An export has your contacts, so it needs your passphrase."
        )
    else:
        proceed(turn, options)


@feature.guard("link")
def before_link(turn: Turn, options: Mapping[str, str], proceed: CommandHandler) -> None:
    """The same, while the code waits as a digest."""
    lock, code = turn.store.contacts.lock(turn.learner.id), options.get("code", "")
    if lock.digest and code.lower() != "cancel":
        request = Request(purpose=Purpose.LINK, code_digest=codes.digest(code) if code else "")
        requests.ask(turn, lock, request, "A linked account can reach your contacts, so this needs your passphrase.")
    else:
        proceed(turn, options)


def carry_out(turn: Turn, request: Request) -> None:
    """Do what was asked for, now that the passphrase has been given."""
    match request.purpose:
        case Purpose.SHOW:
            looking.reveal(turn, request)
        case Purpose.EXPORT:
            export.export(turn, {})
        case Purpose.LINK if request.code_digest:
            linking.claim(turn, request.code_digest)
        case Purpose.LINK:
            linking.link(turn, {})
