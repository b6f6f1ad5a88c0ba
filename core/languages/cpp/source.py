"""Puts the nodes that the code lacks before it, and the calls that the tests make after it. Pure."""

from collections.abc import Set

from core.languages.native.entries import Entry
from corpus.problems.signature import NODES, Signature

FILE = "submission"
_NODES = {
    "ListNode": "ListNode* next; ListNode(int val = 0, ListNode* next = nullptr) : val(val), next(next) {}",
    "TreeNode": "TreeNode *left, *right; TreeNode(int val = 0, "
    "TreeNode* left = nullptr, TreeNode* right = nullptr) : val(val), left(left), right(right) {}",
    "GraphNode": "vector<GraphNode*> neighbors; "
    "GraphNode(int val = 0, vector<GraphNode*> neighbors = {}) : val(val), neighbors(neighbors) {}",
}


def whole(code: str, classes: Set[str], entry: Entry) -> str:
    """The translation unit, in which the code keeps its own line numbers."""
    lacking = [name for name in NODES if name not in classes and name in code]
    nodes = [f"struct {name} {{ int val; {_NODES[name]} }};" for name in lacking]
    if "GraphNode" in entry.signature.nodes and "Node" not in classes:
        nodes.append(f"struct Node {{ int val; {_NODES['GraphNode'].replace('GraphNode', 'Node')} }};")
    return "\n".join(
        [
            *nodes,
            f'#line 1 "{FILE}"',
            code,
            '\n#line 1 "tests"\n;',
            # It starts after the code's own globals are made, and never returns, so a stray `main` is not run.
            "static const bool coach_served = coach::serve([](coach::Case& coach_case) {",
            *(_drive(entry) if entry.signature.methods else _call(entry)),
            "});",
        ]
    )


def _call(entry: Entry) -> list[str]:
    lines = [
        f"coach::Argument<{_family(kind)}, {str(place == entry.changed).lower()}> "
        f"coach_{place}{{coach_case.args[{place}]}};"
        for place, kind in enumerate(entry.signature.params)
    ]
    arguments = ", ".join(f"coach_{place}" for place in range(len(lines)))
    if entry.owner:
        lines.append(f"coach::Owned<{entry.owner}> coach_it{{new {entry.owner}()}};")
    call = f"{'coach_it.instance->' * bool(entry.owner)}{entry.name}({arguments})"
    changed = f"&coach_{entry.changed}" if entry.changed >= 0 else "nullptr"
    if entry.in_place is not None:
        call = f"(void) {call}"
    return [*lines, f"coach::answer(coach_case, [&] {{ return {call}; }}, {changed});"]


def _drive(entry: Entry) -> list[str]:
    def arguments(signature: Signature) -> str:
        each = "coach::Argument<{}, false>{{coach_case.args[1][coach_case.step][{}]}}"
        return ", ".join(each.format(_family(kind), place) for place, kind in enumerate(signature.params))

    calls = (
        f'if (coach_case.calls("{name}")) '
        f"coach::answer(coach_case, [&] {{ return coach_it.instance->{name}({arguments(method)}); }}, nullptr);"
        for method in entry.signature.methods
        for name in [entry.methods[method.name]]
    )
    made = f"coach::Owned<{entry.owner}> coach_it{{new {entry.owner}({arguments(entry.signature)})}};"
    return [made, "while (coach_case.advance()) {", *calls, "}"]


def _family(kind: str) -> str:
    if kind.endswith("[]"):
        return "coach::Sequence"
    return "coach::Pointer" if kind in NODES else "coach::Text" if kind == "string" else "coach::Scalar"
