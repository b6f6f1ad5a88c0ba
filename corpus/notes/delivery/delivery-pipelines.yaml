delivery/ci-delivery-deployment:
  plainly: >-
    These three "continuous" practices sound alike. What does each involve?
  assume: >-
    One team and one web service. No particular tool.
  why: >-
    All three shrink the batch, since a small change is easier to check, blame and undo. A build server running on
    month-old branches is not really integration. Feature flags let unfinished work be merged, and even deployed, while
    switched off.
  example: >-
    A change is merged and tested by 10:10. With delivery, it waits until someone presses Release. With deployment, it
    is live at 10:20 untouched.

delivery/container-vs-vm:
  plainly: >-
    Both let you run things separately on one machine. How does each do it, and what do you gain and give up?
  assume: >-
    Ordinary containers on a Linux host, with no extra sandbox.
  why: >-
    The difference is where the boundary lies: the large system call interface, or narrower virtual hardware. An image
    brings its own libraries but no running kernel. That is why Linux containers on a Mac run inside a virtual machine.
  example: >-
    Run `uname -r` in Alpine and Ubuntu containers on one host, and both show the host's kernel version. Two virtual
    machines can each show their own.

delivery/container-data-volumes:
  plainly: >-
    Files saved inside a container vanished when you swapped it for a fresh one. Where were they, and how do you make
    them last?
  assume: >-
    One Docker host. The old container was run with no storage options and has been removed.
  why: >-
    A container's files are a thin private layer over shared image layers, which is what makes it cheap to create and
    discard. A mount bypasses that layer. A local volume still lives on one host, so it needs backing up.
  example: >-
    Start each container with `-v uploads:/app/uploads`. Remove one, start another the same way, and the files are
    there.

delivery/semantic-versioning:
  plainly: >-
    Starting from 2.4.1, what number do you release for a fix, for an addition that breaks nothing, and for a change
    that breaks users' code?
  assume: >-
    Semantic Versioning 2.0.0. Each case starts from 2.4.1.
  why: >-
    The number describes compatibility with the public API, not the size of the work. Package managers rely on it to
    choose upgrades. It is only a promise, so applications still use lock files, and versions below 1.0.0 promise
    nothing.
  example: >-
    In npm, `^2.4.1` accepts 2.4.2 and 2.5.0, but not 3.0.0. `~2.4.1` accepts only the first of those.

delivery/docker-layer-cache:
  plainly: >-
    Each small code change makes this build install every package again. What causes that, and how would you rewrite it?
  assume: >-
    Builds run on one machine with default settings, and `requirements.txt` has not changed.
  why: >-
    Docker does not know which files a command reads, so it assumes that everything before it matters. Order steps from
    the least often changed to the most. The reverse holds too: a cached step will not notice newer packages upstream.
  example: |-
    ```dockerfile
    COPY requirements.txt .
    RUN pip install -r requirements.txt
    COPY . .
    ```

delivery/docker-multi-stage:
  plainly: >-
    What does it mean for a Dockerfile to have several stages, and how does that help with a program that must be
    compiled?
  assume: >-
    A current Docker, and a service in something like Go.
  why: >-
    Layers only add, so deleting the compiler in a later step hides it without making the image smaller. A new `FROM`
    starts a fresh stack. The final base must still supply whatever the program needs, such as shared libraries and root
    certificates.
  example: |-
    ```dockerfile
    FROM golang AS build
    WORKDIR /src
    COPY . .
    RUN CGO_ENABLED=0 go build -o /app .
    FROM scratch
    COPY --from=build /app /app
    ENTRYPOINT ["/app"]
    ```

delivery/blue-green-vs-canary:
  plainly: >-
    These are two ways to put a new version live. How does each go, and what is each best at?
  assume: >-
    A stateless service on 20 servers, with 2,000 requests a second.
  why: >-
    One shortens how long a fault lasts, and the other narrows who meets it. A canary needs enough traffic for its
    metrics to mean something. Neither undoes changes to a shared database, so both versions must work with its schema.
  example: >-
    At 2,000 requests a second, a broken release live for one minute fails 120,000 requests. As a 1% canary for five
    minutes, it fails 6,000.

delivery/ci-pipefail:
  plainly: >-
    A failing command is piped into `tee`. What status does the shell report, why, and how do you make the build notice?
  assume: >-
    Plain Bash, and `test.log` is writable.
  why: >-
    Each command in a pipeline has its own status, and the shell must pick one. `set -e` alone does not help, as it sees
    only the one picked. With `pipefail`, watch for `head`, which can make the command before it fail with `SIGPIPE`.
  example: |-
    ```bash
    set -o pipefail
    false | tee test.log
    echo $?
    # 1
    ```

delivery/build-once-promote:
  plainly: >-
    The image is built afresh for each environment and always called `latest`. What are the dangers, and what is a
    better way?
  assume: >-
    One registry, several releases a day and an ordinary Dockerfile that downloads packages.
  why: >-
    Tests are evidence about an artefact, and a commit is only one of that artefact's inputs. A tag is a name that can
    move, whereas a digest is a hash of the content. Rolling back then means running known bytes, not hoping that a
    rebuild matches.
  example: >-
    Staging is built at 10:00 with a library at 2.3. Version 2.4 comes out at noon. Production is built at 14:00 and
    gets code that nobody tested.

delivery/rolling-schema-change:
  plainly: >-
    A column needs a new name, releases are rolling, and there must be no outage. Why can you not just rename it,
    and what are the steps?
  assume: >-
    Ten instances, one SQL database and a table of 50 million rows in constant use.
  why: >-
    The schema changes in an instant but the code does not, so every schema must suit two neighbouring releases. Start
    the backfill only when all instances write both columns, or it misses updates. Run it in small batches to keep locks
    short.
  example: >-
    Add `full_name`. Release 1 writes both columns. Backfill. Release 2 reads `full_name`. Release 3 stops writing
    `name`. Then drop `name`.

delivery/container-graceful-stop:
  plainly: >-
    Stopping the container always takes ten seconds, and the server never gets to tidy up. What is happening, and what
    do you change?
  assume: >-
    Docker defaults on Linux. The handler works when the server is run outside a container.
  why: >-
    Process 1 is special: the kernel does not apply a signal's default action to it, so without a handler `SIGTERM` does
    nothing. Children are not signalled for it. Exit code 137, which is 128 + 9, is the clue that the container was
    killed.
  example: |-
    ```sh
    #!/bin/sh
    ./prepare.sh
    exec ./server "$@"
    ```
