# Model-written and model-labelled.
testing/api-test-create:
  - {kind: terse, marks: "++++", answer: "Assert returned JSON, GET it back to confirm it persisted. Also malformed payloads expecting 400, and no token or wrong user expecting 401/403."}
  - {kind: phone, marks: "++++", answer: "look at the ids and totals that come back, query the db for the row, then try negative qty and missing fields, and try it logged out"}
  - {kind: wrong, marks: "xx..", untrue: true, misconception: 0, answer: "A 201 already proves the order was saved properly, so checking the body or database is redundant. Just add a response time assertion."}
testing/black-vs-white-box:
  - {kind: phone, marks: "++++", answer: "black box u work from requirements, white box from reading the source. first misses special case branches inside, second misses features nobody coded"}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "black box is from the spec and is by definition manual, white box is from the code. black misses hidden branches, white misses unbuilt requirements"}
  - {kind: half, marks: "++..", answer: "One is designed from the requirements without seeing inside, and white-box is designed from the branches in the source."}
testing/boundary-values:
  - {kind: phone, marks: "+++", answer: "17 no, 18 yes, 65 yes, 66 no. thats where people mix up < and <="}
  - {kind: swapped, marks: "x++", untrue: true, answer: "17, 18, 65 and 66 should all get rejected, only whats strictly between passes. off by one bugs live at the edges"}
  - {kind: half, marks: "++.", answer: "18 and 65 go through, while 17 and 66 produce an error."}
testing/characterisation-tests:
  - {kind: terse, marks: "+++", answer: "Pin today's outputs with golden master tests. Tiny edits to inject fakes. Weird results stay as is; ticket them for later."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Record current outputs, which proves the prices are correct. Add small seams to inject dependencies. Keep oddities, raise separately."}
  - {kind: half, marks: "+..", answer: "id write tests that just lock in whatever it returns right now"}
testing/consumer-contracts:
  - {kind: phone, marks: "++++", answer: "stub still had the old field name. client writes a pact of the calls it needs, provider ci replays it on the real code. wont tell you the end to end business logic is right"}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "mock was out of date. consumer publishes what it expects and provider build verifies it, which needs both services deployed together. doesnt cover full business flows"}
  - {kind: half, marks: "+...", answer: "The mock kept returning the old shape, and nobody ever compared it with the real service."}
