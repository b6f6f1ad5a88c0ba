"""Résumé hooks in rounds: which claim is probed next, and the record that it has been."""

from dataclasses import dataclass

from core.domain.interviews import Interviewer
from core.domain.preparation import Hook, Profile
from core.rounds import picking
from core.rounds.coding.opening import who_runs
from core.rounds.state import Plan
from core.turn import Turn
from corpus.problems.model import AnyProblem
from corpus.questions import Question


@dataclass(frozen=True, slots=True)
class Probe:
    """A question or a problem that is set for the sake of a claim."""

    claim: str
    question: Question
    leads_in: bool = False
    """Whether it is Veda's question before the claim's problem."""


def next_probe(turn: Turn, plan: Plan, profile: Profile | None) -> Probe | None:
    """The first thing that a kept hook has yet to ask and the plan allows. It is marked as used."""
    for hook in profile.hooks if profile else ():
        if profile and hook.kept and (probe := _probe(turn, plan, hook)):
            _mark_used(turn, profile, probe.question.id)
            return probe
    return None


def claim_behind(turn: Turn, question_id: str) -> str:
    """The kept claim that the question tests, if there is one. Its hook is marked as used."""
    profile = turn.store.profiles.get(turn.learner.id)
    hook = next((hook for hook in profile.hooks if _tests(hook, question_id)), None) if profile else None
    if not (profile and hook):
        return ""
    _mark_used(turn, profile, question_id)
    return hook.claim


def _probe(turn: Turn, plan: Plan, hook: Hook) -> Probe | None:
    concept, problem = (
        turn.catalogue.get(id_) if id_ and id_ not in hook.used else None for id_ in (hook.concept_id, hook.problem_id)
    )
    if isinstance(problem, AnyProblem) and picking.allows(turn, plan, problem):
        if concept and who_runs(turn, plan, problem)[0] is Interviewer.VEDA:
            return Probe(hook.claim, concept, leads_in=True)
        return Probe(hook.claim, problem)
    if concept and picking.allows(turn, plan, concept):
        return Probe(hook.claim, concept)
    return None


def _tests(hook: Hook, question_id: str) -> bool:
    return hook.kept and question_id in (hook.concept_id, hook.problem_id)


def _mark_used(turn: Turn, profile: Profile, question_id: str) -> None:
    """Two claims may lead to one question, which is then asked once."""
    hooks = tuple(
        hook.model_copy(update={"used": (*hook.used, question_id)})
        if _tests(hook, question_id) and question_id not in hook.used
        else hook
        for hook in profile.hooks
    )
    turn.store.profiles.put(turn.learner.id, profile.model_copy(update={"hooks": hooks}))
