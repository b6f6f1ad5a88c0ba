"""The debrief: each element with the learner's own words, and what to do about it. Pure."""

from dataclasses import replace
from datetime import date

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone, rows_of
from core.chat.markup import literal, mention
from core.chat.wording import listed, when
from core.domain.attempts import Attempt, Rating
from core.domain.grades import Grade, Judge, Mark, Verdict
from core.grading.stories.grade import ELEMENTS, Element, Finding, StoryGrade
from core.rounds.cards import graded_by, report_button, verdict_rows, why_hard
from core.rounds.hosting import Gap
from core.rounds.ledger import Scheduled
from core.rounds.state import Round
from corpus.behavioural import BehaviouralQuestion

_QUOTE_LIMIT = 130
_HEADLINES = {
    Verdict.CORRECT: ("Complete", Tone.GOOD),
    Verdict.PARTIAL: ("Has gaps", Tone.MIXED),
    Verdict.INCORRECT: ("Not there yet", Tone.BAD),
    Verdict.UNGRADED: ("Saved, but not judged", Tone.NEUTRAL),
}
_ICONS = {Mark.MET: "✅", Mark.PARTIAL: "🟡"}
_ELEMENTS = {  # Its name, what a thin one lacks, and what to do about it.
    Element.SITUATION: ("Situation", "vague", "Open with one occasion: when, who, and what was at stake."),
    Element.ACTIONS: ("Your actions", "thin", "Say what you did yourself, step by step, as “I”."),
    Element.RESULT: ("Result", "no evidence", "End on what changed, with a figure or something that others saw."),
    Element.LEARNING: ("What you learnt", "general", "Add one thing that you have done differently since."),
    Element.BACKGROUND: ("Background", "vague", "Give the facts: your roles, your field and your years in it."),
    Element.EXAMPLE: ("Example", "thin", "Back it with one piece of your own work, and what came of it."),
    Element.REASON: (
        "Your reason",
        "general",
        "Give your own answer and its reason, in words that would not fit everyone.",
    ),
}
_LIMITS = "never whether it is true, or how you come across."


def out_of_ten(story: StoryGrade) -> float | None:
    """The score, to the nearest half."""
    return None if story.score is None else round(story.score * 20) / 2


def summary(story: StoryGrade) -> str:
    """One line of plain text."""
    headline = _HEADLINES[story.verdict][0] if story.relevant or not _has_any(story) else "Off the question"
    return headline if story.score is None else f"{headline} · {out_of_ten(story):g} of 10"


def review(question: BehaviouralQuestion, story: StoryGrade, first: StoryGrade | None, answer: str) -> str:
    """In Markdown. `first` is how the answer stood before any probe."""
    if story.score is None:
        return "I couldn't judge this one. Compare it with the example, and say how you did."
    if not answer:
        return f"You gave no answer. **Where to look for one:** {question.hint}\n\n{question.example}"
    lines = [_line(finding, story, first) for finding in story.findings]
    if _has_any(story):
        lines.append("✅ It answers this question." if story.relevant else "❌ **It does not answer this question.**")
    judged = "Only structure and evidence were judged," if story.grader is Judge.LOCAL else "I judged how it is told,"
    steps = " ".join(gap.what for gap in gaps(question, story, first)[:2])
    advice = f"**Next time:** {steps}" if steps else ""
    paragraphs = ("\n".join(lines), literal(story.explanation), advice, f"{judged} {_LIMITS}")
    return "\n\n".join(filter(None, paragraphs))


def evidence(story: StoryGrade, first: StoryGrade | None) -> str:
    """The review's lines on the two elements that say most."""
    telling = [each for each in story.findings if each.element not in (Element.SITUATION, Element.LEARNING)]
    return "\n".join(_line(finding, story, first) for finding in telling[-2:])


def gaps(question: BehaviouralQuestion, story: StoryGrade, first: StoryGrade | None) -> tuple[Gap, ...]:
    """What to do better, the weightiest first."""
    steps = [] if story.relevant or not _has_any(story) else [f"Answer the question that was asked. {question.hint}"]
    if story.grader is Judge.LEARNER:
        steps.append(f"Have a story ready on {question.theme}.")
    shares = ELEMENTS[question.form]
    lacking = sorted(story.gaps, key=lambda element: -shares[element]) if _has_any(story) else story.gaps
    steps += [_ELEMENTS[element][2] for element in lacking]
    if asked := [_ELEMENTS[each.element][0].lower() for each in story.findings if _drawn_out(each, first)]:
        steps.append(f"Say unasked what I had to ask for: {listed(asked)}.")
    return tuple(Gap(step, question.id) for step in steps)


def card(
    body: str,
    story: StoryGrade,
    attempt: Attempt,
    grade: Grade,
    scheduled: Scheduled,
    today: date,
    round_: Round | None,
) -> Card:
    """The review, over its buttons. Without a round that is still at this question, there is no Next."""
    own = [save_button(attempt.id), Button("Example", Action(Verb.EVIDENCE, (str(attempt.id),)))]
    rows = verdict_rows(attempt, grade, scheduled, round_, *own if attempt.answer else ())
    buttons = [button for row in rows for button in row]
    if grade.score is not None:
        buttons.sort(key=lambda button: button.action.verb in (Verb.OVERRULE, Verb.RATE))
    reason, next_review = why_hard(attempt, grade, scheduled), f"Next review {when(scheduled.due, today)}."
    debrief = Card(f"{body}\n\n{reason}".strip(), f"Debrief · {summary(story)}", tone=_HEADLINES[story.verdict][1])
    return replace(
        debrief,
        footer=f"{graded_by(grade)} {next_review}" if attempt.answer else next_review,
        rows=rows_of([*buttons, report_button(attempt.question.id)]),
        question_id=attempt.question.id,
        until_rated=(reason, next_review),
    )


def save_button(attempt_id: int) -> Button:
    """Keeps the attempt's words among the learner's stories."""
    return Button("Save story", Action(Verb.STORY_SAVE, (str(attempt_id),)))


def rating_after_probes(story: StoryGrade, first: StoryGrade | None) -> Rating | None:
    """Hard, for an answer that was complete only once it had been probed."""
    drawn_out = first and first.verdict is not Verdict.CORRECT and story.verdict is Verdict.CORRECT
    return Rating.HARD if drawn_out else None


def _has_any(story: StoryGrade) -> bool:
    return any(finding.mark is Mark.MET for finding in story.findings)


def _drawn_out(finding: Finding, first: StoryGrade | None) -> bool:
    return finding.mark is Mark.MET and first is not None and finding.element in first.gaps


def _line(finding: Finding, story: StoryGrade, first: StoryGrade | None) -> str:
    name, lack, _ = _ELEMENTS[finding.element]
    if finding.mark not in _ICONS:
        return f"⬜ **{name}:** not found"
    if finding.mark is Mark.PARTIAL:
        note = ", only as “we”" if finding.element is Element.ACTIONS and story.only_we else f", {lack}"
    else:
        note = ", once I asked" if _drawn_out(finding, first) else ""
    return f"{_ICONS[finding.mark]} **{name}{note}:** {mention(finding.quote, _QUOTE_LIMIT)}"
