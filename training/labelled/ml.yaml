# Model-written and model-labelled.
ml/aa-test:
  - {kind: terse, marks: "++", answer: "identical variant in both arms. sanity check that the platform doesn't invent winners"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Both groups see the same thing, to validate the system. A single significant result proves there's a bug."}
  - {kind: half, marks: "+.", answer: "you split people but show them exactly the same page"}
ml/absolute-vs-squared-loss:
  - {kind: terse, marks: "+++", answer: "MSE dragged by the big ones, gives average. MAE shrugs, gives 50th percentile"}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "Squared loss is hit much harder by the delays. It estimates the median, and absolute loss the mean."}
  - {kind: half, marks: "+..", answer: "Square punishes the huge delays much more than absolute does."}
ml/accuracy-imbalance:
  - {kind: phone, marks: "++", answer: "return false gets u 99 too. look at pr auc for the frauds"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Always saying legit scores the same. Measure precision and recall, after balancing the test set so precision is realistic."}
  - {kind: half, marks: "+.", answer: "A model which approves everything has the same score."}
ml/activations:
  - {kind: phone, marks: "++", answer: "matrices just multiply into one matrix. activations put bends in so it can fit curves"}
  - {kind: spoken, marks: "++", answer: "you've really only got one linear layer however deep, the activation is what makes it nonlinear"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Enough linear layers can approximate anything. Activations are there to speed up training."}
ml/adam:
  - {kind: plain, marks: "++", answer: "A moving mean of g, which keeps you rolling the same way, and one of g squared, whose root divides each weight's step."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "mean gradient for momentum, mean squared gradient for per weight scaling, so the learning rate never needs tuning"}
  - {kind: half, marks: "+.", answer: "one's an average of recent gradients, that's momentum, I forget the other"}
ml/attention-scaling:
  - {kind: non-native, marks: "++", answer: "Sum of d products has variance d. Without dividing, softmax goes almost one-hot and gradient dies."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Scores grow with dimension and would saturate softmax, killing gradients. The division is also what makes the weights sum to one."}
  - {kind: half, marks: ".+", answer: "otherwise softmax gets too peaky and barely any gradient flows"}
ml/backpropagation:
  - {kind: spoken, marks: "+++", answer: "it gets dL/dw for all the weights, multiplying local derivatives from the output back, and then SGD steps downhill"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "It finds the loss gradient per weight by the chain rule going backwards, then you add the gradient to the weights to lower the loss."}
  - {kind: half, marks: "+..", answer: "tells you how much each weight affects the loss"}
ml/bandits:
  - {kind: non-native, marks: "+++", answer: "It sends more and more people to who is winning, so less money is wasted, but you know less precisely how big is the difference."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It moves traffic to better arms, always playing only the current leader. Less regret, worse effect estimates."}
  - {kind: half, marks: "++.", answer: "adapts the split toward the winner so u lose fewer conversions"}
ml/base-rate:
  - {kind: non-native, marks: "++", answer: "Near one in six. Healthy people are so many that their 495 false alarms beat the 99 sick."}
  - {kind: terse, marks: "++", answer: "~17%. rare disease, so most positives come from the healthy"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's 99%, since that is the sensitivity, and how rare the disease is doesn't come into it."}
ml/batch-size:
  - {kind: plain, marks: "+++", answer: "You get a steadier gradient and keep the GPU busier, but use more VRAM."}
  - {kind: terse, marks: "+++", answer: "smoother gradients, more samples per second, risk of OOM"}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Big batches make the gradient noisier, but save memory because there are fewer of them."}
ml/batch-vs-layer-norm:
  - {kind: non-native, marks: "++++", answer: "BN takes per channel over all samples of batch, in test uses saved moving averages. LN takes inside one sample over its features, no change in test."}
  - {kind: swapped, marks: "xx++", untrue: true, answer: "Batch norm goes over one example's features, layer norm over the batch. At inference batch norm uses running averages and layer norm is unchanged."}
  - {kind: half, marks: "++..", answer: "bn is down the batch dimension, ln is across each samples features"}
ml/batch-vs-online:
  - {kind: plain, marks: "+++", answer: "Batch scores everyone overnight, which is cheap and easy. Online scores when asked, so it can use what the user just did."}
  - {kind: phone, marks: "+++", answer: "batch = nightly job, low cost. online = per request, sees up to the second data"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Online inference means the model retrains with each request, and batch means its weights are frozen."}
ml/bayesian-vs-frequentist:
  - {kind: plain, marks: "+++", answer: "To a frequentist it is one unknown constant. A Bayesian spreads belief over its values, then multiplies that prior by the likelihood for a posterior."}
  - {kind: terse, marks: "+++", answer: "freq: constant. bayes: random variable, posterior ∝ prior × likelihood"}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Frequentists give the parameter a distribution, while Bayesians treat it as one fixed number with no distribution."}
ml/bessel-correction:
  - {kind: phone, marks: "++", answer: "points sit closer to their own avg than the true one so youd undershoot. n-1 makes it correct in expectation"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "The mean uses a degree of freedom, so n-1 makes the variance unbiased, and the standard deviation too."}
  - {kind: half, marks: ".+", answer: "It is so that the estimator has no bias."}
ml/bias-variance:
  - {kind: terse, marks: "+++", answer: "bias: consistently off because model too rigid. variance: fit jumps when you retrain on other rows. richer model, first down, second up"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "Bias is being consistently off from a too simple model, variance is changing with each training set. Adding complexity pushes bias up and variance down."}
  - {kind: half, marks: "+..", answer: "Bias is the error you always get because the model is too crude for the pattern."}
ml/bootstrap:
  - {kind: spoken, marks: "+++", answer: "redraw n from your n with repeats allowed, thousands of times, note the median each time, and chop two and a half percent off each end"}
  - {kind: swapped, marks: "x++", untrue: true, answer: "Draw many same-sized samples without replacement, take each median, and use the 2.5 and 97.5 percentiles."}
  - {kind: half, marks: "+..", answer: "resample n rows with replacement loads of times"}
ml/calibration:
  - {kind: terse, marks: "+++", answer: "inflated. bin predictions vs real rates on untouched holdout, then fit isotonic there"}
  - {kind: swapped, marks: "x+.", untrue: true, answer: "They come out too low. Check with a reliability plot on data with the real class mix."}
  - {kind: half, marks: "+..", answer: "It will think positives are much more common than they are."}
ml/categorical-encoding:
  - {kind: plain, marks: "++", answer: "It implies blue is three times red with green between. Give each colour its own 0/1 column."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "invents a ranking. one hot it, or standardise the codes which also removes the ordering"}
  - {kind: half, marks: "+.", answer: "well it's going to think blue is bigger than red, which is meaningless"}
ml/causal-mask:
  - {kind: terse, marks: "+++", answer: "forgot the look-ahead mask. it reads the answer, not there when sampling. -inf above the diagonal pre softmax"}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "No causal mask, so it copies future tokens it won't have later. Set the future scores to zero before softmax."}
  - {kind: half, marks: "+..", answer: "I bet you left out the causal mask somewhere."}
ml/central-limit-theorem:
  - {kind: spoken, marks: "+++", answer: "average enough draws and that average is bell shaped, as long as they're independent, from the same distribution, and variance isn't infinite"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Means of iid finite-variance draws tend to normal, and 30 observations is always enough."}
  - {kind: half, marks: "+..", answer: "sample averages look gaussian for big n"}
ml/chi-squared:
  - {kind: phone, marks: "++", answer: "chi2 on the crosstab, actual cells vs what youd get if plan had nothing to do with country"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Chi-squared, observed against expected under independence. The p-value tells you how strong the association is."}
  - {kind: half, marks: "+.", answer: "I would apply the chi-square test on this."}
ml/choosing-k-neighbours:
  - {kind: spoken, marks: "+++", answer: "you ask the k most similar examples and go with the majority, tiny k chases noise, huge k blurs everything into the commonest class"}
  - {kind: terse, marks: "+++", answer: "majority of nearest k. k=1 high variance, big k high bias"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "A small k is too simple and underfits, and a large k is so flexible that it memorises the data."}
ml/chunk-size:
  - {kind: spoken, marks: "+++", answer: "too tiny and you can't tell what it's about, too big and the useful bit drowns, so try a few sizes on real questions and measure recall"}
  - {kind: phone, marks: "+++", answer: "small cuts answers in half, big is mostly irrelevant filler. sweep it on an eval set"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "Large chunks have no downside, so simply make each one as big as the context window."}
ml/cold-start:
  - {kind: plain, marks: "++", answer: "Nobody has rated them, so their factors are unlearnt. Fall back on genre, cast and plot."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "cold start, no views yet. use metadata, or raising the number of latent factors fixes it too"}
  - {kind: half, marks: "+.", answer: "there's just no watch history for them yet so it has nothing to go on"}
ml/collider-bias:
  - {kind: terse, marks: "++", answer: "inversely. to clear the bar with poor coding you must talk well, so the filter creates it"}
  - {kind: swapped, marks: "x+", untrue: true, answer: "They become positively correlated, because hiring is a collider and selecting on it creates an association."}
  - {kind: half, marks: "+.", answer: "among the hires the good coders tend to be worse talkers"}
ml/confidence-interval:
  - {kind: phone, marks: "++", answer: "redo the study loads of times and 19 in 20 intervals catch the truth. 4x data, half as wide"}
  - {kind: swapped, marks: "+x", untrue: true, answer: "Across repeated samples 95% of intervals cover the parameter. Four times the data makes it a quarter as wide."}
  - {kind: half, marks: ".+", answer: "It becomes two times more narrow, by square root."}
ml/conv-parameters:
  - {kind: terse, marks: "+++", answer: "(3*3*3+1)*16 = 448. resolution irrelevant"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "448, from 27 weights and a bias per filter. Image size doesn't matter, but stride 2 would halve the count."}
  - {kind: half, marks: "..+", answer: "Size of the picture changes nothing, the count I don't know."}
ml/conversation-memory:
  - {kind: phone, marks: "+++", answer: "u resend the full transcript each time til it wont fit the window. compress the old part into a summary"}
  - {kind: spoken, marks: "+++", answer: "every call carries everything said so far, eventually you blow the token limit, so keep just the last few turns"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "The model remembers your earlier calls so only the new message is sent. It fails from rate limits, so retry."}
ml/convolutions:
  - {kind: plain, marks: "++", answer: "They only look at neighbouring pixels, and one kernel slides over the whole picture."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "local receptive fields and shared weights, which makes them rotation invariant too"}
  - {kind: half, marks: ".+", answer: "you reuse the same little set of weights everywhere in the picture"}
ml/correlation-causation:
  - {kind: plain, marks: "++", answer: "Fans of the app would do both anyway. Prompt a random half and compare retention."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "engagement confounds it. ab test it, or just get more logs since confounding vanishes at scale"}
  - {kind: half, marks: "+.", answer: "well the people who switch them on are probably keener to begin with"}
ml/cost-threshold:
  - {kind: terse, marks: "++", answer: "0.1. break-even: 90p = 10(1-p)"}
  - {kind: spoken, marks: "++", answer: "anything over ten percent, because there letting it through and flagging it both cost nine pounds on average"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 1, answer: "Flag above 0.9, since misses are so expensive that you want a higher bar."}
ml/cross-validation:
  - {kind: non-native, marks: "++", answer: "Cut in k parts, each part is one time the exam and others are for learning. The mean is less dependent on luck."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Rotate the held-out fold and average for a steadier estimate, then you should ship the model from the best fold."}
  - {kind: half, marks: "+.", answer: "five chunks, train on four score on the fifth, rotate"}
ml/cuped:
  - {kind: plain, marks: "+++", answer: "You subtract what each user's previous month predicts, leaving less noise. That month came before assignment, so the treatment can't have touched it."}
  - {kind: terse, marks: "+++", answer: "regress out pre-period metric, tighter CI. covariate predates treatment so no bias"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "It reweights by engagement during the test to enlarge the true effect while variance stays the same, and in-test covariates are safe."}
ml/curse-of-dimensionality:
  - {kind: non-native, marks: "++", answer: "The space becomes almost empty, volume explodes, and all points look about same far from each other."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "Points get very sparse, and the ratio of farthest to nearest distance grows without limit."}
  - {kind: half, marks: "+.", answer: "you need exponentially more rows to fill the space"}
ml/debug-rag:
  - {kind: terse, marks: "++", answer: "see if gold passage is in top k. then hand-feed it; still wrong = generator"}
  - {kind: non-native, marks: "++", answer: "I look if the good paragraph arrived. After I give it manually and see if model still mistakes."}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "There is no need to separate them, since a bigger model makes up for most retrieval misses."}
ml/difference-in-differences:
  - {kind: plain, marks: "++", answer: "Take how much this country moved minus how much a similar one moved. You assume they would have tracked each other otherwise."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "treated change minus control change, assuming parallel trends. they also have to start at the same level"}
  - {kind: half, marks: ".+", answer: "the big assumption is they'd have trended the same way without it"}
ml/double-softmax:
  - {kind: spoken, marks: "++", answer: "cross entropy does its own softmax inside so you've squashed it two times, just hand it z"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Softmax happens twice, so pass logits. The target also has to be one-hot, as class indices aren't supported."}
  - {kind: half, marks: ".+", answer: "take the .softmax call out and give it z"}
ml/drift:
  - {kind: phone, marks: "++++", answer: "data drift P(x) moves, spot with ks tests vs training. concept drift P(y|x) moves, spot when error on new labels climbs"}
  - {kind: plain, marks: "++++", answer: "With data drift the incoming features look different, so compare histograms with training. With concept drift identical features mean a different outcome, so watch accuracy as truth arrives."}
  - {kind: wrong, marks: "xx..", untrue: true, answer: "Data drift is when the input to label relationship changes, and concept drift is when just the feature distribution moves."}
ml/dropout:
  - {kind: spoken, marks: "+++", answer: "it knocks out random neurons each step so the net can't lean on any one and generalises better, and at test time you keep them all"}
  - {kind: non-native, marks: "+++", answer: "In training some outputs are put to 0 by chance, this fights overfit. In prediction it does nothing."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It permanently deletes the weakest neurons, and goes on deleting them at inference."}
ml/embeddings:
  - {kind: phone, marks: "++", answer: "list of floats where related texts end up near each other. encode the query, grab closest docs"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A vector capturing meaning. Rank by cosine to the query, and any two models' vectors can be compared."}
  - {kind: half, marks: "+.", answer: "It is numbers which represent the sense, similar sentences are near."}
ml/error-types:
  - {kind: terse, marks: "++", answer: "I: crying wolf. II: wolf is there and you miss it"}
  - {kind: non-native, marks: "++", answer: "First is seeing an effect which not exists, second is not seeing one which exists."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Type I is missing a real effect, and type II is a false alarm."}
ml/eval-vs-no-grad:
  - {kind: phone, marks: "+++", answer: "still in train mode so new mask each call. do .eval(). no_grad just means no graph gets built"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Dropout is live in training mode, so call eval. no_grad stops gradient tracking, which eval also does."}
  - {kind: half, marks: ".+.", answer: "You have to call model.eval() before running it."}
ml/feature-importance:
  - {kind: spoken, marks: "++", answer: "an id has loads of unique values so there's always some lucky cut, better to scramble the column on validation data and see what you lose"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Gini importance likes high cardinality. Use held-out permutation importance, which is unaffected by correlated features."}
  - {kind: half, marks: "+.", answer: "so many possible thresholds that it can fit noise with them"}
ml/feature-scaling:
  - {kind: phone, marks: "++", answer: "knn yes, pounds would drown out age. trees no, they just threshold one column so only ranking matters"}
  - {kind: spoken, marks: "++", answer: "for neighbours you do, else it's basically only comparing salaries, but a tree finds the same cut whatever the units"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Trees need scaling or they always split on income, while kNN normalises distances by itself."}
ml/feedback-loop:
  - {kind: terse, marks: "++", answer: "never see how declined people would do, so blind spots lock in. randomly lend to a few of them"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Rejects get no outcomes, so errors reinforce. Approve a random few, or label all rejects as defaults, which is just as unbiased."}
  - {kind: half, marks: "+.", answer: "it never finds out it was wrong about the people it turned down, so that snowballs"}
ml/full-weeks:
  - {kind: spoken, marks: "++", answer: "Saturday shoppers act differently and you've got none, so I'd plan seven or fourteen days"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "It misses weekend behaviour, so run whole weeks. After two weeks a false positive is impossible."}
  - {kind: half, marks: ".+", answer: "id have planned on two complete weeks from the start"}
ml/gradient-accumulation:
  - {kind: non-native, marks: "+++", answer: "Do backward on 8 small batches with loss/8, only after make the step. BatchNorm is the problem, it sees just 32."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "Accumulate eight micro-batches, each loss over eight, then step. Layer norm breaks it, while batch norm is fine."}
  - {kind: half, marks: "+..", answer: "run 8 backward passes then one optimizer step"}
ml/gradient-boosting:
  - {kind: plain, marks: "+++", answer: "You keep appending small trees, each predicting what the ensemble still gets wrong, multiplied by the rate so it only corrects part way."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Trees go in sequence on the residuals, each scaled down by the rate. Extra rounds can never overfit."}
  - {kind: half, marks: "++.", answer: "one tree at a time, each trained on whats left over from the earlier ones"}
ml/grouped-split:
  - {kind: plain, marks: "++", answer: "One person's scans land on both sides, so it learns who they are. Use GroupKFold on patient id."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "same ppl in train and test. split by patient, or stratify by label which does the same job"}
  - {kind: half, marks: ".+", answer: "I'd keep all of a person's pictures on one side of the split"}
ml/guardrail-metrics:
  - {kind: terse, marks: "++", answer: "primary = what you call the win on. guardrails = stuff you mustn't break, eg latency"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The primary decides success and guardrails catch side damage. Every guardrail has to significantly improve before you launch."}
  - {kind: half, marks: "+.", answer: "Primary is the number which says if we won."}
ml/hallucination:
  - {kind: non-native, marks: "+++", answer: "It only continues with what sounds right. Give it the true refund document and permit it to answer I don't know."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It predicts plausible text. Retrieve the real policy and let it abstain. With retrieval it cannot hallucinate."}
  - {kind: half, marks: ".+.", answer: "id paste the actual policy into the prompt"}
ml/hash-assignment:
  - {kind: plain, marks: "++", answer: "Returning visitors land in the same bucket with nothing stored, and the salt stops the same people being grouped together in every test."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "hash keeps it sticky, salt reshuffles per test, which means two features can never interact"}
  - {kind: half, marks: "+.", answer: "so you see the same version every time you come back"}
ml/hybrid-search:
  - {kind: non-native, marks: "++", answer: "For the embedding all codes look almost same. I add also classic text index and fuse the two lists."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Embeddings blur rare ids. Add BM25 and sum the raw scores, as both run from zero to one."}
  - {kind: half, marks: ".+", answer: "run bm25 alongside the vectors and merge results"}
ml/inconclusive-result:
  - {kind: phone, marks: "++", answer: "no, could easily be +5. rerun with way more users"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "No, it's inconclusive, p says there's a 30% chance of no effect. Run a larger test."}
  - {kind: half, marks: "+.", answer: "He is not right, absence of evidence only, plus 6 is still possible."}
ml/intention-to-treat:
  - {kind: terse, marks: "++", answer: "those 20% are the keen ones anyway. whole arm vs whole arm"}
  - {kind: phone, marks: "++", answer: "ppl who opt in arent random, so compare by bucket whether they used it or not"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "That comparison is fine since dropping non-users only removes noise. Compare adopters with control."}
ml/interference:
  - {kind: non-native, marks: "++", answer: "Discount people take the cars, so control finds less and looks worse. Better to randomise entire cities."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "They compete for the same drivers. Use a switchback, or a bigger sample, which washes that bias out."}
  - {kind: half, marks: ".+", answer: "flip the whole city on and off in random time slots"}
ml/k-means:
  - {kind: spoken, marks: "+++", answer: "so label everything by its closest centre, re-average each group, go again, and you rerun because a bad seed gets stuck in a poor solution"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Assign to nearest centroid, recompute means. Restarts avoid bad local minima. It works out the number of clusters itself."}
  - {kind: half, marks: "++.", answer: "Points go to closest centre, after the centre goes to average of them."}
ml/kv-cache:
  - {kind: spoken, marks: "+++", answer: "it keeps K and V for everything so far so you only process the newest token, and you pay in GPU memory as the context gets longer"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Past keys and values, avoiding prefix recomputation, so each step is O(1) in context length. Memory grows with length."}
  - {kind: half, marks: "+..", answer: "holds each layers keys and values from previous tokens"}
ml/l1-vs-l2:
  - {kind: non-native, marks: "+++", answer: "L1 adds sum of |w|, so many coefficient disappear completely. L2 adds sum of w^2, they become small but stay alive."}
  - {kind: swapped, marks: "+xx", untrue: true, misconception: 0, answer: "L1 uses absolute values, L2 squares. L2 zeroes weights so selects features, L1 only makes them smaller."}
  - {kind: half, marks: "+..", answer: "one charges for magnitudes, thats l1, and l2 charges for the squares"}
ml/latency:
  - {kind: phone, marks: "++++", answer: "first token waits on reading the prompt, so cache that prefix. rest is one token at a time, so make replies briefer"}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "Prefill drives first token, so cache the prompt. Output length drives the rest, so shorten it. Streaming also cuts total generation time."}
  - {kind: half, marks: "++..", answer: "it has to chew through the whole prompt before it starts, so trim that"}
ml/learning-rate:
  - {kind: non-native, marks: "++", answer: "Step size is too big, it jumps over the valley and lands each time higher."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "lr too high so it overshoots. once its NaN a few more epochs will bring it back"}
  - {kind: half, marks: "+.", answer: "I would turn the learning rate down first of all."}
ml/linear-assumptions:
  - {kind: terse, marks: "++++", answer: "straight-line mean; residuals unrelated to each other, same spread everywhere, bell shaped"}
  - {kind: plain, marks: "++++", answer: "The expected y is a linear combination of the terms, and the noise is iid Gaussian with one shared sigma."}
  - {kind: wrong, marks: "..x.", untrue: true, misconception: 0, answer: "Every predictor has to be normally distributed, and the error spread should grow with the prediction."}
ml/linearity-of-expectation:
  - {kind: non-native, marks: "++", answer: "One person. Each has chance 1/100 and expectations can be summed, so 100 times 1/100."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "One. Sum a hundred indicators of mean 1/100, and those indicators are independent of each other."}
  - {kind: half, marks: "+.", answer: "I think it comes out as just one person"}
ml/llm-as-judge:
  - {kind: plain, marks: "+++", answer: "It tends to pick whichever comes first and whichever is wordier. Have people grade a sample and see how often it matches."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "position and length bias. compare with human ratings. with enough test cases the length bias averages out"}
  - {kind: half, marks: ".+.", answer: "it usually likes the longer answer, I know that much"}
ml/logistic-regression:
  - {kind: plain, marks: "++", answer: "Compute w.x + b, squash it with 1/(1+e^-z), and fit by minimising negative log-likelihood."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "sigmoid of a linear score, cross entropy loss, solved in closed form with the normal equations"}
  - {kind: half, marks: "+.", answer: "You take a linear score and the logistic curve squashes it between zero and one."}
ml/lora:
  - {kind: non-native, marks: "+++", answer: "Big matrix is not touched, we learn two thin ones, B times A, added to it. Adam states exist only for these."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Freeze the base and train low-rank adapters, so few gradients are stored. It also shrinks the base model itself."}
  - {kind: half, marks: "+..", answer: "you leave the original weights locked, not sure about the rest"}
ml/loss-broadcasting:
  - {kind: non-native, marks: "++", answer: "Column minus row makes 3x3 table of all pairs. Do pred.view(-1) before."}
  - {kind: terse, marks: "++", answer: "(3,1)-(3,) expands to (3,3). use y[:, None]"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 1, answer: "That is only float32 rounding in the subtraction. Use double precision and it goes away."}
ml/mean-vs-median:
  - {kind: non-native, marks: "++", answer: "The middle one, 40, because the rich person drags average to 200."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Median, since 850 inflates the mean, even though half the values always fall below the mean."}
  - {kind: half, marks: "+.", answer: "id go with the median for this one"}
ml/missing-values:
  - {kind: phone, marks: "++", answer: "the blanks are rich ppl so the avg is way too low for them. add an is_null column"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "The mean understates those incomes. Add a missing flag, or drop the rows, which is unbiased."}
  - {kind: half, marks: ".+", answer: "I would put one boolean feature saying the income was absent."}
ml/missing-zero-grad:
  - {kind: terse, marks: "+++", answer: "6.0, 2+2+2 piles up in .grad. opt.zero_grad() each iteration"}
  - {kind: phone, marks: "+++", answer: "six, torch sums into grad instead of replacing so u reset it every step"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "It prints 2.0 as backward overwrites the gradient, so a loop needn't do anything."}
ml/mixed-precision:
  - {kind: spoken, marks: "+++", answer: "it's quicker and takes less memory, but in fp16 tiny gradients flush to zero so you multiply the loss up, and bf16 has fp32's range anyway"}
  - {kind: phone, marks: "+++", answer: "speed + vram. small grads round to 0 in half unless scaled. bf16 keeps 8 exponent bits"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "It improves accuracy, and bfloat16 skips scaling because it has more mantissa bits than float16, with the same range."}
ml/mixture-models:
  - {kind: non-native, marks: "+++", answer: "Each point belongs with percentages, not to one only. E calculates these percentages, M re-estimates the Gaussians weighted by them."}
  - {kind: terse, marks: "+++", answer: "fractional membership. E: posterior per point. M: weighted means, covariances, mixing weights"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "A mixture puts each point in exactly one cluster. E eliminates outliers and M merges nearby clusters."}
ml/mle-vs-map:
  - {kind: terse, marks: "+++", answer: "argmax p(D|w) vs argmax p(D|w)p(w). log of normal prior is the squared penalty"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "MLE maximises the likelihood, MAP multiplies in a prior, and L2 corresponds to a Laplace prior."}
  - {kind: half, marks: "++.", answer: "MLE makes the data most likely, MAP does that weighted by a prior"}
ml/multicollinearity:
  - {kind: phone, marks: "++", answer: "some columns carry nearly the same info, keep one of them or add an l2 penalty"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It is collinearity. Use ridge, or just z-score the columns, which removes their correlation."}
  - {kind: half, marks: "+.", answer: "I think two predictors are moving almost together, so model cannot separate them."}
ml/multiple-comparisons:
  - {kind: non-native, marks: "++", answer: "Almost two thirds, 1 - 0.95^20. I would test each at 0.0025."}
  - {kind: swapped, marks: "x+", untrue: true, misconception: 1, answer: "It's certain, 20 times 5% is 100%. Control it with Bonferroni."}
  - {kind: half, marks: ".+", answer: "id use a holm or bonferroni correction"}
ml/naive-bayes:
  - {kind: phone, marks: "++", answer: "its all multiplied so a single 0 kills it. start every count at 1"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "One zero factor zeroes the product. Use add-one smoothing, though switching to logs alone also solves it."}
  - {kind: half, marks: ".+", answer: "You should add small fake count for all the words."}
ml/novelty-effect:
  - {kind: phone, marks: "++", answer: "ppl poke at it cos its new. leave a holdout for months and see where it levels off"}
  - {kind: spoken, marks: "++", answer: "sounds like the shine wore off, just curiosity, so keep it going till the curve flattens and use that"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The sample grew, which always shrinks a lift. Week one is the true lasting effect."}
ml/overfit-one-batch:
  - {kind: plain, marks: "+++", answer: "Any healthy net can learn ten examples by heart. If not, the code is broken. If so, go look at the dataset or hyperparameters."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "should hit zero loss. if not theres a bug. if it does, labels are proven right and its a tuning issue"}
  - {kind: half, marks: "+..", answer: "well it ought to be able to memorise a handful of examples"}
ml/overfitting:
  - {kind: phone, marks: "++", answer: "its learnt the rows by heart, id set max_depth and a bigger min leaf size"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Overfit, so prune it back. Standardising the features also helps since tree splits are dominated by big units."}
  - {kind: half, marks: "+.", answer: "so it's basically just learned the training set by heart, noise and all"}
ml/p-value:
  - {kind: plain, marks: "+++", answer: "If nothing were going on, how often you would see data this striking or more. Under alpha, you reject that no-effect hypothesis."}
  - {kind: swapped, marks: "xx+", untrue: true, misconception: 0, answer: "its the probability the null is true given your data. below alpha you reject the null"}
  - {kind: half, marks: "..+", answer: "if it's under point oh five you reject the null"}
ml/paired-test:
  - {kind: terse, marks: "++", answer: "one-sample t on the 40 deltas. slow-vs-fast query differences cancel out"}
  - {kind: non-native, marks: "++", answer: "Paired t-test, because each query is compared with itself, so their different speeds not add noise."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Use Welch's two-sample test, since the before and after runs are independent samples."}
ml/pca:
  - {kind: plain, marks: "++", answer: "Perpendicular axes along which the cloud is most stretched. Subtract the means and run an SVD."}
  - {kind: phone, marks: "++", answer: "right angle axes ordered by how much spread they keep, eigendecompose the cov matrix"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "PCA picks the original columns that best predict the label, by ranking their correlation with it."}
ml/peeking:
  - {kind: non-native, marks: "++", answer: "Every look is new chance for luck, so fake winners are much more than 5%. Decide n before and wait."}
  - {kind: terse, marks: "++", answer: "type I error balloons. precommit to n or use alpha spending"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Nothing goes wrong, the error rate is 5% whenever you look, so stop as soon as it's significant."}
ml/poisson-vs-binomial:
  - {kind: plain, marks: "++", answer: "Binomial is how many of n separate yes-or-no tries come off. Poisson is how many calls arrive in an hour at a steady rate."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "binomial counts successes in n independent trials, poisson is the waiting time between events"}
  - {kind: half, marks: "+.", answer: "binomial's like how many heads out of ten flips"}
ml/positional-encoding:
  - {kind: plain, marks: "++", answer: "Attention sees a bag of words, so you add a sine-wave vector for each slot to its embedding."}
  - {kind: terse, marks: "++", answer: "attention is permutation equivariant. use RoPE on q and k"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The encoder reads tokens one by one so it knows the order already, and nothing has to be supplied."}
ml/practical-significance:
  - {kind: spoken, marks: "++", answer: "with that many users you can detect basically anything, so turn the lift into money and see if it covers the upkeep"}
  - {kind: non-native, marks: "++", answer: "Because n is enormous, error is tiny. I launch only if the gain pays the maintenance."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Such a small p means the effect is large and important, so launch whatever it costs."}
ml/precision-recall:
  - {kind: terse, marks: "++++", answer: "P 0.8: of those flagged, how many real. R 0.4: of real ones, how many flagged"}
  - {kind: swapped, marks: "xxxx", untrue: true, answer: "Precision is 40%, how many real positives we found. Recall is 80%, how many alerts were right."}
  - {kind: half, marks: "++..", answer: "i get 0.8 precision and 0.4 recall"}
ml/prompt-injection:
  - {kind: phone, marks: "+++", answer: "indirect injection, to the llm its all just text so it cant tell orders from content. make a human confirm every send"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Prompt injection, as data and instructions share a channel. Require approval to send, though a strict system prompt fully blocks it."}
  - {kind: half, marks: "+..", answer: "That is what is called a prompt injection attack."}
ml/prompt-regression:
  - {kind: terse, marks: "++", answer: "replay a few hundred real requests through both, grade by rubric, see what broke"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Run both on a representative set with pass criteria and check regressions. MMLU scores predict your app just as well."}
  - {kind: half, marks: "+.", answer: "I would run old and new on many real cases from the logs."}
ml/quantisation:
  - {kind: plain, marks: "+++", answer: "Roughly 14 gigs, down to three and a half, and the answers may get a bit worse."}
  - {kind: terse, marks: "+++", answer: "14GB vs 3.5GB. some accuracy loss"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It is 112 GB and 28 GB, and quantising is lossless so there's no risk."}
ml/rag:
  - {kind: plain, marks: "+++", answer: "Cut the files into passages and index them, look up the best matches for the question, and paste those in for the model to answer from."}
  - {kind: terse, marks: "+++", answer: "split, embed, store. fetch top k for query. generate with them in context"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "You train the model on your documents, and it answers from its updated weights with nothing added to the prompt."}
ml/rag-permissions:
  - {kind: spoken, marks: "++", answer: "once it's in the prompt someone can talk it out of the model, so the search itself should only return what that person's allowed to read"}
  - {kind: plain, marks: "++", answer: "Asking nicely is not access control. Apply the caller's ACLs in the index query."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The instruction is reliable, and only the source links leak. Enforce it by hiding citations in the interface."}
ml/rag-vs-fine-tuning:
  - {kind: terse, marks: "++", answer: "prices: look up live, weights would go stale. voice: tune, it picks up tone from samples"}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 0, answer: "Fine-tune on prices so it reliably knows them, and use retrieval for the style."}
  - {kind: half, marks: "+.", answer: "prices I'd fetch at query time because then you just update the table"}
ml/random-forest:
  - {kind: non-native, marks: "+++", answer: "Each tree see rows drawn with replacement, and at each node only few random columns. In the vote their individual noise cancels."}
  - {kind: terse, marks: "+++", answer: "bagged rows, random column subset per node, averaging cuts variance"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 1, answer: "Each new tree concentrates on what the previous one got wrong, so the mistakes are gradually corrected."}
ml/randomisation-unit:
  - {kind: spoken, marks: "+++", answer: "one person's views hang together, so your error bars are too tight and you see fake wins, I'd bootstrap whole users"}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "Views within a user are correlated, so standard errors come out too large. Cluster by user."}
  - {kind: half, marks: "..+", answer: "aggregate to one row per user and test that"}
ml/regression-to-mean:
  - {kind: spoken, marks: "+++", answer: "that's mean reversion, they partly just had an unlucky month and would've bounced back, so coach a random five and compare with the rest"}
  - {kind: terse, marks: "+++", answer: "regression to the mean. bottom ten partly fluke, fluke doesn't recur. need uncoached controls"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "It's the learning curve. A significant before and after t-test proves the coaching worked, no control needed."}
ml/reranking:
  - {kind: plain, marks: "+++", answer: "The bi-encoder vectorises each side alone. The cross-encoder attends over both at once, better but expensive, so it only sees the top hundred."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "bi encodes separately, cross jointly. cross is slow so it rescores a shortlist, and recovers docs stage one never returned"}
  - {kind: half, marks: "+..", answer: "bi-encoder does the query and the doc each on their own"}
ml/residual-connections:
  - {kind: phone, marks: "++", answer: "out = x + block(x), so backprop has a highway straight to the early layers"}
  - {kind: spoken, marks: "++", answer: "you add what went in back onto what comes out, and the gradient can take that shortcut without shrinking"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It skips running a block whenever it isn't needed, so deep networks compute faster."}
ml/ring-clusters:
  - {kind: non-native, marks: "++", answer: "K-means can draw only blobs with straight borders. DBSCAN walks along the dense neighbours so it finds each ring."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "kmeans expects round blobs. use dbscan, passing it 2 as the number of clusters"}
  - {kind: half, marks: ".+", answer: "I would switch over to spectral clustering for that data."}
ml/roc-auc:
  - {kind: plain, marks: "+++", answer: "Sensitivity against one minus specificity. The area is how often a positive outranks a negative. With masses of negatives, a tiny FPR still means most alerts are false."}
  - {kind: swapped, marks: "+x+", untrue: true, misconception: 0, answer: "tpr vs fpr, area is the accuracy so .9 is 90% right. with rare positives low fpr can hide awful precision"}
  - {kind: half, marks: "+..", answer: "it's hit rate against false alarm rate as you slide the cutoff"}
ml/sample-ratio-mismatch:
  - {kind: plain, marks: "++", answer: "No, that is about six sigma out. Ignore the metrics until you find where users are being lost."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "not chance, its SRM. hunt the logging bug, meanwhile trimming control to 48k makes the results valid"}
  - {kind: half, marks: "+.", answer: "no that's way too lopsided for a coin flip at that size"}
ml/sample-size:
  - {kind: spoken, marks: "++++", answer: "how small a lift you care about, how noisy the metric is, what false positive rate you'll accept, and the power, usually eighty percent"}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 1, answer: "It depends on MDE, variance, alpha and power. Halving the MDE doubles the sample."}
  - {kind: half, marks: "..++", answer: "you pick alpha, like 5%, and 80% power"}
ml/segment-fishing:
  - {kind: phone, marks: "++", answer: "30 rolls of the dice, ones bound to hit. run a fresh test just on that group"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Probably a false positive from many comparisons, as chance gives about ten hits in 30 at 5%. Replicate it."}
  - {kind: half, marks: "+.", answer: "With so many slices it is most probably only luck."}
ml/selection-before-split:
  - {kind: spoken, marks: "++", answer: "you peeked at all the labels when picking the twenty, held-out ones included, so redo the picking on each fold's training part"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Selection saw the validation labels. Do it within each fold, or use leave-one-out afterwards, which also removes the bias."}
  - {kind: half, marks: ".+", answer: "put SelectKBest inside the pipeline that gets cross validated"}
ml/self-attention:
  - {kind: spoken, marks: "+++", answer: "you dot my query with everybody's key, softmax that, and use those proportions to blend their values"}
  - {kind: swapped, marks: "x+x", untrue: true, answer: "Dot the query with each value, softmax to get weights, then take the weighted sum of the keys."}
  - {kind: half, marks: "+..", answer: "each query gets dotted with all keys to see whats relevant"}
ml/shadow-deployment:
  - {kind: non-native, marks: "+++", answer: "Shadow receives copy of real requests but answers go only to log. Canary really answers for 2% of people. Shadow cannot tell how customers react."}
  - {kind: swapped, marks: "xx.", untrue: true, answer: "A shadow serves real answers to a small slice of users, and a canary only logs its predictions."}
  - {kind: half, marks: "++.", answer: "shadow runs on live traffic unseen, canary is live for a few users"}
ml/simpsons-paradox:
  - {kind: phone, marks: "++", answer: "simpsons. A mostly got mobile visitors who rarely buy, B mostly desktop"}
  - {kind: spoken, marks: "++", answer: "that's Simpson's, the totals are weighted differently because A's traffic is mainly the hard device"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "That's the gambler's fallacy. Winning both parts means winning overall, so someone added it up wrongly."}
ml/standard-error:
  - {kind: terse, marks: "+++", answer: "SD: scatter of the points. SE: wobble of their average. divide by root n"}
  - {kind: swapped, marks: "++x", untrue: true, answer: "SD is the spread of values, SE is uncertainty in the mean, and SE is SD divided by n."}
  - {kind: half, marks: "..+", answer: "You obtain the error dividing deviation by root of n."}
ml/statistical-power:
  - {kind: terse, marks: "++", answer: "chance you catch it when it's really there. more traffic or less noise"}
  - {kind: swapped, marks: "x+", untrue: true, misconception: 0, answer: "Power is one minus alpha, the chance of avoiding a false positive. Raise it with more users."}
  - {kind: half, marks: ".+", answer: "You can raise it by collecting a bigger sample."}
ml/structured-output:
  - {kind: non-native, marks: "++", answer: "Use the mode which forces tokens to follow JSON schema. Then still verify the amounts are true ones."}
  - {kind: terse, marks: "++", answer: "grammar-constrained sampling. still check totals add up"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Writing return only JSON in the prompt guarantees it, and once it parses nothing needs checking."}
ml/supervised-unsupervised:
  - {kind: spoken, marks: "++", answer: "so in one you've got the right answer for every row, that's supervised, and unsupervised there's no answer column, you just look for groupings"}
  - {kind: non-native, marks: "++", answer: "Supervised has the y given for each sample. Unsupervised has only x and must discover alone the groups."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Supervised means a person watches training on unlabelled data, while unsupervised learns from the labels automatically."}
ml/survivorship-bias:
  - {kind: non-native, marks: "++", answer: "The angry ones are already gone and nobody asked them. I would contact also ex-clients."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Survivorship bias. Survey churned users too, or poll ten times as many current ones, which also removes it."}
  - {kind: half, marks: "+.", answer: "the ppl who hated it already quit so arent counted"}
ml/svm-kernel:
  - {kind: terse, marks: "+++", answer: "widest street between classes. SVs = borderline points that pin it. kernel = high-dim dot products, never mapping there"}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "It maximises the margin, support vectors are the points furthest from the boundary, and kernels give implicit inner products in a bigger space."}
  - {kind: half, marks: "+..", answer: "it wants as much room as possible between the two classes"}
ml/target-encoding:
  - {kind: terse, marks: "+++", answer: "row's y is inside its own average. encode from the other folds, blend low counts with overall rate"}
  - {kind: plain, marks: "+++", answer: "The feature gives away that row's target. Calculate it on other folds only and pull small merchants toward a prior."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "There can't be leakage as only training rows were used. The model is underfitting, so add depth."}
ml/target-leakage:
  - {kind: phone, marks: "++", answer: "that field only exists once theyve left. snapshot features as of the day ur predicting"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It leaks the label. Use only what's known at prediction time. Ordinary cross-validation would have exposed it."}
  - {kind: half, marks: "+.", answer: "This column is written after the churn, so it tells the answer."}
ml/temperature:
  - {kind: spoken, marks: "++", answer: "temperature's how adventurous the sampling is, low sticks to the favourite, and top-p only draws from the best candidates adding up to say ninety percent"}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 1, answer: "Higher temperature flattens the distribution, and top-p keeps a fixed number p of tokens."}
  - {kind: half, marks: "+.", answer: "turn temp up and the output gets more random"}
ml/time-series-split:
  - {kind: non-native, marks: "++", answer: "Model sees tomorrow for predicting yesterday. Learn until a date, check on the weeks after, then move the date."}
  - {kind: terse, marks: "++", answer: "future leaks into training. rolling-origin backtest instead"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Shuffling is right, random splits are always fairest. Just use ten random folds rather than one."}
ml/tokens:
  - {kind: phone, marks: "+++", answer: "a word fragment the model reads. the window is capped in them and ur billed and wait per token"}
  - {kind: spoken, marks: "+++", answer: "they're little chunks of text, a few letters, and only so many fit, and more means slower and pricier"}
  - {kind: wrong, marks: "x..", untrue: true, answer: "A token is the API credential for the model, and the count is how many users are logged in."}
ml/tool-calling:
  - {kind: spoken, marks: "+++", answer: "you tell it what functions exist, it comes back with JSON saying call this with these, your code does it and passes back what happened"}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 0, answer: "You send tool schemas, the model picks a name and arguments, then the model executes your function itself."}
  - {kind: half, marks: ".+.", answer: "the model spits out a function name plus args"}
ml/train-validation-test:
  - {kind: spoken, marks: "+++", answer: "you learn the weights on train, pick your settings on validation, and test stays locked away for one honest number at the end"}
  - {kind: terse, marks: "+++", answer: "train: fit. val: choose hyperparams. test: final unseen score"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Training is for picking the features only, validation is where the weights are fitted, and test is for tuning hyperparameters."}
ml/training-serving-skew:
  - {kind: spoken, marks: "+++", answer: "the Java and SQL probably disagree, so I'd push the same customers through both and diff, then have just one implementation"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Serving skew. Diff logged features against offline ones and share a feature store. Retraining on fresher SQL data also removes the mismatch."}
  - {kind: half, marks: "+..", answer: "the two versions prob dont compute the same numbers"}
ml/training-stages:
  - {kind: terse, marks: "+++", answer: "first guess next word on web-scale text, then copy written ideal replies, then learn from A-beats-B rankings"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Next-token prediction on huge text, then demonstrations, then ranked responses, which is where most of its knowledge comes from."}
  - {kind: half, marks: "+..", answer: "Pretraining is guessing the following word on all the internet."}
ml/transfer-learning:
  - {kind: phone, marks: "++", answer: "take a resnet, lock it, train just a new last layer. it already knows edges and shapes"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Fit a new head, as it has general visual features. Then unfreeze, which needs a much higher learning rate than training from scratch."}
  - {kind: half, marks: "+.", answer: "I freeze the body and teach only a fresh classifier on top."}
ml/tree-extrapolation:
  - {kind: terse, marks: "++", answer: "horizontal line at the last level. every later date hits the same final leaf, one stored number"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It plateaus at recent sales since leaves are constants. Normalise the date and it'll follow the trend."}
  - {kind: half, marks: "+.", answer: "um, it just gets stuck at about the last value it saw"}
ml/tree-splits:
  - {kind: spoken, marks: "++", answer: "it tries all the cuts and keeps whichever leaves the children purest, then you walk down and take the most common label at the bottom"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "picks best gini drop, then that feature is used up and cant be split again. predicts leaf majority"}
  - {kind: half, marks: ".+", answer: "A new row goes down the branches and gets whichever class dominates its leaf."}
ml/vanishing-gradients:
  - {kind: terse, marks: "+++", answer: "gradient dies on the way back, 0.25 at best multiplied 30 times. relu + skips"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Vanishing gradients, from multiplying many small slopes. Use ReLU, or gradient clipping, which boosts them back up."}
  - {kind: half, marks: "+.+", answer: "the gradient is vanishing so I'd swap in ReLUs"}
ml/variance-of-difference:
  - {kind: phone, marks: "++", answer: "5, the squares add even with a minus, root of 9+16"}
  - {kind: spoken, marks: "++", answer: "five, flipping Y's sign doesn't change its variance so they sum to twenty-five"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It's 1, since subtracting cancels noise and you take 4 minus 3."}
ml/wait-for-two-heads:
  - {kind: spoken, marks: "++", answer: "six, you've got two states, nothing yet or one head, tails sends you back, write an expectation equation for each and solve"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "6, from E = 1 + E/2 + F/2 and F = 1 + E/2. Heads then tails also takes 6."}
  - {kind: half, marks: "+.", answer: "i remember its 6 but cant derive it"}
ml/why-randomise:
  - {kind: phone, marks: "++", answer: "both sides end up alike on avg, even on stuff u cant see, so a real gap was caused by the change"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It balances confounders, guaranteeing exactly identical groups, so you can claim causation."}
  - {kind: half, marks: ".+", answer: "It permits to say that the feature caused the difference."}
ml/winners-curse:
  - {kind: non-native, marks: "++", answer: "In small test only the lucky overshoots arrive to significance. Repeat with new users and believe that number."}
  - {kind: terse, marks: "++", answer: "significance filter keeps upward flukes. re-estimate on a holdout"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "They don't overstate, an unbiased estimator stays unbiased after picking winners, so report the original number."}
ml/zero-correlation:
  - {kind: plain, marks: "+++", answer: "r is 0, but knowing X tells you Y exactly. Pearson only picks up straight-line trends."}
  - {kind: phone, marks: "+++", answer: "0, not independent tho, r is blind to anything but linear"}
  - {kind: wrong, marks: "+x.", untrue: true, misconception: 0, answer: "The correlation is zero, and so they must be independent, since those mean the same."}
ml/zero-initialisation:
  - {kind: phone, marks: "+++", answer: "every neuron gets the same update so theyre clones forever. draw random with variance 2/fan_in"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Symmetry never breaks. Use random Xavier weights, and biases must be random too or it won't train."}
  - {kind: half, marks: ".+.", answer: "You need to begin from random numbers for the weights."}
