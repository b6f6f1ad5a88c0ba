import json
from pathlib import Path

import pytest

from adapters.terminal.adapter import TerminalError
from core.domain import phones
from tests.core.privacy.steps import code_of, newest
from tests.harness import Chat, only

SECRET = "purple otter canoe"
NUMBER = "+14155550132"
ADD = '/interviews add Acme contact:"Sam Reyes" phone:"+1 (415) 555-0132"'


async def enter(chat, passphrase=SECRET, who="ana"):
    return await chat.press("Passphrase", fill={"passphrase": passphrase}, who=who)


async def save_contact(chat, who="ana"):
    await chat.say(ADD, who=who)
    assert "is set" in only(await enter(chat, who=who))


async def look_up(chat, what="Acme", passphrase=SECRET, who="ana"):
    assert "needs your passphrase" in only(await chat.say(f"/interviews show {what}", who=who))
    return only(await enter(chat, passphrase, who))


def stored(chat):
    """Every byte of the database, its log and the terminal's own state."""
    return b"".join(path.read_bytes() for path in chat.folder.rglob("*") if path.is_file())


@pytest.mark.usefixtures("real_hashing")
async def test_a_contact_is_saved_with_the_first_passphrase_and_found_by_company_or_number(chat):
    saved, asked = await chat.say(ADD)
    assert "Acme" in saved
    assert "don't mask" in asked and "can read its database" in asked
    assert await chat.rows("select * from contacts") == []
    await chat.restart()
    assert "at least 6" in only(await enter(chat, "abc"))
    await enter(chat)
    assert await chat.rows("select name, phone from contacts") == [("Sam Reyes", NUMBER)]
    assert (await chat.rows("select digest from passphrases"))[0][0].startswith("$argon2id$")
    assert "Sam" not in only(await chat.say("/interviews list"))
    for what in ("acme inc.", "phone:+1-415-555-0132", NUMBER):
        assert f"Sam Reyes, {NUMBER}" in await look_up(chat, what)
    assert "no interview that matches" in await look_up(chat, "Globex")
    assert "Nothing is waiting" in only(await enter(chat))


async def test_the_passphrase_is_written_nowhere_and_a_contact_never_enters_the_outbox(chat, capfd):
    await chat.say(ADD)
    assert "discarded" in only(await chat.say(SECRET))
    assert "discarded" in only(await chat.say("/purple otter canoe"))
    await enter(chat, "otter")
    await enter(chat)
    await chat.rows("update contacts set name = 'Sam ' || 'Quill'")
    await look_up(chat, passphrase="wrong otter")
    assert "Sam Quill" in only(await enter(chat))
    assert b"otter" not in stored(chat)
    assert b"Contact: Sam" not in stored(chat)
    assert "otter" not in "".join(capfd.readouterr())


async def test_an_invalid_number_is_asked_for_again_and_the_rest_is_kept(tmp_path, models):
    async with Chat(tmp_path, models, timezone="Europe/London") as chat:
        *_, again = await chat.say("/interviews add Acme role:SRE date:friday tracks:sql contact:Sam phone:12345")
        assert "not a valid phone number" in again
        await chat.restart()
        assert "not a valid phone number" in only(await chat.press("Enter", fill={"phone": "999"}))
        assert "Set one" in only(await chat.say("it's 020 7946 0958"))
        await enter(chat)
        found = await look_up(chat)
        assert "Acme · SRE · Friday 8 January 2027 (in 4 days) · SQL" in found
        assert "Sam, +442079460958" in found


async def test_the_form_takes_a_name_and_a_number_in_one_field_and_keeps_its_text_when_refused(chat):
    await chat.say("/interviews list")
    fill = {"company": "Acme", "date": "someday", "contact": f"Sam Reyes, {NUMBER}"}
    assert "as a date" in only(await chat.press("Add", fill=fill))
    await chat.press("Try again", fill={"date": ""})
    await enter(chat)
    assert await chat.rows("select name, phone from contacts") == [("Sam Reyes", NUMBER)]
    assert await chat.rows("select * from drafts") == []


async def test_a_denial_is_the_same_whether_or_not_the_record_exists(chat):
    await save_contact(chat)
    real = await look_up(chat, "Acme", "wrong one")
    await enter(chat)
    assert await look_up(chat, "Globex", "wrong one") == real


async def test_three_wrong_passphrases_lock_look_ups_for_fifteen_minutes_across_restarts(chat):
    await save_contact(chat)
    assert "2 tries left" in await look_up(chat, passphrase="wrong one")
    await chat.restart()
    assert "1 try left" in only(await enter(chat, "wrong two"))
    assert "ended this conversation" in only(await enter(chat, "wrong three"))
    await chat.restart()
    await chat.wait(minutes=14)
    for command in ("/interviews show Acme", "/export", "/link"):
        assert "locked. Try again in 1 minute" in only(await chat.say(command))
    assert "locked" in only(await enter(chat))
    await chat.wait(minutes=1)
    assert NUMBER in await look_up(chat)


async def test_export_asks_for_the_passphrase_and_leaves_out_its_digest(chat):
    await save_contact(chat)
    assert only(await chat.say("/export")).files == []
    assert only(await enter(chat, "wrong one")).files == []
    text = Path(only(await enter(chat)).files[0]).read_text()
    assert json.loads(text)["contacts"][0]["phone"] == NUMBER
    assert "argon2" not in text


