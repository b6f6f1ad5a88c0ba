import asyncio

import pytest

from adapters.slack import directory
from adapters.slack.turns import FORM_FAILED
from core.chat.actions import Action, Verb
from core.chat.cards import Card
from core.chat.events import Joined
from core.chat.ports import Audience
from core.domain.accounts import DM, Account, Place
from tests.adapters.slack.conftest import ANSWER, HINT
from tests.servers.slack.workspace import BOT_ID, BOT_USER, CHANNEL, TEAM

DIRECT, IN_CHANNEL = Place("slack", TEAM), Place("slack", TEAM, CHANNEL)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("/practice", "/practice"),
        ("/practice List<T> & user.id", "/practice List<T> & user.id"),
        ("/coach settings remind:9am", "/settings remind:9am"),
        ("/coach  /study now ", "/study now"),
        ("/coach study setup time:9am", "/study setup time:9am"),
        ("/coach study setup nonsense:1", "/study setup nonsense:1"),
        ("/coach", "/help"),
    ],
)
async def test_commands_become_command_lines(door, ana, typed, text):
    await ana.type_command(typed)
    assert (await door.next()).text == text


async def test_an_origin_says_who_and_where(door, ana):
    ana.member.timezone = "Asia/Kolkata"
    origin = await door.origin_of(ana.command("help"))
    assert (origin.account, origin.place, origin.room) == (Account("slack", TEAM, ana.member.id), IN_CHANNEL, DM)
    assert (origin.name, origin.timezone) == ("Ana", "Asia/Kolkata")


async def test_only_the_dm_with_the_bot_is_direct(door, ana):
    assert (await door.origin_of(ana.type_command("/practice", "D0FRIEND"))).place.channel == "D0FRIEND"
    assert (await door.origin_of(ana.command("practice", dm=True))).place == DIRECT


async def test_text_in_a_thread_of_the_dm_is_said_in_the_dm(door, ana):
    await ana.emit("message", channel=ana.member.dm, channel_type="im", text="/coach topics", thread_ts="1.2")
    said = await door.next()
    assert (said.text, said.origin.place) == ("/topics", DIRECT)


async def test_a_mention_is_said_in_its_thread(door, ana):
    await ana.mention("a < b", thread_ts="1.2")
    said = await door.next()
    assert (said.text, said.origin.place) == ("a < b", Place("slack", TEAM, CHANNEL, "1.2"))


async def test_what_is_not_a_person_typing_is_acknowledged_and_ignored(door, ana):
    in_dm = {"channel": ana.member.dm, "channel_type": "im", "text": "noise"}
    await ana.emit("message", **in_dm, user=BOT_USER, bot_id=BOT_ID)
    await ana.emit("message", **in_dm, bot_id="B0OTHER")
    await ana.emit("message", **in_dm, user="USLACKBOT")
    for subtype in ("message_changed", "message_deleted", "bot_message", "not_yet_invented"):
        await ana.emit("message", **in_dm, subtype=subtype)
    await ana.mention("edited", edited={"ts": "1.2"})
    await ana.mention("also arrives as a message", ana.member.dm)
    await ana.emit("member_joined_channel", channel=CHANNEL)
    await ana.emit("app_home_opened", channel=ana.member.dm, tab="about")
    await ana.say("signal")
    assert (await door.next()).text == "signal"


async def test_keys_differ_between_actions_and_repeat_on_redelivery(door, ana):
    await door.reply(await door.origin_of(ana.say("hi")), Audience.ROOM)
    await ana.press("Answer")
    acts = [ana.submit, lambda: ana.command("help"), lambda: ana.say("x"), lambda: ana.press("Hint")]
    keys = set()
    for act in acts + acts[1:]:
        await act()
        await ana.redeliver()
        first, second = await door.next(), await door.next()
        assert first.key == second.key
        keys.add(first.key)
    assert len(keys) == 7


async def test_the_bot_reports_joining_a_channel_and_the_opening_of_its_tab(slack, door, ana):
    await slack.install()
    assert await door.next() == Joined(IN_CHANNEL)
    await ana.emit("app_home_opened", channel=ana.member.dm, tab="messages")
    assert await door.next() == Joined(DIRECT, Account("slack", TEAM, ana.member.id))


async def test_buttons_and_open_forms_outlive_a_restart(slack, door, ana):
    await door.reply(await door.origin_of(ana.say("hi")), Audience.ROOM)
    await ana.press("Answer")
    await slack.disconnect()
    await slack.connect(door)
    await ana.submit(answer="a &lt; <b>", attach=("a.py", b"pass"))
    submitted = await door.next()
    assert (submitted.action, submitted.fields, submitted.origin.place) == (ANSWER, {"answer": "a &lt; <b>"}, DIRECT)
    assert await submitted.files[0].read() == b"pass"
    await ana.press("Hint")
    pressed = await door.next()
    assert (pressed.action, pressed.origin.place) == (HINT, DIRECT)


@pytest.mark.parametrize("audience", [Audience.PRIVATE, Audience.PUBLIC])
async def test_a_form_opened_in_a_channel_is_answered_privately_there(door, ana, audience):
    await door.reply(await door.origin_of(ana.command("help")), audience)
    await ana.sees()
    await ana.press("Answer")
    assert ("/respond/" in ana.member.view["private_metadata"]) == (audience is Audience.PRIVATE)
    origin = await door.origin_of(ana.submit(answer="x"))
    await door.reply(origin, Audience.PRIVATE)
    assert (origin.place, (await ana.sees()).where) == (IN_CHANNEL, "ephemeral")


