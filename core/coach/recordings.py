"""Turns an act that came with a recording into the same act in words, and dispatches that.

It is here, and not in `core.voice`, because no feature may reach the dispatcher.
"""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

import structlog

from core.chat.actions import Action
from core.chat.cards import Button, Card, Tone
from core.chat.events import Act, Said, Submitted
from core.chat.markup import clean, mention, quoted
from core.chat.parsing import is_command
from core.chat.uploads import Upload
from core.coach import dispatch
from core.domain.errors import RefusalError
from core.domain.preparation import Slot
from core.rounds import state, typed
from core.runner.worker import WorkerError
from core.storage.database import Database
from core.turn import Job, Services, Turn
from core.voice import correcting, deadline, transcriber
from core.voice.asked import Asked, asked
from core.voice.speech import Speech, UnusableError
from corpus.models import ModelError
from corpus.questions import Record

_FIELDS_FOR_WORDS = ("answer", "explanation")
_DOWNLOADING = (
    f"I'm downloading the speech model first. That happens once, and takes about {transcriber.DOWNLOAD_MEGABYTES} MB."
)
_LOST = "I was interrupted before I had heard that recording, and I keep no audio. Please send it again."
_UNAVAILABLE = "My speech model is not available, so I couldn't listen to that. Please type it, or try again later."
_MOVED_ON = "The question changed while I listened, so I haven't taken that. Send it again if it is for this one."
_log = structlog.get_logger()


def route(turn: Turn, act: Act) -> None:
    """Dispatch the act, now or once its recording has been transcribed."""
    if isinstance(act, Said) and correcting.offer_by_name(turn, act.text):
        return
    recordings = [upload for upload in turn.uploads if upload.recording]
    if recordings and isinstance(act, Said | Submitted) and _wants_words(turn, act):
        _listen(turn, act, recordings)
    else:
        dispatch.route(turn, act)


def _wants_words(turn: Turn, act: Said | Submitted) -> bool:
    """A command takes no recording, and a passphrase must not be written down."""
    return isinstance(act, Submitted) or not (is_command(act.text) or turn.learner.slot is Slot.PASSPHRASE)


def _listen(turn: Turn, act: Said | Submitted, recordings: list[Upload]) -> None:
    recording, *others = recordings
    if others:
        raise RefusalError("I take one recording at a time, so I haven't taken these. Send them one by one.")
    if recording.path is None:
        raise RefusalError(f"{mention(recording.name)} {recording.fault}")
    round_ = state.load(turn)
    sent = _Sent(
        caption=clean(act.text) if isinstance(act, Said) else "",
        form=act.action.encode() if isinstance(act, Submitted) else "",
        fields=dispatch.fields_of(turn, act) if isinstance(act, Submitted) else {},
        files=tuple((upload.name, upload.text()) for upload in turn.uploads if not upload.recording),
        step=round_.key if round_ else "",
    )
    deadline.hold(turn)
    turn.announce_wait("Listening…" if transcriber.downloaded() else _DOWNLOADING, turn.reply)
    turn.later(Transcribe(sent=sent, at=turn.now, path=recording.path, question=asked(turn, act).text))


class _Sent(Record):
    """All of the act but its recording."""

    caption: str
    form: str
    """The action of the form that it came in, if any."""
    fields: dict[str, str]
    files: tuple[tuple[str, str], ...]
    step: str
    """The key of the round that was open, if any."""

    def refused(self, reason: str) -> str:
        """The reason, with whatever was typed, so that it is not lost."""
        written = _joined(self.caption, *self.fields.values())
        return f"{reason}\n\nYou also wrote:\n\n{quoted(written)}" if written else reason


