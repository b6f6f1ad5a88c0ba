"""A coding round in play: its state, its problem and its submissions, and the interviewer's way of speaking."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.domain.errors import RefusalError
from core.domain.interviews import Language, Submission
from core.languages.extract import comments
from core.languages.registry import detected, named
from core.rounds import sessions, state
from core.rounds.coding.explanation import joined
from core.rounds.coding.extract import explains
from core.rounds.coding.outcomes import Outcome, Result, next_tier
from core.rounds.interviewers import PERSONAS, Persona, other
from core.rounds.mock.cards import minutes
from core.rounds.state import CodingRound, Exchange, Phase, Stage
from core.turn import Turn
from corpus.problems.model import AnyProblem

JUDGING_AT_MOST = timedelta(minutes=5)
_NOT_RUN = frozenset(Language) - {Language.PYTHON}


@dataclass
class Context:
    """What the two state machines work on, for the length of one turn."""

    turn: Turn
    round: CodingRound

    @classmethod
    def at(cls, turn: Turn, action: Action) -> "Context":
        """The round that the action belongs to, if it is the learner's move."""
        return cls(turn, state.at_step(turn, action, CodingRound, Phase.ASKING))

    @classmethod
    def still_at(cls, turn: Turn, key: str) -> "Context | None":
        """The round that a job was left by, unless it has ended since."""
        round_ = state.load(turn)
        is_open = isinstance(round_, CodingRound) and round_.key == key and round_.phase is not Phase.FEEDBACK
        return cls(turn, round_) if is_open and isinstance(round_, CodingRound) else None

    @property
    def problem(self) -> AnyProblem:
        if problem := self.turn.catalogue.problems.get(self.round.problem_id):
            return problem
        raise RefusalError(f"That problem has been withdrawn. {self.turn.command('practice')} starts another round.")

    @property
    def persona(self) -> Persona:
        return PERSONAS[self.round.interviewer]

    @property
    def whiteboard(self) -> bool:
        return self.round.kind == "whiteboard"

    @property
    def language(self) -> str:
        """Python is run whatever the setting, since it is what the references are written in."""
        found = detected(self.problem, self.round.code)
        return found.name if found and found.runs else self.chosen_language

    @property
    def chosen_language(self) -> str:
        """Settings are often changed on seeing the problem: a dialect at any time, a language until code is judged."""
        preferences = self.turn.learner.preferences
        if self.problem.language == "sql":
            return preferences.dialect
        return self.round.language if self.judged else preferences.language

    @property
    def executes(self) -> bool:
        return not self.round.approach_only and self.language not in _NOT_RUN

    @property
    def ruled_out(self) -> tuple[str, ...]:
        """The ready-made equivalents that may not be used. Adinath has a claim's problem built from scratch."""
        strict = self.round.claim and not self.persona.mentors and self.executes
        return named(self.problem, self.language).banned(self.problem) if strict else ()

    @property
    def out_of_time(self) -> bool:
        return self.round.mock is not None and self.turn.now >= self.round.mock.deadline

    @property
    def takes_code(self) -> bool:
        """Code has its stage, except at Adinath's whiteboard, where it may come at any time."""
        return self.round.stage is Stage.CODE or (self.whiteboard and not self.persona.mentors)

    @property
    def asks_what_if(self) -> bool:
        """Whether the open question is about a changed problem, whose solution the tests would fail."""
        return self.round.stage is Stage.QUESTIONS and self.problem.follow_ups[1].question in self.round.prompt

    @cached_property
    def judged(self) -> list[tuple[Submission, Outcome]]:
        submissions = self.turn.store.coding.submissions(self.turn.learner.id, self.round.key)
        return [(each, Outcome.model_validate(each.outcome)) for each in submissions if each.outcome]

    @property
    def standing(self) -> Outcome | None:
        """The last outcome that decided anything, or else the last."""
        outcomes = [outcome for _, outcome in self.judged]
        return next(reversed([o for o in outcomes if o.result is not Result.UNDECIDED] or outcomes), None)

    @property
    def awaits_result(self) -> bool:
        """Whether the latest submission has yet to be judged."""
        submissions = self.turn.store.coding.submissions(self.turn.learner.id, self.round.key)
        return bool(submissions) and not submissions[-1].outcome

    @property
    def unsubmitted(self) -> str:
        """The code that is being kept, unless it has been judged."""
        return "" if any(each.code == self.round.code for each, _ in self.judged) else self.round.code

    def statements(self, code: str, words: str) -> list[str]:
        """All that the learner has said about this problem, ending with the code's comments and those words."""
        what_if = self.problem.follow_ups[1].question
        replies = (each.said for each in self.round.exchanges if what_if not in each.asked)
        return [*replies, *self.round.remarks, comments(self.problem, code, named(self.problem, self.language)), words]

    def explanation(self, code: str, words: str) -> str:
        return joined(*self.statements(code, words))

    def is_explained(self, code: str, words: str = "") -> bool:
        return any(map(explains, self.statements(code, words)))

    @property
    def last_tier(self) -> int:
        return max((tier for tier, _ in self.round.hints), default=0)

    @property
    def hint_tier(self) -> int | None:
        """The tier on offer. Each failed attempt unlocks a hint; with no tests to fail, they come on request."""
        if not (self.whiteboard and self.persona.mentors) or self.round.stage is Stage.QUESTIONS:
            return None
        unlocked = sum(outcome.failed for _, outcome in self.judged) > len(self.round.hints)
        untested = not self.executes or any(outcome.run is None for _, outcome in self.judged)
        flaw = self.standing.flaw if self.standing else None
        return next_tier(flaw, self.last_tier) if unlocked or untested else None

    def act(self, **changes: object) -> None:
        """Store changes that the learner caused."""
        sessions.touch(self.turn)
        self.round = state.save(self.turn, self.round, **{"held_text": "", "successor": None} | changes)

    def update(self, **changes: object) -> None:
        self.round = state.store(self.turn, self.round, **changes)

    def keep(self, code: str, *, unexplained: bool = False) -> None:
        """Hold the code until it is submitted."""
        self.act(code=code, unexplained=unexplained, reminded=self.round.reminded and code == self.round.code)

    def remember(self, words: str) -> None:
        """Add words that came with code to the learner's explanation."""
        if words and words not in self.round.remarks:
            self.update(remarks=(*self.round.remarks, words))

    def amend(self, outcome: Outcome) -> None:
        """Replace what is known of the latest submission."""
        self.turn.store.coding.judge(self.judged[-1][0].id, outcome.model_dump(mode="json", exclude_defaults=True))
        del self.judged

    def hear(self, text: str) -> None:
        """Take the text as the reply to the interviewer's last words."""
        exchange = Exchange(stage=self.round.stage, asked=self.round.prompt, said=text)
        self.act(exchanges=(*self.round.exchanges, exchange), turns=self.round.turns + 1)

    def ask(self, stage: Stage, line: str, card: Card | None = None) -> None:
        """Have the interviewer say the line, under the card if there is one, and wait for the learner."""
        self.update(stage=stage, prompt=line, phase=Phase.ASKING)
        card = card or Card("")
        self.show(replace(card, body=f"{card.body}\n\n{self.persona.says(line)}".strip()))

    def show(self, card: Card) -> None:
        """Post the card with the buttons that work now."""
        if self.round.mock:
            left = f"{minutes(self.round.mock.deadline - self.turn.now)} left"
            card = replace(card, footer=" · ".join(filter(None, (left, card.footer))))
        self.turn.post(replace(card, rows=rows_of(self.buttons(), 4), question_id=self.round.problem_id))

    def buttons(self) -> list[Button]:
        round_ = self.round
        labels = {}
        if round_.stage is not Stage.CODE:
            labels[Verb.CODE_ANSWER] = "Answer"
        if self.takes_code and not self.whiteboard and self.executes:
            labels[Verb.CODE_RUN] = "Run samples"
        if self.takes_code:
            labels[Verb.CODE_SUBMIT] = "Submit" if self.whiteboard else "Submit final"
        buttons = [Button(label, round_.action(verb, round_.turns)) for verb, label in labels.items()]
        buttons[0] = replace(buttons[0], tone=Tone.PRIMARY)
        if self.hint_tier:
            buttons.append(Button("Hint", round_.action(Verb.CODE_HINT, len(round_.hints))))
        if round_.has_work:
            return [*buttons, Button("Finish", round_.action(Verb.CODE_FINISH))]
        if not round_.mock:
            stand_in = other(round_.interviewer)
            buttons.append(Button(f"Switch to {PERSONAS[stand_in].name}", round_.action(Verb.CODE_SWITCH, stand_in)))
        if not round_.approach_only:
            buttons.append(Button("Approach only", round_.action(Verb.CODE_APPROACH_ONLY)))
        return [*buttons, Button("Skip", round_.action(Verb.SKIP)), Button("Stop", round_.action(Verb.STOP))]
