# Model-written, model-labelled answers that the local grader is fitted and tuned on.
# Each line is "kind | labels | answer". There is one label for each key point: + made, . left out, x contradicted.
# A final ! means that the answer expresses one of the question's misconceptions.
java/arraylist-vs-linkedlist: |
  terse | ++ | O(1) random access and less memory, no node pointers
  right | ++ | arraylist is backed by an array so getting the ith element is instant, linked list has to traverse. also each node stores prev/next so it eats more ram
  right | ++ | Its faster to index into becuase the data is contigous, and it doesnt waste space on pointers for every element
  half | +. | ArrayList has fast random access, you just index into the array.
  half | .+ | linkedlist needs a node object per element which is a lot of overhead
  swapped | xx | LinkedList has O(1) access by index and uses less memory than ArrayList.
  negated | xx | ArrayList can't read an index in constant time and it doesn't use less memory.
  empty | .. | ArrayList is just better in terms of speed and memory, everybody uses it.
  list | .. | index constant time memory element node overhead pointers array
  wrong | .. | ArrayList is thread safe and can hold primitives, LinkedList is deprecated.
  mistaken | +.! | ArrayList has O(1) get, though LinkedList can insert anywhere in O(1)
java/list-set-map: |
  terse | +++ | list = ordered, set = unique, map = key/value
  right | +++ | A list keeps things in order and allows dupes. A set doesn't allow the same value twice. A map is for looking up values by a key.
  right | +++ | List is having order and index. Set is not allowing duplicate. Map is storing pair of key and value.
  half | .+. | Sets can't contain duplicates, not sure about the others
  half | +.+ | Lists are ordered and maps go from keys to values
  swapped | xx+ | A Set is an ordered sequence, a List has no duplicates, and a Map stores key value pairs.
  mistaken | +++! | List is ordered by index, a set has unique elements and always keeps them sorted, map is key-value.
  empty | ... | They are three different collection types in Java and each has its own use cases.
  list | ... | the ordered of the sequence and the duplicate of unique and the keys of values
  mistaken | ..+! | A Map is a Collection that holds key value pairs.
  wrong | ... | A list is for strings, a set is for numbers and a map is for objects.
java/map-iteration-order: |
  terse | +++ | HashMap: no order. LinkedHashMap: insertion order. TreeMap: sorted.
  right | +++ | hashmap is basically random, linkedhashmap remembers the order you added stuff, and treemap sorts by key
  terse | +++ | unspecified, insertion order, and sorted by key respectively
  half | ..+ | TreeMap keeps keys sorted.
  swapped | +xx | HashMap has no order, TreeMap uses insertion order and LinkedHashMap is sorted by key.
  mistaken | x++! | HashMap gives the keys in the order they were added, so does LinkedHashMap, TreeMap is sorted.
  wrong | xx+ | All of them iterate in sorted order.
  empty | ... | Each of these maps iterates over its keys in its own well-defined way.
java/hashmap-internals: |
  right | ++++ | It calls hashCode on the key and mods it to get an index in an array of buckets. If two keys end up in the same one they form a linked list (tree after 8). get goes to the bucket and checks each with equals. Once it's 75% full it doubles and rehashes.
  terse | ++++ | hash -> bucket, collisions chained, equals to find the key, resize at load factor 0.75
  half | ++.. | The key gets hashed to pick a bucket, and collisions are stored in a linked list.
  half | +..+ | uses the hashcode for the index and grows when its too full
  mistaken | +x..! | The hash code picks the bucket. If two keys have the same hash the new one overwrites the old one.
  empty | .... | HashMap works inside with put and get, and handles a collision efficiently as the map fills up.
  list | .... | hash code, bucket, collision, chaining, equals, load factor, resize
  wrong | .... | It keeps the keys in a sorted array and does a binary search on get.
  mistaken | ....! | on a collision the old entry just gets replaced by the new one
java/remove-while-iterating: |
  right | +++ | You get a ConcurrentModificationException since you're mutating the list while looping over it. use names.removeIf(...) instead
  terse | +++ | ConcurrentModificationException, fail-fast iterator, use iterator.remove()
  half | +.. | it throws concurrent modification exception
  half | ++. | Blows up with ConcurrentModificationException because the iterator notices the list changed under it.
  wrong | x.. | It removes a and the list ends up as b, c. Nothing to fix.
  mistaken | x..! | Works fine, you'd only get a ConcurrentModificationException with multiple threads
