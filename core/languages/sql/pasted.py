"""Recovers a query from what chat programs and keyboards did to it."""

import re

from core.domain.runs import CODE_LIMIT
from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import NoChangeError, QueryError, WriteError

_LANGUAGE = r"(?:sql|mysql|mariadb|postgres(?:ql)?|pgsql|psql|sqlite3?)"
_FENCE = re.compile(rf"```(?:{_LANGUAGE}[ \t]*\n|{_LANGUAGE}[ \t]+|[ \t]*\n)?(.*?)(?:```|\Z)", re.DOTALL | re.I)
_LINK = re.compile(r"<(?:https?://|mailto:|tel:)([^\s|<>]+)(?:\|([^<>\n]+))?>")
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&amp;": "&"}
_INVISIBLE = "\u200b\u200c\u200d\u2060\ufeff"
_SIGNS = {"≥": ">=", "≤": "<=", "≠": "<>", "−": "-", "–": "-"} | dict.fromkeys(_INVISIBLE, "")
_WRITES = re.compile(
    r"\s*(?:alter|analyze|attach|begin|call|commit|copy|create|delete|detach|drop|grant|insert|load|lock|merge|pragma"
    r"|reindex|rename|replace|revoke|rollback|savepoint|truncate|update|vacuum)\b",
    re.I,
)
_RESPELT = re.compile(r"\s*(?:--|—)\s*In (mysql|postgres|sqlite)(?:ql)?, the line above is:(.*)", re.I)
_QUERIES = re.compile(r"\b(?:select|with|update|delete)\b", re.I)
_CHANGES = re.compile(r"\s*(?:with\b.*[()]\s*)?(?:update|delete)\b", re.I | re.DOTALL)
_SAFE_UPDATES = re.compile(r"\s*set\s+(?:session\s+)?sql_safe_updates\s*=\s*(?:0|1|off|on)\s*", re.I)


def _pieces(dialect: Dialect) -> re.Pattern[str]:
    """Cuts a query so that nothing inside a string or a comment is taken for code."""
    mysql = dialect is Dialect.MYSQL
    escape = r"\\.|" if mysql else ""
    comment = r"--(?!\d)|\#" if mysql else "--"
    return re.compile(
        rf"""(?P<comment>(?:{comment}|—)[^\n]*|/\*.*?\*/)
        |(?P<quoted>'(?:{escape}[^'])*+'|"(?:{escape}[^"])*+"|`[^`]*`)
        |[‘’](?P<single>(?:[^‘’']|(?<=\w)’(?=\w))*+)[‘’']
        |[“”„](?P<double>[^“”"]*)[“”"]
        |(?P<other>\w+|.)""",
        re.DOTALL | re.VERBOSE,
    )


def _straighten(piece: re.Match[str]) -> str:
    text = piece[0]
    match piece.lastgroup:
        case "comment":
            return " " + "\n" * text.count("\n")
        case "single":
            return "'" + piece["single"].replace("’", "''") + "'"
        case "double":
            return f'"{piece["double"]}"'
        case "other":
            return " " if text.isspace() and text != "\n" else _SIGNS.get(text, text)
    return text


def _unwrap(code: str) -> str:
    if blocks := _FENCE.findall(code):
        return str(next((block for block in blocks if _QUERIES.search(block)), blocks[0]))
    inline = re.fullmatch(r"\s*(`{1,2})(.*)\1\s*", code, re.DOTALL)
    return inline[2] if inline else code


def _respelt(code: str, dialect: Dialect) -> str:
    """With each line as a comment under it says that the dialect writes it. Date arithmetic has no common spelling."""
    lines, above = code.split("\n"), 0
    for number, line in enumerate(lines):
        if not (note := _RESPELT.fullmatch(line)):
            above = number
        elif note[1].lower() == dialect:
            lines[above] = note[2]
    return "\n".join(lines)


def _unescaped(code: str, dialect: Dialect) -> str:
    """Without HTML's escapes, unless they are in strings alone, where they may be meant."""
    escapes = re.compile("|".join(_ESCAPES))
    bare = "".join(piece[0] for piece in _pieces(dialect).finditer(code) if piece.lastgroup == "other")
    return escapes.sub(lambda escape: _ESCAPES[escape[0]], code) if escapes.search(bare) else code


def without_quoted(query: str, dialect: Dialect) -> str:
    """A clean query with its strings and quoted names emptied, each line where it was."""
    return _pieces(dialect).sub(
        lambda piece: "'" + "\n" * piece[0].count("\n") + "'" if piece.lastgroup == "quoted" else piece[0], query
    )


def clean(code: str, dialect: Dialect, changes: str = "") -> str:
    """One statement with no comments, each line where the learner had it: a query, or a change to that table."""
    if len(code) > CODE_LIMIT:
        raise QueryError(f"The query is over the limit of {CODE_LIMIT:,} characters.")
    if re.search("[\0\ud800-\udfff]", code):
        raise QueryError("The query holds characters that are not text; paste it again as plain text.")
    code = _LINK.sub(lambda link: link[2] or link[1], _unwrap(code.replace("\r\n", "\n")))
    code = _unescaped(_respelt(code, dialect), dialect)
    statements = [""]
    for piece in _pieces(dialect).finditer(code):
        if piece[0] == ";":
            statements.append("\n" * code.count("\n", 0, piece.start()))
        else:
            statements[-1] += _straighten(piece)
    statements = [statement for statement in statements if statement.strip()]
    if changes:
        return _change(statements, dialect, changes)
    if not statements:
        raise QueryError("There is no query to run; send one SELECT.")
    for statement in statements:
        if _WRITES.match(statement) or _CHANGES.match(without_quoted(statement, dialect)):
            raise WriteError(first_line(statement))
    if len(statements) > 1 and statements[0].split()[0].lower() != "set":
        raise QueryError("A second statement starts here; send one query.", first_line(statements[1]))
    return statements[0].rstrip()


def _change(statements: list[str], dialect: Dialect, table: str) -> str:
    if dialect is Dialect.MYSQL:  # MySQL Workbench teaches people to put this around every change.
        statements = [statement for statement in statements if not _SAFE_UPDATES.fullmatch(statement)]
    if len(statements) > 1:
        raise QueryError("A second statement starts here; send one UPDATE or DELETE.", first_line(statements[1]))
    if not statements or not _CHANGES.match(without_quoted(statements[0], dialect)):
        raise NoChangeError(table)
    return statements[0].rstrip()


def first_line(statement: str) -> int:
    """The line on which a statement's text starts."""
    return statement.count("\n", 0, len(statement) - len(statement.lstrip())) + 1
