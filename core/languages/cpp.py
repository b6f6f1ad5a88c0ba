"""C++, which is recognised and not run."""

import re

from core.languages.braces import BracedLanguage


class Cpp(BracedLanguage):
    """It goes ahead of JavaScript, with which it shares `const`."""

    name, label = "c++", "C++"
    tag = lexer = "cpp"
    aliases = ("cpp",)
    suffixes = (".cpp", ".cc")
    marks = re.compile(r"#include|std::|\bvector ?<|\bpublic:|\w\* \w|\w->\w")
    precedence = -1
