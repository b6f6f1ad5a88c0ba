"""Every benchmark query against what the real servers returned."""

import pytest

from benchmarks.sql_dialects import SETUP, queries, recorded
from core.domain.runs import Status
from core.languages.sql.dialect import Dialect
from core.languages.sql.judge import judge_query

ANSWERS = recorded()
GAPS = ("instr(name, 'E')", "@total", "JOIN LATERAL", "AS waited")


@pytest.mark.parametrize("query", queries(), ids=lambda query: f"{query.dialect}: {query.text[:60]}")
def test_a_query_gives_what_its_server_gave_or_is_a_known_gap(query):
    if any(gap in query.text for gap in GAPS):
        assert query.judge(ANSWERS).status is Status.UNSUPPORTED
    else:
        assert query.outcome(ANSWERS) == "same", query.judge(ANSWERS)


def test_every_recorded_result_has_its_query():
    assert {(query.dialect, query.text) for query in queries()} == set(ANSWERS)
    assert len(ANSWERS) == 181


@pytest.mark.parametrize(
    "condition",
    [
        "sold = 20240229174500",
        "paid + interval 1 day < 20240302",
        "date(paid) in (240101, 240301)",
        "20240101 between sold and paid",
        "case paid when 20240101 then 1 end",
        "paid < 20240230",
        "paid > 202403",
    ],
)
def test_a_date_beside_a_number_is_unsupported_where_the_servers_differ_or_it_spells_no_date(condition):
    run = judge_query(SETUP, "select id from sales where ?".replace("?", condition), [], False, Dialect.MYSQL)
    assert run.status is Status.UNSUPPORTED
    assert "in quotes" in run.message
