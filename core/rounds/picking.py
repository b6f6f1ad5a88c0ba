"""Gathers what a plan allows and what is known of the learner, and draws the next question or problem."""

from collections.abc import Mapping
from dataclasses import replace

from core.domain.attempts import Totals
from core.domain.errors import RefusalError
from core.domain.preparation import Profile
from core.reviews.goal import goal_of
from core.rounds import kinds
from core.rounds.state import Plan
from core.selection.draw import draw_difficulty
from core.turn import Turn
from corpus.questions import Question, Topic


def pick(turn: Turn, plan: Plan, profile: Profile | None = None) -> Question | None:
    """A question within the plan's filters, or None if nothing says which tracks the learner is after."""
    catalogue, totals = turn.catalogue, turn.store.tallies.by_topic(turn.learner.id)
    topics = _named(turn, plan) or own_topics(turn, totals, profile)
    at_home = (kind for kind in kinds.KINDS if any(kind.is_home(catalogue, topic) for topic in topics))
    kind = kinds.named(plan.kind) if plan.kind else next(at_home, kinds.KINDS[0])
    if not (topics := kind.topics_for(catalogue, topics)):
        return None
    goal = goal_of(turn.store, catalogue, turn.learner, turn.today)
    if goal.role and not plan.topics:
        tracks = list(dict.fromkeys(topic.track for topic in topics))
        (track,) = turn.services.rng.choices(tracks, [goal.role.weight(each) for each in tracks])
        weighted = [topic for topic in topics if topic.track == track]
        topics = weighted if any(catalogue.pool(each, plan.difficulty, kind.accepts) for each in weighted) else topics
    if not (plan.difficulty or kind.draws_by_level) and (level := goal.level):
        difficulty = draw_difficulty(
            (totals[each.id] for each in topics if each.id in totals), level, turn.services.rng
        )
        question = kind.draw(turn, replace(plan, difficulty=difficulty), topics, totals)
        if question and question.id not in turn.learner.recent:
            return question
    if question := kind.draw(turn, plan, topics, totals):
        return question
    what = "that difficulty" if plan.difficulty else "that kind"
    raise RefusalError(f"I have nothing of {what} there. {turn.command('topics')} shows what I have.")


def own_topics(turn: Turn, totals: Mapping[str, Totals], profile: Profile | None) -> list[Topic]:
    """What to draw from when no topic is given: the learner's tracks, their plan's, and their résumé's."""
    catalogue = turn.catalogue
    chosen = {track for track in turn.learner.preferences.tracks if track in catalogue.tracks}
    wanted = chosen or {catalogue.topics[topic].track for topic in totals if topic in catalogue.topics}
    wanted.update(goal_of(turn.store, catalogue, turn.learner, turn.today).weights)
    named = set(profile.gaps if profile else ())
    for hook in (hook for hook in (profile.hooks if profile else ()) if hook.kept):
        named.update(hook.topics, catalogue.topic_ids([hook.concept_id or hook.problem_id]).values())
    return [topic for topic in catalogue.topics.values() if topic.track in wanted or topic.id in named]


def allows(turn: Turn, plan: Plan, question: Question) -> bool:
    """Whether the question is within all the filters that the learner gave."""
    named = _named(turn, plan)
    topics = kinds.named(plan.kind).topics_for(turn.catalogue, named) if plan.kind else named
    return fits(plan, question) and (not named or any(topic.id == question.topic for topic in topics))


def fits(plan: Plan, question: Question) -> bool:
    """Whether it has the difficulty and the kind that were asked for."""
    right_kind = plan.kind is None or kinds.named(plan.kind).accepts(question)
    return right_kind and plan.difficulty in (None, question.difficulty)


def _named(turn: Turn, plan: Plan) -> list[Topic]:
    return [turn.catalogue.topics[topic] for topic in plan.topics if topic in turn.catalogue.topics]
