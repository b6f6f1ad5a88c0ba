"""JavaScript and TypeScript as `Language`s."""

import re

from core.languages.javascript.toolchain import NodeToolchain, TypeScriptToolchain
from core.languages.language import Language
from core.languages.native.language import NativeLanguage
from core.languages.pasting import bare
from corpus.problems.model import PythonProblem
from corpus.problems.signature import NODES, VOID, Signature, base, camel

_TYPES = {"int": "number", "long": "number", "double": "number", "bool": "boolean", "char": "string"}
_A_TYPE = r"(?:(?:number|string|boolean|void|any|unknown|bigint|\w+Node)\b|(?:Array|Map|Set|Record)<)"
_TYPED = re.compile(
    rf"[(,]\s*\w+\??: ?{_A_TYPE}(?!\s*\}})|\)\s*: ?{_A_TYPE}[\w\[\] |<>,]*(?:\{{|=>)|\b(?:let|const|var) \w+: ?\S"
    rf"|\bnew (?:Map|Set|Array)<|^[ \t]*(?:(?:private|public|readonly) )+\w+:|^[ \t]*\w+: ?{_A_TYPE}[\[\]]*(?:;| =)",
    re.MULTILINE,
)


class JavaScript(NativeLanguage):
    """Its starter gives the types in a comment."""

    name = tag = lexer = "javascript"
    label = "JavaScript"
    aliases: tuple[str, ...] = ("js",)
    suffixes: tuple[str, ...] = (".js", ".mjs")
    marks = re.compile(
        r"\bfunction\b[ \w*]*\(|\b(?:const|let) [\[{\w]|\bconstructor ?\(|=>|===|"
        r"^\s*(?!if|for|while|switch)[a-z]\w*\((?:\w+,? ?)*\) ?\{",
        re.MULTILINE,
    )
    precedence = -2
    toolchain_type: type[NodeToolchain] = NodeToolchain
    commands, packages = ("node", "npm"), "nodejs npm"
    probe = "function canRead(path) { try { return !!require('fs').readFileSync(path); } catch { return false; } }"

    def declare(self, signature: Signature) -> str:
        if not signature.methods:
            return self.function(f"function {camel(signature.name)}", signature, "")
        members = [self.function("constructor", signature, "  ")]
        members += [self.function(camel(method.name), method, "  ") for method in signature.methods]
        return f"class {signature.name} {{\n" + "\n\n".join(members) + "\n}"

    def function(self, head: str, signature: Signature, indent: str) -> str:
        """One empty function or method."""
        parameters = self.parameters(signature)
        tags = [f"@param {{{_spelt(kind)}}} {name}" for name, kind in parameters]
        tags += [f"@return {{{_spelt(signature.returns)}}}"] * (signature.returns != VOID)
        comment = ["/**", *(f" * {tag}" for tag in tags), " */"] if tags else []
        lines = [*comment, f"{head}({', '.join(name for name, _ in parameters)}) {{", "}"]
        return "\n".join(indent + line for line in lines)


class TypeScript(JavaScript):
    """Its types are removed, and not checked."""

    name = tag = lexer = "typescript"
    label = "TypeScript"
    aliases, suffixes = ("ts",), (".ts",)
    precedence = 0
    toolchain_type = TypeScriptToolchain
    probe = JavaScript.probe.replace("(path) {", "(path: string): boolean {")
    bans_as = "javascript"

    def may_be(self, code: str, likeliest: Language[PythonProblem]) -> bool:
        return isinstance(likeliest, JavaScript) or super().may_be(code, likeliest)

    def has_marks(self, code: str) -> bool:
        return bool(_TYPED.search(bare(code)))

    def function(self, head: str, signature: Signature, indent: str) -> str:
        parameters = ", ".join(f"{name}: {_spelt(kind)}" for name, kind in self.parameters(signature))
        returns = "" if signature.methods else f": {_spelt(signature.returns)}"
        return f"{indent}{head}({parameters}){returns} {{\n{indent}}}"


def _spelt(kind: str) -> str:
    if base(kind) not in NODES:
        return kind.replace(base(kind), _TYPES.get(base(kind), base(kind)))
    return f"Array<{_spelt(kind[:-2])}>" if kind.endswith("[]") else f"{kind} | null"
