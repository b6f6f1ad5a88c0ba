"""Java, which is recognised and not run."""

from core.languages.braces import BracedLanguage


class Java(BracedLanguage):
    """Code in braces that has no other language's marks."""

    name = tag = lexer = "java"
    label = "Java"
    suffixes = (".java",)
    precedence = -3
