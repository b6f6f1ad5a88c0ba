"""The manual describes the product that is here."""

import re

import pytest

from bot.settings import Settings
from core.chat.commands import COMMANDS
from tests.harness import ROOT, only

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


async def test_the_readmes_transcript_is_real(chat):
    transcript = re.search(r"```text\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[1]
    turns = transcript.strip().split("\n\n")
    await chat.say("/settings remind:off")
    for typed, *shown, buttons in map(str.splitlines, turns):
        reply = only(await chat.say(typed.removeprefix("> ")))
        assert [line for line in shown if line.removesuffix(" …") not in reply] == []
        assert re.findall(r"\[(.*?)\]", buttons) == reply.buttons


def test_every_setting_and_command_is_documented():
    names = [*(f"`{name.upper()}`" for name in Settings.model_fields), *(f"`/{name}" for name in COMMANDS)]
    assert [name for name in names if name not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
