ml/bias-variance:
  plainly: What are the two sources of model error?
  assume: Take the classical view.
  why: Expected squared error is squared bias plus variance plus noise.
  example: A straight line through a curve has high bias.

ml/overfitting:
  plainly: Why the gap, and what helps?
  assume: The split was random.
  why: An unrestricted tree can fit even random labels.
  example: Require 20 rows in every leaf.

ml/supervised-unsupervised:
  plainly: What does each kind learn from?
  assume: Leave out reinforcement learning.
  why: Self-supervised learning makes targets from the data itself.
  example: Spam filtering is supervised, and customer segmentation is usually not.

ml/l1-vs-l2:
  plainly: How do lasso and ridge differ?
  assume: The model is linear.
  why: L1's pull stays constant near zero, while L2's fades.
  example: Lasso may keep 20 of 1,000 features.

ml/logistic-regression:
  plainly: How does this classifier predict and learn?
  assume: There are two classes.
  why: On separable data, unpenalised weights grow without limit.
  example: A coefficient of 0.69 about doubles the odds per unit.

ml/linear-assumptions:
  plainly: When can you trust a regression's p-values?
  assume: No feature is redundant.
  why: Robust standard errors cope with unequal variance.
  example: A funnel of residuals shows changing variance.

ml/multicollinearity:
  plainly: Why are the weights unstable?
  assume: It is ordinary least squares.
  why: Variance inflation factors reveal it.
  example: Total area and living area can trade weight freely.

ml/tree-splits:
  plainly: How is a tree built and used?
  assume: Assume CART.
  why: Greedy search can miss interactions such as XOR.
  example: An even two-class node has Gini impurity 0.5.

ml/random-forest:
  plainly: Why is a forest better than a tree?
  assume: Use the standard algorithm.
  why: Correlation between trees limits the gain.
  example: Each tree omits about 37% of rows, which give an out-of-bag score.

ml/gradient-boosting:
  plainly: How does boosting learn?
  assume: The base models are trees.
  why: It is gradient descent in the space of functions.
  example: Predicting 80 for a true 100 leaves a target of 20.

ml/tree-extrapolation:
  plainly: What happens beyond the training dates?
  assume: Date is the only feature.
  why: Model the trend separately and fit trees to what remains.
  example: If targets peak at 500, no forecast exceeds 500.

ml/feature-scaling:
  plainly: Which model cares about units?
  assume: Distance is Euclidean.
  why: Penalised linear models are sensitive to scale too.
  example: A 100-pound gap outweighs a 50-year gap.

ml/k-means:
  plainly: How does k-means work, and why restart it?
  assume: The value of k is given.
  why: The k-means++ method spreads out the starting centres.
  example: Points 1, 2, 9 and 10 give centres 1.5 and 9.5.

ml/ring-clusters:
  plainly: How do you separate the rings?
  assume: A clear gap divides them.
  why: DBSCAN struggles when densities differ greatly.
  example: K-means cuts both rings in half.

ml/pca:
  plainly: What does PCA do, and how?
  assume: Features have comparable scales.
  why: The same directions minimise squared reconstruction error.
  example: Height and weight may collapse into one size axis.

ml/svm-kernel:
  plainly: What are the main ideas of an SVM?
  assume: There are two classes.
  why: The kernel matrix grows quadratically with the rows.
  example: An RBF kernel separates concentric rings.

ml/naive-bayes:
  plainly: Why can one word overrule the rest?
  assume: It uses raw counts.
  why: Smoothing corresponds to a Dirichlet prior.
  example: With 900 tokens and 100 vocabulary words, add-one gives an unseen word 1/1,000.

ml/choosing-k-neighbours:
  plainly: How does kNN work, and what does k change?
  assume: Neighbours count equally.
  why: Nearly all its cost falls at prediction time.
  example: With k equal to all rows, it predicts the majority class.

ml/curse-of-dimensionality:
  plainly: Why are many features a problem?
  assume: Features vary independently.
  why: Learnt embeddings work because they concentrate on meaningful structure.
  example: Ten bins on each of ten axes make ten billion cells.

ml/categorical-encoding:
  plainly: Is numbering the colours safe?
  assume: There are three colours.
  why: With an intercept and no penalty, drop one column.
  example: Green becomes `[0, 1, 0]`.

ml/target-encoding:
  plainly: Why does this encoding backfire?
  assume: Many merchants are rare.
  why: CatBoost uses only earlier rows in a random order.
  example: A merchant with one fraudulent sale is encoded as 1.

ml/missing-values:
  plainly: How should you treat these blanks?
  assume: Blanks occur in production too.
  why: Many boosting libraries learn a branch for missing values.
  example: Add an `income_missing` column.

ml/feature-importance:
  plainly: Why does a useless column look useful?
  assume: The trees are deep.
  why: Permute correlated features as a group.
  example: Shuffling the id leaves validation accuracy about the same.

ml/mixture-models:
  plainly: How does a mixture model cluster?
  assume: The number of components is fixed.
  why: An EM iteration never lowers the likelihood.
  example: A point may belong 70% to one component and 30% to another.

ml/cold-start:
  plainly: Why are new films ignored?
  assume: The model uses only ids.
  why: Some exploration traffic gathers the first interactions.
  example: Start a sequel from the vectors of similar films.

ml/absolute-vs-squared-loss:
  plainly: How does the loss change the prediction?
  assume: The delays are real.
  why: Huber loss is quadratic near zero and linear beyond.
  example: For 10, 10 and 100, the best constants are 40 and 10.
