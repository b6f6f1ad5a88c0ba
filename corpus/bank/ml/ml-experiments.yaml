track: ml
topic: ml-experiments
title: Experiments
questions:
  - id: ml/why-randomise
    difficulty: easy
    question: What does random assignment do in an A/B test, and what does it let you conclude?
    answer: >-
      It balances known and unknown confounders between the groups on average. A difference beyond chance can then be
      attributed to the treatment.
    key_points:
      - text: It balances confounders between groups on average.
        also:
          - It makes the groups comparable.
      - text: Differences beyond chance can be attributed to the treatment.
        also:
          - It supports a causal conclusion.
    misconceptions:
      - claim: It makes the groups exactly identical.
        correction: Chance differences remain.
      - claim: Comparing before and after is just as good.
        correction: Other things change over time.
    hint: What if users chose their group?

  - id: ml/sample-size
    difficulty: medium
    question: Which inputs set the sample size of an A/B test?
    answer: >-
      You need the smallest effect worth detecting and the metric's variance. You also choose a significance level and
      the desired power.
    key_points:
      - text: You need the minimum detectable effect.
        also:
          - Decide the smallest lift that matters.
      - text: You need the metric's variance.
        also:
          - Use the baseline conversion rate.
      - text: You choose a significance level.
        also:
          - Set alpha.
      - text: You choose the desired power.
        also:
          - Set the acceptable false negative rate.
    misconceptions:
      - claim: A thousand users are always enough.
        correction: Small effects need far more.
      - claim: Halving the effect doubles the sample.
        correction: It quadruples it.
    hint: Think about signal, noise and mistakes.

  - id: ml/peeking
    difficulty: medium
    question: >-
      A manager checks a test daily and stops as soon as p is below 0.05. What goes wrong, and what should they do?
    answer: >-
      Repeated looks inflate the false positive rate. Fix the sample size in advance, or use a sequential method
      designed for early stopping.
    key_points:
      - text: Repeated looks inflate the false positive rate.
        also:
          - Noise gets many chances to cross the line.
      - text: Follow a stopping rule planned in advance.
        also:
          - Wait for the fixed sample size.
          - Use a sequential test.
    misconceptions:
      - claim: Once significant, a result stays significant.
        correction: The p-value wanders.
      - claim: The error rate is still 5%.
        correction: That holds for one planned look.
    hint: Picture the p-value over time.

  - id: ml/sample-ratio-mismatch
    difficulty: medium
    question: >-
      A 50/50 test logs 50,000 control users and 48,000 treated users. Is that plausibly chance, and what do you do?
    answer: >-
      It is far beyond chance, a sample ratio mismatch. Distrust the results and look for a fault in assignment or
      logging.
    key_points:
      - text: The gap is far beyond chance.
        also:
          - It is a sample ratio mismatch.
      - text: Find the assignment or logging fault before trusting the results.
        also:
          - Debug where users go missing and rerun.
    misconceptions:
      - claim: Such a small gap is harmless.
        correction: The missing users may differ systematically.
      - claim: Trimming the larger group fixes it.
        correction: That leaves the selection bias.
    hint: How much would coin tosses vary?

  - id: ml/guardrail-metrics
    difficulty: easy
    question: What are the roles of a primary metric and of guardrail metrics in an experiment?
    answer: >-
      The primary metric is chosen in advance to decide success. Guardrails check that the change does no unacceptable
      harm elsewhere.
    key_points:
      - text: The primary metric decides success.
        also:
          - It measures the goal of the change.
      - text: Guardrails check for harm elsewhere.
        also:
          - They are things that must not get worse.
    misconceptions:
      - claim: You can choose the primary metric afterwards.
        correction: That invites cherry-picking.
      - claim: Guardrails must improve for a launch.
        correction: They need only stay within tolerance.
    hint: Could a win still be bad?

  - id: ml/novelty-effect
    difficulty: easy
    question: >-
      A redesign lifts clicks 10% in week one, but the lift fades by week four. What is the likely cause, and how do you
      estimate the lasting effect?
    answer: >-
      It is probably a novelty effect, as users explore something new. Keep the test running until the lift settles.
    key_points:
      - text: It is probably a novelty effect.
        also:
          - Users clicked out of curiosity.
      - text: Measure over a longer period until the lift settles.
        also:
          - Keep a long-term holdout.
    misconceptions:
      - claim: Early significance proves lasting value.
        correction: Effects can change with exposure.
      - claim: Early results always overstate gains.
        correction: Change aversion can understate them.
    hint: How do regulars react to change?

  - id: ml/randomisation-unit
    difficulty: hard
    question: >-
      A test randomises users but runs a t-test treating each page view as independent. What is wrong, what follows, and
      how do you fix it?
    answer: >-
      Views from one user are correlated. Standard errors come out too small, causing false positives. Compute the
      variance at the user level.
    key_points:
      - text: Views from one user are correlated.
        also:
          - Page views are not independent.
      - text: Standard errors come out too small.
        also:
          - You get too many false positives.
      - text: Compute the variance at the user level.
        also:
          - Use clustered errors or the delta method.
    misconceptions:
      - claim: More views cure the problem.
        correction: They do not add independent users.
      - claim: Randomisation makes all rows independent.
        correction: It applies to whole users.
    hint: How many coin tosses took place?

  - id: ml/interference
    difficulty: hard
    question: >-
      A taxi app gives half its riders a discount, and their bookings rise against control. Why might that overstate a
      full launch, and which design helps?
    answer: >-
      The groups share drivers, so treated riders take supply from control. Randomise whole markets or time periods
      instead.
    key_points:
      - text: Treated riders take shared supply from control.
        also:
          - The groups interfere through the same drivers.
      - text: Randomise whole markets or time periods.
        also:
          - Use a switchback or cluster design.
    misconceptions:
      - claim: Randomising users prevents spillover.
        correction: Users still affect one another.
      - claim: A larger sample removes the bias.
        correction: The bias comes from the design.
    hint: Is control really untouched?

  - id: ml/cuped
    difficulty: hard
    question: How does CUPED make an experiment more sensitive, and why does it not bias the result?
    answer: >-
      It subtracts the part of the metric predicted by pre-experiment data, which reduces variance. Treatment cannot
      affect that earlier data, so the expected difference is unchanged.
    key_points:
      - text: It adjusts the metric using pre-experiment data.
        also:
          - It regresses out each user's earlier behaviour.
      - text: The adjustment reduces variance.
        also:
          - It removes predictable noise.
      - text: Treatment cannot affect the earlier data.
        also:
          - The covariate is independent of assignment.
    misconceptions:
      - claim: It increases the true effect.
        correction: It only narrows the uncertainty.
      - claim: Covariates measured during the test are equally safe.
        correction: Treatment may change them.
    hint: Think about why users' results differ even with no treatment.

  - id: ml/aa-test
    difficulty: easy
    question: What is an A/A test, and why run one?
    answer: >-
      It gives two randomised groups the same experience. It checks that assignment, logging and analysis give false
      positives only at the expected rate.
    key_points:
      - text: Both groups get the same experience.
        also:
          - Control is tested against itself.
      - text: It validates the experiment system.
        also:
          - It checks the false positive rate.
    misconceptions:
      - claim: One significant result proves a bug.
        correction: About 5% will be significant by chance.
      - claim: Passing proves enough power.
        correction: There is no effect to detect.
    hint: What result should it give?

  - id: ml/inconclusive-result
    difficulty: medium
    question: >-
      A test gives p = 0.3 and a lift interval of -2% to +6%. A colleague says this proves there is no effect. Are they
      right, and what next?
    answer: >-
      No, the interval includes meaningful effects, so the test is inconclusive. If the decision matters, run a test
      with more power.
    key_points:
      - text: The result does not prove there is no effect.
        also:
          - The interval still allows a worthwhile lift.
      - text: Run a test with more power.
        also:
          - Repeat it with a larger sample.
    misconceptions:
      - claim: There is a 30% chance of no effect.
        correction: A p-value is not that probability.
      - claim: You can just extend it until significant.
        correction: That inflates false positives.
    hint: Look at both ends of the range.

  - id: ml/practical-significance
    difficulty: easy
    question: >-
      A huge test finds a 0.01% lift with p = 0.001, for a feature that is costly to maintain. Why is p so small, and
      how do you decide on launch?
    answer: A huge sample makes even tiny effects significant. Weigh the value of the lift against the cost.
    key_points:
      - text: A huge sample makes tiny effects significant.
        also:
          - So much data detects trivial differences.
      - text: Weigh the lift's value against the cost.
        also:
          - Judge practical significance.
    misconceptions:
      - claim: Significant means important.
        correction: It says nothing of value.
      - claim: A tiny lift is never worthwhile.
        correction: At scale it can pay.
    hint: What would the finance team ask?

  - id: ml/bandits
    difficulty: medium
    question: How does a multi-armed bandit allocate traffic compared with an A/B test, and what does it gain and lose?
    answer: >-
      A bandit shifts traffic towards the better arms as it learns. It loses less reward during the test, but gives
      poorer estimates of the effects.
    key_points:
      - text: A bandit shifts traffic towards better arms.
        also:
          - Its split adapts to results.
      - text: It loses less reward during the test.
        also:
          - It reduces regret.
      - text: It gives poorer effect estimates.
        also:
          - Inference becomes harder.
    misconceptions:
      - claim: A bandit always plays the current leader.
        correction: It must explore too.
      - claim: Ordinary t-tests remain valid.
        correction: Adaptive allocation can bias them.
    hint: Think about earning and learning.

  - id: ml/difference-in-differences
    difficulty: hard
    question: >-
      A feature launched in one country only. How does difference-in-differences estimate its effect, and what is the
      key assumption?
    answer: >-
      Subtract a comparison country's before-and-after change from the treated country's change. It assumes that both
      would have followed parallel trends without the feature.
    key_points:
      - text: Subtract the comparison country's change from the treated country's change.
        also:
          - Compare the two before-and-after changes.
      - text: It assumes parallel trends without treatment.
        also:
          - Both would otherwise have moved alike.
    misconceptions:
      - claim: The countries must start at the same level.
        correction: Constant gaps cancel.
      - claim: Matching earlier trends proves the assumption.
        correction: It only supports it.
    hint: What would have happened anyway?

  - id: ml/intention-to-treat
    difficulty: hard
    question: >-
      Only 20% of the treatment group use a new feature. Why not compare those users with all of control, and what
      should you compare?
    answer: >-
      Adopters select themselves, so that comparison breaks randomisation. Compare everyone as assigned, which is the
      intention-to-treat analysis.
    key_points:
      - text: Adopters select themselves, which biases the comparison.
        also:
          - Filtering on use breaks randomisation.
      - text: Compare everyone as assigned.
        also:
          - Use intention to treat.
    misconceptions:
      - claim: Dropping non-users merely removes noise.
        correction: It adds selection bias.
      - claim: Intention to treat measures the effect on adopters.
        correction: It measures the effect of the offer.
    hint: Who are the 20%?

  - id: ml/segment-fishing
    difficulty: medium
    question: >-
      A test is flat overall, but one of 30 segments examined afterwards is significant. How do you read that, and what
      next?
    answer: >-
      With so many comparisons it may well be a false positive. Confirm it in a new experiment aimed at that segment.
    key_points:
      - text: Many comparisons make a false positive likely.
        also:
          - One hit in 30 is expected by chance.
      - text: Confirm it in a new experiment.
        also:
          - Replicate it on fresh data.
    misconceptions:
      - claim: A plausible story confirms it.
        correction: Stories are easy to invent afterwards.
      - claim: Significance in just one segment proves that segments differ.
        correction: That needs an interaction test.
    hint: How many chances did luck get?

  - id: ml/full-weeks
    difficulty: easy
    question: >-
      A test reaches its sample size between Monday and Wednesday. Why might that mislead, and how long should you have
      planned to run it?
    answer: >-
      Behaviour varies by day of the week, so those users may be unrepresentative. Plan for whole weeks, usually one or
      two at least.
    key_points:
      - text: Behaviour varies by day of the week.
        also:
          - It misses weekend users.
      - text: Run for whole weeks.
        also:
          - Cover a full weekly cycle.
    misconceptions:
      - claim: Sample size alone sets duration.
        correction: Cycles matter too.
      - claim: Randomisation makes it representative of all days.
        correction: It balances only those who took part.
    hint: Who has not visited yet?

  - id: ml/winners-curse
    difficulty: hard
    question: >-
      Why do significant results from underpowered experiments overstate their effects, and how do you get an honest
      estimate?
    answer: >-
      With low power, only estimates that noise has pushed upwards pass the threshold. Measure the winner again on fresh
      data.
    key_points:
      - text: Only estimates inflated by noise pass the threshold.
        also:
          - Selecting winners selects good luck.
      - text: Measure the winner again on fresh data.
        also:
          - Use a holdout or a replication.
    misconceptions:
      - claim: Significance in a small test proves a large effect.
        correction: It may be mostly noise.
      - claim: Unbiased estimates stay unbiased after selection.
        correction: Selection adds bias.
    hint: Which results get reported?

  - id: ml/hash-assignment
    difficulty: medium
    question: Why do platforms assign variants by hashing the user id together with an experiment-specific salt?
    answer: >-
      Hashing is deterministic, so a user always gets the same variant. The salt makes assignments independent between
      experiments.
    key_points:
      - text: A user always gets the same variant.
        also:
          - Assignment is sticky without storage.
      - text: The salt makes assignments independent between experiments.
        also:
          - Each test reshuffles the users.
    misconceptions:
      - claim: Odd and even ids work for every test.
        correction: The same users would always be grouped together.
      - claim: Independent assignment prevents features from interacting.
        correction: Their effects can still interact.
    hint: Think about a second visit and a second test.

  - id: ml/statistical-power
    difficulty: easy
    question: What is statistical power, and how can you raise it without changing the significance level?
    answer: >-
      Power is the probability of detecting a real effect of a given size. Raise it by reducing the standard error, with
      more users or a less noisy metric.
    key_points:
      - text: Power is the probability of detecting a real effect.
        also:
          - It is one minus the type II error rate.
      - text: Reduce the standard error, for example with more users.
        also:
          - Increase the sample size.
    misconceptions:
      - claim: Power is one minus alpha.
        correction: It is one minus beta.
      - claim: A test has the same power for every effect.
        correction: Larger effects are easier to detect.
    hint: Suppose the change really works.
