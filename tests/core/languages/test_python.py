"""Verdicts on Python, as people paste it."""

import pytest

from core.languages.extract import split_code
from core.languages.python.language import PYTHON
from core.languages.python.values import same
from corpus.problems import FOLDER, read_problem
from corpus.problems.model import Call, Interface, Target

BASE = read_problem(FOLDER / "coding-hashing" / "matching-invoices.yaml")


def problem(cases, hidden=(), growth=None, inputs="", **interface):
    samples, hidden = ([Call(args=args, expected=expected) for args, expected in group] for group in (cases, hidden))
    fields = {"interface": Interface(**{"entry": "is_small"} | interface), "target": Target(time="O(n)", growth=growth)}
    return BASE.model_copy(update=fields | {"samples": samples, "hidden": hidden, "inputs": inputs})


SMALL = problem([([1], "yes")], [([9], "no")])
BODY = 'return "yes" if n < 5 else "no"'


@pytest.mark.parametrize(
    "code",
    [
        f"I compare.\n```python\ndef is_small(n):\n    {BODY}\n```\nIt's O(1).",
        f"```def is_small(n):\n    {BODY}```",
        f"`def is_small(n): {BODY}`",
        f"class Solution:\n  def isSmall(self, n: Optional[int]) -> List[str]:\n    {BODY}",
        f"    def is_small(self, n):\n        {BODY}",
        f"def is_small(self, n):\n        return self.f(n)\n    def f(self, n):\n        {BODY}",
        f"def is_small(n):\n\u00a0\u00a0{BODY}",
        "def is_small(n): return “yes” if n – 5 < 0 else ‘no’",
        'def is_small(n): return "yes" if n &lt; 5 else "no"',
        'def is_small(n): return "yes" if <http://n.real|n.real> < 5 else "no"',
        'def is_small(n): return "yes" if n < 5 and len("&lt;’```") == 8 else "no"',
        f"def helper(n): {BODY}\ndef solve(n): return helper(n)\ndef main(): solve(1)",
        f"def is_small(n): {BODY}\nif __name__ == '__main__':\n    is_small(input())",
        f"def is_small(n):\n assert inf > sys.maxsize > 10**18 and pow(2, 3, 5) == bisect_left([2], 3) + 2\n {BODY}",
        f"@cache\ndef down(n): return n and down(n - 1)\ndef is_small(n):\n down(20_000)\n {BODY}",
    ],
)
async def test_code_works_as_it_is_pasted(runner, code):
    run = await PYTHON.judge(runner, SMALL, code)
    assert (run.status, run.passed, run.message) == ("passed", 2, "")


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("a = 1", ("a = 1", "")),
        ("Before\n```py\na = 1\n```\nafter `x`", ("a = 1", "Before\nafter `x`")),
        ("```SELECT 1``` then ```SELECT 2", ("SELECT 1\n\nSELECT 2", "then")),
        ("```def f(): return 1``` so ```f() == 1```", ("def f(): return 1", "so ```f() == 1```")),
        ("Like so: `select 1`", ("select 1", "Like so:")),
        ("SELECT `rank` FROM t", ("SELECT `rank` FROM t", "")),
    ],
)
def test_code_is_split_from_prose(text, parts):
    assert split_code(text) == parts


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("Mine:\n```\ndef is_small(n):\n  return (n +\n```", "SyntaxError on line 2"),
        ("def is_small(n):\n\n  return heappop([])", "IndexError on line 3"),
        ("def one(n): pass\ndef other(n): pass", "no function called is_small"),
        ("import numpy", "standard library"),
        ("#" * 20_001, "20,000 characters"),
    ],
    ids=range(5),
)
async def test_errors_name_the_cause_and_the_line(runner, code, message):
    run = await PYTHON.judge(runner, SMALL, code)
    assert (run.status, run.passed, run.total) == ("error", 0, 2)
    assert message in run.message


@pytest.mark.parametrize(("fault", "status"), [("1 / 0", "error"), ("while True: pass", "timeout")])
async def test_one_bad_case_hides_no_other_and_hidden_cases_print_nothing(runner, fault, status):
    run = await PYTHON.judge(runner, SMALL, f"def is_small(n):\n print(n)\n if n == 1:\n  {fault}\n return 'no'")
    assert (run.status, [case.passed for case in run.cases]) == (status, [False, True])
    assert (run.cases[0].given, run.cases[1].given, "9" in run.printed) == ("is_small(1)", "", False)


