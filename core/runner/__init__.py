"""Confinement and process supervision. It knows no language."""

from core.runner.limits import Limits
from core.runner.runner import Runner

__all__ = ["Limits", "Runner"]
