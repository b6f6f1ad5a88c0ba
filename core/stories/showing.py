"""How stories are shown: to their owner alone, and never in a mock."""

from datetime import date

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import quoted
from core.chat.wording import when
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.stories import Story
from core.reviews.queue import upcoming
from core.rounds import state
from core.rounds.state import Phase
from core.turn import Turn

ALL = Button("My stories", Action(Verb.STORIES))
ADD = Button("Add a story", Action(Verb.STORY_WRITE))


def privately(turn: Turn, card: Card) -> None:
    """Reply, or send by DM where a reply would be posted in a thread that others can read."""
    if turn.in_own_room and not turn.origin.place.direct and not turn.origin.handle:
        turn.message(card)
        turn.reply("Your stories are private, so I've answered by DM.")
    else:
        turn.reply(card)


def check_not_in_a_mock(turn: Turn) -> None:
    """Refuse while a behavioural question is open under a host's rules."""
    round_ = state.load(turn)
    if round_ and round_.kind == "behavioural" and round_.rules.holds_feedback and round_.phase is not Phase.FEEDBACK:
        raise RefusalError(f"In {round_.rules.occasion}, you tell your stories from memory. They are here afterwards.")


def own_story(turn: Turn, story_id: str) -> Story:
    """The learner's story with that id, or a refusal."""
    if story := turn.store.stories.get(turn.learner.id, row_id(story_id)):
        return story
    raise RefusalError(f"That story has been deleted, or is someone else's. {turn.command('stories')} shows yours.")


def due_days(turn: Turn) -> dict[str, date]:
    """When each question is next reviewed, soonest first."""
    return upcoming(turn.store, turn.catalogue, turn.learner, today=turn.today)


def rehearsal(turn: Turn, story: Story) -> str:
    """Markdown that says which question rehearses the story, and when."""
    question, day = turn.catalogue.get(story.question_id), due_days(turn).get(story.question_id)
    return f"**Next rehearsal** {when(day, turn.today)}: {question.question}" if question and day else ""


def story_buttons(story: Story) -> tuple[Button, ...]:
    """What can be done with one story."""
    args = (str(story.id),)
    return (
        Button("Rehearse", Action(Verb.PRACTISE, (story.question_id,)), Tone.PRIMARY),
        Button("Edit", Action(Verb.STORY_WRITE, args)),
        Button("Delete", Action(Verb.STORY_DELETE, args)),
        ALL,
    )


def story_card(turn: Turn, story: Story) -> Card:
    """One story in full."""
    body = f"{quoted(story.text)}\n\n{rehearsal(turn, story)}".strip()
    return Card(body, f"{story.theme.title()} · {story.title}", rows=(story_buttons(story),))
