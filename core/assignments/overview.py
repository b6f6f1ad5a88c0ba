"""What an admin sees of a channel's assignments: a summary that fits a large class, and a CSV of everything."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from core.assignments import cards
from core.assignments.results import Outcome, Standing, Status, catalogue_of, standings
from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, File, rows_of
from core.chat.markup import literal
from core.chat.spreadsheet import csv_file
from core.chat.wording import count
from core.domain.assignments import Assignment
from core.domain.study import Channel
from core.turn import Turn

_IN_FULL = 3
_HARDEST = 3
_FOOTER = (
    "First attempts only; help is a hint or a follow-up. The class is everyone who has taken part in this channel. "
    "Private practice is never included."
)
_HEADING = (
    *("assignment", "title", "due", "member", "status", "finished", "correct", "out of"),
    *("question", "result", "score", "graded by", "answered", "late", "hint", "skipped", "follow-up"),
    "own overrule",
)


def show(turn: Turn, channel: Channel, only: Assignment | None = None) -> None:
    """The open assignments, those with the nearest deadlines in full. The CSV has the closed ones too."""
    every = [only] if only else turn.store.assignments.of_channels([channel.id])
    people = sorted(turn.store.roster.members(channel.id), key=lambda member: member.name.casefold())
    results = {assignment: standings(turn, assignment, people) for assignment in every}
    listed = [each for each in every if only or each.is_open(turn.now)]
    listed.sort(key=lambda each: abs(each.due_at - turn.now))
    paragraphs, buttons = [], []
    for place, assignment in enumerate(listed):
        paragraphs.append(_headline(turn, channel, assignment, results[assignment]))
        verb, label = Verb.ASSIGN_SHOW, "Details"
        if place < _IN_FULL:
            paragraphs += _details(turn, channel, assignment, results[assignment])
            verb, label = Verb.ASSIGN_WITHDRAW, "Withdraw"
        label += f" {assignment.number}" if len(listed) > 1 else ""
        buttons.append(Button(label, Action(verb, (str(assignment.id),))))
    example = turn.command("assign", "topic:java count:5 due:friday")
    body = "\n\n".join(paragraphs) or f"There are no open assignments here. Set one with, say, {example}."
    turn.reply(Card(body, "Assignments", _FOOTER if every else "", rows_of(buttons)))
    if every:  # Apart, since Slack sends a file by DM, where the buttons would have no channel to act on.
        turn.reply(Card("Every member's result for every question.", files=(_spreadsheet(channel, results),)))


def _headline(turn: Turn, channel: Channel, assignment: Assignment, results: Sequence[Standing]) -> str:
    statuses = Counter(each.status for each in results)
    counts = " · ".join(f"{statuses[status]} {status}" for status in Status if statuses[status])
    due = f"{'Due' if turn.now <= assignment.due_at else 'Was due'} {cards.due(assignment, channel)}"
    return (
        f"**{literal(cards.title(assignment))}**\n{due} · {count(len(assignment.items), 'question')}\n"
        f"{counts or 'Nobody is in the class yet. Pressing Start joins it.'}"
    )


def _details(turn: Turn, channel: Channel, assignment: Assignment, results: Sequence[Standing]) -> Iterator[str]:
    """Everyone by name, with those who need help first. Members with the same results share a line."""
    overdue = ", and now late" if turn.now > assignment.due_at else ""
    headings = {
        Status.NOT_BEGUN: f"Not begun{overdue}",
        Status.PART_WAY: f"Part way{overdue}",
        Status.LATE: "Finished late",
        Status.DONE: "Done",
    }
    for status, heading in headings.items():
        group = [each for each in results if each.status is status]
        if group and status is Status.NOT_BEGUN:
            yield f"**{heading}:** {', '.join(literal(each.member.name) for each in group)}"
        elif group:
            alike = defaultdict(list)
            for each in sorted(group, key=lambda each: each.outcomes[Outcome.CORRECT]):
                alike[each.summary].append(literal(each.member.name))
            yield "\n".join([f"**{heading}**", *(f"- {', '.join(names)}: {line}" for line, names in alike.items())])
    tried = [item for each in results for item in each.items if item.work and item.outcome is not Outcome.UNDECIDED]
    answers = Counter(item.question_id for item in tried)
    missed = Counter(item.question_id for item in tried if item.outcome is not Outcome.CORRECT)
    if missed and len(assignment.items) > 1:
        catalogue, lines = catalogue_of(turn, channel), ["**Hardest**"]
        for id_, misses in missed.most_common(_HARDEST):
            asked = question.question.strip().partition("\n")[0] if (question := catalogue.get(id_)) else ""
            lines.append(f"- `{id_}`, {answers[id_] - misses} of {answers[id_]} correct. {asked}")
        yield "\n".join(lines)


def _spreadsheet(channel: Channel, results: dict[Assignment, list[Standing]]) -> File:
    def local(moment: datetime | None) -> str:
        return f"{moment.astimezone(channel.state.zone):%Y-%m-%d %H:%M}" if moment else ""

    rows: list[Sequence[object]] = [_HEADING]
    for assignment, members in results.items():
        for own in members:
            whole = (assignment.number, assignment.title, local(assignment.due_at), own.member.name, own.status.value)
            totals = (local(own.finished_at), own.outcomes[Outcome.CORRECT], len(own.items))
            for item in own.items:
                score = "" if item.score is None else round(item.score, 2)
                result = (
                    item.question_id,
                    item.outcome.value,
                    score,
                    item.grader,
                    local(item.work.at if item.work else None),
                )
                flags = (
                    "yes" if flag else ""
                    for flag in (item.work and not item.work.in_time, item.hinted, item.skipped, item.followed_up)
                )
                rows.append((*whole, *totals, *result, *flags, item.own_word))
    return csv_file("assignments.csv", rows)
