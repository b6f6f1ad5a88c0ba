"""Suggests which saved story to tell for a question."""

from collections.abc import Callable
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card
from core.chat.markup import literal, quoted, shorten
from core.domain.errors import RefusalError
from core.domain.stories import Story
from core.feature import Feature
from core.grading.panel import check_length
from core.storage.database import Database
from core.stories import matching
from core.stories.showing import ADD, ALL, check_not_in_a_mock, privately
from core.turn import Job, Services, Turn
from corpus.behavioural import BehaviouralQuestion, Form

_A_QUESTION_OF_OURS = 0.25
_FITS_ANOTHER_THEME = 0.45
_GLIMPSE_LIMIT = 240

feature = Feature()


def suggest(turn: Turn, asked: str) -> None:
    """Find a story for the question, which is an id or anyone's words."""
    check_not_in_a_mock(turn)
    check_length(asked)
    if not turn.store.stories.all(turn.learner.id):
        raise RefusalError(f"You have no saved stories to choose from. {turn.command('stories')} says how to add one.")
    turn.later(SuggestStory(learner_id=turn.learner.id, asked=asked))


@feature.button(Verb.STORY_SUGGEST)
def suggest_button(turn: Turn, action: Action) -> None:
    """The same, from a question's card."""
    suggest(turn, action.arg(0))


@feature.job
class SuggestStory(Job):
    """Prefers the story that was saved for the question, then those of its theme, and then the nearest in meaning."""

    kind = "story-suggest"
    learner_id: int
    asked: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        stories = await database.read(lambda store: store.stories.all(self.learner_id))
        questions = {each.id: each for each in matching.questions_of(services.catalogue)}
        texts = [self.asked, *(story.text for story in stories)]
        asked, *fits = await matching.fits(services, texts, list(questions.values()))
        question = questions.get(self.asked.lower())
        if not question and max(asked.values()) >= _A_QUESTION_OF_OURS:
            question = questions[max(asked, key=asked.__getitem__)]
        if not question:
            return partial(self._finish, None, 0)
        ranked = [
            (story.question_id == question.id, story.theme is question.theme, fit[question.id], story.id)
            for story, fit in zip(stories, fits, strict=True)
            if _may_do(story, question, fit[question.id])
        ]
        return partial(self._finish, question, max(ranked)[-1] if ranked else 0)

    def _finish(self, question: BehaviouralQuestion | None, story_id: int, turn: Turn) -> None:
        check_not_in_a_mock(turn)
        if story := turn.store.stories.get(turn.learner.id, story_id):
            body = f"Try **{literal(story.title)}**.\n\n{quoted(shorten(story.text, _GLIMPSE_LIMIT))}"
            card = Card(body, rows=((Button("Read it", Action(Verb.STORIES, (str(story.id),))), ALL),))
        elif question:
            body = f"None of your stories fits this {question.theme} question. **Where to look:** {question.hint}"
            card = Card(body, rows=((ADD, ALL),))
        else:
            card = Card("That is not like any behavioural question that I know. Try other words.", rows=((ALL,),))
        privately(turn, card)


def _may_do(story: Story, question: BehaviouralQuestion, fit: float) -> bool:
    same_theme = story.theme is question.theme and question.form is not Form.INTRODUCTION
    return story.question_id == question.id or same_theme or fit >= _FITS_ANOTHER_THEME
