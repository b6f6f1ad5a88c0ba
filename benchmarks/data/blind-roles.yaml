# Model-written and model-labelled, by a writer that gave no training data. For measuring only.
cpp/aba-problem:
  - {kind: right, marks: "++", answer: "Another thread pops A, frees it and pushes a new node at the same address, so your CAS passes with a stale next. Use hazard pointers."}
  - {kind: right, marks: "++", answer: "Head goes from A to B and back to A and the compare can't tell. Pair the pointer with a version counter."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "It's memory reordering, and seq_cst prevents it."}
  - {kind: incomplete, marks: "+.", answer: "The head can change and then come back to the same address."}
cpp/atomic-compound-update:
  - {kind: right, marks: "++", answer: "That's an atomic read and then an atomic write, and another thread can slip between. Use n.fetch_add(1)."}
  - {kind: phone, marks: "++", answer: "seperate load n store. use ++n"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Any statement on an atomic is atomic, so just add volatile."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The load and store are separate, which is undefined behaviour. Use fetch_add."}
cpp/condition-variable-predicate:
  - {kind: right, marks: "++", answer: "You can wake spuriously, so you must recheck. wait unlocks the mutex while asleep and relocks before returning."}
  - {kind: phone, marks: "++", answer: "spurious wakeups. mutex released during wait then reacquired"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "The predicate is for speed, and the mutex stays locked throughout."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "A wake-up doesn't mean the condition's true. The mutex is dropped and retaken. Notifications with no waiter are queued for later."}
cpp/const-vs-constexpr:
  - {kind: right, marks: "+++", answer: "const can be set from a runtime value, constexpr must be known when compiling. A constexpr function runs at either time, depending on the call."}
  - {kind: right, marks: "+++", answer: "const only means unchangeable, even if computed at runtime. constexpr demands a compile-time constant. The functions can be evaluated during compilation or called normally."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "They're identical, both set at link time, and constexpr functions always run in the compiler."}
  - {kind: incomplete, marks: "++.", answer: "const may be initialised at run time, while constexpr needs a compile-time value."}
cpp/constructor-throws:
  - {kind: right, marks: "+++", answer: "The object's destructor never runs, but the string's does. Nobody deletes the array, so it leaks."}
  - {kind: phone, marks: "+++", answer: "only string member dtor runs, not the class one. array leaks"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "The class destructor runs and frees the array."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "The string is destroyed, the class destructor isn't run, and the array leaks. The standard forbids constructors from throwing."}
cpp/erase-remove:
  - {kind: right, marks: "+++", answer: "4. remove just moves the survivors to the front and can't resize. Follow with v.erase(it, v.end())."}
  - {kind: phone, marks: "+++", answer: "4, only shifts kept elems forward. v.erase(it, v.end())"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "2, remove has already deleted them."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "4. It shifts the keepers forward and puts the ones at the back. Erase from it to end."}
