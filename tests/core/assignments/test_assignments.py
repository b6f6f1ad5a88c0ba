import csv
from pathlib import Path

import pytest

from core.chat.actions import Action, Verb
from core.chat.events import Access, Invoked, Pressed
from tests.coding import EXPLAINED, PROBLEM, RIGHT
from tests.core.privacy.steps import code_of
from tests.core.rounds.behavioural.answers import DISAGREEMENT, STORY
from tests.harness import BANK, QUESTION, WRONG, only

HERE = {"channel": "#class"}
BOSS = {"who": "boss", **HERE}
OTHER = next(each for each in BANK.concepts.values() if each.track == "java")
CASE = "case/link-shortener"


async def assign(chat, topic=QUESTION.id, more="due:friday"):
    return await chat.say(f"/assign topic:{topic} {more}", **BOSS)


async def start(chat, who="ana", assignment=1, channel="#class"):
    return await act(chat, Pressed, Action(Verb.ASSIGN_START, (str(assignment),)), who=who, channel=channel)


async def act(chat, event, *what, who="ana", channel="#class", admin=False):
    """Someone's act, with the access that a platform with roles would give them."""

    async def access():
        return Access(admin=admin)

    key = f"{chat.clock.now()} {who}"
    await chat.coach.handle(event(key, chat.terminal.origin(who, channel), *what, access=access))
    return await chat.wait(seconds=1)


async def overview(chat):
    card, attached = await chat.say("/assign", **BOSS)
    return card, list(csv.DictReader(Path(attached.files[0]).read_text("utf-8-sig").splitlines()))


async def results(chat, *columns):
    return [tuple(row[name] for name in columns) for row in (await overview(chat))[1]]


async def test_the_post_says_what_admins_see_and_everyone_gets_the_same_questions_privately(chat):
    post = next(reply for reply in await assign(chat, "java", "count:3 due:friday 5pm") if reply.to == "#class")
    assert post.buttons == ["Start"]
    assert all(words in post for words in ("3 questions", "Fri 8 Jan at 17:00", "admins will see", "private practice"))
    asked = {}
    for who in ("ana", "bob"):
        replies = await chat.press("Start", who=who, **HERE)
        for _ in range(3):
            assert {reply.to for reply in replies} == {who}
            asked.setdefault(who, []).append(replies[-1].question_id)
            await chat.say("show answer", who=who)
            replies = await chat.say("next", who=who)
        assert "Done: 0 of 3 correct, 3 answer shown" in replies[-1]
    assert (asked["ana"], len(set(asked["ana"]))) == (asked["bob"], 3)


async def test_the_admin_sees_who_is_done_late_part_way_and_not_begun(chat):
    await chat.say(f"/study now {OTHER.id}", **BOSS)
    await chat.say("@coach I don't know", who="dee", **HERE)
    await assign(chat)
    for who in ("ana", "bob", "cy"):
        await start(chat, who)
    await chat.say(QUESTION.answer)
    await chat.wait(days=5)
    await chat.restart()
    await start(chat, "bob")
    await chat.say(WRONG, who="bob")
    card, _ = await overview(chat)
    assert "1 done · 1 late · 1 part way · 1 not begun" in card
    assert "Not begun, and now late: dee" in card
    assert await results(chat, "member", "status", "result") == [
        ("ana", "done", "correct"),
        ("bob", "late", "incorrect"),
        ("cy", "part way", "opened"),
        ("dee", "not begun", "not opened"),
    ]
    await chat.wait(days=14)
    assert "closed" in only(await start(chat, "cy"))
    card, rows = await overview(chat)
    assert ("no open assignments" in card, len(rows)) == (True, 4)


async def test_no_help_and_no_overrule_passes_as_earned(chat):
    await assign(chat)
    moves = {
        "hinted": ["hint", "stop", None, QUESTION.answer],
        "left": ["hint", f"/practice {OTHER.id}", None, QUESTION.answer],
        "overruled": [WRONG, "i was right", None],
        "shown": ["show answer", "i was right"],
        "skipper": ["skip"],
        "thinker": ["hint", "skip", None, QUESTION.answer],
    }
    for who, said in moves.items():
        for text in (None, *said):
            await (chat.say(text, who=who) if text else start(chat, who))
    assert await results(chat, "member", "correct", "result", "skipped", "own overrule") == [
        ("hinted", "0", "right only with help", "", ""),
        ("left", "0", "right only with help", "", ""),
        ("overruled", "0", "incorrect", "", "correct"),
        ("shown", "0", "answer shown", "", "correct"),
        ("skipper", "0", "skipped", "yes", ""),
        ("thinker", "0", "right only with help", "yes", ""),
    ]
    assert "1 incorrect (1 self-overruled" in (await overview(chat))[0]


