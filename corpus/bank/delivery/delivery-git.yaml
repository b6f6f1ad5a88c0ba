track: delivery
topic: delivery-git
title: Git
questions:
  - id: delivery/git-fetch-vs-pull
    difficulty: easy
    question: >-
      What is the difference between `git fetch` and `git pull`?
    answer: >-
      Fetch downloads new commits without changing your current branch. It updates remote-tracking branches such as
      `origin/main`, so you can inspect what arrived while your files stay as they were. Pull fetches and then
      integrates the commits into your branch. It does so by fast-forwarding, merging or rebasing, depending on the
      history and your settings, and may therefore raise conflicts.
    key_points:
      - text: Fetch downloads new commits without changing your current branch.
        also:
          - Fetch only updates remote-tracking branches.
          - Fetching gets the remote's changes but leaves your own work alone.
      - text: Pull fetches and then integrates the commits into your branch.
        also:
          - Pull is fetch plus merge or rebase.
          - Pulling also applies the downloaded changes to the branch you are on.
    misconceptions:
      - claim: Fetch updates the files in your working directory.
        correction: It changes only the stored objects and remote-tracking references.
      - claim: Pull overwrites your local commits with the remote's version.
        correction: Pull integrates your commits with the remote's; it does not discard them.
      - claim: Fetch puts the downloaded changes in the staging area.
        correction: Fetch stores objects and updates remote-tracking branches, leaving the staging area untouched.
      - claim: Pull also uploads your local commits to the remote.
        correction: Pull only brings commits in; `git push` sends yours.
    hint: Which could you run safely in the middle of an edit?

  - id: delivery/git-staged-snapshot
    difficulty: easy
    question: |-
      In a Git repository, what does the last command print, and why?

      ```bash
      echo one > f.txt
      git add f.txt
      echo two > f.txt
      git commit -q -m "Add f"
      git show HEAD:f.txt
      ```
    answer: >-
      The command prints the word one. `git add` stages the file's content as it is at that moment. The second write
      changed only the working tree. A commit records the staging area, not the working tree. The newer content is
      still there as an unstaged change, and you would need to run `git add` again to include it in a commit.
    key_points:
      - text: The command prints the word one.
        also:
          - The output is one.
          - It shows the first content that was written.
      - text: "`git add` stages the file's content as it is at that moment."
        also:
          - Add snapshots the file into the index.
          - Edits made after adding are not staged.
      - text: A commit records the staging area, not the working tree.
        also:
          - Commit uses the index.
          - Only what was staged goes into the commit.
    misconceptions:
      - claim: Once a file is added, its later edits are committed automatically.
        correction: Each change must be staged again, or committed with an option such as `-a`.
      - claim: The commit resets the file on disk to the staged version.
        correction: Committing leaves the working tree alone, so the file still contains two.
      - claim: The `-q` flag is what makes Git skip unstaged changes.
        correction: "`-q` only suppresses the summary; a plain commit leaves out unstaged changes anyway."
      - claim: Running `git commit -a` would also include untracked files.
        correction: "`-a` stages changes to tracked files only; new files still need `git add`."
    hint: A file can have three versions at once. Where does each live?

  - id: delivery/git-branch-pointer
    difficulty: easy
    question: >-
      What is a Git branch really, and what is `HEAD`?
    answer: >-
      A branch is a movable pointer to a commit. Creating one copies no files, which is why branching is so cheap.
      When you commit, the current branch moves on to the new commit. HEAD identifies what you currently have checked
      out. Normally it does so by naming the current branch, though it can also point straight at a commit.
    key_points:
      - text: A branch is a movable pointer to a commit.
        also:
          - A branch is just a ref.
          - A branch is a name for the latest commit in a line of work.
      - text: HEAD identifies what you currently have checked out.
        also:
          - HEAD points to the current branch.
          - HEAD marks where you are now in the repository.
    misconceptions:
      - claim: Creating a branch copies all the project's files.
        correction: It only records one commit id under a new name.
      - claim: Deleting a branch immediately deletes all its commits.
        correction: Only the pointer goes; commits remain until they are unreachable and garbage collected.
      - claim: "`HEAD` always points to the newest commit in the repository."
        correction: "`HEAD` follows whatever you have checked out, however old it is."
      - claim: Each commit records which branch it belongs to.
        correction: Commits have no branch field, and many branches can reach the same commit.
    hint: Why is creating one instant, even in a huge repository?

  - id: delivery/git-ignore-tracked-file
    difficulty: easy
    question: >-
      You add `app.log` to `.gitignore`, but Git still reports changes to it. Why, and how do you stop that while
      keeping your copy?
    answer: >-
      Ignore rules apply only to untracked files. This file was added earlier, so Git goes on tracking it. Remove the
      file from the index with `git rm --cached`. Commit that removal, and the ignore rule takes effect while your
      copy stays on disk. Warn your colleagues, since pulling that commit removes the file from their working trees.
    key_points:
      - text: Ignore rules apply only to untracked files.
        also:
          - The file is already tracked.
          - Git keeps following a file that was committed before it was ignored.
      - text: Remove the file from the index with `git rm --cached`.
        also:
          - Run git rm --cached.
          - Untrack the file without deleting it from disk.
    misconceptions:
      - claim: Adding a file to .gitignore removes it from the repository.
        correction: It affects neither tracked files nor history.
      - claim: "`git rm --cached` also erases the file from earlier commits."
        correction: It changes only the index; earlier commits still contain the file.
      - claim: Ignore rules only work once `.gitignore` has been committed.
        correction: Git reads `.gitignore` from the working tree, whether or not it is committed.
      - claim: Listing the file in `.git/info/exclude` would stop Git tracking it.
        correction: Like `.gitignore`, that file affects only untracked files.
    hint: Which came first, the file's commit or the rule?

  - id: delivery/git-merge-vs-rebase
    difficulty: medium
    question: >-
      Compare merging `main` into your feature branch with rebasing onto it. When should you avoid rebasing?
    answer: >-
      Merging joins the two histories with a merge commit. Existing commits stay as they are. Rebasing replays your
      commits as new commits on top of main. That gives a linear history, but the commits get new ids. Avoid rebasing
      commits that other people have built on. Their copies would still hold the old commits, and the two histories
      would diverge.
    key_points:
      - text: Merging joins the two histories with a merge commit.
        also:
          - Merge preserves history.
          - A merge ties both lines together and leaves the old commits untouched.
      - text: Rebasing replays your commits as new commits on top of main.
        also:
          - Rebase rewrites history to be linear.
          - A rebase recreates your work starting from the tip of main.
      - text: Avoid rebasing commits that other people have built on.
        also:
          - Do not rebase shared branches.
          - Leave history alone once teammates have pulled it.
    misconceptions:
      - claim: Rebasing keeps the same commit ids.
        correction: A commit's id depends on its parent, so replayed commits get new ids.
      - claim: Rebasing means that you never get conflicts.
        correction: Any replayed commit can conflict, so you may have to resolve several times.
      - claim: Rebasing your feature branch onto `main` rewrites `main` too.
        correction: Only the feature branch is rewritten; `main` stays where it is.
      - claim: An ordinary merge squashes the branch's commits into one.
        correction: An ordinary merge keeps every commit; squashing is a separate option.
    hint: Draw the commit graph after each.

  - id: delivery/git-reset-modes
    difficulty: medium
    question: >-
      What do `--soft`, `--mixed` and `--hard` each do with your changes in `git reset HEAD~1`?
    answer: >-
      All three move the current branch back by one commit. A soft reset keeps the changes staged. A mixed reset keeps
      the changes in the working tree, unstaged. That is the default. A hard reset discards the changes from the
      working tree. It overwrites both the index and the tracked files, so uncommitted edits are lost too, and should
      be used with care.
    key_points:
      - text: A soft reset keeps the changes staged.
        also:
          - Soft leaves the index alone.
          - After soft, the work is ready to be committed again.
      - text: A mixed reset keeps the changes in the working tree, unstaged.
        also:
          - Mixed unstages the changes.
          - After mixed, the edits are in your files but must be added again.
      - text: A hard reset discards the changes from the working tree.
        also:
          - Hard throws the changes away.
          - After hard, your files match the earlier commit.
    misconceptions:
      - claim: A hard reset deletes all untracked files too.
        correction: It leaves them, unless one is in the way of a tracked file. `git clean` removes them.
      - claim: A commit removed by a hard reset can never be recovered.
        correction: The reflog still leads to the commit until its entry expires.
      - claim: Reset also removes the commit from the remote.
        correction: Reset is local; the remote changes only if you force push.
      - claim: A hard reset saves your uncommitted edits in the stash.
        correction: Reset stashes nothing; run `git stash` first to keep those edits.
    hint: Consider the branch, the index and your files in turn.

  - id: delivery/git-undo-shared-commit
    difficulty: easy
    question: >-
      A bad commit is on `main`, and your colleagues have already pulled it. Would you use `git revert` or `git
      reset`, and why?
    answer: >-
      Use revert, which adds a new commit undoing the change. It applies the opposite change and leaves the history
      intact, so everyone just pulls as usual. A reset would rewrite history that others already have. You would have
      to force push, and your colleagues' clones would still hold the bad commit, which could easily come back.
    key_points:
      - text: Use revert, which adds a new commit undoing the change.
        also:
          - Revert it with an inverse commit.
          - Make another commit that cancels the bad one.
      - text: A reset would rewrite history that others already have.
        also:
          - Reset needs a force push.
          - Resetting would put the branch out of step with everyone's copies.
    misconceptions:
      - claim: Revert deletes the original commit from history.
        correction: The original stays, and a later commit cancels its changes.
      - claim: Reverting a commit also undoes every commit after it.
        correction: Revert undoes only the changes made by the commit you name.
      - claim: A revert can never cause conflicts.
        correction: A revert can conflict when later commits changed the same lines.
      - claim: A force push automatically removes the commit from everyone's clones.
        correction: A force push changes only the remote; colleagues' local branches keep the commit.
    hint: Think about your colleagues' next pull.

  - id: delivery/git-resolve-conflict
    difficulty: medium
    question: >-
      Why does a Git merge stop with a conflict, and what steps do you take to finish it?
    answer: >-
      Both branches changed the same part of a file differently. Git compares each side with their common ancestor and
      cannot tell which change to keep. Edit each file to the intended result and remove the markers. Understand what
      both sides intended, and run the tests. Stage the resolved files and commit the merge. If it goes badly, `git
      merge --abort` backs out.
    key_points:
      - text: Both branches changed the same part of a file differently.
        also:
          - The edits overlap.
          - Two people altered the same lines, so Git cannot choose.
      - text: Edit each file to the intended result and remove the markers.
        also:
          - Resolve the marked sections by hand.
          - Open the conflicted files and decide what the code should be.
      - text: Stage the resolved files and commit the merge.
        also:
          - Run git add, then commit.
          - Mark the files as resolved and continue the merge.
    misconceptions:
      - claim: Any two edits to the same file cause a conflict.
        correction: Git combines edits to separate parts of a file automatically.
      - claim: Git refuses to commit a staged file that contains conflict markers.
        correction: By default Git commits whatever you stage, markers included.
      - claim: Rebasing instead of merging would avoid the conflict.
        correction: Competing changes to the same lines conflict in a rebase too.
      - claim: You must always pick one side's version and discard the other.
        correction: You can combine both sides or write something new.
    hint: When can a tool not combine two edits by itself?

  - id: delivery/git-detached-head
    difficulty: medium
    question: >-
      You check out a tag and make two commits. Git says that `HEAD` is detached. What does that mean, what is the
      risk, and how do you keep the work?
    answer: >-
      HEAD points directly at a commit instead of a branch. The new commits are easily lost when you switch away. No
      branch leads to them, so they may eventually be garbage collected. Create a branch at the current commit to keep
      the work. Running `git switch -c rescue` before you leave does that, and you can then merge or push as usual.
    key_points:
      - text: HEAD points directly at a commit instead of a branch.
        also:
          - You are on no branch.
          - A specific commit is checked out with no branch attached.
      - text: The new commits are easily lost when you switch away.
        also:
          - The commits become unreachable.
          - Nothing refers to your work once you check out something else.
      - text: Create a branch at the current commit to keep the work.
        also:
          - Run git switch -c.
          - Give the commits a branch name before leaving.
    misconceptions:
      - claim: Committing after checking out a tag moves the tag forward.
        correction: The tag stays where it was. Only `HEAD` moves.
      - claim: Git deletes the detached commits as soon as you switch away.
        correction: They remain, and the reflog can find them until its entries expire.
      - claim: Checking out `main` brings the detached commits along.
        correction: The commits stay behind unless you merge or cherry-pick them.
      - claim: Running `git stash` saves the detached commits onto a branch.
        correction: Stash shelves uncommitted changes; create a branch to keep the commits.
    hint: What normally moves forward when you commit?

  - id: delivery/git-bisect
    difficulty: medium
    question: >-
      A bug appeared somewhere in the last thousand commits. What do you tell `git bisect` to start with, how does it
      find the cause, and roughly how
      many tests does it take?
    answer: >-
      You mark one known good commit and one known bad commit. Bisect does a binary search for the first bad commit.
      It checks out a commit in the middle, you test it and report the result, and half the range is ruled out. A
      thousand commits take about ten tests. With `git bisect run`, a script's exit status gives the verdicts for you.
    key_points:
      - text: You mark one known good commit and one known bad commit.
        also:
          - Give it good and bad endpoints.
          - Tell Git a version that worked and a version that is broken.
      - text: Bisect does a binary search for the first bad commit.
        also:
          - It halves the range each time.
          - You keep testing the middle commit until only the culprit is left.
      - text: A thousand commits take about ten tests.
        also:
          - It takes roughly 10 steps.
          - The number of tests is the base two logarithm of the number of commits.
    misconceptions:
      - claim: Bisect tests each commit in order until one fails.
        correction: It halves the remaining range at every step.
      - claim: Bisect automatically reverts the bad commit once it finds it.
        correction: Bisect only identifies the commit; fixing or reverting it is up to you.
      - claim: Bisect finds the right commit even when the test is flaky.
        correction: One wrong verdict can send the search into the wrong half.
      - claim: With `git bisect run`, exit code 0 marks the commit as bad.
        correction: Zero means good; 1 to 127 mean bad, except 125, which skips the commit.
    hint: What does testing one commit tell you about those before and after it?

  - id: delivery/git-reflog-recovery
    difficulty: hard
    question: >-
      You ran `git reset --hard HEAD~3` by mistake, with three unpushed commits and some edits that were never staged.
      What can Git recover, and how?
    answer: >-
      The commits still exist, as the reset only moved the branch. The reflog shows the commit from before the reset.
      It records where `HEAD` has been in this clone. Reset or branch to that commit to restore the three commits. Do
      it before the entries expire. Git cannot recover the edits that were never staged. They were never stored as
      objects, so only an editor's history or a backup can help.
    key_points:
      - text: The reflog shows the commit from before the reset.
        also:
          - Look in git reflog.
          - Git's local record of HEAD's moves gives you the old hash.
      - text: Reset or branch to that commit to restore the three commits.
        also:
          - Reset back to the old hash.
          - Point a branch at the lost commit to get the work back.
      - text: Git cannot recover the edits that were never staged.
        also:
          - Unstaged edits are lost.
          - The uncommitted changes are gone for good.
    misconceptions:
      - claim: A hard reset deletes the commits immediately and permanently.
        correction: They remain until their reflog entries expire and garbage collection removes them.
      - claim: Git keeps reflog entries for ever by default.
        correction: By default entries expire after 90 days, or 30 for unreachable commits.
      - claim: The reflog is pushed to the remote and shared with colleagues.
        correction: Each reflog is local, and is never pushed or cloned.
      - claim: "`git fsck` can recover the edits that were never staged."
        correction: "`git fsck` finds only stored objects, and those edits never became objects."
    hint: Which of those things did Git ever write down?

  - id: delivery/git-object-model
    difficulty: hard
    question: >-
      How does Git store a commit and its files, and why does editing an old commit change the id of every later one?
    answer: >-
      A commit points to a tree that is a snapshot of the project. Trees name other trees and blobs, which hold the
      files' contents. Each object's id is a hash of its content. Unchanged files are therefore shared between
      commits. Each commit includes the id of its parent. A new id for one commit changes the content of its child,
      and so on to the tip.
    key_points:
      - text: A commit points to a tree that is a snapshot of the project.
        also:
          - Commits reference trees of blobs.
          - Each commit records the full state of the files through a tree.
      - text: Each object's id is a hash of its content.
        also:
          - Objects are content-addressed.
          - Git names things by hashing what is in them.
      - text: Each commit includes the id of its parent.
        also:
          - The parent hash is part of the commit.
          - Commits form a hash chain, so a change ripples forward.
    misconceptions:
      - claim: A commit object stores only a diff against the previous commit.
        correction: It refers to a full snapshot. Deltas are only a storage optimisation in packfiles.
      - claim: A blob stores the file's name along with its contents.
        correction: A blob holds only contents; names and modes live in trees.
      - claim: Each commit also stores the ids of its children.
        correction: A commit refers only to its parents, never to its children.
      - claim: Changing only a commit's message leaves its id the same.
        correction: The message is part of the hashed content, so the id changes.
    hint: Where do those forty hexadecimal characters come from?

  - id: delivery/git-committed-secret
    difficulty: hard
    question: >-
      You find that an API key was committed and pushed last week. A colleague deletes it in a new commit. Why is that
      not enough, and what do you do about the key and about the repository?
    answer: >-
      The key is still readable in the earlier commits. Anyone with a clone may have it already. Revoke the key and
      issue a new one first. Check its logs for misuse. Then rewrite the history to remove the key. A tool such as
      `git filter-repo` does that, though it cannot reach other people's copies. Add secret scanning to prevent a
      repeat.
    key_points:
      - text: The key is still readable in the earlier commits.
        also:
          - It remains in history.
          - Anyone can check out the old version and see the secret.
      - text: Revoke the key and issue a new one first.
        also:
          - Rotate the key.
          - Treat it as compromised and replace it straight away.
      - text: Rewrite the repository's history to remove the key.
        also:
          - Purge it with filter-repo or BFG.
          - Scrub the secret from the old commits and force push.
    misconceptions:
      - claim: Once the history is rewritten, the old key is safe to keep using.
        correction: Clones, forks and caches may still hold it. Only revoking it ends the risk.
      - claim: Adding the file to `.gitignore` removes the key from history.
        correction: Ignore rules affect only untracked files and leave existing commits unchanged.
      - claim: Running `git revert` on that commit erases the key from history.
        correction: Revert adds a commit; the original still contains the key.
      - claim: Making the repository private makes the leaked key safe again.
        correction: Anyone who already copied the key can use it until it is revoked.
    hint: Think about who could have seen it in the past week.

  - id: delivery/git-remerge-after-revert
    difficulty: hard
    question: >-
      A feature branch was merged into `main`, and the merge was then reverted. You add a fix to the branch and merge
      it again, but the original changes are missing. Why, and what do you do?
    answer: >-
      Git still regards the original commits as already merged. The revert undid their content, but they are still
      ancestors of `main`. The second merge brings in only the newer commits. Revert the revert commit before merging
      again. That restores the original changes, and the fix can then be merged on top. Recreating the branch with new
      commit ids also works.
    key_points:
      - text: Git still regards the original commits as already merged.
        also:
          - The old commits remain in main's history.
          - Reverting undid the changes but not the fact of the merge.
      - text: The second merge brings in only the newer commits.
        also:
          - Only the fix gets merged.
          - Git applies just what happened since the previous merge.
      - text: Revert the revert commit before merging again.
        also:
          - Revert the revert.
          - Undo the commit that backed the feature out.
    misconceptions:
      - claim: Reverting a merge makes Git forget that the branch was merged.
        correction: The merge commit stays in the graph and still determines the merge base.
      - claim: Merging again with `--no-ff` brings the original changes back.
        correction: "`--no-ff` only forces a merge commit; the original commits still count as merged."
      - claim: The revert deleted the original commits from the feature branch.
        correction: Revert only added a commit to `main`; the feature branch is unchanged.
      - claim: Reverting the revert requires a force push.
        correction: It adds an ordinary commit, so a normal push works.
    hint: Find the common ancestor for the second merge.
