import json

import pytest

from core.chat.events import Invoked, Origin, Pressed
from core.chat.ports import Receipt
from core.domain.accounts import Account, Place
from tests.core.privacy.steps import by_name, code_of, learners, link, newest
from tests.harness import BANK, QUESTION, only, open_coach

FIRST, SECOND = BANK.in_topic("sql-queries")[:2]


async def test_a_code_is_claimed_then_confirmed_and_both_are_told(chat):
    code = await code_of(chat, "ana")
    told = by_name(await chat.say(f"/link {code}", who="bob"))
    assert "That code is from “ana” in the terminal" in told["bob"]
    assert "Your code was entered by “bob” in the terminal" in told["ana"]
    assert (told["ana"].buttons, told["bob"].buttons, await learners(chat)) == (["Confirm", "Decline"], [], 2)
    await chat.restart()
    told = by_name(await chat.press("Confirm"))
    assert ["Accounts linked" in told[name] for name in ("ana", "bob")] == [True, True]
    assert told["bob"].buttons == ["Remind ana in the terminal", "Remind bob in the terminal"]
    assert await chat.rows("select count(*) from learners") == [(1,)]
    assert "already answered" in only(await chat.press("Confirm"))


@pytest.mark.parametrize("typed", [str.lower, " ".join, lambda code: code.replace("-", ""), "`{}`".format])
async def test_case_spaces_and_dashes_do_not_matter(chat, typed):
    assert len(await chat.say(f"/link {typed(await code_of(chat, 'ana'))}", who="bob")) == 2


@pytest.mark.sqlite
async def test_the_code_is_never_written_to_disk(chat):
    code = await code_of(chat, "ana")
    await chat.say(f"/link {code}")
    await chat.say(f"/link {code}", who="bob")
    stored = b"".join(path.read_bytes() for path in chat.folder.glob("coach.db*"))
    assert b"Your code was entered" in stored
    assert [form for form in (code, code.replace("-", "")) if form.encode() in stored] == []


async def test_a_code_ends_when_it_is_used_replaced_or_ten_minutes_old(chat):
    replaced, used = await code_of(chat, "ana"), await code_of(chat, "ana")
    old = await code_of(chat, "dee")
    assert "wrong, used or expired" in only(await chat.say(f"/link {replaced}", who="cy"))
    await chat.wait(minutes=9, seconds=59)
    assert len(await chat.say(f"/link {used}", who="bob")) == 2
    assert "wrong, used or expired" in only(await chat.say(f"/link {used}", who="cy"))
    await chat.wait(seconds=1)
    assert "wrong, used or expired" in only(await chat.say(f"/link {old}", who="cy"))
    await chat.wait(minutes=10)
    assert "expired" in only(await chat.press("Confirm"))
    assert await learners(chat) == 4


async def test_five_wrong_codes_lock_the_account_out_even_for_the_right_one(chat):
    for left in ("4 tries", "3 tries", "2 tries", "1 try", "Try again in 10 minutes"):
        assert left in only(await chat.say("/link AAAA-AAAA", who="bob"))
    await chat.restart()
    await chat.wait(minutes=9)
    await code_of(chat, "bob")
    await chat.say("/link cancel", who="bob")
    code = await code_of(chat, "ana")
    assert "Try again in 1 minute" in only(await chat.say(f"/link {code}", who="bob"))
    await chat.wait(minutes=1)
    assert len(await chat.say(f"/link {code}", who="bob")) == 2


async def test_ones_own_code_is_explained_and_stays_usable(chat):
    await link(chat)
    code = await code_of(chat, "ana")
    assert "this account's own code" in only(await chat.say(f"/link {code}"))
    assert "already linked" in only(await chat.say(f"/link {code}", who="bob"))
    assert len(await chat.say(f"/link {code}", who="cy")) == 2


