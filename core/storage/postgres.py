"""How connections to PostgreSQL are made, and what their failures look like."""

import random
import ssl
from functools import partial
from typing import Any
from urllib.parse import urlencode

import sqlalchemy as sa
import structlog
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from core.storage import libpq

# Eight processes fit in the server's default of 100 connections. None overflows, since each new one costs a fork.
_POOL_SIZE = 10
_POOL_SECONDS = 15
_CONNECT_SECONDS = 10
_STATEMENT_SECONDS = 60
# The second one frees the locks of a process that froze or lost its network in the middle of a transaction.
_LIMITS = {"lock_timeout": 15_000, "idle_in_transaction_session_timeout": 60_000}
# Behind a pooler each transaction may get another session, in which a named statement is missing or someone else's.
_UNNAMED = {"statement_cache_size": 0, "prepared_statement_cache_size": 0, "prepared_statement_name_func": lambda: ""}
_FOR_BINDING = "The driver cannot do channel_binding, so the server's certificate and name are verified in its place"
_log = structlog.get_logger()


class UnreachableError(Exception):
    """The network between this process and the server failed."""


def create_engine(url: sa.URL, *, impatient: bool) -> AsyncEngine:
    """An engine for a URL as libpq takes it. An impatient one gives up on statements and locks that take too long."""
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=_POOL_SIZE,
        max_overflow=0,
        pool_timeout=_POOL_SECONDS,
        pool_use_lifo=True,
    )
    connector = _Connector(libpq.options_of(url), impatient=impatient)
    sa.event.listen(engine.sync_engine, "do_connect", connector.connect)
    sa.event.listen(engine.sync_engine, "begin", connector.begin)
    sa.event.listen(engine.sync_engine, "handle_error", _translate)
    return engine


class _Connector:
    """Opens an engine's connections, and finds out whether they lead to a pooler such as PgBouncer."""

    def __init__(self, options: libpq.Options, *, impatient: bool) -> None:
        self._options = options
        self._statement_seconds = _STATEMENT_SECONDS if impatient else None
        self._limits = _LIMITS if impatient else {}
        self._pooled = options.pooled
        if options.verified_for_binding and impatient:
            _log.info(_FOR_BINDING)

    def connect(self, dialect: Any, _record: object, _arguments: object, given: dict[str, Any]) -> Any:
        if not self._pooled:
            connection = self._open(dialect, given)
            try:
                if connection.run_async(partial(_set_up_if_direct, self._limits | self._options.settings)):
                    return connection
            except Exception as error:
                connection.terminate()
                raise _unreachable(error) from error
            connection.close()
            self._pooled = True
        return self._open(dialect, given, **_UNNAMED)

    def begin(self, connection: sa.Connection) -> None:
        if self._pooled and self._limits:
            limits = (f"set_config('{name}', '{value}', true)" for name, value in self._limits.items())
            connection.exec_driver_sql(f"SELECT {', '.join(limits)}")

    def _open(self, dialect: Any, given: dict[str, Any], **more: Any) -> Any:
        options = self._options
        address = {name: value for name, value in given.items() if name in libpq.ADDRESS} | options.address
        if options.shuffled and isinstance(address.get("port"), list):
            hosts = list(zip(address["host"], address["port"], strict=True))
            address["host"], address["port"] = zip(*random.sample(hosts, len(hosts)), strict=True)
        try:
            return dialect.connect(
                # asyncpg knows `sslmode` and its like only as parts of a URL.
                f"postgresql://?{urlencode(options.for_driver)}",
                timeout=options.connect_seconds or _CONNECT_SECONDS,
                command_timeout=self._statement_seconds,
                **address | more,
            )
        except ssl.SSLCertVerificationError as error:  # Waiting will not mend this one.
            why = f" {_FOR_BINDING}." if options.verified_for_binding else ""
            remedy = "Use the host's name as its certificate has it, and give its CA's file as sslrootcert"
            raise OSError(f"certificate verify failed: {error.verify_message.rstrip('.')}.{why} {remedy}") from error
        except OSError as error:
            raise _unreachable(error) from error


async def _set_up_if_direct(settings: dict[str, int], driver: Any) -> bool:
    """A pooler greets its client with a process id of its own making. A plain query asks, so that none is prepared."""
    status = await driver.execute(f"SELECT WHERE pg_backend_pid() = {driver.get_server_pid():d}")
    direct: bool = status == "SELECT 1"
    if direct and settings:
        await driver.execute("; ".join(f"SET {name} = {value}" for name, value in settings.items()))
    return direct


def _translate(context: ExceptionContext) -> Exception | None:
    error = context.original_exception
    if isinstance(error, OSError):
        context.is_disconnect = True
        return _unreachable(error)
    if context.sqlalchemy_exception:
        # The driver's own error would put the refused row, and so a learner's text, in the logged traceback.
        error.__cause__ = None
    return None


def _unreachable(error: Exception) -> UnreachableError:
    return UnreachableError(str(error) or "the server did not answer in time")
