"""Points and the leaderboard. A learner's own rating never earns any."""

from collections.abc import Iterable, Mapping
from datetime import timedelta

from core.chat.cards import Card
from core.chat.commands import Command, Group
from core.chat.markup import literal
from core.chat.wording import calendar_day, count
from core.domain.errors import RefusalError
from core.domain.grades import Verdict
from core.domain.study import Channel, Member
from core.feature import Feature
from core.study import timetable
from core.turn import Transaction, Turn

RULE = "1 point for answering before the reveal, 2 more if correct, 1 more if partly right."
ACCURACY = "In a percentage, partly right counts half and undecided is left out."
_PLACES_SHOWN = 25
_PLACES_IN_A_RECAP = 5

feature = Feature()


def points_for(verdict: Verdict | None) -> int:
    """What an answer before the reveal earns."""
    return 1 + {Verdict.CORRECT: 2, Verdict.PARTIAL: 1, None: 0}.get(verdict, 0)


def earned(verdict: Verdict, *, in_time: bool, seen: bool) -> str:
    """A sentence for the member's feedback."""
    if seen:
        return "No points, as you had already seen this question's answer."
    if not in_time:
        return "No points, as the answer was already revealed."
    if verdict.credit is None:
        return "1 point for taking part; an admin can award more."
    return f"{count(points_for(verdict), 'point')}."


def total(member: Member) -> int:
    """The member's points."""
    return sum(points_for(verdict) * answers for verdict, answers in member.verdicts.items())


def ranked(members: Iterable[Member]) -> list[Member]:
    """Most points first, and then by name."""
    return sorted(members, key=lambda member: (-total(member), member.name.casefold()))


@feature.command(
    Command("leaderboard", "Show this channel's points, for the week and the term", private=False, group=Group.STUDY)
)
def leaderboard(turn: Turn, _options: Mapping[str, str]) -> None:
    """Name each member once, with their points for the term and how many of them are this week's."""
    channel = None if turn.origin.place.direct else turn.store.channels.find(turn.origin.place)
    if channel is None:
        raise RefusalError(
            f"Leaderboards belong to study channels. An admin makes one with {turn.command('study setup')}."
        )
    monday = timetable.week_start(timetable.today(channel.state, turn.now))
    term = turn.store.roster.scores(channel)
    week = {member.account_id: total(member) for member in turn.store.roster.scores(channel, monday)}
    all_this_week = all(week.get(member.account_id) == total(member) for member in term)
    heading = "This week" if all_this_week else "All time" if channel.state.term.number == 1 else "This term"
    body = (
        f"**{heading}**\n{_table(term, _PLACES_SHOWN, None if all_this_week else week)}\n\n"
        f"{turn.command('settings', 'leaderboard:off')} hides your name."
    )
    turn.reply_publicly(Card(body, "Leaderboard", RULE))


def recap(tx: Transaction, channel: Channel) -> None:
    """Sum up the last whole week, unless nobody answered in it."""
    monday = timetable.week_start(timetable.today(channel.state, tx.now)) - timedelta(weeks=1)
    sunday = monday + timedelta(days=6)
    if not (members := tx.store.roster.scores(channel, monday, sunday)):
        return
    quizzed = tx.store.roster.quiz_questions(channel, monday, sunday)
    questions = len(tx.store.posts.of_term(channel, monday, sunday)) + quizzed
    answers = sum(sum(member.verdicts.values()) for member in members)
    body = f"{count(questions, 'question')}, and {count(answers, 'answer')} from {count(len(members), 'member')}."
    if any(not member.hidden for member in members):
        body += f"\n\n{_table(members, _PLACES_IN_A_RECAP)}"
    title = f"Weekly recap · {calendar_day(monday)} to {calendar_day(sunday)}"
    tx.publish(Card(body, title, "This week's points start from zero."), channel.place)


def _table(members: Iterable[Member], places: int, week: Mapping[int, int] | None = None) -> str:
    """Equal points share a place."""
    shown = ranked(member for member in members if not member.hidden)
    scores = [total(member) for member in shown]
    lines = [
        literal(f"{scores.index(score) + 1}. {member.name} · {count(score, 'point')}")
        + ("" if week is None else f" · {week.get(member.account_id, 0):,} this week")
        for member, score in zip(shown[:places], scores, strict=False)
    ]
    if len(shown) > places:
        lines.append(f"and {len(shown) - places} more")
    return "\n".join(lines) or "No points yet."
