"""What an interviewer asks next, given what an answer lacks. Pure."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.chat.markup import mention
from core.domain.grades import Mark
from core.grading.local.text import terms
from core.grading.stories.grade import Element, Finding, StoryGrade
from core.rounds.behavioural.state import BehaviouralRound
from corpus.behavioural import Form

MOST = 3
OWN = "own"
"""What the question's own follow-up is about."""

_QUOTE_LIMIT = 140
_IF_MISSING = {
    Element.SITUATION: "Take me to one particular occasion. When was it, who was there, and what was at stake?",
    Element.ACTIONS: "What did you do yourself? Take me through it, step by step.",
    Element.RESULT: "How did it end, and how did you know it worked?",
    Element.LEARNING: "What did you learn from it, and what do you do differently now?",
    Element.BACKGROUND: "What work have you done so far: which roles, on what, and for how long?",
    Element.EXAMPLE: "Give me one thing from your own work that shows it.",
    Element.REASON: "What in particular do you want from your next job, and why that?",
}
_IF_THIN = {
    Element.SITUATION: "Which occasion was that, and what was at stake?",
    Element.ACTIONS: "What exactly did you do, step by step?",
    Element.RESULT: "How did you know it worked? What changed that someone could see or count?",
    Element.LEARNING: "What do you do differently now, because of it?",
    Element.BACKGROUND: "Which roles were those, on what, and for how long?",
    Element.EXAMPLE: "What was your own part in that, and what came of it?",
    Element.REASON: "Why that, for you in particular?",
}
_PLAINLY = {
    Element.SITUATION: "I'm after one real event, and not how things usually go: the project, the people, the problem.",
    Element.ACTIONS: "leave the team aside, and tell me the things that you did, in sentences that start with “I”.",
    Element.RESULT: "what was different afterwards? A figure is best, and a change that others saw will do.",
    Element.LEARNING: "name one thing that you have done differently since.",
    Element.BACKGROUND: "the facts of your career so far, in a sentence or two.",
    Element.EXAMPLE: "one real piece of work of yours that bears out what you said.",
    Element.REASON: "what is true of you in particular, and why, in words that would not fit everyone.",
}


@dataclass(frozen=True, slots=True)
class Probe:
    """A follow-up question."""

    about: str
    text: str
    """In Markdown."""


def next_probe(round_: BehaviouralRound, grade: StoryGrade) -> Probe | None:
    """The most pressing thing that has not been asked. An answer that was complete gets the question's own."""
    if len(round_.probed) >= MOST or grade.score is None:
        return None
    if probe := next((each for each in _wanted(round_, grade) if each.about not in round_.probed), None):
        return probe
    return None if round_.probed else Probe(OWN, round_.question.probe)


def plainly(round_: BehaviouralRound) -> str:
    """What is being asked now, in other words."""
    about = round_.probed[-1] if round_.probe else ""
    if about == OWN:
        return f"stay with what you have just told me, and go one step further. {round_.probe}"
    return next((line for element, line in _PLAINLY.items() if element == about), round_.question.plainly)


def _wanted(round_: BehaviouralRound, grade: StoryGrade) -> Iterator[Probe]:
    # An answer with nothing in it is not about something else, and is better asked for an occasion.
    if not grade.relevant and any(finding.mark is Mark.MET for finding in grade.findings):
        yield Probe("question", f"I don't yet see how that answers my question. {round_.question.plainly}")
    if round_.claim and not set(terms(round_.claim)) & set(terms(round_.whole)):
        yield Probe("claim", f"I asked about {mention(round_.claim, _QUOTE_LIMIT)}. Where does that come in?")
    for element in grade.gaps:
        finding = grade.finding(element)
        if element is Element.REASON and round_.question.form is Form.REASONS and not finding.quote:
            yield Probe(element, f"Give me your own answer in a sentence, with its reason. {round_.question.plainly}")
        else:
            yield Probe(element, _on(finding, only_we=grade.only_we))


def _on(finding: Finding, *, only_we: bool) -> str:
    words = mention(finding.quote, _QUOTE_LIMIT) if finding.quote else ""
    if finding.element is Element.ACTIONS and only_we:
        return f"You said “we”{f': {words}' if words else '.'} What did you do, yourself?"
    return f"You said {words} {_IF_THIN[finding.element]}" if words else _IF_MISSING[finding.element]
