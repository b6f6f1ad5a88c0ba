"""Ends a design round: the ledger, the reviews behind its gaps, and the debrief."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from core.chat.cards import Card, Tone
from core.chat.markup import glimpse, mention
from core.chat.wording import capitalised, count, listed, when
from core.domain.grades import Grade, Judge, Verdict
from core.reviews.gaps import bring_up
from core.rounds import ledger, sessions, state
from core.rounds.cards import graded_by, report_button, verdict_rows, why_hard
from core.rounds.design import dives, lines
from core.rounds.design.diagram import Diagram, revised
from core.rounds.design.pictures import picture, with_picture
from core.rounds.design.reading import grade_of
from core.rounds.design.scoring import LEVELS, Scores
from core.rounds.design.state import DesignRound, Stage, dive_points
from core.rounds.hosting import Gap, Result, deliver, host_of
from core.rounds.state import Phase
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.cases import Point

_MOST_REVIEWS = 5
_QUOTE_LIMIT = 140
_TONES = {Verdict.CORRECT: Tone.GOOD, Verdict.PARTIAL: Tone.MIXED, Verdict.INCORRECT: Tone.BAD}
_NOT_JUDGED = "Not judged: the drawing, how you came across, and anything that you said beyond these points."
_MAY_MISS = "The local grader can miss a sound design that the case does not list."


def close(turn: Turn, round_: DesignRound) -> None:
    """Record the round as it stands, and post its debrief or give that to its host."""
    case, chosen = round_.case, round_.dives or dives.choose(round_.case, round_.words(), ())
    scores = Scores(case, round_.asked, lines.checked(round_), round_.findings, chosen)
    grade = grade_of(scores, round_.readings)
    attempt = ledger.record_attempt(
        turn,
        case,
        round_.words(),
        source=round_.plan.source,
        session_id=sessions.touch(turn),
        hinted=bool(round_.hints),
        kind=round_.kind,
    )
    scheduled = ledger.record_grade(turn, attempt, grade)
    missed = [] if grade.score is None else _missed(round_, scores)
    paragraphs = _unscored(round_) if grade.score is None else [*_scored(round_, scores, grade), _review(turn, missed)]
    body = "\n\n".join(filter(None, paragraphs))
    round_.phase, round_.attempt_id, round_.held_text, round_.paused = Phase.FEEDBACK, attempt.id, "", False
    state.store(turn, round_)
    if host := host_of(turn, round_.plan):
        review, score = "\n\n".join([body, _judges(grade)]), grade.score and round(10 * grade.score, 1)
        gaps = tuple(Gap(f"{case.title}, {each.about}: {each.text}", each.concept) for each in missed)
        summary, evidence = grade.explanation or "No score", _in_brief(scores) if grade.score is not None else ""
        host.step_ended(turn, round_, Result(attempt.id, summary, score, review, evidence, gaps))
        return
    reason, next_review = why_hard(attempt, grade, scheduled), f"Next review {when(scheduled.due, turn.today)}."
    card = Card(
        "\n\n".join(filter(None, (body, reason, "Ask “why?” for all that a strong candidate might say."))),
        f"Debrief · {case.title}",
        f"{_judges(grade)} {next_review}",
        (*verdict_rows(attempt, grade, scheduled, round_), (report_button(case.id),)),
        _TONES.get(grade.verdict, Tone.NEUTRAL),
        question_id=case.id,
        reveals=(case.id,),
        until_rated=(reason, next_review),
    )
    deliver(turn, attempt, grade, card)
    turn.later(DrawDesigns(designs=designs(round_)))


def designs(round_: DesignRound) -> tuple[tuple[str, Diagram], ...]:
    """The learner's design, if they gave one, and the reference."""
    reference = revised(Diagram(), "\n".join(round_.case.stages.architecture.diagram))
    return (*([("Your design", round_.diagram)] if round_.diagram != Diagram() else []), ("Reference", reference))


class DrawDesigns(Job):
    """Draws the reference design beside the learner's."""

    kind = "design-draw"
    designs: tuple[tuple[str, Diagram], ...]

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        title = "Your design and the reference" if len(self.designs) > 1 else "The reference design"
        card = Card("The reference is one sound design of several.", title)
        return partial(Turn.post, card=with_picture(card, self.designs, await picture(services, self.designs)))


