from datetime import date

import pytest

from core.domain.runs import Status
from core.languages.sql.compare import same_rows
from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import QueryError
from core.languages.sql.judge import judge_problem, judge_query, rows_of
from corpus.problems.model import DataSet, Edge, SqlProblem

SETUP = """CREATE TABLE u (id INT, name TEXT, born TEXT);
INSERT INTO u VALUES (1, 'Ann', '2000-01-31'), (2, 'O''Neil; #2', '2000-02-02');"""
PROBLEM = SqlProblem.model_construct(
    tables={"visits": {"who": "TEXT", "day": "TEXT"}},
    columns=("who",),
    ordered=True,
    samples=(DataSet(tables={"visits": (("b", "2024-01-02"), ("a", "2024-01-01"))}, expected=(("a",), ("b",))),),
    hidden=(
        DataSet(tables={}, expected=(), edge=Edge.EMPTY),
        DataSet(tables={"visits": (("a", "2024-01-01"),) * 2}, expected=(("a",),), edge=Edge.DUPLICATES),
    ),
)
every_dialect = pytest.mark.parametrize("dialect", Dialect)


def judge(code, dialect=Dialect.MYSQL, expected=((1,),), setup=SETUP):
    return judge_query(setup, code, expected, False, dialect)


@every_dialect
def test_each_data_set_is_a_case_and_only_samples_and_failures_have_texts(dialect):
    run = judge_problem(PROBLEM, "select who from visits order by who", dialect)
    assert (run.status, run.passed, run.total) == (Status.FAILED, 2, 3)
    assert [(case.sample, bool(case.given)) for case in run.cases] == [(True, True), (False, False), (False, True)]
    assert (run.cases[2].edge, run.cases[2].actual) == (Edge.DUPLICATES, "('a')\n('a')")
    assert judge_problem(PROBLEM, "select who from visits order by 1", dialect, True).status is Status.PASSED


def test_dates_held_as_text_are_dates_even_when_a_data_set_has_none():
    code = "select distinct who from visits where day + 1 - date '2024-01-01' > 0 order by 1"
    assert judge_problem(PROBLEM, code, Dialect.POSTGRES).status is Status.PASSED


def test_wrong_columns_and_wrong_order_are_said_plainly():
    run = judge_problem(PROBLEM, "select * from visits", Dialect.MYSQL)
    assert (run.passed, run.message) == (0, "The query returns 2 columns, but the answer has 1: who.")
    assert "wrong order" in judge_problem(PROBLEM, "select who from visits", Dialect.MYSQL).cases[0].actual


def test_rows_of_gives_rows_or_raises():
    assert rows_of(PROBLEM, "select count(*) from visits;", {"visits": [["a", None]]}) == ((1,),)
    with pytest.raises(QueryError, match="no table called vists"):
        rows_of(PROBLEM, "select 1", {"vists": []})


@pytest.mark.parametrize(
    ("actual", "expected", "same"),
    [
        (1.5, "1.50", True),
        (1, True, True),
        (0.1 + 0.2, 0.3, True),
        ("2024-01-01 00:00:00", date(2024, 1, 1), True),
        (0.33, 0.3333, False),
        (10**12, 10**12 + 1, False),
        (None, 0, False),
        ("a", "A", False),
        ("007", 7, False),
    ],
)
def test_cells(actual, expected, same):
    assert same_rows([[actual]], [[expected]], ordered=False) is same


def test_unordered_rows_are_a_multiset():
    assert same_rows([[1], [2]], [[2], [1]], ordered=False)
    assert not same_rows([[1], [1], [2]], [[1], [2], [2]], ordered=False)


@pytest.mark.parametrize(
    "code",
    [
        "Here you go:\n```sql\n# it's mine\nselect id from u where id = 1; -- done\n```\nthanks",
        "```select id from u /* ; */ limit 1```",
        "`select id from u limit 1;`",
        "select\u00a0id from u where name = ‘ann’ and name = “Ann”",
        "select <http://u.id|u.id> from u where <http://u.id> &lt; 2 &amp;&amp; id &gt;= 1",
        'select `id` from `U` where name <> "O\'Neil; #2"',
        "select id - 1 from u where name = ‘O’Neil; #2’",
    ],
)
def test_queries_work_as_they_are_pasted(code):
    assert judge(code).status is Status.PASSED


@every_dialect
@pytest.mark.parametrize("code", ["select id,\n nme\nfrom u", "select id\nfrom users", "select 1;\nselect 2"])
def test_a_mistake_has_its_line(code, dialect):
    run = judge(f"```sql\n{code}\n```", dialect)
    assert (run.status, run.message[:7]) == (Status.ERROR, "Line 2:")


