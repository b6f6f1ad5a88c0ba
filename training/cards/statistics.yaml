# Model-written and model-labelled.
"What is overfitting?":
  - reference: "The model learns noise in the training data, so it does well there but badly on new data."
    answers:
      - ["5", "memorises, doesn't generalise"]
      - ["5", "Overfitting is when a model is so flexible that it fits the quirks of its training set, giving low training error and high test error. Regularisation helps."]
      - ["5", "like learning last year's exam by heart and then flunking this year's"]
      - ["5", "great on train, bad on unseen exmaples"]
      - ["4", "The model fits the training data too closely."]
      - ["3", "when test accuracy is low"]
      - ["2", "It is a common problem in machine learning that practitioners must watch for."]
      - ["1!", "The model is too simple to capture the pattern even in the training data."]
      - ["1!", "The model does badly on training data but well on new data."]
      - ["1", "noise training data model new"]
"Which measure of centre is most robust to outliers?":
  - reference: "Median"
    answers:
      - ["5", "the median"]
      - ["5", "The measure of centre most robust to outliers is the median, as it depends only on the order of the values."]
      - ["5", "the middle value once sorted"]
      - ["5", "meadian"]
      - ["4", "median, or maybe a trimmed something"]
      - ["3!", "The median, which is the most frequent value."]
      - ["2", "The one that isn't affected much by extreme values."]
      - ["1!", "Mean"]
      - ["1!", "The standard deviation is the most robust."]
      - ["0", "not sure sorry"]
"What is a p-value?":
  - reference: "The probability of a result at least as extreme as the observed one, assuming the null hypothesis is true."
    answers:
      - ["5", "P(data this extreme | null)"]
      - ["5", "A p-value is the chance of getting a test statistic as extreme as ours or more so if the null holds. A small one counts as evidence against the null."]
      - ["5", "how often luck alone would give a gap this big if there were really no effect"]
      - ["5", "prob of seeing this or more extreem under H0"]
      - ["4", "How likely your data is under the null."]
      - ["3", "a number you compare to 0.05 to decide on significance"]
      - ["2", "It's a value that statisticians report to show the quality of their results."]
      - ["1!", "The probability that the null hypothesis is true."]
      - ["1", "probability extreme null observed hypothesis"]
      - ["1!", "The size of the effect in the population."]
"Precision vs recall?":
  - reference: "Precision is the share of predicted positives that are correct. Recall is the share of actual positives that are found."
    answers:
      - ["5", "TP/(TP+FP) vs TP/(TP+FN)"]
      - ["5", "Precision tells you how many flagged items were truly positive, while recall tells you how many of the true positives were flagged. The threshold trades one for the other."]
      - ["5", "precision: when it raises the alarm is it right. recall: how many of the real cases did it catch"]
      - ["5", "precison is hurt by false positives, recall by false negatives"]
      - ["4", "precision is about being right and recall is about finding them all"]
      - ["3", "Recall is the fraction of real positives found."]
      - ["2", "They are two metrics for evaluating how well a classifier is performing."]
      - ["1!", "Recall is the share of predicted positives that are correct. Precision is the share of actual positives found."]
      - ["1", "predicted actual positives share correct"]
      - ["1!", "Precision is the number of decimals and recall is the memory used."]
"Why hold out a test set?":
  - reference: "To get an unbiased estimate of performance on unseen data."
    answers:
      - ["5", "to measure generalisation"]
      - ["5", "We hold out a test set because training scores are optimistic; data the model never saw shows how it will do in real use."]
      - ["5", "you need fresh questions to tell if it really learned or just memorised"]
      - ["5", "honest eval on new exmaples"]
      - ["4", "To detect overfitting."]
      - ["3!", "to check on unseen data and keep tuning hyperparameters on it"]
      - ["2", "Because testing is an important stage of every machine learning project."]
      - ["1!", "To give the model extra data to train on in the last epoch."]
      - ["1", "unbiased of the unseen and estimate data"]
      - ["1!", "To get an estimate of performance on the data it trained on."]
