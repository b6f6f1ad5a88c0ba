"""A loopback server that speaks the OpenAI, Anthropic, Groq, Gemini and Ollama wire formats.

    async with LlmServer() as llm:
        llm.script(assessment(("met", "last in, first out"), ("missing", "")), Error(500))
        environment = llm.environ("anthropic")  # COACH_MODEL, COACH_MODEL_BASE_URL and the key
        ...
        assert "last in" in llm.requests[0].user

Each request takes the next scripted reply, and then `default`. The client retries a 5xx or a dropped connection
once, so script two of those. The server runs on the test's event loop: await a child process, never block on it.

Groq is on its free plan. A model that thinks by default thinks until its output runs out, unless it is told not to.
"""

import asyncio
import json
import re
from collections import deque
from dataclasses import dataclass, field
from functools import partial

from aiohttp import web

from core.grading.llm.providers import PROVIDERS, ModelSpec

KEY = "loopback-key-0123456789"
GROQ_TOKENS_A_MINUTE = 8_000
ROUTES = {
    "openai": "/v1/chat/completions",
    "anthropic": "/v1/messages",
    "groq": "/openai/v1/chat/completions",
    "google_genai": "/v1beta/models/{model}:generateContent",
    "ollama": "/api/chat",
}


@dataclass(frozen=True)
class Text:
    """A completion, which may have run into the output limit. A scripted dict is sent as one, in JSON."""

    text: str
    cut_short: bool = False


@dataclass(frozen=True)
class Refusal:
    """The model declines, in a successful response."""


@dataclass(frozen=True)
class Error:
    """An HTTP error. Its message quotes the key and the prompt, as a provider's can."""

    status: int
    reason: str = "ERROR"
    message: str = ""
    retry_after: float | None = None


@dataclass(frozen=True)
class Page:
    """A successful response from something that is not an LLM."""

    body: str = "<html>Sign in</html>"
    content_type: str = "text/html"


@dataclass(frozen=True)
class Disconnect:
    """The connection drops before any response."""


@dataclass(frozen=True)
class Hold:
    """No response until `release` is set, and then `reply`. Left unset, the client times out."""

    reply: object = Disconnect()
    release: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(frozen=True)
class Request:
    """What a client sent, with the parts that every format has picked out."""

    provider: str
    model: str
    key: str | None
    system: str
    user: str
    body: dict
    headers: dict


def assessment(*points, misconceptions=(), explanation="That is the main idea. Add the detail next time."):
    """A grading reply from a (status, quotation) for each key point and an (id, quotation) for each misconception."""
    return {
        "reasoning": "Compared with each key point.",
        "points": [
            {"id": f"P{number}", "status": status, "quotation": quotation}
            for number, (status, quotation) in enumerate(points, 1)
        ],
        "misconceptions": [{"id": name, "quotation": quotation} for name, quotation in misconceptions],
        "explanation": explanation,
    }


class LlmServer:
    """Scripted replies and a record of requests. A reply may also be a function from the `Request` to a reply."""

    def __init__(self, default=None):
        self._arrival = asyncio.Condition()
        self.reset(default)

    async def __aenter__(self):
        app = web.Application()
        for provider, path in ROUTES.items():
            app.router.add_post(path, partial(self._handle, provider))
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def reset(self, default=None):
        """Forget the script and the requests."""
        self.default = Error(400, "NOTHING_SCRIPTED") if default is None else default
        self.requests = []
        self.groq_limit = GROQ_TOKENS_A_MINUTE
        self._script = deque()

    def script(self, *replies):
        self._script.extend(replies)

    async def received(self, count=1):
        """Wait until that many requests have arrived."""
        async with asyncio.timeout(30), self._arrival:
            await self._arrival.wait_for(lambda: len(self.requests) >= count)

    def spec(self, provider="openai", model=None, timeout=30.0):
        base_url = f"{self.url}/v1" if provider == "openai" else self.url
        return ModelSpec(f"{provider}:{model or PROVIDERS[provider].suggested_model}", base_url, timeout)

    def environ(self, provider="openai"):
        """The settings that point a process at this server."""
        spec = self.spec(provider)
        return {"COACH_MODEL": spec.name, "COACH_MODEL_BASE_URL": spec.base_url, "COACH_MODEL_API_KEY": KEY}

    async def _handle(self, provider, http):
        request = _read(provider, http, await http.json())
        async with self._arrival:
            self.requests.append(request)
            self._arrival.notify_all()
        reply = self._by_the_rules(request) or (self._script.popleft() if self._script else self.default)
        if callable(reply):
            reply = reply(request)
        if isinstance(reply, Hold):
            await reply.release.wait()
            reply = reply.reply
        match reply:
            case Disconnect():
                http.transport.close()
                return web.Response()
            case Page(body, content_type):
                return web.Response(text=body, content_type=content_type)
            case Error():
                headers = {} if reply.retry_after is None else {"Retry-After": str(reply.retry_after)}
                return web.json_response(_error(request, reply), status=reply.status, headers=headers)
            case dict():
                reply = Text(json.dumps(reply))
        return COMPLETIONS[provider](request, reply)

    def _by_the_rules(self, request):
        """What the provider answers whatever the script says, if anything."""
        if request.provider == "groq":
            asked = len(json.dumps(request.body, ensure_ascii=False)) // 4 + request.body["max_tokens"]
            if asked > self.groq_limit:
                words = f"Request too large on tokens per minute (TPM): Limit {self.groq_limit}, Requested {asked}"
                return Error(413, "RATE_LIMIT_EXCEEDED", words)
        thinking = THINKING.get(request.provider)
        return thinking(request.model, request.body) if thinking else None