class Transcribe(Job):
    """Gets the words of a recording, which is in a temporary folder of the process that took it."""

    kind = "transcribe"
    sent: _Sent
    at: datetime
    path: Path
    question: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        outcome: Speech | str
        try:
            # A script is told of no wait, so its progress goes to standard error.
            outcome = await transcriber.transcribe(
                services.speech_worker, self.path, self.question, progress=not services.policy.announce_waits
            )
        except UnusableError as error:
            outcome = str(error)
        except (FileNotFoundError, WorkerError):
            outcome = _LOST
        except ModelError as error:
            _log.warning("Recordings cannot be transcribed", cause=str(error))
            outcome = _UNAVAILABLE
        return partial(self._finish, outcome)

    def _finish(self, outcome: Speech | str, turn: Turn) -> None:
        if isinstance(outcome, Speech):
            deadline.release(turn, self.sent.step, self.at)
            turn.later(TakeSpeech(sent=self.sent, speech=outcome))
            return
        deadline.release(turn, self.sent.step, turn.now)
        if self.sent.form:
            turn.store.drafts.put(turn.learner.id, self.sent.form, self.sent.fields)
        turn.reply(self.sent.refused(outcome))


class TakeSpeech(Job):
    """Shows the words and dispatches them. As a job of its own, it keeps them through a restart or a refusal."""

    kind = "take-speech"
    sent: _Sent
    speech: Speech

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return self._finish

    def _finish(self, turn: Turn) -> None:
        try:
            self._take(turn)
        except RefusalError as refusal:
            raise RefusalError(self.sent.refused(f"I heard:\n\n{quoted(self.speech.text)}\n\n{refusal}")) from None

    def _take(self, turn: Turn) -> None:
        act, words = self._in_words(turn)
        question, round_ = asked(turn, act), state.load(turn)
        if isinstance(act, Said) and not question.post and (round_.key if round_ else "") != self.sent.step:
            raise RefusalError(_MOVED_ON)
        if option := question.option(words):
            # Letters sound alike, and an answer key's verdict is final.
            body = f"{quoted(self.speech.text)}\n\nLetters are easy to mishear. Tap **{option.label}** if that's right."
            self._show(turn, Card(body, "I heard", rows=((replace(option, tone=Tone.PRIMARY),),)))
            return
        correctable = _is_correctable(question, words)
        rows: tuple[tuple[Button, ...], ...] = ((correcting.button(words),),) if correctable else ()
        footer = self.speech.delivery if question.post or question.current else ""
        self._show(turn, Card(quoted(self.speech.text), "I heard", footer, rows))
        current = question.current
        with correcting.undoable(turn, current.round, words) if current and correctable else nullcontext():
            dispatch.route(turn, act)

    def _in_words(self, turn: Turn) -> tuple[Said | Submitted, str]:
        """The act as if it had been typed, and its text, unless it has more to it than that. Sets the turn's files."""
        sent, spoken = self.sent, clean(self.speech.text)
        turn.uploads = tuple(Upload(name, text.encode()) for name, text in sent.files)
        if not sent.form:
            text = _joined(sent.caption, spoken)
            return Said("", turn.origin, text), "" if sent.files else text
        fields = dict(sent.fields)
        if name := next((name for name in _FIELDS_FOR_WORDS if name in fields), None if fields else "answer"):
            fields[name] = _joined(fields.get(name, ""), spoken)
        else:
            turn.uploads += (Upload("recording.txt", spoken.encode()),)
        return Submitted("", turn.origin, Action.decode(sent.form), fields), fields.get("answer", "")

    @staticmethod
    def _show(turn: Turn, card: Card) -> None:
        """Send the card, and leave the earlier buttons to be named by the words."""
        earlier = turn.latest_buttons()
        turn.reply(card)
        if card.buttons:
            rows = [(button.label, button.action.encode(), where) for button, where in (*earlier, *turn.shown)]
            turn.store.latest_buttons.put(turn.login.id, rows)


def _is_correctable(question: Asked, words: str) -> bool:
    """Whether the words go to a question, and are no button's."""
    return bool(words and (question.post or (question.current and not typed.action_for(question.current, words))))


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, (part.strip() for part in parts)))


JOBS: dict[str, type[Job]] = {job.kind: job for job in (Transcribe, TakeSpeech)}
