java/functional-interface:
  plainly: >-
    What must be true of an interface for it to be called functional? What difference does writing the annotation make?
  assume: >-
    Java 8 or later, and an ordinary interface that is not sealed.
  why: >-
    A lambda has no method name, so there must be just one method that it could mean. It has no type of its own either,
    and takes one from its context. Reusing interfaces this way let old APIs built on `Runnable` and `Comparator` accept
    lambdas unchanged.
  example: |-
    ```java
    @FunctionalInterface
    interface Rule { boolean allows(int age); }
    Rule adult = age -> age >= 18;
    System.out.println(adult.allows(20)); // true
    ```

java/predicate-supplier-consumer:
  plainly: >-
    For each of these three interfaces, what goes in and what comes out?
  assume: >-
    The basic generic versions in `java.util.function`.
  why: >-
    They name shapes rather than purposes, so libraries can share them without inventing an interface each time. Their
    methods are `test`, `get` and `accept`. None declares a checked exception, which is why I/O inside such a lambda
    needs wrapping.
  example: |-
    ```java
    Supplier<String> source = () -> "hello";
    Predicate<String> isLong = s -> s.length() > 3;
    Consumer<String> show = System.out::println;
    if (isLong.test(source.get()))
        show.accept("long"); // long
    ```

java/stream-vs-collection:
  plainly: >-
    Both give you a series of elements. In what ways is a stream a different kind of thing from a list?
  assume: >-
    `java.util.stream.Stream`, not the input and output streams of `java.io`.
  why: >-
    Since elements are pulled on demand, the source can be endless or larger than memory. The single-use rule follows
    from that, as some sources cannot be replayed. Return a collection when callers will want a size, an index or a
    second look.
  example: |-
    ```java
    var powers = Stream.iterate(1, n -> n * 2);
    System.out.println(powers.limit(4).toList()); // [1, 2, 4, 8]
    ```
    No list could hold the endless source, but only four values are needed.

java/stream-intermediate-vs-terminal:
  plainly: >-
    Stream methods come in two kinds. What does each kind do when you call it?
  assume: >-
    Java 17 and an ordinary sequential stream.
  why: >-
    Waiting until the end lets the library see the whole pipeline, join its stages into one pass and stop early where it
    can. The trap is a pipeline with no ending: it compiles, runs without complaint and does nothing.
  example: |-
    ```java
    var seen = new ArrayList<String>();
    var s = Stream.of("a", "b").map(seen::add);
    System.out.println(seen); // []
    s.toList();
    System.out.println(seen); // [a, b]
    ```

java/stream-map-vs-flatmap:
  plainly: >-
    What does each of these two operations do to an element? If every order holds several items, which one gets you all
    the items in a single run?
  assume: >-
    Java 17. Each `Order` has an `items()` method that returns a list, never null.
  why: >-
    `flatMap` is the stream form of a nested loop. Each element may give none, one or many results, so it can drop
    elements as well as multiply them. It removes just one level of nesting, and later stages no longer know which order
    an item came from.
  example: |-
    ```java
    var orders = List.of(List.of("tea", "jam"), List.of("egg"));
    var items = orders.stream().flatMap(List::stream).toList();
    System.out.println(items); // [tea, jam, egg]
    ```

java/method-reference-receiver:
  plainly: >-
    Rewrite each of these two shorthand forms with an arrow. What does each do with the value it is given?
  assume: >-
    The first is used as a `Function<String, Integer>` and the second as a `Consumer<String>`.
  why: >-
    Look at what stands before the `::`. If it is a type and the method is not static, the first parameter becomes the
    object that is called. If it is an expression, that object is captured and all the parameters become arguments.
  example: |-
    ```java
    BiPredicate<String, String> free = String::startsWith;
    Predicate<String> fixed = "java"::startsWith;
    System.out.println(free.test("java", "ja")); // true
    System.out.println(fixed.test("va")); // false
    ```

java/stream-reuse:
  plainly: >-
    The code counts the same stream twice. What do you see when you run it, and for what reason?
  assume: >-
    Java 17, inside `main`, with the imports in place.
  why: >-
    A source may be a file or a socket that cannot be rewound, and streams apply one rule to all sources. Failing loudly
    is safer than appearing empty. Even attaching two intermediate operations to the same stream object fails, so
    pipelines cannot branch.
  example: |-
    ```java
    Supplier<Stream<String>> s = () -> Stream.of("a", "b");
    System.out.println(s.get().count()); // 2
    System.out.println(s.get().count()); // 2
    ```

