import pytest

from core.domain.runs import Status
from core.languages.registry import detected
from tests.core.languages.native.judging import BY_TAG, each, faults, installed, judge
from tests.harness import BANK

PROBLEMS = [question for question in BANK.problems.values() if getattr(question, "references", None)]
DEPTH = BANK.questions["code/chain-of-command"]
BUZZER = BANK.questions["code/door-buzzer"]
LOG = BANK.questions["code/entries-at-one-moment"]


@each(
    java=[
        """package practice;
        import javafx.util.Pair;
        public class Main { public static void main(String[] args) { System.out.println("never"); }
            static class Solution { public int max_of(int[] a) { return max_of(a, 0); }
                private int max_of(int[] a, int i) { return new Pair<>(a[i], 0).getKey(); } } }""",
        "```java\nimport java.util.*;\nint first = 0;\n"
        "public\u00a0int maxOf(List&lt;Integer&gt; a) { return a.get(first); }\n```",
    ],
    javascript=[
        "const maxOf = (...lists) => Math.max(...lists[0])",
        "export default function maxOf(a) { return _.max(a); }",
        "class Solution { maxOf(a) { return MaxPriorityQueue.fromArray(a).front(); } }\nmodule.exports = Solution;",
        "function maxOf(a) { best = a[0]; return best + “”.length }",
    ],
    typescript="""enum Side { First }
        interface Box<T> { items: T[] }
        class Holder { constructor(private readonly box: Box<number>) {}
            get(): number { return this.box.items[Side.First]!; } }
        export const maxOf = (a: number[], unused?: string): number =>
            new Holder({ items: a } as Box<number>).get();""",
    cpp=[
        "struct Solution { int maxOf(vector<int>& a); };\nint Solution::maxOf(vector<int>& a) { return a[0]; }",
        """#include <bits/stdc++.h>
        #define all(x) x.begin(), x.end()
        using namespace std;
        static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();
        class Solution { int maxOf(int n) { return n; }
        public: int maxOf(vector<int>& a, int floor = 0) { return maxOf(*max_element(all(a))); } };""",
    ],
)
async def test_code_runs_as_it_was_pasted(runner, tag, code):
    run = await judge(runner, tag, code, "maxOf(a: int[]) -> int", ([7, 2], 7))
    assert (faults(run), run.printed) == (Status.PASSED, "")


@each(
    java="""class Solution { public int maxDepth(TreeNode root) { return down(root); }
        int down(TreeNode t) { return t == null ? 0 : 1 + Math.max(down(t.left), down(t.right)); } }""",
    javascript="""const down = (t) => t ? 1 + Math.max(down(t.left), down(t.right)) : 0;
        var maxDepth = function(root) { return down(root); };""",
    cpp="""class Solution { public: int maxDepth(TreeNode* t) {
        return t ? 1 + max(maxDepth(t->left), maxDepth(t->right)) : 0; } };""",
)
async def test_another_name_will_do_for_a_problem_if_only_one_function_fits(runner, tag, code):
    assert faults(await installed(tag).judge(runner, DEPTH, code, samples_only=True)) is Status.PASSED


async def test_a_class_may_be_written_with_a_prototype(runner):
    code = """var Limiter = function (limit, window) { Object.assign(this, { limit, window, rung: [] }); };
    Limiter.prototype.allow = function (time) {
        this.rung = this.rung.filter((then) => time - then < this.window);
        return this.rung.length < this.limit && this.rung.push(time) > 0; };"""
    assert faults(await installed("javascript").judge(runner, BUZZER, code, samples_only=True)) is Status.PASSED


@pytest.mark.parametrize("tag", ["java", "javascript", "typescript", "cpp"])
def test_every_reference_is_recognised_as_its_language(tag):
    found = {problem.id: detected(problem, problem.references[tag]) for problem in PROBLEMS}
    assert len(found) >= 180
    assert {name: language and language.tag for name, language in found.items() if language is not BY_TAG[tag]} == {}


@pytest.mark.parametrize(
    ("tag", "function", "design"),
    [
        ("java", "public int[] entriesAt(int[] times, int moment) {", "public boolean allow(int time) {"),
        ("javascript", " * @param {number[]} times", "constructor(limit, window) {"),
        ("typescript", "entriesAt(times: number[], moment: number): number[] {", "allow(time: number): boolean {"),
        ("cpp", "vector<int> entriesAt(vector<int>& times, int moment) {", "Buzzer(int limit, int window) {"),
    ],
)
def test_a_starter_follows_its_languages_conventions(tag, function, design):
    assert function in BY_TAG[tag].starter(LOG)
    assert design in BY_TAG[tag].starter(BUZZER)


@pytest.mark.parametrize(
    ("tag", "code", "found"),
    [
        ("java", "int i = Arrays\n  .binarySearch(a, x);", "`Arrays.binarySearch`"),
        ("java", "import static java.util.Arrays.*;\nint i = binarySearch(a, x);", "`Arrays.binarySearch`"),
        ("java", "// not Arrays.binarySearch\nint binarySearch(int[] a) { return binarySearch(a); }", ""),
        ("cpp", "auto it = ranges::lower_bound(a, x);", "`lower_bound`"),
        ("cpp", "int lower_bound(vector<int>& a, int x) { return 0; } int i = lower_bound(a, x);", ""),
        ("cpp", "int lower_bound = 0; auto it = std::lower_bound(a, b, x);", "`lower_bound`"),
        ("typescript", "const i = `at ${_.sortedIndex(a, x)}`;", "`sortedIndex`"),
        ("javascript", "const note = 'sortedIndex';", ""),
    ],
)
def test_a_ban_catches_the_librarys_name_and_not_the_learners_own(tag, code, found):
    bans = {"java": ("Arrays.binarySearch",), "cpp": ("lower_bound",), "javascript": ("sortedIndex",)}
    assert BY_TAG[tag].banned_in(LOG.model_copy(update={"banned_libraries": bans}), code) == found