async def test_private_practice_of_the_same_question_neither_counts_nor_shows(chat):
    await assign(chat)
    await start(chat)
    before = await results(chat, "status", "result", "answered")
    await chat.answer(QUESTION.answer)
    assert await results(chat, "status", "result", "answered") == before
    await start(chat)
    await chat.say(WRONG)
    await chat.answer(QUESTION.answer)
    assert "Done: 0 of 1 correct" in only(await start(chat))
    assert await results(chat, "result") == [("incorrect",)]


async def test_code_in_progress_is_kept_and_taken_up_days_later_by_dm(chat):
    await assign(chat, PROBLEM.id, "kind:reasoning due:friday")
    await start(chat)
    await chat.say(EXPLAINED)
    [(before,)] = await chat.rows("SELECT state FROM rounds")
    assert "Part way" in (await chat.say("stop"))[-1]
    assert await chat.rows("SELECT count(*) FROM attempts") == [(0,)]
    await chat.miss()
    await chat.wait(days=2)
    await chat.restart()
    assert "Part way" in only(await chat.say("/assign"))
    assert (await chat.press("Start"))[-1].question_id == PROBLEM.id
    [(after,)] = await chat.rows("SELECT state FROM rounds")
    assert EXPLAINED[:30] in before
    assert EXPLAINED[:30] in after
    await chat.say(RIGHT)
    await chat.say("submit")
    await chat.say("finish")
    [(status, score)] = await results(chat, "status", "score")
    assert (status, float(score) > 0) == ("done", True)


async def test_a_case_is_kept_apart_from_a_private_one_and_a_story_is_graded(chat):
    await chat.say(f"/practice {CASE}")
    await chat.say("We need to shorten links and redirect quickly, with secret sauce.")
    await chat.say("pause")
    await assign(chat, f"{CASE}, {DISAGREEMENT.id}")
    await start(chat)
    await chat.say("Users create short links, and following one redirects to the long URL.")
    assert "Part way" in (await chat.say("pause"))[-1]
    await start(chat)
    for text in ("finish", "next", STORY, "finish"):
        await chat.say(text)
    (case,), (story,) = await chat.rows("SELECT answer FROM attempts ORDER BY id")
    assert ("long URL" in case, "secret sauce" in case, story) == (True, False, STORY)
    assert await results(chat, "status", "question") == [("done", CASE), ("done", DISAGREEMENT.id)]


@pytest.mark.parametrize(
    ("options", "prefix", "size"),
    [
        ("topic:coding count:2", "code/", 2),
        ("topic:two pointers", "code/", 1),
        ("kind:design", "case/", 1),
        ("topic:behavioural count:2", DISAGREEMENT.id.partition("/")[0], 2),
        ("topic:java kind:choice", "choice/java", 5),
        ("topic:java, sql count:30", ("java/", "sql/"), 30),
    ],
)
async def test_any_kind_can_be_set_by_topic(chat, options, prefix, size):
    await chat.say(f"/assign {options}", **BOSS)
    assert (await start(chat))[-1].question_id.startswith(prefix)
    assert len(set(await results(chat, "question"))) == size


async def test_the_classs_deck_is_set_and_a_removed_one_is_asked_of_nobody(chat):
    (deck := chat.folder / "ovens.csv").write_text("Question,Answer\nWhy preheat an oven?,So that the dough rises.")
    await chat.say("/deck import", attach=deck, **BOSS)
    await chat.press("Confirm", **BOSS)
    await assign(chat, "ovens")
    await start(chat)
    assert "preheat" in (await start(chat, channel=""))[-1]
    await chat.say("stop")
    await chat.rows("UPDATE decks SET state = 'dead'")
    assert await chat.at("2027-01-08T12:00Z") == []
    assert await results(chat, "question") == []


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("topic:astrology", "no track or topic"),
        (f"topic:{QUESTION.id} java/nothing", "no question with the id"),
        (f"topic:{QUESTION.id} count:2", "leave out"),
        (f"topic:{QUESTION.id} kind:design", "does not fit"),
        ("topic:java count:0", "from 1 to 30"),
        ("kind:design count:30", "I have only"),
        ("topic:java due:yesterday", "already passed"),
    ],
)
async def test_bad_options_set_nothing(chat, options, why):
    assert why in only(await chat.say(f"/assign {options}", **BOSS))
    assert await chat.rows("SELECT count(*) FROM assignments") == [(0,)]


