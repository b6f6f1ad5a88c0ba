- id: choice/java-string-discarded
  topic: java-core
  difficulty: easy
  question: |-
    What does this print?

    ```java
    String s = " hi ";
    s.trim();
    s = s.concat("!");
    System.out.println("[" + s + "]");
    ```
  right:
    text: '`[ hi !]`'
    why: Strings are immutable. The result of `trim` is thrown away, while the result of `concat` is assigned to `s`.
  wrong:
  - text: '`[hi!]`'
    why: This assumes that `trim` edits the string in place. It returns a new string, which is discarded here.
  - text: '`[ hi ]`'
    why: This confuses an immutable object with a fixed variable. `s` can be pointed at a new string.
- id: choice/java-char-arithmetic
  topic: java-core
  difficulty: medium
  question: |-
    What does this print?

    ```java
    char c = 'a';
    c += 1;
    System.out.println(c + 1);
    ```
  right:
    text: '`99`'
    why: '`+=` casts back to `char`, giving `''b''`, which is 98. Then `c + 1` is an `int`.'
  wrong:
  - text: '`c`'
    why: This assumes that adding to a `char` gives a `char`. The operands are promoted to `int`.
  - text: '`b1`'
    why: This treats a `char` as a string. `+` concatenates only when one operand is a `String`.
  - text: '`a11`'
    why: This reads both operations as concatenation, but `char` is a numeric type.
- id: choice/java-long-key-lookup
  topic: java-core
  difficulty: hard
  question: |-
    What happens when you compile and run this?

    ```java
    Map<Long, String> names = new HashMap<>();
    names.put(1L, "Ada");
    System.out.println(names.get(1));
    ```
  right:
    text: It prints `null`
    why: '`get` takes an `Object`, so 1 is boxed to an `Integer`, which never equals a `Long`.'
  wrong:
  - text: It prints `Ada`
    why: This expects widening to the key type. Nothing tells the compiler to widen, as the parameter is `Object`.
  - text: It fails to compile
    why: This assumes that `get` takes the key type, as `put` does. It accepts any object.
  - text: It throws `ClassCastException`
    why: '`HashMap` does not cast the key to `Long`. It uses `equals`, which simply returns false.'
- id: choice/java-map-put-twice
  topic: java-collections
  difficulty: easy
  question: |-
    A `HashMap` maps `"a"` to 1. What does `put("a", 2)` do?
  right:
    text: It stores 2 in place of 1 and returns 1
    why: A key has one value, and `put` hands back the value that it replaced.
  wrong:
  - text: It stores 2 in place of 1 and returns 2
    why: This assumes that `put` returns the new value, as `merge` does. It returns the previous one.
  - text: It keeps 1 and returns `false`
    why: This carries over the behaviour of `Set.add`. `put` overwrites the value.
  - text: It chains 1 and 2 in the same bucket
    why: This confuses an equal key with a collision. A bucket chains different keys.
- id: choice/java-constant-hash
  topic: java-collections
  difficulty: medium
  question: |-
    A key class has a correct `equals`, and its `hashCode` always returns 7. You put 1,000 unequal keys in a `HashMap`. What is the result?
  right:
    text: All the entries are kept, but lookups are slower
    why: The keys share one bucket, where `equals` still tells them apart. Finding one takes more comparisons.
  wrong:
  - text: Only the last entry is kept, replacing the rest
    why: This treats the hash code as the key's identity. Replacement needs an equal key.
  - text: All the entries are kept, but lookups can be wrong
    why: A matching hash code is not enough for a hit. The map also checks the key itself.
  - text: The entries spread out once the table grows
    why: Resizing separates different hash codes. Identical ones share a bucket at any size.
