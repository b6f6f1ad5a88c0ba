"""Our own YAML."""

import pytest

from corpus.bank import FOLDER, read_topic
from corpus.importing.model import DeckError
from tests.corpus.importing.decks import filed


def test_a_bundled_topic_keeps_its_rubrics(read):
    path = min(FOLDER.glob("java/*.yaml"))
    topic, questions = read_topic(path)
    cards = read(path.read_bytes()).cards
    for name in ("question", "answer", "hint", "key_points", "misconceptions", "difficulty"):
        assert [getattr(card, name) for card in cards] == [getattr(question, name) for question in questions]
    assert {(card.topic, card.estimated) for card in cards} == {(topic.title, False)}


def test_only_the_question_is_needed(read):
    parsed = read(
        "questions:\n- Why?\n- {question: Is it?, answer: no, key_points: [It is not.], colour: red}\n"
        "- {question: Version?, answer: 1.10}\n- {answer: Alone}\n- {question: {a: b}}\n",
        "a.yaml",
    )
    assert filed(parsed) == [("General", "Why?", ""), ("General", "Is it?", "no"), ("General", "Version?", "1.10")]
    assert parsed.cards[1].key_points[0].text == "It is not."
    assert [skip.where for skip in parsed.skipped] == ["question 4", "question 5"]
    assert parsed.notes == ("The field “colour” is not imported (question 2).",)


def test_a_files_difficulty_is_the_default_and_its_other_fields_are_named(read):
    parsed = read("difficulty: hard\nauthor: me\nquestions:\n- Why?\n- {question: How so, difficulty: easy}", "a.yaml")
    assert [(card.difficulty, card.estimated) for card in parsed.cards] == [("hard", False), ("easy", False)]
    assert parsed.notes == ("The field “author” is not imported.",)


def test_json_and_modest_aliases(read):
    assert filed(read('[{"question": "Why \\ud83d\\ude00?", "answer": null}]')) == [("General", "Why 😀?", "")]
    parsed = read("questions:\n- &a {question: One, answer: So}\n- {<<: *a, question: Two}", "a.yml")
    assert [card.answer for card in parsed.cards] == ["So", "So"]


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)) + "questions: *a12"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "aliases expand"),
        ("questions: &a [*a]", "refers to nothing"),
        ("questions: " + "[" * 50 + "]" * 50, "nested too deeply"),
        ("questions:\n- question: a: b", "line 2"),
        ("questions:\n- question: a\n  question: b", "twice"),
    ],
    ids=range(5),
)
def test_refusals(read, text, cause):
    with pytest.raises(DeckError, match=cause):
        read(text, "a.yaml")


@pytest.mark.parametrize(
    "text",
    [
        '[{"Term": "Why?", "Definition": "So.", "tags": ["Git", "x"]}]',
        '[{"questionText": "Why?", "correctAnswer": "So.", "category": "Git"}]',
        '{"name": "Git", "cards": [{"q": "Why?", "a": "So."}]}',
        '{"deck": {"title": "Git", "description": "x", "flashcards": [{"front": "Why?", "back": "So."}]}}',
        '{"Git": [{"front": "Why?", "back": "So."}]}',
        '{"title": "Git", "cards": [["Why?", "So."]]}',
        '{"q": "Why?", "a": "So.", "deck": "Git"}\n{"q": "Why?", "a": "So."}\n',
        "- front: Why?\n  back: So.\n  subject: Git",
        "- front: Why?\n  back:\xa0So.\n\xa0\xa0subject: Git",
        "title: Git\ncards:\n- Why?: So.",
    ],
)
def test_fields_go_by_the_names_that_columns_have(read, text):
    assert filed(read(text)) == [("Git", "Why?", "So.")]


def test_an_option_is_not_taken_for_the_answer(read):
    assert filed(read('[{"q": "Which?", "a": "One", "b": "Two"}]')) == [("General", "Which?", "")]


def test_unknown_fields_are_named_in_the_refusal(read):
    with pytest.raises(DeckError, match="left, right"):
        read('[{"left": "Why?", "right": "So."}]')
