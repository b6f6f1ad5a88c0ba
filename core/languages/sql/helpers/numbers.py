"""Decimal arithmetic on SQLite's floats, exact to about 15 digits."""

import math
import re
from decimal import ROUND_DOWN, ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

from core.languages.sql.errors import QueryError, UnsupportedError
from core.languages.sql.helpers.registry import helper

_EXACT = Context(prec=120)
_LEADING = re.compile(r"\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?")
_MATHS = {"sqrt": math.sqrt, "ln": math.log, "log2": math.log2, "log10": math.log10}


def exact(value: float) -> Decimal:
    """The decimal that a float stands for."""
    return Decimal(value if isinstance(value, int) else f"{value:.15g}")


def _stored(value: Decimal) -> float:
    return int(value) if value == value.to_integral_value() and abs(value) < 2**63 else float(f"{value:.15g}")


@helper
def number(value: str | float, strict: int = 0) -> float:
    """MySQL reads as much of a text as is a number. PostgreSQL, `strict`, wants all of it."""
    if not isinstance(value, str):
        return value
    found = _LEADING.fullmatch(value.rstrip()) if strict else _LEADING.match(value)
    if strict and not found:
        raise QueryError(f"'{value[:40]}' is not a number.")
    return _stored(Decimal(found[0])) if found else 0


@helper
def calculate(left: float, operator: str, right: float) -> float | None:
    """Add, subtract, multiply, divide, or take a whole quotient or a remainder. Dividing by zero gives NULL."""
    if operator in ("/", "div", "%") and not right:
        return None
    operation = {
        "+": _EXACT.add,
        "-": _EXACT.subtract,
        "*": _EXACT.multiply,
        "/": _EXACT.divide,
        "div": _EXACT.divide_int,
        "%": _EXACT.remainder,
    }[operator]
    return _stored(operation(exact(left), exact(right)))


@helper
def divisor(value: float) -> float:
    """PostgreSQL refuses to divide by zero."""
    if not value:
        raise QueryError("The query divides by zero; NULLIF(divisor, 0) would give NULL instead.")
    return value


@helper
def tidy(value: float) -> float:
    """A sum without the noise of binary fractions."""
    return value if isinstance(value, int) else _stored(exact(round(float(f"{value:.14g}"), 11)))


@helper
def rounded(value: float, places: int = 0, mode: str = ROUND_HALF_UP) -> float:
    """Halves go away from zero. The last digit is dropped first, as 1/3*3 has lost it."""
    steady = Decimal(value if isinstance(value, int) else f"{value:.14g}" if abs(value) < 1e9 else repr(value))
    return _stored(steady.quantize(Decimal(1).scaleb(-max(-30, min(30, int(places)))), mode, _EXACT))


@helper
def rounded_to_even(value: float, places: int = 0) -> float:
    """How both servers round a double."""
    return rounded(value, places, ROUND_HALF_EVEN)


@helper
def truncated(value: float, places: int = 0) -> float:
    """Digits past `places` are dropped."""
    return rounded(value, places, ROUND_DOWN)


@helper
def floor(value: float) -> int:
    """The whole number at or below."""
    return math.floor(rounded(value, 12))


@helper
def ceiling(value: float) -> int:
    """The whole number at or above."""
    return math.ceil(rounded(value, 12))


@helper
def power(base: float, exponent: float) -> float:
    """As a double."""
    return math.pow(base, exponent)


@helper
def maths(name: str, value: float, strict: int) -> float | None:
    """A root or a logarithm. Outside its domain MySQL gives NULL, and PostgreSQL, `strict`, an error."""
    try:
        return float(_MATHS[name](value))
    except ValueError:
        if strict:
            raise QueryError(f"{name.upper()} is not defined for {value}.") from None
        return None


@helper
def written(value: float, places: int = -1, grouping: str = "") -> str:
    """A number as text, with as many places as it needs unless they are given."""
    if places < 0:
        return f"{exact(value):f}"
    return f"{exact(rounded(value, places)):{grouping}.{min(int(places), 30)}f}"


@helper
def fitted(value: float, digits: int, places: int) -> float:
    """As a DECIMAL(digits, places)."""
    value = rounded(value, places)
    if abs(value) >= 10 ** min(digits - places, 65):
        raise UnsupportedError(f"a cast of {value} to DECIMAL({digits}, {places})")
    return value


@helper
def unsigned(value: int) -> int:
    """MySQL would wrap a negative number round to one that SQLite cannot hold."""
    if value < 0:
        raise UnsupportedError("a negative number as UNSIGNED")
    return value
