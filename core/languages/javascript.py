"""JavaScript, which is recognised and not run."""

import re

from core.languages.braces import BracedLanguage


class JavaScript(BracedLanguage):
    """TypeScript is taken for it too."""

    name = tag = lexer = "javascript"
    label = "JavaScript"
    aliases = ("js",)
    suffixes = (".js", ".ts")
    marks = re.compile(r"\b(?:function|const|let|constructor)\b|=>")
    precedence = -2