testing/coordinated-omission:
  - {kind: non-native, marks: "+++", answer: "During freeze the virtual users are also blocked and send nothing, so only few bad measurements are among thousands good. Need to fire requests on schedule, not depending on answer."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Users are blocked during stall, so very few slow samples are recorded. Use constant arrival rate. Also simply running test for longer time removes this bias."}
  - {kind: half, marks: "..+", answer: "Switch to an open workload that fires a fixed number of requests per second whatever the server does."}
testing/decision-table:
  - {kind: spoken, marks: "+++", answer: "I'd draw up a grid of every yes/no combo against the outcome, a decision table. That's eight columns, and you often spot cases the spec never decided."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 1, answer: "A decision table, I think. Three conditions, two values each, so six combinations. And filling it in shows holes in the requirements."}
  - {kind: half, marks: "++.", answer: "A truth table of conditions against outcomes, which has 8 rows."}
testing/deterministic-race-test:
  - {kind: terse, marks: "+++", answer: "Threads almost never overlap, so buggy code passes. Latch holds both after the availability check. Run against old code, must go red."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "Collision is rare, so buggy code passes. Add a 100ms sleep in one thread, guarantees the order. Check it fails without the fix."}
  - {kind: half, marks: "+..", answer: "its down to luck, the scheduler hardly ever hits the bad timing so it goes green even with the bug"}
testing/equivalence-partitions:
  - {kind: spoken, marks: "+++", answer: "You bucket the inputs by how the system ought to treat them and just try one from each bucket. People usually skip the bad buckets, negatives, blanks, that sort of thing."}
  - {kind: non-native, marks: "+++", answer: "We split inputs in classes with same behaviour, and one example for class is sufficient. Mostly people forget the classes which must be rejected."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "So you chop the test suite into equal-sized chunks and run each on its own machine, testing every value. People mostly forget the valid happy-path ones."}
testing/exploratory-sessions:
  - {kind: phone, marks: "+++", answer: "you make up the next test from what you just saw. keep it to 60 min sessions with a stated goal and notes. catches weird stuff nobody thought to script"}
  - {kind: plain, marks: "+++", answer: "Learning, designing and executing happen at once. I work to a written mission in a fixed time slot. It turns up surprises outside what the scripted cases foresaw."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "its just clicking about at random with no goal. you keep it disciplined by following prewritten steps exactly"}
testing/fails-only-in-ci:
  - {kind: non-native, marks: "++++", answer: "I upload traces and video when it fails. Then I run same docker image with throttled CPU, in loop until it fails. After fix I need several hundred green runs."}
  - {kind: false-claim, marks: "+++x", untrue: true, misconception: 0, answer: "I keep logs of failed runs, use same container as CI and loop the test many times. After fix, ten green runs is proving it is solved."}
  - {kind: half, marks: "+...", answer: "Have the pipeline keep screenshots and logs as artefacts whenever it fails, and read through those."}
testing/flake-rate-compounds:
  - {kind: plain, marks: "+++", answer: "Every test has to pass, so it is 0.999 multiplied by itself a thousand times, about 1/e. Doubling the suite squares that, so it decays exponentially."}
  - {kind: terse, marks: "+++", answer: "0.999^1000, roughly 0.37. Exponential decay with more tests."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "The build is green 99.9% of the time, because you average the pass rates. Since the tests are independent, adding more makes no difference."}
testing/good-bug-report:
  - {kind: terse, marks: "++++", answer: "Repro steps, expected vs actual, app version and browser, plus screenshot or console log."}
  - {kind: spoken, marks: "++++", answer: "Tell me what you clicked, what you thought would happen and what you got instead, which release on which device, and throw in a recording."}
  - {kind: wrong, marks: "x..+", untrue: true, misconception: 0, answer: "Just a screenshot. That's enough for any developer; written steps are unnecessary."}
testing/load-stress-soak:
  - {kind: terse, marks: "+++", answer: "Load: do we hit SLOs at normal peak. Stress: ramp until it falls over. Soak: hours of traffic, catches leaks."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Load: copes with expected traffic. Stress: steady traffic for many hours to find leaks. Soak: ramp up until it breaks."}
  - {kind: half, marks: "++.", answer: "load tells you if its ok with the usual number of users, stress keeps adding more till it dies. not sure about soak"}
testing/midnight-failures:
  - {kind: plain, marks: "++++", answer: "The day rolls over between creating the order and querying, so freeze the clock. Also CI is on UTC while the database is on local time, so pin one zone."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 1, answer: "The day can roll over mid-test, and CI may be in another zone. Pin the zone and freeze the clock in the test process, which freezes the database's NOW() as well."}
  - {kind: half, marks: ".+.+", answer: "ci is probably on utc and laptops arent, so set TZ explicitly"}
testing/oracle-problem:
  - {kind: plain, marks: "+++", answer: "You have no test oracle. Metamorphic: tweak the input and check the relation, so adding a road can never lengthen the trip. Differential: run plain Dijkstra alongside and compare."}
  - {kind: terse, marks: "+++", answer: "Oracle problem. Metamorphic: double all weights, distance must double. Differential: diff against another router."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "This is the halting problem. Metamorphic testing mutates the source code to see whether tests fail, and differential testing runs only the tests affected by a diff."}
testing/order-dependence:
  - {kind: non-native, marks: "+++", answer: "Some previous test is dirtying a global or the database. I run half of the earlier tests with it, then half again, until I find. Then clean this state in teardown."}
  - {kind: terse, marks: "+++", answer: "Leaked state from an earlier test. Binary search the predecessors. Fresh fixtures per test."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Probably the runner becomes slow when there is many tests, it is not about state. I put this test first in the order and this solves the problem."}
testing/page-objects:
  - {kind: plain, marks: "+++", answer: "Each screen gets a class offering things like signIn, with selectors kept private. When markup changes you edit one file. The expects live in the spec, not the class."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "A class for each screen keeps selectors private and offers actions, so markup changes touch one file. All assertions belong inside the page class, never in the tests."}
  - {kind: half, marks: "+..", answer: "its a class that wraps a screens selectors and gives you methods like addToCart"}
testing/pairwise-combinations:
  - {kind: plain, marks: "+++", answer: "For any two settings, each way of combining their values turns up in some run. Bugs usually need just one or two factors. A three-way interaction may slip by."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Every two-way combination is covered, with each test covering exactly one pair. Most bugs involve only one or two settings, but three-way ones can be missed."}
  - {kind: half, marks: "+..", answer: "every value of one setting gets tried with every value of each other setting at least once"}
testing/parallel-collisions:
  - {kind: terse, marks: "+++", answer: "Workers fighting over one port and one DB. Ephemeral ports from the OS; schema per worker or UUID usernames."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "Workers share a port and DB. Bind port 0. For duplicate users, truncate the shared tables after every test."}
  - {kind: half, marks: "+..", answer: "The four processes are all grabbing the same port and inserting the same user at once."}
testing/property-based-sort:
  - {kind: non-native, marks: "++++", answer: "Library makes hundreds random lists and checks invariants. Each item is <= the next, and same items with same counts as input. On failure it simplifies the input to smallest one still failing."}
  - {kind: false-claim, marks: "+++x", untrue: true, answer: "It generates random inputs and checks rules: result is ascending and is permutation of input. Shrinking is removing duplicated tests so the suite runs more fast."}
  - {kind: half, marks: "++..", answer: "You throw generated inputs at it and assert an invariant, here that the result is ascending."}
testing/real-database-in-tests:
  - {kind: plain, marks: "+++", answer: "SQLite has different SQL and looser typing. I would use Testcontainers with the same Postgres version, boot it once for the run and wrap each test in a rolled-back transaction."}
  - {kind: terse, marks: "+++", answer: "Different engine, different semantics. Throwaway Postgres in Docker. One container per suite, truncate between tests."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "The two engines behave identically, so it must be a network problem. Mock the database driver instead, which verifies the SQL and is very fast."}
testing/retry-and-quarantine:
  - {kind: spoken, marks: "++++", answer: "You could mask a real race in the product. So log anything that only passed second time. Quarantined ones still run but can't block, and each gets a name and a due date."}
  - {kind: swapped, marks: "++x+", untrue: true, answer: "Retries can mask real races, so flag passes on retry as flaky. Quarantined tests, um, still block the merge like any other, but they get an owner and a deadline."}
  - {kind: half, marks: "++..", answer: "Genuine intermittent bugs slip through, so keep a count of every test that needed a second attempt."}
testing/risk-based-selection:
  - {kind: spoken, marks: "+++", answer: "I'd hit whatever loses us money if it breaks, and whatever changed this release. Then I'd be straight with the owner about what we never got to."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Payments and other high-impact stuff, plus recently changed code. I'd list what we skipped, though a high pass rate shows it's safe whichever tests you ran."}
  - {kind: half, marks: "+..", answer: "I would spend the day on the flows that the business cannot live without, such as checkout."}
testing/severity-vs-priority:
  - {kind: plain, marks: "+++", answer: "Severity says how badly it hurts, priority says where it goes in the queue. The wrong logo on launch day breaks nothing but must be fixed today."}
  - {kind: swapped, marks: "xx.", untrue: true, answer: "Severity is how soon the business wants it fixed, and priority is how much damage it does to the system."}
  - {kind: half, marks: "++.", answer: "severity = how bad the damage is, priority = how urgently we fix it"}
testing/sleep-vs-condition:
  - {kind: terse, marks: "+++", answer: "Slow save: false failure. Quick save: idle for nothing. Poll until the message shows, with a deadline."}
  - {kind: spoken, marks: "+++", answer: "Well, on a busy box two seconds isn't enough and it goes red, and normally you're just burning time. Use an explicit wait for the toast, capped at ten seconds."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Sleep uses CPU and looks untidy. Raise it to five seconds and the flakiness is fixed for good."}
testing/slow-suite:
  - {kind: spoken, marks: "++++", answer: "First get timings per test. Then split it over a bunch of runners, push the browser stuff down to API level, and whatever we skip on PRs still runs before we ship."}
  - {kind: plain, marks: "++++", answer: "Profile the suite for the worst offenders, fan it out across machines, rewrite UI checks as unit tests, and keep the complete run on main ahead of each release."}
  - {kind: wrong, marks: "...x", untrue: true, answer: "I'd just sort the tests by name and drop the second half for good. Tests that passed once don't need running again, so protection is the same."}
testing/smoke-vs-regression:
  - {kind: non-native, marks: "+++", answer: "Smoke is five minutes to see the build is alive. Regression is to see old features did not break. Retest is doing again the steps of bug to confirm it is gone."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Smoke is fast check of main functions. Regression is confirming one reported bug is fixed, and retesting is checking all other features was not broken."}
  - {kind: half, marks: "+..", answer: "Smoke is a quick pass over the core features to see whether the build is worth testing at all."}
testing/snapshot-tests:
  - {kind: non-native, marks: "+++", answer: "It only says output is same like last time saved. When they regenerate without reading, the bug becomes the expected. I would make snapshots tiny and assert important things directly."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It compares output with saved file, so when it passes we know the output is correct. Regenerating blindly accepts the bugs. I would make them small and focused."}
  - {kind: half, marks: "+..", answer: "It diffs the rendered markup against a file saved on an earlier run."}
testing/stable-locators:
  - {kind: spoken, marks: "+++", answer: "So that XPath hard-codes the nesting, right, move one div and it's dead. I'd go getByRole with the button's text, and failing that, stick a data-testid on it."}
  - {kind: plain, marks: "+++", answer: "It encodes where the button sits in the DOM tree, which designers keep changing. Query by ARIA role plus label, and use a test-only attribute as a last resort."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Well, it breaks because the browser caches the old XPath. I'd first make the path longer, so it's more precise, and fall back on pixel coordinates."}
testing/stale-element:
  - {kind: phone, marks: "+++", answer: "your handle points at a node thats been thrown away. only happens if the rerender lands between find and click. wait for table to settle then find it again"}
  - {kind: plain, marks: "+++", answer: "The row you hold was detached when the table redrew. The redraw is asynchronous, so sometimes you beat it and sometimes not. Wait until filtering completes and re-query."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "it means the element is hidden behind another one. just bump the implicit wait and selenium refreshes the reference for you"}
testing/state-transition-tests:
  - {kind: non-native, marks: "+++", answer: "I draw diagram with states and arrows for events. One test for every arrow, and also tests that not allowed moves, like ship after cancel, give error."}
  - {kind: terse, marks: "+++", answer: "FSM. Cover every legal edge, then confirm illegal ones get rejected."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "I make four tests, one for each status. When every state is visited, all transitions are covered automatically, and forbidden moves need no test."}
testing/statement-vs-branch-coverage:
  - {kind: terse, marks: "+++", answer: "All statements, half the branches. Need the false case."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Statement 50%, branch 100%. Need a test where the condition is false."}
  - {kind: half, marks: "+.+", answer: "Every line gets executed, but you still need a test that does not enter the if."}
testing/tdd-cycle:
  - {kind: non-native, marks: "+++", answer: "First I write test which is red, then minimum code for make it green, then I tidy the code keeping green. If never was red, maybe the test checks nothing."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Red test, minimum code for green, then clean up keeping green. Red shows test can catch the problem, and any failure is fine for this, even typo in the test itself."}
  - {kind: half, marks: "++.", answer: "Red, then the simplest code that gets to green, then refactor without breaking it, and repeat."}
testing/test-data-builders:
  - {kind: spoken, marks: "+++", answer: "Everything's tied to everything, so touch one row and random tests blow up. I'd have each test make its own records through a factory that fills in the boring fields."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Um, one edit breaks unrelated tests. Each test should make its own records using factories with defaults. Browser tests can't though, they have to click through the UI to create data."}
  - {kind: half, marks: "+..", answer: "The tests are secretly linked through it, so changing a value for one breaks dozens of others."}
testing/test-pyramid:
  - {kind: terse, marks: "+++", answer: "Loads of unit, some integration, handful of e2e. Full-stack ones take ages, break constantly, and when red you can't tell which layer did it."}
  - {kind: swapped, marks: "x++", untrue: true, answer: "Mostly integration tests at the base, fewer unit tests, and a few end-to-end. Those take ages and break easily, and it's hard to see what caused a failure."}
  - {kind: half, marks: "+..", answer: "Wide base of unit tests, a thinner layer of integration, only a handful of browser ones on top."}
testing/third-party-in-tests:
  - {kind: spoken, marks: "++", answer: "I'd stub them out with WireMock for the PR build, and then have, like, a nightly job that hits their actual sandbox and alerts us."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 0, answer: "So I'd put a local fake in the merge build. And if the fake passes, that proves the real integration works, so you never need the sandbox."}
  - {kind: half, marks: "+.", answer: "Swap the provider for an in-process stub so the build never calls out."}
testing/unordered-results:
  - {kind: phone, marks: "+++", answer: "sql can hand rows back however it likes. if sequence matters add order by id, if not compare as multisets"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "db doesnt promise any order. if it matters order by created_at, a timestamp is always enough on its own. otherwise sort both lists in the test"}
  - {kind: half, marks: "++.", answer: "The engine is free to return rows in any sequence, so put an ORDER BY on the primary key."}
testing/what-is-flaky:
  - {kind: plain, marks: "+++", answer: "It goes red or green at random with nothing changed. Hours are lost rerunning pipelines, and people start shrugging at red builds, including the real ones."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It gives different results on the same commit, and the cause is always bad test code, never the product. Reruns eat time and people stop believing failures."}
  - {kind: half, marks: "+..", answer: "sometimes passes sometimes fails even tho nobody touched the code"}
testing/what-to-automate:
  - {kind: phone, marks: "+++", answer: "id script the money paths we rerun every release, as long as the screen isnt changing and pass/fail is obvious. look and feel stuff stays with humans"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "critical flows we run weekly first, on settled features with a clear outcome. usability stays manual. once a script is written it never costs you anything again"}
  - {kind: half, marks: "+..", answer: "I would begin with login and payment, the vital ones that get rerun for every release."}
