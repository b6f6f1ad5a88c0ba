"""Which part of a message is code."""

import pytest

from core.languages.extract import sort
from core.languages.python.language import PYTHON
from core.languages.registry import detected
from core.rounds.coding.intent import explains, is_quotation
from tests.coding import EXPLAINED, PROBLEM, QUERY, RIGHT
from tests.harness import BANK

SQL = "select id, name from customers where id not in (select customer_id from orders where customer_id &gt; 0)"
JAVA = "class Solution {\n    public int[] pair(int[] a) {\n        return a;\n    }\n}"


@pytest.mark.parametrize("layout", ["{}", "Here you go:\n{}\n\nIt's quick.", "Here you go:\n```\n{}\n```\nIt's quick."])
def test_every_solution_in_the_bank_is_found_whole(layout):
    for problem in BANK.problems.values():
        for code in (problem.reference, *(wrong.code for wrong in problem.wrong)):
            words = "" if layout == "{}" else "Here you go:\nIt's quick."
            assert sort(problem, layout.format(code)) == (code.strip(), words)
            assert detected(problem, code) is (PYTHON if problem.language == "python" else None)


def test_no_model_answer_is_taken_for_code_or_for_less_than_an_explanation():
    for problem in BANK.problems.values():
        for words in (problem.answer, *(follow_up.answer for follow_up in problem.follow_ups)):
            assert (sort(problem, words), explains(words)) == (("", words), True)


@pytest.mark.parametrize(
    ("problem", "text"),
    [
        (PROBLEM, "Because of ```if total - amount in seen:``` there."),
        (PROBLEM, "```\namounts = [3, 3]\ntotal = 6\n```"),
        (PROBLEM, "I'd write ```def pair(amounts, total):``` first."),
        (PROBLEM, "def pair(amounts) takes a list.\nIt returns two indices."),
        (QUERY, "Select the customers from the customers table that have no order"),
        (QUERY, "select id and name from customers where no order exists"),
        (QUERY, "SELECT from customers, keeping those without orders"),
        (QUERY, "Because of ```WHERE id NOT IN (SELECT customer_id FROM orders)```"),
    ],
)
def test_fragments_and_prose_are_words(problem, text):
    assert sort(problem, text) == ("", text)


@pytest.mark.parametrize(
    ("problem", "layout", "code", "words"),
    [
        (PROBLEM, "Here you go: {}\nTime: O(n)", RIGHT, "Here you go:\nTime: O(n)"),
        (PROBLEM, "{}\nO(n)", f"import math\nBIG = 10**9\n\n{RIGHT}", "O(n)"),
        (PROBLEM, "{}\nfor each one I look back", "def f(a b):\n    pass", "for each one I look back"),
        (PROBLEM, "```{}```\nSo ```pair([1], 2) -> []```", RIGHT, "So ```pair([1], 2) -> []```"),
        (PROBLEM, "Mine:\n{}\nOne pass.", JAVA, "Mine:\nOne pass."),
        (QUERY, "{} This keeps the idle ones.", f"{SQL};", "This keeps the idle ones."),
        (QUERY, "{}\nAnti join, one lookup", SQL, "Anti join, one lookup"),
        (QUERY, "{}", f"# Write the query below\n{SQL}; -- it's mine", ""),
        (QUERY, "Here you go: {}", SQL, "Here you go:"),
        (QUERY, "Try `{}` for it", SQL, "Try\nfor it"),
        (QUERY, "```{}``` as ```select 1 from orders```", SQL, "as ```select 1 from orders```"),
    ],
)
def test_code_is_parted_from_the_words_around_it(problem, layout, code, words):
    assert sort(problem, layout.format(code)) == (code, words)


def test_a_query_in_a_sentence_is_words_when_words_were_asked_for():
    text = "Select id from customers. Then drop anyone with an order."
    assert sort(QUERY, text, prefer_words=True) == ("", text)


@pytest.mark.parametrize(
    ("code", "language"),
    [
        (JAVA, "java"),
        ("vector<int> pair(vector<int>& a)\n{\n  return a;\n}", "c++"),
        ("var pair = function(a) {\n  return a;\n};", "javascript"),
        ("function pair(a) { return a }", "javascript"),
    ],
)
def test_other_languages_are_recognised(code, language):
    assert (detected(PROBLEM, code).name, sort(PROBLEM, code)) == (language, (code, ""))


def test_a_part_of_a_submission_is_a_quotation_but_new_indentation_is_not():
    assert is_quotation("SELECT customer_id FROM orders", QUERY.wrong[0].code, prefer_words=False)
    assert not is_quotation(RIGHT, RIGHT.replace("return []", "    return []"), prefer_words=True)


def test_what_counts_as_an_explanation():
    assert explains(EXPLAINED)
    assert not any(map(explains, ["no", "wait, let me rewrite it", "give me a minute to think about it"]))
