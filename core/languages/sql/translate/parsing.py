"""Parses a query, keeping function calls as the learner wrote them."""

import re
from functools import cache, lru_cache
from itertools import zip_longest

from sqlglot import exp
from sqlglot.dialects.dialect import Dialect as Grammar
from sqlglot.errors import ErrorLevel, ParseError, TokenError
from sqlglot.parser import Parser
from sqlglot.tokenizer_core import Token, TokenType

from core.languages.sql.dialect import Dialect
from core.languages.sql.errors import QueryError, UnsupportedError, WriteError
from core.languages.sql.pasted import first_line

_OWN_SYNTAX = frozenset({"CAST", "CONVERT", "EXTRACT", "TRIM", "SUBSTRING", "SUBSTR", "POSITION", "GROUP_CONCAT"})
_DEPTH = 25
_CLAUSES = {TokenType.FROM, TokenType.WHERE, TokenType.GROUP_BY, TokenType.HAVING, TokenType.ORDER_BY, TokenType.LIMIT}
_ENDS = _CLAUSES | {TokenType.R_PAREN, TokenType.COMMA}
_NEED_MORE = _CLAUSES | {TokenType.COMMA, TokenType.SELECT, TokenType.ON, TokenType.ALIAS}
_CHANGE_CLAUSES = _CLAUSES | {TokenType.DELETE, TokenType.SET, TokenType.RETURNING}
_MODIFIERS = frozenset({"IGNORE", "LOW_PRIORITY", "QUICK"})
_ALL_COLUMNS = (TokenType.DOT, TokenType.STAR)
_WRITES = (exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.Into)
_EXISTS_SELECT = [TokenType.EXISTS, TokenType.L_PAREN, TokenType.SELECT]
_BEYOND_SQLGLOT = {
    Dialect.MYSQL: re.compile(
        r"\bchar\s*\([^()]*\busing\b|\{\s*(?:d|t|ts)\s*'|\bfrom\s+first\s+over\b|\bupdate\s*\(", re.I
    ),
    Dialect.POSTGRES: re.compile(r"\busing\s*[<>]|\bplacing\b", re.I),
}


@cache
def _parser(dialect: Dialect) -> type[Parser]:
    base = Grammar.get_or_raise(dialect.value).parser_class
    special = {name: parse for name, parse in base.FUNCTION_PARSERS.items() if name in _OWN_SYNTAX}
    return type("PlainParser", (base,), {"FUNCTIONS": {}, "FUNCTION_PARSERS": special})


def _with_select_lists(tokens: list[Token]) -> list[Token]:
    """PostgreSQL allows `EXISTS (SELECT FROM ...)`, which means the same as `SELECT 1`."""
    filled: list[Token] = []
    for token in tokens:
        if token.token_type is TokenType.FROM and [before.token_type for before in filled[-3:]] == _EXISTS_SELECT:
            filled.append(Token(TokenType.NUMBER, "1", token.line, token.col, token.start, token.end))
        filled.append(token)
    return filled


def _respelt_change(tokens: list[Token]) -> list[Token]:
    """What sqlglot can read: `DELETE a.*` without its star, and each value of SET in brackets, as `x OR y` needs."""
    respelt: list[Token] = []
    depth, clause, in_value = 0, None, False

    def bracket(kind: TokenType, text: str) -> None:
        last = respelt[-1]
        if last.token_type is TokenType.L_PAREN:
            raise QueryError('Syntax error: something is missing after "=".', last.line)
        respelt.append(Token(kind, text, last.line, last.col, last.start, last.end))

    for token in tokens:
        kind, before = token.token_type, respelt[-1].token_type if respelt else None
        starts_clause = not depth and kind in _CHANGE_CLAUSES and before is not TokenType.DISTINCT
        if in_value and (starts_clause or (not depth and kind is TokenType.COMMA)):
            bracket(TokenType.R_PAREN, ")")
            in_value = False
        clause = kind if starts_clause else clause
        depth += (kind in (TokenType.L_PAREN, TokenType.L_BRACKET)) - (kind in (TokenType.R_PAREN, TokenType.R_BRACKET))
        if before in (TokenType.UPDATE, TokenType.DELETE) and token.text.upper() in _MODIFIERS:
            raise UnsupportedError(token.text.upper(), token.line)
        if not depth and clause in (TokenType.DELETE, TokenType.FROM) and (before, kind) == _ALL_COLUMNS:
            respelt.pop()
            continue
        respelt.append(token)
        if not depth and clause is TokenType.SET and kind is TokenType.EQ and not in_value:
            bracket(TokenType.L_PAREN, "(")
            in_value = True
    if in_value:
        bracket(TokenType.R_PAREN, ")")
    return respelt


