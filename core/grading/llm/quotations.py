"""Whether a model's quotation is evidence: really in the answer, and more than a stray word."""

import re
import unicodedata
from collections.abc import Iterable

from core.domain.patterns import LazyPattern
from core.grading.llm.instructions import addresses_grader

_APOSTROPHES = str.maketrans("‘’ʼ", "'''")
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = LazyPattern(
    rf"""
      [{_UNSPACED}]                            # Thai, Japanese and Chinese put no spaces between words.
    | (?:(?<!\w)-(?=\d))? [^\W{_UNSPACED}]+    # A word or a signed number...
      (?:'[a-z]+ | \.\d+)*                     # ...whole, so that "can" is not found in "can't", nor 1 in 1.5.
    | !?[=<>+/%&|^~]+ | \[\] | \{{\}}          # In code, symbols carry the meaning.
    """,
    re.VERBOSE,
)
_FILLER = frozenset(
    {"a", "an", "the", "this", "that", "these", "those", "i", "we", "you", "it", "it's", "its", "they", "there"}
    | {"is", "are", "was", "were", "be", "been", "has", "have", "had", "do", "does", "will", "would"}
    | {"and", "or", "but", "so", "if", "then", "because", "which", "when", "also"}
    | {"of", "to", "in", "on", "at", "by", "for", "with", "from", "as"}
)


def is_evidence(quotation: str, answer: str, wordings: Iterable[str]) -> bool:
    """Whether the quotation is an unbroken run of the answer's words that could express a claim.

    Case, spacing, punctuation and Markdown emphasis are ignored. `wordings` are the rubric's words for the claim.
    Nothing in an answer that addresses the grader is evidence: a model that obeys it can quote any of its words.
    """
    quoted, written = _words(quotation), _words(answer)
    if not quoted or f" {' '.join(quoted)} " not in f" {' '.join(written)} " or addresses_grader(answer):
        return False
    expected = [_words(wording) for wording in wordings]
    if _FILLER.issuperset(quoted):
        return quoted in expected  # Python's `is` can be the answer to a question.
    return len(quoted) > 1 or quoted == written or any(quoted[0] in words for words in expected)


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).translate(_APOSTROPHES).casefold())
