track: devops
topic: devops-containers
title: Containers
questions:
  - id: devops/image-vs-container
    difficulty: easy
    question: What is the difference between an image and a container?
    answer: >-
      An image is a read-only template of files and settings. A container is an instance of it with its own writable
      layer.
    key_points:
      - text: An image is a read-only template.
        also:
          - It is the immutable package.
          - The image is a blueprint.
      - text: A container is an instance of an image.
        also:
          - It is what runs from the image.
          - The container runs it.
    misconceptions:
      - claim: Container writes change the image.
        correction: They go to a separate layer.
      - claim: An image supports one container at a time.
        correction: Many can share it.
    hint: Think about programs and processes.

  - id: devops/expose-vs-publish
    difficulty: easy
    question: >-
      A Dockerfile has `EXPOSE 80`, but the host's port 80 does not answer. What does EXPOSE do, and what is missing?
    answer: EXPOSE only documents the port. You must publish it with `-p` when starting the container.
    key_points:
      - text: EXPOSE only documents a port.
        also:
          - It is metadata and opens nothing.
          - Documentation only.
      - text: Publish the port at run time.
        also:
          - Map it with `-p`.
          - Use `-p`.
    misconceptions:
      - claim: Containers need EXPOSE to talk to each other.
        correction: A shared network is enough.
      - claim: Published ports are local only by default.
        correction: They bind all host interfaces.
    hint: Think about build time and run time.

  - id: devops/container-exits-at-once
    difficulty: easy
    question: >-
      A container's script starts a server in the background and ends. The container stops at once. Why, and what is the
      fix?
    answer: A container lives only as long as its main process. Run the server in the foreground as that process.
    key_points:
      - text: A container stops when its main process exits.
        also:
          - PID 1 ended.
          - The main process ended.
      - text: Run the server in the foreground.
        also:
          - Exec it without daemonising.
          - Do not daemonise.
    misconceptions:
      - claim: Any remaining process keeps it alive.
        correction: The others are killed with PID 1.
      - claim: Detached mode prevents this.
        correction: It only detaches your terminal.
    hint: Think about what the runtime watches.

  - id: devops/copy-vs-add
    difficulty: easy
    question: What does Dockerfile COPY do, and what are the two main extra things that ADD can do?
    answer: COPY copies files into the image as they are. ADD can also fetch URLs and unpack local tar archives.
    key_points:
      - text: COPY copies files unchanged.
        also:
          - It is a plain copy into the image.
          - COPY just copies.
      - text: ADD can fetch URLs.
        also:
          - It downloads remote sources.
          - ADD downloads.
      - text: ADD unpacks local tar archives.
        also:
          - It extracts tarballs.
          - ADD untars.
    misconceptions:
      - claim: COPY can read any host path.
        correction: It reads from build contexts, stages or images.
      - claim: ADD unpacks zip files.
        correction: It unpacks tar formats.
    hint: Think about the kinds of source.

  - id: devops/dockerignore
    difficulty: easy
    question: What does `.dockerignore` do, and how does it help speed and security?
    answer: >-
      It excludes files from the build context. Builds transfer less data, and secrets are not copied into images by
      accident.
    key_points:
      - text: It excludes files from the build context.
        also:
          - The builder never receives matching files.
          - It filters the context.
      - text: A smaller context speeds up builds.
        also:
          - There is less to send.
          - Faster builds.
      - text: It keeps secrets out of images.
        also:
          - Credentials are not copied by accident.
          - No leaked `.env`.
    misconceptions:
      - claim: Docker follows `.gitignore`.
        correction: It uses its own file.
      - claim: It filters bind mounts.
        correction: It affects builds only.
    hint: Think about what `COPY . .` sees.

  - id: devops/compose-localhost
    difficulty: easy
    question: >-
      Under Compose, your app cannot reach the `db` service at `localhost:5432`. Why, and which address should it use?
    answer: Inside a container, localhost is that container itself. Use the service name, as in `db:5432`.
    key_points:
      - text: Localhost is the app's own container.
        also:
          - Each container has its own loopback.
          - Localhost means itself.
      - text: Connect using the service name.
        also:
          - Use `db:5432`.
          - Use the host name db.
    misconceptions:
      - claim: The database port must be published.
        correction: Peers connect directly on their network.
      - claim: Container IP addresses are stable.
        correction: They may change on recreation.
    hint: Think about whose point of view the name takes.

  - id: devops/container-logging
    difficulty: easy
    question: Where should a containerised app write its logs, and why not to a file inside the container?
    answer: >-
      It should write to stdout and stderr, which the platform collects. A file inside disappears when the container is
      removed.
    key_points:
      - text: Write to stdout and stderr.
        also:
          - Log to the standard streams.
          - Standard output.
      - text: Files inside are lost with the container.
        also:
          - Its file system is ephemeral.
          - The files vanish.
    misconceptions:
      - claim: >-
          `docker logs` reads every log file.
        correction: It shows the standard streams.
      - claim: Docker's json-file logs rotate by default.
        correction: Rotation must be configured.
    hint: Think about who reads the logs, and when.

  - id: devops/entrypoint-vs-cmd
    difficulty: medium
    question: >-
      An image has `ENTRYPOINT ["echo"]` and `CMD ["hello"]`. What does `docker run img bye` print, and what is each
      instruction's role?
    answer: It prints bye. ENTRYPOINT sets the executable, while CMD gives default arguments that run arguments replace.
    key_points:
      - text: It prints bye.
        also:
          - It runs `echo bye`.
          - Just bye.
      - text: ENTRYPOINT sets the executable.
        also:
          - The entry point is the fixed command.
          - ENTRYPOINT is the program.
      - text: CMD supplies replaceable default arguments.
        also:
          - Run arguments override CMD.
          - CMD is the default.
    misconceptions:
      - claim: Run arguments are appended to CMD.
        correction: They replace it.
      - claim: ENTRYPOINT cannot be overridden.
        correction: >-
          `--entrypoint` overrides it.
    hint: Think about how the final command is assembled.

  - id: devops/deleted-layer-size
    difficulty: medium
    question: One RUN downloads 500 MB and the next deletes it, but the image stays large. Why, and how do you fix it?
    answer: >-
      The earlier layer is immutable and still holds the file, which the later layer merely hides. Download, use and
      delete it in one RUN.
    key_points:
      - text: The earlier layer still holds the file.
        also:
          - Deletion only hides it in a later layer.
          - Layers are immutable.
      - text: Keep the file out of every final layer.
        also:
          - Delete it in the same RUN, or use a separate build stage.
          - Clean up in one step.
    misconceptions:
      - claim: Size counts only visible files.
        correction: Every layer counts.
      - claim: Disabling the cache shrinks it.
        correction: The same layers are rebuilt.
    hint: Think about what each instruction saves.

  - id: devops/tag-vs-digest
    difficulty: medium
    question: >-
      Two hosts run `app:latest` but have different code. How is that possible, and how do you guarantee the same image?
    answer: Tags are mutable, and the hosts pulled at different times. Deploy by digest, which identifies the content.
    key_points:
      - text: A tag can move to another image.
        also:
          - Tags are mutable pointers.
          - The tag moved.
      - text: Pin the image by digest.
        also:
          - Refer to its content hash.
          - Use the SHA.
    misconceptions:
      - claim: Latest always means the newest build.
        correction: It is just the default tag name.
      - claim: Version tags cannot change.
        correction: They can unless the registry forbids it.
    hint: Think about what the name promises.

  - id: devops/build-time-secrets
    difficulty: medium
    question: A build receives a private token through ARG. Why is that unsafe, and what should it use?
    answer: >-
      Build arguments can be recorded in image history and metadata. A BuildKit secret mount exposes the token to one
      step without storing it.
    key_points:
      - text: The value can remain in image history.
        also:
          - Anyone with the image may read it from metadata.
          - History reveals it.
      - text: Use a build secret mount.
        also:
          - Pass it with BuildKit's `--secret`.
          - Mount a secret.
    misconceptions:
      - claim: ENV is safer.
        correction: It persists in the image configuration.
      - claim: Unsetting it later erases it.
        correction: Earlier history remains.
    hint: Think about what ships besides files.

  - id: devops/non-root-container
    difficulty: medium
    question: Why is running as root inside a container risky, and how do you avoid it?
    answer: >-
      Container root is host UID 0, so an escape or a writable mount does far more damage. Set an unprivileged user with
      USER.
    key_points:
      - text: Container root is also root to the host kernel.
        also:
          - An escape gives root on the host.
          - Same UID 0.
      - text: Run as an unprivileged user.
        also:
          - Set USER in the Dockerfile.
          - Use a non-root account.
    misconceptions:
      - claim: Containers have their own kernel.
        correction: They share the host's.
      - claim: Docker defaults to a non-root user.
        correction: It defaults to root.
    hint: Think about what is shared with the machine.

  - id: devops/bind-mount-ownership
    difficulty: medium
    question: >-
      A container running as UID 1001 cannot write to a bind-mounted directory owned by UID 1000 with mode 755. Why, and
      what is a safe fix?
    answer: >-
      Bind mounts keep the host's numeric ownership, and only the owner may write. Align the container's UID with the
      directory's owner.
    key_points:
      - text: The host's numeric ownership applies inside the container.
        also:
          - UID 1001 is not the owner.
          - The UIDs differ.
      - text: Align the process's IDs with the directory's ownership.
        also:
          - Run as UID 1000 or chown the directory.
          - Match the UID.
    misconceptions:
      - claim: Matching user names is enough.
        correction: The kernel compares numbers.
      - claim: A Dockerfile chown fixes it.
        correction: The mount hides the image's directory.
    hint: Think about how the kernel identifies users.

  - id: devops/exit-code-137
    difficulty: medium
    question: >-
      A container ends with code 137. What does the number mean, what is the usual cause, and how do you confirm it?
    answer: >-
      It is 128 plus 9, meaning SIGKILL. The usual cause is exceeding the memory limit, which the OOMKilled flag or
      kernel log confirms.
    key_points:
      - text: The process received SIGKILL.
        also:
          - It is 128 plus signal 9.
          - Signal nine.
      - text: It usually exceeded its memory limit.
        also:
          - The OOM killer ended it.
          - Out of memory.
      - text: Check the OOMKilled flag or kernel log.
        also:
          - Inspect the container's state.
          - Run docker inspect.
    misconceptions:
      - claim: It always means out of memory.
        correction: A stop timeout also sends SIGKILL.
      - claim: The app can catch it and log.
        correction: SIGKILL cannot be caught.
    hint: Think about how a shell reports an abnormal ending.

  - id: devops/compose-depends-on
    difficulty: medium
    question: >-
      Despite `depends_on: [db]`, your app starts before the database accepts connections. Why, and how do you make
      Compose wait?
    answer: >-
      The short form waits only for the container to start. Give the database a health check and depend on
      `service_healthy`.
    key_points:
      - text: It orders start-up without waiting for readiness.
        also:
          - Started does not mean ready.
          - Start order only.
      - text: Depend on a passing health check.
        also:
          - Use the `service_healthy` condition.
          - Add a healthcheck.
    misconceptions:
      - claim: Compose waits for the port.
        correction: It checks no ports by itself.
      - claim: A fixed sleep is reliable.
        correction: Start-up time varies.
    hint: Think about what Compose can observe.

  - id: devops/minimal-base-images
    difficulty: medium
    question: Which two main things does a distroless base image gain you, and what does it make harder?
    answer: >-
      It has fewer packages, giving a smaller download and less attack surface. Debugging is harder because it has no
      shell or tools.
    key_points:
      - text: It reduces attack surface.
        also:
          - Fewer packages mean fewer vulnerabilities.
          - Fewer CVEs.
      - text: The image is smaller.
        also:
          - It pulls faster.
          - Less to download.
      - text: Debugging is harder without a shell.
        also:
          - There are no tools inside.
          - No shell to debug with.
    misconceptions:
      - claim: It never needs patching.
        correction: Its libraries still age.
      - claim: It is the same as Alpine.
        correction: Alpine has a shell and package manager.
    hint: Think about what has been left out.

  - id: devops/exec-format-error
    difficulty: medium
    question: An image built on an ARM laptop fails on x86 servers with "exec format error". Why, and what is the fix?
    answer: >-
      Its binaries target the wrong CPU architecture. Build for the server's platform, or publish a multi-platform
      image.
    key_points:
      - text: The binaries target another CPU architecture.
        also:
          - It is an arm64 image on amd64.
          - Wrong architecture.
      - text: Build for the target platform.
        also:
          - Make a multi-architecture image with buildx.
          - Build for amd64.
    misconceptions:
      - claim: Containers run on any CPU.
        correction: They run native machine code.
      - claim: Retagging converts an image.
        correction: Tags change no content.
    hint: Think about how the machines differ.

  - id: devops/docker-socket-risk
    difficulty: hard
    question: >-
      A colleague wants to mount the host's Docker socket into CI jobs to build images. What is the risk, and what is
      safer?
    answer: >-
      Control of the daemon is effectively root on the host, since it can start privileged containers. Use an isolated
      builder, such as rootless BuildKit or a disposable VM.
    key_points:
      - text: Socket access amounts to root on the host.
        also:
          - A job could take over the machine.
          - Root-equivalent access.
      - text: Use an isolated or rootless builder.
        also:
          - Build without the host daemon.
          - Rootless builds.
    misconceptions:
      - claim: A read-only mount makes it safe.
        correction: API calls still work.
      - claim: Privileged Docker-in-Docker is well isolated.
        correction: Privileged mode removes most protections.
    hint: Think about who carries out the requests.

  - id: devops/overlay-copy-up
    difficulty: hard
    question: >-
      Under overlay2, the first one-byte write to a 2 GB file from the image is very slow. Why, and where should such
      data live?
    answer: >-
      Image layers are read-only, so the whole file is first copied to the writable layer. Keep such data on a volume,
      which bypasses the overlay.
    key_points:
      - text: The whole file is copied to the writable layer.
        also:
          - The first write triggers a full copy-up.
          - A copy-up.
      - text: Put the data on a volume.
        also:
          - Use a mount outside the overlay.
          - Mount a volume.
    misconceptions:
      - claim: Only the changed block is copied.
        correction: OverlayFS copies whole files.
      - claim: Every write repeats the copy.
        correction: It happens once per file and container.
    hint: Think about which layers can change.

  - id: devops/alpine-musl
    difficulty: hard
    question: >-
      A binary built on Debian reports "not found" on Alpine although the file exists. What is missing, and how do you
      fix it?
    answer: >-
      It asks for glibc's dynamic loader, but Alpine uses musl. Build it statically or for musl, or use a base image
      with glibc.
    key_points:
      - text: The glibc loader is missing because Alpine uses musl.
        also:
          - It is linked against a different C library.
          - Musl instead of glibc.
      - text: Match the binary to the image's C library.
        also:
          - Link statically or use a glibc base.
          - A static build.
    misconceptions:
      - claim: It needs execute permission.
        correction: That gives a permission error.
      - claim: Linux binaries run on every distribution.
        correction: Dynamic ones need compatible libraries.
    hint: Think about what runs before main.
