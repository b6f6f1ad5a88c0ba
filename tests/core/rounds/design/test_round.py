"""Design rounds, as transcripts."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from core.domain.attempts import Source
from core.domain.grades import Grade, GraderUnavailableError, Judge, Mark, Verdict
from core.rounds import lifecycle, state
from core.rounds.hosting import Host
from core.rounds.state import Rules
from core.routes import ROUTES
from tests.harness import BANK, QUESTION, Chat, only

CASE = BANK.questions["case/link-shortener"]
ASKS, SUMS, API, ARCHITECTURE, DIVES = CASE.references.values()


async def reach(chat, stage, options=""):
    card = only(await chat.say(f"/practice {CASE.id} {options}"))
    for _ in range(stage):
        card = only(await chat.press("Next stage"))
    return card


def debrief(replies):
    return next(reply for reply in replies if reply.text.startswith("Debrief"))


@pytest.mark.parametrize("interviewer", ["veda", "adinath"])
async def test_the_reference_words_earn_the_top_result_across_restarts(chat, interviewer):
    await reach(chat, 0, f"interviewer:{interviewer}")
    before = []
    for words in CASE.references.values():
        before += await chat.say(words)
        await chat.restart()
        replies = await chat.press("Next stage")
    assert any("✅" in reply for reply in before) == (interviewer == "veda")
    assert any(reply.files for reply in before)
    assert "10.0 of 10 · staff level" in debrief(replies)
    assert CASE.estimates[0].working in debrief(replies)
    assert "Graded by the local grader" in debrief(replies)
    assert Path(next(reply for reply in replies if reply.files).files[0]).read_bytes().startswith(b"\x89PNG")
    assert await chat.rows("SELECT topic, counted, credit FROM topic_totals") == [("cases", 1, 1)]
    assert await chat.rows("SELECT question_id FROM cards") == [(CASE.id,)]
    assert "Design cases" in only(await chat.say("/progress"))
    exported = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
    assert (exported["attempts"][0]["kind"], API in exported["attempts"][0]["answer"]) == ("design", True)


async def test_questions_are_answered_by_meaning_and_several_at_once(chat):
    assert "Stage 1 of 5" in only(await chat.say("/practice kind:design"))
    await reach(chat, 0)
    reply = only(await chat.say("how many urls get shortened daily, and do they ever expire? Is the logo blue?"))
    assert ("10 million" in reply, "5 years" in reply, "50 ms" in reply) == (True, True, False)
    assert "“Is the logo blue?”: That is not in my brief" in reply
    assert "Ask me about" in only(await chat.say("I'm stuck"))
    assert CASE.plainly in only(await chat.say("can you rephrase that?"))
    assert "100 clicks" in only(await chat.press("Next stage"))
    assert "99.99%" in only(await chat.say("What uptime do we need?"))
    assert "Never asked: how often links are followed" in debrief(await chat.press("Finish"))


async def test_an_estimate_can_be_tried_again_before_the_working_is_shown(chat):
    await reach(chat, 1)
    reply = only(await chat.say("40k writes a second"))
    assert ("too high" in reply, "116" in reply) == (True, False)
    assert "✅ Writes a second" in only(await chat.say("Sorry, 120 writes a second"))
    assert "116" in only(await chat.press("Next stage"))


async def test_gaps_are_probed_and_go_into_reviews_with_no_attempt(chat):
    await reach(chat, 2)
    assert CASE.points[0].probe in only(await chat.say("REST, Redis, Kafka, base62, Cassandra and a CDN."))
    result = debrief(await chat.press("Finish"))
    assert ("0.0 of 10" in result, "In your reviews by tomorrow" in result) == (True, True)
    assert await chat.rows("SELECT question_id FROM attempts") == [(CASE.id,)]
    concepts = {point.concept for point in CASE.stages.api.points}
    assert {id_ for (id_,) in await chat.rows("SELECT question_id FROM cards WHERE rated_on IS NULL")} == concepts
    await chat.wait(days=1)
    assert "of 4" in only(await chat.say("/review"))


async def test_deep_dives_follow_what_was_said_and_can_be_passed(chat):
    await reach(chat, 3)
    await chat.say("client -> api -> redis, db")
    assert CASE.dives[0].question in only(await chat.press("Next stage"))
    assert CASE.dives[0].hint in only(await chat.press("Hint"))
    following = only(await chat.say("I don't know"))
    assert any(dive.question in following for dive in CASE.dives[1:])


async def test_adinath_gives_no_hints(chat):
    assert "Hint" not in (await reach(chat, 0, "interviewer:adinath")).buttons
    assert "No hints" in only(await chat.say("I'm stuck"))


async def test_a_paused_round_outlasts_other_practice_and_is_exported(chat):
    await reach(chat, 2)
    await chat.say(API)
    await chat.press("Pause")
    await chat.answer(QUESTION.answer)
    await chat.say("stop")
    await chat.wait(days=9)
    await chat.restart()
    assert API[:40] in Path(only(await chat.say("/export")).files[0]).read_text()
    assert "Stage 3 of 5" in only(await chat.say("/practice kind:design"))
    assert "API and data model · 10 of 10" in debrief(await chat.press("Finish"))
    await chat.say("stop")
    assert await chat.rows("SELECT learner_id FROM rounds") == []


@pytest.mark.parametrize("how", ["Resume", "typing"])
async def test_nothing_is_lost_after_a_long_silence(chat, how):
    await reach(chat, 2)
    await chat.press("Pause")
    await chat.wait(days=3)
    if how == "Resume":
        assert "Stage 3 of 5" in only(await chat.press("Resume"))
    assert "✅ unique codes" in only(await chat.say(API))
    assert "in the middle of" in only(await chat.say(f"/practice {QUESTION.id}"))
    assert "API and data model · 10 of 10" in debrief(await chat.press("Confirm"))


class Onsite(Host):
    source = Source.MOCK

    def __init__(self):
        self.results = []

    def begin(self, turn, plan, round_id):
        step = state.new(turn, replace(plan, queue=(), kind=None), round_id, 1)
        step.rules = Rules(hints=False, holds_feedback=True, occasion="a mock", heading="Onsite")
        lifecycle.ask(turn, step, CASE)

    def step_ended(self, turn, round_, result):
        self.results.append(result)
        turn.post("Round over.")

    def leave(self, current):
        current.finish()

    graded = next = call_time = warning = None


async def test_a_host_gets_the_result_and_the_learner_sees_none(chat, monkeypatch):
    monkeypatch.setitem(ROUTES.receivers, Source.MOCK, host := Onsite())
    await chat.say("/settings tracks:java")
    replies = await chat.say("/mock")
    assert not {"Pause", "Hint"} & set(replies[0].buttons)
    for words in (ASKS, SUMS, API):
        replies += [*await chat.say(words), *await chat.press("Next stage")]
    replies += await chat.press("Stop")
    assert not any("✅" in reply or "of 10" in reply for reply in replies)
    [result] = host.results
    assert (result.score, result.gaps[0].question_id) == (4.5, CASE.stages.architecture.points[0].concept)
    assert "Architecture · " in result.review  # The host has the designs drawn, as the onsite's tests show.


class Llm:
    def __init__(self, fails):
        self.fails = fails

    async def grade(self, rubric, answer):
        if self.fails:
            raise GraderUnavailableError("the LLM timed out")
        marks = (Mark.PARTIAL,) * len(rubric.key_points)
        return Grade(verdict=Verdict.CORRECT, score=1, grader=Judge.LLM, marks=marks, model="big")


@pytest.mark.parametrize(
    ("fails", "score", "who"), [(False, 5, "the LLM big"), (True, 10, "local grader, because the LLM timed out")]
)
async def test_an_llm_marks_the_points_and_arithmetic_scores_them(tmp_path, models, fails, score, who):
    async with Chat(tmp_path, models, llm=Llm(fails)) as chat:
        await reach(chat, 2)
        await chat.say(API)
        result = debrief(await chat.press("Finish"))
    assert (f"API and data model · {score} of 10" in result, who in result) == (True, True)


@pytest.mark.parametrize("question", ["What scale are we talking about?", "What QPS should I expect?"])
async def test_a_general_question_about_scale_gets_figures(chat, question):
    await reach(chat, 0)
    reply = only(await chat.say(question))
    assert "10 million" in reply or "100 clicks" in reply


async def test_with_no_grader_the_words_are_kept_and_nothing_is_scored(chat, monkeypatch):
    async def unavailable():
        raise GraderUnavailableError("the local models are not available")

    await reach(chat, 2)
    monkeypatch.setattr(chat.coach._turns.services.panel.local, "warm", unavailable)
    assert "can't judge it" in only(await chat.say(API))
    assert "Not graded, because the local models are not available" in debrief(await chat.press("Finish"))
    assert await chat.rows("SELECT answer FROM attempts") == [(API,)]
    assert await chat.rows("SELECT counted FROM topic_totals") == [(0,)]


async def test_a_wide_range_is_called_neither_high_nor_low(chat):
    await reach(chat, 1)
    reply = only(await chat.say("writes somewhere between 10 and 100000 per second"))
    assert ("too far apart" in reply, "too high" in reply) == (True, False)
    assert "I found no figure in that" in only(await chat.say("I would begin with the writes and then the reads"))


async def test_what_the_drawing_has_no_room_for_is_named(chat):
    await reach(chat, 3)
    assert "I left out “box20”" in only(await chat.say(" -> ".join(f"box{number}" for number in range(21))))


async def test_moving_on_and_pausing_can_be_asked_for_in_a_sentence(chat):
    await reach(chat, 0)
    assert "Stage 2 of 5" in only(await chat.say("ok I think I have enough, let's do estimates"))
    assert "Paused at Estimates" in only(await chat.say("hang on, I need a break"))


async def test_the_strong_candidates_words_come_under_their_stages(chat):
    await reach(chat, 0)
    await chat.press("Finish")
    assert f"Estimates\n{SUMS[:20]}" in only(await chat.say("why?"))
