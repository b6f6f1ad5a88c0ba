"""What a button or a form does when it is used.

Buttons outlive restarts and upgrades, so a verb's value and the order of its arguments never change.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self
from urllib.parse import quote, unquote


class Verb(StrEnum):
    """The table of actions. The reply to each is for the person who used it alone."""

    PRACTISE = "practise"
    REVIEW = "review"
    ANSWER = "answer"
    TAP = "tap"
    HINT = "hint"
    REVEAL = "reveal"
    SKIP = "skip"
    FINISH = "finish"
    SUBMIT_HELD = "held"
    RATE = "rate"
    OVERRULE = "overrule"
    EVIDENCE = "evidence"
    NEXT = "next"
    STOP = "stop"
    CONTINUE_IN_DM = "dm"
    EDIT_SETTINGS = "settings"
    SET_LANGUAGE = "language"
    ROLE = "role"
    REMIND = "remind"
    SET_UP_REMINDERS = "remind-form"
    SNOOZE = "snooze"
    REMINDERS_OFF = "remind-off"
    HELP = "help"
    RESUME = "resume"
    ABANDON = "abandon"
    CODE_ANSWER = "code-answer"
    CODE_SUBMIT = "code-submit"
    CODE_RUN = "code-run"
    CODE_HINT = "code-hint"
    CODE_FINISH = "code-finish"
    CODE_SWITCH = "code-switch"
    CODE_APPROACH_ONLY = "code-words"
    DESIGN_NEXT = "design-next"
    DESIGN_FINISH = "design-finish"
    DESIGN_PAUSE = "design-pause"
    REPORT = "report"
    DECK_IMPORT = "deck-import"
    DECK_CONFIRM = "deck-yes"
    DECK_CANCEL = "deck-no"
    DECK_REMOVE = "deck-remove"
    DECK_REMOVE_CONFIRM = "deck-remove-yes"
    REDO_MISSES = "redo"
    LINK_CONFIRM = "link"
    LINK_DECLINE = "link-no"
    REMIND_HERE = "remind-here"
    UNLINK = "unlink"
    UNLINK_CONFIRM = "unlink-yes"
    FORGET_CONFIRM = "forget"
    STUDY_SET_UP = "study-setup"
    STUDY_ANSWER = "study-answer"
    STUDY_TAP = "study-tap"
    STUDY_MOVE_UP = "study-up"
    STUDY_DROP = "study-drop"
    STUDY_SETTLE = "study-settle"
    STUDY_RESETTLE = "study-resettle"
    STUDY_DIGEST_OFF = "study-digest-off"
    STUDY_REMOVE_CONFIRM = "study-remove-yes"
    STUDY_RESET_CONFIRM = "study-reset-yes"
    ASSIGN_START = "assign-start"
    ASSIGN_SHOW = "assign-show"
    ASSIGN_WITHDRAW = "assign-withdraw"
    ASSIGN_WITHDRAW_CONFIRM = "assign-withdraw-yes"
    QUIZ_TAP = "quiz-tap"
    QUIZ_ANSWER = "quiz-answer"
    QUIZ_RESULT = "quiz-result"
    CV_UPLOAD = "cv"
    CV_EDIT = "cv-edit"
    INTERVIEW_ADD = "interview-add"
    INTERVIEW_REMOVE = "interview-remove"
    PASSPHRASE = "passphrase"  # noqa: S105
    PASSPHRASE_CANCEL = "passphrase-no"  # noqa: S105
    PASSPHRASE_RESET = "passphrase-reset"  # noqa: S105
    PLAN = "plan"
    DEBRIEF = "debrief"
    DEBRIEF_QUESTIONS = "debrief-questions"
    STORIES = "stories"
    STORY_SAVE = "story-save"
    STORY_WRITE = "story-write"
    STORY_SUGGEST = "story-suggest"
    STORY_DELETE = "story-delete"
    STORY_DELETE_CONFIRM = "story-delete-yes"
    MOCK = "mock"
    ONSITE = "onsite"
    ASSISTANT = "assistant"
    REQUEST = "request"
    CORRECT_HEARD = "heard"


ANSWERING = frozenset({Verb.ANSWER, Verb.TAP, Verb.CODE_ANSWER, Verb.CODE_SUBMIT, Verb.CODE_RUN})
"""The buttons that stand under a round's open question."""


@dataclass(frozen=True, slots=True)
class Action:
    """A verb with its arguments, such as the round and step that a button belongs to."""

    verb: Verb
    args: tuple[str, ...] = ()

    def arg(self, position: int) -> str:
        """The argument at that position, or nothing."""
        return self.args[position] if position < len(self.args) else ""

    def encode(self) -> str:
        """The action as a platform carries it on a button or a form."""
        return ":".join([self.verb, *(quote(arg) for arg in self.args)])

    @classmethod
    def decode(cls, text: str) -> Self:
        """The inverse of `encode`. Anything unknown leads to help, so that no press goes unanswered."""
        verb, *args = text.split(":")
        try:
            return cls(Verb(verb), tuple(unquote(arg) for arg in args))
        except ValueError:
            return cls(Verb.HELP)
