import gc
import os

import pytest
from hypothesis import settings

from core.languages.native.language import NativeLanguage
from core.runner.worker import Worker
from tests.harness import DATABASES, Chat, Models, is_setting

_NO_SERVER = "needs PostgreSQL: run `make test-postgres`, or set COACH_TEST_POSTGRES"

gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_operator_settings(monkeypatch):
    """The developer's own tokens, keys and proxies never reach a test."""
    for name in filter(is_setting, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1,localhost")


@pytest.fixture(autouse=True)
def _databases_are_dropped():
    before = len(DATABASES.names) if DATABASES else 0
    yield
    if DATABASES:
        DATABASES.drop(keep=before)


def pytest_configure(config):
    config.addinivalue_line("markers", "storage: uses a database, so `make test-postgres` runs it again")
    config.addinivalue_line("markers", "sqlite: is about the SQLite file, and is skipped on PostgreSQL")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "tmp_path" in item.fixturenames and item.nodeid.startswith(("tests/core/", "tests/contract/")):
            item.add_marker("storage")


def pytest_collection_finish():
    # Or every full collection walks all the imported libraries and the bank again.
    gc.freeze()


def pytest_sessionfinish():
    if DATABASES:
        DATABASES.close()


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not DATABASES:
        pytest.skip(_NO_SERVER)
    if item.get_closest_marker("sqlite") and DATABASES:
        pytest.skip("is about the SQLite file")


@pytest.fixture
def postgres_url():
    """The URL of a new PostgreSQL database with no tables in it."""
    return DATABASES.blank() if DATABASES else pytest.skip(_NO_SERVER)


@pytest.fixture(scope="session")
async def models():
    """The real local models, loaded once for all tests."""
    worker = Worker()
    models = Models(worker)
    yield models
    await models.search.close()
    await models.runner.close()
    await models.speech_worker.close()
    await worker.close()


@pytest.fixture
async def chat(tmp_path, models):
    models.forget_decks()
    async with Chat(tmp_path, models) as chat:
        yield chat


@pytest.fixture
def no_toolchains(monkeypatch):
    """As on a machine that runs only Python and SQL."""
    monkeypatch.setattr(NativeLanguage, "obstacle", "it is not on PATH")
