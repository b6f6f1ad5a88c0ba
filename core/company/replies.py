"""The shapes of the model's three replies. Their descriptions are part of the prompts."""

from typing import Literal

from pydantic import BaseModel, Field

from corpus.problems.model import Edge
from corpus.questions import Difficulty

_ARGS = "The positional arguments as one JSON array, under 400 characters. Never the result."


class HiddenInput(BaseModel):
    """The input of a hidden case."""

    edge: Edge
    args: str = Field(description=_ARGS)


class WrongCode(BaseModel):
    """A solution that runs, and that is wrong on a hidden case or too slow."""

    why: str = Field(description="The mistake, in one sentence.")
    code: str


class Draft(BaseModel):
    """A coding problem, without any expected output."""

    title: str = Field(description="Two to five words that do not give the technique away.")
    pattern: str = Field(description="The id of the technique, from `patterns`.")
    difficulty: Difficulty
    statement: str = Field(description="The task in under 200 words, with no examples. It settles every edge case.")
    constraints: list[str] = Field(description="Two to five bounds on the input.")
    entry: str = Field(description="The name of the function or the class.")
    is_class: bool
    any_order: bool = Field(description="Whether the result is a list whose items may come in any order.")
    starter: str = Field(description="The typed signatures, with `...` for each body.")
    reference: str = Field(description="The best solution, complete.")
    time: str = Field(description="The reference's time, such as O(n log n).")
    space: str
    growth: Literal["sublinear", "linear", "quadratic", "none"] = Field(
        description="How the reference's time grows with the n of `scaled`. Linear includes n log n. Else none."
    )
    samples: list[str] = Field(description=f"Two or three small inputs to show. Each: {_ARGS}")
    hidden: list[HiddenInput] = Field(description="Eight to twelve other inputs, over at least three kinds of edge.")
    generators: str = Field(description="Python that defines `random_args(rng)` and `scaled(n, rng)`.")
    wrong: list[WrongCode] = Field(description="Two mistakes that candidates make.")


class Solution(BaseModel):
    """A solution to the problem."""

    code: str = Field(description="Complete Python, with no code fence.")


class Point(BaseModel):
    """One claim that a full answer makes."""

    text: str = Field(description="One plain, full sentence.")
    also: list[str] = Field(description="Two other ways in which a candidate might say it.")


class FalseBelief(BaseModel):
    """Something that candidates wrongly believe about the problem."""

    claim: str
    correction: str


class FollowUp(BaseModel):
    """A question for after the solution, to be answered in words."""

    question: str
    answer: str
    key_points: list[Point] = Field(description="Two or three, each made in the answer.")


class Notes(BaseModel):
    """What an interviewer needs in order to run the problem."""

    explanations: list[str] = Field(description="For each example in order, one sentence on why that is its result.")
    approach: str = Field(description="The reference's approach and complexity, in about four sentences.")
    key_points: list[Point] = Field(description="Two to four, each made in the approach, and none on complexity.")
    misconceptions: list[FalseBelief] = Field(description="One or two.")
    mistakes: list[str] = Field(description="Two common slips, a sentence each.")
    hints: list[str] = Field(
        description="Exactly four, with no code: a conceptual question, a structural hint, an edge-case warning "
        "and a partial reveal."
    )
    follow_ups: list[FollowUp] = Field(description="Exactly two.")
