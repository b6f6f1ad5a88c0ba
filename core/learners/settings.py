"""/settings: each setting's way of being read, shown and edited."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, Form
from core.chat.commands import Command, Group, Option
from core.chat.markup import literal, mention
from core.chat.parsing import one_of
from core.chat.wording import calendar_day, listed
from core.domain.days import WEEKDAYS, local_day
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.domain.learners import Schedule
from core.domain.readings import Correction
from core.domain.roles import LANGUAGES, ROLES, Level, language_in, level_in, role_in
from core.feature import Feature
from core.languages.language import AnyLanguage
from core.languages.registry import offered
from core.learners import reminders
from core.learners.dates import calendar_of
from core.learners.minutes import parse_minutes
from core.learners.times import NOTHING, parse_pause, parse_time, parse_weekdays
from core.learners.zones import find_zone
from core.reviews import countdown
from core.rounds.day import planned_mix
from core.storage.activity import Rest
from core.storage.store import Store
from core.turn import Turn
from corpus.catalogue import Catalogue

_LARGEST_CAP = 500
_FORMS = {
    "reminders": ("timezone", "remind", "quiet", "pause"),
    "plan": ("minutes", "level", "role"),
    "practice": ("tracks", "cap", "schedule", "leaderboard"),
    "coding": ("interviewer", "language", "dialect"),
}

feature = Feature()


@dataclass(frozen=True, slots=True)
class _Setting:
    label: str
    change: Callable[[Turn, str], None]
    value: Callable[[Turn], str]
    """As it would be typed."""
    describe: Callable[[Turn], str] | None = None
    """As it is shown, where that says more."""


@feature.command(
    Command(
        "settings",
        "See or change your plan, reminders, time zone and tracks",
        (
            Option("timezone", "Your city or time zone, such as Berlin or Asia/Kolkata", suggests=True),
            Option("remind", "When to send the daily reminder, such as 9am or 21:30, or off"),
            Option("quiet", "Weekdays with no reminder, such as sat,sun, or none"),
            Option("cap", "The most reviews in one day"),
            Option("pause", "Pause reminders for a number of days or until a date, or off"),
            Option("schedule", "How reviews are spaced", choices=("adaptive", "fixed")),
            Option("tracks", "What /practice draws from, such as java,sql, or auto"),
            Option("minutes", "How long you have each day, such as 30, 45 min or 1.5 hours"),
            Option("level", "How senior the job is", choices=(*Level, "auto")),
            Option("role", "Back end, front end, full stack, data, ML, DevOps or new graduate"),
            Option("interviewer", "Who runs your rounds", choices=(*Interviewer, "auto")),
            Option("language", "What you write code in", choices=tuple(offered("language"))),
            Option("dialect", "Which SQL you write", choices=tuple(offered("dialect"))),
            Option("leaderboard", "Whether your name appears on leaderboards", choices=("on", "off")),
        ),
        group=Group.PROGRESS,
        bare=True,
    )
)
def settings(turn: Turn, options: Mapping[str, str]) -> None:
    """Apply every option or none, and show the settings."""
    rests = turn.store.activity.rests(turn.learner)
    faults = []
    for name in (name for name in _SETTINGS if name in options):
        try:
            _SETTINGS[name].change(turn, options[name].strip())
        except RefusalError as fault:
            faults.append(str(fault))
    if not faults and "remind" in options and turn.learner.preferences.remind and not turn.learner.timezone:
        example = turn.command("settings", f"remind:{turn.learner.preferences.remind:%H:%M} timezone:Berlin")
        faults.append(f"Tell me your city too, so that I know when that is: {example}.")
    if faults:
        raise RefusalError("\n".join([*faults, "Nothing was changed."]))
    if "quiet" in options or "pause" in options:
        _record_rests(turn, rests)
    lines = [f"- **{s.label}:** {literal((s.describe or s.value)(turn))}" for s in _SETTINGS.values()]
    body = "\n".join(lines) + f"\n\nUse the buttons, or type, say, {turn.command('settings', 'remind:9am cap:10')}."
    buttons = tuple(Button(f"Edit {page}", Action(Verb.EDIT_SETTINGS, (page,))) for page in _FORMS)
    rows: tuple[tuple[Button, ...], ...] = (buttons,)
    if options.keys() & set(_FORMS["plan"]) and (mix := planned_mix(turn)):
        body = f"{countdown.left_today(mix)}\n\n{body}"
        rows = ((*countdown.buttons(None, mix), countdown.PLAN), buttons)
    turn.reply(Card(body, "Settings saved" if options else "Your settings", rows=rows))


def settings_form(turn: Turn, action: Action) -> Form:
    """One page of the settings, filled in."""
    page = action.arg(0) if action.arg(0) in _FORMS else "reminders"
    options = turn.services.routes.commands.by_name["settings"].options
    helps = {option.name: listed(option.choices, "or") or option.summary for option in options}
    fields = (
        Field(name, _SETTINGS[name].label, value=_SETTINGS[name].value(turn), help=helps[name]) for name in _FORMS[page]
    )
    return Form(f"Settings: {page}", action, tuple(fields))


@feature.form(Verb.EDIT_SETTINGS, settings_form)
def submit_form(turn: Turn, _action: Action, fields: Mapping[str, str]) -> None:
    """Apply what was changed in the form."""
    settings(
        turn, {name: text for name, text in fields.items() if name in _SETTINGS and text != _SETTINGS[name].value(turn)}
    )


@feature.button(Verb.SET_LANGUAGE)
def set_language(turn: Turn, action: Action) -> None:
    """Make the language that some code was in the default."""
    _set_language(turn, action.arg(0))
    turn.reply(f"Starters, examples and solutions now come in {_label(turn, 'language')}.")


def _record_rests(turn: Turn, before: list[Rest]) -> None:
    """Let the new quiet days and pause hold from today, so that they neither repair nor break a past streak."""
    today, preferences = turn.today, turn.learner.preferences
    rests = [replace(rest, until=min(rest.until or date.max, today)) for rest in before if rest.since < today]
    if preferences.quiet:
        rests.append(Rest(preferences.quiet, today))
    if preferences.paused_until and preferences.paused_until > today:
        rests.append(Rest(tuple(range(len(WEEKDAYS))), today, preferences.paused_until))
    turn.store.activity.put_rests(turn.learner.id, rests)


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: let quiet days and pauses that were set by it start when they really did."""
    if (false_from := correction.false_from) is None:
        return
    for learner in map(store.learners.lock, store.agenda.timeline.resting_from(false_from.date() - timedelta(days=2))):
        today, first = (local_day(moment, learner.zone) for moment in (correction.now, false_from))
        error = first - local_day(correction.true(false_from), learner.zone)
        rests = store.activity.rests(learner)
        true = {rest.since: min(rest.since - error, today) for rest in rests if rest.since > today}
        moved = []
        for rest in rests:
            since = true.get(rest.since, rest.since)
            until = rest.until and true.get(rest.until, rest.until - (rest.since - since))
            if rest.until and rest.until == learner.preferences.paused_until:
                learner.prefer(paused_until=until)
            moved.append(Rest(rest.weekdays, since, until))
        store.activity.put_rests(learner.id, moved)
        store.learners.save(learner)


