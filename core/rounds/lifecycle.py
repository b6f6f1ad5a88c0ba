"""Opens, replaces, steps and closes a round of any kind, and hands it the buttons and forms that are its own."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, File, Form, Tone
from core.chat.wording import count
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.feature import Feature
from core.reviews.queue import due_today
from core.rounds import hooks, kinds, pickers, picking, sessions, state
from core.rounds.answering import all_written
from core.rounds.hosting import Guide, Result, host_of
from core.rounds.kind import OpenRound, open_round
from core.rounds.set_work import Setter, setter_of
from core.rounds.state import Phase, Plan, Round
from core.rounds.talk import listening
from core.selection.draw import remember
from core.turn import Turn
from corpus.questions import Question

JUDGING_AT_MOST = timedelta(minutes=5)
LATE = "That came after the time was up, so it doesn't count."

feature = Feature(rounds=list(kinds.KINDS), jobs=[job for kind in kinds.KINDS for job in kind.jobs])


def begin(turn: Turn, plan: Plan) -> None:
    """Start a round in place of any open one, but ask first if that would abandon work."""
    if (current := open_round(turn)) and not _put_aside(current):
        host = host_of(turn, current.round.plan)
        work = f"You are in the middle of **{current.work}**. Shall I end it as it stands, and move on?"
        if warning := host.warning(current) if host else current.work and work:
            current.round.successor = plan
            current.store()
            confirm = Button("Confirm", current.round.action(Verb.ABANDON), Tone.BAD)
            turn.reply(Card(warning, rows=((confirm, Button("Keep going", current.round.action(Verb.RESUME))),)))
            return
        current.finish()
        if host:
            state.close(turn, current.round)
    if host := host_of(turn, plan):
        host.begin(turn, plan, secrets.token_hex(4))
    elif setter := setter_of(turn, plan):
        _ask_set(turn, setter, plan, [])
    elif isinstance(turn.services.routes.receivers.get(plan.source), Guide):
        _ask_guided(turn, plan.source, [], secrets.token_hex(4), step=1)
    else:
        _ask_next(turn, plan, secrets.token_hex(4), step=1)


def take_up(turn: Turn, plan: Plan) -> None:
    """Begin work that was set, or show its open step again, here."""
    current = open_round(turn)
    if current and current.round.plan.set_work == plan.set_work and current.round.phase is not Phase.FEEDBACK:
        state.expect(current.round, Phase.ASKING)
        current.show()
    else:
        begin(turn, plan)


def resume_guided(turn: Turn, source: Source) -> bool:
    """Show the question that the source's guide has left open, and say whether there is one."""
    current = open_round(turn)
    if not current or current.round.host_state.get("guide") != source or current.round.phase is Phase.FEEDBACK:
        return False
    state.expect(current.round, Phase.ASKING)
    current.show()
    return True


def ask(turn: Turn, step: Round, question: Question) -> None:
    """Put the question, in a round of the kind that suits it."""
    turn.learner.recent = remember(turn.learner.recent, question.id)
    kinds.to_ask(question, step.plan.kind).start(turn, step, question)


def turn_away_if_late(current: OpenRound[Round], *typed: str) -> bool:
    """If the deadline has passed and its alarm has yet to ring, hand back what was written and call time."""
    turn, round_ = current.turn, current.round
    if not (round_.rules.is_late(turn.now) and (host := host_of(turn, round_.plan))):
        return False
    if written := all_written(turn, *typed):
        hand_back(turn, written, LATE)
    host.call_time(current)
    return True


def hand_back(turn: Turn, text: str, why: str = "That question had already closed, so I didn't grade this.") -> None:
    """Return what was written, so that it is not lost."""
    turn.reply(Card(f"{why} Your text is attached.", files=(File("answer.txt", text.encode()),)))


@feature.button(Verb.ABANDON)
def abandon(turn: Turn, action: Action) -> None:
    """End the round as it stands, and start what was asked for instead."""
    current = _at(turn, action)
    if (plan := current.round.successor) is None:
        raise state.stale(turn)
    _wrap_up(current)
    begin(turn, plan)


