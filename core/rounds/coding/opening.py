"""Sets a problem: says who runs it and what will not be run, and then shows it."""

from dataclasses import replace
from typing import Any

from core.chat.actions import Action
from core.chat.cards import Card, Tone
from core.chat.wording import count, listed
from core.domain.attempts import Source, Totals
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.languages.registry import answering, running
from core.rounds.cards import claim_line, time_left
from core.rounds.coding.context import Context
from core.rounds.coding.state import CodingRound, Stage
from core.rounds.state import Plan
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


def switch(context: Context[Any], action: Action) -> None:
    """Hand the round to the other interviewer, who also keeps the problems after it."""
    round_ = _untouched(context)
    if round_.rules.holds_feedback:
        raise RefusalError(f"{context.persona.name} runs the whole of {round_.rules.occasion}.")
    if action.arg(2) not in set(Interviewer) - {round_.interviewer}:
        raise RefusalError(f"{context.persona.name} is already running this round.")
    round_.interviewer = Interviewer(action.arg(2))
    round_.plan = replace(round_.plan, interviewer=round_.interviewer)
    context.act()
    line = f"{context.persona.name} takes over. {context.persona.style} {_from_scratch(context)}"
    ask_for_approach(context, Card(line.strip()))


def approach_only(context: Context[Any], _action: Action) -> None:
    """Go on in words alone, which suits a phone."""
    if not context.problem.has_rubric:
        raise RefusalError("This problem has no rubric to grade an approach against, so it needs code.")
    _untouched(context).approach_only = True
    context.act()
    line = "No code this time. I grade your explanation against the problem's rubric, and run nothing."
    ask_for_approach(context, Card(line))


def problem_card(context: Context[Any], reason: str = "") -> Card:
    """The problem, after what the learner should know before reading it."""
    round_, problem, persona = context.round, context.problem, context.persona
    title = f"{round_.kind.title()} · {problem.title}" + (f" · {problem.level}" if persona.mentors else "")
    if round_.plan.source is Source.REVIEW:
        title = f"Review {round_.plan.position} of {len(round_.plan.queue)} · {title}"
    notices = [f"{persona.name} runs this round{f', {reason}' if reason else ''}. {context.style}"]
    if round_.rules.heading:
        title, notices = f"{round_.rules.heading} · {problem.title}", [round_.rules.intro]
        notices[:0] = [f"You have {left}."] if (left := time_left(round_.rules, context.turn.now)) else []
    if not (context.language.runs or problem.has_rubric):
        tested = listed(running(answering(problem)), "or")
        notices.append(
            f"**I can't run {context.language.label}**, and this problem has no rubric, so I can judge only {tested}."
        )
    elif notice := context.language.notice(context.turn.command, has_llm=bool(context.turn.services.panel.llm)):
        notices.append(notice)
    elif others := _other_languages(context):
        notices.append(others)
    hidden = count(len(problem.hidden), f"hidden {context.language.case_noun}")
    task = statement(problem, context.language.tag, context.language.starter(problem))
    paragraphs = (" ".join(notices), claim_line(round_.claim), _from_scratch(context), task)
    body = "\n\n".join(filter(None, paragraphs))
    return Card(body, title, f"{hidden} · {problem.id}", tone=Tone.PRIMARY)


def _other_languages(context: Context[Any]) -> str:
    """For a first problem, which is in Python before anyone has said what they write."""
    turn, language = context.turn, context.language
    others = running(each for each in answering(context.problem) if each.tag != language.tag)
    if not (others and language.native) or turn.store.coding.mastery(turn.learner.id):
        return ""
    return f"You can also write {listed(others, 'or')}: just send it, or choose it in {turn.command('settings')}."


def _from_scratch(context: Context[Any]) -> str:
    names = listed(context.ruled_out, "or")
    return f"**Build it from scratch**, without {names}." if names else ""


def ask_for_approach(context: Context[Any], card: Card) -> None:
    """Ask the first question, under the card."""
    if context.round.approach_only:
        line = "Tell me how you would solve it, and what that costs in time and space."
        line = line if context.persona.mentors else "State your approach and its complexity."
        context.ask(context.stage_of_words_alone, line, card)
    else:
        context.ask(Stage.APPROACH, context.persona.asks_approach, card)


def _untouched(context: Context[Any]) -> CodingRound:
    if context.is_begun:
        raise RefusalError("That can only change before you begin. Finish this problem, and choose at the next.")
    round_: CodingRound = context.round
    return round_
