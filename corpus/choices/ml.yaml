- id: choice/ml-scale-free-model
  topic: ml-classical
  difficulty: easy
  question: Which model is unaffected by rescaling one feature?
  right:
    text: A decision tree
    why: Splits depend on order.
  wrong:
  - text: Nearest neighbours
    why: Distances change.
  - text: Ridge regression
    why: The penalty depends on scale.
  - text: K-means
    why: Distances change.

- id: choice/ml-stronger-ridge
  topic: ml-classical
  difficulty: medium
  question: What does a stronger ridge penalty typically do?
  right:
    text: It raises bias and lowers variance
    why: The fit is more constrained.
  wrong:
  - text: It lowers bias and variance
    why: Shrinkage adds bias.
  - text: It lowers training error
    why: Training error rises.
  - text: It zeroes most weights
    why: That is lasso.

- id: choice/ml-out-of-bag-share
  topic: ml-classical
  difficulty: hard
  question: About what share of a large data set is absent from one bootstrap sample?
  right:
    text: 37%
    why: The limit is 1/e.
  wrong:
  - text: 63%
    why: That share is present.
  - text: 50%
    why: More than half appear.
  - text: 5%
    why: Repeats displace far more rows.

- id: choice/ml-multi-label-output
  topic: ml-deep-learning
  difficulty: medium
  question: A photo can have several tags at once. Which output suits it?
  right:
    text: A separate sigmoid for each tag
    why: Each tag gets its own probability.
  wrong:
  - text: One softmax over the tags
    why: The tags would compete.
  - text: One linear output
    why: It imposes an order on the tags.
  - text: An argmax layer
    why: It picks one tag and has no useful gradient.

- id: choice/ml-linear-parameters
  topic: ml-deep-learning
  difficulty: easy
  question: How many parameters has a dense layer with 10 inputs, 5 outputs and biases?
  right:
    text: >-
      55
    why: It has 50 weights and 5 biases.
  wrong:
  - text: >-
      50
    why: That omits the biases.
  - text: >-
      60
    why: Biases belong to outputs, not inputs.
  - text: >-
      15
    why: Every input connects to every output.

- id: choice/ml-attention-cost
  topic: ml-deep-learning
  difficulty: hard
  question: Sequence length doubles. How does the number of scores in full self-attention change?
  right:
    text: It quadruples
    why: Every token is scored against every token.
  wrong:
  - text: It doubles
    why: Both queries and keys double.
  - text: It stays the same
    why: That is true of the projection weights.
  - text: It grows eightfold
    why: The growth is quadratic, not cubic.

- id: choice/ml-lower-threshold
  topic: ml-evaluation
  difficulty: easy
  question: You lower a classifier's threshold. Which metric cannot fall?
  right:
    text: Recall
    why: Every positive caught before is still caught.
  wrong:
  - text: Precision
    why: New false positives can lower it.
  - text: Accuracy
    why: New false positives can lower it.
  - text: Specificity
    why: More negatives may be flagged.

- id: choice/ml-f1-value
  topic: ml-evaluation
  difficulty: medium
  question: Precision is 1.0 and recall is 0.25. What is F1?
  right:
    text: >-
      0.4
    why: It is the harmonic mean.
  wrong:
  - text: >-
      0.625
    why: That is the arithmetic mean.
  - text: >-
      0.5
    why: That is the geometric mean.
  - text: >-
      0.25
    why: That is the product.

- id: choice/ml-squared-scores
  topic: ml-evaluation
  difficulty: hard
  question: You square every predicted probability. Which measure is sure to stay the same?
  right:
    text: ROC AUC
    why: The order of the scores is unchanged.
  wrong:
  - text: Log loss
    why: It depends on the values.
  - text: Brier score
    why: It depends on the values.
  - text: Recall at a threshold of 0.5
    why: Scores can cross the threshold.

- id: choice/ml-half-the-effect
  topic: ml-experiments
  difficulty: medium
  question: You halve the minimum detectable effect. What happens to the required sample?
  right:
    text: It quadruples
    why: It scales with the inverse square of the effect.
  wrong:
  - text: It roughly doubles
    why: That ignores the square.
  - text: It halves
    why: Smaller effects need more data.
  - text: It stays the same
    why: Effect size is an input.

- id: choice/ml-relative-lift
  topic: ml-experiments
  difficulty: easy
  question: Conversion rises from 4% to 5%. What is the relative lift?
  right:
    text: 25%
    why: One point divided by four.
  wrong:
  - text: 1%
    why: One point is the absolute change.
  - text: 20%
    why: That divides by the new rate.
  - text: 125%
    why: That is the ratio of the rates.

- id: choice/ml-best-split
  topic: ml-experiments
  difficulty: hard
  question: With fixed traffic and equal variances, which split gives the most power?
  right:
    text: An even split
    why: It minimises the variance of the difference.
  wrong:
  - text: 90% in treatment
    why: The small control is noisy.
  - text: 90% in control
    why: The small treatment group is noisy.
  - text: Two to one
    why: Imbalance raises the variance.

- id: choice/ml-few-shot
  topic: ml-llm
  difficulty: easy
  question: What is few-shot prompting?
  right:
    text: Putting worked examples in the prompt
    why: The model follows them with no training.
  wrong:
  - text: Fine-tuning on a small set of labelled examples
    why: That changes the weights.
  - text: Retrying a request a few times
    why: That adds no examples.
  - text: Limiting the answer's length
    why: That is a token limit.

- id: choice/ml-new-embedding-model
  topic: ml-llm
  difficulty: medium
  question: You switch to an unrelated embedding model with the same dimension. What must you do?
  right:
    text: Re-embed the documents
    why: Queries and documents must share a space.
  wrong:
  - text: Normalise the old vectors
    why: They remain in a different space.
  - text: Lower the similarity threshold
    why: The scores are meaningless.
  - text: Embed just the new queries with it
    why: They would not match the old vectors.

- id: choice/ml-prefix-cache-miss
  topic: ml-llm
  difficulty: hard
  question: Which change stops a long system prompt from benefiting from prefix caching?
  right:
    text: Starting it with the current time
    why: The prefix differs on each request.
  wrong:
  - text: Adding the user's question after it
    why: The prefix is unchanged.
  - text: Raising the temperature
    why: Sampling happens after the prompt is processed.
  - text: Streaming the answer
    why: That affects only delivery.

- id: choice/ml-right-skew
  topic: ml-statistics
  difficulty: easy
  question: Which summary is least affected by one huge outlier?
  right:
    text: The median
    why: It depends on the middle of the order.
  wrong:
  - text: The mean
    why: Every value moves it.
  - text: The range
    why: It uses the extremes.
  - text: The variance
    why: It squares large deviations.

- id: choice/ml-variance-scaling
  topic: ml-statistics
  difficulty: medium
  question: X has variance 4. What is the variance of 3X + 2?
  right:
    text: >-
      36
    why: Scaling by 3 multiplies variance by 9.
  wrong:
  - text: >-
      12
    why: The factor must be squared.
  - text: >-
      38
    why: A shift adds no variance.
  - text: >-
      144
    why: This squares the variance too.

- id: choice/ml-null-p-values
  topic: ml-statistics
  difficulty: hard
  question: How are a continuous test's p-values distributed when the null is true?
  right:
    text: Uniformly between zero and one
    why: Each threshold is crossed at its own rate.
  wrong:
  - text: Normally around a half
    why: They have no central peak.
  - text: Clustered near one
    why: All ranges of equal width are equally likely.
  - text: Clustered near zero
    why: That suggests a real effect.
