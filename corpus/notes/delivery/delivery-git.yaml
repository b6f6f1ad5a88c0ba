delivery/git-fetch-vs-pull:
  plainly: >-
    Both commands get things from a remote. What does each do to your repository?
  assume: >-
    Your branch tracks `origin/main`, and a colleague has pushed.
  why: >-
    `origin/main` is your local record of where the remote was when you last asked. `git status` compares with that
    record, so "up to date" can be old news. Fetching first lets you look before deciding how to combine.
  example: >-
    Run `git fetch`, then `git log HEAD..origin/main` to list what is new. Your files change only when you run `git
    merge origin/main`.

delivery/git-staged-snapshot:
  plainly: >-
    A file is written, added, written again and committed. Which text ends up in the commit, and why?
  assume: >-
    Git is configured normally, with no hooks, and every command succeeds.
  why: >-
    The index is a draft of the whole next commit, not a list of file names. So a file can have three versions at once:
    committed, staged and on disk. That is what lets `git add -p` commit only some of your edits.
  example: >-
    Just before the commit, `git status --short` shows `AM f.txt`. `git diff --staged` shows "one" being added, and `git
    diff` shows it changing to "two".

delivery/git-branch-pointer:
  plainly: >-
    Underneath, what does Git keep when you make a branch, and what does the name `HEAD` stand for?
  assume: >-
    An ordinary local repository.
  why: >-
    History lives in the commits' links to their parents, and a branch only marks a place to start following them. A
    commit does not record which branch it was made on. Deleting a branch therefore removes a name, not the commits.
  example: >-
    Typically `.git/HEAD` holds `ref: refs/heads/main`, and `.git/refs/heads/main` holds a single commit id.

delivery/git-ignore-tracked-file:
  plainly: >-
    You told Git to ignore a file, yet it keeps showing as changed. Why, and how do you end that without losing the
    file?
  assume: >-
    The pattern is spelt correctly, and the repository is shared with colleagues.
  why: >-
    Ignore rules only filter what Git offers to start tracking. Anything already in the index is compared regardless.
    Removing it affects future commits only, so its old contents stay in the history.
  example: |-
    ```bash
    git rm --cached app.log
    git commit -m "Stop tracking the log"
    ```

delivery/git-merge-vs-rebase:
  plainly: >-
    There are two ways to bring your branch up to date with `main`. What does each do to the history, and when is
    rebasing a bad idea?
  assume: >-
    Both branches have new commits, and the team shares a remote.
  why: >-
    A commit's id covers its parent, so it cannot be moved, only copied. The final files are usually the same either
    way. A merge has you settle conflicts once, while a rebase may stop at each commit.
  example: >-
    You have C and D, and `main` has gained E. Merging adds M, with parents D and E. Rebasing gives E, C′, D′, and
    leaves C and D behind.

delivery/git-reset-modes:
  plainly: >-
    You step back one commit with `git reset`. Under each of the three options, where does that commit's work end up?
  assume: >-
    You are on a branch with at least two commits, and have not pushed the last.
  why: >-
    Git has three layers: the branch, the index and your files. The modes reset one, two or all three of them, in that
    order. Only the last can destroy edits on disk that were never saved in Git.
  example: >-
    The last commit changed a file from 1 to 2. The commit, index and disk then hold 1, 2, 2 after soft, 1, 1, 2 after
    mixed, and 1, 1, 1 after hard.

delivery/git-undo-shared-commit:
  plainly: >-
    Everyone already has a faulty commit. Which of the two commands would you use to take it back, and for what reason?
  assume: >-
    An ordinary commit rather than a merge, with no secrets in it.
  why: >-
    Sharing in Git works smoothly as long as branches only move forwards. An undo that is itself a commit travels like
    any other change. It also leaves a record, and can be undone in turn once the fault is fixed.
  example: >-
    History is A, B, C, and B is bad. `git revert B` gives A, B, C, D, where D cancels B and C's work stays.

