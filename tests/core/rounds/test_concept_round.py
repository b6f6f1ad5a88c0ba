"""Answering, feedback and the learner's last word, as transcripts."""

import json
from contextlib import aclosing
from dataclasses import replace

import pytest

from core.grading.llm.client import LanguageModel
from core.grading.llm.grader import LlmGrader
from core.grading.panel import gives_up
from core.runner.worker import Worker
from corpus.catalogue import Catalogue
from tests.harness import BANK, QUESTION, QUIET, WRONG, Chat, Models, only
from tests.servers.llm import Error, Hold, LlmServer, Text, assessment

TOTALS = "SELECT answered, counted, credit FROM topic_totals"
HALF = "A stack hands back the newest item first, and so does a queue."
HALF_RIGHT = assessment(
    ("met", "A stack hands back the newest item first"),
    *[("partial", "and so does a queue")] * (len(QUESTION.key_points) - 1),
    misconceptions=[("M1", "and so does a queue")],
    explanation="You have the stack right. A queue works the other way.",
)


@pytest.fixture
async def llm(chat):
    async with LlmServer(HALF_RIGHT) as server, aclosing_model(server) as model:
        await chat.restart(llm=LlmGrader(model))
        yield server


def aclosing_model(server):
    model = LanguageModel(server.spec("ollama", timeout=0.5), {})
    model.aclose = model.close
    return aclosing(model)


