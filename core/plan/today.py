"""Today: one button that runs the day's mix."""

from collections.abc import Collection

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone
from core.domain.attempts import Source
from core.feature import Feature
from core.plan.describing import plan_card
from core.reviews import countdown
from core.reviews.mix import MOCK_MINUTES, Mix
from core.rounds import lifecycle, sessions
from core.rounds.day import day_of
from core.rounds.hosting import Guide, Step
from core.rounds.state import Plan
from core.turn import Turn


class Today(Guide):
    """Asks the day's reviews and then its new questions. Each is recorded as a review or as practice."""

    source = Source.TODAY

    def choose(self, turn: Turn, skipped: Collection[str], asked: int) -> Step | None:
        mix = day_of(turn).mix(skipped)
        if mix.reviews:
            return Step(Plan(Source.REVIEW, (*mix.reviewed, *mix.reviews), len(mix.reviewed) + 1))
        question = turn.catalogue.get(mix.new[0]) if mix.new else None
        return Step(Plan(queue=(question.id,), position=1, topics=(question.topic,))) if question else None

    def finish(self, turn: Turn) -> None:
        mix = day_of(turn).mix()
        if mix.mock and not (mix.reviews or mix.new):
            turn.post(_mock_card())
        else:
            sessions.finish(turn, "Today is done" if mix.is_done else "Only what you skipped is left")


feature = Feature(receivers=[Today()])


def start(turn: Turn) -> None:
    """Carry on with the day, or say why there is nothing to ask."""
    if lifecycle.resume_guided(turn, Source.TODAY):
        return
    mix = day_of(turn).mix()
    if mix.reviews or mix.new:
        lifecycle.begin(turn, Plan(Source.TODAY))
    elif mix.mock:
        turn.reply(_mock_card())
    else:
        turn.reply(_done_card(mix) if mix.has_tracks and mix.begun else plan_card(turn))


def _mock_card() -> Card:
    """A clock starts only when the learner says so."""
    body = f"What is left of today is this week's mock: {MOCK_MINUTES} minutes against the clock."
    return Card(body, "Your weekly mock", rows=((Button("Start the mock", Action(Verb.MOCK), Tone.PRIMARY),),))


def _done_card(mix: Mix) -> Card:
    review = [Button(f"Review · {mix.waiting}", Action(Verb.REVIEW))] if mix.waiting else []
    return Card(countdown.left_today(mix), rows=((*review, PRACTICE, countdown.PLAN),), tone=Tone.GOOD)
