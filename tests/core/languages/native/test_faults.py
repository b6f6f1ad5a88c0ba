import pytest

from core.domain.runs import Status
from corpus.problems.model import Edge
from tests.core.languages.native.judging import BY_TAG, each, faults, installed, judge
from tests.harness import BANK

PICK = "pick(n: int) -> int"
INVOICES = BANK.questions["code/matching-invoices"]
RECORDER = BANK.questions["code/overwritten-recorder"]


@pytest.mark.parametrize(
    ("tag", "code", "message"),
    [
        (
            "java",
            "class Solution {\n int pick(int n) {\n return m; } }",
            "Compile error on line 3: cannot find symbol: variable m",
        ),
        ("java", "class Solution {\n int pick(int n) {\n return n } }", "Compile error on line 3: ';' expected"),
        ("javascript", "function pick(n) {\n return n +;\n}", "SyntaxError on line 2: Unexpected token ';'"),
        ("javascript", "function pick(n) {\n return n;", "SyntaxError on line 2: Unexpected end of input"),
        ("typescript", "function pick(n: number) {\n\n return n +; }", "SyntaxError on line 3: Unexpected token"),
        ("cpp", "int pick(int n) {\n return m; }", "Compile error on line 2: 'm' was not declared in this scope"),
        (
            "cpp",
            "struct Solution {\n int pick(int n) { return n; }\n",
            "Compile error on line 2: a `}` is missing",
        ),
        (
            "cpp",
            "class Solution { int pick(int n) { return n; } };",
            "The tests cannot call a private member: put `public:` above it.",
        ),
        ("cpp", "int pick(string n) { return 0; }", "The tests cannot call pick: its types do not fit the problem's."),
        (
            "java",
            "int pick(String n) { return 0; }",
            "Parameter 1 of pick is String, which cannot hold what the tests pass.",
        ),
        (
            "java",
            "int pick(int n, int m) { return 0; }",
            "The tests call pick with 1 argument, but I found pick, which takes 2.",
        ),
    ],
)
async def test_code_that_cannot_run_is_told_why_in_its_own_terms(runner, tag, code, message):
    run = await judge(runner, tag, code, PICK, (1, 1))
    assert (run.status, run.message) == (Status.ERROR, message)


async def test_an_error_inside_a_template_points_at_the_line_that_used_it(runner):
    code = "struct P {};\nint pick(int n) {\n vector<P> a(2);\n sort(a.begin(), a.end());\n return n; }"
    assert (await judge(runner, "cpp", code, PICK, (1, 1))).message.startswith("Compile error on line 4: no match for")


@each(
    java="""int pick(int n) { System.out.print(n);
        if (n == 1) return (new int[0])[n];
        if (n == 2) return pick2(n);
        if (n == 3) { List<int[]> all = new ArrayList<>(); while (true) all.add(new int[1 << 22]); }
        if (n == 4) System.exit(0);
        return n; }
        int pick2(int n) { return 1 + pick2(n); }""",
    javascript="""function pick(n) { process.stdout.write(`${n}`);
        if (n == 1) return [][n].size;
        if (n == 2) return pick2(n);
        if (n == 3) for (const all = []; ; ) all.push(new Array(1 << 22).fill(0.5));
        if (n == 4) process.exit(0);
        return n; }
        function pick2(n) { return 1 + pick2(n); }""",
    cpp="""int pick2(int); int pick(int n) { cout << n << flush;
        if (n == 1) return vector<int>().at(n);
        if (n == 2) return pick2(n);
        if (n == 3) for (vector<vector<int>> all; ; ) all.emplace_back(1 << 24);
        if (n == 4) exit(0);
        return n; }
        int pick2(int n) { volatile int kept = pick2(n + 1); return kept; }""",
)
async def test_a_crash_in_one_case_hides_no_other(runner, tag, code):
    run = await judge(runner, tag, code, PICK, *((n, n) for n in range(6)))
    thrown, deep, big, exited = (case.actual for case in run.cases[1:5])
    assert [case.passed for case in run.cases] == [True, False, False, False, False, True]
    assert " on line 2: " in thrown
    assert deep.startswith("The recursion is too deep on line 7")
    assert big.startswith("The code ran out of memory")
    assert exited == "The program ended before it returned a result."
    assert run.printed.startswith("012")
    assert "harness" not in run.model_dump_json().lower()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("return ((ListNode*) (long) (n - 1))->val;", "Segmentation fault on line 2"),
        ("return 7 / (n - 1);", "Arithmetic error on line 2"),
        ("return vector<int>(1)[n];", "Out of bounds on line 2"),
    ],
)
async def test_a_fault_that_cpp_does_not_throw_still_has_its_line(runner, line, message):
    run = await judge(runner, "cpp", f"int pick(int n) {{\n{line}\n}}", PICK, (1, 1))
    assert (run.message.partition(":")[0], run.printed) == (message, "")


