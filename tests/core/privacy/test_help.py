from dataclasses import replace

from core.rounds.kinds import KINDS
from core.routes import ROUTES
from tests.harness import QUIET, only


async def test_help_names_each_command_of_the_platform_in_a_few_lines(chat):
    reply = only(await chat.say("/help"))
    lines = [line for line in reply.text.splitlines() if line.startswith("- ")]
    words = {command.name.split()[-1] for command in ROUTES.commands.on("terminal")} - {"help"}
    assert [word for word in words if f"{word}`" not in "".join(lines)] == []
    study = "`/study setup`, `now`, `queue`, `report`, `settle`, `remove`, `reset`, `off`"
    assert f"- For their admins: {study}, `/quiz start`, `stop`, `allow`" in lines
    assert "- For a real interview: `/resume`, `/interviews add`, `list`, `show`, `remove`, `/stories`" in lines
    assert len(lines) <= 7


async def test_help_introduces_each_kind_of_round_and_voice_and_the_plan_briefly(chat):
    reply = only(await chat.say("/help"))
    prose = " ".join(line for line in reply.text.splitlines() if not line.startswith("- "))
    wanted = [*(f"kind:{kind.name}" for kind in KINDS[1:]), "voice message", "/plan", "stories", "no audio"]
    assert [words for words in wanted if words not in prose] == []
    assert len(reply.text) < 2200


async def test_help_says_what_is_stored_and_who_receives_answers(chat):
    reply = only(await chat.say("/help"))
    assert [
        words for words in ("I store", "never your private", "backups", "no AI provider") if words not in reply
    ] == []
    await chat.restart(policy=replace(QUIET, llm_provider="Groq"))
    reply = only(await chat.say("/help"))
    assert ("without your account's name to Groq" in reply, "no AI provider" in reply) == (True, False)
