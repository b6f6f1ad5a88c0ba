"""/assign, and an admin's buttons."""

import math
from collections.abc import Mapping

from core.assignments import cards, choosing, deadline, doing, overview
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal
from core.chat.ports import Operation
from core.domain.assignments import Assignment
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.study import Channel
from core.feature import Feature
from core.rounds import kinds
from core.study.admin import run_channel
from core.turn import Turn

feature = Feature()


@feature.command(
    Command(
        "assign",
        "See your assignments; admins set one, or see who has done them",
        (
            Option("topic", "Tracks or topics, or one or more question ids", suggests=True),
            Option("count", f"How many questions, up to {choosing.MOST_ITEMS}"),
            Option("due", "Such as friday, tomorrow 5pm or 15 March; a week if left out"),
            Option("kind", "The kind of round", choices=tuple(kind.name for kind in kinds.KINDS)),
        ),
        group=Group.STUDY,
    ),
    checks_access=True,
)
def assign(turn: Turn, options: Mapping[str, str]) -> None:
    """Set an assignment. With no options, show an admin the channel's, and anyone else their own."""
    if options:
        _set(turn, run_channel(turn, to_post=True), options)
        return
    try:
        channel = run_channel(turn)
    except RefusalError:
        doing.show_own(turn)
    else:
        overview.show(turn, channel)


@feature.button(Verb.ASSIGN_SHOW, checks_access=True)
def show_one(turn: Turn, action: Action) -> None:
    """One assignment in full."""
    overview.show(turn, *_run(turn, action))


@feature.button(Verb.ASSIGN_WITHDRAW, checks_access=True)
def ask_to_withdraw(turn: Turn, action: Action) -> None:
    """Ask first, since it cannot be undone."""
    _, assignment = _run(turn, action)
    body = (
        f"Withdraw **{literal(cards.title(assignment))}**? Nobody can start it or is reminded of it, and its results "
        "leave the class for good. Members keep their answers in their own history."
    )
    turn.reply(Card(body, rows=((Button("Confirm", Action(Verb.ASSIGN_WITHDRAW_CONFIRM, action.args), Tone.BAD),),)))


@feature.button(Verb.ASSIGN_WITHDRAW_CONFIRM, checks_access=True)
def withdraw(turn: Turn, action: Action) -> None:
    """End the assignment, and say so on its post."""
    channel, assignment = _run(turn, action)
    turn.store.assignments.withdraw(assignment.id)
    turn.publish(cards.withdrawn(assignment), channel.place, assignment.key, Operation.EDIT)
    turn.reply(f"{assignment.name} is withdrawn.")


def _set(turn: Turn, channel: Channel, options: Mapping[str, str]) -> None:
    kind, zone = kinds.named(options["kind"]) if "kind" in options else None, channel.state.zone
    questions = choosing.choose(turn, channel, options, kind)
    due_at = deadline.read(options.get("due", "in 7 days"), turn.now, zone)
    title, ids, name = (
        choosing.title_of(turn.catalogue, questions),
        [each.id for each in questions],
        kind.name if kind else None,
    )
    assignment = turn.store.assignments.add(channel.id, title, ids, name, due_at)
    remind_at = deadline.reminder_for(due_at, turn.now, zone)
    turn.store.assignments.remind_at(assignment.id, remind_at)
    minutes = math.ceil(sum(kinds.to_ask(question, name).usual_minutes for question in questions))
    turn.publish(cards.post(assignment, channel, minutes), channel.place, assignment.key, mention=channel.state.mention)
    named = ", ".join(f"`{id_}`" for id_ in ids)
    body = (
        f"{assignment.name} is posted, due {cards.due(assignment, channel)}: {named}.\n\n"
        f"Members who have not finished hear from me on {literal(deadline.spelt(remind_at, zone))}. "
        f"{turn.command('assign')} shows how it stands."
    )
    turn.reply(Card(body, rows=((Button("Withdraw", Action(Verb.ASSIGN_WITHDRAW, (str(assignment.id),))),),)))


def _run(turn: Turn, action: Action) -> tuple[Channel, Assignment]:
    """The button's assignment, for an admin of its own channel."""
    channel, assignment = run_channel(turn), turn.store.assignments.get(row_id(action.arg(0)))
    if assignment is None or assignment.channel_id != channel.id:
        raise RefusalError("That is not one of this channel's assignments.")
    if assignment.withdrawn:
        raise RefusalError(f"{assignment.name} is already withdrawn.")
    return channel, assignment
