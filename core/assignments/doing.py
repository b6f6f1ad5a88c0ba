"""A member's side: Start, each item in turn, and how their own assignments stand."""

from collections.abc import Collection
from dataclasses import replace

from core.assignments import cards
from core.assignments.results import Standing, Status, standings
from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Card, Tone, rows_of
from core.chat.labels import as_word
from core.chat.markup import literal
from core.chat.wording import count
from core.domain.assignments import LATE_FOR, Assignment, Opened
from core.domain.attempts import Attempt, Source
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.study import Channel, Enrolment, Purpose
from core.feature import Feature
from core.rounds import lifecycle
from core.rounds.set_work import Setter
from core.rounds.state import Plan, Round, Rules
from core.study import members
from core.turn import Turn

_INTRO = "Your first attempt counts, and admins see it. Stop keeps your place."


class Assigned(Setter):
    """Asks each item that has no attempt yet, and ties that attempt to the class."""

    source = Source.ASSIGNMENT

    def choose(self, turn: Turn, plan: Plan, skipped: Collection[str]) -> Round | tuple[Plan, Rules] | None:
        if not (found := _taking(turn, plan)):
            return None
        assignment, member = found
        left = (id_ for id_ in _own(turn, assignment, member).left if id_ not in skipped and turn.catalogue.get(id_))
        if (question_id := next(left, None)) is None:
            return None
        item = turn.store.assignments.item(assignment.id, member.id, question_id)
        if item and item.waiting:
            return Round.model_validate(item.waiting)
        turn.store.assignments.put(assignment.id, member.id, item or Opened(member.account_id, question_id))
        position = assignment.items.index(question_id) + 1
        rules = Rules(heading=f"{assignment.name} · {position} of {len(assignment.items)}", intro=_INTRO)
        return replace(plan, queue=assignment.items, position=position, kind=assignment.kind), rules

    def put_aside(self, turn: Turn, step: Round, *, skipped: bool) -> None:
        if found := _taking(turn, step.plan):
            _note(turn, *found, step.plan, step, skipped=skipped)

    def attempted(self, turn: Turn, plan: Plan, attempt: Attempt) -> None:
        if found := _taking(turn, plan):
            assignment, member = found
            _note(turn, assignment, member, plan, None)
            channel, in_time = turn.store.channels.get(assignment.channel_id), turn.now <= assignment.due_at
            theirs = replace(attempt, account_id=member.account_id)  # They may be answering from a linked account.
            members.record(turn, channel, theirs, Purpose.ASSIGNMENT, assignment.id, in_time=in_time)

    def finish(self, turn: Turn, plan: Plan) -> None:
        if found := _taking(turn, plan):
            turn.post(_own_card(turn, *found))
        else:
            line = "That assignment is no longer set for you. Your answers stay in your own history."
            turn.post(Card(line, rows=((PRACTICE,),)))


feature = Feature(receivers=[Assigned()])


@feature.button(Verb.ASSIGN_START)
def start(turn: Turn, action: Action) -> None:
    """Begin the assignment, or carry on with it. In its channel, that joins the class."""
    if (assignment := turn.store.assignments.get(row_id(action.arg(0)))) is None:
        raise RefusalError("I can't find that assignment any more.")
    channel = turn.store.channels.get(assignment.channel_id)
    if replace(turn.origin.place, thread="") == channel.place and not _member(turn, channel.id):
        members.join(turn, channel)
    if (member := _member(turn, channel.id)) is None:
        raise RefusalError("You are not in that class. Press Start on the post in its channel.")
    if assignment.withdrawn:
        raise RefusalError("That assignment was withdrawn, so there is nothing to do.")
    if not assignment.is_open(turn.now):
        raise RefusalError(f"That assignment closed {LATE_FOR.days} days after its deadline.")
    if _own(turn, assignment, member).left:
        _bring_decks(turn, assignment, channel)
        lifecycle.take_up(turn, Plan(Assigned.source, set_work=assignment.id))
    else:
        turn.reply(_own_card(turn, assignment, member))


