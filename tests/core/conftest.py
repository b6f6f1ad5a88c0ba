import pytest
from argon2 import PasswordHasher, profiles

from core.interviews import passphrase


@pytest.fixture(autouse=True)
def cheap_hashing(request, monkeypatch):
    """Argon2 is slow by design, so only the tests that ask for `real_hashing` pay its full cost."""
    if "real_hashing" not in request.fixturenames:
        monkeypatch.setattr(passphrase, "_HASHER", PasswordHasher.from_parameters(profiles.CHEAPEST))


@pytest.fixture
def real_hashing():
    """The product's own parameters."""
