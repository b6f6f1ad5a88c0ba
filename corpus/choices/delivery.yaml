- id: choice/delivery-stash-untracked
  topic: delivery-git
  difficulty: easy
  question: |-
    You have edited a tracked file and created a new file that you have not added. With default settings, what does `git stash` put away?
  right:
    text: The edit, but not the new file
    why: Untracked files stay where they are unless you pass `-u`.
  wrong:
  - text: Both the edit and the new file
    why: This assumes that a stash covers the whole folder. By default it covers tracked files.
  - text: Nothing, as neither is staged
    why: Unlike a commit, a stash includes unstaged changes to tracked files.
- id: choice/delivery-fast-forward
  topic: delivery-git
  difficulty: easy
  question: |-
    `feature` is three commits ahead of `main`, which has no new commits of its own. With default settings, what does `git merge feature` do on `main`?
  right:
    text: It moves `main` to the tip of `feature`
    why: With no divergence, Git fast-forwards the branch and creates no commit.
  wrong:
  - text: It adds a merge commit with two parents
    why: Not every merge makes a commit. Here that would need `--no-ff`.
  - text: It copies the three commits with new ids
    why: That describes cherry-picking. A merge reuses the commits.
  - text: It combines the three commits into one
    why: That needs `--squash`, followed by a commit.
- id: choice/delivery-restore-from-index
  topic: delivery-git
  difficulty: medium
  question: |-
    `f.txt` is committed containing `one`. What does the last command print?

    ```bash
    echo two > f.txt
    git add f.txt
    echo three > f.txt
    git restore f.txt
    cat f.txt
    ```
  right:
    text: '`two`'
    why: By default `git restore` copies the file from the index, which holds the staged version.
  wrong:
  - text: '`one`'
    why: This assumes that it restores from the last commit. That needs `--source=HEAD`.
  - text: '`three`'
    why: This assumes that it just unstages the file. That is what `--staged` does.
- id: choice/delivery-rebase-ours
  topic: delivery-git
  difficulty: hard
  question: |-
    On `feature`, you run `git rebase main`, and your first commit conflicts in `f.txt`. Which version does `git checkout --ours f.txt` give you?
  right:
    text: The one at the tip of `main`
    why: A rebase replays your commits on top of `main`, so that side is "ours" and your commit is "theirs".
  wrong:
  - text: The one in your own commit
    why: This reads "ours" as your work. It means the side at `HEAD`, which is now the new base.
  - text: A merge that favours your lines
    why: This confuses it with a merge strategy option. `checkout --ours` takes one side's whole file.
- id: choice/delivery-force-with-lease
  topic: delivery-git
  difficulty: medium
  question: |-
    You have rebased a branch that you had pushed. What does `git push --force-with-lease` do that `--force` does not?
  right:
    text: It refuses if the remote branch differs from your last record of it
    why: It compares the remote with your remote-tracking branch, so it will not overwrite commits that you have not fetched.
  wrong:
  - text: It locks the remote branch against other pushes for a short time
    why: Despite the name, no lock is held afterwards. It is a check made during the push.
  - text: It merges in any new remote commits before overwriting
    why: A push never merges. You must bring those commits in yourself.
  - text: It keeps a backup of the old branch on the remote
    why: No backup is made. If the check passes, the branch is overwritten.
- id: choice/delivery-expose-port
  topic: delivery-pipelines
  difficulty: easy
  question: |-
    A Dockerfile has `EXPOSE 8080`, and the server listens on all interfaces. After a plain `docker run app`, `localhost:8080` on the host does not answer. What is missing?
  right:
    text: Running with `-p 8080:8080`
    why: '`EXPOSE` documents a port. Publishing it on the host is a separate step.'
  wrong:
  - text: Writing `EXPOSE 8080:8080`
    why: An image cannot choose a host port. That is decided when the container is run.
  - text: Running with `--expose 8080`
    why: This does the same as `EXPOSE` and publishes nothing.
  - text: Binding the server to `127.0.0.1`
    why: That is the container's own loopback address, which the host does not share.
