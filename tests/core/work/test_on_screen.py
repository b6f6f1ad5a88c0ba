"""Which cards lose their buttons, and which an edit replaces."""

import pytest

from core.chat.ports import Operation, Receipt
from tests.harness import QUESTION, WRONG, only


@pytest.fixture
def cleared(chat, monkeypatch):
    """The cards that lost their buttons, on a terminal that stands for a platform where they can."""
    cards, send = [], chat.terminal.send

    async def sending(delivery):
        await send(delivery)
        if delivery.message.operation is Operation.CLEAR:
            cards.append(delivery.message.card)
        return Receipt(message_id=delivery.nonce)

    monkeypatch.setattr(chat.terminal, "send", sending)
    return cards


async def test_an_aside_leaves_the_question_its_buttons(chat, cleared):
    await chat.say(f"/practice {QUESTION.id}")
    assert only(await chat.say("answer")).buttons == ["Answer"]
    assert "Grade it" in only(await chat.say("?")).buttons
    await chat.say("/settings")
    assert cleared == []
    await chat.say("skip")
    assert len(cleared) == 3
    assert all(card.rows == () for card in cleared)


async def test_feedback_keeps_its_buttons_until_the_round_moves_on_and_other_cards_keep_theirs(chat, cleared):
    await chat.answer(WRONG)
    await chat.say("/topics")
    assert [QUESTION.question in card.body for card in cleared] == [True]
    await chat.press("Next")
    await chat.press("Stop")
    assert [card.title for card in cleared[1:2]] == ["Incorrect"]
    assert len(cleared) == 3


async def test_a_rating_of_a_finished_step_is_a_new_message(chat):
    await chat.answer(QUESTION.answer)
    assert only(await chat.press("Hard")).edited
    await chat.press("Next")
    rated = only(await chat.press("Easy"))
    assert ("Rated Easy" in rated, rated.edited) == (True, False)


async def test_a_verdict_takes_the_place_of_the_one_before(chat):
    await chat.answer(WRONG)
    await chat.press("I was right")
    card = only(await chat.press("I was wrong"))
    assert card.text.startswith("Counted as a miss")
    assert (card.text.count("on your word"), QUESTION.answer in card) == (1, True)


async def test_few_cards_are_kept_and_no_words_of_those_that_cannot_be_amended(chat):
    for _ in range(30):
        await chat.say("/topics")
    assert await chat.rows("SELECT count(*), count(message) FROM sent_cards") == [(21, 0)]
