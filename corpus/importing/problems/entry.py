"""Makes a problem of one entry of a file. What the entry does not have stays empty."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from corpus.importing.deck import SIDE_LIMIT, Deck, Draft, excerpt
from corpus.importing.phrasing import DIFFICULTIES
from corpus.importing.problems.cases import read_cases
from corpus.importing.problems.fields import UnusableError, field_name, is_code, problem_fields
from corpus.importing.problems.signatures import read_signature
from corpus.importing.scalars import as_json
from corpus.importing.text.markdown import as_title, from_markdown
from corpus.problems import signature as signatures
from corpus.problems.model import AnyProblem, PythonProblem, SqlProblem
from corpus.questions import Difficulty
from corpus.reading import faults_of

UNSTATED = ""
"""The language of a reference, if the file does not say."""

_SIZE_LIMIT = 200_000
_TITLE_LIMIT = 80
_FOLLOW_UPS = 2
_PLACE = {"id": "deck/problem", "track": "deck", "topic": "deck", "difficulty": Difficulty.MEDIUM, "imported": True}
"""Until it is read from its deck."""
_TEACHING = ("answer", "key_points", "misconceptions", "other_approaches", "constraints", "mistakes", "hints")
_LISTS = {"constraints", "mistakes", "hints", "key_points", "also", "follow_ups"}
_READ = {"entry", "params", "returns", "cases", "order", *PythonProblem.model_fields, *SqlProblem.model_fields}
_FENCED = re.compile(r"\s*```([\w+#]*)\n(.*)\n```\s*", re.DOTALL)


def name_of(written: Mapping[str, Any], number: int) -> str:
    """What the entry is called in a message."""
    title = problem_fields(written).get("title")
    return f"problem {number}" + (f", {excerpt(title)}" if isinstance(title, str) else "")


def draft_problem(written: Mapping[str, Any], inherited: Mapping[str, Any], where: str, deck: Deck) -> Draft:
    """The entry as a problem whose reference has yet to be run. Raises `UnusableError`."""
    fields = {**inherited, **problem_fields(written)}
    if "reference" not in fields and is_code(fields.get("answer")):
        fields["reference"] = fields.pop("answer")
    _check_whole(fields)
    try:
        problem = _problem(fields, where, deck)
    except ValidationError as error:
        raise UnusableError(f"{faults_of(error)}.") from error
    if len(problem.question) > SIDE_LIMIT:
        raise UnusableError(f"Its statement has over {SIDE_LIMIT:,} characters.")
    if len(problem.model_dump_json()) > _SIZE_LIMIT:
        raise UnusableError(f"With its cases it has over {_SIZE_LIMIT:,} characters. Use smaller cases.")
    for name in sorted(fields.keys() - _READ):
        deck.note(f"The field {excerpt(name)} is not imported", where)
    topic = fields.get("topic", "")
    topic = str(topic[0] if isinstance(topic, list) else topic)
    if pattern := re.fullmatch(r"(?:sql-)?coding-([a-z-]+)", topic):
        topic = pattern[1].replace("-", " ").capitalize()
    own_id = str(fields.get("id", ""))
    return Draft(
        where,
        problem.question,
        topic=topic,
        identity=problem.title if not own_id or own_id.isdecimal() else own_id,
        difficulty=DIFFICULTIES.get(str(fields.get("difficulty")).casefold()),
        problem=problem,
    )


def _check_whole(fields: Mapping[str, Any]) -> None:
    typed = ("tables",) if _is_sql(fields) else ("signature", "params", "starter")
    needs = {
        "a `statement`": ("question",),
        "`tables`" if _is_sql(fields) else "a `signature`, such as “pair(amounts: int[], total: int) -> int[]”": typed,
        "`cases`, each with `args` and `expected`": ("cases", "samples", "hidden"),
        "a `reference` solution": ("reference", "references"),
    }
    if lacking := [what for what, names in needs.items() if not fields.keys() & set(names)]:
        raise UnusableError(f"It looks like a coding problem, but lacks {'; and '.join(lacking)}.")


def _is_sql(fields: Mapping[str, Any]) -> bool:
    return str(fields.get("language")).lower() == "sql"


def _problem(fields: Mapping[str, Any], where: str, deck: Deck) -> AnyProblem:
    references = _references(fields)
    shared = _PLACE | _teaching(fields, where, deck) | {"question": _prose(fields["question"])}
    title = as_title(from_markdown(str(fields.get("title", ""))))[:_TITLE_LIMIT]
    if _is_sql(fields):
        own = {name: fields[name] for name in ("tables", "columns", "ordered", "changes", "inputs") if name in fields}
        own |= dict(zip(("samples", "hidden"), read_cases(fields, None), strict=True))
        own |= {"language": "sql", "title": title, "reference": next(iter(references.values()))}
        return SqlProblem.model_validate({"ordered": False} | shared | own)
    interface = as_json(fields.get("interface", {}))
    if not isinstance(interface, dict):
        raise UnusableError("Its `interface` should hold fields, such as `order: any`.")
    is_untyped = "entry" in interface and not fields.keys() & {"signature", "params"}
    signature = "" if is_untyped else read_signature(fields, references.values())
    typed = signatures.parse(signature) if signature else None
    own = {name: fields[name] for name in ("inputs", "banned_libraries") if name in fields}
    if "starter" in fields and (is_untyped or "def " in fields["starter"]):
        own["starter"] = fields["starter"]
    own |= dict(zip(("samples", "hidden"), read_cases(fields, typed), strict=True))
    words = re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", str(typed.name if typed else interface["entry"]))
    own |= {"language": "python", "title": title or words.capitalize()[:_TITLE_LIMIT], "signature": signature}
    own |= {"interface": interface | ({"order": fields["order"]} if "order" in fields else {})}
    return PythonProblem.model_validate(shared | own | {"references": references})


def _references(fields: Mapping[str, Any]) -> dict[str, str]:
    """Each by its language, as the file names that."""
    pairs: list[tuple[Any, Any]] = []
    for given in (fields[name] for name in ("reference", "references") if name in fields):
        for each in given if isinstance(given, list) else [given]:
            inner = problem_fields(each) if isinstance(each, dict) else {"reference": each}
            if "reference" in inner:
                pairs.append((inner.get("language") or fields.get("language", UNSTATED), inner["reference"]))
            else:
                pairs += each.items()
    found = {}
    for language, code in pairs:
        if not (isinstance(code, str) and code.strip() and isinstance(language, str)):
            raise UnusableError("Its `reference` should be code, as text. In YAML, put it under `reference: |`.")
        fenced = _FENCED.fullmatch(code)
        name = ((fenced and fenced[1]) or language).lower()
        if name in found:
            raise UnusableError("It has two references that name no different languages. Give them by language.")
        found[name] = fenced[2] if fenced else code
    if not found:
        raise UnusableError("It looks like a coding problem, but lacks a `reference` solution.")
    return found


def _teaching(fields: Mapping[str, Any], where: str, deck: Deck) -> dict[str, Any]:
    """What a problem can do without."""
    found: dict[str, Any] = _prose(
        {name: fields[name] for name in (*_TEACHING, "follow_ups", "provenance") if name in fields}
    )
    if "answer" not in found and [found.pop(name) for name in ("key_points", "other_approaches") if name in found]:
        deck.note("Key points are left out where there is no `approach` for them to be about", where)
    asked = found.get("follow_ups", [])
    found["follow_ups"] = [each for each in asked if isinstance(each, dict) and each.get("answer")][:_FOLLOW_UPS]
    if len(found["follow_ups"]) < len(asked):
        deck.note("Only the first two follow-ups that have a `question` and an `answer` are kept", where)
    target = as_json(fields.get("target", {}))
    target = target if isinstance(target, dict) else {"time": target}
    if "inputs" not in fields and target.keys() & {"growth", "large"}:
        deck.note("Growth is not measured without `inputs`", where)
        target = {name: value for name, value in target.items() if name not in ("growth", "large")}
    return found | {"target": {"space": ""} | target}


def _prose(value: Any, name: str = "") -> Any:
    """Every text in it as safe Markdown, with a lone item as a list, and a key point's text as a key point."""
    if name in _LISTS:
        items = [_prose(item) for item in (value if isinstance(value, list) else [value])]
        return [{"text": item} if name == "key_points" and isinstance(item, str) else item for item in items]
    if isinstance(value, dict):
        return {field_name(key): _prose(item, field_name(key)) for key, item in value.items()}
    return [_prose(item) for item in value] if isinstance(value, list) else from_markdown(value)
