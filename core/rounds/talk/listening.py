"""Takes words that are typed to a round: at once if they are plainly an answer, and otherwise by their meaning."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from core.chat.actions import Action
from core.chat.cards import Card
from core.chat.markup import quoted
from core.domain.errors import RefusalError
from core.feature import Feature
from core.grading.panel import gives_up
from core.listening.bearing import Bearing, is_plainly_an_answer
from core.listening.listener import listen
from core.listening.moves import Heard, Move
from core.rounds.kind import OpenRound, open_round
from core.rounds.state import Phase, Round
from core.rounds.talk import afterwards, asking, consulting, requests
from core.storage.database import Database
from core.turn import Job, Services, Turn

_ONE_BREATH = timedelta(seconds=6)

feature = Feature(jobs=[consulting.Consult])


def take(current: OpenRound[Round], text: str) -> None:
    """Take a message that was sent before the feedback."""
    if current.round.phase is Phase.ASKING and requests.is_unmistakable(current, text):
        asking.act(current, text, Heard(Move.OTHER))
    elif not defer(current, text):
        _act(current, text, Heard(Move.ANSWER))


def defer(current: OpenRound[Round], text: str, form: Action | None = None) -> bool:
    """Leave a job if the text may be something other than an answer, and say whether there is one."""
    turn, subject = current.turn, current.subject
    if subject is None or turn.uploads or not text.strip() or gives_up(text) or current.claims(text):
        return False
    if is_plainly_an_answer(text, bearing := Bearing.of(text, subject.question)):
        return False
    if not turn.services.panel.local.ready:
        turn.announce_wait("Saved. My models are still loading, so my reply will follow in a moment.")
    turn.later(
        Listen(
            round_id=current.round.id,
            question_id=subject.question.id,
            text=text,
            bearing=bearing,
            form=form,
            progress=current.progress,
            at=turn.now,
        )
    )
    return True


@feature.job
class Listen(Job):
    """Finds what a message is doing, and acts on that wherever its question has got to by then."""

    kind = "listen"
    round_id: str
    question_id: str
    text: str
    bearing: Bearing
    form: Action | None = None
    """The form that it came in, which counts once however often it is sent."""
    progress: str
    at: datetime

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return partial(self._finish, await listen(services.worker, services.panel.local, self.text, self.bearing))

    def _is_wanted(self, current: OpenRound[Round]) -> bool:
        """Words that were held up, as by a restart, are no reply to whatever has been asked since."""
        if self.form:
            return current.expects(self.form)
        return current.progress == self.progress or current.turn.now - self.at < _ONE_BREATH

    def _finish(self, heard: Heard, turn: Turn) -> None:
        current = open_round(turn)
        subject = current.subject if current and current.round.id == self.round_id else None
        if current and self._is_wanted(current) and subject and subject.question.id == self.question_id:
            _act(current, self.text, heard)
        else:
            turn.reply(
                Card(f"That question had closed before I read this, so it doesn't count.\n\n{quoted(self.text)}")
            )


def _act(current: OpenRound[Round], text: str, heard: Heard) -> None:
    phase = current.round.phase
    if phase is Phase.ASKING:
        asking.act(current, text, heard)
    elif heard.move is Move.ANSWER and current.add(text):
        return
    elif phase is Phase.GRADING:
        raise RefusalError("I'm still grading your last answer, so I haven't counted this message.")
    elif afterwards.is_about_it(text, heard):
        afterwards.act(current, text, heard)
    else:
        current.say(Card("That question is answered. Ready for another?"))
