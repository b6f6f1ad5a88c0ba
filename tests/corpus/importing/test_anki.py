"""Anki's packages and text exports."""

import pytest

from tests.corpus.importing.decks import filed, package, sides

GENERATIONS = ["anki2", "anki21", "anki21b"]
NOTES = [
    ("g1", "Java::Core", "", ["What is <b>final</b>?", "No&nbsp;change"]),
    ("g2", "Java::IO", "", ["{{c1::Readers::who}} read {{c2::chars {{c3::lazily}}}}, as {{c1::Scanners}} do", "More"]),
]
CARDS = [
    ("Core", "What is final?", "No change"),
    ("IO", "[who] read chars lazily, as […] do", "Readers, Scanners\n\nMore"),
    ("IO", "Readers read […], as Scanners do", "chars lazily\n\nMore"),
    ("IO", "Readers read chars […], as Scanners do", "lazily\n\nMore"),
]


@pytest.mark.parametrize("generation", GENERATIONS)
def test_a_package_and_a_text_export_agree(read, generation):
    rows = "".join("\t".join([guid, deck, *fields]) + "\n" for guid, deck, _, fields in NOTES)
    text = read(f"#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n{rows}")
    assert filed(text) == CARDS
    assert read(package(NOTES, generation)).cards == text.cards
    assert len({card.key for card in text.cards}) == 4


@pytest.mark.parametrize("generation", GENERATIONS)
def test_the_template_says_which_field_is_the_question(read, generation):
    note_type = (["Id", "Reply", "Ask", "Clue"], "{{Ask}}{{hint:Clue}}", "{{FrontSide}}{{#Reply}}{{Reply}}{{/Reply}}")
    parsed = read(package([("g", "Default", " leech big_o ", ["7", "So", "Why?", "Think"])], generation, note_type))
    assert (filed(parsed), parsed.cards[0].hint) == ([("big o", "Why?", "So")], "Think")
    assert "“Id”" in parsed.notes[0]


def test_a_key_follows_the_guid_through_an_edit(read):
    before, after = (read(package([("g", "D", "", [front, "So"])])).cards[0] for front in ("Why?", "How?"))
    assert before.key == after.key


def test_cards_that_depend_on_images(read):
    fronts = ['<img src="a.png">', '<img src="b.png">', "{{c1::image-occlusion:rect:left=.1}}", ""]
    parsed = read(package([(str(n), "D", "", [front, "So"]) for n, front in enumerate(fronts)]))
    assert [card.question for card in parsed.cards] == ["[image not imported: a.png]", "[image not imported: b.png]"]
    assert "(note 1, note 2)" in parsed.notes[0]
    assert [skip.where for skip in parsed.skipped] == ["note 3", "note 4"]


def test_text_that_is_declared_plain_keeps_its_tags(read):
    assert sides(read("#separator:;\n#html:false\nIs <b>x</b> bold?;Yes")) == [("Is <b>x</b> bold?", "Yes")]


def test_a_cloze_may_hide_a_scoped_name(read):
    assert sides(read("#html:true\nUse {{c1::std&#58;&#58;move}}\t")) == [("Use […]", "std::move")]


def test_an_extra_field_in_a_text_export_is_noted(read):
    parsed = read("#separator:tab\n#tags column:4\nWhy?\tSo\t\tsql\nHow?\tThus\tchecked\tsql")
    assert sides(parsed) == [("Why?", "So"), ("How?", "Thus\n\nchecked")]
    assert "A note with more than two fields had the others added to its answer (line 4)." in parsed.notes


def test_the_preview_says_how_the_columns_of_a_text_export_were_read(read):
    [note] = read("#separator:tab\n#guid column:1\n#deck column:2\nSo\tWhy?\tJava\tg1").notes
    assert "column 1 was read as the id, column 2 as the deck, column 3 as the question, column 4 as the answer" in note


def test_reversed_cards_in_a_text_export_are_counted(read):
    optional = "Basic (optional reversed card)"
    rows = f"Basic (and reversed card)\ta\tb\t\n{optional}\tc\td\ty\n{optional}\te\tf\t\nBasic\tg\th\t\n"
    notes = read(f"#separator:tab\n#notetype column:1\n{rows}").notes
    assert "A note with reversed or extra cards gives only its first card (line 3, line 4)." in notes
