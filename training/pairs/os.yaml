# Model-written and model-labelled.
os/chmod-750:
  - each: ["0: «r4 w2 x1¦r1 w2 x4» added up.", "1: owner gets «rwx¦rw only»,", "2: group «r and x¦r and w»,", "3: evryone else «nothing¦read only»"]
  - each: ["3: Other users «cannot touch it¦can only run it».", "2: Group members can read and run it «but not edit it¦and also edit it»,", "1: and «the owner¦root alone» can read, write and run it.", "0: Each digit sums four for read, two for write and one for «execute¦delete»."]
  - swap: ["0: Add read 4, write 2, execute 1.", "1: The «owner¦group» has all three,", "2: the «group¦owner» has read and execute,", "3: others have none."]
os/copy-on-write-fork:
  - each: ["0: At first both «use same physical pages¦get full copy of 4 GB».", "1: On write kernel duplicate «only that page¦whole heap».", "2: Parent see «old¦new» value."]
  - each: ["2: The parent «never sees¦immediately sees» the child's change.", "0: After fork the two «point at the same frames¦own separate compressed copies»,", "1: and a page is duplicated only when somebody «writes to¦reads from» it.", "+: The shared pages are marked «read-only¦writable».", "~: Redis snapshots rely on this."]
  - swap: ["0: Both share the same physical pages.", "1: «Writing¦Reading» makes the kernel copy that one page, unlike «reading¦writing»,", "2: so the parent keeps its old value."]
os/deleted-file-disk-full:
  - each: ["0: Some process «still keep file open¦moved file to swap».", "1: Find it with «lsof +L1¦ls -la»,", "2: then «restart this process¦run sync» and space come back."]
  - each: ["1: I would run «lsof¦fsck» and look for the process with an entry marked deleted.", "0: The blocks stay because «a descriptor is still open on the file¦df only refreshes once a day».", "2: They are released once that process «closes it¦flushes it».", "+: rm removes «only the name¦the blocks at once, always».", "~: Log rotation often causes this."]
  - swap: ["0: A process still holds the file open, so «df¦du» counts it though «du¦df» can't see it.", "1: lsof names the process;", "2: get it to close the file."]
os/epoll-vs-select:
  - each: ["0: select and poll check «all 50,000¦only active» sockets every call.", "1: epoll give «only ready ones¦the data already read».", "2: In edge mode, non-blocking read until «EAGAIN¦EINTR»."]
  - each: ["~: This is more or less the old C10K problem, and it is why nginx is built the way that it is.", "1: With epoll you register everything once, and each wait hands back «just the sockets with something to do¦the entire list for you to search».", "0: The older calls have to go through «every descriptor, every time¦only the descriptors that changed», however quiet things are.", "2: If you go edge-triggered, you make the sockets non-blocking and «keep reading until it says it would block¦read exactly once for each event».", "+: epoll «does not do¦also does» the reads for you."]
  - swap: ["0: «select¦epoll» scans all descriptors per call;", "1: «epoll¦select» returns only ready ones.", "2: Edge-triggered, drain each non-blocking socket until EAGAIN."]
os/false-sharing:
  - each: ["0: both counters r on one «cache line¦cpu register»,", "1: every write «invalidates¦locks the disk for» the other cores copy.", "2: fix = «pad them 64 bytes apart¦make them atomic»"]
  - each: ["1: So each write, um, «kicks the line out of the other core's cache¦leaves the other core's cached copy valid»,", "0: because the counters «share a cache line¦are on different cache lines».", "2: You «align each one to its own line¦pack them closer together».", "+: Atomics «won't remove¦would remove» the slowdown.", "~: perf c2c can spot it."]
  - each: ["2: «Pad them onto separate lines¦Mark both of them volatile» to fix it.", "0: They currently occupy the same «64-byte cache line¦TLB register»,", "1: and a «store¦load» by one core invalidates the other's copy."]
os/file-descriptors:
  - each: ["0: fd = «small int¦path string», a process's handle for an open file", "1: 0 stdin, 1 stdout, 2 «stderr¦the script file»", "+: sockets/pipes «too¦never»"]
  - each: ["1: Zero, one and two are, um, «standard in, out and error¦read, write and execute».", "0: And a descriptor's just a number «a process uses for something it has open¦the disk uses for where a file is stored».", "+: The same number «needn't be¦is always» the same file in another process.", "~: ulimit caps how many you get."]
  - swap: ["0: It is an integer naming an open file within a process.", "1: 0 is stdin, 1 is «stdout¦stderr», 2 is «stderr¦stdout»."]
