"""Questions arranged by track and topic, and found by name without any model."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Protocol, Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from corpus.problems.model import GENERATED, AnyProblem
from corpus.questions import Difficulty, Question, Topic, Track
from corpus.shelf import Entry, Shelf

_LONGEST_NAME = 8
_GONE = {"deck": "A removed deck"}


class ImportedQuestions(Protocol):
    """Questions that are too many to hold, and are fetched as they are needed: the cards of imported decks."""

    def question(self, question_id: str) -> Question | None: ...

    def problem(self, problem_id: str) -> AnyProblem | None: ...

    def size(self, topic: Topic) -> int: ...

    def sample(
        self, topic: Topic, difficulty: Difficulty | None, wanted: Callable[[Question], bool] | None
    ) -> list[Question]:
        """All of a small topic, or a random stretch of a large one, with some of the wanted kind if it has any."""

    def answered(self, topics: Collection[Topic]) -> list[Question]: ...

    def topic_ids(self, question_ids: Iterable[str]) -> dict[str, str]: ...


class GeneratedProblems(Protocol):
    """The problems that were generated for one learner, fetched by id."""

    def problem(self, problem_id: str) -> AnyProblem | None: ...

    def topic_ids(self, problem_ids: Collection[str]) -> dict[str, str]: ...


class _Problems(Mapping[str, AnyProblem]):
    """Lists the bundled problems, and also finds others by id."""

    def __init__(self, bundled: Mapping[str, AnyProblem], find: Callable[[str], AnyProblem | None]) -> None:
        self._bundled = bundled
        self._find = find

    def __getitem__(self, problem_id: str) -> AnyProblem:
        return self._find(problem_id) or self._bundled[problem_id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._bundled)

    def __len__(self) -> int:
        return len(self._bundled)


class Catalogue:
    """An immutable set of questions. `questions`, `concepts` and `problems` list the bundled ones; `get` finds any.

    Those `on_request` are bundled too, but are drawn only for their own kind of round, and count in no topic's size.
    """

    problems: Mapping[str, AnyProblem]
    _imported: ImportedQuestions | None = None
    _generated_problems: GeneratedProblems | None = None

    def __init__(
        self,
        tracks: Iterable[Track],
        topics: Iterable[Topic],
        questions: Iterable[Question | Entry[Question]],
        on_request: Iterable[Question | Entry[Question]] = (),
    ) -> None:
        self.on_request = Shelf[Question](on_request)
        self.tracks = {track.id: track for track in tracks}
        order = list(self.tracks)
        self.topics = {topic.id: topic for topic in sorted(topics, key=lambda topic: order.index(topic.track))}
        self.questions = Shelf[Question](questions)
        entries: Collection[Entry[Any]] = self.questions.entries.values()
        self.problems = Shelf[AnyProblem](entry for entry in entries if issubclass(entry.model, AnyProblem))
        self.concepts = Shelf[Question](entry for entry in entries if entry.model is Question)
        self._by_topic: dict[str, list[Entry[Question]]] = defaultdict(list)
        for entry in entries:
            self._by_topic[entry.topic].append(entry)
        self._track_names = {
            _normalise(name): track
            for track in self.tracks.values()
            for name in (track.id, track.title, *track.aliases)
        }
        self._topic_names: dict[str, list[Topic]] = defaultdict(list)
        self._pattern_names: dict[str, list[Topic]] = defaultdict(list)
        for topic in self.topics.values():
            for name in {_normalise(name) for name in (topic.id, self.label(topic.id))}:
                self._topic_names[name].append(topic)
            is_pattern = self.is_coding(topic) and not self._is_imported(topic)
            (self._pattern_names if is_pattern else self._topic_names)[_normalise(topic.title)].append(topic)

    def in_topic(self, topic_id: str) -> Sequence[Question]:
        return [entry.question for entry in self._by_topic.get(topic_id, ())]

    def with_imported(self, imported: ImportedQuestions) -> Self:
        """The same, with its imported tracks served from those questions."""
        extended = copy(self)
        extended._imported, extended.problems = imported, _Problems(self.problems, imported.problem)
        return extended

    def with_generated(self, generated_problems: GeneratedProblems) -> Self:
        """The same, with a learner's generated problems. They are found by id, and never drawn at random."""
        own = copy(self)
        own._generated_problems, own.problems = generated_problems, _Problems(self.problems, generated_problems.problem)
        return own

    def get(self, question_id: str) -> Question | None:
        found = self.questions.get(question_id) or self.problems.get(question_id) or self.on_request.get(question_id)
        return found or (self._imported.question(question_id) if self._imported else None)

    def size(self, topic: Topic) -> int:
        if self._imported and self._is_imported(topic):
            return self._imported.size(topic)
        return len(self._by_topic.get(topic.id, ()))

    def pool(
        self, topic: Topic, difficulty: Difficulty | None = None, wanted: Callable[[Question], bool] | None = None
    ) -> list[Question]:
        """Questions of the topic to draw from: its usual ones, or whichever are wanted."""
        if self._imported and self._is_imported(topic):
            found = self._imported.sample(topic, difficulty, wanted)
        else:
            more = (
                (each.question for each in self.on_request.entries.values() if each.topic == topic.id) if wanted else ()
            )
            found = [
                question for question in (*self.in_topic(topic.id), *more) if difficulty in (None, question.difficulty)
            ]
        return list(filter(wanted, found))

    def answered(self, topics: Collection[Topic]) -> list[Question]:
        """The topics' questions that have a model answer."""
        bundled = [question for topic in topics for question in self.in_topic(topic.id)]
        return bundled + (self._imported.answered(topics) if self._imported else [])

    def topic_ids(self, question_ids: Collection[str]) -> dict[str, str]:
        """The topic of each of those questions that is here."""
        bundled = {
            id_: found.topic
            for id_ in question_ids
            if (found := self.questions.entries.get(id_) or self.on_request.entries.get(id_))
        }
        generated = {id_ for id_ in question_ids if id_.startswith(GENERATED)}
        own = self._generated_problems.topic_ids(generated) if self._generated_problems and generated else {}
        return bundled | own | (self._imported.topic_ids(question_ids) if self._imported else {})

    def _is_imported(self, topic: Topic) -> bool:
        return self.tracks[topic.track].imported

    def topics_of(self, track_id: str) -> list[Topic]:
        return [topic for topic in self.topics.values() if topic.track == track_id]

    def label(self, topic_id: str) -> str:
        """The topic as people read it, such as "Java · Collections"."""
        topic = self.topics.get(topic_id)
        return (
            f"{self.tracks[topic.track].title} · {topic.title}"
            if topic
            else _GONE.get(topic_id.partition("-")[0], topic_id)
        )

    def track_named(self, text: str) -> Track | None:
        return self._track_names.get(_closest(text, self._track_names))

    def topics_named(self, text: str, *, patterns: bool = False) -> list[Topic]:
        """The topics of the track, or the topics, that the text names. Case, punctuation and a typo do not matter.

        A pattern's bare title, such as "binary search", is also a concept, so it counts only with `patterns`.
        """
        topics = self._topic_names | self._pattern_names if patterns else self._topic_names
        name = _closest(text, [*self._track_names, *topics])
        if name in self._track_names:
            # A deck's topic may share a track's name, and then belongs with it.
            return list(dict.fromkeys([*self.topics_of(self._track_names[name].id), *topics.get(name, ())]))
        return list(dict.fromkeys(topics[name])) if name else []

    def is_coding(self, topic: Topic) -> bool:
        return topic.coding or self.tracks[topic.track].coding

    def has_concepts(self, topic: Topic) -> bool:
        return self.tracks[topic.track].has_concepts and not topic.coding

    def heading(self, topic_id: str) -> str:
        """What may be said of a question's topic before it is answered. A problem's would give its pattern away."""
        topic = self.topics.get(topic_id)
        return self.tracks[topic.track].title if topic and self.is_coding(topic) else self.label(topic_id)

    def split_names(self, text: str) -> list[str]:
        """A list such as "java, data structures and sql" as its names. A word that belongs to none stands alone."""
        words, names = re.findall(r"[^\s,;]+(?:\s*[,;])?", text), []
        while words:
            lengths = range(min(_LONGEST_NAME, len(words)), 1, -1)
            length = next((n for n in lengths if self._is_one_name(" ".join(words[:n]).rstrip(" ,;"))), 1)
            names.append(" ".join(words[:length]).rstrip(" ,;"))
            words = words[length:]
        return [name for name in names if name.lower() not in ("and", "&")]

    def _is_one_name(self, text: str) -> bool:
        """A name spans a comma only if its title has one: "sql, coding" is two tracks, and not `sql-coding`."""
        topics = self.topics_named(text)
        if mark := re.search("[,;]", text):
            track = self.track_named(text)
            return mark[0] in track.title if track else any(mark[0] in self.label(topic.id) for topic in topics)
        return bool(topics)


def _closest(text: str, names: Iterable[str]) -> str:
    """The name that the text is, give or take a slip of the fingers. A whole word more or less is no slip."""
    typed = _normalise(text)
    slips = 0 if len(typed) < 5 else 1 if len(typed) < 14 else 2
    match = process.extractOne(typed, list(names), scorer=OSA.distance, score_cutoff=slips)
    return match[0] if match else ""


def _normalise(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+[+#]*", name.casefold().replace("&", " and ")))
