"""The text that a LaTeX source prints. Nothing is run, and no other file is opened."""

import re
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.latex2text import EnvironmentTextSpec, LatexNodes2Text, MacroTextSpec, SpecialsTextSpec
from pylatexenc.latexwalker import LatexEnvironmentNode, LatexMacroNode, LatexWalker, LatexWalkerEndOfStream
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec, MacroStandardArgsParser, ParsedMacroArgs

from core.resume.limits import UnreadableError

_BREAK = "\n\n"
_ITEM = f"{_BREAK}• "
_DEFINITIONS = ("newcommand", "renewcommand", "providecommand")
_DOCUMENT = re.compile(r"^[^%\n]*?(\\begin\{document\})", re.MULTILINE)
_ABBREVIATION = re.compile(r"^\\newcommand\*?\{?\\(\w+)\}?\{([A-Za-z][\w +./-]*)(\\xspace)?\}", re.MULTILINE)
_INCLUSIONS = ("input", "include", "import", "subfile")
# Each macro's arguments, and which of them is printed.
_LAYOUT: dict[str, tuple[str, int | None]] = {
    **dict.fromkeys(("vspace", "hspace", "color", "label", "includegraphics", "pagestyle", "faIcon"), ("*[{", None)),
    **dict.fromkeys(("setlength", "addtolength", "fontsize", "rule"), ("[{{", None)),
    **dict.fromkeys(("href", "textcolor", "colorbox", "parbox", "raisebox", "scalebox"), ("[{{", 2)),
    "multicolumn": ("{{{", 2),
    "fontspec": ("[{", None),
}
_SYMBOLS = {
    **dict.fromkeys(("par", "hfill", "quad", "qquad"), _BREAK),
    **dict.fromkeys(("\\", "newline", "linebreak"), "\n"),
    **dict.fromkeys(_DEFINITIONS, ""),
    "item": _ITEM,
    "-": "",
    "LaTeX": "LaTeX",
    "TeX": "TeX",
    "textbar": "|",
    "sim": "~",
}
_ENVIRONMENTS = {
    **dict.fromkeys(("tabular", "minipage", "multicols", "longtable"), "[{"),
    **dict.fromkeys(("tabular*", "tabularx"), "{[{"),
}
_BLOCK = re.compile(r"section|head|title|entry|event|descript|location|project|achievement|honor|skill", re.IGNORECASE)
_FEWEST_WORDS = 60  # A header and a footer.


def printed(source: str) -> str:
    """The document's text, with no markup, comments or preamble. Raises `UnreadableError` if it is in other files."""
    reading, writing = _contexts()
    # The preamble is not parsed, since a definition there may open an environment and never close it.
    start = found.start(1) if (found := _DOCUMENT.search(source)) else 0
    nodes = LatexWalker(source, latex_context=reading).get_latex_nodes(start)[0]
    words = [MacroTextSpec(name, text + " " * bool(space)) for name, text, space in _ABBREVIATION.findall(source)]
    writing.add_context_category("abbreviations", macros=words, prepend=True)
    body = next((n.nodelist for n in nodes if n.isNodeType(LatexEnvironmentNode) and n.envname == "document"), nodes)
    text = _Text(latex_context=writing, strict_latex_spaces=True).nodelist_to_text(body)
    if len(text.split()) < _FEWEST_WORDS and any(_is_macro(node, *_INCLUSIONS) for node in body):
        raise UnreadableError("is a LaTeX file that takes its text from other files. Send the PDF instead.")
    return re.sub(" +", " ", text)


class _AllGroups(MacroStandardArgsParser):  # type: ignore[misc]
    """A template defines its macros in a file that is not sent, so every group after one counts as its argument."""

    def parse_args(self, w: Any, pos: int, parsing_state: Any = None) -> tuple[Any, int, int]:
        groups, end, ahead = [], pos, pos
        while True:
            try:
                token = w.get_token(ahead, include_brace_chars=[("[", "]")], parsing_state=parsing_state)
            except LatexWalkerEndOfStream:
                break
            if token.tok == "comment":
                ahead = token.pos + token.len
            elif token.tok == "brace_open" and token.pre_space.count("\n") < 2:
                group, start, length = w.get_latex_braced_group(token.pos, token.arg, parsing_state=parsing_state)
                groups += [group] if token.arg == "{" else []
                end = ahead = start + length
            else:
                break
        return ParsedMacroArgs(argspec="{" * len(groups), argnlist=groups), pos, end - pos


