"""Problems that ask for an UPDATE or a DELETE. The outcomes are those of MySQL and PostgreSQL servers."""

# ruff: noqa: S608 - The statements are the test data.

import pytest
from pydantic import ValidationError

from core.domain.runs import Status
from core.grading.coding.screening import shows_code
from core.languages.extract import sort, sort_field
from core.languages.sql.dialect import Dialect
from core.languages.sql.judge import judge_problem, rows_of
from corpus.problems.model import DataSet, SqlProblem
from corpus.problems.statement import statement
from tests.harness import BANK

MYSQL, POSTGRES, SQLITE = ALL = tuple(Dialect)
TABLES = {"pets": {"id": "INTEGER", "name": "TEXT", "age": "INTEGER"}, "vets": {"pet": "INTEGER", "fee": "INTEGER"}}
REX, TOM, TWIN = PETS = ((1, "Rex", 3), (2, "Tom", None), (3, "Rex", 5))
ROWS = {"pets": PETS, "vets": ((1, 10), (1, 20), (2, 7), (None, 1), (9, 1))}
QUERY = BANK.problems["code/idle-customers"]
FIRSTS = "SELECT MIN(id) AS id FROM pets GROUP BY name"
RANKED = "WITH r AS (SELECT id, ROW_NUMBER() OVER (PARTITION BY name ORDER BY id) AS n FROM pets)"
TOTALS = "(SELECT pet, SUM(fee) AS total FROM vets GROUP BY pet)"
BILLED = ((1, "Rex", 30), (2, "Tom", 7), TWIN)

