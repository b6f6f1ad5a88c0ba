"""Discord's settings. Importing them does not load discord.py."""

import re
from dataclasses import dataclass, field

PLATFORM = "discord"
MOST_SHARDS = 10_000

_SHARD_RANGE = re.compile(r"\s*([0-9]{1,4})\s*(?:-\s*([0-9]{1,4})\s*)?")


@dataclass(frozen=True, slots=True)
class DiscordConfig:
    """How to reach Discord."""

    token: str = field(repr=False)
    message_content: bool | None = None
    """False never asks for the intent that makes plain messages readable. True makes its lack a fault to report."""
    api_url: str | None = None
    """The whole REST base, version included."""
    gateway_url: str | None = None
    """If only `api_url` is set, that API is asked for its gateway."""
    shard_count: int | None = None
    """How many shards all processes hold between them. Without it, the bot is not sharded."""
    shards: tuple[int, ...] = ()
    """Those that this process holds. If none are named, it holds them all."""

    @property
    def own_shards(self) -> tuple[int, ...]:
        return self.shards or tuple(range(self.shard_count or 1))


def parse_shards(text: str) -> tuple[int, ...]:
    """The shards in a list of numbers and ranges. Raises ValueError with the fix."""
    shards: set[int] = set()
    for part in text.split(","):
        match = _SHARD_RANGE.fullmatch(part)
        if not match or not (named := range(int(match[1]), int(match[2] or match[1]) + 1)):
            raise ValueError("write numbers or rising ranges, such as 0-3 or 0,2")
        shards.update(named)
    return tuple(sorted(shards))
