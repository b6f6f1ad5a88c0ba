"""How each member stands in an assignment. It reads the assignment's own attempts, and nothing of private practice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from core.domain.assignments import Assignment, History, Opened
from core.domain.grades import Judge, Verdict
from core.domain.study import Channel, Enrolment, Purpose, Work
from core.selection.library import catalogue_with
from core.turn import Transaction
from corpus.catalogue import Catalogue


class Outcome(StrEnum):
    """What became of an item, in the order that they are listed. Help is a hint, or a follow-up on a gap."""

    CORRECT = "correct"
    CORRECT_HELPED = "right only with help"
    PARTIAL = "partly right"
    PARTIAL_HELPED = "partly right with help"
    INCORRECT = "incorrect"
    SHOWN = "answer shown"
    UNDECIDED = "undecided"
    SKIPPED = "skipped"
    OPENED = "opened"
    UNOPENED = "not opened"


class Status(StrEnum):
    """How far a member has got."""

    DONE = "done"
    LATE = "late"
    PART_WAY = "part way"
    NOT_BEGUN = "not begun"


_BY_VERDICT: dict[Verdict | None, tuple[Outcome, Outcome]] = {
    Verdict.CORRECT: (Outcome.CORRECT, Outcome.CORRECT_HELPED),
    Verdict.PARTIAL: (Outcome.PARTIAL, Outcome.PARTIAL_HELPED),
    Verdict.INCORRECT: (Outcome.INCORRECT, Outcome.INCORRECT),
}


@dataclass(frozen=True, slots=True)
class Item:
    """One member's result for one question. `own_word` is their overrule, which changes no outcome."""

    question_id: str
    outcome: Outcome
    skipped: bool = False
    work: Work | None = None
    hinted: bool = False
    score: float | None = None
    grader: Judge | None = None
    own_word: Verdict | None = None
    followed_up: bool = False


@dataclass(frozen=True, slots=True)
class Standing:
    """One member's results."""

    member: Enrolment
    items: list[Item]

    @property
    def left(self) -> list[str]:
        """The questions with no attempt yet."""
        return [item.question_id for item in self.items if not item.work]

    @property
    def finished_at(self) -> datetime | None:
        return None if self.left else max((item.work.at for item in self.items if item.work), default=None)

    @property
    def status(self) -> Status:
        if all(item.outcome is Outcome.UNOPENED for item in self.items):
            return Status.NOT_BEGUN
        if self.left:
            return Status.PART_WAY
        return Status.DONE if all(item.work and item.work.in_time for item in self.items) else Status.LATE

    @property
    def outcomes(self) -> Counter[Outcome]:
        return Counter(item.outcome for item in self.items)

    @property
    def summary(self) -> str:
        """Such as "2 of 5 correct, 1 answer shown, 2 to do"."""
        outcomes = self.outcomes
        others = {str(each): outcomes[each] for each in Outcome if each not in (Outcome.OPENED, Outcome.UNOPENED)}
        others["to do"] = outcomes[Outcome.OPENED] + outcomes[Outcome.UNOPENED]
        correct = f"{others.pop(Outcome.CORRECT)} of {len(self.items)} correct"
        line = ", ".join([correct, *(f"{times} {name}" for name, times in others.items() if times)])
        overruled = sum(item.own_word is not None for item in self.items)
        return f"{line} ({overruled} self-overruled, which does not count)" if overruled else line


def catalogue_of(tx: Transaction, channel: Channel) -> Catalogue:
    """The class's questions, wherever the turn is."""
    return catalogue_with(
        tx.services.catalogue, tx.store.decks.visible(None, [channel.place]), tx.store, tx.services.rng
    )


def standings(tx: Transaction, assignment: Assignment, members: Sequence[Enrolment]) -> list[Standing]:
    """Each of those members' results. A question that has since been removed is asked of nobody."""
    store, accounts = tx.store, [member.account_id for member in members]
    catalogue = catalogue_of(tx, store.channels.get(assignment.channel_id))
    live = {id_ for id_ in assignment.items if catalogue.get(id_)}
    opened = {(each.account_id, each.question_id): each for each in store.assignments.opened(assignment.id, accounts)}
    histories = store.assignments.histories(assignment.id, accounts)
    first = {
        (each.account_id, each.question_id): (each, histories[each.attempt_id])
        for each in reversed(store.roster.work_for(Purpose.ASSIGNMENT, assignment.id))
        if each.attempt_id in histories
    }
    found = []
    for member in members:
        keys = [(member.account_id, id_) for id_ in assignment.items]
        items = [_item(key[1], opened.get(key), first.get(key)) for key in keys if key[1] in live or key in first]
        found.append(Standing(member, items))
    return found


def _item(question_id: str, opened: Opened | None, attempt: tuple[Work, History] | None) -> Item:
    skipped = bool(opened and opened.skipped)
    if attempt is None:
        outcome = Outcome.SKIPPED if skipped else Outcome.OPENED if opened else Outcome.UNOPENED
        return Item(question_id, outcome, skipped)
    work, history = attempt
    if not history.grades:
        return Item(question_id, Outcome.UNDECIDED, skipped, work, history.hinted)
    first, last = history.grades[0], history.grades[-1]
    replies = (grade for grade in history.grades if grade.addition and grade.grader is not Judge.LEARNER)
    counted = next((grade for grade in replies if grade.verdict is work.verdict), first)
    # Being pointed at a gap is a help, like a hint. Clearing up the grader's doubt is not.
    followed_up = first.verdict.credit is not None and (counted.verdict.credit or 0) > first.verdict.credit
    outcome = _BY_VERDICT.get(work.verdict, (Outcome.UNDECIDED, Outcome.UNDECIDED))[history.hinted or followed_up]
    if not work.settled and (first.grader is Judge.LEARNER or (history.blank and not first.verdict.credit)):
        outcome = Outcome.SHOWN
    overruled = len(history.grades) > 1 and last.grader is Judge.LEARNER and last.verdict is not work.verdict
    score = None if work.settled or outcome is Outcome.UNDECIDED else counted.score
    grader = Judge.ADMIN if work.settled else counted.grader
    own_word = last.verdict if overruled else None
    return Item(question_id, outcome, skipped, work, history.hinted, score, grader, own_word, followed_up)
