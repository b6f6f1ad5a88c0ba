"""/help, the greeting, and the reply to text that belongs to no round."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone
from core.chat.commands import Command, Group, spell
from core.chat.markup import literal
from core.feature import Feature
from core.turn import Turn

_BUTTONS = (PRACTICE, Button("Review", Action(Verb.REVIEW)))
_HELP = Button("Help", Action(Verb.HELP))

feature = Feature()


@feature.command(Command("help", "How the coach works", bare=True))
@feature.button(Verb.HELP)
def show_help(turn: Turn, _options: Mapping[str, str] | Action) -> None:
    """List the commands, and say how a round works and what becomes of the learner's data."""
    paragraphs = (
        "I ask interview questions, grade your answers, and bring each question back before you would forget it. "
        f"Try {turn.command('practice', 'java')} or {turn.command('practice', 'hashmap internals')}; `difficulty:hard` "
        "makes it harder.",
        f"**For other rounds**, try {turn.command('practice', 'kind:design')}, `kind:behavioural`, `kind:choice`, "
        "`kind:whiteboard` (code with no Run button) or `kind:reasoning` (explain, code and defend). Veda mentors; "
        "`interviewer:adinath` simulates the real thing.",
        f"**Each day**, {turn.command('plan')} fills the minutes that you have, for your role and level.",
        "**In a DM**, you can also just tell me: “quiz me on joins”, “I have an Acme interview on Friday”.",
        _commands(turn),
        "**In a round**, type or send a voice message, and ask me things as you would an interviewer. My latest "
        "buttons are also words, such as `hint` or `skip`. Show answer counts as a miss, and Skip as nothing.",
        "**After feedback**, I schedule the review myself. Again, Hard, Good and Easy change when it comes. "
        "If I misjudged you, say so with I was right or I was wrong.",
        *_privacy(turn),
    )
    turn.reply(Card("\n\n".join(paragraphs), "Interview Coach", rows=(_BUTTONS,)))


def _commands(turn: Turn) -> str:
    """A line for each group. After a family's first command, the others are given by their second word."""
    groups: dict[Group, list[str]] = {group: [] for group in Group}
    previous = ""
    for command in turn.services.routes.commands.on(turn.origin.account.platform):
        family, _, second = command.name.partition(" ")
        if family != "help":
            groups[command.group].append(f"`{second}`" if family == previous else turn.command(command.name))
        previous = family
    return "\n".join(f"- **{title}:** {', '.join(names)}" for title, names in groups.items())


def _privacy(turn: Turn) -> tuple[str, str]:
    provider = literal(turn.services.policy.llm_provider)
    grading = (
        f"Your answers, your résumé and what you tell me go without your account's name to {provider}."
        if provider
        else "Answers are graded on the bot's own machine, and go to no AI provider."
    )
    return (
        "**I store** your name and account id, answers, grades, reviews, decks, stories, settings, interviews, "
        "contacts and résumé hooks, but no audio. Whoever runs this bot can read them. "
        "A study channel's admins see who took part there, their results, and channel answers "
        f"that are unsure or disputed; never your private practice. {grading}",
        f"{turn.command('export')} gives you a copy. {turn.command('forget')} erases it all, "
        "but cannot reach messages already sent, or backups.",
    )


def nudge(turn: Turn) -> None:
    """Point someone who is just talking to what the coach can do."""
    line = f"No question is open. {turn.command('practice')} gets you one, and {turn.command('help')} shows the rest."
    turn.reply(Card(line, rows=((*_BUTTONS, _HELP),)))


def greeting(platform: str) -> Card:
    """The one hello that a server or workspace gets."""
    body = (
        "I ask technical interview questions, grade your answers, and remind you when it's time to review. "
        f"Press Practice or type `{spell('practice', platform)}`. There is no sign-up, and your round stays out of "
        "this channel."
    )
    return Card(body, "Hello, I'm Interview Coach", rows=((PRACTICE, _HELP),), tone=Tone.PRIMARY)
