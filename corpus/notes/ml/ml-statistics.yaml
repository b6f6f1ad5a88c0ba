ml/mean-vs-median:
  plainly: Which average describes these people best?
  assume: All five salaries are correct.
  why: The mean minimises squared error, and the median minimises absolute error.
  example: Raising 850 to 8,500 leaves the median at 40.

ml/p-value:
  plainly: What does the p in a test result tell you?
  assume: The test was chosen in advance.
  why: Under the null, a continuous test's p-value is uniform between 0 and 1.
  example: Nine heads in ten tosses gives a two-sided p-value of about 0.021.

ml/error-types:
  plainly: In which two ways can a test be wrong?
  assume: There is one test.
  why: At a fixed alpha, more data reduces type II errors.
  example: Declaring a useless feature a winner is a type I error.

ml/confidence-interval:
  plainly: What does such an interval promise, and what does more data do?
  assume: It is a frequentist interval for a mean.
  why: Coverage accounts for sampling noise, but not for a biased sample.
  example: A mean of 50 with standard error 1 gives about 48 to 52.

ml/central-limit-theorem:
  plainly: What does this theorem promise, and when?
  assume: Give the classical version.
  why: The mean of Cauchy draws is still Cauchy, however many you take.
  example: One die is uniform, but the average of 100 dice is bell-shaped.

ml/base-rate:
  plainly: How far should you believe a positive result?
  assume: The person was chosen at random.
  why: Posterior odds are prior odds times the likelihood ratio.
  example: Among 10,000 people, expect 99 true and 495 false positives.

ml/correlation-causation:
  plainly: Can you credit the notifications?
  assume: The data comes from ordinary logs.
  why: Adjustment handles only the confounders that you have measured.
  example: Hot weather raises both ice cream sales and sunburn.

ml/standard-error:
  plainly: What does each measure of spread describe?
  assume: Observations are independent.
  why: Positively correlated observations make the usual formula too small.
  example: An SD of 20 with 100 values gives an SE of 2.

ml/simpsons-paradox:
  plainly: How can a page win each part but lose the whole?
  assume: Traffic was not randomised.
  why: Split by a confounder, but not by something the treatment causes.
  example: A scores 9/90 and 5/10, B scores 0/10 and 36/90, so B wins 36% to 14%.

ml/bootstrap:
  plainly: How do you get error bars without a formula?
  assume: Observations are independent.
  why: Dependent data needs whole clusters or blocks resampled.
  example: Sort 10,000 resampled medians and read the 250th and 9,750th.

ml/multiple-comparisons:
  plainly: How easily do many tests fool you, and what helps?
  assume: Each test is valid alone.
  why: Benjamini-Hochberg controls the expected share of false discoveries instead.
  example: Bonferroni would test each at 0.0025.

ml/zero-correlation:
  plainly: What does correlation say about these two?
  assume: Consider the population.
  why: For jointly normal variables, zero correlation does imply independence.
  example: Both -0.5 and 0.5 give a Y of 0.25.

ml/mle-vs-map:
  plainly: What does each method maximise, and where does a penalty come from?
  assume: The model is parametric.
  why: A Laplace prior gives L1 instead.
  example: Three heads in three gives an MLE of 1, but a MAP of 0.8 under Beta(2, 2).

ml/bessel-correction:
  plainly: Why subtract one?
  assume: Draws are independent.
  why: An unbiased estimator need not have the lowest squared error.
  example: For 1, 2 and 3, the sample variance is 1 rather than 2/3.

ml/regression-to-mean:
  plainly: Did the coaching do it?
  assume: Monthly sales are noisy.
  why: The noisier the measure, the stronger the effect.
  example: People who rolled a one average 3.5 on their next roll.

ml/survivorship-bias:
  plainly: Can you trust the 95%?
  assume: People answer honestly.
  why: Non-response adds a second layer of selection.
  example: Fund returns look better when closed funds are omitted.

ml/poisson-vs-binomial:
  plainly: When would you use each?
  assume: Use the standard forms.
  why: A binomial with many trials and a small probability is nearly Poisson.
  example: Buyers among 100 visitors are binomial, and calls per hour may be Poisson.

ml/paired-test:
  plainly: How do you test whether the speed changed?
  assume: No measurement is an extreme outlier.
  why: The gain grows with the correlation between the two measurements.
  example: A steady 5 ms saving shows clearly even when queries range over seconds.

ml/chi-squared:
  plainly: How do you tell whether plan depends on country?
  assume: Every cell has plenty of users.
  why: With small expected counts, use an exact test.
  example: Three countries and four plans give six degrees of freedom.

ml/wait-for-two-heads:
  plainly: How long is the average wait for two heads running?
  assume: Count the final toss.
  why: Patterns that overlap themselves arrive in clumps, so the first takes longer.
  example: Three heads in a row takes 14 tosses on average.

ml/linearity-of-expectation:
  plainly: How many lucky matches do you expect?
  assume: Every arrangement is equally likely.
  why: For large groups the count is nearly Poisson, and no match has probability about 37%.
  example: Two people give zero or two matches with equal chance.

ml/bayesian-vs-frequentist:
  plainly: How do the two schools think about unknowns?
  assume: There is one parameter.
  why: With ample data their numbers often nearly agree.
  example: Beta(1, 1) with seven heads and three tails becomes Beta(8, 4).

ml/collider-bias:
  plainly: What pattern appears among those you hire?
  assume: Everyone above a cut-off is hired.
  why: This is also known as Berkson's paradox.
  example: If two dice total at least ten, a four on one forces a six on the other.

ml/variance-of-difference:
  plainly: How spread out is the difference?
  assume: Assume no particular distribution.
  why: With dependence, subtract twice the covariance.
  example: Two group means with standard error 1 have a difference with standard error about 1.41.
