"""The manual describes the product that is here."""

import re
from itertools import pairwise

import pytest
from markdown_it import MarkdownIt

from bot.settings import Settings
from core.routes import ROUTES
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
    names = [
        *(f"`{name.upper()}`" for name in Settings.model_fields),
        *(f"`/{name}" for name in ROUTES.commands.by_name),
    ]
    assert [name for name in names if name not in MANUAL] == []


def links(page):
    """The file and the anchor of each link or picture that stays in the project."""
    targets = re.findall(r'(?:\]\(|src=")(?!http)([^)"#]*)#?([^)"]*)', page.read_text())
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def anchors(page):
    """The page's headings, as GitHub names them."""
    tokens = MarkdownIt().parse(page.read_text())
    headings = [text.content for opening, text in pairwise(tokens) if opening.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file.name, anchor) for file, anchor in links(page) if anchor and anchor not in anchors(file)] == []


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in PAGES[1:]} - {file for file, _ in links(PAGES[0])} == set()
