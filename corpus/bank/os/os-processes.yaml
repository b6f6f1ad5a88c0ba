track: os
topic: os-processes
title: Processes and scheduling
questions:
  - id: os/process-vs-thread
    difficulty: easy
    question: >-
      How does a process differ from a thread? What do the threads of one process share, and what does each have to
      itself?
    answer: >-
      Each process has its own isolated address space, so one crashing does not normally harm another. Threads of one
      process share its memory, along with its open files. Each thread has its own stack and registers, so that it can
      be scheduled separately. Sharing makes communication cheap, but means that threads need synchronisation.
    key_points:
      - text: Each process has its own isolated address space.
        also:
          - Processes have separate memory.
          - One process cannot normally see another's variables.
      - text: Threads of one process share its memory.
        also:
          - Threads share the heap and globals.
          - All the threads in a program use the same address space.
      - text: Each thread has its own stack and registers.
        also:
          - Every thread gets a private stack.
          - A thread keeps its own program counter and call stack.
    misconceptions:
      - claim: Each thread has its own isolated heap.
        correction: Any thread can reach any memory in its process.
      - claim: A segmentation fault in one thread kills only that thread.
        correction: An unhandled segmentation fault ends the whole process.
      - claim: Threads of one process can never run on different cores.
        correction: The kernel can run a process's threads in parallel on several cores.
      - claim: Processes can never share any memory.
        correction: Processes can deliberately map the same shared memory.
    hint: What could one of them accidentally overwrite?

  - id: os/user-vs-kernel-mode
    difficulty: easy
    question: >-
      Why do processors have a user mode and a kernel mode, and how does an ordinary program get something privileged
      done, such as reading from a disk?
    answer: >-
      User mode stops programs from directly accessing hardware or kernel memory, so a faulty program cannot take over
      the machine. A program requests privileged work through a system call. The CPU switches to kernel mode to run the
      kernel's handler, which checks the request, does the work and returns to the program.
    key_points:
      - text: User mode stops programs from directly accessing hardware or kernel memory.
        also:
          - The split protects the system from applications.
          - Ordinary code is not allowed to run privileged instructions.
      - text: A program requests privileged work through a system call.
        also:
          - It makes a system call.
          - The program asks the operating system through a syscall such as `read`.
      - text: The CPU switches to kernel mode to run the kernel's handler.
        also:
          - The call traps into the kernel.
          - Control passes to the kernel, which does the job with full privileges.
    misconceptions:
      - claim: Programs run by root execute in kernel mode.
        correction: They run in user mode. The kernel just permits more of their requests.
      - claim: Every system call switches to a separate kernel process.
        correction: A system call changes mode; the kernel's handler runs in the calling thread's context.
      - claim: Every library function call is a system call.
        correction: Many library functions, such as `strlen`, run entirely in user mode.
      - claim: A program can enter kernel mode by setting the mode bit itself.
        correction: User code enters kernel mode only through controlled entry points, such as system calls.
    hint: Imagine that any application could do anything at all.

  - id: os/sigterm-vs-sigkill
    difficulty: easy
    question: >-
      What is the difference between `SIGTERM` and `SIGKILL`, and which would you send first to stop a service?
    answer: >-
      A process can catch `SIGTERM` and shut down cleanly, finishing requests and flushing its buffers. `SIGKILL` cannot
      be caught, so the process ends without cleaning up. `SIGTERM` should be sent first, with `SIGKILL` as a last
      resort if the service has not exited after a grace period.
    key_points:
      - text: A process can catch `SIGTERM` and shut down cleanly.
        also:
          - "`SIGTERM` allows a graceful shutdown."
          - Term is a request that the program can handle.
      - text: "`SIGKILL` cannot be caught, so the process ends without cleaning up."
        also:
          - "`SIGKILL` cannot be handled or ignored."
          - With signal 9, the kernel ends the process with no chance to tidy up.
      - text: "`SIGTERM` should be sent first, with `SIGKILL` as a last resort."
        also:
          - Send `SIGTERM` first.
          - Start with term, and force it only if that fails.
    misconceptions:
      - claim: The `kill` command sends `SIGKILL` by default.
        correction: It sends `SIGTERM` unless told otherwise.
      - claim: Pressing Ctrl+C in a terminal sends `SIGTERM`.
        correction: Ctrl+C sends `SIGINT`.
      - claim: The kernel automatically sends `SIGKILL` if `SIGTERM` is ignored.
        correction: The kernel never escalates; a supervisor such as systemd or Docker sends the second signal.
      - claim: "`SIGKILL` leaves the process's memory allocated until a reboot."
        correction: The kernel frees a process's memory and closes its descriptors however it ends.
    hint: Does the program get a say?

  - id: os/process-states
    difficulty: easy
    question: >-
      A process can be running, ready or blocked. What does each state mean, and which does it enter when the data it
      was waiting for arrives?
    answer: >-
      A running process is executing on a CPU. A ready process could run but is waiting for a CPU. A blocked process is
      waiting for an event such as I/O, and uses no processor time. When its data arrives, the process becomes ready,
      and it runs once the scheduler picks it.
    key_points:
      - text: A running process is executing on a CPU.
        also:
          - Running means that it has the CPU.
          - A running process is having its instructions executed now.
      - text: A ready process could run but is waiting for a CPU.
        also:
          - Ready means runnable but not scheduled.
          - A ready process is queued for its turn on a core.
      - text: A blocked process is waiting for an event such as I/O.
        also:
          - Blocked means waiting on I/O or a lock.
          - A blocked process cannot continue until something happens.
      - text: When its data arrives, the process becomes ready.
        also:
          - It moves from blocked to ready.
          - It rejoins the run queue when the data comes.
    misconceptions:
      - claim: A blocked process keeps using the CPU to check for its data.
        correction: It sleeps until the kernel wakes it.
      - claim: A process becomes blocked when its time slice expires.
        correction: A pre-empted process returns to ready, since it could still run.
      - claim: A process can go directly from ready to blocked.
        correction: A process must be running to make the call that blocks it.
      - claim: Several processes can run on one logical CPU at the same instant.
        correction: Each logical CPU runs one process at a time; the others wait as ready.
    hint: There are two different reasons for not making progress.

  - id: os/fork-twice
    difficulty: medium
    question: |-
      On Linux, how many times does this print `hi` if every call succeeds, and why?

      ```python
      import os

      os.fork()
      os.fork()
      print("hi")
      ```
    answer: >-
      The program prints `hi` four times. After a fork, both parent and child continue from the same point. The
      first call turns one process into two. Then both processes execute the second fork, making four, and each of those
      reaches the `print` once. The order in which they run is up to the scheduler.
    key_points:
      - text: The program prints `hi` four times.
        also:
          - It prints hi 4 times.
          - There are four lines of output.
      - text: After a fork, both parent and child continue from the same point.
        also:
          - Each fork duplicates the calling process.
          - The child carries on from the fork, just as the parent does.
      - text: Both processes execute the second fork.
        also:
          - The first child also runs the second fork.
          - One process becomes two, and two become four.
    misconceptions:
      - claim: A forked child starts again from the top of the program.
        correction: It resumes at the return from `fork`.
      - claim: "`fork` returns zero in the parent process."
        correction: "`fork` returns zero in the child and the child's process id in the parent."
      - claim: In general, n consecutive forks give 2n processes.
        correction: Each fork doubles the count, giving 2 to the power n processes.
      - claim: The parent always prints before its children.
        correction: The scheduler decides the order, so any process may print first.
    hint: Draw a family tree.

  - id: os/fork-exec-wait
    difficulty: medium
    question: >-
      When you type `ls` in a Unix shell, what roles do `fork`, `exec` and `wait` play in running it?
    answer: >-
      `fork` creates a child process that is a copy of the shell. The child can set up redirections, and then `exec`
      replaces the child's program with `ls`, keeping the same process id. Meanwhile, the shell calls `wait` to block
      until the child exits, collects its exit status and shows the next prompt.
    key_points:
      - text: "`fork` creates a child process that is a copy of the shell."
        also:
          - "`fork` makes the new process."
          - The shell first clones itself.
      - text: "`exec` replaces the child's program with `ls`."
        also:
          - "`exec` loads `ls` into the child."
          - Exec swaps the running program for the new one.
      - text: The shell calls `wait` to block until the child exits.
        also:
          - The parent waits for the exit status.
          - The shell pauses until the command has finished.
    misconceptions:
      - claim: "`exec` creates a new process."
        correction: It replaces the program in the calling process.
      - claim: After a successful `exec`, the child returns to the shell's code.
        correction: A successful `exec` never returns, because the old program has been replaced.
      - claim: "`exec` closes all open file descriptors."
        correction: Descriptors stay open unless marked close-on-exec, which is why redirections work.
      - claim: "`wait` returns the command's output to the shell."
        correction: "`wait` collects the exit status; the output goes through the child's own descriptors."
    hint: The shell must still be there afterwards.

  - id: os/zombie-vs-orphan
    difficulty: medium
    question: >-
      What is a zombie process, how does it differ from an orphan, and how do you get rid of zombies?
    answer: >-
      A zombie has exited, but its parent has not collected its exit status, so it still occupies a process table entry.
      An orphan is a running process whose parent has exited, and it is adopted by init or a subreaper. A zombie
      disappears when its parent calls `wait`. If the parent never does, ending the parent lets init reap it.
    key_points:
      - text: A zombie has exited, but its parent has not collected its exit status.
        also:
          - A zombie is dead but not yet reaped.
          - It has finished, yet stays listed until the parent reads its result.
      - text: An orphan is a running process whose parent has exited.
        also:
          - An orphan has outlived its parent.
          - An orphan is still alive, and init takes it over.
      - text: A zombie disappears when its parent calls `wait`.
        also:
          - The parent must reap it with `waitpid`.
          - End the parent so that init cleans the zombies up.
    misconceptions:
      - claim: Sending `SIGKILL` to a zombie removes it.
        correction: It has already exited, so signals have no effect.
      - claim: Zombies keep consuming CPU time.
        correction: A zombie has finished running and holds little more than a process table entry.
      - claim: A zombie keeps all its memory and open files.
        correction: Memory and descriptors are released at exit, before the parent calls `wait`.
      - claim: Init kills orphans as soon as it adopts them.
        correction: Orphans keep running; init only reaps them once they exit.
    hint: In each case, who finished first?

  - id: os/context-switch-cost
    difficulty: medium
    question: >-
      What happens in a context switch, and why is switching between processes usually dearer than between threads of
      one process?
    answer: >-
      The kernel saves one task's registers and restores another's, including the program counter and stack pointer.
      Switching processes also changes the address space, by loading different page tables, which threads of one process
      share. As a result, the new process suffers more TLB and cache misses, and that indirect cost often exceeds the
      switch itself.
    key_points:
      - text: The kernel saves one task's registers and restores another's.
        also:
          - CPU state is saved and the next task's is loaded.
          - The OS records where one task was and resumes another.
      - text: Switching processes also changes the address space.
        also:
          - A process switch swaps page tables.
          - Threads keep the same memory mappings, while processes do not.
      - text: The new process suffers more TLB and cache misses.
        also:
          - The TLB and caches go cold.
          - Cached address translations are no use to the next process.
    misconceptions:
      - claim: A context switch copies the process's whole memory to disk.
        correction: Memory stays where it is. Only CPU state and the active mappings change.
      - claim: Threads share registers, so a thread switch saves nothing.
        correction: Each thread has its own register state, which must be saved and restored.
      - claim: A process switch copies all the page tables.
        correction: The kernel only changes a register to point at the other process's tables.
      - claim: Context switches happen only when a time slice expires.
        correction: They also happen when a task blocks, yields or is pre-empted by a more urgent one.
    hint: Think about what the processor remembers about the current task.

  - id: os/round-robin-quantum
    difficulty: medium
    question: >-
      What problem with first-come, first-served scheduling does round robin solve? What goes wrong if its time slice is
      very short or very long?
    answer: >-
      Under first-come, first-served, short jobs get stuck behind a long one. Round robin fixes that by pre-empting each
      job after a time slice. A very short slice wastes CPU time on context switches. A very long slice makes response
      times poor, because the scheduler behaves like first-come, first-served again.
    key_points:
      - text: Under first-come, first-served, short jobs get stuck behind a long one.
        also:
          - Round robin avoids the convoy effect.
          - It stops one long task from holding up all the others.
      - text: A very short slice wastes CPU time on context switches.
        also:
          - A tiny quantum adds switching overhead.
          - With short turns, too much time goes on changing tasks.
      - text: A very long slice makes response times poor.
        also:
          - A huge quantum degenerates into FCFS.
          - With long turns, interactive tasks wait too long.
    misconceptions:
      - claim: A shorter time slice always improves throughput.
        correction: Each switch costs time, so useful work falls as slices shrink.
      - claim: Round robin always gives lower average waiting time than first-come, first-served.
        correction: With jobs of similar length, round robin usually makes average waiting time worse.
      - claim: Long jobs can starve under round robin.
        correction: Every ready job gets a turn in each round, so none starves.
      - claim: A job that finishes early leaves the CPU idle until its slice ends.
        correction: The scheduler moves to the next job as soon as one finishes or blocks.
    hint: Picture a supermarket with a single till.

  - id: os/pipes-vs-shared-memory
    difficulty: medium
    question: >-
      Two processes on one machine must exchange a lot of data. Compare a pipe with shared memory for speed and for
      coordination.
    answer: >-
      A pipe copies the data through the kernel, with system calls on both sides. Shared memory is faster because both
      processes access the same pages directly. However, shared memory needs explicit synchronisation, such as
      semaphores, whereas a pipe blocks its reader and writer automatically. I would start with a pipe, and change only
      if copying proved to be the bottleneck.
    key_points:
      - text: A pipe copies the data through the kernel.
        also:
          - Pipes cost system calls and copies.
          - Bytes in a pipe travel via a kernel buffer.
      - text: Shared memory is faster because both processes access the same pages directly.
        also:
          - Shared memory avoids copying.
          - Mapping the same region into both is the quicker way.
      - text: Shared memory needs explicit synchronisation, such as semaphores.
        also:
          - With shared memory you must do your own locking.
          - A pipe coordinates the two sides for you, but shared memory does not.
    misconceptions:
      - claim: The kernel automatically prevents races in shared memory.
        correction: It only maps the pages. The processes must coordinate their access.
      - claim: Pipes are slower because their data is written to disk.
        correction: A pipe's buffer lives in kernel memory, even for a named pipe.
      - claim: Named pipes work only between a parent and its child.
        correction: Any process with permission can open a named pipe.
      - claim: A pipe always delivers each write as a separate message.
        correction: An ordinary pipe is a byte stream, so reads can merge or split writes.
    hint: Follow one byte from sender to receiver.

  - id: os/priority-inversion
    difficulty: hard
    question: >-
      What is priority inversion, how can a medium-priority task make it last indefinitely, and what is the usual
      remedy?
    answer: >-
      A high-priority task waits for a lock held by a low-priority task. Then a medium-priority task pre-empts the lock
      holder, which cannot run to release the lock, so the most urgent task is in effect waiting for the medium one.
      Priority inheritance temporarily raises the holder to the waiter's priority until it releases the lock.
    key_points:
      - text: A high-priority task waits for a lock held by a low-priority task.
        also:
          - The high task is blocked on the low task's mutex.
          - An urgent job needs a resource that an unimportant one holds.
      - text: A medium-priority task pre-empts the lock holder.
        also:
          - The medium task starves the lock holder.
          - Middle-priority work keeps the low task off the CPU.
      - text: Priority inheritance temporarily raises the holder to the waiter's priority.
        also:
          - Use priority inheritance.
          - Boost whoever holds the lock until they let go.
    misconceptions:
      - claim: Raising the waiting task's priority further solves it.
        correction: That task is blocked. It is the holder that needs processor time.
      - claim: Priority inheritance takes the lock away from the low-priority task.
        correction: The holder keeps the lock and is boosted so that it can release it sooner.
      - claim: The medium-priority task must need the same lock.
        correction: It needs no lock; it merely takes CPU time from the holder.
    hint: Put three tasks and one mutex on a single core.

  - id: os/high-load-idle-cpu
    difficulty: hard
    question: >-
      A four-core Linux server has a load average of 40, but its CPUs are mostly idle. How is that possible, and what
      would you check?
    answer: >-
      Linux load average counts tasks in uninterruptible sleep as well as runnable ones. So many tasks are probably
      blocked on disk or network storage, such as a stalled NFS mount. The next step is to find processes in state D and
      check I/O latency, using `ps`, `vmstat` and `iostat -x`.
    key_points:
      - text: Linux load average counts tasks in uninterruptible sleep as well as runnable ones.
        also:
          - Load includes D-state tasks.
          - On Linux the figure counts tasks waiting on I/O, not just those wanting a CPU.
      - text: Many tasks are probably blocked on disk or network storage.
        also:
          - The likely cause is an I/O bottleneck.
          - Processes are stuck waiting for a slow disk or NFS.
      - text: The next step is to find processes in state D and check I/O latency.
        also:
          - Check the disks with `iostat`.
          - Use `ps` or `top` to see which processes are in the D state.
    misconceptions:
      - claim: Load average is the percentage of CPU in use.
        correction: It is an average count of tasks that are runnable or in uninterruptible sleep.
      - claim: Every sleeping process counts towards the load average.
        correction: Ordinary interruptible sleep is not counted; only runnable and uninterruptible tasks are.
      - claim: Zombie processes push up the load average.
        correction: Zombies are neither runnable nor in uninterruptible sleep, so they add nothing.
      - claim: Adding more CPU cores would bring this load down.
        correction: The tasks are waiting for I/O, so more cores would simply sit idle.
    hint: What exactly does that number count?

  - id: os/namespaces-and-cgroups
    difficulty: hard
    question: >-
      Which two Linux kernel features mainly make a process into a container, and what does each do? What happens when
      the container hits its CPU limit, and when it needs more than its memory limit, with no swap?
    answer: >-
      Namespaces give a container its own view of system resources, such as process ids, mounts and networking. Control
      groups limit how much CPU and memory a container uses. A container that hits its CPU limit is throttled until the
      next period, which shows up as latency. At the memory limit, the kernel reclaims what it can, and then the OOM
      killer ends a process in the container.
    key_points:
      - text: Namespaces give a container its own view of system resources.
        also:
          - Namespaces isolate what a process can see.
          - Namespaces provide separate process ids, networks and mounts.
      - text: Control groups limit how much CPU and memory a container uses.
        also:
          - Cgroups cap resource usage.
          - Cgroups meter and restrict memory and processor time.
      - text: A container that hits its CPU limit is throttled.
        also:
          - The CPU limit causes throttling.
          - Once its processor quota is spent, it has to wait and runs slower.
      - text: At the memory limit, the OOM killer ends a process in the container.
        also:
          - Exceeding the memory limit gets it OOM-killed.
          - The kernel kills a process that needs too much memory.
    misconceptions:
      - claim: Each container boots its own operating system kernel.
        correction: An ordinary container is a group of host processes, and its image supplies only user-space files.
      - claim: The OOM killer sends `SIGTERM` first, allowing a graceful shutdown.
        correction: The OOM killer sends `SIGKILL`, with no grace period.
      - claim: A container can exceed its CPU limit whenever the host is idle.
        correction: A CPU quota throttles the container even when the host has idle cores.
      - claim: A container is OOM-killed only when the whole host runs out.
        correction: Reaching its own cgroup's limit is enough, however much memory the host has free.
    hint: Which of the two resources can be taken back without harm?
