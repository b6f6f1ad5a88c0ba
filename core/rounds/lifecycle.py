"""Moves a round from one question or problem to the next."""

import secrets

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.wording import count
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.reviews.queue import due_today
from core.rounds import follow_up, hooks, picking, sessions, state
from core.rounds.cards import hint_card
from core.rounds.coding import opening, replies
from core.rounds.coding.context import JUDGING_AT_MOST, Context
from core.rounds.drafting import show_question, show_when_drafted
from core.rounds.interviewers import PERSONAS
from core.rounds.mock import alarms, sitting
from core.rounds.state import BaseRound, CodingRound, Phase, Plan, Round
from core.selection.draw import remember
from core.turn import Turn
from corpus.problems.model import AnyProblem


def begin(turn: Turn, plan: Plan) -> None:
    """Start a round in place of any open one, but ask first if that would abandon work on a problem or a mock."""
    round_ = state.load(turn)
    if round_ and round_.mock and (any(round_.mock.attempts) or _work_in(turn, round_)):
        line = "You are in the middle of a mock, and its clock is running. Shall I score it as it stands, and move on?"
        _ask_to_abandon(turn, round_, plan, line)
    elif context := _work_in(turn, round_):
        line = f"You are in the middle of **{context.problem.title}**. Shall I end it as it stands, and move on?"
        _ask_to_abandon(turn, context.round, plan, line)
    else:
        follow_up.pass_if_asked(turn, round_)
        if round_ and round_.mock:
            turn.store.rounds.close(turn.learner.id)
            alarms.cancel(turn, round_.id)
        if plan.source is Source.MOCK:
            sitting.start(turn, plan, secrets.token_hex(4))
        else:
            _ask(turn, plan, secrets.token_hex(4), step=1)


def _ask_to_abandon(turn: Turn, round_: BaseRound, plan: Plan, line: str) -> None:
    state.store(turn, round_, successor=plan)
    confirm = Button("Confirm", round_.action(Verb.ABANDON), Tone.BAD)
    turn.reply(Card(line, rows=((confirm, Button("Keep going", round_.action(Verb.RESUME))),)))


def abandon(turn: Turn, action: Action) -> None:
    """End the coding round with its review, or the mock with its scorecard, and start what was asked for instead."""
    plan = state.at_step(turn, action, BaseRound).successor
    if plan is None:
        raise state.stale(turn)
    _wrap_up(turn)
    begin(turn, plan)


def resume(turn: Turn, action: Action) -> None:
    """Show the open question again, here."""
    round_ = state.at_step(turn, action, BaseRound, Phase.ASKING)
    if isinstance(round_, CodingRound):
        context = Context(turn, round_)
        context.act()
        context.ask(round_.stage, round_.prompt, opening.problem_card(context))
    elif isinstance(round_, Round) and round_.mock:
        sitting.show(turn, round_, round_.mock)
    elif isinstance(round_, Round):
        (follow_up.show if round_.follow_up else show_question)(turn, state.save(turn, round_, held_text=""))


def hint(turn: Turn, action: Action) -> None:
    """Give the nudge. A right answer after it comes back sooner."""
    round_ = state.at_step(turn, action, Round, Phase.ASKING)
    if round_.interviewer and not (persona := PERSONAS[round_.interviewer]).mentors:
        raise RefusalError(persona.says("No hints."))
    if round_.follow_up:
        raise RefusalError("The follow-up is your hint. Answer it, or pass to see the feedback.")
    if not round_.question.hint:
        raise RefusalError("This card has no hint.")
    sessions.touch(turn)
    turn.post(hint_card(state.save(turn, round_, hinted=True, held_text="")))


def skip(turn: Turn, action: Action) -> None:
    """Move on, and record nothing."""
    round_ = state.at_step(turn, action, BaseRound, Phase.ASKING)
    if isinstance(round_, Round) and round_.follow_up:
        follow_up.take(turn, round_, "")
    elif isinstance(round_, Round) and round_.mock:
        sitting.take(turn, round_, round_.mock, "")
    elif _work_in(turn, round_):
        raise RefusalError("You have begun this problem, so it can't be skipped. Finish ends it, with a review.")
    elif round_.mock:
        _wrap_up(turn)
    else:
        _ask(turn, round_.plan, round_.id, round_.step + 1)


