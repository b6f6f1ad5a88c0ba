"""The one list of languages, and which of them a problem, a learner or a piece of code calls for."""

from collections.abc import Iterable

from core.domain.learners import Preferences
from core.languages.cpp.language import Cpp
from core.languages.java.language import Java
from core.languages.javascript.language import JavaScript, TypeScript
from core.languages.language import AnyLanguage
from core.languages.others import OTHERS
from core.languages.python.language import PYTHON
from core.languages.sql.language import DIALECTS
from core.runner import Runner
from corpus.problems.model import AnyProblem

LANGUAGES: list[AnyLanguage] = [PYTHON, Java(), Cpp(), JavaScript(), TypeScript(), *OTHERS, *DIALECTS]


def offered(setting: str) -> dict[str, AnyLanguage]:
    """The choices of a setting, by name."""
    return {language.name: language for language in LANGUAGES if language.setting == setting}


def running(languages: Iterable[AnyLanguage]) -> list[str]:
    """The labels of those that are run."""
    return [language.label for language in languages if language.runs]


def answering(problem: AnyProblem) -> list[AnyLanguage]:
    """The languages in which the problem may be answered."""
    return [language for language in LANGUAGES if language.setting and language.takes(problem)]


def native(problem: AnyProblem) -> AnyLanguage:
    """The language in which the problem's own code is run."""
    return next(language for language in answering(problem) if language.native)


def named(problem: AnyProblem, name: str) -> AnyLanguage:
    """The language with a stored name, or the problem's own if none of that name answers it."""
    return next((language for language in answering(problem) if language.name == name), native(problem))


def preferred(problem: AnyProblem, preferences: Preferences) -> AnyLanguage:
    """What the learner has chosen for problems like this one."""
    return named(problem, getattr(preferences, native(problem).setting))


def detected(problem: AnyProblem, code: str, chosen: AnyLanguage | None = None) -> AnyLanguage | None:
    """The language that an answer to the problem is plainly in, or the chosen one if it could as well be in that."""
    found = (language for language in LANGUAGES if language.answers == problem.language and language.detects(code))
    likeliest = max(found, key=lambda language: language.precedence, default=None)
    return chosen if likeliest and chosen and chosen.may_be(code, likeliest) else likeliest


def to_run(problem: AnyProblem, code: str, chosen: AnyLanguage) -> AnyLanguage:
    """Code that is plainly in a language that can be run is run in it, whatever was chosen."""
    found = detected(problem, code, chosen)
    return found if found and found.runs and found.takes(problem) else chosen


async def warm(runner: Runner) -> None:
    """Build what every language needs, or raise `RunnerUnavailableError`."""
    for language in LANGUAGES:
        await language.warm(runner)
