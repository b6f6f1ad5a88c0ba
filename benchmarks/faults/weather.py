"""The 429s, 500s, silence and rubbish of the platforms and the LLM."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterator
from random import Random
from typing import Any

from aiohttp import web

from benchmarks.faults.record import CALL, MARKER, Call, Record
from tests.servers import llm

TARGETS = ("Discord", "Slack", "LLM")
KINDS = ("429", "500", "silence", "rubbish")
FEEDBACK_REFUSED, REMINDER_REFUSED = "Slack 500 aimed at feedback", "Slack 500 aimed at a reminder"

_AIMS = {FEEDBACK_REFUSED: re.compile(rf"{MARKER.pattern}.*Next review"), REMINDER_REFUSED: re.compile('"snooze"')}
_SHARE_OF_LLM_CALLS = 0.15
_RUBBISH = (
    (200, "text/html", "<html>Sign in to this network</html>"),
    (200, "application/json", '{"ok": tr'),
    (502, "text/html", "<html>Bad gateway</html>"),
)
Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Weather:
    """Spoils a `share` of requests, taking the kinds of fault in turn so that none is left out."""

    def __init__(self, record: Record, seed: int, silences: tuple[float, ...]) -> None:
        self.share = 0.0
        self.senders: dict[int, int] = {}
        """Which process was given each port."""
        self.tripwires: dict[int, Callable[[], object]] = {}
        """For a process, what to do once a platform has taken its next message and before it has replied."""
        self._record, self._silences = record, silences
        self._random = {target: Random(f"{seed} {target}") for target in TARGETS}
        self._kinds = {target: _in_turn(self._random[target]) for target in TARGETS}

    def over(self, target: str) -> Any:
        """The middleware for that platform's server."""

        @web.middleware
        async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
            if request.headers.get("Upgrade"):
                return await handler(request)
            try:
                return await self._serve(target, request, handler)
            except ConnectionError:
                return web.Response(status=400)  # The process was killed halfway through its request.

        return middleware

    def llm_reply(self, request: llm.Request) -> object:
        """A reply for the loopback LLM: a fault, or one that finds the learner right."""
        self._record.prompts.append(request.user)
        random = self._random["LLM"]
        match self._draw("LLM", _SHARE_OF_LLM_CALLS if self.share else 0):
            case "429" | "500" as status:
                return llm.Error(int(status))
            case "silence":
                return llm.Hold()
            case "rubbish":
                return random.choice((llm.Page(), llm.Text("Certainly!"), llm.Text('{"reas', cut_short=True), {"a": 1}))
        return _approval(request)

    def _draw(self, target: str, share: float) -> str:
        if self._random[target].random() >= share:
            return ""
        kind = next(self._kinds[target])
        self._record.happened[f"{target} {kind}"] += 1
        return kind

    async def _serve(self, target: str, request: web.Request, handler: Handler) -> web.StreamResponse:
        if (transport := request.transport) is None:
            raise ConnectionResetError
        sender, random = self.senders.get(transport.get_extra_info("sockname")[1]), self._random[target]
        match await self._aim(target, request) or self._draw(target, self.share):
            case "429":
                body = {"ok": False, "error": "ratelimited", "message": "Slow down", "retry_after": 1, "global": False}
                return _json(body, 429, {"Retry-After": "1", "Via": "1.1 google"})
            case "500":
                return _json({"ok": False, "error": "internal_error", "message": "Server error", "code": 0}, 500)
            case "rubbish":
                status, kind, text = random.choice(_RUBBISH)
                return web.Response(body=text.encode(), status=status, content_type=kind)
            case "silence":
                if random.random() < 0.5:
                    CALL.set(Call(sender, unanswered=True))
                    await handler(request)
                await asyncio.sleep(random.choice(self._silences))
                transport.abort()
                return web.Response(status=504)
        CALL.set(Call(sender))
        shown = len(self._record.sightings)
        response = await handler(request)
        if len(self._record.sightings) > shown and (tripwire := self.tripwires.pop(sender, None)):
            tripwire()
        return response

    async def _aim(self, target: str, request: web.Request) -> str:
        """Refuse the first feedback and the first reminder on Slack, whose library leaves a 500 to the outbox."""
        open_aims = [name for name in _AIMS if not self._record.happened[name]]
        if open_aims and target == "Slack" and request.content_type == "application/json":
            body = await request.text()
            for name in open_aims:
                if _AIMS[name].search(body):
                    self._record.happened[name] += 1
                    return "500"
        return ""


def _in_turn(random: Random) -> Iterator[str]:
    while True:
        yield from random.sample(KINDS, len(KINDS))


def _json(body: object, status: int, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers)


def _approval(request: llm.Request) -> dict[str, Any]:
    """A reply of whichever shape was asked for, in which every key point is met."""
    fields = request.body["format"]["properties"]
    words = re.search(rf"{MARKER.pattern}( \w+){{2}}", request.user)
    quotation = words[0] if words else ""

    def all_met(rubric: str) -> dict[str, Any]:
        return llm.assessment(*[("met", quotation)] * len(set(re.findall(r'"id": "P\d+"', rubric))))

    if "trace" in fields:
        nothing = {"explanation_quotation": "", "code_quotation": "", "description": ""}
        prose = dict.fromkeys(("reasoning", "trace", "hint"), "It works.")
        question = "What would change with a larger input?"
        return prose | {
            "time": "O(n)",
            "space": "O(n)",
            "notes": [],
            "gap": nothing,
            "defect": nothing,
            "question": question,
        }
    if "consistency" in fields:
        quotations = {"explanation_quotation": quotation, "code_quotation": ""}
        consistency = {"reasoning": "They agree.", "status": "matched", "reason": "It does what you said."} | quotations
        return {
            "consistency": consistency,
            "follow_up_1": all_met(request.system),
            "follow_up_2": all_met(request.system),
        }
    return all_met(request.system) | ({"approach": "A1"} if "approach" in fields else {})
