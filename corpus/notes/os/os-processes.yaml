os/process-vs-thread:
  plainly: >-
    What separates a process from a thread? Inside one process, what is common to all the threads and what is private?
  assume: >-
    A mainstream system such as Linux. No particular language.
  why: >-
    A process is the unit of ownership, and a thread the unit of scheduling. A thread's stack is its own only by
    convention, as the others can reach it through a pointer. Choose processes when a failure must be contained.
  example: >-
    A browser puts sites in separate processes, so one crashed tab leaves the rest. A segfault in one thread of a server
    ends all its threads.

os/user-vs-kernel-mode:
  plainly: >-
    Why does the CPU have two levels of privilege, and how does a normal program get a restricted job done?
  assume: >-
    A general-purpose system such as Linux. No assembly is needed.
  why: >-
    A program can raise the privilege level only by jumping to an entry point that the kernel chose, so it cannot skip
    the checks. Crossing costs more than a function call, which is why libraries buffer. Even root's programs run in
    user mode.
  example: >-
    `read(fd, buf, 4096)` enters the kernel, which checks the descriptor and the buffer, copies the data and returns the
    number of bytes.

os/sigterm-vs-sigkill:
  plainly: >-
    Both signals can end a process. How do they differ, and which do you try first?
  assume: >-
    Linux, and a well-written service with requests in progress.
  why: >-
    One is delivered to the program, while the other is carried out by the kernel. Memory and descriptors are reclaimed
    either way. What is lost is the program's own tidying, such as unflushed buffers and lock files.
  example: >-
    Kubernetes sends `SIGTERM`, waits 30 seconds by default, and then sends `SIGKILL`. A server that drains in 4 seconds
    never sees the second.

os/process-states:
  plainly: >-
    What is a process doing in each of these three states? When the thing that it was waiting for turns up, where does
    it go?
  assume: >-
    The textbook model, with more processes than cores.
  why: >-
    Separating the two kinds of waiting lets the scheduler ignore everything that could not use a CPU. It also guides
    diagnosis. More cores help when tasks are queueing as ready, and do nothing when they are blocked.
  example: >-
    A server calls `read` and blocks. A packet arrives 20 ms later and makes it ready. It runs 2 ms after that, when a
    core comes free.

os/fork-twice:
  plainly: >-
    The program forks twice and then prints. How many lines come out, and how do you get that number?
  assume: >-
    Python 3, run as a script.
  why: >-
    A child inherits the place in the program as well as the memory, so it does not start from the top. Only the return
    value tells the two apart. With nothing testing it, n forks give 2ⁿ processes.
  example: >-
    P forks A. Then P forks B, and A forks C. P, A, B and C each print once.

os/fork-exec-wait:
  plainly: >-
    You run `ls`. What does each of these three calls contribute, from Enter to the next prompt?
  assume: >-
    A simple shell running an external command in the foreground.
  why: >-
    The gap between the first two calls is the point of the design. There the child can rearrange descriptors with
    ordinary code, and the new program inherits the result. It also explains why `cd` must be built in: a child cannot
    move its parent.
  example: >-
    For `ls > out`, the child opens `out` as descriptor 1 and then calls `exec`. For `ls &`, the shell prompts without
    waiting.

os/zombie-vs-orphan:
  plainly: >-
    What do "zombie" and "orphan" mean for a process, and how do you clear zombies away?
  assume: >-
    Linux, with a normal init process.
  why: >-
    The kernel keeps the exit status because the parent may still ask for it. A zombie's memory is already freed, and
    signals do nothing to it, but it holds a process id. In containers they pile up when process 1 never reaps.
  example: >-
    `ps` shows 300 entries marked `<defunct>`, all with parent 812. `kill -9` on them changes nothing. Restart 812, and
    they go.

os/context-switch-cost:
  plainly: >-
    What does the system do to move a CPU from one task to another? Why does it cost more between programs than within
    one?
  assume: >-
    One core of a modern processor, and threads scheduled by the kernel.
  why: >-
    Saving registers is quick, and most of the bill arrives afterwards as the newcomer runs on cold caches. Modern
    processors tag TLB entries by address space to avoid a full flush. The tasks still compete for the same limited
    entries.
  example: >-
    At 2 microseconds each, 100,000 switches a second use a fifth of a core, before counting any cache misses.

os/round-robin-quantum:
  plainly: >-
    What is bad about running jobs strictly in arrival order, and how does taking turns help? What if the turns are
    tiny, or huge?
  assume: >-
    One CPU, a mix of short and long jobs, and no priorities.
  why: >-
    Taking turns helps short jobs without having to know which they are. It improves the time to a first response, but
    equal jobs all finish late. A good slice is far longer than a switch, yet covers most interactive bursts.
  example: >-
    A 5 ms job behind a 10 s one waits 10 s. With 10 ms slices it waits 10 ms. If a switch took 0.1 ms, slices of 0.1 ms
    would waste half the CPU.

os/pipes-vs-shared-memory:
  plainly: >-
    Two programs need to pass a lot of data. Which of these ways is quicker, and how does each keep the two in step?
  assume: >-
    Linux, with one producer and one consumer moving hundreds of megabytes a second.
  why: >-
    A pipe's copies buy you ordering, back-pressure and notice when the other end dies. With shared memory you build
    those yourself, and a crash can leave a lock held. A common mix is bulk data in shared memory and short notices on a
    pipe.
  example: >-
    Sixty 8 MB frames a second through a pipe means copying 960 MB a second, in and out. With shared memory you send
    only "slot 3 is ready".

os/priority-inversion:
  plainly: >-
    What situation goes by this name, how does a task of middling priority drag it out, and what is the
    standard cure?
  assume: >-
    One CPU with strict, pre-emptive priorities, and three tasks.
  why: >-
    Waiting for a short critical section is expected and bounded. The trouble is that the scheduler does not know that
    the urgent task depends on the lowly one. Inheritance tells it, and needs a lock with a known owner, such as a
    mutex.
  example: >-
    In 1997 Mars Pathfinder kept resetting because a low-priority weather task held a mutex that the bus task needed.
    Engineers turned on priority inheritance from Earth.

os/high-load-idle-cpu:
  plainly: >-
    The load figure is ten times the number of cores, yet the processors have little to do. How can both be true, and
    where do you look?
  assume: >-
    It has lasted 20 minutes, and you have a shell with the usual tools.
  why: >-
    On Linux, load measures demand for more than the CPU, so it cannot say which resource is short. More cores would not
    help here. The files in `/proc/pressure` report CPU, memory and I/O stalls separately.
  example: >-
    An NFS server stops answering, and a cron job touches its mount every minute. After 40 minutes the load is near 40,
    with the CPUs idle.

os/namespaces-and-cgroups:
  plainly: >-
    Which two parts of Linux turn an ordinary process into a container, and what is each for? What happens when it wants
    more CPU, or more memory, than it is allowed?
  assume: >-
    A recent kernel and Docker, with hard limits on both.
  why: >-
    CPU time can be withheld and given later, but memory in use cannot simply be taken back. The CPU quota is shared by
    all threads in each period, so a burst can be throttled while the average looks low.
  example: >-
    A limit of one CPU is 100 ms in each 100 ms period. Four busy threads on four cores spend it in 25 ms, and then all
    stall for 75.
