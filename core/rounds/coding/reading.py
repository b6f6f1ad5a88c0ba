"""Reads code, and the words around it, from a form's field and the attached files."""

from core.chat.cards import Field, FieldKind
from core.domain.errors import RefusalError
from core.domain.runs import CODE_LIMIT
from core.grading.panel import check_length
from core.languages.extract import sort_field, sort_file, split_code
from core.turn import Turn
from corpus.problems.model import AnyProblem


def code_fields(value: str = "", label: str = "Your code") -> tuple[Field, Field]:
    """The fields for code, typed or attached."""
    typed = Field("code", label, FieldKind.PARAGRAPH, value=value, limit=CODE_LIMIT)
    return typed, Field("file", "Or attach it as a file", FieldKind.FILE)


def code_and_words(
    turn: Turn, problem: AnyProblem, typed: str, *, prefilled: str = "", prefer_words: bool = False
) -> tuple[str, str]:
    """What a field and the files hold, within the limits. A file's code wins over what the form merely opened with.

    A file with no whole solution in it is words, unless it is all that came when code was wanted.
    """
    texts = [(upload.name, text) for upload in turn.uploads if (text := upload.text()).strip()]
    parts = [sort_file(problem, name, text) for name, text in texts]
    if typed.strip() and not (typed == prefilled and any(code for code, _ in parts)):
        parts.insert(0, sort_field(problem, typed))
    if not (prefer_words or any(code for code, _ in parts)):
        parts = [split_code(text) for _, text in texts]
    code, words = ("\n\n".join(filter(None, (part[side] for part in parts))) for side in (0, 1))
    if len(code) > CODE_LIMIT:
        raise RefusalError(f"That code has {len(code):,} characters, and the limit is {CODE_LIMIT:,}.")
    check_length(words)
    return code, words
