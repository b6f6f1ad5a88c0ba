track: devops
topic: devops-linux
title: Linux and the shell
questions:
  - id: devops/exit-status-chain
    difficulty: easy
    question: What does `false && echo a || echo b` print in Bash, and how does each operator decide?
    answer: >-
      It prints only b. `&&` runs its right side only after exit status zero, and `||` runs its right side only after a
      non-zero status.
    key_points:
      - text: It prints only b.
        also:
          - The output is b.
          - Just b.
      - text: >-
          `&&` continues on success and `||` on failure.
        also:
          - And needs a zero exit status; or needs a non-zero one.
          - They test exit status.
    misconceptions:
      - claim: Exit status zero means failure.
        correction: Zero means success.
      - claim: The first failure ends the whole line.
        correction: The shell still considers later operators.
    hint: Think about what each command returns.

  - id: devops/export-variable
    difficulty: easy
    question: You run `COLOUR=red; bash -c 'echo "[$COLOUR]"'` and see `[]`. Why, and what is the fix?
    answer: A plain shell variable is not passed to child processes. Export it to put it in their environment.
    key_points:
      - text: Child processes do not inherit unexported variables.
        also:
          - The variable is local to the parent shell.
          - It is not exported.
      - text: Export the variable.
        also:
          - Put it in the child's environment with `export`.
          - Use export.
    misconceptions:
      - claim: Upper-case names are exported automatically.
        correction: Case is only a convention.
      - claim: A child can change its parent's environment.
        correction: It changes only its own copy.
    hint: Count the processes involved.

  - id: devops/source-vs-execute
    difficulty: easy
    question: >-
      A script contains `cd /tmp`, yet after `./move.sh` your directory is unchanged. Why, and how can you run it so
      that the change stays?
    answer: >-
      Executing a script starts a child process with its own working directory. Sourcing it runs the commands in your
      current shell.
    key_points:
      - text: The script runs in a separate process.
        also:
          - Only the child shell changes directory.
          - A child shell.
      - text: Source the script in the current shell.
        also:
          - Run `. ./move.sh`.
          - Use source.
    misconceptions:
      - claim: Running it with sudo keeps the change.
        correction: That still starts another process.
      - claim: Terminals have one shared working directory.
        correction: Each process has its own.
    hint: Think about who carries out the command.

  - id: devops/cron-schedule
    difficulty: easy
    question: When does the cron schedule `30 2 * * 1` run, and what are its five fields?
    answer: It runs at 02:30 every Monday. The fields are minute, hour, day of month, month and day of week.
    key_points:
      - text: It runs at 02:30 every Monday.
        also:
          - Weekly, on Mondays at half past two in the morning.
          - Mondays at 2:30 am.
      - text: The fields are minute, hour, day of month, month and day of week.
        also:
          - Minute, hour, date, month, weekday.
          - Minute, hour, day, month, weekday.
    misconceptions:
      - claim: The first field is seconds.
        correction: Classic cron starts with minutes.
      - claim: Cron always uses UTC.
        correction: It normally uses the machine's time zone.
    hint: Read from the smallest unit.

  - id: devops/ssh-key-login
    difficulty: easy
    question: In SSH key login, where does each key live, and how does the client prove who it is?
    answer: >-
      The private key stays on the client, while the server lists the public key in `authorized_keys`. The client signs
      session data and the server verifies the signature.
    key_points:
      - text: The private key stays on the client.
        also:
          - The user keeps the secret half.
          - Private key local.
      - text: The server holds the public key.
        also:
          - The public half goes in `authorized_keys`.
          - Public key remote.
      - text: The client makes a signature that the server verifies.
        also:
          - It signs session data with its private key.
          - Proof by signature.
    misconceptions:
      - claim: The private key is sent at login.
        correction: Only a signature and the public key are sent.
      - claim: >-
          `known_hosts` lists permitted users.
        correction: It records servers' host keys.
    hint: Think about which half is safe to share.

  - id: devops/systemd-start-enable
    difficulty: easy
    question: >-
      A service worked after `systemctl start app` but is not running after a reboot. What does start do, and what was
      missed?
    answer: >-
      Start launches the service now and changes nothing about boot. `systemctl enable app` arranges for it to start at
      boot.
    key_points:
      - text: Start only launches the service now.
        also:
          - Starting does not persist across reboots.
          - Start is temporary.
      - text: The service must be enabled to start at boot.
        also:
          - Run `systemctl enable`.
          - Enable it.
    misconceptions:
      - claim: Enable also starts the service at once.
        correction: That needs `--now`.
      - claim: >-
          `Restart=always` starts it at boot.
        correction: That governs what happens when its process exits.
    hint: Think about what systemd remembers.

  - id: devops/find-port-owner
    difficulty: easy
    question: >-
      Your server fails with "Address already in use" on port 8080. What does that usually mean, and how do you find the
      culprit?
    answer: >-
      Another process is already listening on that port. List listening sockets with their processes, using `ss -ltnp`
      or `lsof`.
    key_points:
      - text: Another process is listening on the port.
        also:
          - The port is already bound.
          - The port is taken.
      - text: Use `ss` or `lsof` to find the owning process.
        also:
          - List listening sockets with their PIDs, as netstat does.
          - Run lsof.
    misconceptions:
      - claim: A firewall causes this error.
        correction: Firewalls filter packets; this is a bind conflict.
      - claim: Root can take an occupied port.
        correction: Root gets the same error.
    hint: Think about what the kernel tracks for networking.

  - id: devops/sort-uniq-count
    difficulty: easy
    question: What does `printf 'a\nb\na\n' | uniq -c` report, why, and how do you get true totals?
    answer: >-
      It reports three lines, each with a count of one. `uniq` merges only adjacent duplicates, so sort the input first.
    key_points:
      - text: It reports three lines, each counted once.
        also:
          - You get 1 a, 1 b, 1 a.
          - All counts are one.
      - text: >-
          `uniq` merges only adjacent duplicates.
        also:
          - It compares neighbouring lines.
          - Consecutive lines only.
      - text: Sort the input first.
        also:
          - Use `sort | uniq -c`.
          - Sort first.
    misconceptions:
      - claim: >-
          `uniq` remembers every line.
        correction: It compares with the previous line only.
      - claim: >-
          `sort -u` keeps the counts right.
        correction: It discards duplicates before they are counted.
    hint: Work through the input one line at a time.

  - id: devops/inodes-exhausted
    difficulty: medium
    question: >-
      Creating a file on ext4 fails with "No space left on device", but `df -h` shows 40% used. What is the likely
      cause, and how do you confirm it?
    answer: The file system has probably run out of inodes because of many small files. Confirm it with `df -i`.
    key_points:
      - text: The file system has run out of inodes.
        also:
          - Too many small files used every inode.
          - No free inodes.
      - text: Confirm it with `df -i`.
        also:
          - Check inode usage.
          - Look at inode counts.
    misconceptions:
      - claim: Empty files consume nothing.
        correction: Each needs an inode.
      - claim: Deleting one huge file solves it.
        correction: That frees only one inode.
    hint: Think about what a file needs besides bytes.

  - id: devops/cron-environment
    difficulty: medium
    question: A script works in your terminal but fails under cron with "command not found". Why, and how do you fix it?
    answer: >-
      Cron has a minimal environment and does not load your shell profile, so its PATH differs. Set PATH explicitly or
      use absolute paths.
    key_points:
      - text: Cron runs with a minimal PATH.
        also:
          - Your profile's environment is not loaded.
          - A different PATH.
      - text: Set PATH explicitly or use absolute paths.
        also:
          - Give the command's full path.
          - Use full paths.
    misconceptions:
      - claim: Cron reads your `.bashrc`.
        correction: It does not start an interactive shell.
      - claim: Cron always runs jobs as root.
        correction: A user's crontab runs as that user.
    hint: Think about what happens when you log in.

  - id: devops/sudo-redirection
    difficulty: medium
    question: Why does `sudo echo hi > /etc/motd` fail with "Permission denied", and what works instead?
    answer: >-
      Your unprivileged shell opens the file before sudo runs. Let a privileged process open it, such as `sudo tee`.
    key_points:
      - text: The unprivileged shell performs the redirection.
        also:
          - Sudo covers echo but not opening the file.
          - Your shell redirects.
      - text: Have a privileged process open the file.
        also:
          - Pipe into `sudo tee`.
          - Use tee.
    misconceptions:
      - claim: Sudo applies to the whole line.
        correction: It applies only to the command it starts.
      - claim: Appending avoids the problem.
        correction: The same shell still opens the file.
    hint: Think about who interprets each symbol.

  - id: devops/too-many-open-files
    difficulty: medium
    question: >-
      A systemd service logs "Too many open files". Which limit was hit, how do you tell a leak from real demand, and
      where do you raise it?
    answer: >-
      It hit its per-process file descriptor limit. A leak shows as a count that keeps growing under steady load. Raise
      the limit with `LimitNOFILE` in the unit.
    key_points:
      - text: It hit the per-process file descriptor limit.
        also:
          - The nofile limit was reached.
          - Out of descriptors.
      - text: A leak keeps growing under steady load.
        also:
          - Watch whether the descriptor count ever falls.
          - Leaks only climb.
      - text: Set `LimitNOFILE` in the unit.
        also:
          - Raise it in the systemd service configuration.
          - Raise the unit's limit.
    misconceptions:
      - claim: Only disk files count.
        correction: Sockets and pipes count too.
      - claim: Your shell's `ulimit` changes the service.
        correction: It affects only that shell and its children.
    hint: Think about what each connection holds.

  - id: devops/log-rotation-reopen
    difficulty: medium
    question: >-
      After `app.log` is renamed to `app.log.1`, the daemon keeps writing to the renamed file. Why, and what is the fix?
    answer: >-
      Its open descriptor refers to the inode, which renaming does not change. Tell the daemon to reopen its log after
      rotation.
    key_points:
      - text: The open descriptor still refers to the same inode.
        also:
          - An open file is not tracked by name.
          - Same open file.
      - text: Make the daemon reopen its log.
        also:
          - Send its reload signal after rotating.
          - Signal it to reopen.
    misconceptions:
      - claim: Creating a new `app.log` redirects the writes.
        correction: The descriptor still points to the old file.
      - claim: >-
          `copytruncate` never loses lines.
        correction: Writes between the copy and truncation are lost.
    hint: Think about when a path is looked up.

  - id: devops/directory-permissions
    difficulty: medium
    question: What do the read, write and execute bits each permit on a directory?
    answer: >-
      Read lets you list its names. Write, with execute, lets you create and delete entries. Execute lets you traverse
      it to reach what is inside.
    key_points:
      - text: Read permits listing names.
        also:
          - You need r to see the contents.
          - Read lists.
      - text: Write permits creating and deleting entries.
        also:
          - With w you can add or remove files.
          - Write changes entries.
      - text: Execute permits traversal.
        also:
          - You need x to enter it.
          - Execute enters.
    misconceptions:
      - claim: Deleting a file needs write permission on the file.
        correction: It needs permission on the directory.
      - claim: Execute makes the files inside runnable.
        correction: Each file has its own bit.
    hint: Think about what a directory stores.

  - id: devops/umask-027
    difficulty: medium
    question: After `umask 027`, which modes do `touch f` and `mkdir d` give, and how is the mask applied?
    answer: The file gets 640 and the directory 750. The mask's bits are cleared from the requested modes, 666 and 777.
    key_points:
      - text: The file gets 640.
        also:
          - The file is `rw-r-----`.
          - File mode 640.
      - text: The directory gets 750.
        also:
          - The directory is `rwxr-x---`.
          - Directory mode 750.
      - text: The mask's bits are cleared from the requested mode.
        also:
          - It removes permissions from 666 or 777.
          - Masked bits are removed.
    misconceptions:
      - claim: The mask is subtracted arithmetically.
        correction: It is a bitwise operation.
      - claim: It changes existing files.
        correction: It applies only at creation.
    hint: Write the digits in binary.

  - id: devops/survive-logout
    difficulty: medium
    question: A job started with `&` dies when your SSH connection drops. Why, and how do you keep it alive next time?
    answer: >-
      Losing the terminal causes SIGHUP to reach the job, which ends it by default. Detach it from that terminal, using
      nohup, tmux or a service.
    key_points:
      - text: The job receives SIGHUP when the terminal closes.
        also:
          - A hang-up signal kills it.
          - SIGHUP kills it.
      - text: Run it independently of the terminal.
        also:
          - Use nohup or tmux.
          - Use nohup.
    misconceptions:
      - claim: An ampersand makes a daemon.
        correction: The job still belongs to the session.
      - claim: Nohup restarts a crashed job.
        correction: It does not supervise anything.
    hint: Think about what the shell tells its jobs.

  - id: devops/trap-cleanup
    difficulty: medium
    question: >-
      How do you make a Bash script remove its temporary directory even when it exits early, and when will that not
      work?
    answer: >-
      Register the clean-up with a trap on EXIT. It cannot run if the shell receives SIGKILL or the machine loses power.
    key_points:
      - text: Register an EXIT trap.
        also:
          - Use `trap` to clean up on exit.
          - Trap EXIT.
      - text: It cannot run after SIGKILL.
        also:
          - >-
            `kill -9` skips the handler.
          - Not on SIGKILL.
    misconceptions:
      - claim: A last-line clean-up always runs.
        correction: An early exit skips it.
      - claim: >-
          `mktemp` removes its files automatically.
        correction: The caller must remove them.
    hint: Think about the shell's equivalent of finally.

  - id: devops/find-xargs-spaces
    difficulty: medium
    question: >-
      `find . -name '*.log' | xargs wc -l` fails for `my app.log`. Why, and what is the robust fix?
    answer: >-
      By default xargs splits its input on whitespace, so the name becomes two arguments. Separate names with NUL bytes,
      using `-print0` and `xargs -0`.
    key_points:
      - text: Xargs splits the name on whitespace.
        also:
          - The space makes two arguments.
          - Spaces split arguments.
      - text: Pass names intact, with NUL separators or `-exec`.
        also:
          - Use `-print0` with `xargs -0`.
          - NUL-delimit the names.
    misconceptions:
      - claim: Quoting the pattern protects the results.
        correction: It only prevents shell globbing.
      - claim: Names cannot contain newlines.
        correction: They may contain anything except slash and NUL.
    hint: Think about what travels through the pipe.

  - id: devops/local-masks-status
    difficulty: hard
    question: |-
      What does this Bash script print, why, and how do you make the failure stop it?

      ```bash
      set -e
      f() { local x=$(false); echo reached; }
      f
      ```
    answer: >-
      It prints reached. The line's status is that of `local`, which succeeds and hides the substitution's failure.
      Declare and assign in separate commands.
    key_points:
      - text: It prints reached.
        also:
          - The echo still runs.
          - Output is reached.
      - text: The success of `local` hides the failure.
        also:
          - The builtin's exit status is the one checked.
          - Local returns zero.
      - text: Declare and assign separately.
        also:
          - Write `local x; x=$(false)`.
          - Split the declaration.
    misconceptions:
      - claim: >-
          `set -e` catches every failure.
        correction: It misses several contexts, including this one.
      - claim: Pipefail fixes it.
        correction: There is no pipeline.
    hint: Count the commands on the line.

  - id: devops/strace-hung-process
    difficulty: hard
    question: >-
      A process hangs with no CPU use and no logs. How do you see which system call it is waiting in, and what `read(7,
      ...` is reading?
    answer: Attach strace to see the blocked system call. Then look up descriptor 7 under `/proc/PID/fd` or with lsof.
    key_points:
      - text: Attach strace to the process.
        also:
          - Trace its system calls with `strace -p`.
          - Use strace.
      - text: Look up descriptor 7 in `/proc` or with lsof.
        also:
          - List its open descriptors to identify the file or socket.
          - Check `/proc/PID/fd`.
    misconceptions:
      - claim: Tracing has no cost.
        correction: It can greatly slow a busy process.
      - claim: The number 7 is a byte count.
        correction: It is the descriptor.
    hint: Think about the boundary with the kernel.

  - id: devops/cron-overlap-lock
    difficulty: hard
    question: >-
      A cron job sometimes overlaps itself. Someone checks for a marker file, then creates it. Give two flaws and a
      better mechanism.
    answer: >-
      Checking and creating are separate steps, so two runs can race. A crash also leaves a stale marker. Use flock,
      whose lock the kernel releases when its holders exit.
    key_points:
      - text: Checking and then creating is a race.
        also:
          - Both runs can see no file.
          - It is not atomic.
      - text: A crash leaves a stale marker.
        also:
          - A leftover file blocks later runs.
          - Stale lock files.
      - text: Use a kernel lock such as flock.
        also:
          - Wrap the job in `flock`.
          - Use flock.
    misconceptions:
      - claim: Cron waits for the previous run.
        correction: It starts each run regardless.
      - claim: A flock file should be deleted after use.
        correction: Deleting it can let runs lock different inodes.
    hint: Think about unlucky timing and unclean endings.

  - id: devops/cpu-steal-iowait
    difficulty: hard
    question: On one slow virtual machine `top` shows 30% `st`; on another it shows 30% `wa`. What does each mean?
    answer: >-
      Steal is time when the virtual CPU was ready but the hypervisor did not run it. Iowait is idle CPU time while I/O
      was outstanding.
    key_points:
      - text: Steal is time the hypervisor withheld from a ready virtual CPU.
        also:
          - The host gave the CPU to other guests.
          - Hypervisor contention.
      - text: Iowait is idle time with I/O outstanding.
        also:
          - The CPU is idle while tasks wait for disk.
          - Waiting on disk.
    misconceptions:
      - claim: Iowait means the CPU is busy.
        correction: It could run other work.
      - claim: Steal is caused by another process in the guest.
        correction: It comes from outside the guest.
    hint: Think about who is waiting for whom.