java/stream-filter-map-sum:
  plainly: >-
    Work through this pipeline by hand. What total do you reach, and what does each step contribute?
  assume: >-
    Java 17, with `IntStream` imported.
  why: >-
    `range` is half-open like a usual `for` loop, so `range(0, list.size())` gives exactly the valid indexes. No lists
    are built between the steps, as each number goes all the way through in turn. The sum is an `int` and overflows
    silently, so use `LongStream` for big totals.
  example: |-
    ```java
    int total = IntStream.rangeClosed(1, 6)
        .filter(n -> n % 2 == 0).map(n -> n * n).sum();
    System.out.println(total); // 56
    ```

java/lambda-effectively-final:
  plainly: >-
    Writing `count++` in a lambda fails to compile when `count` is a local variable. What is the rule, and what about
    how lambdas work lies behind it?
  assume: >-
    Java 8 or later, with the variable declared in the method just before the lambda.
  why: >-
    A local lives in the method's stack frame, which may be gone when the lambda runs. Fields are different because the
    lambda captures the object and reaches the field through it. A one-element array gets round the rule in the same
    way, but is no safer between threads.
  example: |-
    Let the stream do the counting:
    ```java
    long count = Stream.of("a", "bb", "cc")
        .filter(s -> s.length() == 2).count();
    System.out.println(count); // 2
    ```

java/lambda-this-vs-anonymous:
  plainly: >-
    You write `this` in a lambda, and again in an anonymous class. Which object is meant each time, and what can go
    wrong if you swap one form for the other?
  assume: >-
    Both are written inside an instance method, in Java 17.
  why: >-
    `javac` turns a lambda's body into a private method of the surrounding class, whereas an anonymous class is a new
    class with its own members. That affects unqualified calls such as `toString()` too. A callback that must refer to
    itself is a good reason to keep the anonymous class.
  example: >-
    In an anonymous `TimerTask`, `this.cancel()` cancels that task, and you reach the outer object with `Screen.this`.
    In a lambda written in the same method, plain `this` is already the `Screen`.

java/stream-lazy-order:
  plainly: >-
    Trace the two `peek` calls as the pipeline runs. What is printed, in what order, and why?
  assume: >-
    Java 17 and a sequential stream.
  why: >-
    The stages are joined into a chain of calls, and the source checks after each element whether the end of the chain
    wants more. So searching with `filter` and `findFirst` costs no more elements than a loop with `break`. A stage such
    as `sorted` interrupts this, because it has to see everything first.
  example: |-
    ```java
    Stream.of(3, 1, 2)
        .peek(System.out::print)
        .sorted()
        .findFirst(); // 312
    ```

java/optional-orelse-eager:
  plainly: >-
    The `Optional` already holds a value, and a fallback is given too. What exactly is printed, why, and would you write
    it differently?
  assume: >-
    Java 17. Think of `load` as standing for a database call.
  why: >-
    `orElse` looks like an `else` branch but is a normal method, and Java has no lazy arguments. A lambda is the way to
    pass work without doing it yet. The returned value is right either way, so tests that check only the result miss the
    mistake.
  example: >-
    `findUser(id).orElse(createUser(id))` tries to create a user on every call, even for one who exists. `orElseGet(()
    -> createUser(id))` does so only for a missing one.

java/optional-proper-use:
  plainly: >-
    What job was `Optional` designed for? A colleague always checks it and then unwraps it: what would you show them
    instead?
  assume: >-
    Java 17 and ordinary application code, discussed in a code review.
  why: >-
    With a separate check and fetch, nothing makes the two stay together, and a later edit can leave a bare `get`. The
    chained methods build the empty case into the call. For a method that returns many things, an empty list already
    says that there are none.
  example: |-
    ```java
    Optional<String> name = Optional.empty();
    String label = name.map(String::toUpperCase).orElse("GUEST");
    System.out.println(label); // GUEST
    ```

