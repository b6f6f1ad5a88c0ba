"""The handlers of the dated plan and the debrief."""

from core.chat.actions import Verb
from core.feature import Feature, FormRoute
from core.plan import debrief, today

FEATURE = Feature(
    buttons={Verb.PLAN: today.press, Verb.DEBRIEF: debrief.take_outcome},
    forms={Verb.DEBRIEF_QUESTIONS: FormRoute(debrief.questions_form, debrief.take_questions)},
    timers=(debrief.debrief_some,),
)
