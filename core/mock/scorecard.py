"""The one card that ends a mock."""

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.markup import glimpse, literal
from core.chat.wording import calendar_day, count, listed
from core.domain.attempts import Attempt
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.panel import gives_up
from core.mock.results import Ending, Marked, previous
from core.rounds.cards import graded_by
from core.turn import Turn
from corpus.questions import Question

_GIST_LIMIT = 120
_RESULTS = {
    Verdict.CORRECT: "✅ Correct",
    Verdict.PARTIAL: "🟡 Partly right",
    Verdict.INCORRECT: "❌ Incorrect",
    Verdict.UNSURE: "❔ Unsure",
    Verdict.UNGRADED: "❔ Not graded",
}


def scorecard(turn: Turn, mock: Marked) -> Card:
    """The score and its change, each question's result with what was missed, and the coding round."""
    result, before = mock.result, previous(turn, mock.id)
    undecided = [number for number in mock.numbers if mock.credit(number) is None]
    paragraphs = [
        f"{_headline(mock)}\n{_change(mock, before)}",
        _undecided(undecided) if undecided else "",
        *(_line(turn, mock, number) for number in mock.numbers),
        _coding(mock, before),
    ]

    def button(label: str, what: str, *more: object, tone: Tone = Tone.NEUTRAL) -> Button:
        return Button(label, Action(Verb.MOCK, (what, *map(str, (mock.id, *more)))), tone)

    onward = [button("Full feedback", "feedback", tone=Tone.PRIMARY)]
    if result.coding and result.coding.review:
        onward.append(button("Coding review", "coding"))
    if any(mock.credit(number) != 1 for number in mock.numbers):
        onward.append(button("Practise the misses", "misses"))
    onward.append(button("Another mock", "again"))
    # What waits for the learner's word comes first, and of the other questions those that lost most.
    numbers = sorted(mock.answers, key=lambda number: mock.credit(number) or 0)
    questions = {number: button(f"Q{number}", "question", number) for number in numbers}
    waiting = [questions.pop(number) for number in undecided if number in questions]
    recount = [button("Recount", "scorecard")] if undecided else []
    rows = rows_of([*waiting[:2], *recount, *onward, *waiting[2:], *questions.values()])
    grades = [grade for _, grade in mock.answers.values() if grade and grade.grader in (Judge.LLM, Judge.LOCAL)]
    footer = [*dict.fromkeys(map(graded_by, grades))]
    if mock.answers:
        footer.append("A question's button shows its feedback and lets you overrule it.")
    body = "\n\n".join(filter(None, paragraphs))
    answered = tuple(attempt.question.id for attempt, _ in mock.answers.values())
    return Card(body, "Mock interview · Scorecard", " ".join(footer), rows, Tone.PRIMARY, reveals=answered)


def _headline(mock: Marked) -> str:
    result, (credit, out_of) = mock.result, mock.score
    score = f"**{credit:g} of {out_of} · {mock.percent}%**" if out_of else "**No score yet**"
    reached = f"after {len(result.attempts)} of {count(len(result.questions), 'question')}"
    ending = {
        Ending.FINISHED: f"{count(len(result.questions), 'question')} in {count(result.minutes, 'minute')}",
        Ending.TIME: f"time ran out {reached}",
        Ending.STOPPED: f"stopped {reached}",
    }[result.ending]
    return f"{score} · {ending}"


def _change(mock: Marked, before: Marked | None) -> str:
    if mock.result.ending is Ending.STOPPED:
        return "A mock that is stopped early is not compared with others."
    if before is None:
        return "This is your first full mock, so the next is measured against it."
    last = f"your last mock, on {calendar_day(before.result.day)}"
    if mock.percent is None or before.percent is None:
        return f"There are too few verdicts to compare this with {last}."
    change = mock.percent - before.percent
    moved = f"{'Up' if change > 0 else 'Down'} {count(abs(change), 'point')}" if change else "No change"
    return f"**{moved}** since {last} ({before.percent}%)."


def _undecided(numbers: list[int]) -> str:
    which = listed(f"Q{number}" for number in numbers)
    them = "it" if len(numbers) == 1 else "them"
    return (
        f"I couldn't decide {which}, so the score leaves {them} out. Open {them} below, say how you did, and Recount."
    )


def _line(turn: Turn, mock: Marked, number: int) -> str:
    if number in mock.answers:
        attempt, grade = mock.answers[number]
        verdict = _RESULTS[grade.verdict if grade else Verdict.UNGRADED]
        if grade and grade.grader is Judge.LEARNER:
            passed = grade.verdict is Verdict.INCORRECT and gives_up(attempt.answer)
            verdict = "❌ Didn't know" if passed else f"{verdict}, on your word"
        lines = [f"**Q{number} {verdict}** · {_gist(attempt.question)}"]
        return "\n".join(lines + (_missed(attempt, grade) if grade else []))
    question = turn.catalogue.get(mock.result.questions[number - 1])
    label = "Skipped" if number <= len(mock.result.attempts) else "Out of time"
    return f"**Q{number} ⬜ {label}** · {_gist(question) if question else 'since withdrawn'}"


def _gist(question: Question) -> str:
    """The question's opening words. Code makes no sense on one line, so it stops there."""
    return literal(glimpse(question.question.partition("```")[0] or question.question, _GIST_LIMIT))


def _missed(attempt: Attempt, grade: Grade) -> list[str]:
    question = attempt.question
    if grade.verdict not in (Verdict.PARTIAL, Verdict.INCORRECT):
        return []
    met = {place for place, mark in enumerate(grade.marks) if mark is Mark.MET}
    points = [point.text for place, point in enumerate(question.key_points) if place not in met]
    lines = [f"In fact: {question.misconceptions[place].correction}" for place in grade.misconceptions]
    if not question.key_points:
        lines.append(f"Expected: {literal(glimpse(question.answer, 200))}")
    elif points and (grade.marks or grade.verdict is Verdict.INCORRECT):
        lines.append(f"Missed: {' '.join(points)}")
    return lines


def _coding(mock: Marked, before: Marked | None) -> str:
    coding, earlier = mock.result.coding, before.result.coding if before else None
    if coding is None:
        return "**Coding round:** not taken."
    line = f"**Coding round:** {literal(coding.title)} · {literal(coding.summary)}"
    line += " · time ran out." if coding.timed_out else "."
    if coding.score is not None and earlier and earlier.score is not None:
        line += f" Last time: {earlier.score:g} of 10."
    return line
