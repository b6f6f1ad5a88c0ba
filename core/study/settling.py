"""/study settle: an admin's verdict on an answer for the class that was unsure or disputed, and a change to one."""

from collections.abc import Iterable, Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card
from core.chat.commands import Command, Group
from core.chat.markup import literal, quoted
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge, Verdict
from core.domain.study import Channel, Work
from core.feature import Feature
from core.rounds import ledger
from core.rounds.cards import COUNTED_AS
from core.study import members, points
from core.study.admin import run_channel
from core.study.gist import gist
from core.turn import Turn

_RULINGS = {Verdict.CORRECT: "Correct", Verdict.PARTIAL: "Partly right", Verdict.INCORRECT: "Incorrect"}
_QUESTION_SHOWN = 300
_ONE_MEMBER = "member"

feature = Feature()


@feature.command(
    Command(
        "study settle", "Decide unsure or disputed answers, or change a decision", (members.OPTION,), group=Group.ADMINS
    ),
    checks_access=True,
)
def show_unsettled(turn: Turn, options: Mapping[str, str]) -> None:
    """Show the oldest answer that needs an admin's word. For a member who has none, show their last settled one."""
    channel = run_channel(turn)
    if "member" not in options:
        _show_next(turn, channel)
        return
    member = members.named(turn, channel, options["member"])
    if theirs := [work for work in waiting(turn, channel) if work.account_id == member.account_id]:
        _show(turn, theirs[0], f"{count(len(theirs), 'answer')} to settle")
    elif theirs := [work for work in _settled(turn, channel) if work.account_id == member.account_id]:
        _show_settled(turn, theirs[-1], theirs, _ONE_MEMBER)
    else:
        raise RefusalError(f"{literal(member.name)} has no answer that you can settle or change.")


@feature.button(Verb.STUDY_SETTLE, checks_access=True)
def settle(turn: Turn, action: Action) -> None:
    """Give the answer an admin's verdict, for the class and for its author's statistics, and tell them.

    A change names the verdict that it replaces, so that a second tap or a second admin overwrites nothing unseen.
    """
    channel = run_channel(turn)
    if replaced := action.arg(2):
        work = _find((work for work in _settled(turn, channel) if work.verdict == replaced), action)
    else:
        work = _find(waiting(turn, channel), action)
    verdict = next((verdict for verdict in _RULINGS if verdict == action.arg(1)), None)
    login = work and turn.store.learners.login_by_id(work.account_id)
    if not (work and verdict and login):
        raise RefusalError(
            f"That answer is already settled, or is not this class's. {turn.command('study settle')} shows the next, "
            "and can change a settled one."
        )
    turn.store.roster.settle(work.attempt_id, verdict)
    result = COUNTED_AS[verdict] + (f", for {count(points.points_for(verdict), 'point')}" if work.earns_points else "")
    author = turn.turn_of(login)
    # An account that has been unlinked since keeps its points, but the attempt stayed with its old history.
    if (found := turn.store.ledger.attempt(login.learner_id, work.attempt_id)) and found[1]:
        ledger.regrade(author, found[0], Grade(verdict=verdict, score=verdict.credit, grader=Judge.ADMIN), found[1])
        question = quoted(gist(found[0].question, _QUESTION_SHOWN))
        did = "changed the grade of your answer to" if replaced else "settled your answer as"
        author.message(Card(f"An admin {did} {result}. The question was:\n{question}"))
    author.end()
    _show_next(turn, channel, f"{'Changed to' if replaced else 'Settled as'} {result}.\n\n", work)


@feature.button(Verb.STUDY_RESETTLE, checks_access=True)
def reopen(turn: Turn, action: Action) -> None:
    """Show a settled answer, with the other verdicts."""
    settled = _settled(turn, run_channel(turn))
    if (work := _find(settled, action)) is None:
        raise RefusalError(f"That is no settled answer of this class's. {turn.command('study settle')} shows them.")
    if action.arg(1) == _ONE_MEMBER:
        settled = [other for other in settled if other.account_id == work.account_id]
    _show_settled(turn, work, settled, action.arg(1))


def waiting(turn: Turn, channel: Channel) -> list[Work]:
    """The answers that wait for this admin, oldest first."""
    return _of_others(turn, turn.store.roster.unsettled(channel))


def _settled(turn: Turn, channel: Channel) -> list[Work]:
    return _of_others(turn, turn.store.roster.settled(channel))


def _of_others(turn: Turn, answers: Iterable[Work]) -> list[Work]:
    """An admin's own answers are left to another admin: settling them would be a self-rating."""
    return [work for work in answers if work.learner_id != turn.learner.id and work.account_id != turn.login.id]


def _find(answers: Iterable[Work], action: Action) -> Work | None:
    return next((work for work in answers if str(work.attempt_id) == action.arg(0)), None)


def _reopener(label: str, work: Work, scope: str = "") -> Button:
    return Button(label, Action(Verb.STUDY_RESETTLE, (str(work.attempt_id), scope)))


def _show_next(turn: Turn, channel: Channel, opening: str = "", last: Work | None = None) -> None:
    if last:
        change = [_reopener("Change that", last)]
    else:
        change = [_reopener("Change a grade", work) for work in _settled(turn, channel)[-1:]]
    if answers := waiting(turn, channel):
        _show(turn, answers[0], f"{count(len(answers), 'answer')} to settle", change, opening)
    else:
        turn.reply(Card(f"{opening}Nothing is waiting for you to settle.", rows=(tuple(change),) if change else ()))


def _show_settled(turn: Turn, work: Work, settled: list[Work], scope: str) -> None:
    position = settled.index(work)
    others = [_reopener("Another", settled[position - 1], scope)] if len(settled) > 1 else []
    _show(turn, work, f"Settled answer {position + 1} of {len(settled)}", others)


def _show(turn: Turn, work: Work, title: str, more: Iterable[Button] = (), opening: str = "") -> None:
    attempt, standing = turn.store.ledger.any_attempt(work.attempt_id)
    views = "I couldn't decide"
    if work.verdict in COUNTED_AS:
        views = f"{'It was settled as' if work.settled else 'I said'} {COUNTED_AS[work.verdict]}"
    if standing and standing.verdict in COUNTED_AS and standing.verdict is not work.verdict:
        views += f"; they say {COUNTED_AS[standing.verdict]}"
    author = turn.store.roster.member(work.channel_id, work.account_id)
    paragraphs = (
        opening + attempt.question.question,
        f"**{literal(author.name) if author else 'A member'} answered**\n{quoted(attempt.answer)}",
        f"**Model answer**\n{attempt.question.answer}",
        f"{views}. What do you say?",
    )
    replaced = (work.verdict,) if work.settled and work.verdict else ()
    rulings = (
        Button(label, Action(Verb.STUDY_SETTLE, (str(attempt.id), verdict, *replaced)))
        for verdict, label in _RULINGS.items()
        if verdict not in replaced
    )
    turn.reply(Card("\n\n".join(paragraphs), title, rows=((*rulings, *more),), reveals=(attempt.question.id,)))
