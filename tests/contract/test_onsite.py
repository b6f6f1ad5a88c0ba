"""A whole onsite on each adapter, with a restart at every step."""

import pytest

from core.languages.python.language import PYTHON
from tests.contract.test_coding import Interview
from tests.harness import BANK

pytestmark = pytest.mark.parametrize("bot", ["terminal", "discord_wire", "slack_wire"], indirect=True)


def asked(seen, track, words):
    """The track's question that the card shows."""
    plain = " ".join(seen.text.replace("\\", "").split())
    return max((each for each in BANK.questions.values() if each.track == track and words(each) in plain), key=words)


async def test_a_strong_candidate_sits_a_whole_loop(bot, models):
    await PYTHON.warm(models.runner)
    interview = Interview(bot, None)
    await interview.ana.command("mock", format="onsite")
    problem = asked(await interview.card(), "coding", lambda each: each.title)
    await interview.press("Submit", code=problem.reference, explanation=problem.answer)
    assert "Break" in (await interview.press("Finish")).text

    case = asked(await interview.press("Next round"), "cases", lambda each: each.title)
    for stage in case.listing()["stages"][:2]:
        await interview.say(stage["reference"])
        await interview.press("Next stage")
    assert "Break" in (await interview.press("Finish")).text

    question = asked(await interview.press("Next round"), "behavioural", lambda each: each.question[:40])
    last = await interview.say(question.answer)
    if "Finish" in last.buttons:
        last = await interview.press("Finish")
    hidden = len(problem.samples) + len(problem.hidden)
    for words in ("Onsite scorecard", f"{hidden} passed", "Estimates 10", "Your actions", "Fix these first"):
        assert words in last.text
