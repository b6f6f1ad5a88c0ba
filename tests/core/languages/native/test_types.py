from core.domain.runs import Status
from tests.core.languages.native.judging import each, faults, judge

TEXT = 'a "b" \\ é\n\t\x01'


@each(
    java="""class Solution { public List<String> show(long n, double x, boolean b, String s, char[][] c) {
        return List.of("" + (n + 1), "" + (int) (x * 4), b ? "y" : "n", s, "" + c[1][0]); } }""",
    javascript="const show = (n, x, b, s, c) => [`${n + 1}`, `${x * 4}`, b ? 'y' : 'n', s, c[1][0]];",
    cpp="""vector<string> show(long long n, double x, bool b, string s, const vector<vector<char>>& c) {
        return {to_string(n + 1), to_string(int(x * 4)), b ? "y" : "n", s, string(1, c[1][0])}; }""",
)
async def test_numbers_text_and_characters_arrive_and_return_intact(runner, tag, code):
    row = (2**40, 0.75, True, TEXT, [[], ['"']], [str(2**40 + 1), "3", "y", TEXT, '"'])
    run = await judge(runner, tag, code, "show(n: long, x: double, b: bool, s: string, c: char[][]) -> string[]", row)
    assert faults(run) is Status.PASSED


@each(
    java=[
        "class Solution { int[][] same(int[][] rows) { return rows; } }",
        "class Solution { static List<int[]> same(ArrayList<int[]> rows) { return rows; } }",
        "class Solution { Collection<List<Long>> same(List<List<Long>> rows) { return rows; } }",
    ],
    typescript="function same(rows: number[][]) { return rows.map((row) => Int32Array.from(row)); }",
    cpp="struct Solution { deque<list<long>> same(deque<list<long>> rows) const { return rows; } };",
)
async def test_a_list_is_whichever_type_the_code_declares(runner, tag, code):
    rows = [([[1, -2], []], [[1, -2], []]), ([], [])]
    assert faults(await judge(runner, tag, code, "same(rows: int[][]) -> int[][]", *rows)) is Status.PASSED


@each(
    java=[
        "ListNode last(ListNode[] lists) { return lists[1] == null ? null : new ListNode(0, lists[1]); }",
        """class ListNode { int val; ListNode next; ListNode(int x) { val = x; } }
        public class Solution { public ListNode last(List<ListNode> lists) {
            ListNode head = new ListNode(0); head.next = lists.get(1); return head.next == null ? null : head; } }""",
    ],
    javascript="""function ListNode(val, next) { this.val = val; this.next = next; }
        var last = function (lists) { return lists[1] && new ListNode(0, lists[1]); };""",
    cpp=[
        "ListNode* last(vector<ListNode*>& lists) { return lists[1] ? new ListNode(0, lists[1]) : nullptr; }",
        """struct ListNode { int val; ListNode* next; };
        class Solution { public: ListNode *last(vector<ListNode*>& l) { return l[1] ? new ListNode{0, l[1]} : NULL; } };
        int main() { cout << "never"; }""",
    ],
)
async def test_linked_lists_are_ready_made_or_the_codes_own(runner, tag, code):
    rows = [([[9], [1, 2]], [0, 1, 2]), ([[9], []], None)]
    run = await judge(runner, tag, code, "last(lists: ListNode[]) -> ListNode", *rows)
    assert (faults(run), run.printed) == (Status.PASSED, "")


@each(
    java="int fourth(ListNode head) { return head.next.next.next.val; }",
    javascript="const fourth = head => head.next.next.next.val",
    cpp="int fourth(ListNode* head) { return head->next->next->next->val; }",
    python="def fourth(head):\n    return head.next.next.next.val",
)
async def test_a_list_can_lead_back_into_itself(runner, tag, code):
    run = await judge(runner, tag, code, "fourth(head: ListNode) -> int", ({"values": [5, 6, 7], "back_to": 1}, 6))
    assert faults(run) is Status.PASSED


@each(
    java="void flip(TreeNode t) { if (t != null) { TreeNode l = t.left; t.left = t.right; t.right = l; } }",
    typescript="function flip(t: TreeNode | null): void { if (t) [t.left, t.right] = [t.right, t.left]; }",
    cpp="void flip(TreeNode* t) { if (t) swap(t->left, t->right); }",
    python="def flip(t):\n    if t:\n        t.left, t.right = t.right, t.left",
)
async def test_a_tree_that_is_changed_in_place_is_the_result(runner, tag, code):
    rows = [([1, 2, None, None, 3], [1, None, 2, None, 3]), ([], [])]
    assert faults(await judge(runner, tag, code, "flip(t: TreeNode)", *rows)) is Status.PASSED


@each(
    java="void order(int[] a) { Arrays.sort(a); }",
    javascript="function order(a) { a.sort((x, y) => x - y); }",
    cpp="void order(vector<int>& a) { ranges::sort(a); }",
)
async def test_code_that_returns_nothing_is_judged_by_the_list_that_it_changed(runner, tag, code):
    assert faults(await judge(runner, tag, code, "order(a: int[]) -> int[]", ([3, 1], [1, 3]))) is Status.PASSED


@each(
    java="""Node pair(Node n) { if (n.val == n.neighbors.get(0).val) return n;
        Node a = new Node(1), b = new Node(2); a.neighbors.add(b); b.neighbors.add(a); return a; }""",
    javascript="""function pair(n) { if (n.val == n.neighbors[0].val) return n;
        const a = new _Node(1); a.neighbors.push(new GraphNode(2, [a])); return a; }""",
    cpp="""Node* pair_(Node* n) { if (n->val == n->neighbors[0]->val) return n;
        Node* a = new Node(1); a->neighbors.push_back(new Node(2, {a})); return a; }""",
    python="""def pair(n):
    if n.val == n.neighbors[0].val:
        return n
    a = Node(1)
    a.neighbors.append(GraphNode(2, [a]))
    return a""",
)
async def test_a_graph_must_come_back_as_a_copy(runner, tag, code):
    run = await judge(runner, tag, code, "pair(n: GraphNode) -> GraphNode", ([[2], [1]], [[2], [1]]), ([[1]], [[1]]))
    assert [case.passed for case in run.cases] == [True, False]
    assert run.message == "The result should be a copy, but it has a node of the input."


@each(
    java="class Solution { static int calls; int count(int n) { return ++calls; } }",
    javascript="let calls = 0; function count(n) { return ++calls; }",
    cpp="int calls; int count_(int n) { return ++calls; }",
)
async def test_no_case_inherits_anothers_globals(runner, tag, code):
    assert faults(await judge(runner, tag, code, "count(n: int) -> int", (0, 1), (0, 1), (0, 1))) is Status.PASSED


@each(
    java="int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
    javascript="function depth(n) { return n === 0 ? 0 : 1 + depth(n - 1); }",
    cpp="int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }",
)
async def test_recursion_may_be_deep(runner, tag, code):
    assert faults(await judge(runner, tag, code, "depth(n: int) -> int", (200_000, 200_000))) is Status.PASSED
