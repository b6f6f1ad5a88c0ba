"""Sets a problem, and takes what a learner sends to it, typed or in a form. Each kind says what follows."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from core.chat.actions import Action, Verb
from core.chat.cards import Card, Field, Form
from core.chat.wording import listed
from core.domain.attempts import Attempt, Totals
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.domain.runs import CODE_LIMIT
from core.grading.panel import ANSWER_LIMIT, check_length
from core.languages.extract import comments, sort, starter
from core.languages.registry import answering, detected, preferred, running
from core.rounds.answering import ANSWER_FIELDS, all_written
from core.rounds.coding import intent, one_submission, opening, talk
from core.rounds.coding.context import C, Context
from core.rounds.coding.explanation import joined
from core.rounds.coding.reading import code_and_words, code_fields
from core.rounds.coding.state import About, Stage
from core.rounds.kind import Buttons, Subject, shared_fields
from core.rounds.state import Plan, Round
from core.selection.problems import draw_problem
from core.turn import Turn
from corpus.catalogue import Catalogue
from corpus.problems.model import AnyProblem
from corpus.questions import Question, Topic

NOTHING_IS_RUN = "Nothing is run before you submit in this round."
NOTHING_NEW = "I have nothing new to submit. Type it here, or use the form."
_SUBMIT_WORDS = frozenset({"submit", "submit final", "submit it", "done"})
_RUN_WORDS = frozenset({"run", "run samples", "run it"})


class CodingKind(Context[C]):
    """A kind of round that sets a coding problem."""

    noun = "a coding problem"
    usual_minutes = 20
    sets_problems = True
    takes_one_answer = True

    @classmethod
    def accepts(cls, question: Question) -> bool:
        return isinstance(question, AnyProblem)

    @classmethod
    def topics_for(cls, catalogue: Catalogue, topics: Sequence[Topic]) -> list[Topic]:
        """A concept topic stands for SQL's problems, or else the general ones, unless its deck has some."""
        with_problems = {each.track for each in topics if catalogue.is_coding(each)}
        tracks = {
            "sql-coding" if each.track == "sql" else "coding" for each in topics if each.track not in with_problems
        }
        standing_in = (
            topic for track in sorted(tracks if topics else {"coding"}) for topic in catalogue.topics_of(track)
        )
        return list(dict.fromkeys([*super().topics_for(catalogue, topics), *standing_in]))

    @classmethod
    def draw(cls, turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
        pool = [problem for topic in topics for problem in turn.catalogue.pool(topic, plan.difficulty)]
        mastery = turn.store.coding.mastery(turn.learner.id)
        return draw_problem(pool, mastery, turn.learner.recent, turn.services.rng) if pool else None

    @classmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        problem, preferences = turn.catalogue.problems[question.id], turn.learner.preferences
        step.interviewer, reason = opening.who_runs(turn, step.plan, problem)
        language = preferred(problem, preferences).name
        own = {"problem_id": problem.id, "language": language, "started_at": turn.now}
        opened: CodingKind[Any] = cls(turn, cls.State.model_validate(shared_fields(step) | own))  # type: ignore[arg-type]
        opening.ask_for_approach(opened, opening.problem_card(opened, reason))

    @classmethod
    def form_once(cls, turn: Turn, question: Question, notice: str) -> tuple[tuple[Field, ...], str]:
        return one_submission.form(turn, turn.catalogue.problems[question.id], notice)

    @classmethod
    def read_once(cls, turn: Turn, question: Question, typed: str) -> str:
        return one_submission.read(turn, turn.catalogue.problems[question.id], typed)

    @classmethod
    def grade_once(cls, turn: Turn, attempt: Attempt, question: Question, *, in_place: bool) -> None:
        one_submission.judge(turn, attempt, in_place=in_place)

    @abstractmethod
    def hear(self, text: str) -> None:
        """Take a reply in words."""

    @abstractmethod
    def take_code(self, code: str, words: str) -> None:
        """Take code that was typed or attached."""

    @abstractmethod
    def obey(self, code: str, *, run: bool) -> None:
        """Do as the learner says, with the code that is in hand: run it or submit it."""

    @abstractmethod
    def take_form(self, verb: Verb, code: str, words: str) -> None:
        """Take code that came in a form, and has been kept."""

    @abstractmethod
    def end(self) -> None:
        """Close the round as it stands, with its review."""

    def take_words(self, words: str) -> None:
        self.hear(words)

    def explanation_fields(self) -> tuple[Field, ...]:
        """What the form for code has besides."""
        return ()

    def how_to_submit(self) -> str:
        """A clause, for the reminder that Finish gives."""
        return "say “submit”" if self.takes_code else "answer my question and then say “submit”"

    @property
    def awaited(self) -> str:
        """What the interviewer is waiting for, in their words."""
        return self.round.prompt

    @property
    def wants_words(self) -> bool:
        """Whether a file with no whole solution in it is words."""
        return self.round.stage is not Stage.CODE or not self.executes

    @property
    def needs_code(self) -> bool:
        return True

    def show(self) -> None:
        self.act()
        self.ask(self.round.stage, self.round.prompt, opening.problem_card(self), self.round.probe)

    def answer(self, text: str) -> None:
        round_ = self.round
        code, words = ("", all_written(self.turn, text)) if round_.approach_only else self._sorted(text)
        order, words = words.lower().rstrip(".!:"), self.with_parts(words)
        check_length(words)
        if not (code or words):
            raise RefusalError("That message was empty.")
        # A solution to the changed problem would fail the tests.
        asks_what_if = round_.probe and round_.probe.about is About.WHAT_IF
        if code and (not self.takes_code or (asks_what_if and order not in _SUBMIT_WORDS)):
            self._too_early_or_late(code, words)
        elif order in _SUBMIT_WORDS | _RUN_WORDS and self.takes_code:
            self._check_language(code or round_.code)
            self.obey(code or round_.code, run=order in _RUN_WORDS)
        elif order in _SUBMIT_WORDS | _RUN_WORDS:
            self.post(self.persona.says(round_.prompt))
        elif code:
            self.take_code(code, words)
        else:
            self.take_words(words)

    @property
    def subject(self) -> Subject:
        return talk.subject(self.problem, self.round, self.awaited)

    def claims(self, text: str) -> bool:
        """Code, an order about it, or taking it back."""
        if text.strip().lower().rstrip(".!:") in _SUBMIT_WORDS | _RUN_WORDS:
            return not self.round.parts or self.takes_code
        has_code = not self.round.approach_only and bool(self._sorted(text)[0])
        return has_code or (bool(self.unsubmitted) and intent.takes_back(text))

    def is_about_scope(self, text: str) -> bool:
        return self.round.stage is Stage.APPROACH and intent.is_clarifying(text.strip())

    def action_for(self, words: str) -> Action | None:
        round_ = self.round
        actions = dict.fromkeys(("finish", "give up", "show answer"), round_.action(Verb.CODE_FINISH))
        actions |= {f"switch to {who}": round_.action(Verb.CODE_SWITCH, who) for who in Interviewer}
        actions |= {"approach only": round_.action(Verb.CODE_APPROACH_ONLY), "hint": self.hint_action}
        return actions.get(words)

    @property
    def hint_action(self) -> Action:
        return self.round.action(Verb.CODE_HINT)

    def to_confirm(self, text: str) -> tuple[str, str] | None:
        return None if self.turn.uploads else (text, "Is that your answer in the open coding round?")

    def form(self, action: Action) -> Form:
        """The form for what the interviewer is waiting for now, whichever of this problem's buttons was pressed."""
        round_ = self.round
        if not self.takes_code or (action.verb is Verb.CODE_ANSWER and round_.stage is not Stage.CODE):
            return Form("Your answer", round_.action(Verb.CODE_ANSWER, round_.turns), ANSWER_FIELDS, round_.prompt)
        verb, title = (
            (Verb.CODE_RUN, "Run the samples") if action.verb is Verb.CODE_RUN else (Verb.CODE_SUBMIT, "Submit")
        )
        fields = (*(() if round_.approach_only else code_fields(self._prefill)), *self.explanation_fields())
        title = "Your approach" if round_.approach_only else title
        return Form(title, round_.action(verb, round_.turns), fields, self.problem.question)

    def expects(self, action: Action) -> bool:
        return super().expects(action) and action.arg(2) == str(self.round.turns)

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        if action.verb is Verb.CODE_ANSWER:
            self.answer(fields.get("answer", ""))
            return
        code, words = code_and_words(self.turn, self.problem, fields.get("code", ""), prefilled=self._prefill)
        untouched = code.strip() == starter(self.problem, self.language)
        if (untouched or not code) and self.needs_code:
            raise RefusalError("There is no code in that yet.")
        self._check_language(code)
        self.keep(code or self.round.code)
        if objection := self._objection(code):
            raise RefusalError(f"{objection} The form has kept what you wrote.")
        check_length(explanation := fields.get("explanation", "").strip())
        self.take_form(action.verb, code, joined(words, explanation))

    def admit(self, code: str, words: str) -> bool:
        """Keep the code and its words, and say whether they may go further. If not, the learner is told why."""
        self._check_language(code)
        self.keep(code or self.round.code)
        if not intent.takes_back(words):
            self.remember(words)
        if objection := self._objection(code):
            if words:
                form = self.round.action(Verb.CODE_SUBMIT, self.round.turns)
                self.turn.store.drafts.put(self.turn.learner.id, form.encode(), {"explanation": words})
            self.post(f"{objection} Submit opens with what you wrote.")
        return not objection

    def finish(self) -> bool:
        if begun := bool(self.work):
            self.end()
        return begun

    def press_finish(self, _action: Action) -> None:
        """Go to the review. Code that was never submitted gets one reminder."""
        past_submitting = self.round.stage is Stage.QUESTIONS and not self.takes_code
        if self.round.reminded or not self.unsubmitted or past_submitting:
            self.end()
            return
        self.round.reminded, how = True, self.how_to_submit()
        self.act()
        self.post(f"Your latest code has not been submitted. To submit it, {how}. To end without it, Finish again.")

    @property
    def _prefill(self) -> str:
        return self.round.code or (self.language.starter(self.problem) if self.executes else "")

    def _sorted(self, text: str) -> tuple[str, str]:
        """The code and the words of a message and its files."""
        prefer_words = self.round.stage is not Stage.CODE
        if len(text) > CODE_LIMIT + ANSWER_LIMIT:
            raise RefusalError(f"That has {len(text):,} characters, and the limit for code is {CODE_LIMIT:,}.")
        code, words = sort(self.problem, text, prefer_words=prefer_words)
        if self.judged and intent.is_quotation(code, self.judged[-1][0].code, prefer_words=prefer_words):
            code, words = "", text.strip()
        code, attached = code_and_words(self.turn, self.problem, code, prefer_words=self.wants_words)
        return code, "\n\n".join(filter(None, (words, attached)))

    def _check_language(self, code: str) -> None:
        chosen = self.chosen_language
        language = detected(self.problem, code, chosen)
        if chosen.runs and not self.round.approach_only and language and not language.runs:
            setting = self.turn.command("settings", f"{language.setting}:{language.name}")
            when = "from the next problem" if self.judged else "and send it again"
            way = (
                f" To be graded on your explanation of it, use {setting} {when}."
                if language.setting and self.problem.has_rubric
                else ""
            )
            raise RefusalError(
                f"That looks like {language.label}, which I can't run here, so I haven't counted it. "
                f"I run {listed(running(answering(self.problem)))}.{way}"
            )

    def _objection(self, code: str) -> str:
        """What the interviewer says to a ready-made equivalent in a problem that is set from scratch."""
        name = self.language.banned_in(self.problem, code) if self.ruled_out else ""
        return (
            self.persona.says(f"{name} does the work for you. Build that yourself. This is not counted.")
            if name
            else ""
        )

    def _too_early_or_late(self, code: str, words: str) -> None:
        """After the submission, code only illustrates an answer. Before its time, it is kept for the form."""
        if self.round.stage is Stage.QUESTIONS:
            answer = f"{words}\n\n{code}".strip()
            check_length(answer)
            self.hear(answer)
            return
        self.keep(code)
        kept = "I've kept the code for later: say “submit” when I ask for it."
        said = joined(comments(self.problem, code, self.language), words)
        if intent.explains(said):
            self.turn.post(Card(kept))
            self.hear(said)
        else:
            self.remember(words)
            self.post(Card(self.persona.says(f"Words first. {kept}\n\n{self.round.prompt}")))


BUTTONS: Buttons = {
    Verb.CODE_FINISH: CodingKind.press_finish,
    Verb.CODE_SWITCH: opening.switch,
    Verb.CODE_APPROACH_ONLY: opening.approach_only,
}
"""Those that both kinds have."""
