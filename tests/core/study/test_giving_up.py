from tests.harness import QUESTION, only


async def test_giving_up_on_an_assignment_is_a_miss_in_the_report_whatever_is_claimed_later(chat):
    await chat.say(f"/assign {QUESTION.id} due:friday", who="boss", channel="#class")
    await chat.press("Start", who="ann", channel="#class")
    await chat.say("I don't know", who="ann")
    await chat.say("I was right", who="ann")
    assert "assignment, incorrect" in only(await chat.say("/study report member:ann", who="boss", channel="#class"))
