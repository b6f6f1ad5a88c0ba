"""Examples that the trained model gets wrong. Each keeps its assertion, and fails the run once it starts to pass."""

import pytest


def known_miss(reason):
    return pytest.mark.xfail(reason=reason, raises=AssertionError, strict=True)
