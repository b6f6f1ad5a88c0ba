"""Quizlet exports whose answers run over several lines or hold code."""

from pathlib import Path

import pytest

from corpus.importing.model import DeckError
from corpus.importing.text.plain import from_plain
from tests.corpus.importing.decks import sides

SAMPLES = Path(__file__).parent / "samples"
DECKS = {
    "prose": [
        ("What is a stack?", "LIFO\npush and pop"),
        ("What is a queue?", "FIFO\nenqueue and dequeue"),
        ("What is a heap?", "A tree\nsmallest on top"),
    ],
    "code": [
        ("Loop in C", "for (i = 0; i < n; i++)\n  sum += a[i];"),
        ("Swap", "t = a; a = b;\nb = t;"),
        ("Increment", "i++;\nor ++i;"),
    ],
    "indented": [
        ("Sum", "while (n) {\n\ttotal += f(n, 2);\n\tif (n)\n\t\tn--;\n}"),
        ("What does i++; do?", "Adds one"),
        ("Forever", "for(;;)\n\twait();"),
        ("Join", "SELECT a, b\nFROM t;"),
    ],
    "mixed": [
        ("latency", "Time for one request; lower is better"),
        ("ACID", "Atomic\nconsistent, isolated\nand durable"),
        ("C++", "A language"),
        ("idempotent", "Safe to repeat"),
    ],
    "acronyms": [
        ("Bytecode", "Run by the JVM and\nmade fast by the JIT at run time"),
        ("Heap", "Where the JVM keeps objects 👨‍💻 until\nthey are collected"),
        ("Stack", "One for each thread\nthat the JVM starts"),
    ],
    "two": [("Counter", "n += 1;\nreturn n;"), ("Reset", "n = 0;")],
}


def shown(cards):
    return [(from_plain(term), from_plain(answer)) for term, answer in cards]


@pytest.mark.parametrize("between_cards", ["\n", ";", "\n\n", "####", "\n---\n"])
@pytest.mark.parametrize("between_sides", ["\t", ",", " - ", "@@@"])
@pytest.mark.parametrize("name", DECKS)
def test_every_choice_of_separators(read, name, between_sides, between_cards):
    text = "".join(between_sides.join(card) + between_cards for card in DECKS[name])
    assert sides(read(text)) == shown(DECKS[name])


@pytest.mark.parametrize(("file", "name"), [("quizlet-code.txt", "code"), ("quizlet-semicolons.txt", "prose")])
def test_samples(read, file, name):
    assert sides(read((SAMPLES / file).read_bytes())) == shown(DECKS[name])


@pytest.mark.parametrize("name", ["prose", "code", "mixed"])
def test_the_last_semicolon_may_be_missing(read, name):
    cards = [*DECKS[name], ("End", "The last\nof them")]
    assert sides(read(";".join(map("\t".join, cards)))) == shown(cards)


def test_signs_in_terms_do_not_part_cards(read):
    cards = [("vector", "An array"), ("std::map", "A tree"), ("std::set", "Keys alone"), ("for(;;)", "x++;")]
    assert sides(read("\n".join(map("\t".join, cards)))) == shown(cards)


def test_a_toss_up_names_its_cause(read):
    with pytest.raises(DeckError, match="semicolons or by new lines"):
        read("Stack\tLIFO\npush;pop\tIts operations")


def test_a_line_that_may_be_either_is_named(read):
    assert any("may be part of an answer (line 2)" in note for note in read("Stack,LIFO\npush, pop\nQueue,FIFO").notes)


def test_a_long_file_that_gives_one_card_says_so(read):
    assert "the file is one card" in read("Stack\t" + "Last in and first out. " * 20).notes[0]


def test_rare_signs_do_not_outdo_a_separator_on_every_line(read):
    cards = [("Heap", "A tree; see std::make_heap"), ("C++", "A language"), ("i++", "Adds one"), ("Map", "A std::map")]
    text = "\n".join(f'{term};"{answer}"' for term, answer in cards)
    assert sides(read(text)) == shown(cards)