java/tomap-duplicate-key:
  plainly: >-
    Three words are collected into a map by first letter. What is the outcome of running it, why, and how would you
    change it?
  assume: >-
    Java 17, with the imports in place.
  why: >-
    `Map.put` overwrites silently, but the collector will not guess which value you meant to lose. That is useful when
    keys ought to be unique, so do not add a merge function just to quieten it. It has a second trap: a null value
    causes a `NullPointerException`.
  example: |-
    ```java
    var m = Stream.of("ant", "bee", "ape").collect(
        Collectors.toMap(w -> w.charAt(0), w -> w,
            (x, y) -> x + "+" + y));
    System.out.println(m.get('a')); // ant+ape
    ```

java/stream-word-frequency:
  plainly: >-
    Given some words with repeats, how do you get a tally for each one using streams rather than a loop?
  assume: >-
    A `List<String>` in memory, already in lower case and with no nulls. The order of the result does not matter.
  why: >-
    The downstream collector handles each element as it arrives, so no list of duplicates is ever built. Memory grows
    with the number of distinct words. The map's order is unspecified unless you pass a map factory such as
    `TreeMap::new`.
  example: |-
    ```java
    var tally = Stream.of("to", "be", "to").collect(
        Collectors.groupingBy(w -> w, TreeMap::new,
            Collectors.counting()));
    System.out.println(tally); // {be=1, to=2}
    ```

java/primitive-streams:
  plainly: >-
    What is the point of a separate stream type just for `int`? How do you switch to it from an ordinary stream?
  assume: >-
    Java 17. You might start from a `Stream<String>` and want the lengths.
  why: >-
    Generics work only with reference types, so a general stream has to wrap each number in an object. An `Integer`
    typically takes 16 bytes plus a reference, against 4 for an `int`. That matters over millions of values and hardly
    at all over dozens.
  example: |-
    ```java
    var stats = Stream.of("a", "bb", "ccc")
        .mapToInt(String::length).summaryStatistics();
    System.out.println(stats.getSum()); // 6
    System.out.println(stats.getAverage()); // 2.0
    ```

java/findfirst-vs-findany:
  plainly: >-
    Both methods hand back one element of a stream. What does each promise, and when is `findAny` the better choice?
  assume: >-
    Java 17 and a filtered stream over a `List`, with several matching elements.
  why: >-
    Keeping order has a price in parallel: a match in a late chunk cannot be returned until all earlier chunks are known
    to have none. Sequentially, `findAny` usually gives the first element anyway. Code can come to rely on that by
    accident and break when someone adds `parallel`.
  example: >-
    A million records have matches at positions 400,000 and 500,001. A thread starting at the halfway point finds the
    second almost at once, and `findAny` may return it. `findFirst` must go on to find the earlier one.

java/function-compose-andthen:
  plainly: >-
    Two small functions are joined in two different ways and given 3. What are the two results, and how does each come
    about?
  assume: >-
    Java 17 and `java.util.function.Function`.
  why: >-
    `compose` follows mathematical notation, where the function written last is applied first. `andThen` follows reading
    order, so `f.andThen(g)` is the same as `g.compose(f)`. Sticking to one of them makes long chains much easier to
    check.
  example: |-
    ```java
    Function<Integer, Integer> voucher = p -> p - 10;
    Function<Integer, Integer> half = p -> p / 2;
    System.out.println(voucher.andThen(half).apply(100)); // 45
    System.out.println(voucher.compose(half).apply(100)); // 40
    ```

java/parallel-stream-when:
  plainly: >-
    Going parallel made a small sum slower. What do the size of the job and the type of list have to do with it, and
    when does going parallel pay?
  assume: >-
    Java 17 on an otherwise idle 8-core machine, measured after warm-up.
  why: >-
    The possible saving is roughly the number of elements times the cost of each, while waking threads and merging
    results is paid regardless. Parallel streams also share the common fork-join pool by default. On a busy server, the
    other cores may have no time to spare.
  example: >-
    Adding 200 numbers takes around a microsecond, which is less than it typically takes to wake another thread.
    Resizing 200 images at 50 ms each is 10 seconds of work, and 8 cores might do it in under 2.