async def test_only_the_issuing_account_can_confirm(chat):
    await link(chat)
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="cy")
    confirm = newest(chat, "Confirm")
    for name in ("bob", "cy"):
        await chat.terminal.press(chat.terminal.origin(name), confirm)
        assert "for another account" in only(await chat.wait(seconds=1))
    assert await learners(chat) == 2


async def test_a_declined_request_is_over_and_its_button_does_not_serve_the_next(chat):
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="bob")
    old = newest(chat, "Confirm")
    told = by_name(await chat.press("Decline"))
    assert ("Nothing was shared" in told["ana"], "declined" in told["bob"]) == (True, True)
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="cy")
    await chat.terminal.press(chat.terminal.origin("ana"), old)
    assert await learners(chat) == 3


async def test_a_claimant_can_take_the_request_back(chat):
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="bob")
    assert "Cancelled" in only(await chat.say("/link cancel", who="bob"))
    await chat.press("Confirm")
    assert await learners(chat) == 2


async def test_link_shows_the_waiting_request_and_whoever_would_come_along(chat):
    await link(chat, "bob", "cy")
    await chat.say(f"/link {await code_of(chat, 'ana')}", who="bob")
    request = only(await chat.say("/link"))
    assert (request.buttons, "linked with “cy”" in request) == (["Confirm", "Decline"], True)
    await chat.press("Confirm")
    assert await learners(chat) == 1


class Slack:
    platform = "slack"
    origin = Origin(Account("slack", "T1", "U1"), Place("slack", "T1"), name="Ana", timezone="Asia/Tokyo")

    def __init__(self):
        self.cards = []

    async def send(self, delivery):
        self.cards.append(delivery.message.card)
        return Receipt()


async def test_the_issuer_may_be_served_by_another_process(chat, models):
    slack = Slack()
    async with open_coach(chat.folder, models, chat.clock) as other:
        other.attach(slack)
        await other.handle(Invoked("1", slack.origin, "link"))
        assert "`/coach link` shows the request" in only(await chat.say(f"/link {slack.cards[0].title.split()[-1]}"))
        other.run_due()
        await other.settle()
        await other.handle(Pressed("2", slack.origin, slack.cards[1].buttons[0].action))
    assert "Ana on Slack" in only(await chat.wait(seconds=1))
    assert "Asia/Tokyo" in only(await chat.say("/settings"))


async def test_a_merged_history_equals_one_that_was_never_apart(chat):
    for who, question, rating in (
        ("ana", FIRST, "Good"),
        ("bob", FIRST, "Easy"),
        ("bob", SECOND, "Hard"),
        ("ana", FIRST, "Hard"),
    ):
        for name in (who, "cy"):
            await chat.miss(question, who=name)
            await chat.say("I was right", who=name)
            await chat.say(rating, who=name)
        await chat.wait(hours=13)
    await link(chat)
    for query in (
        "select question_id, due, stability, difficulty, rated_on from cards",
        "select topic, answered, counted, credit from topic_totals",
        "select day, answered, counted, credit from day_totals",
        "select attempts.at, verdict from attempts join grades on attempt_id = attempts.id",
        "select attempts.at, rating from attempts join ratings on attempt_id = attempts.id",
        "select started_at from sessions",
    ):
        merged, whole = [
            await chat.rows(f"{query} where learner_id = (select learner_id from accounts where user_id = '{name}')")  # noqa: S608
            for name in ("bob", "cy")
        ]
        assert sorted(merged) == sorted(whole) != []


@pytest.mark.parametrize(("older", "newer"), [("ana", "bob"), ("bob", "ana")])
async def test_the_newer_round_is_kept(chat, older, newer):
    await chat.say(f"/practice {FIRST.id}", who=older)
    await chat.wait(seconds=1)
    await chat.say(f"/practice {QUESTION.id}", who=newer)
    await link(chat)
    assert "earlier question" in only(await chat.press("Hint", who=older))
    assert only(await chat.press("Hint", who=newer)).question_id == QUESTION.id


