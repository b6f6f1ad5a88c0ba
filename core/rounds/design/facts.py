"""Matches a learner's questions to the fact sheet, by meaning."""

import re

from core.grading.local.text import sentences, terms, tidy
from core.selection.search import Search
from corpus.cases import Case

_OPENS_A_QUESTION = re.compile(
    r"(?:(?:ok|okay|so|and|also|first|next|then|now)\W+)*(?:how|what|what's|which|who|where|why|any|tell me"
    r"|(?:do|does|is|are|can|could|should|will|would|must|shall) (?:we|i|you|it|they|there|this|that|the|an?|users?)"
    r"|i(?:'d| would)? (?:like|want|need) to (?:know|ask|understand|check|confirm))\b",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r"[,:] (?:and |or )?| and (?=how|what|which|who|where|when|do|does|is|are|can|should)", re.IGNORECASE
)
_MEASURES = {
    "size": r"how (?:big|large)|\bsizes?\b|\bbytes\b",
    "keeping": r"\b(?:keep|kept|retain\w*|retention|expir\w+|for ?ever)\b",
    "freshness": r"\b(?:stale\w*|fresh\w*|up to date|behind|lag)\b",
    "speed": r"\b(?:fast|quick\w*|soon|latency|p9\d|response time)\b",
    "uptime": r"\b(?:availab\w+|uptime|downtime|nines|sla)\b",
    "amount": r"how (?:many|much|often)|\b(?:volume|traffic|throughput|active users)\b",
}
_SHORTHAND = {"[dm]aus?": "daily active users", "[qrt]ps": "traffic volume"}
_SCALE = re.compile(r"\b(?:scale|traffic|load|volume|requests|users|throughput)\b", re.IGNORECASE)
_SAME_MEASURE = 0.08
_SHARED_WORDS = 0.1
_AS_CLOSE = 0.05
_ASKED_FROM = 0.39
_SURELY_FROM = 0.62
"""For a statement or a part of a sentence, which may not be asking at all."""
_MOST_SENTENCES = 40


def questions_in(text: str) -> list[str]:
    """The sentences that ask something. Speech and haste leave the question mark out."""
    return [
        each
        for each in sentences(tidy(text))
        if each.endswith("?")
        or (_OPENS_A_QUESTION.match(each) and not re.search(r"^wh\w+ (?:i|we)\b|, (?:i|we) ", each, re.I))
    ]


async def match(search: Search, case: Case, text: str, *, statements: bool) -> tuple[dict[int, str], tuple[str, ...]]:
    """The facts that the text asks for, each with its words, and the questions that the sheet does not answer.

    With `statements`, an assumption that is said aloud asks for its fact too.
    """
    questions = questions_in(text)[:_MOST_SENTENCES]
    tries = [
        (sentence, _spelt_out(piece), _ASKED_FROM if piece == sentence and sentence in questions else _SURELY_FROM)
        for sentence in (sentences(tidy(text))[:_MOST_SENTENCES] if statements else questions)
        for piece in dict.fromkeys([sentence, *(_JOINT.split(sentence)[:6] if sentence in questions else ())])
        if terms(piece)
    ]
    examples = [(row, words) for row, fact in enumerate(case.facts) for words in (*fact.asked, fact.about, fact.reply)]
    rows = await search.likeness([piece for _, piece, _ in tries], [words for _, words in examples]) if tries else []
    found: dict[int, str] = {}
    answered = set()
    measures = [_measure(_spelt_out(words)) for _, words in examples]
    worded = [set(terms(f"{fact.about} {fact.reply}")) for fact in case.facts]
    for (sentence, piece, bar), cosines in zip(tries, rows, strict=True):
        wanted, used = _measure(piece), set(terms(piece))
        shared = [_SHARED_WORDS * len(used & own) / len(used) for own in worded]
        fits = [
            cosine
            + shared[fact]
            + (0 if not (wanted and measure) else _SAME_MEASURE if measure == wanted else -_SAME_MEASURE)
            for cosine, measure, (fact, _) in zip(cosines, measures, examples, strict=True)
        ]
        least = max(bar, max(fits) - _AS_CLOSE)  # A question that could mean two facts gets both.
        for fact in (fact for (fact, _), fit in zip(examples, fits, strict=True) if fit >= least):
            found.setdefault(fact, sentence)
            answered.add(sentence)
    for sentence in (each for each in questions if each not in answered and _SCALE.search(_spelt_out(each))):
        for row in (row for row in needed(case) if case.facts[row].key and _measure(case.facts[row].about) == "amount"):
            found.setdefault(row, sentence)  # A general question about scale gets the headline figures.
            answered.add(sentence)
    return found, tuple(each for each in questions if each not in answered)


def needed(case: Case) -> list[int]:
    """The facts from which the estimates are worked out."""
    names = {name for estimate in case.estimates for name in re.findall(r"\w+", estimate.formula)}
    return [row for row, fact in enumerate(case.facts) if names & fact.values.keys()]


def _measure(words: str) -> str:
    """What sort of figure is asked for. By meaning alone, "how fast is a search" is close to "how many searches"."""
    return next((name for name, said in _MEASURES.items() if re.search(said, words, re.IGNORECASE)), "")


def _spelt_out(words: str) -> str:
    for short, long in _SHORTHAND.items():
        words = re.sub(rf"\b{short}\b", long, words, flags=re.IGNORECASE)
    return words
