# Model-written and model-labelled.
delivery/blue-green-vs-canary:
  - each: ["0: b/g: 2 full envs, flip «all¦5% of» traffic,", "1: rollback = «flip back, instant¦full rebuild».", "2: canary: «few users¦everyone» first,", "3: «small blast radius¦bugs reach nobody»"]
  - each: ["2: So a canary gets, um, «a little slice¦the whole» of the traffic first,", "3: meaning a bad release hits «only a few¦none of the» users.", "0: Blue-green is «two complete environments¦two halves of one server» and you move everybody over,", "1: so undoing it «takes seconds¦needs a redeploy».", "+: Switching back «won't undo¦also undoes» database changes."]
  - swap: ["0: «Blue-green¦Canary» flips all traffic between two full environments,", "1: so «blue-green¦canary» rolls back by flipping again.", "2: «Canary¦Blue-green» starts with a small share,", "3: so «canary¦blue-green» exposes few users."]
delivery/build-once-promote:
  - each: ["0: same commit «can build diffrent¦always builds identical» images,", "1: latest «doesnt tell u¦pins exactly» whats running.", "2: «build once, promote that digest¦rebuild per env with --no-cache»"]
  - each: ["~: I have seen this at two companies now, and both times it came to light in the middle of an incident.", "1: The latest tag «can be moved, so it says nothing about¦is immutable, so it proves exactly» which image is live.", "0: On top of that the second build may «come out different from the one you tested¦only differ if the commit was changed», since base images and dependencies drift.", "2: I would «build a single image and move that very one¦build a fresh image at each step» through staging and production.", "+: Each environment's settings get «supplied at runtime¦baked into its own image»."]
  - swap: ["0: Rebuilding can give a different image.", "1: A «tag¦digest» is mutable, so you can't tell what runs.", "2: Build once and promote that image by «digest¦tag»."]
delivery/ci-delivery-deployment:
  - each: ["0: CI = merge «often + auto tests¦rarely + manual tests».", "1: delivery = always shippable, «human presses go¦ships by itself».", "2: deployment = green build goes live «unattended¦after sign-off»"]
  - each: ["0: So CI is, like, everyone merging «daily with automatic builds and tests¦once per release and testing by hand».", "2: Deployment, uh, pushes every passing change to «production¦staging only» automatically.", "1: Delivery keeps it releasable and «a person decides when¦every commit goes live».", "+: Auto-releasing «needs¦removes the need for» good monitoring."]
  - swap: ["0: CI is frequent merges, built and tested automatically.", "1: Continuous «delivery¦deployment» stays releasable with a manual go.", "2: Continuous «deployment¦delivery» ships each passing change automatically."]
delivery/ci-pipefail:
  - each: ["0: «0¦1» \n", "1: $? comes from «tee, last in the pipe¦false, first in the pipe» \n", "2: `set «-o pipefail¦-e»`"]
  - each: ["1: Bash reports the status of the «final¦first failing» command in a pipeline,", "0: so this prints «zero¦one».", "2: Put «set -o pipefail¦set -o nounset» at the top of the step to make it fail.", "+: With the fix, the log «is still written¦is no longer written»."]
  - swap: ["0: It prints 0.", "1: The pipeline takes its status from «tee¦false», not from «false¦tee».", "2: Use set -o pipefail."]
delivery/container-data-volumes:
  - each: ["0: was in the «old container's writable layer¦image itself».", "1: `docker run «-v uploads:/app/uploads¦--tmpfs /app/uploads» app`"]
  - each: ["~: Pretty much everyone loses some data this way once, and mine was a local Postgres with a week of test records.", "0: The uploads were going into «the thin writable layer of that one container¦the base layers of the shared image», which you threw away.", "+: If you had merely restarted it, the files «would still have been there¦would have vanished as well».", "1: Next time I would «mount a named volume at that folder¦set a restart policy on the container», so whichever container comes next finds everything where it was left."]
  - swap: ["0: It sat in the old «container's writable layer¦named volume», deleted along with the container.", "1: Keep it in a «named volume¦container's writable layer» instead."]
