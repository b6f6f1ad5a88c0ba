import pytest

from core.languages.python.language import PYTHON
from core.runner import Limits, Runner


@pytest.fixture(scope="package")
async def runner():
    """With little fuel, so that endless code ends soon."""
    async with Runner(Limits(fuel=Limits.fuel // 10, seconds=30)) as runner:
        await PYTHON.warm(runner)
        yield runner
