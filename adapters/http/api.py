"""The routes."""

import asyncio
import hashlib
import hmac
import re
from collections.abc import Sequence
from http import HTTPStatus
from importlib.resources import files
from typing import Protocol

import yaml
from aiohttp import web

from adapters.http.bodies import ApproachBody, DefenceBody
from adapters.http.config import HttpConfig, is_loopback
from adapters.http.errors import BODY_LIMIT, ApiError, as_json
from adapters.http.evaluating import BudgetedEvaluator
from adapters.http.evidence import UnreadableEvidenceError, read_evidence
from adapters.http.render import approach_result, defence_result
from core.chat.markup import shorten
from core.domain.grades import Grade
from core.domain.runs import Status
from corpus.catalogue import Catalogue
from corpus.problems.model import AnyProblem

_PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"
_UNREADABLE = 'implementationEvidence was not understood, so the code did not count. Send {"passed": 8, "total": 10}.'


class Vitals(Protocol):
    """How the whole process is doing."""

    @property
    def draining(self) -> bool: ...

    async def obstacles(self) -> Sequence[str]:
        """Why it cannot serve learners just now, a sentence each."""

    async def metrics(self) -> bytes:
        """The figures, in Prometheus's text format."""


def create_app(
    evaluator: BudgetedEvaluator, catalogue: Catalogue, config: HttpConfig, vitals: Vitals
) -> web.Application:
    """The application, ready to be served."""
    api = _Api(evaluator, catalogue, config, vitals)
    app = web.Application(middlewares=[as_json], client_max_size=BODY_LIMIT)
    app.router.add_get("/health", api.health)
    app.router.add_get("/metrics", api.metrics)
    app.router.add_get("/openapi.json", api.description)
    app.router.add_post("/evaluate/approach", api.approach)
    app.router.add_post("/evaluate/defence", api.defence)
    return app


class _Api:
    def __init__(self, evaluator: BudgetedEvaluator, catalogue: Catalogue, config: HttpConfig, vitals: Vitals) -> None:
        self._vitals = vitals
        self._evaluator = evaluator
        self._catalogue = catalogue
        self._token = _digest(config.token) if config.token else None
        self._is_local = is_loopback(config.host)
        self._description = yaml.safe_load((files(__package__) / "openapi.yaml").read_bytes())

    async def health(self, _: web.Request) -> web.Response:
        if obstacles := await self._vitals.obstacles():
            body = {"status": "unavailable", "error": " ".join(obstacles)}
            return web.json_response(body, status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.json_response({"status": "ok"})

    async def metrics(self, request: web.Request) -> web.Response:
        if self._token:
            _check_token(request, self._token)
        elif not self._is_local or _is_proxied(request):
            message = "The metrics are closed on a public address. Set COACH_API_TOKEN on the server, and send it."
            raise ApiError(message, HTTPStatus.FORBIDDEN)
        return web.Response(body=await self._vitals.metrics(), headers={"Content-Type": _PROMETHEUS_TEXT})

    async def description(self, _: web.Request) -> web.Response:
        return web.json_response(self._description)

    async def approach(self, request: web.Request) -> web.Response:
        self._admit(request)
        body = ApproachBody.read(await request.read())
        problem = self._problem(body.question_id)
        grade = await self._evaluator.approach(problem, body.approach_text)
        return web.json_response({**approach_result(problem, grade), "warnings": body.warnings})

    async def defence(self, request: web.Request) -> web.Response:
        self._admit(request)
        body = DefenceBody.read(await request.read())
        problem, warnings = self._problem(body.question_id), body.warnings
        try:
            run = read_evidence(body.implementation_evidence)
        except UnreadableEvidenceError:
            run, warnings = None, [*warnings, _UNREADABLE]
        if body.language:
            tested = await self._evaluator.run(problem, body.final_code, body.language)
            if tested.status is Status.UNSUPPORTED:
                warnings = [*warnings, f"The code was not tested. {tested.message}"]
            else:
                run = tested
        earlier = body.approach_evaluation.as_grade(problem) if body.approach_evaluation else None

        async def judge_approach() -> Grade:
            return earlier or await self._evaluator.approach(problem, body.approach_text)

        answers = body.followup1_answer, body.followup2_answer
        approach, defence = await asyncio.gather(
            judge_approach(), self._evaluator.defence(problem, body.approach_text, body.final_code, run, answers)
        )
        return web.json_response({**defence_result(problem, approach, run, defence), "warnings": warnings})

    def _admit(self, request: web.Request) -> None:
        if self._token is None:
            raise ApiError(
                "The evaluator is closed. Set COACH_API_TOKEN on the server to open it.", HTTPStatus.FORBIDDEN
            )
        _check_token(request, self._token)
        if self._vitals.draining:
            raise ApiError("The server is stopping. Try again in a moment.", HTTPStatus.SERVICE_UNAVAILABLE)

    def _problem(self, question_id: str) -> AnyProblem:
        problem = self._catalogue.questions.get(question_id)
        if not isinstance(problem, AnyProblem):
            message = f"No coding problem has the id {shorten(question_id, 60)!r}. `coach corpus list` shows them."
            raise ApiError(message, HTTPStatus.NOT_FOUND)
        return problem


def _is_proxied(request: web.Request) -> bool:
    """A proxy or a tunnel makes a loopback listener public."""
    forwarded = any(
        name.lower().startswith(("forwarded", "x-forwarded-", "x-real-ip", "via")) for name in request.headers
    )
    return forwarded or not is_loopback(re.sub(r":\d+$", "", request.host).strip("[]"))


def _check_token(request: web.Request, digest: bytes) -> None:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if not hmac.compare_digest(_digest(token.strip()), digest) or scheme.lower() != "bearer":
        message = "Send the header `Authorization: Bearer TOKEN`, with the server's COACH_API_TOKEN."
        raise ApiError(message, HTTPStatus.UNAUTHORIZED)


def _digest(token: str) -> bytes:
    """Digests are all of one length, so comparing them does not give away even the token's."""
    return hashlib.sha256(token.encode(errors="backslashreplace")).digest()
