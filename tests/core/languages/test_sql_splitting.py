"""PostgreSQL's ways to split a list."""

import pytest

from core.domain.runs import Status
from core.languages.sql.dialect import Dialect
from core.languages.sql.judge import judge_problem, judge_query
from tests.harness import BANK

SPLITS = [
    "select tag, count(distinct id) from pictures, unnest(string_to_array(tags, ',')) tag group by 1",
    "select t.tag, count(distinct id) from pictures cross join lateral unnest(string_to_array(tags, ',')) t(tag) "
    "group by 1",
    "select tag, count(distinct id) from pictures, string_to_table(tags, ',') as tag group by tag",
    "select tag, count(*) from (select distinct id, unnest(string_to_array(tags, ',')) tag from pictures) x group by 1",
]
SETUP = "CREATE TABLE t (id INT, s TEXT); INSERT INTO t VALUES (1, 'a,,b'), (2, ''), (3, NULL), (4, 'ab');"


@pytest.mark.parametrize("query", SPLITS)
def test_a_list_becomes_rows(query):
    assert judge_problem(BANK.problems["code/photo-tags"], query, Dialect.POSTGRES).status is Status.PASSED


@pytest.mark.parametrize(
    ("query", "rows"),
    [
        ("select id, unnest(string_to_array(s, ',')) from t", [(1, "a"), (1, ""), (1, "b"), (4, "ab")]),
        ("select id, 'a' = any(string_to_array(s, ',')) from t", [(1, 1), (2, 0), (3, None), (4, 0)]),
        ("select id, 'a' <> all(string_to_array(s, ',')) from t", [(1, 0), (2, 1), (3, None), (4, 1)]),
    ],
)
def test_the_empty_text_has_no_fields_and_null_has_no_list(query, rows):
    assert judge_query(SETUP, query, rows, False, Dialect.POSTGRES).status is Status.PASSED


@pytest.mark.parametrize("source", ["unnest(string_to_array(s, ',')) with ordinality", "string_to_table(s, null)"])
def test_other_ways_are_unsupported(source):
    query = f"select * from t, {source}"  # noqa: S608
    assert judge_query(SETUP, query, [], False, Dialect.POSTGRES).status is Status.UNSUPPORTED