def next_question(turn: Turn, action: Action) -> None:
    """Move on, with the same filters or through the same queue. After a mock's questions comes its problem."""
    round_ = state.at_step(turn, action, BaseRound)
    if isinstance(round_, Round) and round_.mock and round_.mock.ended_at:
        sitting.start_coding(turn, round_, round_.mock)
        return
    state.expect(round_, Phase.FEEDBACK)
    _ask(turn, round_.plan, round_.id, round_.step + 1)


def stop(turn: Turn, action: Action) -> None:
    """Close the round and the session. Stop works from any question of the round."""
    round_ = state.load(turn)
    if round_ is None or round_.id != action.arg(0):
        raise state.stale(turn)
    _wrap_up(turn)
    if not round_.mock:  # Its scorecard is the summary.
        turn.store.rounds.close(turn.learner.id)
        sessions.finish(turn)


def continue_in_dm(turn: Turn, action: Action) -> None:
    """Carry the round over to direct messages."""
    turn.move_to_dm()
    (next_question if state.at_step(turn, action, BaseRound).phase is Phase.FEEDBACK else resume)(turn, action)


def _work_in(turn: Turn, round_: BaseRound | None) -> Context | None:
    if isinstance(round_, CodingRound) and round_.has_work and round_.problem_id in turn.catalogue.problems:
        return Context(turn, round_)
    return None


def _wrap_up(turn: Turn) -> None:
    """Give any work its feedback, its review or its scorecard."""
    follow_up.pass_if_asked(turn, state.load(turn))
    round_ = state.load(turn)
    if context := _work_in(turn, round_):
        if context.round.phase is Phase.GRADING and turn.now - context.round.active_at < JUDGING_AT_MOST:
            raise RefusalError("I'm still judging your last reply. Try again when you have the result.")
        context.act()
        replies.end(context)
    elif round_ and round_.mock:
        sitting.leave(turn, round_, round_.mock)


def _ask(turn: Turn, plan: Plan, round_id: str, step: int) -> None:
    queued = plan.queue[plan.position :]
    question = next(filter(None, map(turn.catalogue.get, queued)), None)
    probe = None
    if question:
        plan = plan.model_copy(update={"position": plan.queue.index(question.id) + 1})
    elif plan.source is Source.REVIEW:
        _finish_review(turn)
        return
    else:
        profile = turn.store.profiles.get(turn.learner.id)
        probe = hooks.next_probe(turn, plan, profile)
        if not (question := probe.question if probe else picking.pick(turn, plan, profile)):
            turn.reply(_track_picker(turn, plan))
            return
    claim = probe.claim if probe else ""
    sessions.touch(turn)
    turn.learner.recent = remember(turn.learner.recent, question.id)
    if isinstance(question, AnyProblem):
        opening.start(turn, plan, question, round_id, step, claim)
        return
    chosen = plan.interviewer or turn.learner.preferences.interviewer
    interviewer = Interviewer.VEDA if probe and probe.leads_in else chosen
    fields = {"question": question, "interviewer": interviewer, "claim": claim}
    show_when_drafted(
        turn,
        state.store(
            turn, Round.model_validate({"id": round_id, "step": step, "plan": plan} | fields | state.here(turn))
        ),
    )


def _track_picker(turn: Turn, plan: Plan) -> Card:
    filters = (plan.difficulty or "", "", plan.interviewer or "")
    buttons = [
        Button(track.title, Action(Verb.PRACTISE, (track.id, *filters))) for track in turn.catalogue.tracks.values()
    ]
    body = f"Pick a track, or ask for anything in your own words: {turn.command('practice', 'hashmap internals')}."
    return Card(body, "What are you preparing for?", rows=rows_of(buttons))


def _finish_review(turn: Turn) -> None:
    turn.store.rounds.close(turn.learner.id)
    due = due_today(turn.store, turn.catalogue, turn.learner, turn.today)
    capped = due.held_back and not due.questions
    closing = f"That is your daily cap, so I'll keep {count(due.held_back, 'review')} for tomorrow." if capped else ""
    sessions.finish(turn, "Review finished", closing)
