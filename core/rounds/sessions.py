"""Practice sessions, which end at Stop or after half an hour of silence."""

from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card
from core.chat.markup import literal
from core.chat.wording import count, listed, when
from core.domain.attempts import Attempt, Session
from core.domain.grades import Grade, Verdict
from core.reviews import countdown
from core.reviews.queue import upcoming
from core.reviews.readiness import assess
from core.rounds.day import planned_mix
from core.turn import Turn
from corpus.questions import Record

DATE_OFFER = "Is an interview coming up? Give me its date, and I'll plan the days until then."
ADD_INTERVIEW = Button("Add my interview", Action(Verb.INTERVIEW_ADD))
_IDLE = timedelta(minutes=30)


class Summary(Record):
    """How a session went, as it is saved."""

    minutes: int
    verdicts: dict[Verdict, int]
    topics: dict[str, tuple[float, int]]
    """The credit earned in each topic, and out of how many."""


def touch(turn: Turn) -> int:
    """The id of the session that this act belongs to."""
    session = turn.store.sessions.latest(turn.learner.id)
    if session and not session.ended:
        if turn.now - session.active_at < _IDLE:
            turn.store.sessions.touch(session.id, turn.now)
            return session.id
        _end(turn, session)
    return turn.store.sessions.start(turn.learner.id, turn.now)


def finish(turn: Turn, title: str = "Session summary", closing: str = "") -> None:
    """End the session, save its summary and show it."""
    session = turn.store.sessions.latest(turn.learner.id)
    summary = _end(turn, session) if session and not session.ended else None
    paragraphs = describe(turn, summary) if summary and summary.verdicts else ["No questions answered this time."]
    buttons = [PRACTICE]
    if next_due := next(iter(upcoming(turn.store, turn.catalogue, turn.learner, today=turn.today).values()), None):
        paragraphs.append(closing or f"Your next review is due {when(next_due, turn.today)}.")
        if next_due <= turn.today and not closing:
            buttons.append(Button("Review", Action(Verb.REVIEW)))
    plan = assess(turn.store, turn.catalogue, turn.learner, turn.today)
    if mix := planned_mix(turn):
        headline = f"{literal(countdown.headline(plan))}. " if plan else ""
        paragraphs.append(headline + countdown.todays_work(plan, mix))
        buttons[:0] = countdown.buttons(plan, mix)
    if not plan and summary and summary.verdicts and not turn.learner.date_offered:
        turn.learner.date_offered = True
        paragraphs.append(DATE_OFFER)
        buttons.append(ADD_INTERVIEW)
    turn.post(Card("\n\n".join(paragraphs), title, rows=(tuple(buttons),)))


def summarise(session: Session, answers: Iterable[tuple[Attempt, Grade | None]]) -> Summary:
    """How the session has gone so far, by each answer's standing grade."""
    verdicts: Counter[Verdict] = Counter()
    topics: dict[str, tuple[float, int]] = {}
    for attempt, grade in answers:
        verdict = grade.verdict if grade else Verdict.UNGRADED
        verdicts[verdict] += 1
        if verdict.credit is not None:
            credit, out_of = topics.get(attempt.question.topic, (0, 0))
            topics[attempt.question.topic] = (credit + verdict.credit, out_of + 1)
    minutes = max(1, round((session.active_at - session.started_at) / timedelta(minutes=1)))
    return Summary(minutes=minutes, verdicts=verdicts, topics=topics)


def _end(turn: Turn, session: Session) -> Summary:
    summary = summarise(session, turn.store.ledger.in_session(session.id))
    turn.store.sessions.end(session.id, summary.model_dump(mode="json"))
    return summary


def describe(turn: Turn, summary: Summary) -> list[str]:
    """Paragraphs on how a session with answers went."""
    verdicts = Counter(summary.verdicts)
    results = {
        "correct": verdicts[Verdict.CORRECT],
        "partly right": verdicts[Verdict.PARTIAL],
        "missed": verdicts[Verdict.INCORRECT],
        "not rated": verdicts[Verdict.UNSURE] + verdicts[Verdict.UNGRADED],
    }
    opening = (
        f"**{count(verdicts.total(), 'question')}** in {count(summary.minutes, 'minute')}: "
        f"{listed(f'{number} {name}' for name, number in results.items() if number)}."
    )
    if not summary.topics:
        return [opening]
    credit, out_of = (sum(column) for column in zip(*summary.topics.values(), strict=True))
    weakest_first = sorted(summary.topics.items(), key=lambda item: item[1][0] / item[1][1])
    lines = [f"- {literal(turn.catalogue.label(topic))}: {got:g} of {of}" for topic, (got, of) in weakest_first]
    return [f"{opening} Accuracy {credit / out_of:.0%}.", "\n".join(lines)]
