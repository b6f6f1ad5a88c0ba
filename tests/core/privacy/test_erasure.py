from core.storage.personal_data import PERSONAL_DATA, Held
from tests.core.privacy.steps import link, newest
from tests.harness import DATABASES, QUESTION, Chat, only

SECRET = "The zebrafish is pushed on a stack of plates. "
PERSONAL = [table.name for table, entry in PERSONAL_DATA.items() if isinstance(entry, Held)]


async def held(chat):
    """The personal tables that have rows."""
    return {name for name in PERSONAL if await chat.rows(f"select 1 from {name}")}  # noqa: S608


async def test_nothing_is_left_in_any_row_or_in_the_files_bytes(tmp_path, models):
    def on_disk():
        stored = b"".join(path.read_bytes() for path in tmp_path.glob("coach.db*"))
        return [word for word in (b"zebrafish", b"anastasia", b"roberto") if word in stored]

    async with Chat(tmp_path, models) as chat:
        await chat.answer(SECRET * 100, who="anastasia")
        await chat.answer(SECRET, who="roberto")
        await chat.say("/export", who="roberto")
        await link(chat, "anastasia", "roberto")
        await chat.press("Remind roberto", who="roberto")
        await chat.rows(
            "insert into outbox (account_id, platform, conversation, nonce, created_at, payload, failures) "
            "values (2, 'terminal', 'held', 'n', '2027-01-04', '\"zebrafish\"', 0)"
        )
        await chat.rows(
            "insert into jobs (learner_id, platform, kind, payload, due_at, failures) "
            "values (1, 'slack', 'grade', '\"zebrafish\"', '2027-01-04', 0)"
        )
    assert DATABASES or len(on_disk()) == 3  # PostgreSQL keeps its files to itself.

    async with Chat(tmp_path, models) as chat:
        question = only(await chat.say("/forget", who="anastasia"))
        assert ("2 answers and 1 review card" in question, "“roberto”" in question) == (True, True)
        assert {"attempts", "jobs", "outbox"} <= await held(chat)
        assert "I've erased everything" in only(await chat.press("Confirm", who="anastasia"))
        assert await held(chat) == set()
        assert await chat.wait(days=30) == []
    assert on_disk() == []


async def test_others_keep_a_question_that_both_answered(chat):
    await chat.miss()
    await chat.miss(who="bob")
    await chat.say("/forget")
    await chat.press("Confirm")
    assert "Counted as" in only(await chat.press("I was right", who="bob"))
    assert await chat.rows("select question_id from cards") == [(QUESTION.id,)]


async def test_a_double_click_leaves_no_new_record(chat):
    await chat.say("/forget")
    await chat.press("Confirm")
    assert "I hold nothing about you" in only(await chat.press("Confirm"))
    assert await held(chat) == set()


async def test_a_stale_or_foreign_confirm_erases_nothing(chat):
    async def ask():
        await chat.say("/forget")
        return newest(chat, "Confirm")

    async def is_refused(confirm, who="ana"):
        await chat.terminal.press(chat.terminal.origin(who), confirm)
        return "nothing was erased" in only(await chat.wait(seconds=1))

    from_an_earlier_life = await ask()
    await chat.press("Confirm")
    await chat.miss()
    await chat.miss(who="bob")
    assert await is_refused(from_an_earlier_life)
    confirm = await ask()
    assert await is_refused(confirm, "bob")
    await chat.wait(minutes=10)
    assert await is_refused(confirm)
    from_before_linking = await ask()
    await link(chat)
    assert await is_refused(from_before_linking)
    assert await chat.rows("select count(*) from attempts") == [(2,)]
