dsa/hidden-quadratic-filter:
  plainly: Why does this one line scale so badly?
  assume: The ids are integers.
  why: Doubling the input and seeing four times the duration exposes quadratic code.
  example: A million by a million is up to a trillion comparisons.

dsa/list-as-work-queue:
  plainly: Why does a longer queue slow each step?
  assume: Items must be handled in order.
  why: A cost that grows with the backlog makes overload feed itself.
  example: One pop from a million items moves 999,999 pointers.

dsa/deep-input-recursion:
  plainly: What kind of data breaks this recursion?
  assume: Each folder stores a parent id, with no further constraints.
  why: Rejecting bad moves at write time protects every reader.
  example: Two concurrent moves put A inside B and B inside A.

dsa/regex-backtracking-outage:
  plainly: How can a tiny string take so long?
  assume: The engine backtracks.
  why: Automaton-based engines track all states at once and give up backreferences.
  example: Each extra letter before the final `!` doubles the time.

dsa/scan-evicts-lru:
  plainly: Why does a batch job spoil the cache?
  assume: The data is far larger than the cache.
  why: Frequency-based policies need ageing, or old favourites never leave.
  example: In segmented LRU, only a second hit earns protection.

dsa/distinct-count-sketch:
  plainly: How do you count different people cheaply?
  assume: Large pages have millions of visitors.
  why: Halving the error takes four times as many registers.
  example: Redis uses about 12 KB for a standard error of 0.81%.

dsa/merge-percentiles:
  plainly: How do you combine tail latency across machines?
  assume: A small error is acceptable.
  why: Logarithmic buckets bound the relative error over a wide range.
  example: An almost idle, slow server distorts the average but barely affects the true figure.

dsa/comparator-overflow:
  plainly: When does this comparison lie?
  assume: Values span the whole `int` range.
  why: Small tests seldom reach the merge step where the inconsistency is noticed.
  example: Two billion minus negative two billion comes out negative.

dsa/short-id-collisions:
  plainly: Why do ids repeat so soon?
  assume: Ids are drawn independently.
  why: Each extra two bits doubles the number of records for the same risk.
  example: At 100,000 records, the chance is about 69%.

dsa/resize-latency-spikes:
  plainly: Why is an occasional insert very slow?
  assume: Garbage collection has been ruled out.
  why: During incremental rehashing, lookups may consult both tables.
  example: Redis moves buckets gradually as commands run.