RUN = [
    (ALL, "DELETE FROM pets", ()),
    (ALL, "delete from pets where age <> 3;", (REX, TOM)),
    (ALL, "DELETE FROM pets WHERE id NOT IN (SELECT pet FROM vets)", PETS),
    (ALL, "DELETE FROM pets AS p WHERE NOT EXISTS (SELECT 1 FROM vets WHERE pet = p.id)", (REX, TOM)),
    (ALL, f"DELETE FROM pets WHERE id NOT IN (SELECT id FROM ({FIRSTS}) AS k)", (REX, TOM)),
    (ALL, f"{RANKED}\nDELETE FROM pets\nWHERE id IN (SELECT id FROM r WHERE n > 1)", (REX, TOM)),
    ((POSTGRES, SQLITE), f"DELETE FROM pets WHERE id NOT IN ({FIRSTS}) RETURNING *", (REX, TOM)),
    ((MYSQL,), "DELETE a FROM pets a, pets b WHERE a.name = b.name AND a.id > b.id", (REX, TOM)),
    ((MYSQL,), "DELETE b.* FROM pets a JOIN pets b ON a.name = b.name WHERE a.id > b.id", (TOM, TWIN)),
    ((MYSQL,), "DELETE a FROM pets a JOIN pets b USING (name) WHERE a.id > b.id", (REX, TOM)),
    ((MYSQL,), "DELETE a FROM pets a, pets b, vets v WHERE a.name = b.name AND b.id = v.pet AND fee > 9", (TOM,)),
    ((MYSQL,), "DELETE pets\nFROM pets\nLEFT JOIN vets ON pet = id\nWHERE pet IS NULL", (REX, TOM)),
    ((MYSQL,), "DELETE p FROM vets LEFT JOIN pets p ON pet = id", (TWIN,)),
    ((MYSQL,), "DELETE FROM p USING pets p JOIN vets v ON v.pet = p.id", (TWIN,)),
    ((MYSQL,), f"{RANKED} DELETE p FROM pets p JOIN r ON r.id = p.id WHERE n > 1", (REX, TOM)),
    ((MYSQL,), "DELETE FROM pets WHERE name = 'rex' ORDER BY age DESC LIMIT 1", (REX, TOM)),
    ((POSTGRES,), "DELETE FROM pets WHERE name = 'rex'", PETS),
    ((POSTGRES,), "DELETE FROM pets a USING pets b WHERE a.name = b.name AND a.id > b.id", (REX, TOM)),
    ((POSTGRES,), "DELETE FROM pets a USING pets b JOIN pets c USING (id), vets WHERE a.id = b.id + pet", (REX,)),
    (ALL, "UPDATE pets\nSET age = age + 1\nWHERE name <> 'Tom'", ((1, "Rex", 4), TOM, (3, "Rex", 6))),
    (ALL, "UPDATE pets SET\nname = CASE WHEN age > 4 THEN 'Old' ELSE name END", (REX, TOM, (3, "Old", 5))),
    (ALL, "UPDATE pets SET age = (SELECT SUM(fee) FROM vets WHERE pet = id)", (*BILLED[:2], (3, "Rex", None))),
    (ALL, f"WITH t AS {TOTALS}\nUPDATE pets\nSET age = (SELECT total FROM t WHERE pet = id) WHERE id < 3", BILLED),
    ((MYSQL,), "UPDATE pets SET id = age, age = id WHERE id = 1", ((3, "Rex", 3), TOM, TWIN)),
    ((POSTGRES, SQLITE), "UPDATE pets SET id = age, age = id WHERE id = 1", ((3, "Rex", 1), TOM, TWIN)),
    ((POSTGRES, SQLITE), "UPDATE pets SET (id, age) = (age, id) WHERE id = 1", ((3, "Rex", 1), TOM, TWIN)),
    ((POSTGRES,), "UPDATE pets SET (name, age) = (SELECT 'A', 1) WHERE id = 1", ((1, "A", 1), TOM, TWIN)),
    ((MYSQL, POSTGRES), "UPDATE pets SET age = age * 1.5", ((1, "Rex", 5), TOM, (3, "Rex", 8))),
    ((MYSQL, POSTGRES), "UPDATE pets SET age = '4', name = DEFAULT WHERE id = 2", (REX, (2, None, 4), TWIN)),
    ((MYSQL, SQLITE), "UPDATE pets SET age = age > 4 OR id = 2", ((1, "Rex", 0), (2, "Tom", 1), (3, "Rex", 1))),
    ((MYSQL,), f"UPDATE pets p\nJOIN {TOTALS} t ON t.pet = p.id\nSET p.age = t.total", BILLED),
    ((MYSQL,), f"UPDATE {TOTALS} t, pets p SET age = total WHERE pet = id", BILLED),
    ((MYSQL,), "UPDATE pets JOIN vets ON pet = id SET age = age + 1", ((1, "Rex", 4), TOM, TWIN)),
    ((MYSQL,), "UPDATE pets SET age = 0 ORDER BY age LIMIT 1", (REX, (2, "Tom", 0), TWIN)),
    ((POSTGRES, SQLITE), f"UPDATE pets AS p SET age = total FROM {TOTALS} t WHERE pet = p.id", BILLED),
]
REFUSED = [
    (ALL, "DELETE FROM pets WHERE nope = 1", "nope"),
    (ALL, "UPDATE pets SET nope = 1", "nope"),
    (ALL, "UPDATE pets SET age = WHERE id = 1", "yntax error"),
    (ALL, "UPDATE pets SET age = MAX(age)", "MAX"),
    (ALL, "UPDATE pets WHERE id = 1", "yntax error"),
    (ALL, "DELETE pets WHERE id = 1", "yntax error"),
    (ALL, "DELETE * FROM pets", "yntax error"),
    ((MYSQL, POSTGRES), "UPDATE pets SET age = 'old'", "not a number"),
    ((MYSQL,), f"DELETE FROM pets WHERE id NOT IN ({FIRSTS})", "error 1093"),
    ((MYSQL,), "UPDATE pets SET age = (SELECT MAX(age) FROM pets)", "error 1093"),
    ((MYSQL,), "UPDATE pets SET age = fee FROM vets WHERE pet = id", "UPDATE a JOIN b"),
    ((MYSQL,), "DELETE FROM pets JOIN vets ON pet = id", "name the table"),
    ((MYSQL,), "DELETE FROM pets USING vets WHERE pet = 1", "not among"),
    ((MYSQL,), "UPDATE pets JOIN vets ON pet = id SET age = 1 LIMIT 1", "LIMIT"),
    ((MYSQL, POSTGRES), f"{RANKED} DELETE FROM r WHERE n > 1", "Only the table pets"),
    ((POSTGRES,), "DELETE p FROM pets p JOIN vets ON pet = id", "USING"),
    ((POSTGRES,), "UPDATE pets JOIN vets ON pet = id SET age = 1", "FROM b"),
    ((POSTGRES,), "UPDATE pets p SET p.age = 1", "write SET age"),
    ((POSTGRES,), "UPDATE pets SET age = 1, age = 2", "twice"),
    ((POSTGRES,), "UPDATE pets SET age = name", "add a cast"),
    ((POSTGRES,), "DELETE FROM pets LIMIT 1", "LIMIT"),
]
NOT_THE_TASK = [
    (ALL, "SELECT * FROM pets", "send one UPDATE or DELETE"),
    (ALL, f"{RANKED} SELECT 'update' FROM r", "send one UPDATE or DELETE"),
    (ALL, "DROP TABLE pets", "send one UPDATE or DELETE"),
    (ALL, "INSERT INTO pets VALUES (4, 'Bo', 1)", "send one UPDATE or DELETE"),
    (ALL, "DELETE FROM pets;\nSELECT * FROM pets", "Line 2: A second statement"),
    (ALL, "DELETE FROM vets", "Only the table pets"),
    (ALL, "UPDATE vets SET fee = 0", "Only the table pets"),
    ((MYSQL,), "UPDATE pets JOIN vets ON pet = id SET fee = 0", "Only the table pets"),
    ((MYSQL,), "UPDATE pets JOIN vets ON pet = id SET age = fee", "several different new values"),
    ((POSTGRES,), "UPDATE pets SET age = fee FROM vets WHERE pet = id", "several different new values"),
]
UNSUPPORTED = [
    ((MYSQL,), "DELETE p, v FROM pets p JOIN vets v ON pet = id", "several tables"),
    ((MYSQL,), "UPDATE pets, vets SET age = 1, fee = 1", "several tables"),
    ((MYSQL,), "UPDATE pets JOIN vets ON pet = id SET id = age, age = id", "after setting it"),
    ((MYSQL,), f"UPDATE {TOTALS} t, pets SET age = total WHERE pet = id", "UPDATE ("),
    ((MYSQL,), "UPDATE IGNORE pets SET age = 1", "IGNORE"),
    ((POSTGRES,), "DELETE FROM pets WHERE ctid IN (SELECT MIN(ctid) FROM pets)", "ctid"),
    ((POSTGRES,), "WITH d AS (DELETE FROM pets RETURNING id) SELECT * FROM d", "inside another"),
]


