"""Recognises SQL Server's and Oracle's spellings in a query that did not run, and gives the learner's dialect's."""

import re
from dataclasses import dataclass

from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import QueryError
from core.languages.sql.pasted import without_quoted

_SERVER, _ORACLE, _BOTH = "SQL Server", "Oracle", "SQL Server and Oracle"
_NAMES = {Dialect.MYSQL: "MySQL", Dialect.POSTGRES: "PostgreSQL", Dialect.SQLITE: "SQLite"}
_UNIT = r"(?:year|quarter|month|week|day|hour|minute|second|yy|yyyy|qq|mm|m|wk|ww|dd|d|hh|mi|n|ss|s)"
_TYPE = r"(?:n?(?:var)?char|date(?:time2?)?|(?:big|small)?int|decimal|numeric|float)"
_NEXT = r"(?:[^(),]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*+,"
"""One argument, with up to three levels of brackets, and its comma."""


@dataclass(frozen=True)
class Spelling:
    """An example of another database's spelling, and what to write for it."""

    origin: str
    example: str
    instead: tuple[str, ...]
    """One for all dialects, or MySQL's, PostgreSQL's and SQLite's. Empty where the dialect shares the spelling."""
    pattern: str = ""
    """By default, a call of the example's function."""

    def written_in(self, dialect: Dialect) -> str:
        return self.instead[list(_NAMES).index(dialect) if len(self.instead) > 1 else 0]

    def find(self, code: str) -> re.Match[str] | None:
        return re.search(self.pattern or rf"\b{self.example.partition('(')[0]}\s*\(", code, re.I)


def _unless_alias(word: str) -> str:
    """The bare word, where the query does not give that name to a column of its own."""
    return rf"(?s)\A(?!.*(?:\bas\s+|\)\s*){word}\b).*?(?P<at>(?<![\w.]){word}\b(?!\s*\())"


def _part(unit: str, code: str) -> tuple[str, ...]:
    return f"{unit.upper()}(d)", f"EXTRACT({unit.upper()} FROM d)", f"CAST(strftime('%{code}', d) AS INTEGER)"


