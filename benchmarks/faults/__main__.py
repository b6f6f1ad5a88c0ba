"""`python -m benchmarks.faults`: fails if a promise was broken, a fault never struck, or sabotage went unseen."""

import argparse
import asyncio
import os
import platform
import shutil
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import psutil

from benchmarks.faults import checks, weather
from benchmarks.faults.bots import open_launcher
from benchmarks.faults.learners import MOCK_COPY
from benchmarks.faults.simulation import KILL, Outcome, Plan, simulate
from tests.postgres import binaries

LONG = Plan(
    seed=1,
    learners=200,
    at_once=60,
    kills=100,
    longest_storm=1800,
    outages=(1, 3, 12),
    silences=(1, 2, 3, 5, 20, 45),
)
SHORT = Plan(seed=1, learners=24, at_once=24, kills=3, longest_storm=300)
_SMALL = replace(SHORT, learners=12, kills=0, may_mount=False)
SABOTAGED = (
    # Some learners are sure to be left waiting here, so the run does not wait long for them.
    replace(_SMALL, sabotage="outbox", required=(weather.FEEDBACK_REFUSED, weather.REMINDER_REFUSED), quiet=3),
    replace(_SMALL, sabotage="duplicate guard", required=(MOCK_COPY,)),
)
MUST_BREAK = {"outbox": (checks.FEEDBACK, checks.REMINDED), "duplicate guard": (checks.STORED, checks.SCORED)}
_EXAMPLES = 5


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description="See docs/develop/faults.md.")
    parser.add_argument("--short", action="store_true", help="24 learners and 3 kills, in place of 200 and 100")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, help="another number of kills, from 1 up")
    parser.add_argument(
        "--outage", type=int, choices=range(1, 16), metavar="1-15", help="seconds of each database fault"
    )
    parser.add_argument("--only", choices=["intact", *MUST_BREAK], help="one of the three runs")
    parser.add_argument("--no-mount", action="store_true", help="fill the disk by a file size limit, not on a tmpfs")
    arguments = parser.parse_args()
    if arguments.kills is not None and arguments.kills < 1:
        parser.error("--kills must be 1 or more")
    return arguments


def _plans(arguments: argparse.Namespace) -> list[Plan]:
    plan = SHORT if arguments.short else LONG
    plan = replace(plan, seed=arguments.seed, kills=arguments.kills or plan.kills, may_mount=not arguments.no_mount)
    plan = replace(plan, outages=(arguments.outage,)) if arguments.outage else plan
    plans = [plan, *(replace(sabotaged, seed=plan.seed) for sabotaged in SABOTAGED)]
    return [each for each in plans if arguments.only in (None, each.sabotage or "intact")]


def _report(plan: Plan, outcome: Outcome) -> bool:
    """Print the run, and say whether it went as it should."""
    happened, breaches = outcome.record.happened, outcome.findings.breaches
    title = f"With the {plan.sabotage} switched off" if plan.sabotage else "The product as it is"
    print(f"\n{title}: seed {plan.seed}, {plan.learners} learners, {outcome.seconds:.0f} s")
    if plan.kills:
        print("The disk was filled", "on a tmpfs." if outcome.on_tmpfs else "by a limit on PostgreSQL's file sizes.")
    missing = [name for name in plan.required if not happened[name]]
    missing += [KILL] * (happened[KILL] < plan.kills)
    for name in dict.fromkeys([*plan.required, *(happened if plan.kills else ())]):
        print(f"{happened[name]:8,}  {name}{'  TOO FEW' if name in missing else ''}")
    for name, figure in outcome.findings.figures.items():
        print(f"{figure:8,}  {name}")
    for promise, found in breaches.items():
        print(f"{'BROKEN' if found else 'held':>8}  {promise}{f' ({len(found)})' if found else ''}")
        for breach in found[:_EXAMPLES]:
            print(f"{'':12}{breach}")
    if not plan.sabotage:
        return not missing and not any(breaches.values())
    caught = all(breaches[promise] for promise in MUST_BREAK[plan.sabotage])
    print("The check failed, as it must." if caught else "THE CHECK MISSED THE SABOTAGE.")
    return caught and not missing


def _keep_transcripts(outcome: Outcome, folder: Path) -> None:
    with (folder / "transcripts.txt").open("w") as file:
        for user, inbox in outcome.record.inboxes.items():
            for seen in inbox:
                print(user, f"{seen.at:.1f}", seen.call, repr(seen.text[:160]), *seen.buttons, file=file)
        print(*outcome.record.kills, sep="\n", file=file)


async def _main(plans: list[Plan]) -> int:
    failures = 0
    async with open_launcher() as launcher:
        for plan in plans:
            folder = Path(tempfile.mkdtemp(prefix="coach-faults-"))
            outcome = await simulate(plan, launcher, folder)
            if _report(plan, outcome):
                shutil.rmtree(folder)
            else:
                failures += 1
                _keep_transcripts(outcome, folder)
                print(f"FAILED. The processes' logs and the learners' transcripts are in {folder}")
            sys.stdout.flush()
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}"
    print(f"\n{machine}. Load average over five minutes: {psutil.getloadavg()[1]:.1f}")
    return int(failures > 0)


if __name__ == "__main__":
    chosen = _plans(_arguments())
    if binaries() is None:
        sys.exit("PostgreSQL's server is not installed. Install it, or put its initdb on the PATH.")
    sys.exit(asyncio.run(_main(chosen)))
