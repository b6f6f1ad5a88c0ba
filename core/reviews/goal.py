"""What a learner is working toward: which tracks, how much each matters, and at what level."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from core.domain.learners import Learner
from core.domain.preparation import Interview
from core.domain.roles import LANGUAGES, ROLES, Level, Role, level_in, role_in
from core.storage.store import Store
from corpus.catalogue import Catalogue

RIGHT_TO_KNOW = 2
"""How many of a topic's placement questions must be right, with none wrong."""


@dataclass(frozen=True, slots=True)
class Goal:
    """It needs no interview."""

    interview: Interview | None
    role: Role | None
    level: Level | None
    weights: Mapping[str, int]
    """Each track's share of the time, largest first."""
    known: frozenset[str]
    """The topics that placement has taken out of the plan."""


def goal_of(store: Store, catalogue: Catalogue, learner: Learner, today: date) -> Goal:
    """The nearest interview's tracks, role and level come before the settings'. Only reads."""
    preferences, interview = learner.preferences, store.interviews.next(learner.id, today)
    job = interview.role if interview else ""
    role = ROLES.get(role_in(job) or preferences.role)
    for chosen in (interview.tracks if interview else (), preferences.tracks):
        if tracks := [track for track in chosen if track in catalogue.tracks]:
            break
    else:
        practised = store.tallies.by_topic(learner.id)
        own = (*role.tracks, LANGUAGES.get(preferences.studies, "")) if role else ()
        tracks = [track for track in own if track in catalogue.tracks]
        tracks += [topic.track for topic in catalogue.topics.values() if topic.id in practised]
    weights = {track: role.weight(track) if role else 1 for track in tracks}
    return Goal(
        interview,
        role,
        level_in(job) or preferences.level,
        dict(sorted(weights.items(), key=lambda item: -item[1])),
        _known(catalogue, preferences.placement),
    )


def _known(catalogue: Catalogue, placement: Mapping[str, bool]) -> frozenset[str]:
    topics = catalogue.topic_ids(placement) if placement else {}
    missed = {topic for id_, topic in topics.items() if not placement[id_]}
    return frozenset(topic for topic, asked in Counter(topics.values()).items() if asked >= RIGHT_TO_KNOW) - missed
