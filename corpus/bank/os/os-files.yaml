track: os
topic: os-files
title: Files, I/O and the shell
questions:
  - id: os/file-descriptors
    difficulty: easy
    question: >-
      What is a file descriptor, and what are descriptors 0, 1 and 2 by convention?
    answer: >-
      A file descriptor is a small integer that identifies an open file in a process. It indexes a table kept by the
      kernel, and can also refer to a socket, a pipe or a device. Descriptors 0, 1 and 2 are standard input, standard
      output and standard error, which a process normally inherits from its parent.
    key_points:
      - text: A file descriptor is a small integer that identifies an open file in a process.
        also:
          - It is a process's handle to an open file.
          - It is the number you pass to the kernel to use something you opened.
      - text: Descriptors 0, 1 and 2 are standard input, standard output and standard error.
        also:
          - They are stdin, stdout and stderr, in that order.
          - Zero is input, one is output and two is for errors.
    misconceptions:
      - claim: A descriptor number means the same file in every process.
        correction: Each process has its own descriptor table.
      - claim: A file descriptor is the file's inode number.
        correction: A descriptor indexes the process's own table; an inode number identifies a file within a file system.
      - claim: Descriptor numbers are never reused after they are closed.
        correction: The kernel hands out the lowest free number, so closed numbers are soon reused.
      - claim: Descriptors 0, 1 and 2 cannot be closed or reassigned.
        correction: They are ordinary descriptors, and shell redirection works by replacing them.
    hint: What does `open` return in C?

  - id: os/chmod-750
    difficulty: easy
    question: >-
      After `chmod 750 deploy.sh`, who can do what with the file? How do you read the digits?
    answer: >-
      Each digit adds read as 4, write as 2 and execute as 1, and the three digits apply to the owner, the group and
      everyone else. So the owner can read, write and execute the file. The group can read and execute the file, but not
      change it. Other users have no access to the file.
    key_points:
      - text: Each digit adds read as 4, write as 2 and execute as 1.
        also:
          - Read is 4, write is 2 and execute is 1.
          - Each octal digit is three bits, for r, w and x.
      - text: The owner can read, write and execute the file.
        also:
          - The owner gets `rwx`.
          - The owning user has full permissions.
      - text: The group can read and execute the file.
        also:
          - The group gets `r-x`.
          - Group members may view and run it.
      - text: Other users have no access to the file.
        also:
          - Others get no permissions.
          - Everyone else is locked out.
    misconceptions:
      - claim: The first of the three digits sets the permissions for root.
        correction: It applies to the file's owner, whoever that is.
      - claim: The group can run the shell script without needing read permission.
        correction: The interpreter must read a script, so running it needs read permission too.
      - claim: The file's write bit decides who can delete it.
        correction: Deleting depends on the permissions of the directory that contains the file.
      - claim: Even root cannot read the file unless it is the owner.
        correction: Root normally bypasses read and write permission checks.
    hint: Write each digit in binary.

  - id: os/shell-quoting
    difficulty: easy
    question: |-
      What does this print in Bash, and why?

      ```bash
      name=Ada
      echo "$name" '$name'
      ```
    answer: >-
      The command prints `Ada $name` on one line. Double quotes allow variables to be expanded, while still keeping the
      result together as one argument. Single quotes keep their contents completely literal, so the dollar sign has no
      special meaning there. The shell removes both kinds of quote before `echo` sees its arguments.
    key_points:
      - text: The command prints `Ada $name` on one line.
        also:
          - The output is `Ada $name`.
          - It shows Ada followed by the literal text `$name`.
      - text: Double quotes allow variables to be expanded.
        also:
          - Double quotes interpolate variables.
          - Inside double quotes, the shell substitutes the value.
      - text: Single quotes keep their contents completely literal.
        also:
          - Single quotes prevent expansion.
          - Text in single quotes is passed on exactly as typed.
    misconceptions:
      - claim: Single and double quotes are interchangeable in Bash.
        correction: Only double quotes allow variable and command substitution.
      - claim: "`echo` itself expands the variable."
        correction: The shell expands variables before `echo` runs.
      - claim: Writing `${name}` makes it expand inside single quotes.
        correction: Nothing expands inside single quotes, with or without braces.
      - claim: A backslash escapes a single quote inside single quotes.
        correction: A backslash is literal there, so you must close the quotes to add a single quote.
    hint: What does the shell do to each argument before running the command?

  - id: os/hard-vs-symbolic-link
    difficulty: medium
    question: >-
      How does a hard link differ from a symbolic link, and what happens to each when the original name is deleted?
    answer: >-
      A hard link is another name for the same inode. A symbolic link is a separate file that stores a path. After the
      original name is deleted, the hard link still reaches the data, which stays while any link remains. In contrast,
      the symbolic link is left dangling, because its path no longer resolves.
    key_points:
      - text: A hard link is another name for the same inode.
        also:
          - Hard links share an inode.
          - A hard link is a second directory entry for the very same file.
      - text: A symbolic link is a separate file that stores a path.
        also:
          - A symlink points to a path.
          - A soft link just holds the name of its target.
      - text: The hard link still reaches the data.
        also:
          - The hard link keeps working.
          - The contents survive through the hard link.
      - text: The symbolic link is left dangling.
        also:
          - The symlink breaks.
          - The soft link now points at nothing.
    misconceptions:
      - claim: A hard link is a separate copy of the file's contents.
        correction: Both names refer to one file, so a change through either shows in both.
      - claim: Hard links can span different file systems.
        correction: A hard link names an inode, so it must be on the same file system.
      - claim: Symbolic links cannot point to directories.
        correction: A symbolic link can hold any path, including a directory's.
      - claim: A symbolic link increases its target's link count.
        correction: Only hard links count towards an inode's link count.
    hint: A file's name and the file itself are different things.

  - id: os/redirection-order
    difficulty: medium
    question: |-
      In Bash at a terminal, where do standard output and standard error go in each of these commands, and why?

      ```bash
      make > log 2>&1
      make 2>&1 > log
      ```
    answer: >-
      The first command sends both streams to the file. The second sends output to the file and errors to the terminal.
      Redirections are applied from left to right, and `2>&1` copies wherever standard output points at that moment. In
      the second command, that is still the terminal, and redirecting output afterwards does not affect the copy.
    key_points:
      - text: The first command sends both streams to the file.
        also:
          - In the first, stdout and stderr both go to `log`.
          - The first line captures everything in the file.
      - text: The second sends output to the file and errors to the terminal.
        also:
          - In the second, only stdout goes to `log`.
          - With the second line, errors still appear on screen.
      - text: Redirections are applied from left to right.
        also:
          - The shell processes redirections in order.
          - "`2>&1` duplicates the current target of stdout, not its later one."
    misconceptions:
      - claim: "`2>&1` ties standard error to standard output wherever it goes later."
        correction: It copies the descriptor once, and the two are redirected independently afterwards.
      - claim: "`2>1` means the same as `2>&1`."
        correction: Without the ampersand, errors go to a file named `1`.
      - claim: "`> log` appends to the existing file."
        correction: "`>` truncates the file first; `>>` appends."
      - claim: The `&` in `2>&1` runs the command in the background.
        correction: There, `&` marks the 1 as a descriptor rather than a file name.
    hint: Track what descriptors 1 and 2 point at after each step.

  - id: os/deleted-file-disk-full
    difficulty: medium
    question: >-
      You delete a huge log file on Linux. `du` shows that it has gone, but `df` says that the disk is still full. Why,
      and how would you find the cause and get the space back?
    answer: >-
      A process still has the deleted file open. Deleting removes only the name, and the blocks stay allocated until the
      last descriptor closes. `lsof` shows which process holds the deleted file, for example with `lsof +L1`. Making
      that process close the file frees the space, whether by restarting it or signalling it to reopen its logs.
    key_points:
      - text: A process still has the deleted file open.
        also:
          - An open descriptor keeps the file alive.
          - The service is still using the unlinked log.
      - text: "`lsof` shows which process holds the deleted file."
        also:
          - Find the holder with `lsof`.
          - Look under `/proc` for descriptors marked as deleted.
      - text: Making that process close the file frees the space.
        also:
          - Restart the process to release the space.
          - Have it reopen its logs, or truncate the file through its descriptor.
    misconceptions:
      - claim: "`rm` always frees a file's disk space immediately."
        correction: The space is freed only when no links and no open references remain.
      - claim: Running `sync` or dropping the caches would release the space.
        correction: Neither closes the file, so its blocks stay allocated.
      - claim: Only a reboot can get the space back.
        correction: Closing the file, or truncating it through `/proc`, frees the space without a reboot.
      - claim: Creating an empty file with the same name frees the space.
        correction: That makes a new inode, while the process still holds the old one.
    hint: "`du` and `df` measure usage in different ways."

  - id: os/pipeline-subshell
    difficulty: medium
    question: |-
      What does this print in Bash with default options, and why? How would you make it count the lines?

      ```bash
      count=0
      printf 'a\nb\n' | while read -r line; do
        count=$((count + 1))
      done
      echo "$count"
      ```
    answer: >-
      The script prints 0. The loop runs in a subshell because it is part of a pipeline, so it increments its own copy
      of `count`, which is lost when the subshell exits. The fix is to run the loop in the current shell, by redirecting
      its input from a file or a process substitution, as in `done < <(printf 'a\nb\n')`.
    key_points:
      - text: The script prints 0.
        also:
          - The output is 0.
          - The count shown is still zero.
      - text: The loop runs in a subshell because it is part of a pipeline.
        also:
          - The pipe puts the loop in a subshell.
          - A child process changes its own copy of the variable.
      - text: The fix is to run the loop in the current shell.
        also:
          - Feed the loop by redirection or process substitution.
          - Enable `lastpipe`, or capture the output of `wc -l` instead.
    misconceptions:
      - claim: Exporting `count` makes the loop's changes visible afterwards.
        correction: Exporting passes a copy down to children. Nothing is passed back up.
      - claim: Every `while` loop in Bash runs in a subshell.
        correction: Loops normally run in the current shell; here the pipeline creates the subshell.
      - claim: Declaring `count` global with `declare -g` would fix it.
        correction: No declaration lets a subshell change its parent's variables.
      - claim: Piping from `cat` instead of `printf` would fix it.
        correction: Any pipe into the loop still puts it in a subshell by default.
    hint: The same loop works when it reads from a file. What is different here?

  - id: os/stdout-buffering
    difficulty: medium
    question: >-
      A Python script prints a progress line every second. In a terminal the lines appear at once, but piped into `tee`
      they arrive in late bursts. Why, and how do you fix it?
    answer: >-
      Standard output is line-buffered when it is a terminal, so each newline sends the text. Standard output is
      block-buffered when it is a pipe, so lines collect inside the process until several kilobytes are ready or it
      exits. Flushing after each line or disabling buffering fixes the delay, with `flush=True` or `python -u`.
    key_points:
      - text: Standard output is line-buffered when it is a terminal.
        also:
          - A terminal gets line buffering.
          - On a TTY, output is flushed at every newline.
      - text: Standard output is block-buffered when it is a pipe.
        also:
          - Piped output is fully buffered.
          - Into a pipe, Python holds the text until its buffer fills.
      - text: Flushing after each line or disabling buffering fixes the delay.
        also:
          - Print with `flush=True`.
          - Run it unbuffered, with `-u` or `PYTHONUNBUFFERED`.
    misconceptions:
      - claim: The kernel holds data in a pipe until the pipe is full.
        correction: A reader can take bytes as soon as they are written. The delay is inside the writer.
      - claim: Ending each message with a newline forces a flush into the pipe.
        correction: A newline triggers a flush only when the stream is line-buffered.
      - claim: The delay comes from `tee` buffering its input.
        correction: "`tee` passes data on as it arrives; the buffer is inside the Python process."
      - claim: Redirecting to a file keeps the output line-buffered.
        correction: Standard output to a file is block-buffered too.
    hint: The script can tell what its output is connected to.

  - id: os/sendfile-zero-copy
    difficulty: hard
    question: >-
      A Linux server sends large files to sockets with a loop of `read` and `write`. What path does the data take, and
      why is `sendfile` faster? Why does encrypting with a user-space TLS library lose that benefit?
    answer: >-
      The loop copies the data from the kernel into a user buffer and back again, going from the page cache to the
      socket. `sendfile` moves the data to the socket entirely inside the kernel, which saves those copies and many
      system calls. A user-space TLS library needs the bytes in the process's memory to encrypt them, so they must pass
      through it again. Kernel TLS avoids that.
    key_points:
      - text: The loop copies the data from the kernel into a user buffer and back again.
        also:
          - Data goes from page cache to user space to socket buffer.
          - Each chunk is copied into the application and then out to the kernel.
      - text: "`sendfile` moves the data to the socket entirely inside the kernel."
        also:
          - "`sendfile` skips the copies through user space."
          - The kernel sends straight from the page cache.
      - text: A user-space TLS library needs the bytes in the process's memory to encrypt them.
        also:
          - Encryption forces the data through user space.
          - The application has to read and transform the contents before sending them.
    misconceptions:
      - claim: "`sendfile` is faster because it bypasses the page cache."
        correction: It normally reads through the page cache. What it skips is the application's buffer.
      - claim: "`sendfile` works by mapping the file into the process's memory."
        correction: That describes `mmap`; with `sendfile` the data never enters the process's address space.
      - claim: "`sendfile` needs no system calls at all."
        correction: "`sendfile` is itself a system call, replacing many reads and writes."
    hint: Follow one byte from the disk to the network card.

  - id: os/epoll-vs-select
    difficulty: hard
    question: >-
      Why does `epoll` scale better than `select` or `poll` for 50,000 mostly idle connections? What must you do
      differently in its edge-triggered mode?
    answer: >-
      `select` and `poll` scan every descriptor on each call. With `epoll`, descriptors are registered once, and `epoll`
      returns only the descriptors that are ready, so the cost follows the activity. Edge-triggered mode reports only
      changes, so the program must read each non-blocking socket until `EAGAIN`, or leftover data may never cause
      another event.
    key_points:
      - text: "`select` and `poll` scan every descriptor on each call."
        also:
          - "`select` is O(n) in the descriptors watched."
          - The older calls pass in and check the whole list every time.
      - text: "`epoll` returns only the descriptors that are ready."
        also:
          - "`epoll` hands back a ready list."
          - The kernel remembers the set and reports just the active sockets.
      - text: The program must read each non-blocking socket until `EAGAIN`.
        also:
          - Drain the socket on each event.
          - Keep reading until the call would block.
    misconceptions:
      - claim: "`epoll` performs the reads for you in the background."
        correction: It only reports readiness. The program still calls `read`.
      - claim: "`poll` is limited to 1,024 descriptors, just like `select`."
        correction: Only `select` has the fixed `FD_SETSIZE` limit; `poll` takes an array of any allowed size.
      - claim: "`epoll` is edge-triggered by default."
        correction: It is level-triggered unless you set `EPOLLET`.
      - claim: "`epoll` uses shared memory to avoid copying events to the process."
        correction: "`epoll_wait` copies the ready events into the caller's buffer."
    hint: How much work goes on connections where nothing has happened?

  - id: os/subprocess-pipe-deadlock
    difficulty: hard
    question: |-
      This works when the command prints a little, but hangs when it prints a lot. Why, and how do you fix it?

      ```python
      from subprocess import PIPE, Popen

      p = Popen(command, stdout=PIPE)
      p.wait()
      output = p.stdout.read()
      ```
    answer: >-
      A pipe has a limited buffer, usually 64 KB on Linux. The child blocks on writing once the pipe's buffer is full.
      Meanwhile, the parent waits for the child to exit without reading, so the two are deadlocked. The fix is to read
      the output while the child runs, which `communicate` and `subprocess.run` both do.
    key_points:
      - text: The child blocks on writing once the pipe's buffer is full.
        also:
          - The pipe fills up and blocks the child.
          - The command cannot write any more until someone empties the pipe.
      - text: The parent waits for the child to exit without reading.
        also:
          - The parent is stuck in `wait` and never reads.
          - Each process is waiting for the other.
      - text: The fix is to read the output while the child runs.
        also:
          - Use `p.communicate()` instead.
          - Drain the output before waiting for the exit.
    misconceptions:
      - claim: A pipe grows to hold whatever is written to it.
        correction: Its capacity is limited, and a blocking writer sleeps when it is full.
      - claim: Passing a larger `bufsize` to `Popen` fixes the hang.
        correction: "`bufsize` sizes Python's own buffer, not the kernel's pipe."
      - claim: Looping on `poll()` instead of calling `wait()` fixes it.
        correction: Polling reads nothing, so the child stays blocked on the full pipe.
      - claim: A full pipe discards any further output.
        correction: A full pipe blocks the writer; no data is lost.
    hint: Where does the output sit in the meantime?
