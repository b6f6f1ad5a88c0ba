"""Whatever is said to an open question that is no answer, and what is said after its feedback."""

import asyncio
from datetime import timedelta

import pytest

from core.chat.events import Submitted
from core.listening.moves import Heard, Move
from core.listening.parts import continues, has_more
from corpus.notes import notes_on
from tests.harness import BANK, QUESTION, WRONG, Chat, only

SHORTENER = BANK.questions["design/url-shortener"]
NOTES = notes_on(QUESTION)
PROBLEM = BANK.problems["code/matching-invoices"]


async def attempts(chat):
    return [answer for (answer,) in await chat.rows("SELECT answer FROM attempts ORDER BY id")]


async def test_a_question_about_scope_gets_an_assumption_and_the_question_stays_open(chat):
    await chat.say(f"/practice {SHORTENER.id}")
    assert notes_on(SHORTENER).assume in only(await chat.say("How many users are we designing for?"))
    assert await attempts(chat) == []
    await chat.restart()
    assert (await chat.say(SHORTENER.answer))[0].text.startswith("Correct")


@pytest.mark.parametrize("said", ["is it O(n log n)?", "a queue", "no", "maybe LIFO?", WRONG])
async def test_an_answer_is_graded_however_it_is_put(chat, said):
    await chat.answer(said)
    assert await attempts(chat) == [said]


@pytest.mark.parametrize("said", ["hmm, give me a second to think", "haha nice one", "sorry, I don't get the question"])
async def test_anything_else_costs_nothing_and_can_still_be_made_the_answer(chat, said):
    reply = await chat.answer(said)
    assert await attempts(chat) == []
    assert "Skip" in reply.buttons
    await chat.press("That was my answer")
    assert await attempts(chat) == [said]


async def test_in_doubt_the_learner_says_what_it_was(chat, monkeypatch):
    async def doubtful(*_):
        return Heard(Move.REPHRASE, 0.9, may_be_answer=True)

    monkeypatch.setattr("core.rounds.talk.listening.listen", doubtful)
    assert (await chat.answer("the order?")).shown[:2] == ["Grade it", "It's a question"]
    assert NOTES.plainly in only(await chat.press("It's a question"))
    await chat.say("the order?")
    await chat.say("grade it")
    assert await attempts(chat) == ["the order?"]


async def test_a_question_in_the_answer_form_is_not_graded(chat):
    await chat.say(f"/practice {QUESTION.id}")
    reply = only(await chat.line(press="Answer", fill={"answer": "could you rephrase that?"}))
    assert NOTES.plainly in reply
    assert await attempts(chat) == []


async def test_a_form_that_is_sent_twice_while_it_is_being_read_counts_once(chat, monkeypatch):
    both_waiting = asyncio.Barrier(2)

    async def together(*_):
        await both_waiting.wait()
        return Heard(Move.ANSWER)

    monkeypatch.setattr("core.rounds.talk.listening.listen", together)
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    origin, form = chat.terminal.button(chat.terminal.origin("ana"), "Answer")
    await asyncio.gather(*(chat.coach.handle(Submitted(key, origin, form, {"answer": "Sort it."})) for key in "ab"))
    ((stored,),) = await chat.rows("SELECT state FROM rounds")
    assert stored.count("Sort it.") == 1


async def test_words_that_were_held_up_are_no_reply_to_a_later_question(chat, monkeypatch):
    started, go = asyncio.Event(), asyncio.Event()

    async def slowly(*_):
        started.set()
        await go.wait()
        return Heard(Move.ANSWER)

    monkeypatch.setattr("core.rounds.talk.listening.listen", slowly)
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath")
    held_up = asyncio.create_task(chat.say("Sort it."))
    await started.wait()
    later = chat.clock.now() + timedelta(seconds=7)
    monkeypatch.setattr(chat.clock, "now", lambda: later)
    await chat.terminal.say(chat.terminal.origin("ana"), PROBLEM.answer)
    go.set()
    assert "> Sort it." in (await held_up)[-1]
    assert "Sort it." not in (await chat.rows("SELECT state FROM rounds"))[0][0]