"L1 vs L2 regularisation?":
  - reference: "L1 penalises absolute weights and drives some to exactly zero. L2 penalises squared weights and shrinks them all smoothly."
    answers:
      - ["5", "L1 sparse, L2 just shrinks"]
      - ["5", "L1 adds the sum of absolute values to the loss and so selects features, whereas L2 adds the sum of squares and keeps weights small but nonzero."]
      - ["5", "lasso throws features out altogether, ridge turns them all down a bit"]
      - ["5", "l1 = |w| gives zeros, l2 = w^2 gives small wieghts"]
      - ["4", "L1 uses absolute values and L2 uses squares."]
      - ["3", "L1 does feature selection"]
      - ["2", "Both are kinds of regularisation, which is used to improve models."]
      - ["1!", "L2 drives weights to exactly zero. L1 penalises squared weights and shrinks them smoothly."]
      - ["1!", "L1 applies to the first layer and L2 to the second layer."]
      - ["1", "absolute squared zero weights shrinks"]
"What is a Type I error?":
  - reference: "False positive"
    answers:
      - ["5", "a false positive"]
      - ["5", "A Type I error is rejecting the null hypothesis when it is actually true, and its probability is alpha."]
      - ["5", "claiming there's an effect when there isnt one"]
      - ["5", "wrongly rejecting H0"]
      - ["4", "the error whose rate is alpha"]
      - ["3!", "A false positive, which is when you miss a real effect."]
      - ["2", "It is the first of the two errors that can be made in a test."]
      - ["1!", "False negative"]
      - ["1!", "Failing to reject the null hypothesis when it's false."]
      - ["0", "a typo?"]
"How does gradient descent work?":
  - reference: "Repeatedly compute the gradient of the loss and step the parameters the opposite way, scaled by the learning rate."
    answers:
      - ["5", "w -= lr * grad, repeat"]
      - ["5", "Gradient descent works by taking the derivative of the loss for each weight and moving a little in the negative direction until it converges, perhaps to a local minimum."]
      - ["5", "feel which way the error slopes and keep taking small steps downhill"]
      - ["5", "iterativly update params against the gradient"]
      - ["4", "It adjusts the weights bit by bit to reduce the loss."]
      - ["3!", "compute the gradient and step in the direction that the loss rises"]
      - ["2", "It's an optimisation algorithm that descends by making use of gradients."]
      - ["1!", "It tries every combination of parameters and keeps the best one."]
      - ["1", "loss gradient learning rate parameters step"]
      - ["1!", "It lowers the learning rate until the data reaches zero."]
"What does the central limit theorem say?":
  - reference: "The distribution of the sample mean approaches normal as n grows, whatever the population's shape (given finite variance)."
    answers:
      - ["5", "means of large samples are about normal"]
      - ["5", "The central limit theorem says that averages of many independent draws are roughly normally distributed even when the data aren't, with spread sigma over root n."]
      - ["5", "add up enough random things and the total follows a bell curve"]
      - ["5", "sampling dist of the mean goes gausian for big n"]
      - ["4", "Sample means are normally distributed."]
      - ["3", "things tend to a normal distribution"]
      - ["2", "It is a central result about limits on which much of statistics depends."]
      - ["1!", "Any data set becomes normally distributed if you collect enough of it."]
      - ["1", "sample normal mean population variance n"]
      - ["1!", "No value can lie more than three deviations from the centre."]
"Supervised vs unsupervised learning?":
  - reference: "Labelled vs unlabelled data"
    answers:
      - ["5", "labels vs no labels"]
      - ["5", "Supervised learning trains on inputs with known targets, as in classification, whereas unsupervised learning finds structure without targets, as in clustering."]
      - ["5", "in the first you give it the right answers, in the second it finds patterns by itself"]
      - ["5", "only supervised has lables"]
      - ["4", "classification vs clustering"]
      - ["3", "Supervised predicts a target."]
      - ["2", "They're the two main families of learning, with different amounts of supervision."]
      - ["1!", "Unlabelled vs labelled data"]
      - ["1!", "In supervised learning an engineer watches the run, and unsupervised runs overnight."]
      - ["1", "data learning labelled supervised"]
