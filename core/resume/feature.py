"""The handlers of /resume."""

from core.chat.actions import Verb
from core.feature import Feature, FormRoute
from core.resume import showing, uploading

FEATURE = Feature(
    commands={"resume": uploading.resume},
    buttons={Verb.CV_EDIT: showing.edit},
    forms={Verb.CV_UPLOAD: FormRoute(uploading.form, uploading.submit_form, uploading.TRY_AGAIN, uploading.screen)},
    jobs=(uploading.ReadResume,),
)
