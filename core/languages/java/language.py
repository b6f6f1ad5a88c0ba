"""Java as a `Language`."""

import re

from core.languages.java.toolchain import JavaToolchain
from core.languages.native.language import NativeLanguage
from corpus.problems.signature import Signature, base, camel

_TYPES = {"bool": "boolean", "string": "String"}


class Java(NativeLanguage):
    """Code in braces that has no other language's marks."""

    name = tag = lexer = "java"
    label = "Java"
    suffixes = (".java",)
    marks = re.compile(r"\b(?:public|private) +\w|\w\[\] +\w|\b(?:boolean|String|Integer) \w|Node \w|\bimport java")
    precedence = -3
    toolchain_type = JavaToolchain
    commands, packages = ("java", "javac"), "default-jdk-headless"
    probe = (
        "boolean canRead(String path) { try { return new FileReader(path).ready(); } "
        "catch (IOException refused) { return false; } }"
    )

    def detects(self, code: str) -> bool:
        return self.is_in_braces(code)

    def declare(self, signature: Signature) -> str:
        def method(head: str, function: Signature) -> str:
            parameters = ", ".join(f"{_spelt(kind)} {name}" for name, kind in self.parameters(function))
            return f"    public {head}({parameters}) {{\n    }}"

        members = [method(signature.name, signature)] if signature.methods else []
        members += [
            method(f"{_spelt(each.returns)} {camel(each.name)}", each) for each in signature.methods or [signature]
        ]
        return f"class {signature.name if signature.methods else 'Solution'} {{\n" + "\n\n".join(members) + "\n}"


def _spelt(kind: str) -> str:
    return kind.replace(base(kind), _TYPES.get(base(kind), base(kind)))
