track: delivery
topic: delivery-pipelines
title: CI, containers and releases
questions:
  - id: delivery/ci-delivery-deployment
    difficulty: easy
    question: >-
      What is the difference between continuous integration, continuous delivery and continuous deployment?
    answer: >-
      Continuous integration merges changes often, with automatic builds and tests. Problems then show up while they
      are small. Continuous delivery keeps the software ready to release on a manual decision. A person still chooses
      when it goes out. Continuous deployment releases every passing change to production automatically. That takes
      strong tests, good monitoring and a quick way to roll back.
    key_points:
      - text: Continuous integration merges changes often, with automatic builds and tests.
        also:
          - CI builds and tests every change.
          - Everyone's work is combined frequently and checked automatically.
      - text: Continuous delivery keeps the software ready to release on a manual decision.
        also:
          - Delivery has a manual release gate.
          - With delivery, every good build could ship, but someone presses the button.
      - text: Continuous deployment releases every passing change to production automatically.
        also:
          - Deployment has no manual gate.
          - With deployment, anything that passes the pipeline goes live by itself.
    misconceptions:
      - claim: Continuous delivery means that every commit goes to production automatically.
        correction: That is continuous deployment. Delivery leaves the timing to a person.
      - claim: Continuous deployment skips testing in order to release faster.
        correction: It releases only changes that pass the automated tests.
      - claim: A passing CI build guarantees that the code has no bugs.
        correction: It shows only that the checks you wrote have passed.
      - claim: Continuous deployment is only possible with containers or microservices.
        correction: Any application with an automated release process can use it, including a monolith.
    hint: How far does a commit travel before someone must act?

  - id: delivery/container-vs-vm
    difficulty: easy
    question: >-
      How does a Linux container differ from a virtual machine, and what is the trade-off?
    answer: >-
      A container shares the host's kernel. It is a group of processes isolated by namespaces and limited by cgroups.
      A virtual machine runs its own operating system on a hypervisor. Containers are lighter but less strongly
      isolated than virtual machines. They start faster and use less memory, but one kernel flaw can
      expose every container on a host.
    key_points:
      - text: A container shares the host's kernel.
        also:
          - Containers use the host kernel.
          - A container is an isolated process on the host's operating system.
      - text: A virtual machine runs its own operating system on a hypervisor.
        also:
          - Each VM has a guest OS.
          - A VM boots a whole separate system on virtual hardware.
      - text: Containers are lighter but less strongly isolated than virtual machines.
        also:
          - Containers trade isolation for speed.
          - VMs are heavier but give a safer boundary.
    misconceptions:
      - claim: Each container boots its own kernel.
        correction: An image supplies only user-space files. The kernel is the host's.
      - claim: A Linux container runs directly on the Windows kernel.
        correction: It needs a Linux kernel, which Docker on Windows supplies through a virtual machine.
      - claim: Docker Engine is a hypervisor that emulates hardware for containers.
        correction: Containers are ordinary processes isolated by kernel features, with no emulated hardware.
      - claim: Containers must use the same Linux distribution as the host.
        correction: Only the kernel is shared, so an Alpine container can run on Ubuntu.
    hint: What has to start up before your program runs in each?

  - id: delivery/container-data-volumes
    difficulty: easy
    question: >-
      Your app saves uploads to a folder in its Docker container. You replace the container with a new one from the
      same image, and the data is gone. Where had Docker stored it, and how do you keep it next time?
    answer: >-
      An image is a read-only template. The data was written to the old container's own writable layer. That layer
      belongs to one container and is deleted with it. A restart would have kept it, but a
      replacement starts from the image. Keep the data in a named volume mounted into the container. It outlives any
      container, so the replacement can mount it again.
    key_points:
      - text: The data was written to the old container's own writable layer.
        also:
          - It was in the container's ephemeral storage.
          - The files belonged to that one container and not to the image.
      - text: Keep the data in a named volume mounted into the container.
        also:
          - Use a volume or bind mount.
          - Store the files outside the container so that they survive it.
    misconceptions:
      - claim: Files written in a container are saved back into its image.
        correction: Running a container never changes its image.
      - claim: Stopping or restarting a container wipes its writable layer.
        correction: The writable layer survives until the container is removed.
      - claim: Removing a container also deletes its named volumes.
        correction: Named volumes remain until you remove them separately.
      - claim: Named volumes automatically follow the container to another host.
        correction: By default a volume lives on one host; moving it takes copying or shared storage.
    hint: Separate the template from the running copy.

  - id: delivery/semantic-versioning
    difficulty: easy
    question: >-
      Under semantic versioning, a library is at 2.4.1. What is the next version after a bug fix, after a compatible
      new feature, and after a breaking change?
    answer: >-
      The three numbers are major, minor and patch. A bug fix raises the patch number, giving 2.4.2. A compatible
      feature raises the minor number, giving 2.5.0. A breaking change raises the major number, giving 3.0.0. Raising
      one number resets those to its right. Users can then tell from the version alone whether an upgrade should need
      changes to their code.
    key_points:
      - text: A bug fix raises the patch number, giving 2.4.2.
        also:
          - A fix gives 2.4.2.
          - Fixes bump the last number.
      - text: A compatible feature raises the minor number, giving 2.5.0.
        also:
          - A feature gives 2.5.0.
          - New features that break nothing bump the middle number and reset the last to zero.
      - text: A breaking change raises the major number, giving 3.0.0.
        also:
          - A breaking change gives 3.0.0.
          - Incompatible changes bump the first number and reset the others to zero.
    misconceptions:
      - claim: A breaking change needs only a minor bump if it is small.
        correction: From 1.0.0 on, any incompatible change to the public API needs a major version.
      - claim: After 2.9.0, the next feature release has to be 3.0.0.
        correction: The parts are separate integers, so 2.10.0 follows 2.9.0.
      - claim: Deprecating a feature requires a major version bump.
        correction: Deprecation needs a minor bump; removing the feature needs a major one.
      - claim: Versions below 1.0.0 carry the same compatibility guarantees.
        correction: In major version zero, anything may change at any time.
    hint: Each position makes a different promise to users.

  - id: delivery/docker-layer-cache
    difficulty: medium
    question: |-
      Why does this Dockerfile reinstall all the dependencies after every source edit, and how would you fix it?

      ```dockerfile
      FROM python:3.12-slim
      WORKDIR /app
      COPY . .
      RUN pip install -r requirements.txt
      ```
    answer: >-
      Docker caches the result of each instruction. Any source edit invalidates the cache for the COPY step. Every
      step after an invalidated step is rebuilt. That includes the install. Copy the requirements file and install
      before copying the source. The slow step is then reused until `requirements.txt` itself changes. A
      `.dockerignore` file also keeps irrelevant files from spoiling the cache.
    key_points:
      - text: Any source edit invalidates the cache for the COPY step.
        also:
          - The COPY layer changes.
          - Copying everything means that step differs whenever a file does.
      - text: Every step after an invalidated step is rebuilt.
        also:
          - Later layers lose their cache.
          - Once one layer changes, all the following ones run again.
      - text: Copy the requirements file and install before copying the source.
        also:
          - Install dependencies first.
          - Move the copy of the code below the pip install.
    misconceptions:
      - claim: Docker reruns a RUN step only when its command text changes.
        correction: It also reruns it when any step before it has changed.
      - claim: Docker never caches the result of a `RUN` instruction.
        correction: "`RUN` results are cached and reused while the command and earlier steps are unchanged."
      - claim: Adding `--no-cache-dir` to pip stops the reinstalls.
        correction: That flag disables pip's own cache and does not change Docker's layer caching.
      - claim: Docker reruns the install when a newer package version is published.
        correction: Docker does not check package indexes; it reuses the layer while its inputs are unchanged.
    hint: Which files change often, and which rarely?

  - id: delivery/docker-multi-stage
    difficulty: medium
    question: >-
      What is a multi-stage Docker build, and why would you use one for a compiled service?
    answer: >-
      An early stage compiles the application with the build tools. That stage holds the compiler, the sources and the
      build caches. The final stage copies in only the built artefact. It starts from a minimal runtime base and uses
      `COPY --from`. The resulting image is much smaller. It is quicker to pull, and holds fewer packages that could
      have vulnerabilities.
    key_points:
      - text: An early stage compiles the application with the build tools.
        also:
          - One stage does the build.
          - You first build the program in an image that has the full toolchain.
      - text: The final stage copies in only the built artefact.
        also:
          - Only the output is copied over.
          - The last image takes the binary and leaves the compiler behind.
      - text: The resulting image is much smaller.
        also:
          - It gives a slimmer image.
          - You ship less, with a smaller attack surface.
    misconceptions:
      - claim: Deleting the build tools in a later RUN step shrinks the image just as well.
        correction: The files remain in the earlier layers, which are still shipped.
      - claim: Each stage needs its own separate Dockerfile.
        correction: One Dockerfile holds all the stages, each starting with `FROM`.
      - claim: All the stages must use the same base image.
        correction: Each `FROM` can name a different base image.
      - claim: A smaller image makes the compiled code execute faster.
        correction: A smaller image is quicker to pull, but the same binary runs at the same speed.
    hint: Compare what it takes to make the program with what it takes to run it.

  - id: delivery/blue-green-vs-canary
    difficulty: medium
    question: >-
      Compare blue-green and canary releases. What is the main advantage of each?
    answer: >-
      Blue-green switches all traffic between two complete environments. Blue-green allows a near-instant rollback by
      switching back. The old environment is still running, though that doubles the capacity needed for a while. A
      canary sends a small share of traffic to the new version first. You widen it while the metrics stay healthy. A
      canary limits how many users a bad release affects.
    key_points:
      - text: Blue-green switches all traffic between two complete environments.
        also:
          - Blue-green is one cutover between two stacks.
          - You bring up a full copy with the new version and flip everyone to it.
      - text: Blue-green allows a near-instant rollback by switching back.
        also:
          - Blue-green rolls back fast.
          - If it goes wrong, you just point traffic at the old environment.
      - text: A canary sends a small share of traffic to the new version first.
        also:
          - Canary is a gradual rollout.
          - A few users get the release before everyone else.
      - text: A canary limits how many users a bad release affects.
        also:
          - Canary has a small blast radius.
          - Problems are caught while only a few people see them.
    misconceptions:
      - claim: Switching back in a blue-green release also undoes database changes.
        correction: The database is usually shared, so its changes stay.
      - claim: Blue-green needs downtime while the traffic is switched.
        correction: Both environments are running, so traffic can switch without an outage.
      - claim: A canary release runs only in staging, never with real users.
        correction: A canary serves a share of real production traffic.
      - claim: A canary needs a full duplicate of the production environment.
        correction: A few instances of the new version are enough to start a canary.
    hint: Follow the users' requests during each rollout.

  - id: delivery/ci-pipefail
    difficulty: medium
    question: |-
      A CI step pipes its tests into `tee`. Here `false` stands for failing tests. What does Bash print with its default options, and why? How do you make the step fail properly?

      ```bash
      false | tee test.log
      echo $?
      ```
    answer: >-
      It prints 0, which means success. A pipeline's exit status is that of its last command. Here that is `tee`,
      which succeeded, so the failure is hidden and the build stays green. Enable `set -o pipefail` before running the
      pipeline. The pipeline then fails if any command in it fails, and the log is still written.
    key_points:
      - text: It prints 0, which means success.
        also:
          - The output is 0.
          - The exit status comes out as zero.
      - text: A pipeline's exit status is that of its last command.
        also:
          - The status comes from tee.
          - The shell only reports how the final command in the pipe did.
      - text: Enable `set -o pipefail` before running the pipeline.
        also:
          - Turn on pipefail.
          - Tell Bash to fail when any part of the pipe fails.
    misconceptions:
      - claim: Using set -e alone catches a failure anywhere in a pipeline.
        correction: It looks only at the pipeline's overall status, which hides earlier failures without `pipefail`.
      - claim: With `pipefail`, the pipeline stops before `tee` runs.
        correction: Every command still runs; `pipefail` changes only the pipeline's exit status.
      - claim: Adding `2>&1` before the pipe makes the step fail properly.
        correction: That redirects error output and does not change the pipeline's exit status.
    hint: Two programs ran, but there is only one number.

  - id: delivery/build-once-promote
    difficulty: hard
    question: >-
      A team rebuilds its image from the same commit for staging and again for production, and deploys the `latest`
      tag. What can go wrong, and what would you do instead?
    answer: >-
      Two builds of one commit can produce different images. Base images and unpinned dependencies move, so production
      may run something that was never tested. A mutable tag does not identify which image is running. That makes
      rollbacks and audits unreliable. Build once and promote the same immutable image through the environments. Refer
      to it by digest, and supply each environment's settings at runtime.
    key_points:
      - text: Two builds of one commit can produce different images.
        also:
          - Rebuilds are not identical.
          - Production may get something other than what staging tested.
      - text: A mutable tag does not identify which image is running.
        also:
          - The latest tag can move.
          - With latest you cannot tell which version you have or go back to one.
      - text: Build once and promote the same immutable image through the environments.
        also:
          - Promote one artefact by digest.
          - Ship to production the exact image that passed staging.
    misconceptions:
      - claim: The latest tag always points to the most recently built image.
        correction: It is an ordinary tag, which points to whatever was last given that name.
      - claim: A version tag can never be overwritten in any registry.
        correction: Tags can be moved unless the registry enforces immutability; a digest cannot.
      - claim: Pushing a new `latest` automatically updates running containers.
        correction: A running container keeps its image until something replaces the container.
      - claim: A dependency lock file alone guarantees identical images.
        correction: Base images, system packages and timestamps can still differ between builds.
    hint: What exactly did the staging tests prove?

  - id: delivery/rolling-schema-change
    difficulty: hard
    question: >-
      You must rename a database column in a service that uses rolling deployments, with no downtime. Why is a single
      rename unsafe, and what do you do instead?
    answer: >-
      Old and new code run at the same time during the rollout. A rename would break whichever version expects the
      other name. Use expand and contract, over several releases. Add the new column and write to both columns.
      Backfill existing rows before switching reads to the new column. Drop the old column only when no running code
      uses it. Until then, each step can be rolled back.
    key_points:
      - text: Old and new code run at the same time during the rollout.
        also:
          - Both versions overlap.
          - Instances that still use the old name would break.
      - text: Add the new column and write to both columns.
        also:
          - Add a column and dual-write.
          - Create the new column beside the old one and keep the two in step.
      - text: Backfill existing rows before switching reads to the new column.
        also:
          - Backfill, then move reads.
          - Copy the old data across and then start reading the new column.
      - text: Drop the old column only when no running code uses it.
        also:
          - Remove the old column last.
          - Delete the original in a later release.
    misconceptions:
      - claim: Shipping the rename and the code in one release makes them atomic.
        correction: Instances are replaced gradually, so old code meets the new schema.
      - claim: Wrapping the rename in a transaction keeps the old code working.
        correction: Once the transaction commits, queries using the old name fail.
      - claim: A blue-green deployment makes a direct rename safe.
        correction: With a shared database, the rename still breaks the version using the old name.
      - claim: Rolling back the code automatically rolls back the schema.
        correction: The schema stays changed until you run a separate migration.
    hint: Freeze the rollout halfway and look at what is running.

  - id: delivery/container-graceful-stop
    difficulty: hard
    question: >-
      A container starts its server through a shell script. `docker stop` always takes ten seconds, and the server's
      shutdown handler never runs. Why, and how do you fix it?
    answer: >-
      Docker sends `SIGTERM` to process 1 in the container, which here is the shell. The shell does not forward the
      termination signal to the server. Docker sends SIGKILL when the grace period ends. That signal cannot be
      handled, so requests in flight are cut off. Start the server with `exec` so that it replaces the shell. Use the
      exec form of `ENTRYPOINT` too, so that no other shell sits in front.
    key_points:
      - text: The shell does not forward the termination signal to the server.
        also:
          - The shell is PID 1 and swallows SIGTERM.
          - The stop signal goes to the script and never reaches the app.
      - text: Docker sends SIGKILL when the grace period ends.
        also:
          - It is force-killed after the timeout.
          - After ten seconds Docker kills the container outright.
      - text: Start the server with `exec` so that it replaces the shell.
        also:
          - Use exec to make the server PID 1.
          - Run the app as the main process so that it gets the signal.
    misconceptions:
      - claim: Docker sends SIGTERM to every process in the container.
        correction: It sends it only to the container's main process.
      - claim: A longer stop timeout would let the shutdown handler run.
        correction: The server never receives `SIGTERM`, so a longer timeout only delays the kill.
      - claim: The server can catch `SIGKILL` and clean up.
        correction: "`SIGKILL` cannot be caught, blocked or ignored."
      - claim: Docker's ten-second grace period cannot be changed.
        correction: You can set it with `docker stop -t` or `--stop-timeout` on `docker run`.
    hint: Draw the process tree inside the container.
