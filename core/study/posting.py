"""What the channel sees: each question, its count of answers, and its reveal."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.ports import Operation
from core.chat.wording import calendar_day, count
from core.domain.grades import Mark, Verdict
from core.domain.readings import Correction
from core.domain.study import Channel, Post
from core.feature import Feature
from core.rounds import kinds
from core.storage import agenda
from core.storage.store import Store
from core.study import points, pool, timetable
from core.turn import Transaction
from corpus.problems.statement import as_asked
from corpus.questions import Question

FEWEST_TO_SUM_UP = 3
"""With fewer answers, a figure about the group would be about a person."""
_OPEN_FOR = timedelta(hours=24)
_BATCH = 10

feature = Feature()


@feature.timer(agenda.channels_due)
def serve_channels(tx: Transaction, platforms: Collection[str]) -> bool:
    """Do what is due in a batch of channels: at most one reveal, one recap and one post each, however late."""
    channels = tx.store.channels.due(tx.now, platforms, _BATCH)
    for channel in channels:
        with tx.serving(partial(_put_off, channel.id)):
            _serve(tx, channel)
    return len(channels) == _BATCH


def _put_off(channel_id: int, store: Store, until: datetime) -> None:
    store.channels.put_off(channel_id, until)


def _serve(tx: Transaction, channel: Channel) -> None:
    tx.see_as(channel.place)
    state = channel.state
    posting = state.post_at is not None and state.post_at <= tx.now
    if posting or (state.reveal_at and state.reveal_at <= tx.now):
        reveal(tx, channel)
    if state.recap_at and state.recap_at <= tx.now:
        points.recap(tx, channel)
        state.recap_at = timetable.next_recap(state, tx.now)
    if posting:
        post(tx, channel, pool.next_in_line(tx, channel))
        state.posted_on = timetable.today(state, tx.now)
        state.post_at = timetable.next_post(state, tx.now)
    tx.store.channels.save(channel)


def rewind(store: Store, correction: Correction) -> None:
    """The clock was put back: bring each channel to the first of its times that has not really been served."""
    for channel in _all_channels(store):
        state = channel.state
        timetable.rewind(state, correction.served_until)
        state.reveal_at = state.reveal_at and min(state.reveal_at, correction.served_until + _OPEN_FOR)
        store.channels.save(channel)


def redate(store: Store, false_from: datetime, correction: Correction) -> None:
    """Count the posts of a false date for the day, and so the week, in which they were really made."""
    timeline = store.agenda.timeline
    for channel in _all_channels(store):
        for post_id, at in timeline.posts_from(channel.id, false_from).items():
            timeline.move_post(post_id, timetable.today(channel.state, correction.true(at)))


def _all_channels(store: Store) -> list[Channel]:
    found = (store.channels.find(place, lock=True) for place in store.agenda.timeline.study_places())
    return [channel for channel in found if channel]


def post(tx: Transaction, channel: Channel, question: Question) -> None:
    """Reveal the last question, and ask this one. The caller saves the channel."""
    reveal(tx, channel)
    new = tx.store.posts.add(channel, as_asked(question), tx.now, timetable.today(channel.state, tx.now))
    pool.mark_used(tx.catalogue, channel, question)
    channel.state.open_post, channel.state.reveal_at = new.id, tx.now + _OPEN_FOR
    tx.publish(_post_card(tx, new, 0), channel.place, new.key, mention=channel.state.mention)
    opener = Card(
        "Talk it over here, without spoilers. A message that mentions me counts as your answer, and everyone can read "
        "it; the Answer button keeps it private. I'll post the model answer in this thread.",
        f"{calendar_day(new.day)} · {tx.catalogue.heading(question.topic)}",
    )
    tx.publish(opener, channel.place, new.key, Operation.OPEN_THREAD)


def show_count(tx: Transaction, post: Post) -> None:
    """Bring the post's count of answers up to date."""
    tx.publish(_post_card(tx, post, len(tx.store.posts.entries(post.id))), post.place, post.key, Operation.EDIT)


