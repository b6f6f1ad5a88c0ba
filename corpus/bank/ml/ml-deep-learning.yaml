track: ml
topic: ml-deep-learning
title: Deep learning
questions:
  - id: ml/activations
    difficulty: easy
    question: What does a stack of linear layers compute without activation functions, and what do activations add?
    answer: >-
      Without activations the stack collapses into a single linear map. Activations add nonlinearity, which lets the
      network represent more complex functions.
    key_points:
      - text: The stack collapses into a single linear map.
        also:
          - It is no more expressive than one layer.
      - text: Activations add nonlinearity.
        also:
          - They let the network learn curved relationships.
    misconceptions:
      - claim: Enough linear layers can fit any function.
        correction: Their composition is still linear.
      - claim: ReLU is a linear function.
        correction: Its bend at zero makes it nonlinear.
    hint: Write out two layers and simplify.

  - id: ml/backpropagation
    difficulty: easy
    question: What does backpropagation compute, how does it do so, and how is the result used?
    answer: >-
      It computes the gradient of the loss with respect to every weight. It applies the chain rule backwards from the
      output. An optimiser then moves the weights against the gradient.
    key_points:
      - text: It computes the loss's gradient for every weight.
        also:
          - It finds how each parameter affects the error.
      - text: It applies the chain rule backwards through the layers.
        also:
          - Local derivatives are multiplied from output to input.
      - text: An optimiser moves the weights against the gradient.
        also:
          - Gradient descent uses it to update the parameters.
    misconceptions:
      - claim: Backpropagation itself updates the weights.
        correction: It only computes gradients.
      - claim: It nudges each weight to see what happens.
        correction: It gets all the derivatives analytically in one pass.
    hint: Think of the network as nested functions.

  - id: ml/learning-rate
    difficulty: easy
    question: >-
      Training loss jumps about, grows and becomes NaN within 50 steps. Which hyperparameter do you suspect first, and
      why does it have this effect?
    answer: >-
      The learning rate is probably too high. Each step overshoots the minimum, so the updates grow until the numbers
      overflow.
    key_points:
      - text: The learning rate is probably too high.
        also:
          - Lower the step size.
      - text: Steps overshoot, so training diverges.
        also:
          - Each update jumps past the minimum to somewhere worse.
    misconceptions:
      - claim: This is overfitting.
        correction: Overfitting has a low training loss.
      - claim: It will recover with more epochs.
        correction: NaN weights stay NaN.
    hint: Picture a ball in a narrow valley.

  - id: ml/batch-size
    difficulty: easy
    question: What do you gain and what do you pay when you increase the mini-batch size?
    answer: >-
      Larger batches give less noisy gradients and use parallel hardware better. They need more memory and give fewer
      updates in each epoch.
    key_points:
      - text: Larger batches give less noisy gradients.
        also:
          - The gradient estimate is more accurate.
      - text: They use parallel hardware better.
        also:
          - GPU throughput improves.
      - text: They need more memory.
        also:
          - More activations must fit on the device.
    misconceptions:
      - claim: Larger batches always generalise better.
        correction: They can do worse without retuning.
      - claim: The best learning rate is independent of batch size.
        correction: It usually rises with the batch.
    hint: Think about both the statistics and the machine.

  - id: ml/vanishing-gradients
    difficulty: medium
    question: >-
      In a 30-layer sigmoid network, the early layers barely change in training. What is happening, why, and what would
      you change?
    answer: >-
      The gradients are vanishing. Backpropagation multiplies by a small sigmoid derivative at each layer, so the signal
      shrinks exponentially. Use an architecture that preserves gradients, with ReLU activations or residual
      connections.
    key_points:
      - text: The gradients are vanishing.
        also:
          - Almost no gradient reaches the early layers.
      - text: Many small derivatives are multiplied together.
        also:
          - Each sigmoid shrinks the backward signal.
      - text: Change the architecture to preserve gradients.
        also:
          - Switch to ReLU.
          - Add residual connections.
    misconceptions:
      - claim: Gradient clipping fixes it.
        correction: Clipping only limits large gradients.
      - claim: More layers would help.
        correction: They make it worse.
    hint: Follow the signal from the loss to the first layer.

  - id: ml/zero-initialisation
    difficulty: medium
    question: >-
      Every weight of a multilayer network starts at the same constant. What goes wrong, how should the weights be
      initialised, and at what scale?
    answer: >-
      Units in a hidden layer get identical gradients, so they stay copies of each other. Use random weights to break
      the symmetry, scaled to the layer's width as in He or Xavier initialisation.
    key_points:
      - text: Hidden units get identical gradients and stay copies.
        also:
          - Symmetry is never broken.
      - text: Initialise the weights randomly.
        also:
          - Draw different random starting values.
      - text: Scale the weights to the layer's width.
        also:
          - Use He or Xavier initialisation.
    misconceptions:
      - claim: Shuffling the data breaks the symmetry.
        correction: All units still see the same examples.
      - claim: Biases must be random too.
        correction: They can start at zero.
    hint: Compare two neighbouring units after one step.

  - id: ml/dropout
    difficulty: easy
    question: What does dropout do in training, why does that help, and what does it do at inference?
    answer: >-
      In training it zeroes a random share of activations. This reduces overfitting, since units cannot rely on
      particular others. At inference it is turned off.
    key_points:
      - text: It zeroes random activations in training.
        also:
          - It switches off random units at each step.
      - text: It reduces overfitting.
        also:
          - It regularises by preventing co-adaptation.
      - text: It is turned off at inference.
        also:
          - All units are used for prediction.
    misconceptions:
      - claim: It removes units permanently.
        correction: A new mask is drawn on each pass.
      - claim: It makes the deployed model smaller.
        correction: All the weights remain.
    hint: Think about a team with random absences.

  - id: ml/batch-vs-layer-norm
    difficulty: hard
    question: >-
      What do batch normalisation and layer normalisation each compute their statistics over, and how does each behave
      at inference?
    answer: >-
      Batch normalisation normalises each feature across the examples in a batch, and uses stored running statistics at
      inference. Layer normalisation normalises across the features of one example, and behaves the same in training and
      inference.
    key_points:
      - text: Batch normalisation works across the examples in a batch.
        also:
          - Batch norm takes each feature's mean over the batch.
      - text: Layer normalisation works across one example's features.
        also:
          - Layer norm treats each token separately.
      - text: Batch normalisation uses running statistics at inference.
        also:
          - Batch norm switches to stored averages.
      - text: Layer normalisation is the same in training and inference.
        also:
          - Layer norm needs no stored statistics.
    misconceptions:
      - claim: Batch normalisation works equally well with tiny batches.
        correction: Its statistics become noisy.
      - claim: Normalisation layers have nothing to learn.
        correction: They usually learn a scale and a shift.
    hint: Picture a table of examples by features.

  - id: ml/adam
    difficulty: medium
    question: Which two running averages does Adam keep, and how does each affect the update?
    answer: >-
      It keeps an average of gradients, which acts as momentum and smooths the direction. It also keeps an average of
      squared gradients, and divides by its square root to scale each parameter's step.
    key_points:
      - text: An average of gradients provides momentum.
        also:
          - The first moment smooths the direction.
      - text: An average of squared gradients scales each parameter's step.
        also:
          - The second moment gives per-parameter learning rates.
    misconceptions:
      - claim: Adam needs no learning rate tuning.
        correction: The base rate still matters.
      - claim: Adam computes second derivatives.
        correction: It uses only squares of first derivatives.
    hint: Think about direction and size separately.

  - id: ml/missing-zero-grad
    difficulty: medium
    question: |-
      What does this PyTorch code print, why, and what does a training loop do about it?

      ```python
      import torch
      w = torch.tensor(1.0, requires_grad=True)
      for _ in range(3):
          (2 * w).backward()
      print(w.grad.item())
      ```
    answer: >-
      It prints 6.0. Each backward call adds its gradient of 2 to the stored one. A training loop clears gradients
      between steps with `optimizer.zero_grad()`.
    key_points:
      - text: It prints 6.0.
        also:
          - The gradient is six.
      - text: Each backward call adds to the stored gradient.
        also:
          - Gradients accumulate.
      - text: A training loop clears gradients between steps.
        also:
          - Call `zero_grad`.
    misconceptions:
      - claim: Each backward call overwrites the gradient.
        correction: It adds to it.
      - claim: The optimiser's step clears gradients.
        correction: It leaves them in place.
    hint: Think about what survives between iterations.

  - id: ml/eval-vs-no-grad
    difficulty: medium
    question: |-
      Why do these two PyTorch outputs differ, what fixes it, and what does `no_grad` do?

      ```python
      import torch
      model = torch.nn.Dropout(0.5)
      x = torch.ones(100)
      with torch.no_grad():
          print(torch.equal(model(x), model(x)))
      ```
    answer: >-
      The module is still in training mode, so dropout is active. Calling `model.eval()` turns it off. `no_grad` only
      stops operations being recorded for gradients.
    key_points:
      - text: Dropout is active because the module is in training mode.
        also:
          - Each call draws a new random mask.
      - text: Call `model.eval()`.
        also:
          - Switch to evaluation mode.
      - text: >-
          `no_grad` only stops gradient tracking.
        also:
          - It skips building the autograd graph.
    misconceptions:
      - claim: >-
          `no_grad` disables dropout.
        correction: Only the module's mode does.
      - claim: >-
          `eval()` disables gradients.
        correction: Autograd still records.
    hint: Think about the state that a new module starts in.

  - id: ml/double-softmax
    difficulty: medium
    question: |-
      This PyTorch prediction is confident and right, yet its loss is about 0.31. What is the bug, and the fix?

      ```python
      import torch
      import torch.nn.functional as F
      z = torch.tensor([[20.0, -20.0]])
      print(F.cross_entropy(z.softmax(dim=1), torch.tensor([0])))
      ```
    answer: >-
      `cross_entropy` applies log-softmax itself, so softmax is applied twice. Pass it the raw logits.
    key_points:
      - text: Softmax is applied twice.
        also:
          - The loss already includes a softmax.
      - text: Pass the raw logits.
        also:
          - Remove the explicit softmax.
    misconceptions:
      - claim: PyTorch's `cross_entropy` expects probabilities as its input.
        correction: It expects logits.
      - claim: A second softmax changes nothing.
        correction: It flattens the distribution.
    hint: Think about what the loss function expects.

  - id: ml/loss-broadcasting
    difficulty: hard
    question: |-
      The predictions match the targets. Why is this PyTorch loss not zero, and how do you fix it?

      ```python
      import torch
      pred = torch.tensor([[1.0], [2.0], [3.0]])
      y = torch.tensor([1.0, 2.0, 3.0])
      print(((pred - y) ** 2).mean())
      ```
    answer: >-
      The shapes (3, 1) and (3,) broadcast to (3, 3), so every prediction is compared with every target. Make the shapes
      match, for example with `pred.squeeze(1)`.
    key_points:
      - text: Broadcasting compares every prediction with every target.
        also:
          - The difference becomes a 3 by 3 matrix.
      - text: Make the shapes match.
        also:
          - Squeeze the predictions or unsqueeze the targets.
    misconceptions:
      - claim: Mismatched shapes always raise an error.
        correction: Compatible ones broadcast silently.
      - claim: It is floating-point rounding.
        correction: The loss is about 1.33, from comparing the wrong pairs.
    hint: Look closely at the brackets.

  - id: ml/convolutions
    difficulty: easy
    question: Which two properties make convolutional layers suit images better than fully connected layers?
    answer: >-
      Each unit looks only at a local patch, where pixels are most related. The same filter is shared across positions,
      so few parameters detect a pattern anywhere.
    key_points:
      - text: Each unit looks at a local patch.
        also:
          - Connections are local.
      - text: The same filter is shared across positions.
        also:
          - Weight sharing detects a pattern anywhere with few parameters.
    misconceptions:
      - claim: Convolutions are naturally invariant to rotation.
        correction: They build in only translation equivariance.
      - claim: The filters are designed by hand.
        correction: They are learnt.
    hint: Think about how you would look for an edge.

  - id: ml/conv-parameters
    difficulty: medium
    question: >-
      A convolution has 3 input channels, 16 filters of size 3 by 3, and biases. How many parameters has it, how do you
      count them, and does image size matter?
    answer: >-
      It has 448 parameters. Each of the 16 filters has 3 × 3 × 3 weights and one bias. Image size does not matter, as
      the filters are reused at every position.
    key_points:
      - text: It has 448 parameters.
        also:
          - There are 432 weights and 16 biases.
      - text: Each filter has 27 weights and one bias.
        also:
          - A filter spans all three input channels, plus its bias.
      - text: Image size does not affect the count.
        also:
          - The same weights serve any resolution.
    misconceptions:
      - claim: Each filter has only nine weights.
        correction: It has nine for each input channel.
      - claim: A larger stride reduces the parameters.
        correction: It reduces only the output size.
    hint: Work out the shape of one filter.

  - id: ml/residual-connections
    difficulty: medium
    question: What is a residual connection, and why does it help very deep networks to train?
    answer: >-
      It adds a block's input to its output, giving x + F(x). The identity path lets gradients flow directly to earlier
      layers.
    key_points:
      - text: It adds a block's input to its output.
        also:
          - The block computes x + F(x).
      - text: The identity path lets gradients reach earlier layers.
        also:
          - The shortcut counters vanishing gradients.
    misconceptions:
      - claim: It skips the block's computation.
        correction: The block still runs.
      - claim: It was introduced to cure overfitting.
        correction: Deep plain networks had worse training error.
    hint: Think about the backward pass.

  - id: ml/self-attention
    difficulty: medium
    question: How does self-attention compute a token's output from queries, keys and values?
    answer: >-
      Each token is projected into a query, a key and a value. Its query is scored against every key by a scaled dot
      product, and softmax turns the scores into weights. The output is the weighted sum of the values.
    key_points:
      - text: The query is scored against each key by dot product.
        also:
          - Query-key similarity gives the scores.
      - text: Softmax turns the scores into weights.
        also:
          - The scores are normalised to sum to one.
      - text: The output is the weighted sum of the values.
        also:
          - Value vectors are averaged by attention weight.
    misconceptions:
      - claim: Attention weights are fixed after training.
        correction: They are computed afresh for each input.
      - claim: Each token attends to exactly one other.
        correction: It blends many.
    hint: Think of a soft dictionary look-up.

  - id: ml/attention-scaling
    difficulty: hard
    question: Why are attention scores divided by the square root of the key dimension, and what would happen otherwise?
    answer: >-
      The variance of a dot product grows with the dimension, and the division keeps it near one. Otherwise large scores
      saturate the softmax, leaving tiny gradients.
    key_points:
      - text: The dot product's variance grows with the dimension.
        also:
          - Longer vectors give larger scores.
      - text: Large scores saturate the softmax and shrink gradients.
        also:
          - Attention would become nearly one-hot and learn poorly.
    misconceptions:
      - claim: The division makes the weights sum to one.
        correction: Softmax does that.
      - claim: The divisor depends on sequence length.
        correction: It depends on the size of each head's keys.
    hint: Think about adding many random terms.

  - id: ml/positional-encoding
    difficulty: medium
    question: Why does a transformer encoder need positional information, and how is it supplied?
    answer: >-
      Self-attention by itself ignores order, treating its input as a set. Position is supplied by adding position
      vectors to the embeddings, or by rotating queries and keys according to position.
    key_points:
      - text: Self-attention by itself ignores order.
        also:
          - It treats tokens as an unordered set.
      - text: Position is encoded into the token representations.
        also:
          - Add sinusoidal or learnt position embeddings.
          - Apply rotary embeddings.
    misconceptions:
      - claim: An encoder reads tokens one at a time.
        correction: It processes them in parallel.
      - claim: Position encodings must be learnt.
        correction: Fixed ones work too.
    hint: Imagine shuffling the words.

  - id: ml/causal-mask
    difficulty: hard
    question: >-
      Your hand-written next-token transformer quickly reaches nearly zero training and validation loss, but generates
      nonsense. The targets are shifted correctly. What is the likely bug, why does it do this, and how is it fixed?
    answer: >-
      The causal mask is missing, so each position can copy the next token from the input. In generation that token does
      not exist yet. Set the scores for future positions to minus infinity before the softmax.
    key_points:
      - text: The causal mask is missing.
        also:
          - Attention is not restricted to earlier tokens.
      - text: The model copies future tokens that are absent in generation.
        also:
          - It cheats by seeing the answer.
      - text: Set future scores to minus infinity before the softmax.
        also:
          - Apply a triangular mask to the attention scores.
    misconceptions:
      - claim: Low validation loss rules out leakage.
        correction: Validation has the same leak.
      - claim: Setting future scores to zero masks them.
        correction: A zero score still gets weight after softmax.
    hint: Compare what the model is given in each setting.

  - id: ml/transfer-learning
    difficulty: easy
    question: >-
      You have only 800 labelled photos for a classifier. How would you use a pretrained network, and why does that
      help?
    answer: >-
      Replace its output layer and train that first, then perhaps fine-tune the rest gently. The network has already
      learnt general visual features, so it needs far fewer labels.
    key_points:
      - text: Train a new output layer on the pretrained network.
        also:
          - Freeze the backbone and fit a new head.
      - text: It already has general visual features.
        also:
          - Its learnt edges and textures transfer, so little data is needed.
    misconceptions:
      - claim: The original classes must match yours.
        correction: The features transfer to new classes.
      - claim: Fine-tuning needs a high learning rate.
        correction: That can destroy the learnt features.
    hint: Think about which layers are specific to a task.

  - id: ml/mixed-precision
    difficulty: hard
    question: >-
      What does mixed-precision training gain, why does float16 need loss scaling, and why does bfloat16 usually not?
    answer: >-
      Using 16-bit arithmetic makes training faster and saves activation memory. Small gradients underflow in float16,
      so the loss is scaled up to preserve them. Bfloat16 has the same exponent range as float32.
    key_points:
      - text: It makes training faster and lighter on memory.
        also:
          - Sixteen-bit maths is cheaper.
      - text: Loss scaling stops small gradients underflowing in float16.
        also:
          - Tiny gradients would otherwise round to zero.
      - text: Bfloat16 has the same exponent range as float32.
        also:
          - Its eight exponent bits give a much wider range.
    misconceptions:
      - claim: Bfloat16 is more precise than float16.
        correction: It has fewer fraction bits.
      - claim: Everything is stored in 16 bits.
        correction: Master weights usually stay in float32.
    hint: Think about how each format spends its bits.

  - id: ml/gradient-accumulation
    difficulty: hard
    question: >-
      You want a batch of 256, but only 32 examples fit on the GPU. How do you get the same update, how must you treat
      each loss, and which common layer breaks the equivalence?
    answer: >-
      Accumulate gradients over eight micro-batches before one optimiser step. Divide each mean loss by eight so that
      the gradients average. Batch normalisation breaks the equivalence, as it still sees only 32 examples.
    key_points:
      - text: Accumulate gradients over eight micro-batches before stepping.
        also:
          - Run backward eight times for each update.
      - text: Divide each loss by eight.
        also:
          - Average the gradients rather than summing them.
      - text: Batch normalisation breaks the equivalence.
        also:
          - Batch norm statistics still come from 32 examples.
    misconceptions:
      - claim: Eight small optimiser steps equal one large step.
        correction: The weights change between them.
      - claim: Summing the eight losses before one backward call saves the memory.
        correction: That keeps all eight graphs alive.
    hint: Think about when the weights have to change.

  - id: ml/overfit-one-batch
    difficulty: easy
    question: >-
      A new network's training loss will not fall. Why try training on one tiny batch, and what does each outcome tell
      you?
    answer: >-
      A working network should memorise a tiny batch, reaching nearly zero loss. If it cannot, suspect a bug in the
      model or training loop. If it can, look at the full data, the capacity or the hyperparameters.
    key_points:
      - text: A working network should memorise a tiny batch.
        also:
          - Its loss should go to nearly zero.
      - text: Failure points to a bug in the model or loop.
        also:
          - If it cannot overfit, the code is broken.
      - text: Success shifts suspicion to the data or tuning.
        also:
          - The basic mechanics work, so look elsewhere.
    misconceptions:
      - claim: More data fixes a flat training loss.
        correction: The model is not fitting what it has.
      - claim: Passing proves that the labels are right.
        correction: Networks memorise wrong labels too.
    hint: Think about how easy the task becomes.
