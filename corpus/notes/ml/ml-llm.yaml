ml/tokens:
  plainly: What are tokens, and why count them?
  assume: Consider a hosted text model.
  why: Seeing pieces rather than letters is one reason that models miscount characters.
  example: A tokeniser might split "unhelpful" into "un", "help" and "ful".

ml/temperature:
  plainly: What do these two settings change?
  assume: The model's weights stay fixed.
  why: Even greedy decoding can vary on a server, because batching changes floating-point results.
  example: With probabilities 0.6, 0.3 and 0.1, a top-p of 0.8 keeps the first two.

ml/hallucination:
  plainly: Why does the bot make things up, and what helps?
  assume: The prompt holds only the customer's question.
  why: Quotations can be checked in code against the source text.
  example: Asked about an unlisted case, the bot hands over to a person.

ml/rag:
  plainly: How does a model answer from your documents?
  assume: The documents are too many for one prompt.
  why: Retrieval quality caps the quality of grounded answers.
  example: A question about leave fetches three handbook passages.

ml/rag-vs-fine-tuning:
  plainly: Which technique fits which need?
  assume: You have thousands of well-written replies.
  why: Retrieval also allows citations and per-user access control.
  example: A tuned model phrases the reply, using a price fetched a moment ago.

ml/embeddings:
  plainly: What is an embedding, and how do you search with one?
  assume: You have a pretrained embedding model.
  why: For unit vectors, cosine, dot product and Euclidean distance give the same ranking.
  example: >-
    "Forgot my login" finds "Reset your password".

ml/chunk-size:
  plainly: How big should the pieces be?
  assume: Each chunk gets one embedding.
  why: You can search small chunks and return their parent sections.
  example: >-
    "It lasts 30 days" is useless without its heading.

ml/hybrid-search:
  plainly: Why is an exact code hard to find?
  assume: The right page is indexed.
  why: Reciprocal rank fusion merges lists without comparing their scores.
  example: Vectors return the page for `E4021`, while BM25 finds `E4012`.

ml/reranking:
  plainly: Why search with one model and sort with another?
  assume: There are millions of passages.
  why: Tune the first stage for recall and the second for precision.
  example: Fetch 100 passages, rerank them and keep five.

ml/debug-rag:
  plainly: Which half of the system is failing?
  assume: You know the source passage for each question.
  why: Some apparent search failures are really parsing failures at ingestion.
  example: If 20 of 25 failures lack the passage, work on retrieval first.

ml/prompt-injection:
  plainly: Why might the assistant obey an email, and what protects the user?
  assume: Anyone can send email to this user.
  why: The danger peaks when private data, untrusted text and an outbound channel meet.
  example: The application shows the recipient and body, and waits for a click.

ml/tool-calling:
  plainly: How does a model use a function?
  assume: The tools are your own functions.
  why: An agent is essentially this exchange in a loop with a stopping rule.
  example: The model asks for `get_order(id=42)` and then explains the returned status.

ml/structured-output:
  plainly: How do you get output that code can trust?
  assume: You can change the generation settings.
  why: A required field with no null option can force the model to invent a value.
  example: Check that the line items add up to the total.

ml/llm-as-judge:
  plainly: How can an automatic judge mislead you?
  assume: The answers are open-ended text.
  why: Tuning against one judge gradually exploits its quirks.
  example: Count a win only when it survives swapping the answers.

ml/prompt-regression:
  plainly: How do you know that the new prompt is better?
  assume: You have logs of real requests.
  why: Outputs vary between runs, so small differences need repeated trials.
  example: A friendlier prompt turns out to omit the order number in 12 of 200 cases.

ml/conversation-memory:
  plainly: Why do long chats cost more and then break?
  assume: The price per token is fixed, and there are no rate limits.
  why: Without trimming, total input tokens grow quadratically with the turns.
  example: Send the system prompt, a summary and the last six messages.

ml/kv-cache:
  plainly: What is this cache for, and what is the price?
  assume: The model is a decoder with full causal attention.
  why: Grouped-query attention shrinks it by sharing keys and values among heads.
  example: With 32 layers, key width 4,096 and 16-bit values, 4,096 tokens take 2 GiB.

ml/lora:
  plainly: What makes LoRA cheap?
  assume: The base model is not quantised.
  why: One base model can serve many tasks by swapping adapters.
  example: Rank 8 on a 4,096 by 4,096 matrix trains 65,536 values rather than 16.8 million.

ml/quantisation:
  plainly: How big is the model each way, and what is the catch?
  assume: Ignore the small overhead of scale factors.
  why: Decoding is often limited by memory bandwidth, so smaller weights can also be faster.
  example: The 4-bit weights fit on an 8 GB card, and the 16-bit weights do not.

ml/training-stages:
  plainly: How does a chat model get made?
  assume: Describe the usual recipe.
  why: A penalty for straying from a reference model limits exploitation of the reward.
  example: A base model may continue a question with more questions, while a tuned one answers it.

ml/latency:
  plainly: Where does the waiting come from, and what shortens it?
  assume: Ignore queueing and the network.
  why: Prefix caching needs an exact match, so put changing content last.
  example: At 50 tokens a second, a 500-token answer takes ten seconds.

ml/rag-permissions:
  plainly: How do you keep private documents private?
  assume: Each document has an access list.
  why: Cached answers must respect the same permissions.
  example: The search query carries the signed-in user's groups as a mandatory filter.
