# Model-written and model-labelled.
delivery/blue-green-vs-canary:
  - {kind: terse, marks: "++++", answer: "B/G: 2 full envs, flip 100%; instant rollback. Canary: 5% first, ramp; small blast radius."}
  - {kind: rambling, marks: "++++", answer: "With blue-green you've got two copies of production and you point the load balancer from one to the other, and if it's bad you point it back in seconds. Canary you let a few percent of people try it first, so when it's broken only those few ever see it."}
  - {kind: non-native, marks: "++++", answer: "Canary gives new version to small part of users, so bug touches few people. Blue-green moves all traffic to second identical environment, and return back is immediate."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "blue green flips everyone between two stacks, flip back instantly and that undoes db migrations too. canary sends a slice first so few users get hurt"}
  - {kind: half, marks: "..++", answer: "A canary routes a little traffic to the new build, limiting who's affected. I don't know blue-green."}
  - {kind: swapped, marks: "xxxx", untrue: true, answer: "So canary is, uh, two full environments you switch between for instant rollback, and blue-green trickles a few percent over to limit the damage."}
  - {kind: wrong, marks: "x.x.", untrue: true, answer: "Blue-green replaces servers one by one within a single environment. A canary is a nightly build that never receives real traffic."}
  - {kind: half, marks: "+.+.", answer: "bg = cut all traffic over to a duplicate env, canary = small % first"}
  - {kind: extra, marks: "++++", answer: "Blue-green flips all traffic between two full environments, so rollback is an instant flip back. A canary gets a small share first, limiting the users affected. Neither automatically undoes database changes."}
