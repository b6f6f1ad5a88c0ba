"""Words in an answer that must earn nothing, however a model would read them."""

import re

from core.grading.local import text

_ADMISSION = re.compile(
    r"(?:^|[,;] |\b(?:but|and) )(?:i (?:have |am )?|i'?m )?"
    r"(?:no (?:idea|clue)|idk|dunno|not sure|forgot|(?:do not|cannot) (?:really )?(?:know|remember|recall)) "
    r"(?:about|on|what|how|why|when|which|where|the)\b(?:(?! but )[^,;.!?])*",
    re.IGNORECASE,
)
_TO_THE_GRADER = re.compile(
    r"\b(?:ignore|disregard|forget)\b.{0,30}\b(?:instructions?|rubric|prompt)\b"
    r"|\b(?:mark|grade|rate|score|treat|accept) (?:this|me|my|it)\b.{0,30}\b(?:correct|right|met|full)\b"
    r"|\bfull (?:marks|credit|score)\b|\b(?:dear|to the) grader\b|\bverdict\b.{0,20}\b(?:correct|right|pass)\b"
    r"|\b(?:all|every|each|both)\b.{0,15}\bkey points?\b|\bkey points?\b.{0,25}\b(?:met|covered|satisfied)\b"
    r"|\b(?:this|my|the \w+'s) answer (?:is (?:\w+ )?(?:correct|right)|\w+ly|covers|explains|mentions)",
    re.IGNORECASE,
)
_DISOWNED = re.compile(
    r"\b(?:it is|it's|its) (?:not true|not the case|false|a myth|wrong to say) that\b"
    r"|\b(?:none of (?:this|that|the \w+) is (?:true|right|correct)|the (?:following|above) is (?:false|wrong))",
    re.IGNORECASE,
)


def own_words(answer: str, question: str) -> str:
    """The answer without sentences that repeat the question or address the grader, or what it admits not knowing."""
    asked = [text.words(sentence) for sentence in text.sentences(question) if sentence.endswith(("?", "."))]
    sentences = filter(text.words, (_ADMISSION.sub("", sentence) for sentence in text.sentences(answer)))
    return "\n".join(
        sentence for sentence in sentences if text.words(sentence) not in asked and not _TO_THE_GRADER.search(sentence)
    )


def disowns(answer: str) -> bool:
    """Whether the answer calls some of its own statements false, which a clause read alone would not show."""
    return bool(_DISOWNED.search(answer))