async def test_asking_what_a_follow_up_means_does_not_use_it_up(chat):
    first, *rest = (point.text for point in QUESTION.key_points)
    assert "One follow-up" in await chat.answer(first)
    reply = only(await chat.say("what do you mean?"))
    assert NOTES.plainly in reply
    assert "Pass" in reply.buttons
    assert (await chat.say(" ".join(rest)))[0].text.startswith("Correct")


@pytest.mark.parametrize("said", ["im stuck", "can I get a hint", "could you nudge me in the right direction"])
async def test_being_stuck_gets_a_hint_from_veda_and_a_refusal_from_adinath(chat, said):
    await chat.say(f"/practice {PROBLEM.id} interviewer:veda")
    assert "Hint · tier 1" in only(await chat.say(said))
    await chat.say(f"/practice {PROBLEM.id} interviewer:adinath", who="ben")
    assert only(await chat.say(said, who="ben")).text == "Adinath: No hints."


async def test_a_coding_round_gives_an_example_and_its_question_in_other_words(chat):
    await chat.say(f"/practice {PROBLEM.id} interviewer:veda")
    assert "Example 1" in only(await chat.say("can you give me an example?"))
    assert "describe the steps" in only(await chat.say("what do you mean?"))
    assert "Approach only" in only(await chat.say("thanks!")).buttons  # So nothing has been taken as the approach.


@pytest.mark.parametrize("said", ["Can the list be empty?", "is the input sorted", "Any duplicates? Is it sorted?"])
async def test_a_question_about_a_problem_gets_its_constraints(chat, said):
    assert "This is all that you may assume" in await chat.answer(said, PROBLEM)


@pytest.mark.parametrize("said", ["A hash map?", "What if I keep a hash map?"])
async def test_an_approach_may_be_put_as_a_question(chat, said):
    await chat.say(f"/practice {PROBLEM.id} interviewer:veda")
    assert "bottleneck" in only(await chat.say(said))


async def test_a_choice_question_can_be_talked_about(chat):
    await chat.say("/practice dsa kind:choice")
    assert "It isn't" in only(await chat.say("I'm stuck here"))
    await chat.say("B")
    assert len(await attempts(chat)) == 1


async def test_a_term_is_explained_from_a_neighbour_but_the_open_question_is_not(chat):
    await chat.say(f"/practice {QUESTION.id}")
    assert "deadlock" in only(await chat.say("what is a deadlock?")).text.lower()
    reply = only(await chat.say("what is the difference between a stack and a queue?"))
    assert "first out" not in reply.text.lower().replace("-", " ")
    assert await attempts(chat) == []


async def test_after_feedback_the_learner_can_dig_deeper_and_ask_for_something_harder(chat):
    await chat.answer(QUESTION.answer)
    assert "Why:" in only(await chat.say("why?"))
    assert "In fact:" in only(await chat.say("explain"))
    example = only(await chat.say("example?"))
    assert example.text.split()[0] in NOTES.example.replace("*", "")
    assert example.shown[0] == "Next"
    harder = BANK.questions[only(await chat.say("something harder")).question_id]
    assert harder.track == QUESTION.track
    assert harder.difficulty.level > QUESTION.difficulty.level


async def test_an_answer_in_parts_is_one_attempt_across_a_restart(chat):
    first, *rest = (point.text.rstrip(".") for point in QUESTION.key_points)
    assert "Go on" in await chat.answer(f"{first}, and")
    await chat.restart()
    assert "Go on" in only(await chat.say(f"{'. '.join(rest)}..."))
    assert (await chat.say("that's my answer"))[0].text.startswith("Correct")
    assert await attempts(chat) == [f"{first}, and\n{'. '.join(rest)}..."]


async def test_what_is_sent_during_grading_is_graded_with_the_answer(chat, models, monkeypatch):
    first, *rest = (point.text for point in QUESTION.key_points)
    grade, started, go = models.grader.grade, asyncio.Event(), asyncio.Event()

    async def slowly(rubric, answer):
        started.set()
        await go.wait()
        return await grade(rubric, answer)

    monkeypatch.setattr(models.grader, "grade", slowly)
    await chat.say(f"/practice {QUESTION.id}")
    grading = asyncio.create_task(chat.say(first))
    await started.wait()
    assert "with the rest" in only(await chat.say(" ".join(rest)))
    go.set()
    assert (await grading)[0].text.startswith("Correct")
    assert len(await attempts(chat)) == 1