os/fork-exec-wait:
  - each: ["0: fork «clones the shell¦starts a thread»,", "1: exec «turns the clone into ls¦spawns another process for ls»,", "2: shell waits til «child exits¦child starts»"]
  - each: ["~: It seemed odd to me at first that this takes two steps, but the gap between them is handy for setting up redirections.", "0: The shell calls fork and gets «a child that is a duplicate of itself¦a child that is already running ls».", "1: That child calls exec, which «throws away its program and loads ls¦runs ls and then returns to the shell code».", "+: The process id «stays the same¦changes» across exec.", "2: Meanwhile «the parent shell¦the child» sits in wait until ls has finished, and only then do you get a prompt."]
  - swap: ["0: «fork¦exec» makes a child copy of the shell,", "1: «exec¦fork» replaces its program with ls,", "2: and the shell blocks in wait until it ends."]
os/fork-twice:
  - each: ["0: hi × «4¦3»", "1: parent + child both resume «right after the fork¦from the top»", "2: 2nd fork run by «both¦parent only»"]
  - each: ["1: A child, um, «carries on from the same spot as its parent¦starts the script over from line one»,", "2: so the second fork «happens in two processes¦happens in the child alone»,", "0: and you get «four¦eight» lines.", "+: Their order is «up to the scheduler¦always parent first»."]
  - each: ["~: It doubles like cells dividing.", "0: You see it «four times¦twice».", "2: «Parent and first child each¦Just the original process will» call fork again,", "1: as fork returns «in both processes¦in the parent only» at the same place."]
os/fragmentation-kinds:
  - each: ["0: internal = waste «inside¦between» allocated blocks,", "1: external = free space in «bits too small to use¦the swap file».", "2: paging kills external cos «any frame fits any page¦it compacts ram nightly»"]
  - each: ["1: External is when, uh, free memory's «scattered in little unusable holes¦sitting in one huge block».", "0: Internal is slack in a block because sizes get rounded «up¦down».", "2: Paging gets rid of «external¦both kinds», since a page can go in any free frame.", "+: Partly used pages «still waste¦never waste» space."]
  - swap: ["0: «Internal¦External» is waste within a block;", "1: «external¦internal» is free gaps too small to use.", "2: Paging removes «external¦internal», as any frame holds any page."]
os/hard-vs-symbolic-link:
  - each: ["0: hard = 2nd name, «same inode¦copied contents»", "1: sym = own file holding «a path¦an inode number»", "2: rm original → hard «still works¦is emptied»,", "3: sym «dangles¦follows the data»"]
  - each: ["~: It helped me to realise that rm is really just unlink, and that a file name is only a directory entry.", "0: A hard link is one more such entry pointing at «the very same inode¦a fresh duplicate of the inode»,", "2: so when you remove the first name the contents «are still there through the other¦are lost for both of them».", "1: A symlink is a little file of its own that contains «the target's path¦the target's bytes»,", "3: and once the target has gone it «points at nothing and fails to open¦is deleted by the kernel along with it»."]
  - swap: ["0: A «hard¦symbolic» link is another name for the inode;", "1: a «symbolic¦hard» link stores a path.", "2: After deletion the «hard¦symbolic» one still reaches the data", "3: and the «symbolic¦hard» one dangles."]
os/high-load-idle-cpu:
  - each: ["0: load = runnable + «uninterruptible sleepers¦zombies»", "1: likely stuck on «disk/NFS¦arithmetic»", "2: check ps for state «D¦Z», iostat for latency"]
  - each: ["1: Probably, um, loads of tasks are «hung on slow storage¦spinning in tight loops».", "0: Linux «counts¦ignores» uninterruptible sleep in the load figure.", "2: I'd list the D-state processes and look at I/O wait times with «iostat -x¦uname -a».", "+: Load «isn't¦is just» a CPU percentage."]
  - each: ["2: Look for «processes in D and high disk latency¦processes in T and high fan speed».", "0: The average includes «tasks in uninterruptible waits too¦only tasks executing on a core»,", "1: so I suspect «a stalled disk or network mount¦a shortage of processor cores».", "~: Other Unixes count it differently."]