java/comparable-vs-comparator: |
  right | +++ | Comparable is implemented by the class itself (compareTo) and gives the natural order. Comparator is a separate thing you pass in, so for name and salary I'd make two comparators.
  half | +.. | Comparable gives a class its default ordering
  half | ..+ | I'd use two comparators.
  swapped | xxx | Comparator defines the natural ordering of the class, Comparable is an external object, so I'd write two Comparables.
  empty | ... | Both are interfaces for sorting and I would pick whichever suits the employees best.
java/unmodifiable-view-vs-copy: |
  right | +++ | 3 2. a is just a read-only view over source so it sees the add, b is a real copy
  half | +.. | prints 3 2
  swapped | xxx | It prints 2 3, because unmodifiableList makes a copy and copyOf is a view of the source.
  mistaken | xx.! | 2 2, an unmodifiable list can never change
java/mutable-hash-key: |
  right | +++ | null 1 - adding to the list changed its hash so the lookup goes to a different bucket. Don't use mutable objects as keys.
  half | .+. | the hashcode of the key is different after you modify it
  wrong | xx. | Prints found 1 because it's the same object so the hash doesn't change.
java/treeset-comparator-duplicates: |
  right | +++ | [fig, pear]. plum compares equal to pear (both 4 letters) so the set drops it as a duplicate. Break ties with thenComparing(naturalOrder()).
  half | ++. | fig, pear since the comparator says plum is a duplicate of pear
  wrong | x.. | [fig, pear, plum], sorted by length
  mistaken | xx.! | [fig, pear, plum] since a TreeSet checks duplicates with equals and hashCode
java/thread-start-vs-run: |
  terse | ++ | start spawns a new thread, run doesn't, it's a normal call on the same thread
  right | ++ | run() is only a regular method call so it executes in the caller. start() actually creates another thread which then calls run
  half | +. | start() kicks off a new thread
  swapped | xx | run() creates a new thread while start() executes on the current thread.
  negated | xx | start does not create a new thread and run never executes on the current thread
  wrong | .x | There's no difference, both of them launch a thread.
  list | .. | start run new thread current thread executes task
  empty | .. | They are both methods on Thread and it's important to call the correct one.
java/lost-update-counter: |
  right | +++ | count++ is read, add, write, three steps, so both threads can read the same value and one update gets lost. Use AtomicInteger or synchronize it.
  terse | +++ | ++ isn't atomic so updates get lost. AtomicInteger.
  half | ..+ | use an AtomicInteger
  mistaken | ++.! | The increment isn't atomic so they overwrite each other. Making the counter volatile fixes it.
  negated | xxx | The increment is atomic, threads never overwrite each other, and a lock wouldn't help.
  empty | ... | This is a classic threading problem and the fix is to write the code properly so the total is right.
  wrong | ... | The int overflows, so use a long.
  mistaken | ...! | just make count volatile
  half | +.. | count++ is not an atomic operation
java/why-thread-pools: |
  right | ++ | Threads are expensive to spin up so the pool recycles them, and it puts a cap on concurrency so you don't run out of memory
  terse | ++ | thread reuse + bounded number of threads
  half | +. | creating threads is costly and the pool reuses them
  half | .+ | So that you never have more than N going at the same time.
  empty | .. | Thread pools are best practice and much more efficient and scalable in production.
  mistaken | ..! | because the more threads you have the faster your program runs
  wrong | .. | A pool makes the tasks thread-safe so you don't need locks.
java/volatile-vs-synchronized: |
  terse | ++ | volatile = visibility, synchronized = mutual exclusion too
  right | ++ | With volatile every thread sees the latest value. synchronized also takes a lock so just one thread can be in the block.
  half | +. | volatile makes sure changes are seen by all threads
  swapped | xx | volatile gives mutual exclusion, synchronized only gives visibility
  list | .. | volatile and the visibility of the threads and synchronized of the lock and the mutual exclusion
  wrong | .. | volatile means the variable isn't serialized, and synchronized makes the method run faster.
  mistaken | .+! | volatile locks the field while a thread uses it, synchronized lets one thread at a time into the block
java/transfer-deadlock: |
  right | +++ | Deadlock. A->B locks A and waits for B while B->A has B and waits for A. Always lock the account with the lower id first.
  half | +.. | its a deadlock
  half | +.+ | deadlock, take the locks in the same order every time
  wrong | ... | The withdraw call is slow under load so I'd add more threads and a cache.
  mistaken | +..! | It's a deadlock, but the JVM will notice and kill one of the threads.
  empty | ... | There's a concurrency issue with the threads here and I would refactor the locking.
