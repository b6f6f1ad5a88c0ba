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
from core.storage.store import Store
from core.study import points, pool, timetable
from core.turn import Scope
from corpus.problems.statement import as_asked
from corpus.questions import Question

FEWEST_TO_SUM_UP = 3
"""With fewer answers, a figure about the group would be about a person."""
_OPEN_FOR = timedelta(hours=24)
_BATCH = 10


def serve_channels(scope: Scope, platforms: Collection[str]) -> bool:
    """Do what is due in a batch of channels: at most one reveal, one recap and one post each, however late."""
    channels = scope.store.channels.due(scope.now, platforms, _BATCH)
    for channel in channels:
        with scope.serving(partial(_put_off, channel.id)):
            _serve(scope, channel)
    return len(channels) == _BATCH


def _put_off(channel_id: int, store: Store, until: datetime) -> None:
    store.channels.put_off(channel_id, until)


def _serve(scope: Scope, channel: Channel) -> None:
    scope.see_as(channel.place)
    state = channel.state
    posting = state.post_at is not None and state.post_at <= scope.now
    if posting or (state.reveal_at and state.reveal_at <= scope.now):
        reveal(scope, channel)
    if state.recap_at and state.recap_at <= scope.now:
        points.recap(scope, channel)
        state.recap_at = timetable.next_recap(state, scope.now)
    if posting:
        post(scope, channel, pool.next_in_line(scope, channel))
        state.posted_on = timetable.today(state, scope.now)
        state.post_at = timetable.next_post(state, scope.now)
    scope.store.channels.save(channel)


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


def post(scope: Scope, channel: Channel, question: Question) -> None:
    """Reveal the last question, and ask this one. The caller saves the channel."""
    reveal(scope, channel)
    new = scope.store.posts.add(channel, as_asked(question), scope.now, timetable.today(channel.state, scope.now))
    pool.mark_used(scope.catalogue, channel, question)
    channel.state.open_post, channel.state.reveal_at = new.id, scope.now + _OPEN_FOR
    scope.publish(_post_card(scope, new, 0), channel.place, new.key)
    opener = Card(
        "Talk it over here, without spoilers. A message that mentions me counts as your answer, and everyone can read "
        "it; the Answer button keeps it private. I'll post the model answer in this thread.",
        f"{calendar_day(new.day)} · {scope.catalogue.heading(question.topic)}",
    )
    scope.publish(opener, channel.place, new.key, Operation.OPEN_THREAD)


def show_count(scope: Scope, post: Post) -> None:
    """Bring the post's count of answers up to date."""
    scope.publish(
        _post_card(scope, post, len(scope.store.posts.entries(post.id))), post.place, post.key, Operation.EDIT
    )


def reveal(scope: Scope, channel: Channel) -> None:
    """Close the open post, if any, with the model answer and how the group did. The caller saves the channel."""
    post_id, channel.state.open_post, channel.state.reveal_at = channel.state.open_post, None, None
    if post_id is None:
        return
    scope.store.posts.reveal(post_id)
    if closed := scope.store.posts.get(post_id):
        body = f"{closed.question.answer}\n\n{_how_it_went(scope, closed)}"
        scope.publish(Card(body, "Model answer", tone=Tone.GOOD), closed.place, closed.key, Operation.REPLY)
        show_count(scope, closed)


def _post_card(scope: Scope, post: Post, answers: int) -> Card:
    question = post.question
    if post.revealed:
        how = "The model answer is in the thread. You can still answer for feedback, without points."
        footer = f"Closed with {count(answers, 'answer')}."
    else:
        how = (
            "Press **Answer** for private feedback, or mention me in the thread. The model answer follows within a day."
        )
        footer = f"{count(answers, 'answer')} so far."
    title = f"Study question · {scope.catalogue.heading(question.topic)} · {question.level}"
    button = Button("Answer", Action(Verb.STUDY_ANSWER, (str(post.id),)), Tone.PRIMARY)
    tone = Tone.NEUTRAL if post.revealed else Tone.PRIMARY
    return Card(f"{question.question}\n\n{how}", title, footer, ((button,),), tone, question_id=question.id)


def _how_it_went(scope: Scope, post: Post) -> str:
    verdicts = Counter(entry.verdict for entry in scope.store.posts.entries(post.id))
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
    grades = [grade for grade in scope.store.posts.graders_grades(post.id) if grade.verdict.credit is not None]
    missed = Counter(n for grade in grades for n, mark in enumerate(grade.marks) if mark is not Mark.MET)
    if missed and len(grades) >= FEWEST_TO_SUM_UP:
        line += f"\n**Most often missed:** {post.question.key_points[max(sorted(missed), key=missed.__getitem__)].text}"
    return line
