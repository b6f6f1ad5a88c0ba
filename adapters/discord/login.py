"""Logging in, and what to tell an operator whom Discord turns away."""

from http import HTTPStatus

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from adapters.discord.config import DiscordConfig
from core.chat.ports import SetupError

PORTAL = "https://discord.com/developers/applications"
WRONG_TOKEN = f"Discord refused DISCORD_TOKEN. At {PORTAL}, open your app, then Bot, Reset Token, and use the new one."
TURN_INTENT_ON = f"Turn on Message Content Intent on your app's Bot page at {PORTAL}, and restart the bot."
INTENT_OFF = f"COACH_DISCORD_MESSAGE_CONTENT is on, but Discord has not granted that intent. {TURN_INTENT_ON}"
WRONG_API_URL = "COACH_DISCORD_API_URL is not Discord's API. Give the whole base, ending in /api/v10, or unset it."
WRONG_GATEWAY_URL = "COACH_DISCORD_GATEWAY_URL must be a ws:// or wss:// address. Correct it or unset it."
ENDPOINT_SET = (
    "Discord sends this app's commands to a web address instead of the bot. "
    f"Clear Interactions Endpoint URL on its General Information page at {PORTAL}."
)

_DISCORDS_API = Route.BASE
_DISCORDS_GATEWAY = DiscordWebSocket.DEFAULT_GATEWAY

# discord.py warns that voice is unavailable whenever a client is made.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def log_in(client: discord.Client, config: DiscordConfig) -> discord.AppInfo:
    """Log in over REST, and return the application. Raises `SetupError` for what trying again will not mend."""
    token = config.token.strip()
    if not (token and token.isascii() and token.isprintable()):
        raise SetupError(WRONG_TOKEN)
    # discord.py takes its addresses from class attributes only.
    Route.BASE = (config.api_url or _DISCORDS_API).rstrip("/")
    try:
        await client.login(token)
    except discord.LoginFailure:
        raise SetupError(WRONG_TOKEN) from None
    except (aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError):
        raise SetupError(WRONG_API_URL) from None
    except discord.HTTPException as error:
        if config.api_url and error.status == HTTPStatus.NOT_FOUND:
            raise SetupError(WRONG_API_URL) from None
        raise
    application = client.application or await client.application_info()
    if application.interactions_endpoint_url:
        raise SetupError(ENDPOINT_SET)
    return application


def has_message_content(application: discord.AppInfo) -> bool:
    """Whether Discord lets the application read plain messages, by its owner's switch or after a review."""
    return application.flags.gateway_message_content or application.flags.gateway_message_content_limited


async def choose_gateway(client: discord.Client, config: DiscordConfig) -> None:
    """Point discord.py at the gateway. By itself it would dial Discord's own, whatever the API's address."""
    if config.gateway_url:
        if not config.gateway_url.startswith(("ws://", "wss://", "http://", "https://")):
            raise SetupError(WRONG_GATEWAY_URL)
        gateway = yarl.URL(config.gateway_url)
    elif config.api_url:
        gateway = yarl.URL((await client.http.request(Route("GET", "/gateway/bot")))["url"])
    else:
        gateway = _DISCORDS_GATEWAY
    DiscordWebSocket.DEFAULT_GATEWAY = gateway
