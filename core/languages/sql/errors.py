"""Why a query gave no rows."""

from core.domain.runs import Status


class QueryError(Exception):
    """A query did not run. The message is one plain sentence for the learner."""

    status = Status.ERROR

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.args[0]}" if self.line else str(self.args[0])


class UnsupportedError(QueryError):
    """The query may well be right, but we cannot run it as the learner's database would."""

    status = Status.UNSUPPORTED

    def __init__(self, what: str, line: int | None = None) -> None:
        super().__init__(f"I cannot run {what} here, which does not mean that the query is wrong.", line)


class TooSlowError(QueryError):
    """The query used up its steps or its time."""

    status = Status.TIMEOUT

    def __init__(self) -> None:
        super().__init__("The query did not finish in time; look for a recursion that never ends or a runaway join.")


class WriteError(QueryError):
    """The statement is not a query."""

    def __init__(self, line: int | None = None) -> None:
        super().__init__("The tables are read-only, so send one SELECT query that changes nothing.", line)


class NoChangeError(QueryError):
    """The problem asks for an UPDATE or a DELETE, and the statement is neither."""

    def __init__(self, table: str) -> None:
        super().__init__(f"This problem is judged by what {table} holds afterwards, so send one UPDATE or DELETE.")


class OtherTableError(QueryError):
    """The statement changes something other than the problem's table."""

    def __init__(self, table: str) -> None:
        super().__init__(f"Only the table {table} itself may be changed.")
