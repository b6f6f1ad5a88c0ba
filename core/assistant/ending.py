"""Ends the conversation, with a summary that is saved and shown."""

from core.assistant import conversation, proposal
from core.assistant.conversation import Conversation, Summary
from core.chat.cards import PRACTICE, Card
from core.chat.markup import literal
from core.chat.wording import listed, when
from core.domain.preparation import Slot
from core.interviews.looking import describe
from core.reviews.queue import upcoming
from core.rounds import sessions, state
from core.turn import Turn

_SUMMARIES_KEPT = 20


def end(turn: Turn) -> None:
    """End it, and with it a round whose question is answered."""
    talk = conversation.load(turn)
    summary = Summary(
        ended_at=turn.now,
        interviews=tuple(
            each for each in turn.store.interviews.all(turn.learner.id) if each not in talk.interviews_before
        ),
        unsaved=proposal.drop(turn),
        look_ups=talk.look_ups,
        topics=talk.topics,
        practice=_end_practice(turn, talk),
    )
    conversation.store(turn, Conversation(summaries=(*talk.summaries, summary)[-_SUMMARIES_KEPT:]))
    turn.learner.slot = Slot.ENDED
    turn.reply(Card("\n\n".join(_paragraphs(turn, summary)), "Conversation summary", rows=((PRACTICE,),)))


def _end_practice(turn: Turn, talk: Conversation) -> sessions.Summary | None:
    """The practice session that is open, or that was stopped during this conversation."""
    round_ = state.load(turn)
    if round_ and round_.phase is not state.Phase.FEEDBACK:
        return None
    turn.store.rounds.close(turn.learner.id)
    session = turn.store.sessions.latest(turn.learner.id)
    if session is None:
        return None
    summary = sessions.summarise(session, turn.store.ledger.in_session(session.id))
    if not session.ended:
        turn.store.sessions.end(session.id, summary.model_dump(mode="json"))
    is_recent = (round_ and not session.ended) or session.active_at >= (talk.started_at or turn.now)
    return summary if is_recent and summary.verdicts else None


def _paragraphs(turn: Turn, summary: Summary) -> list[str]:
    paragraphs = []
    if summary.interviews:
        paragraphs.append(
            "\n".join(["**Interviews saved**", *(f"- {describe(turn, each)}" for each in summary.interviews)])
        )
    if summary.unsaved:
        paragraphs.append(f"**Not saved:** the interview at {literal(summary.unsaved)}, which you didn't confirm.")
    if summary.look_ups:
        paragraphs.append(f"**Look-ups asked for:** {literal(listed(summary.look_ups))}.")
    if summary.topics:
        paragraphs.append(f"**Practice asked for:** {literal(listed(summary.topics))}.")
    if summary.practice:
        paragraphs += sessions.describe(turn, summary.practice)
    paragraphs = paragraphs or ["Nothing was saved, looked up or practised this time."]
    if due := next(iter(upcoming(turn.store, turn.catalogue, turn.learner, today=turn.today).values()), None):
        paragraphs.append(f"Your next review is due {when(due, turn.today)}.")
    return [*paragraphs, "Write whenever you want to start again."]
