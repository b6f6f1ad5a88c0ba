track: ml
topic: ml-statistics
title: Statistics
questions:
  - id: ml/mean-vs-median
    difficulty: easy
    question: >-
      Five people earn 30, 35, 40, 45 and 850 thousand. Would you report the mean or the median as typical pay, and why?
    answer: >-
      Report the median, which is 40 thousand. The one extreme salary pulls the mean up to 200 thousand, far above what
      most earn.
    key_points:
      - text: Report the median.
        also:
          - Use the middle value, 40 thousand.
      - text: The extreme salary pulls the mean up.
        also:
          - The mean is sensitive to outliers.
    misconceptions:
      - claim: Half of the values always lie below the mean.
        correction: Here four of the five do.
      - claim: The largest salary should simply be deleted.
        correction: An extreme value can be valid data.
    hint: Work out both and compare them with the list.

  - id: ml/p-value
    difficulty: easy
    question: What is a p-value, and what do you conclude when it is below your significance level?
    answer: >-
      It is the probability of a result at least as extreme as the one observed, assuming that the null hypothesis is
      true. Below the significance level, you reject the null hypothesis.
    key_points:
      - text: It is the probability of a result at least as extreme as the one observed.
        also:
          - It says how often chance gives data this extreme or more.
      - text: It is computed assuming the null hypothesis is true.
        also:
          - It supposes there is no real effect.
      - text: Below the significance level, you reject the null hypothesis.
        also:
          - You call the result statistically significant.
    misconceptions:
      - claim: It is the probability that the null hypothesis is true.
        correction: It is a probability of data, given the null.
      - claim: A smaller p-value always means a larger effect.
        correction: It also depends on sample size and noise.
    hint: Think about what is taken as given.

  - id: ml/error-types
    difficulty: easy
    question: What are type I and type II errors?
    answer: >-
      A type I error rejects a null hypothesis that is true, a false positive. A type II error fails to reject a null
      hypothesis that is false, so a real effect is missed.
    key_points:
      - text: A type I error rejects a true null hypothesis.
        also:
          - Type I is a false positive.
      - text: A type II error misses a real effect.
        also:
          - Type II is a false negative.
    misconceptions:
      - claim: The two error rates add up to one.
        correction: They are conditional on different truths.
      - claim: Lowering alpha reduces both errors.
        correction: With the same data, it makes type II errors more likely.
    hint: Cross what is true with what you decide.

  - id: ml/confidence-interval
    difficulty: medium
    question: What does the 95% in a confidence interval mean, and how does the width change with four times the data?
    answer: >-
      Over repeated samples, 95% of intervals built this way contain the true value. Four times the data roughly halves
      the width.
    key_points:
      - text: Over repeated samples, 95% of such intervals contain the true value.
        also:
          - The procedure captures the parameter 19 times in 20.
      - text: Four times the data roughly halves the width.
        also:
          - It narrows by a factor of two.
    misconceptions:
      - claim: The interval holds 95% of the observations.
        correction: It describes uncertainty about a parameter.
      - claim: A 99% interval is narrower.
        correction: More confidence needs a wider interval.
    hint: Ask which is random, the interval or the truth.

  - id: ml/central-limit-theorem
    difficulty: medium
    question: What does the classical central limit theorem say, and under what conditions?
    answer: >-
      The distribution of the sample mean approaches a normal distribution as the sample grows. The classical version
      needs independent, identically distributed observations with finite variance.
    key_points:
      - text: The sample mean's distribution approaches a normal as the sample grows.
        also:
          - Averages of large samples are roughly Gaussian.
      - text: Observations must be independent and identically distributed.
        also:
          - The draws are i.i.d.
      - text: The variance must be finite.
        also:
          - It fails for tails so heavy that variance is infinite.
    misconceptions:
      - claim: The data itself becomes normal in large samples.
        correction: Only the distribution of the mean does.
      - claim: Thirty observations are always enough.
        correction: Skewed data can need thousands.
    hint: Imagine repeating a survey many times.

  - id: ml/base-rate
    difficulty: medium
    question: >-
      A disease affects 1% of people. A test has 99% sensitivity and a 5% false positive rate. How likely is a person
      who tests positive to be ill, and why?
    answer: >-
      The probability is about 17%. The disease is so rare that false positives from healthy people outnumber true
      positives five to one.
    key_points:
      - text: The probability is about 17%.
        also:
          - It is one in six.
      - text: The disease is rare, so false positives outnumber true positives.
        also:
          - The low base rate means most positives are healthy.
    misconceptions:
      - claim: The probability is 99%.
        correction: That is the chance of a positive given illness.
      - claim: Prevalence does not affect the answer.
        correction: It is the prior in Bayes' rule.
    hint: Imagine 10,000 people.

  - id: ml/correlation-causation
    difficulty: easy
    question: >-
      Users who turn on notifications stay longer. Why does that not prove notifications help, and how would you find
      out?
    answer: >-
      A confounder such as existing enthusiasm could cause both. A randomised experiment would show whether
      notifications cause retention.
    key_points:
      - text: A confounder could cause both.
        also:
          - Keen users select themselves into notifications.
      - text: Run a randomised experiment.
        also:
          - A/B test it.
    misconceptions:
      - claim: A strong enough correlation proves causation.
        correction: Confounding can produce strong correlations.
      - claim: More data removes confounding.
        correction: It only makes the biased estimate more precise.
    hint: Who chooses to turn them on?

  - id: ml/standard-error
    difficulty: easy
    question: How does the standard deviation differ from the standard error of the mean, and how are they related?
    answer: >-
      The standard deviation measures the spread of individual values. The standard error measures how much the sample
      mean varies between samples. It is the standard deviation divided by the square root of the sample size.
    key_points:
      - text: Standard deviation measures the spread of individual values.
        also:
          - SD describes variability in the data.
      - text: Standard error measures how much the sample mean varies.
        also:
          - SE is the uncertainty of the estimate.
      - text: Standard error is standard deviation over the square root of n.
        also:
          - SE = SD / sqrt(n).
    misconceptions:
      - claim: More data drives the standard deviation to zero.
        correction: It settles at the population's value.
      - claim: Standard error measures bias.
        correction: It measures only sampling noise.
    hint: Which one changes as you collect more?

  - id: ml/simpsons-paradox
    difficulty: medium
    question: >-
      Page A converts better than B on mobile and on desktop, yet worse overall. What is this called, and how can it
      happen?
    answer: >-
      This is Simpson's paradox. The pages have different traffic mixes, with A getting more of the device that converts
      poorly.
    key_points:
      - text: This is Simpson's paradox.
        also:
          - It is a Simpson reversal.
      - text: A gets more of its traffic from the low-converting segment.
        also:
          - Different device mixes weight the averages differently.
    misconceptions:
      - claim: It must be an arithmetic mistake.
        correction: Weighted averages can really reverse.
      - claim: The overall figure is always the right one.
        correction: That depends on the causal structure.
    hint: Think about how the overall rate is built.

  - id: ml/bootstrap
    difficulty: medium
    question: You need a confidence interval for a median from one sample. How would you bootstrap it?
    answer: >-
      Draw many resamples of the original size with replacement. Compute the median of each. Use percentiles of those
      medians as the interval.
    key_points:
      - text: Draw many same-sized resamples with replacement.
        also:
          - Repeatedly sample your own data, allowing repeats.
      - text: Compute the median of each resample.
        also:
          - Recalculate the statistic every time.
      - text: Take percentiles of those medians as the interval.
        also:
          - Keep the middle 95% of the estimates.
    misconceptions:
      - claim: The bootstrap fixes a biased sample.
        correction: Resamples inherit the bias.
      - claim: The bootstrap needs normal data.
        correction: It uses the empirical distribution.
    hint: Let the sample stand in for the population.

  - id: ml/multiple-comparisons
    difficulty: medium
    question: >-
      You run 20 independent tests at the 5% level and no effect is real. What is the chance of at least one significant
      result, and how would you control it?
    answer: >-
      The chance is about 64%, or one minus 0.95 to the power 20. Correct for multiple comparisons, for example by
      dividing alpha by 20.
    key_points:
      - text: The chance is about 64%.
        also:
          - It is one minus 0.95 to the power 20.
      - text: Apply a multiple-comparison correction.
        also:
          - Use Bonferroni, dividing alpha by the number of tests.
    misconceptions:
      - claim: The chance stays at 5%.
        correction: That is the rate for each test.
      - claim: Exactly one false positive is certain.
        correction: One is only the expected number.
    hint: Start from the opposite event.

  - id: ml/zero-correlation
    difficulty: medium
    question: >-
      X is uniform between -1 and 1, and Y is X squared. What is their Pearson correlation, are they independent, and
      why do the answers fit together?
    answer: >-
      The correlation is zero, yet they are dependent, since X determines Y. Pearson correlation measures only linear
      association.
    key_points:
      - text: The correlation is zero.
        also:
          - They are uncorrelated.
      - text: They are dependent.
        also:
          - X determines Y.
      - text: Pearson correlation measures only linear association.
        also:
          - It misses a symmetric curve.
    misconceptions:
      - claim: Zero correlation implies independence.
        correction: Nonlinear dependence can remain.
      - claim: Spearman correlation would reveal this relationship.
        correction: It detects monotonic relationships, and is zero here too.
    hint: Sketch the scatter plot.

  - id: ml/mle-vs-map
    difficulty: hard
    question: How do maximum likelihood and MAP estimation differ, and how does MAP relate to L2 regularisation?
    answer: >-
      Maximum likelihood picks the parameters that make the data most probable. MAP maximises the likelihood times a
      prior. A zero-mean Gaussian prior gives an L2 penalty.
    key_points:
      - text: Maximum likelihood picks parameters that make the data most probable.
        also:
          - MLE uses only the likelihood.
      - text: MAP maximises the likelihood times a prior.
        also:
          - MAP takes the posterior's mode.
      - text: A Gaussian prior gives an L2 penalty.
        also:
          - Ridge is MAP with a normal prior.
    misconceptions:
      - claim: Maximum likelihood is always unbiased.
        correction: Its estimate of a normal variance is biased.
      - claim: MAP returns a full distribution.
        correction: It returns one point.
    hint: Take the logarithm of Bayes' rule.

  - id: ml/bessel-correction
    difficulty: hard
    question: Why does the sample variance divide by n - 1 rather than n?
    answer: >-
      Deviations are measured from the sample mean, which was fitted to the same data, so they are too small on average.
      Dividing by n - 1 makes the variance estimate unbiased.
    key_points:
      - text: Deviations from the sample mean understate the true spread.
        also:
          - Estimating the mean uses one degree of freedom.
      - text: Dividing by n - 1 makes the variance estimate unbiased.
        also:
          - It is then right on average.
    misconceptions:
      - claim: It makes the standard deviation unbiased too.
        correction: The square root brings back some bias.
      - claim: It is needed when the true mean is used.
        correction: Then dividing by n is unbiased.
    hint: Where did the centre come from?

  - id: ml/regression-to-mean
    difficulty: medium
    question: >-
      Last month's ten worst shops get coaching and improve. What statistical effect could explain it, how does it work,
      and how would you check?
    answer: >-
      Regression to the mean could explain it. The shops were picked partly for bad luck, which does not repeat. Compare
      them with equally poor shops that get no coaching.
    key_points:
      - text: Regression to the mean could explain it.
        also:
          - Extremes revert towards average.
      - text: They were picked partly for bad luck that does not repeat.
        also:
          - Their low scores included temporary noise.
      - text: Compare with equally poor, uncoached shops.
        also:
          - Use a control group.
    misconceptions:
      - claim: A significant before-and-after change proves coaching worked.
        correction: Selection alone can produce it.
      - claim: Bad luck is repaid by good luck.
        correction: Later luck is merely average.
    hint: How were the shops chosen?

  - id: ml/survivorship-bias
    difficulty: easy
    question: >-
      A survey of current subscribers finds 95% satisfied. Why might that misrepresent everyone who has subscribed, and
      what would you do?
    answer: >-
      Unhappy customers have left, so the sample has survivorship bias. Sample from everyone who joined, including those
      who cancelled.
    key_points:
      - text: Unhappy customers have left and are missing from the sample.
        also:
          - It has survivorship bias.
      - text: Include those who cancelled.
        also:
          - Survey churned users too.
    misconceptions:
      - claim: A larger survey fixes it.
        correction: Size does not remove selection bias.
      - claim: A narrow interval proves the figure representative.
        correction: It reflects only sampling noise.
    hint: Who could receive the survey?

  - id: ml/poisson-vs-binomial
    difficulty: easy
    question: What does a binomial distribution model, and what does a Poisson distribution model?
    answer: >-
      A binomial counts successes in a fixed number of independent trials with the same probability. A Poisson counts
      independent events in an interval at a constant rate.
    key_points:
      - text: A binomial counts successes in a fixed number of independent trials.
        also:
          - It is the number of heads in n tosses.
      - text: A Poisson counts events in an interval at a constant rate.
        also:
          - It models arrivals per unit of time.
    misconceptions:
      - claim: A Poisson models waiting times.
        correction: The exponential does that.
      - claim: A Poisson's variance is set separately from its mean.
        correction: They are equal.
    hint: Which has an upper limit?

  - id: ml/paired-test
    difficulty: medium
    question: >-
      You time the same 40 queries before and after a change. Which test compares the mean times, and why does it suit
      this design?
    answer: >-
      Use a paired t-test on each query's difference. Pairing removes the variation between queries, which gives more
      power.
    key_points:
      - text: Use a paired t-test.
        also:
          - Test the per-query differences against zero.
      - text: Pairing removes the variation between queries.
        also:
          - Each query is its own control.
    misconceptions:
      - claim: The two samples are independent.
        correction: They share the same queries.
      - claim: The raw times must be normal.
        correction: The assumption concerns the differences.
    hint: What links the two lists?

  - id: ml/chi-squared
    difficulty: medium
    question: >-
      You have counts of users by country and by chosen plan. Which test checks for an association, and what does it
      compare?
    answer: >-
      Use a chi-squared test of independence. It compares the observed counts with those expected if country and plan
      were independent.
    key_points:
      - text: Use a chi-squared test.
        also:
          - Run a chi-square test on the contingency table.
      - text: It compares observed counts with those expected under independence.
        also:
          - It measures how far cells are from having no association.
    misconceptions:
      - claim: It can be run on percentages alone.
        correction: It needs counts.
      - claim: Its p-value measures the association's strength.
        correction: That needs an effect size.
    hint: What kind of variables are these?

  - id: ml/wait-for-two-heads
    difficulty: hard
    question: How many tosses of a fair coin do you expect before you have two heads in a row, and how do you derive it?
    answer: >-
      You expect six tosses. Write an equation for each state: from the start, E = 1 + E/2 + F/2, and after one head, F
      = 1 + E/2. Solving gives E = 6.
    key_points:
      - text: You expect six tosses.
        also:
          - The answer is 6.
      - text: Solve a recurrence over the states, where a tail restarts progress.
        also:
          - Condition on the next toss in a Markov chain.
    misconceptions:
      - claim: It takes four, as the pattern has probability one quarter.
        correction: Overlapping attempts are not independent.
      - claim: All two-toss patterns take equally long.
        correction: Heads then tails takes four.
    hint: What must you remember between tosses?

  - id: ml/linearity-of-expectation
    difficulty: hard
    question: >-
      A hundred coats are handed back at random to their owners. How many people get their own on average, and how do
      you show it?
    answer: >-
      The expected number is one. Each person has a 1 in 100 chance, and linearity of expectation lets you add these
      chances despite their dependence.
    key_points:
      - text: The expected number is one.
        also:
          - On average a single person does.
      - text: Add each person's 1 in 100 chance by linearity of expectation.
        also:
          - Sum the expectations of indicator variables.
    misconceptions:
      - claim: Adding expectations needs independence.
        correction: Linearity holds regardless.
      - claim: The answer grows with the number of people.
        correction: It is one for any number.
    hint: Consider one person first.

  - id: ml/bayesian-vs-frequentist
    difficulty: medium
    question: >-
      How do frequentist and Bayesian inference treat an unknown parameter, and how does a Bayesian learn from data?
    answer: >-
      Frequentists treat the parameter as fixed and the data as random. Bayesians describe it with a probability
      distribution, updating a prior with the likelihood to get a posterior.
    key_points:
      - text: Frequentists treat the parameter as fixed.
        also:
          - For frequentists only the data is random.
      - text: Bayesians describe the parameter with a probability distribution.
        also:
          - Bayesians treat it as a random variable.
      - text: The prior is updated with the likelihood to give a posterior.
        also:
          - Bayes' rule combines earlier belief with evidence.
    misconceptions:
      - claim: Credible and confidence intervals mean the same.
        correction: Only a credible interval gives a probability for the parameter.
      - claim: The prior dominates however much data arrives.
        correction: Data usually overwhelms a reasonable prior.
    hint: What does each school attach probability to?

  - id: ml/collider-bias
    difficulty: hard
    question: >-
      Coding and speaking skill are independent among applicants, and you hire on their sum. How are they related among
      hires, and why?
    answer: >-
      They are negatively correlated among hires. Selecting on a common effect is collider bias: a hire who is weak at
      one must be strong at the other.
    key_points:
      - text: They are negatively correlated among hires.
        also:
          - Better coders appear to be worse speakers.
      - text: Selecting on a common effect creates the association.
        also:
          - Hiring is a collider, so weakness in one implies strength in the other.
    misconceptions:
      - claim: Independent variables stay independent in every subgroup.
        correction: Selection can link them.
      - claim: Controlling for more variables always reduces bias.
        correction: Controlling for a collider adds it.
    hint: Draw the hiring line on a scatter plot.

  - id: ml/variance-of-difference
    difficulty: easy
    question: >-
      X and Y are independent, with standard deviations 3 and 4. What is the standard deviation of X - Y, and why?
    answer: It is 5. Variances of independent variables add even when you subtract, giving 9 + 16 = 25.
    key_points:
      - text: The standard deviation is 5.
        also:
          - It is the square root of 25.
      - text: Independent variances add, even for a difference.
        also:
          - The variance is 9 plus 16.
    misconceptions:
      - claim: Standard deviations add, giving 7.
        correction: It is variances that add.
      - claim: Subtraction cancels independent noise.
        correction: Both sources still contribute.
    hint: Does negating Y change its spread?
