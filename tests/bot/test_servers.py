"""`coach servers`, as whole processes."""

import json

import pytest

from tests.harness import run_coach

SERVER = "1400000000000000001"


async def test_servers_are_admitted_listed_and_removed(tmp_path):
    for arguments in (("admit", "discord", SERVER), ("admit", "slack", "T0ACME"), ("remove", "discord", SERVER)):
        status, _, errors = await run_coach(tmp_path, "servers", *arguments)
        assert (status, errors) == (0, "")
    _, out, _ = await run_coach(tmp_path, "servers", "list", "--json")
    assert [json.loads(line) for line in out.splitlines()] == [
        {"platform": "discord", "id": SERVER, "name": "", "admitted": False},
        {"platform": "slack", "id": "T0ACME", "name": "", "admitted": True},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("admit", "discord", "Study Hall"), "is not a Discord server's id"), (("remove", "slack", "T0ACME"), "not been")],
)
async def test_a_wrong_id_gets_one_line(tmp_path, arguments, cause):
    status, _, errors = await run_coach(tmp_path, "servers", *arguments)
    assert (status, cause in errors, len(errors.splitlines())) == (1, True, 1)
