- id: choice/os-fork-variable
  topic: os-processes
  difficulty: easy
  question: |-
    What does this Python print on Linux?

    ```python
    import os
    n = 1
    if os.fork() == 0:
        n += 10
        os._exit(0)
    os.wait()
    print(n)
    ```
  right:
    text: '`1`, as the child changes its own copy'
    why: After `fork`, the two processes have separate address spaces.
  wrong:
  - text: '`11`, as the two share global variables'
    why: Threads share globals, but a forked child does not.
  - text: Either, as it depends on the scheduler
    why: 'There is no race: the parent waits, and the child cannot change its variable anyway.'
- id: choice/os-exit-code-137
  topic: os-processes
  difficulty: medium
  question: |-
    A container stops with exit code 137, which its program never returns itself. What does that show?
  right:
    text: It was ended by `SIGKILL`
    why: The code is 128 plus signal 9. The OOM killer is one possible sender, and a stop timeout is another.
  wrong:
  - text: It was ended by `SIGTERM`
    why: That is signal 15, which gives 143.
  - text: It had a segmentation fault
    why: That is signal 11, which gives 139. Bad memory access differs from running out of memory.
  - text: Its command was not found
    why: A shell reports that as 127.
- id: choice/os-cpu-quota-throttle
  topic: os-processes
  difficulty: hard
  question: |-
    A container has a cgroup quota of 100 ms of CPU time per 100 ms period, with no burst. Four busy threads run on an otherwise idle eight-core host. What typically happens in each period?
  right:
    text: They run together for about 25 ms, then all pause for 75 ms
    why: The threads share one budget and spend it four times as fast, which shows up as latency spikes.
  wrong:
  - text: They are confined to one core and take turns on it throughout
    why: That describes a CPU set. A quota limits time rather than placement.
  - text: They all run throughout, because the host has cores to spare
    why: That describes a CPU weight. A quota applies even on an idle host.
  - text: They run for about 25 ms, then the container is killed
    why: Exceeding a memory limit can kill. Reaching a CPU quota only throttles.
- id: choice/os-time-output
  topic: os-processes
  difficulty: medium
  question: |-
    `time` reports `real 2.0s`, `user 7.2s` and `sys 0.2s` for a program. What can you conclude?
  right:
    text: It used several cores at once
    why: CPU time is summed over threads and children, so it exceeds elapsed time only with parallel work.
  wrong:
  - text: It spent about five seconds waiting for I/O
    why: Waiting adds to `real`, and does not count as CPU time.
  - text: It spent most of its time in the kernel
    why: Kernel time is `sys`, which is small here.
  - text: It was held up by other users' jobs
    why: '`user` means this program''s time in user mode. It has nothing to do with other users.'
- id: choice/os-after-exec
  topic: os-processes
  difficulty: medium
  question: |-
    A Linux process calls `execve` successfully. What does the new program keep from the old one?
  right:
    text: The process id
    why: '`execve` replaces the program inside an existing process. It is `fork` that makes a new id.'
  wrong:
  - text: The heap contents
    why: The whole address space is replaced. It is `fork` that copies the heap.
  - text: The signal handlers
    why: The handlers' code is gone, so caught signals return to their default actions.
  - text: The other threads
    why: All the other threads are destroyed, and the new program starts with one.
- id: choice/os-page-number
  topic: os-memory
  difficulty: easy
  question: |-
    Pages are 4 KiB. Which virtual page number and offset does the address `0x3A7C` have?
  right:
    text: Page `0x3`, offset `0xA7C`
    why: A 4 KiB page needs 12 offset bits, which are the last three hex digits.
  wrong:
  - text: Page `0x3A`, offset `0x7C`
    why: An address is not simply split in half. Eight offset bits would mean 256-byte pages.
  - text: Page `0xE`, offset `0x27C`
    why: This uses ten offset bits, which would mean 1 KiB pages.
  - text: Page `0x4`, offset `0xA7C`
    why: This counts pages from one. Page numbers start at zero.
- id: choice/os-sum-of-rss
  topic: os-memory
  difficulty: medium
  question: |-
    Ten forked workers each show an RSS of 1 GB, yet the Linux host uses only 3 GB in all. What explains it?
  right:
    text: Pages that the workers share are counted in full for each one
    why: Adding up RSS counts shared pages many times. PSS divides them among the sharers.
  wrong:
  - text: Pages moved out to swap still count towards RSS
    why: RSS covers only pages that are resident in RAM.
  - text: Memory that is reserved but untouched counts towards RSS
    why: That counts towards the virtual size. It becomes resident only when used.
- id: choice/os-column-order-loop
  topic: os-memory
  difficulty: medium
  question: |-
    In C, `a` is a large two-dimensional array of `int`. Without compiler reordering, why is this slower than the same code with its loops swapped?

    ```c
    for (int j = 0; j < N; j++)
        for (int i = 0; i < N; i++)
            sum += a[i][j];
    ```
  right:
    text: It jumps a whole row each time, wasting most of each cache line
    why: C stores rows contiguously, so moving along a row would use all the values fetched together.
  wrong:
  - text: It makes the inner loop's branch much harder to predict
    why: The branches follow the same pattern in either order.
  - text: It follows a separate heap pointer to reach each of the rows
    why: A true two-dimensional array is one block, with no row pointers.