cpp/erase-while-iterating:
  - {kind: right, marks: "++", answer: "After erase the iterator is dead, so ++ is UB. Write it = m.erase(it), else ++it."}
  - {kind: phone, marks: "++", answer: "it is invalidated. use it = m.erase(it) n only ++ otherwise"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "erase already advances it, so you skip one. Remove the increment."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Erase invalidates it, along with every other iterator into the map. Carry on from the returned one."}
cpp/find-use-after-free:
  - {kind: right, marks: "++", answer: "Something trashed the heap earlier and malloc just tripped on it. Build with -fsanitize=address."}
  - {kind: right, marks: "++", answer: "malloc is the victim of a previous overflow or double free. I'd reproduce under Valgrind."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It's likely a bug in glibc's allocator, so upgrade it."}
  - {kind: incomplete, marks: "+.", answer: "The heap was corrupted some time before, by other code."}
cpp/inline-and-odr:
  - {kind: right, marks: "++", answer: "Guards only work within one cpp, so both objects define it. inline lets identical definitions coexist and the linker keeps one."}
  - {kind: phone, marks: "++", answer: "each TU gets a definition, odr violation. inline allows the same def in multiple TUs"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The guards must be misspelled, or they'd stop duplicates across files. inline forces expansion."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Both translation units define it. inline permits those duplicates, and forces every call to be expanded."}
cpp/make-shared:
  - {kind: right, marks: "++", answer: "One allocation for object and control block instead of two. But that memory can't be freed until the last weak_ptr goes."}
  - {kind: phone, marks: "++", answer: "1 alloc not 2, weak ptrs keep the whole block allocated tho"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It saves reference counting, but weak pointers delay the destructor."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It needs a single allocation, though weak pointers pin the storage. You can pass it a custom deleter too."}
cpp/perfect-forwarding:
  - {kind: right, marks: "+++", answer: "Both lvalues and rvalues. forward keeps whichever it was; move would gut an object the caller still needs."}
  - {kind: phone, marks: "+++", answer: "lvalue or rvalue. forward keeps the category, move could steal callers lvalue"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Only rvalues, and forward is just another name for move."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It binds to either. forward preserves the category while move may steal from an lvalue. Passing plain x keeps an rvalue an rvalue too."}
cpp/ranges-views-lazy:
  - {kind: right, marks: "++", answer: "Nothing runs until you dereference an iterator. The view only refers to the vector, which keeps ownership."}
  - {kind: phone, marks: "++", answer: "lazy, as u iterate. vector still owns em"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It runs straight away and fills a new container that the view owns."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It computes on access and the vector owns the data. Results are cached so a second pass is free."}
cpp/signed-unsigned-compare:
  - {kind: right, marks: "++", answer: "not less, because i gets converted to unsigned and becomes 4294967295."}
  - {kind: right, marks: "++", answer: "The usual arithmetic conversions wrap -1 to UINT_MAX, so you see \"not less\"."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "less, as n is converted to int."}
  - {kind: incomplete, marks: "+.", answer: "It prints not less, I remember that gotcha."}
cpp/static-local:
  - {kind: right, marks: "++", answer: "3, because n is set up once and survives between calls."}
  - {kind: phone, marks: "++", answer: "3, static keeps its value across calls"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "1, as n resets every call."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "3, since the static persists between calls. Each thread gets its own copy."}
cpp/string-view-dangling:
  - {kind: right, marks: "+++", answer: "The view only points at the temporary's buffer, and that's destroyed at the semicolon. Keep it in a std::string."}
  - {kind: right, marks: "+++", answer: "string_view is non-owning and the returned string is gone after that statement. Declare the variable as std::string."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "The view copies the text, which is slow. Reserve space first."}
  - {kind: incomplete, marks: "++.", answer: "It doesn't own the characters, and the temporary died at the end of the previous statement."}
cpp/unique-vs-shared:
  - {kind: right, marks: "+++", answer: "unique_ptr has exactly one owner. shared_ptr is refcounted and deletes when the last one goes. Reach for unique first."}
  - {kind: phone, marks: "+++", answer: "unique = single owner, shared = freed when last owner gone. default unique"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Copying a shared_ptr clones the object, so it's the safer default."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "unique_ptr is sole owner, keeping an internal count of one. shared_ptr frees with its last owner. Default to unique."}
cpp/virtual-destructor:
  - {kind: right, marks: "++", answer: "Undefined behaviour. Add virtual ~Base() = default;"}
  - {kind: right, marks: "++", answer: "The standard makes it UB, and usually the derived part isn't cleaned up. Make the base destructor virtual."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It's a well-defined small leak, and unique_ptr<Base> fixes it."}
  - {kind: incomplete, marks: ".+", answer: "Base needs a virtual destructor."}
csharp/async-streams:
  - {kind: right, marks: "+++", answer: "You get items one by one as they're ready rather than waiting for the full list. yield return in an async method, await foreach to read."}
  - {kind: phone, marks: "+++", answer: "streams items instead of buffering. async + yield return, consume w await foreach"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It processes all items in parallel, and you read it with .Result."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It streams instead of buffering. Use yield return in an async method and await foreach. The body starts as soon as you call it."}
csharp/asynclocal:
  - {kind: right, marks: "++", answer: "After the await you may be on a different pool thread with someone else's value. AsyncLocal follows the call."}
  - {kind: right, marks: "++", answer: "Continuations hop threads and the field is per thread. Put the id in an AsyncLocal<string>."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "A request stays on one thread, so it's bad initialisation. ThreadLocal fixes it."}
  - {kind: incomplete, marks: ".+", answer: "I'd use AsyncLocal for that."}
csharp/cpu-vs-io:
  - {kind: right, marks: "++", answer: "await Task.Run for the number crunching. For the download just await GetAsync, no extra thread."}
  - {kind: right, marks: "++", answer: "CPU work goes on the thread pool through Task.Run; I/O uses its own async method, awaited directly."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Mark the calculation async and it leaves the UI thread. Use .Result for the download."}
  - {kind: incomplete, marks: "+.", answer: "Push the calculation into Task.Run and await it."}
csharp/di-lifetimes:
  - {kind: right, marks: "+++", answer: "A new one every time it's injected, one per HTTP request, and one for the whole app."}
  - {kind: phone, marks: "+++", answer: "transient new each resolve, scoped per request, singleton one for app"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Transient is per request, scoped is per user session, singleton is per thread."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Transient is new each time, scoped is per request, singleton is app-wide, and the container makes its methods thread-safe."}
csharp/dispose-and-using:
  - {kind: right, marks: "++", answer: "GC runs whenever it likes, but handles and connections need closing now. using is a try/finally that calls Dispose."}
  - {kind: right, marks: "++", answer: "The collector won't release a file promptly. With using, Dispose runs on leaving the block, even if something throws."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Dispose frees the object's managed memory, and using imports it."}
  - {kind: incomplete, marks: ".+", answer: "using makes sure Dispose is called at the end of the block, exception or not."}
csharp/ef-change-tracking:
  - {kind: right, marks: "+++", answer: "It snapshots entities on load and diffs them at save. For reads you won't modify, AsNoTracking skips that work and memory."}
  - {kind: phone, marks: "+++", answer: "diffs tracked entities vs original values. asnotracking for readonly queries, less overhead"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "It rewrites every row. AsNoTracking turns off database locks."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It compares entities with their snapshots. Use AsNoTracking on read-only queries to save memory; it also adds NOLOCK."}
csharp/exception-filters:
  - {kind: right, marks: "++", answer: "The condition runs before unwinding, with the stack intact. If false it's never caught and the runtime keeps looking."}
  - {kind: right, marks: "++", answer: "Filters are evaluated in the first pass, ahead of inner finally blocks. False means move on to the next handler."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's shorthand for an if inside the catch, and false swallows the exception."}
  - {kind: incomplete, marks: ".+", answer: "When it's false that catch is skipped and the exception carries on up."}
csharp/gc-generations:
  - {kind: right, marks: "+++", answer: "Anything unreachable from roots is garbage. Survivors move from gen 0 to 1 to 2. Most die young, so sweeping gen 0 is cheap and productive."}
  - {kind: right, marks: "+++", answer: "It traces from stacks and statics and discards the rest. Objects that survive get promoted up to gen 2; as most are short-lived it mostly collects the young."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It counts references, and generations are versions of the runtime."}
  - {kind: incomplete, marks: "+..", answer: "An object is garbage once no root can reach it."}
csharp/httpclient-lifetime:
  - {kind: right, marks: "+++", answer: "Every client opens new sockets that sit in TIME_WAIT until ports run out. A forever client misses DNS changes. IHttpClientFactory handles both."}
  - {kind: right, marks: "+++", answer: "Port exhaustion from a connection per call, then stale DNS with a static one. Share a client with PooledConnectionLifetime set."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Disposing frees ports instantly, so it's the server. One client can't send concurrent requests."}
  - {kind: incomplete, marks: "+.+", answer: "A new connection each call uses up the ports. Use IHttpClientFactory."}
csharp/limit-concurrency:
  - {kind: right, marks: "++", answer: "They all go at once, so you run out of sockets or flatten the server. Gate them with a SemaphoreSlim."}
  - {kind: right, marks: "++", answer: "Nothing throttles it and connections get exhausted. Use Parallel.ForEachAsync with a max degree of 20."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Nothing, the thread pool limits how many are outstanding."}
  - {kind: incomplete, marks: "+.", answer: "Fifty thousand simultaneous requests will exhaust your connections."}
csharp/native-aot:
  - {kind: right, marks: "+++", answer: "You get native code at publish time with no JIT, so startup is quick. Reflection.Emit and loading plugins break."}
  - {kind: right, marks: "+++", answer: "It precompiles to a machine binary, giving faster starts and less memory. Runtime codegen and untrimmable reflection fail."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It ships IL without the garbage collector, and only async code breaks."}
  - {kind: incomplete, marks: "++.", answer: "It compiles ahead of time to machine code so it starts faster."}
csharp/nullable-references:
  - {kind: right, marks: "+++", answer: "You get warnings for possible null dereferences. Nothing changes at runtime, and ! just silences the warning."}
  - {kind: right, marks: "+++", answer: "It's purely static analysis that flags risky nulls, with no checks emitted. The bang tells the compiler to keep quiet."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "The runtime rejects null assignments, and ! throws if the value is null."}
  - {kind: incomplete, marks: "++.", answer: "The compiler warns about nulls but adds no runtime checks."}
csharp/override-vs-new:
  - {kind: right, marks: "+++", answer: "BA. F is virtual so the actual object decides; G is only hidden so the variable's type A decides."}
  - {kind: right, marks: "+++", answer: "You get \"BA\": override dispatches on the runtime type, new binds on the static type."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "BB, because new replaces the base method for everyone."}
  - {kind: incomplete, marks: "++.", answer: "It prints BA. F goes by the real type of the object."}
csharp/result-deadlock:
  - {kind: right, marks: "+++", answer: "The UI thread is stuck on Result while the continuation is queued for that very thread. Make the handler async and await."}
  - {kind: phone, marks: "+++", answer: "result blocks ui thread, continuation needs ui thread, deadlock. await all the way"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "The load is just slow. GetAwaiter().GetResult() solves it."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Result blocks the UI thread that the await must resume on, so use await throughout. ASP.NET Core has the same context deadlock."}
csharp/rethrow:
  - {kind: right, marks: "++", answer: "You lose the original stack trace, so it looks like it started in the catch. Just write throw;"}
  - {kind: phone, marks: "++", answer: "resets stacktrace, use plain throw;"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Nothing's wrong, it's only a style preference."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It wraps the error in a new exception and resets the trace. Use throw; on its own."}
csharp/sequential-awaits:
  - {kind: right, marks: "++", answer: "Three seconds or so. Kick off all the tasks, then await Task.WhenAll to get it down to one."}
  - {kind: phone, marks: "++", answer: "3s. start all 3 then await whenall"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "One second, awaits already run in parallel."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "About 3 seconds. Start them all and await WhenAll. Each must be wrapped in Task.Run or they won't overlap."}
csharp/struct-or-class:
  - {kind: right, marks: "+++", answer: "Small immutable things like a point. They avoid heap allocations, but big ones are costly to copy and boxing hurts."}
  - {kind: right, marks: "+++", answer: "Tiny values that don't change. Stored inline so there's less GC, but slower if copied or boxed a lot."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Everything suits a struct, they're always faster."}
  - {kind: incomplete, marks: "++.", answer: "Small immutable values, and you save a heap allocation."}
csharp/what-await-does:
  - {kind: right, marks: "++", answer: "The method pauses and returns, leaving the thread free. Once the task is done it picks up where it left off."}
  - {kind: right, marks: "++", answer: "Control goes back to the caller without blocking, and the remainder runs as a continuation on completion."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It spawns a new thread and blocks the old one."}
  - {kind: incomplete, marks: "+.", answer: "It suspends and gives the thread back."}
data/batch-vs-streaming:
  - {kind: right, marks: "++", answer: "Batch runs over a finite chunk on a schedule; streaming handles events as they come. Worth it when you need answers in seconds, like fraud."}
  - {kind: phone, marks: "++", answer: "batch = fixed chunk, stream = continuous as it arrives. worth it if u need low latency"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Streaming is what you have to use once data gets large."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Batch takes bounded sets and streaming handles events on arrival. Use it for low latency, though its results are always approximate."}
data/consumer-lag:
  - {kind: right, marks: "++", answer: "It's the newest offset minus the committed one. A partition has just one reader per group, so six would idle."}
  - {kind: right, marks: "++", answer: "How many messages you're behind. Each partition is assigned to a single consumer, so parallelism caps at six."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Lag is network ping. All twelve take turns on each partition."}
  - {kind: incomplete, marks: ".+", answer: "Only one consumer in a group can read each partition."}
data/distribution-key:
  - {kind: right, marks: "+++", answer: "Rows that match live on different nodes and get shuffled. Hash both tables on the join column. If it's skewed, one node does most of the work."}
  - {kind: right, marks: "+++", answer: "Data has to be shipped between nodes to meet. Co-locate both by join key, but watch for hot values overloading a node."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 1, answer: "The usual fix is replicating both tables to every node."}
  - {kind: incomplete, marks: "++.", answer: "Matching rows are on different nodes, so distribute both on the join key."}
data/etl-vs-elt:
  - {kind: right, marks: "+++", answer: "ETL cleans before loading, ELT loads raw and transforms in the warehouse, so you can rerun from raw. Strip PII first if it mustn't land there."}
  - {kind: right, marks: "+++", answer: "It's whether you transform before or after the load; ELT does it after. You keep the originals for reprocessing, but card numbers need masking beforehand."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "ETL is batch and ELT is streaming."}
  - {kind: incomplete, marks: "++.", answer: "ETL transforms first, ELT in the warehouse afterwards, keeping raw data you can rebuild from."}
data/facts-and-dimensions:
  - {kind: right, marks: "+++", answer: "Facts are events with numbers, like sales amounts. Dimensions describe who, what and where. The fact row carries a key to each."}
  - {kind: right, marks: "+++", answer: "Measures per transaction go in the fact, context such as product name goes in dimensions, joined by foreign keys on the fact."}
  - {kind: wrong, marks: "xx.", untrue: true, answer: "Facts hold customer descriptions and dimensions hold the transactions."}
  - {kind: incomplete, marks: "++.", answer: "Facts store measurements of events, dimensions store descriptive attributes."}
data/kafka-log-compaction:
  - {kind: right, marks: "+++", answer: "The newest record per key. Send a null tombstone to delete. Good for rebuilding a cache of current state."}
  - {kind: right, marks: "+++", answer: "Each key's last value survives, and writing null removes it. It suits changelogs you restore a table from."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "It keeps everything, just gzipped to save disk."}
  - {kind: incomplete, marks: "++.", answer: "It keeps the latest value per key, and a null value deletes one."}
data/late-events:
  - {kind: right, marks: "++", answer: "The watermark had passed so they were discarded. Emit on time, then allow lateness and update the total."}
  - {kind: phone, marks: "++", answer: "window already closed so dropped. publish early then correct w late updates"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "They got counted in the next hour, so nothing needs doing."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Their windows had closed and they were dropped. Emit on time and revise later. Exactly-once mode would also prevent it."}
data/log-based-cdc:
  - {kind: right, marks: "+++", answer: "A deleted row can't show up in your SELECT. CDC tails the WAL, where deletes are recorded, after taking an initial snapshot."}
  - {kind: right, marks: "+++", answer: "There's no row left to have a timestamp. The binlog has every change including deletes. Existing data comes from a one-off full copy."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "You poll too slowly to catch deletes. The log has all history from day one."}
  - {kind: incomplete, marks: "++.", answer: "Polling can't see rows that are gone, but the transaction log records the delete."}
data/missing-values:
  - {kind: right, marks: "+++", answer: "They look like instant deliveries and pull the average down. Leave them null and trace why they're missing."}
  - {kind: right, marks: "+++", answer: "Fake zeros skew every metric. Unknown should stay NULL, and I'd ask the source team what's causing the gaps."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "No harm, as AVG treats null as zero anyway. Keep the zeros."}
  - {kind: incomplete, marks: "++.", answer: "It drags down the averages. They should be null."}
data/offset-commit-timing:
  - {kind: right, marks: "+++", answer: "Commit first and a crash loses data; commit after and you may write twice. Commit after and upsert by id."}
  - {kind: right, marks: "+++", answer: "Before risks skipped records, after risks duplicates. Save the offset in the same DB transaction as the write."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Turn on auto-commit, which gives exactly once."}
  - {kind: incomplete, marks: "++.", answer: "Before can drop records and after can duplicate them."}
data/parquet-vs-csv:
  - {kind: right, marks: "+++", answer: "You scan only the columns you ask for, similar values sit together and compress well, and types are stored in the file."}
  - {kind: phone, marks: "+++", answer: "columnar so reads only needed cols, cols compress way better, has typed schema"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It's a zipped CSV, so queries read whole rows of text."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It reads only needed columns, compresses them well and has a typed schema. It's great for single-row updates too."}
data/pipeline-dag:
  - {kind: right, marks: "++", answer: "Nodes are jobs and arrows say what must finish first. With a loop they'd wait on each other forever."}
  - {kind: right, marks: "++", answer: "Tasks and their dependencies. A cycle means no topological order exists."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Nodes are servers and edges are network links. Cycles just cost bandwidth."}
  - {kind: incomplete, marks: "+.", answer: "Each node is a task and each edge is a dependency."}
data/quarantine-bad-rows:
  - {kind: right, marks: "+++", answer: "Send the forty to a reject table to fix later and load the rest. Abort if rejects go over an agreed percentage."}
  - {kind: phone, marks: "+++", answer: "dead letter the 40 for replay, load the rest, fail if error rate over threshold"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Silently drop them, nobody will notice. A load should never fail."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Quarantine them, load the good ones, and fail above a threshold. Forty rows is four percent here."}
data/semi-additive:
  - {kind: right, marks: "++", answer: "Balances are snapshots: adding accounts together is fine, adding days isn't. Report the month-end figure."}
  - {kind: phone, marks: "++", answer: "semi additive, sum over accts ok but not over time. use closing bal or daily avg"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It's money so it adds up over any period. There must be duplicate rows."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "It adds across accounts but not dates, so take the average daily balance. That always equals the closing balance anyway."}
data/spark-driver-executors:
  - {kind: right, marks: "++", answer: "The driver builds the plan and hands out tasks. Executors do them, each on its slice of the data."}
  - {kind: right, marks: "++", answer: "One coordinates, turning your code into scheduled tasks; the executors crunch the partitions."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "The driver connects to the database, and executors decide the plan."}
  - {kind: incomplete, marks: "+.", answer: "The driver plans the job and schedules the tasks."}
data/spark-lineage-recovery:
  - {kind: right, marks: "++", answer: "Spark replays the transformations that built the lost partitions. Checkpointing writes the data to HDFS and drops that history."}
  - {kind: right, marks: "++", answer: "They get rebuilt from the DAG. With a checkpoint there's a durable copy, and lineage starts from it instead of the source."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Every intermediate partition has three replicas, so it just reads another one."}
  - {kind: incomplete, marks: "+.", answer: "It recomputes just what was lost by following the lineage."}
data/spark-repartition-coalesce:
  - {kind: right, marks: "++", answer: "There's no shuffle, so the whole stage collapses into one task. repartition adds a stage boundary and the heavy work stays parallel."}
  - {kind: phone, marks: "++", answer: "coalesce makes upstream run in 1 task. repartition shuffles so earlier step stays parallel"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "It must be the disk. Coalesce is always faster than repartition."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The earlier step becomes one task, whereas repartition shuffles and keeps it parallel. coalesce can also increase the partition count."}
data/spark-skewed-join:
  - {kind: right, marks: "+++", answer: "One hot key is landing on a single task. Count rows per key to confirm. Salting adds a random suffix so it spreads, with the other side duplicated."}
  - {kind: phone, marks: "+++", answer: "skew, one key has most rows. check shuffle size per task. salt splits that key over many partitions"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Too few executors, so add more. Salting encrypts the keys."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "A hot key overloads a task; check counts by key. Salting spreads it across partitions: give both tables independent random salts."}
data/stream-checkpoints:
  - {kind: right, marks: "+++", answer: "All operator state plus source offsets. Barriers travel through the stream and trigger each snapshot. After a crash it reloads and rewinds to those offsets."}
  - {kind: right, marks: "+++", answer: "State and input positions, cut consistently by markers flowing with the records. Recovery restores the state and replays from there."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "It holds the job's code, saved by all operators at the same clock time."}
  - {kind: incomplete, marks: "+.+", answer: "It has state and offsets, and on failure Flink restores it and replays."}
data/stream-schema-evolution:
  - {kind: right, marks: "+++", answer: "Consumers on the new schema can still read old events. Add the field with a default. The registry refuses versions that break this."}
  - {kind: phone, marks: "+++", answer: "new schema reads old data. give field a default. registry rejects incompatible ones"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Old readers can read new data, and the registry rewrites old records."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "New readers handle old data if the field has a default. The registry blocks incompatible schemas and backfills old records."}
data/table-formats:
  - {kind: right, marks: "+++", answer: "Manifests list the files for each snapshot. Writers add files and then swap the pointer atomically, while readers stay on the snapshot they began with."}
  - {kind: right, marks: "+++", answer: "A log says which files are in each version. A write appears in one atomic commit, and queries only read a committed version."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "Whatever's in the folder is the table, and files appear as they're written."}
  - {kind: incomplete, marks: "+..", answer: "Metadata files list exactly which data files belong to each version."}
data/task-retry-policy:
  - {kind: right, marks: "+++", answer: "Retry the timeouts with backoff. The missing column won't heal, so fail and page someone. Kill the hanger after a time limit."}
  - {kind: phone, marks: "+++", answer: "1 retry w backoff, 2 fail fast + alert, 3 execution timeout"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Unlimited immediate retries for all three. More is always safer and it covers hangs too."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Backoff retries, fail and alert, and a task timeout respectively. Retrying can never duplicate data."}
devops/black-box-white-box:
  - {kind: right, marks: "++", answer: "Black box is hitting the site from outside like a customer. White box is the metrics and logs the app itself emits."}
  - {kind: right, marks: "++", answer: "External probes of visible behaviour versus instrumentation of the internals, in that order."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Black-box uses paid tools and white-box uses open source ones."}
  - {kind: incomplete, marks: "+.", answer: "Black-box means checking the service externally, like an uptime ping."}
devops/ci-oidc-federation:
  - {kind: right, marks: "++", answer: "The job swaps its OIDC token for temporary credentials. Pin the trust policy to your repo and branch."}
  - {kind: right, marks: "++", answer: "Federate: CI presents a signed identity token and assumes a short-lived role. Restrict the subject claim to that repository's main branch."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 1, answer: "Store the key as a masked secret, which can't leak."}
  - {kind: incomplete, marks: "+.", answer: "It trades an OIDC token for short-lived credentials."}
devops/configmap-update:
  - {kind: right, marks: "++", answer: "Env is fixed at container start, so you need a restart. Files in the volume refresh within a minute or so."}
  - {kind: right, marks: "++", answer: "With variables they see the old values until recreated; with a mount, kubelet eventually syncs the new content."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Kubernetes rolls the Deployment automatically, so they all get new values at once."}
  - {kind: incomplete, marks: "+.", answer: "Environment variables stay stale until you restart the pod."}
devops/container-exits-at-once:
  - {kind: right, marks: "++", answer: "The script is PID 1, and when that exits the container is done. exec the server in the foreground."}
  - {kind: phone, marks: "++", answer: "main process ended so container ends. drop the & and run it foreground"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "You forgot -d. Detached mode keeps it up."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It stops when the main process does, so foreground the server. docker run -d would also prevent it."}
devops/cron-overlap-lock:
  - {kind: right, marks: "+++", answer: "Two runs can both see no file, and a crash leaves it there forever. Wrap the job in flock -n."}
  - {kind: phone, marks: "+++", answer: "check then create races, stale file after crash. use flock"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "Cron waits for the previous run anyway, so just remove the marker."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It's racy and goes stale on a crash. Use flock, and always delete the lock file afterwards."}
devops/cron-schedule:
  - {kind: right, marks: "++", answer: "Mondays at 2:30am. Minute, hour, day of month, month, weekday."}
  - {kind: right, marks: "++", answer: "The order is min, hour, date, month, day of week, so half past two every Monday morning."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Every hour at two minutes thirty, as the first field is seconds."}
  - {kind: incomplete, marks: "+.", answer: "Every Monday at 02:30."}
devops/data-corruption-response:
  - {kind: right, marks: "+++", answer: "Kill the job. Rolling back would throw away six hours of legitimate data, so restore on the side and patch just the damaged rows."}
  - {kind: phone, marks: "+++", answer: "stop job first. full restore loses good writes. restore to a copy n fix only bad rows"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Fail over to the replica, which will have clean data."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Stop it. A restore loses good writes, so fix affected rows from a side restore. In an emergency the script needs no review."}
devops/docker-socket-risk:
  - {kind: right, marks: "++", answer: "Any job could start a privileged container and own the whole machine. I'd build with rootless BuildKit."}
  - {kind: right, marks: "++", answer: "You're handing root on the runner to whoever opens a PR. We used throwaway VMs for builds instead."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "There's no real risk if you mount it read-only, so just do that."}
  - {kind: incomplete, marks: "+.", answer: "Whoever can talk to that socket is basically root on the host."}
devops/grpc-service-imbalance:
  - {kind: right, marks: "+++", answer: "kube-proxy picks a pod once per connection, and gRPC clients keep one open forever. Put Envoy in front to spread individual calls."}
  - {kind: right, marks: "+++", answer: "The Service is L4, so it only spreads connections. Existing HTTP/2 channels stay on old pods. Go headless with client-side round robin."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 1, answer: "The new pods are cold. Enabling session affinity will even it out."}
  - {kind: incomplete, marks: "++.", answer: "Balancing happens per connection and the clients never reconnect."}
devops/iaas-paas-saas:
  - {kind: right, marks: "+++", answer: "IaaS is rented VMs and networks, PaaS is push your code and they run it, SaaS is a ready product like Gmail."}
  - {kind: right, marks: "+++", answer: "Raw servers you manage, a managed runtime for your app, and finished software you log in to."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "IaaS is finished apps, PaaS is payments, and SaaS is bare servers."}
  - {kind: incomplete, marks: "+.+", answer: "IaaS gives you virtual machines and SaaS gives you a complete app."}
devops/ingress-needs-controller:
  - {kind: right, marks: "++", answer: "It's only rules mapping hosts and paths to Services. You need a controller like Traefik to act on them."}
  - {kind: right, marks: "++", answer: "It declares HTTP routing to your Services, but no ingress controller is installed."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's a firewall rule. The built-in ingress proxy needs a restart."}
  - {kind: incomplete, marks: ".+", answer: "You haven't installed an ingress controller."}
devops/least-privilege-policy:
  - {kind: right, marks: "+++", answer: "Least privilege. If it's hacked, the attacker gets the entire account. Give it get and list on that one bucket."}
  - {kind: right, marks: "+++", answer: "That violates least privilege, since one bug could delete anything you own. Scope it to read-only on the bucket."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "It's internal, so admin is safe and it can keep it."}
  - {kind: incomplete, marks: "+.+", answer: "Least privilege; it should only have read on that bucket."}
devops/metastable-recovery:
  - {kind: right, marks: "+++", answer: "It's a retry storm: timeouts cause retries, which cause timeouts. Drop most traffic until it's healthy, then ramp up slowly."}
  - {kind: right, marks: "+++", answer: "Retries and queued work keep feeding the overload. Shed hard, and let users back in stages."}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 1, answer: "Restart everything at once and let all traffic straight back."}
  - {kind: incomplete, marks: "++.", answer: "Client retries keep it overloaded, so shed load aggressively."}
devops/moved-block-rename:
  - {kind: right, marks: "++", answer: "State tracks it by address, and that now has a module prefix. Add a moved block from old to new."}
  - {kind: phone, marks: "++", answer: "address changed. moved block or state mv"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "Modules always rebuild things. create_before_destroy will keep the data."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The address changed, so add a moved block. create_before_destroy would preserve the data as well."}
devops/network-policy-egress:
  - {kind: right, marks: "++", answer: "You've blocked DNS too. Allow port 53 UDP and TCP to CoreDNS."}
  - {kind: phone, marks: "++", answer: "dns lookups blocked, allow egress to kube-dns 53"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "DNS is exempt from policy, so the name has a typo."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "DNS is being denied, so allow egress to cluster DNS. You need a separate ingress rule for the replies too."}
devops/pending-idle-nodes:
  - {kind: right, marks: "++", answer: "The scheduler adds up requests, not real usage, so the nodes are booked out. Right-size the requests or add a node."}
  - {kind: phone, marks: "++", answer: "scheduling goes by requests not usage. lower the requests"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Its CPU limit is too low, so raise it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Requests count rather than use, so trim them or add nodes. A pod can also combine spare CPU from several nodes."}
devops/presigned-url:
  - {kind: right, marks: "+++", answer: "Generate a presigned link. Whoever has it can download, until the expiry you set."}
  - {kind: right, marks: "+++", answer: "I'd give them a signed URL valid for ten minutes. It's a bearer token, so anyone it's forwarded to can use it in that time."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "You have to make the bucket public."}
  - {kind: incomplete, marks: "+.+", answer: "Issue a presigned URL that expires after a few minutes."}
devops/saved-plan-in-ci:
  - {kind: right, marks: "++", answer: "It replans, so what's applied may not be what was approved. Use plan -out and apply that file."}
  - {kind: right, marks: "++", answer: "Things can change in between and the fresh plan goes unreviewed. Store the plan as an artifact and apply exactly that."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "No risk, apply remembers the last plan."}
  - {kind: incomplete, marks: "+.", answer: "Apply works out a new plan that nobody has looked at."}
devops/secrets-in-state:
  - {kind: right, marks: "+++", answer: "It's masked in plan and apply output, but sits in plain text in state. Use an encrypted backend with tight access."}
  - {kind: right, marks: "+++", answer: "Only the CLI display is redacted. The state file still has it, so encrypt that and limit who can read it."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "sensitive encrypts it everywhere, so there's nothing more to do."}
  - {kind: incomplete, marks: "++.", answer: "It hides it from the output, but it's still in the state file."}
devops/security-group-vs-nacl:
  - {kind: right, marks: "+++", answer: "The NACL, as it's stateless while the security group tracks connections. Open outbound 1024-65535 on the NACL."}
  - {kind: phone, marks: "+++", answer: "nacl, its stateless, sg is stateful. allow ephemeral ports out on nacl"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "The security group, as it's stateless. Allow outbound 443."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "The stateless ACL blocks them; groups are stateful. Allow ephemeral ports out in the ACL and check the group's deny rules."}
devops/serverless-tradeoffs:
  - {kind: right, marks: "+++", answer: "The platform adds instances as requests come and bills per call and duration. A cold start is the lag while a fresh one boots."}
  - {kind: right, marks: "+++", answer: "It autoscales, even to zero, and you pay only while it runs. The first hit on a new instance waits for init, that's the cold start."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "You choose the server count and pay monthly. A cold start is your first deployment."}
  - {kind: incomplete, marks: "++.", answer: "It scales automatically and you pay for what you use."}
devops/service-no-endpoints:
  - {kind: right, marks: "++", answer: "Either the selector and labels don't line up, or the readiness probe is failing."}
  - {kind: phone, marks: "++", answer: "label selector mismatch or pods not ready"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Running means ready, so the Service name must differ from the Deployment name."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "A selector mismatch or failing readiness probes. Failing readiness also restarts the container."}
devops/split-state:
  - {kind: right, marks: "+++", answer: "Plans take ages and hold the only lock, and a dev slip can wreck prod. Use separate states per environment and component."}
  - {kind: phone, marks: "+++", answer: "slow plans, everyone waits on lock, huge blast radius. split state by env n service"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Just use child modules, since each gets its own state."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Runs are slow and block each other, and one error hits everything. Split by environment and component. Routinely using -target is just as sound."}
devops/sudo-redirection:
  - {kind: right, marks: "++", answer: "The redirect is done by your own shell, which isn't root. Pipe into sudo tee /etc/motd."}
  - {kind: right, marks: "++", answer: "Only echo is elevated; the file is opened as you. Try sudo sh -c 'echo hi > /etc/motd'."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Even root can't overwrite that file. Use >> instead."}
  - {kind: incomplete, marks: ".+", answer: "Pipe the echo to sudo tee."}
devops/survive-logout:
  - {kind: right, marks: "++", answer: "It gets a hangup signal when the terminal goes away. Start it in tmux or with nohup."}
  - {kind: phone, marks: "++", answer: "sighup kills it. use nohup or screen"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "& makes it a daemon, so it must have run out of memory. Use two ampersands."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "SIGHUP ends it. Use nohup, which also restarts it if it crashes."}
devops/systemd-start-enable:
  - {kind: right, marks: "++", answer: "start only runs it right now. You needed systemctl enable for boot."}
  - {kind: phone, marks: "++", answer: "start is just for now, forgot to enable it"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "You missed Restart=always, which is what launches it at boot."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "start is a one-off. Run enable for boot, which also starts it immediately."}
devops/terraform-drift:
  - {kind: right, marks: "++", answer: "It'll want to put the size back to what the code says. Edit the code to the new size to keep it."}
  - {kind: right, marks: "++", answer: "Terraform spots the drift and plans to undo it, unless you update the config to match."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Nothing, Terraform rewrites your files to match the console."}
  - {kind: incomplete, marks: "+.", answer: "The plan proposes reverting to the configured size."}
devops/terraform-vs-ansible:
  - {kind: right, marks: "++", answer: "Terraform creates the cloud resources, and Ansible installs and configures what runs on them."}
  - {kind: phone, marks: "++", answer: "tf provisions infra, ansible configures the servers"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Terraform is for monitoring and Ansible builds containers only."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Terraform provisions infrastructure. Ansible configures hosts through an agent you must install on each."}
devops/trap-cleanup:
  - {kind: right, marks: "++", answer: "trap 'rm -rf \"$tmp\"' EXIT right after mktemp. It won't fire on kill -9."}
  - {kind: phone, marks: "++", answer: "trap on EXIT, doesnt work if sigkilled"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Put the rm on the last line, which always runs."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Set an EXIT trap; SIGKILL bypasses it. If you set several EXIT traps, Bash runs them all in order."}
devops/what-is-a-pod:
  - {kind: right, marks: "+++", answer: "One or more containers placed together on a node. They have the same IP and localhost, and can mount common volumes."}
  - {kind: right, marks: "+++", answer: "It's the unit Kubernetes schedules, a group of co-located containers sharing networking and storage volumes."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "A Pod is a group of nodes that an app is spread across."}
  - {kind: incomplete, marks: "++.", answer: "A set of containers scheduled together that share a network namespace."}
devops/what-is-toil:
  - {kind: right, marks: "++", answer: "Repetitive hand-cranked ops work a script could do. Left alone it eats the time you need for real improvements."}
  - {kind: phone, marks: "++", answer: "manual repetitive automatable work, leaves no time for engineering"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It's any work you dislike, such as meetings."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Manual, repetitive, automatable work that crowds out projects. SRE requires that every bit be automated, whatever the cost."}
go/append-aliasing:
  - {kind: right, marks: "+++", answer: "[1 9 3] [1 9]. There's room in the shared array so append overwrites a[1]. Use a[:1:1] to force a copy."}
  - {kind: phone, marks: "+++", answer: "[1 9 3] [1 9], same backing array w spare cap. clone first"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "[1 2 3] [1 9], because append always makes a new array."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "[1 9 3] [1 9], as append reuses the spare capacity. Clone before appending. Append grows capacity by exactly one when full."}
go/benchmarks:
  - {kind: right, marks: "++", answer: "The call was optimised away as dead code. Assign the result to a global sink."}
  - {kind: right, marks: "++", answer: "You timed an empty loop as the compiler dropped the unused call. Use for b.Loop()."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Benchmarks aren't optimised, so it's noise. Run more iterations."}
  - {kind: incomplete, marks: "+.", answer: "The compiler eliminated the call since nothing uses it."}
go/break-in-select:
  - {kind: right, marks: "+++", answer: "break only exits the select. Done is closed so that case fires instantly forever. Return instead."}
  - {kind: phone, marks: "+++", answer: "breaks the select not the for, done always ready so it spins. use labeled break"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "break exits the loop, so the CPU is just garbage collection."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It only leaves the select, and the closed channel is always ready, so it spins. Use return, as Go has no labelled break."}
go/copied-mutex:
  - {kind: right, marks: "++", answer: "A value receiver copies the struct, so everyone locks a different mutex around the same map. Use pointer receivers."}
  - {kind: right, marks: "++", answer: "Each call gets a private lock. Change the methods to func (s *Store)."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Mutexes are references so the lock's shared. You need an RWMutex."}
  - {kind: incomplete, marks: ".+", answer: "Switch to pointer receivers."}
go/goroutine-vs-thread:
  - {kind: right, marks: "++", answer: "Go multiplexes thousands of them over a handful of threads in user space. Stacks begin around 2KB and grow, versus megabytes."}
  - {kind: phone, marks: "++", answer: "runtime schedules them m:n on os threads, tiny stack that grows"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Each one gets its own kernel thread with a fixed 8MB stack."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The runtime runs many on a few threads, with small growable stacks. They cost nothing at all, so leaking them is harmless."}
go/http-client-timeout:
  - {kind: right, marks: "++", answer: "DefaultClient will wait forever. Make your own http.Client with Timeout: 10 * time.Second."}
  - {kind: phone, marks: "++", answer: "no timeout by defualt, set Timeout on the client"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Go gives up after 30 seconds by default, so it must be a deadlock in your code."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The default client never times out, so set Client.Timeout. That doesn't cover reading the body though."}
go/json-absent-vs-zero:
  - {kind: right, marks: "++", answer: "Omitted leaves the zero value, indistinguishable from false. Make it *bool and skip when nil."}
  - {kind: phone, marks: "++", answer: "missing = false by default, cant tell apart. use *bool, nil means not sent"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Add omitempty to the tag and decoding will be right."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Absent looks just like false, so use *bool and check nil. omitempty also fixes the decoding."}
go/map-order:
  - {kind: right, marks: "++", answer: "Go randomises map iteration. Pull out the keys, sort them, and loop over that."}
  - {kind: right, marks: "++", answer: "There's no defined order, so range over slices.Sorted(maps.Keys(m))."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Maps keep insertion order, so it's a race. Add a mutex."}
  - {kind: incomplete, marks: "+.", answer: "The iteration order changes from run to run."}
go/map-struct-field:
  - {kind: right, marks: "++", answer: "Map values aren't addressable. Do p := m[\"a\"]; p.X = 1; m[\"a\"] = p."}
  - {kind: phone, marks: "++", answer: "cant take address of map elem. copy out, edit, put back"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "Structs are immutable in Go, so use a class."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Map elements aren't addressable, and neither are slice elements. Modify a copy and reassign it."}
go/mod-and-sum:
  - {kind: right, marks: "++", answer: "go.mod has the module path and required dependency versions. go.sum has hashes to verify the downloads."}
  - {kind: phone, marks: "++", answer: "mod = deps + versions, sum = their checksums"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "go.mod lists your source files and go.sum summarises test results."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "go.mod lists required versions and go.sum their checksums. go.sum belongs in gitignore."}
go/reader-contract:
  - {kind: right, marks: "++", answer: "Reads can be short, so only use buf[:n]. And you can get bytes along with EOF, so handle them before the error."}
  - {kind: phone, marks: "++", answer: "n can be less than len(buf), and n>0 can come w an err"}
  - {kind: wrong, marks: "..", untrue: true, answer: "Every Reader must be closed, and the buffer must be a power of two."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "It may not fill the buffer, and may return data with an error. Read also grows buf when there's more data."}
go/scheduler-gmp:
  - {kind: right, marks: "+++", answer: "Goroutine, OS thread, and the processor slot with a run queue that a thread must hold to run Go code. An idle P steals from others."}
  - {kind: right, marks: "+++", answer: "G is a goroutine, M a kernel thread, P the context an M needs to execute Gs. When empty it tries the global queue and then steals."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Garbage, memory and process. An idle P exits."}
  - {kind: incomplete, marks: "++.", answer: "G is a goroutine, M is a thread, and P is the context a thread needs to run them."}
go/select-basics:
  - {kind: right, marks: "+++", answer: "With several ready it chooses randomly. With none it waits, unless there's a default, which runs immediately."}
  - {kind: phone, marks: "+++", answer: "random one, blocks if none, default runs if nothings ready"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "The top case wins, and it panics if none is ready."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Random among ready cases, blocks if none, or runs default instead. A case on a nil channel panics."}
go/shadowing:
  - {kind: right, marks: "+++", answer: "0, since := makes a fresh n inside the if. Declare var err error and use plain =."}
  - {kind: right, marks: "+++", answer: "The inner n shadows the outer, so you get 0. Predeclare err and write n, err = strconv.Atoi(\"7\")."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It already prints 7 because := reuses n."}
  - {kind: incomplete, marks: "++.", answer: "It prints 0, as the n in the block is a new variable."}
go/static-binary:
  - {kind: right, marks: "++", answer: "The missing file is really the dynamic loader, as cgo linked it against glibc. Rebuild with CGO_ENABLED=0."}
  - {kind: right, marks: "++", answer: "It wants shared libc and ld-linux, and scratch has neither. Turn cgo off to get a static build."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "The image has no Go runtime. Install Go in it."}
  - {kind: incomplete, marks: ".+", answer: "Setting CGO_ENABLED=0 fixed this for me, not sure why."}
go/string-bytes-runes:
  - {kind: right, marks: "+++", answer: "5 4. len is bytes and é needs two. Ranging gives you the byte index and the rune."}
  - {kind: phone, marks: "+++", answer: "5 4, é is 2 bytes n len counts bytes. range gives byte offset + rune"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "4 4, since len counts characters. Range gives single bytes."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "5 and 4, as len counts bytes and é takes two. Range yields runes with byte offsets. s[3] gives you the whole é character."}
go/table-tests:
  - {kind: right, marks: "++", answer: "You list inputs and expected outputs in a slice and loop with the same assertion. t.Run gives each its own named subtest."}
  - {kind: right, marks: "++", answer: "Many cases, one test body. With t.Run each is reported by name and can be run alone."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It tests database tables, and t.Run starts the database."}
  - {kind: incomplete, marks: "+.", answer: "It's a loop over a slice of cases with one shared check."}
go/typed-nil:
  - {kind: right, marks: "+++", answer: "false. The interface carries the type *os.PathError even though its value is nil. Write return nil explicitly."}
  - {kind: right, marks: "+++", answer: "It's false since an interface is only nil when type and value are both unset, and here the type is set. Return plain nil on success."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "true, since p is nil so err is nil."}
  - {kind: incomplete, marks: "++.", answer: "false, because the interface still holds a type."}
go/version-selection:
  - {kind: right, marks: "+++", answer: "1.4.0, the lowest version satisfying everyone's minimum. v2 is imported as lib/v2, so it's a different module."}
  - {kind: right, marks: "+++", answer: "MVS takes the highest version actually required, v1.4.0. Major versions have their own path, so v2 can sit alongside."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "1.9.0, as Go takes the latest. v2 can't coexist."}
  - {kind: incomplete, marks: "++.", answer: "v1.4.0, since it's the highest of the required minimums."}
go/zero-values:
  - {kind: right, marks: "++", answer: "It gets the type's zero value: 0, \"\" and nil."}
  - {kind: phone, marks: "++", answer: "zero value. int 0, string empty, ptr nil"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Whatever garbage was in memory, for all three."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "The zero value, so 0, empty string and nil. A zero-value map is ready to write to as well."}
ml/aa-test:
  - {kind: right, marks: "++", answer: "You split users but show both halves the identical thing, to check that your randomisation and stats aren't inventing differences."}
  - {kind: phone, marks: "++", answer: "same version to both groups, sanity checks the testing platform"}
  - {kind: wrong, marks: "x.", untrue: true, answer: "You test two new designs against each other to choose a winner faster."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Both arms are identical, which validates the pipeline. A single significant result proves it's broken."}
ml/accuracy-imbalance:
  - {kind: right, marks: "++", answer: "A model that always says legit gets 99% too. I'd look at precision and recall for fraud."}
  - {kind: right, marks: "++", answer: "That's just the majority baseline of flagging nothing. Measure how much fraud we catch and how many alerts are real."}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It catches 99% of fraud, which seems fine. I'd measure latency."}
  - {kind: incomplete, marks: "+.", answer: "You'd score the same by never flagging anything."}
ml/bandits:
  - {kind: right, marks: "+++", answer: "It sends more people to whatever is winning rather than holding 50/50. You lose fewer conversions but get noisier, biased lift estimates."}
  - {kind: right, marks: "+++", answer: "Allocation adapts towards the best arm. Lower regret, weaker inference about effect size."}
  - {kind: wrong, marks: "x..", untrue: true, answer: "It splits traffic evenly like an A/B test, only with more than two variants."}
  - {kind: incomplete, marks: "++.", answer: "Traffic drifts to the better variants, so you earn more while testing."}
ml/batch-vs-layer-norm:
  - {kind: right, marks: "++++", answer: "Batch norm averages each feature over the batch and switches to running stats at inference. Layer norm averages one sample's features and doesn't change."}
  - {kind: phone, marks: "++++", answer: "bn over batch, running avgs at test. ln over features per example, same train n test"}
  - {kind: wrong, marks: "xxxx", untrue: true, answer: "Batch norm works over one example's features and layer norm over the batch. Both are switched off at inference."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 1, answer: "Batch norm goes across examples, with running statistics at inference. Layer norm goes across one example's features, the same in both modes. Neither has learnable parameters."}
ml/conversation-memory:
  - {kind: right, marks: "+++", answer: "You resend the full transcript each time, so tokens pile up until you hit the context limit. Summarise the old parts."}
  - {kind: phone, marks: "+++", answer: "whole history sent every turn, overflows context window eventually. trim old msgs"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "The model remembers every call on the server and charges for storage. Get a new API key."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "All history is resent until it overflows the window, so drop old turns. Up to that limit the model uses everything equally well."}
ml/convolutions:
  - {kind: right, marks: "++", answer: "Neurons only see a small neighbourhood of pixels, and the same kernel slides over the whole image."}
  - {kind: phone, marks: "++", answer: "local receptive fields + weights shared across positions"}
  - {kind: wrong, marks: "..", untrue: true, misconception: 0, answer: "They're rotation invariant and use hand-designed filters."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "They look at small patches and reuse one filter everywhere, which also makes them invariant to rotation."}
ml/eval-vs-no-grad:
  - {kind: right, marks: "+++", answer: "It's in train mode so dropout draws new masks. Call model.eval(). no_grad merely turns off autograd recording."}
  - {kind: right, marks: "+++", answer: "Dropout stays on until you leave training mode with eval(); no_grad only skips building the gradient graph."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "no_grad disables dropout, so it's floating point error."}
  - {kind: incomplete, marks: "++.", answer: "Dropout is still in training mode. model.eval() fixes it."}
ml/hallucination:
  - {kind: right, marks: "+++", answer: "It produces likely-sounding words, not verified facts. Feed it the actual policy, and have it admit it doesn't know and hand off otherwise."}
  - {kind: phone, marks: "+++", answer: "just predicts plausible text. give it real policy docs in prompt, if not covered say idk + escalate"}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "Someone must have hacked its database. For uncovered cases it should make its best guess."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It writes plausible text without checking. Retrieve the real policy, which eliminates hallucination, and decline if nothing applies."}
ml/intention-to-treat:
  - {kind: right, marks: "++", answer: "Those who opt in are keener users anyway, so it's biased. Compare the whole treatment arm with the whole control arm."}
  - {kind: phone, marks: "++", answer: "self selection bias. compare everyone as randomised, ITT"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "That's fine, dropping non-users only removes noise."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Adopters self-select, so compare groups as assigned. That gives you the effect on the people who adopted."}
ml/logistic-regression:
  - {kind: right, marks: "++", answer: "Compute w·x + b, squash it with the sigmoid, and train with binary cross-entropy."}
  - {kind: right, marks: "++", answer: "A linear score goes through the logistic function. Fitting minimises negative log likelihood."}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It counts nearby points and is trained on hinge loss."}
  - {kind: incomplete, marks: "+.", answer: "It applies a sigmoid to a linear combination of the inputs."}
ml/mixture-models:
  - {kind: right, marks: "+++", answer: "Points get a probability per cluster rather than one label. E works out those probabilities, M updates means and covariances weighted by them."}
  - {kind: right, marks: "+++", answer: "Soft rather than hard membership. Expectation computes responsibilities; maximisation re-estimates parameters from them."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Both assign hard labels. E eliminates outliers and M merges clusters."}
  - {kind: incomplete, marks: "+..", answer: "A GMM gives probabilistic memberships, k-means hard ones."}
ml/mle-vs-map:
  - {kind: right, marks: "+++", answer: "MLE maximises p(data given theta). MAP multiplies in p(theta) first. Make that prior Gaussian and its log is the ridge penalty."}
  - {kind: right, marks: "+++", answer: "One picks whichever parameters best explain the data; MAP also weights that likelihood by a prior. L2 is a zero-centred normal prior."}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 1, answer: "MAP returns the whole posterior distribution while MLE is just faster."}
  - {kind: incomplete, marks: "++.", answer: "MLE maximises the data's likelihood, and MAP maximises likelihood times prior."}
ml/pca:
  - {kind: right, marks: "++", answer: "Perpendicular axes along which the data varies most, from the eigenvectors of the covariance matrix."}
  - {kind: right, marks: "++", answer: "Orthogonal maximum-variance directions. Centre the data and take the right singular vectors of its SVD."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It picks the best original columns by correlating them with the label."}
  - {kind: incomplete, marks: "+.", answer: "It finds orthogonal directions with the most variance."}
ml/positional-encoding:
  - {kind: right, marks: "++", answer: "Attention sees a bag of tokens with no order. So you add sinusoidal or learned position vectors to the embeddings."}
  - {kind: phone, marks: "++", answer: "attention is order blind, add pos embeddings to tokens or use rope"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It reads tokens one at a time and needs to know when to stop."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Self-attention ignores order, so position vectors are added to embeddings. They have to be learned; fixed ones don't work."}
ml/rag:
  - {kind: right, marks: "+++", answer: "Chop the docs up and index embeddings, find the closest pieces to the question, and paste them into the prompt for the answer."}
  - {kind: phone, marks: "+++", answer: "chunk + index docs, retrieve top k for query, llm answers w them in prompt"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "You train the model on your documents and it answers from memory."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Chunk and index, retrieve the relevant chunks, and answer with them in the prompt. It's impossible without a vector database."}
ml/rag-permissions:
  - {kind: right, marks: "++", answer: "People can talk the model into revealing anything it's been given. Apply the user's ACLs in the search so HR text is never retrieved."}
  - {kind: right, marks: "++", answer: "A prompt isn't a security boundary; whatever's in context may leak. Filter documents by the logged-in user's rights at retrieval."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Just hide the citations and the files are protected."}
  - {kind: incomplete, marks: "+.", answer: "Prompt injection can get it to spill whatever it has read."}
ml/rag-vs-fine-tuning:
  - {kind: right, marks: "++", answer: "Look prices up at query time, since you can update them without retraining. Fine-tune for the voice, as examples teach behaviour."}
  - {kind: right, marks: "++", answer: "RAG for prices because they'd go stale in the weights; tuning on sample copy for style because that's a learned habit."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Fine-tune the prices in so it reliably remembers them, and retrieve the style."}
  - {kind: incomplete, marks: "+.", answer: "Retrieval for prices, because they change too often to retrain."}
ml/roc-auc:
  - {kind: right, marks: "+++", answer: "TPR against FPR. The area is the odds a random positive ranks above a random negative. With few positives, even 1% FPR swamps them and precision is awful."}
  - {kind: right, marks: "+++", answer: "Recall versus false alarm rate across thresholds; AUC is how often a positive outscores a negative. A tiny false alarm rate can still mean most alerts are wrong."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "It plots accuracy over epochs, and 0.9 means 90% correct."}
  - {kind: incomplete, marks: "+..", answer: "It plots true positive rate against false positive rate."}
ml/selection-before-split:
  - {kind: right, marks: "++", answer: "You chose features using all the labels, held-out ones included. Redo selection on the training part of every fold."}
  - {kind: phone, marks: "++", answer: "leakage, selection saw the val labels. select inside each fold on train only"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "Too few folds. Leave-one-out would remove the optimism."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Selection peeked at validation labels, so do it per fold on training rows. Using more folds would also cure it."}
ml/statistical-power:
  - {kind: right, marks: "++", answer: "The chance you'll spot an effect that's really there. Get a bigger sample or cut the variance."}
  - {kind: phone, marks: "++", answer: "prob of detecting a true effect. more users"}
  - {kind: wrong, marks: "x.", untrue: true, misconception: 0, answer: "It's one minus alpha, so you can't."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It's the probability of detecting a real effect, the same whatever the effect size. Raise it with more samples."}
ml/survivorship-bias:
  - {kind: right, marks: "++", answer: "The unhappy ones already cancelled, so you never asked them. Survey former customers as well."}
  - {kind: phone, marks: "++", answer: "survivorship, unhappy ppl left. include churned users"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "The sample's too small. Asking more current subscribers fixes it."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Dissatisfied people have left, so sample them too. A much larger survey of current users would also remove the bias."}
ml/target-encoding:
  - {kind: right, marks: "+++", answer: "The feature contains the row's own target. Compute it from other folds, and shrink small merchants towards the overall mean."}
  - {kind: right, marks: "+++", answer: "It's label leakage from each row into its encoding. Use out-of-fold means, blended with the global average when counts are low."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It can't be leakage as you only used training rows. Rare merchants' means are reliable."}
  - {kind: incomplete, marks: "++.", answer: "Each row's label leaks into its feature, so encode out of fold."}
ml/temperature:
  - {kind: right, marks: "++", answer: "Low temperature makes the distribution peakier and high flattens it. Top-p samples from the top tokens that together make up p of the mass."}
  - {kind: right, marks: "++", answer: "Temperature divides the logits, trading predictability for variety. Nucleus sampling cuts the tail once cumulative probability hits p."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "Temperature sets reply length, and top-p keeps exactly p tokens."}
  - {kind: incomplete, marks: "+.", answer: "Higher temperature evens out the token probabilities, so output is more random."}
ml/training-serving-skew:
  - {kind: right, marks: "+++", answer: "The Java and SQL probably compute different values. Log live features and diff them against offline for the same requests. Then define them once for both."}
  - {kind: phone, marks: "+++", answer: "skew, java n sql features differ. log served values, compare to offline on same rows. one shared feature def"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "It's just gradual drift. Retrain on newer SQL data."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "The two versions disagree. Compare logged and offline values per request, and share one definition. Retraining on newer SQL data would also fix it."}
ml/training-stages:
  - {kind: right, marks: "+++", answer: "First next-word prediction on huge amounts of text, then example prompts with ideal answers, then rankings of which reply is better."}
  - {kind: phone, marks: "+++", answer: "pretrain next token on web text, sft on instruction/answer pairs, pref tuning on chosen vs rejected"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 1, answer: "Pretraining learns hand-written grammar rules, and fine-tuning happens live as you chat."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Next-token prediction on masses of text, then demonstrations of good answers, then comparisons of responses, which is where most knowledge comes from."}
ml/tree-extrapolation:
  - {kind: right, marks: "++", answer: "It levels off at about the last sales it saw. Every future date lands in the same leaf, which holds a fixed average."}
  - {kind: right, marks: "++", answer: "A horizontal line at the most recent level, because trees are piecewise constant and can't go beyond the training range."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Sales keep rising, since deep enough trees learn the slope."}
  - {kind: incomplete, marks: "+.", answer: "You get a flat forecast around the last observed value."}
ml/tree-splits:
  - {kind: right, marks: "++", answer: "At each node it takes the cut that lowers Gini most. A new row walks down to a leaf and gets the commonest class there."}
  - {kind: phone, marks: "++", answer: "best info gain split each time, predicts majority class in the leaf"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "It splits at random and predicts with a sigmoid at the root."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It picks the biggest impurity drop and predicts the leaf's majority. Each feature can only be used once."}
testing/consumer-contracts:
  - {kind: right, marks: "++++", answer: "The mock still had the old field. The consumer publishes what it expects, and the provider's CI replays that against real code. It won't prove the end-to-end business logic."}
  - {kind: phone, marks: "++++", answer: "mocks went stale. consumer publishes a pact of what it uses, provider verifies in its build. doesnt cover full business flows"}
  - {kind: wrong, marks: "...x", untrue: true, misconception: 0, answer: "You deploy both together and run the contract, which covers everything."}
  - {kind: false-claim, marks: "++++", untrue: true, misconception: 1, answer: "The mock drifted. Consumers publish expectations and the provider's build verifies them, though not whole flows. A contract should list every field, even unused ones."}
testing/coordinated-omission:
  - {kind: right, marks: "+++", answer: "During the stall nobody sends, so only a handful of slow requests get recorded. Use a constant arrival rate."}
  - {kind: phone, marks: "+++", answer: "users stop sending while stalled so barely any slow samples. open model w fixed rate"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 1, answer: "The test's too short. Run it longer and the bias goes."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "The generator pauses with the server, so slow samples are undercounted. Send at a fixed rate. Simply running longer also removes the bias."}
testing/deterministic-race-test:
  - {kind: right, marks: "+++", answer: "They almost never collide, so it passes by luck. Hold both at a latch after the availability check. Revert the fix and watch it go red."}
  - {kind: right, marks: "+++", answer: "The race window is rarely hit. I'd force the ordering with a barrier and confirm the old code fails every run."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "Add a sleep to guarantee the order. A hundred passes prove it's safe."}
  - {kind: incomplete, marks: "++.", answer: "The bad timing hardly ever occurs, so use a barrier to force it."}
testing/exploratory-sessions:
  - {kind: right, marks: "+++", answer: "You invent the next test from what you just saw. I work in timed sessions with a mission and notes. It turns up bugs nobody thought to script."}
  - {kind: right, marks: "+++", answer: "Learning, designing and executing at once, kept honest by charters and time boxes. It finds the unexpected."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "It's random clicking when there's spare time."}
  - {kind: incomplete, marks: "+.+", answer: "You design tests as you go, and find issues no one anticipated."}
testing/load-stress-soak:
  - {kind: right, marks: "+++", answer: "Load: do we cope with a normal day? Stress: how far until we fall over? Soak: does anything leak after many hours?"}
  - {kind: phone, marks: "+++", answer: "load = perf at expected traffic, stress = push til it breaks, soak = run for ages to find leaks"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "Load measures page size, stress checks security, and soak is a quick check after deploy."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Load checks expected traffic, stress finds the breaking point, soak finds slow leaks. Mean latency is all you need to judge each."}
testing/page-objects:
  - {kind: right, marks: "+++", answer: "A class wraps selectors in methods like login(). When the UI changes you edit one file. Asserts belong in the test."}
  - {kind: right, marks: "+++", answer: "Tests call user-level actions rather than locators, so markup changes are fixed once. I keep the checks in the tests."}
  - {kind: wrong, marks: "x.x", untrue: true, answer: "It's a saved screenshot of each page, and assertions go in the config."}
  - {kind: incomplete, marks: "++.", answer: "It hides locators behind action methods so there's one place to update."}
testing/pairwise-combinations:
  - {kind: right, marks: "+++", answer: "Any two settings get all their value combinations tried. Most bugs need only one or two factors, but three-way ones can slip by."}
  - {kind: right, marks: "+++", answer: "Each pair of values shows up at least once. That's enough for most defects, which involve two settings at most; it misses higher-order interactions."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "Two testers work together, and it's as good as running all 81."}
  - {kind: incomplete, marks: "+.+", answer: "It covers every pair of values but can miss bugs needing three together."}
testing/parallel-collisions:
  - {kind: right, marks: "+++", answer: "They're fighting over the same port and database. Listen on port 0, and give each worker its own schema."}
  - {kind: right, marks: "+++", answer: "Shared state between workers. Have the OS assign ports and generate unique usernames per test."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Workers are separate processes so they can't interfere. Just add retries."}
  - {kind: incomplete, marks: "+.+", answer: "The workers share resources. Use a separate database for each."}
testing/risk-based-selection:
  - {kind: right, marks: "+++", answer: "Start with what would hurt most, like payments, and what just changed and so is likeliest broken. Tell the owner exactly what I skipped."}
  - {kind: phone, marks: "+++", answer: "high impact stuff + recently changed buggy areas first. tell them whats untested n the risk"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Run the cases from the top until time's up and report the pass rate."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Prioritise by impact and likelihood of failure, and list what's untested. A high pass rate then proves the release is safe."}
testing/sleep-vs-condition:
  - {kind: right, marks: "+++", answer: "On a slow day two seconds isn't enough and it fails; on a fast day you sit idle. Poll for the message with a deadline."}
  - {kind: phone, marks: "+++", answer: "flaky if save is slow, wastes time if its quick. wait til msg visible w a timeout"}
  - {kind: wrong, marks: "..x", untrue: true, misconception: 0, answer: "Two seconds is a magic number. Make it ten and it's fixed."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "Slow saves fail it and quick saves waste time. Wait for the message with a timeout. Selenium has no explicit waits, so you have to write your own."}
testing/unordered-results:
  - {kind: right, marks: "+++", answer: "SQL promises no order unless you ask. If it matters add ORDER BY on a unique key, otherwise compare as multisets."}
  - {kind: phone, marks: "+++", answer: "order isnt guaranteed. add order by if it matters, else sort both before comparing"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Rows come back as inserted, so the inserts must be failing."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "No order is guaranteed. Add ORDER BY if needed, and a timestamp is always enough for that. Otherwise compare ignoring order."}
web/aria-adds-no-behaviour:
  - {kind: right, marks: "+++", answer: "It only changes what screen readers are told. Keyboard and focus are still on you. Skip it if real HTML does the job."}
  - {kind: right, marks: "+++", answer: "Roles, names and states in the accessibility tree. You write the behaviour yourself, so prefer a native button."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "It adds keyboard support automatically, and more is always better."}
  - {kind: incomplete, marks: "+.+", answer: "It changes the role exposed to assistive tech. Avoid it where a native element exists."}
web/block-formatting-context:
  - {kind: right, marks: "++", answer: "Floats leave normal flow so the parent has nothing to measure. flow-root starts a new block formatting context that wraps them."}
  - {kind: phone, marks: "++", answer: "floats r out of flow so parent collapses. flow-root makes a BFC which contains them"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Floats have zero height themselves. flow-root creates a flex container."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Out-of-flow floats add no height, and flow-root makes a BFC that encloses them. position: relative would do it too."}
web/cascade-layers:
  - {kind: right, marks: "+++", answer: "The unlayered one, as layers are compared before specificity. With !important the order flips and base wins."}
  - {kind: right, marks: "+++", answer: "Specificity only matters within a layer, so the unlayered element rule beats both. Make them all important and base takes it."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "The id rule, since an id always beats a class."}
  - {kind: incomplete, marks: "++.", answer: "The unlayered rule wins because layer order comes before specificity."}
web/centre-with-flexbox:
  - {kind: right, marks: "++", answer: "On the parent: display: flex; justify-content: center; align-items: center."}
  - {kind: right, marks: "++", answer: "Make the parent flex and give the child margin: auto, which centres it both ways."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 1, answer: "Put vertical-align: middle on the box."}
  - {kind: incomplete, marks: "+.", answer: "Start with display: flex on the parent. I forget the rest."}
web/contrast-ratios:
  - {kind: right, marks: "+++", answer: "4.5:1 for body copy, 3:1 for large text, and 3:1 for UI components."}
  - {kind: right, marks: "+++", answer: "Regular text must reach 4.5 to 1. Big text and controls both get away with 3 to 1."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "7:1 for body text, 5:1 for large, and controls have no requirement."}
  - {kind: incomplete, marks: "++.", answer: "Normal is 4.5:1 and large is 3:1. I don't remember controls."}
web/core-web-vitals:
  - {kind: right, marks: "+++", answer: "LCP is how soon the biggest thing on screen renders, INP is how fast it reacts to taps, CLS is how much stuff jumps around."}
  - {kind: right, marks: "+++", answer: "Time to paint the main content, delay from an interaction to the next frame, and unexpected layout movement."}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "LCP is server latency, INP is network ping, and CLS is stylesheet size."}
  - {kind: incomplete, marks: "+.+", answer: "LCP is when the largest element shows and CLS is unexpected shifting. I forget INP."}
web/css-scoping-at-scale:
  - {kind: right, marks: "+++", answer: "All CSS is global. BEM avoids collisions by disciplined naming, and Modules hash class names at build time."}
  - {kind: phone, marks: "+++", answer: "css is global. bem = naming convention, modules auto generate unique classnames"}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 1, answer: "Files are too big. The browser enforces BEM blocks, and Modules use iframes."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Selectors are global. BEM is a naming convention; Modules generate unique names and also stop inheritance."}
web/fake-timers-debounce:
  - {kind: right, marks: "+++", answer: "Use fake timers, type, advance 299ms and expect no call. Advance one more and expect a single call with the full text."}
  - {kind: phone, marks: "+++", answer: "fake timers, advance clock. no calls before 300ms, exactly 1 after w final text"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "Mock the debounce out so it fires instantly, which tests it fine."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Fake the timers and advance them: nothing before 300ms, then one search with the final text. Jest's fake timers also tick on their own by default."}
web/fetch-http-errors:
  - {kind: right, marks: "+++", answer: "A 500 is still a response, so it resolves. It rejects on network failures or aborts. Check res.ok and throw."}
  - {kind: phone, marks: "+++", answer: "resolves on any status, only rejects on network err. check res.ok"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "You need to use await, then the 500 throws."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It resolves for HTTP errors and rejects on network failure, so test response.ok. ok is true for anything under 500."}
web/fixed-inside-transform:
  - {kind: right, marks: "++", answer: "The transform makes the panel the containing block instead of the viewport. Portal the modal to body."}
  - {kind: phone, marks: "++", answer: "fixed is now relative to the transformed parent. move modal outside it"}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "It's hidden behind the panel, so raise the z-index."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The panel becomes its containing block, so render it outside. translate(0) wouldn't have that effect."}
web/hashed-asset-caching:
  - {kind: right, marks: "+++", answer: "Name them app.[contenthash].js with a year's max-age and immutable. Serve the HTML with no-cache."}
  - {kind: right, marks: "+++", answer: "Fingerprint the filenames by content and cache them forever, while index.html is revalidated on every visit."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "Keep the names, cache everything including HTML, and purge the CDN to clear browsers."}
  - {kind: incomplete, marks: "++.", answer: "Put a content hash in the filename and cache it for a year."}
web/icon-button-name:
  - {kind: right, marks: "+++", answer: "It has no accessible name. Add aria-label=\"Delete\" and put aria-hidden on the SVG."}
  - {kind: phone, marks: "+++", answer: "no accesible name, aria-label delete, aria-hidden the svg"}
  - {kind: wrong, marks: ".x.", untrue: true, misconception: 0, answer: "Put an alt attribute on the button element."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It lacks a name, so add aria-label and hide the icon with aria-hidden. alt on the button works equally well."}
web/link-vs-button:
  - {kind: right, marks: "++", answer: "An anchor for pricing, a button for the basket. People expect links to open in new tabs and buttons to respond to Space."}
  - {kind: phone, marks: "++", answer: "pricing = link, basket = button. screenreader n keyboard users expect diff behaviour from each"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Use whichever looks right in the design, they behave the same."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Link to navigate, button to act, since each has keyboard behaviour people rely on. An anchor with no href is still tabbable."}
web/mobile-first-queries:
  - {kind: right, marks: "++", answer: "Defaults are for phones, then min-width queries layer on the bigger layouts."}
  - {kind: right, marks: "++", answer: "Write for the smallest screen and add @media (min-width: 48em) rules as space grows."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "The base is desktop, and phones get a separate site."}
  - {kind: incomplete, marks: "+.", answer: "The base styles are for small screens."}
web/mock-at-the-network:
  - {kind: right, marks: "++", answer: "With interception your real fetch and parsing code runs. Neither tells you the backend actually responds that way."}
  - {kind: right, marks: "++", answer: "MSW lets me exercise the actual API client, URLs and all. But either mock can drift from the real server."}
  - {kind: wrong, marks: ".x", untrue: true, misconception: 0, answer: "Interception is just faster. TypeScript already guarantees the server's response shape."}
  - {kind: incomplete, marks: "+.", answer: "Intercepting means your own request code gets tested too."}
web/react-automatic-batching:
  - {kind: right, marks: "+++", answer: "Two in 17, which only batches inside React's event handlers. One in 18, which batches everywhere."}
  - {kind: phone, marks: "+++", answer: "17: 2 renders, only batches in react handlers. 18: 1, auto batching"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "One in 17, which batches everything, and two in 18."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Twice in 17 as it only batches in handlers, once in 18 through automatic batching, which discards the first update."}
web/react-ref-as-prop:
  - {kind: right, marks: "+++", answer: "forwardRef in 18, while in 19 ref is a normal prop. Use useImperativeHandle to return just { focus }."}
  - {kind: phone, marks: "+++", answer: "18 forwardref, 19 ref is just a prop, useimperativehandle to expose only focus"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "In both versions the ref attaches to the root element on its own."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Use forwardRef in 18, a plain prop in 19, and useImperativeHandle to expose only focus. The ref is already set during the first render."}
web/react-suspense-lazy:
  - {kind: right, marks: "+++", answer: "lazy fetches the chunk when the component first renders, Suspense shows the fallback meanwhile, and a failure hits the error boundary."}
  - {kind: phone, marks: "+++", answer: "lazy loads code on 1st render, suspense shows spinner til then, fail goes to error boundary"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "lazy downloads everything at startup, and the fallback handles any error."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "lazy loads on first render, Suspense shows its fallback, and failures reach an error boundary. Suspense also detects fetches in useEffect."}
web/render-blocking-css:
  - {kind: right, marks: "+++", answer: "The browser holds off to avoid flashing unstyled content. Inline the above-the-fold rules and load the rest asynchronously."}
  - {kind: phone, marks: "+++", answer: "waits so no unstyled flash. inline above fold css, defer the rest"}
  - {kind: wrong, marks: "...", untrue: true, misconception: 0, answer: "CSS is slow to compile. Use @import to speed up loading."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It avoids painting unstyled content. Inline the first screen's CSS and load the rest async. @import speeds things up further."}
web/responsive-images:
  - {kind: right, marks: "++", answer: "Export several widths, list them in srcset, and serve WebP or AVIF."}
  - {kind: right, marks: "++", answer: "Let the browser choose among resized versions, and switch from JPEG to AVIF."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Set the CSS width to 400px to shrink the download, and use PNG as it's smaller."}
  - {kind: incomplete, marks: ".+", answer: "Convert it to WebP."}
web/send-data-on-page-exit:
  - {kind: right, marks: "++", answer: "I'd listen for visibilitychange and, once the state is hidden, flush with navigator.sendBeacon, which survives the tab closing."}
  - {kind: phone, marks: "++", answer: "visibilitychange when hidden + fetch w keepalive true"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Switch to beforeunload, phones always fire it, and await the fetch so the page stays open."}
  - {kind: false-claim, marks: "++", untrue: true, answer: "Use sendBeacon when visibilitychange says hidden. Beacons have no size limit, so send everything."}
web/try-around-timer:
  - {kind: right, marks: "+++", answer: "No. By the time the timer fires, the try is long over. Put the try/catch inside the callback."}
  - {kind: phone, marks: "+++", answer: "nope, callback runs later after try exits. catch inside the callback"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Yes, zero delay runs it immediately, and try covers everything written in it."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It doesn't, since the callback runs after the try ends, on a separate thread. Catch inside the callback."}
web/ts-as-const:
  - {kind: right, marks: "+++", answer: "It's the union of \"admin\" and \"guest\". as const keeps the literals in a readonly tuple; otherwise you'd just get string."}
  - {kind: phone, marks: "+++", answer: "\"admin\" or \"guest\" union. makes readonly tuple of literals. without it string"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 1, answer: "Role is number, and as const changes nothing since it's already const."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "The union of \"admin\" and \"guest\", from a readonly literal tuple, and string without it. It also freezes the array at runtime."}
web/ts-assertion-no-conversion:
  - {kind: right, marks: "+++", answer: "It compiles and logs 51, because as is erased and raw is still a string."}
  - {kind: right, marks: "+++", answer: "No compile error. The cast does nothing at runtime, so you get concatenation: \"51\"."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "You get 6 because as number converts it."}
  - {kind: incomplete, marks: "++.", answer: "It compiles and prints 51."}
web/ts-branded-ids:
  - {kind: right, marks: "+++", answer: "Aliases are just other names for string. Use string & { __brand: 'User' } and another tag for orders. Types get erased so it's free."}
  - {kind: right, marks: "+++", answer: "Typing is structural, so they're the same type. I'd give each its own phantom brand, with zero runtime overhead."}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 0, answer: "Differently named aliases are incompatible, so strict mode must be off."}
  - {kind: incomplete, marks: "++.", answer: "Both are plain string to the compiler. Brand each with a different tag."}
web/ts-non-null-assertion:
  - {kind: right, marks: "+++", answer: "It promises the compiler user isn't null, but nothing checks, so it can crash. ?. really checks and returns undefined."}
  - {kind: right, marks: "+++", answer: "The bang asserts non-null and is erased, so you may still get a TypeError. Optional chaining short-circuits to undefined."}
  - {kind: wrong, marks: ".xx", untrue: true, misconception: 0, answer: "! inserts a safe null check, whereas ?. disappears at compile time."}
  - {kind: incomplete, marks: "++.", answer: "It tells TypeScript the value is there. If it isn't, you still throw at runtime."}
web/ts-readonly-alias:
  - {kind: right, marks: "+++", answer: "Compiles fine and logs 2. readonly only stops you writing via a; b is the same object with a mutable type."}
  - {kind: phone, marks: "+++", answer: "yes compiles, 2. readonly is just a compile check on that type, alias can still write"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "It fails to compile, and n is frozen so it would print 1."}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "It compiles and prints 2, since readonly only guards writes through a's type. With strict on, the assignment to b is rejected."}
web/web-font-swap:
  - {kind: right, marks: "+++", answer: "font-display: swap shows a system font first. Text can jump when the real one lands, so tune the fallback with size-adjust."}
  - {kind: right, marks: "+++", answer: "Set font-display to swap. The price is layout shift, which I reduce with a metric-matched fallback."}
  - {kind: wrong, marks: "...", untrue: true, answer: "Raise the text's z-index, which makes the font load first."}
  - {kind: incomplete, marks: "++.", answer: "Use font-display: swap, although it can cause layout shift."}
web/write-curry:
  - {kind: right, marks: "+++", answer: "Turning f(a, b) into f(a)(b). Closures hold on to earlier arguments. Handy for presetting things, like add(5)."}
  - {kind: phone, marks: "+++", answer: "chain of one arg fns instead of one multi arg, works via closures, good for prefilling args to make specialised fns"}
  - {kind: wrong, marks: "x..", untrue: true, misconception: 1, answer: "It's caching a function's results to make it faster."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "It makes f(a,b) into f(a)(b) using closures, so you can fix arguments for reuse. JS does this automatically if you omit arguments."}
