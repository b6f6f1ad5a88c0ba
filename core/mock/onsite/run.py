"""Runs an onsite: each round on its own clock, a break after it, and the scorecard at the end."""

from dataclasses import replace
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import literal
from core.chat.wording import listed
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade
from core.domain.ids import row_id
from core.domain.interviews import Interviewer
from core.domain.roles import Level
from core.feature import Feature
from core.mock import clock
from core.mock.onsite import loop as loops
from core.mock.onsite import scorecard
from core.mock.onsite.loop import Loop, Sat, Slot
from core.reviews.goal import goal_of
from core.rounds import hooks, lifecycle, picking, sessions, state
from core.rounds.design import debrief
from core.rounds.design.state import DesignRound
from core.rounds.hosting import Host, Result
from core.rounds.kind import OpenRound
from core.rounds.state import Phase, Plan, Round, Rules
from core.turn import Turn
from corpus.questions import Difficulty, Question

_PLAN = Plan(source=Source.ONSITE, interviewer=Interviewer.ADINATH)
_RULES = Rules(hints=False, holds_feedback=True, occasion="an onsite")
_DIFFICULTY = {
    Level.JUNIOR: Difficulty.EASY,
    Level.MID: Difficulty.MEDIUM,
    Level.SENIOR: Difficulty.HARD,
    Level.STAFF: Difficulty.HARD,
}


class Onsite(Host):
    """Each of its rounds is a round of its own, which closes before the break."""

    source = Source.ONSITE

    def begin(self, turn: Turn, plan: Plan, round_id: str) -> None:
        loop_id, loop = loops.under_way(turn) or _new_loop(turn)
        if (slot := loop.coming) is None or loop.stopping:
            _end(turn, loop_id, loop)
            return
        question, claim = _choose(turn, loop, slot)
        sessions.touch(turn)
        step = state.new(turn, replace(plan, kind=slot.kind), round_id, step=1)
        heading = f"Onsite {len(loop.sat) + 1} of {len(loop.slots)} · {slot.title}"
        rules = replace(_RULES, heading=heading, intro="" if loop.sat else _introduction(loop))
        clock.start(turn, step, rules, timedelta(minutes=slot.minutes))
        step.interviewer, step.claim = Interviewer.ADINATH, claim
        step.host_state = {"loop": loop_id, "question": question.id}
        lifecycle.ask(turn, step, question)

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card | None:
        return None

    def step_ended(self, turn: Turn, round_: Round, result: Result) -> None:
        state.close(turn, round_)
        loop_id, late = round_.host_state["loop"], round_.rules.is_late(turn.now)
        if (loop := loops.get(turn, loop_id)) is None or loop.ended:
            return
        if result.attempt_id or not loop.stopping:
            designs = debrief.designs(round_) if isinstance(round_, DesignRound) else ()
            sat = Sat(question_id=round_.host_state["question"], result=result, timed_out=late, designs=designs)
            loop = loop.model_copy(update={"sat": (*loop.sat, sat)})
        if loop.stopping or loop.coming is None:
            _end(turn, loop_id, loop)
        else:
            loops.put(turn, loop_id, loop)
            turn.post(_break_card(turn, loop_id, loop, "Time is up." if late else "That round is over."))

    def next(self, current: OpenRound[Round]) -> None:
        state.expect(current.round, Phase.FEEDBACK)

    def call_time(self, current: OpenRound[Round]) -> None:
        if not clock.waits_for_result(current.turn, current.round):
            self._close(current)

    def leave(self, current: OpenRound[Round]) -> None:
        turn, loop_id = current.turn, current.round.host_state["loop"]
        if loop := loops.get(turn, loop_id):
            loops.put(turn, loop_id, loop.model_copy(update={"stopping": True}))
        self._close(current)

    def warning(self, current: OpenRound[Round]) -> str:
        line = "You are in a round of your onsite, and its clock is running. Shall I score the onsite as it stands?"
        return line if current.work else ""

    def _close(self, current: OpenRound[Round]) -> None:
        if not current.finish():
            self.step_ended(current.turn, current.round, Result())


feature = Feature(receivers=[Onsite()])