@every_dialect
@pytest.mark.parametrize(
    "code",
    [
        "",
        "selec id from u",
        "select id, from u",
        "select 'a from u",
        "select (id from u",
        "select id from u, u v",
        "select id from u order by id where id = 1",
        "select id as n from u union select 1, 2",
        "select '\0'",
        "select 1" + " " * 20_000,
    ],
    ids=lambda code: code[:30],
)
def test_bad_queries_are_errors(code, dialect):
    assert judge(code, dialect).status is Status.ERROR


@every_dialect
@pytest.mark.parametrize(
    "code", ["delete from u", "select 1; drop table u", "with x as (select 1) delete from u", "pragma query_only=0"]
)
def test_a_write_is_refused(code, dialect):
    run = judge(code, dialect)
    assert run.status is Status.ERROR
    assert "read-only" in run.message


@pytest.mark.parametrize("statement", ["attach '{}' as other", "vacuum into '{}'"])
def test_a_setup_cannot_touch_files(statement, tmp_path):
    run = judge("select 1", setup=SETUP + statement.format(tmp_path / "made.db"))
    assert run.status is Status.ERROR
    assert "could not be set up" in run.message
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("code", "dialect"),
    [
        ("select 3 = 3 > 0", Dialect.MYSQL),
        ("select soundex(name) from u", Dialect.MYSQL),
        ("select " + "(" * 2000 + "1" + ")" * 2000, Dialect.MYSQL),
        ("select id from u except all select 1", Dialect.POSTGRES),
        ("select printf('%d', 1)", Dialect.SQLITE),
    ],
    ids=range(5),
)
def test_what_we_cannot_run_is_unsupported(code, dialect):
    assert judge(code, dialect).status is Status.UNSUPPORTED


def test_an_endless_query_times_out():
    code = "with recursive r(n) as (select 1 union all select n from r) select count(*) from r"
    assert judge(code).status is Status.TIMEOUT


@pytest.mark.parametrize(
    ("code", "dialect", "cause"),
    [
        ("select repeat('a', 2000000000)", Dialect.MYSQL, "too long"),
        ("select zeroblob(2000000000)", Dialect.SQLITE, "too long"),
        ("select repeat('a', 900000) from generate_series(1, 1000)", Dialect.POSTGRES, "too much data"),
    ],
)
def test_huge_results_are_stopped(code, dialect, cause):
    assert cause in judge(code, dialect).message


@pytest.mark.parametrize(
    ("code", "dialect", "expected"),
    [
        ("select name, max(id) from u", Dialect.MYSQL, [["Ann", 2]]),
        ("select nullif(id, 0.0) / 2 from u", Dialect.POSTGRES, [[0.5], [1]]),
        ("select 1 from u having count(*) > 1", Dialect.MYSQL, [[1]]),
        ("select (select id from u order by abs(id - o.id) desc limit 1) from u o", Dialect.MYSQL, [[2], [1]]),
        ("select avg(id) / 4.5 from u", Dialect.MYSQL, [[0.3333]]),
        ("select round(1.005, 2), 0.1 + 0.2 = 0.3", Dialect.MYSQL, [[1.01, 1]]),
        ("select id, 1 from u group by id with rollup order by id limit 1", Dialect.MYSQL, [[None, 1]]),
        ("select sum(id) / 2, sum(id::bigint) / 2 from u", Dialect.POSTGRES, [[1, 1.5]]),
        ("select id from u where binary name = 'ann' or name = 'Ann '", Dialect.MYSQL, []),
    ],
)
def test_dialect_rules_that_sqlite_does_not_share(code, dialect, expected):
    assert judge(code, dialect, expected).status is Status.PASSED


def test_postgres_sorts_distinct_rows_only_by_their_own_columns():
    assert "must be in the select list" in judge("select distinct id from u order by name", Dialect.POSTGRES).message


def test_having_makes_one_group_in_postgresql_and_filters_rows_in_mysql():
    assert judge("select id from u having id < 2").status is Status.PASSED
    assert judge("select id from u having id < 2", Dialect.POSTGRES).status is Status.ERROR
    assert judge("select 1 from u having true", Dialect.POSTGRES).status is Status.PASSED


def test_a_sign_is_no_integer_in_postgresql():
    assert judge("select sign(id) / 2 from u where id = 2", Dialect.POSTGRES, ((0.5,),)).status is Status.PASSED


def test_postgresql_needs_no_select_list_under_exists():
    code = "select id from u where not exists (select from u v where v.id < u.id)"
    assert judge(code, Dialect.POSTGRES).status is Status.PASSED
    assert judge(code, Dialect.MYSQL).status is Status.ERROR