def problem(expected=PETS, tables=TABLES, rows=ROWS, **others):
    data = [DataSet(tables=rows, expected=expected)]
    fields = {
        "tables": tables,
        "columns": tuple(tables["pets"]),
        "changes": "pets",
        "samples": data,
        "hidden": data * 4,
    }
    return SqlProblem.model_validate(dict(QUERY) | fields | others)


def each(cases):
    return [(dialect, *rest) for dialects, *rest in cases for dialect in dialects]


@pytest.mark.parametrize(("dialect", "code", "expected"), each(RUN))
def test_a_change_is_judged_by_the_rows_that_it_leaves(dialect, code, expected):
    run = judge_problem(problem(expected), code, dialect)
    assert (run.status, run.passed) == (Status.PASSED, 5), run
    assert judge_problem(problem((REX, REX)), code, dialect, True).status is Status.FAILED


@pytest.mark.parametrize(("dialect", "code", "said"), each(REFUSED + NOT_THE_TASK))
def test_an_error_names_its_cause(dialect, code, said):
    run = judge_problem(problem(), code, dialect)
    assert (run.status, said in run.message) == (Status.ERROR, True), run.message


@pytest.mark.parametrize(("dialect", "code", "said"), each(UNSUPPORTED))
def test_what_cannot_be_run_faithfully_is_unsupported(dialect, code, said):
    run = judge_problem(problem(), code, dialect)
    assert (run.status, said in run.message) == (Status.UNSUPPORTED, True), run.message


