go/escape-analysis:
  plainly: Where do variables live, and who chooses?
  assume: There is no unsafe code.
  why: Inlining can remove an escape, since the value may then stay within the caller's frame.
  example: >-
    `go build -gcflags=-m` prints the decisions.

go/garbage-collector:
  plainly: How does Go free memory?
  assume: Assume the standard toolchain.
  why: A write barrier keeps marking correct while pointers change.
  example: A large heap can still have pauses below a millisecond.

go/gogc:
  plainly: What does this setting tune?
  assume: No memory limit is set.
  why: Marking cost follows live data, so fewer cycles mean less work.
  example: With 200 MB live, the target is about 400 MB.

go/memory-limit:
  plainly: Why does 600 MB not fit?
  assume: Assume Go 1.19 or later with defaults.
  why: The runtime caps collector CPU and would rather exceed the limit than stall.
  example: Try `GOMEMLIMIT=900MiB`.

go/scheduler-gmp:
  plainly: How do goroutines get to run?
  assume: An outline is enough.
  why: Local queues avoid contention on one global lock.
  example: >-
    `GOMAXPROCS=4` gives four Ps.

go/blocking-syscalls:
  plainly: Why does only one kind of waiting need threads?
  assume: Assume Linux.
  why: The runtime aborts at 10,000 threads by default.
  example: A stalled network mount makes the thread count soar.

go/gomaxprocs-quota:
  plainly: Why does a big host cause stalls?
  assume: No CPU affinity is set.
  why: From Go 1.25 the default considers the cgroup limit on Linux.
  example: Twenty busy threads spend 200 ms of quota in 10 ms.

go/stack-growth:
  plainly: How does Go cope with deep calls?
  assume: Assume a 64-bit system.
  why: Pointers into the stack are adjusted when it moves.
  example: A `String` method that passes its own receiver to `Sprintf` with `%v` overflows.

go/subslice-retention:
  plainly: Why do tiny entries cost so much?
  assume: Nothing else refers to the files' data.
  why: Substrings retain their parents in the same way.
  example: A hundred entries hold 1 GB.

go/sync-pool:
  plainly: What belongs in this pool?
  assume: The service is busy.
  why: Returning huge buffers to it can inflate memory use.
  example: An encoder borrows and resets a `bytes.Buffer`.

go/pprof-profiles:
  plainly: Which measurement fits each problem?
  assume: pprof is served on a private port.
  why: Heap profiles show allocation sites, not who holds the references.
  example: >-
    `go tool pprof -base old new` shows growth.

go/append-growth:
  plainly: How do slices grow?
  assume: You add one item at a time.
  why: The growth factor is an implementation detail.
  example: >-
    `make([]int, 0, 1000)` takes 1,000 appends without moving.

go/struct-padding:
  plainly: How big is this struct?
  assume: Assume the standard compiler.
  why: Trailing padding keeps array elements aligned.
  example: With the fields reordered, ten million values shrink by 80 MB.

go/preemption:
  plainly: Can one goroutine hog a processor?
  assume: Assume Linux on amd64.
  why: Such a loop also used to stall garbage collection.
  example: >-
    `for {}` could freeze an older program.

go/gc-assist:
  plainly: Why are requests slow without long pauses?
  assume: The service handles large JSON bodies.
  why: Assists stop allocation from outrunning the collector.
  example: >-
    `alloc_space` points at a buffer made for every request.
