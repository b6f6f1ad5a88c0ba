"""The bundled problem that stands in when none can be written."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, Tone
from core.chat.markup import mention
from core.company.order import Order, aim_at, position
from core.domain.errors import RefusalError
from core.feature import Feature
from core.rounds.hooks import claim_behind
from core.rounds.lifecycle import begin
from core.selection.draw import unasked
from core.selection.problems import draw_problem
from core.selection.search import SearchUnavailableError
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.questions import Question

_MATCHES = 60

feature = Feature()


def serve(turn: Turn, order: Order, cause: str) -> None:
    """Say why no problem was written, in a clause, and set the closest bundled one."""
    if order.wish:
        turn.later(FindClosest(order=order, cause=cause))
    else:
        _serve(order, cause, (), turn)


@feature.job
class FindClosest(Job):
    """Looks for the learner's own words among the bundled problems."""

    kind = "company-closest"
    order: Order
    cause: str

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        try:
            matches = await services.search.find(self.order.wish, _MATCHES)
        except SearchUnavailableError:
            matches = []
        return partial(_serve, self.order, self.cause, [match.question_id for match in matches if match.close])


def set_problem(turn: Turn, order: Order, problem_id: str, line: str) -> None:
    """Say the line and start the round, or only offer it if the learner has moved on since they asked."""
    plan = order.plan
    if position(turn) == order.position:
        if line:
            turn.post(line)
        begin(turn, replace(plan, queue=(problem_id,)))
        return
    line = line or f"Your problem for {order.occasion} is ready."
    start = Action(Verb.PRACTISE, (problem_id, "", plan.kind or "", plan.interviewer or ""))
    body = (
        f"{line}\n\nYou moved on meanwhile, so I left things as they are. "
        f"Start it when you like, here or with {turn.command('practice', problem_id)}."
    )
    turn.reply(Card(body, rows=((Button("Start it", start, Tone.PRIMARY),),)))


def _serve(order: Order, cause: str, matches: Sequence[str], turn: Turn) -> None:
    problem, reason = _choose(turn, order, matches)
    line = (
        f"I can't write a problem for {order.occasion}, because {cause}. "
        f"You get the closest bundled problem instead{reason}. It is not a question from any company."
    )
    set_problem(turn, order, problem.id, line)


def _choose(turn: Turn, order: Order, matches: Sequence[str]) -> tuple[Question, str]:
    """Narrows the bank by each wish in turn, and passes over any that would leave nothing."""
    aim, recent = aim_at(turn), turn.learner.recent
    bundled = list(turn.catalogue.problems.values())
    found = [problem for problem in bundled if problem.id in matches]
    pool: Sequence[Question] = (
        found
        or [problem for problem in bundled if problem.topic in order.patterns]
        or [problem for problem in bundled if problem.language == "python"]
    )
    if not pool:
        raise RefusalError("I can't write a problem just now, and I have no bundled one to offer.")
    pool = unasked([problem for problem in pool if problem.difficulty is order.plan.difficulty] or pool, recent)
    for hook in aim.hooks:
        if own := [problem for problem in pool if problem.id == hook.problem_id and problem.id not in hook.used]:
            return own[0], f", chosen for {mention(claim_behind(turn, own[0].id))} on your résumé"
    pool = [problem for problem in pool if problem.difficulty in order.difficulties] or pool
    reason = f", chosen for {mention(order.wish)}" if found else ""
    wishes = [(hook.topics, f", chosen for {mention(hook.claim)} on your résumé") for hook in aim.hooks]
    wishes += [((pattern,), ", from an area that has been hard for you") for pattern in aim.weak_patterns]
    for topics, why in wishes:
        if fitting := [problem for problem in pool if problem.topic in topics]:
            pool, reason = fitting, why
            break
    return draw_problem(pool, turn.store.coding.mastery(turn.learner.id), recent, turn.services.rng), reason
