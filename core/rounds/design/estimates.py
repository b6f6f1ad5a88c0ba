"""Checks a learner's figures against a case's estimates.

A figure goes to an estimate by its unit and the words around it, never by how well it would fit.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.rounds.design.figures import PERIODS, Figure, figures_in, period_in, readable
from corpus.cases import Estimate, Fact
from corpus.questions import Record

FACTOR = 3
"""How many times too high or too low a figure may be."""
_PEAK = 10
_WIDEST_RANGE = 10
_MOST_GUESSES = 3

_SENTENCE = re.compile(r"\n|;|(?<=[.!?])\s")
_CLAUSE = re.compile(r",|\b(?:and|but|while|against|versus|vs|so|which)\b|[(|]")
_OPERATOR = r"(?:[*×/÷+]|\b(?:x|times|plus|divided by|multiplied by))"
_OPERAND_BEFORE = re.compile(rf"{_OPERATOR}(?: the| those| about)?[ (~]*$")
_OPERAND_AFTER = re.compile(rf"[ )]*(?:{_OPERATOR}|over)[ (~]*(?:\d|a hundred|two|three|five|ten)(?!\w* years)")
_FILLER = r"(?:\W|\b(?:about|around|roughly|nearly|approximately|say|some|just|under|over|only|an?|total|of)\b)*"
_RESULT = re.compile(rf"(?:[=≈→]|->|\b(?:is|are|so|or|gives?|makes?|means|that's|to|get|need|it)\b){_FILLER}$")
_CORRECTION = re.compile(r"\b(?:actually|sorry|i mean|make that|correction|rather|oops|wait|no,)")
_RAISED = re.compile(r"\b(?:peak|spike|burst|busiest|rush|replica|copies|headroom)")
_EACH = re.compile(r" ?(?:(?:per|an?|for each|for every) |/)([a-z]+)| (each|apiece)\b")
_COMMON = frozenset({"the", "for", "per", "and", "each", "all", "over", "after", "with", "from", "that", *PERIODS})


class Checked(Record):
    """A learner's figure for one estimate."""

    index: int
    """Which of the estimates, counting from 0."""
    name: str
    words: str
    value: float
    """In the estimate's base unit, as `expected` is."""
    expected: float
    close: bool
    committed: bool = True
    """Whether it is one figure, and neither a wide range nor the last of many guesses."""
    value_text: str
    expected_text: str


@dataclass(frozen=True)
class _Said:
    """A figure among its words, which are in lower case."""

    figure: Figure
    words: str
    lead: str
    """From the figure before it, or from the start of its sentence."""
    tail: str
    """What follows, if it is not the next figure's lead."""
    before: str
    after: str
    earlier: str
    """The sentence before."""

    @property
    def raised(self) -> bool:
        """Whether it is a peak, or counts replicas."""
        near = f"{_CLAUSE.split(self.lead)[-1]} {self.figure.noun} {self.tail}"
        return bool(_RAISED.search(near) or (_RAISED.search(self.lead) and "average" not in near))


def check(estimates: Sequence[Estimate], text: str, facts: Sequence[Fact] = ()) -> list[Checked]:
    """A result for each estimate that the text gives a figure for, in the estimates' order.

    Steps of working and figures repeated from the facts do not count. A later figure corrects an earlier one.
    """
    given = [figure for fact in facts for figure in figures_in(fact.reply)]
    offered: dict[int, list[_Said]] = {}
    for said in _results(text):
        index, named = _meant(estimates, said)
        if index is None or _is_input(estimates[index], said, given):
            continue
        if named or index not in offered or _RESULT.search(said.lead) or _CORRECTION.search(said.before):
            offered.setdefault(index, []).append(said)
        elif not re.search("[a-z]{3}", said.lead):  # A bare list of figures.
            offered[index].append(said)
    return [_checked(index, estimates[index], offered[index]) for index in sorted(offered)]


def _results(text: str) -> Iterator[_Said]:
    earlier = ""
    for written in _SENTENCE.split(re.sub(r"(?<!\d)\*\*|\*\*(?!\d)|`", "", text)):
        sentence = re.sub(r"^(?:\d\d?[.)]|[-*•])(?: |$)", "", " ".join(written.split()))
        figures = figures_in(sentence)
        for place, figure in enumerate(figures):
            before, after = sentence[: figure.start].lower(), sentence[figure.end :].lower()
            lead = before[figures[place - 1].end if place else 0 :]
            gap = after[: figures[place + 1].start - figure.end] if figures[place + 1 :] else after + ","
            tail = _CLAUSE.split(gap)[0] if _CLAUSE.search(gap) else ""
            if place and (clause := _CLAUSE.search(lead)):
                lead = lead[clause.start() :]
            operand = _OPERAND_BEFORE.search(lead) or (_OPERAND_AFTER.match(after) and not re.search("[=≈]", lead))
            if not operand and not lead.endswith(("not ", "instead of ")):
                yield _Said(figure, sentence[figure.start : figure.end], lead, tail, before, after, earlier)
        earlier = sentence.lower() or earlier


