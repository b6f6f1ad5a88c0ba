"""Why a call to an LLM failed, in fixed words: a provider's own message can quote the key or the prompt."""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import StrEnum
from http import HTTPStatus


class Failure(StrEnum):
    """A clause that is safe to show, store and log."""

    TIMEOUT = "the LLM timed out"
    UNREACHABLE = "the LLM could not be reached"
    BAD_KEY = "the LLM refused the API key"
    FORBIDDEN = "the API key may not use this LLM"
    NOT_FOUND = "the LLM's name or address was not found"
    RATE_LIMITED = "the LLM's rate limit or quota was reached"
    TOO_LARGE = "the request was too large for the LLM or its plan"
    REJECTED = "the LLM rejected the request"
    SERVER_ERROR = "the LLM's server failed"
    MALFORMED = "the LLM's reply was malformed"

    @property
    def is_transient(self) -> bool:
        """Whether the same request may well succeed a moment later."""
        return self in {Failure.UNREACHABLE, Failure.SERVER_ERROR}


_BY_STATUS: dict[int, Failure] = {
    HTTPStatus.UNAUTHORIZED: Failure.BAD_KEY,
    HTTPStatus.PAYMENT_REQUIRED: Failure.RATE_LIMITED,
    HTTPStatus.FORBIDDEN: Failure.FORBIDDEN,
    HTTPStatus.NOT_FOUND: Failure.NOT_FOUND,
    HTTPStatus.REQUEST_TIMEOUT: Failure.TIMEOUT,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Failure.TOO_LARGE,
    HTTPStatus.TOO_MANY_REQUESTS: Failure.RATE_LIMITED,
    HTTPStatus.GATEWAY_TIMEOUT: Failure.TIMEOUT,
}
# The five clients use three HTTP libraries, some of them optional, so their errors are known by a base class's name.
_TIMEOUTS = {"TimeoutError", "TimeoutException"}
_BROKEN_CONNECTIONS = {"OSError", "TransportError", "ClientConnectionError", "ClientPayloadError"}


def classify(error: BaseException) -> Failure:
    """The failure behind an error from any provider's client."""
    chain = list(_causes(error))
    for cause in chain:
        status = getattr(cause, "status_code", None) or getattr(cause, "code", None)
        if isinstance(status, int) and status >= HTTPStatus.BAD_REQUEST:
            return _from_status(status, str(cause))
    kinds = {kind.__name__ for cause in chain for kind in type(cause).__mro__}
    if kinds & _TIMEOUTS:
        return Failure.TIMEOUT
    if kinds & _BROKEN_CONNECTIONS:
        return Failure.UNREACHABLE
    # The server answered, and the client could make nothing of it.
    return Failure.MALFORMED


def seconds_to_wait(error: BaseException) -> float | None:
    """How long the server asked to be left alone, if it said."""
    for cause in _causes(error):
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            return float(cause.response.headers["retry-after"])  # type: ignore[attr-defined]
    return None


def excess_tokens(error: BaseException) -> int | None:
    """By how much a request was too large, if the server said, as Groq does."""
    figures = re.search(r"Limit (\d{1,9}), Requested ~?(\d{1,9})", str(error))
    return int(figures[2]) - int(figures[1]) if figures else None


def _from_status(status: int, message: str) -> Failure:
    if status == HTTPStatus.BAD_REQUEST and "API_KEY_INVALID" in message:
        return Failure.BAD_KEY  # Gemini does not use 401 for this.
    other = Failure.SERVER_ERROR if status >= HTTPStatus.INTERNAL_SERVER_ERROR else Failure.REJECTED
    return _BY_STATUS.get(status, other)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__
