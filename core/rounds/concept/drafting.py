"""The first use of an imported card that has no answer, when there is an LLM to draft one."""

from collections.abc import Callable
from functools import partial

from core.grading.drafting import Draft, draft_rubric
from core.rounds.concept.state import ConceptRound
from core.rounds.question import QuestionKind
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.importing.model import ImportedCard


class DraftRubric(Job):
    """Drafts the rubric, stores it in the deck, and asks the question, with or without it."""

    kind = "draft"
    question_id: str
    text: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        return partial(self._finish, await draft_rubric(services.llm, self.text) if services.llm else None)

    def _finish(self, draft: Draft | None, turn: Turn) -> None:
        changes = {**dict(draft), "drafted": True} if draft else {}
        track, _, key = self.question_id.partition("/")
        deck = next((deck for deck in turn.decks if deck.track == track), None)
        if draft and deck and (stored := turn.store.deck_cards.get(deck.id, key)):
            card = ImportedCard.model_validate_json(stored[1])
            if not card.answer:
                turn.store.deck_cards.rewrite(deck.id, key, card.model_copy(update=changes).model_dump_json())
        current = QuestionKind[ConceptRound].find(turn)
        if current and current.round.question.id == self.question_id and current.round.phase is Phase.ASKING:
            current.round.question = current.round.question.model_copy(update=changes)
            current.store()
            turn.post(current.card())
