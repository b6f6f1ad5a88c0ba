"""The daily budgets for LLM calls."""

from dataclasses import dataclass
from datetime import datetime

from core.storage.store import Store
from core.turn import Policy, Turn


@dataclass(frozen=True, slots=True)
class Spending:
    """What came of asking for an LLM call."""

    refused_because: str = ""
    """A clause, if a budget is used up."""

    def __bool__(self) -> bool:
        return not self.refused_because


def spend_llm_call(turn: Turn) -> Spending:
    """Take one call from the learner's daily budget and the bot's. With no LLM, there is nothing to refuse."""
    if turn.services.panel.llm is None:
        return Spending()
    guards, policy = turn.store.guards, turn.services.policy
    if guards.llm_calls_for(turn.learner.id, turn.today) >= policy.llm_calls_per_learner:
        return Spending("your LLM budget for today is spent")
    if spending := spend_shared_llm_call(turn.store, policy, turn.now):
        guards.count_llm_call_for(turn.learner.id, turn.today)
    return spending


def spend_shared_llm_call(store: Store, policy: Policy, now: datetime) -> Spending:
    """Take one call from the whole bot's daily budget."""
    taken = store.guards.take_llm_call(now.date(), policy.llm_calls_in_all)
    return Spending("" if taken else "this bot's LLM budget for today is spent")
