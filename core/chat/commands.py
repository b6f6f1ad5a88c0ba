"""The table of commands. Discord's tree, Slack's manifest, the terminal and /help all derive from it."""

from collections.abc import Mapping
from dataclasses import dataclass

from core.chat.actions import Action, Verb
from core.domain.interviews import Interviewer, Kind, Language
from core.domain.runs import Dialect


@dataclass(frozen=True, slots=True)
class Option:
    """An optional text argument. The core validates it; `choices` and `suggests` only help people to type."""

    name: str
    summary: str
    choices: tuple[str, ...] = ()
    suggests: bool = False
    people: bool = False
    """Whether it may mention someone."""


@dataclass(frozen=True, slots=True)
class Command:
    """A chat command. A name of two words is a subcommand. A private command's reply is for its sender alone."""

    name: str
    summary: str
    options: tuple[Option, ...] = ()
    private: bool = True
    checks_access: bool = False
    """Whether what it does depends on the sender's being an admin."""
    form: Verb | None = None
    """The form that it opens when it is given no options."""
    only_on: str = ""
    """The one platform that has it, if not all do."""
    files: bool = False
    """Whether it reads what is attached."""


_STUDY_TOPIC = Option("topic", "A track, a topic or a question id", suggests=True)
_COMPANY = Option("company", "The company's name")
_DECK_NAME = Option("name", "The deck's name")

COMMANDS = {
    command.name: command
    for command in (
        Command(
            "practice",
            "Get an interview question, chosen for your weak spots",
            (
                Option("topic", "A track, a topic, a question id, or anything in your own words", suggests=True),
                Option("difficulty", "Leave it out and I match your level", choices=("easy", "medium", "hard")),
                Option("kind", "A concept question, or a coding round", choices=tuple(Kind)),
                Option("interviewer", "Veda mentors; Adinath simulates the real thing", choices=tuple(Interviewer)),
                # Its handler removes a mention, and says what name it is left with.
                Option("company", "A coding problem in the style of this company's interviews", people=True),
                Option("round", "Which of the company's rounds, such as phone screen or onsite"),
            ),
        ),
        Command(
            "review",
            "Go through the questions that are due",
            (Option("topic", "Only this track or topic", suggests=True),),
        ),
        Command("mock", "Sit a timed screen with Adinath, and get one scorecard at the end"),
        Command("resume", "Have your rounds probe what your résumé claims", form=Verb.CV_UPLOAD, files=True),
        Command(
            "interviews add",
            "Save a real interview; its date makes a plan",
            (
                _COMPANY,
                Option("role", "The job, such as backend engineer"),
                Option("date", "When it is, such as friday, 14 march or 2027-03-14"),
                Option("tracks", "What to study for it, such as java,sql"),
                Option("contact", "Your contact's name, kept behind a passphrase", people=True),
                Option("phone", "Your contact's number, kept behind a passphrase"),
            ),
            form=Verb.INTERVIEW_ADD,
        ),
        Command("interviews list", "See your interviews"),
        Command(
            "interviews show",
            "Look up an interview and its contact",
            (_COMPANY, Option("phone", "Or the contact's number")),
        ),
        Command("interviews remove", "Remove an interview and its contact", (_COMPANY,)),
        Command("progress", "See your accuracy, streak and coming reviews"),
        Command("report", "Get your last practice session as a file"),
        Command("topics", "See what you can practise"),
        Command(
            "settings",
            "See or change your reminders, time zone and tracks",
            (
                Option("timezone", "Your city or time zone, such as Berlin or Asia/Kolkata", suggests=True),
                Option("remind", "When to send the daily reminder, such as 9am or 21:30, or off"),
                Option("quiet", "Weekdays with no reminder, such as sat,sun, or none"),
                Option("cap", "The most reviews in one day"),
                Option("pause", "Pause reminders for a number of days or until a date, or off"),
                Option("schedule", "How reviews are spaced", choices=("adaptive", "fixed")),
                Option("tracks", "What /practice draws from, such as java,sql, or auto"),
                Option("interviewer", "Who runs your rounds", choices=(*Interviewer, "auto")),
                Option("language", "What you write code in; only Python is run", choices=tuple(Language)),
                Option("dialect", "Which SQL you write", choices=tuple(Dialect)),
                Option("leaderboard", "Whether your name appears on leaderboards", choices=("on", "off")),
            ),
        ),
        Command("leaderboard", "Show this channel's points, for the week and for all time", private=False),
        Command(
            "study setup",
            "Post a question in this channel every day",
            (
                Option("topic", "Tracks or topics, such as java, transactions; or all", suggests=True),
                Option("time", "When to post, such as 9am or 17:30"),
                Option("timezone", "The channel's city or time zone", suggests=True),
                Option("days", "Which days, such as mon-fri, mon,thu or daily"),
            ),
            checks_access=True,
            form=Verb.STUDY_SET_UP,
        ),
        Command("study now", "Post a question here at once", (_STUDY_TOPIC,), checks_access=True),
        Command(
            "study queue", "See and order what comes next, or put a question first", (_STUDY_TOPIC,), checks_access=True
        ),
        Command("study report", "See who took part and the group's weak topics", checks_access=True),
        Command("study settle", "Decide answers that were unsure or disputed", checks_access=True),
        Command(
            "study cohosts",
            "Name the people who may also run this study channel",
            (Option("people", "Mention them, or say none", people=True),),
            checks_access=True,
            only_on="slack",
        ),
        Command("study off", "Stop the daily questions here", checks_access=True),
        Command(
            "deck import",
            "Import your own questions from a file",
            (_DECK_NAME,),
            checks_access=True,
            form=Verb.DECK_IMPORT,
            files=True,
        ),
        Command("deck list", "See the imported decks"),
        Command("deck remove", "Remove an imported deck; past attempts are kept", (_DECK_NAME,), checks_access=True),
        Command(
            "link",
            "Share one history between your accounts",
            (Option("code", "The code that /link gave you on your other account"),),
        ),
        Command("export", "Download everything that I hold about you"),
        Command("forget", "Erase everything that I hold about you"),
        Command("help", "How the coach works"),
    )
}

SLACK_COMMAND = "coach"
"""Slack has no namespaces for commands, so all but /practice are spelt `/coach <command>` there."""


def commands_on(platform: str) -> list[Command]:
    """The commands that the platform offers."""
    return [command for command in COMMANDS.values() if command.only_on in ("", platform)]


def form_for(name: str, options: Mapping[str, str]) -> Action | None:
    """If the command is to open a form, the action that an adapter treats as having been pressed."""
    verb = COMMANDS[name].form if name in COMMANDS and not options else None
    return Action(verb) if verb else None


def spell(name: str, platform: str) -> str:
    """The command as people type it on that platform."""
    return f"/{SLACK_COMMAND} {name}" if platform == "slack" and name != "practice" else f"/{name}"
