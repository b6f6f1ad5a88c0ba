"""What needs the passphrase once there is one: whatever could show the contacts, here or on another account."""

from collections.abc import Mapping

from core.interviews import looking, requests
from core.interviews.requests import Purpose, Request
from core.privacy import codes, export, linking
from core.rounds.state import check_no_mock
from core.turn import Turn


def export_data(turn: Turn, options: Mapping[str, str]) -> None:
    """/export."""
    lock = turn.store.contacts.lock(turn.learner.id)
    if lock.digest:
        check_no_mock(turn, "An export")  # Now, and not once the passphrase has been typed.
        requests.ask(
            turn, lock, Request(purpose=Purpose.EXPORT), "An export has your contacts, so it needs your passphrase."
        )
    else:
        export.export(turn, options)


def link(turn: Turn, options: Mapping[str, str]) -> None:
    """/link, whose code waits as a digest."""
    lock, code = turn.store.contacts.lock(turn.learner.id), options.get("code", "")
    if lock.digest and code.lower() != "cancel":
        request = Request(purpose=Purpose.LINK, code_digest=codes.digest(code) if code else "")
        requests.ask(turn, lock, request, "A linked account can reach your contacts, so this needs your passphrase.")
    else:
        linking.link(turn, options)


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
