testing/boundary-values:
  plainly: Which few ages tell you the most?
  assume: Ignore input that is not a whole number.
  why: The three-value form also tests just inside each limit.
  example: Of these four, only 18 exposes `age > 18`.

testing/equivalence-partitions:
  plainly: How do you choose a few inputs from very many?
  assume: You have a specification.
  why: Test invalid groups one at a time, so that one rejection does not mask another.
  example: For quantities of 1 to 10, try -3, 5, 40 and some text.

testing/smoke-vs-regression:
  plainly: What is each kind of check for?
  assume: A product with frequent builds.
  why: A fix's confirmation test usually joins the regression suite.
  example: After a deployment, a smoke test logs in and opens the home page.

testing/severity-vs-priority:
  plainly: What do these two ratings each tell you?
  assume: An ordinary commercial product.
  why: Priority can change with the calendar while severity stays the same.
  example: A broken annual report becomes urgent in the last week of the year.

testing/good-bug-report:
  plainly: What makes a report useful?
  assume: The developer has never seen the fault.
  why: Cutting the steps to the minimum often reveals the cause.
  example: >-
    "On build 412, applying a voucher twice gives a negative total."

testing/black-vs-white-box:
  plainly: Where do the test ideas come from in each approach?
  assume: Functional testing.
  why: A good order is to design from behaviour and then use coverage to find gaps.
  example: Only the code reveals a different sort for lists under 16 items.

testing/decision-table:
  plainly: How do you cover a rule with several inputs?
  assume: Every combination is possible.
  why: Rules can be merged where a condition makes no difference.
  example: Nobody had decided what a member abroad should pay.

testing/state-transition-tests:
  plainly: How do you test something with a life cycle?
  assume: The allowed moves are documented.
  why: A table shows the empty cells that a diagram hides.
  example: A second payment notice for a paid order must not charge again.

testing/pairwise-combinations:
  plainly: What do you keep and lose with this smaller set?
  assume: The settings are independent.
  why: Add known important combinations by hand.
  example: Nine well-chosen runs cover all the pairs here.

testing/statement-vs-branch-coverage:
  plainly: How much has this one test exercised?
  assume: The condition is simple, and there are no early returns.
  why: Compound conditions need more tests still to show that each part matters.
  example: A variable set only inside the block is missing when the block is skipped.

testing/exploratory-sessions:
  plainly: How do you test well without a script?
  assume: Automated regression tests exist already.
  why: Important findings should become repeatable checks.
  example: Spend an hour exploring checkout with two tabs open.

testing/risk-based-selection:
  plainly: How do you spend too little time well?
  assume: The date cannot move.
  why: A quick rollback lowers the harm of some faults, but not of data loss.
  example: Test the changed tax calculation before the avatar picker.

testing/property-based-sort:
  plainly: How do you test without listing the cases?
  assume: Lists of integers; ignore stability.
  why: >-
    The generator matters: huge ranges seldom produce duplicates.
  example: A 90-item failure shrinks to `[0, 0]`, showing that duplicates are dropped.

testing/oracle-problem:
  plainly: How do you check results that you cannot predict?
  assume: The planner claims to find a shortest route.
  why: Two implementations can share a misunderstanding, so agreement is only evidence.
  example: Doubling every road's length must double the best distance.

testing/characterisation-tests:
  plainly: How do you safely change code that nobody understands?
  assume: Customers rely on it today.
  why: Break the code on purpose to see whether the recorded cases notice.
  example: Replay 500 anonymised baskets before and after each step.
