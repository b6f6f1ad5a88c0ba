"""What reading someone's deck gives."""

from corpus.choices import Choice
from corpus.problems.model import AnyProblem
from corpus.questions import Difficulty, KeyPoint, Misconception, Prose, Record

FILE_LIMIT = 100_000_000
UNPACKED_LIMIT = 500_000_000
CARD_LIMIT = 50_000
PROBLEM_LIMIT = 200
FIRST_CARD_ONLY = "A note with reversed or extra cards gives only its first card"


class DeckError(Exception):
    """The file cannot be imported. The message is one line of plain text that names the cause and the fix."""


class ImportedCard(Record):
    """One card. Its texts are Markdown that is safe for a chat card: no HTML, tables, images or links."""

    key: str
    """Hex digits, with a prefix for a problem: unique in the deck, and the same when the file is imported again."""
    topic: Prose
    """A title in plain text."""
    question: Prose
    answer: str = ""
    options: tuple[Choice, ...] = ()
    """Those of a multiple-choice card, whose `answer` is the text of the right one."""
    hint: str = ""
    key_points: tuple[KeyPoint, ...] = ()
    misconceptions: tuple[Misconception, ...] = ()
    difficulty: Difficulty
    estimated: bool = True
    """Whether the difficulty is our guess."""
    drafted: bool = False
    """Whether an LLM has since written the answer, key points and hint."""
    problem: AnyProblem | None = None
    """If it is a coding problem, whose statement is then the `question`."""

    @property
    def has_answer(self) -> bool:
        return bool(self.answer or self.problem)


class Skipped(Record):
    """A row that did not become a card."""

    where: str
    reason: str


class Parsed(Record):
    """A whole file. `layout` and `notes` are plain text for the preview."""

    layout: str
    cards: tuple[ImportedCard, ...]
    duplicates: int = 0
    skipped: tuple[Skipped, ...] = ()
    notes: tuple[str, ...] = ()
