"""Choosing a question, as transcripts."""

import pytest

from tests.harness import BANK, QUESTION, only


def question(replies):
    return BANK.questions[only(replies).question_id]


async def test_a_newcomer_picks_a_track_and_then_stays_with_what_they_practised(chat):
    picker = only(await chat.say("/practice difficulty:hard"))
    assert (picker.question_id, picker.buttons[7:9]) == (None, ["Java", "Python"])
    asked = question(await chat.press("SQL"))
    assert (asked.track, asked.difficulty) == ("sql", "hard")
    await chat.press("Show answer")
    assert {question(await chat.say("/practice")).track for _ in range(10)} == {"sql"}


async def test_tracks_in_the_settings_come_before_those_practised(chat):
    await chat.miss()
    await chat.say("/settings tracks:java,python")
    assert {question(await chat.say("/practice")).track for _ in range(25)} == {"java", "python"}


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("java-collections", {"java-collections"}),
        ("Java Collections", {"java-collections"}),
        ('topic:"Java · Collections"', {"java-collections"}),
        ("concurency", {"java-concurrency"}),
        ("DATA STRUCTURES", {topic.id for topic in BANK.topics_of("dsa")}),
    ],
)
async def test_a_name_needs_no_model_and_next_keeps_it(chat, text, topics):
    seen = {question(await chat.say(f"/practice {text}")).topic}
    for _ in range(12):
        seen.add(question(await chat.press("Skip")).topic)
    assert seen <= topics


async def test_next_keeps_the_difficulty(chat):
    await chat.say("/practice difficulty:easy python")
    for _ in range(4):
        await chat.press("Show answer")
        asked = question(await chat.press("Next"))
        assert (asked.track, asked.difficulty) == ("python", "easy")


async def test_free_text_is_found_by_meaning(chat):
    assert question(await chat.say("/practice how does a hash map work inside")).id in (
        "java/hashmap-internals",
        "dsa/hash-collisions",
    )


@pytest.mark.parametrize("text", ["banana bread", "java/no-such-question", "typography", "php sessions"])
async def test_with_no_close_match_it_says_so_and_suggests_topics(chat, text):
    reply = only(await chat.say(f"/practice {text}"))
    assert (reply.question_id, len(reply.buttons), text in reply) == (None, 3, True)
    assert BANK.label(question(await chat.press(reply.buttons[0])).topic) == reply.buttons[0]


async def test_no_question_returns_within_fifteen(chat):
    asked = [question(await chat.say("/practice java")).id for _ in range(45)]
    assert all(len(set(asked[start : start + 16])) == 16 for start in range(30))


async def test_a_used_up_pool_gives_the_least_recent(chat):
    size = sum(q.difficulty == "hard" for q in BANK.in_topic("sql-transactions"))
    asked = [question(await chat.say("/practice transactions difficulty:hard")).id for _ in range(2 * size)]
    assert len(set(asked)) == size
    assert asked[:size] == asked[size:]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/practice difficulty:brutal", "easy, medium or hard"),
        ("/practice level:hard", "no option called “level”"),
        ("/practice kind:poetry", "choice, design or behavioural"),
        ("/practce", "Did you mean `/practice`?"),
        ("/practice " + "x " * 200, "the limit is 200"),
        ("/review cooking", "no track or topic called “cooking”"),
    ],
)
async def test_a_mistake_is_named_and_the_round_stays_open(chat, line, words):
    await chat.say(f"/practice {QUESTION.id}")
    assert words in only(await chat.say(line))
    assert QUESTION.hint in only(await chat.say("hint"))


async def test_topics_shows_every_topic_and_own_accuracy(chat):
    await chat.answer(QUESTION.answer)
    reply = only(await chat.say("/topics"))
    assert all(topic.title in reply for topic in BANK.topics.values())
    assert reply.text.count("your accuracy 100%") == 1


async def test_completions(chat):
    assert [
        entry.value for entry in await chat.coach.suggest(chat.terminal.origin("ana"), "topic", "java collections")
    ] == ["java-collections"]
    assert [entry.value for entry in await chat.coach.suggest(chat.terminal.origin("ana"), "topic", "b-trees")] == [
        "b-trees"
    ]
    assert (await chat.coach.suggest(chat.terminal.origin("ana"), "timezone", "mumb"))[0].value == "Asia/Kolkata"
    assert len(await chat.coach.suggest(chat.terminal.origin("ana"), "timezone", "a")) == 25


async def test_options_without_their_names_and_lists_of_tracks(chat):
    for line in ("java hard", "Hard java"):
        asked = question(await chat.say(f"/practice {line}"))
        assert (asked.track, asked.difficulty) == ("java", "hard")
    assert "link" in question(await chat.say("/practice hard links")).question
    assert {question(await chat.say("/practice python, sql")).track for _ in range(12)} == {"python", "sql"}


@pytest.mark.parametrize("option", ["kind:whiteboard", "difficulty:hard"])
async def test_an_option_that_contradicts_the_id_is_refused(chat, option):
    refusal = only(await chat.say(f"/practice dsa/stack-vs-queue {option}"))
    assert (refusal.question_id, "Leave out" in refusal) == (None, True)
