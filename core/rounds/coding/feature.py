"""The handlers of coding rounds."""

from core.chat.actions import Verb
from core.feature import Feature, FormRoute
from core.rounds.coding import adinath, opening, reasoning, replies, veda

FEATURE = Feature(
    buttons={
        Verb.CODE_HINT: veda.hint,
        Verb.CODE_FINISH: replies.finish,
        Verb.CODE_SWITCH: opening.switch,
        Verb.CODE_APPROACH_ONLY: opening.approach_only,
    },
    forms={
        Verb.CODE_ANSWER: FormRoute(replies.build_form, replies.submit_form, "Answer"),
        Verb.CODE_SUBMIT: FormRoute(replies.build_form, replies.submit_form, "Submit"),
        Verb.CODE_RUN: FormRoute(replies.build_form, replies.submit_form, "Run samples"),
    },
    jobs=(
        veda.NudgeOnApproach,
        veda.ShowResult,
        adinath.HoldResult,
        adinath.GradeFollowUp,
        reasoning.KeepApproach,
        reasoning.RunSamples,
        reasoning.FreezeEvidence,
        reasoning.JudgeDefence,
    ),
)
