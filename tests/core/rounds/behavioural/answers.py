"""Model-written answers to one behavioural question."""

from tests.harness import BANK

DISAGREEMENT = BANK.get("behavioural/design-disagreement")
SITUATION = (
    "Last March a colleague and I disagreed about the design of our invoice export, which timed out for our three "
    "biggest customers."
)
ACTIONS = (
    "I built a prototype of the paged query in two days and ran both designs against a copy of production data. "
    "I then walked him through the timings and asked him to pick holes in my test."
)
RESULT = "We shipped the paged version, and the export fell from 14 minutes to 40 seconds, with no timeouts since."
LESSON = "Since then I write down the test that would settle a design argument before I start to argue."
STORY = f"{SITUATION} {ACTIONS} {RESULT} {LESSON}"
AS_WE = (
    f"{SITUATION} We built a prototype of the paged query and we ran both designs against a copy of production data. "
    "In the end it all went really well."
)
MENTORING = (
    "In June a new graduate joined our team and was struggling with code reviews. I paired with her for an hour each "
    "morning and coached her through her first feature. By September she was reviewing other people's changes."
)
