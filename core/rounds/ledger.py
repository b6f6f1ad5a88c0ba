"""Writes to the ledger, and keeps the totals and the review cards in step with it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import partial

from core.domain.attempts import Attempt, Memory, Rating, Review, Source, Totals
from core.domain.grades import Grade
from core.reviews import schedule
from core.reviews.run_up import run_up
from core.rounds.set_work import hand_in
from core.turn import Turn
from corpus.problems.statement import as_asked
from corpus.questions import Question


@dataclass(frozen=True, slots=True)
class Scheduled:
    """An attempt's rating, the day that the question is now due, and the days that each rating would give."""

    rating: Rating | None
    due: date
    intervals: dict[Rating, int]
    early: frozenset[Rating]
    """The ratings whose review is brought forward for an interview, and so may come before a lower one's."""


def record_attempt(
    turn: Turn,
    question: Question,
    answer: str,
    *,
    source: Source,
    session_id: int | None,
    hinted: bool = False,
    kind: str,
) -> Attempt:
    """Save the learner's words."""
    attempt = Attempt(
        turn.learner.id,
        turn.login.id,
        source,
        session_id,
        turn.now,
        turn.today,
        as_asked(question),
        answer,
        hinted,
        kind,
    )
    for deck in (deck for deck in turn.decks if deck.track == question.track and deck.owner.workspace):
        turn.store.decks.note_reader(turn.learner.id, deck)
    turn.store.tallies.add(attempt, Totals(answered=1), reviews=int(source is Source.REVIEW))
    attempt = replace(attempt, id=turn.store.ledger.add_attempt(attempt))
    hand_in(turn, attempt)
    return attempt


def record_grade(turn: Turn, attempt: Attempt, grade: Grade) -> Scheduled:
    """Give the attempt its verdict, in place of any from before a correction, and the review that follows."""
    before = turn.store.cards.get(attempt.learner_id, attempt.question.id)
    if before and (misheard := turn.store.ledger.any_attempt(attempt.id)[1]):
        return regrade(turn, attempt, grade, misheard)
    _tally(turn, attempt, grade, None)
    rating = schedule.rating_for(grade.verdict, hinted=attempt.hinted)
    review = Review(attempt.id, attempt.day, rating, turn.learner.preferences.schedule)
    if before and before.rated_on and before.rated_on > attempt.day:
        return rerate(turn, attempt, rating, by_learner=False)  # A later attempt was graded first.
    after = schedule.advance(before, review)
    turn.store.ledger.add_rating(review, turn.now, by_learner=False)
    turn.store.cards.put(attempt.learner_id, attempt.question.id, after)
    return _scheduled(turn, attempt, review, before, after)


def regrade(turn: Turn, attempt: Attempt, grade: Grade, replaced: Grade, rating: Rating | None = None) -> Scheduled:
    """Put a new verdict in place of the standing one. The ledger keeps both."""
    _tally(turn, attempt, grade, replaced)
    earned = schedule.rating_for(grade.verdict, hinted=attempt.hinted)
    return rerate(turn, attempt, rating or earned, by_learner=rating is not None)


def rerate(turn: Turn, attempt: Attempt, rating: Rating | None, *, by_learner: bool = True) -> Scheduled:
    """Put a rating in place of the attempt's standing one, and rebuild the card as if it had always been so."""
    review = Review(attempt.id, attempt.day, rating, turn.learner.preferences.schedule)
    turn.store.ledger.add_rating(review, turn.now, by_learner=by_learner)
    reviews = turn.store.ledger.reviews(attempt.learner_id, attempt.question.id)
    position = reviews.index(review)
    before = schedule.replay(reviews[:position])
    after = schedule.advance(before, review)
    for later in reviews[position + 1 :]:
        after = schedule.advance(after, later)
    turn.store.cards.put(attempt.learner_id, attempt.question.id, after)
    return _scheduled(turn, attempt, review, before, after)


def standing(turn: Turn, attempt: Attempt) -> Scheduled:
    """The schedule as the graded attempt left it."""
    reviews = turn.store.ledger.reviews(attempt.learner_id, attempt.question.id)
    position = [review.attempt_id for review in reviews].index(attempt.id)
    before, review = schedule.replay(reviews[:position]), reviews[position]
    return _scheduled(turn, attempt, review, before, schedule.advance(before, review))


def _scheduled(turn: Turn, attempt: Attempt, review: Review, before: Memory | None, after: Memory) -> Scheduled:
    """The schedule as the learner will meet it, which is sooner when an interview is near."""
    coming = run_up(turn.store, turn.services.catalogue, turn.learner, turn.today)
    due = partial(coming.due, attempt.question.id, rated_on=attempt.day)
    usual = schedule.intervals(before, review)
    intervals = {rating: (due(attempt.day + timedelta(days=days)) - attempt.day).days for rating, days in usual.items()}
    early = frozenset(rating for rating in usual if intervals[rating] < usual[rating])
    return Scheduled(review.rating, due(after.due), intervals, early)


def _tally(turn: Turn, attempt: Attempt, grade: Grade, replaced: Grade | None) -> None:
    new, old = grade.verdict.credit, replaced.verdict.credit if replaced else None
    turn.store.ledger.add_grade(attempt.id, grade, turn.now)
    turn.store.tallies.add(
        attempt, Totals(counted=(new is not None) - (old is not None), credit=(new or 0) - (old or 0))
    )
