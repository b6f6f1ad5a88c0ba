os/stack-vs-heap:
  plainly: >-
    In C, how long does memory last on the stack and on the heap, and why is getting it from the stack quicker?
  assume: >-
    A typical desktop system, with local variables and `malloc`.
  why: >-
    Calls end in the reverse of the order in which they began, so the stack never has holes. Heap blocks can be freed in
    any order, which is what needs bookkeeping. The stack is small, often 8 MB on Linux, so large buffers belong on the
    heap.
  example: >-
    Return the address of a local `int x`, and the caller has a dangling pointer. Return `malloc(sizeof(int))`, and it
    is good until `free`.

os/virtual-memory-basics:
  plainly: >-
    Two programs read the very same address and get different things. How is that possible, and why is it useful?
  assume: >-
    A modern operating system on a 64-bit processor.
  why: >-
    A process cannot even name memory that its tables do not map, so protection needs no checks in the program. The same
    indirection allows deliberate sharing, such as one copy of a library. It also lets pages be loaded only when needed.
  example: >-
    With 4 KB pages, `0x400123` is page `0x400` at offset `0x123`. That page may be frame 900 for one process and frame
    52 for the other.

os/segmentation-fault:
  plainly: >-
    What has happened when a program dies with a segfault, and what mistakes lead to it? Will going past the end of an
    array always do it?
  assume: >-
    C on Linux, with no sanitisers.
  why: >-
    The hardware knows about pages, not about your arrays. A crash is the lucky outcome, since corruption shows up later
    and somewhere else. AddressSanitizer adds checks around each object, so the fault is reported where it happens.
  example: >-
    With `int a[10]`, writing `a[10]` often just damages a neighbour. Writing through `NULL` normally crashes, since
    page zero is left unmapped.

os/minor-vs-major-fault:
  plainly: >-
    What event is called a page fault, and what makes one minor or major?
  assume: >-
    Linux, and a program that accesses only valid memory.
  why: >-
    Faults are how the kernel puts off work until it is needed, so most are not errors. Many minor ones at start-up are
    normal. A steady stream of major ones suggests that the data in use does not fit in memory.
  example: >-
    A minor fault takes around a microsecond. A major one takes around 100 microseconds on an SSD, or 10 ms on a
    spinning disk.

os/copy-on-write-fork:
  plainly: >-
    Duplicating a 4 GB process is quick and takes almost no memory. How? What happens when the copy alters something,
    and does the original notice?
  assume: >-
    Linux with 4 KB pages, and ordinary private memory.
  why: >-
    Most children soon call `exec`, so copying in advance would be wasted. The cost is only deferred, and a write by
    either side triggers it. In CPython even reading objects changes their reference counts, so shared pages gradually
    get copied.
  example: >-
    Redis forks to save a 4 GB snapshot. If writes touch a tenth of the pages meanwhile, memory use grows by about 400
    MB.

os/free-vs-available:
  plainly: >-
    The server shows very little free memory and a large buff/cache figure. Should you worry, why, and which number
    tells you?
  assume: >-
    A recent Linux, and no reports of slowness.
  why: >-
    Empty memory does no good, and a clean cached page can be dropped at once because the disk has a copy. So free
    memory drifts towards zero on any healthy, busy machine. Real shortage shows as swapping, major faults or OOM kills.
  example: >-
    With 400 MB free and 25 GB available, a new 10 GB job starts happily. The cache just shrinks to about 16 GB.

os/thrashing:
  plainly: >-
    You added workers, and now far less gets done while the machine swaps all the time. What is going on, and what do
    you do?
  assume: >-
    A Linux server with 16 GB of RAM and swap, going from 16 workers to 32.
  why: >-
    Even fast storage is hundreds of times slower than RAM, so a tiny share of misses dominates the time. That makes it
    a cliff rather than a slope. The CPU looks idle, which tempts people to add still more workers.
  example: >-
    Sixteen workers using 800 MB each need 12.8 GB and fit in 16. Thirty-two need 25.6 GB, and keep evicting each
    other's pages.

os/fragmentation-kinds:
  plainly: >-
    Memory can be wasted in two ways, called internal and external. What is each, and which does paging get rid of, and
    how?
  assume: >-
    Textbook paging, with a single page size of 4 KB.
  why: >-
    Fixed sizes trade one kind of waste for the other: every hole fits, but requests are rounded up. The loss averages
    half a page for each region. Inside a process, `malloc` can still leave unusable gaps in its own heap.
  example: >-
    A 5 KB request takes two 4 KB pages, wasting 3 KB internally. Without paging, three separate 2 KB holes could not
    hold it at all.

os/tlb-and-huge-pages:
  plainly: >-
    What is the TLB for, and what does the processor do when it lacks an entry? Why do bigger pages help a program that
    jumps around a lot of memory?
  assume: >-
    x86-64 Linux, with all the data in RAM.
  why: >-
    Page tables are a tree, usually of four levels, so one miss can mean several extra memory reads. A miss is not a
    page fault, and on x86 the hardware handles it. Huge pages cost contiguous memory and can waste space.
  example: >-
    1,536 entries cover 6 MB with 4 KB pages, and 3 GB with 2 MB pages.

os/overcommit-and-oom:
  plainly: >-
    Asking for the memory worked, but using it got the program killed. Why was the request granted, and who did the
    killing?
  assume: >-
    A 64-bit machine running other programs, with no swap. The code has no memory bugs.
  why: >-
    Programs reserve far more than they use, so the kernel bets that not all will claim it. When the bet fails, it is
    during an ordinary write, which has no way to return an error. The victim is chosen mainly by size, and may be
    another process.
  example: >-
    On a 16 GB machine with 6 GB to spare, `malloc` of 10 GB succeeds. About 6 GB into filling it, the process dies, and
    the shell reports status 137.

os/false-sharing:
  plainly: >-
    Two threads never touch each other's counter, yet slow each other down badly. The counters are side by side in
    memory. Why, and what is the cure?
  assume: >-
    A modern multi-core processor, no locks, and every update really goes to memory.
  why: >-
    Cores track ownership by line rather than by variable, and a writer needs the line to itself. The results stay
    correct, so no race detector complains. Data that is only read can be shared freely.
  example: >-
    Two 8-byte counters at offsets 0 and 8 share a 64-byte line. In C++, `alignas(64)` on each puts them at 0 and 64.
