os/file-descriptors:
  plainly: >-
    When a Unix program opens something, it gets a file descriptor. What is that, and what are the first three used for?
  assume: >-
    Linux or another Unix.
  why: >-
    The program holds only a number, while the kernel keeps the position and the mode. So the shell can point descriptor
    1 anywhere, and the program need not know. The table has a limit, and leaks end in "Too many open files".
  example: >-
    A fresh process that opens a file usually gets 3, the lowest free number. Close it and open another, and that gets 3
    too.

os/chmod-750:
  plainly: >-
    What do the 7, the 5 and the 0 mean, and what may each kind of user now do with the script?
  assume: >-
    A regular file on Linux, with no ACLs. Leave root aside.
  why: >-
    Each octal digit is exactly three bits, one for each permission. Only the first class that matches you is used, so
    they do not add up. Deleting the file is governed by the directory's permissions, not these.
  example: >-
    `ls -l` shows 750 as `-rwxr-x---` and 640 as `-rw-r-----`.

os/shell-quoting:
  plainly: >-
    The same variable is written inside two kinds of quote. What appears on the screen, and why?
  assume: >-
    Bash with default options.
  why: >-
    Quotes are instructions to the shell about what to do before the command runs. An unquoted variable is also split at
    spaces and expanded as a wildcard. That is why double quotes are the safe habit.
  example: >-
    With `f="my notes.txt"`, `rm $f` tries to remove two files, `my` and `notes.txt`. `rm "$f"` removes the one you
    meant.

os/hard-vs-symbolic-link:
  plainly: >-
    You can link to a file in two ways. How do they differ, and does each still work once the first name is
    removed?
  assume: >-
    A regular file on a Linux file system such as ext4.
  why: >-
    A directory maps names to inode numbers, and no name is more original than another. Those numbers mean something
    only within one file system, so hard links cannot cross to another. A symbolic link is looked up afresh on each use.
  example: >-
    Run `ln a hard`, `ln -s a soft` and `rm a`. `cat hard` prints the contents, while `cat soft` says "No such file or
    directory".

os/redirection-order:
  plainly: >-
    The two commands differ only in the order of their redirections. In each, where do normal output and errors end up,
    and why?
  assume: >-
    `make` writes to both streams, and `log` is writable.
  why: >-
    Read each redirection as an assignment, not a lasting link. `2>&1` makes descriptor 2 a duplicate of what 1 is now.
    A pipe is connected before any of them, which is why `2>&1 |` sends both streams down it.
  example: >-
    `make 2>&1 >/dev/null | grep error` uses this on purpose: only standard error goes into `grep`.

os/deleted-file-disk-full:
  plainly: >-
    You removed a huge file but got no space back, and two tools disagree. Why, how do you track it down, and how do you
    free it?
  assume: >-
    A busy server on ext4 with no snapshots. You have root, and would rather not reboot.
  why: >-
    `du` adds up the files that it can find by name, and `df` asks the file system how many blocks are in use. A
    nameless file is seen only by the second, and can go on growing. This is why log rotation signals the writer.
  example: >-
    `lsof +L1` lists `nginx` holding a 40 GB `access.log (deleted)`. After `nginx -s reopen`, the space returns.

os/pipeline-subshell:
  plainly: >-
    The loop adds one for each of two lines. What is shown at the end, why, and how do you get the true count?
  assume: >-
    Bash itself, running a script.
  why: >-
    The parts of a pipeline run at the same time as separate processes, and a child cannot change its parent's
    variables. Zsh runs the last part in the current shell, so the same code behaves differently there. Bash scripts can
    ask for that with `shopt -s lastpipe`.
  example: |-
    ```bash
    count=0
    while read -r line; do
      count=$((count + 1))
    done < <(printf 'a\nb\n')
    echo "$count"
    # 2
    ```

os/stdout-buffering:
  plainly: >-
    Output appears promptly on screen, but comes in clumps when sent through a pipe. What changes, and how do you get it
    line by line?
  assume: >-
    CPython 3 on Linux, using plain `print`.
  why: >-
    System calls are costly, so the runtime batches output unless it thinks that a person is watching. The delay is
    inside the writer, not in the pipe. If the process is killed, the buffered lines are lost, often the very ones that
    you needed.
  example: >-
    At 40 bytes a second, an 8 KB buffer takes over three minutes to fill. Setting `PYTHONUNBUFFERED=1` shows each line
    at once.

os/sendfile-zero-copy:
  plainly: >-
    When a server reads a file and writes it to the network, where do the bytes travel? What does `sendfile` save, and
    why does ordinary TLS spoil that?
  assume: >-
    Large files that are already cached in memory, sent unchanged over TCP.
  why: >-
    The process never looks at the bytes, so bringing them into its memory is pure waste. The kernel can give the
    network card references to the cached pages instead. Any change made in user space, including compression, brings
    the copies back.
  example: >-
    Sending 1 GiB through a 64 KiB buffer takes 16,384 reads and as many writes, and the CPU copies 2 GiB.

os/epoll-vs-select:
  plainly: >-
    With many connections and few of them busy, why is `epoll` cheaper than the older calls? What extra care does
    edge-triggered mode need?
  assume: >-
    Linux and one event loop, with about 100 connections active at any moment.
  why: >-
    The older calls remember nothing, so the whole list must be handed over each time. With `epoll`, arriving data puts
    its socket on a ready list. When nearly every socket is busy, the advantage largely disappears.
  example: >-
    4 KB arrives, and you read 1 KB. Level-triggered mode tells you again. Edge-triggered mode stays silent, while the
    client waits for your reply.

os/subprocess-pipe-deadlock:
  plainly: >-
    This code runs a command and collects what it prints, but freezes if that is a lot. Why, and how should it be
    written?
  assume: >-
    Python 3 on Linux. The command needs no input, and finishes when run by itself.
  why: >-
    A pipe is bounded on purpose, so that a fast writer waits for its reader. Small outputs fit, which is why tests
    pass. The same trap appears with two pipes, if you read all of one while the child fills the other.
  example: |-
    ```python
    from subprocess import run
    p = run(["head", "-c", "200000", "/dev/zero"],
            capture_output=True)
    print(len(p.stdout))
    # 200000
    ```
