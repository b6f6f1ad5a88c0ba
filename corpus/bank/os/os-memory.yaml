track: os
topic: os-memory
title: Memory
questions:
  - id: os/stack-vs-heap
    difficulty: easy
    question: >-
      In a C program, how do stack and heap memory differ in lifetime, and why is stack allocation faster?
    answer: >-
      Stack memory is released automatically when its function returns. Heap memory lasts until the program frees it, so
      it suits data that must outlive a call. Stack allocation is faster because it only moves the stack pointer, while
      a heap allocator must find a suitable free block and keep track of it.
    key_points:
      - text: Stack memory is released automatically when its function returns.
        also:
          - Locals die when the call ends.
          - A stack frame is popped on return.
      - text: Heap memory lasts until the program frees it.
        also:
          - Heap blocks live until `free`.
          - You decide when heap data is released.
      - text: Stack allocation is faster because it only moves the stack pointer.
        also:
          - The stack just bumps a pointer.
          - The heap has to search for free space, and the stack does not.
    misconceptions:
      - claim: The stack is kept in a faster kind of RAM than the heap.
        correction: Both are ordinary memory. They differ in how they are managed.
      - claim: C's garbage collector frees heap memory that is no longer used.
        correction: C has no garbage collector; the program must call `free`.
      - claim: Every `malloc` makes a system call.
        correction: The allocator usually serves requests from memory that it already holds.
      - claim: Arrays and structs always live on the heap.
        correction: Ordinary local arrays and structs live on the stack.
    hint: Compare a local variable with the result of `malloc`.

  - id: os/virtual-memory-basics
    difficulty: easy
    question: >-
      Two processes both use the address `0x400000`, yet see different data there. How does that work, and what is the
      benefit?
    answer: >-
      Each process has its own virtual address space. Page tables translate virtual addresses to physical memory, and
      the hardware uses the current process's tables, so the same address can lead to different frames. The main benefit
      is that processes are isolated from each other's memory. Each can also be laid out without knowing what else is
      running.
    key_points:
      - text: Each process has its own virtual address space.
        also:
          - The addresses are virtual and private to each process.
          - Every program has its own map of memory.
      - text: Page tables translate virtual addresses to physical memory.
        also:
          - The MMU maps virtual pages to physical frames.
          - The same address is translated to different places in RAM.
      - text: Processes are isolated from each other's memory.
        also:
          - It gives memory protection.
          - One program cannot read or corrupt another's data.
    misconceptions:
      - claim: Virtual memory is just another name for swap space.
        correction: It is address translation, and works with no swap at all.
      - claim: Two processes can never share the same physical page.
        correction: Shared libraries and shared memory map the same frames into several processes.
      - claim: The kernel translates every memory access in software.
        correction: The hardware's memory management unit translates addresses, using tables that the kernel sets up.
      - claim: Each process gets one contiguous block of physical memory.
        correction: A process's pages can be scattered across any physical frames.
    hint: Is a pointer really a position on the memory chip?

  - id: os/segmentation-fault
    difficulty: easy
    question: >-
      What is a segmentation fault, and what kind of bug typically causes one? Does every out-of-bounds access in C
      produce one?
    answer: >-
      A segmentation fault is an access to memory that is unmapped or not permitted. The kernel sends `SIGSEGV`, which
      normally ends the process. A typical cause is dereferencing a null or dangling pointer. Protection works on whole
      pages, so an out-of-bounds access within mapped memory may not crash, and can silently corrupt data instead.
    key_points:
      - text: A segmentation fault is an access to memory that is unmapped or not permitted.
        also:
          - It is an invalid memory access.
          - The program touched an address that it may not use.
      - text: A typical cause is dereferencing a null or dangling pointer.
        also:
          - A bad pointer usually causes it.
          - Bugs such as use after free or buffer overruns lead to it.
      - text: An out-of-bounds access within mapped memory may not crash.
        also:
          - Not every overrun faults.
          - Going past the end can silently hit other valid memory.
    misconceptions:
      - claim: Reading past the end of a C array always crashes.
        correction: It is undefined behaviour, and often just reads neighbouring memory.
      - claim: "`SIGSEGV` cannot be caught by a handler."
        correction: A program can handle `SIGSEGV`, although carrying on afterwards is rarely safe.
      - claim: Using memory after `free` always causes a segmentation fault.
        correction: Freed memory often stays mapped, so the access may silently succeed.
      - claim: Every page fault is a segmentation fault.
        correction: Most page faults are valid accesses, which the kernel resolves without any signal.
    hint: What does the hardware know about your variables?

  - id: os/minor-vs-major-fault
    difficulty: medium
    question: >-
      What is a page fault, and how does a minor one differ from a major one?
    answer: >-
      A page fault traps to the kernel when an accessed page has no usable mapping. A minor fault is resolved without
      reading from disk, for instance by mapping a cached or freshly zeroed page. A major fault must read the page from
      disk, so it is far slower. Either way, the instruction is then retried.
    key_points:
      - text: A page fault traps to the kernel when an accessed page has no usable mapping.
        also:
          - It happens when a touched page is not currently mapped.
          - The hardware cannot translate an address and asks the OS to step in.
      - text: A minor fault is resolved without reading from disk.
        also:
          - Minor faults need no I/O.
          - In a minor fault, the page is already in RAM and only needs mapping.
      - text: A major fault must read the page from disk.
        also:
          - Major faults need disk I/O.
          - In a major fault, the data is loaded from swap or a file.
    misconceptions:
      - claim: A page fault always means that the program has a bug.
        correction: Most are a normal part of loading memory on demand.
      - claim: A minor fault is just a TLB miss.
        correction: A TLB miss only needs a page table walk; a fault means there is no usable mapping.
      - claim: Major faults cannot happen when swap is disabled.
        correction: Reading uncached pages of executables or mapped files also causes major faults.
      - claim: The hardware handles minor faults without involving the kernel.
        correction: Both kinds of page fault trap to the kernel.
    hint: Where might the contents be at that moment?

  - id: os/copy-on-write-fork
    difficulty: medium
    question: >-
      A process using 4 GB calls `fork`, which returns quickly and barely raises memory use. Why? What happens when the
      child then changes a variable, and what does the parent see?
    answer: >-
      Parent and child initially share the same physical pages, marked read-only, so little more than the page tables is
      copied. A write makes the kernel copy just the affected page, by way of a page fault. This is copy-on-write. The
      child changes its private copy, so the parent does not see the change.
    key_points:
      - text: Parent and child initially share the same physical pages.
        also:
          - The pages are shared copy-on-write.
          - Fork does not duplicate the data, as both point at the same memory.
      - text: A write makes the kernel copy just the affected page.
        also:
          - The page is copied on its first write.
          - Only the piece being modified gets duplicated.
      - text: The parent does not see the change.
        also:
          - The parent's value stays the same.
          - The change is private to the child.
    misconceptions:
      - claim: "`fork` immediately copies all of the parent's memory."
        correction: It copies the page tables, and data pages only when they are written.
      - claim: Only the child's writes trigger a copy, never the parent's.
        correction: Whichever process writes to a shared page first gets a private copy.
      - claim: Reading a shared page also makes the kernel copy it.
        correction: Reads leave the page shared; only writes trigger a copy.
      - claim: The changed variable gets a new virtual address in the child.
        correction: Its virtual address stays the same; only the physical page changes.
    hint: How long can the kernel put off the work?

  - id: os/free-vs-available
    difficulty: medium
    question: >-
      On a Linux server with 32 GB of RAM, `free` shows 400 MB free and 26 GB under buff/cache. Is it running out of
      memory? Why, and which figure would you look at?
    answer: >-
      Probably not. Linux uses spare memory to cache file data, which makes repeated reads fast. The kernel reclaims
      that cache when programs need memory, although some of it, such as tmpfs, cannot simply be dropped. The available
      column is the figure to check, since it estimates what programs could use without swapping.
    key_points:
      - text: Linux uses spare memory to cache file data.
        also:
          - Most of it is page cache.
          - Otherwise idle RAM holds recently used files.
      - text: The kernel reclaims that cache when programs need memory.
        also:
          - The cache is reclaimable.
          - That memory is handed back as soon as applications want it.
      - text: The available column is the figure to check.
        also:
          - Look at `MemAvailable`.
          - Go by available memory rather than free memory.
    misconceptions:
      - claim: You should drop the caches regularly to keep memory free.
        correction: The kernel reclaims them as needed, and dropping them only slows later reads.
      - claim: Available memory is exactly free plus buff/cache.
        correction: Available is an estimate that leaves out cache which cannot be reclaimed.
      - claim: The available figure includes free swap space.
        correction: Available counts only RAM; swap is reported separately.
      - claim: The kernel must move cached file data to swap to free it.
        correction: Clean file pages are simply dropped, and dirty ones are written back to their files.
    hint: What good would empty RAM do?

  - id: os/thrashing
    difficulty: medium
    question: >-
      After you double the number of worker processes, throughput collapses and the machine swaps in and out constantly.
      What is happening, and what would you do?
    answer: >-
      This is thrashing. The workers' combined working set no longer fits in RAM. The system spends its time moving
      pages instead of doing useful work, because each page that it evicts is soon needed again. The fix is to run fewer
      workers or add memory, or to cut what each worker uses.
    key_points:
      - text: The workers' combined working set no longer fits in RAM.
        also:
          - Active memory exceeds physical memory.
          - The processes need more RAM than the machine has.
      - text: The system spends its time moving pages instead of doing useful work.
        also:
          - The machine is thrashing on page faults.
          - Pages are evicted and read straight back, so everything waits for the disk.
      - text: The fix is to run fewer workers or add memory.
        also:
          - Reduce the number of workers.
          - Give the machine more RAM.
    misconceptions:
      - claim: Adding more swap space cures thrashing.
        correction: The active pages still do not fit in RAM, so the paging continues.
      - claim: Adding more CPU cores would fix the thrashing.
        correction: The bottleneck is memory and disk, so extra cores would only wait too.
      - claim: Any use of swap means that the system is thrashing.
        correction: Idle pages in swap are harmless; thrashing is constant paging in and out.
      - claim: Clearing the page cache cures the thrashing.
        correction: The kernel already reclaims cache under pressure, and the working set still does not fit.
    hint: Multiply what one worker touches by how many there are.

  - id: os/fragmentation-kinds
    difficulty: medium
    question: >-
      What is the difference between internal and external memory fragmentation, and which does paging remove? Why?
    answer: >-
      Internal fragmentation is unused space inside an allocated block, caused by rounding sizes up. External
      fragmentation is free memory split into gaps too small to use. Paging removes external fragmentation because any
      free frame can hold any page, so a process needs no contiguous physical memory. Partly used pages still waste some
      space internally.
    key_points:
      - text: Internal fragmentation is unused space inside an allocated block.
        also:
          - Internal is waste within an allocation.
          - Internal means that you were given more than you asked for.
      - text: External fragmentation is free memory split into gaps too small to use.
        also:
          - External is scattered free holes.
          - External means there is enough free in total, but not in one piece.
      - text: Paging removes external fragmentation because any free frame can hold any page.
        also:
          - Paging fixes the external kind, as frames need not be contiguous.
          - Equal-sized pages fit anywhere, so there are no unusable gaps.
    misconceptions:
      - claim: Paging eliminates all fragmentation.
        correction: Space is still wasted in partly filled pages, and a heap can fragment within virtual memory.
      - claim: Larger pages reduce internal fragmentation.
        correction: Larger pages waste more space when they are only partly used.
      - claim: Paging works by compacting memory to close the gaps.
        correction: Paging needs no compaction, because page tables map pages to scattered frames.
      - claim: External fragmentation is on disk, while internal fragmentation is in RAM.
        correction: The terms mean waste between or within allocated blocks, and both occur in RAM.
    hint: Think about badly parked cars, with and without marked bays.

  - id: os/tlb-and-huge-pages
    difficulty: hard
    question: >-
      What does the TLB do, what happens when it misses, and why can huge pages speed up a program that accesses many
      gigabytes at random?
    answer: >-
      The TLB caches recent virtual-to-physical address translations. A TLB miss requires a slow walk of the page
      tables. With 4 KB pages, a few thousand entries cover only megabytes, so random access misses constantly. Huge
      pages let each TLB entry cover more memory, reducing misses: one 2 MB page replaces 512 small ones.
    key_points:
      - text: The TLB caches recent virtual-to-physical address translations.
        also:
          - It is a cache of page table entries.
          - It remembers where recently used pages are in RAM.
      - text: A TLB miss requires a slow walk of the page tables.
        also:
          - Misses cost a page table walk.
          - Without a hit, the CPU needs several extra memory reads to translate.
      - text: Huge pages let each TLB entry cover more memory, reducing misses.
        also:
          - Huge pages increase the TLB's reach.
          - Bigger pages mean fewer translations, so more of them hit.
    misconceptions:
      - claim: The TLB caches the program's data.
        correction: It holds only translations. Data lives in the ordinary CPU caches.
      - claim: Every TLB miss causes a page fault.
        correction: A fault happens only if the page table has no usable mapping either.
      - claim: A TLB miss means that the page must be read from disk.
        correction: The page is usually in RAM; only its translation has to be looked up.
      - claim: Huge pages always improve performance, with no downside.
        correction: They can waste memory and cause pauses while the kernel compacts or copies pages.
    hint: What must happen before every single load or store?

  - id: os/overcommit-and-oom
    difficulty: hard
    question: >-
      On Linux with default settings, a large `malloc` succeeds, but the process is killed later while filling the
      buffer. Why did the allocation succeed, and what killed it?
    answer: >-
      Linux overcommits, granting more virtual memory than it can back. Physical pages are allocated only when they are
      first touched, so resident memory grows as the buffer is filled. The OOM killer ends a process when memory runs
      out, on the machine or within a cgroup's limit. It sends `SIGKILL` and records the event in the kernel log.
    key_points:
      - text: Linux overcommits, granting more virtual memory than it can back.
        also:
          - The kernel allows memory overcommit.
          - "`malloc` only reserves address space, with no guarantee of RAM."
      - text: Physical pages are allocated only when they are first touched.
        also:
          - Pages are backed lazily on first write.
          - Real memory is used only as you fill the buffer.
      - text: The OOM killer ends a process when memory runs out.
        also:
          - The out-of-memory killer terminated it.
          - The kernel ran out of memory and killed the process to recover some.
    misconceptions:
      - claim: A successful `malloc` guarantees that physical memory has been set aside.
        correction: By default, Linux finds the physical pages later and may fail to.
      - claim: The OOM killer always kills the process that asked for memory last.
        correction: It picks the highest-scoring process, judged mainly by memory use, which may be another one.
      - claim: The process can catch the OOM killer's signal and clean up.
        correction: The signal is `SIGKILL`, which cannot be caught.
      - claim: "`malloc` never returns `NULL` on Linux."
        correction: It can still fail, for example on an enormous request or an address space limit.
    hint: Compare the VSZ and RSS columns over time.

  - id: os/false-sharing
    difficulty: hard
    question: >-
      Two threads on different cores each update their own counter, and the counters are adjacent in memory. The program
      is far slower than expected. Why, and how would you fix it?
    answer: >-
      This is false sharing. The two counters sit in the same cache line, typically 64 bytes long. Each write
      invalidates the other core's copy of the line, so it bounces between the cores although no variable is shared.
      Padding or aligning the counters onto separate cache lines fixes it, as does counting locally and combining the
      totals at the end.
    key_points:
      - text: The two counters sit in the same cache line.
        also:
          - The counters falsely share a cache line.
          - Both values fall in one 64-byte block of cache.
      - text: Each write invalidates the other core's copy of the line.
        also:
          - The line ping-pongs between the cores.
          - Cache coherence makes the cores keep taking the block from each other.
      - text: Padding or aligning the counters onto separate cache lines fixes it.
        also:
          - Pad the counters apart.
          - Have each thread count in a local variable and merge later.
    misconceptions:
      - claim: Making the counters atomic removes the slowdown.
        correction: Atomic writes still need exclusive ownership of the same line.
      - claim: Declaring the counters `volatile` fixes the slowdown.
        correction: "`volatile` does not move the counters, so they still share a cache line."
      - claim: False sharing makes the counters lose updates.
        correction: Cache coherence keeps the values correct; only speed suffers.
      - claim: False sharing happens even when both threads only read.
        correction: Cores can share a line for reading; it takes a write to invalidate other copies.
    hint: In what units does hardware move memory around?
