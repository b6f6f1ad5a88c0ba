"""Behavioural rounds, as transcripts."""

from dataclasses import replace
from datetime import timedelta
from unittest.mock import patch

import pytest

from core.domain.attempts import Source
from core.grading.stories.grade import ELEMENTS
from core.rounds import lifecycle, state
from core.rounds.behavioural import talk
from core.rounds.hosting import Host
from core.rounds.state import Rules
from core.routes import ROUTES
from core.stories.matching import questions_of
from core.voice.speech import Speech
from corpus.behavioural import INVENTED, Form
from tests.core.rounds.behavioural.answers import ACTIONS, AS_WE, DISAGREEMENT, LESSON, RESULT, SITUATION, STORY
from tests.harness import BANK, only

QUESTIONS = questions_of(BANK)
CLAIM = next(each for each in QUESTIONS if each.form is Form.CLAIM)
RESUME = "Experience\n- Built a Redis cache with LRU eviction that cut latency by 40%."


async def ask(chat, options=""):
    return only(await chat.say(f"/practice {DISAGREEMENT.id} {options}"))


async def test_a_complete_story_gets_the_questions_own_probe_and_a_debrief_that_quotes_it(chat):
    await ask(chat)
    assert only(await chat.say(STORY)).text == DISAGREEMENT.probe
    await chat.restart()
    debrief = (await chat.say("He did, over lunch."))[0]
    assert debrief.text.startswith("Debrief · Complete")
    assert (RESULT in debrief, LESSON in debrief, "Only structure and evidence" in debrief) == (True, True, True)
    assert (debrief.shown, len(debrief.text) < 1_000) == (["Next", "Save story", "Example", "Stop"], True)
    assert await chat.rows("SELECT kind, answer FROM attempts") == [("behavioural", f"{STORY}\nHe did, over lunch.")]
    assert INVENTED in only(await chat.say("example"))
    assert await chat.rows("SELECT id FROM stories") == []

    await chat.wait(days=30)
    assert only(await chat.say("/review")).question_id == DISAGREEMENT.id
    assert "Conflict" in (await chat.say("/progress"))[0]


@pytest.mark.parametrize("interviewer", ["veda", "adinath"])
async def test_what_is_missing_is_probed_in_the_learners_words(chat, interviewer):
    assert ("Hint" in (await ask(chat, f"interviewer:{interviewer}")).buttons) == (interviewer == "veda")
    probe = only(await chat.say(AS_WE))
    assert ("You said “we”: “We built a prototype" in probe, probe.text.startswith(interviewer.title())) == (True, True)
    assert "how did you know it worked?" in only(await chat.say(ACTIONS)).text.lower()
    assert "differently" in only(await chat.say(RESULT))
    debrief = (await chat.say(LESSON))[0]
    assert ("Your actions, once I asked" in debrief, "rated Hard" in debrief) == (True, True)
    assert await chat.rows("SELECT verdict FROM grades") == [("correct",)]


async def test_there_are_three_probes_at_most_and_any_can_be_passed(chat):
    await ask(chat)
    probes = [only(await chat.say(text)).text for text in ("I always take ownership.", "pass", "skip")]
    assert len(set(probes)) == 3
    assert (await chat.say("I can't think of anything"))[0].text.startswith("Debrief · Not there yet")
    assert await chat.rows("SELECT answer FROM attempts") == [("I always take ownership.",)]


async def test_an_answer_may_come_in_parts_and_finish_takes_what_there_is(chat):
    await ask(chat)
    assert "Go on" in only(await chat.say(f"{SITUATION} (1/3)"))
    assert "Go on" in only(await chat.say(f"{ACTIONS} And..."))
    assert "Go on" in only(await chat.say(f"{RESULT} More to come"))
    assert (await chat.press("Finish"))[0].text.startswith("Debrief · Complete")


@pytest.mark.parametrize("said", [SITUATION, f"{SITUATION} And..."])
async def test_leaving_asks_first_and_loses_nothing(chat, said):
    await ask(chat)
    await chat.say(said)
    assert "middle of" in only(await chat.say("/practice java"))
    assert any(reply.text.startswith("Debrief") for reply in await chat.press("Confirm"))
    assert await chat.rows("SELECT answer FROM attempts") == [(said,)]


async def test_with_no_answer_finish_is_a_miss_that_shows_the_example_as_invented(chat):
    await ask(chat)
    debrief = (await chat.press("Finish"))[0]
    assert (INVENTED in debrief, "Save story" in debrief.buttons) == (True, False)
    assert await chat.rows("SELECT verdict FROM grades") == [("incorrect",)]


async def test_a_question_about_the_question_is_not_part_of_the_story(chat):
    await ask(chat)
    assert "Anything real will do" in only(await chat.say("can it be from a university project?"))
    assert "no saved stories" in only(await chat.say("show my stories"))
    await chat.say(AS_WE)
    assert "leave the team aside" in only(await chat.say("can you rephrase that"))
    await chat.say("that's all")
    assert await chat.rows("SELECT answer FROM attempts") == [(AS_WE,)]


@pytest.mark.parametrize(
    "text",
    ["my manager did", "No.", "yes", "about 40%", "I was so tired", "nothing broke", "Thanks to Sam, it shipped"],
)
def test_a_short_reply_is_never_chatter(text):
    assert talk.is_part_of_the_answer(text)


