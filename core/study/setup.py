"""/study setup, now, off and cohosts."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form, Tone
from core.chat.commands import COMMANDS
from core.chat.markup import literal
from core.chat.wording import calendar_day, count, listed
from core.domain.days import WEEKDAYS
from core.domain.errors import RefusalError
from core.domain.study import Channel, ChannelState
from core.learners.times import NOTHING, parse_time, parse_weekdays
from core.learners.zones import find_zone
from core.study import pool, posting, timetable
from core.study.admin import run_channel
from core.turn import Turn

_LABELS = {"topic": "Topics", "time": "Time of day", "timezone": "City or time zone", "days": "Days"}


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
        for option in COMMANDS["study setup"].options
    )
    return Form("Study channel", action, tuple(fields))


def submit_form(turn: Turn, _action: Action, fields: Mapping[str, str]) -> None:
    """The same as the command."""
    set_up(turn, {name: text.strip() for name, text in fields.items() if text.strip()})


def post_now(turn: Turn, options: Mapping[str, str]) -> None:
    """Post at once, and leave the timetable as it is."""
    channel = run_channel(turn, to_post=True)
    text = options.get("topic")
    posting.post(turn, channel, pool.requested(turn, channel, text) if text else pool.next_in_line(turn, channel))
    turn.store.channels.save(channel)
    turn.reply("Posted." if channel.state.post_at else f"Posted. For one every day, use {turn.command('study setup')}.")


def turn_off(turn: Turn, _options: Mapping[str, str]) -> None:
    """Stop posting. The open question is revealed, and the points are kept."""
    channel = run_channel(turn)
    if not (channel.state.post_at or channel.state.open_post):
        raise RefusalError("Daily questions are already off here.")
    posting.reveal(turn, channel)
    channel.state.post_at = channel.state.recap_at = None
    turn.store.channels.save(channel)
    turn.reply(f"Daily questions are off. The points are kept, and {turn.command('study setup')} starts them again.")


def name_cohosts(turn: Turn, options: Mapping[str, str]) -> None:
    """Show the co-hosts, or replace them with the people mentioned."""
    channel = run_channel(turn)
    if options:
        if not turn.access.admin:
            raise RefusalError("Only workspace admins and this channel's creator can name co-hosts.")
        if options["people"].lower() not in NOTHING and not _only_mentions_people(turn, options["people"]):
            raise RefusalError("Pick each person from the list that appears when you type @, or say `none`.")
        logins = [turn.store.learners.enrol(replace(turn.origin.account, user=u), turn.now) for u in turn.mentioned]
        for login in (login for login in logins if not login.name):
            turn.store.learners.rename(login.id, turn.mentioned[login.account.user])
        turn.store.channels.set_hosts(channel.id, [login.id for login in logins])
    names = listed(map(literal, turn.store.channels.hosts(channel.place).values()))
    turn.reply(
        f"Co-hosts here: {names or 'nobody'}. Each {turn.command('study cohosts', '@name …')} replaces the list."
    )


def _only_mentions_people(turn: Turn, text: str) -> bool:
    """Whether each word is a mention that the platform recognised, and of a person."""
    words = set(text.replace(",", " ").split()) - {"and", "&"}
    return len(words) == len(turn.mentioned) > 0 and not any(key.startswith(("#", "!")) for key in turn.mentioned)


def _apply(turn: Turn, state: ChannelState, options: Mapping[str, str]) -> None:
    if "topic" in options and (topics := pool.read_topics(turn, options["topic"])) != state.topics:
        state.topics, state.queue = topics, ()
    if "time" in options:
        state.at = parse_time(options["time"])
    if "timezone" in options:
        state.timezone = find_zone(options["timezone"])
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
    if state.post_at:
        lines.append(f"- **Next question:** {calendar_day(timetable.today(state, state.post_at))}")
    return "\n".join(lines) + (
        f"\n\n{turn.command('study now')} posts one at once, {turn.command('study queue')} shows what comes next, "
        f"and {turn.command('study report')} shows how it is going."
    )