"Explain the bias-variance trade-off.":
  - reference: "Simple models have high bias and underfit. Complex ones have high variance and overfit. Total error is lowest somewhere between."
    answers:
      - ["5", "more complexity: less bias, more variance"]
      - ["5", "The bias-variance trade-off is that making a model more flexible reduces systematic error but makes it more sensitive to the sample, so we look for the balance."]
      - ["5", "too rigid misses the pattern, too bendy chases noise, you want the middle"]
      - ["5", "simple = bias/underfit, complex = varience/overfit"]
      - ["4", "Lowering one tends to raise the other."]
      - ["3", "high variance means overfitting"]
      - ["2", "It's a trade-off that has to be made between the bias and the variance."]
      - ["1!", "Simple models have high variance and overfit. Complex ones have high bias and underfit."]
      - ["1!", "Being fair to all groups of people requires more varied data."]
      - ["1", "bias variance error complex simple underfit"]
"Why is accuracy misleading on imbalanced data?":
  - reference: "Always predicting the majority class scores high while missing every minority case."
    answers:
      - ["5", "majority guessing looks great"]
      - ["5", "Accuracy is misleading on imbalanced data because the common class dominates it, so a useless model can score well. Precision and recall are more informative."]
      - ["5", "if 1 in 100 is fraud, saying \"never fraud\" gets 99% and catches nothing"]
      - ["5", "can be high even if you ignore the rare class completly"]
      - ["4", "The big class dominates."]
      - ["3", "you should use F1 instead"]
      - ["2", "Because the data is imbalanced, accuracy gives a misleading picture."]
      - ["1!", "Always predicting the minority class scores high."]
      - ["1", "majority minority class high predicting"]
      - ["1!", "Accuracy can't be computed unless the classes are of equal size."]
"What is the range of Pearson's r?":
  - reference: "-1 to 1"
    answers:
      - ["5", "[-1, 1]"]
      - ["5", "Pearson's r ranges from -1 for a perfect negative line to +1 for a perfect positive one, with 0 meaning no linear relation."]
      - ["5", "minus one up to plus one"]
      - ["5", "|r| <= 1"]
      - ["4", "up to 1 in size, can be negative I think"]
      - ["3!", "-1 to 1, where -1 means no correlation"]
      - ["2", "It lies in a fixed range that shows how strong the correlation is."]
      - ["1!", "0 to 100"]
      - ["1!", "It can be any real number, depending on the units."]
      - ["0", "who is Pearson"]
"How does k-fold cross-validation work?":
  - reference: "Split the data into k parts. Train on k-1 and validate on the other, rotating through all of them, then average the scores."
    answers:
      - ["5", "hold out each fold in turn, average"]
      - ["5", "K-fold cross-validation works by fitting the model k times, each time leaving out a different fold for evaluation, and reporting the mean. Five or ten is typical."]
      - ["5", "cut it in 5 chunks, every chunk gets a go as the exam while the rest are the study material"]
      - ["5", "k splits, train on the rest test on one, repeat k times and avarage"]
      - ["4", "Split into k parts, train on most and test on one."]
      - ["3", "you divide the data into k groups"]
      - ["2", "The model is validated across the folds to make sure that it's valid."]
      - ["1!", "Train on all the data k times and keep the best training score."]
      - ["1!", "Each point is given the class of its k closest neighbours."]
      - ["1", "k parts train validate average scores"]
