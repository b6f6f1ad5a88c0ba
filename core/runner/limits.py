"""What one run may use."""

from dataclasses import dataclass

MEMORY_MB = 256
PRINTED = 64_000
RESULT = 8_000_000
"""Characters: of all that a run prints, and of one result as JSON."""
OUT_OF_TIME = "The code ran out of time: look for a loop that never ends, or a faster approach."


@dataclass(frozen=True)
class Limits:
    """Fuel counts WebAssembly instructions, so unlike the clock it does not depend on the machine or its load."""

    fuel: int = 20_000_000_000
    seconds: float = 10


def cut_output(printed: str) -> str:
    """As much of what a run printed as is kept."""
    if len(printed) <= PRINTED:
        return printed
    return f"{printed[: PRINTED - 40]}\n… Output past {PRINTED // 1000} KB was dropped."
