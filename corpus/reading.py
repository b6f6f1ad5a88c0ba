"""Reads a YAML file into a model, with errors that its author can act on."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

T = TypeVar("T")


class BankError(Exception):
    """A question file is invalid. The message names the file and each fault."""


def read_yaml(path: Path, validate: Callable[[Any], T]) -> T:
    """What `validate` makes of the file's content."""
    import yaml  # A warm start reads none.

    # The C loader saves seconds, and is missing only where PyYAML was built without libyaml.
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        return validate(yaml.load(path.read_bytes(), loader))  # noqa: S506 - a safe loader
    except yaml.YAMLError as error:
        raise BankError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise BankError(f"{path.name}: {faults_of(error)}") from error


def faults_of(error: ValidationError) -> str:
    """Each fault, after the field that has it."""
    return "; ".join(f"{_where(fault['loc'])}: {fault['msg']}" for fault in error.errors())


def _where(location: Iterable[int | str]) -> str:
    return " ".join(f"#{part + 1}" if isinstance(part, int) else part for part in location) or "the file"
