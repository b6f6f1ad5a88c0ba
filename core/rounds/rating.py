"""The learner's last word on an attempt: its rating and its verdict."""

from core.chat.actions import Action, Verb
from core.domain.attempts import Attempt, Rating, Source
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge, Verdict
from core.domain.ids import row_id
from core.domain.study import Work
from core.feature import Feature
from core.reviews.schedule import verdict_for
from core.rounds import ledger, state
from core.rounds.amending import amended
from core.rounds.cards import COUNTED_AS, changed_card
from core.rounds.feedback import answered
from core.turn import Turn

_RATINGS = {rating.name.lower(): rating for rating in Rating}
_VERDICTS = {verdict.value: verdict for verdict in COUNTED_AS}

feature = Feature()


@feature.button(Verb.RATE)
def rate(turn: Turn, action: Action) -> None:
    """Replace the attempt's rating. For an answer with no verdict, the rating is the verdict too."""
    attempt, grade = _graded(turn, action)
    if (rating := _RATINGS.get(action.arg(1))) is None:
        raise state.stale(turn)
    line = f"Rated **{rating.name.title()}**."
    if regraded := grade.verdict.credit is None:
        grade, replaced = _own_grade(verdict_for(rating)), grade
        line = f"Rated **{rating.name.title()}**, and counted as {COUNTED_AS[grade.verdict]}."
        scheduled = ledger.regrade(turn, attempt, grade, replaced, rating)
    else:
        scheduled = ledger.rerate(turn, attempt, rating)
    _confirm(turn, line, attempt, grade, scheduled, regraded=regraded)


@feature.button(Verb.OVERRULE)
def overrule(turn: Turn, action: Action) -> None:
    """Replace the attempt's verdict, which corrects accuracy and the schedule."""
    attempt, grade = _graded(turn, action)
    if (verdict := _VERDICTS.get(action.arg(1))) is None:
        raise state.stale(turn)
    if grade.is_final:
        why = {Judge.TESTS: "The tests decided", Judge.KEY: "The answer key decided"}.get(grade.grader)
        raise RefusalError(f"{why or 'Nothing was submitted for'} that one. You can still choose when it comes back.")
    if verdict is grade.verdict:
        raise RefusalError(f"That answer already counts as {COUNTED_AS[verdict]}.")
    scheduled = ledger.regrade(turn, attempt, _own_grade(verdict), grade)
    line = f"Counted as **{COUNTED_AS[verdict]}**, on your word."
    if work := note_dispute(turn, attempt):
        what = "points in the channel" if work.earns_points else "results in the class"
        if work.settled:
            line += f" An admin has already settled your {what}."
        else:
            line += f" Your {what} change only if an admin agrees, and nobody settles their own."
    _confirm(turn, line, attempt, _own_grade(verdict), scheduled, regraded=True)


def note_dispute(turn: Turn, attempt: Attempt) -> Work | None:
    """If the attempt counts for a class, return it as that, and see that an open dispute reaches its admins."""
    work = turn.store.roster.work_of(attempt.id)
    if work is None or not work.counts:
        return None
    if not work.settled:
        turn.store.digests.book(work.channel_id, turn.store.channels.get(work.channel_id).state.next_digest(turn.now))
    return work


def _confirm(
    turn: Turn, line: str, attempt: Attempt, grade: Grade, scheduled: ledger.Scheduled, *, regraded: bool
) -> None:
    """Amend the feedback if it still has its buttons here, and otherwise say what changed."""
    round_ = answered(turn, attempt)  # The learner's own word also closes a follow-up.
    change = changed_card(line, attempt, grade, scheduled, turn.today, round_)
    earlier = turn.earlier(lambda action: action.verb is Verb.RATE and action.arg(0) == str(attempt.id))
    if earlier and earlier.card:
        turn.revise(amended(earlier.card, change, grade.verdict if regraded else None), earlier)
    else:
        (turn.reply if attempt.source in (Source.STUDY, Source.QUIZ) else turn.post)(change)


def _graded(turn: Turn, action: Action) -> tuple[Attempt, Grade]:
    found = turn.store.ledger.attempt(turn.learner.id, row_id(action.arg(0)))
    if found is None or found[1] is None:
        raise state.stale(turn)
    return found[0], found[1]


def _own_grade(verdict: Verdict) -> Grade:
    return Grade(verdict=verdict, score=verdict.credit, grader=Judge.LEARNER)
