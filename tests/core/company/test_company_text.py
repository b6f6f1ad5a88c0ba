"""What is done to text on its way to a model, and on its way back."""

import asyncio

import pytest

from core.chat.markup import parse, plain
from core.company import vetting
from core.company.replies import Solution
from core.domain.grades import GraderUnavailableError
from core.grading.llm.client import LanguageModel
from core.grading.llm.redaction import without_phone_numbers
from tests.servers.llm import Hold, LlmServer


@pytest.mark.parametrize(
    ("text", "sent"),
    [
        ("on +1 415 555 0132.", "on #."),
        ("+1 (415) 555-0132 3 times, or +919876543210", "# 3 times, or #"),
        ("tel+44 20 7946 0958", "tel#"),
        ('"call\\n+14155550132"', '"call\\n#"'),
    ],
)
def test_international_numbers_are_replaced(text, sent):
    assert without_phone_numbers(text) == sent.replace("#", "[phone number]")


@pytest.mark.parametrize(
    "code", ["(x+1000000007) % m", "x +1000000007", "f(x)+14155550132", "x + 14155550132", "1e+10", "[+1, +2147483647]"]
)
def test_arithmetic_is_left_alone(code):
    assert without_phone_numbers(code) == code


async def test_no_call_carries_a_number_or_is_traced_and_a_lengthy_one_has_more_time():
    from langsmith.utils import tracing_is_enabled

    async with LlmServer() as server:
        model = await asyncio.to_thread(LanguageModel, server.spec("ollama", timeout=0.4), {})
        slow = Hold({"code": "pass"})
        server.script(Hold(), slow)
        with pytest.raises(GraderUnavailableError, match="timed out"):
            await model.ask(Solution, "Solve.", "Hello")
        asking = asyncio.create_task(model.ask(Solution, "Solve.", "Ring +1 415 555 0132", lengthy=True))
        await server.received(2)
        await asyncio.sleep(0.45)
        slow.release.set()
        assert (await asking).code == "pass"
        await model.close()
    assert server.requests[1].user == "Ring [phone number]"
    assert not tracing_is_enabled()


def test_prose_keeps_its_code_spans_and_nothing_else():
    shown = vetting.prose("# Use `a * b`, not **this** [link](https://x.example/a) ```\n\n> or <b>", "it")
    assert {node.type for node in parse(shown).walk()} == {"root", "paragraph", "inline", "text", "code_inline"}
    assert plain(shown) == "# Use `a * b`, not **this** [link](`https://x.example/a`) ```\n\n> or <b>"


def test_a_company_that_is_also_a_word_does_not_spoil_a_problem():
    assert not vetting.names("Each question has a target sum.", "Target")
    assert vetting.names("As asked at ACME.", "acme")