@feature.button(Verb.RESUME)
def resume(turn: Turn, action: Action) -> None:
    """Show the open question again, here."""
    _at(turn, action, Phase.ASKING).show()


@feature.button(Verb.TAP)
def tap(turn: Turn, action: Action) -> None:
    """Take the button's label as the answer."""
    current = _at(turn, action, Phase.ASKING)
    if not turn_away_if_late(current):
        current.answer(action.arg(2))


@feature.button(Verb.SKIP)
def skip(turn: Turn, action: Action) -> None:
    """Move on, and record nothing."""
    current = _at(turn, action, Phase.ASKING)
    if current.work:
        raise RefusalError("You have begun this one, so it can't be skipped. Finish ends it, with a review.")
    if turn_away_if_late(current) or (not _put_aside(current, skipped=True) and current.finish()):
        return
    if host := host_of(turn, current.round.plan):
        current.act()
        host.step_ended(turn, current.round, Result())
    else:
        _move_on(turn, current.round, skipping=True)


@feature.button(Verb.NEXT)
def next_question(turn: Turn, action: Action) -> None:
    """Move on, with the same filters or through the same queue."""
    current = _at(turn, action)
    if host := host_of(turn, current.round.plan):
        host.next(current)
    else:
        state.expect(current.round, Phase.FEEDBACK)
        _move_on(turn, current.round)


@feature.button(Verb.STOP)
def stop(turn: Turn, action: Action) -> None:
    """Close the round and the session. Stop works from any question of the round."""
    current = open_round(turn)
    if current is None or current.round.id != action.arg(0):
        raise state.stale(turn)
    _wrap_up(current)
    if setter := setter_of(turn, current.round.plan):
        state.close(turn, current.round)
        setter.finish(turn, current.round.plan)
    elif not host_of(turn, current.round.plan):  # A host gives its own summary.
        state.close(turn, current.round)
        sessions.finish(turn)


@feature.button(Verb.CONTINUE_IN_DM)
def continue_in_dm(turn: Turn, action: Action) -> None:
    """Carry the round over to direct messages."""
    turn.move_to_dm()
    (next_question if _at(turn, action).round.phase is Phase.FEEDBACK else resume)(turn, action)


def _press(turn: Turn, action: Action) -> None:
    current = _at(turn, action, Phase.ASKING)
    if action.verb not in current.buttons:
        raise state.stale(turn)
    current.buttons[action.verb](current, action)


def _form(turn: Turn, action: Action) -> Form:
    return _at(turn, action, Phase.ASKING).form(action)


