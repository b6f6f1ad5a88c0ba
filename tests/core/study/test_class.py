"""Seeing a class, settling its grades and clearing it, as transcripts."""

import csv
from pathlib import Path

import pytest
from PIL import Image

from core.chat.events import Access, Pressed, Said
from core.domain.attempts import Source
from core.domain.grades import Grade, Judge, Verdict
from core.domain.study import Purpose
from core.rounds import ledger
from core.storage.database import open_database
from core.study import members
from core.study.gist import gist
from core.turn import Transaction
from tests.harness import BANK, QUESTION, WRONG, database_url, only

pytestmark = pytest.mark.storage
OTHER = BANK.questions["java/hashmap-internals"]
HISTORY = "SELECT * FROM attempts", "SELECT * FROM grades", "SELECT * FROM cards", "SELECT * FROM topic_totals"


async def admin(chat, line, channel="#study"):
    return only([reply for reply in await chat.say(line, who="boss", channel=channel) if reply.to == "boss"])


async def post(chat, question=QUESTION, **answers):
    await admin(chat, f"/study now {question.id}")
    for who, text in answers.items():
        await chat.press("Answer", fill={"answer": text}, who=who, channel="#study")


async def work(chat, purpose, ref, results, *, in_time=True):
    """Record (name, question, verdict) results, as a quiz or an assignment does."""

    def write(store):
        tx = Transaction(store, chat.coach._turns.services, chat.clock.now())
        channel = store.channels.find(chat.terminal.origin("boss", "#study").place)
        for name, question, verdict in results:
            login = store.learners.enrol(chat.terminal.origin(name).account, tx.now)
            turn = tx.turn_of(login)
            store.roster.join(channel.id, login.id, name, tx.now)
            attempt = ledger.record_attempt(
                turn, question, "Words", source=Source.STUDY, session_id=None, kind="concept"
            )
            members.record(tx, channel, attempt, purpose, ref, in_time=in_time)
            ledger.record_grade(turn, attempt, Grade(verdict=verdict, score=verdict.credit or 0, grader=Judge.LOCAL))

    async with open_database(database_url(chat.folder)) as database:
        await database.write(write)


def sheet(reply):
    return {row["member"]: row for row in csv.DictReader(Path(reply.files[0]).read_text("utf-8-sig").splitlines())}


def button(chat, label, who="boss"):
    return chat.terminal.button(chat.terminal.origin(who, "#study"), label)[1]


async def test_all_55_are_listed_and_drawn_with_those_who_need_help_first(chat):
    await admin(chat, "/study queue")
    questions = [BANK.in_topic(topic)[0] for topic in list(BANK.topics)[:12]]
    right = {f"member{n:02}": 12 - n % 6 for n in range(52)} | {"zed": 1, "李雷": 2, "Zoë Featherstonehaugh-Smith": 5}
    verdicts = Verdict.INCORRECT, Verdict.CORRECT
    results = [
        (name, question, verdicts[(n * 5 + len(name) + right[name]) % 12 < right[name]])
        for name in right
        for n, question in enumerate(questions)
    ]
    await work(chat, Purpose.QUIZ, 1, results)
    report = await admin(chat, "/study report")
    assert "1. zed: answered 12 of 12, 1 correct; falling behind" in report.text.split("Who needs help")[1][:80]
    assert [name for name in right if report.text.count(name) != 2] == []  # In the list and in the sketch.
    assert ("9 of 12 topics" in report, sheet(report).keys()) == (True, right.keys())
    with Image.open(report.files[1]) as picture:
        assert picture.height > 55 * 16 * 3


async def test_it_names_the_points_missed_and_who_has_gone_quiet(chat):
    await post(chat, OTHER, ana=OTHER.answer, bob=WRONG, cy=WRONG)
    report = await admin(chat, "/study report")
    assert "Nobody has gone quiet" in report
    assert "Key points most missed\n\n- 2 of 3 missed: " in report
    assert report.text.count("2 of 3 missed") == 2
    await chat.wait(days=1)
    await post(chat, ana=QUESTION.answer, cy=QUESTION.answer)
    await chat.wait(days=7)
    report = await admin(chat, "/study report")
    assert "Who needs help (1)\n1. bob: answered 1 of 2, 0 correct; quiet since Mon 4 Jan\n\n" in report


