"""Forks a `coach serve` for each line of JSON on standard input, and prints its process id.

The libraries are imported once, before the first fork, so that a hundred restarts do not cost a hundred imports.
This is also the only place where a safeguard can be switched off: the product has no such switch.
"""

import importlib
import json
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

_PRELOADED = (
    "bot.cli",
    "bot.commands.serve",
    "adapters.discord.adapter",
    "adapters.slack.adapter",
    "core.assistant.graph",
    "langchain.chat_models",
    "langchain_ollama",
    "asyncpg",
)
Patch = Callable[[object, str, object], None]


def _without_outbox(patch: Patch) -> None:
    """Each message is forgotten before its one try, as if it had only ever been in memory."""
    from core.work.courier import Courier

    send = Courier._send

    async def send_and_forget(courier: Any, sender: Any, row: Any) -> Any:
        await courier._database.write(lambda store: store.outbox.finish(row.id))
        return await send(courier, sender, row)

    patch(Courier, "_send", send_and_forget)


def _without_duplicate_guard(patch: Patch) -> None:
    """Every delivery of an event passes for the first: in the database, and among the acts that are still in hand."""
    from core.coach import admission
    from core.storage.guards import Guards

    record = Guards.first_delivery
    patch(Guards, "first_delivery", lambda *arguments: record(*arguments) or True)
    patch(admission, "_identity", id)


SABOTAGES = {"outbox": _without_outbox, "duplicate guard": _without_duplicate_guard}


def _become_bot(order: dict[str, Any]) -> None:
    from bot.cli import main

    os.setsid()
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    os.chdir(order["folder"])
    log = os.open(order["log"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(log, 1)
    os.dup2(log, 2)
    os.environ.update(order["env"])
    if order["sabotage"]:
        SABOTAGES[order["sabotage"]](setattr)
    sys.argv = ["coach", "serve"]
    main()


def _serve_orders() -> None:
    for module in _PRELOADED:
        importlib.import_module(module)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The system then reaps the children.
    children = []
    for line in sys.stdin:
        if (pid := os.fork()) == 0:
            _become_bot(json.loads(line))
            return
        children.append(pid)
        print(pid, flush=True)
    _end_survivors(children)


def _end_survivors(children: list[int]) -> None:
    """Standard input has closed, so the simulation is over, perhaps because it was itself killed."""
    import psutil

    for child in psutil.Process().children():
        if child.pid in children:
            os.killpg(child.pid, signal.SIGKILL)


if __name__ == "__main__":
    _serve_orders()