java/wait-vs-sleep: |
  right | +++ | wait gives up the monitor until someone calls notify, sleep holds on to it. You loop because of spurious wakeups, the condition might not be true yet.
  half | +.. | wait releases the lock and sleep doesn't
  swapped | x..! | sleep releases the lock, wait keeps the lock
  mistaken | x..! | sleep lets go of the lock so other threads can run
  empty | ... | wait and sleep both pause the thread but in different ways, and the loop is best practice
java/concurrent-map-check-then-act: |
  right | +++ | No. Each call is safe alone but get then put isn't atomic, two threads can read the same count and you lose a hit. Use hits.merge(page, 1, Integer::sum).
  half | +.+ | not thread safe, use compute
  mistaken | x..! | Yes it's thread-safe because it uses a ConcurrentHashMap.
java/double-checked-locking: |
  right | +++ | without volatile the assignment can be reordered before the constructor finishes so another thread might get a half-initialised Config. Mark instance volatile.
  half | ..+ | make instance volatile
  mistaken | ...! | Two threads can both get past the inner null check and each create an instance.
  wrong | ... | The constructor isn't private so anyone can make a Config. Make the class final.
java/compare-and-swap: |
  right | +++ | It uses CAS: the cpu only stores the new value if it's still what you read, otherwise it loops and tries again. With lots of threads most attempts fail so you burn cpu spinning.
  half | .+. | it just keeps retrying until it succeeds
  mistaken | ...! | It's synchronized under the hood.
  empty | ... | It is atomic so it's thread-safe, and performance depends on the contention.
java/thread-pool-unbounded-queue: |
  right | +++ | Extra threads only get created once the queue fills up and this one never does, so tasks just accumulate and eat the heap. Give the queue a capacity.
  half | ..+ | switch to a bounded queue
  wrong | ... | There is a memory leak in the threads, I would raise the maximum size to 100.
  half | .+. | the tasks keep piling up in the queue which is why memory grows
python/is-vs-equals: |
  terse | +++ | is = identity, == is value equality. use is for None
  right | +++ | == compares the contents, is checks if they're literally the same object in memory. You'd normally only use is with None.
  half | ++. | is checks identity and == checks equality
  swapped | xx+ | == checks if it's the same object and `is` checks if the values are equal. Use is for None.
  empty | ... | They look similar but are quite different and you should use the right one at the right time.
  mistaken | ...! | equal ints and strings are the same object anyway so you can always compare them with is
python/list-vs-tuple: |
  terse | +++ | tuples are immutable so they can be dict keys, lists are mutable so they can't
  right | +++ | You can change a list after making it but not a tuple. Keys have to be hashable, so a tuple works as a key and a list doesn't.
  half | +.. | lists are mutable, tuples aren't
  swapped | xxx | Lists are immutable so they can be dict keys, tuples are mutable so they can't.
  negated | +xx | A list is mutable and a tuple is immutable. A list can be a dictionary key, and a tuple cannot be a dictionary key.
  list | ... | mutable immutable hashable dictionary key tuple list
  wrong | ... | Tuples use round brackets and lists use square ones, and a tuple holds just two items.
  half | .+. | you can use a tuple as a dict key
python/set-vs-list-membership: |
  terse | +++ | make it a set: O(1) lookup instead of O(n)
  right | +++ | Convert banned to a set. With a list python scans every element, a set hashes straight to it so it's constant time.
  half | +.. | use a set, it's faster
  wrong | +xx | Use a set. List lookup is O(1) and set lookup is O(n).
  mistaken | ...! | Sort the list so that in can use binary search.
  empty | ... | I would use a better data structure for the ids since a million is a lot and it's slow.
python/repeated-inner-list: |
  right | ++ | [[7,0],[7,0]] because * copies the reference, so it's the same list twice
  half | +. | [[7, 0], [7, 0]]
  wrong | xx! | [[7, 0], [0, 0]] since each row is an independent copy
python/shallow-vs-deep-copy: |
  right | +++ | copy.copy makes a new dict but the lists inside are the same ones, deepcopy recursively clones everything. So the append shows up in the shallow one but not the deep one.
  half | .+. | deepcopy copies everything recursively
  swapped | xxx | A deep copy shares the nested lists with the original, a shallow copy duplicates them, so only the deep copy sees the append.
  empty | ... | One is a shallow copy and the other is a deep copy, so appending affects them differently.
  mistaken | x..! | the shallow copy is only an alias for the same dict