async def test_the_csv_and_one_members_report_have_posts_quizzes_and_assignments(chat):
    await chat.miss(BANK.in_topic("sql-queries")[0])
    await post(chat, ana=QUESTION.answer, anabel=WRONG)
    await work(chat, Purpose.QUIZ, 7, [("ana", OTHER, Verdict.INCORRECT)])
    await work(chat, Purpose.ASSIGNMENT, 7, [("ana", OTHER, Verdict.PARTIAL)], in_time=False)
    rows = sheet(await admin(chat, "/study report"))
    assert list(rows["ana"].items())[-3:] == [
        (f"2027-01-04 post 1: {QUESTION.id}", "correct"),
        (f"2027-01-04 quiz 1: {OTHER.id}", "incorrect"),
        (f"2027-01-04 assignment 1: {OTHER.id}", "partly right (late)"),
    ]
    assert (rows["ana"]["points"], rows["ana"]["% right"], rows["anabel"]["quiz answers"]) == ("4", "50", "0")
    assert "1. ana · 4 points" in only(await chat.say("/leaderboard", channel="#study"))
    one = await admin(chat, "/study report member:@ANA")
    assert "Quizzes: 1 answer, 0% right\n- Assignments: 1 answer, 50% right" in one
    assert ("anabel" in one, "SQL" in one, list(sheet(one))) == (False, False, ["ana"])
    assert "could be ana or anabel" in await admin(chat, "/study report member:an")
    assert "Nobody called “zed”" in await admin(chat, "/study report zed")
    assert "Nobody called “ana”" in await admin(chat, "/study report ana", "#other")


async def test_a_settled_grade_can_be_changed_and_the_member_is_told_the_question(chat):
    await post(chat, ana=WRONG)
    await chat.press("I was right")
    await admin(chat, "/study settle")
    told = [reply for reply in await chat.press("Incorrect", who="boss") if reply.to == "ana"]
    assert QUESTION.question[:30] in only(told)
    await chat.restart()
    assert only(await chat.press("Change that", who="boss")).buttons == ["Correct", "Partly right"]
    assert "It was settled as a miss" in await admin(chat, "/study settle member:ana")
    told = [reply for reply in await chat.press("Correct", who="boss") if reply.to == "ana"]
    assert "changed the grade of your answer to correct, for 3 points" in only(told)
    assert "already settled" in only(await chat.press("Partly right", who="boss"))
    assert "ana · 3 points" in only(await chat.say("/leaderboard", channel="#study"))
    assert await chat.rows("SELECT counted, credit FROM topic_totals") == [(1, 1)]
    assert (await admin(chat, "/study settle")).buttons == ["Change a grade"]


async def test_an_assignments_unsure_answer_is_settled_like_any_other(chat):
    await admin(chat, "/study queue")
    await work(chat, Purpose.ASSIGNMENT, 1, [("ana", OTHER, Verdict.UNSURE)])
    await admin(chat, "/study settle")
    assert not any("point" in reply for reply in await chat.press("Correct", who="boss"))
    assert sheet(await admin(chat, "/study report"))["ana"]["correct"] == "1"


async def test_disputes_come_in_one_digest_across_a_restart(chat):
    async def digests(**span):
        return [reply for reply in await chat.wait(**span) if "to settle" in reply]

    await post(chat, ana=WRONG, bob=WRONG, cy=WRONG)
    for who in ("ana", "bob"):
        assert {reply.to for reply in await chat.press("I was right", who=who)} == {who}
        assert await digests(hours=2) == []
    await chat.restart()
    digest = only(await digests(hours=17))
    assert (digest.to, f"2 answers to: {QUESTION.question[:30]}" in digest, "bob" in digest) == ("boss", True, False)
    assert await digests(days=2) == []
    await chat.press("Stop digests", who="boss")
    await chat.press("I was right", who="cy")
    assert await digests(days=2) == []