@each(
    java='int pick(int n) { while (n == 0) System.out.println("x".repeat(999)); return n; }',
    javascript="function pick(n) { while (!n) console.log('x'.repeat(999)); return n; }",
    cpp="int pick(int n) { while (!n) cout << string(999, 'x'); return n; }",
)
async def test_an_endless_loop_is_stopped_and_its_output_cut(runner, tag, code):
    run = await judge(runner, tag, code, PICK, (0, 0), (1, 1))
    assert (run.status, run.passed) == (Status.TIMEOUT, 1)
    assert len(run.printed) <= 64_000
    assert run.printed.endswith("was dropped.")


async def test_code_that_sleeps_is_stopped_though_it_uses_no_cpu(runner):
    code = "int pick(int n) { this_thread::sleep_for(1h); return n; }"
    assert (await judge(runner, "cpp", code, PICK, (0, 0))).status is Status.TIMEOUT


@each(
    java="""int[] f(int[] a, int t) { for (int i = 0; i < a.length; i++) for (int j = 0; j < i; j++)
        if (a[i] + a[j] == t) return new int[] {j, i}; return new int[0]; }""",
    javascript="""function f(a, t) { for (let i = 0; i < a.length; i++) for (let j = 0; j < i; j++)
        if (a[i] + a[j] === t) return [j, i]; return []; }""",
    cpp="""vector<int> f(vector<int>& a, int t) { for (int i = 0; i < a.size(); i++) for (int j = 0; j < i; j++)
        if (a[i] + a[j] == t) return {j, i}; return {}; }""",
)
async def test_a_right_but_quadratic_solution_fails_only_the_large_case(runner, tag, code):
    run = await installed(tag).judge(runner, INVOICES, code)
    assert (run.status, [case.edge for case in run.cases if not case.passed]) == (Status.TIMEOUT, [Edge.LARGE])
    assert run.message.endswith("The target is O(n).")


@each(
    java="int f(int[] a, int x) { for (int i = 0; i < a.length; i++) if (a[i] == x) return i; return -1; }",
    typescript="function f(a: number[], x: number) { return a.indexOf(x); }",
)
async def test_a_scan_is_too_slow_where_a_search_is_wanted(runner, tag, code):
    run = await installed(tag).judge(runner, RECORDER, code)
    assert (run.status, run.passed) == (Status.TIMEOUT, run.total - 1)


async def test_a_sort_is_not_too_slow_where_one_pass_would_do(runner):
    code = """int[] f(int[] a, int t) { TreeMap<Integer, Integer> seen = new TreeMap<>();
        for (int i = 0; i < a.length; seen.put(a[i], i++))
            if (seen.containsKey(t - a[i])) return new int[] {i, seen.get(t - a[i])};
        return new int[0]; }"""
    run = await installed("java").judge(runner, INVOICES, code)
    assert (faults(run), run.cases[-1].edge) == (Status.PASSED, Edge.LARGE)


async def test_what_hidden_cases_print_is_dropped(runner):
    run = await installed("javascript").judge(runner, INVOICES, "function f(a, t) { console.log(t); return []; }")
    assert run.printed.split() == [str(sample.args[1]) for sample in INVOICES.samples]


async def test_a_language_with_no_toolchain_is_unsupported_and_says_what_to_install(runner, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    java = type(BY_TAG["java"])()
    assert java.obstacle == "java is not on PATH; install it with `sudo apt-get install default-jdk-headless`"
    assert (await java.judge(runner, INVOICES, "class Solution {}")).status is Status.UNSUPPORTED