@pytest.fixture
async def no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("COACH_CACHE_DIR", str(tmp_path / "empty"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    worker = Worker()
    async with Chat(tmp_path, Models(worker)) as chat:
        yield chat
    await worker.close()


async def passed(chat, text, **who):
    """The feedback, after passing on any follow-up."""
    reply = await chat.answer(text, **who)
    return (await chat.press("Pass", **who))[0] if "Pass" in reply.buttons else reply


async def test_a_right_answer(chat):
    feedback = await chat.answer(QUESTION.answer)
    assert feedback.text.startswith("Correct")
    assert ("You made every key point." in feedback, QUESTION.answer in feedback) == (True, False)
    assert feedback.text.endswith("Graded by the local grader. Next review in 2 days, on Wed 6 Jan.")
    assert feedback.buttons == [
        "Next",
        "Model answer",
        "I was wrong",
        "Stop",
        "Again · 1 d",
        "Hard · 1 d",
        "Good · 2 d",
        "Easy · 8 d",
        "Report",
    ]
    in_full = only(await chat.press("Model answer"))
    assert all(f"Met: {point.text}" in in_full for point in QUESTION.key_points)
    assert f"Model answer\n{QUESTION.answer}" in in_full
    assert await chat.rows(TOTALS) == [(1, 1, 1)]


async def test_a_wrong_answer_can_be_overruled_and_the_ledger_keeps_both(chat):
    feedback = await chat.answer(WRONG)
    assert feedback.text.startswith("Incorrect")
    assert "Counted as correct, on your word. Next review in 2 days" in only(await chat.press("I was right"))
    assert "already counts as correct" in only(await chat.press("I was right"))
    assert await chat.rows("SELECT verdict, grader FROM grades") == [("incorrect", "local"), ("correct", "learner")]
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    assert await chat.rows("SELECT due FROM cards") == [("2027-01-06",)]


async def test_an_overrule_still_works_after_the_round_has_ended(chat):
    await chat.answer(QUESTION.answer)
    await chat.press("Stop")
    reply = only(await chat.press("I was wrong"))
    assert ("Counted as a miss" in reply, "Next" in reply.buttons) == (True, False)
    assert await chat.rows(TOTALS) == [(1, 1, 0)]


@pytest.mark.parametrize("words", ["show answer", "I don't know", "Sorry, no idea."])
async def test_giving_up_is_a_miss(chat, words):
    feedback = await chat.answer(words)
    assert QUESTION.answer in feedback
    assert "Counted as a miss, on your word. Next review tomorrow." in feedback
    assert await chat.rows(TOTALS) == [(1, 1, 0)]


@pytest.mark.parametrize(
    "words", ["idk", "I DON’T KNOW!", "i do not know this one", "honestly I have no clue", "dunno"]
)
def test_ways_of_giving_up(words):
    assert gives_up(words)


@pytest.mark.parametrize("words", ["I don't know, but a stack is LIFO", "no", "pass", "not sure, maybe 42", "?"])
def test_an_attempt_is_not_giving_up(words):
    assert not gives_up(words)


async def test_skip_counts_as_nothing(chat):
    await chat.say("/practice sql")
    await chat.press("Hint")
    await chat.press("Skip")
    assert "No questions answered" in only(await chat.press("Stop"))
    for table in ("attempts", "cards", "topic_totals"):
        assert await chat.rows(f"SELECT * FROM {table}") == []  # noqa: S608


async def test_right_after_a_hint_is_rated_hard(chat):
    await chat.say("/settings schedule:fixed")
    await chat.say(f"/practice {QUESTION.id}")
    assert QUESTION.answer not in only(await chat.say("Hint!"))
    assert "Next review in 3 days" in (await chat.say(QUESTION.answer))[0]
    assert await chat.rows(TOTALS) == [(1, 1, 1)]


async def test_a_rating_replaces_the_verdicts_and_never_adds_a_review(chat):
    await chat.answer(QUESTION.answer)
    card = await chat.rows("SELECT * FROM cards")
    assert "Rated Easy. Next review in 8 days" in only(await chat.press("Easy"))
    assert "Rated Again. Next review tomorrow" in only(await chat.say("again"))
    await chat.press("Good")
    assert await chat.rows("SELECT * FROM cards") == card
    assert await chat.rows("SELECT rating FROM ratings") == [(3,), (4,), (1,), (3,)]
    assert await chat.rows(TOTALS) == [(1, 1, 1)]


async def test_an_llm_explains_and_names_a_misconception(chat, llm):
    await chat.answer(HALF)
    feedback = (await chat.press("Pass"))[0]
    assert feedback.text.startswith("Partly right")
    assert "You have the stack right. A queue works the other way." in feedback
    assert f"In fact: {QUESTION.misconceptions[0].correction}" in feedback
    assert "Graded by the LLM ollama:" in feedback
    assert {"I was right", "I was wrong"} <= set(feedback.buttons)
    assert await chat.rows("SELECT rating FROM ratings") == [(2,)]
    assert await chat.rows(TOTALS) == [(1, 1, 0.5)]


@pytest.mark.parametrize(("reply", "cause"), [(Error(429), "rate"), (Text("{"), "malformed"), (Hold(), "timed out")])
async def test_the_local_grader_takes_over_from_a_failing_llm(chat, llm, reply, cause):
    llm.script(reply)
    feedback = await chat.answer(QUESTION.answer)
    assert feedback.text.startswith("Correct")
    assert cause in feedback.text.partition("Graded by the local grader, because")[2]


async def test_the_llm_budgets_hold_across_a_restart_and_renew_the_next_day(chat, llm):
    await chat.restart(policy=replace(QUIET, llm_calls_per_learner=1, llm_calls_in_all=2))
    assert "by the LLM" in await passed(chat, HALF)
    await chat.restart()
    assert "your LLM budget for today is spent" in await passed(chat, HALF)
    assert "by the LLM" in await passed(chat, HALF, who="bob")
    assert "this bot's LLM budget" in await passed(chat, HALF, who="cy")
    assert len(llm.requests) == 2
    await chat.wait(days=1)
    assert "by the LLM" in await passed(chat, HALF)


async def test_with_no_model_the_answer_is_kept_and_self_rated(no_models):
    chat = no_models
    feedback = await chat.answer("Stack: last in, first out.")
    assert feedback.text.startswith("Saved, but not graded")
    assert all(point.text in feedback for point in QUESTION.key_points)
    assert await chat.rows("SELECT answer FROM attempts") == [("Stack: last in, first out.",)]
    assert await chat.rows(TOTALS) == [(1, 0, 0)]
    assert "Rated Good, and counted as correct" in only(await chat.press("Good"))
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
    assert "search model is not available" in only(await chat.say("/practice hashmap internals"))


async def test_an_unsure_answer_left_unrated_returns_tomorrow_and_stays_out_of_accuracy(chat):
    feedback = await chat.answer("Eine Warteschlange gibt das älteste Element zuerst zurück, ein Stapel das neueste.")
    assert feedback.text.startswith("I'm unsure")
    assert feedback.buttons[:3] == ["I was right", "Partly right", "I was wrong"]
    assert "1 not rated" in only(await chat.press("Stop"))
    assert await chat.rows(TOTALS) == [(1, 0, 0)]
    assert await chat.rows("SELECT due, stability FROM cards") == [("2027-01-05", None)]


async def test_stop_gives_a_summary_and_saves_it(chat):
    await chat.answer(QUESTION.answer)
    await chat.wait(minutes=10)
    await chat.miss(BANK.questions["java/hashmap-internals"])
    summary = only(await chat.say("stop"))
    assert "2 questions in 10 minutes: 1 correct and 1 missed. Accuracy 50%." in summary
    assert "- Java · Collections: 0 of 1" in summary
    assert [
        json.loads(summary)["verdicts"]["correct"] for (summary,) in await chat.rows("SELECT summary FROM sessions")
    ] == [1]
    assert "earlier question" in only(await chat.press("Next"))


async def test_a_session_ends_after_thirty_idle_minutes(chat):
    await chat.miss()
    await chat.wait(minutes=30)
    await chat.miss()
    assert "1 question in" in only(await chat.press("Stop"))
    assert await chat.rows("SELECT count(summary) FROM sessions") == [(2,)]


async def test_text_after_an_hour_is_held_until_the_learner_confirms(chat):
    await chat.say(f"/practice {QUESTION.id}")
    await chat.wait(minutes=61)
    assert "Is that your answer" in only(await chat.say(QUESTION.answer))
    assert await chat.rows(TOTALS) == []
    assert (await chat.press("Grade it"))[0].text.startswith("Correct")


async def test_text_is_an_answer_only_in_the_rounds_conversation_while_one_is_awaited(chat):
    assert "No question is open" in only(await chat.say("hello"))
    await chat.say(f"/practice {QUESTION.id}")
    assert "another conversation" in only(await chat.say(f"@coach {WRONG}", channel="#study"))
    await chat.press("Show answer")
    assert "That question is answered" in only(await chat.say(WRONG))
    assert await chat.rows("SELECT answer FROM attempts") == [("",)]


@pytest.mark.parametrize(
    "text", ["/* a comment */ first", "/usr/bin is a path", "easy to reverse", "nul\0 and \x1b[31m escape"]
)
async def test_odd_text_is_still_an_answer(chat, text):
    assert "Model answer" in await chat.answer(text)
    assert await chat.rows("SELECT answer FROM attempts") == [(text.replace("\0", "").replace("\x1b[31m", ""),)]


async def test_the_length_limit_is_exact(chat):
    await chat.say(f"/practice {QUESTION.id}")
    assert "8,001 characters, and the limit is 8,000" in only(await chat.say("x" * 8_001))
    assert "empty" in only(await chat.press("Answer", fill={"answer": " \n"}))
    assert "Model answer" in (await chat.say("x" * 8_000))[0]


async def test_the_action_limit_is_for_each_learner_and_passes(chat):
    await chat.restart(policy=replace(QUIET, actions_per_minute=2))
    await chat.say(f"/practice {QUESTION.id}")
    await chat.say("/help")
    assert "limit of 2 actions a minute" in only(await chat.press("Answer", fill={"answer": QUESTION.answer}))
    assert "Topics" in only(await chat.say("/topics", who="bob"))
    await chat.wait(minutes=1)
    assert (await chat.press("Answer", fill={}))[0].text.startswith("Correct")


async def test_a_question_that_leaves_the_bank_can_still_be_answered_but_is_not_reviewed(chat):
    await chat.say(f"/practice {QUESTION.id}")
    others = [question for question in BANK.questions.values() if question is not QUESTION]
    await chat.restart(catalogue=Catalogue(BANK.tracks.values(), BANK.topics.values(), others))
    assert QUESTION.answer in (await chat.press("Show answer"))[0]
    await chat.wait(days=2)
    assert "Nothing is due yet" in only(await chat.say("/review"))


async def test_yes_confirms_held_text_and_does_not_replace_it(chat):
    await chat.say(f"/practice {QUESTION.id}")
    await chat.wait(hours=2)
    await chat.say(QUESTION.answer)
    assert (await chat.say("Yes."))[0].text.startswith("Correct")


async def test_what_is_plainly_no_answer_is_not_graded(chat):
    await chat.say(f"/practice {QUESTION.id}")
    for text in ("?", "Confirm", "practice java"):
        assert "Is that your answer" in only(await chat.say(text))
        assert only(await chat.say("no")).question_id == QUESTION.id
    for text in ("hint please", "Can I get a hint?"):
        assert QUESTION.hint in only(await chat.say(text))
    assert only(await chat.say("skip this one")).question_id != QUESTION.id
    assert "No questions answered" in only(await chat.say("quit"))


async def test_a_typed_overrule_is_about_the_newest_feedback(chat):
    await chat.miss()
    await chat.say("next")
    assert "Counted as correct" in only(await chat.say("I was right"))
    assert await chat.rows(TOTALS) == [(1, 1, 1)]
