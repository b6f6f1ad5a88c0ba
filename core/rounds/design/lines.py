"""What the interviewer says during the round. Results name a point's subject, and never its text. Pure."""

from collections.abc import Iterable, Sequence

from core.chat.markup import mention
from core.chat.wording import listed
from core.domain.grades import Judge
from core.rounds.design import facts
from core.rounds.design.board import MOST_ARROWS, MOST_BOXES
from core.rounds.design.estimates import Checked, check
from core.rounds.design.state import DesignRound, Reading, Stage

ASSUME = "That is not in my brief. Take the simplest case that a real product could live with, and tell me what it is."
_OPENINGS = {
    Stage.REQUIREMENTS: "Before you design anything, ask me what you need to know. Several questions at once are fine.",
    Stage.API: "What are the main calls, and what do you store? Give the reason for each choice.",
    Stage.ARCHITECTURE: (
        "Take me through the parts, and why each is there. Use words or arrows, such as "
        "`client -> service -> store`, and I'll draw it."
    ),
}
_PLAINLY = {
    Stage.ESTIMATES: "Work out roughly how big this is, from the figures that I gave you. Round numbers will do.",
    Stage.API: "Which requests can a client make, what records lie behind them, and why did you choose those?",
    Stage.ARCHITECTURE: "Follow a request through your system. Name each part that it meets, and say what that buys.",
}
_NO_MORE = "That is all that I wanted to ask. Add anything you like, or press **Finish** for the debrief."


def asking(round_: DesignRound) -> str:
    """What is waiting for an answer."""
    if round_.follow_up:
        return round_.follow_up
    if round_.stage is Stage.ESTIMATES:
        names = "\n".join(f"- {estimate.name}" for estimate in round_.case.estimates)
        return f"Put rough numbers on these, each with its name and unit:\n{names}"
    if round_.stage is not Stage.DIVES:
        return _OPENINGS[round_.stage]
    return round_.case.dives[round_.dives[round_.dive]].question if round_.open_points else _NO_MORE


def plainly(round_: DesignRound) -> str:
    """The same in other words."""
    if round_.stage is Stage.REQUIREMENTS:
        return f"{round_.case.plainly} For now, only ask me questions about it."
    if round_.follow_up or round_.stage is Stage.DIVES:
        return f"think of the design that you gave me, and say what you would do and why. {asking(round_)}"
    return _PLAINLY[round_.stage]


def sheet(round_: DesignRound, positions: Iterable[int], heading: str) -> str:
    """Those facts as a list, or nothing if there are none."""
    rows = [f"- {round_.case.facts[each].reply}" for each in positions]
    return "\n".join([heading, *rows]) if rows else ""


def answers(round_: DesignRound, reading: Reading) -> list[str]:
    """The replies to a message's questions."""
    replies = [round_.case.facts[each].reply for each in reading.facts]
    if reading.unanswered:
        replies.append(f"{listed(mention(each) for each in reading.unanswered[:3])}: {ASSUME}")
    return replies


def unjudged(round_: DesignRound, reading: Reading) -> str:
    """Says that a message could not be read. The facts are then given outright."""
    if reading.grader is not Judge.NONE:
        return ""
    everything = range(len(round_.case.facts) if round_.stage is Stage.REQUIREMENTS else 0)
    line = f"I have kept that, but can't judge it, because {reading.fallback}."
    return f"{line} {sheet(round_, everything, 'Here is all that I know:')}".strip()


def checked(round_: DesignRound) -> list[Checked]:
    """The estimates, as they stood when their stage ended."""
    return check(round_.case.estimates, round_.words(Stage.ESTIMATES), round_.case.facts)


def estimates(round_: DesignRound, *, working: bool) -> str:
    """A line for each estimate."""
    rows, results = [], {each.index: each for each in checked(round_)}
    for position, estimate in enumerate(round_.case.estimates):
        sign, said = "⬜", "no figure found"
        if result := results.get(position):
            sign, said = "✅" if result.close else "❌", mention(result.words, 120)
            if not result.committed:
                said += " does not count, since your figures are too far apart to be one estimate"
            elif not result.close:
                said += f" is too {'high' if result.value > result.expected else 'low'}"
        rows.append(f"{sign} {estimate.name}: {said}" + (f"\n↳ {estimate.working}" if working else ""))
    return "\n".join(rows)


def standing(round_: DesignRound) -> str:
    """How the open stage or deep dive has gone."""
    case, missing = round_.case, round_.missing(round_.open_points)
    if round_.stage is Stage.REQUIREMENTS:
        unasked = [fact.about for row, fact in enumerate(case.facts) if fact.key and row not in round_.asked]
        return f"You never asked about {listed(unasked)}." if unasked else "You asked about all that matters most."
    if round_.stage is Stage.ESTIMATES:
        return estimates(round_, working=True)
    return " · ".join(f"{'⬜' if each in missing else '✅'} {case.points[each].about}" for each in round_.open_points)


def not_drawn(names: Sequence[str]) -> str:
    """Says what there was no room for, if anything."""
    shown = [*map(mention, names[:3]), *([f"{len(names) - 3} more"] if names[3:] else [])]
    limit = f"A drawing holds {MOST_BOXES} boxes and {MOST_ARROWS} arrows"
    return f"{limit}, so I left out {listed(shown)}. Your words still count." if names else ""


def hint(round_: DesignRound) -> str:
    """A nudge towards the first thing that is missing."""
    case = round_.case
    if round_.stage is Stage.REQUIREMENTS:
        nudges = [f"Ask me about {f.about}." for row, f in enumerate(case.facts) if f.key and row not in round_.asked]
    elif round_.stage is Stage.ESTIMATES:
        heading = "A day is about 100,000 seconds, and a million kilobytes is a gigabyte. Start from these:"
        nudges = [sheet(round_, facts.needed(case), heading)]
    else:
        nudges = [
            f"Think about {case.points[each].about}. {case.points[each].probe}"
            for each in round_.missing(round_.open_points)
        ]
        if nudges and round_.stage is Stage.DIVES:
            nudges = [case.dives[round_.dives[round_.dive]].hint]
    return nudges[0] if nudges else ""
