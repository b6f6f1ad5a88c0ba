"""Sets a problem: says who runs it and what will not be run, and then shows it."""

from core.chat.actions import Action
from core.chat.cards import Card, Tone
from core.chat.wording import count, listed
from core.domain.attempts import Source, Totals
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer, Kind, Language
from core.domain.runs import DIALECT_NAMES, Dialect
from core.rounds import state
from core.rounds.cards import claim_line
from core.rounds.coding.context import Context
from core.rounds.mock.cards import minutes
from core.rounds.state import CodingRound, Plan, Sitting, Stage
from core.selection.problems import STRONG_ROUNDS, STRONG_SCORE, History, choose_interviewer
from core.turn import Turn
from corpus.problems.model import AnyProblem
from corpus.problems.statement import statement


def who_runs(turn: Turn, plan: Plan, problem: AnyProblem) -> tuple[Interviewer, str]:
    """The interviewer for a round on the problem, and the reason as a clause."""
    learner, coding = turn.learner, turn.store.coding
    history = History(
        plan.interviewer or learner.preferences.interviewer,
        coding.last_result(learner.id, problem.id),
        coding.mastery(learner.id).get(problem.topic, Totals()),
        coding.rounds_scoring(learner.id, STRONG_SCORE, STRONG_ROUNDS),
    )
    return choose_interviewer(problem.difficulty, history)


def start(
    turn: Turn, plan: Plan, problem: AnyProblem, round_id: str, step: int, claim: str = "", mock: Sitting | None = None
) -> None:
    """Open a round on the problem, which may probe a claim or end a mock."""
    learner = turn.learner
    interviewer, reason = who_runs(turn, plan, problem)
    fields = {
        "kind": "reasoning" if plan.kind is Kind.REASONING else "whiteboard",
        "problem_id": problem.id,
        "interviewer": interviewer,
        "language": learner.preferences.dialect if problem.language == "sql" else learner.preferences.language,
        "started_at": turn.now,
        "claim": claim,
        "mock": mock,
    }
    context = Context(
        turn, CodingRound.model_validate({"id": round_id, "step": step, "plan": plan} | fields | state.here(turn))
    )
    _open(context, problem_card(context, reason))


def switch(turn: Turn, action: Action) -> None:
    """Hand the round to the other interviewer, who also keeps the problems after it."""
    context = _untouched(turn, action)
    if context.round.mock:
        raise RefusalError("Adinath runs the whole of a mock.")
    if action.arg(2) not in set(Interviewer) - {context.round.interviewer}:
        raise RefusalError(f"{context.persona.name} is already running this round.")
    interviewer = Interviewer(action.arg(2))
    context.act(interviewer=interviewer, plan=context.round.plan.model_copy(update={"interviewer": interviewer}))
    _open(context, Card(f"{context.persona.name} takes over. {context.persona.style} {_from_scratch(context)}".strip()))


def approach_only(turn: Turn, action: Action) -> None:
    """Go on in words alone, which suits a phone."""
    context = _untouched(turn, action)
    context.act(approach_only=True)
    _open(context, Card("No code this time. I grade your explanation against the problem's rubric, and run nothing."))


def problem_card(context: Context, reason: str = "") -> Card:
    """The problem, after what the learner should know before reading it."""
    round_, problem, persona = context.round, context.problem, context.persona
    title = f"{round_.kind.title()} · {problem.title}" + (f" · {problem.difficulty}" if persona.mentors else "")
    if round_.plan.source is Source.REVIEW:
        title = f"Review {round_.plan.position} of {len(round_.plan.queue)} · {title}"
    style = persona.style if context.whiteboard else "You explain, code, and then answer two follow-ups."
    notices = [f"{persona.name} runs this round{f', {reason}' if reason else ''}. {style}"]
    if round_.mock:
        title = f"Mock interview · {problem.title}"
        left = minutes(round_.mock.deadline - context.turn.now)
        notices = [f"You have {left}. No hints, and no results until the scorecard."]
    if problem.language == "sql":
        change = context.turn.command(
            "settings", "dialect:postgres" if context.language != "postgres" else "dialect:mysql"
        )
        notices.append(f"Write {DIALECT_NAMES[Dialect(context.language)]}, or change that with {change}.")
    elif context.language != Language.PYTHON:
        instead = "An LLM reads it instead, and" if context.turn.services.panel.llm else "So"
        notices.append(
            f"**I can't run {Language(context.language).label}**, so your code will not be executed. "
            f"{instead} I grade your explanation against the rubric. The examples are spelt in Python."
        )
    hidden = count(len(problem.hidden), "hidden data set" if problem.language == "sql" else "hidden case")
    paragraphs = (" ".join(notices), claim_line(round_.claim), _from_scratch(context), statement(problem))
    body = "\n\n".join(filter(None, paragraphs))
    return Card(body, title, f"{hidden} · {problem.id}", tone=Tone.PRIMARY)


def _from_scratch(context: Context) -> str:
    names = listed(context.ruled_out, "or")
    return f"**Build it from scratch**, without {names}." if names else ""


def _open(context: Context, card: Card) -> None:
    if context.round.approach_only:
        line = "Tell me how you would solve it, and what that costs in time and space."
        stage = Stage.CODE if context.whiteboard else Stage.APPROACH
        context.ask(stage, line if context.persona.mentors else "State your approach and its complexity.", card)
    else:
        context.ask(Stage.APPROACH, context.persona.asks_approach, card)


def _untouched(turn: Turn, action: Action) -> Context:
    context = Context.at(turn, action)
    if context.round.has_work:
        raise RefusalError("That can only change before you begin. Finish this problem, and choose at the next.")
    return context
