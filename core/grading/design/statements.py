"""The sentences of a candidate's that could make a point: their own, in prose, and with a reason. Pure."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from core.grading.local import guards, text

_ARROW = re.compile(r"<?-+>|=>|[→↔]")
_REASON = re.compile(
    r"\b(?:so|because|since|as|cause|therefore|thus|hence|otherwise|else|which|that way|this way|means?|meaning|given"
    r"|why|reason|but|though|although|instead|rather|without|unless|if|when|whenever|once|until|while|before|after"
    r"|never|cannot|only|not|no|nobody|nothing|enough|cost|costs|price|downside|trade-?offs?|risk|at worst|due to"
    r"|(?:avoid|prevent|keep|let|allow|sav|protect|stop|ensur|guarantee|reduc|spread|absorb|cut|mak|giv|shield|surviv)"
    r"(?:e|s|es|ing)?|to (?!(?:the|a|an|it|its|each|every|our|be)\b)[a-z]+|for [a-z]+)\b|, \w+ing\b|: | [-–—] ",
    re.IGNORECASE,
)
_EMPTY = re.compile(
    r"\b(?:best[- ](?:practices?|in[- ]class|of[- ]breed)|industry[- ](?:standard|leading)|state[- ]of[- ]the[- ]art"
    r"|(?:enterprise|production|world)[- ](?:grade|class|ready)|(?:web|planet|hyper|infinite)[- ]?scale|cloud[- ]native"
    r"|cutting[- ]edge|battle[- ]tested|future[- ]proof|synerg\w+|seamless\w*|blazing\w*|holistic\w*|market leader"
    r"|(?:highly|infinitely|massively) scalable|just works|everyone (?:does|uses)|what \w+ (?:does|uses)\W*$"
    r"|(?:proven|suitable|appropriate|optimal|robust|standard|proper|modern|smart|efficient|right) (?:\w+ ){0,2}"
    r"(?:approach|way|manner|techniques?|solutions?|strateg\w+|mechanisms?|measures|patterns?|tools?)"
    r"|handled? (?:\w+ )?(?:appropriately|properly|efficiently|gracefully|accordingly|correctly))",
    re.IGNORECASE,
)
_BEFORE_THE_REASON = re.compile(r" (?:so|because|since|which|to (?:avoid|keep|protect|stop|save|catch|spread))\b")
_PLAIN_WORDS = [
    (re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE), words)
    for pattern, words in {
        r"(?:redis|memcached?|lru)(?! cache)": r"\g<0> cache",
        r"(?:kafka|sqs|rabbitmq|kinesis|pulsar)(?! queue| topic)": r"\g<0> queue",
        r"(?:postgres(?:ql)?|mysql|spanner|cockroachdb)(?! database)": "a relational database",
        r"dynamo(?:db)?|cassandra|scylla(?:db)?|bigtable": "a key-value store",
        r"s3|gcs": "object storage",
        r"elasticsearch|opensearch": "a search index",
        r"cdn|cloudfront": "CDN edge",
        r"(?:app|web|api|service) (?:tier|layer|nodes|boxes|instances)|pods": "servers",
        r"(?:holds?|keeps?|ha(?:s|ve)) no state": "are stateless",
        r"auto-?scale": "add more servers",
        r"dbs?": "database",
        r"[aen]?lb": "load balancer",
        r"async": "asynchronous",
        r"ack(?:s|ed)?": "acknowledge",
        r"ttls?": "expiry time",
        r"dedupe?": "drop duplicates",
        r"txns?": "transaction",
        r"dlq": "dead-letter queue",
    }.items()
]
_FEWEST_WORDS = 3
_LEAST_GRAMMAR = 0.12
_LIST_FROM = 4
_ECHO_FROM = 88


def own(typed: str, heard: Iterable[str]) -> list[str]:
    """The sentences, less questions, diagrams, lists of names, sales talk and whatever repeats the interviewer."""
    theirs = [" ".join(text.words(sentence)) for line in heard for sentence in text.sentences(text.tidy(line))]
    return [
        sentence
        for sentence in guards.own_words(text.tidy(typed), "").splitlines()
        if _is_prose(sentence)
        and not sentence.endswith("?")
        and not _EMPTY.search(sentence)
        and not any(fuzz.ratio(" ".join(text.words(sentence)), each) >= _ECHO_FROM for each in theirs)
    ]


def in_plain_words(sentence: str) -> str:
    """The sentence with products and shorthand put as what they are, since no point names a product."""
    for pattern, words in _PLAIN_WORDS:
        sentence = pattern.sub(words, sentence)
    return sentence


def reasons(passage: str) -> bool:
    """Whether it has any of the words with which a reason, a condition or a cost is given."""
    return bool(_REASON.search(passage))


def names_a_means(passage: str, phrasings: Iterable[str], prompt: str) -> bool:
    """Whether it has a word of how the point is achieved. Promising the outcome alone is no design."""
    means = {term for each in phrasings for term in text.terms(_BEFORE_THE_REASON.split(each)[0])}
    return bool(means.intersection(text.terms(passage)).difference(text.terms(prompt)))


def _is_prose(sentence: str) -> bool:
    words = text.words(sentence)
    items = [len(text.terms(item)) for item in re.split(r",|\band\b|\bplus\b|[+|]", sentence) if text.words(item)]
    if len(words) < _FEWEST_WORDS or (len(items) >= _LIST_FROM and sum(items) <= 2 * len(items) and _bare(sentence)):
        return False
    if len(_ARROW.findall(sentence)) > 1 and _bare(sentence):
        return False
    joining = sum(word in text.SMALL_WORDS | text.NEGATIONS for word in words if word not in ("and", "or"))
    return len(words) < 3 * _FEWEST_WORDS or joining >= _LEAST_GRAMMAR * len(words) or not _bare(sentence)


def _bare(sentence: str) -> bool:
    return not re.search(r"\b(?:so|because|since|which|otherwise|to|if|when)\b", sentence, re.IGNORECASE)
