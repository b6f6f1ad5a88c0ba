"""The technologies that résumés and jobs name, and which of a job's the résumé lacks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter

from core.resume.word_lists import listed
from corpus.questions import Record
from corpus.reading import read_yaml

_MOST_GAPS = 10
_IN_A_LIST = re.compile(r" ?(?:[,/]|,? (?:and/)?or) ?")
_AS_A_TOOL = re.compile(r"\b(?:in|with|using|use[ds]?|on|to|from|via|know|knows) $", re.IGNORECASE)
_AS_A_SKILL = re.compile(r"\b(?:experience[ds]?|skills?|knowledge|proficien\w+|familiar\w*|expert\w*)\b", re.IGNORECASE)
_ENDS_A_PHRASE = re.compile(r"$|[,;.:)/]| (?:and|or|for|to|with|that|which|in|on|\d\d?\b|[(&])")
_NOT_ASKED = re.compile(r"(?i)\b(?:not (?:required|needed|necessary)|no (?:\S+ ){1,4}(?:is )?(?:required|needed))")


class Skill(Record):
    """A technology or a piece of work, and what an interviewer makes of it. `skills.yaml` explains the fields."""

    name: str
    words: str
    concept: str
    problem: str = ""
    weight: int = 2
    implies: tuple[str, ...] = ()


@cache
def skills() -> dict[Skill, re.Pattern[str]]:
    """Each skill, with what finds it in a sentence."""
    table = read_yaml(Path(__file__).with_name("skills.yaml"), TypeAdapter(list[Skill]).validate_python)
    return {skill: re.compile(rf"(?<!\w)(?:{skill.words})(?:e?s)?(?!\w)", re.IGNORECASE) for skill in table}


def named_in(sentence: str) -> list[Skill]:
    """The sentence's skills, the most telling first."""
    return sorted(dict.fromkeys(skill for _, skill in _mentions(sentence)), key=lambda skill: -skill.weight)


def is_about_software(sentence: str) -> bool:
    """Whether it has a word of the trade, such as "server"."""
    words = re.findall(r"\w+", sentence.lower())
    return any(word in listed("software") or word.removesuffix("s") in listed("software") for word in words)


def lacking(resume: Iterable[str], job: Iterable[str]) -> list[Skill]:
    """What the job asks for and the résumé lacks, in the job's order. Either of "Java or Python" will do."""
    held = {name for sentence in resume for skill in named_in(sentence) for name in (skill.name, *skill.implies)}
    choices = (choice for sentence in job if not _NOT_ASKED.search(sentence) for choice in _choices(sentence))
    return list(dict.fromkeys(s for choice in choices if held.isdisjoint(s.name for s in choice) for s in choice))


def by_topic(wanted: Iterable[Skill], topic_of: dict[str, str]) -> dict[str, list[str]]:
    """The skills' names under the topic of each one's question."""
    topics: dict[str, list[str]] = {}
    for skill in wanted:
        if topic := topic_of.get(skill.concept):
            topics.setdefault(topic, []).append(skill.name)
    return dict(list(topics.items())[:_MOST_GAPS])


def _mentions(sentence: str) -> list[tuple[re.Match[str], Skill]]:
    """Where it names skills. A word with another sense, such as "Spark", needs a sign that this one is meant."""
    found = [(match, skill) for skill, words in skills().items() for match in words.finditer(sentence)]
    if not found:
        return []
    is_technical = len({skill for _, skill in found}) > 1 or is_about_software(sentence) or _AS_A_SKILL.search(sentence)

    def is_meant(match: re.Match[str]) -> bool:
        before, after = sentence[max(match.start() - 12, 0) : match.start()], sentence[match.end() : match.end() + 12]
        if match[0].istitle() and before.endswith(" at "):  # An employer.
            return False
        if is_technical or listed("also_words").isdisjoint((word := match[0].lower(), word.removesuffix("s"))):
            return True
        in_a_list = not before or before.endswith((", ", ": ", "/", "(", " and ", " or "))
        return bool((in_a_list or _AS_A_TOOL.search(before)) and _ENDS_A_PHRASE.match(after))

    return [(match, skill) for match, skill in found if is_meant(match)]


def _choices(sentence: str) -> Iterator[list[Skill]]:
    """The sentence's skills one by one, except that a list with "or" in it stays together."""
    found = [(match.span(), skill) for match, skill in _mentions(sentence)]
    lists: list[tuple[list[Skill], list[str]]] = []
    reached = 0
    for (start, end), skill in sorted(found, key=lambda each: each[0]):
        between = sentence[reached:start]
        ended = lists and _has_or(lists[-1][1]) and "or" not in between
        if not lists or (between and (ended or not _IN_A_LIST.fullmatch(between))):
            lists.append(([], []))
            between = ""
        lists[-1][0].append(skill)
        lists[-1][1].append(between)
        reached = max(reached, end)
    for members, joints in lists:
        yield from [members] if _has_or(joints) else ([skill] for skill in members)


def _has_or(joints: list[str]) -> bool:
    return any("or" in joint for joint in joints)
