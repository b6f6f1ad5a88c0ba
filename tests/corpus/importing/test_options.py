"""Multiple-choice tables and lists."""

import json
from pathlib import Path

import pytest

from corpus.importing.model import DeckError
from tests.corpus.importing.decks import sides, workbook

SAMPLE = Path(__file__).parent / "samples" / "multiple-choice.csv"
HEAD = "Question,Option A,Option B,Option C,Option D,Answer\n"
GOOD = "Which is last in and first out?,Stack,Queue,,,A\n"


def choices(parsed):
    return [([option.text for option in card.options], card.answer) for card in parsed.cards]


def test_the_sample_keeps_the_keys_that_its_questions_have_as_ordinary_cards(read):
    parsed = read(SAMPLE.read_bytes())
    assert choices(parsed) == [(["Stack", "Queue", "Heap", "Set"], "Queue"), (["INNER", "CROSS", "LEFT"], "LEFT")]
    plain = read("Question,Answer\n" + "".join(f"{card.question},2\n" for card in parsed.cards))
    assert [card.key for card in parsed.cards] == [card.key for card in plain.cards]


def test_kahoots_template(read):
    head = [None, "Question - max 120 characters", *(f"Answer {n} - max 75 characters" for n in range(1, 5))]
    head += ["Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs", "Correct answer(s) - choose at least one"]
    rows = [[], [None, "Quiz template"], [None, "Add questions, and answers. Have fun!"], [], head]
    rows += [[1, "Bits in a nibble?", 1, 2, 8, 4, 20, 4], [2, "Two cubed?", 8, 1, None, None, 20, 1], [3], [4]]
    parsed = read(workbook({"Sheet1": rows}))
    assert choices(parsed) == [(["1", "2", "8", "4"], "4"), (["8", "1"], "8")]
    assert [row.where for row in parsed.skipped] == ["Sheet1 row 2", "Sheet1 row 3"]


@pytest.mark.parametrize(
    "text",
    [
        '"Blooket\nImport Template",,,,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)",'
        '"Correct Answer(s)\n(Only include Answer #)"\n1,Which?,Stack,Queue,Heap,2\n2,,,,,',
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\n"
        "Which?,Multiple Choice,Stack,Queue,Heap,2",
        "Gimkit Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
        "Which?,Queue,Stack,Heap",
        "Question\tA\tB\tC\tCorrect\nWhich?\tA) Stack\tB) Queue\tC) Heap\tB) Queue",
        "Question,A,B,C,Correct answer\uff08s\uff09\nWhich?,Stack,Queue,Heap,\uff22",
        "question;choice1;choice2;choice3;choice4;key\nWhich?;Stack;;Queue;Heap;3",
        "| Question | A | B | C | **Answer** |\n|---|---|---|---|---|\n| Which? | Stack | Queue | Heap | **B** |",
        '[{"question": "Which?", "options": ["Stack", "Queue", "Heap"], "answer": "Queue"}]',
        '[{"question": "Which?", "correct_answer": "Queue", "incorrect_answers": ["Stack", "Heap"]}]',
        "- question: Which?\n  options: {A: Stack, B: Queue, C: Heap}\n  answer: B",
        *(
            f"{HEAD}Which?,Stack,Queue,Heap,,{key}"
            for key in ("B", "b)", "(b)", "2", "2.0", "2.", "Option B", "option 2", "queue", "B. Queue")
        ),
    ],
)
def test_layouts_and_keys(read, text):
    [(options, answer)] = choices(read(text))
    assert (sorted(options), answer) == (["Heap", "Queue", "Stack"], "Queue")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ('w,x,y,z,"1,3"', "several right answers"),
        ("w,x,y,z,A and C", "several right answers"),
        ("w,x,y,z,AC", "several right answers"),
        ("w,x,y,z,w; y", "several right answers"),
        ("w,x,,z,C", "names none"),
        ("w,x,y,z,5", "names none"),
        ("w,x,y,z,B) y", "names none"),
        ("w,x,y,z,0", "from 0 or from 1"),
        ("w,x,y,z,", "does not say"),
        ("w,w,y,z,A", "are the same"),
        ("2,4,8,16,2", "ambiguous"),
        (",,,,B", "it has none"),
        ("w,x,y,z,A,B", "more cells"),
    ],
)
def test_a_doubtful_row_is_skipped_with_its_cause(read, row, cause):
    parsed = read(f"{HEAD}{GOOD}Which?,{row}")
    assert (len(parsed.cards), [cause in each.reason for each in parsed.skipped]) == (1, [True])


def test_options_with_no_question_column_are_refused(read):
    with pytest.raises(DeckError, match="no Question column"):
        read("Answer 1,Answer 2,Answer 3,Correct answer(s)\nStack,Queue,Heap,2\nINNER,CROSS,LEFT,3")


def test_more_than_five_options(read):
    parsed = read("Question,A,B,C,D,E,F,Answer\nOne?,u,v,w,x,y,z,A\nTwo?,u,v,,,,z,F")
    assert (choices(parsed), "6 options" in parsed.skipped[0].reason) == ([(["u", "v", "z"], "z")], True)


@pytest.mark.parametrize(
    ("other", "row", "answers"),
    [
        ("2", "2,4,8,16,2", ["4"]),
        ("Queue", "2,4,8,16,2", ["2"]),
        ("Queue", "3,5,6,7,4", []),
        ("Queue", "3,5,6,7,Option B", ["5"]),
        ("B", "C,Go,Java,R,C", ["Java"]),
        ("Queue", "C,Go,Java,R,C", ["C"]),
    ],
)
def test_the_column_settles_a_key_that_is_also_an_option(read, other, row, answers):
    parsed = read(f"{HEAD}Which?,Stack,Queue,Heap,,{other}\nAnd now?,{row}")
    assert [card.answer for card in parsed.cards] == ["Queue", *answers]


@pytest.mark.parametrize(("other", "answers"), [(0, ["x", "y"]), (3, ["z", "x"]), ("y", ["y"])])
def test_a_list_counts_from_where_its_keys_show(read, other, answers):
    cards = [{"question": f"Which {n}?", "options": [*"xyz"], "answer": key} for n, key in enumerate([other, 1])]
    assert [card.answer for card in read(json.dumps(cards)).cards] == answers


def test_explanations_true_or_false_and_ordinary_rows(read):
    parsed = read("Question,A,B,Answer,Explanation\nOne?,True,False,F,So.\nTwo?,,,TRUE,\nThree?,,,Thus.,And so.")
    assert choices(parsed) == [(["True", "False"], "False"), (["True", "False"], "True"), ([], "Thus.\n\nAnd so.")]
    assert [option.why for option in parsed.cards[0].options] == ["", "So."]


def test_a_question_with_other_options_is_no_duplicate(read):
    parsed = read(f"{HEAD}Which?,w,x,,,A\nWhich?,w,y,,,A\nWhich?,x,w,,,B")
    assert (len(parsed.cards), parsed.duplicates) == (2, 1)


@pytest.mark.parametrize("head", ["Q,A,Key", "Question,Answer,Answer 2", "Question,Answer,Wrong"])
def test_an_ordinary_deck_has_no_options(read, head):
    parsed = read(f"{head}\nWhich?,B,3")
    assert (sides(parsed), parsed.cards[0].options) == ([("Which?", "B")], ())