def start(turn: Turn) -> None:
    """Begin a loop, or take up the one that is under way."""
    if (round_ := state.load(turn)) and round_.plan.source is Source.ONSITE:
        lifecycle.resume(turn, round_.action(Verb.RESUME))
    else:
        lifecycle.begin(turn, _PLAN)


@feature.button(Verb.ONSITE)
def press(turn: Turn, action: Action) -> None:
    """Go on from a break, end the loop there, or look back on one."""
    what, loop_id = action.arg(0), row_id(action.arg(1))
    if what == "again":
        start(turn)
    elif (loop := loops.get(turn, loop_id)) is None:
        raise RefusalError(f"That button is from someone else's onsite. {_command(turn)} starts your own.")
    elif what not in ("next", "end"):
        scorecard.look_back(turn, loop, action)
    elif loop.ended or action.arg(2) != str(len(loop.sat)):
        raise RefusalError(f"That break is over. {_command(turn)} takes up your onsite, or starts another.")
    elif what == "next":
        start(turn)
    elif (round_ := state.load(turn)) and round_.plan.source is Source.ONSITE:
        lifecycle.stop(turn, round_.action(Verb.STOP))
    else:
        _end(turn, loop_id, loop)


def _new_loop(turn: Turn) -> tuple[int, Loop]:
    goal = goal_of(turn.store, turn.catalogue, turn.learner, turn.today)
    loop = Loop(day=turn.today, level=goal.level or Level.MID, company=goal.interview.company if goal.interview else "")
    return turn.store.mocks.add(turn.learner.id, loop.model_dump(mode="json"), turn.now), loop


def _choose(turn: Turn, loop: Loop, slot: Slot) -> tuple[Question, str]:
    """A question at the loop's level, from the next interview's tracks, and the résumé's claim behind it if any."""
    plan = Plan(kind=slot.kind, difficulty=_DIFFICULTY[loop.level], interviewer=Interviewer.ADINATH)
    if probe := hooks.next_probe(turn, plan, profile := turn.store.profiles.get(turn.learner.id)):
        return probe.question, probe.claim
    weights = goal_of(turn.store, turn.catalogue, turn.learner, turn.today).weights
    track = max(
        (each.id for each in turn.catalogue.tracks.values() if each.coding), key=lambda id_: weights.get(id_, 0)
    )
    # Kinds with a track of their own pass over these topics.
    plan = replace(plan, topics=tuple(topic.id for topic in turn.catalogue.topics_of(track)))
    if question := picking.pick(turn, plan, profile):
        return question, ""
    raise RefusalError(f"I have nothing to set for the {slot.title.lower()} round.")


def _introduction(loop: Loop) -> str:
    occasion = f", for your {literal(loop.company)} interview" if loop.company else ""
    rounds = listed(f"{slot.title.lower()} ({slot.minutes} minutes)" for slot in loop.slots)
    return (
        f"This is a {loop.level}-level onsite{occasion}: {rounds}. Break for as long as you like between rounds. "
        "There are no hints, and no results until the scorecard."
    )


def _break_card(turn: Turn, loop_id: int, loop: Loop, opening: str) -> Card:
    slot, where = loop.slots[len(loop.sat)], (str(loop_id), str(len(loop.sat)))
    body = (
        f"{opening} Next is **{slot.title.lower()}**, {slot.minutes} minutes. Its clock starts when you do, in a "
        f"minute or in a few days. {_command(turn)} also takes it up."
    )
    buttons = (
        Button("Next round", Action(Verb.ONSITE, ("next", *where)), Tone.PRIMARY),
        Button("Scorecard · end here", Action(Verb.ONSITE, ("end", *where))),
    )
    return Card(body, "Onsite · Break", rows=(buttons,))


def _end(turn: Turn, loop_id: int, loop: Loop) -> None:
    loops.put(turn, loop_id, loop := loop.model_copy(update={"ended": turn.today}))
    turn.post(scorecard.card(turn, loop_id, loop))
    turn.after_feedback = turn.post


def _command(turn: Turn) -> str:
    return turn.command("mock", "format:onsite")
