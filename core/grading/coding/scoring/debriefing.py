"""The debrief of a reasoning round, from templates."""

from collections.abc import Collection, Sequence

from core.chat.markup import literal
from core.chat.wording import listed
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.domain.runs import Run, Status
from core.grading.coding.results import Defence
from core.grading.coding.rubrics import approach_points
from core.grading.coding.scoring.rules import expressed_misconceptions, missed_edges
from core.grading.coding.scoring.scorecard import FOLLOW_UPS, Cap, Part, Scorecard, Tag
from corpus.problems.model import Problem
from corpus.questions import KeyPoint

_CAPS = {Cap.INCORRECT_APPROACH: "the approach was incorrect", Cap.FAILING_CODE: "the code did not pass its tests"}
_SHORTFALLS = {Mark.PARTIAL: "Partly made", Mark.MISSING: "Missing", Mark.INCORRECT: "Contradicted"}
_ADVICE = {
    Tag.MISCONCEPTION: "Unlearn the misconception above before you try this pattern again.",
    Tag.INCORRECT_APPROACH: "Try your plan on a small example, and against the constraints, before you write code.",
    Tag.FAILING_CODE: "Trace your code by hand before you submit it.",
    Tag.EDGE_CASES: "Check the edges: the code failed on {edges}.",
    Tag.TOO_SLOW: "Find the work that is repeated or never ends.{target}",
    Tag.INCOMPLETE_APPROACH: "Say every step of your plan, and why it works.",
    Tag.MISJUDGED_COMPLEXITY: "Count the cost of each operation inside a loop before you state a complexity.",
    Tag.INCONSISTENT: "Write the code that you described, or say so when your plan changes.",
    Tag.WEAK_JUSTIFICATION: "Practise saying why your solution is right.",
    Tag.WEAK_ADAPTATION: "Practise reworking a solution when a constraint changes.",
}


def debrief(problem: Problem, approach: Grade, run: Run | None, defence: Defence, scorecard: Scorecard) -> str:
    """A card's body: the score and what it rests on, each part and who judged it, misconceptions, and advice."""
    details = {
        Part.APPROACH: _graded(approach, approach_points(problem, approach)),
        Part.CODE: _tested(run),
        Part.CONSISTENCY: _consistency(defence),
    }
    for part, grade, rubric in zip(FOLLOW_UPS, defence.follow_ups, problem.follow_ups, strict=False):
        details[part] = _graded(grade, rubric.key_points)
    blocks = [_headline(scorecard, details)]
    blocks += [
        f"**Critical misconception:** {misconception.claim}\n**In fact:** {misconception.correction}"
        for misconception in expressed_misconceptions(problem, approach, defence)
    ]
    for part, detail in details.items():
        value = scorecard.parts[part]
        earned = "unavailable" if value is None else f"{value:.0%}"
        blocks.append(f"**{part.label.capitalize()}: {earned}** (weight {part.weight}%). {detail}")
    if scorecard.tags:
        blanks = {
            "edges": listed(e.phrase for e in missed_edges(run)),
            "target": problem.target.time and f" The target is {literal(problem.target.time.rstrip('.'))}.",
        }
        blocks.append("\n".join(["**To work on**", *(f"- {_ADVICE[tag].format(**blanks)}" for tag in scorecard.tags)]))
    return "\n\n".join(blocks)


def _headline(scorecard: Scorecard, asked: Collection[Part]) -> str:
    if Part.CODE in scorecard.unavailable:
        return "**No score.** No code was run, so nothing shows whether it is right. Each part stands by itself."
    if scorecard.score is None:
        return "**No score.** It turns on whether your approach is right, and the grader could not tell."
    sentences = [f"**Score: {scorecard.score:g} out of 10.**"]
    if scorecard.caps:
        sentences.append(f"It is capped, from {scorecard.uncapped:g}, because {_CAPS[scorecard.caps[0]]}.")
    judged = listed(part.label for part in scorecard.rests_on)
    if left_out := listed(part.label for part in scorecard.unavailable if part in asked):
        sentences.append(f"It rests on {judged} alone; {left_out} could not be judged, and did not count.")
    else:
        sentences.append(f"It rests on {judged if scorecard.unavailable else 'all five parts'}.")
    return " ".join(sentences)


def _graded(grade: Grade, points: Sequence[KeyPoint]) -> str:
    because = f", because {literal(grade.fallback)}" if grade.fallback else ""
    if grade.verdict is Verdict.UNGRADED:
        return f"Not graded{because}."
    grader = {Judge.LLM: literal(grade.model), Judge.LOCAL: "the local grader"}.get(grade.grader, f"the {grade.grader}")
    if grade.verdict is Verdict.UNSURE:
        opening = f"Read by {grader}{because}. It was unsure."
        return "\n".join([opening, *(f"- Check that you said: {point.text}" for point in points)])
    marks = grade.marks or (Mark.MISSING if grade.verdict is Verdict.INCORRECT else Mark.MET,) * len(points)
    shortfalls = (f"- {_SHORTFALLS[m]}: {p.text}" for p, m in zip(points, marks, strict=False) if m is not Mark.MET)
    opening = f"Graded by {grader}{because}. {literal(grade.explanation)}".rstrip()
    return "\n".join(["Not answered." if grade.grader is Judge.NONE else opening, *shortfalls])


def _tested(run: Run | None) -> str:
    if run is None:
        return "The code was not executed."
    if run.status is Status.UNSUPPORTED:
        return f"The code could not be run here. {literal(run.message)}".rstrip()
    outcome = "passed" if run.status is Status.PASSED else "did not pass"
    counted = f"passed {run.passed} of {run.total} tests" if run.total else f"{outcome} the tests"
    return f"It {counted}. {literal(run.message)}".rstrip()


def _consistency(defence: Defence) -> str:
    if defence.consistency is None:
        return f"Not judged, because {literal(defence.fallback) or 'comparing words with code needs an LLM'}."
    judge = "the measured growth" if defence.measured else literal(defence.model)
    status = defence.consistency.value.replace("-", " ").capitalize()
    return f"{status}, according to {judge}. {literal(defence.reason)}".rstrip()
