"""The functions that need no rule of their own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.languages.sql.helpers import dates, formats, numbers, text
from core.languages.sql.translate.values import Kind


@dataclass(frozen=True)
class Plain:
    """A call that only needs its arguments converted: to text (t), an integer (i), a number (n) or not at all (d).

    Capitals are optional arguments. The target is a helper, after some fixed arguments, or a template.
    """

    takes: str
    gives: Kind
    target: Callable[..., Any] | str
    fixed: tuple[str | int, ...] = ()


_I, _T, _D, _S, _F = Kind.INTEGER, Kind.TEXT, Kind.DATE, Kind.TIMESTAMP, Kind.DOUBLE
_SHARED = {
    "upper ucase": Plain("t", _T, text.upper),
    "lower lcase": Plain("t", _T, text.lower),
    "reverse": Plain("t", _T, text.reverse),
    "repeat": Plain("ti", _T, text.repeat),
    "replace": Plain("ttt", _T, "replace({all})"),
    "char_length character_length": Plain("t", _I, "length({0})"),
    "octet_length": Plain("t", _I, "length(CAST({0} AS BLOB))"),
    "lpad": Plain("tiT", _T, text.pad, ("l",)),
    "rpad": Plain("tiT", _T, text.pad, ("r",)),
    "ltrim": Plain("tT", _T, "ltrim({all})"),
    "rtrim": Plain("tT", _T, "rtrim({all})"),
    "pow power": Plain("nn", _F, numbers.power),
    "exp": Plain("n", _F, "coach_power(2.718281828459045, {0})"),
    "pi": Plain("", _F, "3.141592653589793"),
    "date": Plain("d", _D, dates.as_date),
    "now current_timestamp sysdate": Plain("", _S, "datetime('now')"),
    "curdate current_date": Plain("", _D, "date('now')"),
}
_MYSQL = {
    "sign": Plain("n", _I, "sign({0})"),
    "length": _SHARED["octet_length"],
    "left": Plain("ti", _T, "coach_left({0}, max({1}, 0))"),
    "right": Plain("ti", _T, "coach_right({0}, max({1}, 0))"),
    "substring substr mid": Plain("tiI", _T, text.mysql_substring),
    "substring_index": Plain("tti", _T, text.substring_index),
    "locate position": Plain("ttI", _I, text.locate, (1,)),
    "instr": Plain("tt", _I, "coach_locate(1, {1}, {0})"),
    "find_in_set": Plain("tt", _I, text.find_in_set),
    "space": Plain("i", _T, text.repeat, (" ",)),
    "ascii": Plain("t", _I, text.first_code, (1,)),
    "format": Plain("ni", _T, "coach_written({0}, max({1}, 0), ',')"),
    "isnull": Plain("d", Kind.BOOLEAN, "({0} IS NULL)"),
    "regexp_substr": Plain("tt", _T, "coach_first_match({0}, {1}, 'i')"),
    "regexp_replace": Plain("ttt", _T, "coach_replace_matches({all}, 'ig')"),
    "datediff": Plain("dd", _I, dates.days_between),
    "date_format": Plain("dt", _T, formats.date_format),
    "dayname": Plain("d", _T, "coach_date_format({0}, '%W')"),
    "monthname": Plain("d", _T, "coach_date_format({0}, '%M')"),
    "last_day": Plain("d", _D, dates.last_day),
    "week": Plain("dI", _I, dates.week),
    "yearweek": Plain("dI", _I, dates.year_week),
    "time": Plain("d", Kind.TIME, dates.as_time),
    "timestamp": Plain("d", _S, dates.as_timestamp),
    "unix_timestamp": Plain("d", _I, dates.epoch),
    "time_to_sec": Plain("d", _I, "coach_epoch(coach_as_time({0}))"),
    "from_unixtime": Plain("n", _S, dates.from_epoch),
    "dayofmonth": Plain("d", _I, dates.part, ("day",)),
    "dayofyear": Plain("d", _I, dates.part, ("doy",)),
    "weekofyear": Plain("d", _I, dates.part, ("week",)),
    "period_diff": Plain("ii", _I, "(({0} / 100 - {1} / 100) * 12 + {0} % 100 - {1} % 100)"),
    "log ln": Plain("n", _F, "coach_maths('ln', {0}, 0)"),
    **{name: Plain("n", _F, f"coach_maths('{name}', {{0}}, 0)") for name in ("sqrt", "log2", "log10")},
    **{
        name: Plain("d", _I, dates.part, (name,))
        for name in ("year", "quarter", "month", "day", "hour", "minute", "second", "dayofweek", "weekday", "to_days")
    },
}
_POSTGRES = {
    "sign": Plain("n", Kind.DECIMAL, "sign({0})"),
    "length": _SHARED["char_length character_length"],
    "left": Plain("ti", _T, text.left),
    "right": Plain("ti", _T, text.right),
    "substring substr": Plain("tiI", _T, text.postgres_substring),
    "split_part": Plain("tti", _T, text.split_part),
    "position": Plain("tt", _I, text.locate, (0,)),
    "strpos": Plain("tt", _I, "instr({0}, {1})"),
    "starts_with": Plain("tt", Kind.BOOLEAN, "(instr({0}, {1}) = 1)"),
    "initcap": Plain("t", _T, text.initcap),
    "btrim": Plain("tT", _T, "trim({all})"),
    "ascii": Plain("t", _I, text.first_code, (0,)),
    "chr": Plain("i", _T, "char({0})"),
    "date_trunc": Plain("td", _S, dates.truncate_date),
    "to_date": Plain("tt", _D, "coach_as_date(coach_parse_date({0}, {1}, 0))"),
    "make_date": Plain("iii", _D, "coach_as_date({0} || '-' || {1} || '-' || {2})"),
    "log log10": Plain("n", _F, "coach_maths('log10', {0}, 1)"),
    **{name: Plain("n", _F, f"coach_maths('{name}', {{0}}, 1)") for name in ("sqrt", "ln")},
}
PLAIN = {
    mysql: {name: plain for names, plain in (_SHARED | own).items() for name in names.split()}
    for mysql, own in ((True, _MYSQL), (False, _POSTGRES))
}
