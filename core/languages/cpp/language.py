"""C++ as a `Language`."""

import re

from core.languages.cpp.toolchain import CppToolchain
from core.languages.native.language import NativeLanguage
from corpus.problems.signature import NODES, Signature, camel


class Cpp(NativeLanguage):
    """It goes ahead of JavaScript, with which it shares `const`."""

    name, label = "c++", "C++"
    tag = lexer = "cpp"
    aliases = ("cpp",)
    suffixes = (".cpp", ".cc")
    marks = re.compile(
        r"#include|\bstd::|\b(?:vector|unordered_\w+) ?<|\bpublic:|\bnullptr\b|\bNode ?\*|Node\* |\blong long\b"
        r"|\b(?:bool|string&?|auto&?) &?\w+ ?[=(,)]|\w->(?:val|next|left|right)\b"
    )
    precedence = -1
    toolchain_type = CppToolchain
    commands, packages = ("g++",), "g++"
    probe = "bool canRead(string path) { return ifstream(path).good(); }"

    def declare(self, signature: Signature) -> str:
        def method(head: str, function: Signature) -> str:
            parameters = ", ".join(f"{_passed(kind)} {name}" for name, kind in self.parameters(function))
            return f"    {head}({parameters}) {{\n    }}"

        members = [method(signature.name, signature)] if signature.methods else []
        members += [
            method(f"{_spelt(each.returns)} {camel(each.name)}", each) for each in signature.methods or [signature]
        ]
        owner = signature.name if signature.methods else "Solution"
        return f"class {owner} {{\npublic:\n" + "\n\n".join(members) + "\n};"


def _spelt(kind: str) -> str:
    if kind.endswith("[]"):
        return f"vector<{_spelt(kind[:-2])}>"
    return f"{kind}*" if kind in NODES else "long long" if kind == "long" else kind


def _passed(kind: str) -> str:
    return "const string&" if kind == "string" else _spelt(kind) + "&" * kind.endswith("[]")
