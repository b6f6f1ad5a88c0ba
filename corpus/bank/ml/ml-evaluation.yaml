track: ml
topic: ml-evaluation
title: Evaluation and deployment
questions:
  - id: ml/precision-recall
    difficulty: easy
    question: >-
      A classifier has 80 true positives, 20 false positives and 120 false negatives. What are its precision and recall,
      and what does each mean?
    answer: >-
      Precision is 80%, the share of predicted positives that are correct. Recall is 40%, the share of actual positives
      that the model finds.
    key_points:
      - text: Precision is 80%.
        also:
          - Precision is 80 out of 100.
      - text: Recall is 40%.
        also:
          - Recall is 80 out of 200.
      - text: Precision is the share of predicted positives that are correct.
        also:
          - Precision says how many flagged cases are real.
      - text: Recall is the share of actual positives that are found.
        also:
          - Recall says how many real cases get caught.
    misconceptions:
      - claim: Precision is another name for accuracy.
        correction: Accuracy also counts true negatives.
      - claim: F1 is the ordinary average of the two.
        correction: It is their harmonic mean.
    hint: Think about what goes in each denominator.

  - id: ml/accuracy-imbalance
    difficulty: easy
    question: >-
      A fraud model is 99% accurate, and 1% of payments are fraudulent. Why is that unconvincing, and what would you
      measure?
    answer: Predicting that nothing is fraud also scores 99%. Measure precision and recall on the fraud class instead.
    key_points:
      - text: Predicting that nothing is fraud also scores 99%.
        also:
          - The majority-class baseline does just as well.
      - text: Measure precision and recall on the fraud class.
        also:
          - Use the precision-recall curve or F1.
    misconceptions:
      - claim: 99% accuracy means that 99% of fraud is caught.
        correction: The model might catch none.
      - claim: You should balance the test set first.
        correction: That distorts precision, so keep the real class mix.
    hint: Think of the laziest possible model.

  - id: ml/train-validation-test
    difficulty: easy
    question: What are the training, validation and test sets each for?
    answer: >-
      The training set fits the model's parameters. The validation set is for choosing models and hyperparameters. The
      test set is kept untouched for a final estimate of performance on new data.
    key_points:
      - text: The training set fits the parameters.
        also:
          - The model learns from the training data.
      - text: The validation set is for choosing models and hyperparameters.
        also:
          - You tune on validation data.
      - text: The test set gives a final estimate on unseen data.
        also:
          - Test data is used once, at the end.
    misconceptions:
      - claim: Tuning on the test set is fine if you never train on it.
        correction: Choosing by its score also fits to it.
      - claim: The best validation score is an unbiased estimate.
        correction: Picking the best makes it optimistic.
    hint: Think about which decisions each set influences.

  - id: ml/cross-validation
    difficulty: easy
    question: How does k-fold cross-validation work, and why prefer it to a single split?
    answer: >-
      Split the data into k folds, and hold out each in turn while training on the rest. Averaging the scores gives an
      estimate that depends less on one lucky split.
    key_points:
      - text: Each of k folds is held out in turn while the rest train the model.
        also:
          - The validation fold rotates through the data.
      - text: The averaged score depends less on one lucky split.
        also:
          - It gives a more stable estimate.
    misconceptions:
      - claim: One model keeps training across the folds.
        correction: Each fold starts a fresh model.
      - claim: You should deploy the model from the best fold.
        correction: That fold may just be easy, so refit on all the data.
    hint: Think about how often each row is scored.

  - id: ml/roc-auc
    difficulty: medium
    question: >-
      What does a ROC curve plot, what does its area mean, and why can it flatter a model when positives are rare?
    answer: >-
      It plots the true positive rate against the false positive rate across thresholds. The area is the probability
      that a random positive scores above a random negative. With rare positives, a small false positive rate can still
      mean very poor precision.
    key_points:
      - text: It plots true positive rate against false positive rate.
        also:
          - It shows recall against false alarm rate as the threshold moves.
      - text: The area is the chance that a random positive outscores a random negative.
        also:
          - AUC measures how well pairs are ranked.
      - text: A small false positive rate can still mean poor precision.
        also:
          - Plentiful negatives hide a large number of false alarms.
    misconceptions:
      - claim: An AUC of 0.9 means 90% accuracy.
        correction: It measures ranking, with no threshold.
      - claim: A high AUC means calibrated probabilities.
        correction: Any increasing transformation leaves it unchanged.
    hint: Think about the denominator of each axis.

  - id: ml/cost-threshold
    difficulty: hard
    question: >-
      A missed fraud costs 90 pounds and a false alarm costs 10. Above what predicted probability should you flag a
      payment, and why?
    answer: >-
      Flag above a probability of 0.1. That is where the expected cost of ignoring it, 90p, equals the expected cost of
      flagging it, 10(1 - p).
    key_points:
      - text: Flag above a probability of 0.1.
        also:
          - The threshold is 10%.
      - text: The expected costs of flagging and ignoring are equal there.
        also:
          - Flag when 90p exceeds 10(1 - p).
    misconceptions:
      - claim: A threshold of 0.5 is always best.
        correction: It is best only when the errors cost the same.
      - claim: Costly misses call for a higher threshold.
        correction: They call for a lower one.
    hint: Consider both actions for a single payment.

  - id: ml/target-leakage
    difficulty: medium
    question: >-
      A churn model scores almost perfectly offline and fails live. Its top feature is `cancellation_reason`. What
      happened, and how do you prevent it?
    answer: >-
      This is target leakage, since the feature is filled in only after the customer has churned. Build every feature
      from data that was available at prediction time.
    key_points:
      - text: The feature leaks the outcome.
        also:
          - It is recorded only after the customer has churned.
      - text: Use only data available at prediction time.
        also:
          - Build features with point-in-time joins.
    misconceptions:
      - claim: Cross-validation would reveal the leak.
        correction: Every fold contains the same leak.
      - claim: Stronger regularisation fixes it.
        correction: The feature itself must go.
    hint: Think about when each column is written.

  - id: ml/selection-before-split
    difficulty: hard
    question: >-
      With 100 rows and 10,000 noise features, you keep the 20 most correlated with the label, then cross-validate and
      score far above chance. Why, and what is the right procedure?
    answer: >-
      Feature selection saw the labels of the validation rows, so it chose noise that happens to fit them. Repeat the
      selection inside each fold, using only its training rows.
    key_points:
      - text: Feature selection saw the validation labels.
        also:
          - Selecting on all the data leaked into the held-out folds.
      - text: Select features inside each fold, on training rows only.
        also:
          - Put the selection in the cross-validated pipeline.
    misconceptions:
      - claim: Only the final model needs to be kept from validation data.
        correction: Every fitted step does.
      - claim: More folds would remove the optimism.
        correction: The leak happened before any split.
    hint: List every step that learns from the data.

  - id: ml/time-series-split
    difficulty: medium
    question: A demand forecast is validated on randomly shuffled days. What is wrong, and how should you validate it?
    answer: >-
      Shuffling lets the model train on days after those it predicts, so the score is optimistic. Train on the past and
      validate on a later period, rolling the cut-off forwards.
    key_points:
      - text: Shuffling lets the model learn from the future.
        also:
          - Later days leak into training.
      - text: Train on the past and validate on a later period.
        also:
          - Use walk-forward validation.
    misconceptions:
      - claim: Random splits are always the fairest.
        correction: The split must mimic how the model is used.
      - claim: Removing the date column makes shuffling safe.
        correction: Neighbouring days are still correlated.
    hint: Think about what the live model will know.

  - id: ml/grouped-split
    difficulty: medium
    question: >-
      Each patient has many X-rays, and you split the images at random. The model does much worse on new patients. Why,
      and what is the fix?
    answer: >-
      The same patients appear in training and test, so the model can score well by recognising them. Split by patient,
      keeping all of one person's images together.
    key_points:
      - text: The same patients appear in training and test.
        also:
          - The model recognises individuals that it has already seen.
      - text: Split by patient.
        also:
          - Use grouped cross-validation.
    misconceptions:
      - claim: Distinct files are independent examples.
        correction: Images of one person are closely related.
      - claim: Stratifying by label fixes it.
        correction: That balances classes but still divides patients.
    hint: Think about what the test rows share with the training rows.

  - id: ml/calibration
    difficulty: hard
    question: >-
      You train on data with 90% of the negatives removed. What happens to the predicted probabilities, and how do you
      check and correct them?
    answer: >-
      They come out too high, because positives were over-represented in training. Compare predicted probabilities with
      observed rates on held-out data with the true class mix. Correct them by dividing the odds by ten, or by fitting a
      calibrator on such data.
    key_points:
      - text: The probabilities come out too high.
        also:
          - The model overestimates the positive rate.
      - text: Compare predictions with observed rates on unsampled data.
        also:
          - Draw a reliability diagram at the true class mix.
      - text: Recalibrate to the true base rate.
        also:
          - Divide the odds by ten.
          - Fit Platt scaling or isotonic regression.
    misconceptions:
      - claim: An unchanged AUC shows that the probabilities are fine.
        correction: AUC measures only ranking.
      - claim: You can calibrate on the downsampled data.
        correction: It has the wrong base rate.
    hint: Think about what world the model has seen.

  - id: ml/drift
    difficulty: medium
    question: How does data drift differ from concept drift, and how would you detect each?
    answer: >-
      Data drift is a change in the distribution of inputs, found by comparing live features with the training data.
      Concept drift is a change in the relationship between inputs and target, found by tracking errors on fresh labels.
    key_points:
      - text: Data drift is a change in the input distribution.
        also:
          - The features shift.
      - text: Concept drift changes the relationship between inputs and target.
        also:
          - The same inputs now lead to different outcomes.
      - text: Detect data drift by comparing live and training features.
        also:
          - Monitor feature distributions with PSI or a KS test.
      - text: Detect concept drift by tracking errors on fresh labels.
        also:
          - Watch performance as ground truth arrives.
    misconceptions:
      - claim: Stable inputs prove that the model is still accurate.
        correction: The relationship can change beneath them.
      - claim: Any drift alert calls for retraining.
        correction: It may be harmless, or a broken pipeline.
    hint: Think about which parts of the data can change.

  - id: ml/training-serving-skew
    difficulty: medium
    question: >-
      Features are computed in SQL for training and rewritten in Java for serving. The model underperforms from its
      first day. What do you suspect, and how do you confirm and prevent it?
    answer: >-
      Suspect training-serving skew, where the two implementations give different values. Log the served features and
      compare them with the offline values for the same requests. Prevent it by sharing one feature definition between
      both paths.
    key_points:
      - text: The two implementations give different feature values.
        also:
          - It is training-serving skew.
      - text: Compare logged live features with offline values for the same requests.
        also:
          - Run the same rows through both and diff them.
      - text: Share one feature definition between training and serving.
        also:
          - Use a feature store or a common pipeline.
    misconceptions:
      - claim: The same model file guarantees the same predictions.
        correction: The inputs must match too.
      - claim: Retraining on newer SQL data fixes it.
        correction: The mismatch remains.
    hint: Follow one customer through both systems.

  - id: ml/shadow-deployment
    difficulty: easy
    question: How do a shadow deployment and a canary release of a model differ, and what can shadowing not tell you?
    answer: >-
      A shadow model scores live traffic, but its predictions are not used. A canary serves real predictions to a small
      share of users. Shadowing cannot show how users would respond to the new predictions.
    key_points:
      - text: A shadow model scores live traffic without its predictions being used.
        also:
          - Its outputs are only logged.
      - text: A canary serves a small share of users.
        also:
          - A little real traffic gets the new model's answers.
      - text: Shadowing cannot show how users would respond.
        also:
          - It does not measure business impact.
    misconceptions:
      - claim: Shadowing replaces an A/B test.
        correction: Nobody experiences the shadow's decisions.
      - claim: A better offline score makes staged rollout unnecessary.
        correction: Live inputs and latency can still surprise you.
    hint: Think about who sees each model's output.

  - id: ml/batch-vs-online
    difficulty: medium
    question: How do batch and online inference differ, and what is the main advantage of each?
    answer: >-
      Batch inference precomputes predictions on a schedule, while online inference computes them on request. Batch is
      simpler and cheaper to run. Online can use fresh inputs that exist only at request time.
    key_points:
      - text: Batch precomputes on a schedule, while online predicts on request.
        also:
          - One scores ahead of time and the other in real time.
      - text: Batch is simpler and cheaper to run.
        also:
          - Bulk scoring is efficient and has no tight latency budget.
      - text: Online can use fresh inputs.
        also:
          - Real-time scoring reacts to the current context.
    misconceptions:
      - claim: Online inference means that the model learns continuously.
        correction: That is online learning.
      - claim: Batch predictions are slow to serve.
        correction: Serving them is only a look-up.
    hint: Think about when the inputs become known.

  - id: ml/feedback-loop
    difficulty: hard
    question: >-
      A loan model is retrained only on the loans that it approved. What problem builds up, and how could you counter
      it?
    answer: >-
      Rejected applicants never get labels, so the model's mistakes about them are never corrected and reinforce
      themselves. Approve a small, controlled random sample near or below the cut-off to obtain those outcomes.
    key_points:
      - text: Rejected applicants never get labels, so mistakes reinforce themselves.
        also:
          - A feedback loop biases the training data.
      - text: Gather outcomes for some applicants who would be rejected.
        also:
          - Keep a small random exploration group.
    misconceptions:
      - claim: Rejected applicants can be labelled as defaults.
        correction: That teaches the model its own opinions.
      - claim: Good accuracy on approved loans proves it for all applicants.
        correction: They are a selected sample.
    hint: Think about which outcomes you ever observe.
