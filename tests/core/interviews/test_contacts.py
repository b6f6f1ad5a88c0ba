"""A contact goes behind the passphrase and nowhere else, and nothing is mistaken for one."""

import json
from pathlib import Path

import pytest

from core.assistant.masking import mask
from core.chat.cards import WITHHELD
from core.coach import intake
from core.grading.llm.redaction import without_phone_numbers
from tests.core.interviews.test_tracker import ADD, NUMBER, SECRET, enter, look_up, save_contact
from tests.harness import Chat, only

PROPOSAL = "I have an Acme interview on Friday, the recruiter is Kim Lund on +1 415 555 0199"


async def test_a_number_is_refused_in_the_fields_that_anyone_sees(chat):
    for options in ("Acme phone +14155550132", "Acme role:SRE, ring (415) 555-0132"):
        assert "has a phone number" in only(await chat.say(f"/interviews add {options}"))
    await chat.say("/interviews add 1-800 Flowers role:Intern 2027-2028, job 1234567")
    assert await chat.rows("select company from interviews") == [("1-800 Flowers",)]


@pytest.mark.parametrize("name", ["sam123@acme.com", "Sam, room 101"])
async def test_a_contact_in_one_piece_keeps_its_other_digits(chat, name):
    await chat.say(f'/interviews add Acme contact:"{name} +1 415 555 0132"')
    await enter(chat)
    assert await chat.rows("select name, phone from contacts") == [(name, NUMBER)]


async def test_a_fuller_name_keeps_the_number_and_another_name_does_not(chat):
    await save_contact(chat)
    await chat.say('/interviews add Acme contact:"Dr Sam Reyes"')
    assert await chat.rows("select name, phone from contacts") == [("Dr Sam Reyes", NUMBER)]
    assert "replaces" in (await chat.say("/interviews add Acme contact:Kim"))[-1]
    assert await chat.rows("select name, phone from contacts") == [("Kim", "")]


async def test_a_contact_that_awaits_a_first_passphrase_is_offered_again_and_goes_with_its_interview(chat):
    await chat.say(ADD)
    assert "Set one" in (await chat.say("/interviews show Acme"))[-1]
    await chat.say("/interviews remove Acme")
    await chat.press("Confirm")
    assert "Sam" not in str(await chat.rows("select request from passphrases"))
    assert "Nothing is waiting" in only(await enter(chat))


async def test_only_a_number_is_taken_for_the_number_that_was_asked_for_again(chat):
    await chat.say("/interviews add Acme contact:Sam phone:123")
    assert "not a valid phone number" in only(await chat.say("999"))
    assert "not a valid phone number" in only(await chat.say("try 555 01 32"))
    assert "Globex · Sunday 14 March" in only(await chat.say("I've got a Globex interview 2027-03-14"))


async def test_typing_is_still_discarded_while_a_reset_is_considered(chat):
    await save_contact(chat)
    await chat.say("/interviews show Acme")
    await chat.press("Reset")
    assert "discarded" in only(await chat.say(SECRET))
    assert NUMBER in only(await enter(chat))


async def test_an_unconfirmed_contact_does_not_outlive_a_save_or_a_lock_out(chat):
    await save_contact(chat)
    await chat.say(PROPOSAL)
    await chat.say("/interviews add Acme date:friday")
    assert await chat.rows("select * from drafts") == []
    await chat.say(PROPOSAL)
    await look_up(chat, passphrase="wrong one")
    await enter(chat, "wrong two")
    await enter(chat, "wrong three")
    assert await chat.rows("select * from drafts") == []


async def test_an_export_with_an_unconfirmed_contact_stays_out_of_the_outbox(chat, monkeypatch):
    await chat.say(PROPOSAL)
    monkeypatch.setattr("core.turn.enqueue", None)
    records = json.loads(Path(only(await chat.say("/export")).files[0]).read_text())
    assert records["drafts"][0]["fields"]["name"] == "Kim Lund"


async def test_a_proposal_survives_a_question_on_the_side(chat):
    await chat.say(PROPOSAL)
    await chat.say("what interviews do I have?")
    assert "Interview saved" in (await chat.say("yes"))[0]


async def test_figures_in_a_remembered_question_are_not_short_local_numbers(tmp_path, models):
    async with Chat(tmp_path, models, timezone="Europe/London") as chat:
        await chat.say("/interviews add Acme date:today")
        await chat.wait(days=1)
        await chat.press("Add questions", fill={"answer": "Why port 8080, or 65535? Ring 020 7946 0958"})
        assert "Why port 8080, or 65535? Ring [number]" in only(await chat.press("Review"))


async def test_today_in_the_small_hours_is_not_the_day_before(chat):
    await chat.at("2027-01-08T02:00:00Z")
    for word in ("today", "tomorrow"):
        assert "Friday 8 January" in (await chat.say(f"/interviews add Acme date:{word}"))[0]


async def test_a_bare_word_that_starts_a_question_ends_the_wait_for_a_number(chat):
    await chat.miss()
    for word in ("next", "practice"):
        await chat.say("/interviews add Acme phone:123")
        await chat.say(word)
        assert "Model answer" in (await chat.say("65535"))[0]


async def test_saying_goodbye_to_an_open_question_stops_and_is_no_miss(chat):
    await chat.say("/practice java")
    await chat.say("I’m done, thanks!")
    assert await chat.rows("select * from attempts") == await chat.rows("select * from rounds") == []


@pytest.mark.parametrize(
    ("fill", "saved"), [({}, [("Kim Lund", "+14155550199")]), ({"contact": ""}, [("Sam Reyes", NUMBER)])]
)
async def test_a_form_withholds_an_unconfirmed_contact_and_still_saves_it(chat, monkeypatch, fill, saved):
    await save_contact(chat)
    await chat.say(PROPOSAL)
    forms, build = [], intake.build_form
    monkeypatch.setattr(intake, "build_form", lambda *given: forms.append(build(*given)) or forms[-1])
    assert "has a phone number" in only(await chat.press("Edit", fill={"role": "ring +1 415 555 0199"}))
    await chat.press("Try again", fill={"role": "SRE", **fill})
    assert [form.fields[-1].value for form in forms] == [WITHHELD] * 2
    assert "Kim" not in str(forms) and "0199" not in str(forms)
    assert await chat.rows("select name, phone from contacts") == saved


async def test_a_number_with_commas_is_masked_and_read(chat):
    assert mask("ring 415, 555, 0132 after rounds 1, 2, 3")[0] == "ring [phone1] after rounds 1, 2, 3"
    assert without_phone_numbers("+1, 415, 555, 0132 or 256, 512, 1024") == "[phone number] or 256, 512, 1024"
    await chat.say('/interviews add Acme contact:"Sam, +1 415, 555, 0132"')
    await enter(chat)
    assert await chat.rows("select name, phone from contacts") == [("Sam", NUMBER)]