- id: choice/os-lru-page-faults
  topic: os-memory
  difficulty: hard
  question: |-
    A process has three empty page frames and uses LRU replacement. It touches pages 1, 2, 3, 1, 4, 1, 2 in order. How many page faults occur?
  right:
    text: '5'
    why: Three faults fill the frames. Page 4 evicts page 2, which then faults again.
  wrong:
  - text: '6'
    why: That is FIFO, which evicts page 1 despite its recent use.
  - text: '4'
    why: That is the optimal policy, which knows the future and evicts page 3.
  - text: '2'
    why: This counts only evictions. Loading into an empty frame is a fault too.
- id: choice/os-redirect-to-input
  topic: os-files
  difficulty: easy
  question: |-
    `names.txt` holds ten lines. What does it hold after `sort names.txt > names.txt` in Bash with default options?
  right:
    text: No lines at all
    why: The shell truncates the file before `sort` starts. Use `sort -o` or a temporary file.
  wrong:
  - text: The ten lines, sorted
    why: This assumes that redirection happens after the command has read its input.
  - text: The ten lines, unsorted
    why: This assumes that the shell refuses to overwrite the file, which needs `noclobber`.
- id: choice/os-delete-permission
  topic: os-files
  difficulty: medium
  question: |-
    On Linux, an ordinary user wants to delete someone else's file. No sticky bit or special attribute is set. Which permissions do they need?
  right:
    text: Write and execute on its directory
    why: Deleting removes a name from the directory, so the file's own mode does not matter.
  wrong:
  - text: Write on the file itself
    why: That allows changing the contents, but not removing the name.
  - text: Read and execute on its directory
    why: Those allow listing and entering the directory, but not changing its entries.
  - text: Write on both the file and its directory
    why: '`rm` may prompt about a read-only file, but the kernel does not require write access to it.'
- id: choice/os-out-of-inodes
  topic: os-files
  difficulty: easy
  question: |-
    Creating an empty file on ext4 fails with `No space left on device`, yet `df -h` shows the file system only 40% full. What is the likely cause?
  right:
    text: The file system has run out of inodes
    why: Each file needs an inode, and many tiny files can use them all. `df -i` shows this.
  wrong:
  - text: The process has run out of file descriptors
    why: That gives `Too many open files`.
  - text: Deleted files are still being held open
    why: Their blocks would still count as used in `df`.
  - text: The page cache has filled the memory
    why: Cached pages are reclaimed as needed, and take no space on the file system.
- id: choice/os-durable-replace
  topic: os-files
  difficulty: hard
  question: |-
    On Linux, you have written a temporary file beside a config file. Which sequence replaces the config atomically and makes sure that the change survives a power cut?
  right:
    text: '`fsync` the file, rename it into place, then `fsync` the directory'
    why: The data is durable before the name points to it, and the last step makes the new name durable.
  wrong:
  - text: Rename the file, `fsync` it, then `fsync` the directory
    why: A power cut after the rename can leave the name pointing to incomplete data.
  - text: '`fsync` the file, close it, then rename it over the config'
    why: An atomic rename is not yet a durable one. The directory change can still be lost.
  - text: Close the file, rename it, then `fsync` the directory
    why: Closing does not flush a file's data to disk, and nor does syncing its directory.
- id: choice/os-pipeline-status
  topic: os-files
  difficulty: easy
  question: |-
    What does this print in Bash with default options?

    ```bash
    false | true
    echo $?
    ```
  right:
    text: '`0`, the status of the last command'
    why: A pipeline reports its last command's status unless `pipefail` is set.
  wrong:
  - text: '`1`, the status of the failed command'
    why: This assumes that any failure fails the pipeline, which needs `set -o pipefail`.

- id: choice/os-short-write
  topic: os-production
  difficulty: medium
  question: A `write` of 8,192 bytes to a socket returns 3,000. What should the program do?
  right:
    text: Write the remaining bytes
    why: Short writes are normal.
  wrong:
  - text: Write all 8,192 bytes again
    why: That duplicates data.
  - text: Reconnect
    why: Nothing has failed.
  - text: Carry on as if all were sent
    why: The rest would be lost.

- id: choice/os-broken-pipe
  topic: os-production
  difficulty: easy
  question: Which signal does a process get for writing to a pipe that has no readers?
  right:
    text: SIGPIPE
    why: By default it ends the process.
  wrong:
  - text: SIGHUP
    why: That reports a terminal hang-up.
  - text: SIGSEGV
    why: That reports a bad memory access.
  - text: SIGCHLD
    why: That reports a child's change of state.

- id: choice/os-condition-loop
  topic: os-production
  difficulty: hard
  question: Why is a condition variable's wait placed in a loop?
  right:
    text: The condition may be false on waking
    why: Wake-ups can be spurious, or another thread may act first.
  wrong:
  - text: Wait returns without the mutex
    why: It reacquires the mutex.
  - text: Each signal must arrive twice
    why: One is enough.
  - text: To keep the core busy
    why: Waiting sleeps.
