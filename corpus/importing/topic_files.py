"""Lists of cards in YAML or JSON, the bank's own topic files among them, read leniently."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from corpus.importing.columns import named
from corpus.importing.deck import SIDE_LIMIT, Deck, Draft, check_size, excerpt, refusal_of
from corpus.importing.model import PROBLEM_LIMIT, DeckError, Skipped
from corpus.importing.notes import topic_of_tags
from corpus.importing.option_columns import option_columns
from corpus.importing.options import Entry, Keys
from corpus.importing.phrasing import DIFFICULTIES, is_question
from corpus.importing.problems.entry import draft_problem, name_of
from corpus.importing.problems.fields import UnusableError, field_name, holds_problems, is_problem
from corpus.importing.scalars import unquoted
from corpus.importing.text.markdown import from_markdown
from corpus.questions import KeyPoint, Misconception

# The base loader leaves every value as text, so the answers `no`, `010` and `1.10` stay as they were written.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_RUBRIC = ("key_points", "misconceptions", "track")
_LISTS = {"questions", "cards", "flashcards", "flash_cards", "items", "terms", "notes", "entries", "data", "results"}
_LISTS |= {"deck", "decks", "topics", "categories", "sections", "sets", "problems", "exercises", "challenges"}
_TITLES = ("title", "topic", "name", "deck_name", "deck", "category", "subject", "section")
_OPTIONS = ("options", "choices", "answers", "alternatives")
_DEPTH_LIMIT = 20
_NODE_LIMIT = 3_000_000
_ALIASED_LIMIT = 5_000_000
_JSON_LINES = re.compile(r"\s*+\{.*\} *\n\s*+\{")
_LAYOUT = re.compile(r"^[ \xa0-]*+(?:\w++[ \xa0]?:\xa0?)?", re.MULTILINE)
_TYPED = re.compile(r"\w\[\]|\) *->")
_SURROGATES = re.compile(r"(?<!\\)\\u(d[89ab]..)\\u(d[c-f]..)", re.IGNORECASE)


def read_topics(text: str, deck: Deck) -> str:
    """Add the questions of every topic in the file to the deck, and name the layout."""
    kind = "JSON" if text.lstrip().startswith(("{", "[")) else "YAML"
    if kind == "JSON":
        if _JSON_LINES.match(text):
            text = "[" + re.sub(r"\}(?= *\n\s*+\{)", "},", text) + "]"
        text = _SURROGATES.sub(lambda pair: bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"), text)
    elif "\xa0" in text:
        # Text copied from a web page has no-break spaces where YAML needs plain ones.
        text = _LAYOUT.sub(lambda layout: layout[0].replace("\xa0", " "), text)
    try:
        documents = _Builder().documents(text)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f" at line {mark.line + 1}: {getattr(error, 'problem', '')}" if mark else ""
        is_typed = mark and _TYPED.search("".join(text.split("\n", mark.line + 1)[mark.line : mark.line + 1]))
        fix = 'Put a signature, or a type such as "int[]", in quotes' if is_typed else "Correct it"
        raise DeckError(f"The file is not valid {kind}{cause}. {fix}, and import it again.") from error
    found = [each for document in documents for each in _entries(document, {}, deck)]
    entries = [(above, *_parted(entry)) for above, entry in found if not is_problem(entry)]
    if len(entries) < len(found):
        _add_problems([each for each in found if is_problem(each[1])], deck, alone=not entries)
        if not entries:
            return kind
    keys = Keys((choice for _, _, choice in entries if choice), listed=True)
    for number, (inherited, entry, choice) in enumerate(entries, 1):
        where = f"question {number}"
        try:
            draft = _draft(entry, inherited, where, deck)
            if choice:
                keys.add(draft, choice, deck)
            else:
                deck.add(draft)
        except _ShapeError as error:
            deck.skip(where, str(error))
    return "JSON" if kind == "JSON" else "YAML topic file"


def _add_problems(entries: list[tuple[dict[str, Any], dict[str, Any]]], deck: Deck, *, alone: bool) -> None:
    check_size(len(entries), PROBLEM_LIMIT, "coding problems")
    unusable = []
    for number, (inherited, entry) in enumerate(entries, 1):
        where = name_of(entry, number)
        try:
            deck.add(draft_problem(entry, inherited, f"problem {number}", deck))
        except UnusableError as error:
            deck.skip(where, str(error))
            unusable.append(Skipped(where=where, reason=str(error)))
    if alone and len(unusable) == len(entries):
        raise refusal_of(unusable)


class _ShapeError(Exception):
    """A field of one question holds the wrong kind of value."""


class _Builder:
    """Builds values from the parser's events, so that depth and aliases are checked before they cost anything."""

    def __init__(self) -> None:
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = self._aliased = self._nodes = 0

    def documents(self, text: str) -> list[Any]:
        events = yaml.parse(text, _LOADER)
        return [self._value(event, events, 0) for event in events if isinstance(event, yaml.NodeEvent)]

    def _value(self, event: Any, events: Iterator[Any], depth: int) -> Any:
        self._nodes += 1
        check_size(self._nodes, _NODE_LIMIT, "values")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "")
        if depth > _DEPTH_LIMIT:
            raise DeckError("The file is nested too deeply to be a topic file. List the questions under questions:.")
        start = self._size
        self._size += 10
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            self._size += len(event.value)
            value = event.value if event.style else unquoted(event.value)
        else:
            value = []
            while not isinstance(child := next(events), yaml.CollectionEndEvent):
                value.append(self._value(child, events, depth + 1))
            if isinstance(event, yaml.MappingStartEvent):
                value = _mapping(value, event.start_mark)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - start)
        return value

    def _alias(self, name: str) -> Any:
        if name not in self._anchors:
            raise DeckError(f"The YAML alias {excerpt(name)} refers to nothing above it. Put the text in quotes.")
        value, size = self._anchors[name]
        self._size += size
        self._aliased += size
        if self._aliased > _ALIASED_LIMIT:
            raise DeckError("The file's YAML aliases expand to too much text. Write the questions without aliases.")
        return value


