"""HTML as readable text. Angle brackets that are not markup, as in `List<String>`, stay."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from corpus.importing.text.pieces import missing, table
from corpus.importing.text.placeholders import Placeholders, clean
from corpus.importing.text.plain import from_plain

_TAG = re.compile(
    r"""<!--(?:[^<]|<(?!!--))*?-->|<(/?)([A-Za-z][A-Za-z0-9:-]*+)((?:\s(?:"[^"<]*+"|[^<>])*+)?/?)>""",
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_EVIDENCE = re.compile(
    r"</(?:b|i|u|p|div|span|li|ul|ol|em|strong|code|pre|font|table|sub|sup|h\d)>|<br ?/?>|<img [^<>]*src="
    r"|\S&nbsp;|&nbsp;\S|&(?:lt|gt|amp|quot|#39|#x27);",
    re.IGNORECASE,
)
_NAMED = re.compile(r" (?:tags?|elements?)\b")
_LAST_ON_LINE = re.compile(r" *+(?:[\n<]|\Z)")
_VOID = {"br", "hr", "img", "wbr", "source", "col", "meta"}
_PARAGRAPHS = {"p", "blockquote", "details", "dl", "figure", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINES = {"div", "dt", "dd", "summary", "center", "figcaption", "caption", "tr", "li"}
_CODE = {"code", "kbd", "tt", "samp", "pre"}
_MEDIA = {"img": "image", "svg": "image", "audio": "sound", "video": "video"}
_WRAPPED = {"sup": "^{}", "sub": "_{}", "s": "~~{}~~", "del": "~~{}~~", "strike": "~~{}~~", "rt": "({})"}
_INLINE = {"a", "b", "i", "u", "em", "strong", "span", "font", "mark", "small", "big", "ins", "abbr", "cite", "ruby"}
_STRUCTURE = {"ul", "ol", "table", "thead", "tbody", "tfoot", "colgroup", "td", "th", "picture"}
_FORMATTING = {*_VOID, *_PARAGRAPHS, *_LINES, *_CODE, *_MEDIA, *_WRAPPED, *_INLINE, *_STRUCTURE}
_HIDDEN = {"script", "style", "head"}
_SIBLINGS = {"li": {"li"}, "p": {"p"}, "td": {"td", "th"}, "th": {"td", "th"}, "tr": {"td", "th", "tr"}}
_DEPTH_LIMIT = 60
# A line break that merges with its neighbours, as the edges of two blocks do.
_EDGE = "\x04"


@dataclass(slots=True)
class _Element:
    name: str
    attributes: str = ""
    children: list["_Element | str"] = field(default_factory=list)

    def get(self, attribute: str) -> str:
        found = re.search(rf"""\s{attribute}\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", self.attributes, re.IGNORECASE)
        return unescape("".join(found.groups(""))) if found else ""

    def find(self, names: set[str]) -> Iterator["_Element"]:
        for child in self.children:
            if isinstance(child, _Element):
                yield from [child] if child.name in names else child.find(names)


def unescape(text: str) -> str:
    """The text with its entities decoded. Only whole ones count, so `a&copy=1` stays."""
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    decoded = html.unescape(entity[0])
    return clean(decoded) if len(decoded) <= 2 else entity[0]


def looks_like_html(text: str) -> bool:
    """Whether the text is formatted with HTML, as opposed to mentioning a tag."""
    return ("<" in text or "&" in text) and bool(_EVIDENCE.search(Placeholders().keep_spans(text)))


def from_html(text: str, *, certain: bool) -> str:
    """Markdown for a field of HTML. Unless that is `certain`, line breaks, backticks and lone tags are kept."""
    placeholders = Placeholders()
    if not certain:
        text = placeholders.keep_spans("\n".join(line.text for line in placeholders.keep_fences(text)))
    if "<" in text or "&" in text:
        text = _Writer(placeholders, flow=certain).document(_parse(text, certain=certain))
    return from_plain(text.replace("\xa0", " "), placeholders)


def without_tags(markdown: str, placeholders: Placeholders) -> str:
    """Markdown, whose code is already on the placeholders, with its HTML turned into text."""
    if "<" not in markdown:
        return markdown
    return _Writer(placeholders, flow=False, decode=False).document(_parse(markdown, certain=False))


def _markup(text: str, *, certain: bool) -> list[re.Match[str]]:
    """The tags that format the text: those that are closed, and known ones that cannot be meant as words."""
    tags = list(_TAG.finditer(text))
    opened: defaultdict[str, list[int]] = defaultdict(list)
    paired: set[int] = set()
    for index, tag in enumerate(tags):
        name = (tag[2] or "").lower()
        if not tag[1]:
            opened[name].append(index)
        elif opened[name]:
            paired |= {opened[name].pop(), index}
    markup, in_code = [], 0
    for index, tag in enumerate(tags):
        name = (tag[2] or "").lower()
        if index in paired and name in _CODE:
            in_code += -1 if tag[1] else 1
        is_quoted = in_code and not certain and index not in paired and name != "br"
        if not is_quoted and _formats(tag, paired=index in paired, certain=certain):
            markup.append(tag)
    return markup


def _formats(tag: re.Match[str], *, paired: bool, certain: bool) -> bool:
    if not tag[2]:
        return True
    name, text = tag[2].lower(), tag.string
    if name not in _FORMATTING or (tag[2].istitle() and tag[2][1:].islower()):
        return certain and paired and tag[2].islower()
    if paired:
        return True
    if name == "img":
        return "src" in tag[3].lower()
    if name in _VOID:
        return certain or not _NAMED.match(text, tag.end())
    before, after = text[max(tag.start() - 1, 0) : tag.start()], text[tag.end() : tag.end() + 1]
    at_edge = _LAST_ON_LINE.match(text, tag.end()) is not None and (bool(tag[1]) or _starts_line(tag))
    return tag[2].islower() and (certain or at_edge or (name in _SIBLINGS and " " not in (before, after)))


def _starts_line(tag: re.Match[str]) -> bool:
    return tag.string[max(tag.start() - 40, 0) : tag.start()].rstrip(" ")[-1:] in ("", "\n", ">")


def _parse(text: str, *, certain: bool) -> _Element:
    stack, position = [_Element("")], 0
    too_deep: Counter[str] = Counter()
    for tag in _markup(text, certain=certain):
        stack[-1].children.append(text[position : tag.start()])
        position, name = tag.end(), (tag[2] or "").lower()
        if tag[1] and too_deep[name]:
            too_deep[name] -= 1
        elif tag[1]:
            depth = max((n for n, element in enumerate(stack) if element.name == name), default=len(stack))
            del stack[depth:]
        elif name:
            while stack[-1].name in _SIBLINGS.get(name, ()):
                stack.pop()
            stack[-1].children.append(element := _Element(name, tag[3]))
            if len(stack) >= _DEPTH_LIMIT:
                too_deep[name] += 1
            elif name not in _VOID and not tag[3].endswith("/"):
                stack.append(element)
    stack[-1].children.append(text[position:])
    return stack[0]


@dataclass
class _Writer:
    placeholders: Placeholders
    flow: bool
    """Whether white space collapses, as in a browser."""
    decode: bool = True

    def document(self, root: _Element) -> str:
        return _settle(self._inside(root))

    def _inside(self, element: _Element) -> str:
        return "".join(self._write(child) for child in element.children)

    def _write(self, node: _Element | str) -> str:
        if isinstance(node, str):
            text = re.sub(r"[ \t\n]+", " ", node) if self.flow else node
            return unescape(text) if self.decode else text
        if node.name in _HIDDEN or (node.name == "svg" and node.get("aria-hidden")):
            return ""
        if node.name in _MEDIA:
            return missing(_MEDIA[node.name], node.get("src"), node.get("alt"))
        if node.name in _CODE:
            return self._code(node)
        if node.name in ("ul", "ol"):
            return self._list(node)
        if node.name == "table":
            return self._table(node)
        return self._text(node)

    def _text(self, element: _Element) -> str:
        name, text = element.name, self._inside(element)
        if name == "br":
            return "\n" if self.flow else "\x05"
        if name in _PARAGRAPHS or (name == "div" and text in ("\n", "\x05")):
            return f"\n\n{text}\n\n"
        if name in _LINES:
            return f"{_EDGE}{text}{_EDGE}"
        if name in _WRAPPED and text.strip():
            return _WRAPPED[name].format(text if text.isalnum() or name not in ("sup", "sub") else f"({text})")
        if name == "span" and "vertical-align" in element.attributes and re.search(r"\btop: ?-", element.attributes):
            # Text pasted from a web page has its superscripts as styles.
            return f"^{text}"
        return text

    def _code(self, element: _Element) -> str:
        code = self.placeholders.shown(_verbatim(element)).replace("\xa0", " ")
        code = re.sub(f"\n?{_EDGE}+", "\n", code)
        if element.name == "pre" or "\n" in code.strip():
            return f"{_EDGE}{self.placeholders.block(code)}{_EDGE}"
        return code.replace(code.strip(), self.placeholders.span(code.strip()), 1) if code.strip() else code

    def _list(self, element: _Element) -> str:
        lines: list[str] = []
        start = element.get("start")
        number = int(start) if start.isdecimal() and len(start) < 9 else 1
        for child in element.children:
            content = [line for line in _settle(self._write(child)).split("\n") if line.strip()]
            marker = f"{number}. " if element.name == "ol" else "- "
            if content and isinstance(child, _Element) and child.name == "li":
                first = [] if content[0].lstrip().startswith("\x01") else [content.pop(0).strip()]
                lines.append(marker + "".join(first))
                number += 1
            lines += ["\xa0" * len(marker) + line for line in content]
        return "\n\n" + "\n".join(lines) + "\n\n"

    def _table(self, element: _Element) -> str:
        rows = [[_settle(self._inside(cell)) for cell in row.find({"td", "th"})] for row in element.find({"tr"})]
        if not any(rows):
            return self._inside(element)
        caption = "".join(map(self._inside, element.find({"caption"})))
        return f"\n\n{caption}\n\n{table(rows, self.placeholders, headed=any(element.find({'th'})))}\n\n"


def _verbatim(node: _Element | str) -> str:
    if isinstance(node, str):
        return unescape(node)
    text = "\n" if node.name == "br" else "".join(map(_verbatim, node.children))
    return f"{_EDGE}{text}{_EDGE}" if node.name in _LINES or node.name == "p" else text


def _settle(text: str) -> str:
    """The text with the edges of its blocks as single line breaks."""
    text = re.sub(r"\x05(?: *+\n)?", "\n", text)
    text = re.sub(r"(?<![ \n\x04])[ \n\x04]++", _gap, text)
    return text.strip("\n").rstrip()


def _gap(space: re.Match[str]) -> str:
    gap = space[0]
    if gap == " " or not gap.strip(" "):
        return gap
    indentation = gap[len(gap.rstrip(" ")) :]
    return ("\n\n" if gap.count("\n") > 1 else "\n") + (indentation if len(indentation) > 1 else "")