os/minor-vs-major-fault:
  - each: ["0: page has no valid mapping so cpu «traps to kernel¦reboots the core».", "1: minor = «no disk needed¦small disk read»,", "2: major = «has to load from disk¦process gets killed»"]
  - each: ["0: A page fault is, um, the kernel stepping in because the page you touched «isn't mapped right now¦isn't in the L1 cache».", "2: Major means «fetching it from storage¦the program has a bug»,", "1: minor means it's sorted out «in memory, with no I/O¦from swap, with some I/O».", "+: Afterwards the instruction is «retried¦skipped»."]
  - swap: ["0: Touching a page with no usable mapping traps to the kernel.", "1: A «minor¦major» fault needs no disk read;", "2: a «major¦minor» one does."]
os/namespaces-and-cgroups:
  - each: ["0: namespaces → own «view of pids/mounts/net¦kernel»", "1: cgroups → «cap CPU + RAM¦encrypt CPU + RAM»", "2: CPU cap hit → «throttled¦killed»", "3: RAM cap hit → «OOM kill¦just slowed»"]
  - each: ["1: Control groups «ration processor time and memory¦hide other processes and mounts»,", "0: and namespaces give it «a private picture of the system¦a private virtual CPU».", "3: Past the memory limit «the OOM killer takes a process¦the limit is raised automatically»,", "2: while at the CPU limit it is «paused until the next period¦restarted on another core».", "+: Containers «share the host's¦each boot their own» kernel."]
  - swap: ["0: «Namespaces¦Cgroups» isolate what it sees,", "1: «cgroups¦namespaces» limit what it uses.", "2: At the CPU limit it is throttled;", "3: at the memory limit it is OOM-killed."]
os/overcommit-and-oom:
  - each: ["0: Linux promises «more than it has¦only what it has»", "1: real pages assigned «on first touch¦at malloc time»", "2: RAM gone → «OOM killer¦CPU scheduler» kills it"]
  - each: ["~: It is a bit like an airline selling seats, and there is a sysctl if you want it to behave differently.", "0: By default the kernel «hands out more address space than it could back¦refuses any address space it could not back», so malloc says yes.", "1: Actual frames get attached «only as you write to each page¦all together before malloc returns».", "2: When there are none left, «the out-of-memory killer picks a victim¦malloc throws an exception in hindsight», and here that was you.", "+: The signal is «SIGKILL¦SIGTERM», and the kernel log records it."]
  - swap: ["0: Linux overcommits «virtual¦physical» memory,", "1: allocating «physical¦virtual» pages only on first touch.", "2: When they run out the OOM killer strikes."]
os/pipeline-subshell:
  - each: ["0: prints «0¦2»", "1: pipe → while runs in «a subshell¦the same shell»", "2: fix: «done < <(printf ...), no pipe¦export count first»"]
  - each: ["1: Being part of a pipeline, the loop gets «its own child shell and its own count¦a read-only view of the variable count».", "0: The echo therefore shows «zero¦one».", "2: Keep the loop in the main shell by «redirecting a file into it¦wrapping it in parentheses».", "+: Exporting «would not help¦would also work».", "~: zsh behaves differently here."]
  - swap: ["0: It prints 0,", "1: since the piped loop runs in «a subshell¦the current shell».", "2: Use process substitution so it runs in «the current shell¦a subshell»."]
os/pipes-vs-shared-memory:
  - each: ["0: pipe copies via «the kernel¦a disk file»,", "1: shm is «faster, same pages no copy¦slower, extra copy»,", "2: but «u need ur own locks¦the kernel stops races»"]
  - each: ["1: Shared memory is quicker because both sides «work directly on the same pages¦get faster system calls».", "2: It «requires¦never requires» semaphores or similar for coordination.", "0: With a pipe each byte is «copied into the kernel and out again¦handed over without any copy».", "+: A pipe blocks its reader «automatically¦only if you add a lock»."]
  - swap: ["0: «A pipe¦Shared memory» copies through the kernel.", "1: «Shared memory¦A pipe» is faster, with both using the same pages,", "2: but «shared memory¦a pipe» needs explicit synchronisation."]
