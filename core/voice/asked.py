"""Which question some words are a reply to."""

from contextlib import suppress
from dataclasses import dataclass

from core.chat.actions import Action, Verb
from core.chat.cards import Button
from core.chat.events import Said, Submitted
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.study import Post
from core.rounds import kinds, typed
from core.rounds.kind import OpenRound, open_round
from core.rounds.question import QuestionRound
from core.rounds.state import Phase, Round
from core.study.posting import whole_question
from core.turn import Turn


@dataclass(frozen=True, slots=True)
class Asked:
    """A study post's question, or the open round's, or neither."""

    turn: Turn
    post: Post | None = None
    current: OpenRound[Round] | None = None

    @property
    def text(self) -> str:
        """The question as the learner was shown it, and so with nothing of its answer."""
        if self.post:
            return self.post.question.question
        if self.current and (buttons := self.current.answer_buttons()):
            with suppress(RefusalError):  # It has no form.
                return self.current.form(buttons[0].action).intro
        return ""

    def option(self, words: str) -> Button | None:
        """The button of the option that the words choose, if the question has options."""
        if self.post:
            question = whole_question(self.turn, self.post)
            buttons = [
                Button(label, Action(Verb.STUDY_TAP, (str(self.post.id), label)))
                for label in kinds.to_ask(question).taps(question)
            ]
        elif self.current and isinstance(self.current.round, QuestionRound):
            question = self.current.round.question
            buttons = [button for button in self.current.answer_buttons() if button.action.verb is Verb.TAP]
        else:
            return None
        with suppress(RefusalError):
            chosen = kinds.to_ask(question).read_once(self.turn, question, words) if buttons else ""
            return next((button for button in buttons if chosen.startswith(f"{button.label}. ")), None)
        return None


def asked(turn: Turn, act: Said | Submitted) -> Asked:
    """What the act answers, if anything."""
    place, posts = turn.origin.place, turn.store.posts
    if isinstance(act, Submitted) and act.action.verb is Verb.STUDY_ANSWER:
        return Asked(turn, post=posts.get(row_id(act.action.arg(0))))
    if isinstance(act, Said) and place.thread and (post := posts.with_thread(place)):
        return Asked(turn, post=post)
    if not (current := open_round(turn)) or current.round.phase is not Phase.ASKING:
        return Asked(turn)
    meant = current.expects(act.action) if isinstance(act, Submitted) else typed.is_here(turn, current.round)
    return Asked(turn, current=current if meant else None)
