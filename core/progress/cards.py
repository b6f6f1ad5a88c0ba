"""The progress card. Every figure in the picture is in its text too. Pure."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import timedelta
from itertools import groupby

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone
from core.chat.markup import literal, shorten
from core.chat.wording import count, listed, when
from core.progress.figures import ANSWERS_TO_RANK, WEEKS, Progress
from core.progress.sketch import sketch
from core.reviews import countdown
from core.reviews.mix import Mix
from core.reviews.readiness import Readiness

REVIEW = Button("Review", Action(Verb.REVIEW))
_TITLE = "Your progress"
_LABEL_LIMIT = 60


def newcomer_card(plan: Readiness | None, mix: Mix | None) -> Card:
    """What there is to show before a first answer."""
    promise = "As you practise, I'll show your accuracy by topic, your streak and the reviews that are coming up."
    opening = f"{countdown.overview(plan, mix)}\n\n" if mix else "Nothing here yet, and one answer changes that. "
    return Card(opening + promise, _TITLE, rows=((*countdown.buttons(plan, mix), PRACTICE),), tone=Tone.PRIMARY)


def progress_card(progress: Progress) -> Card:
    """The figures in words, the sketch, and what to do next."""
    plan = countdown.overview(progress.plan, progress.mix)
    paragraphs = (
        plan,
        _overall(progress),
        _weakest(progress),
        _by_topic(progress),
        *_coverage(progress),
        _reviews(progress),
    )
    buttons = (
        *countdown.buttons(progress.plan, progress.mix),
        *([REVIEW] if progress.due else []),
        *remedies(progress),
        PRACTICE,
    )
    body = "\n\n".join(filter(None, paragraphs))
    return Card(body, _TITLE, rows=(buttons,), tone=Tone.PRIMARY, sketch=sketch(progress))


def remedies(progress: Progress) -> tuple[Button, ...]:
    """The buttons for the weakest topic and the recent misses, where there are any."""
    buttons = [
        Button(shorten(f"Drill {topic.label}", _LABEL_LIMIT), Action(Verb.PRACTISE, (topic.id,)))
        for topic in progress.weakest[:1]
    ]
    if progress.misses:
        buttons.append(Button("Redo recent misses", Action(Verb.REDO_MISSES)))
    return tuple(buttons)


def _overall(progress: Progress) -> str:
    sessions = f" and {count(progress.sessions, 'practice session')}" if progress.sessions else ""
    accuracy = "None has a verdict yet." if progress.accuracy is None else f"Accuracy **{progress.accuracy:.0%}**."
    week = sum(answers for day, answers in progress.activity.items() if progress.today - day < timedelta(days=7))
    return (
        f"**{count(progress.answered, 'question')}**{sessions} so far. {accuracy}\n{_streak(progress)}\n"
        f"You practised on {count(len(progress.activity), 'day')} in the last {WEEKS} weeks, "
        f"with {count(week, 'answer')} in the last 7 days."
    )


def _streak(progress: Progress) -> str:
    if not progress.streak:
        return "No streak at the moment. One answer today starts one."
    line = f"Streak: **{count(progress.streak, 'day')}**."
    if progress.today in progress.activity:
        return line
    if progress.today in progress.rest_days:
        return f"{line} Today is a rest day, so it is safe."
    return f"{line} One answer today keeps it going."


def _weakest(progress: Progress) -> str:
    if not progress.weakest:
        return f"I'll name your weakest topics once one has {ANSWERS_TO_RANK} answers with a verdict."
    lines = [
        f"{place}. {literal(topic.label)}: {topic.accuracy:.0%} over {count(topic.counted, 'answer')}"
        for place, topic in enumerate(progress.weakest, 1)
    ]
    return "\n".join([f"**Weakest topic{'s' if len(lines) > 1 else ''}**", *lines])


def _by_topic(progress: Progress) -> str:
    """A line for each track, which stays short enough to read with dozens of topics."""
    if len(progress.topics) == len(progress.weakest):
        return ""
    tracks: dict[str, list[str]] = defaultdict(list)
    for topic in progress.topics:
        tracks[topic.track].append(f"{literal(topic.title)} {topic.accuracy:.0%} of {topic.counted:,}")
    lines = [f"- **{literal(track)}:** {' · '.join(scores)}" for track, scores in sorted(tracks.items())]
    return "\n".join(["**Accuracy by topic**", *lines])


def _coverage(progress: Progress) -> Iterator[str]:
    for track, group in groupby(progress.coverage, lambda pattern: pattern.track):
        patterns = list(group)
        solved, total = sum(each.solved for each in patterns), sum(each.total for each in patterns)
        each_one = " · ".join(f"{literal(each.title)} {each.solved}/{each.total}" for each in patterns)
        yield f"**{literal(track)}: {solved} of {total} solved**\n{each_one}"


def _reviews(progress: Progress) -> str:
    lines = [f"**{count(progress.due, 'review') if progress.due else 'No reviews'} due today.**"]
    if progress.held_back:
        lines.append(f"Your daily cap holds back {progress.held_back:,} of the {progress.coming[0]:,} waiting.")
    if coming := [f"{reviews:,} on {day:%A}" for day, reviews in progress.coming_days[1:] if reviews]:
        lines.append(f"Coming up: {listed(coming)}.")
    elif progress.next_review:
        lines.append(f"The next is {when(progress.next_review, progress.today)}.")
    return " ".join(lines)
