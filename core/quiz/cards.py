"""What a quiz shows to the room, and to its admin."""

import math
from collections import Counter
from collections.abc import Sequence

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import glimpse, literal
from core.chat.wording import count
from core.domain.grades import Verdict
from core.domain.quizzes import Quiz, QuizAnswer, QuizState, Stage
from core.quiz import scoring
from core.turn import Transaction
from corpus.choices import LETTERS, ChoiceQuestion
from corpus.questions import Question

WHO_SEES = (
    "Your answer is private. The room sees how it split and the top five, which `leaderboard:off` in your settings "
    "keeps you out of. This channel's admins can see your results, and can read a typed answer that is unsure or "
    "disputed."
)
_TOP = 5
_MEDALS = ("🥇", "🥈", "🥉")
_BAR = 10
_SPLIT = {Verdict.CORRECT: "Right", Verdict.PARTIAL: "Partly right", Verdict.INCORRECT: "Wrong"}


def announcement(state: QuizState, seconds: int) -> Card:
    """What is coming, how it is scored, and who will see what."""
    rules = (
        f"{count(len(state.questions), 'question')}, starting in {seconds} seconds. Only your first answer counts. "
        f"A right one earns {scoring.RIGHT:,} points, and up to {scoring.most_for_speed(state)} more for speed. "
        "What you miss goes into your own reviews."
    )
    return Card(f"{rules}\n\n{WHO_SEES}", "Quiz", tone=Tone.PRIMARY)


def answer_buttons(quiz: Quiz, position: int) -> tuple[Button, ...]:
    """A letter for each option, or else the way to the form."""
    question, where = quiz.state.questions[position], (str(quiz.id), str(position))
    if isinstance(question, ChoiceQuestion):
        return tuple(Button(each, Action(Verb.QUIZ_TAP, (*where, each))) for each in LETTERS[: len(question.choices)])
    return (Button("Answer", Action(Verb.QUIZ_ANSWER, where), Tone.PRIMARY),)


def result_button(quiz: Quiz, position: int) -> Button:
    """Shows each member their own result."""
    return Button("My result", Action(Verb.QUIZ_RESULT, (str(quiz.id), str(position))))


def question_card(tx: Transaction, quiz: Quiz) -> Card:
    """The latest question, with its countdown or, once the time is up, without its buttons."""
    state, position = quiz.state, quiz.state.position
    question, answers = state.questions[position], count(tx.store.quizzes.count(quiz.id, position), "answer")
    body, title = question.flattened().question, f"Question {position + 1} of {len(state.questions)}"
    if state.stage is not Stage.ASKING:
        return Card(body, title, f"Time's up. Grading {answers}…" if state.stage is Stage.GRADING else "Time's up.")
    left = math.ceil((state.windows[position].deadline - tx.now).total_seconds())
    footer = f"{count(left, 'second')} left · {answers} so far"
    return Card(body, title, footer, (answer_buttons(quiz, position),), Tone.PRIMARY, question_id=question.id)


def reveal_card(tx: Transaction, quiz: Quiz, position: int) -> Card:
    """The answer, how the room split, and the top five after that question."""
    state, question = quiz.state, quiz.state.questions[position]
    so_far = [answer for answer in tx.store.quizzes.answers(quiz.id) if answer.position <= position]
    answers = [answer for answer in so_far if answer.position == position]
    top = [f"{place}. {line}" for place, line in enumerate(_leaders(tx, quiz, so_far), 1)]
    paragraphs = (
        f"✅ {question.flattened().answer}",
        "\n".join(["**How the room split**", *_split(question, answers)]) if answers else "Nobody answered.",
        "\n".join(["**Top five**", *top]) if top else "",
    )
    title, footer = f"Answer {position + 1} of {len(state.questions)}", f"{_got_it(answers)}." if answers else ""
    return Card("\n\n".join(filter(None, paragraphs)), title, footer, ((result_button(quiz, position),),), Tone.GOOD)


def podium(tx: Transaction, quiz: Quiz, why: str) -> Card:
    """The first three, and the two behind them."""
    answers, asked = tx.store.quizzes.answers(quiz.id), len(quiz.state.windows)
    leaders = _leaders(tx, quiz, answers)
    lines = [f"{place}. {medal} {line}" for place, (medal, line) in enumerate(zip(_MEDALS, leaders, strict=False), 1)]
    lines += [f"{place}. {line}" for place, line in enumerate(leaders, 1) if place > len(_MEDALS)]
    body = "\n".join(lines) or ("Nobody is on the podium this time." if answers else "Nobody answered.")
    footer = f"{count(len({answer.account_id for answer in answers}), 'player')}, {count(asked, 'question')}."
    rows = ((result_button(quiz, asked - 1),),) if answers else ()
    return Card(f"{why}\n\n{body}".strip(), "Quiz over · Podium", footer, rows, Tone.GOOD)


def missed_card(tx: Transaction, quiz: Quiz) -> Card | None:
    """For the admin: each question that anyone missed, the worst first. None if nobody answered."""
    if not (every := tx.store.quizzes.answers(quiz.id)):
        return None
    found = []
    for position, question in enumerate(quiz.state.questions):
        answers = [answer for answer in every if answer.position == position]
        misses = [answer for answer in answers if answer.verdict in (Verdict.INCORRECT, Verdict.PARTIAL)]
        if not misses:
            continue
        lines = [f"**Question {position + 1} · {_got_it(answers)}**", literal(glimpse(question.question, 300))]
        lines.append(f"Answer: {literal(glimpse(question.answer, 300))}")
        if isinstance(question, ChoiceQuestion):
            letter, times = Counter(answer.choice for answer in misses).most_common(1)[0]
            lines.append(f"Commonest mistake ({times}): {question.line(LETTERS.index(letter))}")
        found.append((-len(misses) / len(answers), position, "\n".join(lines)))
    paragraphs = [text for *_, text in sorted(found)] or ["Nobody got a question wrong."]
    if undecided := sum(answer.verdict not in _SPLIT for answer in every):
        paragraphs.append(f"I couldn't decide on {count(undecided, 'typed answer')}.")
    return Card("\n\n".join(paragraphs), "What the room missed in the quiz")


def _got_it(answers: Sequence[QuizAnswer]) -> str:
    return f"{sum(answer.verdict is Verdict.CORRECT for answer in answers)} of {len(answers)} got it right"


def _split(question: Question, answers: Sequence[QuizAnswer]) -> list[str]:
    if isinstance(question, ChoiceQuestion):
        taps = Counter(answer.choice for answer in answers)
        parts = {letter: taps[letter] for letter in LETTERS[: len(question.choices)]}
    else:
        verdicts = Counter(answer.verdict for answer in answers)
        parts = {label: verdicts[verdict] for verdict, label in _SPLIT.items()}
        if undecided := len(answers) - sum(parts.values()):
            parts["Undecided, so no points"] = undecided
    return [
        f"- {label}: {number} ({number / len(answers):.0%}) {'█' * round(_BAR * number / len(answers))}".rstrip()
        for label, number in parts.items()
    ]


def _leaders(tx: Transaction, quiz: Quiz, answers: Sequence[QuizAnswer]) -> list[str]:
    """Nobody is named who has no points, or who has asked to stay off leaderboards."""
    names = {each.account_id: each.name for each in tx.store.roster.members(quiz.channel_id) if not each.hidden}
    shown = [each for each in scoring.standings(quiz.state, answers) if each.points and each.account_id in names]
    return [f"{literal(names[each.account_id])} · {count(each.points, 'point')}" for each in shown[:_TOP]]
