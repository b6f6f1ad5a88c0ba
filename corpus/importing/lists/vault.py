"""What Obsidian and Logseq write around a card's text: front matter, tags, properties, schedules and links."""

import re
from bisect import bisect_right

from corpus.importing.text.pieces import missing
from corpus.importing.text.placeholders import Line, Placeholders

_CARD = r"(?:#(?:flash)?card(?:[-/]reverse)?|#?\[\[card\]\])"
OTHER_TAGS = r"(?: +#?\[\[[^\[\]]++\]\]| +#\S+)*+"
# In the middle of a sentence, #card is more likely a CSS selector.
CARD_TAG = re.compile(rf"(?<!\S){_CARD}(?={OTHER_TAGS}(?: +\?| +\^\w+)? *$)|(?<=[-?] ){_CARD}(?= )", re.IGNORECASE)
DECK_TAG = re.compile(r"(?<!\S)#flashcards(?:/([\w/-]++))?(?!\S) ?", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"\s*+--- *\n(?!Q\w*:)(?:\w[\w -]{0,40}:.*\n(?:[ \t-] .*\n|\t.*\n|\n)*+){1,50}--- *\n")
_LISTED_DECK = re.compile(r"^tags?:(?:.*\n(?=[ -]))*?.*?\bflashcards\b(?:/([\w/-]++))?", re.MULTILINE | re.IGNORECASE)
_SCHEDULE = re.compile(r"(?:> ?\[!sr\|card-metadata\].*(\n)>)? ?<!--SR:[^<>\n]*+-->")
_TAGS = re.compile(r" *(?:- |[Tt]ags?::? *)?(?:#[\w/-]++[ ,]*+)*+$")
_PROPERTY = re.compile(r" *(?:- )?[a-z][\w.-]*+::(?: |$)")
_BOOKKEEPING = re.compile(r" *(?:id:: [\da-f-]{36}|collapsed:: \w+|card-[a-z-]+:: \S+|logseq\.[\w.-]+:: .*) *$")
_LOGBOOK = re.compile(r" *(?::LOGBOOK:|:END:|CLOCK: \[.*) *$")
_LINK = re.compile(
    r"(?<![\w\]])(!|#)?\[\[(?!nodiscard|noreturn|deprecated|fallthrough|maybe_unused|(?:un)?likely)"
    r"((?=[^\W\d]|\d[\w -]++[.|\]])[^\[\]|\n]++)(?:\|([^\[\]\n]++))?\]\]"
)
_HIDDEN = re.compile(r"(?<!\S)%%.*?%%|(?:^| )\^[a-z\d][a-z\d-]{5,}$|(?<=\))\{:height \d+, :width \d+\}", re.MULTILINE)


class Vault:
    """Takes the bookkeeping out of one note, and remembers what it said."""

    def __init__(self) -> None:
        self.declared = False
        """Whether the note says that it holds flashcards."""
        self._numbers, self._decks = [0], [""]

    def body(self, text: str) -> str:
        """The text without front matter and schedules. Line numbers are kept."""
        if front := _FRONT_MATTER.match(text):
            if listed := _LISTED_DECK.search(front[0]):
                self._file(0, listed[1])
            text = "\n" * front[0].count("\n") + text[front.end() :]
        if "<!--SR:" in text:
            self.declared = True
            text = _SCHEDULE.sub(lambda schedule: schedule[1] or "", text)
        return text

    def content(self, lines: list[Line]) -> list[Line]:
        """The lines without deck tags and properties."""
        outline = any("card" in text and text.lstrip().startswith("- ") and CARD_TAG.search(text) for _, text in lines)
        kept = []
        for line in lines:
            number, text = line
            if ":: " in text and (_PROPERTY if outline else _BOOKKEEPING).match(text) and not CARD_TAG.search(text):
                continue
            if outline and _LOGBOOK.match(text):
                continue
            if "#" in text and (tag := DECK_TAG.search(text)) and not text.count("`", 0, tag.start()) % 2:
                self._file(number, tag[1])
                kept.append(Line(number, "" if _TAGS.match(text) else DECK_TAG.sub("", text)))
            else:
                kept.append(line)
        return kept

    def deck(self, number: int) -> str:
        """The deck that the nearest tag above the line names, if any."""
        return self._decks[bisect_right(self._numbers, number) - 1]

    def _file(self, number: int, path: str | None) -> None:
        self.declared = True
        self._numbers.append(number)
        self._decks.append((path or "").strip("/").replace("/", " / ").replace("_", " "))


def as_shown(side: str, placeholders: Placeholders) -> str:
    """A card's side with links as their words, and without comments and block ids."""
    if "[[" not in side and "%%" not in side and "^" not in side and "{:" not in side:
        return side
    return _LINK.sub(_link, _HIDDEN.sub("", placeholders.keep_spans(side)))


def _link(link: re.Match[str]) -> str:
    if link[1] == "!":
        return missing("image", link[2])
    return link[0] if "," in link[2] and not link[3] else link[3] or link[2]
