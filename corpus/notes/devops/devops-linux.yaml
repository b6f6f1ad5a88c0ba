devops/exit-status-chain:
  plainly: Which commands on this line run, and why?
  assume: Assume default Bash options.
  why: >-
    This is not a true if-else: the last command also runs if the middle one fails.
  example: >-
    `make && ./app` starts the app only after a good build.

devops/export-variable:
  plainly: Why does the second shell print nothing in the brackets?
  assume: The variable was not set earlier.
  why: The environment is copied at start, so later changes never reach a running child.
  example: >-
    `COLOUR=red ./app` sets it for one command.

devops/source-vs-execute:
  plainly: Why does the script's move not last?
  assume: The script succeeds.
  why: This is also why `cd` must be built into the shell.
  example: Python virtual environments are activated with `source`.

devops/cron-schedule:
  plainly: What does this timetable line mean?
  assume: Assume a classic user crontab.
  why: If both day fields are restricted, matching either one runs the job.
  example: >-
    `*/5 * * * *` runs every five minutes.

devops/ssh-key-login:
  plainly: How do you log in without a password?
  assume: Assume OpenSSH without certificates.
  why: The signature is tied to one session, so it cannot be replayed.
  example: >-
    `ssh-copy-id` installs your public key on a server.

devops/systemd-start-enable:
  plainly: Why did the service not come back?
  assume: No other unit depends on it.
  why: Enabling creates links according to the unit's Install section.
  example: >-
    `systemctl enable --now app` does both.

devops/find-port-owner:
  plainly: What is stopping the server from starting?
  assume: You have root on the machine.
  why: With no listener, old connections can block a bind that lacks `SO_REUSEADDR`.
  example: An old copy of the server was left running in another terminal.

devops/sort-uniq-count:
  plainly: Does this count each letter properly?
  assume: Assume GNU tools.
  why: Keeping just one line lets it handle huge streams in little memory.
  example: >-
    `sort | uniq -c | sort -rn` ranks the commonest lines.

devops/inodes-exhausted:
  plainly: How can a half-empty disk refuse a new file?
  assume: There are no quotas.
  why: On ext4, the ratio of inodes to space is fixed at formatting.
  example: Millions of stale session files can cause this.

devops/cron-environment:
  plainly: Why can the scheduled run not find a program?
  assume: Both runs use the same account.
  why: Cron also defaults to `/bin/sh`, which may lack Bash features.
  example: A tool in `~/.local/bin` is often missed.

devops/sudo-redirection:
  plainly: Why is this write refused despite sudo?
  assume: Only root may write the file, and you may use sudo.
  why: Redirections are set up before the command is executed.
  example: >-
    `echo hi | sudo tee -a /etc/motd` appends a line.

devops/too-many-open-files:
  plainly: What ran out, and what should you do?
  assume: The machine as a whole has spare capacity.
  why: Raising the limit only delays a leak's failure.
  example: >-
    `/proc/PID/fd` lists what a process has open.

devops/log-rotation-reopen:
  plainly: Why do new lines go to the old log?
  assume: The rename stays on one file system.
  why: Deleting the old file would leave it using space invisibly.
  example: Nginx reopens its logs on SIGUSR1.

devops/directory-permissions:
  plainly: What do r, w and x mean for a folder?
  assume: Ignore ACLs and root.
  why: The sticky bit restricts deletion to the file's or directory's owner.
  example: Mode 711 lets others open known paths without listing them.

devops/umask-027:
  plainly: Who can use the new file and folder?
  assume: Neither exists yet, and there is no default ACL.
  why: Children inherit the mask, so a service's may differ from yours.
  example: >-
    `umask 077` makes new files private.

devops/survive-logout:
  plainly: Why does background work stop when you disconnect?
  assume: Assume interactive Bash.
  why: A systemd unit adds logging and restarts too.
  example: >-
    `nohup ./import.sh > import.log 2>&1 &` survives a hang-up.

devops/trap-cleanup:
  plainly: How does a script always tidy up?
  assume: The script creates the directory itself.
  why: A second EXIT trap replaces the first.
  example: >-
    `trap cleanup EXIT` calls a function as the script ends.

devops/find-xargs-spaces:
  plainly: Why does this one file name break the command?
  assume: Assume GNU tools.
  why: NUL is safe because no path can contain it.
  example: >-
    `find . -name '*.log' -exec wc -l {} +` also works.

devops/local-masks-status:
  plainly: Does the failing command end the script?
  assume: Assume Bash 5.
  why: A bare assignment takes the status of its last command substitution.
  example: >-
    `export TOKEN=$(get_token)` has the same flaw.

devops/strace-hung-process:
  plainly: How do you learn what a silent program is waiting for?
  assume: You have root and cannot change the program.
  why: A futex wait points to a lock or condition, where thread stacks help more.
  example: Descriptor 7 may be a database socket with no timeout.

devops/cron-overlap-lock:
  plainly: How do you allow only one run at a time?
  assume: There is one machine.
  why: Children that inherit the descriptor keep the lock held.
  example: >-
    `flock -n job.lock ./job` skips a run if one is active.

devops/cpu-steal-iowait:
  plainly: What do these two CPU figures tell you?
  assume: Both machines run Linux.
  why: CPU-heavy work can hide iowait while the disk stays just as slow.
  example: >-
    `iostat -x` shows whether disk latency explains the second machine.