def _set_timezone(turn: Turn, text: str) -> None:
    automatic = text.lower() in ("", "auto") and turn.learner.platform_timezone
    turn.learner.prefer(timezone="" if automatic else find_zone(text))
    reminders.reschedule(turn)


def _describe_timezone(turn: Turn) -> str:
    if not turn.learner.timezone:
        return "not set, so I use UTC"
    return f"{turn.learner.timezone}, where it is {turn.now.astimezone(turn.learner.zone):%H:%M}"


def _set_cap(turn: Turn, text: str) -> None:
    if not (re.fullmatch(r"[0-9]{1,6}", text) and 1 <= int(text) <= _LARGEST_CAP):
        raise RefusalError(f"The cap is a number of reviews from 1 to {_LARGEST_CAP}, not {mention(text)}.")
    turn.learner.prefer(cap=int(text))


def _is_unset(text: str) -> bool:
    return text.lower() in {*NOTHING, "auto"}


def _set_level(turn: Turn, text: str) -> None:
    turn.learner.prefer(level=None if _is_unset(text) else level_in(text) or one_of(Level, text))


def _set_role(turn: Turn, text: str) -> None:
    if not (role_in(text) or _is_unset(text)):
        titles = listed((role.title for role in ROLES.values()), "or")
        raise RefusalError(f"The role can be {titles}, not {mention(text)}.")
    turn.learner.prefer(role=role_in(text))


def _role(turn: Turn) -> str:
    return role.title if (role := ROLES.get(turn.learner.preferences.role)) else "none"


def _offered_as(setting: str, text: str) -> AnyLanguage | None:
    return next((each for each in offered(setting).values() if text.lower() in (each.name, *each.aliases)), None)


def _label(turn: Turn, setting: str) -> str:
    return offered(setting)[getattr(turn.learner.preferences, setting)].label


def _set_language(turn: Turn, text: str) -> None:
    """One that has questions and no runner is studied, and leaves the coding rounds as they were."""
    if language := _offered_as("language", text):
        turn.learner.prefer(language=language.name, studies=language_in(language.label))
    elif studies := language_in(text):
        turn.learner.prefer(studies=studies)
    else:
        names = dict.fromkeys([*offered("language"), *map(str.lower, LANGUAGES)])
        raise RefusalError(f"The language can be {listed(names, 'or')}, not {mention(text)}.")


def _language(turn: Turn) -> str:
    return turn.learner.preferences.studies or _label(turn, "language")


def _describe_language(turn: Turn) -> str:
    studied, run = _language(turn), _label(turn, "language")
    return literal(studied if studied == run else f"{studied} for questions, and {run} in coding rounds")


