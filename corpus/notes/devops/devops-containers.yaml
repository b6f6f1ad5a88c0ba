devops/image-vs-container:
  plainly: How does what you build differ from what you run?
  assume: Assume Docker.
  why: Shared layers make extra containers cheap.
  example: Three web containers can use one Nginx image.

devops/expose-vs-publish:
  plainly: Why can you not reach the web server?
  assume: Assume bridge networking.
  why: Naming a host address limits who can connect.
  example: >-
    `-p 8080:80` maps host port 8080 to container port 80.

devops/container-exits-at-once:
  plainly: Why does the container not stay up?
  assume: The server itself is healthy.
  why: Keeping it alive with a dummy command would hide server crashes.
  example: Nginx uses `daemon off;` in containers.

devops/copy-vs-add:
  plainly: How do these two instructions differ?
  assume: Assume default flags.
  why: With BuildKit, ADD can also clone Git repositories. COPY is preferred because it has fewer surprises.
  example: >-
    `COPY app.tar.gz /` leaves the archive intact.

devops/dockerignore:
  plainly: Why keep this file beside a Dockerfile?
  assume: The build uses a local directory.
  why: Excluded files cannot invalidate the cache either.
  example: Typical entries are `.git` and `.env`.

devops/compose-localhost:
  plainly: Why can the app not find its database?
  assume: Both use the default Compose network.
  why: Docker's embedded DNS resolves names on user-defined networks.
  example: With `15432:5432` published, peers still use 5432.

devops/container-logging:
  plainly: Where should log lines go?
  assume: The app runs in production under Docker or Kubernetes.
  why: One agent per host can then ship every app's logs.
  example: The Nginx image links its access log to stdout.

devops/entrypoint-vs-cmd:
  plainly: Which command does this container run?
  assume: Both use exec form.
  why: A shell-form ENTRYPOINT ignores CMD and run arguments.
  example: With no arguments it prints hello.

devops/deleted-layer-size:
  plainly: Why did deleting not save space?
  assume: The file is needed only during the build.
  why: A deletion is stored as a whiteout entry.
  example: >-
    `docker history` reveals the large layer.

devops/tag-vs-digest:
  plainly: How can one name mean two builds?
  assume: The hosts have the same architecture.
  why: Pinned images need deliberate updates to gain patches.
  example: A digest reference starts `app@sha256:`.

devops/build-time-secrets:
  plainly: How should a build get a password?
  assume: Assume BuildKit.
  why: A command can still leak a mounted secret by writing it into a layer.
  example: >-
    `RUN --mount=type=secret,id=token` mounts it under `/run/secrets`.

devops/non-root-container:
  plainly: Why does the container's account matter?
  assume: User namespaces are off.
  why: Dropping capabilities limits the damage further.
  example: >-
    `USER 10001` selects an unprivileged ID.

devops/bind-mount-ownership:
  plainly: Why is the shared folder not writable?
  assume: Assume Linux without user remapping or SELinux.
  why: Mode 777 would work by letting every local user write.
  example: >-
    `--user 1000:1000` matches the owner.

devops/exit-code-137:
  plainly: What ended this container?
  assume: The app never chooses that code itself.
  why: The limit covers all the container's memory, beyond the language's heap.
  example: Code 143 similarly means SIGTERM.

devops/compose-depends-on:
  plainly: Why does the app connect too early?
  assume: Assume Compose v2.
  why: The app should still retry, since databases also restart later.
  example: >-
    `pg_isready` suits PostgreSQL.

devops/minimal-base-images:
  plainly: What is the trade-off of a bare image?
  assume: Compare it with a full Debian image.
  why: A debug container can bring tools when they are needed.
  example: Shell-form CMD fails without `/bin/sh`.

devops/exec-format-error:
  plainly: Why does it run only on the laptop?
  assume: The entry point is a compiled program.
  why: An image index lets each host choose its own variant.
  example: Build with `--platform linux/amd64`.

devops/docker-socket-risk:
  plainly: Is it safe to let jobs control Docker?
  assume: The daemon runs as root and jobs are untrusted.
  why: Membership of the docker group grants the same power.
  example: One job could read another job's secrets.

devops/overlay-copy-up:
  plainly: Why does a tiny edit take so long?
  assume: The backing file system is ext4.
  why: Each container that edits the file stores its own copy.
  example: Database images declare volumes for their data.

devops/alpine-musl:
  plainly: How can an existing program be not found?
  assume: The path and CPU architecture are right.
  why: The kernel returns ENOENT for the interpreter named in the ELF file.
  example: Go programs often avoid this with `CGO_ENABLED=0`.
