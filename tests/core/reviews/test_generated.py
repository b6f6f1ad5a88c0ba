"""Problems that were generated for a learner, in the plan for an interview."""

from datetime import date

import pytest

from core.domain.learners import Preferences
from core.reviews.run_up import RunUp
from core.storage.plans import Deadline
from tests.coding import PROBLEM
from tests.core.mock.test_mock_hooks import write
from tests.harness import BANK, MONDAY_NOON, only

OWN = PROBLEM.model_copy(update={"id": "generated/3fa94c01b7de"})


@pytest.mark.parametrize(("track", "early"), [("coding", True), ("sql-coding", False), ("java", False)])
def test_they_come_back_before_a_coding_interview(track, early):
    today, day = MONDAY_NOON.date(), date(2027, 1, 15)
    run_up = RunUp([Deadline(day, today, (track,))], Preferences(), BANK)
    assert (run_up.due(OWN.id, date(2027, 3, 1), today) < day) == early


async def test_they_are_no_part_of_a_tracks_coverage(chat):
    await write(chat, lambda store: store.generated.add(1, OWN, "Acme", "", MONDAY_NOON))
    await chat.say("/interviews add Acme date:friday tracks:coding")
    for problem in (OWN, PROBLEM):
        await chat.say(f"/practice {problem.id}")
        await chat.say("give up")
    assert "1 of 180 questions" in only(await chat.say("/progress"))