def _submit(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Take the form, or hand its text back if the round moved on while the learner was typing."""
    current = open_round(turn)
    if not (current and current.expects(action)):
        hand_back(turn, all_written(turn, *fields.values()))
    elif turn_away_if_late(current, *fields.values()):
        return
    elif not listening.defer(current, fields.get("answer", ""), action):
        current.submit(action, fields)


# Kinds may share a verb, so it is the open round that says what each one does.
for _verb in {verb for kind in kinds.KINDS for verb in kind.buttons}:
    feature.button(_verb)(_press)
for _verb, _label in {verb: label for kind in kinds.KINDS for verb, label in kind.forms.items()}.items():
    feature.form(_verb, _form, _label)(_submit)


def _at(turn: Turn, action: Action, phase: Phase | None = None) -> OpenRound[Round]:
    return OpenRound[Round].at(turn, action, phase)


def _put_aside(current: OpenRound[Round], *, skipped: bool = False) -> bool:
    """Close a step of set work that has had no attempt, to be taken up as it stands, and say whether it was one."""
    turn, round_ = current.turn, current.round
    setter = setter_of(turn, round_.plan)
    if not setter or round_.phase is not Phase.ASKING or round_.attempt_id:
        return False
    setter.put_aside(turn, round_, skipped=skipped)
    state.close(turn, round_)
    return True


def _wrap_up(current: OpenRound[Round]) -> None:
    """Give any work its feedback, its review or its scorecard, unless it is to be taken up again."""
    turn, round_ = current.turn, current.round
    if _put_aside(current):
        return
    if current.work:
        if round_.phase is Phase.GRADING and turn.now - round_.active_at < JUDGING_AT_MOST:
            raise RefusalError("I'm still judging your last reply. Try again when you have the result.")
        current.act()
    if host := host_of(turn, round_.plan):
        host.leave(current)
    else:
        current.finish()


def _move_on(turn: Turn, round_: Round, *, skipping: bool = False) -> None:
    plan = round_.plan
    if setter := setter_of(turn, plan):
        _ask_set(turn, setter, plan, round_.host_state["skipped"] + [plan.queue[plan.position - 1]] * skipping)
    elif guide := round_.host_state.get("guide"):
        skipped = round_.host_state["skipped"] + [plan.queue[plan.position - 1]] * skipping
        _ask_guided(turn, Source(guide), skipped, round_.id, round_.step + 1)
    else:
        _ask_next(turn, plan, round_.id, round_.step + 1)


def _ask_set(turn: Turn, setter: Setter, plan: Plan, skipped: list[str]) -> None:
    """Each step is a round of its own, so that one which is taken up later shares its key with no other."""
    chosen = setter.choose(turn, plan, skipped)
    if isinstance(chosen, Round):
        chosen.host_state = {"skipped": skipped}
        state.save(turn, chosen)
        if current := open_round(turn):
            current.show()
    elif chosen and (question := turn.catalogue.get(chosen[0].queue[chosen[0].position - 1])):
        sessions.touch(turn)
        opening = state.new(turn, chosen[0], secrets.token_hex(4), step=1)
        opening.rules, opening.interviewer = chosen[1], turn.learner.preferences.interviewer
        opening.host_state = {"skipped": skipped}
        ask(turn, opening, question)
    else:
        turn.store.rounds.close(turn.learner.id)
        setter.finish(turn, plan)


def _ask_guided(turn: Turn, source: Source, skipped: list[str], round_id: str, step: int) -> None:
    guide: Guide = turn.services.routes.receivers[source]
    chosen = guide.choose(turn, skipped, step - 1)
    if not (chosen and (question := turn.catalogue.get(chosen.plan.queue[chosen.plan.position - 1]))):
        turn.store.rounds.close(turn.learner.id)
        guide.finish(turn)
        return
    sessions.touch(turn)
    opening = state.new(turn, chosen.plan, round_id, step)
    opening.rules, opening.interviewer = chosen.rules, turn.learner.preferences.interviewer
    opening.host_state = {"guide": source, "skipped": skipped}
    ask(turn, opening, question)


def _ask_next(turn: Turn, plan: Plan, round_id: str, step: int) -> None:
    question = next(filter(None, map(turn.catalogue.get, plan.queue[plan.position :])), None)
    probe = None
    if question:
        plan = replace(plan, position=plan.queue.index(question.id) + 1)
    elif plan.source is Source.REVIEW:
        _finish_review(turn)
        return
    else:
        profile = turn.store.profiles.get(turn.learner.id)
        probe = hooks.next_probe(turn, plan, profile)
        if not (question := probe.question if probe else picking.pick(turn, plan, profile)):
            turn.reply(pickers.role_or_track(turn, plan))
            return
    sessions.touch(turn)
    opening = state.new(turn, plan, round_id, step)
    opening.claim = probe.claim if probe else ""
    chosen = plan.interviewer or turn.learner.preferences.interviewer
    opening.interviewer = Interviewer.VEDA if probe and probe.leads_in else chosen
    ask(turn, opening, question)


def _finish_review(turn: Turn) -> None:
    turn.store.rounds.close(turn.learner.id)
    due = due_today(turn.store, turn.catalogue, turn.learner, turn.today)
    capped = due.held_back and not due.questions
    closing = f"That is your daily cap, so I'll keep {count(due.held_back, 'review')} for tomorrow." if capped else ""
    sessions.finish(turn, "Review finished", closing)
