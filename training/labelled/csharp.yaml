# Model-written and model-labelled.
csharp/async-streams:
  - {kind: non-native, marks: "+++", answer: "You get elements one by one when ready, not whole list in the end. Write async method with yield return, read by await foreach."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Items stream out instead of one big list. You yield return in async method and use await foreach, which runs the loop bodies in parallel."}
  - {kind: half, marks: "+..", answer: "Caller can start with first element before the others are loaded."}
csharp/async-void:
  - {kind: non-native, marks: "+++", answer: "Caller receives nothing so cannot wait the end. Try-catch around the call is not seeing the exception, app falls. Only good for UI event handler."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "You can't await it, and the caller can't catch errors since the runtime quietly swallows them. Keep it for event handlers."}
  - {kind: half, marks: "..+", answer: "It is okay only for button click handler and such, elsewhere we avoid."}
csharp/asynclocal:
  - {kind: plain, marks: "++", answer: "After the await you can land on a different worker, whose slot holds someone else's id. AsyncLocal follows the logical call."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The continuation can run on another thread with a different value. AsyncLocal fixes it, and so does ThreadLocal, since both follow awaits."}
  - {kind: half, marks: "+.", answer: "The field belongs to the thread, and you may come back on a different thread."}
csharp/await-in-lock:
  - {kind: plain, marks: "++", answer: "The thread that enters a monitor has to exit it, and after an await you could be on a different one. SemaphoreSlim(1,1) with WaitAsync does the job."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Locks are owned by a thread and you might resume elsewhere. Use SemaphoreSlim(1), which is re-entrant just like lock, so nested calls are fine."}
  - {kind: half, marks: ".+", answer: "I would swap it for SemaphoreSlim(1,1), await WaitAsync and release in finally."}
csharp/boxing:
  - {kind: non-native, marks: "++", answer: "Prints 1. The number is copied inside a new object on heap."}
  - {kind: terse, marks: "++", answer: "1. boxed: heap allocation holding its own copy"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Prints 2. Second line makes o a pointer to the variable n."}
csharp/cancellation:
  - {kind: non-native, marks: "+++", answer: "I give token from a source and call source.Cancel(). The method must look itself at the token regularly, and then throws OperationCanceledException."}
  - {kind: terse, marks: "+++", answer: "cts.Cancel(); worker polls or forwards the token; ends with OperationCanceledException"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "I call task.Cancel() and runtime kills its thread, the work must do nothing. It reports by returning null."}
csharp/captive-dependency:
  - {kind: phone, marks: "+++", answer: "that one context lives forever, parallel requests hit it together and ef isnt threadsafe. inject IDbContextFactory and make one per call"}
  - {kind: spoken, marks: "+++", answer: "It gets trapped for the app's whole life, so requests use it simultaneously and it throws. I'd open a new scope for each job."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "container swaps in a fresh context each request so u just run out of connections, register the context as singleton to fix"}
csharp/channels:
  - {kind: spoken, marks: "++", answer: "It's basically an in-memory pipe, some tasks put work in and others await it out, and if it's full the writer just waits for room."}
  - {kind: non-native, marks: "++", answer: "It is async producer consumer queue. When capacity is reached, WriteAsync does not complete until a reader takes something."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "It's a broadcast thing, so every reader gets every message, and when it fills up it drops the oldest by default."}
csharp/closure-loop:
  - {kind: phone, marks: "+++", answer: "333, theres only one i and they all read it after the loop. do var j = i inside and use j"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "333 cos they share the one variable. copy it to a local in the body. foreach has the same bug in current c#"}
  - {kind: half, marks: "++.", answer: "prints 333, every lambda points at the same i"}
csharp/concatenation-in-loop:
  - {kind: terse, marks: "++", answer: "every += recopies the whole text, O(n²). StringBuilder"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "new string and full copy each time. StringBuilder, which is faster even for joining two strings once"}
  - {kind: half, marks: ".+", answer: "use a StringBuilder and ToString at the end"}
csharp/configure-await:
  - {kind: terse, marks: "+++", answer: "don't hop back to the original context. use in nuget-style libs. core never installs a sync context"}
  - {kind: phone, marks: "+++", answer: "says i dont care about coming back to the ui context, good for shared libraries, asp.net core doesnt have one to come back to anyway"}
  - {kind: wrong, marks: "xxx", untrue: true, answer: "makes the call fire and forget. use it in UI handlers before touching controls. core's sync context adds it automatically"}
csharp/const-vs-readonly:
  - {kind: phone, marks: "+++", answer: "const is baked in at build, readonly is set in the ctor. other dlls embed the const so they see the old number till rebuilt"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "const at compile time, readonly in the constructor, and a readonly list cant be added to. callers inline consts so go stale without a rebuild"}
  - {kind: half, marks: "++.", answer: "const when compiling, readonly when the constructor runs. dunno about the library bit"}
csharp/cpu-vs-io:
  - {kind: plain, marks: "++", answer: "Push the number crunching onto a worker with await Task.Run. For the download just await GetAsync, no worker required."}
  - {kind: terse, marks: "++", answer: "calc: Task.Run. download: plain await on HttpClient's async method"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Mark the calculation async, which moves it off the UI thread. For the download call .Result, since network waits never block."}
csharp/culture-comparison:
  - {kind: plain, marks: "++", answer: "Lowercasing depends on the locale, and in Turkish I becomes ı. Use string.Equals with OrdinalIgnoreCase."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Turkish lowercases I without a dot, and == is culture-sensitive as well. Compare with OrdinalIgnoreCase."}
  - {kind: half, marks: ".+", answer: "I would compare them using StringComparison.OrdinalIgnoreCase."}
csharp/datetime-vs-offset:
  - {kind: non-native, marks: "++", answer: "It says how far from UTC, so moment is unambiguous. But London moves clock in summer and fixed offset does not know this."}
  - {kind: swapped, marks: "+x", untrue: true, misconception: 0, answer: "It fixes the exact moment. It stores also the time zone with summer rules, only it has no repeat feature."}
  - {kind: half, marks: "+.", answer: "Because with offset the moment is clear on every server."}
csharp/decimal-vs-double:
  - {kind: non-native, marks: "++", answer: "Double cannot keep 0.1 precisely because binary, decimal can. The price is that calculations are more slow."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Decimal stores cents exactly where double approximates, and it has also much bigger range. But it is slower."}
  - {kind: half, marks: "+.", answer: "Because 0.1 is exact in decimal and in double is only approximate."}
csharp/deferred-execution:
  - {kind: phone, marks: "+++", answer: "2, where is lazy and only filters at Count so it sees the 3. stick ToList on the end"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "2 because its evaluated at Count. add ToList to freeze it, that also deep copies every element"}
  - {kind: half, marks: "++.", answer: "2 since the filter doesnt run till you count"}
csharp/delegate-vs-event:
  - {kind: terse, marks: "++", answer: "typed function pointer. event limits outsiders to += and -="}
  - {kind: phone, marks: "++", answer: "delegate is a variable holding methods of a given signature, with event other classes cant fire it or wipe the list, just add/remove"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "a delegate is a worker thread. event lets outside code raise it, handlers run in the background"}
csharp/di-lifetimes:
  - {kind: terse, marks: "+++", answer: "new every time asked; one per http request; one for the whole process"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "transient new each time, scoped per request, singleton one per app and the container makes its methods thread-safe"}
  - {kind: half, marks: "..+", answer: "singleton is one object for the entire app, I mix up the other two"}
csharp/dispose-and-using:
  - {kind: plain, marks: "++", answer: "You can't wait for a collection to close files and sockets. A using block disposes on the way out, whether or not something threw."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Handles need releasing promptly and the GC is unpredictable. Using always calls Dispose, even on exceptions, which frees the object's memory at once."}
  - {kind: half, marks: ".+", answer: "Using makes sure Dispose is called at the closing brace even if it throws."}
csharp/ef-change-tracking:
  - {kind: terse, marks: "+++", answer: "diffs entities against a copy taken at load. AsNoTracking for display-only reads, less memory and cpu"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "compares with original values. AsNoTracking for reads, skips snapshot overhead and adds NOLOCK to the SQL"}
  - {kind: half, marks: ".+.", answer: "AsNoTracking when you're only reading and won't save"}
csharp/ef-concurrency-token:
  - {kind: phone, marks: "+++", answer: "add a rowversion col, update says where version = the one i read, zero rows hit so u get DbUpdateConcurrencyException"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "use a rowversion, ef checks it in the where and throws a concurrency exception. it keeps the row locked from the moment u read it"}
  - {kind: half, marks: "+..", answer: "put a [Timestamp] rowversion property on the entity"}
csharp/ef-n-plus-one:
  - {kind: plain, marks: "++", answer: "One for the blogs and another 200 as each Posts is touched. Include(b => b.Posts) brings them along."}
  - {kind: terse, marks: "++", answer: "201, one lazy fetch per blog. eager load"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "Two queries, as EF batches the lazy loads. Marking Posts virtual brings it down to one."}
csharp/elided-await-using:
  - {kind: phone, marks: "++", answer: "method exits right away so using closes the conn while the query is mid flight. add async and return await"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "dispose fires on return before the query is done. make it async and return await, which blocks the calling thread till its finished"}
  - {kind: half, marks: ".+", answer: "mark it async and put await before QueryAsync"}
csharp/equals-without-hash:
  - {kind: spoken, marks: "++", answer: "The two objects get different identity hashes, so it looks in the wrong place. If they're equal they have to hash the same."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "The default hash is per instance so it misses the bucket. Equal objects need equal hashes, and unequal ones must never share a hash."}
  - {kind: half, marks: ".+", answer: "The rule is, whenever Equals says true, GetHashCode has to match."}
csharp/event-leak:
  - {kind: phone, marks: "++", answer: "service still points at each window thru the handler so gc cant take them. -= on close"}
  - {kind: spoken, marks: "++", answer: "The event's invocation list is hanging on to them, so detach the handler when the window shuts."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "events are weak refs so its just the gc being lazy, call GC.Collect after closing"}
csharp/exception-filters:
  - {kind: plain, marks: "++", answer: "The condition is checked while the throwing frames are still intact. If it says no, that catch is skipped and the runtime looks further."}
  - {kind: terse, marks: "++", answer: "runs pre-unwind, before inner finallys. false: never caught, keeps propagating"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "The condition runs after the stack has unwound, and if it is false the exception is discarded."}
csharp/expression-trees:
  - {kind: spoken, marks: "+++", answer: "Func is something you can only run, the expression is a description of the lambda you can walk, so EF can make SQL from it. Compile it to run it."}
  - {kind: non-native, marks: "+++", answer: "Expression is the AST, Func is ready code. Provider reads the nodes for building SQL. For memory I call .Compile() and invoke."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Expression is just a faster precompiled Func, providers want it purely for speed, and you cast between the two to run it."}
csharp/extension-methods:
  - {kind: phone, marks: "+++", answer: "just sugar for Helper.Foo(x). real member beats it. null is fine its only an argument"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "becomes a static call that can also see the types private fields. instance method wins, null receiver is allowed"}
  - {kind: half, marks: "+..", answer: "compiler rewrites it to a static call with the object as first param"}
csharp/finalisers:
  - {kind: terse, marks: "+++", answer: "whenever GC gets round to it once dead. memory needs a second GC. suppress since Dispose already cleaned up"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "some time after it's unreachable, and always at process exit. costs an extra collection. suppress skips it as cleanup's done"}
  - {kind: half, marks: "..+", answer: "SuppressFinalize because Dispose did the cleanup, no need to finalise"}
csharp/find-memory-leak:
  - {kind: non-native, marks: "++", answer: "I make two dumps with hours between and see which types increased. Then gcroot shows who is holding them."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "Compare two snapshots for growing types, follow references to the root. Calling GC.Collect on timer will also free the leaked objects."}
  - {kind: half, marks: "+.", answer: "I take memory dumps at different times and compare object counts."}
csharp/first-vs-single:
  - {kind: plain, marks: "+++", answer: "On no match First and Single fail and FirstOrDefault gives default(T). On many, both Firsts pick the earliest and Single fails."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "With none, First and Single throw and FirstOrDefault gives the default. With many only Single throws. SingleOrDefault never throws at all."}
  - {kind: half, marks: ".+.", answer: "FirstOrDefault hands you null or zero when it finds nothing."}
csharp/gc-generations:
  - {kind: spoken, marks: "+++", answer: "If you can't get to it from stacks or statics, it's dead. Survivors climb from gen zero to two, and since most stuff is short-lived, sweeping the young bit pays off."}
  - {kind: swapped, marks: "x++", untrue: true, misconception: 0, answer: "It's garbage when its reference count hits zero. Survivors go from gen zero up to two, and most die young so that's cheap."}
  - {kind: half, marks: ".+.", answer: "There's gen zero, one and two, and things move up each time they survive."}
csharp/generic-constraints:
  - {kind: spoken, marks: "+++", answer: "They promise things about T so you can call its members. Struct means value types only, not nullable, and new means it has a public no-args constructor."}
  - {kind: false-claim, marks: "+x+", untrue: true, misconception: 0, answer: "They let you use what T is guaranteed to have. Struct is any value type including int?, and new needs a public empty constructor."}
  - {kind: half, marks: "..+", answer: "The new one means T has to have a public constructor with no arguments."}
csharp/generics-at-run-time:
  - {kind: plain, marks: "+++", answer: "Yes, nothing is erased. The JIT emits a separate body for each struct, and one common body for all classes."}
  - {kind: swapped, marks: "+xx", untrue: true, answer: "They do exist at run time. Each reference type gets its own code and all value types share one version."}
  - {kind: half, marks: "+..", answer: "Yes, typeof(T) still works when running, unlike Java."}
csharp/getoradd-factory:
  - {kind: plain, marks: "+++", answer: "No lock is held while the delegate runs, so two threads can both build one. One wins and both get the winner. Cache Lazy values instead."}
  - {kind: swapped, marks: "+x+", untrue: true, answer: "The factory isn't under the lock, so both run it, and each caller gets back the value it built itself. Store a Lazy."}
  - {kind: half, marks: "..+", answer: "Put Lazy<T> in the dictionary and read its Value."}
csharp/httpclient-lifetime:
  - {kind: non-native, marks: "+++", answer: "Old sockets stay in TIME_WAIT and ports finish. One eternal client does not notice when DNS is changed. IHttpClientFactory solves both."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Ports are exhausted by new connections. A static client misses DNS updates and can send only one request at a time. Use IHttpClientFactory."}
  - {kind: half, marks: "..+", answer: "Best is to take clients from IHttpClientFactory always."}
csharp/il-and-jit:
  - {kind: phone, marks: "++", answer: "u get a dll of msil bytecode and the clr jits it to native as it runs"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "compiles to IL, then the jit makes machine code, redoing it every time the method is called"}
  - {kind: half, marks: "+.", answer: "it outputs IL bytecode in a dll"}
csharp/integer-overflow:
  - {kind: spoken, marks: "++", answer: "It rolls over to the most negative int, and if you wrap it in checked you get an exception instead."}
  - {kind: swapped, marks: "+x", untrue: true, answer: "It wraps to minus 2147483648, and you put it in an unchecked block to make it throw."}
  - {kind: half, marks: "+.", answer: "You get int.MinValue, it just rolls over."}
csharp/interface-vs-abstract:
  - {kind: spoken, marks: "++", answer: "So only the abstract class gets to have instance fields, and you can extend just one, whereas interfaces, you can have as many as you like."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "Abstract classes can have fields and interfaces can't, though an abstract class can't have a constructor. One base class, many interfaces."}
  - {kind: half, marks: ".+", answer: "Well, you get a single parent class but any number of interfaces."}
csharp/is-as-cast:
  - {kind: phone, marks: "+++", answer: "cast blows up with invalidcast, as gives null, is gives false"}
  - {kind: spoken, marks: "+++", answer: "First one throws an invalid cast, second one you just end up with null, and the third, the condition simply fails."}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "cast calls tostring on it, as throws, is comes back true with s empty"}
csharp/iterator-validation:
  - {kind: plain, marks: "+++", answer: "Just done. Nothing in Read executes until someone loops over it. Do the check in a normal wrapper and put the yield in an inner function."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It prints done, as the body waits for enumeration, when it builds the whole hidden list at once. Check in a plain method that returns a separate iterator."}
  - {kind: half, marks: "++.", answer: "It only prints done, because nobody iterates and so the body never starts."}
csharp/large-object-heap:
  - {kind: spoken, marks: "+++", answer: "Anything over about 85K lands on the LOH, and that only gets cleaned in a full GC. I'd rent from ArrayPool."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "They go on the large object heap, which is only collected with gen two and gets compacted every time. Pool the buffers."}
  - {kind: half, marks: "..+", answer: "I'd stop allocating each time and reuse buffers from a pool."}
csharp/limit-concurrency:
  - {kind: terse, marks: "++", answer: "50k at once, sockets run out, server throttles. cap it, SemaphoreSlim of 20 or so"}
  - {kind: false-claim, marks: "++", untrue: true, answer: "all fire together and swamp the server. cap with Parallel.ForEachAsync. also WhenAll refuses more than 64 tasks"}
  - {kind: half, marks: "+.", answer: "everything hits the server simultaneously, you run out of connections"}
csharp/list-vs-hashset:
  - {kind: non-native, marks: "++", answer: "Every Contains walks through the whole list. With HashSet one check costs O(1) in average."}
  - {kind: terse, marks: "++", answer: "O(n) per check, n squared overall. HashSet, O(1)"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "List is a linked list so Contains is log n with slow pointers. An array makes each lookup constant."}
csharp/lock-target:
  - {kind: terse, marks: "+++", answer: "one thread inside at once. anyone holding your object can lock it too. private readonly object _gate"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "mutual exclusion. this is lockable by outsiders, so use a private object. note an exception inside leaves it locked"}
  - {kind: half, marks: "+..", answer: "only lets a single thread through the block at a time"}
csharp/middleware-order:
  - {kind: spoken, marks: "+++", answer: "It's like an onion, in through the order you added them and back out the opposite way. Skip calling next to stop. Error handler goes outermost."}
  - {kind: swapped, marks: "++x", untrue: true, answer: "In by registration order, out in reverse, and not calling next stops it. Exception handling goes last so it catches everything before it."}
  - {kind: half, marks: ".+.", answer: "You cut it short by writing the response and never calling next."}
csharp/modify-during-foreach:
  - {kind: phone, marks: "+++", answer: "crashes with collection was modified, the enumerator notices the list changed under it. use RemoveAll"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "invalidoperationexception as you cant change a list mid foreach. use RemoveAll, it returns a new list and leaves the original alone"}
  - {kind: half, marks: "..+", answer: "id go backwards with a for loop and RemoveAt"}
csharp/multiple-enumeration:
  - {kind: spoken, marks: "+++", answer: "Six, because Sum and Max each walk it from scratch. I'd ToArray it once and use that for both."}
  - {kind: non-native, marks: "+++", answer: "It is 6. Query is executed newly for every pass. Save it in a list first."}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "Three, because the first pass remembers the results and Max reuses them, so there's nothing to fix."}
csharp/mutable-struct-in-list:
  - {kind: terse, marks: "+++", answer: "1 0. array slot mutated directly, list getter hands back a temp copy"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "1 0. array element changes in place. list boxes every struct and its indexer returns a copy"}
  - {kind: half, marks: "+.+", answer: "1 0, list[0] gives you a throwaway copy"}
csharp/native-aot:
  - {kind: spoken, marks: "+++", answer: "You ship real machine code, so no JIT and it boots really quickly, but Reflection.Emit and loading plugins stop working."}
  - {kind: non-native, marks: "+++", answer: "All is compiled to native during publish. Startup is much faster. Runtime code generation and heavy reflection are broken."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "It bundles the IL with a JIT and takes out the garbage collector. Reflection all works, it's LINQ and generics that are unsupported."}
csharp/nullable-comparison:
  - {kind: plain, marks: "++", answer: "False, False, True. Any less-than or greater-than test against a missing value just comes out false."}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 0, answer: "False, True, True. For ordering a null int is treated as zero."}
  - {kind: half, marks: "+.", answer: "The output is False False True, though I don't know the rule."}
csharp/nullable-references:
  - {kind: non-native, marks: "+++", answer: "Compiler gives warnings where null can come. In runtime nothing is changed. Exclamation mark only makes the warning silent."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "You get compile warnings about null, and the feature itself checks nothing in runtime, but the ! throws when value is null."}
  - {kind: half, marks: "+..", answer: "Compiler shows warning when you maybe use a null."}
csharp/override-vs-new:
  - {kind: non-native, marks: "+++", answer: "Output BA. For F the real object decides, it is B. For G the type of variable decides, it is A."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "BA. Override follows the actual object, new follows variable type. In C# all methods are virtual by default, keyword is only documentation."}
  - {kind: half, marks: "+..", answer: "I think the output is BA but I cannot explain."}
csharp/pool-starvation:
  - {kind: spoken, marks: "+++", answer: "Sounds like it's run out of pool workers, usually because someone's calling .Result or .Wait in requests. You'd change those to proper awaits end to end."}
  - {kind: swapped, marks: "++x", untrue: true, misconception: 1, answer: "That's pool starvation, from requests blocking on .Result, and the fix is wrapping each blocking call in Task.Run so no pool thread is held."}
  - {kind: half, marks: "+..", answer: "I think that's thread pool starvation, requests are queueing up for a worker."}
csharp/property-vs-field:
  - {kind: terse, marks: "+++", answer: "field is raw storage, property is get/set methods. init: settable only while creating. required: won't compile if you omit it"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "properties are accessors, fields are storage. init is set only at creation. required forces you to set it and guarantees it's never null"}
  - {kind: half, marks: "+..", answer: "a property runs getter and setter code, a field is just the variable"}
csharp/queryable-vs-enumerable:
  - {kind: non-native, marks: "++", answer: "Without it the condition becomes WHERE in database. With it, full table comes to application and C# is filtering."}
  - {kind: swapped, marks: "xx", untrue: true, answer: "With AsEnumerable the filter is translated to SQL, and without it all rows are loaded and filtered in memory."}
  - {kind: half, marks: ".+", answer: "AsEnumerable downloads all orders and checks them in the app."}
csharp/read-only-vs-immutable:
  - {kind: terse, marks: "+++", answer: "2. it's a live window on the list. immutable one can't be altered by anybody"}
  - {kind: phone, marks: "+++", answer: "prints 2, wrapper still sees whatever the owner does, an ImmutableList stays the same forever and add gives a new one"}
  - {kind: wrong, marks: "xx.", untrue: true, misconception: 0, answer: "1. AsReadOnly copies the items, so it's the same thing as immutable"}
csharp/record-equality:
  - {kind: plain, marks: "++", answer: "False then True. The two new lists are separate instances and are compared by identity, whereas with reuses the very same list."}
  - {kind: terse, marks: "++", answer: "False: different list refs. True: shallow clone, same list"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "True then False. Records look inside the lists and both are empty, while with makes a new instance that is never equal."}
csharp/ref-out-in:
  - {kind: non-native, marks: "+++", answer: "With ref method can read and modify my variable. With out it is obliged to write it. With in it gets reference but only for reading."}
  - {kind: terse, marks: "+++", answer: "ref: read/write alias. out: callee has to set it. in: by reference, no writes"}
  - {kind: wrong, marks: "xxx", untrue: true, misconception: 0, answer: "Ref gives a copy of variable. Out must be initialised by caller and writing is optional. In lets method overwrite it."}
csharp/reference-passed-by-value:
  - {kind: plain, marks: "++", answer: "One. The Add goes to the caller's own list, while the second statement just repoints the local parameter."}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 0, answer: "Zero. Lists are passed by reference, so Add works but then the caller's variable is replaced by the empty list."}
  - {kind: half, marks: "+.", answer: "It prints 1, as the item is added to the same list the caller has."}
csharp/result-deadlock:
  - {kind: plain, marks: "+++", answer: "The dispatcher thread sits waiting on Result, while the rest of LoadAsync is queued to that very dispatcher. Make the handler async and await it."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 0, answer: "Result ties up the UI thread and the continuation is queued to it. Best is awaiting throughout, though GetAwaiter().GetResult() also avoids the deadlock."}
  - {kind: half, marks: "..+", answer: "Just make the click handler async and await LoadAsync instead."}
csharp/rethrow:
  - {kind: spoken, marks: "++", answer: "You lose where it actually came from, the trace restarts at your catch. Just say throw with nothing after it."}
  - {kind: non-native, marks: "++", answer: "Original call stack is erased by this. Better only throw; without variable."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 1, answer: "It wraps the error in a second exception with the trace intact, so you should write throw ex.InnerException instead."}
csharp/runs-until-await:
  - {kind: spoken, marks: "++", answer: "So A, B, C, because calling Work just runs it right there until it hits the gate, which isn't done, and it pops back out."}
  - {kind: plain, marks: "++", answer: "ABC. The call executes inline up to the first incomplete await, then the caller continues and releases it."}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "So B, A, C, because calling Work only builds the task and nothing in it runs until you await it."}
csharp/select-vs-selectmany:
  - {kind: terse, marks: "++", answer: "Select: list of lists. SelectMany: all orders in a single sequence"}
  - {kind: phone, marks: "++", answer: "first gives u a collection per customer, second squashes them into one run of orders"}
  - {kind: wrong, marks: "xx", untrue: true, answer: "Select merges all orders into one list. SelectMany keeps them grouped per customer"}
csharp/sequential-awaits:
  - {kind: phone, marks: "++", answer: "3s ish. kick them all off then whenall, down to 1s"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "about 3 secs. start them all and await WhenAll, each has to be wrapped in Task.Run or they cant overlap"}
  - {kind: half, marks: "+.", answer: "roughly 3 sec since each waits for the one before"}
csharp/server-vs-workstation-gc:
  - {kind: phone, marks: "++", answer: "server has a heap and gc thread per core working together, more throughput but eats more ram"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "server uses many heaps in parallel and never pauses your threads. better throughput, more memory"}
  - {kind: half, marks: "+.", answer: "server mode splits into a heap per core and collects them at the same time"}
csharp/span:
  - {kind: non-native, marks: "+++", answer: "It is window on array or string, with no copy. Being ref struct it must stay on stack. In class we keep Memory<T>."}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "It is no-copy view, and can point only to stackalloc memory, never arrays. It is stack-only ref struct, so use Memory<T>."}
  - {kind: half, marks: "+..", answer: "Span lets you take a piece of buffer without copying."}
csharp/static-generic-field:
  - {kind: terse, marks: "++", answer: "1. Box<string> and Box<object> are different types, one N each"}
  - {kind: swapped, marks: "xx", untrue: true, misconception: 0, answer: "2. there is a single static N for all Box types"}
  - {kind: half, marks: "+.", answer: "prints 1, can't say why though"}
csharp/stopwatch-benchmark:
  - {kind: phone, marks: "+++", answer: "debug isnt optimised and the first call is mostly jit time. use benchmarkdotnet in release"}
  - {kind: false-claim, marks: "+++", untrue: true, answer: "no optimisations in debug, first call includes jit, and stopwatch only ticks once a second. use benchmarkdotnet"}
  - {kind: half, marks: "+..", answer: "debug builds have the optimiser off so numbers mean little"}
csharp/string-equality-object:
  - {kind: terse, marks: "++", answer: "False, static type object so identity check. True, Equals is overridden to look at the chars"}
  - {kind: swapped, marks: "xx", untrue: true, answer: "True, == compares the text. False, Equals compares references"}
  - {kind: half, marks: ".+", answer: "second line True since Equals looks at the characters. first unsure"}
csharp/string-immutable:
  - {kind: spoken, marks: "++", answer: "Still lowercase cat, since you can't alter a string, you get a fresh one back. So write s equals s.ToUpperInvariant()."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 0, answer: "It's cat, because strings are immutable value types, like structs. You need to assign what comes back to s."}
  - {kind: half, marks: ".+", answer: "You'd need to do s = s.ToUpperInvariant() to get capitals."}
csharp/struct-or-class:
  - {kind: terse, marks: "+++", answer: "tiny immutable things like points. no heap alloc, less GC. bad when big and copied around"}
  - {kind: phone, marks: "+++", answer: "little values that dont change, money or coords. saves allocating an object each. slow if u keep boxing them"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "best for large mutable entities. passed by pointer so never slower than a class"}
csharp/task-vs-thread:
  - {kind: phone, marks: "+++", answer: "thread is what the OS actually schedules, task is like a future for something not done yet, task.run hands it to the threadpool"}
  - {kind: false-claim, marks: "+++", untrue: true, misconception: 1, answer: "Thread is a kernel-scheduled worker, Task is a handle on a future result. Task.Run uses pool workers, which keep the process from exiting until they finish."}
  - {kind: half, marks: "..+", answer: "Task.Run borrows a worker from the pool, not sure how to define the other two"}
csharp/value-vs-reference:
  - {kind: terse, marks: "++", answer: "1, b is its own copy. class: 2, same object behind both"}
  - {kind: phone, marks: "++", answer: "struct gets duplicated on assign so 1, as a class a and b point at one thing so 2"}
  - {kind: wrong, marks: "xx", untrue: true, misconception: 0, answer: "2, new puts it on the heap so both share it. class: 1, assignment clones"}
csharp/valuetask:
  - {kind: non-native, marks: "++", answer: "When method is called very often and result is mostly ready at once, no heap object is made. But you can await it one time only."}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "It saves the allocation when result is mostly cached. Await only one time. Reading .Result before finish is safe, it simply blocks."}
  - {kind: half, marks: ".+", answer: "The caller is not allowed to await it two times."}
csharp/variance:
  - {kind: non-native, marks: "+++", answer: "From IEnumerable you only take out, so it is covariant. In List<object> somebody could put a number among strings. And int is value type, variance is not working there."}
  - {kind: terse, marks: "+++", answer: "out T, read only, safe. List<object> would let you Add(42). ints need boxing, variance is refs only"}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 1, answer: "The assignment copies all items to new sequence, and List has no copy operator. Int fails because it does not inherit from object."}
csharp/virtual-in-constructor:
  - {kind: phone, marks: "+++", answer: "1 0. x=1 happens first, then A ctor which hits B's Show, and only after that y=2"}
  - {kind: spoken, marks: "+++", answer: "One and zero. B's inline fields get set before A's constructor, and that calls the override while B's constructor body hasn't run yet."}
  - {kind: wrong, marks: "x.x", untrue: true, misconception: 0, answer: "prints nothing, inside A's ctor the object is still an A so the empty Show runs"}
csharp/what-await-does:
  - {kind: terse, marks: "++", answer: "method parks, thread goes off to do other work. task done, remaining code gets scheduled"}
  - {kind: false-claim, marks: "++", untrue: true, misconception: 1, answer: "The method pauses and gives its thread back. When the task ends the remainder runs, always on the very thread it began on."}
  - {kind: half, marks: "+.", answer: "it just steps out to the caller at that line so no thread is stuck waiting"}
csharp/whenall-exceptions:
  - {kind: spoken, marks: "+++", answer: "It hangs on until the third is done too, then you only get the first error, so keep the WhenAll task and look in Exception.InnerExceptions."}
  - {kind: swapped, marks: "+x+", untrue: true, misconception: 1, answer: "It waits for all three, then the await throws an AggregateException, and you can list them all from the task's Exception property."}
  - {kind: half, marks: ".+.", answer: "Um, you only get one of the two errors thrown at you, that's what I remember."}
csharp/where-structs-live:
  - {kind: plain, marks: "+++", answer: "No. The local is in the stack frame, the field is embedded in its heap object, and the captured one is lifted to a compiler-made heap class."}
  - {kind: terse, marks: "+++", answer: "no. stack; heap with its owner; heap, in the closure"}
  - {kind: wrong, marks: "+xx", untrue: true, misconception: 0, answer: "Yes, all three are on the stack, since an int is a value type wherever it is declared."}
