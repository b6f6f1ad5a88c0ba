"""No command ignores any part of what it was given."""

import pytest

from adapters.terminal.adapter import TerminalError
from core.chat.commands import spell
from core.chat.parsing import parse_command
from core.domain.errors import RefusalError
from core.routes import ROUTES
from tests.harness import QUESTION, only

PLATFORMS = ("discord", "slack", "terminal")
EVERY = [
    pytest.param(platform, command, id=f"{platform} {command.name}")
    for platform in PLATFORMS
    for command in ROUTES.commands.on(platform)
]


def too_much(command):
    """What could follow the command's name, and would be lost or misread."""
    yield from ("colour:red", "colour=red")
    if not command.options:
        yield from ("tom", "@tom", "<@42>", "--all", "\nsecond line", '""')
        return
    first = command.options[0].name
    yield f"one {first}:two"
    for name in (option.name for option in command.options):
        yield from (f"{name}:one {name}:two", f"{name}=one, {name.upper()}:two", f"{name}:", f'{name}:""')
        yield from (f"{name}:one colour:red", f"{name}: {first}:one")


@pytest.mark.parametrize(("platform", "command"), EVERY)
def test_more_than_a_command_takes_is_refused_with_what_it_does_take(platform, command):
    typed = spell(command.name, platform)
    for rest in too_much(command):
        with pytest.raises(RefusalError, match="It takes") as refusal:
            parse_command(ROUTES.commands, f"{typed} {rest}", platform)
        assert all(word in str(refusal.value) for word in (typed, *(option.name for option in command.options)))


@pytest.mark.parametrize(("platform", "command"), EVERY)
def test_every_option_reaches_the_command(platform, command):
    options = {option.name: f"value{number}" for number, option in enumerate(command.options)}
    line = " ".join([spell(command.name, platform), *(f"{name}:{value}" for name, value in options.items())])
    assert parse_command(ROUTES.commands, line, platform) == (command.name, options)


async def test_no_command_drops_a_word_a_mention_or_a_file(chat, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Some notes")
    for command in ROUTES.commands.on("terminal"):
        refusals = [await chat.say(f"/{command.name} <@42>", channel="study")]
        if command.options and command.options[0].people:  # It has a use for a mention, and finds nobody by this one.
            assert only(refusals.pop()).buttons == []
        if command.name not in ("resume", "deck import"):
            refusals.append(await chat.say(f"/{command.name}", attach=file, channel="study"))
        for refusal in map(only, refusals):
            assert ("It takes" in refusal, refusal.to, refusal.buttons) == (True, "ana", []), command.name
    assert await chat.rows("SELECT 1 FROM rounds UNION SELECT 1 FROM study_channels") == []


async def test_a_word_that_stands_for_a_command_or_a_button_drops_no_file(chat, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Some notes")
    assert "takes no file" in only(await chat.say("progress", attach=file))
    await chat.say(f"/practice {QUESTION.id}")
    assert "takes no file" in only(await chat.say("skip", attach=file))
    assert (await chat.say(QUESTION.answer))[0].text.startswith("Correct")


async def test_a_form_with_no_place_for_a_file_refuses_one(chat, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Some notes")
    await chat.say("/interviews add")
    with pytest.raises(TerminalError, match="takes no file"):
        await chat.press("Add", fill={"company": "Acme"}, attach=file)


async def test_a_decks_name_waits_in_the_form_for_its_file(chat):
    name = "Ünïcode: a long name of many, many words"
    await chat.say(f'/deck import name:"{name}"')
    assert name in only(await chat.press("Choose a file"))


@pytest.mark.parametrize("topic", ["@Transactional", "#include", "a == b", "x=5", "List<String>"])
def test_a_topic_may_look_like_code(topic):
    assert parse_command(ROUTES.commands, f"/practice {topic}", "slack") == ("practice", {"topic": topic})