@pytest.mark.parametrize("dialect", ALL)
@pytest.mark.parametrize("code", ["DELETE FROM orders", "WITH a AS (SELECT 1) UPDATE orders SET id = 1"])
def test_a_problem_that_asks_for_a_query_takes_no_change(dialect, code):
    assert sort(QUERY, code) == (code, "")
    assert "send one SELECT" in judge_problem(QUERY, code, dialect).message


@pytest.mark.parametrize("dialect", [MYSQL, POSTGRES])
def test_a_new_value_is_stored_as_its_column_holds_it(dialect):
    tables = {"pets": {"fee": "DECIMAL(8, 2)", "due": "DATE"}}
    dated = problem([(3.33, "2024-03-01")], tables, {"pets": [(10, "2024-02-28")]})
    code = "UPDATE pets SET fee = fee / 3, due = due + INTERVAL '2' DAY"
    assert judge_problem(dated, code, dialect).status is Status.PASSED


@pytest.mark.parametrize("dialect", ALL)
def test_rows_that_are_alike_stay_apart(dialect):
    twins = problem([(1, "Rex", 4)] * 2, rows={"pets": [REX, REX]})
    assert judge_problem(twins, "UPDATE pets SET age = age + 1", dialect).status is Status.PASSED


def test_workbench_s_safe_updates_setting_is_passed_over():
    code = "SET SQL_SAFE_UPDATES = 0;\nDELETE FROM pets;\nSET SQL_SAFE_UPDATES = 1;"
    assert sort(problem(), f"```sql\n{code}\n```") == (code, "")
    assert judge_problem(problem(()), code, MYSQL).status is Status.PASSED


def test_a_reference_gives_the_rows_afterwards():
    assert rows_of(problem(), "DELETE FROM pets WHERE id = 2", ROWS) == (REX, TWIN)


@pytest.mark.parametrize("code", [code for _, code, _ in RUN])
def test_a_change_is_found_in_a_message(code):
    asked = problem()
    assert sort(asked, code) == sort(asked, f"`{code}`") == sort_field(asked, code) == (code, "")
    for marked in (code, f"```sql\n{code}\n```", f"```{code}```"):
        assert sort(asked, f"Here it is:\n{marked}\nThat should do.") == (code, "Here it is:\nThat should do.")


@pytest.mark.parametrize(
    "words",
    [
        "Delete from pets the rows that have a twin.",
        "Delete duplicates from pets by keeping lowest ids",
        "Update pets, then set a flag",
        "update pets set to zero where needed",
        "I would use `DELETE FROM` with a subquery",
    ],
)
def test_english_about_a_change_stays_words(words):
    assert sort(problem(), words) == ("", words)


def test_the_statement_says_what_to_write_and_shows_the_table_afterwards():
    text = statement(problem([TOM]))
    assert "Write one `UPDATE` or `DELETE`" in text
    assert "-- pets afterwards\nid  name  age\n2   Tom   NULL\n```" in text


def test_a_hint_that_spells_out_a_change_shows_code():
    assert shows_code("Try UPDATE pets SET age = 1.", problem(), "")
    assert shows_code("Try DELETE FROM pets WHERE age is missing.", problem(), "")
    assert not shows_code("Which rows should your DELETE leave?", problem(), "")


@pytest.mark.parametrize("fault", [{"changes": "cats"}, {"columns": ("id",)}, {"ordered": True}])
def test_the_result_must_be_the_changed_table(fault):
    with pytest.raises(ValidationError, match="must name a table"):
        problem(**fault)


async def test_a_round_is_passed_with_a_bare_delete(chat):
    asked = BANK.problems["code/unused-ingredients"]
    await chat.say("/settings dialect:mysql")
    opening = await chat.say(f"/practice {asked.id} interviewer:veda")
    assert any("ingredients afterwards" in reply for reply in opening)
    await chat.say(asked.answer)
    await chat.say("It takes one index lookup for each ingredient.")
    code = "DELETE i FROM ingredients i\nLEFT JOIN recipe_lines r ON r.ingredient_id = i.id\nWHERE r.id IS NULL"
    assert any("Full pass" in reply for reply in await chat.say(f"{code} AND staple = 0;"))
