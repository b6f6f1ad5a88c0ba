"""/study report and /study settle. Both see answers to this channel's posts, and nothing of private practice."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card
from core.chat.commands import Command, Group
from core.chat.markup import literal, quoted
from core.chat.spreadsheet import csv_file
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.domain.grades import Grade, Judge, Verdict
from core.domain.study import Channel, Entry
from core.feature import Feature
from core.rounds import ledger
from core.rounds.cards import COUNTED_AS
from core.study import points
from core.study.admin import run_channel
from core.turn import Turn

_MEMBERS_SHOWN = 30
_TOPICS_SHOWN = 5
_RULINGS = {Verdict.CORRECT: "Correct", Verdict.PARTIAL: "Partly right", Verdict.INCORRECT: "Incorrect"}

feature = Feature()


@feature.command(
    Command("study report", "See who took part and the group's weak topics", group=Group.ADMINS), checks_access=True
)
def report(turn: Turn, _options: Mapping[str, str]) -> None:
    """Who took part and the group's weak topics, with a CSV of every member."""
    channel = run_channel(turn)
    posts = turn.store.posts
    members, asked = points.ranked(posts.members(channel.id)), posts.count(channel.id)
    if not members:
        raise RefusalError(f"Nobody has answered here yet. {turn.command('study now')} posts a question.")
    rows: list[tuple[object, ...]] = []
    people = []
    for member in members:
        answered, decided = sum(member.verdicts.values()), [member.verdicts.get(verdict, 0) for verdict in _RULINGS]
        rows.append((member.name, answered, *decided, answered - sum(decided), points.total(member)))
        people.append(f"- {literal(member.name)}: answered {answered} of {asked}, {decided[0]} correct")
    if len(people) > _MEMBERS_SHOWN:
        people[_MEMBERS_SHOWN:] = [f"- and {len(people) - _MEMBERS_SHOWN} more, in the file"]
    paragraphs = [
        f"{count(len(members), 'member')} took part in {count(asked, 'question')}.",
        "\n".join(["**Who took part**", *people]),
    ]
    topics = sorted(
        (t.credit / t.counted, -t.counted, topic) for topic, t in posts.by_topic(channel.id).items() if t.counted
    )
    if topics:
        lines = [
            f"- {literal(turn.catalogue.label(topic))}: {accuracy:.0%} over {count(-answers, 'answer')}"
            for accuracy, answers, topic in topics[:_TOPICS_SHOWN]
        ]
        paragraphs.append("\n".join(["**Weakest topics**", *lines]))
    if waiting := len(_to_settle(turn, channel)):
        paragraphs.append(f"Unsure or disputed: {count(waiting, 'answer')}. Use {turn.command('study settle')} there.")
    heading = ("member", "answered", "correct", "partly right", "incorrect", "undecided", "points")
    file = csv_file("study-report.csv", [heading, *rows])
    footer = f"From answers in this channel before each reveal. {points.ACCURACY} Private practice is never included."
    turn.reply(Card("\n\n".join(paragraphs), "Study report", footer, files=(file,)))


@feature.command(
    Command("study settle", "Decide answers that were unsure or disputed", group=Group.ADMINS), checks_access=True
)
def show_unsettled(turn: Turn, _options: Mapping[str, str]) -> None:
    """Show the oldest answer that needs an admin's word."""
    _show_next(turn, run_channel(turn), "")


@feature.button(Verb.STUDY_SETTLE, checks_access=True)
def settle(turn: Turn, action: Action) -> None:
    """Give the answer an admin's verdict, for its points and for its author's statistics, and tell them."""
    channel = run_channel(turn)
    entry = next((entry for entry in _to_settle(turn, channel) if str(entry.attempt_id) == action.arg(0)), None)
    verdict = next((verdict for verdict in _RULINGS if verdict == action.arg(1)), None)
    login = entry and turn.store.learners.login_by_id(entry.account_id)
    if not (entry and verdict and login):
        raise RefusalError(f"That answer is already settled. {turn.command('study settle')} shows the next.")
    turn.store.posts.judge(entry.attempt_id, verdict, settled=True)
    result = f"{COUNTED_AS[verdict]}, for {count(points.points_for(verdict), 'point')}"
    author = turn.turn_of(login)
    # An account that has been unlinked since keeps its points, but the attempt stayed with its old history.
    if (found := turn.store.ledger.attempt(login.learner_id, entry.attempt_id)) and found[1]:
        ledger.regrade(author, found[0], Grade(verdict=verdict, score=verdict.credit, grader=Judge.ADMIN), found[1])
        topic = literal(turn.catalogue.label(found[0].question.topic))
        author.message(Card(f"An admin settled your study-channel answer on {topic} as {result}."))
    author.end()
    _show_next(turn, channel, f"Settled as {result}.\n\n")


def _to_settle(turn: Turn, channel: Channel) -> list[Entry]:
    """An admin's own answers are left to another admin: settling them would be a self-rating."""
    unsettled = turn.store.posts.unsettled(channel.id)
    return [entry for entry, learner in unsettled if learner != turn.learner.id and entry.account_id != turn.login.id]


def _show_next(turn: Turn, channel: Channel, opening: str) -> None:
    waiting = _to_settle(turn, channel)
    if not waiting:
        turn.reply(f"{opening}Nothing is waiting for you to settle.")
        return
    entry = waiting[0]
    attempt, standing = turn.store.ledger.any_attempt(entry.attempt_id)
    views = f"I said {COUNTED_AS[entry.verdict]}" if entry.verdict in COUNTED_AS else "I couldn't decide"
    if standing and standing.verdict in COUNTED_AS:
        views += f"; they say {COUNTED_AS[standing.verdict]}"
    paragraphs = (
        opening + attempt.question.question,
        f"**{literal(entry.name)} answered**\n{quoted(attempt.answer)}",
        f"**Model answer**\n{attempt.question.answer}",
        f"{views}. What do you say?",
    )
    buttons = (
        Button(label, Action(Verb.STUDY_SETTLE, (str(attempt.id), verdict))) for verdict, label in _RULINGS.items()
    )
    title = f"{count(len(waiting), 'answer')} to settle"
    turn.reply(Card("\n\n".join(paragraphs), title, rows=(tuple(buttons),), reveals=(attempt.question.id,)))
