"""The handlers of /mock. It also stands before the Answer form, which a mock shares with practice."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.domain.errors import RefusalError
from core.feature import Feature, FormRoute
from core.mock import looking_back, starting
from core.rounds import answering, state
from core.rounds.mock import ending, sitting
from core.rounds.state import Round
from core.turn import Turn

_LOOKS = {
    "scorecard": looking_back.recount,
    "feedback": looking_back.full_feedback,
    "question": looking_back.one_question,
    "coding": looking_back.coding_review,
    "misses": looking_back.practise_misses,
}


def _press(turn: Turn, action: Action) -> None:
    what = action.arg(0)
    if what in _LOOKS:
        mock, round_ = looking_back.stored(turn, action), state.load(turn)
        if round_ and round_.mock and what != "misses":
            raise RefusalError("No feedback during a mock, even on an earlier one. Finish or stop this one first.")
        _LOOKS[what](turn, mock, action)
    elif what == "again":
        starting.start(turn, looking_back.stored(turn, action).result.topics)
    else:
        starting.start(turn, [topic.id for topic in turn.catalogue.topics_of(action.arg(1))])


def _submit_form(turn: Turn, action: Action, fields: Mapping[str, str]) -> None:
    round_ = state.load(turn)
    if isinstance(round_, Round) and round_.mock and round_.owns(action):
        sitting.take(turn, round_, round_.mock, answering.answer_text(turn, fields.get("answer", "")))
    else:
        answering.submit_form(turn, action, fields)


FEATURE = Feature(
    commands={"mock": starting.mock},
    buttons={Verb.MOCK: _press},
    forms={Verb.ANSWER: FormRoute(answering.answer_form, _submit_form, "Answer")},
    jobs=(sitting.GradeInSilence, sitting.CallTime, ending.StopWaiting),
)
