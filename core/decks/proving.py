"""Runs an imported problem's references on its cases, confined, before the problem is accepted."""

from core.chat.wording import listed
from core.domain.runs import Run, RunnerUnavailableError, Status
from core.languages.language import AnyLanguage, ProblemError
from core.languages.registry import LANGUAGES, answering, detected, native
from core.runner import Runner
from corpus.importing.deck import excerpt, refusal_of
from corpus.importing.model import DeckError, Parsed, Skipped
from corpus.importing.problems.entry import UNSTATED
from corpus.importing.problems.fields import UnusableError
from corpus.problems.model import AnyProblem, PythonProblem

_NAMED = 3


async def proved(parsed: Parsed, runner: Runner) -> Parsed:
    """The file with only the problems whose references pass. Raises `DeckError` if nothing is left."""
    cards, skipped, notes = [], list(parsed.skipped), list(parsed.notes)
    for card in parsed.cards:
        if card.problem is None:
            cards.append(card)
            continue
        try:
            cards.append(card.model_copy(update={"problem": await _proved(card.problem, runner, notes)}))
        except UnusableError as error:
            skipped.append(Skipped(where=excerpt(card.problem.title), reason=str(error)))
        except RunnerUnavailableError as error:
            raise DeckError(f"Its problems cannot be checked just now, because {error}.") from error
    if not cards:
        raise refusal_of(skipped)
    notes += _what_is_lacking([card.problem for card in cards if card.problem])
    return parsed.model_copy(update={"cards": tuple(cards), "skipped": tuple(skipped), "notes": tuple(notes)})


async def _proved(problem: AnyProblem, runner: Runner, notes: list[str]) -> AnyProblem:
    """The problem with the references that could be run, each under its language's tag."""
    if not isinstance(problem, PythonProblem):
        await _check(problem, native(problem), problem.reference, runner)
        return problem
    able = [language for language in answering(problem) if language.runs and language.is_confined]
    given = [(_language(problem, name, code), code) for name, code in problem.references.items()]
    references = {language.tag: code for language, code in given if language in able}
    unable = listed(language.label for language, _ in given if language not in able)
    if not references:
        labels = listed((language.label for language in able), "or")
        raise UnusableError(f"Its reference is in {unable}, which cannot be run confined here. Give one in {labels}.")
    if unable:
        notes.append(f"References in {unable} cannot be run confined here, and are left out.")
    own = references.pop(problem.language, "")
    target = problem.target if own else problem.target.model_copy(update={"large": None})
    problem = problem.model_copy(update={"reference": own, "references": references, "target": target})
    for language, code in (each for each in given if each[0] in able):
        await _check(problem, language, code, runner)
    return problem


def _language(problem: PythonProblem, name: str, code: str) -> AnyLanguage:
    if name == UNSTATED:
        # Code that is in no language is most likely broken Python, whose error then says what is wrong.
        return detected(problem, code) or native(problem)
    for language in LANGUAGES:
        if name.rstrip("0123456789. ") in (language.name, language.tag, language.label.lower(), *language.aliases):
            return language
    raise UnusableError(f"Its reference's language, {excerpt(name)}, is none that I know.")


async def _check(problem: AnyProblem, language: AnyLanguage, code: str, runner: Runner) -> None:
    try:
        run = await language.judge(runner, problem, code)
    except ProblemError as error:
        raise UnusableError(f"Its own code fails: {error}") from error
    if run.status is not Status.PASSED:
        raise UnusableError(f"Its {language.label} reference {_failure(run)}")
    if run.growth and (target := problem.target.growth) and run.growth.rank > target.rank:
        raise UnusableError(f"Its target growth is {target}, but its reference's is {run.growth}.")


def _failure(run: Run) -> str:
    case = next((case for case in run.cases if not case.passed), None)
    found = f"fails a case: {case.given} should give {case.expected}, but gives: {case.actual}" if case else ""
    return " ".join((found or f"does not run: {run.message}").split())


def _what_is_lacking(problems: list[AnyProblem]) -> list[str]:
    lacking = {
        "no hidden cases, so the examples alone decide": [each for each in problems if not each.hidden],
        "no hints, so none are offered": [each for each in problems if not each.hints],
        "no approach, so explanations are not graded": [each for each in problems if not each.has_rubric],
        "no follow-ups, so none are scored": [each for each in problems if not each.follow_ups],
    }
    return [f"{_which(some, len(problems))} {what}." for what, some in lacking.items() if some]


def _which(some: list[AnyProblem], total: int) -> str:
    if len(some) == 1:
        return f"{excerpt(some[0].title)} has"
    few = len(some) <= _NAMED and len(some) < total
    return f"{listed(excerpt(each.title) for each in some) if few else f'{len(some)} problems'} have"
