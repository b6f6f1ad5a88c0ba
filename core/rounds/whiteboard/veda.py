"""Veda's whiteboard: the approach, the bottleneck, attempts with results and hints, and then a "what if"."""

from core.chat.actions import Action
from core.chat.cards import Card
from core.chat.markup import literal
from core.domain.errors import RefusalError
from core.domain.grades import Verdict
from core.rounds.coding import judging
from core.rounds.coding.findings import TONES, findings, headline
from core.rounds.coding.outcomes import LAST_TIER, Flaw, Outcome, Result
from core.rounds.coding.state import PREPARED, About, Probe, Stage
from core.rounds.whiteboard.board import Board
from core.rounds.whiteboard.review import close_whiteboard

_BOTTLENECK = "Where is the bottleneck in your approach? Which step costs the most as the input grows?"
_NO_RUBRIC = "This problem has no rubric to hold that against, so the tests will tell us."
_TIERS = {1: "a question", 2: "the structure", 3: "an edge case", 4: "part of the way"}
_TRACES = {
    Flaw.APPROACH: "Let's trace it. Take that input through your code by hand: where does it first go astray?",
    Flaw.ERROR: "Let's trace it. What does each name on that line hold at the moment it fails?",
    Flaw.SLOW: "Let's trace the cost. Which work does your code do again and again?",
    Flaw.LOGIC: "Let's trace it. Make up a larger input and follow your code by hand. Does each step do what you said?",
    Flaw.EDGE: "You're close. What if the input is like that? Follow your code through it, line by line.",
}


def hear(context: Board, text: str) -> None:
    """Take a reply in words."""
    stage = context.round.stage
    context.note_reply(text)
    if stage is Stage.APPROACH and not context.problem.has_rubric:
        context.ask(Stage.BOTTLENECK, f"{_NO_RUBRIC}\n\n{_BOTTLENECK}")
    elif stage is Stage.APPROACH:
        context.await_grade()
        if context.turn.services.panel.llm or not context.turn.services.panel.local.ready:
            context.turn.announce_wait("Saved. Reading it…")
        judging.judge_approach(context, text, NudgeOnApproach)
    elif stage is Stage.QUESTIONS:
        close_whiteboard(context)
    elif stage is Stage.BOTTLENECK:
        context.ask(
            Stage.CODE,
            "Keep that in mind. Now write it, and submit it with anything more to say. There is no Run button.",
        )
    elif "```" in text:
        context.ask(Stage.CODE, "I took that as part of your thinking. Submit the whole solution when you're ready.")
    else:
        context.ask(Stage.CODE, "Follow that thought in the code, and submit it when you're ready.")


class NudgeOnApproach(judging.JudgeApproach):
    """Says at once if the approach is flawed, and asks for the bottleneck."""

    kind = "veda-approach"

    def carry_on(self, context: Board) -> None:
        grade, problem = context.round.approach, context.problem
        rethink = f"Try it on the first example, and ask whether it {context.language.goal(problem)}."
        if grade and grade.misconceptions:
            remark = f"Let me stop you on one thing. {problem.misconceptions[grade.misconceptions[0]].correction}"
        else:
            remark = {
                Verdict.CORRECT: "Yes, that will work.",
                Verdict.PARTIAL: f"That's a good start, though I think a step is missing. {rethink}",
                Verdict.INCORRECT: f"I don't think that gets us there yet. {rethink}",
            }.get(grade.verdict if grade else Verdict.UNSURE, "I follow some of that, and the tests will tell us more.")
        context.ask(Stage.BOTTLENECK, f"{remark}\n\n{_BOTTLENECK}")


class ShowResult(judging.JudgeSubmission):
    """Shows the result, and traces a failure with the learner or asks "what if"."""

    kind = "veda-submission"

    def carry_on(self, context: Board, outcome: Outcome) -> None:
        card = Card("\n\n".join(findings(context.problem, outcome)), headline(outcome), tone=TONES[outcome.result])
        if outcome.result is Result.FULL:
            fitted = literal(outcome.dry_run.question) if outcome.dry_run else ""
            prepared = context.problem.follow_ups
            if not (fitted or prepared):
                context.turn.post(card)
                close_whiteboard(context)
                return
            question = fitted or prepared[-1].question
            praise = "Well done." if outcome.run else "That approach is sound."
            probe = Probe(about=About.CORRECTNESS if fitted else PREPARED[len(prepared) - 1], question=question)
            context.ask(Stage.QUESTIONS, f"{praise} {question}", card, probe)
        elif outcome.run is None and not context.problem.has_rubric:
            context.ask(Stage.CODE, "Press Finish to compare it with the solution.", card)
        elif outcome.run is None:
            context.ask(
                Stage.CODE, "Try it again with more detail, or press Finish to compare it with the solution.", card
            )
        elif outcome.flaw is Flaw.ERROR and not outcome.run.failed_midway:
            context.ask(Stage.CODE, "That didn't run. Read the message: what does it point to?", card)
        elif outcome.flaw:
            context.ask(Stage.CODE, _TRACES[outcome.flaw], card)
        else:
            context.ask(Stage.CODE, "That doesn't count against you. Could you write it another way?", card)


def hint(context: Board, action: Action) -> None:
    """Give the hint that is on offer: the LLM's if it wrote one for this tier and this attempt, else the problem's."""
    tier = context.hint_tier
    if action.arg(2) != str(len(context.round.hints)):
        raise RefusalError("You already have that hint.")
    if tier is None:
        raise RefusalError(_why_no_hint(context))
    text = context.problem.hints[tier - 1]
    if context.judged:
        submission, outcome = context.judged[-1]
        if outcome.dry_run and not submission.hint and tier == outcome.hint_tier:
            text = literal(outcome.dry_run.hint) or text
        context.turn.store.coding.add_hint(submission.id, f"{submission.hint}\n\n{text}".strip())
    else:
        context.round.early_hints += 1
    context.round.hints += ((tier, text),)
    context.act()
    problem = context.problem
    which = f"{tier} of {len(problem.hints)}" if problem.imported else f"tier {tier} of {LAST_TIER}, {_TIERS[tier]}"
    context.post(Card(context.persona.says(text), f"Hint · {which}"))


def _why_no_hint(context: Board) -> str:
    if not (context.persona.mentors and context.round.rules.hints):
        return context.persona.says("No hints.")
    if context.round.stage is Stage.QUESTIONS:
        return "You have solved it, and this last question has no hint. Answer it, or press Finish."
    if not context.problem.hints:
        return "This problem came with no hints. Finish shows the solution."
    if context.tier_for(None) is None:
        return "There are no more hints. Finish shows the solution."
    return "Your next attempt unlocks another hint, so give it a try first."
