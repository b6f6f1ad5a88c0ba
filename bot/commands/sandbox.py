"""Builds the languages' sandboxes for a command that needs them."""

import sys
from collections.abc import Iterable

from bot.errors import CommandError
from core.domain.runs import RunnerUnavailableError
from core.languages.language import AnyLanguage
from core.languages.registry import LANGUAGES, offered
from core.runner import Runner
from corpus import models


async def build_sandboxes(runner: Runner, languages: Iterable[AnyLanguage] = LANGUAGES) -> None:
    """Build each sandbox that is missing, and say so on standard error."""
    for language in (language for language in languages if not language.ready):
        print(f"Building the {language.label} sandbox. This happens once, and takes up to a minute.", file=sys.stderr)
        try:
            await language.warm(runner)
        except RunnerUnavailableError as error:
            cause = " ".join(str(error.__cause__ or "").split()) or "its process ended early"
            raise CommandError(
                f"The {language.label} sandbox could not be built: {cause}. "
                f"Check that 1 GB of memory and 200 MB in {models.cache_dir()} are free, then run `coach warm`."
            ) from error


def say_what_is_not_run() -> list[AnyLanguage]:
    """The languages that learners may choose and that cannot be run here, each with its cause on standard error."""
    missing = [language for language in offered("language").values() if not language.runs]
    for language in missing:
        print(f"{language.label} is not run here: {language.obstacle}.", file=sys.stderr)
    return missing
