"""The daily budgets for LLM calls."""

from datetime import datetime

from core.storage.store import Store
from core.turn import Policy, Turn


def spend_llm_call(turn: Turn) -> str:
    """Take one call from the daily budgets. If either is spent, say so in a clause."""
    if turn.services.panel.llm is None:
        return ""
    guards, policy = turn.store.guards, turn.services.policy
    if guards.llm_calls_for(turn.learner.id, turn.today) >= policy.llm_calls_per_learner:
        return "your LLM budget for today is spent"
    if spent := spend_shared_llm_call(turn.store, policy, turn.now):
        return spent
    guards.count_llm_call_for(turn.learner.id, turn.today)
    return ""


def spend_shared_llm_call(store: Store, policy: Policy, now: datetime) -> str:
    """Take one call from the whole bot's daily budget. If it is spent, say so in a clause."""
    taken = store.guards.take_llm_call(now.date(), policy.llm_calls_in_all)
    return "" if taken else "this bot's LLM budget for today is spent"