async def test_an_afterthought_raises_the_grade_of_the_same_attempt(chat):
    await chat.answer(WRONG)
    assert (await chat.say(f"oh and {QUESTION.answer}"))[0].text.startswith("Correct")
    assert await attempts(chat) == [WRONG]


async def test_parts_are_handed_in_when_a_mock_runs_out_of_time(chat):
    await chat.say("/settings tracks:dsa")
    asked = BANK.questions[only(await chat.say("/mock")).question_id]
    assert "Go on" in only(await chat.say(f"{asked.answer} And..."))
    await chat.wait(hours=1)
    assert await attempts(chat) == [f"{asked.answer} And..."]


async def test_a_mock_asks_before_it_skips_on_a_guess(chat):
    await chat.say("/settings tracks:dsa")
    await chat.say("/mock")
    assert only(await chat.say("let's move on to a different question")).shown[0] == "Skip"


class Interviewer:
    def __init__(self, reply):
        self.reply, self.prompts = reply, []

    async def ask(self, shape, system, user):
        self.prompts.append(system + user)
        return shape(reply=self.reply)


async def test_an_llm_replies_freely_from_the_rubric_but_may_not_give_the_answer_away(tmp_path, models):
    model = Interviewer("Think of any language; a <b>few</b> items will do.")
    async with Chat(tmp_path, models, model=model) as chat:
        assert model.reply in await chat.answer("which language should I assume?")
        assert QUESTION.key_points[0].text in model.prompts[0]
        model.reply = QUESTION.answer
        assert only(await chat.say("can you rephrase the question?")).text.endswith(NOTES.plainly)
        assert "which language should I assume?" in model.prompts[1]
        await chat.say(QUESTION.answer)
        assert "Written by the LLM" in only(await chat.say("why is that?"))


@pytest.mark.parametrize(
    "text", ["It hashes the key,", "two things:", "so the lock is held…", "LIFO (1/2)", "First, it sorts"]
)
def test_these_promise_more(text):
    assert has_more(text)


@pytest.mark.parametrize(
    "text", ["maybe a heap...", "first in, first out", "FIFO (2/2)", "First, sort. Then scan.", "1/2"]
)
def test_these_are_whole(text):
    assert not has_more(text)
    assert not continues(text)


@pytest.mark.parametrize("opened", [QUESTION.id, PROBLEM.id, "case/link-shortener", "behavioural/greatest-weakness"])
async def test_a_request_is_carried_out_while_a_question_is_open(chat, opened):
    await chat.say(f"/practice {opened}")
    assert "Your progress" in only(await chat.say("how am I doing?"))
    assert "Settings saved" in only(await chat.say("I have 20 minutes a day"))
    assert only(await chat.say("quiz me on joins")).question_id.startswith("sql/")
    assert only(await chat.say("ask me behavioural questions")).question_id.startswith("behavioural/")
    assert await attempts(chat) == []


@pytest.mark.parametrize(
    ("opened", "work", "choices"),
    [
        ("case/link-shortener", "How many links a day?", ["Keep going", "Confirm"]),
        (QUESTION.id, f"{QUESTION.answer[:60]}...", ["Grade it", "Do that"]),
    ],
)
async def test_a_request_asks_before_it_ends_work(chat, opened, work, choices):
    await chat.say(f"/practice {opened}")
    await chat.say(work)
    assert set(only(await chat.say("quiz me on joins")).shown[:2]) == set(choices)
    assert any("SQL · Joins" in reply for reply in await chat.press(choices[1]))


async def test_an_interview_can_be_saved_while_a_question_is_open(chat):
    assert "Shall I save this?" in await chat.answer("onsite at Stripe in 3 weeks, java backend, 30 min a day")
    assert "Shall I save this?" in only(await chat.say("no, in 2 weeks"))
    await chat.say("yes")
    assert await chat.rows("SELECT company FROM interviews") == [("Stripe",)]
    assert (await chat.say(QUESTION.answer))[0].text.startswith("Correct")


async def test_a_request_that_nothing_meets_can_still_be_made_the_answer(chat):
    assert "I can't do that from here" in await chat.answer("switch to spanish")
    await chat.press("That was my answer")
    assert await attempts(chat) == ["switch to spanish"]