@pytest.mark.parametrize("text", ["hmm", "ok, let me think", "what do you mean", "one sec", "another question", "why?"])
def test_a_request_or_a_pause_is_left_to_the_listener(text):
    assert not talk.is_part_of_the_answer(text)


async def test_a_story_can_be_spoken_and_corrected(chat):
    (recording := chat.folder / "answer.ogg").touch()
    await ask(chat)
    with patch("core.voice.transcriber.transcribe", return_value=Speech(AS_WE, 40)):
        assert "You said “we”" in (await chat.line(attach=recording))[-1]
    assert only(await chat.press("Correct it", fill={"answer": STORY})).text == DISAGREEMENT.probe


@pytest.mark.parametrize(("level", "levels"), [("junior", {"junior"}), ("senior", {"junior", "mid", "senior"})])
async def test_questions_suit_the_level(chat, level, levels):
    await chat.say(f"/settings level:{level}")
    await chat.say("/practice kind:behavioral")
    asked = [BANK.get(only(await chat.press("Skip")).question_id) for _ in range(20)]
    stories = [each.seniority for each in asked if each.form is Form.STORY]
    assert (max(levels, key=stories.count) == level, set(stories) <= levels) == (True, True)
    assert CLAIM not in asked


async def test_the_deep_dive_takes_a_kept_claim_and_copes_without(chat):
    assert "next time I'll pick" in only(await chat.say(f"/practice {CLAIM.id}"))
    await chat.say("/resume")
    await chat.press("Upload", fill={"resume": RESUME})
    assert "Your résumé says: “Built a Redis cache" in only(await chat.say(f"/practice {CLAIM.id}"))
    probes = [only(await chat.say(text)).text for text in (SITUATION, "pass")]
    assert any("I asked about “Built a Redis cache" in probe for probe in probes)


def test_the_key_points_that_coach_grade_prints_are_the_elements():
    assert all(len(each.rubric.key_points) == len(ELEMENTS[each.form]) for each in QUESTIONS)


class OneStory(Host):
    """Asks one behavioural question against the clock, and keeps what it is handed."""

    source = Source.MOCK

    def __init__(self):
        self.results = []

    def begin(self, turn, plan, round_id):
        step = state.new(turn, replace(plan, queue=()), round_id, 1)
        step.rules = Rules(False, True, turn.now, turn.now + timedelta(minutes=8), "a mock", "Behavioural")
        lifecycle.ask(turn, step, DISAGREEMENT)

    def step_ended(self, turn, round_, result):
        self.results.append(result)
        state.close(turn, round_)

    def graded(self, turn, attempt, grade, feedback):
        return None

    def leave(self, current):
        current.finish()

    next = call_time = leave

    def warning(self, current):
        return ""


@pytest.fixture
async def host(chat):
    with patch.dict(ROUTES.receivers, {Source.MOCK: OneStory()}):
        await chat.say("/mock")
        assert only(await chat.press("Java")).buttons == ["Answer", "Skip", "Finish", "Stop"]
        yield ROUTES.receivers[Source.MOCK]


async def test_a_host_gets_the_result_and_the_learner_sees_none_of_it_nor_their_stories(chat, host):
    assert "from memory" in only(await chat.say("/stories"))
    assert "8 minutes left" in only(await chat.say(AS_WE))
    await chat.wait(minutes=9)
    assert "time was up" in only(await chat.say(ACTIONS))
    [result] = host.results
    assert (0 < result.score < 7, "only as “we”" in result.review, "We built" in result.evidence) == (True, True, True)
    assert "what you did yourself" in result.gaps[0].what


@pytest.mark.parametrize("late", [False, True])
async def test_words_that_were_still_coming_when_a_host_ends_the_round_are_in_its_result(chat, host, late):
    await chat.say(f"{STORY} And...")
    await chat.wait(minutes=9 * late)
    await chat.say("That was it." if late else "stop")
    assert [result.summary.partition(" · ")[0] for result in host.results] == ["Complete"]


class Assessor:
    """Stands in for an LLM that finds every element."""

    name = "stand-in"

    async def ask(self, shape, system, text):
        quotations = {"situation": SITUATION, "actions": ACTIONS, "result": RESULT, "learning": LESSON}
        elements = [{"id": id_, "status": "met", "quotation": words} for id_, words in quotations.items()]
        return shape(reasoning="", elements=elements, only_we=False, answers_question=False, explanation="Well *told*.")


async def test_an_llm_judges_and_a_story_that_is_off_the_question_is_told_so(chat):
    await chat.restart(model=Assessor())
    await ask(chat)
    assert "how that answers my question" in only(await chat.say(STORY))
    debrief = (await chat.press("Finish"))[0]
    assert debrief.text.startswith("Debrief · Off the question")
    assert ("Well *told*." in debrief, "LLM stand-in" in debrief, "Only structure" in debrief) == (True, True, False)


async def test_a_missing_reason_is_asked_for_in_the_questions_own_terms(chat):
    question = BANK.get("behavioural/greatest-weakness")
    await chat.say(f"/practice {question.id}")
    await chat.say("At my last job our checkout service kept timing out before Black Friday. We fixed it.")
    probe = only(await chat.say("I profiled the queries myself and I added a cache. Latency fell from 2s to 200ms."))
    assert (question.plainly in probe, "next job" in probe) == (True, False)
