"""The kind itself: what a learner can do while a behavioural question or one of its probes is open."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, cast

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Form, Tone, rows_of
from core.domain.attempts import Attempt, Totals
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.grading.panel import check_length, gives_up
from core.listening import parts
from core.rounds.answering import ANSWER_FIELDS, answer_text
from core.rounds.behavioural import drawing, judging, probes, talk
from core.rounds.behavioural.state import BehaviouralRound
from core.rounds.hosting import host_of
from core.rounds.kind import Subject, shared_fields
from core.rounds.question import QuestionKind
from core.rounds.state import Phase, Plan, Round
from core.turn import Services, Turn
from corpus import behavioural
from corpus.behavioural import BehaviouralQuestion
from corpus.questions import Question, Topic

_ASSUME = (
    "Anything real will do, from work, study or a project of your own. Change names if you need to. "
    "Aim at two minutes of speech, which is about 200 words."
)
_SHAPE = "The example is for afterwards. Be particular: when it was, what you did yourself, and what came of it."
_ON_A_CLAIM = {
    "question": "Take me through that claim. What exactly did you do, and how was the result measured?",
    "plainly": "Tell me the story behind that line of your résumé: your own part, and the evidence for it.",
}
_GO_ON = "Go on. I'll take it all together: say “that's it” if there is no more."


class Behavioural(QuestionKind[BehaviouralRound]):
    """A question about the learner's own past, with up to three probes."""

    name = "behavioural"
    noun = "a behavioural question"
    usual_minutes = 6
    takes_one_answer = False
    draws_by_level = True
    State = BehaviouralRound
    jobs = (judging.JudgeTelling, judging.GradeStory)

    @classmethod
    def accepts(cls, question: Question) -> bool:
        return isinstance(question, BehaviouralQuestion)

    @classmethod
    def draw(cls, turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
        return drawing.draw(turn, plan, topics, totals)

    @classmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        round_ = BehaviouralRound(**shared_fields(step), question=cast(BehaviouralQuestion, question))
        if round_.question.form is behavioural.Form.CLAIM and (claims := drawing.kept_claims(turn)):
            round_.claim = round_.claim or turn.services.rng.choice(claims)
            round_.question = round_.question.model_copy(update=_ON_A_CLAIM)
        cls(turn, round_).show()

    @classmethod
    def read_once(cls, turn: Turn, question: Question, typed: str) -> str:
        return answer_text(turn, typed)

    @classmethod
    def grade_once(cls, turn: Turn, attempt: Attempt, question: Question, *, in_place: bool) -> None:
        judging.have_graded(turn, attempt, cast(BehaviouralQuestion, question), in_place=in_place)

    @classmethod
    async def grade_whole(cls, services: Services, question: Question, text: str) -> Grade:
        return (await judging.judged(services, cast(BehaviouralQuestion, question), text)).to_grade()

    def grade(self, attempt: Attempt) -> None:
        self.grade_once(self.turn, attempt, self.round.question, in_place=False)

    def card(self) -> Card:
        round_ = self.round
        if round_.probe:
            return judging.probe_card(self.turn, round_)
        card, notes = super().card(), []
        if round_.question.form is behavioural.Form.CLAIM and not round_.claim:
            notes.append(f"Give me your {self.turn.command('resume')}, and next time I'll pick the claim.")
        if round_.rules.hints and round_.question.id in self._questions_with_stories():
            notes.append("You have a saved story for this one. Tell it from memory.")
        return replace(card, body="\n\n".join([card.body, *notes]))

    def rows(self) -> tuple[tuple[Button, ...], ...]:
        round_ = self.round
        if round_.said:
            return (judging.probe_buttons(round_),)
        buttons = list(self.answer_buttons())
        helps = round_.mentored and round_.rules.hints
        if helps and not round_.hinted:
            buttons.append(Button("Hint", round_.action(Verb.HINT)))
        if helps and not round_.rules.holds_feedback and self._questions_with_stories():
            buttons.append(Button("Suggest a story", Action(Verb.STORY_SUGGEST, (round_.question.id,))))
        labels = {Verb.SKIP: "Skip", Verb.FINISH: "Finish", Verb.STOP: "Stop"}
        return rows_of([*buttons, *(Button(label, round_.action(verb)) for verb, label in labels.items())])

    def _questions_with_stories(self) -> set[str]:
        return {story.question_id for story in self.turn.store.stories.all(self.turn.learner.id)}

    @property
    def asking(self) -> str:
        return self.round.probe or super().asking

    @property
    def subject(self) -> Subject:
        round_ = self.round
        question = round_.question.model_copy(update={"answer": round_.question.example})
        example = question.answer if round_.phase is Phase.FEEDBACK else _SHAPE
        return Subject(question, self.asking, probes.plainly(round_), _ASSUME, example)

    @property
    def work(self) -> str:
        return "a behavioural answer" if self.round.said or self.round.parts else ""

    @property
    def progress(self) -> str:
        return f"{self.round.attempt_id}:{len(self.round.said)}"

    def claims(self, text: str) -> bool:
        return talk.is_part_of_the_answer(text)

    def is_about_scope(self, text: str) -> bool:
        """Nobody guesses at their own past, so a short question is never an answer."""
        return text.rstrip().endswith("?") and not self.claims(text)

    def action_for(self, words: str) -> Action | None:
        round_ = self.round
        if round_.phase is Phase.ASKING and self.work:
            if talk.THATS_ALL.fullmatch(words):
                return round_.action(Verb.SUBMIT_HELD if round_.parts else Verb.FINISH)
            if round_.probe and words in ("skip", "next"):
                return round_.action(Verb.TAP, "pass")
        if talk.FOR_A_STORY.fullmatch(words):
            return Action(Verb.STORY_SUGGEST, (round_.question.id,))
        if talk.FOR_THE_STORIES.fullmatch(words):
            return Action(Verb.STORIES)
        return round_.action(Verb.FINISH) if words == "finish" else super().action_for(words)

    def answer(self, text: str) -> None:
        """Take a message, or keep it if it says that more is coming."""
        if parts.has_more(text) and not self.turn.uploads:
            check_length("\n".join((*self.round.said, *self.round.parts, text)))
            self.round.parts += (text.strip(),)
            self.act()
            self.say(Card(_GO_ON), Button("That's it", self.round.action(Verb.SUBMIT_HELD), Tone.PRIMARY))
        else:
            super().answer(text)

    def record(self, text: str) -> None:
        """Take the answer or a reply. Having nothing to say passes over a probe, and ends a round with no answer."""
        self._note("" if gives_up(text) or talk.has_nothing(text) else text)
        self.act()
        judging.carry_on(self.turn, self.round)

    def add(self, text: str) -> bool:
        """More that arrives while the rest is being judged is judged with it, before any probe."""
        round_ = self.round
        if round_.phase is not Phase.GRADING or round_.attempt_id or text.strip() in round_.said:
            return False
        self._note(answer_text(self.turn, text))
        self.act()
        return True

    def _note(self, text: str) -> None:
        if text:
            check_length(f"{self.round.whole}\n{text}".strip())
            self.round.said += (text,)
        self.turn.store.drafts.discard(self.turn.learner.id, self.round.action(Verb.ANSWER).encode())

    def form(self, action: Action) -> Form:
        return Form("Your answer", action, ANSWER_FIELDS, self.asking)

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        super().answer(fields.get("answer", ""))

    def hint(self, action: Action) -> None:
        if self.round.probe and self.round.mentored and self.round.rules.hints:
            raise RefusalError(f"In other words: {probes.plainly(self.round)}")
        super().hint(action)

    def go_to_debrief(self, _action: Action) -> None:
        """Ask no more, and judge what there is."""
        self.round.finishing = True
        self.record(self.with_parts(""))

    def reveal(self, action: Action) -> None:
        self.round.finishing = True
        super().reveal(action)

    def hand_in(self) -> int | None:
        """Nothing: `finish` takes the parts, with all that came before them."""
        return None

    def finish(self) -> bool:
        """A host needs the whole result, so under one the round stays open until its last words are judged."""
        if not self.work:
            return False
        self._note(self.with_parts(""))
        self.round.finishing = True
        waits = self.round.phase is Phase.ASKING and host_of(self.turn, self.round.plan)
        (judging.carry_on if waits else judging.close)(self.turn, self.round)
        return True

    buttons: ClassVar = {Verb.HINT: hint, Verb.REVEAL: reveal, Verb.FINISH: go_to_debrief}
    forms: ClassVar = {Verb.ANSWER: "Answer"}
