"""The stories that learners have saved."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from core.domain.stories import Story
from core.storage.repository import Repository
from core.storage.tables import cards, stories
from corpus.behavioural import Theme


class Stories(Repository):
    """Every query names the learner, so that no id reaches another's story."""

    def put(self, learner_id: int, story: Story, now: datetime) -> int:
        """Add the story, or replace the one with its id, and return the id."""
        row = {name: getattr(story, name) for name in ("title", "theme", "question_id", "text")} | {"saved_at": now}
        if not story.id:
            return self._add(stories, row | {"learner_id": learner_id})
        self._db.execute(stories.update().where(_one(learner_id, story.id)), row)
        return story.id

    def remove(self, learner_id: int, story_id: int) -> None:
        self._db.execute(stories.delete().where(_one(learner_id, story_id)))

    def unschedule(self, learner_id: int, question_id: str) -> None:
        """Drop a review card that was there only to rehearse a story."""
        self._db.execute(cards.delete().where(cards.c.learner_id == learner_id, cards.c.question_id == question_id))

    def get(self, learner_id: int, story_id: int) -> Story | None:
        row = self._db.execute(stories.select().where(_one(learner_id, story_id))).first()
        return _story(row) if row else None

    def all(self, learner_id: int) -> list[Story]:
        """Oldest first."""
        query = stories.select().where(stories.c.learner_id == learner_id).order_by(stories.c.id)
        return [*map(_story, self._db.execute(query))]


def _story(row: sa.Row[Any]) -> Story:
    return Story(row.title, Theme(row.theme), row.question_id, row.text, row.id)


def _one(learner_id: int, story_id: int) -> sa.ColumnElement[bool]:
    return (stories.c.learner_id == learner_id) & (stories.c.id == story_id)