def _check(tokens: list[Token], dialect: Dialect, changes: bool) -> None:
    """Catch the slips that sqlglot forgives and servers do not."""
    for token in tokens:
        if token.token_type in (TokenType.PARAMETER, TokenType.SESSION_PARAMETER) or (
            token.token_type is TokenType.SET and not changes
        ):
            raise UnsupportedError("variables", token.line)
        if token.token_type is TokenType.DCOLON and dialect is Dialect.MYSQL:
            raise QueryError("MySQL has no :: cast; write CAST(value AS type), or choose PostgreSQL.", token.line)
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.token_type in _NEED_MORE and (following is None or following.token_type in _ENDS):
            raise QueryError(f'Syntax error: something is missing after "{token.text}".', token.line)


def _check_order(tokens: list[Token]) -> None:
    """sqlglot takes clauses in any order, and reports running out of stack as a syntax error."""
    reached = [-1]
    order = [TokenType.WHERE, TokenType.GROUP_BY, TokenType.HAVING, TokenType.ORDER_BY, TokenType.LIMIT]
    for token in tokens:
        if token.token_type is TokenType.L_PAREN:
            reached.append(-1)
            if len(reached) > _DEPTH:
                raise UnsupportedError("a query that is nested so deeply", token.line)
        elif token.token_type is TokenType.R_PAREN:
            reached = reached[:-1] or [-1]
        elif token.token_type is TokenType.SELECT:
            reached[-1] = -1
        elif token.token_type in order:
            if order.index(token.token_type) <= reached[-1]:
                raise QueryError(f"Syntax error: {token.text.upper()} is out of order.", token.line)
            reached[-1] = order.index(token.token_type)


@lru_cache(maxsize=4)
def _tree(query: str, dialect: Dialect, changes: bool) -> exp.Expr | None:
    grammar = Grammar.get_or_raise(dialect.value)
    try:
        tokens = grammar.tokenize(query)
        if dialect is Dialect.POSTGRES:
            tokens = _with_select_lists(tokens)
        _check(tokens, dialect, changes)
        _check_order(tokens)
        return _parser(dialect)(dialect=grammar).parse(_respelt_change(tokens) if changes else tokens, query)[0]
    except TokenError as error:
        raise QueryError("Syntax error: a quote or a comment is never closed.") from error
    except ParseError as error:
        if valid := _BEYOND_SQLGLOT[dialect].search(query):
            raise UnsupportedError(valid[0][:40].upper(), query.count("\n", 0, valid.start()) + 1) from error
        where = error.errors[0] if error.errors else {}
        near = str(where.get("highlight", ""))[:40]
        raise QueryError(f'Syntax error near "{near}".', where.get("line")) from error


def parse(query: str, dialect: Dialect) -> exp.Expr:
    """The query's tree, which is shared and must not be changed."""
    tree = _tree(query, dialect, False)
    if tree and tree.find(*_WRITES):
        raise WriteError
    if not isinstance(tree, exp.Query | exp.Values):
        raise QueryError("Syntax error: a query starts with SELECT or WITH.", first_line(query))
    return tree


def parse_change(statement: str, dialect: Dialect) -> exp.Expr:
    """The same for an UPDATE or a DELETE."""
    tree = _tree(statement, dialect, True)
    if tree and any(write is not tree for write in tree.find_all(*_WRITES)):
        raise UnsupportedError("a change inside another statement")
    if not (isinstance(tree, exp.Update | exp.Delete) and tree.this and (tree.expressions or tree.key == "delete")):
        raise QueryError("Syntax error: write UPDATE table SET … or DELETE FROM table ….", first_line(statement))
    return tree


def line_of(node: exp.Expr) -> int | None:
    """The first line that is recorded under a node."""
    return min((int(part.meta["line"]) for part in node.walk() if "line" in part.meta), default=None)


def unsupported(node: exp.Expr) -> UnsupportedError:
    """Names a construct that has no rule."""
    text = " ".join(node.sql(unsupported_level=ErrorLevel.IGNORE).split()) or node.key.upper()
    return UnsupportedError(text if len(text) <= 60 else text[:59] + "…", line_of(node))


def allow(node: exp.Expr, *known: str) -> None:
    """Refuse a node with a part that its rule would pass over."""
    for name, part in node.args.items():
        if part and name not in known:
            first = part[0] if isinstance(part, list) else part
            raise unsupported(first if isinstance(first, exp.Expr) else node)
