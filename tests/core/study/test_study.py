"""Study channels, as transcripts."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from tests.harness import BANK, QUESTION, WRONG, only

GERMAN = "Eine Warteschlange gibt das älteste Element zuerst zurück, ein Stapel das neueste."


@pytest.fixture
def study(chat):
    class Study:
        async def admin(self, line):
            return await chat.say(line, who="boss", channel="#study")

        async def answer(self, who, text):
            replies = await chat.press("Answer", fill={"answer": text}, who=who, channel="#study")
            return next(reply for reply in replies if reply.to == who)

    return Study()


def posted(replies):
    return [reply.question_id for reply in replies if reply.to == "#study" and reply.question_id]


def with_words(replies, words):
    return only([reply for reply in replies if words in reply])


async def test_it_posts_on_its_days_at_its_local_time(chat, study):
    reply = only(await study.admin("/study setup topic:sql, java collections time:9am timezone:Tokyo days:tue,thu"))
    assert "SQL and Java · Collections" in reply
    assert "Tuesday and Thursday at 09:00, Asia/Tokyo\n- Next question: Tue 5 Jan" in reply
    assert await chat.at("2027-01-05T08:59+09:00") == []
    post = only(await chat.at("2027-01-05T09:00+09:00"))
    assert (post.to, post.buttons, "0 answers so far" in post) == ("#study", ["Answer", "Remind me at 09:00"], True)
    assert await chat.at("2027-01-06T08:59+09:00") == []
    with_words(await chat.at("2027-01-06T09:00+09:00"), BANK.questions[post.question_id].answer)
    assert len(posted(await chat.at("2027-01-07T09:00+09:00"))) == 1
    assert "Tuesday and Thursday at 10:00" in only(await study.admin("/study setup time:10"))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/study", "comes `setup`, `now`"),
        ("/study setup topic:java, cooking", "no track or topic called “cooking”"),
        ("/study setup days:none", "at least one day"),
        ("/study setup time:soon", "time of day"),
        ("/study now java/nothing", "no track or topic"),
        ("/study off", "already off"),
        ("/study report", "Nobody has answered"),
        ("/study cohosts", "comes `setup`"),
    ],
)
async def test_a_mistake_is_named_privately_and_changes_nothing(chat, study, line, words):
    reply = only(await study.admin(line))
    assert (reply.to, words in reply) == ("boss", True)
    assert await chat.rows("SELECT * FROM study_channels") == []


async def test_it_needs_a_channel(chat):
    assert "in the channel" in only(await chat.say("/study now"))
    assert "belong to study channels" in only(await chat.say("/leaderboard"))


async def test_after_downtime_one_post_and_none_after_off(chat, study):
    await study.admin("/study setup time:9")
    assert len(posted(await chat.at("2027-01-20T07:00Z"))) == 1
    assert await chat.at("2027-01-20T09:00Z") == []
    with_words(await study.admin("/study off"), "Model answer")
    assert await chat.wait(days=30) == []


async def test_no_question_repeats_until_the_pool_is_used_up(chat, study):
    size = len(BANK.in_topic("sql-transactions"))
    await study.admin("/study setup topic:transactions")
    asked = [only(posted(await chat.wait(days=1))) for _ in range(3 * size)]
    assert [len(set(asked[n * size : (n + 1) * size])) for n in range(3)] == [size] * 3
    assert asked[size - 1] != asked[size]


async def test_topics_lean_toward_the_groups_weak_ones(chat, study):
    strong, weak = BANK.in_topic("sql-indexes")[0], BANK.in_topic("sql-queries")[0]
    for question, text in ((strong, strong.answer), (weak, "idk")):
        await study.admin(f"/study now {question.id}")
        await study.answer("ana", text)
    first = Counter()
    for topics in ("sql-indexes, sql-queries", "sql-queries, sql-indexes") * 20:
        await study.admin(f"/study setup topic:{topics}")
        first[only(await study.admin("/study queue")).text.split(" · ")[1]] += 1
    assert first["Joins and queries"] >= 29  # 87% by the weights, against 50% by chance.


async def test_the_queue_is_what_gets_posted(chat, study):
    await study.admin("/study setup topic:python")
    await study.admin(f"/study queue {QUESTION.id}")
    await chat.press("Post 3 next", who="boss")
    preview = only(await chat.press("Drop 3", who="boss"))
    assert preview.edited
    queued = [word.strip("`") for word in preview.text.split() if word.strip("`") in BANK.questions][:5]
    assert queued[1] == QUESTION.id
    assert [only(posted(await chat.wait(days=1))) for _ in range(5)] == queued
    assert "no longer queued" in only(await chat.press("Drop 1", who="boss"))


async def test_an_answer_is_private_counts_once_and_leaves_an_open_round_alone(chat, study):
    other = BANK.questions["java/hashmap-internals"]
    await chat.say(f"/practice {other.id}")
    await study.admin(f"/study now {QUESTION.id}")
    assert "admins can see your result" in only(await chat.press("Answer", channel="#study"))
    replies = await chat.press("Answer", fill={"answer": QUESTION.answer}, channel="#study")
    assert [reply.text for reply in replies if reply.to == "#study"] == ["1 answer so far."]
    assert "Next" not in with_words(replies, "3 points.").buttons
    assert "already answered" in only(await chat.say("@coach a second try", channel="#study"))
    assert await chat.say("just chatting", who="bob", channel="#study") == []
    assert other.answer in (await chat.say("show answer"))[0]
    assert await chat.rows("SELECT source FROM attempts") == [("study",), ("practice",)]
    await chat.wait(days=2)
    assert "1 of 2" in with_words(await chat.say("/review"), "Review")


async def test_the_reveal_sums_up_from_three_answers(chat, study):
    await study.admin(f"/study now {QUESTION.id}")
    await study.answer("ana", QUESTION.answer)
    await study.answer("bob", WRONG)
    question = BANK.questions["java/hashmap-internals"]
    reveal = with_words(await study.admin(f"/study now {question.id}"), "Model answer")
    assert reveal.text.endswith("2 members answered.")

    missed = question.key_points[-1].text
    most = "it hashes the key to pick a bucket. if two keys collide they're chained in a list and equals finds the key"
    for who, text in (("ana", question.answer), ("bob", WRONG), ("cy", most), ("di", "idk")):
        await study.answer(who, text)
    reveal = with_words(await chat.wait(hours=24), "Model answer")
    assert (
        f"1 of 4 got it, and 1 got part of it (38%). Partly right counts half.\nMost often missed: {missed}" in reveal
    )
    assert "No points" in await study.answer("ed", question.answer)
    assert "ed ·" not in only(await study.admin("/leaderboard"))


async def test_points_weeks_hiding_and_the_recap(chat, study):
    await study.admin("/study setup days:fri time:9")
    await study.admin(f"/study now {QUESTION.id}")
    for who, text in (("ana", QUESTION.answer), ("bob", "idk"), ("*cy*", "idk"), ("shy", QUESTION.answer)):
        await study.answer(who, text)
    await chat.say("/settings leaderboard:off", who="shy")
    table = "1. ana · 3 points\n2. *cy* · 1 point\n2. bob · 1 point"
    assert only(await study.admin("/leaderboard")).text.startswith(f"Leaderboard\n\nThis week\n{table}\n\n`/settings")
    await chat.at("2027-01-11T08:59Z")
    recap = with_words(await chat.at("2027-01-11T09:00Z"), "Weekly recap · Mon 4 Jan to Sun 10 Jan")
    assert (f"4 answers from 4 members.\n\n{table}" in recap, "shy" in recap) == (True, False)
    await study.admin("/study now")
    await study.answer("bob", "idk")
    board = only(await study.admin("/leaderboard"))
    assert "All time\n1. ana · 3 points · 0 this week\n2. bob · 2 points · 1 this week\n3. *cy* · 1 point" in board
    assert [board.text.count(name) for name in ("ana", "bob", "*cy*", "shy")] == [1, 1, 1, 0]
    assert "belong to study" in only(await chat.say("/leaderboard", channel="#other"))


async def test_only_another_admin_can_turn_a_dispute_or_a_doubt_into_points(chat, study):
    await study.admin(f"/study now {QUESTION.id}")
    for who, text in (("boss", GERMAN), ("ana", WRONG), ("bob", GERMAN), ("cy", WRONG)):
        await study.answer(who, text)
    for who in ("ana", "boss"):
        await chat.press("I was right", who=who)
    assert "3 points" not in only(await study.admin("/leaderboard"))

    card = only(await study.admin("/study settle"))
    assert ("2 answers to settle" in card, "I said a miss; they say correct" in card, WRONG in card) == (True,) * 3
    replies = await chat.press("Partly right", who="boss", channel="#study")
    assert with_words(replies, "An admin settled").to == "ana"
    with_words(replies, "I couldn't decide")
    with_words(await chat.press("Correct", who="boss"), "Nothing is waiting")
    assert "already settled" in only(await chat.press("Correct", who="boss"))
    assert "1. bob · 3 points\n2. ana · 2 points\n3. boss · 1 point" in only(await study.admin("/leaderboard"))
    assert await chat.rows("SELECT credit FROM topic_totals ORDER BY learner_id") == [(1,), (0.5,), (1,), (0,)]


async def test_the_report_has_channel_answers_only_and_no_formula(chat, study):
    await chat.miss(BANK.questions["java/hashmap-internals"])
    await chat.miss(who="private")
    await study.admin(f"/study now {QUESTION.id}")
    await study.answer("ana", QUESTION.answer)
    await study.answer("=HYPERLINK(1)", "idk")
    report = only(await study.admin("/study report"))
    assert (report.to, "Java" in report, "- private" in report) == ("boss", False, False)
    assert "ana: answered 1 of 1, 1 correct" in report
    assert "Arrays, lists and hashing: 50% over 2 answers" in report
    rows = list(csv.reader(Path(report.files[0]).read_text("utf-8-sig").splitlines()))
    assert [row[:7] for row in rows[1:]] == [
        ["ana", "1", "1", "0", "0", "0", "3"],
        ["'=HYPERLINK(1)", "1", "0", "0", "1", "0", "1"],
    ]


async def test_moving_the_time_later_brings_no_second_question_that_day(chat, study):
    await study.admin("/study queue")
    await chat.say("/settings timezone:Tokyo", who="boss")
    await study.admin("/study setup time:9")
    assert len(posted(await chat.at("2027-01-05T09:00+09:00"))) == 1
    await study.admin("/study setup time:10")
    assert await chat.at("2027-01-05T10:00+09:00") == []


async def test_a_queued_question_is_posted_before_any_is_repeated(study):
    await study.admin("/study setup topic:java-jdbc")
    await study.admin("/study queue")
    size = len(BANK.in_topic("java-jdbc"))
    assert len({only(posted(await study.admin("/study now java-jdbc"))) for _ in range(size)}) == size
