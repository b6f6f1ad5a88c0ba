ml/precision-recall:
  plainly: Work out the two scores and explain them.
  assume: There are two classes and the threshold is fixed.
  why: Neither uses true negatives, which suits problems where negatives are plentiful.
  example: These counts give an F1 of about 0.53.

ml/accuracy-imbalance:
  plainly: Is 99% good here, and how would you tell?
  assume: The labels are correct.
  why: Precision depends on prevalence, so it does not transfer between populations.
  example: Approving all of 10,000 payments gets 9,900 right and misses all 100 frauds.

ml/train-validation-test:
  plainly: Why split the data three ways?
  assume: There is plenty of data.
  why: Every choice made by looking at a set uses up some of its independence.
  example: Fit on 70%, pick the depth on 15% and report on the last 15%.

ml/cross-validation:
  plainly: What is cross-validation, and what do you gain?
  assume: Rows are independent.
  why: Nested cross-validation keeps tuning separate from evaluation.
  example: Five folds of 1,000 rows train five models on 800 rows each.

ml/roc-auc:
  plainly: What does ROC AUC tell you, and what does it hide?
  assume: The classifier outputs a score.
  why: A random model has ROC AUC 0.5, but precision equal to the prevalence.
  example: Flagging 1% of a million negatives gives 10,000 false alarms, which swamp 100 real cases.

ml/cost-threshold:
  plainly: How suspicious must a payment be before you act?
  assume: Probabilities are calibrated and correct decisions cost nothing.
  why: If costs vary with the amount, each payment has its own threshold.
  example: At 0.2, ignoring costs 18 pounds on average and flagging costs 8.

ml/target-leakage:
  plainly: Why did the great score not survive launch?
  assume: Training used today's customer table.
  why: Columns that are updated in place leak more subtly, since their old values are gone.
  example: To predict on 1 March, use the customer's record as it stood on 1 March.

ml/selection-before-split:
  plainly: How did pure noise get a good score?
  assume: The labels are random and balanced.
  why: Scaling, imputing and oversampling belong inside the folds as well.
  example: Done properly, accuracy here falls back to about 50%.

ml/time-series-split:
  plainly: How do you test a forecast fairly?
  assume: Demand has trends and seasons.
  why: Leave a gap before validation when labels take time to mature.
  example: Train to June and test on July, then train to July and test on August.

ml/grouped-split:
  plainly: Why was the test score too good?
  assume: The new patients come from the same hospital.
  why: To claim that it works at new hospitals, hold out whole hospitals.
  example: All twelve scans of one patient go into the same fold.

ml/calibration:
  plainly: Can you take these probabilities at face value?
  assume: Negatives were removed at random.
  why: Class weights shift probabilities in the same way.
  example: A prediction of 0.5 corresponds to a true probability of about 0.09.

ml/drift:
  plainly: In what two ways does a model go stale, and how do you notice?
  assume: Labels arrive after a delay.
  why: While labels are delayed, the distribution of predictions is a useful early warning.
  example: Younger customers are data drift, while fraudsters copying honest behaviour are concept drift.

ml/training-serving-skew:
  plainly: Why is the live model worse straight away?
  assume: The offline evaluation has no leakage.
  why: Training on logged serving features removes the skew by construction.
  example: SQL leaves a missing age null, while the Java code makes it zero.

ml/shadow-deployment:
  plainly: What are these two ways of trying a model live?
  assume: An older model is already serving.
  why: A shadow must have its side effects disabled.
  example: Log a new ranker for a week, then serve it to 2% of users.

ml/batch-vs-online:
  plainly: When should predictions be computed?
  assume: The model is already trained.
  why: Recommenders often precompute candidates and rerank them online.
  example: Score churn nightly, but score fraud at the checkout.

ml/feedback-loop:
  plainly: What happens when a model chooses its own training data?
  assume: The lender can accept a small extra risk.
  why: Inverse propensity weighting works only where approval had a non-zero chance.
  example: A model that rejects all freelancers never learns that many would repay.
