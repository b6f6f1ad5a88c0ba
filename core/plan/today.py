"""Describes the plan, and asks today's share of it."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone, rows_of
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.feature import Feature
from core.learners.opt_in import reminder_buttons
from core.reviews import countdown
from core.reviews.queue import due_today
from core.reviews.readiness import Readiness, assess
from core.rounds.lifecycle import begin
from core.rounds.sessions import ADD_INTERVIEW
from core.rounds.state import Plan
from core.turn import Turn
from corpus.questions import Question, Topic

_TRACK_ROWS = 4

feature = Feature()


def plan_card(turn: Turn) -> Card:
    """The plan toward the nearest interview, or how to get one."""
    plan = _assess(turn)
    if plan is None:
        return Card("You have no interview to come. Give me a date, and I'll make a plan.", rows=((ADD_INTERVIEW,),))
    paragraphs = [countdown.standing(plan), _pace(plan), countdown.todays_work(plan)]
    rows = [countdown.buttons(plan)] if plan.total or not plan.days_left else [*_track_rows(turn, plan)]
    if plan.days_left:
        paragraphs.insert(2, "Reviews that would fall after the interview will come in the days before it.")
    if plan.days_left and turn.learner.preferences.remind is None:
        paragraphs.append("Your reminders are off. Shall I send you a countdown each day?")
        rows.append(reminder_buttons(turn))
    body = "\n\n".join(filter(None, paragraphs))
    return Card(body, countdown.headline(plan), rows=tuple(filter(None, rows)), tone=Tone.PRIMARY)


@feature.button(Verb.PLAN)
def press(turn: Turn, action: Action) -> None:
    """Ask what is left of today's quota. With an interview and a track as arguments, make that the plan's track."""
    if action.args:
        _choose_track(turn, action)
    elif not (plan := _assess(turn)) or not plan.total:
        turn.reply(plan_card(turn))
    elif queue := _unseen(turn, plan):
        topics = dict.fromkeys(question.topic for question in queue)
        begin(turn, Plan(queue=tuple(question.id for question in queue), topics=tuple(topics)))
    else:
        due = due_today(turn.store, turn.catalogue, turn.learner, turn.today).questions
        review = [Button(f"Review · {len(due)}", Action(Verb.REVIEW))] if due else []
        turn.reply(Card(countdown.overview(plan), rows=((*review, PRACTICE),)))


def _assess(turn: Turn) -> Readiness | None:
    return assess(turn.store, turn.catalogue, turn.learner, turn.today)


def _pace(plan: Readiness) -> str:
    if not (daily := countdown.amounts(plan.questions.daily, plan.problems.daily, "new ")):
        return ""
    if beyond := plan.questions.out_of_reach + plan.problems.out_of_reach:
        return (
            f"There is more here than fits in the time, so I'll keep to **{daily} a day**, shared among the topics. "
            f"That leaves {count(beyond, 'question')} unseen."
        )
    return f"With **{daily} a day**, you will have seen them all in time."


def _track_rows(turn: Turn, plan: Readiness) -> Sequence[tuple[Button, ...]]:
    tracks = turn.catalogue.tracks.values()
    buttons = [Button(track.title, Action(Verb.PLAN, (str(plan.interview_id), track.id))) for track in tracks]
    return rows_of(buttons)[:_TRACK_ROWS]


def _choose_track(turn: Turn, action: Action) -> None:
    interview = turn.store.interviews.next(turn.learner.id, turn.today)
    if interview is None or str(interview.id) != action.arg(0) or action.arg(1) not in turn.catalogue.tracks:
        raise RefusalError(f"That button is from an earlier plan. {turn.command('progress')} shows where you stand.")
    tracks = tuple(dict.fromkeys((*interview.tracks, action.arg(1))))
    turn.store.interviews.update(turn.learner.id, replace(interview, tracks=tracks))
    turn.reply(plan_card(turn))


def _unseen(turn: Turn, plan: Readiness) -> list[Question]:
    """Today's concept questions, and then its problems."""
    catalogue = turn.catalogue
    seen = turn.store.cards.due_days(turn.learner.id).keys()
    topics = [topic for topic in catalogue.topics.values() if topic.track in plan.tracks]
    problems = [topic for topic in topics if catalogue.is_coding(topic)]
    concepts = [topic for topic in topics if topic not in problems]
    return [
        *_widest(turn, concepts, seen, plan.questions.left_today),
        *_widest(turn, problems, seen, plan.problems.left_today),
    ]


def _widest(turn: Turn, topics: Sequence[Topic], seen: Collection[str], wanted: int) -> list[Question]:
    """Each time, the easiest unseen question of the least seen topic, so that a short plan still meets every topic."""
    met = Counter(turn.catalogue.topic_ids(seen).values())
    left, chosen = list(topics), list[Question]()
    while left and len(chosen) < wanted:
        topic = min(left, key=lambda topic: met[topic.id])
        pool = [
            question for question in turn.catalogue.pool(topic) if question.id not in seen and question not in chosen
        ]
        if pool:
            # One that was just skipped waits behind the others.
            chosen.append(min(pool, key=lambda each: (each.id in turn.learner.recent, each.difficulty.level)))
            met[topic.id] += 1
        else:
            left.remove(topic)
    return chosen
