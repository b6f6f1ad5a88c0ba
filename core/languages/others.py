"""Languages that are only recognised, so that code in one is turned away, and not failed as bad Java."""

import re

from core.languages.braces import BracedLanguage


class Unoffered(BracedLanguage):
    """No setting chooses it."""

    setting = ""
    precedence = 1

    def __init__(self, tag: str, label: str, marks: str) -> None:
        self.name = self.tag = self.lexer = tag
        self.label, self.marks = label, re.compile(marks, re.MULTILINE)


OTHERS = (
    Unoffered("go", "Go", r"^func (?:\(\w+ \*?\w+\) )?\w+\("),
    Unoffered("rust", "Rust", r"^\s*(?:pub )?fn \w+[(<]"),
    Unoffered("kotlin", "Kotlin", r"^\s*(?:private )?fun \w+\("),
    Unoffered(
        "csharp", "C#", r"^using System|\bforeach \(|\b(?:IList|Dictionary)<|\w\.Length\b|\bpublic (?:bool|string)\b"
    ),
)