"Why do neural networks need non-linear activations?":
  - reference: "Without them, stacked layers collapse into one linear function."
    answers:
      - ["5", "otherwise it's just linear"]
      - ["5", "Networks need non-linear activations because a composition of linear maps is still linear, so depth would add nothing and XOR couldn't be learned."]
      - ["5", "so they can fit curvy relationships rather than only straight lines"]
      - ["5", "w/o them many layers = one matrix multipy"]
      - ["4", "To learn complex patterns."]
      - ["3!", "to model non-linear things and to guarantee a convex loss"]
      - ["2", "Activations are needed in order to activate the neurons of the network."]
      - ["1!", "With them, stacked layers collapse into one linear function."]
      - ["1", "layers linear function stacked of the"]
      - ["1!", "They reduce the number of weights that have to be stored."]
"What is a confounder?":
  - reference: "A third variable that influences both the supposed cause and the outcome."
    answers:
      - ["5", "common cause of both"]
      - ["5", "A confounder is a variable that affects both treatment and outcome, creating an association that isn't causal. Randomisation deals with it."]
      - ["5", "like hot weather driving both ice cream sales and drownings so they look linked"]
      - ["5", "hidden factor behind x and y"]
      - ["4", "An outside variable that distorts the relationship."]
      - ["3", "another variable that affects the outcome"]
      - ["2", "Something that confounds the researchers when they do a study."]
      - ["1!", "A third variable that's unrelated to both the cause and the outcome."]
      - ["1!", "A data point lying far away from all the others."]
      - ["1", "variable outcome cause third both"]
"About what share of a normal distribution lies within two standard deviations of the mean?":
  - reference: "95%"
    answers:
      - ["5", "~95"]
      - ["5", "The share within two standard deviations is about 95 percent, compared with 68 for one and 99.7 for three."]
      - ["5", "nineteen out of twenty"]
      - ["5", "0.954"]
      - ["4", "a bit over 90%"]
      - ["3!", "95%, and the same for every distribution"]
      - ["2", "Most of it, as the bell curve is concentrated near the mean."]
      - ["1!", "68%"]
      - ["1!", "About 50% lies within two standard deviations."]
      - ["0", "can I use a calculator"]
"Bagging vs boosting?":
  - reference: "Bagging trains models independently on bootstrap samples and averages them, cutting variance. Boosting trains them in sequence, each fixing the last one's errors, cutting bias."
    answers:
      - ["5", "parallel averaging vs sequential error-fixing"]
      - ["5", "Bagging fits many learners on resampled data and votes, like a random forest, while boosting adds learners one at a time to correct earlier mistakes, like XGBoost."]
      - ["5", "bagging is a crowd voting separately, boosting is a relay where each works on what the previous got wrong"]
      - ["5", "bagging independant models on random samples, boosting each learns from the residuals"]
      - ["4", "Bagging reduces variance and boosting reduces bias."]
      - ["3", "boosting focuses on previous mistakes"]
      - ["2", "Both are ensemble methods that are popular in competitions."]
      - ["1!", "Boosting trains models independently and averages them. Bagging trains them in sequence."]
      - ["1", "bootstrap variance bias sequence errors models"]
      - ["1!", "Bagging counts words and boosting speeds up the GPU."]
"What does PCA do?":
  - reference: "Reduces dimensions by projecting onto orthogonal directions of greatest variance."
    answers:
      - ["5", "projects onto max-variance axes"]
      - ["5", "What PCA does is find uncorrelated linear combinations of the features ordered by variance, so you can keep the first few and lose little."]
      - ["5", "squeezes many columns into a few new ones that keep most of the spread"]
      - ["5", "dimention reduction keeping the most variance"]
      - ["4", "Dimensionality reduction."]
      - ["3!", "reduces dimensions by choosing the features that best predict the label"]
      - ["2", "It analyses the principal components that are present in the data."]
      - ["1!", "It projects onto the directions of least variance to add dimensions."]
      - ["1", "orthogonal variance directions dimensions"]
      - ["1!", "It assigns each point to one of k clusters."]
