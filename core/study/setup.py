"""/study setup and /study now."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form, Tone
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal
from core.chat.wording import calendar_day, count, listed
from core.domain.days import WEEKDAYS
from core.domain.errors import RefusalError
from core.domain.study import Channel, ChannelState
from core.feature import Feature
from core.learners.times import parse_time, parse_weekdays
from core.learners.zones import find_zone
from core.study import mentions, pool, posting, timetable
from core.study.admin import run_channel
from core.turn import Turn

_LABELS = {"topic": "Topics", "time": "Time of day", "timezone": "City or time zone", "days": "Days"}

feature = Feature()


@feature.command(
    Command(
        "study setup",
        "Post a question in this channel every day",
        (
            Option("topic", "Tracks or topics, such as java, transactions; or all", suggests=True),
            Option("time", "When to post, such as 9am or 17:30"),
            Option("timezone", "The channel's city or time zone", suggests=True),
            Option("days", "Which days, such as mon-fri, mon,thu or daily"),
            Option("mention", "One role or group that each post notifies, or none", people=True),
        ),
        form=Verb.STUDY_SET_UP,
        group=Group.ADMINS,
    ),
    checks_access=True,
)
def set_up(turn: Turn, options: Mapping[str, str]) -> None:
    """Start the daily questions, or change just the options that are given."""
    channel = run_channel(turn, to_post=True)
    state = channel.state
    form_button = Button("Change" if options or state.post_at else "Set up", Action(Verb.STUDY_SET_UP), Tone.PRIMARY)
    if not options:
        example = turn.command("study setup", "topic:java time:9am timezone:Berlin days:mon-fri")
        body = _describe(turn, channel) if state.post_at else f"Use the form, or type, say, {example}."
        turn.reply(Card(body, "Study channel", rows=((form_button,),)))
        return
    if "timezone" not in options and not state.set_up:
        if not turn.learner.timezone:
            raise RefusalError("Add the channel's city, as in `timezone:Berlin`, so that I post at the right time.")
        state.timezone = turn.learner.timezone
    state.set_up = True
    _apply(turn, state, options)
    state.post_at = timetable.next_post(state, turn.now)
    state.recap_at = state.recap_at or timetable.next_recap(state, turn.now)
    turn.store.channels.save(channel)
    turn.reply(Card(_describe(turn, channel), "Study channel is on", rows=((form_button,),), tone=Tone.GOOD))


def setup_form(turn: Turn, action: Action) -> Form:
    """The form, filled in with the channel's settings."""
    channel = turn.store.channels.find(turn.origin.place)
    state = channel.state if channel else ChannelState()
    values = {
        "topic": ", ".join(state.topics) or "all",
        "time": f"{state.at:%H:%M}",
        "timezone": state.timezone if state.set_up else turn.learner.timezone,
        "days": "daily" if len(state.days) == len(WEEKDAYS) else ", ".join(WEEKDAYS[day][:3] for day in state.days),
    }
    fields = (
        Field(
            option.name, _LABELS[option.name], required=True, value=values[option.name], help=option.summary, limit=1000
        )
        for option in turn.services.routes.commands.by_name["study setup"].options
        if option.name in _LABELS  # A form has no way to pick a role or group.
    )
    return Form("Study channel", action, tuple(fields))


@feature.form(Verb.STUDY_SET_UP, setup_form, checks_access=True)
def submit_form(turn: Turn, _action: Action, fields: Mapping[str, str]) -> None:
    """The same as the command."""
    set_up(turn, {name: text.strip() for name, text in fields.items() if text.strip()})


@feature.command(
    Command("study now", "Post a question here at once", pool.OPTIONS, group=Group.ADMINS), checks_access=True
)
def post_now(turn: Turn, options: Mapping[str, str]) -> None:
    """Post at once, and leave the timetable as it is."""
    channel = run_channel(turn, to_post=True)
    posting.post(turn, channel, pool.requested(turn, channel, options) if options else pool.next_in_line(turn, channel))
    turn.store.channels.save(channel)
    turn.reply("Posted." if channel.state.post_at else f"Posted. For one every day, use {turn.command('study setup')}.")


def _apply(turn: Turn, state: ChannelState, options: Mapping[str, str]) -> None:
    if "topic" in options and (topics := pool.read_topics(turn, options["topic"])) != state.topics:
        state.topics, state.queue = topics, ()
    if "time" in options:
        state.at = parse_time(options["time"])
    if "timezone" in options:
        state.timezone = find_zone(options["timezone"])
    if "mention" in options:
        state.mention = mentions.read(turn, options["mention"])
    if "days" in options:
        every_day = options["days"].lower() in ("all", "every day", "everyday")
        state.days = parse_weekdays("daily" if every_day else options["days"])
        if not state.days:
            raise RefusalError(f"Name at least one day. {turn.command('study off')} stops the questions.")


def _describe(turn: Turn, channel: Channel) -> str:
    state, catalogue = channel.state, turn.catalogue
    names = (
        catalogue.tracks[name].title if name in catalogue.tracks else catalogue.label(name) for name in state.topics
    )
    size = count(len(pool.questions_in(catalogue, state.topics)), "question")
    days = "every day" if len(state.days) == len(WEEKDAYS) else listed(WEEKDAYS[day] for day in state.days)
    lines = [
        f"- **Topics:** {literal(listed(names)) or 'all'} ({size})",
        f"- **When:** {days} at {state.at:%H:%M}, {literal(state.timezone)}",
    ]
    if state.mention:
        lines.append(f"- **Mentions:** {mentions.describe(state.mention)}")
    if state.post_at:
        lines.append(f"- **Next question:** {calendar_day(timetable.today(state, state.post_at))}")
    return "\n".join(lines) + (
        f"\n\n{turn.command('study now')} posts one at once, {turn.command('study queue')} shows what comes next, "
        f"and {turn.command('study report')} shows how it is going."
    )