- id: choice/java-linked-index-loop
  topic: java-collections
  difficulty: hard
  question: |-
    `list` is a `LinkedList` of n items. How does this loop's running time grow, if `use` takes constant time?

    ```java
    for (int i = 0; i < list.size(); i++) {
        use(list.get(i));
    }
    ```
  right:
    text: O(n²), as each `get` walks from one end of the list
    why: Each call follows up to n/2 links. A for-each loop uses an iterator and is linear.
  wrong:
  - text: O(n), as each `get` resumes from the last node visited
    why: The list does not remember a position between calls. That is the job of an iterator.
  - text: O(n log n), as each `get` halves the range to search
    why: Choosing the nearer end halves the walk once. It is not a binary search.
  - text: O(n²), as each `size` counts the nodes again
    why: 'The growth is right but the cause is not: the size is stored in a field.'
- id: choice/java-sleep-which-thread
  topic: java-concurrency
  difficulty: easy
  question: |-
    The main thread runs `worker.sleep(1000)`, where `worker` is another running `Thread`. Which thread pauses?
  right:
    text: The main thread
    why: '`sleep` is static and pauses whichever thread calls it, whatever reference it is called through.'
  wrong:
  - text: The worker thread
    why: This reads `sleep` as an instance method. It cannot put another thread to sleep.
  - text: Both of the threads
    why: This assumes that the caller waits for the worker, as with `join`. The worker is unaffected.
- id: choice/java-two-atomics
  topic: java-concurrency
  difficulty: medium
  question: |-
    `stock` is a shared `AtomicInteger` that starts at 1. Many threads run this. Can it go below zero?

    ```java
    if (stock.get() > 0) {
        stock.decrementAndGet();
    }
    ```
  right:
    text: Yes, two threads can pass the check before either subtracts
    why: Each call is atomic, but the pair is not. Use a `compareAndSet` loop or a lock around both.
  wrong:
  - text: Yes, `get` can miss a decrement that has already finished
    why: This blames visibility, but `get` is a volatile read. The trouble is the gap between the calls.
  - text: No, the decrement fails if the value changed after the check
    why: That describes `compareAndSet`. `decrementAndGet` knows nothing of the earlier read.
  - text: No, code that uses only atomic calls is itself atomic
    why: Atomic operations do not compose. Another thread can run between them.
- id: choice/java-virtual-thread-fit
  topic: java-concurrency
  difficulty: medium
  question: |-
    On Java 21, which workload gains most from replacing a pool of 200 platform threads with a virtual thread per task?
  right:
    text: Thousands of requests that mostly wait for HTTP replies
    why: A virtual thread waiting on a socket frees its carrier, so far more requests can wait at once.
  wrong:
  - text: Thousands of images that must be resized in memory
    why: Virtual threads do not compute faster. This work is limited by the cores.
  - text: Thousands of updates that all contend for a single lock
    why: More threads do not remove contention. The updates still run one at a time.
  - text: Thousands of queries that share ten database connections
    why: Cheap threads do not widen a scarce resource. Ten queries still run at once.
- id: choice/java-which-checked
  topic: java-exceptions
  difficulty: easy
  question: |-
    Which of these must a method either catch or declare if it throws one?
  right:
    text: '`InterruptedException`'
    why: It extends `Exception` but not `RuntimeException`, so it is checked.
  wrong:
  - text: '`NumberFormatException`'
    why: Being caused by bad input does not make it checked. It is a `RuntimeException`.
  - text: '`OutOfMemoryError`'
    why: Severity does not decide the matter. Every `Error` is unchecked.
  - text: '`ArithmeticException`'
    why: Being foreseeable does not make it checked. It is a `RuntimeException`.
  - text: '`ClassCastException`'
    why: This is easily confused with the checked `ClassNotFoundException`, but it is a `RuntimeException`.
- id: choice/java-throw-in-catch
  topic: java-exceptions
  difficulty: medium
  question: |-
    What does this print before the exception reaches the caller?

    ```java
    try {
        throw new IllegalStateException();
    } catch (IllegalStateException e) {
        System.out.print("A");
        throw new IllegalArgumentException();
    } catch (RuntimeException e) {
        System.out.print("B");
    } finally {
        System.out.print("C");
    }
    ```
  right:
    text: '`AC`'
    why: The catch clauses guard the `try` body alone. The new exception passes through `finally` and leaves.
  wrong:
  - text: '`ABC`'
    why: This assumes that a later catch clause handles what an earlier one throws. At most one runs.
  - text: '`A`'
    why: This assumes that throwing from a catch clause skips `finally`. It still runs.
  - text: '`BC`'
    why: This assumes that the broadest handler wins. The first one that matches is chosen.