delivery/container-graceful-stop:
  - each: ["0: Shell is PID 1 and «not pass¦pass twice» SIGTERM to server.", "1: After 10s Docker send «SIGKILL¦SIGHUP».", "2: Write `«exec¦nohup» ./server` in script."]
  - each: ["+: Docker sends SIGTERM to «process 1 only¦every process in the container».", "0: The wrapper shell «never relays it to¦promptly relays it to» the server,", "1: and when the ten seconds run out Docker «kills it with SIGKILL¦sends a second SIGTERM».", "2: Launch the server with «exec so it takes the shell's place¦an ampersand so it takes the shell's place»."]
  - swap: ["0: The shell doesn't forward «SIGTERM¦SIGKILL» to the server,", "1: so after the grace period Docker sends «SIGKILL¦SIGTERM».", "2: Start the server with exec."]
delivery/container-vs-vm:
  - each: ["0: Container «use kernel of host¦boot own kernel».", "1: VM has «own full OS on hypervisor¦no OS, only namespaces».", "2: So container is more light but isolation «weaker¦stronger»."]
  - each: ["1: A VM «boots a whole guest OS¦borrows the host's kernel» on a hypervisor,", "0: while containers are processes running on «the host's kernel¦a private kernel each».", "2: Containers are «cheaper to run but less¦heavier to run but more» isolated.", "+: Their resource limits come from «cgroups¦the hypervisor».", "~: Clouds often combine the two."]
  - swap: ["0: A «container¦VM» shares the host kernel,", "1: a «VM¦container» runs its own OS on a hypervisor.", "2: «Containers¦VMs» are lighter but less isolated."]
delivery/docker-layer-cache:
  - each: ["0: edit -> «COPY . .¦FROM» cache busted", "1: -> all «later¦earlier» layers redo.", "2: fix: COPY requirements.txt, pip install, «then¦but first» COPY source"]
  - each: ["0: Touching any source file «invalidates the COPY layer¦invalidates the WORKDIR layer»,", "1: and once a layer misses, Docker «rebuilds everything below it in the file¦reruns only steps whose text changed».", "2: Copy just the requirements and install «before¦after» copying the rest.", "+: A .dockerignore «helps protect¦switches off» the cache."]
  - swap: ["0: An edit busts the cache for COPY . .,", "1: and every step after it reruns.", "2: Copy the «requirements file¦source» first, install, then copy the «source¦requirements file»."]
delivery/docker-multi-stage:
  - each: ["0: First stage «compile with toolchain¦run the app in production».", "1: Last stage take «only the binary¦every layer» from it.", "2: Image become much «smaller¦bigger»."]
  - each: ["~: I use this for all our Go services, and Go is a particularly nice case since you can link statically.", "0: You have more than one FROM, and the first stage is where «the compiler and tools build the app¦the finished app serves its traffic».", "1: Then the last one starts from something bare and «copies over just the built output¦inherits all the sources and tools».", "2: What you end up shipping is «a fraction of the size¦the same size, only better cached».", "+: Deleting the tools in a later RUN step «would not do the same¦would shrink it just as well»."]
  - swap: ["0: The «first¦final» stage compiles with the toolchain,", "1: the «final¦first» stage copies in just the binary,", "2: so the image is far smaller."]
delivery/git-bisect:
  - each: ["0: give it «a good and a bad commit¦the buggy file name»,", "1: it «halves the range each time¦trys each commit in order»,", "2: so abt «10¦500» tests"]
  - each: ["2: Expect roughly «ten¦a hundred» tests.", "0: You begin by marking «one working and one broken revision¦two revisions that are both broken»,", "1: and Git runs a «binary¦linear» search for the commit that introduced the bug.", "+: With bisect run, a script's «exit status¦printed output» supplies each verdict."]
  - swap: ["0: Mark an old working commit «good¦bad» and the broken one «bad¦good».", "1: It binary searches for the first «bad¦good» commit,", "2: about ten tests."]
