"""The handlers of rounds."""

from core.chat.actions import Verb
from core.feature import Feature, FormRoute
from core.rounds import answering, drafting, follow_up, lifecycle, practice, rating, review, topics, typed

FEATURE = Feature(
    commands={"practice": practice.practise, "review": review.review, "topics": topics.show_topics},
    buttons={
        Verb.PRACTISE: practice.practise_button,
        Verb.REVIEW: review.review_button,
        Verb.HINT: lifecycle.hint,
        Verb.SKIP: lifecycle.skip,
        Verb.NEXT: lifecycle.next_question,
        Verb.STOP: lifecycle.stop,
        Verb.CONTINUE_IN_DM: lifecycle.continue_in_dm,
        Verb.REVEAL: answering.reveal,
        Verb.SUBMIT_HELD: typed.submit_held,
        Verb.RESUME: lifecycle.resume,
        Verb.ABANDON: lifecycle.abandon,
        Verb.RATE: rating.rate,
        Verb.OVERRULE: rating.overrule,
    },
    forms={Verb.ANSWER: FormRoute(answering.answer_form, answering.submit_form, "Answer")},
    jobs=(answering.GradeAnswer, practice.FindQuestions, drafting.DraftRubric, follow_up.GradeFollowUp),
)