def _mapping(items: list[Any], mark: Any) -> dict[str, Any]:
    keys = [str(key) for key in items[::2]]
    mapping = dict(zip(keys, items[1::2], strict=True))
    if len(set(map(field_name, keys))) < len(keys):
        raise DeckError(f"The entry at line {mark.line + 1} has a field twice. Start each question with a dash.")
    merged = mapping.pop("<<", [])
    for inherited in merged if isinstance(merged, list) else [merged]:
        mapping = (inherited if isinstance(inherited, dict) else {}) | mapping
    return mapping


@lru_cache(maxsize=256)
def _fields(keys: tuple[str, ...]) -> dict[str, str]:
    """For each thing that a card has, the key that holds it."""
    names = [field_name(key) for key in keys]
    # Beside a field called b, the one called a is an option and not the answer.
    roles = named(["" if name == "a" and "b" in names else name for name in names])
    rubric = {name: key for name, key in zip(names, keys, strict=True) if name in _RUBRIC}
    return rubric | {role: keys[place] for role, place in roles.items() if role != "number"}


def _groups(value: dict[str, Any]) -> list[str]:
    """The keys under which a mapping holds cards. There are none if it is a card itself."""
    if is_problem(value):
        return []
    if any(map(holds_problems, value.values())):
        return [key for key, inner in value.items() if holds_problems(inner) or _holds_cards(key, inner)]
    fields = _fields(tuple(value))
    asked = fields.get("question", "")
    if field_name(asked) == "questions" and (not value[asked] or not isinstance(value[asked], str) or len(fields) == 1):
        return [asked]
    if asked and field_name(asked) != "title" and not (field_name(asked) in _LISTS and isinstance(value[asked], list)):
        return []
    return [key for key, inner in value.items() if field_name(key) not in _RUBRIC and _holds_cards(key, inner)]


def _holds_cards(key: str, value: Any) -> bool:
    if isinstance(value, dict):
        return bool(_groups(value)) or {"question", "answer"} <= _fields(tuple(value)).keys()
    if not isinstance(value, list) or not value:
        return False
    if isinstance(value[0], dict):
        return "question" in _fields(tuple(value[0])) or bool(_groups(value[0])) or _is_by_question(value[0])
    return field_name(key) in _LISTS and not named([key]).keys() - {"question"}


def _is_by_question(value: dict[str, Any]) -> bool:
    """Whether the keys are questions, and the values their answers."""
    return "question" not in _fields(tuple(value)) and sum(map(is_question, value)) * 2 > len(value)


def _entries(value: Any, inherited: dict[str, Any], deck: Deck) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each question, with the topic and difficulty that stand above it."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                yield from _entries(item, inherited, deck)
            elif isinstance(item, list) and len(item) == 2:
                yield inherited, {"question": item[0], "answer": item[1]}
            else:
                yield inherited, {"question": item}
    elif not isinstance(value, dict):
        return
    elif groups := _groups(value):
        yield from _grouped(value, groups, inherited, deck)
    elif _is_by_question(value) and not is_problem(value):
        yield from ((inherited, {"question": question, "answer": answer}) for question, answer in value.items())
    else:
        yield inherited, value


