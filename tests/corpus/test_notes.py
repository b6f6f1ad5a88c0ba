import yaml

from corpus.notes import FOLDER, notes_on
from tests.harness import BANK


def test_every_concept_question_has_notes_and_no_notes_are_left_over():
    assert [question.id for question in BANK.concepts.values() if not notes_on(question)] == []
    written = [name for path in FOLDER.glob("*/*.yaml") for name in yaml.load(path.read_bytes(), yaml.CSafeLoader)]
    assert sorted(written) == sorted(BANK.concepts)


def test_what_is_said_while_a_question_is_open_holds_no_key_point():
    for question in BANK.concepts.values():
        notes = notes_on(question)
        said = f"{notes.plainly} {notes.assume}".casefold()
        assert not [point for point in question.key_points if point.text.casefold().rstrip(".") in said], question.id