- id: choice/java-unchecked-cast
  topic: java-generics
  difficulty: hard
  question: |-
    What happens here, with compiler warnings ignored?

    ```java
    Object data = List.of(1, 2);
    List<String> words = (List<String>) data;
    int size = words.size();
    String first = words.get(0);
    ```
  right:
    text: The fourth line throws `ClassCastException`
    why: The explicit cast checks only for `List`. The compiler inserts a cast to `String` where the element is read.
  wrong:
  - text: The second line throws `ClassCastException`
    why: This assumes that a cast checks type arguments. They are erased.
  - text: The second line is rejected by the compiler
    why: A cast from `Object` is legal. It draws an unchecked warning, not an error.
  - text: The code runs to the end, and `first` is `"1"`
    why: Erasure does not remove every check, and a cast never converts a number to text.
- id: choice/java-writer-truncates
  topic: java-io
  difficulty: easy
  question: |-
    `notes.txt` holds three lines. You open it with `new FileWriter("notes.txt")`, write one line and close it. What does the file hold?
  right:
    text: Only the new line
    why: This constructor truncates an existing file. Pass `true` as a second argument to append.
  wrong:
  - text: The old lines, then the new line
    why: This assumes that appending is the default. You have to ask for it.
  - text: The new line, written over the start of the old text
    why: That is how `RandomAccessFile` behaves. `FileWriter` empties the file first.
- id: choice/java-files-lines-leak
  topic: java-io
  difficulty: medium
  question: |-
    A service runs `Files.lines(path).count()` on each request, and under load fails with "Too many open files". What is the fix?
  right:
    text: Open the stream in try-with-resources
    why: The stream holds an open file until its `close` method is called.
  wrong:
  - text: End the stream with `forEach` instead of `count`
    why: This assumes that some terminal operations close a stream. None does.
  - text: Set the stream's variable to `null` after use
    why: Dropping the reference leaves clean-up to the collector, which may come far too late.
- id: choice/java-cursor-start
  topic: java-jdbc
  difficulty: easy
  question: |-
    A query returns one row with one column. Straight after `executeQuery`, how do you read the value from `rs`?
  right:
    text: Call `rs.next()`, then `rs.getString(1)`
    why: The cursor starts before the first row, and columns are numbered from 1.
  wrong:
  - text: Call `rs.next()`, then `rs.getString(0)`
    why: This assumes that columns are numbered like arrays. JDBC counts from 1.
  - text: Call `rs.getString(1)` straight away
    why: This assumes that the cursor starts on the first row. It starts before it.
  - text: Call `rs.hasNext()`, then `rs.getString(1)`
    why: This treats a `ResultSet` as an `Iterator`. It has no `hasNext`.
- id: choice/java-auto-commit
  topic: java-jdbc
  difficulty: medium
  question: |-
    On a new JDBC connection with default settings, a debit `UPDATE` succeeds. The credit `UPDATE` that follows fails, and you close the connection. What happens to the debit?
  right:
    text: It stays, as it was already committed
    why: Connections start in auto-commit mode, where each statement is its own transaction.
  wrong:
  - text: It is undone, as `commit` was never called
    why: This assumes manual commit, which needs `setAutoCommit(false)`.
  - text: It is undone, as the failure aborts the transaction
    why: This assumes that the two statements share a transaction. By default they do not.
  - text: It stays, as `close` commits the pending work
    why: Nothing is pending by then. The debit was committed before the credit began.
- id: choice/java-enum-ordinal
  topic: java-jpa
  difficulty: medium
  question: |-
    A JPA entity has a field of `enum Status { NEW, PAID }` with no mapping annotation or converter. You change the enum to `{ NEW, HELD, PAID }`. How do existing paid rows load?
  right:
    text: As `HELD`, since the position is stored
    why: JPA maps enums by ordinal by default, and 1 now means `HELD`. `@Enumerated(EnumType.STRING)` avoids this.
  wrong:
  - text: As `PAID`, since the name is stored
    why: This assumes that names are the default. You must ask for them.
  - text: As `PAID`, since Hibernate renumbers the rows
    why: Hibernate keeps no history of the enum and does not migrate data.
  - text: As `null`, since the stored value has no match
    why: The stored value is 1, which still matches a constant, just the wrong one.
