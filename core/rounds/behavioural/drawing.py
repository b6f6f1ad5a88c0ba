"""Draws a behavioural question for the learner's level."""

from collections.abc import Mapping, Sequence

from core.domain.attempts import Totals
from core.domain.roles import Level
from core.reviews.goal import goal_of
from core.rounds.state import Plan
from core.selection.draw import narrow
from core.turn import Turn
from corpus.behavioural import BehaviouralQuestion, Form
from corpus.questions import Question, Topic

_RANKS = {level.value: rank for rank, level in enumerate(Level)}
_WEIGHTS = (1, 0.5, 0.15, 0.05)
"""For a story at the learner's level, and at each level below it."""


def kept_claims(turn: Turn) -> list[str]:
    """The claims from the learner's résumé that they have agreed to be asked about."""
    profile = turn.store.profiles.get(turn.learner.id)
    return [hook.claim for hook in profile.hooks if hook.kept] if profile else []


def draw(turn: Turn, plan: Plan, topics: Sequence[Topic], totals: Mapping[str, Totals]) -> Question | None:
    """A theme by need, and then one of its questions: above the learner's level only if the filters leave no other."""
    rank = _RANKS[goal_of(turn.store, turn.catalogue, turn.learner, turn.today).level or Level.MID]
    has_claims, rng = bool(kept_claims(turn)), turn.services.rng
    pool = {
        each.id: each
        for topic in topics
        for each in turn.catalogue.pool(topic, plan.difficulty, lambda each: isinstance(each, BehaviouralQuestion))
        if isinstance(each, BehaviouralQuestion) and (has_claims or each.form is not Form.CLAIM)
    }
    if not pool:
        return None
    rank = max(rank, min(_RANKS[each.seniority] for each in pool.values()))

    def within(topic: str) -> list[Question]:
        return [each for each in pool.values() if each.topic == topic and _RANKS[each.seniority] <= rank]

    found = [pool[each.id] for each in narrow([topic.id for topic in topics], within, totals, turn.learner.recent, rng)]
    weights = [_WEIGHTS[rank - _RANKS[each.seniority] if each.form is Form.STORY else 0] for each in found]
    return rng.choices(found, weights)[0]
