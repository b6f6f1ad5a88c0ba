"""Which LLM providers exist and whether a choice of model can work. Imports no provider's library."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from urllib.parse import urlsplit

SERVER_KEY_VARIABLE = "COACH_MODEL_API_KEY"


@dataclass(frozen=True)
class Provider:
    """A maker or host of models, and what it needs before it can be called."""

    title: str
    key_variable: str | None
    extra: str | None
    """The pip extra that installs `module`; None if every installation has it."""
    suggested_model: str
    module: str
    address: str
    """The only server that is sent the provider's key."""
    other_key_variables: tuple[str, ...] = ()


PROVIDERS: Mapping[str, Provider] = {
    "openai": Provider(
        "OpenAI", "OPENAI_API_KEY", None, "gpt-5.4-mini", "langchain_openai", "https://api.openai.com/v1"
    ),
    "anthropic": Provider(
        "Anthropic",
        "ANTHROPIC_API_KEY",
        "anthropic",
        "claude-haiku-4-5",
        "langchain_anthropic",
        "https://api.anthropic.com",
    ),
    "groq": Provider("Groq", "GROQ_API_KEY", "groq", "openai/gpt-oss-120b", "langchain_groq", "https://api.groq.com"),
    "google_genai": Provider(
        "Gemini",
        "GOOGLE_API_KEY",
        "gemini",
        "gemini-3.8-flash",
        "langchain_google_genai",
        "https://generativelanguage.googleapis.com",
        ("GEMINI_API_KEY",),
    ),
    "ollama": Provider(
        "Ollama", None, "ollama", "qwen3:8b", "langchain_ollama", "https://ollama.com", ("OLLAMA_API_KEY",)
    ),
}
ALIASES: Mapping[str, str] = {"gemini": "google_genai", "google": "google_genai"}


@dataclass(frozen=True)
class ModelSpec:
    """A model as the operator names it: `provider:model`."""

    name: str
    base_url: str | None = None
    timeout: float = 30.0
    """Seconds allowed for one question to the model, retry included."""

    @property
    def provider(self) -> str:
        """The prefix, with an alias resolved; empty if there is none."""
        prefix, colon, _ = self.name.partition(":")
        prefix = prefix.strip().lower() if colon else ""
        return ALIASES.get(prefix, prefix)

    @property
    def model(self) -> str:
        """The provider's own name for the model, which may hold further colons."""
        return self.name.partition(":")[2].strip()

    @property
    def at_provider(self) -> bool:
        """Whether calls go to the provider's own server. Ollama's do so only if that is the address given."""
        if not self.base_url:
            return self.provider != "ollama"
        return _origin(self.base_url) == _origin(PROVIDERS[self.provider].address)

    def key(self, environ: Mapping[str, str]) -> str | None:
        """The API key that this model's server may be sent."""
        provider = PROVIDERS[self.provider]
        names: list[str | None] = [SERVER_KEY_VARIABLE] if self.base_url else []
        if self.at_provider:
            names += [provider.key_variable, *provider.other_key_variables]
        return next((key for name in names if name and (key := environ.get(name, "").strip())), None)


def problems(spec: ModelSpec, environ: Mapping[str, str]) -> list[str]:
    """Everything that stops the model from being called, each as one line that ends with its fix."""
    provider = PROVIDERS.get(spec.provider)
    found = _provider_problems(spec, provider, environ) if provider else [_unknown_provider(spec)]
    if spec.base_url and not _origin(spec.base_url):
        # Not echoed: an address can hold a password.
        found.append("COACH_MODEL_BASE_URL is not an HTTP address: write it like http://localhost:8080/v1.")
    if not spec.timeout > 0:
        found.append(f"The model's timeout is {spec.timeout:g}: give a number of seconds above 0.")
    return found


def _unknown_provider(spec: ModelSpec) -> str:
    cause = f"the unknown provider {spec.provider!r}" if spec.provider else "no provider"
    return f"The model {spec.name!r} names {cause}: write provider:model, with one of {', '.join(PROVIDERS)}."


def _provider_problems(spec: ModelSpec, provider: Provider, environ: Mapping[str, str]) -> list[str]:
    found = []
    if not spec.model:
        found.append(f"{spec.name!r} names no model: add one, as in {spec.provider}:{provider.suggested_model}.")
    key = spec.key(environ)
    if provider.key_variable and spec.at_provider and not key:
        found.append(f"{provider.title} needs an API key: set {provider.key_variable} in the environment or in .env.")
    if key and not (key.isascii() and key.isprintable()):
        found.append("The API key holds a character that no key has: paste it again.")
    if find_spec(provider.module) is None:
        package = f"interview-coach[{provider.extra}]" if provider.extra else provider.module.replace("_", "-")
        found.append(f"The {provider.title} client is not installed: run pip install '{package}'.")
    return found


def _origin(url: str) -> tuple[str, str, int] | None:
    """The scheme, host and port, if it is an HTTP address."""
    try:
        parts = urlsplit(url)
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and parts.port != 0:
            return parts.scheme, parts.hostname, parts.port or usual_port
    except ValueError:
        pass
    return None