"What is data leakage?":
  - reference: "Information that won't be available at prediction time gets into training, inflating the scores."
    answers:
      - ["5", "test or future info gets into training"]
      - ["5", "Data leakage is when the model is trained with information it shouldn't have, such as the target or test rows, so validation looks far better than production."]
      - ["5", "the model accidentally gets a peek at the answers"]
      - ["5", "using features you wouldnt know yet when predicting, so results look to good"]
      - ["4", "When train and test overlap."]
      - ["3", "something that makes your scores too high"]
      - ["2", "It's when the data leaks somewhere in the machine learning pipeline."]
      - ["1!", "Rows are gradually lost from the dataset during training."]
      - ["1", "prediction time training scores information"]
      - ["1!", "The model forgets old examples as it learns new ones."]
"Which function turns logits into a probability distribution over classes?":
  - reference: "Softmax"
    answers:
      - ["5", "softmax"]
      - ["5", "The function that turns logits into class probabilities is softmax, which makes them positive and sum to one."]
      - ["5", "exponentiate each and divide by the total"]
      - ["5", "soft max"]
      - ["4", "the multi-class version of sigmoid"]
      - ["3", "sigmoid"]
      - ["2", "An activation function placed in the last layer of the network."]
      - ["1!", "ReLU"]
      - ["1!", "Argmax turns them into a probability for every class."]
      - ["0", "idk"]
"How does dropout reduce overfitting?":
  - reference: "It randomly zeroes units during training, so the network can't rely on any one of them. It acts like an ensemble."
    answers:
      - ["5", "random unit masking stops co-adaptation"]
      - ["5", "Dropout reduces overfitting by switching off a random subset of neurons at each step, forcing redundant features. At inference they are all used."]
      - ["5", "players keep getting benched at random so the team learns not to depend on a star"]
      - ["5", "turns off random nuerons in training so it learns robust features"]
      - ["4", "It randomly turns off neurons."]
      - ["3!", "it randomly drops units, permanently deleting them from the model"]
      - ["2", "It is a regularisation technique and so it makes the model overfit less."]
      - ["1!", "It drops the training examples that have the highest loss."]
      - ["1", "units ensemble training network randomly"]
      - ["1!", "It stops training as soon as the validation loss goes up."]
"Describe the k-means algorithm.":
  - reference: "Pick k centroids. Assign each point to the nearest, move each centroid to the mean of its points, and repeat until stable."
    answers:
      - ["5", "assign to nearest centre, recompute, repeat"]
      - ["5", "The k-means algorithm starts from k random centres and alternates between assigning points and updating centres to the cluster mean. It finds a local optimum."]
      - ["5", "drop k pins, each dot joins its closest pin, slide pins to the middle of their group, again till nothing moves"]
      - ["5", "init centriods, assign, average, loop till convergance"]
      - ["4", "It groups points into k clusters by their nearest centroid."]
      - ["3", "a clustering algorithm with k groups"]
      - ["2", "It's an algorithm which makes use of k different means."]
      - ["1!", "It labels a point by majority vote of its k nearest labelled neighbours."]
      - ["1", "centroid mean nearest points k stable"]
      - ["1!", "Assign each point to the farthest centroid and stop."]
"What happens if the learning rate is too high?":
  - reference: "Overshoots, may diverge"
    answers:
      - ["5", "it diverges"]
      - ["5", "If the learning rate is too high the updates jump past the minimum, so the loss oscillates or blows up to NaN."]
      - ["5", "steps are so big it bounces around and never settles"]
      - ["5", "overshoots the minumum"]
      - ["4", "training is unstable"]
      - ["3!", "It overshoots because the steps are too small."]
      - ["2", "The model learns at a rate that is higher than it should be."]
      - ["1!", "It converges very slowly and smoothly in tiny steps."]
      - ["1!", "The model reaches the global minimum sooner every time."]
      - ["0", "my laptop gets hot"]
