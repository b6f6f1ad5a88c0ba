"""Listening, and stopping without cutting off a request."""

import errno
import logging
from collections.abc import Iterable

import structlog
from aiohttp import web

from adapters.http.api import Vitals, create_app
from adapters.http.config import HttpConfig
from adapters.http.evaluating import BudgetedEvaluator
from core.chat.ports import SetupError
from corpus.catalogue import Catalogue

_GRACE_SECONDS = 40
_log = structlog.get_logger()


class HttpServer:
    """The API on the operator's address, with any routes of other adapters'."""

    def __init__(
        self,
        evaluator: BudgetedEvaluator,
        catalogue: Catalogue,
        config: HttpConfig,
        vitals: Vitals,
        routes: Iterable[web.RouteDef] = (),
    ) -> None:
        self._config = config
        app = create_app(evaluator, catalogue, config, vitals)
        app.add_routes(routes)
        # aiohttp would log the bytes of a malformed request, which can hold the token or a learner's text.
        silent = logging.Logger(__name__, logging.CRITICAL)
        self._runner = web.AppRunner(app, logger=silent, access_log=None, shutdown_timeout=_GRACE_SECONDS)

    @property
    def port(self) -> int:
        """The port that it listens on, once started."""
        return int(self._runner.addresses[0][1])

    async def start(self) -> None:
        """Listen, or raise `SetupError`."""
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self._config.host, self._config.port).start()
        except (OSError, UnicodeError) as error:
            await self.close()
            raise SetupError(_explain(error, self._config)) from None
        _log.info("The HTTP API is listening", host=self._config.host, port=self.port)

    async def close(self) -> None:
        """Take no new requests, and return when those in hand are answered. It is safe to call again."""
        if self._runner.server is not None:
            await self._runner.cleanup()


def _explain(error: Exception, config: HttpConfig) -> str:
    match getattr(error, "errno", None):
        case errno.EADDRINUSE:
            return f"Port {config.port} is in use. Stop the program that has it, or set COACH_HTTP to another port."
        case errno.EACCES:
            return f"This user may not listen on port {config.port}. Set COACH_HTTP to a port above 1023."
    return f"Cannot listen on {config.host}. Set COACH_HTTP to an address of this machine, such as 127.0.0.1:8080."
