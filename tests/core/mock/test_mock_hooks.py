import pytest

from core.domain.preparation import Hook, Interview, Profile
from core.languages.python.language import PYTHON
from core.storage.database import open_database
from tests.harness import BANK, MONDAY_NOON, database_url, only

CACHE = BANK.problems["code/map-tiles"]
HOOK = Hook(claim="Built a *Redis* cache", concept_id="design/lru-vs-lfu", problem_id=CACHE.id)
QUOTED = "Your résumé says: “Built a *Redis* cache”"
EXPLANATION = "A map finds each tile, and the order of use decides which goes."
BY_HAND = """
class TileStore:
    def __init__(self, capacity):  # No OrderedDict here.
        self.capacity, self.cache = capacity, {}
"""


async def write(chat, change):
    await chat.say("/help")
    async with open_database(database_url(chat.folder)) as database:
        await database.write(change)


async def upload(chat, *hooks, gaps=()):
    await write(chat, lambda store: store.profiles.put(1, Profile(hooks=hooks, gaps=gaps)))


@pytest.mark.parametrize("command", ["/practice", "/practice kind:whiteboard interviewer:veda"])
async def test_veda_asks_the_concept_and_then_sets_the_problem_once(chat, command):
    await upload(chat, HOOK)
    question = only(await chat.say(command))
    assert question.question_id == HOOK.concept_id
    assert f"Veda: {QUOTED}" in question
    await chat.say("show answer")
    await chat.restart()
    problem = only(await chat.press("Next"))
    assert problem.question_id == CACHE.id
    assert QUOTED in problem
    assert "from scratch" not in problem
    assert "from scratch" in only(await chat.press("Switch to Adinath"))
    assert "résumé" not in only(await chat.press("Skip"))


async def test_adinath_refuses_a_ready_made_cache_and_loses_nothing(chat):
    await upload(chat, HOOK)
    card = only(await chat.say("/practice interviewer:adinath"))
    assert QUOTED in card
    assert "Build it from scratch, without `collections.OrderedDict`" in card
    assert "does the work" in only(await chat.press("Submit", fill={"code": CACHE.reference, "explanation": "Mine."}))
    assert "OrderedDict" in str(await chat.rows("select fields from drafts"))
    assert "does the work" in only(await chat.say(f"```python\n{CACHE.reference}\n```\n{EXPLANATION}"))
    assert EXPLANATION in str(await chat.rows("select fields from drafts"))
    assert "move_to_end" in str(await chat.rows("select state from rounds"))
    assert "does the work" in only(await chat.say("submit"))
    assert await chat.rows("select count(*) from submissions") == [(0,)]
    assert "Received" in only(await chat.say(BY_HAND))
    assert "the part that you were asked to build" in (await chat.press("Finish"))[0]


async def test_a_hook_waits_outside_the_learners_filters_and_a_dropped_one_is_never_used(chat):
    await upload(chat, Hook(claim="Dropped", concept_id="dsa/stack-vs-queue", kept=False), HOOK)
    for options in ("java", "sql kind:whiteboard", "kind:whiteboard difficulty:easy", CACHE.id):
        assert "résumé" not in only(await chat.say(f"/practice {options}"))
    assert only(await chat.say("/practice kind:concept")).question_id == HOOK.concept_id
    assert "résumé" not in only(await chat.press("Skip"))


async def test_gaps_and_the_next_interviews_tracks_join_the_draw(chat):
    gap = BANK.topics_of("security")[0].id
    await upload(chat, gaps=(gap,))
    assert BANK.questions[only(await chat.say("/practice")).question_id].topic == gap
    interview = Interview("Acme", day=MONDAY_NOON.date(), tracks=("os",))
    await write(chat, lambda store: store.interviews.add(1, interview, MONDAY_NOON))
    drawn = [BANK.questions[only(await chat.press("Skip")).question_id] for _ in range(6)]
    assert {question.track for question in drawn if question.topic != gap} == {"os"}


async def test_a_mock_opens_with_the_hook_and_ends_with_its_problem(chat):
    await upload(chat, HOOK)
    first = only(await chat.say("/mock"))
    assert first.question_id == HOOK.concept_id
    assert "Question 1 of 10" in first
    assert QUOTED in first
    for _ in range(10):
        await chat.press("Skip")
    problem = only(await chat.press("Coding round"))
    assert problem.question_id == CACHE.id
    assert "from scratch" in problem


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("tiles = OrderedDict()", "collections.OrderedDict"),
        ("from collections import OrderedDict as D\nclass T(D): pass", "collections.OrderedDict"),
        ("import collections as c\ntiles = c.OrderedDict()", "collections.OrderedDict"),
        ("tiles = getattr(collections, 'OrderedDict')()", "collections.OrderedDict"),
        ("  @functools.lru_cache(9)\n  def get(key): pass", "functools.lru_cache"),
        ("@cache\ndef get(key): pass", "functools.cache"),
        ("from cachetools import LRUCache\ntiles = LRUCache(3)", "cachetools.LRUCache"),
        ("from collections import OrderedDict, defaultdict\ntiles = defaultdict(int)", ""),
        ("'''An OrderedDict by hand.'''\ncache = {}\nprint(cache)  # lru_cache", ""),
        ("class OrderedDict: pass\ntiles = OrderedDict()", ""),
        ("def broken(:", ""),
    ],
)
def test_ready_made_code_is_found_in_the_syntax_tree(code, found):
    assert PYTHON.banned_in(CACHE, code).strip("`") == found


def test_each_problem_has_its_own_ready_made_equivalents():
    assert {name for problem in BANK.problems.values() for name in problem.banned_libraries} == {
        "python",
        "java",
        "javascript",
        "cpp",
    }
    assert (
        PYTHON.banned_in(BANK.problems["code/price-history"], "i = bisect_right(days, day)") == "`bisect.bisect_right`"
    )
    assert PYTHON.banned_in(BANK.problems["code/desk-calculator"], "eval(text)") == "`eval`"
    assert not PYTHON.banned_in(BANK.problems["code/door-buzzer"], "times = OrderedDict()")


async def test_refused_code_is_not_submitted_by_explaining_it_after_finish(chat):
    await upload(chat, HOOK)
    await chat.say("/practice interviewer:adinath")
    await chat.say(CACHE.reference)
    assert "has not been submitted" in only(await chat.press("Finish"))
    await chat.say(EXPLANATION)
    assert "does the work" in only(await chat.say("submit"))
    assert await chat.rows("select count(*) from submissions") == [(0,)]
