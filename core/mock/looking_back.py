"""What the buttons of a scorecard show. They name the stored mock, so they keep working."""

from dataclasses import replace

from core.chat.actions import Action
from core.chat.cards import Card
from core.chat.markup import quoted, shorten
from core.domain.errors import RefusalError
from core.domain.ids import row_id
from core.mock.results import Marked, Result, marked
from core.mock.scorecard import scorecard
from core.rounds import ledger, lifecycle
from core.rounds.cards import evidence, feedback_card, verdict_rows
from core.rounds.state import Plan
from core.turn import Turn

_ANSWER_SHOWN = 400


def stored(turn: Turn, action: Action) -> Marked:
    """The learner's own mock that the action names."""
    mock_id = row_id(action.arg(1))
    if (result := turn.store.mocks.get(turn.learner.id, mock_id)) and "format" not in result:
        return marked(turn, mock_id, Result.model_validate(result))
    raise _not_theirs(turn)


def recount(turn: Turn, mock: Marked, _action: Action) -> None:
    """Show the scorecard with the verdicts that stand now."""
    turn.post(scorecard(turn, mock))


def full_feedback(turn: Turn, mock: Marked, _action: Action) -> None:
    """Show every question with the learner's answer, its key points and its model answer."""
    paragraphs = []
    for number in mock.numbers:
        attempt, grade = mock.answers.get(number, (None, None))
        if question := attempt.question if attempt else turn.catalogue.get(mock.result.questions[number - 1]):
            paragraphs += [f"**Q{number}**", question.question]
            paragraphs.append(quoted(shorten(attempt.answer, _ANSWER_SHOWN)) if attempt else "Not answered.")
            paragraphs += evidence(question, grade) if grade else [f"**Model answer**\n{question.answer}"]
    turn.post(Card("\n\n".join(paragraphs), "Mock interview · Full feedback", reveals=mock.questions))


def one_question(turn: Turn, mock: Marked, action: Action) -> None:
    """Show the feedback that practice would have given, with its ratings and overrules."""
    attempt, grade = mock.answers.get(row_id(action.arg(2)), (None, None))
    if attempt is None:
        raise _not_theirs(turn)
    if grade is None:
        raise RefusalError("That answer is saved, but it has no grade. Full feedback shows the model answer.")
    card = feedback_card(attempt, grade, ledger.standing(turn, attempt), turn.today, None)
    body = f"{attempt.question.question}\n\n{card.body}"
    turn.post(replace(card, body=body, title=f"Q{action.arg(2)} · {card.title}"))


def coding_review(turn: Turn, mock: Marked, _action: Action) -> None:
    """Show the review that the coding round held back."""
    coding = mock.result.coding
    found = turn.store.ledger.attempt(turn.learner.id, coding.attempt_id) if coding and coding.attempt_id else None
    if not (coding and found and found[1]):
        raise _not_theirs(turn)
    rows = verdict_rows(found[0], found[1], ledger.standing(turn, found[0]), None)
    problem_id = found[0].question.id
    turn.post(Card(coding.review, f"Review · {coding.title}", rows=rows, question_id=problem_id, reveals=(problem_id,)))


def practise_misses(turn: Turn, mock: Marked, _action: Action) -> None:
    """Start practice on every question that did not get full credit."""
    queue = tuple(mock.result.questions[number - 1] for number in mock.numbers if mock.credit(number) != 1)
    lifecycle.begin(turn, Plan(queue=queue, topics=mock.result.topics))


def _not_theirs(turn: Turn) -> RefusalError:
    return RefusalError(f"That button is from someone else's mock. {turn.command('mock')} starts your own.")
