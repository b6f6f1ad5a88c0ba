"""What a coding round's interviewer can say when asked about the problem or about their own question. Pure."""

from core.rounds.coding.state import About, CodingRound, Stage
from core.rounds.kind import Subject
from corpus.problems.model import AnyProblem
from corpus.problems.statement import examples

_AT_STAGE = {
    Stage.APPROACH: "before any code, describe the steps that would turn the input into the result.",
    Stage.BOTTLENECK: "if the input were a thousand times larger, which of your steps would take most of the time?",
    Stage.CODE: "write the whole solution as code, and send it.",
}
_ABOUT = {
    About.CORRECTNESS: "convince me that it gives the right result for every valid input.",
    About.COST: "how do its running time and its memory grow with the input? Give both in big O, with your reason.",
    About.BREAKING_INPUT: "name an unusual but valid input that you would test first, and say what could go wrong.",
    About.DOUBTS: "if your code has a bug, where is it most likely to be?",
    About.GAP: "what you told me and what your code does are not the same. Which did you mean?",
    About.SOLUTION: "this is about your solution as it stands. Answer in words, with your reason.",
    About.WHAT_IF: "suppose that the problem changed like this. What would you do differently? Words will do.",
}


def subject(problem: AnyProblem, round_: CodingRound, awaited: str) -> Subject:
    """The problem, at the point that the round has reached."""
    probe = round_.probe
    plainly = f"{_ABOUT[probe.about]}\n\n{probe.question}" if probe else _AT_STAGE.get(round_.stage, awaited)
    constraints = "\n".join(f"- {constraint}" for constraint in problem.constraints)
    assume = f"This is all that you may assume:\n{constraints}\n\n{awaited}"
    if not constraints:
        assume = f"This problem lists no constraints, so assume only what its statement says.\n\n{awaited}"
    return Subject(problem, awaited, plainly, assume, examples(problem))