async def test_a_bare_command_opens_its_form_which_comes_back_from_that_channel(slack, door, ana):
    slack.forbid_posting()
    await ana.command("study setup")
    [pressed] = door.asked_for_form
    assert (pressed.action, pressed.origin.place) == (Action(Verb.STUDY_SET_UP), IN_CHANNEL)
    await slack.disconnect()
    await slack.connect(door)
    origin = await door.origin_of(ana.submit(answer="x"))
    await door.reply(origin, Audience.PRIVATE)
    assert (origin.place, (await ana.sees()).where) == (IN_CHANNEL, "ephemeral")


async def test_a_bare_command_that_opens_no_form_is_told_why(door, ana):
    door.shows = Card("Not here.")
    await ana.command("study setup")
    assert [(seen.text, seen.where) for seen in ana.unread()] == [("Not here.", "ephemeral")]


async def test_a_command_says_whom_it_mentions(slack, door, ana):
    bo, cy = slack.person("Bo").member, slack.person("Cy").member
    await ana.type_command("/coach study cohosts @bo @cy @bo @nobody <@U0TYPED>")
    said = await door.next()
    assert (said.text, said.mentioned) == ("/study cohosts @bo @cy @bo @nobody <@U0TYPED>", {bo.id: "Bo", cy.id: "Cy"})
    await ana.emit("app_mention", channel=CHANNEL, text=f"<@{BOT_USER}> /coach study cohosts <@{cy.id}> <@U0GONE|di>")
    assert (await door.next()).mentioned == {cy.id: "Cy", "U0GONE": "di"}
    await ana.emit("app_mention", channel=CHANNEL, text=f"<@{BOT_USER}> as <@{bo.id}> said")
    assert (await door.next()).mentioned == {}


async def test_a_press_that_opens_no_form_is_told_why(slack, door, ana):
    await door.reply(await door.origin_of(ana.command("help")), Audience.PUBLIC)
    slack.server.fail("views.open", "expired_trigger_id")
    await ana.press("Answer")
    door.shows = Card("That round is over.")
    await ana.press("Answer")
    assert [(seen.text, seen.where) for seen in ana.unread()[1:]] == [
        (FORM_FAILED, "ephemeral"),
        ("That round is over.", "ephemeral"),
    ]


async def test_files_are_fetched_only_on_request_and_fail_as_os_errors(slack, door, ana):
    await ana.say("", attach=("notes.txt", b"heap"))
    [file] = (await door.next()).files
    assert (file.name, file.size, slack.server.calls["download"]) == ("notes.txt", 4, 0)
    assert await file.read() == b"heap"
    slack.server.workspace.files.clear()
    with pytest.raises(OSError, match="could not be reached"):
        await file.read()
    slack.server.scopes.remove("files:read")
    with pytest.raises(OSError, match="web page"):
        await file.read()


async def test_the_token_is_not_sent_to_a_file_on_another_host(slack, door, ana):
    file = slack.server.workspace.share("notes.txt", b"heap")
    file["url_private"] = file["url_private"].replace("127.0.0.1", "localhost")
    await ana.emit("message", channel=ana.member.dm, channel_type="im", subtype="file_share", files=[file])
    with pytest.raises(OSError, match="not stored in Slack"):
        await (await door.next()).files[0].read()
    assert slack.server.calls["download"] == 0


async def test_a_slow_profile_holds_up_no_turn_and_serves_the_next(slack, door, ana, monkeypatch):
    gate = slack.server.stall("users.info")
    with monkeypatch.context() as patch:
        patch.setattr(directory, "PATIENCE_SECONDS", 0.01)
        assert (await door.origin_of(ana.say("one"))).timezone == ""
    gate.set()
    assert (await door.origin_of(ana.say("two"))).timezone == "UTC"
    assert slack.server.calls["users.info"] == 1


async def test_a_failed_profile_is_not_asked_for_at_every_turn(slack, door, ana):
    slack.server.rate_limit("users.info", 60)
    for text in ("one", "two"):
        assert (await door.origin_of(ana.say(text))).name == ""
    assert slack.server.calls["users.info"] == 1


async def test_profiles_expire(slack, ana, monkeypatch, door):
    monkeypatch.setattr(directory, "PROFILE_SECONDS", 0)
    await slack.disconnect()
    await slack.connect(door)
    await door.origin_of(ana.say("one"))
    ana.member.timezone = "Europe/Berlin"
    assert (await door.origin_of(ana.say("two"))).timezone == "Europe/Berlin"


async def test_hundreds_of_people_are_acknowledged_while_the_core_is_busy(slack, door):
    door.free.clear()
    people = [slack.person(f"p{number}") for number in range(200)]
    try:
        await asyncio.gather(*(person.command("practice") for person in people))
        assert {(await door.next()).origin.account.user for _ in people} == {person.member.id for person in people}
    finally:
        door.free.set()


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"    total += {number} if a < b else 0" for number in range(300)).strip(),
        " ".join(f"word{number}" for number in range(700)),
    ],
    ids=["lines", "one paragraph"],
)
async def test_a_long_message_that_slack_splits_is_one_answer(slack, door, ana, text):
    await ana.say(text)
    await ana.redeliver()
    await slack.person("Bo").say("hello")
    said = {each.origin.name: each.text for each in (await door.next(), await door.next())}
    assert (said["Bo"], said["Ana"].split(), door.events.empty()) == ("hello", text.split(), True)
    assert said["Ana"].count("\n    total") == text.count("\n    total")