def _scored(round_: DesignRound, scores: Scores, grade: Grade) -> list[str]:
    late = f"{count(len(round_.unread), 'message')} came too late to be judged." if round_.unread else ""
    hints = f" · {count(round_.hints, 'hint')}" if round_.hints else ""
    sections = (
        f"**{stage.title} · {10 * scores.of(stage):.0f} of 10**\n{_evidence(round_, scores, stage)}" for stage in Stage
    )
    return [f"**{grade.explanation}**{hints}\n{_why(scores)}", late, *sections]


def _unscored(round_: DesignRound) -> list[str]:
    references = (f"**{name}**\n{words}" for name, words in round_.case.references.items())
    return ["I couldn't judge this one. Compare it with a strong candidate's words, and say how you did.", *references]


def _why(scores: Scores) -> str:
    tallies = {level: scores.made_at(level) for level in LEVELS}
    made = listed(f"{got} of {out_of} at {level} level" for level, (got, out_of) in tallies.items() if out_of)
    order = [None, *LEVELS]
    above = next(iter(order[order.index(scores.level) + 1 :]), None)
    line = f"Of the points, you made {made}."
    if above:
        line += f" {above.title()} level takes {10 * LEVELS[above]:g} of 10, and half of each level's points up to it."
    return line


def _evidence(round_: DesignRound, scores: Scores, stage: Stage) -> str:
    case = round_.case
    if stage is Stage.REQUIREMENTS:
        return "\n".join(
            f"✅ {mention(scores.asked[row])}" if row in scores.asked else f"⬜ Never asked: {fact.about}. {fact.reply}"
            for row, fact in enumerate(case.facts)
            if fact.key
        )
    if stage is Stage.ESTIMATES:
        return lines.estimates(round_, working=True)
    if stage is not Stage.DIVES:
        return "\n".join(_point(scores, each) for each in scores.points(stage))
    return "\n".join(
        "\n".join([f"*{case.dives[dive].question}*", *(_point(scores, each) for each in dive_points(case, dive))])
        for dive in scores.dives
    )


def _point(scores: Scores, position: int) -> str:
    point, finding = scores.case.points[position], scores.finding(position)
    about, quote = capitalised(point.about), mention(finding.quote, _QUOTE_LIMIT)
    if finding.made:
        return f"✅ {about}: {quote}"
    line = f"{about}. One way: {point.text}"
    return f"🟡 {line}\n↳ You: {quote}" if finding.credit else f"⬜ {line}"


def _in_brief(scores: Scores) -> str:
    """Each stage's result, and the best thing that they said."""
    stages = " · ".join(f"{stage.title} {10 * scores.of(stage):.0f}" for stage in Stage)
    made = [each for stage in Stage for each in scores.points(stage) if scores.finding(each).made]
    best = max(made, key=lambda each: LEVELS[scores.case.points[each].level], default=None)
    return stages if best is None else f"{stages}\n{_point(scores, best)}"


def _missed(round_: DesignRound, scores: Scores) -> list[Point]:
    """The gaps, the most basic first. A stage that was never reached shows none."""
    reached = (each for stage in Stage if stage <= round_.stage and round_.messages for each in scores.points(stage))
    missed = (scores.case.points[each] for each in reached if not scores.finding(each).made)
    return sorted(missed, key=lambda point: LEVELS[point.level])


def _review(turn: Turn, missed: list[Point]) -> str:
    """Put the questions behind the first few into their reviews, and say which."""
    ids = dict.fromkeys(point.concept for point in missed)
    questions = list(filter(None, map(turn.catalogue.get, ids)))[:_MOST_REVIEWS]
    bring_up(turn.store, turn.learner.id, (each.id for each in questions), turn.today + timedelta(days=1))
    rows = [f"- {glimpse(each.question)}" for each in questions]
    return "\n".join(["**In your reviews by tomorrow**", *rows]) if rows else ""


def _judges(grade: Grade) -> str:
    if grade.score is None:
        return graded_by(grade)
    partly = f"The local grader read some of it, because {grade.fallback}." if grade.fallback else ""
    caveat = _MAY_MISS if grade.grader is Judge.LOCAL else partly
    return " ".join(filter(None, (graded_by(grade), "Estimates and scores are arithmetic.", caveat, _NOT_JUDGED)))