os/priority-inversion:
  - each: ["0: High task wait for lock which «low task hold¦nobody hold».", "1: Medium task «take CPU from low one¦steal the lock from low one».", "2: Solution: «holder borrow waiter's priority¦waiter get even more priority»."]
  - each: ["~: This is the famous Mars Pathfinder bug, where the lander kept resetting itself and they patched it from Earth.", "0: An urgent task needs a mutex, and it is stuck because the owner is «some unimportant task¦an even more urgent task».", "1: Then something of middling priority comes along and «keeps the owner off the CPU¦pre-empts the urgent task directly», so the mutex is never let go.", "2: The usual answer is inheritance, where the owner is boosted to the waiter's level «until it unlocks¦for the rest of its life».", "+: Raising the waiter further «does nothing¦also works»."]
  - swap: ["0: A «high¦low»-priority task waits on a lock held by a «low¦high» one,", "1: which a medium task pre-empts.", "2: Inheritance lends the holder the «high¦low» priority temporarily."]
os/process-states:
  - each: ["0: Running: «is on CPU now¦is in the queue».", "1: Ready: wait only for «CPU¦disk».", "2: Blocked: wait for «I/O or event¦its time slice».", "3: Data come, it go to «ready¦running»."]
  - each: ["2: Blocked means «asleep until something like I/O completes¦spinning on the CPU to check for data».", "3: When the data arrives it «joins the ready queue¦goes straight onto a core».", "1: Ready means «able to run but lacking a processor¦finished and about to exit»,", "0: and running means «actually executing instructions¦merely loaded into memory»."]
  - swap: ["0: Running is on a CPU.", "1: «Ready¦Blocked» is waiting for a CPU,", "2: «blocked¦ready» is waiting for I/O,", "3: and when data arrives it becomes «ready¦blocked»."]
os/process-vs-thread:
  - each: ["0: Process have «own separate¦one system-wide» address space.", "1: Its threads «share this memory¦have each isolated heap».", "2: Each thread keep own «stack and registers¦globals and files»."]
  - each: ["1: Threads in one process «all see the same heap and globals¦cannot see each other's heap or globals».", "2: What is private to each is «its stack and registers¦its page table and heap».", "0: Separate processes «cannot¦can normally» reach each other's memory.", "+: Open files are «shared among threads¦private to each thread»."]
  - swap: ["0: Each «process¦thread» has an isolated address space.", "1: The «threads of a process¦processes of a thread» share memory,", "2: each with its own stack and registers."]
os/redirection-order:
  - each: ["0: 1st: «both¦only stdout» in log.", "1: 2nd: stdout in log, stderr «on screen¦in log too».", "2: bash does them «left to right¦right to left»"]
  - each: ["2: So, uh, redirections happen «in the order written¦all at once, in no order».", "0: The first one puts «output and errors¦just the errors» in the file,", "1: and in the second, output's in the file but errors «hit the terminal¦get discarded».", "+: 2>&1 «copies where stdout points right then¦follows stdout wherever it goes later»."]
  - swap: ["0: The «first¦second» command logs both streams;", "1: the «second¦first» logs output and leaves errors on the terminal,", "2: as redirections apply left to right."]
os/round-robin-quantum:
  - each: ["0: FCFS: «short jobs queue behind a long one¦long jobs get pre-empted by short ones»", "1: tiny slice → «switch overhead¦best throughput»", "2: huge slice → «laggy¦snappy» response"]
  - each: ["0: So with first come first served, uh, one big job «holds up all the little ones¦gets starved by later little ones».", "2: Make the slice too long and «everything's slow to respond¦everything deadlocks»,", "1: too short and you burn CPU on «context switches¦disk defragmenting».", "~: That first one's called the convoy effect."]
  - swap: ["0: Under FCFS quick jobs wait behind a big one.", "1: A very «short¦long» slice wastes time switching;", "2: a very «long¦short» one hurts response time."]
os/segmentation-fault:
  - each: ["0: segfault = touching «unmapped/forbidden¦swapped-out» memory", "1: usual bug: «NULL or dangling ptr deref¦integer divide by zero»", "2: OOB in a mapped page → «may not crash¦always crashes»"]
  - each: ["~: Honestly, a segfault is the good outcome, because at least you get a core dump to look at.", "0: It is what happens when the program «uses an address it has no mapping or permission for¦asks malloc for more memory than is free».", "1: Most of mine have come from «following a pointer that was null or already freed¦forgetting to free a pointer after using it».", "2: As for running off the end of an array, that «can go unnoticed if the memory there is mapped¦is caught every time by C's bounds checks».", "+: The signal you get is «SIGSEGV¦SIGKILL»."]
  - swap: ["0: It is an access to «unmapped¦mapped» or forbidden memory,", "1: often through a null pointer.", "2: Overruns into «mapped¦unmapped» memory may not crash."]
