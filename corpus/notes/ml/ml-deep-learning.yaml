ml/activations:
  plainly: Why put a function between the layers?
  assume: The layers are fully connected.
  why: Biases make each layer affine, and affine maps compose in the same way.
  example: Two hidden ReLU units can compute XOR, which no linear model can.

ml/backpropagation:
  plainly: How does a network know what to change?
  assume: The loss is a single number.
  why: It reuses forward activations, which is why training needs so much memory.
  example: For the loss `(w * x - y) ** 2` with w = 1, x = 2 and y = 0, the gradient for w is 8.

ml/learning-rate:
  plainly: Why does training blow up?
  assume: The data and the loss function are correct.
  why: The largest stable step depends on the sharpest curvature, which is one reason for warm-up.
  example: Minimising x squared at a rate of 1.5 takes x from 1 to -2 to 4.

ml/batch-size:
  plainly: What changes with bigger batches?
  assume: You train on one GPU.
  why: Beyond a critical size, a larger batch barely reduces the number of steps needed.
  example: With 6,400 rows, batches of 32 give 200 updates an epoch and batches of 640 give 10.

ml/vanishing-gradients:
  plainly: Why do the first layers not learn?
  assume: No layer is frozen.
  why: The weight matrices enter the product too, so initialisation matters.
  example: A sigmoid's slope is at most 0.25, and ten such factors give about one millionth.

ml/zero-initialisation:
  plainly: Why not start all weights equal?
  assume: There is one output and no dropout.
  why: The scale keeps the variance of activations steady from layer to layer.
  example: He initialisation with 200 inputs uses a standard deviation of 0.1.

ml/dropout:
  plainly: How does dropout work, and when?
  assume: Assume the usual inverted dropout.
  why: Survivors are scaled up in training so that the expected activation stays the same.
  example: At a rate of 0.5, the surviving activations are doubled.

ml/batch-vs-layer-norm:
  plainly: How do the two normalisations differ?
  assume: Use the default settings.
  why: Independence from the batch suits transformers, with their varying lengths and step-by-step decoding.
  example: For a 32 by 512 input, batch norm computes 512 means and layer norm computes 32.

ml/adam:
  plainly: What does Adam remember, and why?
  assume: Compare it with plain SGD.
  why: AdamW applies weight decay directly, so that the adaptive scaling does not distort it.
  example: A billion parameters need 8 GB for the two averages in 32-bit floats.

ml/missing-zero-grad:
  plainly: What is in the gradient after three passes?
  assume: Assume PyTorch 2.
  why: This behaviour lets several small batches stand in for one large batch.
  example: Setting `w.grad = None` at the top of the loop makes it print 2.0.

ml/eval-vs-no-grad:
  plainly: Why does one input give two answers?
  assume: Assume PyTorch 2.
  why: Batch norm in training mode updates its running statistics even under `no_grad`.
  example: After `model.eval()`, the code prints `True`.

ml/double-softmax:
  plainly: Why is the loss not near zero?
  assume: Assume PyTorch 2.
  why: Fusing the logarithm with softmax is also more stable numerically.
  example: A second softmax turns `[1, 0]` into about `[0.73, 0.27]`.

ml/loss-broadcasting:
  plainly: Why does a perfect prediction have an error?
  assume: Assume PyTorch 2.
  why: Training on this loss teaches the model to predict the batch's mean.
  example: With `pred.squeeze(1) - y`, the loss is zero.

ml/convolutions:
  plainly: Why use convolutions for pictures?
  assume: Consider ordinary 2D convolutions.
  why: Stacking layers widens the receptive field.
  example: Two 3 by 3 layers together see a 5 by 5 patch.

ml/conv-parameters:
  plainly: How many numbers does this layer learn?
  assume: The convolution is not grouped.
  why: Computation and activation memory do grow with the image.
  example: >-
    `torch.nn.Conv2d(3, 16, 3)` has a weight of shape (16, 3, 3, 3).

ml/residual-connections:
  plainly: What are skip connections for?
  assume: Input and output have the same shape.
  why: A block can leave its input alone simply by producing zero.
  example: A transformer wraps both attention and its feed-forward layer in residual connections.

ml/self-attention:
  plainly: How does a token gather information from others?
  assume: Consider one head with no mask.
  why: Several heads let a token gather different kinds of information at once.
  example: Weights of 0.75 and 0.25 on values 4 and 8 give 5.

ml/attention-scaling:
  plainly: What is the scaling in attention for?
  assume: Components are independent, with mean zero and variance one.
  why: The divisor acts as a softmax temperature.
  example: With 64 dimensions, raw scores have a standard deviation of 8.

ml/positional-encoding:
  plainly: What are position encodings for, and how do they get into the model?
  assume: There is no causal mask.
  why: Rotary embeddings make the positional part of a score depend on relative distance.
  example: Without positions, "dog bites man" and "man bites dog" give the same vectors, reordered.

ml/causal-mask:
  plainly: Why is a model with perfect loss useless?
  assume: Whole sequences are processed in parallel.
  why: The mask lets one pass train on every prefix at once.
  example: Changing the last input token must leave all earlier outputs unchanged.

ml/transfer-learning:
  plainly: How do you get a good model from few pictures?
  assume: They are everyday colour photos.
  why: The further your images are from the original domain, the more layers need tuning.
  example: Swap a ResNet's 1,000-class layer for one with five classes.

ml/mixed-precision:
  plainly: Why train in 16 bits, and how do the two formats differ?
  assume: The GPU supports both formats.
  why: Gradients must be unscaled before clipping and updating.
  example: The value 1e-8 becomes zero in float16 but survives in bfloat16.

ml/gradient-accumulation:
  plainly: How do you imitate a large batch?
  assume: The loss is a mean over equally weighted examples.
  why: With sequences of different lengths, normalise by the total token count.
  example: Call `(loss / 8).backward()` each time, and step on every eighth.

ml/overfit-one-batch:
  plainly: What does a tiny trial run reveal?
  assume: Regularisation and augmentation are off.
  why: The starting loss is another check, and should be near the logarithm of the class count.
  example: A ten-class model stuck at 2.30 is doing no better than uniform guessing.
