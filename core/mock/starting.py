"""Chooses a mock's questions, from the learner's hooks and tracks, and starts it."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from core.chat.commands import Command, Option
from core.chat.parsing import one_of
from core.domain.attempts import Source, Totals
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.domain.preparation import Profile
from core.feature import Feature
from core.mock import looking_back
from core.mock.onsite import run as onsite
from core.mock.standing import TIME_PER_QUESTION
from core.rounds import lifecycle, picking, state
from core.rounds.cards import minutes
from core.rounds.state import Phase, Plan
from core.selection.draw import by_level, narrow
from core.turn import Turn
from corpus.questions import Question, Topic

QUESTIONS = 10
_FROM_HOOKS = 3
_LOOKS = {
    "scorecard": looking_back.recount,
    "feedback": looking_back.full_feedback,
    "question": looking_back.one_question,
    "coding": looking_back.coding_review,
    "misses": looking_back.practise_misses,
}

feature = Feature()


class Format(StrEnum):
    """What a mock consists of."""

    SCREEN = "screen"
    ONSITE = "onsite"


@feature.command(
    Command(
        "mock",
        "Sit a timed screen or a whole onsite with Adinath, and get one scorecard at the end",
        (Option("format", "A screen of ten questions, or coding, design and behavioural rounds", tuple(Format)),),
    )
)
def mock(turn: Turn, options: Mapping[str, str]) -> None:
    """Start a mock, or show the one that is under way."""
    wanted = one_of(Format, options.get("format", Format.SCREEN).replace("-", ""))
    (onsite.start if wanted is Format.ONSITE else start)(turn)


@feature.button(Verb.MOCK)
def press(turn: Turn, action: Action) -> None:
    """Look back on a stored mock, or start one from a scorecard or a track's button."""
    what = action.arg(0)
    if what in _LOOKS:
        mock = looking_back.stored(turn, action)
        if state.holds_feedback(turn) and what != "misses":
            raise RefusalError("No feedback during a mock, even on an earlier one. Finish or stop this one first.")
        _LOOKS[what](turn, mock, action)
    elif what == "again":
        start(turn, looking_back.stored(turn, action).result.topics)
    else:
        start(turn, [topic.id for topic in turn.catalogue.topics_of(action.arg(1))])


def start(turn: Turn, topic_ids: Sequence[str] = ()) -> None:
    """The same, on those topics if any are given."""
    round_ = state.load(turn)
    if round_ and round_.plan.source is Source.MOCK:
        if round_.phase is Phase.GRADING:
            raise RefusalError("Your mock is under way, and I'm judging your code.")
        lifecycle.resume(turn, round_.action(Verb.RESUME))
        return
    catalogue = turn.catalogue
    profile, totals = turn.store.profiles.get(turn.learner.id), turn.store.tallies.by_topic(turn.learner.id)
    topics = [catalogue.topics[id_] for id_ in topic_ids if id_ in catalogue.topics]
    topics = [each for each in topics or picking.own_topics(turn, totals, profile) if catalogue.has_concepts(each)]
    if not topics:
        turn.reply(_track_picker(turn))
        return
    chosen = _from_hooks(turn, profile)
    _fill(turn, chosen, topics, totals)
    # A résumé may point at fewer questions than a mock takes, so the rest of their tracks make up the number.
    tracks = {topic.track for topic in topics}
    _fill(turn, chosen, [topic for topic in catalogue.topics.values() if topic.track in tracks], totals)
    if not chosen:
        turn.reply(_track_picker(turn, "None of those cards has an answer to grade against. "))
        return
    ids = tuple(topic.id for topic in topics)
    lifecycle.begin(turn, Plan(source=Source.MOCK, queue=tuple(chosen), topics=ids, interviewer=Interviewer.ADINATH))


def _from_hooks(turn: Turn, profile: Profile | None) -> list[str]:
    """The questions of kept hooks, unused first. One that has been used waits until it is no longer recent."""
    hooks = [hook for hook in (profile.hooks if profile else ()) if hook.kept and turn.catalogue.get(hook.concept_id)]
    unused = [hook.concept_id for hook in hooks if hook.concept_id not in hook.used]
    rested = [hook.concept_id for hook in hooks if hook.concept_id not in turn.learner.recent]
    return list(dict.fromkeys(unused + rested))[:_FROM_HOOKS]


def _fill(turn: Turn, chosen: list[str], topics: Sequence[Topic], totals: Mapping[str, Totals]) -> None:
    """Draw as practice does, but from every topic once before any twice, and recent questions only as a last resort."""
    catalogue, rng = turn.catalogue, turn.services.rng
    for avoided in (turn.learner.recent, ()):

        def open_in(topic_id: str, avoided: Sequence[str] = avoided) -> list[Question]:
            pool = catalogue.pool(catalogue.topics[topic_id])
            return [each for each in pool if each.answer and each.id not in (*chosen, *avoided)]

        every, drawn = {topic.id for topic in topics}, set[str]()
        while len(chosen) < QUESTIONS:
            if pool := narrow(every - drawn, open_in, totals, (), rng):
                chosen.append(by_level(pool, totals, rng).id)
                drawn.add(pool[0].topic)
            elif drawn:
                drawn.clear()
            else:
                break


def _track_picker(turn: Turn, why: str = "") -> Card:
    tracks = [track for track in turn.catalogue.tracks.values() if track.has_concepts]
    buttons = [Button(track.title, Action(Verb.MOCK, ("track", track.id))) for track in tracks]
    body = (
        f"{why}Adinath asks {QUESTIONS} questions in {minutes(QUESTIONS * TIME_PER_QUESTION)}, and holds all feedback "
        "until the end. Pick a track, and the clock starts."
    )
    return Card(body, "Mock interview", rows=rows_of(buttons))
