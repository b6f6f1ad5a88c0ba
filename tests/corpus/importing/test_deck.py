"""Duplicates, keys, long sides and difficulty, whatever the format."""

import pytest

from corpus.importing.deck import SIDE_LIMIT
from corpus.importing.phrasing import estimate
from tests.corpus.importing.decks import sides


def test_a_repeat_gives_its_answer_and_a_different_answer_is_kept(read):
    parsed = read(
        "Question\tAnswer\nWhat is C?\t\nwhat  is c\tA language\nWhat is C.\tA note\nWhat is C++?\t\nWHAT IS C\t"
    )
    assert sides(parsed) == [("What is C?", "A language"), ("What is C.", "A note"), ("What is C++?", "")]
    assert parsed.duplicates == 2
    assert "different answer" in parsed.notes[0]
    assert len({card.key for card in parsed.cards}) == 3


def test_a_key_outlasts_a_new_answer_position_and_format(read):
    assert read("Why?\tSo").cards[0].key == read("### How?\nThus\n### why\nBecause", "a.md").cards[1].key


def test_a_huge_embedded_image_does_not_cost_the_text_after_it(read):
    parsed = read(f'#html:true\n#separator:tab\nWhy?\t<img src="data:image/png;base64,{"A" * 600_000}">So')
    assert sides(parsed) == [("Why?", "[image not imported]So")]


def test_a_long_side_is_shortened_with_its_code_closed(read):
    parsed = read("### Why?\n```py\n" + "x = 1\n" * 3000 + "```", "a.md")
    assert SIDE_LIMIT - 800 < len(parsed.cards[0].answer) <= SIDE_LIMIT
    assert parsed.cards[0].answer.endswith("x = 1\n```\n\n[shortened on import]")
    assert parsed.notes == ("Text over 8,000 characters was shortened (line 1).",)


@pytest.mark.parametrize(
    ("question", "level"),
    [("What is a heap?", "easy"), ("Why is a heap fast?", "medium"), ("How would you design a cache?", "hard")],
)
def test_difficulty(question, level):
    assert estimate(question, "") == level


def test_a_side_cut_before_it_is_converted_is_counted(read):
    parsed = read(f"#separator:tab\n#html:true\nWhy?\tSo{'<b></b>' * 80_000} and more")
    assert "Text over 8,000 characters was shortened (line 3)." in parsed.notes
