# Model-written and model-labelled.
go/append-aliasing:
  - {kind: phone, marks: "+++", answer: "a is 1 9 3, b is 1 9. theres still room in the same underlying array so 9 lands on the 2. slices.Clone it first"}
  - {kind: plain, marks: "+++", answer: "You see [1 9 3] and [1 9], since a[:1] still has capacity three and the append reuses a's memory. Append to a[:1:1] instead."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "[1 2 3] [1 9]. append always gives u a brand new array so a is already safe"}
go/append-growth:
  - {kind: non-native, marks: "+++", answer: "It takes new bigger memory and moves all there. In average still constant per element. If size is known, give it as third argument to make."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It moves all to new array, always exactly double at any size. In average constant per element. Give capacity to make for avoiding it."}
  - {kind: half, marks: "+..", answer: "Go is creating bigger array and old items are moved inside."}
go/array-vs-slice:
  - {kind: terse, marks: "++++", answer: "Array: size baked into type, whole contents duplicated on a call. Slice: growable window onto an array, only ptr/len/cap passed, same data underneath."}
  - {kind: false-claim, marks: "++x+", untrue: true, misconception: 0, answer: "Array: size baked into type, passed as a pointer like in C. Slice: growable window onto an array, only ptr/len/cap passed, same data underneath."}
  - {kind: half, marks: "++..", answer: "Array size set at compile time. Slice is a growable window onto one."}
go/benchmarks:
  - {kind: spoken, marks: "++", answer: "That's like one cycle, so the optimiser's thrown the call away since nobody uses it. Store the output in a package variable."}
  - {kind: phone, marks: "++", answer: "dead code elimination, ur timing nothing. switch to for b.Loop()"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "So the timer's just too coarse for the number of runs. Crank up the iterations with benchtime and you'll get the real figure."}
go/blocking-syscalls:
  - {kind: spoken, marks: "++", answer: "Sockets get registered with epoll and the goroutine sleeps without holding a thread. Disk can't do that, each read ties one up in the kernel, so Go spawns more."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "Disk reads go through epoll, so they don't hold a thread, whereas each socket wait ties one up in a blocking syscall."}
  - {kind: half, marks: "+.", answer: "So for the network there's the netpoller, goroutines just get parked and the thread moves on. Disk, I'm not sure."}
go/bounded-workers:
  - {kind: phone, marks: "++", answer: "spin up 50 goroutines all pulling urls off one chan, close it when fed, then wg.Wait()"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "50 goroutines pulling urls off one chan, then wg.Wait(). setting GOMAXPROCS to 50 would cap the open requests too"}
  - {kind: half, marks: "+.", answer: "buffered chan of 50 tokens, grab one before each fetch and give it back after"}
go/break-in-select:
  - {kind: spoken, marks: "+++", answer: "Ah, that only gets you out of the select, so round you go, and Done's closed so it fires instantly every time. Just return there."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "That only gets you out of the select, and Done's closed so it fires instantly every time round. Just return, since Go doesn't have labelled breaks."}
  - {kind: half, marks: "+.+", answer: "Yeah, break applies to the select there, not the for. I'd stick a label on the loop and break to that."}
go/channel-vs-mutex:
  - {kind: terse, marks: "++", answer: "Data stays put, many touch it: lock. Data travels, as in pipelines or job queues: channel."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Common map or counter: mutex. Pipelines, passing jobs along: channel, which uses no locks internally."}
  - {kind: half, marks: "+.", answer: "Mutex for protecting a struct's fields that many goroutines update."}
go/closed-channel:
  - {kind: spoken, marks: "+++", answer: "So reading's fine, you get whatever's left and after that just zeros and false. Writing blows up with a panic, and same for a second close."}
  - {kind: spoken, marks: "+++", answer: "Um, two of those panic, the send and the repeat close. The read doesn't, it hands over leftovers, then the type's default straight away."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "So close throws away what's queued, and reading after that panics. Sends just get ignored, and closing twice is a harmless no-op."}
go/concurrent-map:
  - {kind: non-native, marks: "+++", answer: "Two requests modify same map in same time with no lock. Runtime aborts directly, is not normal panic, so middleware cannot intercept. Put RWMutex for reads and writes."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 1, answer: "Two requests modify same map with no lock. Runtime aborts directly, is not normal panic, so cannot be intercepted. Lock only the writes, reading is safe without."}
  - {kind: half, marks: "+.+", answer: "Many handlers are changing one map together without protection. I will add mutex around every use."}
go/context-cancellation:
  - {kind: phone, marks: "+++", answer: "passes stop signals + time limits to everything u call. ur code has to listen on Done itself. cancel frees the timer so it doesnt hang around"}
  - {kind: spoken, marks: "+++", answer: "It's how a caller tells everything below it to give up, or by when. You poll ctx.Err in your loop. And cancelling cleans up what it's holding in the parent."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "its a goroutine handle. runtime kills the goroutine for u on cancel, no checks needed. calling cancel on success is what commits the result"}
go/copied-mutex:
  - {kind: plain, marks: "++", answer: "Every invocation gets a duplicate of the struct, lock included, so nobody excludes anybody. Declare the methods on *T."}
  - {kind: phone, marks: "++", answer: "each caller is locking a diff mutex cos the struct is passed by value. change to func (s *Store)"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "A mutex is a reference, so all the calls do share one lock. It is just too weak for maps, and switching to RWMutex fixes that."}
go/counter-race:
  - {kind: non-native, marks: "++", answer: "Plus plus is load, add, store. Two of them load same number, so one increase disappear. I put Lock and Unlock around."}
  - {kind: terse, marks: "++", answer: "Interleaved read then write clobbers increments. atomic.Int64 with Add(1)."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The n++ is one statement so is atomic, only scheduler is dropping some goroutines. Make GOMAXPROCS bigger and it is fixed."}
go/defer-in-loop:
  - {kind: terse, marks: "++", answer: "Nothing closes until the enclosing func exits. Wrap each pass in its own func."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Nothing closes until the enclosing func exits. Wrap each pass in its own func. Go 1.22 made defers per-iteration, though."}
  - {kind: half, marks: ".+", answer: "Drop the defer, call Close directly at the end of each pass."}
go/defer-order:
  - {kind: plain, marks: "+++", answer: "2, then 1. Defers unwind like a stack, and each one took a snapshot of x on the line where it was written."}
  - {kind: phone, marks: "+++", answer: "2 1. latest defer goes first, and args get frozen when u hit the defer line"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "You get 3 and 3. The calls run in the order written, and both read x when the function exits."}
go/embedding:
  - {kind: terse, marks: "+++", answer: "Animal's. Speak only ever receives the inner struct; no virtual dispatch. Pass a Sounder interface instead."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Animal's. Speak only receives the inner struct. Use a Sounder interface. A Dog is still directly assignable to an Animal variable."}
  - {kind: half, marks: "+..", answer: "The Animal one runs, not the Dog one."}
go/errgroup:
  - {kind: spoken, marks: "++", answer: "So tasks can actually fail, and you get the earliest failure back from Wait. Plus the shared ctx gets cancelled right then, so the rest can bail."}
  - {kind: non-native, marks: "++", answer: "When one task fails, others receive cancel by the context, and in the end Wait gives me this first error."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "So it gathers up all of the errors into a list for you, and a failure never cancels anything, it just retries that task."}
go/error-wrapping:
  - {kind: non-native, marks: "+++", answer: "%w puts old error inside new one so we can unwrap. Is asks if exactly this error is somewhere inside. As looks by type and fills my variable."}
  - {kind: terse, marks: "+++", answer: "%w nests the original, retrievable later. Is: sentinel like io.EOF anywhere down the chain. As: pulls out a *PathError or whichever type."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "%w records stack trace and throws away the original. Is checks the type of error, and As compares the text of messages."}
go/escape-analysis:
  - {kind: spoken, marks: "++", answer: "Yeah, totally fine, unlike C. The compiler spots that it's still needed after the call and heap allocates it, otherwise it stays on the stack."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Yeah, totally fine. The compiler spots that it outlives the call and heap allocates it, and then reference counting frees it later."}
  - {kind: half, marks: "+.", answer: "Yeah, that's fine in Go, constructors do it all the time."}
go/flag-visibility:
  - {kind: plain, marks: "+++", answer: "The loop might never end, or might find data unwritten. Without synchronisation the compiler and CPU may reorder or cache those accesses. Make ready an atomic.Bool."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "The loop might never end, since without synchronisation nothing orders those accesses. Make ready an atomic.Bool, or mark it with Go's volatile keyword."}
  - {kind: half, marks: "..+", answer: "I would replace the bool with a channel which the writer closes."}
go/garbage-collector:
  - {kind: non-native, marks: "++", answer: "It colours everything reachable from roots, then cleans the rest. Mostly it works in parallel with my code, only two very small stops."}
  - {kind: terse, marks: "++", answer: "Tricolour mark-sweep. Runs alongside the app; sub-millisecond halts."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It is counting references for each object, and the program is frozen during all the collection."}
go/gc-assist:
  - {kind: phone, marks: "++", answer: "if u allocate mid gc the runtime drafts ur goroutine into marking. make less garbage, pool the buffers"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "allocate mid gc and ur goroutine gets drafted into marking. make less garbage. calling runtime.GC() every request speeds it up too"}
  - {kind: half, marks: ".+", answer: "id find the hot spots that allocate most and reuse buffers there"}
go/generics-vs-interfaces:
  - {kind: plain, marks: "++", answer: "When one algorithm, say Max or a stack, should work for many types and give back the same type without casts. The tilde also allows things like type Age int."}
  - {kind: phone, marks: "++", answer: "generics for stuff like Set[T] where u want the exact type kept, no assertions. ~int = int plus anything defined on top of it"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Always prefer type parameters, since their purpose is faster method calls. The tilde means roughly an integer, so int8, int32 and int64."}
go/gogc:
  - {kind: plain, marks: "++", answer: "The next cycle comes when the heap is twice what survived the last. A higher value costs RAM but spends less processor time collecting."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "The next cycle comes when the heap is twice what survived the last. A higher value saves RAM but spends more processor time collecting."}
  - {kind: half, marks: ".+", answer: "Turning it up means a bigger footprint in exchange for less time spent collecting."}
go/gomaxprocs-quota:
  - {kind: non-native, marks: "+++", answer: "It sees all machine, so 64. They burn the allowance very quick, then cgroup freezes process for rest of period. Put it to 2, or automaxprocs."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It is 64. They burn the allowance quick and cgroup freezes process. Put it to 2, then only two goroutines can exist."}
  - {kind: half, marks: "+.+", answer: "By default is 64, like the host. We should configure it as 2."}
go/goroutine-panic:
  - {kind: non-native, marks: "+++", answer: "All the server goes down. The recover of handler sees only his own stack. New goroutine must have own defer with recover at top."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "Only this goroutine dies, server continues. The recover of handler sees only his own stack. New goroutine must have own defer with recover."}
  - {kind: half, marks: "+..", answer: "It will kill complete application, not only this one request."}
go/goroutine-vs-thread:
  - {kind: terse, marks: "++", answer: "Go itself juggles thousands over a handful of kernel threads. Stack begins around 2KB and expands, versus fixed megabytes."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Go juggles thousands over a handful of kernel threads. Stacks begin at 2KB and expand. Each goroutine gets its own private heap."}
  - {kind: half, marks: "+.", answer: "Go does its own switching between them, lots of them riding on a handful of kernel threads."}
go/graceful-shutdown:
  - {kind: plain, marks: "++", answer: "The serve call unblocks the moment shutdown starts, so the process quits mid-drain. Block main on a channel that is closed once Shutdown completes."}
  - {kind: terse, marks: "++", answer: "ErrServerClosed comes back immediately, main quits early. Serve in the goroutine, Shutdown in main."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "ListenAndServe does wait for active requests, but Shutdown kills them. Call srv.Close instead, which is the graceful one."}
go/http-client-timeout:
  - {kind: phone, marks: "++", answer: "out of the box it'll wait forever. make ur own http.Client w Timeout 10s"}
  - {kind: non-native, marks: "++", answer: "DefaultClient has no limit for how long to wait answer. I use NewRequestWithContext and WithTimeout."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "default timeout is 30s but it keeps auto retrying. turn on tcp keepalive and itll drop the call"}
go/http-middleware:
  - {kind: non-native, marks: "++", answer: "It is interface with one method, ServeHTTP(w, r). Middleware is function which receives next and gives new handler, doing something and then calling next."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It is interface with ServeHTTP(w, r). Middleware receives next and gives new handler around it. Server runs handlers one by one, so no locks needed."}
  - {kind: half, marks: "+.", answer: "Any type which is having ServeHTTP with writer and request."}
go/implicit-interfaces:
  - {kind: non-native, marks: "++", answer: "It is enough to have same methods, nothing to declare. Better to put interface in the package which is calling it."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "It is enough to have same methods, nothing to declare. Interface should always be in the package of implementation, not of the caller."}
  - {kind: half, marks: "+.", answer: "Like duck typing, if struct has all these methods then it fits automatically."}
go/interface-comparison:
  - {kind: phone, marks: "+++", answer: "builds ok then panics, u cant == slices and thats whats inside. use reflect.DeepEqual"}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 1, answer: "compiler rejects it, u cant == slices and thats whats inside. use reflect.DeepEqual"}
  - {kind: half, marks: "..+", answer: "not sure what it does but id go with slices.Equal on the actual slices"}
go/internal-packages:
  - {kind: phone, marks: "++", answer: "only stuff in the tree above that folder, ie rooted at its parent, can import it. so u can refactor freely w/o outsiders depending on it"}
  - {kind: false-claim, marks: "x+", untrue: true, misconception: 0, answer: "just a naming convention, anyone can still import it. marks shared helpers as not public api so u can refactor"}
  - {kind: half, marks: "+.", answer: "go refuses imports of it from outside the parent folder"}
go/json-absent-vs-zero:
  - {kind: terse, marks: "++", answer: "Omitted defaults to false, indistinguishable from sent false. *bool, skip when nil."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Omitted defaults to false, indistinguishable from sent false. *bool, skip when nil. An omitempty tag alone would fix decoding too."}
  - {kind: half, marks: "+.", answer: "Bool just stays at its default, false, when the key's not sent."}
go/json-large-number:
  - {kind: plain, marks: "++", answer: "Untyped decoding stores it as a double, which rounds anything that long. Unmarshal into a struct with an int64."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "Untyped decoding stores it as a double, which rounds anything that long. Casting that value to int64 afterwards brings the digits back."}
  - {kind: half, marks: "+.", answer: "It went through floating point, which only has about sixteen digits."}
go/json-unexported:
  - {kind: non-native, marks: "+++", answer: "Only Name with Ada comes out. Small letter means private, json package cannot see. Write Age int `json:\"age\"`."}
  - {kind: phone, marks: "+++", answer: "{\"Name\":\"Ada\"}, lowercase = private so its left out. capitalise it + tag json:\"age\""}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It prints empty object because tags are missing. Keep the field as age, only add json tag and it will appear."}
go/loop-variable-capture:
  - {kind: spoken, marks: "++", answer: "Old Go, three three three, there's a single i they all point at. Since 1.22 you get a new i per pass, so zero, one, two."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "Old Go made a new i per pass, so zero, one, two. Since 1.22 there's a single shared i, so three three three."}
  - {kind: half, marks: ".+", answer: "I know on 1.22 it's zero, one, two, since every pass gets its own i. Not sure about earlier."}
go/main-exits:
  - {kind: phone, marks: "++", answer: "main finishes and takes the whole process down before it gets a turn. wg.Add, Done, Wait"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "main finishes and takes the process down before it prints, tho the goroutines defers still get run on exit. use a waitgroup"}
  - {kind: half, marks: "+.", answer: "process is already over once main hits the end, goroutine never got a turn"}
go/make-vs-new:
  - {kind: spoken, marks: "++", answer: "New gets you blank storage for any type and hands back its address. Make's just for maps, slices and channels, and sets them up so they're usable."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "New hands back the address of a zeroed value, and that's always on the heap. Make sets up maps, slices and channels so they're usable."}
  - {kind: half, marks: ".+", answer: "So make is what you call to get a working map or channel or slice. New I never really use."}
go/map-order:
  - {kind: terse, marks: "++", answer: "Range over a map is shuffled on purpose. Pull keys into a slice, sort, walk that."}
  - {kind: spoken, marks: "++", answer: "You just can't count on what sequence the entries come out in, so I'd alphabetise the keys first and look each one up."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Maps iterate in insertion order, so it's the GC interfering. Presize the map and it's stable."}
go/map-struct-field:
  - {kind: non-native, marks: "++", answer: "From map you receive only copy, it has no address to write. Do p := m[\"a\"], change p.X, then m[\"a\"] = p."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Map value has no address to write. Take it out, change, assign again. With slice of structs is the same compile error."}
  - {kind: half, marks: ".+", answer: "I change the type to map[string]*Point and then it compiles."}
go/memory-limit:
  - {kind: terse, marks: "+++", answer: "GC waits for 2x live, 1.2GB. GOMEMLIMIT around 900MiB. Too close and it collects nonstop, eating CPU."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "GC waits for 2x live, 1.2GB. GOMEMLIMIT around 900MiB. Hard cap, so near it allocations simply fail."}
  - {kind: half, marks: ".+.", answer: "Set GOMEMLIMIT to about 90% of the container."}
go/method-sets:
  - {kind: spoken, marks: "+++", answer: "So on the direct call the compiler quietly adds the ampersand. But Save belongs to star User, plain User doesn't have it for interface purposes. Hand over &u."}
  - {kind: non-native, marks: "+++", answer: "Compiler rewrites call as (&u).Save(). For interface, only pointer type counts as having this method. So var s Saver = &u."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "Well, User and star User have the same methods, so it's the interface side that's off. You declare it as a pointer to Saver and it works."}
go/mod-and-sum:
  - {kind: terse, marks: "++", answer: "mod: module name plus needed libraries and versions. sum: hashes, to catch tampered downloads."}
  - {kind: spoken, marks: "++", answer: "One's your list of what you depend on and at which version, that's go.mod, and go.sum fingerprints them so you know you got the same bytes."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "mod: compiler flags only. sum: picks which dependency versions get built."}
go/mutex-reentry:
  - {kind: terse, marks: "+++", answer: "Hangs on itself. No recursive locking in Go. Split out a private lock-free version, call that while holding it."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Hangs on itself. No recursive locks in Go; the runtime always detects and reports this. Split out a private version assuming the lock's held."}
  - {kind: half, marks: "++.", answer: "Stuck permanently. Go's locks aren't recursive, even for the owner."}
go/named-result-defer:
  - {kind: spoken, marks: "+++", answer: "Six. So three goes into n, then the deferred bit doubles it, and only then do we actually leave the function."}
  - {kind: terse, marks: "+++", answer: "n = 3, defer runs n *= 2, caller sees 6."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "Three. The defer goes first, while n's still zero, so doubling does nothing, and then the return puts three in."}
go/nil-channel:
  - {kind: terse, marks: "++", answer: "Both hang permanently. Nil out an exhausted input and select stops considering that branch."}
  - {kind: plain, marks: "++", answer: "Neither operation ever completes, so when merging streams I assign nil to the one that ended and its branch never fires again."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Both panic with nil dereference. Handy for catching uninitialised channels early."}
go/nil-map:
  - {kind: spoken, marks: "+++", answer: "The lookup's fine, you get zero. The assignment, that one panics. You need m equals make of that map type first."}
  - {kind: swapped, marks: "xx+", untrue: true, misconception: 0, answer: "The lookup panics because it's nil, while the assignment on its own would be fine. I'd call make first anyway."}
  - {kind: half, marks: ".++", answer: "Um, the last line blows up at runtime, so you'd create it with make beforehand."}
go/nil-vs-empty-slice:
  - {kind: terse, marks: "++", answer: "len 0 either way, append fine on either. Marshalled: null for nil, [] for empty."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "len 0 either way, append fine on either. Marshalled: [] for nil, null for empty."}
  - {kind: half, marks: "+.", answer: "No difference for len or append: zero, and both grow fine."}
go/package-init:
  - {kind: plain, marks: "+++", answer: "Dependencies are fully set up first, then globals, then init, and main last. An underscore import just triggers a package's init, such as registering a SQL driver."}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "Dependencies are set up first, then init, then globals get their values, and main last. An underscore import just triggers init, such as registering a SQL driver."}
  - {kind: half, marks: "..+", answer: "The underscore pulls in something like a database driver purely so that it registers itself."}
go/panic-vs-error:
  - {kind: plain, marks: "+++", answer: "Things that can ordinarily go wrong, like a missing file, are errors. Panics are for bugs that should never happen. Recover has an effect only inside a defer."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Ordinary failures like a missing file are errors, and panics are for bugs. Recover must be inside a defer, and execution then continues from the line that panicked."}
  - {kind: half, marks: "++.", answer: "A missing file or bad request gets an error, while a panic means the code itself has a bug."}
go/pprof-profiles:
  - {kind: spoken, marks: "+++", answer: "Day one, thirty seconds of CPU sampling. Day two, I'd diff a couple of heap snapshots. And for the hangs, dump all the goroutine stacks."}
  - {kind: terse, marks: "+++", answer: "In that order: cpu, heap (inuse_space), goroutine."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "So for memory you want threadcreate, and for the stuck requests the CPU profile, since that shows where they're sitting waiting."}
go/preemption:
  - {kind: terse, marks: "++", answer: "Pre-1.14 yes: could only be switched out at calls. Since then no, SIGURG kicks it off after about 10ms."}
  - {kind: spoken, marks: "++", answer: "It used to, since a goroutine had to reach a call to give way. Nowadays the runtime just interrupts it with a signal."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Pre-1.14 no, signals interrupted it. 1.14 went cooperative, so loops now need runtime.Gosched."}
go/race-detector:
  - {kind: plain, marks: "+++", answer: "Two goroutines hit the same location with nothing ordering them, and one is modifying it. Use go test -race. Passing says nothing about paths the tests never took."}
  - {kind: false-claim, marks: "++x", untrue: true, misconception: 0, answer: "Two goroutines hit the same location with nothing ordering them, one modifying it. Use go test -race, which analyses the source statically, so passing proves there are none."}
  - {kind: half, marks: ".+.", answer: "I would turn on the -race flag for the test suite in CI."}
go/range-copy:
  - {kind: phone, marks: "+++", answer: "still 1 2, ur only multiplying a temp copy. do for i := range xs { xs[i] *= 10 }"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "still 1 2, x is a temp copy. use xs[i] *= 10. if they were structs itd update in place tho"}
  - {kind: half, marks: "++.", answer: "[1 2], x just holds a duplicate of the value"}
go/reader-contract:
  - {kind: spoken, marks: "++", answer: "One, you might only get part of the buffer filled, so slice to n. Two, you can get bytes and EOF in the same call, and they're dropping those."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "You might only get part of the buffer filled, so slice to n. And EOF isn't a real failure, though with any error n's guaranteed to be zero."}
  - {kind: half, marks: "+.", answer: "Well, it ignores the count. You could get three bytes and the rest is junk."}
go/receivers:
  - {kind: phone, marks: "++", answer: "value = method works on a duplicate, pointer = the real thing. need pointer if u wanna modify fields"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "value gets a full deep copy incl any maps inside, pointer is the real thing. need pointer to modify fields"}
  - {kind: half, marks: ".+", answer: "go with pointer whenever the method has to update the struct"}
go/request-context-background:
  - {kind: non-native, marks: "++", answer: "When handler is finished, net/http cancels this context, but goroutine still works. I take context.Background with own timeout."}
  - {kind: terse, marks: "++", answer: "Request ctx dies as ServeHTTP exits. Wrap in WithoutCancel, add a fresh deadline."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It is cancelled only when client disconnects. I make child from r.Context() with longer timeout, so it survives the parent."}
go/response-body:
  - {kind: spoken, marks: "+++", answer: "Each response is hogging its socket until you deal with the body. So copy it all to io.Discard, then Close, and it can be used again."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Each response hogs its socket until you deal with the body. Drain it and close it, and put that defer before the error check, resp is never nil."}
  - {kind: half, marks: ".+.", answer: "Oh, they've forgotten the defer resp.Body.Close, I'd add that."}
go/rwmutex-recursion:
  - {kind: terse, marks: "+++", answer: "Writer slips in between, stuck behind outer RLock. Inner RLock queues behind that writer. Cycle. Drop the inner one."}
  - {kind: spoken, marks: "+++", answer: "So the writer can't go until my outer read is released, and my inner read can't go while a writer's queued. I'd only lock at the top level."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "Readers always get priority, so the inner RLock succeeds and the writer just starves. Add a sleep between the RLocks."}
go/scheduler-gmp:
  - {kind: phone, marks: "+++", answer: "g goroutine, m kernel thread, p = slot w a local queue that m must hold to execute. when empty it nicks half of another p's queue"}
  - {kind: non-native, marks: "+++", answer: "G is goroutine, M is real thread, P is like permit for running Go code, with own queue. If nothing to do, it takes goroutines from neighbours."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "g is the gc, m is memory, p is a physical core its pinned to. with no work it just exits"}
go/select-basics:
  - {kind: plain, marks: "+++", answer: "With several available it is a coin toss. With none it sits there until one is, except that a default gets taken immediately instead."}
  - {kind: false-claim, marks: "x++", untrue: true, misconception: 0, answer: "With several available it takes the topmost. With none it sits there until one is, except that a default gets taken immediately instead."}
  - {kind: half, marks: "+..", answer: "If more than one could go ahead, Go tosses a coin between them."}
go/shadowing:
  - {kind: phone, marks: "+++", answer: "0. the := made a second n that only lives in the if. var err error then n, err = Atoi"}
  - {kind: non-native, marks: "+++", answer: "Zero, because inside braces is born another n which hides first. Declare err before and remove the colon."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "prints 7 already, := reuses the outer n since err is the only new var"}
go/sql-db-pool:
  - {kind: terse, marks: "+++", answer: "Pool, not one connection. Abandoned result sets each keep one checked out until none are left. defer rows.Close()."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "One single connection. Abandoned result sets keep it checked out, so later queries wait for ever. defer rows.Close()."}
  - {kind: half, marks: "+.+", answer: "Handle to a shared pool of connections. Always defer rows.Close()."}
go/stack-growth:
  - {kind: plain, marks: "++", answer: "It gets moved into a new block twice the size. Recursing without end hits the cap, about a gigabyte, and the process dies."}
  - {kind: phone, marks: "++", answer: "runtime allocs a bigger one n moves the frames over. infinite recursion = crash w stack overflow at the max"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Stacks are fixed, so the goroutine is paused until there is room. Endless recursion just runs for ever thanks to tail calls."}
go/static-binary:
  - {kind: terse, marks: "++", answer: "Needs glibc's ld.so, absent from scratch. Rebuild with cgo off."}
  - {kind: spoken, marks: "++", answer: "The thing it can't find is actually the dynamic linker, because net pulled in libc. Set CGO_ENABLED to zero when you compile."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Image lacks the Go runtime. Install Go in the container."}
go/string-bytes-runes:
  - {kind: plain, marks: "+++", answer: "5 4. The first figure is bytes, and é needs two of them. Looping gives whole code points along with the byte position where each starts."}
  - {kind: false-claim, marks: "++x", untrue: true, answer: "5 4. The first figure is bytes, and é needs two of them. Looping with range gives the five raw bytes one at a time."}
  - {kind: half, marks: "++.", answer: "Five and four, because len measures bytes and é occupies two."}
go/strings-builder:
  - {kind: non-native, marks: "++", answer: "String cannot be changed, so every time all old text is copied to new one, n squared. Better WriteString on a strings.Builder."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Every time all old text is copied to new string. Better strings.Builder, or s = fmt.Sprintf with s and piece, which also avoids the copy."}
  - {kind: half, marks: ".+", answer: "For this I always take strings.Builder, it is much more fast."}
go/struct-padding:
  - {kind: plain, marks: "+++", answer: "24. The int64 must start on a multiple of eight, so seven filler bytes follow each bool. Declaring b, a, c gives 16."}
  - {kind: false-claim, marks: "x++", untrue: true, answer: "32. The int64 must start on a multiple of eight, so filler bytes are added. Declaring b, a, c shrinks it."}
  - {kind: half, marks: "++.", answer: "It comes to 24, because filler is inserted to keep things on eight-byte boundaries."}
go/subslice-retention:
  - {kind: terse, marks: "++", answer: "20 bytes still point into the 10MB, so none is freed. bytes.Clone before caching."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "20 bytes still point into the 10MB, so none is freed. Reslice as b[:20:20] to release the rest."}
  - {kind: half, marks: "+.", answer: "GC can't free the big buffer while any piece is referenced."}
go/sync-once:
  - {kind: phone, marks: "++", answer: "ur func fires one time total no matter who calls. everyone else is held up til its done"}
  - {kind: swapped, marks: "+x", untrue: true, answer: "func fires one time total no matter who calls. everyone else returns straight away while its still going"}
  - {kind: half, marks: "+.", answer: "init code gets executed a single time even w loads of goroutines"}
go/sync-pool:
  - {kind: phone, marks: "++", answer: "recycling scratch buffers so gc has less to do. gc can wipe it whenever, conns would vanish without being closed"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "recycles scratch buffers to cut allocs, Get zeroes them for u. gc can wipe it whenever so no good for conns"}
  - {kind: half, marks: "+.", answer: "lets u recycle short lived buffers instead of allocating new ones"}
go/table-tests:
  - {kind: phone, marks: "++", answer: "slice of structs w input + want, one loop asserts them all. t.Run gives each row its own name so u can run just that one"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "slice of input + want, one loop asserts them all. t.Run gives each row its own named test and runs them in parallel by default"}
  - {kind: half, marks: "+.", answer: "u list the inputs and expected outputs and run the same assert over each"}
go/time-equality:
  - {kind: plain, marks: "++", answer: "The operator looks at the raw struct, including the zone pointer and a monotonic part lost in the round trip. Write t1.Equal(t2)."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The operator looks at the raw struct, including zone pointer and monotonic part. Write t1.Equal(t2), which ignores differences under a second."}
  - {kind: half, marks: ".+", answer: "Times should be checked with t1.Equal(t2) rather than the operator."}
go/timeout-leak:
  - {kind: spoken, marks: "++", answer: "So when the timer wins, we walk away, and that goroutine's stuck offering its result to no one. Just make the channel capacity one."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "When the timer wins we walk away and that goroutine's stuck offering its result to no one. So close the channel on timeout, that releases it safely."}
  - {kind: half, marks: "+.", answer: "Right, on the slow path the function's already left, so the worker hangs at its send, permanently."}
go/type-assertion:
  - {kind: non-native, marks: "++", answer: "First one makes panic. Second is safe, s becomes \"\" and ok is false."}
  - {kind: false-claim, marks: "+x", untrue: true, answer: "First one makes panic. Second is safe, ok is false and s becomes the number as text."}
  - {kind: half, marks: "+.", answer: "Without ok, program will panic because type is not matching."}
go/typed-nil:
  - {kind: non-native, marks: "+++", answer: "False. Interface is pair of type and value, and here type part is filled with *PathError. When all is OK, write explicitly return nil."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "False. Interface is pair and its type part is filled. When all is OK write explicitly return nil. Also Go forbids to call any method on nil pointer."}
  - {kind: half, marks: "+..", answer: "Output is false, I met this before but reason I don't remember."}
go/unbuffered-send:
  - {kind: phone, marks: "+++", answer: "crashes w deadlock, line 2 is stuck til someone reads and the reader is line 3. do make(chan int, 1)"}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "deadlock. the send goes thru fine but the receive is what gets stuck cos it came too late. put the send in a go func"}
  - {kind: half, marks: "+..", answer: "pretty sure it dies with that all goroutines asleep msg"}
go/version-selection:
  - {kind: phone, marks: "+++", answer: "1.4, lowest one that keeps both happy. v2 is imported as lib/v2 so counts as a diff module"}
  - {kind: false-claim, marks: "xx+", untrue: true, misconception: 0, answer: "1.9, go always grabs the newest compatible. v2 is imported as lib/v2 so counts as a diff module"}
  - {kind: half, marks: "++.", answer: "1.4.0, takes the biggest version anyone actually asked for"}
go/waitgroup-add:
  - {kind: spoken, marks: "++", answer: "Well, the parent can sail right past Wait because nobody's been scheduled and registered yet. Move the Add up, just above the go line."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The parent can sail past Wait as nobody's registered yet. Move Add above the go line. Also, you know, Add only ever accepts one as its argument."}
  - {kind: half, marks: ".+", answer: "Yeah, I'd ask them to move that Add out, so it sits above the go line."}
go/who-closes:
  - {kind: non-native, marks: "++", answer: "I make extra goroutine, it is waiting until all five are done and then do close. Without this, consumer stay stuck in loop always."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Extra goroutine waits until all five are done and then do close. Without this, consumer is stuck always. Go permits only the creator goroutine to close a channel."}
  - {kind: half, marks: ".+", answer: "If no one is closing, the loop of consumer never finish, it waits and waits."}
go/zero-values:
  - {kind: plain, marks: "++", answer: "Go fills in a default according to the type, never garbage: 0, \"\" and nil respectively."}
  - {kind: false-claim, marks: "+x", untrue: true, misconception: 1, answer: "Go fills in a default according to the type: 0 for the int, and nil for both the string and the pointer."}
  - {kind: half, marks: "+.", answer: "Every type has a well-defined default, and the variable starts with that."}
