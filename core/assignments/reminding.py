"""The one reminder before a deadline, for the members who have not finished."""

from collections.abc import Collection
from datetime import datetime
from functools import partial

from core.assignments import cards, deadline
from core.assignments.results import Status, standings
from core.chat.cards import Card
from core.chat.wording import count
from core.domain.assignments import Assignment
from core.domain.readings import Correction
from core.feature import Feature
from core.storage import agenda
from core.storage.store import Store
from core.turn import Transaction

feature = Feature()


@feature.timer(agenda.assignments_due)
def remind_class(tx: Transaction, platforms: Collection[str]) -> bool:
    """Serve one assignment. If the bot was down until after its deadline, nobody is reminded."""
    if assignment := tx.store.assignments.to_remind(tx.now, platforms):
        with tx.serving(partial(_put_off, assignment.id)):
            if in_time := tx.now < assignment.due_at:
                _remind(tx, assignment)
            tx.store.assignments.remind_at(assignment.id, None, reminded=in_time)
    return assignment is not None


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: time each reminder afresh that has not been sent."""
    for assignment in store.assignments.not_reminded(correction.now):
        zone = store.channels.get(assignment.channel_id).state.zone
        store.assignments.remind_at(assignment.id, deadline.reminder_for(assignment.due_at, correction.now, zone))


def _put_off(assignment_id: int, store: Store, until: datetime) -> None:
    store.assignments.remind_at(assignment_id, until)


def _remind(tx: Transaction, assignment: Assignment) -> None:
    channel = tx.store.channels.get(assignment.channel_id)
    if tx.store.servers.admitted(channel.place.platform, channel.place.workspace) is False:
        return
    people = {member.learner_id: member for member in reversed(tx.store.roster.members(channel.id))}
    for own in standings(tx, assignment, [people[learner_id] for learner_id in sorted(people)]):
        if own.left and (login := tx.store.learners.login_by_id(own.member.account_id)) and not login.dms_closed:
            body = (
                f"This is due {cards.due(assignment, channel)}, and you have {count(len(own.left), 'question')} left."
            )
            if own.status is Status.NOT_BEGUN:
                body += f"\n\n{cards.WHO_SEES}"
            turn = tx.turn_of(login)
            turn.message(Card(body, f"Reminder · {cards.title(assignment)}", rows=((cards.start_button(assignment),),)))
            turn.end()