- id: choice/java-reference-no-select
  topic: java-jpa
  difficulty: hard
  question: |-
    With Hibernate, you are inserting an order and hold the id of a customer known to exist but not yet loaded. Which call gives you a `Customer` for the association without reading its row?
  right:
    text: '`em.getReference(Customer.class, id)`'
    why: It returns a proxy that holds the id, which is all the foreign key needs.
  wrong:
  - text: '`em.find(Customer.class, id)`'
    why: This assumes that a lazy association makes `find` lazy. It loads the entity at once.
  - text: '`em.merge(new Customer(id))`'
    why: '`merge` does not just attach the object. It loads the row and copies your empty fields over it.'
- id: choice/java-field-location
  topic: java-jvm
  difficulty: easy
  question: |-
    A method creates an object with an `int` field and adds it to a static list. Where is the value of that field stored?
  right:
    text: On the heap, as part of the object itself
    why: Instance fields are part of their object, whether they are primitives or references.
  wrong:
  - text: On the stack, like all primitives
    why: That rule of thumb applies to local variables, not to fields.
  - text: In Metaspace, with the class
    why: Metaspace holds the description of a class, not the values of its instances.
  - text: On the heap, in a separate `Integer`
    why: Putting an object in a collection does not box its fields.
- id: choice/java-leak-signal
  topic: java-jvm
  difficulty: medium
  question: |-
    Under steady load, which observation is the best evidence of a Java heap leak?
  right:
    text: Heap use just after full collections keeps rising
    why: What survives a full collection is still reachable, so a rising floor means that objects are piling up.
  wrong:
  - text: Heap use climbs steeply between young collections
    why: This confuses allocation with retention. A sawtooth is normal.
  - text: The process keeps its memory after a collection
    why: The JVM often holds on to freed heap for reuse. That is not a leak.
  - text: Young collections run several times each second
    why: That points to fast allocation or a small young generation, not to objects being kept.
- id: choice/java-native-thread-oom
  topic: java-jvm
  difficulty: hard
  question: |-
    A service with a half-empty heap fails with `OutOfMemoryError: unable to create native thread`. Which change addresses the likely cause?
  right:
    text: Cap the size of its executor pools
    why: The operating system refused another thread, because of a thread limit or a lack of native memory.
  wrong:
  - text: Raise the maximum heap with `-Xmx`
    why: Not every `OutOfMemoryError` concerns the heap. Platform thread stacks live outside it.
  - text: Raise the stack size with `-Xss`
    why: That helps with deep recursion. Here it makes each thread reserve more memory.
  - text: Switch to a low-pause garbage collector
    why: A collector cannot reclaim live threads or lift an operating system limit.
- id: choice/java-var-reassign
  topic: java-modern
  difficulty: easy
  question: |-
    On Java 17, what happens with these lines inside a method?

    ```java
    var total = 1;
    total = 2.5;
    ```
  right:
    text: Compilation fails, as `total` is an `int`
    why: The type is inferred once, from the initialiser, and a `double` cannot be assigned to it without a cast.
  wrong:
  - text: Compilation fails, as `total` is final
    why: '`var` does not imply `final`. Assigning another `int` would be fine.'
  - text: It runs, and `total` becomes a `double`
    why: This mistakes inference for dynamic typing. The type never changes.
  - text: It runs, and `total` is truncated to 2
    why: Plain assignment does not narrow a `double` silently.
