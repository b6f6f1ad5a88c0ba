"""A spoken answer, through each real client library and the real model."""

from tests.harness import QUESTION
from tests.speech import encoded, spoken

SAID = "A stack is last in, first out."


async def until(person, words):
    while words not in (seen := await person.sees(timeout=120)).text:
        pass
    return seen


async def test_a_recording_is_heard_graded_and_corrected(bot):
    ana = bot.person("ana")
    await ana.command("practice", topic=QUESTION.id, dm=True)
    await ana.sees()
    name = "audio_message.m4a" if "Slack" in type(bot.platform).__name__ else "voice-message.ogg"
    await ana.say("", dm=True, attach=(name, encoded(spoken(SAID), name[-3:])))
    heard = await until(ana, "I heard")
    assert ("first out" in heard.text, "words a minute" in heard.text, heard.buttons) == (True, True, ("Correct it",))
    await ana.sees(timeout=120)
    await ana.press("Correct it")
    assert "first out" in ana.form()["answer"]
    await ana.submit(answer=QUESTION.answer)
    await until(ana, "Graded by")
    assert await bot.rows("SELECT answer FROM attempts") == [(QUESTION.answer,)]
    assert await bot.rows("SELECT answered, counted, credit FROM topic_totals") == [(1, 1, 1)]
