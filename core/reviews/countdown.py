"""A plan in words, for every card that mentions it. Pure, and in Markdown unless it says otherwise."""

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Tone
from core.chat.markup import literal
from core.chat.wording import count, listed, when
from core.reviews.mix import Mix
from core.reviews.readiness import Readiness

TODAY = Button("Today", Action(Verb.PLAN), Tone.PRIMARY)
PLAN = Button("Plan", Action(Verb.PLAN, ("show",)))


def headline(plan: Readiness) -> str:
    """Such as "3 days to your Acme interview", in plain text."""
    if plan.days_left > 1:
        return f"{count(plan.days_left, 'day')} to your {plan.company} interview"
    return f"Your {plan.company} interview is {when(plan.day, plan.today)}"


def todays_work(plan: Readiness | None, mix: Mix | None) -> str:
    """What is left of today."""
    if plan and not plan.days_left:
        return "Nothing new today. Good luck!"
    return left_today(mix) if mix else ""


def left_today(mix: Mix) -> str:
    """The same on a day with no interview."""
    waiting = f" That leaves {count(mix.waiting, 'review')} for another day." if mix.waiting else ""
    if not mix.has_tracks:
        return "Choose a track, or give your role, and I'll fill your minutes each day."
    if mix.is_done and not mix.unseen and not waiting:
        return "Today is done. You have met everything in your plan, so reviews are all that is left."
    if mix.is_done:
        return ("Today is done." if mix.begun else f"Nothing fits in {count(mix.minutes, 'minute')}.") + waiting
    kinds = {"review": len(mix.reviews), "new question": len(mix.new) - mix.problems, "coding problem": mix.problems}
    parts = [count(number, noun) for noun, number in kinds.items() if number] + ["this week's mock"] * mix.mock
    left = f"**{listed(parts)}**, about {count(max(1, round(mix.needs)), 'minute')}"
    if mix.resting:
        return f"Today is a rest day, but if you like I have {left}."
    return f"{'Still to do today' if mix.begun else 'Today'}: {left}.{waiting}"


def standing(plan: Readiness) -> str:
    """Coverage, and predicted recall on the day."""
    if not plan.total:
        return ""
    tracks = literal(listed(plan.tracks.values()))
    coverage = f"Coverage: **{_share(plan.seen, plan.total)}**, {plan.seen:,} of {plan.total:,} questions in {tracks}."
    if plan.recall is None:
        return f"{coverage}\nPredicted recall on the day: none yet, until an answer is rated."
    recall = f"Predicted recall on the day, with no more reviews: **{plan.recall:.0%}** of what you have practised"
    if plan.rated < plan.total:
        recall += f", or {plan.recall * plan.rated / plan.total:.0%} of everything"
    return f"{coverage}\n{recall}."


def overview(plan: Readiness | None, mix: Mix | None) -> str:
    """The headline, the standing and today's work, as one paragraph."""
    lines = (f"**{literal(headline(plan))}**", standing(plan)) if plan else ()
    return "\n".join(filter(None, (*lines, todays_work(plan, mix))))


def buttons(plan: Readiness | None, mix: Mix | None) -> tuple[Button, ...]:
    """The button that moves the plan on, if there is anything to do."""
    if mix is None:
        return ()
    if not mix.is_done:
        return (TODAY,)
    if not mix.has_tracks and (plan is None or plan.days_left):
        return (Button("Choose a track", PLAN.action, Tone.PRIMARY),)
    return ()


def _share(part: int, whole: int) -> str:
    """Rounded down, so that 100% means all."""
    return "under 1%" if 0 < 100 * part < whole else f"{100 * part // whole}%"
