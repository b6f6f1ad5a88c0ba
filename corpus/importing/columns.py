"""Works out what each column of a table holds, from its header or else from its content."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from corpus.importing.option_columns import option_columns, without_remarks
from corpus.importing.phrasing import DIFFICULTIES, is_question

Role = Literal["question", "answer", "topic", "tags", "hint", "difficulty", "id", "number"]
Columns = dict[Role, int]

_NAMES: dict[Role, str] = {
    "question": "question|q|front|prompt|term|word|concept|problem|frage|pregunta|pergunta|domanda|vraag|вопрос|问题"
    "|vorderseite|recto|side 1|side a|title|text",
    "answer": "answer|a|ans|back|definition|response|solution|meaning|antwort|réponse|reponse|respuesta|resposta"
    "|risposta|antwoord|ответ|答案|rückseite|verso|side 2|side b|explanation|description|extra|note",
    "topic": "topic|category|categories|subject|section|deck|chapter|theme|area|domain|group|thema|kategorie"
    "|catégorie|thème|sujet|tema|categoría|тема",
    "tags": "tag|label",
    "hint": "hint|clue|tip",
    "difficulty": "difficulty|level",
    "id": "id|guid|uid",
    "number": "#|no|nr|number|num|s no|sr no|sl no|index",
}
_ROLES = {name: (role, rank) for role, names in _NAMES.items() for rank, name in enumerate(names.split("|"))}
_FILLER = {"interview", "the", "your", "my", "model", "correct", "sample", "expected", "text", "name", "card", "side"}


def named(names: Sequence[str]) -> Columns:
    """The place of each role among the names of columns or fields. Of two for one role, the more usual wins."""
    found = sorted((match[1], column, match[0]) for column, name in enumerate(names) if (match := _role(name)))
    return {role: column for _, column, role in reversed(found)}


def header(cells: Sequence[str]) -> Columns | None:
    """The columns that the row names, if it is a header."""
    if quiz := option_columns(cells):
        columns = named(["" if n in quiz.all else without_remarks(cell) for n, cell in enumerate(cells)])
        if "question" in columns:
            return columns | {"answer": quiz.key}
    columns = named(cells)
    if "question" not in columns:
        # Beside a column called Answer, the first one with a name of its own holds the questions.
        unknown = [n for n, cell in enumerate(cells) if 0 < len(cell.strip()) < 30 and not _role(cell)]
        answered = "answer" in columns and cells[columns["answer"]].strip() in ("Answer", "Answers", "ANSWER")
        if not answered or not unknown or is_question(cells[unknown[0]]):
            return None
        columns["question"] = unknown[0]
    sure = _role(cells[columns["question"]]) == ("question", 0) and not any(len(cell) > 30 for cell in cells)
    return columns if len(columns) > 1 or sure else None


def lacks_question(cells: Sequence[str]) -> bool:
    """Whether the row names several columns, and none of them holds questions."""
    if (quiz := option_columns(cells)) and len(quiz.options) > 1:
        return not header(cells)
    roles = [_role(cell) for cell in cells if cell.strip()]
    known = [role for role in roles if role]
    is_usual = any(rank == 0 for _, rank in known)
    return all(roles) and is_usual and len({role for role, _ in known}) > 1 and not header(cells)


def _role(cell: str) -> tuple[Role, int] | None:
    if len(cell) > 60:
        return None
    words = re.findall(r"[^\W_]+|#", re.sub(r"\(.*\)|\[.*\]", "", cell.casefold()))
    for name in (" ".join(words), " ".join(word for word in words if word not in _FILLER)):
        if match := _ROLES.get(name) or (_ROLES.get(name.removesuffix("s")) if len(name) > 3 else None):
            return match
    if len(words) == 2 and (last := words[1].removesuffix("s")) in ("question", "answer") and "?" not in cell:
        return _ROLES[last][0], 3
    return None


def described(contents: Mapping[int, str]) -> str:
    """Such as "column 1 was read as the question, column 2 as the answer"."""
    return ", ".join(
        f"column {column + 1} {'' if place else 'was read '}as the {contents[column]}"
        for place, column in enumerate(sorted(contents))
    )


def guess(rows: Sequence[Sequence[str]]) -> Columns:
    """The columns of a table with no header. The question comes first unless another column clearly holds them."""
    width = min(max(map(len, rows), default=0), 50)
    values = {n: [row[n].strip() for row in rows if n < len(row) and row[n].strip()] for n in range(width)}
    free = [n for n in values if values[n]]
    columns: Columns = {}
    if len(free) > 1 and all(value.rstrip(".").isdecimal() for value in values[free[0]]):
        asked = sum(map(is_question, values[free[1]])) * 2 > len(rows)
        if len(free) > 2 or asked:
            columns["number"] = free.pop(0)
    asking = [n for n in free if sum(map(is_question, values[n])) * 2 > len(rows)]
    columns["question"] = question = (asking or free or [0])[0]
    free = [n for n in free if n != question]
    if levels := [n for n in free if all(value.casefold() in DIFFICULTIES for value in values[n])]:
        columns["difficulty"] = levels[0]
        free.remove(levels[0])
    labels = [n for n in free if all(len(value) <= 60 for value in values[n])]
    answers = [n for n in free if n > question] or [
        n for n in free if n not in labels or len(set(values[n])) == len(rows)
    ]
    if answers:
        columns["answer"] = answers[0]
    if topics := [n for n in labels if n not in answers[:1]]:
        columns["topic"] = topics[0]
    return columns
