"""`/health` and `/metrics`, and a server that has no token."""

import asyncio
from types import SimpleNamespace

import pytest
from aiohttp import test_utils

from adapters.http.api import create_app
from adapters.http.config import HttpConfig
from bot import readiness
from bot.readiness import Readiness
from tests.adapters.http.test_api import FIRST, SECOND, TOKEN, Core, serving
from tests.harness import BANK


async def test_health_names_what_is_not_ready_and_recovers(monkeypatch):
    async def refused():
        raise OSError("postgresql://coach:hush@db")

    monkeypatch.setattr(readiness, "DATABASE_SECONDS", 0.05)
    core, slack = Core(), SimpleNamespace(platform="slack", connected=False)
    async with serving(
        None, vitals=Readiness(core, [SimpleNamespace(platform="discord", connected=True), slack])
    ) as api:
        assert await api.call("/health") == (503, {"status": "unavailable", "error": "Slack is not connected."})
        slack.connected = True
        assert await api.call("/health") == (200, {"status": "ok"})
        for failing in (refused, asyncio.Event().wait):
            core.check_database = failing
            assert await api.call("/health") == (
                503,
                {"status": "unavailable", "error": "The database does not answer."},
            )
        del core.check_database
        assert await api.call("/health") == (200, {"status": "ok"})


async def test_a_draining_process_says_so_and_takes_no_new_work():
    vitals = Readiness(Core(), [])
    vitals.draining = True
    async with serving(None, vitals=vitals) as api:
        for status, result in (await api.call("/health"), await api.call("/evaluate/approach", FIRST)):
            assert (status, "stopping" in result["error"]) == (503, True)


@pytest.mark.parametrize(("token", "sent", "status"), [(TOKEN, TOKEN, 200), (TOKEN, "", 401), ("", "", 200)])
async def test_metrics_need_the_token_if_there_is_one(token, sent, status):
    async with (
        serving(None, token) as api,
        api.session.get("/metrics", headers={"Authorization": f"Bearer {sent}"}) as got,
    ):
        assert (got.status, "coach_queue_depth" in await got.text()) == (status, status == 200)


@pytest.mark.parametrize(
    ("host", "headers", "status"),
    [
        *((host, {}, 200) for host in ("127.0.0.1", "localhost", "::1")),
        *((host, {}, 403) for host in ("0.0.0.0", "::", "203.0.113.7", "coach.example")),  # noqa: S104
        *(
            ("127.0.0.1", {name: "coach.example"}, 403)
            for name in ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Host")
        ),
    ],
)
async def test_with_no_token_metrics_are_for_this_machine_alone(host, headers, status):
    app = create_app(None, BANK, HttpConfig(host, 8080, ""), Readiness(Core(), []))
    async with test_utils.TestClient(test_utils.TestServer(app)) as client:  # On loopback, whatever the setting says.
        got = await client.get("/metrics", headers=headers)
        assert got.status == status
        assert ("coach_queue_depth" if status == 200 else "COACH_API_TOKEN") in await got.text()


@pytest.mark.parametrize("authorization", ["", "Bearer ", "Bearer anything"])
async def test_with_no_token_the_evaluator_is_closed(authorization):
    async with serving(None, "") as api:
        for path, body in (("/evaluate/approach", FIRST), ("/evaluate/defence", SECOND)):
            status, result = await api.call(path, body, authorization)
            assert (status, "COACH_API_TOKEN" in result["error"]) == (403, True)
