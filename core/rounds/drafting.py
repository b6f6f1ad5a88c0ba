"""The first use of an imported card that has no answer, when there is an LLM to draft one."""

from collections.abc import Callable
from functools import partial

from core.grading.drafting import Draft, draft_rubric
from core.rounds import state
from core.rounds.budget import spend_llm_call
from core.rounds.cards import question_card
from core.rounds.state import Phase, Round
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.importing.model import ImportedCard


def show_question(turn: Turn, round_: Round) -> None:
    """Post the round's question."""
    turn.post(question_card(round_, turn.catalogue.label(round_.question.topic)))


def show_when_drafted(turn: Turn, round_: Round) -> None:
    """Post the question, after a rubric has been drafted for it if it needs one and the budget allows."""
    question = round_.question
    if question.answer or turn.services.llm is None or spend_llm_call(turn):
        show_question(turn, round_)
    else:
        turn.announce_wait("This card has no answer, so I'm drafting one. The question will follow.")
        turn.later(DraftRubric(question_id=question.id, text=question.question))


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
        round_ = state.load(turn)
        if isinstance(round_, Round) and round_.question.id == self.question_id and round_.phase is Phase.ASKING:
            show_question(turn, state.store(turn, round_, question=round_.question.model_copy(update=changes)))