def test_a_replacement_can_name_the_whole_match_in_postgresql():
    code = r"select regexp_replace('ab', '(a)', '[\&\1]'), regexp_replace('ab', 'a', '\\1')"
    assert judge(code, Dialect.POSTGRES, [["[aa]b", r"\1b"]]).status is Status.PASSED


@pytest.mark.parametrize(("dialect", "expected"), [(Dialect.MYSQL, 1), (Dialect.POSTGRES, 2), (Dialect.SQLITE, 3)])
def test_a_comment_gives_one_dialect_s_spelling_of_a_line(dialect, expected):
    code = "SELECT\n1\n-- In PostgreSQL, the line above is: 2\n  -- In SQLite, the line above is: 3\nAS n -- SQLite: 4"
    assert judge(code, dialect, ((expected,),)).status is Status.PASSED


@every_dialect
def test_an_escape_that_is_only_in_a_string_is_meant(dialect):
    assert judge("SELECT 'R&amp;D' WHERE 1 < 2", dialect, (("R&amp;D",),)).status is Status.PASSED
    assert judge("SELECT 'R&amp;D' WHERE 1 &lt; 2", dialect, (("R&D",),)).status is Status.PASSED


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("date_trunc('month', born)::text", "2000-01-01 00:00:00+00"),
        ("date_trunc('month', born::timestamp)::text || '.'", "2000-01-01 00:00:00."),
        ("date_trunc('year', date_trunc('month', born))::text", "2000-01-01 00:00:00+00"),
        ("(date_trunc('month', born) + interval '1 day')::text", "2000-01-02 00:00:00+00"),
        ("coalesce(date_trunc('month', born), born)::text", "2000-01-01 00:00:00+00"),
        ("(select max(m)::text from (select date_trunc('month', born) as m) t)", "2000-01-01 00:00:00+00"),
        ("(select d::text from generate_series(born, born, interval '1 day') d)", "2000-01-31 00:00:00+00"),
        ("date_trunc('month', born)::timestamp::text || '.'", "2000-01-01 00:00:00."),
        ("date_trunc('month', born)::text::date", "2000-01-01"),
        ("right(now()::text, 3)", "+00"),
    ],
)
def test_postgresql_writes_the_zone_of_a_timestamp_that_has_one(expression, expected):
    run = judge(f"SELECT {expression} FROM u WHERE id = 1", Dialect.POSTGRES, ((expected,),))  # noqa: S608
    assert run.status is Status.PASSED, run


@pytest.mark.parametrize(
    ("code", "dialect"),
    [
        ("SELECT CHAR(65 USING utf8)", Dialect.MYSQL),
        ("SELECT id FROM u WHERE born = {d '2000-01-31'}", Dialect.MYSQL),
        ("SELECT NTH_VALUE(id, 1) FROM FIRST OVER () FROM u", Dialect.MYSQL),
        ("SELECT id FROM u ORDER BY id USING <", Dialect.POSTGRES),
        ("SELECT overlay(name PLACING 'b' FROM 1) FROM u", Dialect.POSTGRES),
    ],
)
def test_valid_syntax_that_the_parser_lacks_is_not_the_learner_s_mistake(code, dialect):
    assert judge(code, dialect).status is Status.UNSUPPORTED


@every_dialect
def test_the_right_columns_in_another_order_are_said_to_be(dialect):
    expected = [(1, 2, "x"), (2, 1, "y")]
    run = judge("select 'x', 2, 1 union select 'y', 1, 2", dialect, expected)
    assert (run.status, run.message) == (Status.FAILED, "These are the right columns in the wrong order.")
    assert run.message in run.cases[0].actual
    assert judge("select 'x', 2, 2 union select 'y', 1, 1", dialect, expected).message == ""


def test_only_a_sample_puts_the_order_of_columns_in_the_message():
    fields = {"tables": {"t": {"a": "INTEGER", "b": "INTEGER"}}, "columns": ("a", "b"), "ordered": False}
    same, different = (DataSet(tables={"t": (row,)}, expected=(row,)) for row in ((1, 1), (1, 2)))

    def run(sample, hidden):
        problem = SqlProblem.model_construct(**fields, samples=(sample,), hidden=(hidden,))
        return judge_problem(problem, "select b, a from t", Dialect.MYSQL)

    assert run(different, same).message == "These are the right columns in the wrong order; the answer has a, b."
    assert run(same, different).message == ""
    assert "wrong order" in run(same, different).cases[1].actual
