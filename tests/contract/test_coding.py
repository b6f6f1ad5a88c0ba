"""Each round with each interviewer, on each adapter, with and without an LLM, and with a restart at every step."""

from contextlib import nullcontext

import pytest

from core.languages.python.language import PYTHON
from tests.coding import EXPLAINED, GAP, PAIRS_WITH_ITSELF, PROBLEM, RIGHT, SLOW, an_llm
from tests.contract.test_contract import shows
from tests.core.languages.native.judging import installed

pytestmark = pytest.mark.parametrize("bot", ["terminal", "discord_wire", "slack_wire"], indirect=True)


class Interview:
    def __init__(self, bot, server):
        self.bot, self.server, self.ana = bot, server, bot.person("ana")

    async def card(self):
        """The next card, which a platform may have split into several messages."""
        text = ""
        while not (seen := await self.ana.sees()).buttons:
            text += seen.text
        assert (seen.where != "channel", seen.pings) == (True, False)
        await self.bot.restart()
        return type(seen)(text + seen.text, seen.buttons)

    async def begin(self, kind, interviewer):
        await self.ana.command("practice", topic=PROBLEM.id, kind=kind, interviewer=interviewer)
        return await self.card()

    async def say(self, text):
        await self.ana.say(text)
        return await self.card()

    async def press(self, label, **fields):
        await self.ana.press(label)
        if fields:
            await self.ana.submit(**fields)
        return await self.card()


@pytest.fixture(params=["no LLM", "LLM"])
async def interview(request, bot, models):
    await PYTHON.warm(models.runner)
    async with an_llm() if request.param == "LLM" else nullcontext((None, {})) as (server, options):
        bot.options = options
        await bot.restart()
        yield Interview(bot, server)


async def test_vedas_whiteboard(interview):
    opening = await interview.begin("whiteboard", "veda")
    assert shows(opening, PROBLEM.question)
    assert {"Submit", "Run samples", "Hint"} & set(opening.buttons) == {"Hint"}
    assert "that will work" in (await interview.say(PROBLEM.answer)).text
    await interview.press("Answer", answer="The lookup.")
    failed = await interview.press("Submit", code=PAIRS_WITH_ITSELF, explanation=EXPLAINED)
    assert ("Fail" in failed.text, "Dry run" in failed.text) == (True, interview.server is not None)
    assert "tier 2 of 4" in (await interview.press("Hint")).text
    assert "Full pass" in (await interview.say(f"{EXPLAINED}\n```\n{RIGHT}\n```")).text
    review = await interview.say("Two pointers.")
    assert shows(review, "Strong 8.5 of 10")
    assert shows(review, RIGHT)


async def test_adinaths_whiteboard(interview):
    opening = await interview.begin("whiteboard", "adinath")
    assert "easy" not in opening.text
    lines = [await interview.press("Submit", code=SLOW, explanation=EXPLAINED)]
    while "Next" not in lines[-1].buttons:
        lines.append(await interview.say("Because it does."))
    *questions, review = lines
    assert len(lines) <= 9
    assert all("why" in line.text.lower() and "tests" not in line.text for line in questions)
    pressed = [number for number, line in enumerate(questions, 2) if "your code differ" in line.text]
    assert pressed == ([6, 7] if interview.server else [6])
    assert (GAP in review.text) == (interview.server is not None)
    assert shows(review, "Unsolved 0 of 10")
    assert shows(review, "Partial pass 13 of 13 tests, but too slow")


@pytest.mark.parametrize("interviewer", ["veda", "adinath"])
async def test_a_reasoning_round(interview, interviewer):
    await interview.begin("reasoning", interviewer)
    await interview.say(PROBLEM.answer)
    assert shows(await interview.press("Run samples", code=PAIRS_WITH_ITSELF), "1 of 2 pass")
    first = await interview.press("Submit final", code=RIGHT)
    assert ("Full pass" in first.text) == (interviewer == "veda")
    assert "Submit final" not in first.buttons
    await interview.say(PROBLEM.follow_ups[0].answer)
    assert "Score: 10 out of 10" in (await interview.say(PROBLEM.follow_ups[1].answer)).text.replace(
        "10.0", "10"
    ).replace("*", "")
    assert interview.server is None or len(interview.server.requests) == 2


async def test_cpp_arrives_whole_and_its_reference_is_shown_whole(bot, models):
    await PYTHON.warm(models.runner)
    await installed("cpp").warm(models.runner)
    interview, code = Interview(bot, None), PROBLEM.references["cpp"]
    await interview.begin("reasoning", "veda")
    await interview.say(PROBLEM.answer)
    tried = await interview.say(f"```cpp\n{code}\n```\nrun [3, 3], 6")
    assert ("They agree" in tried.text, "Make C++ my default" in tried.buttons) == (True, True)
    assert "Full pass" in (await interview.say("submit")).text
    assert shows(await interview.press("Finish"), code)
