"""/study report: who needs help with what, for the class or for one member."""

import asyncio
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

import structlog

from core.chat.cards import Card, File
from core.chat.commands import Command, Group
from core.chat.markup import literal
from core.chat.wording import calendar_day, count
from core.domain.errors import RefusalError
from core.domain.grades import Verdict
from core.domain.study import Channel, Enrolment, Purpose, Work
from core.feature import Feature
from core.storage.database import Database
from core.storage.store import Store
from core.study import members, picture, points
from core.study.admin import run_channel
from core.study.figures import Figures, MissedPoint, Standing, by_topic, gather, most_missed, totals
from core.study.gist import gist
from core.study.gradebook import gradebook, result
from core.study.settling import waiting
from core.turn import Job, Services, Transaction, Turn

_TOPICS_SHOWN = 5
_MEMBERS_TOPICS_SHOWN = 15
_POINTS_SHOWN = 5
_ANSWERS_SHOWN = 10
_PATIENCE_SECONDS = 10  # The worker may be downloading a model, and the figures should not wait for that.
_KINDS = {Purpose.POST: "Posts", Purpose.QUIZ: "Quizzes", Purpose.ASSIGNMENT: "Assignments"}
_FOOTER = (
    f"From this class's posts before each reveal, quizzes and assignments. {points.ACCURACY} "
    "Private practice is never included."
)
_log = structlog.get_logger()

feature = Feature()


@feature.command(
    Command("study report", "See who needs help with what, or one member", (members.OPTION,), group=Group.ADMINS),
    checks_access=True,
)
def report(turn: Turn, options: Mapping[str, str]) -> None:
    """Reply with one member's term, or with the class's once its picture is drawn."""
    channel = run_channel(turn)
    if "member" in options:
        turn.reply(_member_card(turn, channel, members.named(turn, channel, options["member"])))
    elif turn.store.roster.members(channel.id):
        turn.later(DrawReport(channel_id=channel.id, at=turn.now))
    else:
        raise RefusalError(f"Nobody has answered here yet. {turn.command('study now')} posts a question.")


@feature.job
class DrawReport(Job):
    """Sends the class's report with its picture or, failing that, without. The stored job names no member."""

    kind = "study-report"
    channel_id: int
    at: datetime

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        def read(store: Store) -> tuple[Channel, Figures, list[MissedPoint]]:
            tx, channel = Transaction(store, services, self.at), store.channels.get(self.channel_id)
            tx.see_as(channel.place)
            return channel, gather(tx, channel), most_missed(store.roster.marked(channel))

        channel, figures, missed = await database.read(read)
        card = _class_card(channel, figures, missed[:_POINTS_SHOWN])
        if figures.topics:
            grid = picture.grid_of(figures)
            card = replace(card, sketch=picture.sketch(grid))
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    drawn = await services.worker.run(picture.draw, grid)
            except Exception as error:
                _log.warning("Sending a study report without its picture", cause=repr(error))
            else:
                card = replace(card, files=(*card.files, File("study-report.png", drawn)))
        return lambda turn: turn.reply(replace(card, body=_joined(card.body, _next_steps(turn, channel))))


def _class_card(channel: Channel, figures: Figures, missed: Sequence[MissedPoint]) -> Card:
    everyone = figures.standings
    lines = [
        literal(f"{number}. {standing.member.name}: {_summary(standing, figures)}")
        for number, standing in enumerate(everyone[: picture.MEMBERS_SHOWN], 1)
    ]
    if len(everyone) > len(lines):
        lines.append(f"and {len(everyone) - len(lines)} more, in the file")
    in_need, took_part = sum(bool(s.concerns) for s in everyone), sum(bool(s.work) for s in everyone)
    opening = f"{count(took_part, 'member')} took part in {count(figures.asked, 'question')}"
    opening += "." if took_part == len(everyone) else f", of {len(everyone):,} in the class."
    body = _joined(
        opening if in_need else f"{opening} Nobody has gone quiet or is falling behind.",
        _section(f"Who needs help ({in_need})", lines[:in_need]),
        _section("Weakest topics", _topics(figures, figures.work)[:_TOPICS_SHOWN]),
        _section("Key points most missed", (f"- {p.missed} of {p.marked} missed: {_point(p)}" for p in missed)),
        _section("Who else took part" if in_need else "Who took part", lines[in_need:]),
    )
    file = gradebook(channel, figures, everyone)
    return Card(body, "Study report", _FOOTER, files=(file,), reveals=_revealed(missed))


def _next_steps(turn: Turn, channel: Channel) -> str:
    line = f"{turn.command('study report', 'member:')} with a name shows one person."
    if answers := len(waiting(turn, channel)):
        line += f" Unsure or disputed: {count(answers, 'answer')}. Use {turn.command('study settle')} there."
    return line


def _member_card(turn: Turn, channel: Channel, member: Enrolment) -> Card:
    figures = gather(turn, channel)
    standing = next(standing for standing in figures.standings if standing.member.id == member.id)
    theirs = (answer for answer in turn.store.roster.marked(channel) if answer.account_id == member.account_id)
    missed = most_missed(reversed(list(theirs)))[:_POINTS_SHOWN]
    opening = f"This term: {_summary(standing, figures)}. {count(standing.points, 'point')}."
    if standing.last_answered:
        opening += f" Last answered on {calendar_day(standing.last_answered)}."
    kinds = ((name, [work for work in standing.work if work.purpose is purpose]) for purpose, name in _KINDS.items())
    latest = (
        f"- {calendar_day(work.day)}, {work.purpose}, {result(work)}: "
        + literal(gist(turn.store.ledger.any_attempt(work.attempt_id)[0].question, 70))
        for work in reversed(standing.work[-_ANSWERS_SHOWN:])
    )
    body = _joined(
        opening,
        "\n".join(f"- {name}: {_share(work)}" for name, work in kinds if work),
        _section("Topics, weakest first", _topics(figures, standing.work, compared=True)[:_MEMBERS_TOPICS_SHOWN]),
        _section("Key points missed", (f"- {_point(point)}" for point in missed)),
        _section("Latest answers", latest),
    )
    file = gradebook(channel, figures, [standing])
    return Card(body, f"Study report · {member.name}", _FOOTER, files=(file,), reveals=_revealed(missed))


def _summary(standing: Standing, figures: Figures) -> str:
    correct = sum(work.verdict is Verdict.CORRECT for work in standing.work)
    line = f"answered {len(standing.work)} of {figures.asked}, {correct} correct"
    return "; ".join([line, *standing.concerns])


def _share(answers: Sequence[Work]) -> str:
    total = totals(answers)
    return count(total.answered, "answer") + ("" if total.accuracy is None else f", {total.accuracy:.0%} right")


def _topics(figures: Figures, answers: Sequence[Work], *, compared: bool = False) -> list[str]:
    everyone = by_topic(figures.work)
    return [
        f"- {literal(figures.topics[topic])}: {total.accuracy:.0%} over {count(total.counted, 'answer')}"
        + (f" (the class has {everyone[topic].accuracy:.0%})" if compared else "")
        for topic, total in by_topic(answers).items()
    ]


def _point(point: MissedPoint) -> str:
    return f"{point.text} (in “{literal(gist(point.question, 60))}”)"


def _revealed(missed: Iterable[MissedPoint]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(point.question.id for point in missed))


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "\n".join(lines)
    return body and f"**{heading}**\n{body}"


def _joined(*paragraphs: str) -> str:
    return "\n\n".join(filter(None, paragraphs))