def _set_dialect(turn: Turn, text: str) -> None:
    if (dialect := _offered_as("dialect", text)) is None:
        raise RefusalError(f"The dialect can be {listed(offered('dialect'), 'or')}, not {mention(text)}.")
    turn.learner.prefer(dialect=dialect.name)


def _set_schedule(turn: Turn, text: str) -> None:
    turn.learner.prefer(schedule=one_of(Schedule, text))


def _set_interviewer(turn: Turn, text: str) -> None:
    turn.learner.prefer(interviewer=None if _is_unset(text) else one_of(Interviewer, text))


def _describe_schedule(turn: Turn) -> str:
    fixed = turn.learner.preferences.schedule is Schedule.FIXED
    return "fixed, at 1, 3, 7 or 14 days" if fixed else "adaptive, fitted to how well you remember"


def _set_leaderboard(turn: Turn, text: str) -> None:
    if text.lower() not in ("on", "off"):
        raise RefusalError(f"The leaderboard can be on or off, not {mention(text)}.")
    turn.learner.prefer(leaderboard=text.lower() == "on")


def _set_tracks(turn: Turn, text: str) -> None:
    turn.learner.prefer(tracks=read_tracks(turn.catalogue, text))


def read_tracks(catalogue: Catalogue, text: str) -> tuple[str, ...]:
    """The ids of the tracks in a list such as "java, sql", or a refusal that names the one that is unknown."""
    tracks = list(catalogue.tracks) if text.lower() == "all" else []
    for name in [] if text.lower() in {*NOTHING, "auto", "all"} else catalogue.split_names(text):
        if (track := catalogue.track_named(name)) is None:
            raise RefusalError(f"I have no track called {mention(name)}. I have {listed(catalogue.tracks)}.")
        tracks.append(track.id)
    return tuple(dict.fromkeys(tracks))


def _describe_tracks(turn: Turn) -> str:
    known = turn.catalogue.tracks
    otherwise = (
        "your role's, and those you have practised" if turn.learner.preferences.role else "those you have practised"
    )
    return listed(known[t].title for t in turn.learner.preferences.tracks if t in known) or otherwise


def _pause(turn: Turn) -> str:
    until = turn.learner.preferences.paused_until
    return until.isoformat() if until and until > turn.today else "off"


def _describe_pause(turn: Turn) -> str:
    until = turn.learner.preferences.paused_until
    return f"reminders start again on {calendar_day(until)}" if until and until > turn.today else "off"


# In the order in which they are applied: a reminder and a pause depend on the zone.
_SETTINGS = {
    "timezone": _Setting("Time zone", _set_timezone, lambda turn: turn.learner.timezone, _describe_timezone),
    "remind": _Setting(
        "Daily reminder",
        lambda turn, text: reminders.set_time(turn, None if text.lower() in NOTHING else parse_time(text)),
        lambda turn: f"{at:%H:%M}" if (at := turn.learner.preferences.remind) else "off",
    ),
    "quiet": _Setting(
        "Quiet days",
        lambda turn, text: turn.learner.prefer(quiet=parse_weekdays(text)),
        lambda turn: listed(WEEKDAYS[day] for day in turn.learner.preferences.quiet) or "none",
    ),
    "pause": _Setting(
        "Pause",
        lambda turn, text: turn.learner.prefer(paused_until=parse_pause(text, calendar_of(turn))),
        _pause,
        _describe_pause,
    ),
    "tracks": _Setting(
        "Tracks", _set_tracks, lambda turn: ", ".join(turn.learner.preferences.tracks) or "auto", _describe_tracks
    ),
    "minutes": _Setting(
        "Minutes a day",
        lambda turn, text: turn.learner.prefer(
            minutes=None if _is_unset(text) and not text.isdigit() else parse_minutes(text)
        ),
        lambda turn: str(turn.learner.preferences.minutes or "auto"),
        lambda turn: str(turn.learner.preferences.daily_minutes),
    ),
    "level": _Setting("Level", _set_level, lambda turn: turn.learner.preferences.level or "auto"),
    "role": _Setting("Role", _set_role, _role),
    "cap": _Setting("Reviews a day, at most", _set_cap, lambda turn: str(turn.learner.preferences.cap)),
    "schedule": _Setting("Schedule", _set_schedule, lambda turn: turn.learner.preferences.schedule, _describe_schedule),
    "interviewer": _Setting(
        "Interviewer", _set_interviewer, lambda turn: (turn.learner.preferences.interviewer or "auto").title()
    ),
    "language": _Setting("Language", _set_language, _language, _describe_language),
    "dialect": _Setting("SQL dialect", _set_dialect, lambda turn: _label(turn, "dialect")),
    "leaderboard": _Setting(
        "On leaderboards", _set_leaderboard, lambda turn: "on" if turn.learner.preferences.leaderboard else "off"
    ),
}
