"""What the languages with C's braces share."""

import re

from core.languages.language import Language
from core.languages.pasting import bare
from corpus.problems.model import PythonProblem

_DEFINITION = re.compile(
    r"^[ \t]*(?:(?:public |final |export )*(?:class|struct) \w+[\w <>,]*+\s*\{"
    r"|(?:export )?(?:const|let|var) \w+ *= *(?:function\b|.*=>)"
    r"|(?:export (?:default )?)?(?:function\*?|func|fun|(?:pub )?fn) \w+ ?[(<][^{]{0,400}+\{"
    r"|(?!else |def )(?:[\w<>\[\],:&*]++ +){1,6}[&*]?\w+ ?\([^()]*+\)[\w :\[\]]*+\s*\{)",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^(?:import [\w.*]+;|#include|using namespace)", re.MULTILINE)


class BracedLanguage(Language[PythonProblem]):
    """Code runs from its first import or definition to its last closing brace."""

    definition = _DEFINITION
    preamble = re.compile(r"^\s*(?:import \w|#include)", re.MULTILINE)
    marks = re.compile("")
    """What tells it from the others."""

    def detects(self, code: str) -> bool:
        return self.is_in_braces(code) and self.has_marks(code)

    def is_in_braces(self, code: str) -> bool:
        return super().detects(code) and not re.search(r"(?m)^\s*def \w+", code)

    def has_marks(self, code: str) -> bool:
        return bool(self.marks.search(bare(code)))

    def unfenced(self, text: str) -> tuple[str, str]:
        start = min(found.start() for found in (_DEFINITION.search(text), _IMPORT.search(text)) if found)
        end = max((brace.end() for brace in re.finditer(r"\};?", text) if brace.end() > start), default=len(text))
        return text[start:end].strip(), f"{text[:start].strip()}\n{text[end:].strip()}"
