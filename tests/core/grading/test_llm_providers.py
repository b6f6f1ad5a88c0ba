import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from core.grading.llm.client import LanguageModel
from core.grading.llm.providers import PROVIDERS, ModelSpec, problems

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize(
    ("name", "provider", "model"),
    [
        ("gemini:flash", "google_genai", "flash"),
        ("google:flash", "google_genai", "flash"),
        (" OpenAI: GPT ", "openai", "GPT"),
        ("ollama:qwen3:8b", "ollama", "qwen3:8b"),
    ],
)
def test_a_name_splits_at_its_first_colon(name, provider, model):
    assert (ModelSpec(name).provider, ModelSpec(name).model) == (provider, model)


@pytest.mark.parametrize(
    ("spec", "environ"),
    [
        (ModelSpec("openai:m"), {"OPENAI_API_KEY": "key\n"}),
        (ModelSpec("openai:m", "http://localhost:8080/v1"), {}),
        (ModelSpec("gemini:m"), {"GOOGLE_API_KEY": "", "GEMINI_API_KEY": "key"}),
        (ModelSpec("ollama:m"), {}),
    ],
)
def test_a_usable_spec_has_no_problems(spec, environ):
    assert problems(spec, environ) == []


@pytest.mark.parametrize(
    ("spec", "environ", "words"),
    [
        (ModelSpec("gpt-5.4-mini"), {}, "no provider: write provider:model"),
        (ModelSpec("qwen3:8b"), {}, "unknown provider 'qwen3'"),
        (ModelSpec("ollama:"), {}, "names no model"),
        (ModelSpec("openai:m"), {"OPENAI_API_KEY": " "}, "set OPENAI_API_KEY"),
        (ModelSpec("openai:m"), {"OPENAI_API_KEY": "“secret”"}, "paste it again"),
        (ModelSpec("anthropic:m", "https://api.anthropic.com"), {}, "set ANTHROPIC_API_KEY"),
        (ModelSpec("anthropic:m"), {"COACH_MODEL_API_KEY": "secret"}, "set ANTHROPIC_API_KEY"),
        (ModelSpec("groq:m", "http://localhost:8080"), {"COACH_MODEL_API_KEY": "“secret”"}, "paste it again"),
        (ModelSpec("ollama:m", "localhost:11434"), {}, "not an HTTP address"),
        (ModelSpec("ollama:m", "http://me:secret@localhost:port"), {}, "not an HTTP address"),
        (ModelSpec("ollama:m", timeout=0), {}, "above 0"),
    ],
)
def test_a_problem_is_one_line_with_its_fix(spec, environ, words):
    (problem,) = problems(spec, environ)
    assert words in problem
    assert "\n" not in problem
    assert "secret" not in problem


def test_a_missing_key_and_package_are_reported_together(monkeypatch):
    monkeypatch.setitem(sys.modules, "langchain_google_genai", None)
    key, package = problems(ModelSpec("gemini:m"), {})
    assert "GOOGLE_API_KEY" in key
    assert "pip install 'interview-coach[gemini]'" in package


def test_a_model_with_problems_cannot_be_built():
    with pytest.raises(ValueError, match="set GROQ_API_KEY"):
        LanguageModel(ModelSpec("groq:m"), {})


@pytest.mark.parametrize("provider", PROVIDERS.values(), ids=PROVIDERS)
def test_each_extra_installs_its_client(provider):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    requirements = project["optional-dependencies"][provider.extra] if provider.extra else project["dependencies"]
    assert any(line.startswith(provider.module.replace("_", "-")) for line in requirements)


def test_importing_the_grader_does_not_import_langchain():
    code = "import sys, core.grading.llm.grader; print([name for name in sys.modules if name.startswith('langchain')])"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "[]"