async def test_settings_are_combined_and_the_issuers_win(chat):
    await chat.say("/settings cap:5 timezone:Berlin")
    await chat.say("/settings cap:9 timezone:Tokyo remind:8am tracks:sql leaderboard:off", who="bob")
    await chat.miss(who="bob")
    assert "bob in the terminal: gets your reminders, at 08:00" in (await link(chat))["ana"]
    settings = only(await chat.say("/settings"))
    expected = ("at most: 5", "Europe/Berlin", "reminder: 08:00", "Tracks: SQL", "leaderboards: off")
    assert [words for words in expected if words not in settings] == []
    assert await chat.at("2027-01-05T07:59:00+01:00") == []
    assert only(await chat.wait(minutes=1)).to == "bob"


async def test_past_rests_are_kept_and_those_that_gave_way_end(chat):
    await chat.say("/settings quiet:sat pause:2")
    await chat.say("/settings quiet:sun pause:30", who="bob")
    await chat.wait(days=7)
    await link(chat)
    assert sorted(await chat.rows("select weekdays, until from rests")) == [
        ("[0, 1, 2, 3, 4, 5, 6]", "2027-01-06"),
        ("[0, 1, 2, 3, 4, 5, 6]", "2027-02-03"),
        ("[5]", None),
        ("[6]", "2027-01-11"),
    ]


async def test_reminders_go_to_the_one_chosen_account(chat):
    await chat.miss()
    assert "Reminders are off" in (await link(chat))["ana"]
    assert "remind “bob” in the terminal at 09:00" in only(await chat.press("Remind bob"))
    assert only(await chat.wait(days=1)).to == "bob"
    await chat.press("Remind ana", who="bob")
    assert only(await chat.wait(days=1)).to == "ana"


@pytest.mark.parametrize("presser", ["ana", "bob"])
async def test_an_unlinked_account_starts_afresh_and_the_history_stays(chat, presser):
    await chat.miss(who="bob")
    await chat.say("/settings remind:9am leaderboard:off", who="bob")
    await link(chat)
    assert only(await chat.say("/link", who=presser)).buttons[2:] == [
        "Unlink bob in the terminal",
        "Unlink ana in the terminal",
    ]
    assert only(await chat.press("Unlink bob", who=presser)).buttons == ["Confirm"]
    assert await learners(chat) == 1
    told = by_name(await chat.press("Confirm", who=presser))
    assert ("starts afresh" in told["bob"], "reminders now come here" in told["ana"]) == (True, True)
    assert "nothing changed" in only(await chat.press("Confirm", who=presser))
    assert "nothing changed" in only(await chat.press("Remind ana", who="bob"))
    assert only(await chat.wait(days=1)).to == "ana"
    assert only(await chat.say("/review")).question_id == QUESTION.id
    assert only(await chat.say("/review", who="bob")).question_id is None
    settings = only(await chat.say("/settings", who="bob"))
    assert ("reminder: off" in settings, "leaderboards: off" in settings) == (True, True)


async def test_work_that_an_unlinked_account_left_ends_on_one_that_stays(chat):
    await link(chat)
    origin = {
        "account": {"platform": "terminal", "workspace": "local", "user": "bob"},
        "place": {"platform": "terminal"},
    }
    payload = json.dumps({"origin": origin, "job": {"account_id": 2}}).replace(":", "\\:")
    await chat.rows(
        "insert into jobs (learner_id, platform, kind, payload, holder, due_at, failures) "  # noqa: S608
        f"values (1, 'terminal', 'export', '{payload}', 'dead', '2030-01-01', 0)"
    )
    await chat.say("/link")
    await chat.press("Unlink bob")
    await chat.press("Confirm")
    sent = only(await chat.wait(seconds=1))
    assert (sent.to, len(sent.files)) == ("ana", 3)