_NOW = ("CURRENT_TIMESTAMP",)
_MONTH = ("CAST(DATE_FORMAT(d, '%Y-%m-01') AS DATE)", "DATE_TRUNC('month', d)", "DATE(d, 'start of month')")
_MONTH_END = (
    "CAST(DATE_TRUNC('month', d) + INTERVAL '1 month' - INTERVAL '1 day' AS DATE)",
    "DATE(d, 'start of month', '+1 month', '-1 day')",
)
_MONTHS = (
    "TIMESTAMPDIFF(MONTH, d, e)",
    "12 * EXTRACT(YEAR FROM AGE(e, d)) + EXTRACT(MONTH FROM AGE(e, d))",
    "12 * (strftime('%Y', e) - strftime('%Y', d)) + strftime('%m', e) - strftime('%m', d)",
)
_JOINED = ("GROUP_CONCAT(s SEPARATOR ',')", "STRING_AGG(s, ',')", "GROUP_CONCAT(s, ',')")
_TEXT = ("CAST(a AS CHAR)", "CAST(a AS TEXT)", "CAST(a AS TEXT)")
_INTEGER = ("CAST('12' AS SIGNED)", "CAST('12' AS INTEGER)", "CAST('12' AS INTEGER)")
SPELLINGS = (
    Spelling(_SERVER, "SELECT TOP 3", ("LIMIT 3",), r"\bselect\s+(?:distinct\s+|all\s+)?(?P<at>top)(?:\s+\d|\s*\()"),
    Spelling(_SERVER, "[a]", ("`a`", '"a"', ""), r"(?<![\w)\]\[])(?<!array )\[[^\W\d][^\[\],]*\]"),
    *(
        Spelling(_SERVER, f"DATEPART({unit}, d)", _part(unit, code), rf"\bdatepart\s*\(\s*(?:{unit}|{short})\b")
        for unit, short, code in (
            ("month", "mm?", "m"),
            ("day", "dd?", "d"),
            ("hour", "hh", "H"),
            ("minute", "mi", "M"),
        )
    ),
    Spelling(_SERVER, "DATEPART(year, d)", _part("year", "Y")),
    Spelling(_SERVER, "DATENAME(year, d)", ("DATE_FORMAT(d, '%Y')", "TO_CHAR(d, 'YYYY')", "strftime('%Y', d)")),
    Spelling(_SERVER, "DATEADD(day, 7, d)", ("d + INTERVAL 7 DAY", "d + INTERVAL '7 days'", "DATE(d, '+7 days')")),
    Spelling(
        _SERVER,
        "DATEDIFF(day, d, e)",
        ("DATEDIFF(e, d)", "CAST(e AS DATE) - CAST(d AS DATE)", "julianday(DATE(e)) - julianday(DATE(d))"),
        rf"\bdatediff(?:_big)?\s*\(\s*{_UNIT}\s*,{_NEXT}",
    ),
    Spelling(_SERVER, "DATETRUNC(month, d)", _MONTH),
    Spelling(
        _SERVER,
        "DATEFROMPARTS(2024, 3, 1)",
        ("DATE('2024-03-01')", "MAKE_DATE(2024, 3, 1)", "DATE('2024-03-01')"),
    ),
    Spelling(_SERVER, "EOMONTH(d)", ("LAST_DAY(d)", *_MONTH_END)),
    *(Spelling(_SERVER, f"{name}()", _NOW) for name in ("GETDATE", "GETUTCDATE", "SYSDATETIME", "SYSUTCDATETIME")),
    Spelling(
        _SERVER,
        "FORMAT(d, 'yyyy-MM')",
        ("DATE_FORMAT(d, '%Y-%m')", "TO_CHAR(d, 'YYYY-MM')", "strftime('%Y-%m', d)"),
        rf"\bformat\s*\((?!\s*'){_NEXT}\s*'",
    ),
    Spelling(_SERVER, "ISNULL(a, b)", ("COALESCE(a, b)",), rf"\bisnull\s*\({_NEXT}"),
    Spelling(_SERVER, "IIF(a > b, a, b)", ("IF(a > b, a, b)", "CASE WHEN a > b THEN a ELSE b END", "")),
    Spelling(_SERVER, "LEN(s)", ("CHAR_LENGTH(s)", "LENGTH(s)", "LENGTH(s)")),
    Spelling(_SERVER, "DATALENGTH(s)", ("OCTET_LENGTH(s)", "OCTET_LENGTH(s)", "LENGTH(CAST(s AS BLOB))")),
    Spelling(_SERVER, "CHARINDEX('x', s)", ("INSTR(s, 'x')", "STRPOS(s, 'x')", "INSTR(s, 'x')")),
    Spelling(_SERVER, "REPLICATE(s, 2)", ("REPEAT(s, 2)", "REPEAT(s, 2)", "REPLACE(HEX(ZEROBLOB(2)), '00', s)")),
    Spelling(
        _SERVER,
        "STUFF(s, 2, 1, 'y')",
        ("CONCAT(LEFT(s, 1), 'y', SUBSTR(s, 3))", *["SUBSTR(s, 1, 1) || 'y' || SUBSTR(s, 3)"] * 2),
    ),
    Spelling(_SERVER, "SQUARE(a)", ("a * a",)),
    Spelling(_SERVER, "COUNT_BIG(*)", ("COUNT(*)",)),
    Spelling(_SERVER, "CONVERT(VARCHAR, a)", _TEXT, rf"\b(?:try_)?convert\s*\(\s*{_TYPE}\s*(?:\([^()]*\)\s*)?,"),
    Spelling(_SERVER, "TRY_CAST('12' AS INT)", _INTEGER),
    Spelling(_SERVER, "CAST(a AS NVARCHAR)", _TEXT, r"\bas\s+(?:nvarchar\s*[()]|varchar\s*\(\s*max\b)"),
    Spelling(_SERVER, "FROM t WITH (NOLOCK)", ("FROM t",), r"\(\s*nolock\s*\)"),
    Spelling(_BOTH, "CROSS APPLY", ("JOIN",), r"\bcross\s+apply\s*[(\w]"),
    Spelling(_BOTH, "OUTER APPLY", ("LEFT JOIN",), r"\bouter\s+apply\s*[(\w]"),
    Spelling(_BOTH, "PIVOT (SUM(a) FOR b IN (2))", ("SUM(CASE WHEN b = 2 THEN a END)",), r"\bpivot\s*\(\s*\w+\s*\("),
    Spelling(
        _BOTH,
        "OFFSET 1 ROWS FETCH NEXT 3 ROWS ONLY",
        ("LIMIT 3 OFFSET 1", "", "LIMIT 3 OFFSET 1"),
        r"\boffset\s+\d+\s+rows?\b|\bfetch\s+(?:first|next)\b",
    ),
    Spelling(_ORACLE, "WHERE ROWNUM <= 3", ("LIMIT 3",), _unless_alias("rownum")),
    *(Spelling(_ORACLE, name, _NOW, _unless_alias(name)) for name in ("SYSDATE", "SYSTIMESTAMP")),
    Spelling(_ORACLE, "MINUS", ("EXCEPT",), r"\bminus[\s(]+select\b"),
    Spelling(_ORACLE, "(+)", ("LEFT JOIN",), r"\(\s*\+\s*\)"),
    Spelling(_ORACLE, "CONNECT BY", ("WITH RECURSIVE",), r"\bconnect\s+by\b"),
    Spelling(_ORACLE, "SELECT 1 FROM DUAL", ("", "SELECT 1", "SELECT 1"), r"\bfrom\s+dual\b"),
    Spelling(_ORACLE, "NVL(a, b)", ("COALESCE(a, b)",)),
    Spelling(_ORACLE, "NVL2(a, b, 0)", ("CASE WHEN a IS NOT NULL THEN b ELSE 0 END",)),
    Spelling(_ORACLE, "DECODE(a, 1, b, 0)", ("CASE a WHEN 1 THEN b ELSE 0 END",), rf"\bdecode\s*\({_NEXT}{_NEXT}"),
    Spelling(_ORACLE, "LISTAGG(s, ',')", _JOINED),
    Spelling(_ORACLE, "ADD_MONTHS(d, 2)", ("d + INTERVAL 2 MONTH", "d + INTERVAL '2 months'", "DATE(d, '+2 months')")),
    Spelling(_ORACLE, "MONTHS_BETWEEN(e, d)", _MONTHS),
    Spelling("MySQL and Oracle", "LAST_DAY(d)", ("", *_MONTH_END)),
    Spelling(_ORACLE, "TRUNC(d, 'MM')", _MONTH, rf"\btrunc\s*\({_NEXT}\s*'"),
    Spelling("Oracle and PostgreSQL", "TO_CHAR(d, 'YYYY-MM')", ("DATE_FORMAT(d, '%Y-%m')", "", "strftime('%Y-%m', d)")),
    Spelling(
        "Oracle and PostgreSQL",
        "TO_DATE('2024-03-01', 'YYYY-MM-DD')",
        ("STR_TO_DATE('2024-03-01', '%Y-%m-%d')", "", "DATE('2024-03-01')"),
    ),
    Spelling(_ORACLE, "TO_NUMBER('12')", _INTEGER, rf"\bto_number\s*\((?!{_NEXT})"),
    Spelling(_ORACLE, "CAST(a AS VARCHAR2(9))", _TEXT, r"\bas\s+n?varchar2\b"),
    Spelling(_ORACLE, "CAST('12' AS NUMBER)", _INTEGER, r"\bas\s+number\s*[()]"),
    Spelling("MySQL and Oracle", "INSTR(s, 'x')", ("", "STRPOS(s, 'x')", "")),
    Spelling("MySQL and SQL Server", "YEAR(d)", ("", *_part("year", "Y")[1:])),
    Spelling("MySQL and SQL Server", "MONTH(d)", ("", *_part("month", "m")[1:])),
    Spelling("MySQL and SQL Server", "DAY(d)", ("", *_part("day", "d")[1:])),
    Spelling("PostgreSQL and SQL Server", "STRING_AGG(s, ',')", (_JOINED[0], "", _JOINED[2])),
)
_PLACES = {
    "LIMIT 3": " at the end of the query",
    "JOIN": " with an ON condition",
    "LEFT JOIN": " with an ON condition",
}


def foreign_spelling(query: str, dialect: Dialect) -> QueryError | None:
    """The error for the first such spelling outside strings and quoted names, if there is one."""
    code = without_quoted(query, dialect)
    found = [
        (match.start(match.lastgroup or 0), spelling)
        for spelling in SPELLINGS
        if spelling.written_in(dialect) and (match := spelling.find(code))
    ]
    if not found:
        return None
    start, spelling = min(found, key=lambda pair: pair[0])
    instead = spelling.written_in(dialect)
    advice = f"in {_NAMES[dialect]}, write {instead}{_PLACES.get(instead, '')}"
    return QueryError(
        f"{spelling.example} is the spelling of {spelling.origin}; {advice}.", code.count("\n", 0, start) + 1
    )