_LOST_IN_THOUGHT = Text("", cut_short=True)


def _gemini_thinking(model, body):
    config = {
        name.replace("_", "").lower(): value
        for name, value in body["generationConfig"].get("thinkingConfig", {}).items()
    }
    level, budget = config.get("thinkinglevel", "").lower(), config.get("thinkingbudget")
    takes_levels = re.match(r"gemini-(?:[3-9]|.*latest)", model)
    if (level and not takes_levels) or (level == "minimal" and "lite" not in model) or (config and "gemma" in model):
        return Error(400, "INVALID_ARGUMENT")
    is_brief = level in ("minimal", "low") or (budget is not None and 0 <= budget <= 1024)
    return None if is_brief or "lite" in model or "gemma" in model else _LOST_IN_THOUGHT


def _ollama_thinking(model, body):
    think = body.get("think")
    if "gpt-oss" in model:  # It ignores true and false.
        return None if think == "low" else _LOST_IN_THOUGHT
    if model.startswith("qwen3"):
        return None if think is False else _LOST_IN_THOUGHT
    return Error(400) if think else None


def _groq_thinking(model, body):
    effort = body.get("reasoning_effort")
    least = "low" if "gpt-oss" in model else "none" if "qwen3" in model else None
    return None if effort == least else Error(400) if effort else _LOST_IN_THOUGHT


THINKING = {"google_genai": _gemini_thinking, "ollama": _ollama_thinking, "groq": _groq_thinking}


def _read(provider, http, body):
    bearer = http.headers.get("Authorization", "").removeprefix("Bearer ")
    key = http.headers.get("x-api-key") or http.headers.get("x-goog-api-key") or bearer or None
    if provider == "google_genai":
        system, user = _text(body["systemInstruction"]["parts"]), _text(body["contents"][-1]["parts"])
        return Request(provider, http.match_info["model"], key, system, user, body, dict(http.headers))
    system = body["system"] if provider == "anthropic" else body["messages"][0]["content"]
    user = _text(body["messages"][-1]["content"])
    return Request(provider, body["model"], key, _text(system), user, body, dict(http.headers))


def _text(content):
    return content if isinstance(content, str) else "".join(part["text"] for part in content)


def _error(request, error):
    message = f"{error.message} Failed for the key {request.key} and the prompt {request.user}"
    match request.provider:
        case "anthropic":
            return {"type": "error", "error": {"type": "api_error", "message": message}}
        case "google_genai":
            details = [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": error.reason}]
            return {"error": {"code": error.status, "message": message, "status": "UNKNOWN", "details": details}}
        case "ollama":
            return {"error": message}
    return {"error": {"message": message, "type": "api_error", "param": None, "code": error.reason.lower()}}


def _chat_completion(request, reply):
    if isinstance(reply, Refusal):
        message, finish = {"content": None, "refusal": "I cannot help with that."}, "stop"
    elif tools := request.body.get("tools"):
        function = {"name": tools[0]["function"]["name"], "arguments": reply.text}
        message = {"content": None, "tool_calls": [{"id": "call_1", "type": "function", "function": function}]}
        finish = "length" if reply.cut_short else "tool_calls"
    else:
        message, finish = {"content": reply.text}, "length" if reply.cut_short else "stop"
    return web.json_response(
        {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "created": 0,
            "model": request.model,
            "choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}],
            "usage": {"prompt_tokens": 1, "completion_tokens": 1, "total_tokens": 2},
        }
    )


def _anthropic_message(request, reply):
    if isinstance(reply, Refusal):
        content, stop = [], "refusal"
    else:
        content, stop = [{"type": "text", "text": reply.text}], "max_tokens" if reply.cut_short else "end_turn"
    return web.json_response(
        {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": request.model,
            "content": content,
            "stop_reason": stop,
            "stop_sequence": None,
            "usage": {"input_tokens": 1, "output_tokens": 1},
        }
    )


def _gemini_content(request, reply):
    if isinstance(reply, Refusal):
        return web.json_response({"promptFeedback": {"blockReason": "SAFETY"}, "modelVersion": request.model})
    content = {"role": "model", "parts": [{"text": reply.text}]}
    candidate = {"index": 0, "content": content, "finishReason": "MAX_TOKENS" if reply.cut_short else "STOP"}
    usage = {"promptTokenCount": 1, "candidatesTokenCount": 1, "totalTokenCount": 2}
    return web.json_response({"candidates": [candidate], "usageMetadata": usage, "modelVersion": request.model})


def _ollama_chat(request, reply):
    if isinstance(reply, Refusal):
        reply = Text("I cannot help with that.")  # The format has no field for a refusal.

    def line(text, **rest):
        return json.dumps({"model": request.model, "message": {"role": "assistant", "content": text}, **rest}) + "\n"

    end = {"done": True, "done_reason": "length" if reply.cut_short else "stop"}
    if not request.body.get("stream", True):
        return web.Response(text=line(reply.text, **end), content_type="application/json")
    lines = line(reply.text[:10], done=False) + line(reply.text[10:], done=False) + line("", **end)
    return web.Response(text=lines, content_type="application/x-ndjson")


COMPLETIONS = {
    "openai": _chat_completion,
    "anthropic": _anthropic_message,
    "groq": _chat_completion,
    "google_genai": _gemini_content,
    "ollama": _ollama_chat,
}
