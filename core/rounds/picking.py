"""Gathers what a plan allows and what is known of the learner, and draws the next question or problem."""

from collections.abc import Mapping

from core.domain.attempts import Totals
from core.domain.errors import RefusalError
from core.domain.interviews import Kind
from core.domain.preparation import Profile
from core.rounds.state import Plan
from core.selection.draw import by_level, narrow
from core.selection.problems import draw_problem
from core.turn import Turn
from corpus.questions import Question, Topic


def pick(turn: Turn, plan: Plan, profile: Profile | None = None) -> Question | None:
    """A question within the plan's filters, or None if nothing says which tracks the learner is after."""
    catalogue, learner = turn.catalogue, turn.learner
    totals = turn.store.tallies.by_topic(learner.id)
    topics = _named(turn, plan) or own_topics(turn, totals, profile)
    concepts = [topic for topic in topics if not catalogue.is_coding(topic)]
    coding = plan.kind in (Kind.WHITEBOARD, Kind.REASONING) or (plan.kind is None and bool(topics) and not concepts)
    topics = _coding_topics(turn, topics) if coding else concepts
    if not topics:
        return None
    rng = turn.services.rng
    if coding:
        pool = [problem for topic in topics for problem in catalogue.pool(topic, plan.difficulty)]
    else:
        ids = [topic.id for topic in topics]
        pool = narrow(
            ids, lambda id_: catalogue.pool(catalogue.topics[id_], plan.difficulty), totals, learner.recent, rng
        )
    if not pool:
        raise RefusalError(f"I have nothing of that difficulty there. {turn.command('topics')} shows what I have.")
    return (
        draw_problem(pool, turn.store.coding.mastery(learner.id), learner.recent, rng)
        if coding
        else by_level(pool, totals, rng)
    )


def own_topics(turn: Turn, totals: Mapping[str, Totals], profile: Profile | None) -> list[Topic]:
    """What to draw from when no topic is given: the learner's tracks, their next interview's, and their résumé's."""
    catalogue = turn.catalogue
    chosen = {track for track in turn.learner.preferences.tracks if track in catalogue.tracks}
    wanted = chosen or {catalogue.topics[topic].track for topic in totals if topic in catalogue.topics}
    if interview := turn.store.interviews.next(turn.learner.id, turn.today):
        wanted.update(interview.tracks)
    named = set(profile.gaps if profile else ())
    for hook in (hook for hook in (profile.hooks if profile else ()) if hook.kept):
        named.update(hook.topics, catalogue.topic_ids([hook.concept_id or hook.problem_id]).values())
    return [topic for topic in catalogue.topics.values() if topic.track in wanted or topic.id in named]


def allows(turn: Turn, plan: Plan, question: Question) -> bool:
    """Whether the question or problem is within the filters that the learner gave."""
    topics = _named(turn, plan)
    if question.id in turn.catalogue.problems:
        if plan.kind is Kind.CONCEPT:
            return False
        if plan.kind and topics:
            topics = _coding_topics(turn, topics)
    within = not topics or any(topic.id == question.topic for topic in topics)
    return within and plan.difficulty in (None, question.difficulty)


def _named(turn: Turn, plan: Plan) -> list[Topic]:
    return [turn.catalogue.topics[topic] for topic in plan.topics if topic in turn.catalogue.topics]


def _coding_topics(turn: Turn, topics: list[Topic]) -> list[Topic]:
    """The topics that have problems. A concept topic stands for SQL's problems, or else the general ones."""
    catalogue = turn.catalogue
    tracks = {"sql-coding" if topic.track == "sql" else "coding" for topic in topics if not catalogue.is_coding(topic)}
    found = [topic for topic in topics if catalogue.is_coding(topic)]
    found += [topic for track in sorted(tracks if topics else {"coding"}) for topic in catalogue.topics_of(track)]
    return list(dict.fromkeys(found))