delivery/git-branch-pointer:
  - each: ["0: Branch is only «label on one commit, it can move¦full copy of all project files».", "1: HEAD say «where I am checked out now¦which commit is newest on server»."]
  - each: ["~: I only really got this after poking around in the .git folder one afternoon, which I would recommend to anybody.", "1: HEAD is the thing that tells Git «what you have checked out at the moment¦which commit was pushed most recently».", "0: And a branch, for all the talk about it, is just a name for a commit, and that name «slides along as you commit¦stays fixed there for ever».", "+: Making one «copies no files at all¦duplicates every tracked file», which is worth knowing on a big repository."]
  - swap: ["0: «A branch¦HEAD» is a named movable pointer to a commit, and you can have many.", "1: «HEAD¦A branch» is the single marker of what is checked out now."]
delivery/git-committed-secret:
  - each: ["0: old commits «still show it¦now hold only its hash».", "1: step 1: «revoke + reissue¦base64-encode» key.", "2: then «purge history w/ filter-repo¦purge history w/ .gitignore»"]
  - each: ["1: First «rotate the key so the old one is dead¦hide the repo so the old key is safe»,", "0: because «anyone can read it in¦only admins can read it in» last week's commit.", "2: Afterwards «rewrite the history¦run git revert» to scrub it from every commit.", "+: That «cannot reach¦also cleans» other people's clones."]
  - each: ["0: um, deleting it «leaves it in the earlier commits¦clears it from earlier commits»,", "2: so you'd «rewrite history¦add a tag» to remove it,", "1: but before that you «revoke it and get a new one¦rename it and keep using it».", "~: Bots find these in minutes on public repos."]
delivery/git-detached-head:
  - each: ["0: HEAD -> «commit, no branch¦the tag, which advances».", "1: switch away => work «orphaned, gc later¦auto-merged to main».", "2: keep it: `git «switch -c rescue¦checkout main»`"]
  - each: ["~: This message scares people far more than it should, and CI checkouts sit in that state all day long.", "0: What it means is that HEAD is pointing «straight at a commit rather than a branch¦at a branch deleted from the remote».", "1: The catch is that when you go and check out something else, those two commits «have nothing leading to them and can get lost¦are carried along with you and stay safe».", "2: So before leaving I would «make a branch right where I am¦run git stash to save the commits», and carry on from there.", "+: The tag itself «stays where it was¦moves up to your last commit»."]
  - swap: ["0: HEAD points directly to a «commit¦branch» instead of a «branch¦commit».", "1: Switch away and the new work is easily lost.", "2: git switch -c rescue keeps it."]
delivery/git-fetch-vs-pull:
  - each: ["0: fetch -> grabs remote commits, my branch «untouched¦moved forward».", "1: pull -> same download + «merge/rebase¦push/upload».", "+: conflicts «possible¦impossible» on pull"]
  - each: ["1: Pull downloads what is new and then «merges it into¦keeps it apart from» the branch you are on.", "0: Fetch gets the commits and «leaves your local branch alone¦rewrites your working files too».", "+: It is how «origin/main gets refreshed¦the server gets your commits».", "~: I usually add --prune."]
  - swap: ["0: «fetch¦pull» only downloads, your branch stays put,", "1: «pull¦fetch» downloads and then merges into it"]
delivery/git-ignore-tracked-file:
  - each: ["1: `git rm «--cached¦--force» app.log` \n", "0: # gitignore «skips only untracked files¦needs a push to activate»"]
  - each: ["0: The file is already tracked, and ignore patterns «have no effect on tracked files¦never match files ending in .log».", "1: Take it out of the index with «git rm --cached¦git clean -fd» and commit.", "+: Colleagues who pull that commit will «lose¦keep» their copy of the file."]
  - swap: ["0: .gitignore affects only «untracked¦tracked» files and this one is «tracked¦untracked».", "1: Run git rm --cached app.log to drop it from the index."]
