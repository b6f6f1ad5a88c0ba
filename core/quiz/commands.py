"""/quiz start, /quiz stop and /quiz allow."""

from collections.abc import Mapping
from dataclasses import replace

from core.chat.commands import Command, Group, Option
from core.chat.markup import mention
from core.chat.wording import count
from core.domain.errors import RefusalError
from core.domain.quizzes import QuizState
from core.domain.study import Channel
from core.feature import Feature
from core.quiz import running
from core.quiz.drawing import draw
from core.study.admin import run_channel
from core.turn import Turn

_COUNTS, _USUAL_COUNT = range(1, 51), 10
_SECONDS, _TO_TAP, _TO_TYPE = range(5, 301), 20, 60
_WHO = ("members", "admins")

feature = Feature()


@feature.command(
    Command(
        "quiz start",
        "Start a timed quiz in this channel",
        (
            Option("topic", "Tracks, topics or one of the server's decks", suggests=True),
            Option("count", f"How many questions: {_USUAL_COUNT} unless you say"),
            Option("seconds", f"The time for each: {_TO_TAP} to tap and {_TO_TYPE} to type unless you say"),
            Option("typed", "How many of them take a short typed answer"),
        ),
        group=Group.ADMINS,
    ),
    checks_access=True,
)
def start(turn: Turn, options: Mapping[str, str]) -> None:
    """Announce a quiz, whose first question follows by itself."""
    channel, by_member = _channel_to_start_in(turn)
    if turn.store.quizzes.running(channel.place):
        raise RefusalError(f"A quiz is already running here. {turn.command('quiz stop')} ends it.")
    wanted, seconds = _number(options, "count", _COUNTS) or _USUAL_COUNT, _number(options, "seconds", _SECONDS)
    questions = draw(turn, channel, options.get("topic", ""), wanted, _number(options, "typed", range(wanted + 1)))
    state = QuizState(
        questions=tuple(questions),
        tap_seconds=seconds or _TO_TAP,
        typing_seconds=seconds or _TO_TYPE,
        since=turn.now,
        by_member=by_member,
    )
    running.begin(turn, channel, state)
    short = f" I have only {count(len(questions), 'question')} for it." if len(questions) < wanted else ""
    turn.reply(f"The quiz is on.{short} {turn.command('quiz stop')} ends it early.")


@feature.command(Command("quiz stop", "End this channel's quiz now", group=Group.ADMINS), checks_access=True)
def stop(turn: Turn, _options: Mapping[str, str]) -> None:
    """Reveal the open question, and go to the podium. A member may stop only a quiz of their own."""
    quiz = turn.store.quizzes.running(turn.origin.place)
    if not (quiz and quiz.state.by_member and turn.store.quizzes.host(quiz.id) == turn.login.id):
        run_channel(turn)
    if not (quiz := turn.store.quizzes.running(turn.origin.place, lock=True)):
        raise RefusalError(f"No quiz is running here. {turn.command('quiz start')} starts one.")
    turn.reply("I've stopped the quiz. The answers so far count.")
    running.stop(turn, quiz)


@feature.command(
    Command(
        "quiz allow",
        "Say who may start a quiz in this channel",
        (Option("who", "Members too, or only admins", choices=_WHO),),
        group=Group.ADMINS,
    ),
    checks_access=True,
)
def allow(turn: Turn, options: Mapping[str, str]) -> None:
    """Show who may start one, or change that."""
    channel, quizzes = run_channel(turn), turn.store.quizzes
    if who := options.get("who", "").lower():
        if who not in _WHO:
            raise RefusalError(f"Say `members` or `admins`, not {mention(options['who'])}.")
        quizzes.permit(channel.id, turn.login.id if who == "members" else None)
    if quizzes.permitted_by(channel.id):
        turn.reply(f"Any member can start a quiz here. {turn.command('quiz allow', 'admins')} takes that back.")
    else:
        turn.reply(f"Only admins can start a quiz here. {turn.command('quiz allow', 'members')} lets anyone.")


def _channel_to_start_in(turn: Turn) -> tuple[Channel, bool]:
    """The channel, locked, and whether the learner starts the quiz only because members may."""
    place = replace(turn.origin.place, thread="")
    channel = turn.store.channels.find(place, lock=True)
    is_admin = turn.access.admin or turn.login.id in turn.store.channels.hosts(place)
    if is_admin or not (channel and turn.store.quizzes.permitted_by(channel.id)):
        return run_channel(turn, to_post=True), False
    if turn.access.cannot_post:
        raise RefusalError(f"I can't post questions here yet. {turn.access.cannot_post}")
    turn.see_as(place)
    return channel, True


def _number(options: Mapping[str, str], name: str, allowed: range) -> int | None:
    if name not in options:
        return None
    if (number := next((each for each in allowed if str(each) == options[name]), None)) is None:
        raise RefusalError(
            f"`{name}` is a whole number from {allowed[0]} to {allowed[-1]}, not {mention(options[name])}."
        )
    return number
