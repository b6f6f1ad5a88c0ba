"""The kind itself: reads which option was chosen, and says why it is right or wrong."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar, Literal, cast

from core.chat.actions import Verb
from core.chat.markup import plain
from core.domain.attempts import Attempt
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge, Verdict
from core.grading.panel import gives_up
from core.rounds import ledger
from core.rounds.answering import answer_text
from core.rounds.cards import feedback_card
from core.rounds.feedback import answered
from core.rounds.hosting import deliver
from core.rounds.kind import Buttons, shared_fields
from core.rounds.question import QuestionKind, QuestionRound
from core.rounds.state import Round
from core.turn import Turn
from corpus.choices import LETTERS, ChoiceQuestion
from corpus.questions import Question

_LETTER = re.compile(
    r"(?:(?:i think )?(?:it['’]?s|is it|(?:the |my )?answer(?: is|:)?|option|i (?:pick|choose|say)) )?"
    r"(?:option )?\(?(?P<letter>[a-e])(?:[.):] ?(?P<text>.*)|[!?]*)",
    re.IGNORECASE,
)
_BY_PLACE = re.compile(
    r"(?i:\b(?:the|all) (?:above|below)\b)"
    r"|\b[A-E](?:,| and| or| nor| &) [A-E]\b(?![+#])|\b(?i:option|answer|choice) [A-E1-5]\b"
)


class ChoiceRound(QuestionRound):
    """Its question has the options in the order that they were shown."""

    kind: Literal["choice"] = "choice"
    question: ChoiceQuestion


class MultipleChoice(QuestionKind[ChoiceRound]):
    """A question whose answer is one of its options."""

    name = "choice"
    noun = "a multiple-choice question"
    usual_minutes = 1
    State = ChoiceRound
    buttons: ClassVar[Buttons] = {Verb.HINT: QuestionKind.hint, Verb.REVEAL: QuestionKind.reveal}

    @classmethod
    def accepts(cls, question: Question) -> bool:
        return isinstance(question, ChoiceQuestion)

    @classmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        asked = reordered(cast(ChoiceQuestion, question), turn.services.rng)
        cls(turn, ChoiceRound(**shared_fields(step), question=asked)).show()

    @classmethod
    def taps(cls, question: Question) -> Sequence[str]:
        return LETTERS[: len(cast(ChoiceQuestion, question).choices)]

    @classmethod
    def read_once(cls, turn: Turn, question: Question, typed: str) -> str:
        """The option, after its letter. Giving up is kept as it was said."""
        text, options = answer_text(turn, typed), cast(ChoiceQuestion, question)
        if (place := _chosen(options, text)) is not None:
            return plain(options.line(place))
        if gives_up(text):
            return text
        raise RefusalError(f"Tap an option, or type its letter, A to {cls.taps(question)[-1]}. I haven't counted that.")

    @classmethod
    def grade_once(cls, turn: Turn, attempt: Attempt, question: Question, *, in_place: bool) -> None:
        options = cast(ChoiceQuestion, question)
        place = LETTERS.find(attempt.answer[0]) if attempt.answer[1:3] == ". " else None
        paragraphs = [f"✅ {attempt.question.answer}"]
        grade = Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.LEARNER)
        if place == options.right:
            grade = Grade(verdict=Verdict.CORRECT, score=1, grader=Judge.KEY)
        elif place is not None:
            chosen = options.choices[place]
            held = tuple(n for n, each in enumerate(attempt.question.misconceptions) if each.claim == chosen.text)
            grade = Grade(verdict=Verdict.INCORRECT, score=0, grader=Judge.KEY, misconceptions=held)
            paragraphs.insert(0, f"❌ You chose {options.line(place)}\n{chosen.why}".strip())
        scheduled = ledger.record_grade(turn, attempt, grade)
        card = feedback_card(attempt, grade, scheduled, turn.today, answered(turn, attempt))
        deliver(turn, attempt, grade, replace(card, body="\n\n".join(paragraphs)), in_place=in_place)

    @property
    def nudge(self) -> str:
        """Its own hint, or else one wrong option, if that leaves a choice."""
        question = self.round.question
        wrong = [letter for place, letter in enumerate(self.taps(question)) if place != question.right]
        one = wrong[sum(self.round.key.encode()) % len(wrong)]  # The same one, however often they ask.
        return question.hint or (f"It isn't {one}." if len(wrong) > 1 else "")

    def claims(self, text: str) -> bool:
        return _chosen(self.round.question, text.strip()) is not None

    def grade(self, attempt: Attempt) -> None:
        self.grade_once(self.turn, attempt, self.round.question, in_place=False)


def reordered(question: ChoiceQuestion, rng: Random) -> ChoiceQuestion:
    """Shuffles the options, unless one speaks of others by their place, as "Both A and B" does."""
    by_place = any(_BY_PLACE.search(f"{choice.text}\n{choice.why}") for choice in question.choices)
    return question if by_place else question.shuffled(rng)


def _chosen(question: ChoiceQuestion, text: str) -> int | None:
    """The option that the text names, by its letter, its words, or both if they agree."""
    options = [_words(choice.text) for choice in question.choices]
    if (found := _LETTER.fullmatch(text)) and (place := LETTERS.index(found["letter"].upper())) < len(options):
        return place if _words(found["text"] or "") in ("", options[place]) else None
    return options.index(_words(text)) if options.count(_words(text)) == 1 else None


def _words(text: str) -> str:
    return " ".join(plain(text).replace("`", "").casefold().split()).rstrip(".")