delivery/git-merge-vs-rebase:
  - each: ["0: merge: ties both lines w/ a «2-parent commit¦force push».", "1: rebase: my commits redone atop main, «new¦same» SHAs.", "2: avoid if «others based work on them¦they're only local»"]
  - each: ["1: Uh, rebase sort of replays «your commits on top of main¦main's commits on top of yours» as new ones,", "0: whereas merge «adds a commit joining both histories¦rewrites both histories into one line».", "2: And, you know, don't rebase stuff that's «shared with other people¦still private to you».", "+: Rebased history ends up «linear¦full of merge commits»."]
  - swap: ["0: «Merging¦Rebasing» joins the histories with an extra commit.", "1: «Rebasing¦Merging» recreates your commits on top of main.", "2: Don't «rebase¦merge» commits that others have built on."]
delivery/git-object-model:
  - each: ["0: Commit point to «tree, full snapshot¦diff against previous one».", "1: Id is «hash from content¦random number».", "2: Every commit contain id of its «parent¦child», so change go on."]
  - each: ["~: I think of it as a little key-value store with some porcelain on top, which helps me at least.", "1: Every object in there is named by «hashing what is inside it¦a counter that goes up».", "0: A commit refers to a tree, and that tree is «the whole project at that moment¦only the lines that were changed».", "2: The commit also «has its parent's id written into it¦lists the ids of all later commits», so touch an old one and it ripples all the way up to the tip.", "+: Files that did not change are «shared between commits¦stored again in each commit»."]
  - swap: ["0: A commit points to a tree, a snapshot of the project.", "1: Ids are content hashes.", "2: Each «child¦parent» commit stores the id of its «parent¦child»."]
delivery/git-reflog-recovery:
  - each: ["0: `git «reflog¦status»` # find old tip \n", "1: `git «reset --hard¦revert» <that sha>` # commits back \n", "2: unstaged edits: «gone¦in the stash»"]
  - each: ["2: Okay so the edits you never staged, Git «can't¦can» get those back.", "0: But, uh, the «reflog¦remote's log» lists where you were before the reset,", "1: and you just «point a branch at¦run git gc on» that hash to get all three.", "+: Those entries «do expire¦last for ever», by the way."]
  - swap: ["0: The reflog shows the tip from before the reset.", "1: Reset to it and the «three commits¦unstaged edits» are back.", "2: The «unstaged edits¦three commits» can't be recovered."]
delivery/git-remerge-after-revert:
  - each: ["0: git thinks the old commits r «already merged¦never merged»,", "1: so merge 2 brings «just the fix¦the whole branch».", "2: «revert the revert¦merge with --no-ff» first"]
  - each: ["~: We had exactly this before a release and spent an hour staring at the diff wondering where everything went.", "0: The thing is that after the revert Git «still counts the original commits as merged¦forgets that the branch was ever merged».", "1: So when you go and merge for the second time, what comes across is «only the commits made since¦only the commits made before».", "2: The way out is to «revert the revert commit¦cherry-pick the revert commit» and then do the merge.", "+: Recreating the branch with fresh commit ids «also works¦would not help»."]
  - swap: ["0: Git treats the «original¦newer» commits as already merged,", "1: so only the «newer¦original» ones come in.", "2: Revert the revert, then merge."]
delivery/git-reset-modes:
  - each: ["0: soft leaves em «staged¦stashed»,", "1: mixed «unstages but keeps the edits¦keeps the edits staged»,", "2: hard «throws them awya¦keeps them on disk».", "+: default is «mixed¦soft»"]
  - each: ["+: All three of them «move the branch back a commit¦add a new undo commit», so the difference is in what happens to your work.", "~: I always run git status first, because I have been burned by this more than once late on a Friday.", "2: With hard the changes are «wiped out of your files¦saved into the stash».", "0: With soft, which is the one I use for redoing a commit, they «sit in the index ready to go¦get taken out of the index».", "1: And mixed is the in-between one, where the edits are «still in your files but not staged¦gone from your files but staged»."]
  - swap: ["0: --«soft¦mixed» keeps changes staged,", "1: --«mixed¦soft» keeps them unstaged in your files,", "2: --hard drops them."]