"What is statistical power?":
  - reference: "Probability of detecting an effect that really exists (1 - beta)."
    answers:
      - ["5", "1 - P(type II)"]
      - ["5", "Statistical power is the probability of rejecting the null when it is false. It rises with sample size and effect size, and 80% is a usual target."]
      - ["5", "how likely your study is to spot a real difference"]
      - ["5", "chance of correctly rejecting a false nul"]
      - ["4", "How sensitive the test is."]
      - ["3", "it goes up with a bigger sample"]
      - ["2", "It describes how powerful the statistics in a study are."]
      - ["1!", "Probability of detecting an effect that doesn't exist."]
      - ["1!", "The exponent to which a variable is raised in a regression."]
      - ["1", "beta effect probability exists"]
"Why scale features before k-NN?":
  - reference: "It uses distances, so features with big ranges would dominate."
    answers:
      - ["5", "large-range features swamp the distance"]
      - ["5", "We scale features before k-NN because neighbours are chosen by distance, and without scaling the units decide which feature matters most."]
      - ["5", "otherwise salary in dollars drowns out age in years when judging who's similar"]
      - ["5", "so each feature counts equaly in the distance"]
      - ["4", "Because it's distance based."]
      - ["3!", "so no feature dominates and its gradient descent converges"]
      - ["2", "Scaling is a standard preprocessing step which should always be carried out."]
      - ["1!", "So that features with big ranges will dominate."]
      - ["1", "distances ranges features big"]
      - ["1!", "To turn the numbers into categories."]
"What ROC AUC does a random classifier get?":
  - reference: "0.5"
    answers:
      - ["5", ".5"]
      - ["5", "A random classifier gets an AUC of about 0.5, since its ROC curve follows the diagonal."]
      - ["5", "one half"]
      - ["5", "50%"]
      - ["4", "the area under the diagonal"]
      - ["3!", "0.5, but only when the classes are balanced"]
      - ["2", "A rather poor one, since it is only guessing."]
      - ["1!", "0"]
      - ["1!", "A random classifier gets an AUC of 1.0."]
      - ["0", "hello"]
"What is the vanishing gradient problem?":
  - reference: "Gradients shrink as they are multiplied back through many layers. The early layers then barely learn."
    answers:
      - ["5", "gradients get tiny, early layers stall"]
      - ["5", "The vanishing gradient problem is that backprop multiplies many small derivatives, so the first layers get almost no update. ReLU and residual links help."]
      - ["5", "the error signal fades on its way back so the front of a deep net hardly changes"]
      - ["5", "grads go to ~0 in deep nets so weights dont update"]
      - ["4", "The gradients become very small."]
      - ["3", "a problem of deep nets with sigmoids"]
      - ["2", "It is a problem in which the gradient has a tendency to vanish."]
      - ["1!", "Gradients grow as they are multiplied back, so the weights blow up."]
      - ["1", "layers gradients multiplied early learn"]
      - ["1!", "The gradients are erased when the GPU runs out of memory."]
"Standard deviation vs standard error?":
  - reference: "SD is the spread of individual observations. SE is the spread of an estimate such as the mean, SD/sqrt(n)."
    answers:
      - ["5", "spread of data vs spread of the mean"]
      - ["5", "Standard deviation describes how much the data vary, while standard error describes how precise the sample mean is and shrinks as n grows."]
      - ["5", "first is how different people are, second is how much your average would wobble if you redid the survey"]
      - ["5", "sd for observations, se for the estimater = sd/root n"]
      - ["4", "SE = SD / sqrt(n)"]
      - ["3", "SD measures how spread out the data is."]
      - ["2", "Both are standard quantities that are reported in scientific papers."]
      - ["1!", "SE is the spread of individual observations. SD is the spread of the mean."]
      - ["1", "spread mean sqrt observations estimate"]
      - ["1!", "Standard error is the number of mistakes made in data entry."]