def reveal(tx: Transaction, channel: Channel) -> None:
    """Close the open post, if any, with the model answer and how the group did. The caller saves the channel."""
    post_id, channel.state.open_post, channel.state.reveal_at = channel.state.open_post, None, None
    if post_id is None:
        return
    tx.store.posts.reveal(post_id)
    if closed := tx.store.posts.get(post_id):
        body = f"{closed.question.answer}\n\n{_how_it_went(tx, closed)}"
        tx.publish(Card(body, "Model answer", tone=Tone.GOOD), closed.place, closed.key, Operation.REPLY)
        show_count(tx, closed)


def whole_question(tx: Transaction, post: Post) -> Question:
    """The post keeps only a question's text, which is not all that some kinds of round need."""
    whole = tx.catalogue.get(post.question.id)
    return post.question if whole is None or type(whole) is Question else whole


def _post_card(tx: Transaction, post: Post, answers: int) -> Card:
    question, whole = post.question, whole_question(tx, post)
    taps = kinds.to_ask(whole).taps(whole)
    if post.revealed:
        how = "The model answer is in the thread. You can still answer for feedback, without points."
        footer = f"Closed with {count(answers, 'answer')}."
    else:
        how = "Tap your answer" if taps else "Press **Answer**"
        how += " for private feedback, or mention me in the thread. The model answer follows within a day."
        footer = f"{count(answers, 'answer')} so far."
    title = f"Study question · {tx.catalogue.heading(question.topic)} · {question.level}"
    buttons = tuple(Button(label, Action(Verb.STUDY_TAP, (str(post.id), label))) for label in taps)
    buttons = buttons or (Button("Answer", Action(Verb.STUDY_ANSWER, (str(post.id),)), Tone.PRIMARY),)
    buttons += () if post.revealed else reminder_button(tx, post)
    tone = Tone.NEUTRAL if post.revealed else Tone.PRIMARY
    return Card(f"{question.question}\n\n{how}", title, footer, (buttons,), tone, question_id=question.id)


def reminder_button(tx: Transaction, post: Post) -> tuple[Button, ...]:
    """The class's time, once an admin has chosen one."""
    channel = tx.store.channels.find(post.place)
    if channel is None or not channel.state.set_up:
        return ()
    at = f"{channel.state.at:%H:%M}"
    return (Button(f"Remind me at {at}", Action(Verb.REMIND, (at, channel.state.timezone))),)


def _how_it_went(tx: Transaction, post: Post) -> str:
    verdicts = Counter(entry.verdict for entry in tx.store.posts.entries(post.id))
    answers = verdicts.total()
    right, partly = verdicts[Verdict.CORRECT], verdicts[Verdict.PARTIAL]
    decided = right + partly + verdicts[Verdict.INCORRECT]
    if decided < FEWEST_TO_SUM_UP:
        return f"{count(answers, 'member')} answered." if answers else "Nobody answered this one."
    accuracy = sum((verdict.credit or 0) * times for verdict, times in verdicts.items() if verdict) / decided
    line = f"**{right} of {decided} got it{f', and {partly} got part of it' if partly else ''} ({accuracy:.0%})**."
    if partly:
        line += " Partly right counts half."
    if answers > decided:
        line += f" That leaves out {count(answers - decided, 'answer')} that I couldn't decide on."
    grades = [grade for grade in tx.store.posts.graders_grades(post.id) if grade.verdict.credit is not None]
    missed = Counter(n for grade in grades for n, mark in enumerate(grade.marks) if mark is not Mark.MET)
    if missed and len(grades) >= FEWEST_TO_SUM_UP:
        line += f"\n**Most often missed:** {post.question.key_points[max(sorted(missed), key=missed.__getitem__)].text}"
    return line