LISTS = {"takes": ["linked-list"], "returns": "linked-list"}
COPY = "def f(a):\n b = None\n while a: b, a = ListNode(a.val, b), a.next\n return b"
TREE = {"takes": ["tree"], "returns": "tree"}
STACK = "class S:\n def __init__(s): s.a = []\n def addOne(s, x):\n  s.a.append(x)\n  return s.a"
CALLS = [["Stack", "add_one", "add_one"], [[], [1], [2]]]
EVEN = {"checker": "def check(args, result): return result % 2 == 0"}


@pytest.mark.parametrize(
    ("interface", "args", "expected", "code", "status"),
    [
        (LISTS, [[1] * 9_999 + [2]], [2] + [1] * 9_999, COPY, "passed"),
        (LISTS, [[]], [], COPY, "passed"),
        (LISTS, [[1]], [1], "def f(a):\n a.next = a\n return a", "error"),
        (LISTS, [[1]], [1], "def f(a): return [1]", "error"),
        (TREE, [[1, None, 2, 3]], [2, 3], "def f(t): return t.right", "passed"),
        ({"in_place": 0}, [[2, 1]], [1, 2], "def f(a): a.sort()", "passed"),
        ({"in_place": 0}, [[2, 1]], [1, 2], "def f(a): return sorted(a)", "failed"),
        ({"design": True, "entry": "Stack"}, CALLS, [None, [1], [1, 2]], STACK, "passed"),
        ({"order": "any"}, [], [[1, 2], [3]], "def f(): return {(3,), (1, 2)}", "passed"),
        ({"order": "any"}, [], [[1, 2], [3]], "def f(): return [[3], [2, 1]]", "failed"),
        ({"order": "any-nested"}, [], [[1, 2], [3]], "def f(): return [[3], [2, 1]]", "passed"),
        (EVEN, [], 2, "def f(): return 4", "passed"),
        (EVEN, [], 2, "def f(): return None", "failed"),
    ],
    ids=range(13),
)
async def test_shapes_and_orders(runner, interface, args, expected, code, status):
    assert (await PYTHON.judge(runner, problem([(args, expected)], **interface), code)).status == status


def test_only_floats_have_a_tolerance():
    assert same([0.1 + 0.2, 2.0], [0.3, 2])
    assert not any([same(1, True), same(10**9 + 1.0, 10**9), same(0.31, 0.3), same(10**400, 1.0), same(None, [])])


@pytest.mark.parametrize(
    ("body", "growth"),
    [
        ("bisect_left(a, 7)", "sublinear"),
        ("-1 in a", "linear"),
        ("sorted(a)", "linear"),
        ("Counter(a).most_common()", "linear"),
        ("[print(a) or [x] * 26 for x in a]", "linear"),
        ("[-1 in a for x in a]", "quadratic"),
        ("[0 for x in a for y in range(4 * isqrt(len(a)))]", None),
        ("sum(1 for x in a for y in a for z in a)", "worse"),
        ("sum(1 for x in range(2 ** len(a)))", "worse"),
        ("1 / (len(a) < 9)", None),
    ],
)
async def test_growth(runner, body, growth):
    scaled = problem([([[1]], None)], [([[2]], None)], "linear", "def scaled(n, rng): return [rng.sample(range(n), n)]")
    run = await PYTHON.judge(runner, scaled, f"def f(a): {body}")
    assert (run.status, run.growth) == ("passed", growth)


