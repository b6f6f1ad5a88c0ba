track: go
topic: go-runtime
title: Runtime and memory
questions:
  - id: go/escape-analysis
    difficulty: easy
    question: Is it safe to return a pointer to a local variable in Go, and what decides between stack and heap?
    answer: It is safe. The compiler's escape analysis puts a value on the heap when it may outlive its function.
    key_points:
      - text: Returning the pointer is safe.
        also:
          - It never dangles.
      - text: Escape analysis moves values that may outlive the function to the heap.
        also:
          - The compiler decides by whether the value escapes.
    misconceptions:
      - claim: Locals always live on the stack.
        correction: They may escape.
      - claim: Taking an address always allocates.
        correction: The value may stay on the stack.
    hint: Think about lifetimes.

  - id: go/garbage-collector
    difficulty: easy
    question: What algorithm does Go's garbage collector use, and how much of it stops the program?
    answer: >-
      It is a tracing mark-and-sweep collector. It runs mostly concurrently with the program, with brief pauses at phase
      changes.
    key_points:
      - text: It uses mark and sweep.
        also:
          - It traces reachable objects and frees the rest.
      - text: It runs mostly concurrently, with brief pauses.
        also:
          - Stop-the-world phases are very short.
    misconceptions:
      - claim: It counts references.
        correction: It traces, so cycles are freed.
      - claim: It compacts the heap.
        correction: Heap objects do not move.
    hint: Think about how live objects are found.

  - id: go/gogc
    difficulty: medium
    question: What does `GOGC=100` mean, and what do you trade by raising it?
    answer: >-
      The heap may grow by about 100% of the live heap before the next collection completes. Raising it spends more
      memory to save collector CPU.
    key_points:
      - text: The heap may roughly double over the live heap between collections.
        also:
          - It allows 100% growth over surviving data.
      - text: Raising it uses more memory and less CPU.
        also:
          - Collections are rarer but the heap is bigger.
    misconceptions:
      - claim: It is a limit in megabytes.
        correction: It is a percentage.
      - claim: It is a time interval.
        correction: It follows heap growth.
    hint: Think about what triggers a cycle.

  - id: go/memory-limit
    difficulty: hard
    question: >-
      A Go service with 600 MB of live heap is killed at its 1 GB container limit. Why, which setting helps, and what if
      live data nears that setting?
    answer: >-
      By default the heap grows to about twice the live data, passing the limit. Set GOMEMLIMIT somewhat below the
      container's limit. If live data nears it, collections run very often and burn CPU.
    key_points:
      - text: The default heap target is about twice the live data.
        also:
          - GOGC lets it reach 1.2 GB.
      - text: Set GOMEMLIMIT below the container's limit.
        also:
          - Give the runtime a soft memory limit.
      - text: Near that limit, frequent collections burn CPU.
        also:
          - The collector thrashes.
    misconceptions:
      - claim: GOMEMLIMIT is a hard cap.
        correction: It is soft.
      - claim: It covers C allocations.
        correction: It covers runtime-managed memory.
    hint: Think about garbage between cycles.

  - id: go/scheduler-gmp
    difficulty: medium
    question: What are G, M and P in Go's scheduler, and what does a P do when it has no work?
    answer: >-
      G is a goroutine and M is an OS thread. P is the scheduling context, with a run queue, that a thread needs to run
      Go code. An idle P checks the global queue and steals from other Ps.
    key_points:
      - text: G is a goroutine and M is an OS thread.
        also:
          - Gs are goroutines, run by threads called Ms.
      - text: P is the context a thread needs to run Go code.
        also:
          - P is a logical processor with a run queue.
      - text: An idle P steals work from others.
        also:
          - It takes goroutines from other queues.
    misconceptions:
      - claim: A P is a pinned physical core.
        correction: It is a runtime structure.
      - claim: A goroutine stays on one thread.
        correction: It can migrate.
    hint: Think about work, workers and permits.

  - id: go/blocking-syscalls
    difficulty: hard
    question: >-
      Ten thousand goroutines waiting on sockets use few threads, but a thousand waiting on slow disk reads use about a
      thousand. Explain both.
    answer: >-
      Socket waits park the goroutine in the network poller and free the thread. File reads block their thread in a
      system call, so the runtime hands its P to another thread.
    key_points:
      - text: Socket waits park in the network poller, freeing the thread.
        also:
          - Network I/O is non-blocking through epoll.
      - text: A file read blocks its thread, so the runtime uses another.
        also:
          - Each blocking system call holds a thread.
    misconceptions:
      - claim: GOMAXPROCS caps all threads.
        correction: Blocked threads do not count.
      - claim: All Go I/O is asynchronous.
        correction: Regular files use blocking calls.
    hint: Think about where each wait happens.

  - id: go/gomaxprocs-quota
    difficulty: hard
    question: >-
      A Go 1.22 service has a two-CPU quota on a 64-core host and suffers latency spikes. What does GOMAXPROCS default
      to, why does that hurt, and what is the fix?
    answer: >-
      It defaults to the 64 visible CPUs. Many threads spend the quota early in each period, and the kernel throttles
      the process. Set GOMAXPROCS to match the quota.
    key_points:
      - text: It defaults to the host's 64 CPUs.
        also:
          - It ignores the quota.
      - text: Parallel threads exhaust the quota and get throttled.
        also:
          - The kernel pauses the process until the next period.
      - text: Set GOMAXPROCS to match the quota.
        also:
          - Set it to two.
    misconceptions:
      - claim: A quota hides the other cores.
        correction: It limits time.
      - claim: GOMAXPROCS limits goroutine numbers.
        correction: It limits parallel execution.
    hint: Think about how a quota is enforced.

  - id: go/stack-growth
    difficulty: medium
    question: What happens when a goroutine outgrows its stack, and what happens with endless recursion?
    answer: >-
      The runtime allocates a larger stack and copies the old one into it. Endless recursion reaches a maximum size and
      kills the program with a fatal stack overflow.
    key_points:
      - text: The runtime copies it to a larger stack.
        also:
          - The stack is reallocated at a bigger size.
      - text: Endless recursion ends in a fatal stack overflow.
        also:
          - The program crashes at the stack limit.
    misconceptions:
      - claim: Stacks have a fixed size.
        correction: They grow and shrink.
      - claim: Recover catches the overflow.
        correction: It is fatal.
    hint: Think about how small a stack starts.

  - id: go/subslice-retention
    difficulty: medium
    question: >-
      A cache keeps a 20-byte subslice from each 10 MB file it reads, and memory balloons. Why, and what is the fix?
    answer: >-
      Each subslice keeps its whole backing array reachable. Copy the bytes into a new slice, for example with
      `bytes.Clone`.
    key_points:
      - text: The subslice keeps the whole backing array alive.
        also:
          - It pins the entire file buffer.
      - text: Copy the bytes into a new slice.
        also:
          - Clone the part you need.
    misconceptions:
      - claim: The collector frees the unused part.
        correction: It frees whole objects.
      - claim: Limiting capacity releases it.
        correction: The pointer is unchanged.
    hint: Think about what a slice points to.

  - id: go/sync-pool
    difficulty: medium
    question: What is `sync.Pool` for, and why is it unsuitable for database connections?
    answer: >-
      It reuses temporary objects to reduce allocation and collector work. Items can be dropped at any time without
      notice, so it cannot manage resources that need closing.
    key_points:
      - text: It reuses temporary objects to reduce allocation.
        also:
          - It eases garbage collection pressure.
      - text: Items can be dropped without notice.
        also:
          - The collector may clear the pool.
    misconceptions:
      - claim: Get returns a cleared object.
        correction: You must reset it.
      - claim: It limits how many objects exist.
        correction: It has no bound.
    hint: Think about what it guarantees.

  - id: go/pprof-profiles
    difficulty: easy
    question: >-
      A Go service has high CPU one day, growing memory the next, and stuck requests the third. Which pprof profile do
      you take for each?
    answer: >-
      Take a CPU profile to find the hot functions. Take heap profiles to see what allocated the retained memory. Take a
      goroutine profile to see where requests are blocked.
    key_points:
      - text: Use a CPU profile for high CPU.
        also:
          - Sample the hot functions.
      - text: Use a heap profile for memory growth.
        also:
          - Compare in-use memory profiles.
      - text: Use a goroutine profile for stuck requests.
        also:
          - Dump the goroutine stacks.
    misconceptions:
      - claim: A CPU profile shows waiting.
        correction: It samples running code.
      - claim: Profiling needs a special build.
        correction: Normal binaries support it.
    hint: Think about what each kind of profile records.

  - id: go/append-growth
    difficulty: easy
    question: >-
      What does `append` do when a slice is full, what is its amortised cost, and how can you avoid the regrowth?
    answer: >-
      It allocates a larger array and copies the elements. Geometric growth makes it amortised O(1). Preallocate
      capacity with `make` when you know the size.
    key_points:
      - text: It allocates a larger array and copies.
        also:
          - The elements move to bigger storage.
      - text: Append is amortised O(1).
        also:
          - It takes constant time on average.
      - text: Preallocate the capacity.
        also:
          - Use `make([]T, 0, n)`.
    misconceptions:
      - claim: Capacity always doubles.
        correction: Large slices grow by less.
      - claim: Other slices follow the move.
        correction: They keep the old array.
    hint: Think about length and capacity.

  - id: go/struct-padding
    difficulty: medium
    question: |-
      What does this print on amd64, and why? How can the struct be made smaller?

      ```go
      type T struct {
          a bool
          b int64
          c bool
      }
      fmt.Println(unsafe.Sizeof(T{}))
      ```
    answer: >-
      It prints 24, because padding aligns the int64 and the whole struct to eight bytes. Putting the two bools together
      reduces it to 16.
    key_points:
      - text: It prints 24.
        also:
          - The struct takes 24 bytes.
      - text: Alignment adds padding.
        also:
          - Each bool is padded out to eight bytes.
      - text: Reorder the fields so that the bools are adjacent.
        also:
          - Put the int64 first.
    misconceptions:
      - claim: The size is 10.
        correction: Padding counts.
      - claim: The compiler reorders fields.
        correction: The standard one keeps their order.
    hint: Think about where b may start.

  - id: go/preemption
    difficulty: medium
    question: >-
      Can a tight loop with no function calls starve other goroutines of its processor? Compare Go before and from 1.14.
    answer: >-
      Before Go 1.14 it could, because preemption happened only at points such as function calls. From 1.14 the runtime
      interrupts long-running goroutines asynchronously, using signals.
    key_points:
      - text: Before Go 1.14 it could, because preemption was cooperative.
        also:
          - Old Go yielded only at function calls.
      - text: From Go 1.14 the runtime preempts it asynchronously.
        also:
          - A signal now interrupts the loop.
    misconceptions:
      - claim: Modern loops need `runtime.Gosched`.
        correction: The runtime preempts them.
      - claim: One processor makes races impossible.
        correction: Goroutines still interleave.
    hint: Think about how the scheduler regains control.

  - id: go/gc-assist
    difficulty: hard
    question: >-
      GC pauses are tiny, yet request latency rises during collections and profiles show `gcAssistAlloc`. What is
      happening, and what would you change in the code?
    answer: >-
      Goroutines that allocate during marking are made to do marking work themselves. Cut the allocation rate on the hot
      paths, guided by an allocation profile.
    key_points:
      - text: Allocating goroutines are made to help with marking.
        also:
          - Requests pay for collection through mark assists.
      - text: Reduce allocation on hot paths.
        also:
          - Reuse buffers and preallocate.
    misconceptions:
      - claim: Pauses are the collector's only cost.
        correction: Concurrent marking uses CPU too.
      - claim: Calling `runtime.GC` often helps.
        correction: It adds work.
    hint: Think about what keeps the collector on schedule.
