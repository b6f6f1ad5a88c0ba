"""Runs the measures and prints one table. The exit status is 1 if a target is missed."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from benchmarks.common import Result, report, warm_caches
from benchmarks.scale import crowd, memory, reminders, stored, tick
from benchmarks.scale.rig import FULL, SMALL, Rig
from tests.postgres import Postgres, binaries

MEASURES = {
    "crowd": crowd.measure,
    "memory": memory.measure,
    "stored": stored.measure,
    "tick": tick.measure,
    "reminders": reminders.measure,  # Last, since it leaves a backlog in the database that the three share.
}


async def run(rig: Rig, names: Sequence[str]) -> list[Result]:
    """The results of those measures, one after another."""
    await warm_caches()
    results = []
    for name in names:
        began = time.perf_counter()
        try:
            results += await MEASURES[name](rig)
        except BaseException:
            report(results)  # They took minutes to get.
            raise
        print(f"Measured {name} in {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return results


def main() -> int:
    """Read the command line, and measure."""
    parser = argparse.ArgumentParser("python -m benchmarks.scale", description=__doc__)
    parser.add_argument("--only", action="append", choices=MEASURES, help="take this measure; may be repeated")
    parser.add_argument("--small", action="store_true", help="a small size, for trying things")
    parser.add_argument(
        "--postgres", action="store_true", help="start a PostgreSQL server, and use it in place of SQLite"
    )
    options = parser.parse_args()
    if options.postgres and not binaries():
        parser.error("--postgres needs PostgreSQL's initdb and pg_ctl, which are not installed")
    with tempfile.TemporaryDirectory() as folder, Postgres() if options.postgres else nullcontext() as postgres:
        rig = Rig(SMALL if options.small else FULL, Path(folder), postgres)
        return report(asyncio.run(run(rig, [name for name in MEASURES if name in (options.only or MEASURES)])))


if __name__ == "__main__":
    sys.exit(main())
