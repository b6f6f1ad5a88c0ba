track: ml
topic: ml-llm
title: LLM applications
questions:
  - id: ml/tokens
    difficulty: easy
    question: What is a token in a language model, and why do token counts matter to an application?
    answer: >-
      A token is a piece of text from a fixed vocabulary, often part of a word. The context limit is measured in tokens,
      and cost and latency grow with their number.
    key_points:
      - text: A token is a piece of text, often part of a word.
        also:
          - Text is split into subword units.
      - text: The context limit is measured in tokens.
        also:
          - Only so many fit in the window.
      - text: Cost and latency grow with token count.
        also:
          - You pay for each token.
    misconceptions:
      - claim: One token is one word.
        correction: A word may take several.
      - claim: All models count tokens alike.
        correction: Tokenisers differ.
    hint: Think about what the model actually reads.

  - id: ml/temperature
    difficulty: easy
    question: What do temperature and top-p each do when a model generates text?
    answer: >-
      Temperature rescales the logits, so a low value favours likely tokens and a high value adds variety. Top-p samples
      only from the smallest set of likeliest tokens whose probabilities reach p.
    key_points:
      - text: Temperature sharpens or flattens the token distribution.
        also:
          - Higher temperature makes output more random.
      - text: Top-p keeps the likeliest tokens up to a cumulative probability.
        also:
          - Nucleus sampling cuts off the unlikely tail.
    misconceptions:
      - claim: Temperature zero makes answers true.
        correction: The likeliest answer can be wrong.
      - claim: Top-p keeps a fixed number of tokens.
        correction: That is top-k.
    hint: Think about how the next token is picked.

  - id: ml/hallucination
    difficulty: easy
    question: >-
      A support bot confidently describes a refund policy that does not exist. Why does this happen, how would you
      reduce it, and what should the bot do with a case that no policy covers?
    answer: >-
      The model generates plausible text without checking it against facts. Put the real policy in its context, and tell
      it to say when the sources do not answer the question.
    key_points:
      - text: The model generates plausible text without checking facts.
        also:
          - It predicts likely words, whether true or not.
      - text: Put the real policy in its context.
        also:
          - Ground it with retrieved documents.
      - text: Let it decline when the sources have no answer.
        also:
          - Tell it to say that it does not know.
    misconceptions:
      - claim: A confident tone signals a correct answer.
        correction: Fluency is no evidence.
      - claim: Retrieval eliminates hallucination.
        correction: The model can still misread or ignore sources.
    hint: Think about where its answer could have come from.

  - id: ml/rag
    difficulty: easy
    question: What are the main steps of retrieval-augmented generation, from documents to answer?
    answer: >-
      Documents are split into chunks and indexed, often by embedding. The chunks most relevant to a question are
      retrieved. They go into the prompt, and the model answers from them.
    key_points:
      - text: Documents are chunked and indexed.
        also:
          - Passages are embedded and stored.
      - text: Relevant chunks are retrieved for the question.
        also:
          - The query is used to search for passages.
      - text: The model answers with those chunks in its prompt.
        also:
          - Retrieved text is given as context.
    misconceptions:
      - claim: RAG trains the model on your documents.
        correction: The weights do not change.
      - claim: RAG requires a vector database.
        correction: Any search method can supply passages.
    hint: Think of an open-book exam.

  - id: ml/rag-vs-fine-tuning
    difficulty: medium
    question: >-
      An assistant must know prices that change daily, and must write in a house style that prompting has failed to
      achieve. Where would you use retrieval and where fine-tuning, and why?
    answer: >-
      Use retrieval for prices, since the source can be updated without training. Use fine-tuning for style, since it
      teaches consistent behaviour from examples.
    key_points:
      - text: Retrieve prices, since they can change without retraining.
        also:
          - RAG keeps facts fresh.
      - text: Fine-tune for style, since it teaches behaviour from examples.
        also:
          - Training suits tone and format.
    misconceptions:
      - claim: Fine-tuning is a reliable way to store changing facts.
        correction: They go stale and are recalled imperfectly.
      - claim: You must choose one technique.
        correction: They combine well.
    hint: Think about how often each requirement changes.

  - id: ml/embeddings
    difficulty: easy
    question: What is a text embedding, and how is it used for semantic search?
    answer: >-
      An embedding is a vector that represents a text, so that similar meanings lie close together. Embed the query and
      return the documents whose vectors are nearest, often by cosine similarity.
    key_points:
      - text: An embedding is a vector in which similar meanings lie close.
        also:
          - It represents meaning as a list of numbers.
      - text: Search returns the documents nearest to the query's vector.
        also:
          - Rank by cosine similarity to the embedded query.
    misconceptions:
      - claim: Vectors from unrelated models can be compared.
        correction: Each model has its own space.
      - claim: High similarity means that two texts agree.
        correction: Contradictory sentences can be very close.
    hint: Think of a map of sentences.

  - id: ml/chunk-size
    difficulty: medium
    question: What goes wrong in RAG when chunks are too small or too large, and how do you choose a size?
    answer: >-
      Small chunks lose the context needed to understand them. Large chunks mix topics, which blurs their embeddings and
      wastes prompt space. Choose by measuring retrieval on representative questions.
    key_points:
      - text: Small chunks lose context.
        also:
          - Tiny pieces split an answer apart.
      - text: Large chunks dilute the relevant content.
        also:
          - Big pieces mix topics and waste tokens.
      - text: Choose by measuring on representative questions.
        also:
          - Compare sizes on an evaluation set.
    misconceptions:
      - claim: One chunk size is best for all documents.
        correction: It depends on the content and questions.
      - claim: Chunks should fill the model's context window.
        correction: They must be focused enough to retrieve.
    hint: Imagine one sentence, then one chapter.

  - id: ml/hybrid-search
    difficulty: medium
    question: >-
      Vector search handles paraphrases well but misses queries for error code `E4012`. Why, and what would you change?
    answer: >-
      Embeddings capture general meaning and blur rare exact strings. Add keyword search such as BM25 and merge the two
      rankings.
    key_points:
      - text: Embeddings blur rare exact strings.
        also:
          - Similar codes get similar vectors.
      - text: Combine keyword search with vector search.
        also:
          - Use hybrid retrieval with BM25.
    misconceptions:
      - claim: Vector search always beats keyword search.
        correction: Keywords often win for identifiers.
      - claim: The two raw scores can simply be added.
        correction: Their scales differ.
    hint: Think about what the code means to the model.

  - id: ml/reranking
    difficulty: hard
    question: How do a bi-encoder and a cross-encoder differ, and why are they used in two stages?
    answer: >-
      A bi-encoder embeds query and document separately, so documents can be indexed ahead of time. A cross-encoder
      reads the pair together, which is more accurate. It is too slow for the whole collection, so it reranks a
      shortlist.
    key_points:
      - text: A bi-encoder embeds query and document separately.
        also:
          - Its document vectors can be precomputed.
      - text: A cross-encoder reads query and document together.
        also:
          - It scores each pair jointly.
      - text: The accurate but slow cross-encoder reranks only a shortlist.
        also:
          - Retrieve cheaply, then rescore the top few carefully.
    misconceptions:
      - claim: A reranker recovers documents that retrieval missed.
        correction: It sees only the shortlist.
      - claim: Cross-encoder scores can be indexed in advance.
        correction: They depend on the query.
    hint: Think about what can be done before the query arrives.

  - id: ml/debug-rag
    difficulty: medium
    question: >-
      A RAG system gets a quarter of your test questions wrong. How do you tell whether retrieval or generation is at
      fault?
    answer: >-
      Check whether the passage with the answer was retrieved, using a measure such as recall at k. Then give the model
      the correct passages, and see whether it still answers wrongly.
    key_points:
      - text: Check whether the right passage was retrieved.
        also:
          - Measure retrieval recall separately.
      - text: Test generation with the correct passages supplied.
        also:
          - If it fails with good context, the generator is at fault.
    misconceptions:
      - claim: A larger model will fix most retrieval failures.
        correction: It cannot read what was not fetched.
      - claim: An answer faithful to its context must be correct.
        correction: The context may be wrong or stale.
    hint: Look at what passes between the stages.

  - id: ml/prompt-injection
    difficulty: hard
    question: >-
      An assistant reads incoming email and can send messages. One email tells it to forward the inbox to a stranger.
      What is this attack, why does it work, and how do you limit the damage?
    answer: >-
      This is indirect prompt injection. The model cannot reliably separate instructions from untrusted text in its
      context. Enforce limits outside the model, such as minimal tool permissions and user approval before sending.
    key_points:
      - text: This is prompt injection.
        also:
          - Untrusted content hijacks the model's instructions.
      - text: The model cannot reliably separate instructions from data.
        also:
          - Commands and content share one channel.
      - text: Enforce limits on actions outside the model.
        also:
          - Require user approval before sending.
          - Give tools least privilege.
    misconceptions:
      - claim: A firm system prompt prevents it.
        correction: That only lowers the success rate.
      - claim: Only the user's own messages can inject.
        correction: Any text that the model reads can.
    hint: Think about how the email looks to the model.

  - id: ml/tool-calling
    difficulty: easy
    question: How does tool calling work between an application and a language model?
    answer: >-
      The application describes its tools to the model, with names and argument schemas. The model replies with a
      structured request for a call. The application runs it and sends the result back for the model to continue.
    key_points:
      - text: The application describes its tools to the model.
        also:
          - Tool schemas go in the request.
      - text: The model outputs a tool name and arguments.
        also:
          - It asks for a call in structured form.
      - text: The application runs the tool and returns the result.
        also:
          - Your code executes it and feeds the output back.
    misconceptions:
      - claim: The model executes your function itself.
        correction: It only produces a request.
      - claim: The model's arguments can be trusted.
        correction: They need validation and authorisation.
    hint: Follow the messages in order.

  - id: ml/structured-output
    difficulty: medium
    question: >-
      An invoice extractor sometimes returns broken JSON. How do you make the format reliable, and what must you still
      check?
    answer: >-
      Use schema-constrained decoding, which allows only tokens that fit the schema. Still validate the values, since
      well-formed output can be wrong.
    key_points:
      - text: Constrain the output to a schema.
        also:
          - Use structured outputs or constrained decoding.
      - text: Still validate the values.
        also:
          - Valid JSON can hold wrong content.
    misconceptions:
      - claim: Asking for JSON in the prompt guarantees it.
        correction: A prompt is not enforcement.
      - claim: Constrained output cannot be cut short.
        correction: It can still hit the token limit.
    hint: Think about shape and meaning separately.

  - id: ml/llm-as-judge
    difficulty: hard
    question: >-
      You use a language model to judge which of two answers is better. What systematic biases should you expect, and
      how do you check that the judge can be trusted?
    answer: >-
      Judges tend to favour a particular position, so score each pair in both orders. They also tend to favour longer
      answers. Check the judge's agreement with human labels on a sample.
    key_points:
      - text: Judges are biased by the order of the answers.
        also:
          - There is position bias.
      - text: Judges favour superficial style, such as length.
        also:
          - There is verbosity bias.
          - They prefer answers that sound like their own.
      - text: Check agreement with human labels.
        also:
          - Calibrate it against people's ratings.
    misconceptions:
      - claim: A consistent judge is an accurate one.
        correction: It can be consistently biased.
      - claim: More test cases average the bias away.
        correction: They reduce only noise.
    hint: Think about what might sway it besides quality.

  - id: ml/prompt-regression
    difficulty: medium
    question: >-
      A colleague edits a production prompt, and says that it looks better on three examples. What would you test before
      shipping it, and how would you judge the results?
    answer: >-
      Run both prompts on a fixed, representative evaluation set that includes past failures. Score them against defined
      criteria and look for regressions.
    key_points:
      - text: Compare both prompts on a representative evaluation set.
        also:
          - Run old and new over many real cases.
      - text: Score against defined criteria to catch regressions.
        also:
          - Use automatic checks or a rubric to see what got worse.
    misconceptions:
      - claim: A small wording change has only small effects.
        correction: It can alter unrelated behaviour.
      - claim: Public benchmarks show how your application will do.
        correction: They test different tasks.
    hint: Think about how you would treat a code change.

  - id: ml/conversation-memory
    difficulty: easy
    question: >-
      A chatbot on a stateless model API gets dearer with each turn, and finally fails in long conversations. Why, and
      what can you do?
    answer: >-
      The whole history is sent on every turn, so the input grows until it exceeds the context window. Shorten it by
      summarising or dropping older turns.
    key_points:
      - text: The whole history is sent on every turn.
        also:
          - Each request repeats all earlier messages.
      - text: It eventually exceeds the context window.
        also:
          - The prompt hits the token limit.
      - text: Summarise or drop older turns.
        also:
          - Keep a sliding window of recent messages.
    misconceptions:
      - claim: The model remembers earlier calls.
        correction: It sees only the current request.
      - claim: Anything that fits in the window is used equally well.
        correction: Recall can degrade in long contexts.
    hint: Look at what the fiftieth request contains.

  - id: ml/kv-cache
    difficulty: hard
    question: What does the KV cache store during generation, what does it save, and what does it cost?
    answer: >-
      It stores each layer's attention keys and values for earlier tokens. Each new token then avoids recomputing the
      whole prefix. It costs memory that grows linearly with sequence length and batch size.
    key_points:
      - text: It stores attention keys and values for earlier tokens.
        also:
          - Past keys and values are kept for each layer.
      - text: It avoids recomputing the prefix for each new token.
        also:
          - Only the newest token goes through the network.
      - text: Its memory grows with sequence length.
        also:
          - Long contexts and large batches fill the GPU.
    misconceptions:
      - claim: It stores finished answers to repeated questions.
        correction: It stores intermediate tensors.
      - claim: It makes each step's cost independent of context length.
        correction: The new token still attends to all earlier ones.
    hint: Think about what stays the same between steps.

  - id: ml/lora
    difficulty: medium
    question: How does LoRA fine-tune a model, and why does it need less memory than full fine-tuning?
    answer: >-
      It freezes the original weights and learns an update as the product of two small low-rank matrices. Gradients and
      optimiser state are needed only for those few parameters.
    key_points:
      - text: The original weights are frozen.
        also:
          - The base model is left unchanged.
      - text: It learns a low-rank update.
        also:
          - Two small adapter matrices are trained.
      - text: Few parameters need gradients and optimiser state.
        also:
          - Far fewer weights are trainable.
    misconceptions:
      - claim: LoRA makes the base model smaller.
        correction: The whole base model is still needed.
      - claim: LoRA must slow inference.
        correction: The update can be merged into the weights.
    hint: Think about the shape of the change to a matrix.

  - id: ml/quantisation
    difficulty: medium
    question: >-
      How much memory do the weights of a 7-billion-parameter model take at 16 bits and at 4 bits, and what do you risk
      by quantising?
    answer: >-
      They take about 14 GB at 16 bits and about 3.5 GB at 4 bits. Rounding the weights can reduce the quality of the
      output.
    key_points:
      - text: They take about 14 GB at 16 bits.
        also:
          - Two bytes each makes 14 gigabytes.
      - text: They take about 3.5 GB at 4 bits.
        also:
          - Four bits needs a quarter as much.
      - text: Quantising can reduce output quality.
        also:
          - Rounding costs some accuracy.
    misconceptions:
      - claim: Quantisation removes parameters.
        correction: It stores each in fewer bits.
      - claim: The weights are all the memory that serving needs.
        correction: The KV cache and activations need more.
    hint: Convert bits to bytes.

  - id: ml/training-stages
    difficulty: medium
    question: What does a chat model learn from in pretraining, supervised fine-tuning and preference tuning?
    answer: >-
      Pretraining teaches next-token prediction on a vast body of text. Supervised fine-tuning trains on example
      instructions with good responses. Preference tuning, such as RLHF or DPO, learns from comparisons of better and
      worse responses.
    key_points:
      - text: Pretraining predicts the next token on vast amounts of text.
        also:
          - It is self-supervised language modelling.
      - text: Supervised fine-tuning uses instructions with good responses.
        also:
          - It imitates demonstrations.
      - text: Preference tuning uses comparisons between responses.
        also:
          - RLHF optimises for answers that people rank higher.
    misconceptions:
      - claim: Most knowledge comes from preference tuning.
        correction: Most comes from pretraining.
      - claim: The model updates its weights as you chat.
        correction: They are fixed at inference.
    hint: Think about the data at each stage.

  - id: ml/latency
    difficulty: hard
    question: >-
      A chat feature sends a long fixed prompt and gets long answers, and it feels slow. What drives the time to the
      first token and the time after it, and how would you cut each?
    answer: >-
      The first token waits for the whole prompt to be processed, which caching the fixed prefix can shorten. After
      that, tokens are generated one at a time, so time grows with the answer's length. Ask for shorter answers or use a
      faster model.
    key_points:
      - text: Processing the prompt drives the time to the first token.
        also:
          - Prefill grows with input length.
      - text: Cache or shorten the fixed prompt.
        also:
          - Use prefix caching.
      - text: The remaining time grows with the number of output tokens.
        also:
          - Decoding is sequential.
      - text: Generate fewer tokens or generate them faster.
        also:
          - Ask for shorter answers.
          - Use a smaller model.
    misconceptions:
      - claim: Streaming reduces total generation time.
        correction: It only shows the output sooner.
      - claim: Input and output tokens take equally long.
        correction: Input tokens are processed in parallel.
    hint: Think about which work can be done in parallel.

  - id: ml/rag-permissions
    difficulty: hard
    question: >-
      A company assistant searches all internal documents, and its prompt says not to reveal HR files to other staff.
      Why is that unsafe, and where should access be enforced?
    answer: >-
      Anything in the model's context can leak, since it does not follow instructions reliably. Filter by the
      authenticated user's permissions at retrieval, so that forbidden text never reaches the prompt.
    key_points:
      - text: Anything in the model's context can leak.
        also:
          - A prompt instruction is not a security boundary.
      - text: Filter by the user's permissions at retrieval.
        also:
          - Apply access control before documents reach the model.
    misconceptions:
      - claim: Hiding the citations protects the files.
        correction: The answer can still reveal their content.
      - claim: The model can supply the user's id for the filter.
        correction: Identity must come from the authenticated session.
    hint: Think about what the model has already been given.
