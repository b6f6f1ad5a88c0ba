"""Installs an LLM provider's client when it is first configured, in the environment that `make run` made."""

import subprocess
import sys
from collections.abc import Iterable
from importlib import invalidate_caches, metadata
from pathlib import Path

from core.grading.llm.providers import PROVIDERS, ModelSpec

CLONE = Path(__file__).resolve().parent.parent


def install_clients(models: Iterable[str]) -> None:
    """Install what those models lack. Any other environment is its owner's, and is left alone.

    A failure is shown on standard error, and the settings then name the client that is missing.
    """
    if Path(sys.prefix).resolve() != (CLONE / ".venv").resolve() or not (CLONE / ".venv/.runtime").exists():
        return
    for provider in dict.fromkeys(PROVIDERS.get(ModelSpec(model).provider) for model in models):
        if provider and not any(metadata.distributions(name=provider.module)):
            print(f"Installing the {provider.title} client. This happens once.", file=sys.stderr)
            command = ["make", "--silent", "client", f"CLIENTS={provider.module}"]
            subprocess.run(command, cwd=CLONE, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=False)  # noqa: S603
            invalidate_caches()