class _Text(LatexNodes2Text):  # type: ignore[misc]
    """Lines end where the page's do, and not where the source's do."""

    def chars_node_to_text(self, node: Any, textcol: int = 0) -> str:
        return _BREAK.join(re.sub(r"\s+", " ", paragraph) for paragraph in re.split(r"\n\s*\n", node.chars))

    def comment_node_to_text(self, node: Any) -> str:
        return _BREAK if node.comment_post_space.count("\n") > 1 else ""

    def nodelist_to_text(self, nodelist: list[Any]) -> str:
        shown, hidden = [], False
        for node in filter(None, nodelist):
            if _is_macro(node, "iffalse", "else", "fi"):
                hidden = node.macroname == "iffalse"
            elif not hidden:
                shown.append(node)
        return str(super().nodelist_to_text(shown))


def _contexts() -> tuple[Any, Any]:
    """How to read macros, and how to write them."""
    reading, writing = latexwalker.get_default_latex_context_db(), latex2text.get_default_latex_context_db()
    symbols = [spec.macroname for spec in writing.iter_macro_specs() if not reading.get_macro_spec(spec.macroname)]
    reading.add_context_category("symbols", macros=map(MacroSpec, [*symbols, *_SYMBOLS, "iffalse", "else", "fi"]))
    reading.add_context_category(
        "layout",
        macros=[MacroSpec(name, arguments) for name, (arguments, _) in _LAYOUT.items()],
        environments=[EnvironmentSpec(name, arguments) for name, arguments in _ENVIRONMENTS.items()],
        prepend=True,
    )
    reading.set_unknown_macro_spec(MacroSpec("", _AllGroups()))
    reading.set_unknown_environment_spec(EnvironmentSpec("", _AllGroups()))
    writing.add_context_category(
        "layout",
        macros=[
            *(MacroTextSpec(name, _layout) for name in _LAYOUT),
            *(MacroTextSpec(name, text) for name, text in _SYMBOLS.items()),
            *(MacroTextSpec(name, "") for name in _INCLUSIONS),
            *(MacroTextSpec(name, _macro) for name in ("section", "subsection", "subsubsection", "paragraph")),
        ],
        environments=[
            EnvironmentTextSpec("comment", discard=True),
            *(EnvironmentTextSpec(name, _environment) for name in ("itemize", "enumerate", *_ENVIRONMENTS)),
        ],
        specials=[SpecialsTextSpec("&", _BREAK)],
        prepend=True,
    )
    writing.set_unknown_macro_spec(MacroTextSpec("", _macro))
    writing.set_unknown_environment_spec(EnvironmentTextSpec("", _environment))
    return reading, writing


def _is_macro(node: Any, *names: str) -> bool:
    return bool(node.isNodeType(LatexMacroNode)) and node.macroname in names


def _layout(node: Any, l2tobj: Any) -> str:
    shown = _LAYOUT[node.macroname][1]
    return "" if shown is None else str(l2tobj.nodelist_to_text([node.nodeargd.argnlist[shown]]))


def _macro(node: Any, l2tobj: Any) -> str:
    """An item is a bullet, the arguments of an entry are cells, and anything else is a style within its sentence."""
    groups = [group for group in (node.nodeargd.argnlist if node.nodeargd else []) if hasattr(group, "nodelist")]
    cells = [l2tobj.nodelist_to_text(group.nodelist) for group in groups]
    if re.search("item|bullet", node.macroname, re.IGNORECASE):
        return _ITEM + ": ".join(filter(None, (cell.strip(" :") for cell in cells))) + _BREAK * bool(cells)
    if len(cells) > 1 or _BLOCK.search(node.macroname):
        return _BREAK + _BREAK.join(cells) + _BREAK
    return "".join(cells)


def _environment(node: Any, l2tobj: Any) -> str:
    r"""A template's environment may take a title, as in `\begin{rSection}{Awards}`."""
    titles = node.nodeargd.argnlist if node.nodeargd and _BLOCK.search(node.envname) else []
    parts = [*([title] for title in titles), node.nodelist]
    return _BREAK + _BREAK.join(map(l2tobj.nodelist_to_text, parts)) + _BREAK