def start_named(turn: Turn, text: str) -> Action | None:
    """For "start" said in a channel, the button of its newest open assignment, which everyone there is shown."""
    if as_word(text) != "start" or turn.in_own_room or not (channel := turn.store.channels.find(turn.origin.place)):
        return None
    still_open = [each for each in turn.store.assignments.of_channels([channel.id]) if each.is_open(turn.now)]
    return cards.start_button(max(still_open, key=lambda each: each.number)).action if still_open else None


def show_own(turn: Turn) -> None:
    """The learner's open assignments: in a channel that channel's, and in a DM those of all their classes."""
    store = turn.store
    if turn.origin.place.direct:
        classes = store.roster.classes_of(turn.login.id)
    else:
        classes = [channel.id] if (channel := store.channels.find(turn.origin.place)) else []
    paragraphs, to_do = [], []
    for assignment in (each for each in store.assignments.of_channels(classes) if each.is_open(turn.now)):
        member = _member(turn, assignment.channel_id)
        own = _own(turn, assignment, member) if member else None
        paragraphs.append(f"**{literal(cards.title(assignment))}**\n{_progress(turn, assignment, own)}")
        if own is None or own.left:
            to_do.append(assignment)
    if not paragraphs:
        turn.reply(f"You have no open assignments. An admin sets one with {turn.command('assign')} in a channel.")
        return
    buttons = [cards.start_button(each, "Start" if len(to_do) == 1 else f"Start {each.number}") for each in to_do]
    turn.reply(Card("\n\n".join([*paragraphs, cards.WHO_SEES]), "Your assignments", rows=rows_of(buttons)))


def _member(turn: Turn, channel_id: int) -> Enrolment | None:
    """The learner's place in the class, through whichever of their accounts joined it first."""
    return next((each for each in turn.store.roster.members(channel_id) if each.learner_id == turn.learner.id), None)


def _taking(turn: Turn, plan: Plan) -> tuple[Assignment, Enrolment] | None:
    """The plan's assignment and the learner's place in its class, unless either has ended."""
    assignment = turn.store.assignments.get(plan.set_work)
    member = _member(turn, assignment.channel_id) if assignment and assignment.is_open(turn.now) else None
    return (assignment, member) if assignment and member else None


def _own(turn: Turn, assignment: Assignment, member: Enrolment) -> Standing:
    return standings(turn, assignment, [member])[0]


def _note(
    turn: Turn, assignment: Assignment, member: Enrolment, plan: Plan, waiting: Round | None, *, skipped: bool = False
) -> None:
    question_id = plan.queue[plan.position - 1]
    before = turn.store.assignments.item(assignment.id, member.id, question_id)
    kept = waiting.model_dump(mode="json") if waiting else None
    item = Opened(member.account_id, question_id, skipped or bool(before and before.skipped), kept)
    turn.store.assignments.put(assignment.id, member.id, item)


def _bring_decks(turn: Turn, assignment: Assignment, channel: Channel) -> None:
    """Let the class's decks that it draws on follow the member into their DM."""
    tracks = {question_id.partition("/")[0] for question_id in assignment.items}
    for deck in turn.store.decks.visible(None, [channel.place]):
        if deck.owner.workspace and deck.track in tracks:
            turn.store.decks.note_reader(turn.learner.id, deck)


def _progress(turn: Turn, assignment: Assignment, own: Standing | None) -> str:
    due = cards.due(assignment, turn.store.channels.get(assignment.channel_id))
    when = f"Due {due}." if turn.now <= assignment.due_at else f"It was due {due}, so it will be marked as late."
    if own is None or own.status is Status.NOT_BEGUN:
        return f"Not begun: {count(len(own.items if own else assignment.items), 'question')}. {when}"
    if own.left:
        return f"Part way: {own.summary}. {when}"
    return f"Done{', late' if own.status is Status.LATE else ''}: {own.summary}."


def _own_card(turn: Turn, assignment: Assignment, member: Enrolment) -> Card:
    own = _own(turn, assignment, member)
    body = _progress(turn, assignment, own)
    if not own.left:
        return Card(body, cards.title(assignment), rows=((PRACTICE,),), tone=Tone.GOOD)
    body += f"\n\n**Start**, or {turn.command('assign')} here or by DM, takes it up where you left it."
    return Card(body, cards.title(assignment), rows=((cards.start_button(assignment),),))