- id: choice/java-record-array-equals
  topic: java-modern
  difficulty: hard
  question: |-
    On Java 17, what does this print?

    ```java
    record Tag(String name) {}
    record Blob(int[] data) {}
    System.out.println(new Tag(new String("a")).equals(new Tag("a"))
        + " " + new Blob(new int[] {1}).equals(new Blob(new int[] {1})));
    ```
  right:
    text: '`true false`'
    why: A record compares reference components with their own `equals`. Strings compare contents, while arrays compare identity.
  wrong:
  - text: '`true true`'
    why: This assumes that records compare deeply. They do not call `Arrays.equals`.
  - text: '`false false`'
    why: This assumes that records compare by identity, or compare components with `==`. They use `equals`.
- id: choice/java-switch-exhaustive
  topic: java-modern
  difficulty: medium
  question: |-
    On Java 17, an enum has the constants `LOW`, `MID` and `HIGH`. What happens here when `level` is `MID`?

    ```java
    int n = switch (level) {
        case LOW -> 1;
        case HIGH -> 3;
    };
    ```
  right:
    text: The compiler rejects the switch
    why: A switch expression has to cover every value, with cases or with `default`.
  wrong:
  - text: The variable gets the default value 0
    why: A classic switch statement may match nothing, but an expression must yield a value.
  - text: An exception is thrown at run time
    why: This assumes that coverage is checked late. The compiler already knows the constants.
- id: choice/java-private-same-class
  topic: java-oop
  difficulty: easy
  question: |-
    Does this compile?

    ```java
    class Account {
        private int balance;
        boolean richer(Account other) {
            return balance > other.balance;
        }
    }
    ```
  right:
    text: Yes, `private` restricts access by class
    why: Code in `Account` can use the private members of any `Account`.
  wrong:
  - text: No, `private` restricts access by object
    why: Some languages work that way, but Java checks which class the code is in.
- id: choice/java-super-dispatch
  topic: java-oop
  difficulty: medium
  question: |-
    What does `new B().run()` return?

    ```java
    class A {
        String name() { return "A"; }
        String run() { return name(); }
    }
    class B extends A {
        String name() { return "B"; }
        String run() { return super.run() + super.name(); }
    }
    ```
  right:
    text: '`"BA"`'
    why: '`super` picks the parent''s method for that one call. Inside `A.run`, `name()` still dispatches on the real object.'
  wrong:
  - text: '`"AA"`'
    why: This assumes that calls stay in the parent once you enter it through `super`. `this` is still a `B`.
  - text: '`"BB"`'
    why: This assumes that `super.name()` is dispatched dynamically too. It calls the version in `A`.
- id: choice/java-return-type-overload
  topic: java-oop
  difficulty: medium
  question: |-
    A class has `int parse(String text)`. Which of these can be added to the same class?
  right:
    text: '`int parse(Object text)`'
    why: Overloads need different parameter types, even if one is a supertype of the other.
  wrong:
  - text: '`long parse(String text)`'
    why: The return type is not part of the signature, so this is a duplicate.
  - text: '`int parse(String raw)`'
    why: Parameter names play no part in choosing an overload.
  - text: '`static int parse(String text)`'
    why: Static and instance methods share one set of signatures.
- id: choice/java-wrap-vendor-api
  topic: java-patterns
  difficulty: easy
  question: |-
    Your code depends on its own `SmsSender` interface. A vendor's class does the same job with different method names, and you cannot edit it. Which pattern describes the class that you write to translate the calls?
  right:
    text: Adapter
    why: An adapter implements the interface that you need by calling one that you already have.
  wrong:
  - text: Decorator
    why: Not every wrapper is a decorator. That keeps the wrapped object's interface and adds behaviour.
  - text: Proxy
    why: A proxy forwards calls too, but it controls access through the same interface.
  - text: Bridge
    why: Despite the name, Bridge is about letting two hierarchies vary separately, not fixing a mismatch.
- id: choice/java-nested-bundles
  topic: java-patterns
  difficulty: medium
  question: |-
    A shop sells products and bundles, and a bundle can contain products or other bundles. Checkout should call `price()` on any of them in the same way. Which pattern is this?
  right:
    text: Composite
    why: Leaves and containers share an interface, and a container works out its result from its children.
  wrong:
  - text: Decorator
    why: It also nests objects, but each wraps a single component rather than holding a group.
  - text: Facade
    why: A facade is a simple front for a subsystem, not a tree of parts and wholes.
  - text: Builder
    why: A builder could assemble a bundle, but does not make bundles and products interchangeable.