- id: choice/delivery-layer-delete
  topic: delivery-pipelines
  difficulty: medium
  question: |-
    A Dockerfile downloads a 500 MB compressed archive in one `RUN` step and deletes it in the next. What does the archive add to the image?
  right:
    text: About 500 MB, as the earlier layer keeps it
    why: A later layer can hide a file but cannot remove it. Download and delete in the same step.
  wrong:
  - text: Nothing, as only the final files are stored
    why: An image is a stack of layers, not a single snapshot.
  - text: Nothing, as adjacent `RUN` steps share a layer
    why: Each `RUN` that changes files makes its own layer.
  - text: About 1 GB, as each layer holds a full copy
    why: Layers record changes, and a deletion is just a small marker.
- id: choice/delivery-readiness-probe
  topic: delivery-pipelines
  difficulty: medium
  question: |-
    A running Kubernetes pod starts failing its readiness probe, while its liveness probe passes. What does Kubernetes do?
  right:
    text: It stops sending Service traffic to the pod
    why: Readiness decides whether Services send a pod traffic. It keeps running and can become ready again.
  wrong:
  - text: It restarts the container inside the pod
    why: That is the response to a failed liveness probe.
  - text: It replaces the pod with one on another node
    why: An unready pod still counts as a replica and is not rescheduled for that.
  - text: It rolls the Deployment back one revision
    why: Failing readiness can stall a rollout, but Deployments do not roll back by themselves.
- id: choice/delivery-green-branches-red-main
  topic: delivery-pipelines
  difficulty: hard
  question: |-
    Two pull requests each pass CI and merge with no conflict, yet `main` breaks: one renamed a function and the other added a call to the old name. What prevents this?
  right:
    text: A queue that tests the merged result
    why: Each change is tested on top of those ahead of it, so the clash appears before it reaches `main`.
  wrong:
  - text: A higher coverage threshold for each branch
    why: Each branch is correct alone, so more tests on it find nothing.
  - text: A rule that each branch is squashed on merging
    why: Squashing changes the history, not the resulting code.
  - text: A clean build of each branch with no cache
    why: Nothing stale was cached. The two changes were never built together.
- id: choice/delivery-cached-apt-update
  topic: delivery-pipelines
  difficulty: hard
  question: |-
    A Dockerfile has `RUN apt-get update` and then a separate `RUN apt-get install -y curl`. Months later you add a package to the second line and rebuild, with the same base image and cache. What runs?
  right:
    text: Only the install, as the update is cached
    why: The first instruction is unchanged, so its layer is reused. Put both commands in one `RUN`.
  wrong:
  - text: Both steps, as the remote package lists have changed
    why: Docker's cache looks at the instruction and its inputs, not at what it would download.
  - text: Both steps, as any edit clears the file's cache
    why: An edit invalidates that step and later ones, not earlier ones.
  - text: Neither step, as both layers are cached
    why: Changing the text of an instruction makes it run again.

- id: choice/delivery-immutable-image
  topic: delivery-production
  difficulty: easy
  question: Which reference always identifies the same container image content?
  right:
    text: Its digest
    why: It is a hash of the content.
  wrong:
  - text: The `latest` tag
    why: It can move with each push.
  - text: A version tag
    why: Tags can be reassigned.
  - text: Its name
    why: A name covers many images.

- id: choice/delivery-dependency-cache-key
  topic: delivery-production
  difficulty: medium
  question: What best keys a CI cache of installed dependencies?
  right:
    text: The platform and lock file's hash
    why: It changes when the dependencies do.
  wrong:
  - text: The branch name
    why: Dependencies change within a branch.
  - text: The run number
    why: It never matches again.
  - text: The date
    why: It ignores the inputs.

- id: choice/delivery-stable-rollout
  topic: delivery-production
  difficulty: medium
  question: How should a 10% feature rollout choose users so that each has a consistent experience?
  right:
    text: Hash the flag and user ID
    why: Each user stays in one bucket.
  wrong:
  - text: Draw a random number for each request
    why: Users would flip between versions.
  - text: Use the current second
    why: It changes between requests.
  - text: Take every tenth request
    why: One user makes many requests.
