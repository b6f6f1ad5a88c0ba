"""The placement round: a few multiple-choice questions, which take the topics that a learner knows out of the plan."""

from collections import Counter, defaultdict
from collections.abc import Collection

from core.chat.cards import Card
from core.domain.attempts import Attempt, Source
from core.domain.grades import Grade, Verdict
from core.feature import Feature
from core.reviews.goal import RIGHT_TO_KNOW, goal_of
from core.rounds import kinds
from core.rounds.hosting import Guide, Step
from core.rounds.state import Plan, Rules
from core.turn import Turn
from corpus.questions import Question

MOST_QUESTIONS = 12
_INTRO = (
    f"Placement: up to {MOST_QUESTIONS} questions. Get both of a topic's right, and it leaves your plan. "
    "Skip rather than guess."
)


class Placement(Guide):
    """Only the questions that are answered get a grade and a review."""

    source = Source.PLACEMENT

    def choose(self, turn: Turn, skipped: Collection[str], asked: int) -> Step | None:
        if asked >= MOST_QUESTIONS or not (question := next_question(turn, skipped)):
            return None
        return Step(Plan(self.source, (question.id,), 1), Rules(hints=False, intro="" if asked else _INTRO))

    def graded(self, turn: Turn, attempt: Attempt, grade: Grade, feedback: Card) -> Card:
        right = {attempt.question.id: grade.verdict is Verdict.CORRECT}
        turn.learner.prefer(placement=turn.learner.preferences.placement | right)
        return feedback

    def finish(self, turn: Turn) -> None:
        turn.services.routes.run(turn, "plan", {})


feature = Feature(receivers=[Placement()])


def next_question(turn: Turn, skipped: Collection[str] = ()) -> Question | None:
    """The hardest of a topic that is half shown, or else of a new one, from the tracks in turn by their weight."""
    catalogue, placement = turn.catalogue, turn.learner.preferences.placement
    goal = goal_of(turn.store, catalogue, turn.learner, turn.today)
    tried = catalogue.topic_ids([*placement, *skipped])
    settled = goal.known | {topic for id_, topic in tried.items() if not placement.get(id_)}
    pools: dict[str, list[Question]] = defaultdict(list)
    for question in catalogue.on_request.values():
        if question.track in goal.weights and question.topic not in settled and kinds.to_ask(question).taps(question):
            pools[question.topic].append(question)
    begun = set(tried.values())
    by_track = Counter(catalogue.topics[topic].track for topic in begun)

    def place(topic_id: str) -> tuple[bool, float, int]:
        topic = catalogue.topics[topic_id]
        return topic_id not in begun, (by_track[topic.track] + 1) / goal.weights[topic.track], -catalogue.size(topic)

    if not (topics := [topic for topic, pool in pools.items() if len(pool) >= RIGHT_TO_KNOW]):
        return None
    unasked = (question for question in pools[min(topics, key=place)] if question.id not in placement)
    return max(unasked, key=lambda question: question.difficulty.level)
