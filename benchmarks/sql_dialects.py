"""Whether queries give the same rows here as on real MariaDB and PostgreSQL servers.

python -m benchmarks.sql_dialects [--record | --recorded]
"""

import argparse
import json
import re
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import Any

from core.domain.runs import Run, Status
from core.languages.sql.dialect import Dialect
from core.languages.sql.judge import judge_query

DATA = Path(__file__).parent / "data" / "sql"
RESULTS = DATA / "results.jsonl"
SETUP = (DATA / "setup.sql").read_text()
_TARGET = 0.95

Answers = dict[tuple[str, str], list[list[Any]] | None]
"""By dialect and query: the server's rows, or None where it refused."""


@dataclass(frozen=True)
class Query:
    """One line of a query file."""

    dialect: Dialect
    batch: str
    text: str

    @property
    def ordered(self) -> bool:
        """Whether it has an ORDER BY outside all brackets."""
        outer = self.text
        while (shorter := re.sub(r"\([^()]*\)", "", outer)) != outer:
            outer = shorter
        return "order by" in outer.lower()

    def judge(self, answers: Answers) -> Run:
        return judge_query(SETUP, self.text, answers[self.dialect, self.text] or [], self.ordered, self.dialect)

    def outcome(self, answers: Answers) -> str:
        """The same, refused by us alone, or different. Rows where the server gave an error are different."""
        status, refused = self.judge(answers).status, answers[self.dialect, self.text] is None
        if status is (Status.ERROR if refused else Status.PASSED):
            return "same"
        return "DIFFERENT" if status in (Status.PASSED, Status.FAILED) else "refused"


def queries() -> list[Query]:
    """From files called DIALECT-BATCH.sql."""
    return [
        Query(Dialect(path.stem.split("-")[0]), path.stem.split("-")[1], line)
        for path in sorted(DATA.glob("*-*.sql"))
        for line in path.read_text().splitlines()
        if line and not line.startswith("--")
    ]


def recorded() -> Answers:
    """What the servers said when they were last asked with --record."""
    entries = map(json.loads, RESULTS.read_text().splitlines())
    return {(entry["dialect"], entry["query"]): entry["rows"] for entry in entries}


def _cell(value: object) -> object:
    if isinstance(value, Decimal):
        return float(value)
    return str(value.replace(tzinfo=None) if isinstance(value, datetime) else value)


def _asked() -> Answers:
    # Only this needs the servers' drivers.
    from benchmarks.sql_servers import mariadb, postgres

    answers: Answers = {}
    for dialect, server in ((Dialect.MYSQL, mariadb), (Dialect.POSTGRES, postgres)):
        with server(SETUP) as ask:
            print(dialect, ask("SELECT version()"))
            for query in queries():
                if query.dialect is dialect:
                    answers[dialect, query.text] = json.loads(json.dumps(ask(query.text), default=_cell))
    return answers


def main() -> int:
    """Print each disagreement and the totals. The status is 1 if a target is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--record", action="store_true", help="keep the servers' results for the tests")
    choice.add_argument("--recorded", action="store_true", help="use the kept results, and start no servers")
    options = parser.parse_args()
    answers = recorded() if options.recorded else _asked()
    if options.record:
        entries = ({"dialect": dialect, "query": text, "rows": rows} for (dialect, text), rows in answers.items())
        RESULTS.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    tallies: dict[str, Counter[str]] = {}
    for query in queries():
        outcome = query.outcome(answers)
        tallies.setdefault(f"{query.dialect}, {query.batch}", Counter())[outcome] += 1
        if outcome != "same":
            run = query.judge(answers)
            print(f"{outcome}: {query.text}\n  server: {answers[query.dialect, query.text]}")
            print(f"  here: {run.message or run.cases[0].actual!r}")
    total = tallies["all"] = sum(tallies.values(), Counter[str]())
    for name, tally in tallies.items():
        print(f"{name}: {tally['same']} of {tally.total()} the same, {tally['DIFFERENT']} silently different")
    print(f"The servers refused {list(answers.values()).count(None)}; there, the same means an error here too.")
    return int(total["same"] < _TARGET * total.total() or total["DIFFERENT"] > 0)


if __name__ == "__main__":
    raise SystemExit(main())