python/try-else-finally: |
  right | +++ | else runs if nothing was raised, finally always runs. Putting code in else means its errors won't get swallowed by the except by accident.
  half | .+. | finally always runs
  half | ++. | else: when there was no exception. finally: no matter what.
  wrong | x+. | else runs when an exception is raised, finally runs every time
  mistaken | .x.! | finally runs unless you return inside the try
  mistaken | x+.! | else runs if none of the excepts matched the exception. finally always runs.
python/argument-passing: |
  right | +++ | [1] []. += modifies the list in place so x changes, but b + [1] builds a new list and just rebinds the local b.
  mistaken | xx.! | [] [] because python copies the lists when you pass them to a function
python/gil-threads-vs-processes: |
  right | +++ | Because of the GIL only one thread runs python code at once, so cpu work doesn't parallelise. It's released during network waits so downloads overlap. Use multiprocessing or numpy.
  half | +.+ | GIL means one thread at a time, use multiprocessing
  empty | ... | Downloads speed up with threads but number crunching doesn't, that is just how CPython works.
  list | ... | GIL, bytecode, thread, I/O, release, multiprocessing, native code, CPU-bound
  mistaken | +..! | The GIL only lets one thread run at a time. I'd use asyncio to spread the loop across cores.
  wrong | ... | Python is interpreted so loops are slow, I'd add more threads.
python/reference-cycles: |
  right | +++ | when refcount hits 0. In a cycle the counts never drop to 0 as they point at each other, so the gc periodically looks for cycles and collects them
  half | +.. | As soon as nothing references it any more, by reference counting.
  mistaken | ++x! | Freed when the ref count is zero. In a cycle the count never gets to zero so they leak until the program exits.
  empty | ... | CPython manages memory for you automatically so objects get freed when it is appropriate.
python/args-and-kwargs: |
  terse | ++++ | args: tuple of extra positional args. kwargs: dict of keyword args
  right | ++++ | *args grabs any number of positional parameters into a tuple and **kwargs takes the named ones as a dict
  half | ++.. | They let you accept any number of positional and keyword arguments.
  swapped | xxxx | *args collects keyword arguments in a dict and **kwargs collects positional arguments in a tuple
  mistaken | ++x+! | args is a list of the positional arguments, kwargs is a dict of the keyword arguments
python/generator-vs-list: |
  right | +++ | First one is a generator, it produces values on demand rather than building everything up front. Saves memory but you can only loop over it once and can't index it.
  terse | +++ | lazy, so low memory, but single use and no indexing
  half | ++. | the generator is lazy and saves memory
  mistaken | ...! | The round brackets make a tuple instead of a list.
  wrong | xx. | The first builds all the values up front so it uses more memory.
python/what-is-a-decorator: |
  right | ++ | It's a function that wraps another function to add behavior. Python just does load = timed(load)
  half | +. | a function that takes a function and returns a new one
  empty | .. | A decorator is a really powerful Python feature that is used everywhere, like in Flask.
  mistaken | +.! | It wraps a function in another one, and python re-applies the decorator on each call
python/mutable-default-argument: |
  right | +++ | ['a', 'b'], defaults are evaluated once at def time so every call gets the same list. Use tags=None and make a new list in the body.
  half | ++. | ["a","b"] as the default list is shared across calls
  mistaken | xx.! | ['b'], the default is evaluated fresh on each call
python/late-binding-closures: |
  right | +++ | [2,2,2]. closures are late binding, they all read i when called and by then it's 2. fix with lambda i=i: i
  wrong | xx.! | [0, 1, 2] because each lambda saves the value of i when it's created
python/iterable-vs-iterator: |
  right | +++ | Iterable has __iter__ which gives you an iterator. The iterator has __next__ and hands out the items one by one. for stops on StopIteration.
  half | ..+ | the loop catches StopIteration
  mistaken | ..x! | They're the same thing. The for loop checks the length to know when to stop.
  empty | ... | An iterable and an iterator are related concepts used by for loops to do iteration.
python/unbound-local-counter: |
  terse | +++ | UnboundLocalError, the assignment makes count local. add nonlocal count
  half | +.. | You get an UnboundLocalError
  wrong | x.. | It prints 1 because the closure remembers count.
  mistaken | +..! | UnboundLocalError, fix it by adding global count
python/blocking-call-in-coroutine: |
  right | +++ | ~10s. time.sleep is blocking so the event loop is stuck and they run one after another. use await asyncio.sleep(1)
  half | ..+ | replace it with asyncio.sleep
  wrong | xx. | About one second, since gather runs them all concurrently.
  mistaken | xx.! | 1 second because gather puts every coroutine on its own thread
