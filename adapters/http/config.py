"""The HTTP adapter's settings. Imports no server."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address

_ADDRESS = re.compile(r"(?:\[(?P<ipv6>[0-9A-Fa-f:.]+)\]|(?P<host>[A-Za-z0-9_.-]+)):(?P<port>[0-9]{1,5})")
_LAST_PORT = 65_535


@dataclass(frozen=True, slots=True)
class HttpConfig:
    """Where to listen, and the token that callers must present. Port 0 is any free port."""

    host: str
    port: int
    token: str = field(repr=False)
    """If empty, the evaluator is closed and so are the metrics to other machines."""


def is_loopback(host: str) -> bool:
    """Whether only this machine can be reached, or listened to, by that name or address."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def parse_address(address: str) -> tuple[str, int]:
    """The host and port of `host:port`. Raises ValueError with the fix."""
    match = _ADDRESS.fullmatch(address)
    if not match or int(match["port"]) > _LAST_PORT:
        raise ValueError("write it as host:port, such as 127.0.0.1:8080")
    return match["ipv6"] or match["host"], int(match["port"])