- id: choice/java-code-after-redirect
  topic: java-servlets
  difficulty: medium
  question: |-
    A servlet runs this for a visitor who is not signed in. What happens?

    ```java
    if (user == null) {
        response.sendRedirect("/login");
    }
    reports.deleteAll();
    ```
  right:
    text: The redirect is sent, and the reports are deleted
    why: '`sendRedirect` is an ordinary call that returns. The guard needs a `return`.'
  wrong:
  - text: The redirect is sent, and the method ends there
    why: This treats finishing the response as finishing the method. Execution carries on.
  - text: The method pauses until the visitor has signed in
    why: A redirect leads to a separate request. Nothing waits for it.
  - text: The last line throws, as the response is committed
    why: A committed response restricts changes to the response, not other work.
- id: choice/java-session-concurrent
  topic: java-servlets
  difficulty: hard
  question: |-
    A servlet keeps a plain `ArrayList` in the `HttpSession`. Two requests from that session arrive together, and both add to it. What does the Servlet specification promise?
  right:
    text: Nothing, so you must guard the list
    why: The container protects its own map of attributes. Making the objects in it thread-safe is up to you.
  wrong:
  - text: Requests from one session are handled one at a time
    why: One user does not mean one thread. Their requests can run in parallel.
  - text: Each request works on its own copy of the list
    why: Attributes are not copied for each request. Within one JVM, both normally see the same object.
  - text: The list stays locked from `getAttribute` to `setAttribute`
    why: These calls do not form a transaction, and no lock is held between them.
- id: choice/java-new-not-injected
  topic: java-spring
  difficulty: easy
  question: |-
    A `@Service` called `Billing` has an `@Autowired` field `repo`. A controller runs `new Billing().charge()`, and `repo` is null. Why?
  right:
    text: Spring did not create this instance
    why: Injection happens to objects that the container manages. Inject `Billing` into the controller instead.
  wrong:
  - text: Spring cannot inject a private field
    why: Visibility is no obstacle, as Spring sets fields by reflection.
  - text: Spring found no bean of the field's type
    why: A missing required bean stops startup rather than leaving a null.
  - text: Spring injects lazily, after the first call
    why: Fields are filled when the container creates the bean, before it is used.
- id: choice/java-singleton-meaning
  topic: java-spring
  difficulty: medium
  question: |-
    Two `@Bean` methods with different names each return `new Client()`. Both have the default scope. How many `Client` objects does the context hold?
  right:
    text: Two, one for each bean definition
    why: Singleton scope means one instance per definition in a container.
  wrong:
  - text: One, shared by both bean names
    why: This confuses Spring's scope with the Singleton pattern's one instance per class.
  - text: One for each place that injects it
    why: That describes prototype scope, which is not the default.
  - text: None, as the duplicate type stops startup
    why: Beans can share a type. Trouble arises only at an injection point that cannot choose.
- id: choice/java-catch-inside-transaction
  topic: java-spring
  difficulty: hard
  question: |-
    With Spring's defaults, another bean calls this method, with no transaction open. `check` is a private method that throws `IllegalStateException`. What happens to the insert?

    ```java
    @Transactional
    public void register() {
        jdbc.update("insert into member(name) values ('Ada')");
        try {
            check();
        } catch (IllegalStateException e) {
            log.warn("Check failed", e);
        }
    }
    ```
  right:
    text: It commits, because the proxy never sees the exception
    why: Rollback rules apply to exceptions that leave a transactional method. This one returns normally.
  wrong:
  - text: It rolls back, because any unchecked exception forces that
    why: Spring does not watch every throw. The exception has to cross a transactional proxy.
  - text: It rolls back, because `check` marks it rollback-only
    why: That happens with a transactional call through a proxy. A private call bypasses the proxy.
  - text: It commits, because `update` commits straight away
    why: The statement joins the open transaction, which commits when the method returns.
