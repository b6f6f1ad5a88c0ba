import sys

import pytest

from bot import clients
from bot.settings import SettingsError, load_settings


@pytest.fixture
def asked(tmp_path, monkeypatch):
    """What a clone's Makefile is asked to install, where only Groq's client is there."""
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv/.runtime").touch()
    (tmp_path / "Makefile").write_text("client:\n\techo $(CLIENTS) >> asked\n")
    (log := tmp_path / "asked").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(clients, "CLONE", tmp_path)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / ".venv"))
    monkeypatch.setattr(clients.metadata, "distributions", lambda name: [name] * (name == "langchain_groq"))
    return lambda: log.read_text().split()


def test_only_a_configured_client_that_is_missing_is_installed(asked, capfd):
    clients.install_clients(["gemini:a", "google:b", "groq:c", "unknown:d", ""])
    assert asked() == ["langchain_google_genai"]
    assert capfd.readouterr().out == ""


def test_loading_the_settings_installs_both_models_clients(asked, monkeypatch):
    monkeypatch.setenv("COACH_MODEL", "ollama:a")
    monkeypatch.setenv("COACH_MODEL_FAST", "anthropic:b")
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    with pytest.raises(SettingsError, match="ANTHROPIC_API_KEY"):
        load_settings()
    assert asked() == ["langchain_ollama", "langchain_anthropic"]


def test_an_environment_that_make_did_not_make_is_left_alone(asked, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "other"))
    clients.install_clients(["openai:a"])
    assert asked() == []