async def test_only_members_who_have_not_finished_get_one_reminder(chat):
    await assign(chat)
    await start(chat, "bob")
    await start(chat)
    await chat.say("show answer")
    assert await chat.at("2027-01-07T17:59Z") == []
    await chat.restart()
    reminder = only(await chat.at("2027-01-07T18:00Z"))
    assert (reminder.to, reminder.buttons, "1 question left" in reminder) == ("bob", ["Start"], True)
    assert await chat.at("2027-01-08T23:00Z") == []
    await chat.press("Start", who="bob")
    await chat.say(QUESTION.answer, who="bob")
    assert await results(chat, "status") == [("done",), ("done",)]


async def test_no_reminder_comes_after_the_deadline(chat):
    await assign(chat)
    await start(chat)
    assert await chat.at("2027-01-09T08:00Z") == []


async def test_a_withdrawn_assignment_stops_and_leaves_private_history(chat):
    await assign(chat, f"{QUESTION.id} {OTHER.id}")
    await start(chat)
    await chat.say(WRONG)
    await chat.press("Withdraw", **BOSS)
    await chat.press("Confirm", **BOSS)
    assert "no longer set" in (await chat.say("next"))[-1]
    assert "withdrawn" in only(await start(chat, "bob"))
    assert await chat.at("2027-01-08T12:00Z") == []
    assert "no open assignments" in only(await chat.say("/assign", **BOSS))
    assert await chat.rows("SELECT (SELECT count(*) FROM attempts), (SELECT count(*) FROM class_work)") == [(1, 0)]


async def test_only_the_channels_admins_set_see_and_withdraw(chat):
    await assign(chat)
    await start(chat, "bob")
    assert "admins" in only(await act(chat, Invoked, "assign", {"topic": "java"}))
    own = only(await act(chat, Invoked, "assign", {}))
    assert ("Not begun" in own, "bob" in own, own.files, own.buttons) == (True, False, [], ["Start"])
    assert "no open" in only(await act(chat, Invoked, "assign", {}, channel="#other", admin=True))
    for verb in (Verb.ASSIGN_SHOW, Verb.ASSIGN_WITHDRAW, Verb.ASSIGN_WITHDRAW_CONFIRM):
        assert "admins" in only(await act(chat, Pressed, Action(verb, ("1",))))
        assert "not one of" in only(await act(chat, Pressed, Action(verb, ("1",)), channel="#other", admin=True))
    assert "not in that class" in only(await start(chat, "eve", channel="#other"))
    assert await chat.rows("SELECT count(*) FROM assignments WHERE NOT withdrawn") == [(1,)]


async def test_a_linked_account_carries_on_and_erasure_takes_the_member_out(chat):
    await assign(chat)
    await start(chat)
    await chat.say("stop")
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="ivy")
    await chat.say("confirm")
    await start(chat, "ivy", channel="")
    await chat.say(QUESTION.answer, who="ivy")
    assert await results(chat, "member", "result") == [("ana", "correct")]
    await chat.say("/forget")
    await chat.say("confirm")
    assert (await results(chat, "member"), await chat.rows("SELECT * FROM assignment_items")) == ([], [])


async def test_a_class_of_55_fits_a_few_lines_and_all_are_named(chat):
    await assign(chat)
    names = [f"member{number:02}" for number in range(55)]
    for number, who in enumerate(names):
        await start(chat, who)
        if number % 3:
            await chat.say("skip" if number % 2 else "show answer", who=who)
    card, rows = await overview(chat)
    assert all(name in card for name in names)
    assert len(card.text.splitlines()) < 20
    assert [row["member"] for row in rows] == names


async def test_the_model_answer_pasted_after_the_feedback_earns_nothing(chat):
    await assign(chat)
    await start(chat)
    await chat.say(WRONG)
    await chat.say(f"Oh, and also: {QUESTION.answer}")
    assert await results(chat, "result") == [("incorrect",)]
    assert await chat.rows("SELECT verdict FROM grades") == [("incorrect",)]


async def test_an_answer_completed_after_a_follow_up_is_not_plainly_correct(chat):
    await assign(chat)
    await start(chat)
    assert "One follow-up" in (await chat.say(QUESTION.key_points[0].text))[0]
    await chat.say(QUESTION.answer)
    assert await results(chat, "result", "follow-up") == [("right only with help", "yes")]