- id: choice/java-cacheable-self-call
  topic: java-spring
  difficulty: medium
  question: |-
    In a Spring bean, `report()` calls `this.rates()`, a public method marked `@Cacheable`. Caching works for outside callers, yet this call runs the body every time. With the default proxy mode, which change fixes it?
  right:
    text: Move `rates` to a separate bean
    why: The call then goes through a proxy, which is where the cache is consulted.
  wrong:
  - text: Switch from JDK proxies to class-based proxies
    why: Both kinds delegate to a target object, whose calls to itself bypass the proxy.
  - text: Drop `this.` and call `rates()` directly
    why: The two forms are the same call on the same unproxied object.
  - text: Add `@Transactional` to the `report` method
    why: Advice on the outer method does not route its inner calls through the proxy.
- id: choice/java-no-terminal
  topic: java-streams
  difficulty: easy
  question: |-
    What does this print?

    ```java
    Stream.of("a", "b")
        .peek(System.out::print)
        .map(String::toUpperCase);
    System.out.print("end");
    ```
  right:
    text: '`end`'
    why: There is no terminal operation, so no element passes through the pipeline.
  wrong:
  - text: '`abend`'
    why: This assumes that `peek` runs at once, like `forEach`. It is lazy.
  - text: '`endab`'
    why: Lazy does not mean later in the background. Without a terminal operation the work never starts.
- id: choice/java-optional-map-null
  topic: java-streams
  difficulty: medium
  question: |-
    What does this expression do?

    ```java
    Optional.of("a").map(s -> (String) null).orElse("none")
    ```
  right:
    text: It gives `"none"`
    why: '`map` turns a null result into an empty `Optional`, so the fallback is used.'
  wrong:
  - text: It gives `null`
    why: This assumes that an `Optional` can be present and hold null. It cannot.
  - text: It gives `"a"`
    why: A null result does not mean "leave unchanged". The original value is dropped.
  - text: It throws an exception
    why: '`Optional.of(null)` throws, and so does a null from the function given to `flatMap`, but `map` allows it.'
- id: choice/java-empty-all-match
  topic: java-streams
  difficulty: hard
  question: |-
    `orders` is an empty list. What do `allMatch(Order::paid)` and `noneMatch(Order::paid)` return on streams of it?
  right:
    text: Both return true
    why: Each looks for a counter-example, and an empty stream has none.
  wrong:
  - text: Both return false
    why: This assumes that a match needs at least one element. That holds for `anyMatch`.
  - text: Only `noneMatch` returns true
    why: This assumes that `allMatch` implies `anyMatch`, which fails for an empty stream.
- id: choice/java-mock-default
  topic: java-testing
  difficulty: easy
  question: |-
    With Mockito's defaults, what does an unstubbed method that returns `List<String>` do when called on a mock?
  right:
    text: It returns an empty list
    why: Mockito returns empty values for common collection types, and null for most other objects.
  wrong:
  - text: It returns `null`
    why: That is the default for most reference types, but lists are an exception.
  - text: It runs the real method
    why: That is what a spy does. A mock replaces the behaviour.
  - text: It throws an exception
    why: Some mocking libraries reject unexpected calls. A plain Mockito mock does not.
- id: choice/java-assert-other-thread
  topic: java-testing
  difficulty: hard
  question: |-
    A JUnit 5 test runs this with default settings. What is reported?

    ```java
    Thread t = new Thread(() -> assertEquals(1, 2));
    t.start();
    t.join();
    ```
  right:
    text: A pass, as only the other thread fails
    why: An assertion fails a test by throwing out of the test method. This one just ends the worker thread.
  wrong:
  - text: A failure, as `join` rethrows the worker's error
    why: This confuses `join` with `Future.get`. It waits but carries no result.
  - text: A failure, as JUnit records every assertion
    why: Assertions do not report to a central record. They simply throw.
  - text: A timeout, as `join` never sees the thread finish
    why: A thread that dies of an uncaught error has finished, so `join` returns.
