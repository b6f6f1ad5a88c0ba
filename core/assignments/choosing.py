"""Which questions an assignment has: those named, or a draw from its topics."""

import re
from collections.abc import Mapping, Sequence

from core.chat.markup import mention
from core.chat.wording import count, listed
from core.domain.errors import RefusalError
from core.domain.study import Channel
from core.rounds import kinds
from core.rounds.kinds import Kind
from core.turn import Turn
from corpus.catalogue import Catalogue
from corpus.questions import Question, Topic

MOST_ITEMS = 30
_USUAL_COUNT = 5
_USUAL_MINUTES = 15


def choose(turn: Turn, channel: Channel, options: Mapping[str, str], kind: Kind | None) -> list[Question]:
    """The questions that the options ask for. A draw takes first those that the class has not had."""
    text, wanted = options.get("topic", ""), _count(options["count"]) if "count" in options else None
    if named := _by_id(turn.catalogue, text, kind):
        if wanted not in (None, len(named)):
            raise RefusalError(f"You named {count(len(named), 'question')}, so leave out `count:`.")
        return named
    pool = _pool(turn.catalogue, _topics(turn, channel, text, kind), kind)
    if not pool:
        raise RefusalError(f"I have nothing of that kind there with an answer. {turn.command('topics')} has the list.")
    if wanted and wanted > len(pool):
        raise RefusalError(f"I have only {count(len(pool), 'question')} there. Lower `count:`, or add a topic.")
    had = {
        *channel.state.used,
        *(id_ for each in turn.store.assignments.of_channels([channel.id]) for id_ in each.items),
    }
    turn.services.rng.shuffle(pool)
    pool.sort(key=lambda question: question.id in had)
    usual = min(_USUAL_COUNT, max(1, int(_USUAL_MINUTES / kinds.to_ask(pool[0]).usual_minutes)))
    return sorted(pool[: wanted or usual], key=lambda question: question.difficulty.level)


def title_of(catalogue: Catalogue, questions: Sequence[Question]) -> str:
    """What they are about, without giving a problem's pattern away."""
    names = list(dict.fromkeys(catalogue.heading(question.topic) for question in questions))
    tracks = list(dict.fromkeys(catalogue.tracks[question.track].title for question in questions))
    return names[0] if len(names) == 1 else listed(tracks) if len(tracks) <= 3 else "Mixed topics"


def _count(text: str) -> int:
    if not (re.fullmatch(r"[0-9]{1,3}", text) and 1 <= int(text) <= MOST_ITEMS):
        raise RefusalError(f"The count is a number from 1 to {MOST_ITEMS}, not {mention(text)}.")
    return int(text)


def _by_id(catalogue: Catalogue, text: str, kind: Kind | None) -> list[Question]:
    found = {word: catalogue.get(word) for word in re.findall(r"[^\s,;]+", text.lower()) if word != "and"}
    if not any(found.values()):
        return []
    if len(found) > MOST_ITEMS:
        raise RefusalError(f"An assignment has at most {MOST_ITEMS} questions.")
    for word, question in found.items():
        if question is None:
            raise RefusalError(f"I have no question with the id {mention(word)}. Give either ids or topics.")
        if kind and not kind.accepts(question):
            raise RefusalError(f"{mention(word)} is {kinds.to_ask(question).noun}, so `kind:{kind.name}` does not fit.")
        if not _can_be_graded(question):
            raise RefusalError(f"{mention(word)} has no answer, so I couldn't grade it.")
    return [question for question in found.values() if question]


def _topics(turn: Turn, channel: Channel, text: str, kind: Kind | None) -> list[Topic]:
    catalogue, every = turn.catalogue, list(turn.catalogue.topics.values())
    if not text and (ids := channel.state.topics):
        return [topic for topic in every if topic.id in ids or topic.track in ids]
    if text.lower() in ("", "all", "everything"):
        return every if kind else [topic for topic in every if catalogue.has_concepts(topic)]

    def named(name: str) -> list[Topic]:
        first = catalogue.topics_named(name, patterns=bool(kind and kind.sets_problems))
        return first or catalogue.topics_named(name, patterns=True)

    found = []
    for part in [text] if "," not in text or len(catalogue.split_names(text)) == 1 else text.split(","):
        for name in [part] if named(part) else catalogue.split_names(part):
            if not (topics := named(name)):
                what = "question with the id" if "/" in name else "track or topic called"
                raise RefusalError(f"I have no {what} {mention(name)}. {turn.command('topics')} shows what I have.")
            found += topics
    return list(dict.fromkeys(found))


def _pool(catalogue: Catalogue, topics: Sequence[Topic], kind: Kind | None) -> list[Question]:
    def of_kind(some: Sequence[Topic], wanted: Kind) -> list[Question]:
        return [each for topic in some for each in catalogue.pool(topic, wanted=wanted.accepts)]

    if kind:
        found = of_kind(topics, kind) or of_kind(kind.topics_for(catalogue, topics), kind)
    else:
        found = [each for topic in topics for each in catalogue.pool(topic) or catalogue.pool(topic, wanted=bool)]
    return list(filter(_can_be_graded, found))


def _can_be_graded(question: Question) -> bool:
    return question.has_answer or not kinds.to_ask(question).takes_one_answer
