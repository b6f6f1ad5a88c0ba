"""The kind itself: takes each message, replies once it is read, and moves through the stages."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar, cast

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Form, Tone, rows_of
from core.domain.attempts import Source, Totals
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge
from core.grading.local.text import sentences, tidy
from core.grading.panel import gives_up
from core.rounds import state
from core.rounds.answering import ANSWER_FIELDS, answer_text
from core.rounds.budget import spend_llm_call
from core.rounds.cards import time_left
from core.rounds.design import debrief, dives, facts, intent, lines, reading
from core.rounds.design.diagram import Diagram, left_out, revised
from core.rounds.design.figures import figures_in
from core.rounds.design.pictures import picture, with_picture
from core.rounds.design.state import DesignRound, Message, Reading, Stage, dive_points
from core.rounds.hosting import host_of
from core.rounds.kind import Buttons, RoundKind, Subject, shared_fields
from core.rounds.state import Phase, Plan, Round
from core.selection.draw import by_level, unasked
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.cases import Case
from corpus.questions import Question, Topic

_MOST_CHARACTERS = 60_000
_PROBES = {Stage.API: 2, Stage.ARCHITECTURE: 2, Stage.DIVES: 1}
_YOURS = "Your design"


class ReadMessage(Job):
    """Reads a message, draws the design if that has changed, and has the interviewer reply."""

    kind = "design-read"
    round_key: str
    position: int
    task: reading.Task
    diagram: Diagram | None = None
    undrawn: tuple[str, ...] = ()

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        found = await reading.read(services, self.task)
        return partial(self._finish, found, await picture(services, [(_YOURS, self.diagram)]) if self.diagram else b"")

    def _finish(self, found: Reading, png: bytes, turn: Turn) -> None:
        current = Design.find(turn)
        if not current or current.round.key != self.round_key or current.round.phase is Phase.FEEDBACK:
            return
        round_, position = current.round, self.position
        # It may have been read twice, or misheard and taken back.
        if position not in round_.unread or round_.messages[position].text != self.task.text:
            return
        message = round_.messages[position].model_copy(update={"reading": found})
        round_.messages = (*round_.messages[:position], message, *round_.messages[position + 1 :])
        if round_.phase is Phase.GRADING and not round_.unread:
            debrief.close(turn, round_)
            return
        card = current.reply_to(message, found) if round_.phase is Phase.ASKING and not round_.paused else None
        current.store()
        if card:
            card = replace(card, body=f"{card.body}\n\n{lines.not_drawn(self.undrawn)}".strip())
            current.post(with_picture(card, [(_YOURS, self.diagram)], png) if self.diagram else card)


class Design(RoundKind[DesignRound]):
    """A system design interview."""

    name = "design"
    noun = "a system design case"
    usual_minutes = 40
    State = DesignRound
    forms: ClassVar[Mapping[Verb, str]] = {Verb.ANSWER: "Answer"}
    jobs = (ReadMessage, debrief.DrawDesigns)

    @classmethod
    def accepts(cls, question: Question) -> bool:
        return isinstance(question, Case)

    @classmethod
    def draw(cls, turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
        """A case that they paused comes first, except under a host."""
        pool = [case for topic in topics for case in turn.catalogue.pool(topic, plan.difficulty, cls.accepts)]
        paused = turn.store.rounds.put_aside(turn.learner.id)
        fitting = [case for case in pool if (case.id in paused) != bool(host_of(turn, plan))] or pool
        return by_level(unasked(fitting, turn.learner.recent), totals, turn.services.rng) if pool else None

    @classmethod
    def start(cls, turn: Turn, step: Round, question: Question) -> None:
        """Takes the case up where it was paused, if it was."""
        paused = turn.store.rounds.put_aside(turn.learner.id)
        if question.id in paused and not (host_of(turn, step.plan) or step.plan.set_work):
            earlier = DesignRound.model_validate(paused.pop(question.id))
            turn.store.rounds.set_put_aside(turn.learner.id, paused)
            resumed = cls(turn, earlier.model_copy(update=shared_fields(step) | {"interviewer": earlier.interviewer}))
            resumed.show()
            resumed.have_read(*resumed.round.unread)
        else:
            cls(turn, DesignRound(**shared_fields(step), case=cast(Case, question), started_at=turn.now)).show()

    @classmethod
    async def grade_whole(cls, services: Services, question: Question, text: str) -> Grade:
        return await reading.grade_whole(services, cast(Case, question), text)

    @property
    def subject(self) -> Subject:
        round_ = self.round
        question = round_.case.flattened()
        if round_.phase is Phase.FEEDBACK:
            stages = zip(Stage, round_.case.references.values(), strict=True)
            answer = "\n\n".join(f"**{stage.title}**\n{words}" for stage, words in stages)
            question = question.model_copy(update={"answer": answer})
        return Subject(question, lines.asking(round_), lines.plainly(round_), lines.ASSUME)

    @property
    def work(self) -> str:
        round_ = self.round
        begun = (round_.messages or round_.parts) and round_.phase is not Phase.FEEDBACK
        return round_.case.title if begun and not round_.paused else ""

    @property
    def progress(self) -> str:
        return f"{len(self.round.messages)}:{self.round.attempt_id}"

    def claims(self, text: str) -> bool:
        return self.round.phase is Phase.ASKING and intent.is_work(text, self.round.stage)

    def action_for(self, words: str) -> Action | None:
        round_ = self.round
        verb = Verb.DESIGN_NEXT if words == "skip" and round_.messages else intent.button_for(words)
        if verb is None or round_.phase is not Phase.ASKING:
            return None
        if verb is Verb.RESUME and round_.paused:
            return self._resume.action
        if verb is not Verb.DESIGN_NEXT:
            return round_.action(verb)
        one_dive = round_.stage is Stage.DIVES and round_.open_points and "stage" not in words
        return round_.action(verb, int(round_.stage), *([round_.dive] if one_dive else []))

    def answer_buttons(self) -> Sequence[Button]:
        return [Button("Answer", self.round.action(Verb.ANSWER))]

    def step_buttons(self) -> Sequence[Button]:
        round_, action = self.round, self.round.action
        buttons = [
            Button("Next stage", action(Verb.DESIGN_NEXT, int(round_.stage)), Tone.PRIMARY),
            *self.answer_buttons(),
        ]
        buttons += [Button("Hint", action(Verb.HINT))] if round_.gives_hints else []
        buttons += [Button("Finish", action(Verb.DESIGN_FINISH))]
        buttons += [Button("Pause", action(Verb.DESIGN_PAUSE))] if self._may_pause else []
        buttons += [] if round_.messages else [Button("Skip", action(Verb.SKIP))]
        return [*buttons, Button("Stop", action(Verb.STOP))]

    def form(self, action: Action) -> Form:
        return Form(self.round.stage.title, action, ANSWER_FIELDS, lines.asking(self.round))

    def submit(self, action: Action, fields: Mapping[str, str]) -> None:
        self.answer(fields.get("answer", ""))

    def act(self) -> None:
        self.round.paused = False
        super().act()

    def show(self) -> None:
        """The case, with all that they need to carry on after days away."""
        round_, persona = self.round, self.round.persona
        self.act()
        intro = f"{persona.name} runs this round: five stages, in about {self.usual_minutes} minutes. {persona.style}"
        opening = round_.rules.intro if round_.rules.heading else "" if round_.messages else intro
        told = lines.sheet(round_, sorted({*round_.asked, *round_.given}), "What you know so far:")
        card = self._stage_card(opening, f"**{round_.case.question}**", told)
        self.post(with_picture(card, [(_YOURS, round_.diagram)], b"") if round_.diagram != Diagram() else card)

    def post(self, card: Card) -> None:
        """Post with the round's buttons, and its clock if it has one."""
        left = time_left(self.round.rules, self.turn.now)
        footer, rows = f"{left} left" if left else card.footer, rows_of(self.step_buttons())
        self.turn.post(replace(card, footer=footer, rows=rows, question_id=self.round.case.id))

    def answer(self, text: str) -> None:
        round_ = self.round
        text = answer_text(self.turn, self.with_parts(text))
        if len(round_.words()) + len(text) > _MOST_CHARACTERS:
            raise RefusalError(f"A round holds {_MOST_CHARACTERS:,} characters, and that would pass it. Press Finish.")
        if gives_up(text):
            self._pass()
            return
        round_.messages += (Message(stage=round_.stage, text=text, dive=round_.dive),)
        before = round_.diagram
        undrawn: tuple[str, ...] = ()
        if round_.stage >= Stage.ARCHITECTURE:
            settled = round_.stage is Stage.DIVES and before != Diagram()
            round_.diagram, undrawn = revised(before, text, settled=settled), left_out(before, text, settled=settled)
        self.act()
        if not self.turn.services.panel.local.ready:
            self.turn.announce_wait("Saved. My models are still loading, so my reply will follow in a moment.")
        redrawn = round_.diagram if round_.diagram != before else None
        self.have_read(len(round_.messages) - 1, diagram=redrawn, undrawn=undrawn)

    def have_read(self, *positions: int, diagram: Diagram | None = None, undrawn: tuple[str, ...] = ()) -> None:
        """Leave a job for each of those messages."""
        round_, case = self.round, self.round.case
        settled = {each for each, finding in round_.findings.items() if finding.credit == 1}
        for position in positions:
            message = round_.messages[position]
            missing = [each for each in range(len(case.points)) if each not in settled]
            if message.stage is Stage.DIVES:
                own = [each for dive in round_.dives for each in dive_points(case, dive)]
            else:
                own = list(case.parts[message.stage - Stage.API][1]) if message.stage >= Stage.API else []
            counted = {each for _, part in case.parts[:2] for each in part} if round_.dives else set(missing)
            wanted = tuple(each for each in own if each in missing) if _argues(message.text) else ()
            task = reading.Task(
                case=case,
                text=message.text,
                wanted=wanted,
                others=tuple(each for each in missing if each in counted and each not in own),
                earlier="\n\n".join(each.text for each in round_.messages[:position] if each.stage >= Stage.API),
                gathering=message.stage is Stage.REQUIREMENTS,
                skip_llm_because=spend_llm_call(self.turn).refused_because if wanted else "",
            )
            self.turn.later(
                ReadMessage(round_key=round_.key, position=position, task=task, diagram=diagram, undrawn=undrawn)
            )

    def reply_to(self, message: Message, found: Reading) -> Card | None:
        """Answer its questions and, if the round is still where it was, take the conversation on."""
        round_, argues = self.round, _argues(message.text)
        gathering = message.stage is Stage.REQUIREMENTS
        # In the middle of an argument, a question is usually the speaker's own to answer.
        asks = gathering or not argues or message.text.rstrip().endswith("?")
        said = [lines.unjudged(round_, found), *(lines.answers(round_, found) if asks else ())]
        if (message.stage, message.dive) == (round_.stage, round_.dive):
            if gathering and not any(said):
                said.append("Noted. What else do you need to know?")
            elif argues and not gathering:
                said += self._on_estimates(message) if round_.stage is Stage.ESTIMATES else self._on_points(found)
        body = "\n\n".join(filter(None, said)) or (lines.asking(round_) if message.stage is round_.stage else "")
        return Card(round_.persona.says(body)) if body else None

    def next_stage(self, action: Action) -> None:
        """Move on, from the stage that the button was shown in. With a deep dive's number, pass only that."""
        round_ = self.round
        if action.arg(2) != str(int(round_.stage)) or action.arg(3) not in ("", str(round_.dive)):
            raise RefusalError(f"That button is from an earlier stage. We are at **{round_.stage.title}** now.")
        if round_.stage is Stage.DIVES:
            self._pass() if action.arg(3) else self.press_finish(action)
            return
        self._take_parts()
        result = lines.standing(round_) if round_.shows_results and not round_.unread else ""
        result, handed = result and f"**{round_.stage.title}**\n{result}", ""
        if round_.stage is Stage.ARCHITECTURE:
            points = round_.open_points
            left_out = [] if round_.rules.holds_feedback else [points.index(n) + 1 for n in round_.missing(points)]
            round_.dives = dives.choose(round_.case, round_.words(Stage.API, Stage.ARCHITECTURE), left_out)
        round_.stage, round_.follow_up = Stage(round_.stage + 1), ""
        if round_.stage is Stage.ESTIMATES:
            round_.given = tuple(facts.needed(round_.case))
            handed = lines.sheet(round_, round_.given, "Work from these:")
        self.act()
        self.post(self._stage_card(result, handed))

    def hint(self, _action: Action) -> None:
        round_ = self.round
        if not round_.gives_hints:
            raise RefusalError(round_.persona.says("No hints."))
        nudge = lines.hint(round_)
        round_.hints += bool(nudge)
        self.act()
        self.post(Card(nudge or "You have all that I was looking for here. Press **Next stage**.", "Hint"))

    def pause(self, _action: Action) -> None:
        """Keep the round for as long as they like, whatever they practise meanwhile."""
        if not self._may_pause:
            raise RefusalError(f"The clock can't be stopped in {self.round.rules.occasion or 'this round'}.")
        if self.round.plan.set_work:  # Its setter keeps it, apart from the learner's own practice of the case.
            self.turn.services.routes.press(self.turn, self.round.action(Verb.STOP))
            return
        self._take_parts()
        self.act()
        self.round.paused = True
        self.store()
        case = self.round.case
        line = (
            f"Paused at **{self.round.stage.title}**. Take days if you like, and practise anything else meanwhile. "
            f"Resume, or {self.turn.command('practice', case.id)}, takes it up from here."
        )
        self.turn.post(Card(line, case.title, rows=((self._resume,),)))

    def press_finish(self, _action: Action) -> None:
        """Go to the debrief, once every message has been read."""
        round_ = self.round
        self.have_read(*round_.unread)  # A correction may have put back a message from before it was read.
        self._take_parts()
        if round_.unread:
            round_.phase = Phase.GRADING
        self.act()
        if not round_.unread:
            debrief.close(self.turn, round_)

    def finish(self) -> bool:
        """A paused round is put aside, and any other that was begun gets its debrief."""
        round_, rounds, learner_id = self.round, self.turn.store.rounds, self.turn.learner.id
        if round_.paused:
            waiting = {round_.case.id: round_.model_dump(mode="json")}
            rounds.set_put_aside(learner_id, rounds.put_aside(learner_id) | waiting)
            state.close(self.turn, round_)
        elif self.work:
            self._take_parts()
            debrief.close(self.turn, round_)
            return True
        return False

    @property
    def _resume(self) -> Button:
        """It names the case and not the round, so that it still works after other practice."""
        return Button("Resume", Action(Verb.PRACTISE, (self.round.case.id,)), Tone.PRIMARY)

    @property
    def _may_pause(self) -> bool:
        return not (self.round.rules.deadline or host_of(self.turn, self.round.plan))

    def _stage_card(self, *before: str) -> Card:
        round_ = self.round
        stage = f"**Stage {round_.stage + 1} of {len(Stage)}: {round_.stage.title}**"
        body = "\n\n".join(filter(None, (*before, f"{stage}\n{round_.persona.says(lines.asking(round_))}")))
        level = f" · {round_.case.level}" if round_.shows_results else ""
        title = f"{round_.rules.heading or 'System design'} · {round_.case.title}{level}"
        if round_.plan.source is Source.REVIEW:
            title = f"Review {round_.plan.position} of {len(round_.plan.queue)} · {title}"
        return Card(body, title, round_.case.id, tone=Tone.PRIMARY)

    def _take_parts(self) -> None:
        if self.round.parts:
            self.round.messages += (Message(stage=self.round.stage, text=self.with_parts(""), dive=self.round.dive),)
            self.have_read(len(self.round.messages) - 1)

    def _on_estimates(self, message: Message) -> list[str]:
        if not figures_in(message.text):
            return ["I found no figure in that.", lines.asking(self.round)]
        if not self.round.shows_results:
            return ["Noted. Add any others, or press **Next stage**."]
        right = sum(each.close for each in lines.checked(self.round)) == len(self.round.case.estimates)
        onward = (
            "Those all hold. Press **Next stage**." if right else "Try again, or press **Next stage** for the working."
        )
        return ["By my arithmetic:", lines.estimates(self.round, working=False), onward]

    def _on_points(self, found: Reading) -> list[str]:
        """Any result, and then a probe at what was left out, or else the way on."""
        round_, points = self.round, self.round.open_points
        judged, round_.follow_up = found.grader is not Judge.NONE, ""
        result = lines.standing(round_) if round_.shows_results and judged else ""
        unasked_for = [each for each in round_.missing(points) if each not in round_.probed]
        may_probe = judged and not round_.rules.holds_feedback
        if may_probe and unasked_for and sum(each in points for each in round_.probed) < _PROBES[round_.stage]:
            round_.probed += (unasked_for[0],)
            round_.follow_up = round_.case.points[unasked_for[0]].probe
        elif round_.stage is Stage.DIVES:
            self._next_dive()
        else:
            return [result, "Noted. Add anything else, or press **Next stage**."]
        return [result, lines.asking(round_)]

    def _next_dive(self) -> None:
        """Go on to the next that they have not dealt with already."""
        round_ = self.round
        round_.dive, round_.follow_up = min(round_.dive + 1, len(round_.dives)), ""
        if round_.open_points and not (round_.rules.holds_feedback or round_.missing(round_.open_points)):
            self._next_dive()

    def _pass(self) -> None:
        round_, line = self.round, "Say what you can, or press **Next stage**."
        if round_.stage is Stage.DIVES:
            self._next_dive()
            line = lines.asking(round_)
        round_.follow_up = ""
        self.act()
        self.post(Card(round_.persona.says(line)))

    buttons: ClassVar[Buttons] = {
        Verb.DESIGN_NEXT: next_stage,
        Verb.DESIGN_FINISH: press_finish,
        Verb.DESIGN_PAUSE: pause,
        Verb.HINT: hint,
    }


def _argues(text: str) -> bool:
    """Whether there is more to it than questions."""
    return len(facts.questions_in(text)) < len(sentences(tidy(text)))
