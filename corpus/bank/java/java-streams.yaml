track: java
topic: java-streams
title: Lambdas and streams
questions:
  - id: java/functional-interface
    difficulty: easy
    question: >-
      What makes an interface a functional interface, and what does the `@FunctionalInterface` annotation add?
    answer: >-
      A functional interface has exactly one abstract method, so a lambda or a method reference can implement it.
      Default methods, static methods and the public methods of `Object` do not count. The annotation is optional. The
      annotation makes the compiler check that the interface is functional, so nobody breaks your callers by accident.
    key_points:
      - text: A functional interface has exactly one abstract method.
        also:
          - It declares a single abstract method.
          - Only one method is left for you to implement.
      - text: The annotation makes the compiler check that the interface is functional.
        also:
          - The annotation triggers a compile-time check.
          - With the annotation, adding a second abstract method is a compile error.
    misconceptions:
      - claim: A lambda only works with an interface that has the annotation.
        correction: Any interface of the right shape works, annotated or not.
      - claim: A functional interface cannot have any default or static methods.
        correction: It may have any number, provided exactly one method is abstract.
      - claim: The `@FunctionalInterface` rule is checked at runtime.
        correction: The compiler checks it, and reports a compile error.
      - claim: A functional interface cannot extend another interface.
        correction: It can, provided it ends up with exactly one abstract method.
    hint: Why can a lambda be a `Runnable` but not a `List`?

  - id: java/predicate-supplier-consumer
    difficulty: easy
    question: >-
      What do `Predicate`, `Supplier` and `Consumer` each take and return?
    answer: >-
      A `Predicate` takes a value and returns a boolean, which is what `filter` needs. A `Supplier` takes no arguments
      and returns a value, which suits factories and lazy defaults. A `Consumer` takes a value and returns nothing, so
      it exists for its side effect, as in `forEach`.
    key_points:
      - text: A Predicate takes a value and returns a boolean.
        also:
          - Predicate maps a value to a boolean.
          - A Predicate tests its input and says true or false.
      - text: A Supplier takes no arguments and returns a value.
        also:
          - Supplier has no input, only an output.
          - A Supplier produces something without being given anything.
      - text: A Consumer takes a value and returns nothing.
        also:
          - Consumer has one input and is void.
          - A Consumer accepts an argument and gives no result back.
    misconceptions:
      - claim: A Supplier computes its value once and caches it.
        correction: The interface promises no caching. Every call to `get` runs the lambda again.
      - claim: All three are invoked through a method called `apply`.
        correction: "`Predicate` has `test`, `Supplier` has `get` and `Consumer` has `accept`."
      - claim: A `Consumer` removes the element it consumes from the collection.
        correction: It merely receives the value; nothing is removed automatically.
      - claim: "`Stream.map` takes a `Supplier` as its argument."
        correction: "`map` takes a `Function`, which receives an element and returns a result."
    hint: Think of the lambdas you pass to `filter`, `orElseGet` and `forEach`.

  - id: java/stream-vs-collection
    difficulty: easy
    question: >-
      How does a `Stream` differ from a collection such as a `List`?
    answer: >-
      A collection stores its elements in memory, and you can add to it and walk over it as often as you like. A stream
      is a pipeline that processes elements from a source without storing them. It does its work lazily and can be
      consumed only once, so it describes a computation rather than holding data.
    key_points:
      - text: A collection stores its elements in memory.
        also:
          - A collection is a container that holds data.
          - A List actually keeps the items.
      - text: A stream is a pipeline that processes elements from a source without storing them.
        also:
          - A stream computes over data and has no storage.
          - Items just flow through a stream's chain of operations.
    misconceptions:
      - claim: Filtering a stream removes elements from the source list.
        correction: The source is left alone. The filter only decides what passes downstream.
      - claim: Streams run in parallel by default.
        correction: Streams are sequential unless you ask for parallel execution.
      - claim: A stream is always faster than looping over the list.
        correction: Streams add some overhead, and a plain loop is often as fast or faster.
      - claim: Calling `stream()` copies the list's elements first.
        correction: The stream reads from the list itself when the terminal operation runs.
    hint: Compare a warehouse with a conveyor belt.

  - id: java/stream-intermediate-vs-terminal
    difficulty: easy
    question: >-
      What is the difference between an intermediate and a terminal stream operation?
    answer: >-
      An intermediate operation returns another stream, so calls such as `filter` and `map` can be chained. Intermediate
      operations are lazy and do no work when called. A terminal operation runs the pipeline and produces a result or a
      side effect. Examples are `collect`, `count` and `forEach`.
    key_points:
      - text: An intermediate operation returns another stream.
        also:
          - Intermediate operations give back a Stream.
          - Steps like filter and map hand you a new stream to chain on.
      - text: Intermediate operations are lazy and do no work when called.
        also:
          - Intermediate operations are evaluated lazily.
          - Filter and map only run once a result is asked for.
      - text: A terminal operation runs the pipeline and produces a result.
        also:
          - The terminal operation triggers execution.
          - A final call like collect makes the elements flow and gives the answer.
    misconceptions:
      - claim: Calling map transforms all the elements immediately.
        correction: It only adds a stage. Nothing is transformed until a terminal operation runs.
      - claim: "`sorted` and `distinct` are terminal operations."
        correction: Both are stateful intermediate operations that return a stream.
      - claim: You can run several terminal operations on the same stream.
        correction: The first consumes the stream, and another throws `IllegalStateException`.
      - claim: A terminal operation always processes every element.
        correction: Short-circuiting operations such as `findFirst` and `anyMatch` can stop early.
    hint: What happens if a chain ends with `filter`?

  - id: java/stream-map-vs-flatmap
    difficulty: easy
    question: >-
      How do `map` and `flatMap` differ on a stream? Which gives you one stream of all the items in a list of orders?
    answer: >-
      The `map` operation turns each element into exactly one result, so mapping orders to their items gives a stream of
      lists. The `flatMap` operation turns each element into a stream and flattens those streams into one. Use `flatMap`
      to get all the items of the orders, passing a lambda that returns each order's items as a stream.
    key_points:
      - text: The map operation turns each element into exactly one result.
        also:
          - map is a one-to-one transformation.
          - With map, every input gives a single output.
      - text: The flatMap operation turns each element into a stream and flattens those streams into one.
        also:
          - flatMap maps and then flattens.
          - flatMap merges the many results of each element into a single stream.
      - text: Use flatMap to get all the items of the orders.
        also:
          - The orders need flatMap.
          - I would flatMap each order to its items.
    misconceptions:
      - claim: flatMap recursively flattens any depth of nesting.
        correction: Each call removes one level of nesting.
      - claim: The `flatMap` lambda can return a `List` directly.
        correction: It must return a stream, so call `stream()` on the list.
      - claim: "`flatMap` also removes duplicate items from the result."
        correction: It keeps duplicates; add `distinct` to remove them.
      - claim: "`flatMap` must produce at least one result for each element."
        correction: An element mapped to an empty stream contributes nothing.
    hint: Write down the element type that each call would leave you with.

  - id: java/method-reference-receiver
    difficulty: easy
    question: >-
      What lambdas do the method references `String::length` and `System.out::println` stand for?
    answer: >-
      `String::length` calls `length` on the string passed as the argument, like `s -> s.length()`. It is called
      unbound, because the receiver arrives with each call. `System.out::println` passes its argument to `println` on
      the fixed `System.out` object, like `x -> System.out.println(x)`. It is called bound, because the receiver is
      chosen when the reference is created.
    key_points:
      - text: String::length calls length on the string passed as the argument.
        also:
          - The first means `s -> s.length()`.
          - The first takes a string and returns that string's length.
      - text: System.out::println passes its argument to println on the fixed System.out object.
        also:
          - The second means `x -> System.out.println(x)`.
          - The second takes a value and prints it on System.out.
    misconceptions:
      - claim: A class name before the double colon always means a static method.
        correction: It can name an instance method, and the first argument then becomes the receiver.
      - claim: "`System.out::println` is a reference to a static method."
        correction: "`println` is an instance method; only the `out` field is static."
      - claim: Method references use reflection to find the method on each call.
        correction: The compiler resolves the method, and it is linked through `invokedynamic`.
      - claim: Writing a method reference calls the method immediately.
        correction: The method runs only when the functional interface's method is invoked.
    hint: In each case, ask which object stands before the dot.

  - id: java/stream-reuse
    difficulty: easy
    question: |-
      What happens when this runs, and why?

      ```java
      Stream<String> s = Stream.of("a", "b");
      System.out.println(s.count());
      System.out.println(s.count());
      ```
    answer: >-
      The first call prints 2, and then the second `count` call throws an `IllegalStateException`. A stream can be
      consumed only once, and the first terminal operation has used it up. To go over the data again, create a new
      stream from the source, or collect the elements into a list first.
    key_points:
      - text: The second count call throws an IllegalStateException.
        also:
          - It prints 2, then throws IllegalStateException.
          - The last line fails, saying the stream was already operated upon.
      - text: A stream can be consumed only once.
        also:
          - Streams are single-use.
          - You cannot reuse a stream after a terminal operation.
    misconceptions:
      - claim: The second count returns 0 because the stream is empty.
        correction: A used stream rejects further operations with an exception.
      - claim: The compiler rejects the second use of the stream.
        correction: The code compiles; reuse is detected at runtime.
      - claim: You can call `reset` on the stream to reuse it.
        correction: Streams have no `reset` method; create a new one from the source.
      - claim: A stream can be reused after an intermediate operation like `filter`.
        correction: That links the original stream, so using it again throws `IllegalStateException`.
    hint: Is `s` more like a list or like an iterator?

  - id: java/stream-filter-map-sum
    difficulty: easy
    question: |-
      What does this print, and why?

      ```java
      int total = IntStream.range(1, 6)
          .filter(n -> n % 2 == 0)
          .map(n -> n * n)
          .sum();
      System.out.println(total);
      ```
    answer: >-
      The code prints the number 20. The range runs from 1 to 5, because its upper bound is exclusive. The filter keeps
      only the even numbers 2 and 4. Then the pipeline squares those numbers and adds the squares, which is 4 plus 16.
      Using `rangeClosed` would have brought in 6 as well.
    key_points:
      - text: The code prints the number 20.
        also:
          - The output is 20.
          - The total comes to twenty.
      - text: The filter keeps only the even numbers 2 and 4.
        also:
          - Only 2 and 4 pass the filter.
          - The evens below six are two and four.
      - text: The pipeline squares those numbers and adds the squares.
        also:
          - It sums the squares, 4 and 16.
          - Each is multiplied by itself and the results are totalled.
    misconceptions:
      - claim: The range includes 6, so it prints 56.
        correction: The upper bound of `range` is exclusive.
      - claim: "`IntStream.sum` returns an `OptionalInt` result."
        correction: It returns a plain `int`, which is 0 for an empty stream.
      - claim: "`IntStream.range` boxes each number into an `Integer`."
        correction: "`IntStream` works on primitive `int` values without boxing."
    hint: Write out the elements after each stage, minding the bounds.

  - id: java/lambda-effectively-final
    difficulty: medium
    question: >-
      Why can a lambda not increment a local `int` of the enclosing method, and what about the way it captures variables
      explains that rule?
    answer: >-
      A local variable used in a lambda must be final or effectively final, meaning that it is never reassigned. The
      reason is that the lambda captures a copy of the variable's value. The lambda may run after the method has
      returned, or on another thread, so allowing changes would let the copy and the original disagree.
    key_points:
      - text: A local variable used in a lambda must be final or effectively final.
        also:
          - Captured locals must be effectively final.
          - A lambda may only use locals that are never reassigned.
      - text: The lambda captures a copy of the variable's value.
        also:
          - Locals are captured by value.
          - The lambda gets its own copy rather than the variable on the stack.
    misconceptions:
      - claim: A lambda cannot modify any object that it captures.
        correction: Only reassigning the local is forbidden. The object that it refers to can be changed.
      - claim: The same effectively final rule applies to instance fields.
        correction: It covers only local variables and parameters; a lambda can reassign non-final fields.
      - claim: Changing the `int` to `Integer` lets the lambda increment it.
        correction: Incrementing an `Integer` reassigns the variable, so it still does not compile.
      - claim: Declaring the local variable `volatile` gets round the rule.
        correction: Local variables cannot be `volatile`; use a holder such as `AtomicInteger`.
    hint: What if the lambda is called after the method has returned?

  - id: java/lambda-this-vs-anonymous
    difficulty: medium
    question: >-
      What does `this` refer to inside a lambda, and inside an anonymous class? Why does it matter when you convert one
      to the other?
    answer: >-
      In a lambda, `this` refers to the enclosing instance, because a lambda is lexically scoped. In an anonymous class,
      `this` refers to the anonymous object itself. So a listener that unregisters itself by passing `this` changes
      meaning, or stops compiling, when you turn it into a lambda.
    key_points:
      - text: In a lambda, this refers to the enclosing instance.
        also:
          - A lambda's this is the outer object.
          - A lambda shares this with the method around it.
      - text: In an anonymous class, this refers to the anonymous object itself.
        also:
          - An anonymous class has its own this.
          - Inside the anonymous class it means the inner instance.
    misconceptions:
      - claim: A lambda is just syntactic sugar for an anonymous class.
        correction: >-
          Its scoping differs, and it is linked through `invokedynamic` rather than compiled to its own class file.
      - claim: An anonymous class cannot reach the enclosing instance.
        correction: It can, using a qualified name such as `Outer.this`.
      - claim: A lambda in a static method can still use `this`.
        correction: There is no enclosing instance there, so using `this` does not compile.
      - claim: Every lambda captures the enclosing instance, even when it never uses it.
        correction: A lambda captures `this` only when its body needs the instance.
    hint: Which of the two opens a new class body?

  - id: java/stream-lazy-order
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      Stream.of(1, 2, 3, 4)
          .peek(n -> System.out.print("p" + n + " "))
          .filter(n -> n % 2 == 0)
          .peek(n -> System.out.print("q" + n + " "))
          .findFirst();
      ```
    answer: >-
      The code prints p1 p2 q2. Elements go through the whole pipeline one at a time, so 1 is printed and rejected, and
      then 2 is printed, passes the filter and is printed again. The `findFirst` operation stops the stream at the first
      match, so 3 and 4 are never looked at.
    key_points:
      - text: The code prints p1 p2 q2.
        also:
          - The output is p1 p2 q2.
          - You see p1, then p2, then q2 and no more.
      - text: Elements go through the whole pipeline one at a time.
        also:
          - Processing is element by element.
          - Each number travels down all the stages before the next starts.
      - text: The findFirst operation stops the stream at the first match.
        also:
          - findFirst short-circuits.
          - Once 2 is found, the remaining numbers are skipped.
    misconceptions:
      - claim: Each stage handles all four elements before the next stage starts.
        correction: Stateless stages are fused, and each element passes through all of them in turn.
      - claim: "`peek` is a terminal operation that triggers the pipeline."
        correction: "`peek` is intermediate; `findFirst` starts the work here."
      - claim: Without `findFirst`, the peeks would print all the elements.
        correction: Without a terminal operation, nothing runs and nothing is printed.
      - claim: "`findFirst` returns null when nothing matches."
        correction: It returns an empty `Optional`.
    hint: Rewrite the pipeline as a plain loop in your head.

  - id: java/optional-orelse-eager
    difficulty: medium
    question: |-
      What does this print, and why? What would you change?

      ```java
      static String load() {
          System.out.print("load ");
          return "db";
      }
      // in main:
      System.out.print(Optional.of("hit").orElse(load()));
      ```
    answer: >-
      The code prints load followed by hit. The argument of `orElse` is evaluated even when a value is present, as any
      method argument is, so the fallback runs and its result is thrown away. Use `orElseGet` with a supplier to compute
      the fallback only when needed, which matters if it is slow or has side effects.
    key_points:
      - text: The code prints load followed by hit.
        also:
          - The output is load hit.
          - First load appears and then hit.
      - text: The argument of orElse is evaluated even when a value is present.
        also:
          - orElse evaluates its argument eagerly.
          - The load method is called whether or not the Optional is empty.
      - text: Use orElseGet with a supplier to compute the fallback only when needed.
        also:
          - Switch to orElseGet.
          - Pass a lambda to orElseGet so that the default is lazy.
    misconceptions:
      - claim: orElse only calls load when the Optional is empty.
        correction: Arguments are evaluated before the call, so `load` always runs.
      - claim: Using `Optional.ofNullable` instead stops `load` from being called.
        correction: The argument of `orElse` is evaluated however the `Optional` was created.
      - claim: Writing `orElseGet(load())` makes the call lazy.
        correction: That does not compile here; pass a supplier such as `() -> load()`.
      - claim: "`orElseGet` caches the supplier's result for later calls."
        correction: It calls the supplier every time it is used on an empty `Optional`.
    hint: Apply the usual rules for any method call.

  - id: java/optional-proper-use
    difficulty: medium
    question: >-
      What is `Optional` meant for, and what would you suggest to a colleague who always calls `isPresent` and then
      `get`?
    answer: >-
      `Optional` is meant as a return type for a result that may be absent, so callers can see that they must handle
      that case. It is a poor fit for fields and parameters. Checking and then fetching is just a longer null check. Use
      methods such as `map`, `orElse` and `ifPresent` instead, or `orElseThrow` when absence is an error.
    key_points:
      - text: Optional is meant as a return type for a result that may be absent.
        also:
          - It signals that a method may return no value.
          - It makes a missing result explicit rather than returning null.
      - text: Use methods such as map, orElse and ifPresent instead.
        also:
          - Chain map and orElse rather than get.
          - Handle the empty case with ifPresent, orElseGet or orElseThrow.
    misconceptions:
      - claim: A variable of type Optional can never be null.
        correction: It is an ordinary reference. Never returning a null `Optional` is only a convention.
      - claim: Calling `get` on an empty `Optional` returns null.
        correction: It throws `NoSuchElementException` instead.
      - claim: "`Optional.of(null)` gives an empty `Optional`."
        correction: It throws `NullPointerException`; `ofNullable` is what accepts null.
      - claim: "`orElse` evaluates its argument only when the `Optional` is empty."
        correction: Its argument is always evaluated; `orElseGet` is the lazy form.
    hint: Think about what a method's signature tells its caller.

  - id: java/tomap-duplicate-key
    difficulty: medium
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```java
      var m = Stream.of("ant", "bee", "ape").collect(
          Collectors.toMap(w -> w.charAt(0), w -> w));
      System.out.println(m);
      ```
    answer: >-
      The collector throws an `IllegalStateException` at run time. The words ant and ape produce the same key, and the
      two-argument `toMap` refuses duplicate keys. Pass a merge function, or use `groupingBy`, to handle duplicate keys.
      A merge function picks or combines the values, while `groupingBy` keeps all of them in a list.
    key_points:
      - text: The collector throws an IllegalStateException at run time.
        also:
          - It throws IllegalStateException.
          - It fails with a duplicate key exception.
      - text: The words ant and ape produce the same key.
        also:
          - The key a is duplicated.
          - Two words start with the same letter, so their keys collide.
      - text: Pass a merge function, or use groupingBy, to handle duplicate keys.
        also:
          - Give toMap a merge function.
          - Collect with groupingBy so that each letter gets a list.
    misconceptions:
      - claim: The later value silently overwrites the earlier one.
        correction: That is how `Map.put` behaves. This collector throws instead.
      - claim: The collector throws a `DuplicateKeyException` here.
        correction: "`toMap` throws `IllegalStateException` for a duplicate key."
      - claim: Adding `distinct()` before collecting fixes it.
        correction: The words are already distinct; it is their keys that collide.
      - claim: It fails because `HashMap.put` throws on duplicate keys.
        correction: "`put` replaces the old value; the collector is what rejects duplicates."
    hint: Work out each entry by hand.

  - id: java/stream-word-frequency
    difficulty: medium
    question: >-
      How would you use a stream to turn a list of words into a map from each word to how often it appears?
    answer: >-
      Stream the list and collect with `groupingBy`, using the word itself as the key, for example with
      `Function.identity()`. Then use `counting` as the downstream collector to count each group. The result is a
      `Map<String, Long>`. An equivalent is `toMap`, with a value of 1 for each word and a merge function that adds the
      values.
    key_points:
      - text: Collect with groupingBy, using the word itself as the key.
        also:
          - Group by identity.
          - Use toMap or groupingBy keyed on the word.
      - text: Use counting as the downstream collector to count each group.
        also:
          - Apply Collectors.counting to each group.
          - Give each word the value 1 and merge by summing.
    misconceptions:
      - claim: groupingBy returns its keys in sorted order.
        correction: It promises no order. Pass a map factory such as `TreeMap::new` to get one.
      - claim: "`Collectors.counting()` gives each count as an `Integer`."
        correction: It produces `Long` values.
      - claim: "`groupingBy` keeps keys in first-seen order by default."
        correction: It promises no order; pass `LinkedHashMap::new` to keep that order.
      - claim: "`toMap` adds up duplicate keys without a merge function."
        correction: Without one, a repeated word throws `IllegalStateException`.
    hint: How would you write the same query in SQL?

  - id: java/primitive-streams
    difficulty: medium
    question: >-
      Why does Java have `IntStream` when `Stream<Integer>` exists, and how do you get one from a stream of objects?
    answer: >-
      `IntStream` avoids the cost of boxing each value in an `Integer`, which saves allocation and pointer chasing. It
      also has numeric operations such as `sum`, `average` and `summaryStatistics`. Call `mapToInt` to turn an object
      stream into an `IntStream`, and call `boxed` to go back when you need a collection.
    key_points:
      - text: IntStream avoids the cost of boxing each value.
        also:
          - IntStream has no boxing overhead.
          - It works on raw ints rather than wrapper objects.
      - text: Call mapToInt to turn an object stream into an IntStream.
        also:
          - Convert with mapToInt.
          - You pass mapToInt a function that extracts the number.
    misconceptions:
      - claim: IntStream.sum returns a long, so it cannot overflow.
        correction: It returns an `int` and wraps around. Use a `LongStream` for large totals.
      - claim: Java has a stream type for every primitive, including `CharStream`.
        correction: There are only `IntStream`, `LongStream` and `DoubleStream`.
      - claim: "`IntStream` is a subtype of `Stream<Integer>`."
        correction: They are separate interfaces that both extend `BaseStream`.
      - claim: "`IntStream.average` returns zero for an empty stream."
        correction: It returns an empty `OptionalDouble`.
    hint: What must happen to a number before generic code can hold it?

  - id: java/findfirst-vs-findany
    difficulty: medium
    question: >-
      How do `findFirst` and `findAny` differ, and when would you prefer `findAny`?
    answer: >-
      The `findFirst` method returns the first element in encounter order, when the stream has such an order. The
      `findAny` method is free to return any element, so its result can vary between runs. Prefer `findAny` on a
      parallel stream when any match will do, because no thread has to wait for earlier parts of the data.
    key_points:
      - text: The findFirst method returns the first element in encounter order.
        also:
          - findFirst respects the stream's order.
          - findFirst always gives the earliest match.
      - text: The findAny method is free to return any element.
        also:
          - findAny is nondeterministic.
          - findAny gives whichever match turns up.
      - text: Prefer findAny on a parallel stream when any match will do.
        also:
          - findAny can be faster in parallel.
          - Use findAny when several threads search and you do not care which match wins.
    misconceptions:
      - claim: findAny picks an element uniformly at random.
        correction: It returns whichever is convenient, which in a sequential stream is usually the first.
      - claim: "`findAny` is guaranteed to return the first element on a sequential stream."
        correction: It usually does, but the specification makes no such promise.
      - claim: "`findFirst` ignores encounter order on a parallel stream."
        correction: It still returns the first element of an ordered stream, at some extra cost.
      - claim: Both methods return null when nothing matches.
        correction: Both return an empty `Optional`.
    hint: Imagine four people each searching a quarter of a list.

  - id: java/function-compose-andthen
    difficulty: medium
    question: |-
      What does this print, and why?

      ```java
      Function<Integer, Integer> inc = x -> x + 1;
      Function<Integer, Integer> dbl = x -> x * 2;
      System.out.println(inc.andThen(dbl).apply(3));
      System.out.println(inc.compose(dbl).apply(3));
      ```
    answer: >-
      The code prints 8 and then 7. With `andThen`, the increment runs first and the doubling second, so 3 becomes 4 and
      then 8. With `compose`, the doubling runs first and the increment second, so 3 becomes 6 and then 7. Both methods
      return a new function and leave the originals alone.
    key_points:
      - text: The code prints 8 and then 7.
        also:
          - The output is 8, then 7.
          - Eight comes out first, followed by seven.
      - text: With andThen, the increment runs first and the doubling second.
        also:
          - andThen applies its argument afterwards.
          - The first line adds one and then doubles.
      - text: With compose, the doubling runs first and the increment second.
        also:
          - compose applies its argument beforehand.
          - The second line doubles and then adds one.
    misconceptions:
      - claim: compose and andThen apply the functions in the same order.
        correction: They are mirror images of each other.
      - claim: "`andThen` modifies the function it is called on."
        correction: It returns a new function and leaves the original unchanged.
      - claim: "`compose` runs both functions immediately, before `apply` is called."
        correction: It only builds a function; neither runs until `apply` is called.
      - claim: "`f.andThen(g)` is equivalent to `f(g(x))`."
        correction: It means `g(f(x))`; `compose` gives `f(g(x))`.
    hint: Recall the mathematical notation for combining f and g.

  - id: java/parallel-stream-when
    difficulty: hard
    question: >-
      A colleague sums 200 numbers in a `LinkedList` with `parallelStream`, and it is slower than before. How do the
      amount of work and the choice of list explain that, and what work do parallel streams suit?
    answer: >-
      The overhead of splitting and coordinating tasks outweighs such a small amount of work. A `LinkedList` splits
      poorly, because it must be walked node by node, whereas an array or `ArrayList` divides by index. Parallel streams
      suit CPU-bound work on large data, where the elements are independent. Measure before switching.
    key_points:
      - text: The overhead of splitting and coordinating tasks outweighs such a small amount of work.
        also:
          - The parallel overhead exceeds the gain.
          - Handing 200 additions to other threads costs more than just doing them.
      - text: A LinkedList splits poorly.
        also:
          - Linked lists are costly to partition.
          - The list has to be walked node by node to divide it into chunks.
      - text: Parallel streams suit CPU-bound work on large data.
        also:
          - They are for heavy computation over many elements.
          - Use them when there is a lot of independent number crunching.
    misconceptions:
      - claim: A parallel stream is always faster on a machine with several cores.
        correction: Splitting, scheduling and merging all take time, which only enough work can repay.
      - claim: A parallel stream creates a new thread for each element.
        correction: It splits the data into chunks that run on a shared pool.
      - claim: Each parallel stream gets its own thread pool.
        correction: By default, parallel streams share the common `ForkJoinPool`.
      - claim: Parallel streams are ideal for blocking network or database calls.
        correction: Blocking ties up the small common pool and delays other work.
    hint: List everything that must happen besides the additions.

  - id: java/parallel-foreach-shared-list
    difficulty: hard
    question: |-
      What can go wrong here, and how would you fix it?

      ```java
      List<Integer> out = new ArrayList<>();
      IntStream.range(0, 100_000).parallel()
          .forEach(out::add);
      ```
    answer: >-
      Several threads add to an `ArrayList` that is not thread-safe. The race can lose elements or throw an exception,
      and it can leave nulls in the list. Build the list with `collect` or `toList` instead of mutating shared state,
      after calling `boxed`. Each thread then fills its own part, and the parts are combined in order.
    key_points:
      - text: Several threads add to an ArrayList that is not thread-safe.
        also:
          - There is a data race on the ArrayList.
          - The list is modified concurrently with no synchronisation.
      - text: The race can lose elements or throw an exception.
        also:
          - Elements can go missing.
          - You may get a short list, nulls or an index exception.
      - text: Build the list with collect or toList instead of mutating shared state.
        also:
          - Use a collector.
          - Let the stream produce the list through toList.
    misconceptions:
      - claim: The stream synchronises the forEach action for you.
        correction: The action runs concurrently, and guarding shared state is your job.
      - claim: Wrapping it in `Collections.synchronizedList` also preserves the order.
        correction: That stops the corruption, but elements still arrive in an unpredictable order.
      - claim: Pre-sizing the `ArrayList` makes the parallel adds safe.
        correction: Threads still race on the list's size and overwrite each other's slots.
      - claim: The racing `add` calls throw `ConcurrentModificationException`.
        correction: "`add` makes no such check; the typical exception is `ArrayIndexOutOfBoundsException`."
    hint: What does `add` do inside, step by step?

  - id: java/reduce-identity-parallel
    difficulty: hard
    question: >-
      Sequentially, `Stream.of(1, 2, 3).reduce(10, Integer::sum)` gives 16. Why can it give more in parallel, and what
      rules must the arguments of `reduce` obey?
    answer: >-
      In parallel, the starting value is applied once for every chunk, so 10 can be added several times. The starting
      value must be a true identity for the operation, which is 0 for addition. The combining operation must also be
      associative, so that the grouping does not affect the result. Reduce from 0 and add the 10 afterwards.
    key_points:
      - text: In parallel, the starting value is applied once for every chunk.
        also:
          - Each split starts from 10.
          - Every subtask adds the seed again.
      - text: The starting value must be a true identity for the operation.
        also:
          - The identity must be neutral, like 0 for sums.
          - Combining the seed with a value must leave that value unchanged.
      - text: The combining operation must also be associative.
        also:
          - The accumulator must be associative.
          - How the operations are bracketed must not change the answer.
    misconceptions:
      - claim: The operator has to be commutative.
        correction: Order is kept for ordered streams, so string concatenation works too.
      - claim: The larger total comes from a data race between threads.
        correction: There is no race; each chunk simply starts from 10.
      - claim: Adding a combiner argument makes 10 a safe starting value.
        correction: The three-argument `reduce` also starts every chunk from that value.
      - claim: Zero is the right identity for every reduction.
        correction: The identity depends on the operation; for multiplication it is 1.
    hint: Divide the input among three workers and do each one's job by hand.

  - id: java/infinite-stream-sorted
    difficulty: hard
    question: |-
      What happens when this runs, and why? How would you fix it?

      ```java
      Stream.iterate(1, n -> n + 1)
          .sorted()
          .limit(3)
          .forEach(System.out::println);
      ```
    answer: >-
      The code prints nothing and eventually runs out of memory. The `sorted` operation must buffer every element before
      it emits any, and this source is infinite, so the limit never receives an element. Move `limit` before `sorted` to
      make the stream finite. The sort can also be dropped, because these numbers already arrive in order.
    key_points:
      - text: The code prints nothing and eventually runs out of memory.
        also:
          - It ends in OutOfMemoryError with no output.
          - It never prints a number and finally exhausts the heap.
      - text: The sorted operation must buffer every element before it emits any.
        also:
          - Sorting needs the whole input first.
          - sorted is a stateful barrier that waits for the end of an endless stream.
      - text: Move limit before sorted to make the stream finite.
        also:
          - Limit first, then sort.
          - Remove the sorted call so that the limit can stop the source.
    misconceptions:
      - claim: Laziness means that it prints 1, 2 and 3.
        correction: A sort cannot know the smallest element until its input ends.
      - claim: It ends with a `StackOverflowError` from the endless iteration.
        correction: Nothing recurses; the sort's buffer grows until an `OutOfMemoryError` occurs.
      - claim: Making the stream parallel lets the sort finish.
        correction: The sort still needs every element of an infinite source.
      - claim: "`sorted` is a terminal operation, so it runs immediately."
        correction: It is a stateful intermediate operation that runs only once `forEach` is called.
    hint: What does each stage need to know before it can pass something on?

  - id: java/peek-skipped-by-count
    difficulty: hard
    question: |-
      On Java 17, what does this print, and why?

      ```java
      long n = List.of("a", "b", "c").stream()
          .peek(System.out::print)
          .count();
      System.out.println(n);
      ```
    answer: >-
      The code prints only the number 3. The `count` operation takes the size straight from the source, because the
      list's size is known and no stage can change it. So the `peek` action is never run. Adding a `filter` would force
      a traversal, which shows why logic must not depend on side effects in `peek`.
    key_points:
      - text: The code prints only the number 3.
        also:
          - The output is just 3.
          - You see 3 with no letters before it.
      - text: The count operation takes the size straight from the source.
        also:
          - The stream's size is already known.
          - count can answer from the list's size without traversing it.
      - text: The peek action is never run.
        also:
          - The peek is skipped.
          - The printing step is optimised away.
    misconceptions:
      - claim: A terminal operation always runs peek for every element.
        correction: A stream may leave out stages that cannot affect the result.
      - claim: "`peek` is skipped because `count` is not a terminal operation."
        correction: "`count` is terminal, but can skip traversal when the size is known."
      - claim: Replacing `peek` with `map` forces the side effect to run.
        correction: "`map` also preserves the size, so `count` skips it too."
      - claim: The JIT compiler removes the `peek` call as dead code.
        correction: The stream library itself skips the traversal because it knows the size.
    hint: What is the least work that would give the right answer?

  - id: java/method-reference-eager-receiver
    difficulty: hard
    question: |-
      What does this print, and why? Here `name` is a static `String` field.

      ```java
      name = "old";
      Supplier<String> a = name::toUpperCase;
      Supplier<String> b = () -> name.toUpperCase();
      name = "new";
      System.out.println(a.get() + " " + b.get());
      ```
    answer: >-
      The code prints OLD followed by NEW. A bound method reference evaluates its receiver when the reference is
      created, so the first supplier keeps the old string. The lambda reads the field each time it is called, so it sees
      the new one. For the same reason, a method reference on a null receiver fails at once.
    key_points:
      - text: The code prints OLD followed by NEW.
        also:
          - The output is OLD NEW.
          - The first gives OLD and the second gives NEW.
      - text: A bound method reference evaluates its receiver when the reference is created.
        also:
          - The method reference binds its target eagerly.
          - Supplier a holds on to the string that name had at the time.
      - text: The lambda reads the field each time it is called.
        also:
          - The lambda looks up name at call time.
          - Supplier b sees the field's current value when get runs.
    misconceptions:
      - claim: A method reference always behaves exactly like the matching lambda.
        correction: They differ in when the receiver expression is evaluated.
      - claim: The method reference runs `toUpperCase` once, when it is created.
        correction: Only the receiver is evaluated then; the method runs on every `get`.
      - claim: A static field must be effectively final for a lambda to use it.
        correction: That rule applies only to local variables and parameters.
      - claim: The lambda would also see the change if `name` were local.
        correction: A lambda that uses a reassigned local variable does not compile.
    hint: Follow the expression `name` in each supplier along a timeline.

  - id: java/custom-collector
    difficulty: hard
    question: >-
      You are writing your own collector with `Collector.of`. What do the supplier, accumulator and combiner each do?
    answer: >-
      The supplier creates a new empty result container. The accumulator adds one element to a container. The combiner
      merges two partial containers when the stream runs in parallel. Each chunk gets its own container, so the
      container needs no locking. An optional finisher converts it into the final result, such as a builder into a
      string.
    key_points:
      - text: The supplier creates a new empty result container.
        also:
          - The supplier makes the mutable container.
          - The supplier gives a fresh place to gather results.
      - text: The accumulator adds one element to a container.
        also:
          - The accumulator folds in each element.
          - The accumulator puts the next item into the result so far.
      - text: The combiner merges two partial containers.
        also:
          - The combiner joins partial results.
          - The combiner brings together what different threads gathered.
    misconceptions:
      - claim: The container must be thread-safe for parallel use.
        correction: Unless the collector is marked concurrent, each container is used by one thread at a time.
      - claim: The combiner is also called after each element in a sequential stream.
        correction: The accumulator handles elements; the combiner only merges partial containers.
      - claim: You can pass null as the combiner for sequential streams.
        correction: "`Collector.of` throws `NullPointerException` for a null combiner."
      - claim: The accumulator must return a new container each time.
        correction: It is a `BiConsumer` that mutates the container and returns nothing.
    hint: Think how you would build an `ArrayList` with help from a second worker.