def _meant(estimates: Sequence[Estimate], said: _Said) -> tuple[int | None, bool]:
    """Which estimate the figure is for, and whether the words next to it say so."""
    alike = [index for index, estimate in enumerate(estimates) if _sized(estimate) == said.figure.sized]
    fitting = [index for index in alike if _fits(estimates[index], said)]
    near = [said.figure.noun.lower(), said.lead, said.tail]
    if said.tail.startswith((" for ", " of ")) and not said.lead.rstrip(" ~").endswith((":", "=")):
        near.insert(1, near.pop())
    for words in near:
        if (index := _cued(estimates, fitting, words)) is not None:
            return index, True
    if _cued(estimates, alike, " ".join(near)) is not None and _cued(estimates, fitting, said.before) is None:
        return None, False
    united = said.figure.sized or _period(said)
    if not (united or _RESULT.search(said.lead) or _CORRECTION.search(said.before)):
        return None, False
    for words in (said.before, said.after, said.earlier):
        if (index := _cued(estimates, fitting, words)) is not None:
            return index, False
    leads_on = any(later.sized == said.figure.sized for later in figures_in(said.after))
    if leads_on and _cued(estimates, alike, said.before) is not None:
        return None, False  # A step on the way to another estimate.
    exact = [index for index in fitting if _timed(estimates[index]) == bool(_period(said))]
    return (exact[0] if united and len(exact) == 1 else None), False


def _cued(estimates: Sequence[Estimate], among: Sequence[int], words: str) -> int | None:
    """The estimate with most cues in the words, or else with the last. Its name's own words are weaker cues."""
    scores = {}
    for index in among:
        others = " ".join(f"{estimates[other].name} {estimates[other].cues}" for other in among if other != index)
        own = [word for word in _name_words(estimates[index]) if word not in others.lower()]
        cues, named = _places(estimates[index].cues, words), _places(own, words)
        if cues or named:
            scores[index] = (bool(cues), len({*cues, *named}), max(cues or named))
    return max(scores, key=lambda index: scores[index], default=None)


def _places(cues: Sequence[str], words: str) -> list[int]:
    stems = (re.escape(re.sub(r"(?<=\w{4})e$", "", cue.lower())) for cue in cues)
    return [found.start() for stem in stems for found in re.finditer(rf"(?<![a-z]){stem}", words)]


def _name_words(estimate: Estimate) -> list[str]:
    words = (word.removesuffix("s") for word in re.findall("[a-z]{3,}", estimate.name.lower()))
    return [word for word in words if word not in _COMMON]


def _fits(estimate: Estimate, said: _Said) -> bool:
    """Whether the figure's unit is one that the estimate could be given in."""
    figure, each = said.figure, _EACH.match(said.after)
    if each and not re.search(rf"\b(?:{each[1] or 'each|per|an?'})", estimate.name.lower()):
        return False
    if figure.period:
        return _timed(estimate) or figure.period == period_in(estimate.name)
    if figure.sized:
        return not _timed(estimate) or bool(_period(said)) or (period_in(estimate.name) or 1) > 1
    if said.words.lower().split()[0] in ("one", "a"):
        return figure.amount > 1
    return not figure.noun or bool(_places([*estimate.cues, *_name_words(estimate)], figure.noun.lower()))


def _is_input(estimate: Estimate, said: _Said, given: Sequence[Figure]) -> bool:
    """Whether the figure only repeats a fact, or a step on the way to the estimate."""
    figure = said.figure
    if not any(
        (other.sized, other.period) == (figure.sized, figure.period or (other.period and _period(said)))
        and math.isclose(other.amount, figure.amount)
        for other in (*given, *figures_in(estimate.working))
    ):
        return False
    as_asked = estimate.measure != "rate" or (_period(said) or 1) == (period_in(estimate.name) or 1)
    return not (as_asked and 0.8 < _value(estimate, said) / estimate.value < 1.25)


def _checked(index: int, estimate: Estimate, offered: Sequence[_Said]) -> Checked:
    wanted = [said for said in offered if said.raised == bool(_RAISED.search(estimate.name.lower()))] or offered
    said = offered[-1] if _CORRECTION.search(offered[-1].lead) and not offered[-1].raised else wanted[-1]
    value = _value(estimate, said)
    most = _PEAK if said.raised and not _RAISED.search(estimate.name.lower()) else FACTOR
    guesses = {round(math.log(_value(estimate, other) / value, FACTOR)) for other in wanted}
    committed = said.figure.spread <= _WIDEST_RANGE and len(guesses) <= _MOST_GUESSES
    period = (period_in(estimate.name) or 1) if _timed(estimate) else None
    period = period if period is None or period in PERIODS.values() else 1
    return Checked(
        index=index,
        name=estimate.name,
        words=said.words,
        value=value,
        expected=estimate.value,
        close=committed and 1 / FACTOR <= value / estimate.value <= most * 1.05,
        committed=committed,
        value_text=readable(value * (period or 1), _sized(estimate), period),
        expected_text=readable(estimate.value * (period or 1), _sized(estimate), period),
    )


def _value(estimate: Estimate, said: _Said) -> float:
    return said.figure.amount / ((_period(said) or period_in(estimate.name) or 1) if _timed(estimate) else 1)


def _period(said: _Said) -> float | None:
    """The figure's own period, or that of a heading such as "Writes a second:"."""
    heading = said.before.partition(":")[0] if ":" in said.before else ""
    return said.figure.period or period_in(said.lead) or (None if figures_in(heading) else period_in(heading))


def _sized(estimate: Estimate) -> bool:
    return estimate.measure in ("bytes", "throughput")


def _timed(estimate: Estimate) -> bool:
    return estimate.measure in ("rate", "throughput")
