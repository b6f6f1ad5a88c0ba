- id: choice/testing-lowest-useful-level
  topic: testing-automation
  difficulty: easy
  question: Where are forty rounding rules of a pure tax function best checked?
  right:
    text: In unit tests
    why: They are fast and point straight at the rule.
  wrong:
  - text: In browser tests
    why: They add cost without checking the rules better.
  - text: In a load test
    why: That measures performance.
  - text: In smoke tests
    why: Those cover only the essentials.

- id: choice/testing-renamed-field
  topic: testing-automation
  difficulty: medium
  question: Which check is designed to tell a provider that its API change breaks a client?
  right:
    text: Verifying the client's contract in the provider's build
    why: It runs the client's expectations against the real code.
  wrong:
  - text: Running the client's unit tests with mocks
    why: The mocks do not change with the provider.
  - text: Raising the provider's line coverage
    why: Coverage knows nothing of clients.
  - text: Soak testing the provider overnight
    why: That finds gradual decline.

- id: choice/testing-shard-floor
  topic: testing-automation
  difficulty: hard
  question: >-
    Tests take 60 minutes in all, and the longest takes 12. Each worker needs 3 minutes of setup. What is the best
    possible time on 20 workers?
  right:
    text: 15 minutes
    why: One worker must do its setup and then the longest test.
  wrong:
  - text: 6 minutes
    why: That assumes the longest test can be split.
  - text: 12 minutes
    why: That omits the setup.
  - text: 63 minutes
    why: That is the time on one worker.

- id: choice/testing-boundary-pair
  topic: testing-design
  difficulty: easy
  question: A password must be at least 8 characters long. Which pair of lengths best tests that boundary?
  right:
    text: 7 and 8
    why: They lie on either side of the point where the result changes.
  wrong:
  - text: 8 and 9
    why: Both are valid.
  - text: 1 and 100
    why: They miss an off-by-one fault.
  - text: 6 and 10
    why: Neither touches the limit.

- id: choice/testing-surviving-mutant
  topic: testing-design
  difficulty: medium
  question: In mutation testing, what does a surviving mutant mean?
  right:
    text: The code was altered and the tests still passed
    why: Either the tests have a gap or the change was equivalent.
  wrong:
  - text: The code was altered and a test began to fail
    why: That mutant was killed.
  - text: A test was altered and the code still compiled cleanly
    why: It is the code that is mutated.
  - text: A test passed on its second attempt
    why: That is flakiness.

- id: choice/testing-pairwise-minimum
  topic: testing-design
  difficulty: hard
  question: Three independent settings have 5, 4 and 2 values. What is the fewest tests that can cover all pairs?
  right:
    text: >-
      20
    why: The two largest settings need 5 times 4 tests, and the third fits within them.
  wrong:
  - text: >-
      11
    why: That adds the counts.
  - text: >-
      40
    why: That is every full combination.
  - text: >-
      5
    why: That covers each value, not each pair.

- id: choice/testing-best-wait
  topic: testing-flakiness
  difficulty: easy
  question: What should a test do before checking the result of a background job?
  right:
    text: Poll for completion, up to a deadline
    why: It adapts to the job's real duration.
  wrong:
  - text: Sleep for the job's average duration
    why: Slower runs will fail.
  - text: Sleep for twice the longest duration seen
    why: That is slow and still a guess.
  - text: Check at once and rerun on failure
    why: That keeps the race.

- id: choice/testing-passes-only-in-suite
  topic: testing-flakiness
  difficulty: medium
  question: A test passes in the full suite but fails whenever it is run alone. What is most likely?
  right:
    text: It relies on another test's setup
    why: Alone, that state is missing.
  wrong:
  - text: Another test corrupts its data
    why: Then it would pass alone.
  - text: The full suite overloads the machine
    why: That would harm the full run.
  - text: Its random seed changes between runs
    why: That would affect both kinds of run.

- id: choice/testing-retry-hides-bug
  topic: testing-flakiness
  difficulty: hard
  question: >-
    A real race fails a test on half of its runs, independently. CI allows three attempts in all. How often is the test
    reported as failed?
  right:
    text: 12.5%
    why: All three attempts must fail, which is one half cubed.
  wrong:
  - text: 50%
    why: That is the rate for one attempt.
  - text: 87.5%
    why: That is how often it is reported as passing.
  - text: 16.7%
    why: The chances multiply; they are not divided by three.
