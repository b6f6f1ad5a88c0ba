import asyncio
from asyncio.subprocess import PIPE

from alembic.config import Config
from alembic.script import ScriptDirectory

from core.storage.upgrade import revisions
from tests.harness import run_coach, start_coach

ASK = '{"say": "/practice java"}\n'


async def test_a_warm_start_imports_nothing_that_a_first_question_can_do_without(tmp_path):
    await run_coach(tmp_path, "chat", "--json", stdin=ASK)
    _, out, errors = await run_coach(tmp_path, "chat", "--json", stdin=ASK, env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in errors.splitlines()}
    assert '"question_id": "java/' in out
    assert "sqlalchemy" in imported
    assert not imported & {"alembic", "yaml", "PIL", "phonenumbers", "snowballstemmer", "numpy", "langchain", "aiohttp"}


def test_the_migrations_are_named_in_alembics_order():
    config = Config()
    config.set_main_option("script_location", "migrations:.")
    assert revisions() == [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]


async def test_a_question_is_asked_and_an_answer_saved_while_the_models_download(tmp_path):
    held = []
    async with await asyncio.start_server(lambda _, writer: held.append(writer), "127.0.0.1", 0) as silent_hub:
        env = {
            "COACH_CACHE_DIR": str(tmp_path / "empty"),
            "HF_ENDPOINT": f"http://127.0.0.1:{silent_hub.sockets[0].getsockname()[1]}",
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_ETAG_TIMEOUT": "600",
            "NO_PROXY": "127.0.0.1",
            "PYTHONUNBUFFERED": "1",
        }
        process = await start_coach(tmp_path, "chat", env=env, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        try:
            process.stdin.write(b"/practice dsa/stack-vs-queue\nA stack is last in, first out, and a queue is not.\n")
            async with asyncio.timeout(60):
                await process.stdout.readuntil(b"Saved.")
                assert b"are downloading" in await process.stderr.readline()
        finally:
            process.kill()
            for writer in held:
                writer.close()
            await process.wait()
