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
        f"Try {turn.command('practice', 'java')}, {turn.command('practice', 'hashmap internals')} "
        f"or {turn.command('practice', 'sql difficulty:hard')}. `kind:choice` asks multiple choice.",
        f"**To write code**, try {turn.command('practice', 'kind:whiteboard')}, which has no Run button, or "
        f"{turn.command('practice', 'kind:reasoning')}, where you explain, code and defend. Veda mentors; "
        "`interviewer:adinath` simulates the real thing.",
        "**In a DM**, you can also just tell me: “quiz me on joins”, “I have an Acme interview on Friday”.",
        _commands(turn),
        "**In a round**, answer as you would in an interview. Each of my latest buttons is also a word that you can "
        "send, such as `hint`, `skip`, `next` or `stop`. Show answer counts as a miss, and Skip counts as nothing.",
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
        "**I store** your name and account id, answers, grades, reviews, decks, settings, interviews, contacts and "
        "résumé hooks. Whoever runs this bot can read them. "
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