def _grouped(
    value: dict[str, Any], groups: list[str], inherited: dict[str, Any], deck: Deck
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    texts = {field_name(key): text for key, text in value.items() if text and isinstance(text, str)}
    title = next((name for name in _TITLES if name in texts), "")
    for name in sorted(
        set(map(field_name, value.keys() - set(groups))) - {title, "title", "topic", "track", "difficulty"}
    ):
        deck.note(f"The field {excerpt(name)} is not imported")
    given = {role: texts[name] for role, name in (("topic", title), ("difficulty", "difficulty")) if name in texts}
    for key in groups:
        inner = value[key]
        if field_name(key) == "questions" and inner and not isinstance(inner, list):
            raise DeckError("The value of questions: is not a list. Start each question with a dash.")
        is_topic = not title and field_name(key) not in _LISTS and (isinstance(inner, list) or _groups(inner))
        yield from _entries(inner, inherited | given | ({"topic": key} if is_topic else {}), deck)


def _parted(written: dict[str, Any]) -> tuple[dict[str, Any], Entry | None]:
    """A multiple-choice entry's other fields, and its options and key. Any other entry is left whole."""
    fields: list[tuple[str, str, Any]] = []
    for key, value in written.items():
        if isinstance(value, dict) and field_name(key) in _OPTIONS:
            fields += [(key, label, item) for label, item in value.items()]
        elif isinstance(value, list) and len(value) > 1 and field_name(key) in _OPTIONS:
            fields += [(key, f"option {n}", item) for n, item in enumerate(value, 1)]
        elif isinstance(value, list) and field_name(key).startswith(("incorrect", "wrong", "distractor")):
            fields += [(key, "distractor", item) for item in value]
        else:
            is_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
            fields.append((key, key, ", ".join(value) if is_texts else value))
    quiz = option_columns([name for _, name, _ in fields])
    if not quiz or not all(isinstance(fields[n][2], str) for n in quiz.all):
        return written, None
    texts = {n: from_markdown(fields[n][2]) for n in quiz.all}
    why = "" if quiz.why is None else texts[quiz.why]
    entry = Entry([texts[n] for n in quiz.options], texts[quiz.key], why, quiz.only_wrong)
    taken = {fields[n][0] for n in quiz.all}
    return (written, None) if entry.is_open else ({k: v for k, v in written.items() if k not in taken}, entry)


def _card(written: dict[str, Any], where: str, deck: Deck) -> dict[str, Any]:
    """The entry under our own names for its fields."""
    fields = _fields(tuple(written))
    if written and "question" not in fields:
        raise _ShapeError(f"It has no question: none of its fields, {excerpt(', '.join(written))}, is named for one.")
    entry, left = {}, set(written)
    for role, key in fields.items():
        value = written[key]
        is_texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if is_texts and role in ("tags", "topic", "hint"):
            value = "\n".join(value) if role == "hint" else next(iter(value), "")
        if isinstance(value, str) or role in ("question", field_name(key)) or (is_texts and role == "answer"):
            entry[role] = value
            left.remove(key)
    for name in sorted(map(field_name, left)):
        deck.note(f"The field {excerpt(name)} is not imported", where)
    return entry


def _draft(written: dict[str, Any], inherited: dict[str, Any], where: str, deck: Deck) -> Draft:
    entry = _card(written, where, deck)
    tags = entry.get("tags")
    level = (_text(entry, "difficulty") or _text(inherited, "difficulty")).casefold()
    if level and level not in DIFFICULTIES:
        deck.note("A difficulty other than easy, medium or hard was replaced by an estimate", where)
    return Draft(
        where,
        question=from_markdown(_text(entry, "question")),
        answer=from_markdown(_text(entry, "answer")),
        hint=from_markdown(_text(entry, "hint")),
        topic=_text(entry, "topic")
        or _text(inherited, "topic")
        or (topic_of_tags(tags) if isinstance(tags, str) else ""),
        identity=_text(entry, "id"),
        difficulty=DIFFICULTIES.get(level),
        key_points=tuple(map(_key_point, _list(entry, "key_points"))),
        misconceptions=tuple(
            Misconception(claim=_claim(item, "claim"), correction=_claim(item, "correction"))
            for item in _list(entry, "misconceptions")
        ),
    )


def _key_point(item: Any) -> KeyPoint:
    item = _lowered(item) if isinstance(item, dict) else {"text": item}
    also = tuple(_claim({"also": phrasing}, "also") for phrasing in _list(item, "also"))
    return KeyPoint(text=_claim(item, "text"), also=also)


def _lowered(item: dict[str, Any]) -> dict[str, Any]:
    return {field_name(key): value for key, value in item.items()}


def _text(entry: dict[str, Any], name: str) -> str:
    value = entry.get(name, "")
    if name == "answer" and isinstance(value, list) and all(isinstance(item, str) for item in value):
        return "\n".join(f"- {item}" for item in value)
    if not isinstance(value, str):
        raise _ShapeError(f"Its {name} is not text. Put it in quotes.")
    return value.strip()


def _list(entry: dict[str, Any], name: str) -> list[Any]:
    value = entry.get(name, "")
    return [item for item in (value if isinstance(value, list) else [value]) if item]


def _claim(item: Any, name: str) -> str:
    text = from_markdown(_text(_lowered(item), name)) if isinstance(item, dict) else ""
    if not 0 < len(text) <= SIDE_LIMIT:
        raise _ShapeError(f"A key point or misconception needs a {name} field of 1 to {SIDE_LIMIT:,} characters.")
    return text