delivery/git-resolve-conflict:
  - each: ["0: both sides edited «the same lines differently¦anywhere in one file».", "1: hand-fix, «delete¦keep» the <<<< markers.", "2: `git «add¦stash» . && git commit`"]
  - each: ["0: Well, it's when the two branches made «different¦identical» changes to the same spot.", "1: You, um, edit each file into what it should be and «take the markers out¦leave the markers for Git»,", "2: then «stage them and commit¦run git fetch to finish».", "+: And merge --abort «backs out¦accepts their side» if it's a mess."]
  - each: ["1: Open each conflicted file, write the version you want and «strip¦preserve» the conflict markers.", "2: Finish by «adding the files and committing¦running git merge --abort».", "0: It stopped because «one region was changed two ways¦any two edits to a file conflict»."]
delivery/git-staged-snapshot:
  - each: ["0: prints «one¦two»,", "1: add grabs the «contents right then¦filename only»", "2: and comit saves whats «in the index¦on disk»"]
  - each: ["1: So, um, git add takes «a snapshot of the content at that instant¦a live link that follows later edits»,", "2: and the commit is, like, built from «whatever's staged¦the working directory»,", "0: so you'd see «one¦two».", "+: The second write is «still there unstaged¦wiped from the disk» afterwards."]
  - swap: ["0: Output is one.", "1: add copies the file's content at that moment into the «index¦working tree»,", "2: and commit records the «index¦working tree», not the «working tree¦index»."]
delivery/git-undo-shared-commit:
  - each: ["0: I use revert, it «make new opposite commit¦delete the bad commit from log».", "1: Reset «changes history which colleagues already have¦fixes colleagues' clones by itself»."]
  - each: ["1: Resetting would «rewrite history that everyone has pulled¦leave the shared history intact»,", "0: so I would revert, which «appends a commit cancelling¦erases the commit containing» the bad change.", "+: After a revert the team «just pulls as usual¦has to clone afresh».", "~: I'd mention it in chat too."]
  - swap: ["0: Use «revert¦reset», it adds a commit that undoes the change.", "1: «Reset¦Revert» rewrites history people already pulled."]
delivery/rolling-schema-change:
  - each: ["0: old+new code «overlap¦never overlap» in rollout.", "1: add col, write «both¦new only».", "2: backfill «before¦after» reads switch.", "3: drop old «once unused¦right away»"]
  - each: ["0: Um, mid-rollout you've got «both versions running together¦just one version at any time».", "1: So you add the new column and «write to both¦stop writing the old one»,", "2: «copy the old rows over, then move reads¦move reads, then copy the old rows over»,", "3: and drop the old one «when nothing uses it¦while old pods still use it».", "+: That's «several releases¦one atomic release»."]
  - swap: ["0: Both versions run side by side.", "1: Add the «new¦old» column and dual-write,", "2: backfill, then read from the «new¦old» one,", "3: and drop the «old¦new» one once unused."]
delivery/semantic-versioning:
  - each: ["0: bugfix «2.4.2¦2.5.1»,", "1: new feautre «2.5.0¦2.5.1»,", "2: breaking «3.0.0¦3.4.1»"]
  - each: ["2: Uh, if it breaks things you «bump major, so 3.0.0¦bump minor, so 2.5.0».", "1: A compatible feature is «minor, 2.5.0¦patch, 2.4.2»,", "0: and a fix is just, like, «patch, 2.4.2¦a build tag, 2.4.1.1».", "+: Numbers to the right «reset to zero¦keep their values» when you bump."]
  - swap: ["0: Fix: «patch, 2.4.2¦minor, 2.5.0».", "1: Feature: «minor, 2.5.0¦patch, 2.4.2».", "2: Breaking: major, 3.0.0."]