delivery/git-resolve-conflict:
  plainly: >-
    What makes Git give up partway through a merge, and what do you do to complete it?
  assume: >-
    Two branches, ordinary text files and the command line.
  why: >-
    The common ancestor is how Git knows who changed what: if only one side differs from it, that side wins. It compares
    text and not meaning, so a clean merge can still be broken. Setting `merge.conflictStyle` to `diff3` shows you the
    ancestor too.
  example: >-
    `timeout = 10` became 20 on your branch and 30 on theirs. You agree on 30, delete the markers, then run `git add`
    and `git commit`.

delivery/git-detached-head:
  plainly: >-
    After checking out a tag you commit twice, and Git warns about a detached `HEAD`. What is that, what could you lose,
    and how do you save it?
  assume: >-
    You have not switched away yet, and nothing has been pushed.
  why: >-
    Git keeps what can be reached from a name, and links run only from child to parent. The tag does not move, so it
    cannot lead to your new commits. If you have already left, the reflog remembers them, by default for about 30 days.
  example: >-
    You switch to `main`, and both commits vanish from `git log`. `git reflog` shows the last as `9f2c1ab`, and `git
    branch rescue 9f2c1ab` saves both.

delivery/git-bisect:
  plainly: >-
    One of a thousand commits broke something. What does `git bisect` need from you, how does it narrow things down, and
    about how many tries will it need?
  assume: >-
    A straight history in which every commit builds, and a reliable test for the bug.
  why: >-
    It relies on the answer changing just once along the history, so one flaky verdict sends it into the wrong half.
    Small commits that each work make the result far more useful. Use `git bisect skip` for one that cannot be tested.
  example: |-
    ```bash
    git bisect start HEAD v1.0
    git bisect run ./check.sh
    git bisect reset
    ```

delivery/git-reflog-recovery:
  plainly: >-
    A hard reset has wiped three local commits and some edits that you never added. Which can you get back, and by what
    steps?
  assume: >-
    It has just happened, in the same clone, with default settings.
  why: >-
    Objects are not deleted when names move, only later by garbage collection. So the test is whether Git ever stored
    the content. Even a file that was only staged has a blob, which `git fsck --lost-found` can find.
  example: >-
    Straight after the mistake, `git branch rescue 'HEAD@{1}'` names the old tip, with all three commits behind it.

delivery/git-object-model:
  plainly: >-
    What does Git keep on disk for a commit and its files? Why does changing one old commit give all the following ones
    new ids?
  assume: >-
    The logical model is enough. Leave out packfiles.
  why: >-
    Because hashes contain hashes, one commit id vouches for every file and all the history behind it. Equal tree ids
    also let Git skip whole folders when comparing. Diffs are worked out when you ask for them.
  example: >-
    Edit `src/a.py` and commit. Git writes four objects: a blob, a tree for `src`, a root tree and the commit.
    Everything else is reused.

delivery/git-committed-secret:
  plainly: >-
    A key has been in the shared repository for a week, and someone has now removed it in a later commit. Why is there
    still a problem, and what do you do about the key and the repository?
  assume: >-
    A live production key, in a hosted repository with many users.
  why: >-
    You cannot make a secret unknown again, but you can make it worthless. Public repositories are scanned by bots
    within minutes. Rewriting is only tidying up, as forks, caches and old clones can keep or restore the commit.
  example: >-
    The very commit that removes the key displays it: `git show` prints the deleted line in full, with a minus sign in
    front.

delivery/git-remerge-after-revert:
  plainly: >-
    You merged a branch, undid the merge, fixed the branch and merged again. Only the fix arrived. Where is the rest,
    and how do you get it?
  assume: >-
    Real merge commits, not squashes. `main` is shared, so its history must stay.
  why: >-
    A merge compares the two tips with their common ancestor, which is now the old tip of the feature. From there,
    `main` has deliberately removed the feature, and the branch has only added a fix. Git faithfully keeps both changes.
  example: >-
    M merges A and B, and R reverts M. Merging fix C brings only C. Run `git revert R` first, and you end up with A, B
    and C.
