"""What a class is told of an assignment."""

from core.assignments import deadline
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import literal
from core.chat.wording import count
from core.domain.assignments import LATE_FOR, Assignment
from core.domain.study import Channel

WHO_SEES = (
    "**What this channel's admins will see:** your name, whether you have begun, when you answered, and the result "
    "of your first attempt at each item, with the key points that it missed. They see if you took a hint, skipped, "
    "had the answer shown, did better after a follow-up or overruled a grade. They can read an answer that I'm unsure "
    "of or that you dispute. They never see your private practice, and other members see nothing of your work here."
)


def title(assignment: Assignment) -> str:
    """Its number and its subject."""
    return f"{assignment.name} · {assignment.title}"


def due(assignment: Assignment, channel: Channel) -> str:
    """Its deadline, in Markdown."""
    return literal(deadline.spelt(assignment.due_at, channel.state.zone))


def start_button(assignment: Assignment, label: str = "Start") -> Button:
    """Begins the assignment, or takes it up where it was left."""
    return Button(label, Action(Verb.ASSIGN_START, (str(assignment.id),)), Tone.PRIMARY)


def post(assignment: Assignment, channel: Channel, minutes: int) -> Card:
    """The channel's post."""
    body = (
        f"**{count(len(assignment.items), 'question')}**, about {count(minutes, 'minute')}. "
        f"Due **{due(assignment, channel)}**.\n\n"
        "Press **Start** to do it privately. Stop whenever you like, and carry on later, here or by DM.\n\n"
        f"{WHO_SEES}"
    )
    footer = f"Late work is taken for {LATE_FOR.days} days, and marked as late."
    return Card(body, title(assignment), footer, ((start_button(assignment),),), Tone.PRIMARY)


def withdrawn(assignment: Assignment) -> Card:
    """What takes the post's place."""
    return Card("There is nothing to do.", title(assignment), f"{assignment.name} was withdrawn.")
