"""Saves, writes and deletes stories, each of which has a question that rehearses it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.markup import mention, shorten
from core.chat.parsing import one_of
from core.chat.wording import listed
from core.domain.attempts import Memory
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.domain.stories import Story
from core.feature import Feature
from core.grading.panel import ANSWER_LIMIT, check_length
from core.privacy import consent
from core.rounds import state
from core.rounds.cards import onward_row
from core.rounds.state import Phase
from core.storage.database import Database
from core.stories import matching
from core.stories.showing import ALL, check_not_in_a_mock, own_story, privately, rehearsal, story_buttons
from core.turn import Job, Services, Turn
from corpus import behavioural
from corpus.behavioural import BehaviouralQuestion, Theme

MOST_STORIES = 50
_TITLE_LIMIT = 60
_REPLACE, _BOTH = "replace", "both"

feature = Feature()


@feature.button(Verb.STORY_SAVE)
def save(turn: Turn, action: Action) -> None:
    """Keep what was told in one of the learner's own attempts. An earlier story is replaced only on their word."""
    attempt, _ = turn.store.ledger.attempt(turn.learner.id, row_id(action.arg(0))) or (None, None)
    question = turn.catalogue.get(attempt.question.id) if attempt else None
    if not (attempt and attempt.answer and isinstance(question, BehaviouralQuestion)):
        raise state.stale(turn)
    own = turn.store.stories.all(turn.learner.id)
    if any(story.text == attempt.answer for story in own):
        raise RefusalError(f"That story is already saved. {turn.command('stories')} shows it.")
    earlier = next((story for story in own if story.question_id == question.id), None)
    if earlier is None:
        _put(turn, Story(_title_of(attempt.answer), question.theme, question.id, attempt.answer))
    elif action.arg(1) == _REPLACE:
        _put(turn, replace(earlier, text=attempt.answer))
    elif action.arg(1) == _BOTH:
        _check_room(turn)
        turn.later(PlaceStory(title=_title_of(attempt.answer), theme=question.theme, text=attempt.answer))
    else:
        choices = {_REPLACE: "Replace it", _BOTH: "Keep both"}
        buttons = (Button(label, Action(Verb.STORY_SAVE, (action.arg(0), how))) for how, label in choices.items())
        line = f"You already have {mention(earlier.title)} for this question. Is this a better telling of it?"
        privately(turn, Card(line, rows=(tuple(buttons),)))


def form(turn: Turn, action: Action) -> Form:
    """An empty form, or one with the story that the button names."""
    check_not_in_a_mock(turn)
    title = theme = text = ""
    if action.args:
        story = own_story(turn, action.arg(0))
        title, theme, text = story.title, story.theme, story.text
    fields = (
        Field("story", "The story", FieldKind.PARAGRAPH, required=True, value=text, limit=ANSWER_LIMIT),
        Field("title", "A name for it", value=title, limit=_TITLE_LIMIT),
        Field("theme", "Its theme, or leave it to me", value=theme, help=listed(Theme, "or").capitalize(), limit=20),
    )
    return Form("Your story", action, fields, "As you would tell it: the situation, what you did, and what came of it.")


@feature.form(Verb.STORY_WRITE, form)
def write(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    """Add a story, or change one."""
    if not (text := fields.get("story", "").strip()):
        raise RefusalError("That story was empty. Write a few sentences.")
    check_length(text)
    named = fields.get("theme", "").strip().lower().replace("prioritiz", "prioritis")
    theme, title = one_of(Theme, named) if named else None, _title_of(fields.get("title", "").strip() or text)
    story = own_story(turn, action.arg(0)) if action.args else None
    if story and theme in (None, story.theme):
        _put(turn, replace(story, title=title, text=text))
        return
    if not story:
        _check_room(turn)
    turn.later(PlaceStory(title=title, theme=theme, text=text, story_id=story.id if story else 0))


@feature.job
class PlaceStory(Job):
    """Saves a story with the question that fits it best, of those that rehearse no other."""

    kind = "story-place"
    title: str
    theme: Theme | None
    text: str
    story_id: int = 0

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        questions = matching.questions_of(services.catalogue)
        [fit] = await matching.fits(services, [self.text], questions)
        able = (each for each in questions if self.theme in (None, each.theme))
        return partial(self._finish, sorted(able, key=lambda each: -fit[each.id]))

    def _finish(self, best_first: list[BehaviouralQuestion], turn: Turn) -> None:
        earlier = turn.store.stories.get(turn.learner.id, self.story_id)
        taken = {story.question_id for story in turn.store.stories.all(turn.learner.id)}
        question = min(best_first, key=lambda each: (each.id in taken, each.form is behavioural.Form.CLAIM))
        _put(turn, Story(self.title, question.theme, question.id, self.text, earlier.id if earlier else 0))
        if earlier:
            _stop_rehearsing(turn, earlier.question_id)


@feature.button(Verb.STORY_DELETE)
def ask_to_delete(turn: Turn, action: Action) -> None:
    """Ask first."""
    story = own_story(turn, action.arg(0))
    confirm = consent.button(turn, Verb.STORY_DELETE_CONFIRM, str(story.id))
    privately(turn, Card(f"Delete {mention(story.title)}? It cannot be undone.", rows=((confirm, ALL),), tone=Tone.BAD))


@feature.button(Verb.STORY_DELETE_CONFIRM)
def delete(turn: Turn, action: Action) -> None:
    """Delete the story, and say what stays."""
    story = own_story(turn, action.arg(0))
    if not consent.holds(turn, action):
        raise RefusalError("That button is out of date, so nothing was deleted. Press Delete on the story again.")
    turn.store.stories.remove(turn.learner.id, story.id)
    _stop_rehearsing(turn, story.question_id)
    line = f"Deleted. What you said in rounds stays with your other answers, until {turn.command('forget')}."
    turn.reply(Card(line, rows=((ALL,),)))


def _put(turn: Turn, story: Story) -> None:
    if not story.id:
        _check_room(turn)
    story = replace(story, id=turn.store.stories.put(turn.learner.id, story, turn.now))
    if not turn.store.cards.get(turn.learner.id, story.question_id):
        turn.store.cards.put(turn.learner.id, story.question_id, Memory(turn.today + timedelta(days=1)))
    round_ = state.load(turn)
    waiting = round_ and round_.phase is Phase.FEEDBACK and not round_.rules.holds_feedback
    _, edit, *_ = story_buttons(story)
    buttons = (*(onward_row(round_)[:1] if round_ and waiting else ()), edit, ALL)
    body = f"Saved {mention(story.title)} under **{story.theme}**.\n\n{rehearsal(turn, story)}"
    privately(turn, Card(body.strip(), rows=(buttons,)))


def _check_room(turn: Turn) -> None:
    if len(turn.store.stories.all(turn.learner.id)) >= MOST_STORIES:
        raise RefusalError(f"I keep {MOST_STORIES} stories at most. Delete one in {turn.command('stories')} first.")


def _stop_rehearsing(turn: Turn, question_id: str) -> None:
    """A question that has been answered stays in the reviews, as any other does."""
    store, learner_id = turn.store, turn.learner.id
    needed = any(story.question_id == question_id for story in store.stories.all(learner_id))
    if not (needed or store.ledger.reviews(learner_id, question_id)):
        store.stories.unschedule(learner_id, question_id)


def _title_of(text: str) -> str:
    return shorten(" ".join(text.split()), _TITLE_LIMIT)
