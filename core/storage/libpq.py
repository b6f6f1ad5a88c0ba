"""The options of a PostgreSQL URL, as libpq and the hosts' dashboards write them, in asyncpg's terms.

asyncpg sends any option that it does not know to the server, as a setting. So each of libpq's own is dealt with here:
honoured, replaced by something no weaker, or refused by name.
"""

import os
import re
import ssl
from dataclasses import dataclass

import certifi
import sqlalchemy as sa

_ENVIRONMENT = {
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "channel_binding": "PGCHANNELBINDING",
    "gssencmode": "PGGSSENCMODE",
    "require_auth": "PGREQUIREAUTH",
    "requirepeer": "PGREQUIREPEER",
    "sslcertmode": "PGSSLCERTMODE",
    "sslcrldir": "PGSSLCRLDIR",
}
_OURS_ALREADY: dict[str, tuple[str, ...]] = {
    "client_encoding": ("utf8", "utf-8", "unicode", "auto"),
    "gssdelegation": ("0",),
    "gssencmode": ("disable", "prefer"),
    "max_protocol_version": ("3.0", "3.2", "latest"),
    "min_protocol_version": ("3.0",),
    "oauth_client_id": (),
    "oauth_client_secret": (),
    "oauth_issuer": (),
    "oauth_scope": (),
    "replication": ("0", "false", "no", "off"),
    "require_auth": (),
    "requirepeer": (),
    "scram_client_key": (),
    "scram_server_key": (),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslkeylogfile": (),
    "sslsni": ("1",),
}
"""The options that asyncpg lacks, each with the values that describe what it does anyway."""
# Compression is off in every current server. The rest are for Prisma's pool and Supabase's statistics.
_WITHOUT_EFFECT = ("sslcompression", "connection_limit", "pool_timeout", "supa")
_PROBES = {
    "keepalives_idle": "tcp_keepalives_idle",
    "keepalives_interval": "tcp_keepalives_interval",
    "keepalives_count": "tcp_keepalives_count",
    "tcp_user_timeout": "tcp_user_timeout",
}
_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
_HOST_LIST = re.compile(r"(postgres[^:/]*://(?:[^/]*@)?)([^/?@]*,[^/?@]*)(/[^?@]*)?(?:\?(.*))?")
ADDRESS = ("host", "port", "user", "password", "database", "prepared_statement_cache_size")
"""The options that SQLAlchemy reads for itself."""


@dataclass(frozen=True, slots=True)
class Options:
    """What a URL asks for, besides its address."""

    for_driver: dict[str, str]
    address: dict[str, str | list[str]]
    """What overrides the URL's own host or database."""
    settings: dict[str, int]
    """To be set once connected, since a pooler refuses them at the start."""
    connect_seconds: int
    pooled: bool
    shuffled: bool
    verified_for_binding: bool
    """Whether the certificate is checked in place of channel binding."""


def with_hosts_as_options(text: str) -> str:
    """The URL with a list such as `a:5432,b:5432` moved to where SQLAlchemy reads one."""
    if not (match := _HOST_LIST.fullmatch(text)):
        return text
    start, hosts, path, query = match.groups("")
    listed = [f"host={host}" if re.search(r":\d+$", host) else f"host={host}:5432" for host in hosts.split(",")]
    return f"{start}{path or '/'}?{'&'.join(filter(None, [*listed, query]))}"


def options_of(url: sa.URL) -> Options:
    """Raises ValueError, naming the option and never a secret, for one that cannot be honoured."""
    given = {name: values[-1] for name, values in url.normalized_query.items() if name not in ADDRESS}
    if older := given.pop("ssl", None):
        given.setdefault("sslmode", older)
    if given.pop("requiressl", "0") == "1":
        given.setdefault("sslmode", "require")
    given = {name: os.environ[variable] for name, variable in _ENVIRONMENT.items() if os.getenv(variable)} | given
    _drop_unknown_to_asyncpg(given)
    verified_for_binding = _secure(given)
    given.setdefault("application_name", given.pop("fallback_application_name", "interview-coach"))
    if schema := given.pop("schema", None):
        given.setdefault("search_path", schema)
    probes = {setting: _number(given, name) for name, setting in _PROBES.items() if name in given}
    if _choice(given, "keepalives", "1", "0") == "0":
        probes = {setting: value for setting, value in probes.items() if "keepalives" not in setting}
    return Options(
        address=_address(given),
        settings=probes,
        connect_seconds=_number(given, "connect_timeout"),
        pooled=_choice(given, "pgbouncer", "false", "true") == "true",
        shuffled=_choice(given, "load_balance_hosts", "disable", "random") == "random",
        verified_for_binding=verified_for_binding,
        for_driver=given,
    )


def _drop_unknown_to_asyncpg(given: dict[str, str]) -> None:
    for name in _WITHOUT_EFFECT:
        given.pop(name, None)
    for name, harmless in _OURS_ALREADY.items():
        if name in given and given.pop(name).lower() not in harmless:
            remedy = f"set it to {harmless[0]} or remove it" if harmless else "remove it"
            raise ValueError(f"the driver, asyncpg, cannot do what {name} asks; if you can do without that, {remedy}")


def _secure(given: dict[str, str]) -> bool:
    """Settle the TLS mode and the trusted roots, and say whether channel binding was asked for."""
    if given.get("sslmode") in _MODES:
        given["sslmode"] = _MODES[given["sslmode"]]
    binding = _choice(given, "channel_binding", "prefer", "disable", "require") == "require"
    if binding:
        # asyncpg cannot bind. Binding is there to expose a man in the middle, and so does a full check.
        if given.get("sslmode") == "disable":
            raise ValueError("channel_binding=require needs TLS, which sslmode=disable turns off")
        given["sslmode"] = "verify-full"
    roots = given.get("sslrootcert")
    if roots == "system" and given.setdefault("sslmode", "verify-full") != "verify-full":
        raise ValueError("sslrootcert=system needs sslmode=verify-full, since anyone can get a public certificate")
    has_roots = roots or os.path.isfile(os.path.expanduser("~/.postgresql/root.crt"))  # noqa: PTH111, PTH113 - no home
    if roots == "system" or (given.get("sslmode") == "verify-full" and not has_roots):
        given["sslrootcert"] = ssl.get_default_verify_paths().cafile or certifi.where()
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if name in given and not os.access(given[name], os.R_OK):
            raise ValueError(f"{name} names {given[name]}, which cannot be read")
    return binding


def _address(given: dict[str, str]) -> dict[str, str | list[str]]:
    address: dict[str, str | list[str]] = {}
    if database := given.pop("dbname", None):
        address["database"] = database
    if hosts := given.pop("hostaddr", None):
        if given.get("sslmode") == "verify-full":
            raise ValueError("with hostaddr, the driver, asyncpg, cannot check the host's name; remove hostaddr")
        address["host"] = hosts.split(",")
    return address


def _number(given: dict[str, str], name: str) -> int:
    if not (value := given.pop(name, "0")).isdecimal():
        raise ValueError(f"{name} takes a whole number{' of seconds' if name == 'connect_timeout' else ''}")
    return int(value)


def _choice(given: dict[str, str], name: str, default: str, *others: str) -> str:
    if (value := given.pop(name, default)) not in (default, *others):
        raise ValueError(f"{name} takes {' or '.join((default, *others))}")
    return value
