"""Sorts a message into code and words. Only a whole function, class or query is code; a fragment is words. Pure."""

from pygments.lexers import get_lexer_by_name
from pygments.token import Comment, String, is_token_subtype

from core.languages.fences import marked_blocks, split_blocks
from core.languages.language import AnyLanguage
from core.languages.registry import LANGUAGES, answering, detected, native
from corpus.problems.model import AnyProblem

_PROSE = (Comment.Single, Comment.Multiline, String.Doc)


def sort(problem: AnyProblem, text: str, *, prefer_words: bool = False) -> tuple[str, str]:
    """The code and the words. With `prefer_words`, a query that runs on in a sentence is a part of the sentence."""
    text, language = text.replace("\r\n", "\n").replace("\r", "\n"), native(problem)
    if not language.parses(text):
        if any(_is_whole(problem, block) for block in marked_blocks(text, _tags())):
            return split_code(text)
        language = detected(problem, text.partition("```")[0]) or language
    code, words = language.extract(problem, text, prefer_words=prefer_words)
    return code, words.strip()


def sort_field(problem: AnyProblem, text: str) -> tuple[str, str]:
    """The same for a field that asks for code."""
    return (text.rstrip(), "") if native(problem).parses(text) else split_code(text)


def sort_file(problem: AnyProblem, name: str, text: str) -> tuple[str, str]:
    """The same for a file. A source file is all code, and any other is read as a message is."""
    if any(language.parses(text) and language.definition.search(text) for language in LANGUAGES):
        return text.rstrip(), ""
    is_source = any(name.lower().endswith(language.suffixes) for language in LANGUAGES)
    return split_code(text) if is_source else sort(problem, text)


def split_code(text: str) -> tuple[str, str]:
    """The code and the prose of a text that should hold code, in any language."""
    signs = {sign for language in LANGUAGES for sign in (language.definition, language.preamble)}
    return split_blocks(text, lambda block: any(sign.search(block) for sign in signs), _tags())


def starter(problem: AnyProblem, language: AnyLanguage) -> str:
    """The starter that a learner who writes in the language has seen: its own, or the one in the statement."""
    return language.starter(problem) or native(problem).starter(problem)


def comments(problem: AnyProblem, code: str, language: AnyLanguage) -> str:
    """The comments and docstrings of the code, apart from the starter's own."""
    given = starter(problem, language)
    tokens = get_lexer_by_name(language.lexer).get_tokens(code)
    text = "".join(value if any(is_token_subtype(kind, prose) for prose in _PROSE) else "\n" for kind, value in tokens)
    lines = (line.strip("#/*-\"' \t") for line in text.splitlines())
    return "\n".join(line for line in lines if line and line not in given)


def _tags() -> list[str]:
    return [tag for language in LANGUAGES for tag in (language.tag, *language.aliases)]


def _is_whole(problem: AnyProblem, code: str) -> bool:
    return any(language.definition.search(code) for language in answering(problem))
