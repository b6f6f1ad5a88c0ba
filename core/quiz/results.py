"""A member's own result, which nobody else sees."""

from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Card
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.feature import Feature
from core.quiz import scoring
from core.quiz.answers import question_of
from core.rounds import ledger
from core.rounds.cards import feedback_card
from core.turn import Turn

feature = Feature()


@feature.button(Verb.QUIZ_RESULT)
def show_result(turn: Turn, action: Action) -> None:
    """The feedback on a question that has been revealed, with the member's points and place after it."""
    quiz, position = question_of(turn, action)
    if not quiz.state.is_revealed(position):
        raise RefusalError("That question's result comes with its answer.")
    answers = [answer for answer in turn.store.quizzes.answers(quiz.id) if answer.position <= position]
    table = scoring.standings(quiz.state, answers)
    place = next((n for n, each in enumerate(table) if each.account_id == turn.login.id), None)
    if place is None:
        raise RefusalError("You had not answered anything by then.")
    total = (
        f"You are number {place + 1} of {len(table)}, with {count(table[place].points, 'point')} "
        f"and {table[place].right} of {position + 1} right."
    )
    own = next((each for each in answers if (each.account_id, each.position) == (turn.login.id, position)), None)
    attempt, grade = (own and turn.store.ledger.attempt(turn.learner.id, own.attempt_id)) or (None, None)
    if not (own and attempt and grade):
        turn.reply(Card(f"{'I have no grade for' if own else 'You did not answer'} this one. {total}", "Your result"))
        return
    earned = count(scoring.points(quiz.state, answers)[own.attempt_id], "point")
    card = feedback_card(attempt, grade, ledger.standing(turn, attempt), turn.today, None)
    turn.reply(replace(card, body=f"**{earned} for this one.** {total}\n\n{card.body}"))
