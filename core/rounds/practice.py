"""/practice: turns what the learner asked for into a plan."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from rapidfuzz import fuzz, process, utils

from core.chat.actions import Action, Verb
from core.chat.cards import Button, Card, rows_of
from core.chat.commands import Command, Option
from core.chat.markup import literal, mention
from core.chat.parsing import one_of
from core.chat.wording import listed
from core.domain.decks import Deck
from core.domain.errors import RefusalError
from core.domain.interviews import Interviewer
from core.feature import Feature
from core.rounds import kinds, picking, state
from core.rounds.lifecycle import begin
from core.rounds.state import Plan
from core.selection.draw import unasked
from core.selection.library import source_of
from core.selection.search import Match, SearchUnavailableError
from core.storage.database import Database
from core.turn import Job, Services, Turn
from corpus.problems.model import GENERATED
from corpus.questions import Difficulty, Question, Topic

_KINDS = tuple(kind.name for kind in kinds.KINDS)
_SUGGESTIONS = 3
_TOPIC_LIMIT = 200
_MATCHES = 60
_ID_SPACES = ("code", GENERATED.rstrip("/"))

feature = Feature()


@feature.command(
    Command(
        "practice",
        "Get an interview question, chosen for your weak spots",
        (
            Option("topic", "A track, a topic, a question id, or anything in your own words", suggests=True),
            Option("difficulty", "Leave it out and I match your level", choices=tuple(Difficulty)),
            Option("kind", "The kind of round", choices=_KINDS),
            Option("interviewer", "Veda mentors; Adinath simulates the real thing", choices=tuple(Interviewer)),
        ),
        bare=True,
    )
)
def practise(turn: Turn, options: Mapping[str, str]) -> None:
    """Ask a question on the topic, which may be a track, a topic, a question id, free text or nothing."""
    catalogue = turn.catalogue
    plan, text = read_options(turn, options)
    if not text:
        begin(turn, plan)
    elif question := catalogue.get(text.lower()):
        _check_fits(plan, question)
        begin(turn, replace(plan, queue=(question.id,), topics=(question.topic,)))
    elif topics := topics_listed(turn, text, plan):
        own = [topic for topic in topics if topic.track in turn.learner.preferences.tracks and "," not in text]
        begin(turn, replace(plan, topics=tuple(topic.id for topic in own or topics)))
    elif " " not in text and "/" in text and text.lower().partition("/")[0] in (*catalogue.tracks, *_ID_SPACES):
        turn.reply(_no_match(turn, plan, f"I have no question with the id {mention(text)}.", text, ()))
    else:
        check_length(text)
        if not turn.services.search.ready:
            turn.announce_wait("My search model is still loading. Your question will follow in a moment.")
        turn.later(FindQuestions(text=text, plan=plan, replaces=_position(turn), decks=tuple(turn.decks)))


def _check_fits(plan: Plan, question: Question) -> None:
    """Refuse an option that the question which was asked for by id contradicts."""
    if plan.kind and not kinds.named(plan.kind).accepts(question):
        what = kinds.to_ask(question).noun
        raise RefusalError(f"{mention(question.id)} is {what}, so `kind:{plan.kind}` does not fit. Leave out one.")
    if plan.difficulty not in (None, question.difficulty):
        raise RefusalError(f"{mention(question.id)} has a difficulty of its own. Leave out the id, or `difficulty:`.")


def read_options(turn: Turn, options: Mapping[str, str]) -> tuple[Plan, str]:
    """The filters that were asked for, and the topic as it was typed."""
    options = _with_bare_words(turn, options)
    plan = Plan(
        difficulty=one_of(Difficulty, text) if (text := options.get("difficulty")) else None,
        kind=kinds.named(text).name if (text := options.get("kind")) else None,
        interviewer=one_of(Interviewer, text) if (text := options.get("interviewer")) else None,
    )
    return plan, options.get("topic", "")


def check_length(topic: str) -> None:
    """Refuse free text that is too long to be a topic."""
    if len(topic) > _TOPIC_LIMIT:
        raise RefusalError(f"That topic has {len(topic):,} characters, and the limit is {_TOPIC_LIMIT}.")


@feature.button(Verb.PRACTISE)
def practise_button(turn: Turn, action: Action) -> None:
    """The same, from a button that may carry any of the options."""
    practise(turn, dict(zip(("topic", "difficulty", "kind", "interviewer"), action.args, strict=False)))


@feature.job
class FindQuestions(Job):
    """Finds questions by meaning, and starts a round on them."""

    kind = "search"
    text: str
    plan: Plan
    replaces: str
    decks: tuple[Deck, ...] = ()

    async def run(self, services: Services, database: Database) -> Callable[[Turn], None]:
        try:
            decks = [source_of(deck, database) for deck in self.decks]
            return partial(self._start, await services.search.find(self.text, _MATCHES, decks))
        except SearchUnavailableError:
            return self._unavailable

    def _start(self, matches: Sequence[Match], turn: Turn) -> None:
        catalogue = turn.catalogue
        known = catalogue.topic_ids([match.question_id for match in matches])
        matches = [
            match
            for match in matches
            if (topic := catalogue.topics.get(known.get(match.question_id, "")))
            and _kind(self.plan).is_home(catalogue, topic)
        ]
        close = [question for match in matches if match.close and (question := catalogue.get(match.question_id))]
        if not close:
            turn.reply(_no_match(turn, self.plan, f"I have nothing on {mention(self.text)}.", self.text, matches))
        elif _position(turn) != self.replaces:
            turn.reply(f"You moved on while I searched for {mention(self.text)}, so I left your round as it is.")
        else:
            fitting = [question for question in close if picking.fits(self.plan, question)]
            queue = tuple(question.id for question in unasked(fitting, turn.learner.recent)) if fitting else ()
            begin(turn, replace(self.plan, queue=queue, topics=(close[0].topic,)))

    def _unavailable(self, turn: Turn) -> None:
        line = f"I can't search for {mention(self.text)}, because my search model is not available."
        turn.reply(_no_match(turn, self.plan, line, self.text, ()))


def _with_bare_words(turn: Turn, options: Mapping[str, str]) -> dict[str, str]:
    """Reads "java hard" as "java difficulty:hard", if what is left is a name. "Hard links" stays a topic."""
    words, lifted = options.get("topic", "").split(), {}
    named = {name for name in _KINDS if not turn.catalogue.track_named(name)}  # "Design" alone is the track.
    for name, choices in (("difficulty", set(Difficulty)), ("kind", named), ("interviewer", set(Interviewer))):
        if not options.get(name) and (word := next((word for word in words if word.lower() in choices), None)):
            lifted[name] = word
            words.remove(word)
    rest = " ".join(words)
    if lifted and (not rest or turn.catalogue.topics_named(rest, patterns=True)):
        return {**options, **lifted, "topic": rest}
    return dict(options)


def topics_listed(turn: Turn, text: str, plan: Plan) -> list[Topic]:
    """The topics of one name, or of a list with commas in which every item is a name."""
    names = [text] if turn.catalogue.topics_named(text, patterns=True) else re.split(r",| and ", text)
    found = [turn.catalogue.topics_named(name, patterns=_wants_problems(plan)) for name in names]
    return [topic for topics in found for topic in topics] if all(found) else []


def _wants_problems(plan: Plan) -> bool:
    return _kind(plan).sets_problems


def _kind(plan: Plan) -> kinds.Kind:
    return kinds.named(plan.kind) if plan.kind else kinds.KINDS[0]


def _position(turn: Turn) -> str:
    round_ = state.load(turn)
    return round_.key if round_ else ""


def _no_match(turn: Turn, plan: Plan, line: str, text: str, matches: Sequence[Match]) -> Card:
    catalogue = turn.catalogue
    fitting = (topic for topic in catalogue.topics.values() if _kind(plan).is_home(catalogue, topic))
    labels = {topic.id: catalogue.label(topic.id) for topic in fitting}
    by_meaning = catalogue.topic_ids([match.question_id for match in matches]).values()
    by_spelling = process.extract(text, labels, scorer=fuzz.WRatio, processor=utils.default_process)
    topics = list(dict.fromkeys([*by_meaning, *(topic for _, _, topic in by_spelling)]))[:_SUGGESTIONS]
    buttons = [Button(labels[topic], Action(Verb.PRACTISE, (topic, "", plan.kind or ""))) for topic in topics]
    body = f"{line} Try {listed((literal(labels[topic]) for topic in topics), 'or')}, or see {turn.command('topics')}."
    return Card(body, rows=rows_of(buttons))