@pytest.mark.parametrize(
    ("code", "args", "expected"),
    [
        ("def f(n): return bisect_left(range(10**18), True, key=lambda x: x * x > n)", [10**24], 10**12 + 1),
        ("import bisect\ndef f(n): return bisect.bisect(range(0, 10**18, 2), n, 1, 10**17)", [10**12], 10**12 // 2 + 1),
        ("def f(n): return [bisect_right([1, 2, 2], n), bisect_left(range(0), n)]", [2], [3, 0]),
        ("def f(head: Optional[ListNode]) -> 'ListNode': return head.next", [[1, 2]], [2]),
        ("def f(head: ListNode) -> ListNode | None: return head.next", [[1]], []),
        ("def f(heads: List[ListNode], k: int): return heads[k].val", [[[1], [2]], 1], 2),
        ("class Solution:\n def f(self, root: TreeNode) -> int: return root.right.val", [[1, None, 2]], 2),
        ("class Solution:\n def f(self, nums: list[int]) -> None: nums.sort()", [[2, 1]], [1, 2]),
        ("def f(nums: list[int]) -> None: pass", [[2, 1]], None),
    ],
)
async def test_inline_cases_take_their_shapes_from_annotations_and_bisect_takes_any_range(runner, code, args, expected):
    run = await PYTHON.judge_calls(runner, code, Interface(entry="f"), [Call(args=args, expected=expected)])
    assert (run.status, run.message) == ("passed", "")


@pytest.mark.parametrize(("small", "status"), [("yes", "unsupported"), ("wrong", "error")])
async def test_a_length_past_32_bits_is_unsupported_unless_another_case_is_wrong(runner, small, status):
    run = await PYTHON.judge(runner, SMALL, f"def is_small(n): return '{small}' if n < 5 else len(range(10**12))")
    assert run.status == status


REPEATS = problem([([1], 1), ([2], 1)], [([3], 1), ([1], 1)], entry="f")
COUNT = "seen.append(n)\n return len(seen)"


@pytest.mark.parametrize(
    "code",
    [
        f"seen = []\ndef f(n):\n {COUNT}",
        f"def f(n, seen=[]):\n {COUNT}",
        "class Solution:\n calls = 0\n def f(self, n):\n  Solution.calls += 1\n  return self.calls",
        "@cache\ndef g(): return given\ndef f(n):\n global given\n given = n\n return g() // n * (g() == n)",
        "def f(n):\n f.calls = getattr(f, 'calls', 0) + 1\n return f.calls",
        "def f(n):\n decimal.getcontext().prec += 1\n return decimal.getcontext().prec - 28",
        f"seen, room = [], bytes(150_000_000)\ndef f(n):\n {COUNT}",
        f"seen, chain = [], None\nfor _ in range(9_000): chain = [chain]\ndef f(n):\n {COUNT}",
        f"seen = []\nfor _ in range(600_000): pass\ndef f(n):\n {COUNT}",
    ],
    ids=["global", "default", "class", "cache", "attribute", "decimal", "large", "chain", "slow to load"],
)
async def test_each_case_starts_clean(runner, code):
    run = await PYTHON.judge(runner, REPEATS, code)
    assert (run.status, run.passed, run.message) == ("passed", 4, "")


async def test_a_table_that_is_slow_to_build_is_not_paid_for_by_every_case(runner):
    many = problem([([n], n * n) for n in range(40)], entry="f")
    run = await PYTHON.judge(runner, many, "squares = [n * n for n in range(400_000)]\ndef f(n): return squares[n]")
    assert run.status == "passed"


async def test_what_loading_prints_is_shown_once(runner):
    assert (await PYTHON.judge(runner, REPEATS, "print('top')\ndef f(n): print(n)")).printed == "top\n1\n2\n"


async def test_growth_is_measured_without_an_earlier_size_in_the_cache(runner):
    scaled = problem([([1], 0)], [([2], 0)], "linear", "def scaled(n, rng): return [n]")
    run = await PYTHON.judge(runner, scaled, "@cache\ndef f(n): return n and f(n - 1) * sum(range(n))")
    assert (run.status, run.growth) == ("passed", "quadratic")


@pytest.mark.parametrize(
    ("code", "found"),
    [
        ("class Solution:\n def check(self, n: int, limit: int) -> str: pass", "check(n, limit), which takes 2"),
        ("def check(): pass", "check(), which takes 0"),
        ("def is_small(n, limit, step=1): pass", "is_small(n, limit, step), which takes 2 to 3"),
        ("class Solution:\n def isSmall(self): pass", "isSmall(), which takes 0"),
        ("class Solution:\n def is_small(n): pass", "self"),
    ],
)
async def test_the_wrong_number_of_parameters_is_told_with_what_was_found(runner, code, found):
    run = await PYTHON.judge(runner, SMALL, code)
    assert run.status == "error"
    assert found in run.message
    assert "is_small with 1 argument" in run.message


@pytest.mark.parametrize("method", ["push", "add_one"])
async def test_a_class_whose_method_does_not_fit_is_told_what_was_found(runner, method):
    stack = problem([(CALLS, [None, [1], [1, 2]])], design=True, entry="Stack")
    run = await PYTHON.judge(runner, stack, f"class Stack:\n def {method}(self, x, y): pass")
    assert f"{method}(x, y), which takes 2" in run.message
    assert "add_one with 1 argument" in run.message


@pytest.mark.parametrize(
    ("code", "midway"),
    [
        ("def is_small(n):\n return [][n]", True),
        ("def is_small(n):\n return is_small(n)", True),
        ("def is_small(n):\n return (", False),
        ("def is_small(n):\nreturn 1", False),
        ("x = 1", False),
    ],
)
async def test_a_run_says_whether_its_error_came_from_a_running_line(runner, code, midway):
    run = await PYTHON.judge(runner, SMALL, code)
    assert (run.status, run.failed_midway) == ("error", midway)
