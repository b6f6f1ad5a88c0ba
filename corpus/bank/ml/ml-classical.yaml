track: ml
topic: ml-classical
title: Classical models
questions:
  - id: ml/bias-variance
    difficulty: easy
    question: What are a model's bias and variance, and how does more complexity affect them?
    answer: >-
      Bias is systematic error from overly simple assumptions. Variance is sensitivity to the particular training
      sample. More complexity usually lowers bias and raises variance.
    key_points:
      - text: Bias is systematic error from simple assumptions.
        also:
          - High bias means underfitting.
      - text: Variance is sensitivity to the training sample.
        also:
          - High variance means fitting noise.
      - text: Complexity usually lowers bias and raises variance.
        also:
          - Flexible models trade bias for variance.
    misconceptions:
      - claim: More data cures high bias.
        correction: It mainly reduces variance.
      - claim: A good model can remove all error.
        correction: Irreducible noise remains.
    hint: Imagine retraining on fresh samples.

  - id: ml/overfitting
    difficulty: easy
    question: >-
      A decision tree scores 100% on training data and 70% on validation. What is happening, and how would you change
      the tree?
    answer: The tree is overfitting by memorising noise. Limit its complexity, for example by capping depth or pruning.
    key_points:
      - text: The tree is overfitting.
        also:
          - It has memorised the training data.
      - text: Limit the tree's complexity.
        also:
          - Prune it or cap its depth.
    misconceptions:
      - claim: A deeper tree would close the gap.
        correction: It would fit more noise.
      - claim: Training accuracy predicts live accuracy.
        correction: Held-out accuracy does.
    hint: How many rows are in each leaf?

  - id: ml/supervised-unsupervised
    difficulty: easy
    question: How do supervised and unsupervised learning differ?
    answer: >-
      Supervised learning predicts a target from labelled examples. Unsupervised learning finds structure in data
      without labels.
    key_points:
      - text: Supervised learning uses labelled examples.
        also:
          - It trains on known answers.
      - text: Unsupervised learning finds structure without labels.
        also:
          - It discovers patterns such as clusters with no target.
    misconceptions:
      - claim: Regression is unsupervised.
        correction: It learns from numeric targets.
      - claim: Clustering and classification are the same.
        correction: Classification has predefined classes.
    hint: What does the training data contain?

  - id: ml/l1-vs-l2
    difficulty: medium
    question: What do L1 and L2 regularisation penalise, and what does each do to the weights?
    answer: >-
      L1 penalises absolute values and drives some weights to exactly zero. L2 penalises squares and shrinks weights
      smoothly without zeroing them.
    key_points:
      - text: L1 penalises absolute values, and L2 penalises squares.
        also:
          - Lasso sums magnitudes, while ridge sums squared weights.
      - text: L1 drives some weights to exactly zero.
        also:
          - Lasso gives sparse models.
      - text: L2 shrinks weights without zeroing them.
        also:
          - Ridge keeps all weights small.
    misconceptions:
      - claim: L2 selects features.
        correction: Its weights stay non-zero.
      - claim: Feature scale is irrelevant to the penalty.
        correction: Scale changes coefficient sizes.
    hint: Compare the slopes near zero.

  - id: ml/logistic-regression
    difficulty: easy
    question: How does logistic regression produce a probability, and which loss trains it?
    answer: It passes a weighted sum of the features through a sigmoid. It is trained by minimising log loss.
    key_points:
      - text: It passes a weighted sum through a sigmoid.
        also:
          - The log-odds are linear in the features.
      - text: It minimises log loss.
        also:
          - It uses cross-entropy, or maximum likelihood.
    misconceptions:
      - claim: The sigmoid makes its boundary curved.
        correction: The boundary is linear in the features.
      - claim: A coefficient is a change in probability.
        correction: It is a change in log-odds.
    hint: Think about the output's range.

  - id: ml/linear-assumptions
    difficulty: medium
    question: >-
      What does classical linear regression assume about the relationship and the errors for its usual tests to hold?
    answer: >-
      The mean outcome is linear in the coefficients. The errors are independent and have constant variance. Exact
      small-sample tests also need normal errors.
    key_points:
      - text: The mean outcome is linear in the coefficients.
        also:
          - The relationship is linear.
      - text: Errors are independent.
        also:
          - There is no autocorrelation.
      - text: Errors have constant variance.
        also:
          - They are homoscedastic.
      - text: Exact tests need normal errors.
        also:
          - Residuals should be roughly Gaussian.
    misconceptions:
      - claim: The features must be normal.
        correction: No such assumption is made.
      - claim: Unequal variance biases the coefficients.
        correction: It invalidates the usual standard errors.
    hint: Picture a healthy residual plot.

  - id: ml/multicollinearity
    difficulty: medium
    question: >-
      A regression's coefficients swing wildly between samples, while its predictions stay steady. What is the likely
      cause, and a fix?
    answer: >-
      The features are highly correlated, so their separate effects are hard to identify. Remove the redundancy or
      stabilise the fit with ridge.
    key_points:
      - text: The features are highly correlated.
        also:
          - It is multicollinearity.
      - text: Remove the redundancy or penalise the weights.
        also:
          - Drop a duplicate feature.
          - Use ridge.
    misconceptions:
      - claim: Collinearity always ruins predictions.
        correction: They can stay accurate.
      - claim: Standardising removes the correlation.
        correction: Correlation ignores scale.
    hint: Could different weights give the same output?

  - id: ml/tree-splits
    difficulty: easy
    question: How does a classification tree choose its splits, and how does it predict?
    answer: >-
      It greedily chooses the feature and threshold that most reduce impurity, then repeats on each side. A row follows
      the splits to a leaf and gets its majority class.
    key_points:
      - text: It picks the split that most reduces impurity.
        also:
          - It maximises information gain or Gini reduction.
      - text: It predicts the majority class of the leaf reached.
        also:
          - A row takes its leaf's commonest label.
    misconceptions:
      - claim: It finds the globally best tree.
        correction: The search is greedy.
      - claim: A feature can be used only once.
        correction: It can be split repeatedly.
    hint: What makes a question useful?

  - id: ml/random-forest
    difficulty: medium
    question: How does a random forest make its trees differ, and why does combining them help?
    answer: >-
      Each tree trains on a bootstrap sample, and each split considers a random subset of features. Averaging the
      decorrelated trees reduces variance.
    key_points:
      - text: Each tree trains on a bootstrap sample.
        also:
          - Rows are resampled with replacement.
      - text: Each split considers a random subset of features.
        also:
          - Columns are sampled too.
      - text: Averaging reduces variance.
        also:
          - The trees' errors partly cancel.
    misconceptions:
      - claim: Adding trees causes overfitting.
        correction: Performance levels off.
      - claim: Each tree corrects the previous one.
        correction: That is boosting.
    hint: Would identical trees help?

  - id: ml/gradient-boosting
    difficulty: medium
    question: How does gradient boosting build its model, and what does the learning rate do?
    answer: >-
      It adds trees one after another, each fitted to the negative gradient of the loss so far. The learning rate
      shrinks each tree's contribution.
    key_points:
      - text: It adds trees one after another.
        also:
          - The ensemble is built sequentially.
      - text: Each tree fits the remaining errors.
        also:
          - Each learns the residuals or negative gradient.
      - text: The learning rate shrinks each tree's contribution.
        also:
          - Smaller steps need more trees.
    misconceptions:
      - claim: Its trees train independently.
        correction: Each depends on those before.
      - claim: More rounds cannot overfit.
        correction: They can, so use early stopping.
    hint: Think about what each tree is trained to predict.

  - id: ml/tree-extrapolation
    difficulty: medium
    question: A random forest learns steadily rising sales from the date. What does it forecast for next year, and why?
    answer: >-
      It forecasts a flat line near the latest training values. Leaves predict constants, so trees cannot extrapolate.
    key_points:
      - text: The forecast is flat near the latest values.
        also:
          - It plateaus.
      - text: Leaves predict constants, so trees cannot extrapolate.
        also:
          - All future dates land in the same leaves.
    misconceptions:
      - claim: Deeper trees would continue the trend.
        correction: Their leaves are still constant.
      - claim: Scaling the date fixes it.
        correction: The splits stay equivalent.
    hint: Follow a future date down a tree.

  - id: ml/feature-scaling
    difficulty: easy
    question: >-
      Your features are age in years and income in pounds. Do k-nearest neighbours and decision trees need them scaled,
      and why?
    answer: >-
      Nearest neighbours needs scaling, because income would dominate the distance. Trees do not, because splits depend
      only on the order of values.
    key_points:
      - text: Nearest neighbours needs scaling, or income dominates distance.
        also:
          - In kNN the larger units swamp the rest.
      - text: Trees need no scaling, as splits depend on order.
        also:
          - Tree thresholds work in any units.
    misconceptions:
      - claim: Every model needs scaling.
        correction: Trees do not.
      - claim: Standardising makes data normal.
        correction: It keeps the shape.
    hint: Convert pounds to pence.

  - id: ml/k-means
    difficulty: easy
    question: Which two steps does k-means repeat, and why run it several times?
    answer: >-
      It assigns each point to the nearest centre, then moves each centre to its points' mean. Different starts reach
      different local optima.
    key_points:
      - text: It assigns points to the nearest centre.
        also:
          - Each point joins its closest centroid.
      - text: It moves each centre to its points' mean.
        also:
          - Centroids are recomputed.
      - text: Different starts reach different local optima.
        also:
          - The result depends on initialisation.
    misconceptions:
      - claim: It discovers the number of clusters.
        correction: You supply k.
      - claim: It always finds the best clustering.
        correction: It finds a local optimum.
    hint: Trace it by hand on a few points, twice.

  - id: ml/ring-clusters
    difficulty: medium
    question: Your data forms two concentric rings. Why does k-means fail, and what would work?
    answer: >-
      K-means assigns by nearest centre, so it makes only convex clusters. A method based on density or connectivity,
      such as DBSCAN, follows the rings.
    key_points:
      - text: K-means makes only convex clusters.
        also:
          - It assumes round blobs.
      - text: Use a density or connectivity method.
        also:
          - Use DBSCAN or spectral clustering.
    misconceptions:
      - claim: More restarts would fix it.
        correction: Two centres always give a straight boundary.
      - claim: DBSCAN needs the number of clusters.
        correction: It needs a radius and a minimum count.
    hint: Where is each ring's mean?

  - id: ml/pca
    difficulty: medium
    question: What directions does PCA find, and how are they computed?
    answer: >-
      It finds orthogonal directions of greatest variance. They are the eigenvectors of the covariance matrix, usually
      found by an SVD of the centred data.
    key_points:
      - text: It finds orthogonal directions of greatest variance.
        also:
          - Components are uncorrelated axes capturing most spread.
      - text: They are eigenvectors of the covariance matrix.
        also:
          - Take the SVD of centred data.
    misconceptions:
      - claim: PCA selects original features.
        correction: It forms linear combinations.
      - claim: The top components always predict best.
        correction: PCA ignores the target.
    hint: Picture a tilted cloud of points.

  - id: ml/svm-kernel
    difficulty: hard
    question: What does an SVM maximise, what are support vectors, and what is the kernel trick?
    answer: >-
      It maximises the margin between classes. Support vectors are the points on or violating the margin, which
      determine the boundary. A kernel computes inner products in a richer space without constructing it.
    key_points:
      - text: It maximises the margin.
        also:
          - It seeks the widest gap between classes.
      - text: Support vectors are the points that determine the boundary.
        also:
          - They lie on or inside the margin.
      - text: A kernel computes inner products in a richer space implicitly.
        also:
          - It gives nonlinear boundaries without building the features.
    misconceptions:
      - claim: Larger C means more regularisation.
        correction: It means less.
      - claim: SVM scores are probabilities.
        correction: They need calibrating.
    hint: Which separating line is safest?

  - id: ml/naive-bayes
    difficulty: medium
    question: >-
      A naive Bayes spam filter gives zero spam probability to any email with a word never seen in spam. Why, and what
      is the fix?
    answer: >-
      It multiplies per-word likelihoods, so one zero wipes out the product. Laplace smoothing adds a small count to
      every word.
    key_points:
      - text: One zero likelihood wipes out the product.
        also:
          - Word probabilities are multiplied together.
      - text: Apply Laplace smoothing.
        also:
          - Add a pseudo-count to every word.
    misconceptions:
      - claim: Taking logarithms fixes it.
        correction: The log of zero is minus infinity.
      - claim: The model assumes words are independent even without conditioning on the class.
        correction: It assumes independence given the class.
    hint: How is the evidence combined?

  - id: ml/choosing-k-neighbours
    difficulty: easy
    question: How does k-nearest neighbours classify a point, and what goes wrong when k is very small or very large?
    answer: It takes a vote among the k closest training points. A small k overfits noise, and a large k underfits.
    key_points:
      - text: The k closest training points vote.
        also:
          - It takes the neighbours' majority label.
      - text: A small k overfits.
        also:
          - Few neighbours give high variance.
      - text: A large k underfits.
        also:
          - Many neighbours oversmooth.
    misconceptions:
      - claim: A larger k is more flexible.
        correction: It is smoother.
      - claim: Choose k by training accuracy.
        correction: That favours one, so use validation.
    hint: Try both extremes.

  - id: ml/curse-of-dimensionality
    difficulty: hard
    question: >-
      What happens to data coverage and to distances as dimensions grow, so that nearest-neighbour methods suffer?
    answer: >-
      The data becomes sparse, since covering the space takes exponentially more points. Distances concentrate, so the
      nearest point is barely nearer than the farthest.
    key_points:
      - text: The data becomes sparse.
        also:
          - Coverage needs exponentially more points.
      - text: Distances become nearly equal.
        also:
          - Near and far lose their contrast.
    misconceptions:
      - claim: Extra features never hurt.
        correction: Irrelevant ones swamp the distance.
      - claim: Neighbours never work in high dimensions.
        correction: They can when intrinsic dimension is low.
    hint: Count the cells of a grid.

  - id: ml/categorical-encoding
    difficulty: easy
    question: A linear model gets colour coded as red 1, green 2 and blue 3. What is wrong, and what should you use?
    answer: The numbers impose a false order and spacing. Use one-hot encoding, with a column for each colour.
    key_points:
      - text: The numbers impose a false order.
        also:
          - The model treats colours as quantities.
      - text: Use one-hot encoding.
        also:
          - Make dummy variables.
    misconceptions:
      - claim: The model knows the numbers are labels.
        correction: It fits one slope.
      - claim: Scaling the codes fixes it.
        correction: The order remains.
    hint: What does one coefficient imply?

  - id: ml/target-encoding
    difficulty: hard
    question: >-
      You replace each merchant id with its mean training label. Training scores soar and validation scores fall. Why,
      how do you encode it safely, and how do you treat rare merchants?
    answer: >-
      Each row's own label leaks into its feature, especially for rare merchants. Compute encodings out of fold, and
      smooth rare merchants towards the global mean.
    key_points:
      - text: Each row's own label leaks into its feature.
        also:
          - The encoding contains the answer.
      - text: Compute encodings out of fold.
        also:
          - Use only other rows' labels.
      - text: Smooth rare merchants towards the global mean.
        also:
          - Shrink small categories to a prior.
    misconceptions:
      - claim: Using only training rows prevents all leakage.
        correction: A row still sees its own label.
      - claim: Rare categories give reliable means.
        correction: They give the noisiest.
    hint: Consider a merchant with one row.

  - id: ml/missing-values
    difficulty: medium
    question: >-
      Income is missing for 30% of rows, mostly for high earners. What is wrong with filling in the mean, and what would
      you add for a predictive model?
    answer: >-
      The values are not missing at random, so the observed mean understates them. Add an indicator so that the model
      can learn from the missingness.
    key_points:
      - text: The observed mean understates the missing incomes.
        also:
          - They are not missing at random, so it is biased.
      - text: Add a missing-value indicator.
        also:
          - Flag the rows that had no income.
    misconceptions:
      - claim: Dropping those rows is unbiased.
        correction: It removes high earners.
      - claim: Mean filling preserves variance.
        correction: It shrinks it.
    hint: Does a blank tell you something?

  - id: ml/feature-importance
    difficulty: hard
    question: A random forest's impurity importance ranks a random id column highly. Why, and what measure is better?
    answer: >-
      Impurity importance favours features with many distinct values, which offer many ways to fit training noise. Use
      permutation importance on held-out data.
    key_points:
      - text: Impurity importance favours features with many distinct values.
        also:
          - High cardinality offers many splits that fit noise.
      - text: Use permutation importance on held-out data.
        also:
          - Shuffle the column and measure the validation drop.
    misconceptions:
      - claim: High importance proves causation.
        correction: It shows only what the model uses.
      - claim: Permutation importance is immune to correlation.
        correction: Correlated features mask one another.
    hint: Compare what a tree can do with this column and with a yes-or-no one.

  - id: ml/mixture-models
    difficulty: hard
    question: How do a Gaussian mixture's assignments differ from those of k-means, and what do the two steps of EM do?
    answer: >-
      A mixture gives soft, probabilistic assignments. The E step computes each component's responsibility for each
      point. The M step refits the parameters using those weights.
    key_points:
      - text: A mixture gives soft assignments.
        also:
          - Points have a probability for each cluster.
      - text: The E step computes responsibilities.
        also:
          - Expectation estimates memberships from current parameters.
      - text: The M step refits parameters using those weights.
        also:
          - Maximisation updates means, covariances and proportions.
    misconceptions:
      - claim: EM finds the global optimum.
        correction: It can stop at a local one.
      - claim: Components must be spherical.
        correction: Full covariances allow ellipses.
    hint: Consider a point between two clusters.

  - id: ml/cold-start
    difficulty: medium
    question: A matrix factorisation recommender never suggests newly added films. Why, and what would you do?
    answer: >-
      It learns item vectors from interactions, and new films have none. Use content features such as genre until
      interactions arrive.
    key_points:
      - text: New films have no interactions to learn from.
        also:
          - It is the cold-start problem.
      - text: Use content features for new films.
        also:
          - Recommend from metadata.
    misconceptions:
      - claim: More latent factors fix it.
        correction: There is still no data.
      - claim: No interactions means users dislike it.
        correction: They may never have seen it.
    hint: Where does a film's vector come from?

  - id: ml/absolute-vs-squared-loss
    difficulty: medium
    question: >-
      Delivery times include a few huge delays. How do squared and absolute loss treat them, and which statistic does
      each loss estimate?
    answer: >-
      Squared loss weights large errors more, so the delays pull its fit further. Squared loss estimates the conditional
      mean, and absolute loss the median.
    key_points:
      - text: Squared loss is more sensitive to the delays.
        also:
          - Absolute loss is more robust to outliers.
      - text: Squared loss estimates the mean.
        also:
          - MSE targets the average.
      - text: Absolute loss estimates the median.
        also:
          - MAE targets the middle value.
    misconceptions:
      - claim: Both give the same predictions.
        correction: They differ on skewed data.
      - claim: Absolute loss ignores outliers.
        correction: It counts them linearly.
    hint: Fit one constant under each.
