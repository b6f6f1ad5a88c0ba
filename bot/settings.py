"""The operator's settings, from the environment or `.env`."""

import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated, Literal

from dotenv import load_dotenv
from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    ValidationInfo,
    WebsocketUrl,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from adapters.discord.config import MOST_SHARDS, DiscordConfig, parse_shards
from adapters.http.config import HttpConfig, parse_address
from adapters.slack.config import SHORTEST_KEY, OAuthConfig, SlackConfig
from bot.clients import install_clients
from core.grading.llm.providers import ModelSpec, problems
from core.storage.engine import parse_url, sqlite_url

ENV_FILE = Path(".env")


class SettingsError(Exception):
    """Settings are wrong. The message lists everything that is."""


class Settings(BaseSettings):
    """Each field is the variable of the same name, in capitals."""

    model_config = SettingsConfigDict(env_ignore_empty=True, str_strip_whitespace=True, frozen=True)

    discord_token: SecretStr | None = None
    coach_discord_message_content: bool | None = None
    coach_discord_api_url: HttpUrl | None = None
    coach_discord_gateway_url: WebsocketUrl | None = None
    coach_discord_shard_count: int | None = Field(default=None, ge=1, le=MOST_SHARDS)
    coach_discord_shards: str | None = None

    slack_bot_token: SecretStr | None = None
    slack_app_token: SecretStr | None = None
    slack_signing_secret: SecretStr | None = None
    slack_client_id: str | None = None
    slack_client_secret: SecretStr | None = None
    coach_encryption_key: SecretStr | None = None
    coach_old_encryption_key: SecretStr | None = None
    coach_slack_api_url: HttpUrl | None = None

    coach_http: str | None = None
    coach_api_token: SecretStr | None = None

    coach_data_dir: Path = Field(default_factory=lambda: user_data_path("interview-coach"))
    coach_database_url: SecretStr | None = None

    coach_model: str | None = None
    coach_model_fast: str | None = None
    coach_model_base_url: str | None = None
    coach_model_timeout: float = Field(default=30, gt=0)
    coach_llm_calls_per_learner: int = Field(default=100, ge=0)
    coach_llm_calls_per_day: int = Field(default=5_000, ge=0)

    coach_actions_per_minute: int = Field(default=60, ge=1)
    coach_timed_sends_per_second: float | None = Field(default=None, gt=0, allow_inf_nan=False)
    coach_log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)] = "info"

    @field_validator("coach_data_dir")
    @classmethod
    def _a_folder(cls, path: Path) -> Path:
        path = path.expanduser().absolute()
        if path.exists() and not path.is_dir():
            raise ValueError("is a file, and must be a folder")
        return path

    @field_validator("coach_database_url")
    @classmethod
    def _a_database(cls, url: SecretStr | None) -> SecretStr | None:
        if url:
            parse_url(url.get_secret_value())
        return url

    @field_validator("coach_discord_shards")
    @classmethod
    def _among_the_shards(cls, shards: str | None, info: ValidationInfo) -> str | None:
        count = info.data.get("coach_discord_shard_count")
        if shards and parse_shards(shards)[-1] >= (count or MOST_SHARDS):
            raise ValueError("shards count from 0, so each must be below COACH_DISCORD_SHARD_COUNT")
        return shards

    @field_validator("coach_http")
    @classmethod
    def _an_address(cls, address: str | None) -> str | None:
        if address:
            parse_address(address)
        return address

    @field_validator("coach_api_token")
    @classmethod
    def _fits_a_header(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[!-~]+", token.get_secret_value().strip()):
            raise ValueError("use only ASCII letters, digits and punctuation, with no spaces")
        return token

    @field_validator("coach_encryption_key")
    @classmethod
    def _hard_to_guess(cls, key: SecretStr | None) -> SecretStr | None:
        if key and len(_plain(key)) < SHORTEST_KEY:
            raise ValueError(f"use {SHORTEST_KEY} random characters or more, as from `openssl rand -hex 32`")
        return key

    @property
    def database_url(self) -> str:
        url = self.coach_database_url
        return url.get_secret_value() if url else sqlite_url(self.coach_data_dir / "coach.db")

    @property
    def model(self) -> ModelSpec | None:
        name = self.coach_model
        return ModelSpec(name, self.coach_model_base_url, self.coach_model_timeout) if name else None

    @property
    def fast_model(self) -> ModelSpec | None:
        return _beside(self.model, self.coach_model_fast) if self.model and self.coach_model_fast else None

    @property
    def http(self) -> HttpConfig | None:
        return HttpConfig(*parse_address(self.coach_http), _plain(self.coach_api_token)) if self.coach_http else None

    @property
    def discord(self) -> DiscordConfig | None:
        if not self.discord_token:
            return None
        return DiscordConfig(
            self.discord_token.get_secret_value(),
            self.coach_discord_message_content,
            _text(self.coach_discord_api_url),
            _text(self.coach_discord_gateway_url),
            self.coach_discord_shard_count,
            parse_shards(self.coach_discord_shards) if self.coach_discord_shards else (),
        )

    @property
    def slack(self) -> SlackConfig | None:
        """Either token wins over what could stand in for it, since other programs may have set that."""
        bot_token, app_token = _plain(self.slack_bot_token), _plain(self.slack_app_token)
        signing_secret = "" if app_token else _plain(self.slack_signing_secret)
        oauth = None
        if self.slack_client_id and not bot_token:
            secrets = self.slack_client_secret, self.coach_encryption_key, self.coach_old_encryption_key
            oauth = OAuthConfig(self.slack_client_id, *map(_plain, secrets))
        if not ((bot_token or oauth) and (app_token or signing_secret)):
            return None
        return SlackConfig(bot_token, app_token, _text(self.coach_slack_api_url), signing_secret, oauth)


def load_env_file() -> None:
    """Add `.env` to the environment, where the providers' libraries and the worker look too. What is set there wins."""
    try:
        load_dotenv(ENV_FILE, interpolate=False, encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text"
        raise SettingsError(f"Cannot read {ENV_FILE}: {cause}.") from None


def load_settings() -> Settings:
    """The settings, or a `SettingsError` with every fault."""
    load_env_file()
    install_clients(os.environ.get(name, "") for name in ("COACH_MODEL", "COACH_MODEL_FAST"))
    faults = list(_faults_between_settings())
    try:
        settings = Settings()
    except ValidationError as error:
        found = (f"{str(f['loc'][0]).upper()}: {f['msg'].removeprefix('Value error, ')}." for f in error.errors())
        raise SettingsError(" ".join(["Fix these settings.", *found, *faults])) from None
    if faults:
        raise SettingsError(" ".join(["Fix these settings.", *faults]))
    return settings


def _faults_between_settings() -> Iterator[str]:
    """Read from the environment itself, so that they are found even when a single setting is invalid too."""
    values = {name: value.strip() for name, value in os.environ.items() if value.strip()}
    yield from _faults_of_slack(values)
    for given, needed in (
        ("COACH_DISCORD_SHARDS", "COACH_DISCORD_SHARD_COUNT"),
        ("COACH_MODEL_BASE_URL", "COACH_MODEL"),
        ("COACH_MODEL_FAST", "COACH_MODEL"),
    ):
        if given in values and needed not in values:
            yield f"{needed}: it must be set along with {given}."
    if "COACH_MODEL" in values:
        spec = ModelSpec(values["COACH_MODEL"], values.get("COACH_MODEL_BASE_URL"))
        found = problems(spec, values)
        yield from (f"COACH_MODEL: {problem}" for problem in found)
        if "COACH_MODEL_FAST" in values:
            fast = problems(_beside(spec, values["COACH_MODEL_FAST"]), values)
            yield from (f"COACH_MODEL_FAST: {problem}" for problem in fast if problem not in found)


def _faults_of_slack(given: Collection[str]) -> Iterator[str]:
    """Slack needs a source of bot tokens and a way to get events, each with whatever that needs in turn."""
    source = next((name for name in ("SLACK_BOT_TOKEN", "SLACK_CLIENT_ID") if name in given), None)
    transport = next((name for name in ("SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET") if name in given), None)
    if source and not transport:
        yield f"SLACK_APP_TOKEN: it must be set along with {source}, or else SLACK_SIGNING_SECRET for HTTP mode."
    if transport and not source:
        yield f"SLACK_BOT_TOKEN: it must be set along with {transport}, or else SLACK_CLIENT_ID for OAuth."
    needed_by = {"COACH_HTTP": transport} if transport == "SLACK_SIGNING_SECRET" else {}
    if source == "SLACK_CLIENT_ID":
        needed_by |= dict.fromkeys(("SLACK_CLIENT_SECRET", "COACH_ENCRYPTION_KEY", "COACH_HTTP"), source)
    yield from (f"{name}: it must be set along with {cause}." for name, cause in needed_by.items() if name not in given)


def _beside(model: ModelSpec, name: str) -> ModelSpec:
    """A second model. The first one's address speaks one provider's protocol, so it serves only that provider."""
    return ModelSpec(name, model.base_url if ModelSpec(name).provider == model.provider else None, model.timeout)


def _plain(secret: SecretStr | None) -> str:
    return secret.get_secret_value().strip() if secret else ""


def _text(url: object) -> str | None:
    return str(url).rstrip("/") if url else None
