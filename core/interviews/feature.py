"""The handlers of /interviews and the passphrase, which also stands before /export and /link."""

from core.chat.actions import Verb
from core.feature import Feature, FormRoute
from core.interviews import guarded, looking, passphrase, saving

FEATURE = Feature(
    commands={
        "interviews add": saving.add,
        "interviews list": looking.list_all,
        "interviews show": looking.show,
        "interviews remove": looking.remove,
        "export": guarded.export_data,
        "link": guarded.link,
    },
    buttons={
        Verb.INTERVIEW_REMOVE: looking.remove_button,
        Verb.PASSPHRASE_CANCEL: passphrase.cancel,
        Verb.PASSPHRASE_RESET: passphrase.reset,
    },
    forms={
        Verb.INTERVIEW_ADD: FormRoute(saving.form, saving.submit_form),
        Verb.PASSPHRASE: FormRoute(passphrase.form, passphrase.submit, "Passphrase", screen=passphrase.screen),
    },
)
