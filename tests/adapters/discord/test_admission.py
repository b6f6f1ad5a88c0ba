"""Who gets in: the real core and the real discord.py, against the loopback Discord."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
import sqlalchemy as sa
from structlog.testing import capture_logs

from core.coach import gate
from core.coach.gate import NOT_A_MEMBER, not_admitted
from core.domain.accounts import Place
from core.domain.clock import SettableClock
from core.storage.database import open_database
from core.storage.engine import sqlite_url
from core.storage.transfer import back_up, restore
from core.storage.upgrade import migrate
from tests.adapters.discord.test_processes import until
from tests.core.storage.contents import contents, run
from tests.harness import MONDAY_NOON, QUESTION, database_url, open_coach, rows
from tests.servers.discord.world import new_id, new_user

pytestmark = pytest.mark.storage

MEMBER = "GET", "/guilds/{guild_id}/members/{user_id}"


@pytest.fixture
def running(idle, tmp_path, models):
    @asynccontextmanager
    async def started(clock=None):
        async with open_coach(tmp_path, models, clock or SettableClock(MONDAY_NOON)) as coach:
            await idle.connect(coach)
            try:
                yield coach
            finally:
                await idle.disconnect()

    return started


@pytest.fixture
def operator(idle, tmp_path):
    """Admits or removes a server from another process."""

    async def change(*, admitted, server=idle.world.guild_id):
        async with open_database(database_url(tmp_path)) as database:
            if admitted:
                await database.write(lambda store: store.servers.admit("discord", server, MONDAY_NOON))
            else:
                await database.write(lambda store: store.servers.remove("discord", server))

    return change


def make_it_a_strangers(wire):
    wire.world.developers = [new_user("operator")]


def refusal(wire):
    return not_admitted(Place("discord", wire.world.guild_id)).replace("`", "")


async def heard(person):
    return (await person.sees()).text.replace("`", "")


async def is_served(person, *, dm=False):
    await person.command("topics", dm=dm)
    return (await heard(person)).startswith("Topics")


async def test_a_stranger_who_comes_first_gets_one_line_each_time_and_leaves_nothing(idle, running, tmp_path):
    make_it_a_strangers(idle)
    admin, ana = idle.person("admin"), idle.person("ana")
    async with running():
        before = await contents(database_url(tmp_path))
        await (await idle.adapter.connection.client()).wait_until_ready()
        await idle.install()
        assert await heard(admin) == refusal(idle)
        await ana.command("practice", topic=QUESTION.id)
        assert await heard(ana) == refusal(idle)
        await ana.command("study setup")
        assert await heard(ana) == refusal(idle)
        await ana.say("/resume", attach=("cv.txt", b"Built a compiler."))
        assert await heard(ana) == refusal(idle)
        for command in ("practice", "export"):
            await ana.command(command, dm=True)
            assert await heard(ana) == NOT_A_MEMBER
        await ana.say("hello", dm=True)
        assert await heard(ana) == NOT_A_MEMBER
    assert (ana.unread(), await contents(database_url(tmp_path))) == ([], before)


async def test_a_restart_says_nothing_more_to_a_stranger_and_logs_the_fix(idle, running):
    make_it_a_strangers(idle)
    with capture_logs() as logs:
        async with running():
            await until(lambda: any(idle.world.guild_id in entry.get("fix", "") for entry in logs))
    assert idle.person("admin").unread() == []


@pytest.mark.parametrize("first_act_by_dm", [False, True])
@pytest.mark.parametrize("role", ["owner", "team", "manager", "member"])
async def test_the_operators_own_first_server_needs_no_step(idle, running, role, first_act_by_dm):
    world, developer = idle.world, idle.person("developer").user
    world.developers = {"owner": [world.owner], "team": [new_user("founder"), world.owner]}.get(role, [developer])
    world.moderators = {developer["id"]} if role == "manager" else set()
    async with running():
        assert await is_served(idle.person("ana"), dm=first_act_by_dm) == (role != "member")


async def test_a_form_may_be_the_very_first_act_and_opens_with_no_look_up(idle, running):
    ana = idle.person("ana")
    async with running():
        await ana.command("resume")
        assert ana.modal
        assert [route for _, route, _ in idle.server.requests if "/guilds" in route] == []


@pytest.mark.parametrize("owns", [True, False])
async def test_a_later_server_is_the_operators_only_if_they_own_it(idle, running, operator, owns):
    await operator(admitted=True, server=new_id())
    if not owns:
        idle.world.developers = [idle.person("developer").user]
        idle.world.moderators = {idle.world.developers[0]["id"]}
    async with running():
        assert await is_served(idle.person("ana")) == owns


async def test_admitting_and_removing_count_at_once_and_outlast_a_restart(idle, running, operator, tmp_path):
    make_it_a_strangers(idle)
    ana = idle.person("ana")
    async with running():
        assert not await is_served(ana, dm=True)
        await operator(admitted=True)
        assert (await is_served(ana, dm=True), await is_served(ana)) == (True, True)
        await idle.install()
        assert "Practice" in (await idle.person("admin").sees()).buttons
        assert await rows(tmp_path, "SELECT name FROM workspaces") == [("Study Hall",)]
        await operator(admitted=False)
        assert (await is_served(ana, dm=True), await is_served(ana)) == (False, False)
    idle.world.developers = [idle.world.owner]
    async with running():
        assert (await is_served(ana, dm=True), await is_served(ana)) == (False, False)


async def test_a_former_learner_may_still_export_and_erase(idle, running, operator, tmp_path):
    ana = idle.person("ana")
    async with running():
        assert await is_served(ana)
        await operator(admitted=False)
        await ana.command("export", dm=True)
        while not (seen := await ana.sees()).files:
            assert seen.text != NOT_A_MEMBER
        await ana.command("forget", dm=True)
        await ana.press((await ana.sees()).buttons[0])
        await ana.sees()
    assert await rows(tmp_path, "SELECT count(*) FROM accounts") == [(0,)]


async def test_a_removed_servers_study_channel_waits_until_it_is_admitted_again(idle, running, operator, tmp_path):
    clock, admin = SettableClock(MONDAY_NOON), idle.person("admin")
    async with running(clock) as coach:
        await admin.command("study setup", topic="java", time="9", timezone="Berlin")
        while (seen := await admin.sees()).where != "ephemeral":
            assert "Practice" in seen.buttons  # The greeting.
        clock.moment += timedelta(days=2)
        for admitted in (False, True):
            await operator(admitted=admitted)
            coach.run_due()
            await coach.settle()
            assert await rows(tmp_path, "SELECT count(*) FROM study_posts") == [(admitted,)]


async def test_direct_messages_are_for_members_and_end_when_one_leaves(idle, running):
    ana, eve = idle.person("ana"), idle.person("eve")
    idle.world.outsiders = {eve.user["id"]}
    async with running():
        assert [await is_served(person, dm=True) for person in (ana, eve) * 2] == [True, False] * 2
        routes = [request[:2] for request in idle.server.requests]
        assert routes.count(MEMBER) == 2
        assert routes.index(MEMBER) > next(n for n, (_, route) in enumerate(routes) if route.endswith("/callback"))
    idle.world.outsiders = {ana.user["id"]}
    async with running():
        assert [await is_served(person, dm=True) for person in (ana, eve)] == [False, True]


async def test_beyond_the_servers_that_are_searched_one_command_in_the_server_is_enough(idle, running, monkeypatch):
    monkeypatch.setattr(gate, "SERVERS_SEARCHED", 0)
    ana = idle.person("ana")
    async with running():
        assert (await is_served(ana, dm=True), await is_served(ana)) == (False, True)
    async with running():
        assert await is_served(ana, dm=True)


async def test_when_discord_does_not_say_a_learner_is_served_and_a_newcomer_is_asked_to_try_again(idle, running):
    ana, ben = idle.person("ana"), idle.person("ben")
    async with running():
        assert await is_served(ana)
    async with running():
        for _ in range(2):
            idle.server.rate_limit(*MEMBER, 300)
        assert await is_served(ana, dm=True)
        await ben.command("topics", dm=True)
        assert "try again" in await heard(ben)
        assert await is_served(ben, dm=True)


async def test_a_slow_check_keeps_a_newcomers_messages_in_order(idle, running):
    ana = idle.person("ana")
    async with running():
        idle.server.rate_limit(*MEMBER, 0.1)
        await ana.say(f"/practice {QUESTION.id}", dm=True)
        await ana.say("hint", dm=True)
        async with asyncio.timeout(10):
            assert "Answer" in (await ana.sees()).buttons
            assert (await heard(ana)).startswith("Hint")


async def test_what_a_released_database_holds_stays_admitted_until_a_server_is_removed(
    idle, running, operator, tmp_path
):
    make_it_a_strangers(idle)
    ana, ben = idle.person("ana"), idle.person("ben")
    idle.world.outsiders = {ana.user["id"]}

    def as_released(connection):
        migrate(connection, "0006")
        for statement in (
            "INSERT INTO workspaces VALUES ('discord', :server, '2026-01-01 00:00:00')",
            "INSERT INTO learners (created_at, preferences, platform_timezone, recent, reminders_offered, snoozed, "
            "ignored_reminders) VALUES ('2026-01-01 00:00:00', '{}', '', '[]', false, false, 0)",
            "INSERT INTO accounts (learner_id, platform, workspace, user_id, name, rooms, dms_closed) "
            "VALUES (1, 'discord', '', :user, 'ana', '{}', false)",
        ):
            connection.execute(sa.text(statement), {"server": idle.world.guild_id, "user": ana.user["id"]})

    await run(released := sqlite_url(tmp_path / "released.db"), as_released)
    await back_up(released, tmp_path / "backup")
    await restore(tmp_path / "backup", database_url(tmp_path), MONDAY_NOON)
    async with running():
        assert (await is_served(ana, dm=True), await is_served(ben, dm=True), await is_served(ben)) == (True,) * 3
        await operator(admitted=False)
        assert not await is_served(ana, dm=True)
    assert idle.person("admin").unread() == []