async def test_removal_asks_first_and_leaves_their_history_and_other_classes(chat):
    await post(chat, ana=QUESTION.answer, bob=WRONG)
    await work(chat, Purpose.QUIZ, 1, [("ana", OTHER, Verdict.CORRECT)])
    await admin(chat, f"/study now {OTHER.id}", "#other")
    await chat.press("Answer", fill={"answer": WRONG}, channel="#other")
    history = [await chat.rows(query) for query in HISTORY]
    assert "Say whom" in await admin(chat, "/study remove")
    await admin(chat, "/study remove member:ana")
    await chat.wait(minutes=11)
    assert "out of date" in only(await chat.press("Confirm", who="boss"))
    await admin(chat, "/study remove member:ana")
    assert "Removed ana" in only(await chat.press("Confirm", who="boss"))
    assert "already been removed" in only(await chat.press("Confirm", who="boss"))
    assert list(sheet(await admin(chat, "/study report"))) == ["bob"]
    assert "ana" not in only(await chat.say("/leaderboard", channel="#study"))
    assert list(sheet(await admin(chat, "/study report", "#other"))) == ["ana"]
    assert [await chat.rows(query) for query in HISTORY] == history


async def test_a_reset_asks_first_hands_over_the_term_and_happens_once(chat):
    await post(chat, ana=QUESTION.answer)
    await work(chat, Purpose.QUIZ, 1, [("ana", OTHER, Verdict.CORRECT)])
    history = [await chat.rows(query) for query in HISTORY]
    await admin(chat, "/study reset")
    assert "ana · 6 points" in only(await chat.say("/leaderboard", channel="#study"))
    assert sheet(only(await chat.press("Confirm", who="boss")))["ana"]["points"] == "6"
    assert "No points yet" in only(await chat.say("/leaderboard", channel="#study"))
    assert [await chat.rows(query) for query in HISTORY] == history
    assert "0 members took part in 0 questions, of 1 in the class" in await admin(chat, "/study report")
    await post(chat, BANK.in_topic("sql-queries")[0], ana="idk")
    assert "already been reset" in only(await chat.press("Confirm", who="boss", channel="#study"))
    assert "ana: answered 1 of 1, 0 correct" in await admin(chat, "/study report")


async def test_only_this_channels_admins_can_use_the_commands_and_buttons(chat):
    await post(chat, ana=WRONG)
    await chat.press("I was right")
    await admin(chat, "/study settle")
    await chat.press("Incorrect", who="boss")
    actions = [button(chat, "Change that")]
    for line, label in (("settle ana", "Correct"), ("remove ana", "Confirm"), ("reset", "Confirm")):
        await admin(chat, f"/study {line}")
        actions.append(button(chat, label))
    before = sheet(await admin(chat, "/study report"))

    async def act(kind, channel, what, *, is_admin):
        async def access():
            return Access(admin=is_admin)

        await chat.coach.handle(kind(f"{channel}{what}", chat.terminal.origin("eve", channel), what, access=access))
        return only(await chat.wait(seconds=1))

    for line in ("report", "report ana", "settle ana", "remove ana", "reset"):
        assert "for admins" in await act(Said, "#study", f"/study {line}", is_admin=False)
    for action in actions:
        assert "for admins" in await act(Pressed, "#study", action, is_admin=False)
        refusal = await act(Pressed, "#other", action, is_admin=True)
        assert "this class's" in refusal or "another channel's" in refusal
    assert sheet(await admin(chat, "/study report")) == before


def test_a_question_is_named_by_its_words_and_not_its_code():
    asked = QUESTION.model_copy(update={"question": "What is printed?\n\n```java\nint n = 1;\n```\n\nSay why."})
    assert gist(asked) == "What is printed? Say why."
