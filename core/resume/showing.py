"""The card of hooks and gaps, and its buttons."""

from collections.abc import Mapping

from core.chat.actions import Action, Verb
from core.chat.cards import PRACTICE, Button, Card, Tone, rows_of
from core.chat.markup import literal, mention
from core.chat.wording import listed
from core.domain.errors import RefusalError
from core.domain.preparation import Hook, Profile
from core.domain.roles import ROLES
from core.feature import Feature
from core.resume.limits import PAGE_LIMIT, RESUME_LIMIT
from core.rounds.pickers import role_button
from core.turn import Turn

FORMATS = f"PDF, DOCX or text, up to {RESUME_LIMIT // 1_000_000} MB and {PAGE_LIMIT} pages"
_KEEP, _DROP, _ERASE, _CONFIRMED = "keep", "drop", "erase", "erase-yes"

feature = Feature()


def privacy(turn: Turn) -> str:
    """What becomes of a résumé."""
    provider = literal(turn.services.policy.llm_provider) or "this bot's LLM"
    sent = f" Only its claims about work, without names, are sent to {provider}." if turn.services.llm else ""
    return f"I remove phone numbers, e-mail addresses and links, and keep only the two or three claims I quote.{sent}"


def show(turn: Turn) -> None:
    """What is kept, or else the offer to read a résumé."""
    if profile := turn.store.profiles.get(turn.learner.id):
        turn.reply(card(turn, profile))
        return
    body = (
        "Send your résumé, and your rounds will probe what it claims, as an interviewer would. Add a job description, "
        f"and I'll also list what it asks for that your résumé lacks.\n\nI read {FORMATS}. {privacy(turn)}"
    )
    turn.reply(Card(body, rows=((Button("Upload a résumé", Action(Verb.CV_UPLOAD), Tone.PRIMARY),),)))


def card(
    turn: Turn, profile: Profile, note: str = "", asked: Mapping[str, list[str]] | None = None, role: str = ""
) -> Card:
    """The profile. `asked` has each gap's skills, which are known only while a job description is being read.

    So is the job's `role`, which is offered unless it is the learner's already.
    """
    paragraphs = ["An interviewer would pick up on these claims. Your rounds start with the ones that you keep."]
    paragraphs += [_describe(turn, number, hook) for number, hook in enumerate(profile.hooks, 1)]
    if not profile.hooks:
        paragraphs = ["I found no claim in your résumé that my questions can test."]
    gaps = {id_: turn.catalogue.label(id_) for id_ in profile.gaps if id_ in turn.catalogue.topics}
    if gaps:
        lines = (
            f"- {literal(label)}" + (f", for {listed(asked[id_])}" if asked else "") for id_, label in gaps.items()
        )
        paragraphs.append("\n".join(["**The job asks for these, and your résumé doesn't show them**", *lines]))
    elif asked is not None:
        paragraphs.append("Among the skills that I have questions on, the job asks for none that your résumé lacks.")
    offer = []
    if role and role != turn.learner.preferences.role:
        paragraphs.append(f"The job reads as **{ROLES[role].title}**. Take that role, and it sets your tracks.")
        offer.append(role_button(role, f"Take the role · {ROLES[role].title}"))
    numbers = range(1, len(profile.hooks) + 1)
    rows = (
        (PRACTICE, *offer),
        *(tuple(_button(f"{what.title()} {n}", profile, what, str(n)) for n in numbers) for what in (_DROP, _KEEP)),
        *rows_of([Button(label, Action(Verb.PRACTISE, (id_,))) for id_, label in gaps.items()]),
        (Button("Upload another", Action(Verb.CV_UPLOAD)), _button("Erase", profile, _ERASE)),
    )
    footer = f"{note} Nothing else of your résumé is kept.".strip()
    return Card("\n\n".join(paragraphs), "Your résumé", footer, tuple(filter(None, rows)))


@feature.button(Verb.CV_EDIT)
def edit(turn: Turn, action: Action) -> None:
    """Keep or drop a hook, or erase everything."""
    profile, what = turn.store.profiles.get(turn.learner.id), action.arg(1)
    if profile is None or profile.id != action.arg(0):
        raise RefusalError(f"That button is from a résumé that I don't have now. {turn.command('resume')} starts over.")
    hooks = {str(number): hook for number, hook in enumerate(profile.hooks, 1)}
    if what == _ERASE:
        confirm = Button("Confirm", Action(Verb.CV_EDIT, (profile.id, _CONFIRMED)), Tone.BAD)
        turn.reply(Card("Erase your résumé's claims and the job's topics? Your answers stay.", rows=((confirm,),)))
    elif what == _CONFIRMED:
        turn.store.profiles.erase(turn.learner.id)
        turn.reply("Erased your résumé's claims and the job's topics.")
    elif what in (_KEEP, _DROP) and (hook := hooks.get(action.arg(2))):
        hooks[action.arg(2)] = hook.model_copy(update={"kept": what == _KEEP})
        profile = profile.model_copy(update={"hooks": tuple(hooks.values())})
        turn.store.profiles.put(turn.learner.id, profile)
        turn.reply(card(turn, profile))
    else:
        show(turn)


def _button(label: str, profile: Profile, *args: str) -> Button:
    return Button(label, Action(Verb.CV_EDIT, (profile.id, *args)))


def _describe(turn: Turn, number: int, hook: Hook) -> str:
    topics = turn.catalogue.topic_ids([hook.concept_id] if hook.concept_id else []).values()
    asks = [f"a question on {literal(turn.catalogue.label(topic))}" for topic in topics]
    asks += ["a coding problem"] if hook.problem_id else []
    done = {hook.concept_id, hook.problem_id} <= {"", *hook.used}
    status = f"{'You have had' if done else 'Kept: expect'} {listed(asks)}." if hook.kept else "Dropped."
    return f"**{number}.** {mention(hook.claim, len(hook.claim))}\n{status}"
