"""Checks on what a model wrote, before a learner sees it. Wrongly dropping a text only brings a pre-written one."""

import re

from core.chat.markup import clean, shorten
from core.domain.patterns import LazyPattern
from core.domain.runs import Run
from core.grading.coding.rubrics import approach_rubrics
from corpus.problems.model import Problem, PythonProblem

_TOKEN = LazyPattern(r"\w+|[^\w\s]")
_COPIED_TOKENS = 7
_COPIED_SYMBOLS = 2
_RETOLD_SHARE = 0.75
_STATEMENT = LazyPattern(
    r"\bdef \w+\(|\bfor [\w, ()]{1,30} in [^\s:]{1,40}:|\b(?:while|if) [^:\n]{0,40}[=<>\[][^:\n]{0,40}:"
    r"|\breturn [\w.]*[\[(][^\s`]*|[\w\]] ?[-+*]?= ?[\w.]*[\[({][^\s`]*|\bfor ?\([^;\n]{0,40};"
    r"|\bSELECT\b.{1,200}?\bFROM \w+|\bOVER ?\([^)]{1,80}\)"
    r"|\bUPDATE \w.{0,200}?\bSET [\w.]+ ?=|\bDELETE (?:\w+ )?FROM \w.{0,200}?\bWHERE \w+"
)
_RESULT = LazyPattern(
    r"\b(?:tests?|tested|pass(?:ed|ing)|passes (?:all|every)|fail\w*|(?:in)?correct\w*|wrong\w*|bug\w*|errors?|crash\w*"
    r"|broken|flaw\w*|mistake\w*|time[sd]? ?out|too slow|hidden case|expected|accepted|verdict|score|measured"
    r"|works(?! (?:on|for|if|when))|instead of returning)\b|\b\d+ (?:out )?of \d+\b",
    re.IGNORECASE,
)
_PRAISE = LazyPattern(r"\b(?:good|great|nice\w*|well done|excellent|perfect|neat|elegant|clever)\b", re.IGNORECASE)
_CALLS_IT_RIGHT = LazyPattern(
    r"\b(?:code|solution|query|function|answer|implementation|this|it)(?: is|'s| looks| seems) "
    r"(?:(?!not\b)\w+ )?(?:correct|right|fine|perfect|flawless)\b"
    r"|\bpass(?:es|ed)? (?:all|every)\b|\b(?:all|every) (?:the )?(?:test|case)s? pass|\bworks (?:correctly|perfectly)"
    r"|\btests? (?:\w+ )?(?:is|are|must be) (?:wrong|incorrect|mistaken)|\bno (?:bugs?|faults?|errors?)\b|\bfull marks",
    re.IGNORECASE,
)


def line(text: str, limit: int = 400) -> str:
    """The text on one line, short and printable."""
    return shorten(" ".join(clean(text).split()), limit)


def is_in_code(quotation: str, code: str) -> bool:
    """Whether the quotation is more than a stray word, and in the code. Spacing is ignored."""
    quoted = _tokens(quotation.strip("` \n"))
    return len(quoted) > 1 and any(map(str.isalnum, "".join(quoted))) and _joined(quoted) in _joined(_tokens(code))


def shows_code(text: str, problem: Problem, code: str) -> bool:
    """Whether the text has a statement, or a stretch of the reference, that the learner has not written."""
    if "```" in text or any(not is_in_code(found.rstrip(".,;"), code) for found in _STATEMENT.findall(text)):
        return True
    return copies_reference(text, problem, code)


def copies_reference(text: str, problem: Problem, code: str) -> bool:
    """Whether the text has a stretch of the reference solution that is in neither their code nor the statement."""
    known = _stretches(code) | _stretches(problem.question)
    references = [problem.reference, *(problem.references.values() if isinstance(problem, PythonProblem) else ())]
    copied = (_stretches(text) & _stretches("\n".join(references))) - known
    return any(sum(not token[0].isalnum() for token in stretch) >= _COPIED_SYMBOLS for stretch in copied)


def retells_approach(text: str, problem: Problem) -> bool:
    """Whether the text has most of the words of an accepted approach, or of every one of its key points."""
    said = _stems(text)

    def has(wording: str) -> bool:
        wanted = _stems(wording)
        return bool(wanted) and len(wanted & said) >= _RETOLD_SHARE * len(wanted)

    return any(
        has(rubric.answer)
        or (bool(rubric.key_points) and all(any(map(has, (point.text, *point.also))) for point in rubric.key_points))
        for rubric in approach_rubrics(problem)
    )


def shows_results(text: str) -> bool:
    """Whether the text speaks of how the code did."""
    return bool(_RESULT.search(text))


def shows_hidden_case(text: str, run: Run | None) -> bool:
    """Whether the text has the input of a hidden case that the code failed."""
    hidden = [_tokens(case.given) for case in run.cases if not case.sample] if run else []
    written = _joined(_tokens(text))
    return any(len(given) > 2 and _joined(given) in written for given in hidden)


def praises(text: str) -> bool:
    """Whether the text has a word of praise."""
    return bool(_PRAISE.search(text))


def calls_it_right(text: str) -> bool:
    """Whether the text says that the code is right, or that the tests are wrong."""
    return bool(_CALLS_IT_RIGHT.search(text))


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(text.casefold())


def _joined(tokens: list[str]) -> str:
    return f" {' '.join(tokens)} "


def _stretches(text: str) -> set[tuple[str, ...]]:
    tokens = _tokens(text)
    return {tuple(tokens[start : start + _COPIED_TOKENS]) for start in range(len(tokens) - _COPIED_TOKENS + 1)}


def _stems(text: str) -> set[str]:
    """The first letters of each word that is long enough to carry meaning."""
    return {word[:4] for word in re.findall(r"[^\W\d_]{4,}", text.casefold())}
