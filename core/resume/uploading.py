"""Takes a résumé and a job description, and stores the hooks and the gaps.

The documents stay in the turn's temporary folder. The job's row holds only their paths, and not even their names.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Field, FieldKind, Form, Tone
from core.chat.commands import Command, Group
from core.chat.events import Submitted
from core.chat.uploads import Upload
from core.domain.errors import RefusalError
from core.domain.grades import GraderUnavailableError
from core.domain.phones import region_of
from core.domain.preparation import Hook, Profile
from core.feature import Feature, Spool
from core.resume import matching, reading, showing, skills
from core.resume.choosing import chosen_hooks
from core.resume.job_role import role_of
from core.resume.limits import CHARACTER_LIMIT, RESUME_LIMIT, UnreadableError
from core.resume.personal import work_only
from core.resume.sharing import for_llm
from core.rounds.budget import spend_llm_call
from core.storage.database import Database
from core.turn import Job, Services, Turn

TRY_AGAIN = "Try again"
_RESUME, _JOB = "Your résumé", "The job description"
_FEWEST_HOOKS = 2
_NOTHING_FOUND = (
    "I read your résumé, but found no claim that my questions can test, so nothing has changed. I look for technical "
    "work described in English, such as “Built a Redis cache for the product pages”."
)

_SPOOL = Spool(RESUME_LIMIT, most=2, with_fields=True)
feature = Feature()


def form(turn: Turn, action: Action) -> Form:
    """Asks for the documents. On Discord and Slack the command opens this at once, so it also leads to the hooks."""
    paragraph = partial(Field, kind=FieldKind.PARAGRAPH, limit=CHARACTER_LIMIT)
    fields = (
        Field("file", "Résumé", FieldKind.FILE, help=f"{showing.FORMATS}."),
        paragraph("resume", "Or paste your résumé"),
        paragraph("job", "Job description", help="Optional. Shows what the job needs and you lack."),
    )
    again = " Submit this empty to see, change or erase what I have now."
    intro = showing.privacy(turn) + (again if turn.store.profiles.get(turn.learner.id) else "")
    return Form("Your résumé", action, fields, intro)


async def screen(_database: Database, _form: Submitted) -> Mapping[str, str]:
    """No fields, and so no draft. Their text arrives among the turn's uploads."""
    return {}


@feature.form(Verb.CV_UPLOAD, form, screen=screen, spool=_SPOOL)
def submit_form(turn: Turn, _action: Action, _fields: Mapping[str, str]) -> None:
    """The same as the command."""
    resume(turn, {})


@feature.command(
    Command(
        "resume",
        "Have your rounds probe what your résumé claims",
        form=Verb.CV_UPLOAD,
        files=True,
        group=Group.INTERVIEW,
    ),
    spool=_SPOOL,
)
def resume(turn: Turn, _options: Mapping[str, str]) -> None:
    """Have the documents read, or with none, show what is kept."""
    if not turn.uploads:
        showing.show(turn)
        return
    files = [upload for upload in turn.uploads if not upload.pasted]
    pasted = [upload for upload in turn.uploads if upload.pasted]
    if len(files) > 2:
        raise RefusalError("Send at most two files: your résumé, and then the job description.")
    own = _paths(_RESUME, [*files[:1], *(upload for upload in pasted if upload.name == "resume")])
    job = _paths(_JOB, [*files[1:], *(upload for upload in pasted if upload.name == "job")])
    if not own:
        raise RefusalError("I keep no copy of your résumé to compare a job description with, so send the two together.")
    turn.announce_wait("Reading your résumé. What I find will follow.", turn.reply)
    spent = spend_llm_call(turn).refused_because if turn.services.llm else ""
    turn.later(ReadResume(resume=own, job=job, region=region_of(str(turn.learner.zone)), spent=spent))


def _paths(name: str, uploads: Sequence[Upload]) -> list[Path]:
    if fault := next((upload.fault for upload in uploads if upload.fault), ""):
        raise RefusalError(f"{name} {fault}")
    return [upload.path for upload in uploads if upload.path]


@feature.job
class ReadResume(Job):
    """Reads the documents, finds the hooks and the gaps, and shows them."""

    kind = "resume"
    resume: list[Path]
    job: list[Path]
    region: str | None
    spent: str
    """Why the LLM may not be asked, if there is one and it may not."""

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        try:
            read = await reading.read({_RESUME: self.resume, _JOB: self.job}, self.region)
        except UnreadableError as error:
            return partial(_decline, str(error))
        bank = services.catalogue
        work = await asyncio.to_thread(work_only, read[_RESUME])
        found = await matching.candidates(work, read[_JOB], services.search, bank)
        hooks, note = await self._hooks(found, services)
        lacking = await asyncio.to_thread(skills.lacking, read[_RESUME], read[_JOB])
        gaps = skills.by_topic(lacking, bank.topic_ids([skill.concept for skill in lacking]))
        role = await asyncio.to_thread(role_of, list(read[_JOB]))
        return (
            partial(self._store, hooks, gaps, note, role)
            if hooks or gaps or role
            else partial(_decline, _NOTHING_FOUND)
        )

    async def _hooks(self, found: Sequence[matching.Candidate], services: Services) -> tuple[list[Hook], str]:
        """The hooks, and who chose them."""
        local, cause = matching.best_hooks(found, services.catalogue), self.spent
        offered = await asyncio.to_thread(_offered, found) if services.llm else {}
        if services.llm and offered and not cause:
            try:
                chosen = matching.distinct(await chosen_hooks(services.llm, offered, services.catalogue))
            except GraderUnavailableError as error:
                cause = str(error)
            else:
                if chosen:
                    hooks = matching.distinct([*chosen, *local], max(len(chosen), _FEWEST_HOOKS))
                    return hooks, "Chosen with an LLM, and checked against your résumé."
                cause = "the LLM's choices did not hold up"
        return matching.distinct(local), f"Matched locally, because {cause}." if cause else "Matched locally."

    def _store(self, hooks: Sequence[Hook], gaps: Mapping[str, list[str]], note: str, role: str, turn: Turn) -> None:
        before = turn.store.profiles.get(turn.learner.id) or Profile()
        # Sending it again for another job does not bring back a claim that was dropped.
        dropped = {hook.claim for hook in before.hooks if not hook.kept}
        hooks = [hook.model_copy(update={"kept": hook.claim not in dropped}) for hook in hooks]
        profile = Profile(id=secrets.token_hex(4), hooks=tuple(hooks), gaps=tuple(gaps))
        turn.store.profiles.put(turn.learner.id, profile)
        turn.reply(showing.card(turn, profile, note, gaps if self.job else None, role))


def _offered(found: Sequence[matching.Candidate]) -> dict[str, matching.Candidate]:
    return {text: each for each in found if (text := for_llm(each.claim))}


def _decline(reason: str, turn: Turn) -> None:
    turn.reply(Card(reason, rows=((Button(TRY_AGAIN, Action(Verb.CV_UPLOAD), Tone.PRIMARY),),)))