- id: choice/java-dependency-management
  topic: java-tooling
  difficulty: medium
  question: |-
    A parent POM lists a library, with a version, only under `<dependencyManagement>`. What does that do for its child modules?
  right:
    text: It sets the version for those that depend on the library
    why: The section manages versions, including transitive ones, but adds no dependency itself.
  wrong:
  - text: It puts the library on the classpath of every one of them
    why: That is what the parent's plain `<dependencies>` section does.
  - text: It stops them from declaring any other version
    why: The managed version is a default. A child's explicit version overrides it.
- id: choice/java-maven-nearest
  topic: java-tooling
  difficulty: hard
  question: |-
    Your Maven 3 project depends on A, then B. A needs C, which needs `util` 2.0. B needs `util` 1.0 directly. With no version management, what is on the classpath?
  right:
    text: 1.0, since it is nearer to your project
    why: Maven picks the version with the shortest path in the dependency tree.
  wrong:
  - text: 2.0, since it is the higher version
    why: That is Gradle's default rule, not Maven's.
  - text: 2.0, since A is declared before B
    why: Declaration order breaks a tie between equal depths, and these differ.
  - text: Both, since each library gets its own copy
    why: npm can nest versions like that. Maven selects one version of each artefact.
- id: choice/java-primitive-argument
  topic: java-generics
  difficulty: easy
  question: |-
    On Java 17, which declaration compiles?
  right:
    text: '`List<int[]> a = new ArrayList<>();`'
    why: A type argument must be a reference type, and an array is one even when it holds primitives.
  wrong:
  - text: '`List<int> a = new ArrayList<>();`'
    why: Autoboxing converts values, not type arguments. You need `Integer`.
  - text: '`List<Number> a = new ArrayList<Long>();`'
    why: This assumes that lists follow the subtyping of their elements. Generic types are invariant.
  - text: '`List<> a = new ArrayList<String>();`'
    why: Inference does not run in this direction. The diamond belongs after `new`.
- id: choice/java-volatile-array
  topic: java-concurrency
  difficulty: hard
  question: |-
    Threads share `volatile int[] slots`. One runs `slots[0] = 1`, with no other synchronisation. What does `volatile` promise about that write?
  right:
    text: Nothing, as it covers only the array reference
    why: The statement reads the volatile field and then makes a plain write. `AtomicIntegerArray` gives volatile access to elements.
  wrong:
  - text: It is visible at once, as the elements are volatile too
    why: The modifier applies to the field, not to the contents of the object that it refers to.
  - text: It is visible at once, as it counts as writing the field
    why: The field is read here, not written. It still refers to the same array.
  - text: It is exclusive, as the array is locked during the write
    why: This confuses `volatile` with `synchronized`. It takes no lock.

- id: choice/java-prod-hang-first-tool
  topic: java-production
  difficulty: easy
  question: A JVM has stopped answering, with idle CPU and plenty of free heap. What is most useful first?
  right:
    text: A thread dump
    why: It shows what each thread is waiting for.
  wrong:
  - text: A heap histogram
    why: Memory is not the symptom.
  - text: A forced collection
    why: It does not free blocked threads.
  - text: A JIT log
    why: Compilation does not explain waiting.

- id: choice/java-prod-socket-read-state
  topic: java-production
  difficulty: medium
  question: Which state does a platform thread report while it waits in a blocking socket read with no timeout?
  right:
    text: >-
      `RUNNABLE`
    why: The JVM counts a thread in native I/O as runnable.
  wrong:
  - text: >-
      `BLOCKED`
    why: That means waiting for a monitor.
  - text: >-
      `WAITING`
    why: That is for calls such as `wait` and `park`.
  - text: >-
      `TIMED_WAITING`
    why: That is for timed waits such as `sleep`.

- id: choice/java-prod-pool-throughput
  topic: java-production
  difficulty: hard
  question: A pool has 20 connections, and each request holds one for 250 ms. What is the highest sustainable rate?
  right:
    text: 80 a second
    why: Each connection serves four requests a second.
  wrong:
  - text: 5 a second
    why: That multiplies by the holding time instead of dividing.
  - text: 20 a second
    why: That assumes each is held for a second.
  - text: 5,000 a second
    why: That multiplies 20 by 250.
