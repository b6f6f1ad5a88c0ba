"""URLs as hosts print them, on a real server and through a real pooler."""

import asyncio
import shutil
import socket
import subprocess
import time

import pytest

from core.storage import transfer
from core.storage.database import open_database
from core.storage.engine import is_outage, parse_url
from tests.core.storage.test_postgres import certificate, enrol, refusal, server, sql  # noqa: F401

pytestmark = pytest.mark.postgres

ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture
def url(server, monkeypatch):  # noqa: F811
    """The server by the name on its certificate, which the system trusts."""
    monkeypatch.setenv("SSL_CERT_FILE", str(server.folder / "data/server.crt"))
    return server.url().replace("127.0.0.1", "localhost")


@pytest.mark.parametrize(
    ("query", "question", "answer"),
    [
        ("sslmode=require&channel_binding=require", ENCRYPTED, True),
        ("channel_binding=prefer&gssencmode=disable&sslcompression=0&sslsni=1&sslcertmode=allow", ENCRYPTED, True),
        ("sslmode=disable&channel_binding=disable&replication=false&client_encoding=UTF8", ENCRYPTED, False),
        ("sslmode=verify-full&sslrootcert=system", ENCRYPTED, True),
        ("sslrootcert=system&target_session_attrs=read-write", ENCRYPTED, True),
        ("sslmode=verify-full", ENCRYPTED, True),
        ("sslmode=no-verify", ENCRYPTED, True),
        ("ssl=true", ENCRYPTED, True),
        ("requiressl=1", ENCRYPTED, True),
        ("sslmode=require&supa=base-pooler.x&pgbouncer=true&connection_limit=1&pool_timeout=9", ENCRYPTED, True),
        ("keepalives=1&keepalives_idle=31&keepalives_interval=7&keepalives_count=4", "SHOW tcp_keepalives_idle", "31"),
        ("tcp_user_timeout=9000", "SHOW tcp_user_timeout", "9000"),
        ("options=-c%20work_mem%3D7MB", "SHOW work_mem", "7MB"),
        ("work_mem=7MB", "SHOW work_mem", "7MB"),
        ("schema=public", "SHOW search_path", "public"),
        ("fallback_application_name=spare", "SHOW application_name", "spare"),
        ("fallback_application_name=spare&application_name=own", "SHOW application_name", "own"),
        ("dbname=template1", "SELECT current_database()", "template1"),
    ],
)
async def test_an_option_is_honoured(url, query, question, answer):
    async with open_database(f"{url}?{query}") as database:
        assert await database.read(sql(question)) == answer


async def test_addresses_may_be_listed_or_given_apart_from_the_name(server):  # noqa: F811
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{closed.getsockname()[1]},localhost:{server.port}"
        for url in (
            f"postgres://coach@{hosts}/postgres",
            f"postgres://coach@{hosts}/postgres?load_balance_hosts=random",
            f"postgres://coach@db.invalid:{server.port}/postgres?hostaddr=127.0.0.1",
        ):
            async with open_database(url) as database:
                assert await database.read(sql("SELECT 1")) == 1


@pytest.mark.parametrize("query", ["sslmode=require&channel_binding=require", "sslrootcert=system", ""])
async def test_a_server_that_cannot_prove_its_name_is_refused(url, query, tmp_path, monkeypatch):
    if not query:
        monkeypatch.setenv("PGCHANNELBINDING", "require")
    misnamed = await refusal(f"{url.replace('localhost', '127.0.0.1')}?{query}")
    (tmp_path / "other.crt").write_bytes(certificate("localhost")[0])
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "other.crt"))
    for error in (misnamed, await refusal(f"{url}?{query}")):
        assert ("certificate verify failed" in str(error), is_outage(error)) == (True, False)
        assert ("channel_binding" in str(error)) == ("system" not in query)


@pytest.mark.parametrize(
    "query",
    [
        "gssencmode=require",
        "require_auth=scram-sha-256",
        "requirepeer=postgres",
        "sslcertmode=require",
        "sslcrldir=/crls",
        "sslsni=0",
        "replication=database",
        "channel_binding=require&sslmode=disable",
        "channel_binding=perhaps",
        "sslrootcert=system&sslmode=require",
        "sslrootcert=/no/such.crt",
        "hostaddr=127.0.0.1&sslmode=verify-full",
        "keepalives_idle=soon",
    ],
)
def test_what_cannot_be_honoured_is_refused_by_name(query):
    with pytest.raises(ValueError, match=query.partition("=")[0]) as caught:
        parse_url(f"postgresql://coach:hush@db.invalid/coach?{query}")
    assert "hush" not in str(caught.value)


@pytest.fixture
def pooled(server):  # noqa: F811
    """PgBouncer in transaction mode, with fewer connections to the server than the bot has to it."""
    if not (program := shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")):
        pytest.skip("needs PgBouncer on this machine")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    (config := server.folder / "pgbouncer.ini").write_text(
        f"[databases]\npostgres = host=127.0.0.1 port={server.port} user=coach\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
    )
    with subprocess.Popen([program, "-q", config], user=server.folder.stat().st_uid) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if not probe.connect_ex(("127.0.0.1", port)):
                        break
                time.sleep(0.02)
            yield f"postgresql://coach@127.0.0.1:{port}/postgres"
        finally:
            process.kill()


async def test_a_pooler_in_transaction_mode_needs_no_option(pooled, tmp_path):
    for start in range(2):
        async with open_database(f"{pooled}?keepalives_idle=30") as database:
            ids = await asyncio.gather(*(database.write(enrol(f"{start}-{n}")) for n in range(30)))
            assert len(set(ids)) == 30
            assert set(await asyncio.gather(*(database.read(sql("SHOW lock_timeout")) for _ in range(9)))) == {"15s"}
            assert len((await database.read(lambda store: store.personal.export(ids[0])))["accounts"]) == 1  # noqa: B023
    assert (await transfer.back_up(pooled, tmp_path / "backup.db")).rows >= 120
