track: testing
topic: testing-design
title: Test design
questions:
  - id: testing/boundary-values
    difficulty: easy
    question: >-
      A field accepts whole-number ages from 18 to 65 inclusive. Which values would boundary value analysis test, with
      what results, and why those?
    answer: >-
      Test 18 and 65, which must be accepted. Test 17 and 66, which must be rejected. Faults such as off-by-one
      comparisons cluster at the edges of a range.
    key_points:
      - text: 18 and 65 must be accepted.
        also:
          - Both limits should pass.
      - text: 17 and 66 must be rejected.
        also:
          - The values just outside should fail.
      - text: Faults cluster at the edges.
        also:
          - It catches off-by-one mistakes.
    misconceptions:
      - claim: Many mid-range values are as good.
        correction: They cannot tell `<` from `<=`.
      - claim: Only valid values need testing.
        correction: Rejection is part of the rule.
    hint: Think about how the comparison could be mistyped.

  - id: testing/equivalence-partitions
    difficulty: easy
    question: >-
      What is equivalence partitioning, how does it cut the number of tests, and which partitions do people tend to
      forget?
    answer: >-
      It divides inputs into groups that the system should treat alike. You test one representative of each group.
      People tend to forget the invalid groups.
    key_points:
      - text: Inputs are grouped by expected behaviour.
        also:
          - You form classes that should be handled the same way.
      - text: One representative of each group is tested.
        also:
          - A single value stands for its class.
      - text: Invalid partitions are often forgotten.
        also:
          - People miss bad or empty input.
    misconceptions:
      - claim: Partitions must be the same size.
        correction: They are defined by behaviour.
      - claim: One passing value proves its whole group.
        correction: The code may draw distinctions that you did not.
    hint: Think about when a second value teaches you nothing.

  - id: testing/smoke-vs-regression
    difficulty: easy
    question: How do smoke testing, regression testing and retesting a fix differ?
    answer: >-
      Smoke testing quickly checks that a build's essential functions work. Regression testing checks that a change has
      not broken existing behaviour. Retesting confirms that one reported defect is fixed.
    key_points:
      - text: Smoke testing quickly checks the essentials.
        also:
          - It is a shallow check that the build is usable.
      - text: Regression testing checks that existing behaviour still works.
        also:
          - It looks for side effects of a change.
      - text: Retesting confirms that a particular defect is fixed.
        also:
          - You repeat the steps that failed.
    misconceptions:
      - claim: Retesting and regression testing are the same.
        correction: One checks the fix and the other its side effects.
      - claim: A smoke suite covers every feature in depth.
        correction: It is deliberately small.
    hint: Think about the question that each answers.

  - id: testing/severity-vs-priority
    difficulty: easy
    question: How do a defect's severity and priority differ? Give a case where one is low and the other high.
    answer: >-
      Severity is how much harm the defect does to the system. Priority is how soon the business needs it fixed. A
      misspelt company name on the home page has low severity but high priority.
    key_points:
      - text: Severity is the defect's impact.
        also:
          - It measures how badly things break.
      - text: Priority is how soon it should be fixed.
        also:
          - It is the business urgency.
      - text: A prominent cosmetic fault has low severity but high priority.
        also:
          - A typo on the home page is minor yet urgent.
          - A crash in an unused feature is severe but can wait.
    misconceptions:
      - claim: The most severe defect is always fixed first.
        correction: Reach and timing matter too.
      - claim: Severity measures the effort to fix.
        correction: It measures harm.
    hint: Think about why a tracker has both fields.

  - id: testing/good-bug-report
    difficulty: easy
    question: A bug report says only "checkout is broken". What must it add for a developer to act on it?
    answer: >-
      It needs the steps and data that reproduce the fault. It should state the expected and actual results. It should
      name the build and environment, and attach evidence such as logs.
    key_points:
      - text: Give the steps to reproduce it.
        also:
          - Say exactly what you did.
      - text: State the expected and actual results.
        also:
          - Say what should have happened and what did.
      - text: Name the build and environment.
        also:
          - Include the version and browser.
      - text: Attach evidence.
        also:
          - Add logs or screenshots.
    misconceptions:
      - claim: A screenshot is enough.
        correction: It does not show how to get there.
      - claim: Intermittent faults should not be reported.
        correction: Report them with their frequency.
    hint: Imagine reading it with no one to ask.

  - id: testing/black-vs-white-box
    difficulty: easy
    question: How do black-box and white-box test design differ, and what is each likely to miss?
    answer: >-
      Black-box tests come from the specification, and white-box tests from the code's structure. Black-box design can
      miss internal paths that the specification never mentions. White-box design can miss requirements that were never
      implemented.
    key_points:
      - text: Black-box tests come from the specification.
        also:
          - They use only external behaviour.
      - text: White-box tests come from the code's structure.
        also:
          - They target its branches and paths.
      - text: Black-box design can miss hidden internal paths.
        also:
          - Special cases in the code go untried.
      - text: White-box design can miss unimplemented requirements.
        also:
          - Absent code has no branch to cover.
    misconceptions:
      - claim: Black-box means manual.
        correction: Either kind can be automated.
      - claim: Unit tests are always white-box.
        correction: They can be designed from a contract.
    hint: Think about what the designer looks at.

  - id: testing/decision-table
    difficulty: medium
    question: >-
      Free delivery depends on three yes-or-no conditions: membership, a large basket and a local address. Which
      technique would you use to design tests, how many combinations are there, and what can it reveal before anything
      runs?
    answer: >-
      Use a decision table that maps each combination to its outcome. There are eight combinations. Filling it in
      reveals gaps and contradictions in the requirements.
    key_points:
      - text: Use a decision table.
        also:
          - Tabulate each combination with its outcome.
      - text: There are eight combinations.
        also:
          - Two cubed gives 8 rules.
      - text: It reveals gaps or contradictions in the requirements.
        also:
          - You find cases that nobody specified.
    misconceptions:
      - claim: Testing each condition alone is enough.
        correction: Faults hide in their interaction.
      - claim: There are six combinations.
        correction: The choices multiply.
    hint: Think about laying out the rules systematically.

  - id: testing/state-transition-tests
    difficulty: medium
    question: >-
      An order can be new, paid, shipped or cancelled. How would you model this for testing, and which cases would you
      derive?
    answer: >-
      Model it as a state machine, with the events that move it between states. Test each valid transition. Also test
      that invalid transitions are refused and leave the state unchanged.
    key_points:
      - text: Model it as a state machine.
        also:
          - Draw a table of states and events.
      - text: Test each valid transition.
        also:
          - Cover every allowed move.
      - text: Test that invalid transitions are refused.
        also:
          - Try forbidden moves, such as shipping a cancelled order.
    misconceptions:
      - claim: Visiting every state covers every transition.
        correction: A state may have several ways in.
      - claim: Moves hidden in the UI need no test.
        correction: Retries and stale pages still send them.
    hint: Think about why the same action can have different results.

  - id: testing/pairwise-combinations
    difficulty: medium
    question: >-
      Four settings have three values each, and 81 runs are too many. What does pairwise testing guarantee, why does it
      work well, and what can it miss?
    answer: >-
      It covers every pair of values for every two settings at least once. It works because most faults involve only one
      or two settings. It can miss faults that need three or more particular values together.
    key_points:
      - text: Every pair of values appears in some test.
        also:
          - All two-way combinations are covered.
      - text: Most faults involve one or two settings.
        also:
          - Bugs rarely need many factors at once.
      - text: It can miss faults that need three or more values together.
        also:
          - Higher-order interactions are not guaranteed.
    misconceptions:
      - claim: It equals exhaustive testing.
        correction: Most full combinations are never run.
      - claim: Each test covers one pair.
        correction: Each covers many pairs at once.
    hint: Think about what the name says, and about bugs that you have met.

  - id: testing/statement-vs-branch-coverage
    difficulty: medium
    question: >-
      A function has one `if` with no `else`, and one test makes the condition true. What are its statement and branch
      coverage, and what test is missing?
    answer: >-
      Statement coverage is 100%, since every statement ran. Branch coverage is 50%. A test in which the condition is
      false is missing.
    key_points:
      - text: Statement coverage is 100%.
        also:
          - Every line has run.
      - text: Branch coverage is 50%.
        also:
          - Only one of two outcomes was taken.
      - text: A test with the condition false is missing.
        also:
          - Add a case that skips the block.
    misconceptions:
      - claim: With no `else` there is one branch.
        correction: Skipping the block is a branch too.
      - claim: Full branch coverage proves correctness.
        correction: It shows only what ran.
    hint: Draw the flow of control.

  - id: testing/exploratory-sessions
    difficulty: medium
    question: What is exploratory testing, how do you keep it disciplined, and what does it find that scripts do not?
    answer: >-
      The tester designs and runs tests together, letting each result guide the next. Time-boxed sessions with a charter
      and notes keep it disciplined. It finds problems that nobody anticipated when writing the scripts.
    key_points:
      - text: Tests are designed as they are run.
        also:
          - What you learn steers what you try next.
      - text: Use time-boxed sessions with a charter.
        also:
          - Set a mission and a time limit, and take notes.
      - text: It finds unanticipated problems.
        also:
          - It uncovers things that no script checks.
    misconceptions:
      - claim: It is random clicking.
        correction: It follows a goal and evidence.
      - claim: Automation makes it unnecessary.
        correction: Automation checks only what someone thought of.
    hint: Think about when the next step is chosen.

  - id: testing/risk-based-selection
    difficulty: medium
    question: >-
      You have one day to test a release whose full pass takes a week. Which two factors decide what you test, and what
      do you tell the release owner?
    answer: >-
      Favour areas where a failure would do the most harm. Favour those most likely to fail, such as recent changes.
      Tell the owner what was not tested and what risk remains.
    key_points:
      - text: Favour areas where failure would hurt most.
        also:
          - Start with business-critical flows.
      - text: Favour areas most likely to fail.
        also:
          - Focus on changed or historically buggy code.
      - text: Report what was left untested.
        also:
          - Make the remaining risk clear.
    misconceptions:
      - claim: Run the cases in order until time is up.
        correction: Their order does not reflect risk.
      - claim: A high pass rate shows that it is safe.
        correction: That depends on what was run.
    hint: Think about what makes one area more worrying than another.

  - id: testing/property-based-sort
    difficulty: hard
    question: >-
      How does property-based testing work, which properties would you check for a sort function, and what is shrinking?
    answer: >-
      It generates many inputs and checks rules that must hold for all of them. A sort's output must be in order and
      hold exactly the input's elements. Shrinking reduces a failing input to a small one that still fails.
    key_points:
      - text: It checks general rules over generated inputs.
        also:
          - Random cases are tested against invariants.
      - text: The output must be in order.
        also:
          - No element exceeds the next.
      - text: The output must hold exactly the input's elements.
        also:
          - It is a permutation of the input.
      - text: Shrinking reduces a failing input to a small one.
        also:
          - The tool finds a minimal counterexample.
    misconceptions:
      - claim: Checking order is enough.
        correction: Returning an empty list would pass.
      - claim: Passing proves the property.
        correction: It only samples inputs.
    hint: Think about the laziest wrong sort that would pass.

  - id: testing/oracle-problem
    difficulty: hard
    question: >-
      You must test a route planner, but cannot work out the best route on a large map by hand. What is this problem
      called, and how would metamorphic and differential testing each help?
    answer: >-
      This is the oracle problem: there is no easy source of the expected result. Metamorphic testing checks how the
      output should change when the input changes in a known way. Differential testing compares results with an
      independent implementation.
    key_points:
      - text: It is the oracle problem.
        also:
          - You lack a test oracle.
      - text: Metamorphic testing checks relations between related runs.
        also:
          - For instance, closing a road must never shorten the best route.
      - text: Differential testing compares with another implementation.
        also:
          - Check it against a simple reference solver.
    misconceptions:
      - claim: Without exact answers nothing can be tested.
        correction: Relations between answers can be.
      - claim: Saved output proves correctness.
        correction: It detects only change.
    hint: Think about what you know without knowing the answer.

  - id: testing/characterisation-tests
    difficulty: hard
    question: >-
      You must refactor a large, untested pricing module with no specification. What tests come first, how do you get
      its hard-wired dependencies under control, and what do you do with outputs that look wrong?
    answer: >-
      Write characterisation tests that record what it does today. Introduce minimal seams so that dependencies can be
      replaced. Keep odd outputs during the refactoring, and raise them as separate changes.
    key_points:
      - text: Record current behaviour in characterisation tests.
        also:
          - Capture a golden master first.
      - text: Introduce minimal seams for the dependencies.
        also:
          - Make small safe edits so that you can inject fakes.
      - text: Preserve odd outputs and deal with them separately.
        also:
          - Flag suspected bugs without fixing them mid-refactor.
    misconceptions:
      - claim: Refactor first, then add tests.
        correction: Nothing would show what you changed.
      - claim: These tests prove the prices right.
        correction: They prove them unchanged.
    hint: Think about what can stand in for a specification.