os/sendfile-zero-copy:
  - each: ["0: read/write copies «kernel > ur buffer > kernel¦disk > nic directly».", "1: sendfile «stays in kernel¦skips the page cache».", "2: tls lib needs the bytes «in userspace¦on disk» to encrypt"]
  - each: ["0: So with the loop, um, the data's copied «up into your process and back down¦once, never leaving the kernel».", "1: sendfile gets it to the socket «without touching user space¦through a bigger user buffer».", "2: But OpenSSL, like, can only encrypt what's in «the process's memory¦the network card's memory».", "+: Kernel TLS «avoids¦has» that problem."]
  - swap: ["0: The loop copies from «kernel¦user» space to a «user¦kernel» buffer and back.", "1: sendfile stays in «kernel¦user» space.", "2: A TLS library needs the bytes in «user¦kernel» memory to encrypt."]
os/shell-quoting:
  - each: ["0: Output is «Ada $name¦Ada Ada».", "1: In double quote variable «is replaced¦is not replaced»,", "2: in single quote «all stay as written¦only spaces stay as written»."]
  - each: ["2: Single quotes «switch off all expansion¦expand variables as well»,", "1: whereas double quotes «substitute the value¦keep the dollar sign as text».", "0: You get «Ada $name¦$name $name».", "+: The quotes are «removed before echo sees them¦passed on for echo to interpret»."]
  - swap: ["0: It prints Ada $name.", "1: «Double¦Single» quotes expand variables;", "2: «single¦double» quotes are literal."]
os/sigterm-vs-sigkill:
  - each: ["0: term «can be trapped to tidy up¦cant be trapped at all»,", "1: kill is «uncatchable, no cleanup¦catchable, runs cleanup».", "2: send «term first, -9 if it hangs¦-9 first, term if it hangs»"]
  - each: ["2: I'd, uh, start with «SIGTERM and only escalate after a grace period¦SIGKILL and only then follow with SIGTERM».", "0: SIGTERM lets the service «run a handler and exit gracefully¦pause until it's resumed»,", "1: and with SIGKILL it gets «no chance¦ten seconds» to catch it and clean up.", "+: Plain kill sends «SIGTERM¦SIGKILL»."]
  - swap: ["0: «SIGTERM¦SIGKILL» can be caught for a clean shutdown;", "1: «SIGKILL¦SIGTERM» cannot, so no cleanup.", "2: Send «SIGTERM¦SIGKILL» first, the other as a last resort."]
os/stack-vs-heap:
  - each: ["0: stack vars die when «the func returns¦the program exits»,", "1: heap stays til «u call free¦it goes out of scope».", "2: stack is quick cos «its just a pointer bump¦its in faster ram»"]
  - each: ["1: Heap stuff, uh, lives until «you free it yourself¦C's garbage collector runs».", "0: Locals on the stack go away «automatically on return¦only when you free them».", "2: And allocating there is just «moving the stack pointer¦searching a free list».", "~: Stacks are small, often eight megabytes."]
  - swap: ["0: «Stack¦Heap» memory goes when the function returns;", "1: «heap¦stack» memory lasts until freed.", "2: The «stack¦heap» is faster since allocation just moves a pointer."]
os/stdout-buffering:
  - each: ["0: tty → flushed «per newline¦per 8 KB»", "1: pipe → «Python saves up a block¦kernel waits till pipe is full»", "2: fix: «python -u¦python -O»"]
  - each: ["1: Writing to a pipe, stdout «collects several kilobytes before sending¦sends each character immediately».", "0: On a terminal it is «line-buffered¦block-buffered».", "2: Passing «flush=True¦end=\"\"» to print removes the delay.", "+: The lines are waiting inside «the process¦the kernel».", "~: Docker logs show the same symptom."]
  - swap: ["0: Stdout is «line¦block»-buffered on a terminal", "1: and «block¦line»-buffered on a pipe,", "2: so flush after each print."]
os/subprocess-pipe-deadlock:
  - each: ["0: pipe full → child's write «blocks¦is discarded»", "1: parent stuck in wait(), «not reading¦busy reading»", "2: fix: «p.communicate()¦p.wait(timeout=60)» drains as it runs"]
  - each: ["1: The parent waits for an exit «without ever reading¦while steadily draining» the pipe,", "0: and the child stalls as soon as «the pipe's buffer fills¦its own heap fills».", "2: Consume the output «while the child is running¦after the child has exited».", "+: A Linux pipe holds «about 64 KB¦as much as you write»."]
  - swap: ["0: The «child¦parent» blocks writing to a full pipe", "1: while the «parent¦child» waits for it to exit, not reading.", "2: Read as it runs, with communicate."]
