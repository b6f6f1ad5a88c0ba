"""Other databases' spellings are named, and what is suggested for each gives the result that was meant."""

import pytest

from core.domain.runs import Status
from core.languages.sql.dialect import Dialect
from core.languages.sql.foreign import SPELLINGS
from core.languages.sql.judge import judge_query

SETUP = """CREATE TABLE t (a INT, b INT, s VARCHAR(9), d TIMESTAMP, e DATE);
INSERT INTO t VALUES (1, 2, 'axe', '2024-02-10 00:00:00', '2024-04-10');"""
VALUES = {
    0: "DATEPART(hour|DATEPART(minute",
    1: "[a]|SQUARE|COUNT_BIG|ISNULL|NVL(|CONVERT|CAST(a",
    2: "IIF|CHARINDEX|INSTR|NVL2|DECODE|MONTHS_BETWEEN|MONTH(|DATEPART(month",
    3: "LEN|DATALENGTH",
    10: "DAY|DATEPART(day",
    12: "TRY_CAST|TO_NUMBER|CAST('12'",
    60: "DATEDIFF",
    2024: "DATEPART|DATENAME|YEAR",
    "2024-02": "FORMAT|TO_CHAR",
    "2024-02-01": "DATETRUNC|TRUNC",
    "2024-02-17": "DATEADD",
    "2024-02-29": "EOMONTH|LAST_DAY",
    "2024-03-01": "DATEFROMPARTS|TO_DATE",
    "2024-04-10": "ADD_MONTHS",
    "axe": "LISTAGG|STRING_AGG",
    "axeaxe": "REPLICATE",
    "aye": "STUFF",
}
JOIN = "SELECT t.a FROM t {} t u ON u.a = t.a"
CLAUSES = {
    "SELECT TOP": ("SELECT TOP 3 a FROM t", "SELECT a FROM t {}"),
    "WHERE ROWNUM": ("SELECT a FROM t {}", "SELECT a FROM t {}"),
    "OFFSET": ("SELECT 0 UNION SELECT a FROM t ORDER BY 1 {}",) * 2,
    "FROM t": ("SELECT a {}", "SELECT a {}"),
    "SELECT 1": ("{}", "{}"),
    "MINUS": ("SELECT a FROM t {} SELECT b FROM t",) * 2,
    "CROSS": ("SELECT a FROM t {} (SELECT b AS c) u", JOIN),
    "OUTER": ("SELECT a FROM t {} (SELECT b AS c) u", JOIN),
    "(+)": ("SELECT t.a FROM t, t u WHERE t.a = u.a{}", JOIN),
    "PIVOT": ("SELECT * FROM t {} p", "SELECT {} FROM t"),
    "CONNECT": ("SELECT a FROM t {} PRIOR a = b", "{} r AS (SELECT a FROM t) SELECT a FROM r"),
    ("GET", "SYS"): ("SELECT {} > d FROM t",) * 2,
}
PAIRS = [(spelling, dialect) for spelling in SPELLINGS for dialect in Dialect if spelling.written_in(dialect)]


def trial(spelling, dialect):
    """A query with the foreign spelling, one with the suggestion, and their one value."""
    forms = next((forms for start, forms in CLAUSES.items() if spelling.example.startswith(start)), None)
    values = (value for value, starts in VALUES.items() if spelling.example.startswith(tuple(starts.split("|"))))
    before, after = forms or ("SELECT {} FROM t",) * 2
    return before.format(spelling.example), after.format(spelling.written_in(dialect)), 1 if forms else next(values)


@pytest.mark.parametrize(("spelling", "dialect"), PAIRS, ids=lambda value: getattr(value, "example", value))
def test_the_dialect_is_named_and_the_suggestion_works(spelling, dialect):
    foreign, suggested, value = trial(spelling, dialect)
    run = judge_query(SETUP, foreign, [[value]], False, dialect)
    # Where a foreign spelling happens to run, as some do on a newer SQLite, it has to be right.
    if run.status is not Status.PASSED:
        assert run.status is Status.ERROR
        assert f"of {spelling.origin};" in run.message
        assert f"write {spelling.written_in(dialect)}" in run.message
    assert judge_query(SETUP, suggested, [[value]], False, dialect).status is Status.PASSED


@pytest.mark.parametrize("dialect", Dialect)
def test_the_first_spelling_is_told_with_its_line(dialect):
    run = judge_query(SETUP, "select 'len(',\n isnull(abs(round(a, 1)), 0),\n nvl(a, b) from t", [], False, dialect)
    assert run.message.startswith("Line 2: ISNULL(a, b) is the spelling of SQL Server; in ")


@pytest.mark.parametrize("dialect", Dialect)
@pytest.mark.parametrize(
    "columns",
    ["'nvl(a, [b])'", "a AS top", "a AS len", "a AS minus", "row_number() over () AS rownum", "a -- len(s)\n"],
)
def test_a_name_or_a_string_is_not_blamed_for_another_mistake(columns, dialect):
    run = judge_query(SETUP, "select COLUMNS, nme from t".replace("COLUMNS", columns), [], False, dialect)
    assert "nme" in run.message
