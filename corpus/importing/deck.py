"""Gathers cards from any format, and accounts for every row: as a card, a duplicate or a skip."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from corpus.choices import Choice
from corpus.importing.model import CARD_LIMIT, DeckError, ImportedCard, Parsed, Skipped
from corpus.importing.phrasing import estimate
from corpus.importing.text.pieces import MISSING_MEDIA
from corpus.importing.text.placeholders import SHORTENED, Placeholders, clean
from corpus.problems.model import IMPORTED, AnyProblem
from corpus.questions import Difficulty, KeyPoint, Misconception

SIDE_LIMIT = 8_000
TOPIC_LIMIT = 80
ROW_LIMIT = 4 * CARD_LIMIT
DEFAULT_TOPIC = "General"
_NO_TOPIC = {"", "no", "none", "n/a", "na", "null", "-", "–", "—", "?", "tbd", "default", "uncategorized"}
_PLACES_SHOWN = 5


@dataclass(slots=True)
class Draft:
    """A card as a format gives it, in safe Markdown. `identity` is the file's own id for it, if any."""

    where: str
    question: str
    answer: str = ""
    topic: str = ""
    hint: str = ""
    identity: str = ""
    difficulty: Difficulty | None = None
    key_points: tuple[KeyPoint, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()
    options: tuple[Choice, ...] = ()
    problem: AnyProblem | None = None


def check_size(count: int, limit: int = ROW_LIMIT, unit: str = "rows") -> None:
    """Refuse a file with more of something than the limit."""
    if count > limit:
        raise DeckError(f"The file has more than {limit:,} {unit}. Split it, and import each part as its own deck.")


def refusal_of(skipped: Sequence[Skipped]) -> DeckError:
    """For a file in which no problem can be used."""
    reasons = [f"{each.where[0].upper()}{each.where[1:]}: {each.reason}" for each in skipped[:_PLACES_SHOWN]]
    more = len(skipped) - len(reasons)
    return DeckError(" ".join([*reasons, *[f"{more:,} more cannot be imported either."] * bool(more)]))


def excerpt(text: str, limit: int = 50) -> str:
    """The start of someone's text, on one line and in quotation marks."""
    line = " ".join(clean(text[: limit * 4]).split())
    return f"“{line[:limit].rstrip()}…”" if len(line) > limit else f"“{line}”"


class Deck:
    """The cards of one file, while it is read."""

    def __init__(self) -> None:
        self._drafts: list[Draft] = []
        self._asked: defaultdict[str, dict[str, Draft]] = defaultdict(dict)
        self._duplicates = 0
        self._skipped: list[Skipped] = []
        self._notes: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, draft: Draft) -> None:
        """Take a card, unless it is empty or repeats an earlier one."""
        if not draft.question.strip():
            self.skip(draft.where, "It has no question.")
            return
        self._check_rows()
        versions, answer = self._asked[_essence(draft.question)], _essence(draft.answer)
        answer += "".join(sorted(f"\n{_essence(option.text)}" for option in draft.options))
        answer += draft.problem.model_dump_json() if draft.problem else ""
        if versions and (not answer or answer in versions or "" in versions):
            if answer and "" in versions:
                versions[answer] = versions.pop("")
            _merge(versions.get(answer) or next(iter(versions.values())), draft)
            self._duplicates += 1
            return
        if versions:
            self.note("A question that comes again with a different answer is kept as a second card", draft.where)
        versions[answer] = draft
        self._drafts.append(draft)
        check_size(len(self._drafts), CARD_LIMIT, "cards")

    def skip(self, where: str, reason: str) -> None:
        """Record why a row is not a card."""
        self._check_rows()
        self._skipped.append(Skipped(where=where, reason=reason))

    def note(self, sentence: str, where: str = "") -> None:
        """Tell the reader something, once, with the places it applies to. The sentence has no full stop."""
        self._notes[sentence].update({where: None} if where else {})

    def finish(self, layout: str) -> Parsed:
        """The finished deck. A file with no cards is refused."""
        if not self._drafts:
            example = f" ({self._skipped[-1].where}: {self._skipped[-1].reason.rstrip('.')})" if self._skipped else ""
            raise DeckError(
                f"The file holds no questions{example}. Write each question as a heading or a list item, "
                "or use a table with a Question column."
            )
        seen: Counter[str] = Counter()
        topics: dict[str, str] = {}
        cards = tuple(self._card(draft, seen, topics) for draft in self._drafts)
        notes = tuple(f"{sentence}{_places(list(places))}." for sentence, places in self._notes.items())
        skipped = tuple(self._skipped)
        return Parsed(layout=layout, cards=cards, duplicates=self._duplicates, skipped=skipped, notes=notes)

    def _check_rows(self) -> None:
        check_size(len(self._drafts) + self._duplicates + len(self._skipped) + 1)

    def _card(self, draft: Draft, seen: Counter[str], topics: dict[str, str]) -> ImportedCard:
        identity = f"id:{draft.identity}" if draft.identity else f"question:{_essence(draft.question)}"
        seen[identity] += 1
        topic = _title(draft.topic) or DEFAULT_TOPIC
        sides = (draft.question, draft.answer, draft.hint, *(option.text for option in draft.options))
        if any(map(MISSING_MEDIA.search, sides)):
            self.note("Images and sounds are not imported, and each card that had one says so", draft.where)
        digest = hashlib.sha256(f"{seen[identity]}:{identity}".encode(errors="replace")).hexdigest()
        return ImportedCard(
            key=IMPORTED + digest[:11] if draft.problem else digest[:12],
            topic=topics.setdefault(normalize("NFKC", topic).casefold().rstrip("."), topic),
            question=self._fit(draft.question, draft.where),
            answer=self._fit(draft.answer, draft.where),
            options=tuple(Choice(text=each.text, why=self._fit(each.why, draft.where)) for each in draft.options),
            hint=self._fit(draft.hint, draft.where),
            key_points=draft.key_points,
            misconceptions=draft.misconceptions,
            difficulty=draft.difficulty or estimate(draft.question, draft.answer),
            estimated=draft.difficulty is None,
            problem=draft.problem,
        )

    def _fit(self, side: str, where: str) -> str:
        if len(side) > SIDE_LIMIT or SHORTENED.strip() in side:
            self.note(f"Text over {SIDE_LIMIT:,} characters was shortened", where)
        if len(side) <= SIDE_LIMIT:
            return side
        start = side[: SIDE_LIMIT - 200]
        cut = start.rfind("\n", len(start) - 500)
        # Passing through a placeholders closes a code block that the cut left open.
        placeholders = Placeholders()
        lines = placeholders.keep_fences(start[:cut] if cut > 0 else start)
        closed = placeholders.restore("\n".join(line.text for line in lines))
        return closed[: SIDE_LIMIT - len(SHORTENED)].rstrip() + SHORTENED


def _essence(text: str) -> str:
    packed = "".join(normalize("NFC", text).casefold().split())
    return packed.rstrip("?.!:;,…。？！") or packed


def _title(topic: str) -> str:
    title = " ".join(clean(topic).split())
    if title.casefold() in _NO_TOPIC:
        return ""
    return title if len(title) <= TOPIC_LIMIT else title[: TOPIC_LIMIT - 1].rstrip() + "…"


def _merge(kept: Draft, repeat: Draft) -> None:
    if not kept.answer:
        kept.options = repeat.options
    kept.answer = kept.answer or repeat.answer
    kept.problem = kept.problem or repeat.problem
    kept.hint = kept.hint or repeat.hint
    kept.topic = _title(kept.topic) or repeat.topic
    kept.difficulty = kept.difficulty or repeat.difficulty
    kept.key_points = kept.key_points or repeat.key_points
    kept.misconceptions = kept.misconceptions or repeat.misconceptions


def _places(places: list[str]) -> str:
    more = f" and {len(places) - _PLACES_SHOWN:,} more" if len(places) > _PLACES_SHOWN else ""
    return f" ({', '.join(places[:_PLACES_SHOWN])}{more})" if places else ""
