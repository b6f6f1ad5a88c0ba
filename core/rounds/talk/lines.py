"""What the interviewer says with no LLM, from the question's own material. Pure."""

from core.listening.moves import Move
from core.rounds.interviewers import PERSONAS
from core.rounds.kind import Subject
from core.rounds.state import Round
from corpus.notes import notes_on
from corpus.questions import Question

KEPT_BACK = "That is too close to what I'm asking, so I'll keep it for afterwards. Tell me what you think it means."
NOTHING_ON_IT = "I have nothing of my own on that. Go with your best understanding, and tell me what it is."
_MOST_MISCONCEPTIONS = 2
_SMALL_TALK = {  # The mentor's, and the simulator's.
    Move.THINKING: ("Take your time. I'm listening.", "Go on."),
    Move.DONE: ("I have no answer from you yet. Type it when you're ready.", "You have not answered yet."),
    Move.OTHER: (
        "That will keep. The question is still open: answer it, or say “stop” first.",
        "Later. Answer the question, or stop.",
    ),
    Move.CHATTER: ("I'm with you. The question is still open, whenever you're ready.", "The question stands."),
}


def mentors(round_: Round) -> bool:
    """Whether the round's interviewer helps."""
    return round_.rules.hints and (round_.interviewer is None or PERSONAS[round_.interviewer].mentors)


def spoken(round_: Round, line: str) -> str:
    """The line in the interviewer's name, if the round has one."""
    return PERSONAS[round_.interviewer].says(line) if round_.interviewer else line


def go_on(round_: Round) -> str:
    """After a part of an answer."""
    return spoken(round_, "Go on. I'll take it all together: say “that's it” if there is no more.")


def small_talk(round_: Round, move: Move) -> str:
    """After something that asks for nothing."""
    gentle, curt = _SMALL_TALK.get(move, _SMALL_TALK[Move.OTHER])
    return spoken(round_, gentle if mentors(round_) else curt)


def while_open(round_: Round, subject: Subject, move: Move) -> str:
    """The reply to a question about the open question."""
    if move is Move.CLARIFY:
        line = subject.assume
    elif move is Move.DEFINE:
        line = NOTHING_ON_IT if mentors(round_) else "Tell me what you take it to mean, and go on from there."
    elif move is Move.EXAMPLE:
        line = subject.example or f"An example would give it away, so here it is in other words.\n\n{subject.plainly}"
    else:
        line = f"In other words: {subject.plainly}"
    return spoken(round_, line)


def deeper(question: Question, times: int) -> str:
    """An explanation that goes further each time it is asked for. Empty once there is no more."""
    notes = notes_on(question)
    slips = [f"**Not so:** {each.claim}\n**In fact:** {each.correction}" for each in question.misconceptions]
    rest = [slips[start : start + _MOST_MISCONCEPTIONS] for start in range(0, len(slips), _MOST_MISCONCEPTIONS)]
    layers = [[question.answer, f"**Why:** {notes.why}"], *rest] if notes else rest
    if not notes:
        layers[:1] = [[question.answer, *(layers[0] if layers else ())]]
    return "\n\n".join(filter(None, layers[times])) if times < len(layers) else ""