@pytest.mark.parametrize("claimant_has_it", [True, False])
async def test_linking_asks_for_the_passphrase_which_then_guards_both_accounts(chat, claimant_has_it):
    await save_contact(chat)
    await chat.say("/interviews add Globex contact:Kim", who="bob")
    await chat.press("Cancel", who="bob")
    if claimant_has_it:
        code = await code_of(chat, "bob")
        assert "needs your passphrase" in only(await chat.say(f"/link {code}"))
        assert code.encode() not in stored(chat)
        await enter(chat)
    else:
        assert "needs your passphrase" in only(await chat.say("/link"))
        await chat.say(f"/link {only(await enter(chat)).text.split()[3]}", who="bob")
    await chat.press("Confirm", who="bob" if claimant_has_it else "ana")
    assert "wrong" in await look_up(chat, passphrase="a guess", who="bob")
    assert NUMBER in await look_up(chat, who="bob")


async def test_resetting_erases_the_contacts_and_nothing_else(chat):
    await chat.miss()
    await save_contact(chat)
    await save_contact(chat, "bob")
    await chat.say("/interviews show Acme")
    await chat.press("Reset")
    await chat.terminal.press(chat.terminal.origin("bob"), newest(chat, "Confirm"))
    assert len(await chat.rows("select * from contacts")) == 2
    await chat.press("Confirm")
    assert "Contact: none saved" in only(await chat.say("/interviews show Acme"))
    assert NUMBER in await look_up(chat, who="bob")
    assert len(await chat.rows("select * from attempts")) == 1


async def test_nobody_reaches_anothers_interview(chat):
    await save_contact(chat)
    await chat.say("/interviews remove acme")
    assert "no interview that matches" in only(await chat.say("/interviews show Acme", who="bob"))
    with pytest.raises(TerminalError):
        await enter(chat, who="bob")
    await chat.terminal.press(chat.terminal.origin("bob"), newest(chat, "Confirm"))
    assert len(await chat.rows("select * from contacts")) == 1
    await chat.press("Confirm")
    assert await chat.rows("select * from interviews") == await chat.rows("select * from contacts") == []


async def test_a_command_ends_the_wait_so_that_an_answer_is_not_discarded(chat):
    await chat.say(ADD)
    assert "Model answer" in await chat.miss()


async def test_adding_to_an_interview_changes_it_unless_the_role_differs(chat):
    await chat.say("/interviews add Acme role:SRE")
    assert "Interview updated" in (await chat.say("/interviews add ACME tracks:java"))[0]
    await chat.say("/interviews add Acme role:Manager")
    assert await chat.rows("select company, role from interviews order by id") == [("Acme", "SRE"), ("Acme", "Manager")]
    assert "today or later" in only(await chat.say("/interviews add Acme date:2026-01-01"))


async def test_a_weekday_that_disagrees_is_asked_about_and_the_rest_of_the_command_is_kept(chat):
    asked = only(await chat.say(f'{ADD} role:SRE tracks:sql date:"Monday 18 March"'))
    assert "Thursday 18 March 2027 or Monday 15 March 2027" in asked
    assert await chat.rows("select * from interviews") == []
    await chat.restart()
    assert "Monday 15 March" in only(await chat.say("monday"))
    await chat.say("yes")
    await enter(chat)
    found = await look_up(chat)
    assert "Acme · SRE · Monday 15 March 2027" in found and "SQL" in found and f"Sam Reyes, {NUMBER}" in found


async def test_the_form_asks_for_an_unclear_day_too(chat):
    await chat.say(f'{ADD} role:SRE date:"next week"')
    assert "is a Thursday" in only(await chat.press("Enter the day", fill={"date": "Monday 18 March"}))
    assert "Acme · SRE · Thursday 18 March" in (await chat.press("Try again", fill={"date": "18 March"}))[0]
    await enter(chat)
    assert await chat.rows("select name, phone from contacts") == [("Sam Reyes", NUMBER)]


async def test_a_sentence_with_no_one_day_is_asked_about(chat):
    assert "Which day" in only(await chat.say("I have an interview at Stripe next week"))
    assert "Stripe · Tuesday 12 January" in only(await chat.say("tuesday"))
    await chat.say("cancel")
    assert "Stripe · Monday 18 January" in only(await chat.say("I have an interview at Stripe two weeks from now"))


@pytest.mark.parametrize(
    ("zone", "typed", "number"),
    [
        ("America/Los_Angeles", "(415) 555-0132", NUMBER),
        ("Asia/Calcutta", "98765 43210", "+919876543210"),
        ("Europe/Berlin", "+1 415 555 0132", NUMBER),
        ("UTC", "415 555 0132", None),
    ],
)
def test_a_number_without_a_country_code_is_of_the_learners_zone(zone, typed, number):
    assert phones.normalise(typed, phones.region_of(zone)) == number


async def test_a_rating_whose_review_is_brought_forward_says_why(chat):
    await chat.say("/interviews add Acme date:friday")
    buttons = [label for label in (await chat.miss()).buttons if " · " in label]
    assert [label.endswith("early for your interview") for label in buttons] == [False, False, False, True]
