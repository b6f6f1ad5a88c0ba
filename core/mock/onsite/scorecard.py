"""An onsite's one scorecard: each round's evidence, the three things to fix first, and a plan for them."""

from datetime import timedelta
from itertools import zip_longest

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.markup import glimpse, literal
from core.chat.wording import capitalised, when
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.mock.onsite.loop import Loop, Sat, Slot
from core.rounds import ledger, lifecycle, state
from core.rounds.cards import verdict_rows
from core.rounds.design.debrief import DrawDesigns
from core.rounds.hosting import Gap
from core.rounds.state import Plan
from core.turn import Turn

_TO_FIX = 3
_FOOTER = "Each review says who judged what. This describes today's practice, and predicts no hiring decision."


def card(turn: Turn, loop_id: int, loop: Loop) -> Card:
    """The scorecard."""
    again = Button("Another onsite", Action(Verb.ONSITE, ("again",)))
    if not any(sat.result.attempt_id for sat in loop.sat):
        return Card("The onsite is over. With no answers, there is no scorecard.", rows=((again,),))
    paragraphs = [_round(turn, slot, sat) for slot, sat in zip_longest(loop.slots, loop.sat)]
    buttons = [
        Button(f"{slot.title} review", Action(Verb.ONSITE, ("review", str(loop_id), str(place))))
        for place, (slot, sat) in enumerate(zip(loop.slots, loop.sat, strict=False))
        if sat.result.attempt_id
    ]
    if gaps := to_fix(loop):
        paragraphs.append("\n".join(["**Fix these first**", *(f"{n}. {gap.what}" for n, gap in enumerate(gaps, 1))]))
        paragraphs.append("\n".join(["**A plan for them**", *_plan(turn, gaps)]))
        buttons.insert(0, Button("Practise these", Action(Verb.ONSITE, ("fix", str(loop_id))), Tone.PRIMARY))
    else:
        paragraphs.append("I found nothing to fix in the rounds that you sat. Try the next level up.")
    title = " · ".join(filter(None, ("Onsite scorecard", loop.company, loop.level)))
    return Card("\n\n".join(paragraphs), title, _FOOTER, rows_of([*buttons, again]))


def to_fix(loop: Loop) -> list[Gap]:
    """Each round's worst gap before any round's second, from the weakest round up."""
    weakest_first = sorted(zip(loop.slots, loop.sat, strict=False), key=lambda each: each[1].result.score or 0)
    by_round = [
        sat.result.gaps if sat.result.attempt_id else (Gap(f"Sit a {slot.title.lower()} round.", sat.question_id),)
        for slot, sat in weakest_first
    ]
    return [gap for rank in zip_longest(*by_round) for gap in rank if gap][:_TO_FIX]


def look_back(turn: Turn, loop: Loop, action: Action) -> None:
    """Start on the things to fix, or show the review that a round held back."""
    if action.arg(0) == "fix":
        queue = tuple(dict.fromkeys(gap.question_id for gap in to_fix(loop) if turn.catalogue.get(gap.question_id)))
        lifecycle.begin(turn, Plan(queue=queue))
        return
    state.check_nothing_held(turn, "A review")
    place = row_id(action.arg(2))
    result = loop.sat[place].result if loop.ended and place < len(loop.sat) else None
    found = turn.store.ledger.attempt(turn.learner.id, result.attempt_id or 0) if result else None
    if not (result and found and found[1]):
        raise RefusalError("That round has no review.")
    attempt, question_id = found[0], found[0].question.id
    rows = verdict_rows(attempt, found[1], ledger.standing(turn, attempt), None, *result.buttons)
    title = f"Review · {loop.slots[place].title}"
    turn.post(Card(result.review, title, rows=rows, question_id=question_id, reveals=(question_id,)))
    if designs := loop.sat[place].designs:
        turn.later(DrawDesigns(designs=designs))


def _round(turn: Turn, slot: Slot, sat: Sat | None) -> str:
    if sat is None:
        return f"**{slot.title}**\nNot reached."
    outcome = literal(sat.result.summary) if sat.result.attempt_id else "Not attempted"
    late = " · time ran out" if sat.timed_out else ""
    return f"**{slot.title}** · {_name(turn, sat.question_id)}\n{outcome}{late}\n{sat.result.evidence}".strip()


def _plan(turn: Turn, gaps: list[Gap]) -> list[str]:
    """One a day, and then another loop, all before the next interview if there is one."""
    interview = turn.store.interviews.next(turn.learner.id, turn.today)
    last = max(turn.today, interview.day - timedelta(days=1)) if interview and interview.day else None
    steps = [f"practise {_name(turn, gap.question_id)}" for gap in gaps if gap.question_id]
    steps = [*dict.fromkeys(steps), "sit another onsite"]
    offsets = [*range(len(steps) - 1), 7]
    days = [min(filter(None, (turn.today + timedelta(days=offset), last))) for offset in offsets]
    return [f"- {capitalised(when(day, turn.today))}: {step}." for day, step in zip(days, steps, strict=True)]


def _name(turn: Turn, question_id: str) -> str:
    question = turn.catalogue.get(question_id)
    return f"“{literal(glimpse(question.headline, 70))}”" if question else "a question that has been withdrawn"
