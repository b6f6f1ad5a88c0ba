"""Sorts a message into code and words. Only a whole function, class or query is code; a fragment is words. Pure."""

import re
import textwrap

from core.domain.interviews import Language
from core.rounds.coding import queries
from core.runner.pasted import DEFINITION, FOREIGN, marked_blocks, parse, split_code
from corpus.problems.model import AnyProblem, SqlProblem

_OPENS_PYTHON = re.compile(r"[ \t]*(?:(?:async )?def \w+ ?\(|class \w+ ?[(:]|@[\w.]+(?:\(|\s*$)|#)")
_STATEMENT = re.compile(r"(?!.*\bO\()(?:import |from \S+ import |[\w.]+\(|[\w., \[\]]+(?::[^=]+)?[-+*/|&]?=)")
_CONTINUES_PYTHON = re.compile(
    r"""[\s)\]}"']|$|(?:return|assert|pass|break|continue)\b|for .+ in .+:|(?:if|elif|while|with|except)\b.*:\s*$"""
    r"|(?:else|try|finally):"
)
_LEAD_IN = re.compile(r"^(\w[\w ,'’]*[:.!]) +(?=def \w+\(|class \w+[(:])", re.MULTILINE)
_FOREIGN_IMPORT = re.compile(r"^(?:import [\w.*]+;|#include|using namespace)", re.MULTILINE)
_QUESTION = re.compile(
    r"(?:\w+[,:] )?(?:(?:can|could|is|are|do|does|will|should|may|must|what|which|how|any)\b[^.?]*\?\s*)+"
    r"|(?:can|could|is|are|will|does) (?:the|there|it|they|(?:i|we) assume)\b[^.?]*"
)
_PROPOSAL = re.compile(r"\b(?:how about|what if (?:i|we)|(?:i|we) (?:just )?(?:use|keep|sort|try)|using)\b")
_TAKES_BACK = re.compile(
    r"^(?:(?:no|oh|oops|sorry|actually|hmm+|ok|okay)\W+)*(?:wait|no\W*$|not yet|never ?mind|cancel)\b"
    r"|\b(?:let me|i(?:['’]ll| will| need to| want to))"
    r" (?:re-?\w+|fix|change|think|check|try again|start (?:over|again))\b"
    r"|\b(?:(?:scratch|ignore|forget) (?:that|this|it)|(?:hold|hang) on(?! to)|do(?:n['’]?t| not) submit"
    r"|give me (?:a|one|another|\w+ more)|that(?:['’]s| is| was) (?:wrong|not right))\b"
)
_SOURCE_FILES = (".py", ".sql", ".java", ".js", ".ts", ".cpp", ".cc")
_FEWEST_WORDS = 5
_SHORT = 20


def sort(problem: AnyProblem, text: str, *, prefer_words: bool = False) -> tuple[str, str]:
    """The code and the words. With `prefer_words`, a query that runs on in a sentence is a part of the sentence."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(problem, SqlProblem):
        code, words = queries.sort(problem, text, prefer_words=prefer_words)
    elif any(map(_is_whole, marked_blocks(text))) and not parse(text):
        code, words = split_code(text)
    else:
        bare, fence, rest = (text, "", "") if parse(text) else text.partition("```")
        code, words = _bare_foreign(bare) if foreign_language(bare) else _bare_python(bare)
        code, words = (code, words + fence + rest) if _is_whole(code) else ("", text)
    return code, words.strip()


def sort_file(problem: AnyProblem, name: str, text: str) -> tuple[str, str]:
    """The same for a file. A source file is all code, and any other is read as a message is."""
    if parse(text) and _is_whole(text):
        return text.rstrip(), ""
    return split_code(text) if name.lower().endswith(_SOURCE_FILES) else sort(problem, text)


def foreign_language(code: str) -> Language | None:
    """The language of code that is plainly not Python."""
    if not FOREIGN.search(code) or re.search(r"^\s*def \w+", code, re.MULTILINE):
        return None
    if re.search(r"#include|std::|\bvector ?<|\bpublic:|\w\* \w|\w->\w", code):
        return Language.CPP
    return Language.JAVASCRIPT if re.search(r"\b(?:function|const|let|constructor)\b|=>", code) else Language.JAVA


def is_python(code: str) -> bool:
    """Whether it is a whole solution in Python."""
    return bool(DEFINITION.search(code) and parse(code))


def is_quotation(code: str, submitted: str, *, prefer_words: bool) -> bool:
    """Whether the code only repeats a part of a submission. Where code is wanted, that takes a subquery."""
    part, whole = ("".join(text.lower().split()).rstrip(";") for text in (code, submitted))
    if part == whole:  # A change of indentation or case alone may be a fix.
        return prefer_words and code == submitted
    return bool(part) and (part if prefer_words else f"({part})") in whole


def is_clarifying(words: str) -> bool:
    """Whether this is a short question about the problem, and not an approach that is put as one."""
    words = words.lower()
    return len(words.split()) <= _SHORT and bool(_QUESTION.fullmatch(words)) and not _PROPOSAL.search(words)


def takes_back(words: str) -> bool:
    """Whether the learner is withdrawing their code, or asking for time."""
    return len(words.split()) <= _SHORT and bool(_TAKES_BACK.search(words.lower()))


def explains(words: str) -> bool:
    """Whether there is enough here to be judged as an explanation."""
    return len(words.split()) >= _FEWEST_WORDS and not takes_back(words)


def _is_whole(code: str) -> bool:
    return bool(DEFINITION.search(code) or FOREIGN.search(code))


def _bare_python(text: str) -> tuple[str, str]:
    """Code runs from a line that opens it to the next one at the margin that is not Python."""
    code: list[str] = []
    words: list[str] = []
    in_code = in_string = False
    for line in _LEAD_IN.sub("\\1\n", text).split("\n"):
        continues = in_code and (in_string or _CONTINUES_PYTHON.match(line))
        is_statement = _STATEMENT.match(line) and (parse(line) or line.rstrip().endswith(tuple("([{,\\\"'")))
        in_code = bool(continues or is_statement or _OPENS_PYTHON.match(line))
        in_string ^= in_code and (line.count('"""') + line.count("'''")) % 2 == 1
        (code if in_code else words).append(line)
    return textwrap.dedent("\n".join(code)).strip("\n").rstrip(), "\n".join(words)


def _bare_foreign(text: str) -> tuple[str, str]:
    start = min(found.start() for found in (FOREIGN.search(text), _FOREIGN_IMPORT.search(text)) if found)
    end = max((brace.end() for brace in re.finditer(r"\};?", text) if brace.end() > start), default=len(text))
    return text[start:end].strip(), f"{text[:start].strip()}\n{text[end:].strip()}"
