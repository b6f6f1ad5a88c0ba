"""The assistant's buttons and job. Typed words reach it through `hearing.hear`."""

from core.assistant import hearing, proposal
from core.chat.actions import Verb
from core.feature import Feature

FEATURE = Feature(buttons={Verb.ASSISTANT: proposal.press}, jobs=(hearing.Converse,))
