"""/stories: every story by theme, the themes that have none, and one story in full."""

from collections.abc import Mapping, Sequence

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal, shorten
from core.chat.wording import count, listed
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.stories import Story
from core.feature import Feature
from core.stories import suggesting
from core.stories.showing import ADD, check_not_in_a_mock, due_days, own_story, privately, story_card
from core.turn import Turn
from corpus.behavioural import TRACK, Theme

_LABEL_LIMIT = 40
_FOOTER = "Only you see these. They are exported and erased with the rest of your data."
_NONE_YET = (
    "You have no saved stories. After a behavioural round, **Save story** keeps what you told, "
    "and I bring it back to rehearse. I save none unless you ask."
)

feature = Feature()


@feature.command(
    Command(
        "stories",
        "See, add and rehearse your stories for behavioural rounds",
        (Option("question", "A question to suggest a story for, or a story's number"),),
        group=Group.INTERVIEW,
        bare=True,
    )
)
def stories(turn: Turn, options: Mapping[str, str]) -> None:
    """List them, show one, or suggest one."""
    check_not_in_a_mock(turn)
    text, own = options.get("question", ""), turn.store.stories.all(turn.learner.id)
    if text.lower() in ("", "list", "add", "delete", "remove", "edit", "rehearse"):  # Each is a button from there.
        privately(turn, _overview(turn, own))
    elif not text.isdecimal():
        suggesting.suggest(turn, text)
    elif 1 <= row_id(text) <= len(own):
        privately(turn, story_card(turn, own[row_id(text) - 1]))
    else:
        raise RefusalError(f"You have no story with that number. {turn.command('stories')} lists yours.")


@feature.button(Verb.STORIES)
def show(turn: Turn, action: Action) -> None:
    """Show the story that the button names, or all of them."""
    check_not_in_a_mock(turn)
    if action.args:
        privately(turn, story_card(turn, own_story(turn, action.arg(0))))
    else:
        stories(turn, {})


def _overview(turn: Turn, own: Sequence[Story]) -> Card:
    bare = [theme for theme in Theme if all(story.theme is not theme for story in own)]
    days, numbered = due_days(turn), list(enumerate(own, 1))
    due = {story.id for story in own if story.question_id in days and days[story.question_id] <= turn.today}
    paragraphs = [] if own else [_NONE_YET]
    for theme in (theme for theme in Theme if theme not in bare):
        lines = (
            f"{number} · {literal(story.title)}{' · **due**' if story.id in due else ''}"
            for number, story in numbered
            if story.theme is theme
        )
        paragraphs.append("\n".join([f"**{theme.title()}**", *lines]))
    paragraphs.append(f"**No story yet:** {listed(bare)}." if bare else "You have a story for every theme.")
    buttons = []
    if soonest := next((id_ for id_ in days if any(story.question_id == id_ for story in own)), None):
        buttons.append(Button("Rehearse", Action(Verb.PRACTISE, (soonest,)), Tone.PRIMARY))
    if bare:
        wanted = (bare[0].topic if own else TRACK, "", "behavioural")
        buttons.append(Button(f"Practise {bare[0]}" if own else "Practise", Action(Verb.PRACTISE, wanted)))
    buttons.append(ADD)
    buttons += [
        Button(shorten(f"{number} · {story.title}", _LABEL_LIMIT), Action(Verb.STORIES, (str(story.id),)))
        for number, story in numbered
    ]
    title = f"Your stories · {len(Theme) - len(bare)} of {count(len(Theme), 'theme')}"
    return Card("\n\n".join(paragraphs), title, _FOOTER, rows_of(buttons))
