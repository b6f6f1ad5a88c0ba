ml/why-randomise:
  plainly: Why toss a coin for each user?
  assume: There are two groups.
  why: It does not ensure that results generalise to other populations.
  example: Heavy buyers land in both groups in similar shares.

ml/sample-size:
  plainly: How do you decide how many users you need?
  assume: The split is even.
  why: At 5% alpha and 80% power, each arm needs about 16 variances divided by the squared effect.
  example: Detecting 10% against 11% takes about 15,000 users per arm.

ml/peeking:
  plainly: Can you stop when it looks good?
  assume: It is an ordinary t-test.
  why: Alpha spending shares the error budget among looks.
  example: Ten evenly spaced looks give about a 19% false positive rate.

ml/sample-ratio-mismatch:
  plainly: Do the group sizes matter?
  assume: Users are assigned independently.
  why: The split is over six standard deviations from even.
  example: A slow redirect loses impatient users before they are logged.

ml/guardrail-metrics:
  plainly: Why track two kinds of metric?
  assume: It is a product test.
  why: A guardrail needs enough power to rule out meaningful harm.
  example: A checkout test targets purchases while watching refunds.

ml/novelty-effect:
  plainly: Why did the gain fade, and what will remain?
  assume: Logging is correct.
  why: Plot the effect by days since first exposure.
  example: People try a new tab once and never return.

ml/randomisation-unit:
  plainly: Can you count each view separately?
  assume: Users view many pages.
  why: Averaging per-user rates also changes the metric, by weighting users equally.
  example: Bootstrap whole users with all their views.

ml/interference:
  plainly: Why could the launch disappoint?
  assume: Both groups are in the same cities.
  why: Clusters reduce bias but leave fewer independent units.
  example: Switch a city's discount on or off at random every two hours.

ml/cuped:
  plainly: How does CUPED help, and why is it fair?
  assume: Assignment is random.
  why: The share of variance removed is the squared correlation between the metric and the covariate.
  example: A correlation of 0.7 cuts variance by 49%.

ml/aa-test:
  plainly: What does an A/A test involve, and what is it for?
  assume: Alpha is 5%.
  why: Many repeats should give uniform p-values.
  example: Significance in 200 of 1,000 splits signals a fault.

ml/inconclusive-result:
  plainly: What has this test shown?
  assume: A 2% lift would be valuable.
  why: An equivalence test can show that an effect is negligible.
  example: An interval of -0.1% to +0.1% would rule out a useful gain.

ml/practical-significance:
  plainly: Is this win worth having?
  assume: The test is valid.
  why: Compare the whole interval with the break-even lift.
  example: A 0.01% lift on ten million pounds is a thousand pounds.

ml/bandits:
  plainly: What is the trade between the two methods?
  assume: Rewards arrive quickly.
  why: Thompson sampling plays each arm with its probability of being best.
  example: Bandits suit headlines that matter for one day.

ml/difference-in-differences:
  plainly: How can another country help measure this?
  assume: You have data from before and after.
  why: A simultaneous local shock is indistinguishable from the treatment.
  example: A rise of 8 against a rise of 5 gives an effect of 3.

ml/intention-to-treat:
  plainly: Which groups make a fair comparison?
  assume: Control cannot use the feature.
  why: If the offer acts only through use, divide by uptake for the effect on adopters.
  example: A one-point gain with 20% uptake then implies five points for adopters.

ml/segment-fishing:
  plainly: Should you believe the winning segment?
  assume: Each test used 5%.
  why: Naming segments beforehand keeps the number of tests honest.
  example: Thirty null tests yield 1.5 hits on average.

ml/full-weeks:
  plainly: Are three days enough?
  assume: It is a consumer shop.
  why: Short tests also overweight frequent visitors.
  example: Quick reordering may help on workdays but not on Sundays.

ml/winners-curse:
  plainly: Why do wins shrink after launch?
  assume: Only significant wins launch.
  why: Empirical Bayes shrinkage can also correct the estimates.
  example: With a true lift of 1 and standard error of 1, significant wins measure at least 1.96.

ml/hash-assignment:
  plainly: What do the hash and the salt each give you?
  assume: Ids are stable.
  why: Fresh salts also spread carry-over from old tests evenly.
  example: Hash `checkout-v2:user42` into one of 1,000 buckets.

ml/statistical-power:
  plainly: What makes a test powerful?
  assume: You are planning the test.
  why: Power computed from the observed effect merely restates the p-value.
  example: At 80% power, one such effect in five is missed.