"What is the advantage of transfer learning?":
  - reference: "Reusing a pretrained model needs much less data and compute."
    answers:
      - ["5", "less data, less training"]
      - ["5", "The advantage of transfer learning is that features learned on a big dataset carry over, so you can fine-tune quickly with few labels."]
      - ["5", "you don't start from zero so a few hundred pictures can be enough"]
      - ["5", "pretrained wieghts save time and labels"]
      - ["4", "It trains faster."]
      - ["3!", "needs less data and can never overfit"]
      - ["2", "It allows the learning to be transferred, which is very advantageous."]
      - ["1!", "Reusing a pretrained model needs much more data and compute."]
      - ["1", "pretrained compute data model"]
      - ["1!", "It lets you copy files between GPUs more quickly."]
"What does naive Bayes assume?":
  - reference: "Conditionally independent features"
    answers:
      - ["5", "features independent given class"]
      - ["5", "Naive Bayes assumes that, once the class is known, the features are independent, so their likelihoods can be multiplied."]
      - ["5", "within spam, seeing one word tells you nothing about the others"]
      - ["5", "conditional independance"]
      - ["4", "independence"]
      - ["3!", "Independent features, and that all classes must be equally likely."]
      - ["2", "It makes a naive assumption which is rarely true in practice."]
      - ["1!", "Strongly correlated features"]
      - ["1!", "It assumes the residuals have constant variance."]
      - ["0", "Bayes was a priest I think"]
"Why randomise assignment in an experiment?":
  - reference: "It balances known and unknown confounders across groups. Differences in outcome can then be attributed to the treatment."
    answers:
      - ["5", "removes confounding"]
      - ["5", "We randomise assignment so that the groups are alike on average in everything but the treatment, which avoids selection bias and permits causal claims."]
      - ["5", "a coin flip means the only systematic difference is the thing you're testing"]
      - ["5", "makes groups comparible so effect is causal"]
      - ["4", "To avoid bias."]
      - ["3!", "it balances groups and guarantees a significant result"]
      - ["2", "Because randomness is an essential ingredient of good scientific practice."]
      - ["1!", "So that the sickest people end up in the treatment group."]
      - ["1", "confounders groups treatment outcome unknown"]
      - ["1!", "To increase the size of the sample."]
"What does R-squared measure?":
  - reference: "Proportion of variance in the outcome explained by the model."
    answers:
      - ["5", "variance explained"]
      - ["5", "R-squared measures the fraction of the variation in y that the regression accounts for, one minus residual over total sum of squares."]
      - ["5", "how much of the ups and downs in the target your line captures"]
      - ["5", "1 - SSres/SStot"]
      - ["4", "Goodness of fit."]
      - ["3!", "variance explained, which proves x causes y"]
      - ["2", "It's the square of R and is shown in the regression output."]
      - ["1!", "Proportion of variance in the outcome left unexplained by the model."]
      - ["1!", "The slope of the regression line."]
      - ["1", "model of the outcome and proportion"]
"List three ways to handle missing values.":
  - reference: "Drop the rows, impute (mean, median etc.), add a missing indicator."
    answers:
      - ["5", "delete, impute, flag"]
      - ["5", "Three ways to handle missing values are removing those rows, filling with the median, and predicting them from the other columns."]
      - ["5", "throw out incomplete records, fill in a best guess, or use a model that copes with gaps"]
      - ["5", "drop colum, knn imputation, seperate \"unknown\" category"]
      - ["4", "drop them or fill with the mean"]
      - ["3", "Imputation."]
      - ["2!", "impute, raise the learning rate, add layers, shuffle"]
      - ["2", "Missing values should be handled carefully with an appropriate method."]
      - ["1!", "Precision, recall and F1."]
      - ["0", "my data is never missing"]
"What is the F1 score?":
  - reference: "Harmonic mean of precision and recall."
    answers:
      - ["5", "2PR/(P+R)"]
      - ["5", "The F1 score is the harmonic mean of precision and recall, so it is high only when both of them are."]
      - ["5", "2TP over 2TP+FP+FN"]
      - ["5", "harmonic avg of recall n precison"]
      - ["4", "A metric that combines precision and recall."]
      - ["3!", "the arithmetic mean of precision and recall"]
      - ["2", "A score that tells you how good the model is."]
      - ["1!", "Harmonic mean of bias and variance."]
      - ["1!", "The percentage of all predictions that are correct."]
      - ["0", "Verstappen is leading"]