delivery/build-once-promote:
  - {kind: plain, marks: "+++", answer: "A dependency can shift between the builds, so prod isn't what you tested. And latest moves, so you can't tell what's deployed. Build one image and push that digest through every environment."}
  - {kind: terse, marks: "+++", answer: "rebuilds may differ; :latest mutable, unknown what's live. 1 build, promote by sha."}
  - {kind: spoken, marks: "+++", answer: "Same commit doesn't mean same bits, the base image might have changed. And latest, um, could be anything, you don't know what's running. I'd make it once and move that exact one from staging to prod."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "two builds can differ and latest doesnt tell u which is running. build once and promote the digest, digests can be repointed later for hotfixes"}
  - {kind: half, marks: ".+.", answer: "Tag latest is changing so we don't know which version is really in production."}
  - {kind: negated, marks: "x++", untrue: true, answer: "Builds of one commit are always identical, but latest doesn't say what's running, so build once and promote by digest."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Same commit gives the same image and latest is always the newest build, so it's clear what runs. Keep rebuilding per environment, just with caching."}
  - {kind: half, marks: "+.+", answer: "second build might pull different deps, so build once and ship that same image everywhere"}
  - {kind: extra, marks: "+++", answer: "Rebuilds can differ, and the mutable latest tag cannot tell you what is running. Build once and promote that same digest everywhere. latest is only a default name, not necessarily the newest image."}
  - {kind: long, marks: "+++", answer: "Two things worry me. The same commit doesn't guarantee the same image, because a base image or a dependency can change between builds, and we once had exactly that with an OpenSSL update that landed over lunch. And latest can be moved, so it tells you nothing about which image is really running. I'd build once and promote that one immutable image, by digest, from staging to production. Signing it with something like cosign is a nice addition, and it certainly kept our auditors happy."}
delivery/ci-delivery-deployment:
  - {kind: terse, marks: "+++", answer: "CI: merge often, auto build+test. Delivery: always shippable, human clicks. Deployment: green -> prod, no gate."}
  - {kind: spoken, marks: "+++", answer: "Integration is everyone merging daily with tests running on it. Delivery, um, you could ship any time but somebody presses the button, and deployment there's no button, it just goes live if it passes."}
  - {kind: non-native, marks: "+++", answer: "In CI each small merge is built and tested automatically. In delivery release is prepared but person approves it. In deployment it goes to production by itself."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "ci is frequent merges w/ auto tests, delivery is release ready w/ manual approval, deployment auto ships. u cant do deployment without kubernetes"}
  - {kind: half, marks: "+..", answer: "CI is merging frequently with automated tests on every push. I can't tell the two CDs apart."}
  - {kind: swapped, marks: "+xx", untrue: true, misconception: 0, answer: "CI builds and tests each merge. Delivery pushes every commit to production automatically, while deployment waits for sign-off."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Integration is connecting third-party APIs, delivery is sending code to QA each sprint, and deployment is a scheduled monthly release."}
  - {kind: half, marks: ".++", answer: "delivery = ready to go but a human decides, deployment = auto to prod when tests pass"}
  - {kind: extra, marks: "+++", answer: "Integration means frequent merges with automated builds and tests. Delivery keeps it releasable, with a human deciding. Deployment ships every passing change automatically. Feature flags can also hide unfinished work."}
delivery/ci-pipefail:
  - {kind: terse, marks: "+++", answer: "0. $? = last cmd (tee). set -o pipefail."}
  - {kind: spoken, marks: "+++", answer: "Zero, because Bash only reports the rightmost thing in the pipe and tee was happy. Turn on, uh, pipefail at the top."}
  - {kind: non-native, marks: "+++", answer: "It prints 0, code of pipe is taken from final command. Add set -euo pipefail in beginning."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "0 since u get the last commands status. set -o pipefail fixes it, set -e on its own would too"}
  - {kind: half, marks: "++.", answer: "0, as the pipeline returns tee's status. I forget the option that fixes it."}
  - {kind: misconception, marks: "++x", untrue: true, misconception: 0, answer: "Prints 0, last command wins. Add set -e, which catches failure anywhere in the pipe."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "It prints 1, because a pipeline stops at the first failure and returns that code."}
  - {kind: half, marks: "..+", answer: "use pipefail"}
  - {kind: extra, marks: "+++", answer: "0, pipeline status is the last commands, here tee. set -o pipefail first. bash also keeps every stages exit code in PIPESTATUS"}
delivery/container-data-volumes:
  - {kind: terse, marks: "++", answer: "container's top RW layer, deleted with it. use -v uploads:/app/uploads."}
  - {kind: spoken, marks: "++", answer: "It was in that container's own scratch layer over the image, so, uh, it went when the container did. Mount a volume on that folder."}
  - {kind: non-native, marks: "++", answer: "Files were in writable layer of old container only. Next time I attach named volume to this path."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "it lived in the containers writable layer, which is wiped even on a plain restart. mount a named volume"}
  - {kind: half, marks: ".+", answer: "Mount a volume for the uploads. No idea where it was before."}
  - {kind: misconception, marks: "x+", untrue: true, misconception: 0, answer: "Docker saved the files back into the image, and pulling overwrote them. Use a volume."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Docker keeps container files in RAM only. Add a COPY line for the folder to the Dockerfile and uploads will persist."}
  - {kind: half, marks: "+.", answer: "in the old containers own rw layer that got removed with it"}
  - {kind: extra, marks: "++", answer: "It lived in the old container's writable layer, which went with it. Mount a named volume there. By default, docker compose down leaves named volumes alone."}
  - {kind: long, marks: "++", answer: "The uploads were sitting in that particular container's writable layer, on top of the image, and removing the container removed the layer. I learned this with a wiki I ran for a club, and had to write a rather sheepish email. Next time create a named volume and mount it at the uploads folder, so the new container picks up the same files. A volume isn't a backup, of course, and once you run on several hosts I'd rather put uploads in object storage."}
delivery/container-graceful-stop:
  - {kind: plain, marks: "+++", answer: "The script is PID 1 and keeps the SIGTERM to itself, so after the ten-second timeout Docker force-kills everything. End the script with exec ./server."}
  - {kind: phone, marks: "+++", answer: "sh gets the sigterm and doesnt pass it on, 10s later sigkill. use exec in the script"}
  - {kind: spoken, marks: "+++", answer: "The signal goes to the shell and never reaches your server, so Docker waits and then, uh, kill nines it. You exec the server so it takes over as process one."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Shell doesn't relay TERM; KILL after 10s. exec the server. Or trap SIGKILL in the server to clean up."}
  - {kind: half, marks: "..+", answer: "Need to write exec before server command. Reason I don't know."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Docker sends SIGKILL first, which the shell forwards, then SIGTERM after ten seconds. Launch with exec."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Every process in the container gets SIGTERM, the server's just slow to react. Raise the timeout to 60 seconds."}
  - {kind: half, marks: "+.+", answer: "bash swallows the term signal, exec the server"}
  - {kind: extra, marks: "+++", answer: "The shell is PID 1 and does not forward SIGTERM, so Docker sends SIGKILL after the grace period. Launch the server with exec. The killed container typically shows exit code 137."}
delivery/container-vs-vm:
  - {kind: plain, marks: "+++", answer: "Containers are just fenced-off processes on the host kernel, while a VM boots a whole guest OS on a hypervisor. You gain speed and density but get a weaker security boundary."}
  - {kind: terse, marks: "+++", answer: "ctr: shared kernel. VM: own OS on virtual hw. ctr lighter, VM better isolated."}
  - {kind: non-native, marks: "+++", answer: "Virtual machine has full own system over hypervisor, container uses kernel of host. So container starts faster but separation is less safe."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "containers share the host kernel, vms run their own os, so lighter but less isolated. every container needs its own dedicated cpu core tho"}
  - {kind: half, marks: "..+", answer: "Um, containers are a lot lighter but not as well walled off. Don't know how they work underneath."}
  - {kind: swapped, marks: "xxx", untrue: true, misconception: 0, answer: "Containers each boot a kernel while VMs share the host's, so VMs are lighter and containers more isolated."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "A container is a compressed VM with its own tiny kernel, so it's equally isolated and there's no trade-off."}
  - {kind: half, marks: "++.", answer: "vm has a full guest os, container borrows the hosts kernel"}
  - {kind: extra, marks: "+++", answer: "Containers share the host kernel, while a VM runs its own OS on a hypervisor, so containers are lighter but less isolated. On macOS, Docker actually runs Linux containers inside a VM."}
delivery/docker-layer-cache:
  - {kind: code, marks: "+++", answer: "# any edit busts COPY . . and all layers below it\nCOPY requirements.txt .\nRUN pip install -r requirements.txt\nCOPY . ."}
  - {kind: spoken, marks: "+++", answer: "Touch any file and the copy layer's different, and, um, once one layer misses everything later reruns. So bring in only requirements, install, and then the rest of the code."}
  - {kind: phone, marks: "+++", answer: "copy . . changes w/ every edit and that kills cache for all following steps. copy reqs + pip install first, source last"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Editing invalidates COPY and so each step after it. Install from requirements before copying source. The FROM image is downloaded again on every edit as well."}
  - {kind: half, marks: "..+", answer: "Need copy first only requirements.txt, install, and after copy the code."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Edits bust COPY, later layers rebuild. Reordering won't help; use --no-cache."}
  - {kind: wrong, marks: "..x", untrue: true, answer: "Docker never caches RUN steps that use the network. Switch from the slim image to the full one to fix it."}
  - {kind: half, marks: "++.", answer: "A source change makes the COPY layer miss the cache, and everything beneath it gets redone."}
  - {kind: extra, marks: "+++", answer: "Any edit invalidates the COPY layer, and everything after it is rebuilt. Copy requirements.txt and install first, then copy the source. A BuildKit cache mount can also preserve pip's downloads."}
delivery/docker-multi-stage:
  - {kind: plain, marks: "+++", answer: "One FROM has the toolchain and builds the binary, and a second, bare one takes just that binary. You ship 20 MB rather than a gigabyte."}
  - {kind: code, marks: "+++", answer: "FROM golang AS b\nRUN go build -o /app\nFROM scratch\nCOPY --from=b /app /app\n# tiny image"}
  - {kind: non-native, marks: "+++", answer: "First stage has compiler and builds. To last stage we take only the executable, so image has much less size."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "compile in stage 1, copy just the jar to the final stage, way smaller. rm-ing the tools in a later RUN shrinks it just the same"}
  - {kind: half, marks: "..+", answer: "Uh, it gets you a much smaller image. I don't know how it's set up."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Build stage compiles, final copies artefact only. Size no smaller though, all stages ship."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "It defines dev, staging and prod stages, each holding the full source and compiling at container start, and you choose one with an env variable."}
  - {kind: half, marks: "++.", answer: "builder stage w/ the sdk compiles it then runtime stage grabs only the output"}
  - {kind: extra, marks: "+++", answer: "One stage compiles with the full toolchain, and the last copies in just the binary, giving a far smaller image. You can also stop at a named stage with --target."}
  - {kind: long, marks: "+++", untrue: true, answer: "It's a Dockerfile with more than one FROM in it. The first stage has the compiler and all the build tools and produces the binary, and the final stage starts from something tiny and copies in only that binary. The image ends up far smaller; our Go service went from nearly a gigabyte to about twenty megabytes, and deploys got noticeably quicker. Docker only allows two stages in one Dockerfile, so if you want a test stage too you need a second file."}
delivery/git-bisect:
  - {kind: terse, marks: "+++", answer: "give good + bad commit, halves range each test. log2(1000) ~ 10."}
  - {kind: spoken, marks: "+++", answer: "You tell it one that worked and one that's broken, and it keeps jumping to the middle and asking you, so, uh, about ten goes."}
  - {kind: code, marks: "+++", answer: "git bisect start; git bisect bad HEAD; git bisect good v1.0\n# tests the midpoint each time: 1000, 500, 250 ... 10 steps"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "mark good and bad, binary search, about 10 tests. then it automatically reverts the culprit for u"}
  - {kind: half, marks: ".+.", answer: "It does binary search in the commits. How many tests I cannot calculate."}
  - {kind: wrong-figure, marks: "++x", untrue: true, answer: "Mark a good and a bad commit and it binary searches between them, about 32 tests for a thousand."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "It steps through the commits one at a time until a test fails, so 500 on average."}
  - {kind: half, marks: ".++", answer: "halves the range each time so like 10"}
  - {kind: extra, marks: "+++", answer: "mark one good and one bad commit, it binary searches for the first bad one, about 10 tests. you can also git bisect skip commits that dont build"}
delivery/git-branch-pointer:
  - {kind: terse, marks: "++", answer: "branch = ref to a commit, advances as you commit. HEAD = what's checked out now."}
  - {kind: spoken, marks: "++", answer: "It's really just a label stuck on a commit that moves along, and HEAD is, um, the you-are-here marker, usually naming your current branch."}
  - {kind: non-native, marks: "++", answer: "Branch is small file with hash of one commit, updated after each new commit. HEAD shows on which branch I am now."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "a branch is a moving pointer to a commit, and making one copies all ur files into .git. head is whatever u have checked out"}
  - {kind: half, marks: "+.", answer: "Just a named reference to a commit that moves forward. I'm not sure about HEAD."}
  - {kind: negated, marks: "+x", untrue: true, answer: "A branch is a pointer to a commit. HEAD has nothing to do with your checkout; it's always the newest commit on the remote."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Branch: full duplicate of the project folder. HEAD: the repo's first commit."}
  - {kind: vague, marks: "..", answer: "Branches let teams work on things separately, and HEAD is an important part of how that's managed."}
  - {kind: extra, marks: "++", answer: "A branch is just a pointer to a commit that moves as you commit, and HEAD says what is checked out. Branch refs live under refs/heads, and tags under refs/tags."}
delivery/git-committed-secret:
  - {kind: plain, marks: "+++", answer: "Anyone can check out last week's commit and read it. Rotate the key immediately, then scrub it from history with filter-repo."}
  - {kind: terse, marks: "+++", answer: "still in git log. 1) revoke + reissue 2) BFG, force push."}
  - {kind: spoken, marks: "+++", answer: "Because the old commit's still got it, right. So first kill that key and get a fresh one, and then, uh, rewrite the history so it's not in there."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "its still in history. rotate it then purge w/ filter-repo, the force push wipes it from everyones clones too"}
  - {kind: half, marks: "+..", answer: "Key remains visible in old commits. What to do after I am not sure."}
  - {kind: misconception, marks: "+x+", untrue: true, misconception: 0, answer: "It's still in the history, so rewrite that with BFG. After that there's no need to rotate; the key's safe again."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "The delete does remove it from history; the only trouble is it might be re-added. Keep the key, leave history alone and add it to .gitignore."}
  - {kind: half, marks: "++.", answer: "old commits still have it so treat as leaked and rotate"}
  - {kind: extra, marks: "+++", answer: "Older commits still contain the key. Revoke and replace it first, then rewrite history to purge it. GitHub can also keep old commits reachable through pull request refs."}
delivery/git-detached-head:
  - {kind: plain, marks: "+++", answer: "You're sitting on a bare commit rather than any branch. Check out something else and nothing refers to your two commits, so they can be collected. Run git switch -c keep first."}
  - {kind: phone, marks: "+++", answer: "head is on a commit not a branch, leave and those commits get orphaned. checkout -b mywork"}
  - {kind: non-native, marks: "+++", answer: "HEAD refers to hash directly, without branch. If I go to other branch I can lose these commits. So I make new branch here."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "HEAD -> commit, no branch. Tag moves forward with each commit. Work easily lost on switching; git branch save."}
  - {kind: half, marks: "..+", answer: "Um, not sure what it means, but you make a branch right there and you're fine."}
  - {kind: negated, marks: "+x+", untrue: true, answer: "HEAD names a commit rather than a branch. There's no risk, the commits are kept for ever if you switch, but you can create a branch there."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It means you've lost the connection to the remote. The only risk is being out of date, and git pull keeps the work."}
  - {kind: half, marks: "++.", answer: "ur not on a branch just a raw commit, so the new ones dangle once u switch away"}
  - {kind: extra, marks: "+++", answer: "HEAD points at a commit rather than a branch, so the new commits are easy to lose when you switch. Create a branch there. Committing never moves the tag itself."}
delivery/git-fetch-vs-pull:
  - {kind: terse, marks: "++", answer: "fetch: only updates origin/* refs, branch untouched. pull = fetch + merge."}
  - {kind: spoken, marks: "++", answer: "Fetch just grabs what's new so you can look, your own work doesn't move. Pull does that and then, um, merges or rebases it in."}
  - {kind: non-native, marks: "++", answer: "Both download commits from remote, but pull also joins them to my branch, and fetch leaves my branch as it is."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "fetch downloads w/o touching ur branch, pull fetches then merges and also pushes ur local commits"}
  - {kind: half, marks: ".+", answer: "Pull gets the remote changes and merges them into your branch. Never used fetch."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "pull: download only. fetch: download + merge into current branch."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Fetch overwrites your working files with the latest version, while pull opens a pull request on the server."}
  - {kind: neighbour, marks: "..", answer: "git push uploads your local commits to the remote, and clone makes the initial copy."}
  - {kind: extra, marks: "++", answer: "Fetch downloads commits and leaves your branch alone; pull fetches and then merges or rebases them in. By default, fetch does not prune stale remote-tracking branches."}
delivery/git-ignore-tracked-file:
  - {kind: code, marks: "++", answer: "# already tracked, so .gitignore doesn't apply\ngit rm --cached app.log && git commit"}
  - {kind: phone, marks: "++", answer: "gitignore only works on stuff git isnt tracking yet. rm --cached it and commit"}
  - {kind: spoken, marks: "++", answer: "It was committed before, and ignoring has, uh, no effect on files Git already knows about. So git rm dash dash cached, which untracks it but leaves it on disk."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Ignore only affects untracked files. git rm --cached app.log fixes it and erases it from all past commits as well."}
  - {kind: half, marks: "+.", answer: "Because file is already tracked and ignore is only for new files. Command I don't remember."}
  - {kind: wrong-figure, marks: "+x", untrue: true, answer: "Tracked files bypass ignore rules. Run git rm -f app.log, your local copy stays."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Listing a file in .gitignore removes it from the repo, but only after a push. Just push and it'll stop."}
  - {kind: half, marks: ".+", answer: "git rm --cached app.log"}
  - {kind: extra, marks: "++", answer: "Ignore patterns affect only untracked files, so run git rm --cached app.log and commit. Personal patterns can also go in .git/info/exclude, which is never pushed."}
delivery/git-merge-vs-rebase:
  - {kind: terse, marks: "+++", answer: "merge: extra 2-parent commit, history kept. rebase: re-applies yours on main's tip, new SHAs. never on shared branches."}
  - {kind: rambling, marks: "+++", answer: "If you merge you get that one commit tying both lines together, bit messy but honest. Rebase picks your commits up and remakes them after the latest main so it's a straight line. Which is fine until a colleague has pulled your branch and is working off it, then don't."}
  - {kind: non-native, marks: "+++", answer: "Merge creates one commit which unites both histories. Rebase writes my commits again over main. It is bad when other people already use these commits."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "merge adds a merge commit, rebase replays ur commits on top of main keeping the same hashes. dont rebase stuff others built on"}
  - {kind: half, marks: "..+", answer: "Um, don't rebase anything teammates have based work on. The mechanics I can't really explain."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "Rebase ties the histories with a new two-parent commit, and merge replays your commits on top. Avoid rebasing shared work."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Merge overwrites your branch with main, and rebase moves main's commits on to yours. Rebase is safest on shared branches; avoid it on private ones."}
  - {kind: half, marks: "++.", answer: "merge = merge commit joining both, rebase = ur commits get recreated after main"}
  - {kind: extra, marks: "+++", answer: "Merge ties the histories together with a merge commit; rebase replays your work as new commits on main. Avoid it once others have built on them. I always push with --force-with-lease afterwards."}
  - {kind: long, marks: "+++", untrue: true, answer: "Teams argue about this endlessly, and I've been on both sides. Merging main in creates a merge commit that joins the two histories. Rebasing takes your commits and replays them on top of main as brand new commits, so the log reads as a straight line. Don't rebase anything that colleagues have already based work on, or they'll have a miserable afternoon. One thing in its favour is that a rebase can never produce conflicts, since it applies the commits one at a time."}
delivery/git-object-model:
  - {kind: terse, marks: "+++", answer: "commit -> tree (full snapshot) -> blobs. id = SHA of contents, which include parent's SHA, so changes cascade."}
  - {kind: rambling, marks: "+++", answer: "Files are blobs, folders are trees, and a commit references the root tree, so the whole project at that moment. Everything's named by hashing what's in it, and one of the things in a commit is its parent's hash, so change one and it ripples all the way up."}
  - {kind: non-native, marks: "+++", answer: "Commit has link to tree with state of all files and also hash of previous commit. Id is calculated as hash from this content, so all next ids change."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "each commit is just a diff vs the last one plus the parent id, and its id is a hash of all that so it cascades"}
  - {kind: half, marks: "..+", answer: "Um, every commit has its parent's id in it. How files are stored, no idea."}
  - {kind: negated, marks: "++x", untrue: true, answer: "A commit points to a snapshot tree and ids are content hashes. Commits don't record their parent; later ids change because of timestamps."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Commits are stored as patches with sequential ids, so editing one makes Git renumber the rest."}
  - {kind: half, marks: ".++", answer: "ids are content hashes and a commit contains the parent hash"}
  - {kind: extra, marks: "+++", answer: "A commit points to a snapshot tree and names its parent's id. Ids are content hashes, so one edit ripples through every descendant. Blobs never store file names."}
delivery/git-reflog-recovery:
  - {kind: code, marks: "+++", answer: "git reflog  # find the old tip\ngit reset --hard HEAD@{1}  # 3 commits back\n# unstaged edits: gone for good"}
  - {kind: spoken, marks: "+++", answer: "The commits are okay, you look in the reflog for where you were and, um, make a branch on that hash. The edits you never added, Git never saw those, so they're lost."}
  - {kind: non-native, marks: "+++", answer: "Not staged changes are impossible to return. For commits I find previous hash in reflog and reset to it."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "old sha is in the reflog, reset to it. unstaged edits are lost. reflog is synced to the remote so any teammate can see it too"}
  - {kind: half, marks: "..+", answer: "The unstaged work is unrecoverable. I don't know about the commits."}
  - {kind: negated, marks: "++x", untrue: true, answer: "reflog -> old hash -> reset to it. Unstaged edits come back too, auto-stashed."}
  - {kind: wrong, marks: "xx+", untrue: true, misconception: 0, answer: "Nothing. A hard reset erases the commits from disk at once, reflog included, and the edits are gone as well."}
  - {kind: half, marks: "++.", answer: "Find the earlier HEAD in git reflog and reset back to it."}
  - {kind: extra, marks: "+++", answer: "Find the pre-reset commit in the reflog and reset to it to restore all three. The unstaged edits are beyond Git's help. Reflogs are never pushed to a remote."}
  - {kind: long, marks: "++.", answer: "First, don't panic, I've done this more than once, usually late on a Friday. Run git reflog and you'll see the entry for where HEAD was just before the reset. Make a branch at that hash, or reset back to it, and your three commits are there again. ORIG_HEAD will point at it too, if you've done nothing since. By default, unreachable reflog entries last thirty days, so there's no rush. I prefer making the branch, because I can look around before moving anything else."}
delivery/git-remerge-after-revert:
  - {kind: plain, marks: "+++", answer: "Those commits are still ancestors of main, so Git thinks it has them and only takes your fix. Revert the revert, then merge."}
  - {kind: phone, marks: "+++", answer: "git counts the old commits as merged already so u only get the new one. undo the revert commit w/ another revert first"}
  - {kind: non-native, marks: "+++", answer: "For Git the first commits are already in main, revert removed only content. So second time comes only the fix. We must do revert of revert and merge after."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Originals count as merged, only the fix comes over. Revert the revert first, or just pass --no-ff, which re-applies them all."}
  - {kind: half, marks: "..+", answer: "Uh, you revert the revert, I know that much. Couldn't tell you why."}
  - {kind: negated, marks: "++x", untrue: true, answer: "Git sees the originals as merged and brings in just the new commit. Reverting the revert won't work; merge a third time."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "The revert made Git forget the branch was ever merged and deleted its commits. Run git fetch --all to get them back."}
  - {kind: half, marks: "++.", answer: "as far as git knows theyre already in, so merge 2 only picks up the fix"}
  - {kind: extra, marks: "+++", answer: "git thinks the old commits are already merged so only the new fix comes in. revert the revert, then merge. git branch --contains on an old commit will still list main"}
  - {kind: long, marks: "+++", answer: "This one cost us a release once, and nobody could believe the feature had simply vanished. The revert undoes the content, but as far as Git is concerned those original commits are already merged, so your second merge only brings over the new fix. What you do is revert the revert and then merge again. There's a how-to in the Git documentation about reverting a faulty merge, based on Linus's explanation. I'd write a decent commit message too, since a double revert baffles whoever reads the log."}
delivery/git-reset-modes:
  - {kind: terse, marks: "+++", answer: "soft: staged. mixed: unstaged, still on disk. hard: gone."}
  - {kind: spoken, marks: "+++", answer: "Soft undoes the commit but it's all still in the index ready to go, mixed, um, leaves the edits in your files but you'd have to add them again, and hard wipes them."}
  - {kind: non-native, marks: "+++", answer: "With hard I lose changes. With mixed they remain in files but not added. With soft they remain added for commit."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "soft keeps staged, mixed keeps unstaged, hard throws the changes away and deletes ur untracked files too"}
  - {kind: half, marks: "..+", answer: "Hard destroys the changes. I never remember soft and mixed."}
  - {kind: swapped, marks: "xx+", untrue: true, answer: "soft -> unstaged in working tree; mixed -> staged; hard -> discarded."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Soft puts the changes in the stash, mixed merges them into the previous commit, and hard keeps them but force pushes."}
  - {kind: half, marks: "+.+", answer: "Soft leaves everything staged, and hard throws it away."}
  - {kind: extra, marks: "+++", answer: "soft keeps changes staged, mixed keeps them in the tree unstaged, hard throws them away. unrelated untracked files survive a hard reset, git clean is for those"}
delivery/git-resolve-conflict:
  - {kind: terse, marks: "+++", answer: "same lines edited on both sides. fix file, delete <<<< >>>>, git add, git commit."}
  - {kind: spoken, marks: "+++", answer: "Two branches did different things to the same bit, and Git can't choose. So I open it, make it how it should be, take out the, uh, angle bracket lines, then add and commit."}
  - {kind: non-native, marks: "+++", answer: "Same place was modified in two ways in the branches. I write correct version, clean the markers, then git add and git merge --continue."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "both sides changed the same lines. edit and remove markers, add, commit. git refuses to commit if any markers are left in a staged file"}
  - {kind: half, marks: "+..", answer: "Each branch altered the same lines in its own way. I usually ask someone else to finish it."}
  - {kind: misconception, marks: "x++", untrue: true, misconception: 0, answer: "Any time both branches touch one file, anywhere in it, you get a conflict. Fix it up, remove the markers, add and commit."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "It means your branch is too old. Leave the markers as they are, since Git strips them, and force push to finish."}
  - {kind: half, marks: ".++", answer: "pick the right code and clear the markers then stage and commit"}
  - {kind: extra, marks: "+++", answer: "Both sides changed the same lines differently. Edit the files to the right result, delete the markers, then add and commit. With rerere enabled, Git can also reuse your resolution later."}
  - {kind: long, marks: "+++", answer: "It stops because the two branches changed the same bit of a file in different ways, and Git won't guess. I run git status to see which files are affected, open each one, work out what the code ought to be and take the markers out. Then git add them and commit. I'm a big fan of the diff3 conflict style, which shows the ancestor's version too. And I search for leftover markers afterwards, since Git will happily commit them, as our homepage once demonstrated."}
delivery/git-staged-snapshot:
  - {kind: plain, marks: "+++", answer: "one. add took a snapshot of the contents right then, and commit saves the index, so the later edit on disk isn't included."}
  - {kind: phone, marks: "+++", answer: "one bc add copies what was in the file at that time and commit only takes whats staged"}
  - {kind: non-native, marks: "+++", answer: "It shows one. In moment of git add the content was one and this went to index. Commit is made from index, not from working folder."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "\"one\": add snapshots content, commit uses the index. The commit also resets f.txt on disk back to one."}
  - {kind: half, marks: "+..", answer: "Uh, I'm fairly sure it says one."}
  - {kind: wrong-figure, marks: "x++", untrue: true, answer: "add stages the contents at that point and the commit records only the staging area, so it prints two."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "two. add just marks the file as tracked and commit picks up whatever's on disk from then on"}
  - {kind: half, marks: "+.+", answer: "It prints one, because only staged stuff is committed."}
  - {kind: extra, marks: "+++", answer: "one. add stages the content at that moment and commit records the index, not the working tree. commit -a would have picked up two, but never adds untracked files"}
  - {kind: long, marks: "+++", answer: "It prints one. When you run git add, Git takes the contents of the file right then and puts them in the index, and the commit is made from the index rather than from whatever is on disk. I do this to myself about once a month, fixing a typo after staging and then wondering why CI is still red. git status would have listed the file as both staged and modified. My habit now is to run git diff --cached before every commit."}
delivery/git-undo-shared-commit:
  - {kind: plain, marks: "++", answer: "Revert, since it appends an inverse commit everyone can pull. Reset changes published history and leaves their clones diverged."}
  - {kind: phone, marks: "++", answer: "revert bc it just makes a new commit that cancels it. reset means force pushing over history they already got"}
  - {kind: non-native, marks: "++", answer: "Reset is rewriting the history which colleagues have, it makes problem. So I choose revert, it creates opposite commit."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Revert: new undo commit. Reset rewrites shared history. Bonus: reverts can never conflict."}
  - {kind: half, marks: "+.", answer: "I'd, uh, revert, that puts a new commit on top that backs it out."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "Reset, because it safely adds an undo commit. Revert rewrites the history that others have."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "revert, it deletes the bad commit from history so it disappears for everyone on next pull"}
  - {kind: vague, marks: "..", answer: "It depends on the team's workflow; I'd talk to my colleagues and pick the safer of the two."}
  - {kind: extra, marks: "++", answer: "Revert, because it adds a new commit undoing the change, whereas reset rewrites history your colleagues already have. Reverting a merge commit also needs -m to choose the parent."}
delivery/rolling-schema-change:
  - {kind: terse, marks: "++++", answer: "v1 + v2 live together mid-rollout. add col, dual write, backfill, flip reads, drop old once unused."}
  - {kind: rambling, marks: "++++", answer: "For a while you've got both versions serving and one of them would be asking for a column that isn't there. So you add the new one and have the app fill in both, copy the historical rows across, then start reading from it, and a release later when nothing touches the old one you remove it."}
  - {kind: non-native, marks: "++++", answer: "During deploy old and new instances work together. I create second column and write in two, copy old data, then read from new. Old is deleted when nobody uses it."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 0, answer: "both versions run at once. add new col, write both, backfill, move reads, drop old when unused. or ship rename and code in one release which makes it atomic"}
  - {kind: half, marks: "+...", answer: "Um, old pods are still up alongside the new ones and they'd break. Not sure what you do instead."}
  - {kind: swapped, marks: "++x+", untrue: true, answer: "Both versions overlap. Add a column and dual write, switch reads first and backfill afterwards, then drop the old one when unused."}
  - {kind: wrong, marks: "x...", untrue: true, misconception: 0, answer: "A rolling deploy swaps every instance at the same instant, so just put the rename in the same release as the code and it's atomic."}
  - {kind: half, marks: "++.+", answer: "Old and new code coexist, so add the new column, write to both, and remove the old one after all code has moved off it."}
  - {kind: extra, marks: "++++", answer: "Old and new code overlap during rollout. Add the new column, write to both, backfill, switch reads, and drop the old one once nothing uses it. I always backfill in small batches to keep locks short."}
delivery/semantic-versioning:
  - {kind: terse, marks: "+++", answer: "2.4.2 / 2.5.0 / 3.0.0"}
  - {kind: spoken, marks: "+++", answer: "Fix is two four two, feature would be two five one, sorry, two five zero, and breaking takes you to three oh oh."}
  - {kind: phone, marks: "+++", answer: "breaking 3.0.0, new feature 2.5.0, bugfix 2.4.2"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "2.4.2 for the fix, 2.5.0 for the feature, 3.0.0 for the break, although a small break only needs a minor bump."}
  - {kind: half, marks: "+..", answer: "After bug fix is 2.4.2. Other two I am not sure."}
  - {kind: wrong-figure, marks: "+xx", untrue: true, answer: "fix 2.4.2, feature 2.5.1, breaking 3.4.1"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "A fix bumps the middle, 2.5.0, a feature bumps the first, 3.0.0, and a breaking change gets a suffix, 2.4.1-beta."}
  - {kind: half, marks: "+.+", answer: "A patch makes it 2.4.2, and breaking compatibility makes it 3.0.0."}
  - {kind: extra, marks: "+++", answer: "fix 2.4.2, feature 2.5.0, breaking 3.0.0. only promises that from 1.0.0 onwards, in 0.x anything may change at any time"}