os/thrashing:
  - each: ["0: workers' hot memory > «RAM¦L2 cache»", "1: time goes on «paging¦lock contention», not work", "2: fix: «fewer workers / more RAM¦more swap / more workers»"]
  - each: ["~: I did this to a Gunicorn box once, and it got so slow that I could barely log in to undo it.", "1: The machine is spending nearly all of its effort «shuffling pages to and from disk¦running the workers' own computations»,", "0: because what all those workers actively use adds up to «more than the physical memory¦less than the physical memory».", "2: I would «put the worker count back down, or buy memory¦double the workers again, or buy cores».", "+: Adding swap «will not cure¦will also cure» it, which people tend to find surprising."]
  - swap: ["0: The working set no longer fits in «RAM¦swap»,", "1: so the system moves pages rather than working.", "2: Cut workers or add «RAM¦swap», not «swap¦RAM»."]
os/tlb-and-huge-pages:
  - each: ["0: TLB is cache of «address translations¦program data».", "1: When miss, must «walk page tables, slow¦read from disk, slow».", "2: With huge page one entry cover «more¦less» memory, so less misses."]
  - each: ["2: Huge pages cut misses because «each entry spans far more memory¦the TLB gains far more entries».", "0: The TLB remembers recent «virtual-to-physical mappings¦branch outcomes»,", "1: and a miss costs «a walk through the page tables¦a segmentation fault».", "+: One 2 MB page replaces «512¦64» small ones.", "~: JVMs have a flag for them."]
  - swap: ["0: The «TLB¦page table» caches recent translations;", "1: a miss means a slow walk of the «page table¦TLB».", "2: Huge pages make each entry cover more, so fewer misses."]
os/user-vs-kernel-mode:
  - each: ["0: user mode: «no¦full» direct hardware/kernel memory access", "1: need disk → «syscall¦sudo»", "2: CPU flips to kernel mode, runs «kernel's handler¦your own code»"]
  - each: ["~: On x86 these are called rings, and in practice only two of the four get used.", "0: The point is that ordinary code «is kept away from devices and the kernel's memory¦runs at a lower clock speed to save on power».", "1: When it wants something like a disk read, it has to «ask by making a system call¦write to the controller itself».", "2: At that moment the processor «raises its privilege and runs the kernel's routine¦stays unprivileged and runs the kernel's routine», and then comes back.", "+: Programs run by root are «still in user mode¦always in kernel mode»."]
  - swap: ["0: «User¦Kernel» mode blocks direct hardware access.", "1: A program makes a system call,", "2: and the CPU enters «kernel¦user» mode to run the handler."]
os/virtual-memory-basics:
  - each: ["0: Every process have «own¦one common» virtual address space.", "1: «Page tables¦Inode tables» map it to real RAM.", "2: So one process «cannot¦can freely» touch memory of other."]
  - each: ["0: That address is virtual, and the address space is «private to each process¦shared by all processes».", "1: «The MMU uses page tables¦The compiler uses symbol tables» to find the physical frame.", "2: The gain is that programs «cannot corrupt¦can directly read» each other's data.", "+: Virtual memory is «not the same as¦another name for» swap."]
  - swap: ["0: Each process has its own «virtual¦physical» address space,", "1: and page tables turn «virtual¦physical» addresses into «physical¦virtual» ones,", "2: which isolates processes."]
os/zombie-vs-orphan:
  - each: ["0: Zombie is «finished¦still running», but parent not read its exit code.", "1: Orphan is alive and its «parent¦child» died.", "2: Zombie go away when «parent call wait¦you send SIGKILL»."]
  - each: ["1: An orphan «keeps running after its parent has gone¦has exited before its parent noticed».", "0: A zombie is dead, with «an exit status nobody has collected¦a thread still burning CPU».", "2: It vanishes when the parent calls «waitpid¦fork».", "+: Orphans are «adopted¦killed» by init.", "~: ps shows zombies as defunct."]
  - swap: ["0: «A zombie¦An orphan» has exited with its status uncollected;", "1: «an orphan¦a zombie» runs on after its parent exits.", "2: The parent's wait clears «a zombie¦an orphan»."]