"How does self-attention work?":
  - reference: "Each token's query is compared with every token's key. The softmaxed scores weight a sum of the values."
    answers:
      - ["5", "softmax(QK^T/sqrt d)V"]
      - ["5", "Self-attention works by projecting tokens to queries, keys and values, taking dot products for weights, and mixing the values. Several heads do this in parallel."]
      - ["5", "every word rates how relevant the others are and becomes a blend of them by those ratings"]
      - ["5", "query key similarity gives wieghts for averaging values"]
      - ["4", "Each token looks at all the others to see which matter."]
      - ["3", "it uses queries, keys and values"]
      - ["2", "The model pays attention to itself, which is the basis of transformers."]
      - ["1!", "Tokens are read one at a time and a hidden state is passed along."]
      - ["1", "token softmax scores sum of the key"]
      - ["1!", "The model checks its own answers and retrains on its mistakes."]
"Does correlation imply causation?":
  - reference: "No (confounding, reverse causation)"
    answers:
      - ["5", "no"]
      - ["5", "Correlation does not imply causation, because a third factor, reverse causality or chance could produce it."]
      - ["5", "two things can move together without one driving the other"]
      - ["5", "nope could be a confouder"]
      - ["4", "not usually"]
      - ["3!", "No, unless r is above 0.9."]
      - ["2", "Correlation and causation are both ways in which variables are related."]
      - ["1!", "Yes, if significant"]
      - ["1!", "It does, since one variable changes whenever the other one does."]
      - ["1", "correlation implying causation"]
"Parameter vs hyperparameter?":
  - reference: "Parameters are learned from data; hyperparameters are set before training."
    answers:
      - ["5", "learned vs chosen"]
      - ["5", "A parameter, like a weight, is fitted during training, whereas a hyperparameter, like the learning rate, is picked by you and tuned on validation data."]
      - ["5", "the model works out the first kind itself, the second are knobs you turn"]
      - ["5", "params come from training, hyperparms you configure"]
      - ["4", "weights vs things like learning rate"]
      - ["3", "Parameters are the weights."]
      - ["2", "Both are values that have an influence on how the model behaves."]
      - ["1!", "Hyperparameters are learned from data; parameters are set before training."]
      - ["1!", "A hyperparameter is a parameter with a very large value."]
      - ["1", "learned set data training before"]
"What is the bootstrap?":
  - reference: "Resampling the data with replacement many times. The spread of the statistic over the resamples estimates its uncertainty."
    answers:
      - ["5", "resample with replacement to get error bars"]
      - ["5", "The bootstrap is a method that draws many same-size samples with replacement and recomputes the statistic, giving confidence intervals without a formula."]
      - ["5", "redraw from your own data over and over, repeats allowed, and see how much the answer moves"]
      - ["5", "sampling w/ replacment to estimate the sampling distribution"]
      - ["4", "Sampling with replacement."]
      - ["3!", "resampling without replacement to get confidence intervals"]
      - ["2", "A clever statistical method that is widely used now that computers are fast."]
      - ["1!", "Collecting new data from the population until the result is significant."]
      - ["1", "statistic spread uncertainty data replacement"]
      - ["0", "A CSS framework for responsive sites."]
"Which distribution models the count of independent events in a fixed interval?":
  - reference: "Poisson"
    answers:
      - ["5", "poisson"]
      - ["5", "The distribution for counts of independent events at a constant rate is the Poisson, whose mean equals its variance."]
      - ["5", "Pois(lambda)"]
      - ["5", "poison distribution"]
      - ["4", "the lambda one where mean equals variance"]
      - ["3!", "Poisson, which is continuous"]
      - ["2", "A discrete distribution that's suitable for counting events."]
      - ["1!", "Exponential"]
      - ["1!", "Such counts are modelled by the uniform distribution."]
      - ["0", "blank"]
