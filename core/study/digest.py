"""One message a day, at most, that tells an admin of a class's disputes."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card
from core.chat.markup import literal
from core.chat.wording import count
from core.domain.ids import row_id
from core.domain.readings import Correction
from core.domain.study import Channel
from core.feature import Feature
from core.storage import agenda
from core.storage.store import Store
from core.study.gist import gist
from core.study.settling import waiting
from core.turn import Transaction, Turn

_BATCH = 10
_QUESTIONS_SHOWN = 10

feature = Feature()


@feature.timer(agenda.digests_due)
def send_digests(tx: Transaction, platforms: Collection[str]) -> bool:
    """Tell a batch of admins what still waits for them, and say whether there may be more."""
    due = tx.store.digests.due(tx.now, platforms, _BATCH)
    for channel_id, account_id in due:
        with tx.serving(partial(_put_off, channel_id, account_id)):
            tx.store.digests.move(channel_id, account_id, None)
            channel, login = tx.store.channels.get(channel_id), tx.store.learners.login_by_id(account_id)
            if login and tx.store.servers.admitted(channel.place.platform, channel.place.workspace) is not False:
                turn = tx.turn_of(login)
                _tell(turn, channel)
                turn.end()
    return len(due) == _BATCH


def _put_off(channel_id: int, account_id: int, store: Store, until: datetime) -> None:
    store.digests.move(channel_id, account_id, until)


def _tell(turn: Turn, channel: Channel) -> None:
    """It names no member, since a DM cannot check that its reader is still an admin."""
    if not (answers := waiting(turn, channel)):
        return
    by_question = defaultdict(list)
    for work in answers:
        by_question[work.question_id].append(work.attempt_id)
    lines = []
    for attempts in sorted(by_question.values(), key=len, reverse=True)[:_QUESTIONS_SHOWN]:
        question = turn.store.ledger.any_attempt(attempts[0])[0].question
        lines.append(f"- {count(len(attempts), 'answer')} to: {literal(gist(question))}")
    if len(by_question) > _QUESTIONS_SHOWN:
        lines.append(f"- and {count(len(by_question) - _QUESTIONS_SHOWN, 'more question')}")
    body = "\n".join(lines) + f"\n\nRun {turn.command('study settle')} in the class's channel to go through them."
    stop = Button("Stop digests", Action(Verb.STUDY_DIGEST_OFF, (str(channel.id),)))
    turn.message(Card(body, f"{count(len(answers), 'disputed or unsure answer')} to settle", rows=((stop,),)))


@feature.button(Verb.STUDY_DIGEST_OFF)
def stop_digests(turn: Turn, action: Action) -> None:
    """For someone who no longer runs the class. It changes only what they are sent."""
    turn.store.digests.unsubscribe(row_id(action.arg(0)), turn.login.id)
    turn.reply("No more digests from that class, unless you use one of its admins' commands again.")


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: bring each digest to the channel's next posting time."""
    for place in store.agenda.timeline.study_places():
        if channel := store.channels.find(place):
            store.digests.cap(channel.id, channel.state.next_digest(correction.now))
