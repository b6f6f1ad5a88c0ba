"""/plan, and the plan's buttons."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.commands import Command, Group
from core.domain.attempts import Source
from core.domain.errors import RefusalError
from core.feature import Feature
from core.plan import placement, today
from core.plan.describing import PLACE, UNPLACE, plan_card
from core.reviews import countdown
from core.rounds import lifecycle, state
from core.turn import Turn

feature = Feature()


@feature.command(Command("plan", "See your daily plan, and start today's share", group=Group.PROGRESS, bare=True))
def show(turn: Turn, _options: Mapping[str, str]) -> None:
    """Show the plan."""
    state.check_nothing_held(turn, "Your plan")
    turn.reply(plan_card(turn))


@feature.button(Verb.PLAN)
def press(turn: Turn, action: Action) -> None:
    """With no argument it is Today. With an interview, if there is one, and a track, it adds that track."""
    if not action.args:
        today.start(turn)
    elif action.arg(0) == PLACE:
        _place(turn)
    else:
        if action.arg(0) == UNPLACE:
            turn.learner.prefer(placement={})
        elif action != countdown.PLAN.action:
            _choose_track(turn, action.arg(0), action.arg(1))
        show(turn, {})


def _place(turn: Turn) -> None:
    if placement.next_question(turn) is None:
        raise RefusalError(
            f"I have no more placement questions for your tracks. {turn.command('plan')} shows the plan."
        )
    if not lifecycle.resume_guided(turn, Source.PLACEMENT):
        lifecycle.begin(turn, state.Plan(Source.PLACEMENT))


def _choose_track(turn: Turn, interview_id: str, track: str) -> None:
    interview = turn.store.interviews.next(turn.learner.id, turn.today)
    if str(interview.id if interview else "") != interview_id or track not in turn.catalogue.tracks:
        raise RefusalError(f"That button is from an earlier plan. {turn.command('plan')} shows the present one.")
    if interview:
        tracks = tuple(dict.fromkeys((*interview.tracks, track)))
        turn.store.interviews.update(turn.learner.id, replace(interview, tracks=tracks))
    else:
        turn.learner.prefer(tracks=tuple(dict.fromkeys((*turn.learner.preferences.tracks, track))))