java/parallel-foreach-shared-list:
  plainly: >-
    A parallel stream puts its numbers into a list. What problems might you see, and how should it be written?
  assume: >-
    Java 17 on a machine with several cores. You want all 100,000 numbers in the list.
  why: >-
    `add` reads the size, stores into that slot and then updates the size, sometimes replacing the array on the way. Two
    threads can pick the same slot. A synchronised list would stop the losses, but makes the threads queue and still
    scrambles the order.
  example: |-
    ```java
    var out = IntStream.range(0, 100_000).parallel()
        .boxed().toList();
    System.out.println(out.size()); // 100000
    System.out.println(out.get(500)); // 500
    ```

java/reduce-identity-parallel:
  plainly: >-
    The same sum can come out bigger when it runs on several threads. Where does the extra come from, and what does
    `reduce` require of what you pass it?
  assume: >-
    Java 17, the two-argument `reduce`, and the same stream with `.parallel()` added.
  why: >-
    `reduce` is specified so that the library may cut the data anywhere and combine the pieces. The rules are what make
    every way of cutting give one answer, and nothing checks them for you. Swapping operands is not required, so string
    concatenation is fine while subtraction is not.
  example: >-
    Split into three chunks, the sum is (10 + 1) + (10 + 2) + (10 + 3) = 36. Subtraction fails the other rule: (5 - 3) -
    1 is 1, but 5 - (3 - 1) is 3.

java/infinite-stream-sorted:
  plainly: >-
    The code generates numbers, sorts them and asks for three. What do you observe on running it, why, and what would
    you change?
  assume: >-
    Java 17, a sequential stream and an ordinary heap of a few hundred megabytes.
  why: >-
    The stream cannot know that the numbers are rising, so the smallest might always be still to come. The same applies
    to finite data: `sorted().limit(3)` sorts everything to give you three. There, swapping the two changes the meaning,
    and a small heap is the cheap way to get the top few.
  example: |-
    ```java
    var firstThree = Stream.iterate(1, n -> n + 1)
        .limit(3).sorted().toList();
    System.out.println(firstThree); // [1, 2, 3]
    ```

java/peek-skipped-by-count:
  plainly: >-
    The pipeline has a printing step and then counts. What exactly appears on the screen, and why?
  assume: >-
    OpenJDK 17 and a sequential stream, run inside `main`.
  why: >-
    A stream promises its result, not that every stage will run. This shortcut arrived in Java 9, so code that relied on
    the side effect on Java 8 changed silently after an upgrade. A `map` stage is skipped in the same way, since it
    cannot alter the size.
  example: |-
    ```java
    long n = Stream.of("a", "b", "c")
        .filter(s -> true)
        .peek(System.out::print)
        .count();
    System.out.println(n); // abc3
    ```

java/method-reference-eager-receiver:
  plainly: >-
    Two suppliers are set up, then the field changes, then both are called. Which two words come out, and why?
  assume: >-
    Java 17, one thread and an English locale.
  why: >-
    The part before `::` is an ordinary expression, evaluated once where it stands, while all of a lambda's body is put
    off. So an IDE's offer to replace one with the other is not always neutral. Look twice when the receiver is a
    changing field, a method call or a `new`.
  example: |-
    ```java
    Supplier<Integer> a = new AtomicInteger()::incrementAndGet;
    Supplier<Integer> b = () -> new AtomicInteger().incrementAndGet();
    System.out.println(a.get() + " " + a.get()); // 1 2
    System.out.println(b.get() + " " + b.get()); // 1 1
    ```

java/custom-collector:
  plainly: >-
    To build your own collector you hand over three functions. What is each one's job?
  assume: >-
    Java 17, with no special characteristics such as `CONCURRENT`.
  why: >-
    The three must agree: collecting two halves and merging them has to equal collecting the whole. A plain sequential
    `collect` does not call the combiner, so a wrong one can pass every test. Try it on a parallel stream, and make sure
    the supplier returns a fresh object each time.
  example: |-
    ```java
    Collector<String, StringBuilder, String> join = Collector.of(
        StringBuilder::new, StringBuilder::append,
        StringBuilder::append, StringBuilder::toString);
    var letters = Stream.of("a", "b", "c").parallel();
    System.out.println(letters.collect(join)); // abc
    ```
