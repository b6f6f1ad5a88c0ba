track: java
topic: java-modern
title: Modern Java
questions:
  - id: java/var-inference
    difficulty: easy
    question: >-
      What does `var`, added in Java 10, do, and where can you use it?
    answer: >-
      With `var`, the compiler infers the variable's type from its initialiser. The type is then fixed, exactly as if
      you had written it out. You can use `var` only for local variables, including loop variables and resources, and
      since Java 11 for lambda parameters. It is not allowed for fields, method parameters or return types.
    key_points:
      - text: With var, the compiler infers the variable's type from its initialiser.
        also:
          - var is compile-time type inference.
          - The compiler works out the type from the right-hand side.
      - text: You can use var only for local variables.
        also:
          - var is for locals, not fields.
          - It only works for variables declared inside a method or block.
    misconceptions:
      - claim: var makes a variable dynamically typed.
        correction: The type is fixed at compile time, and assigning an incompatible value is an error.
      - claim: A variable declared with `var` cannot be reassigned.
        correction: It can be reassigned to any compatible value, unless you also declare it `final`.
      - claim: "`var` makes the program slower at run time."
        correction: Inference happens at compile time, giving the same bytecode as writing that type out.
      - claim: You can write `var x = null` and assign it later.
        correction: That does not compile, because no type can be inferred from `null`.
    hint: Would `var x;` compile on its own?

  - id: java/record-basics
    difficulty: easy
    question: >-
      What is a record, standard since Java 16, and what does the compiler generate for one?
    answer: >-
      A record is a concise class for carrying immutable data, with a private final field for each component. The
      compiler generates a constructor and an accessor for each component. The compiler also generates `equals`,
      `hashCode` and `toString` from the components. Records suit data transfer objects, map keys and methods that
      return several values.
    key_points:
      - text: A record is a concise class for carrying immutable data.
        also:
          - A record is an immutable data carrier.
          - It is a short way to declare a class that just holds final values.
      - text: The compiler generates a constructor and an accessor for each component.
        also:
          - You get a canonical constructor and accessors.
          - The constructor and getters are written for you.
      - text: The compiler also generates equals, hashCode and toString.
        also:
          - You get equals, hashCode and toString.
          - Value equality, hashing and a string form come for free.
    misconceptions:
      - claim: Records come with generated setters.
        correction: The fields are final, so there are only accessors.
      - claim: Record accessors are named like `getName()`.
        correction: An accessor has the same name as its component, such as `name()`.
      - claim: A record can extend another class.
        correction: Every record implicitly extends `java.lang.Record` and cannot extend anything else, though it can implement interfaces.
      - claim: You cannot add your own methods to a record.
        correction: A record can declare instance methods, static members and extra constructors.
    hint: List the boilerplate in an old-style `Point` class.

  - id: java/text-blocks
    difficulty: easy
    question: >-
      What problem do text blocks, standard since Java 15, solve, and what happens to their indentation?
    answer: >-
      A text block lets you write a multi-line string without escapes or concatenation, which makes embedded JSON or SQL
      readable. It is delimited by three double quotes and is an ordinary `String`. The compiler strips the indentation
      that all the lines share, counting the line of the closing delimiter, and keeps any extra indentation.
    key_points:
      - text: A text block lets you write a multi-line string without escapes or concatenation.
        also:
          - They are multi-line string literals.
          - You can paste several lines of JSON without escaping quotes and newlines.
      - text: The compiler strips the indentation that all the lines share.
        also:
          - Common leading whitespace is removed.
          - The margin that only lines the text up with the code is dropped.
    misconceptions:
      - claim: Text blocks interpolate variables.
        correction: They have no interpolation. Use `formatted` to fill in values.
      - claim: Text blocks are raw strings that never process backslash escapes.
        correction: Escapes such as `\n` and `\t` are still processed in a text block.
      - claim: The content can start on the same line as the opening quotes.
        correction: The opening delimiter must be followed by a line break before any content.
      - claim: Text blocks use the operating system's line endings.
        correction: The compiler normalises the line endings to `\n` on every platform.
    hint: Remember how a long SQL query looked in Java 8 source.

  - id: java/switch-expression-arrows
    difficulty: easy
    question: >-
      How does a switch expression with arrow labels, standard since Java 14, differ from a classic switch statement?
    answer: >-
      A switch expression produces a value that you can assign or return, and a block supplies that value with `yield`.
      Arrow labels do not fall through to the next case, so no `break` is needed. The compiler also insists that the
      expression covers every possible input, usually through a default or by listing all of an enum's constants.
    key_points:
      - text: A switch expression produces a value.
        also:
          - It evaluates to a result.
          - You can assign the switch directly to a variable.
      - text: Arrow labels do not fall through to the next case.
        also:
          - Arrows have no fall-through.
          - Only the matching branch runs, without any break.
    misconceptions:
      - claim: You use return to give a switch expression its value.
        correction: A block uses `yield`. A `return` inside a switch expression does not compile.
      - claim: You can mix arrow and colon labels in one switch.
        correction: A single switch must use only arrow labels or only colon labels.
      - claim: Arrow labels are allowed only in switch expressions.
        correction: Switch statements can use arrow labels too.
      - claim: Each arrow case is a lambda expression.
        correction: The arrow only looks similar; no lambda is created, and the code can reassign local variables.
    hint: Think of the most common bug in old switches.

  - id: java/instanceof-pattern
    difficulty: easy
    question: >-
      What does `if (obj instanceof String s)` do in Java 16, and what happens when `obj` is null?
    answer: >-
      The pattern tests the type and binds the value to a `String` variable named `s`, so no separate cast is needed.
      The variable is in scope wherever the test is known to have succeeded. The test is false when `obj` is null, so
      the branch is skipped and nothing is thrown.
    key_points:
      - text: The pattern tests the type and binds the value to a String variable.
        also:
          - It checks and casts in one step.
          - If obj is a String, you get it as s without casting.
      - text: The test is false when obj is null.
        also:
          - Null does not match.
          - With null the condition is false and the body is skipped.
    misconceptions:
      - claim: A null obj throws a NullPointerException.
        correction: "`instanceof` simply gives false for null."
      - claim: The variable `s` holds a copy of the object.
        correction: "`s` refers to the very same object as `obj`."
      - claim: A non-string `obj` causes a `ClassCastException`.
        correction: The test is simply false for other types, and nothing is thrown.
      - claim: The pattern variable is implicitly final and cannot be reassigned.
        correction: Since Java 16, a pattern variable can be reassigned unless you declare it `final`.
    hint: Write the same thing as you would have in Java 8.

  - id: java/strip-isblank
    difficulty: easy
    question: |-
      On Java 11 or later, what does this print, and why?

      ```java
      String s = "   ";
      System.out.println(s.isEmpty());
      System.out.println(s.isBlank());
      ```
    answer: >-
      The code prints false and then true. The `isEmpty` method is true only for a string of length zero, and this one
      holds three spaces. The `isBlank` method is also true for a string of only whitespace. It arrived in Java 11
      together with `strip`, and both understand Unicode whitespace.
    key_points:
      - text: The code prints false and then true.
        also:
          - The output is false, true.
          - First false appears and then true.
      - text: The isEmpty method is true only for a string of length zero.
        also:
          - isEmpty checks for zero length.
          - Spaces are characters, so the string is not empty.
      - text: The isBlank method is also true for a string of only whitespace.
        also:
          - isBlank ignores whitespace.
          - A string with nothing but spaces counts as blank.
    misconceptions:
      - claim: isBlank returns true for a null string.
        correction: It is an instance method, so calling it on null throws.
      - claim: "`isBlank` returns false for an empty string."
        correction: "`isBlank` is true for an empty string as well as for one containing only whitespace."
      - claim: "`trim` and `strip` remove exactly the same characters."
        correction: "`trim` removes characters up to U+0020, while `strip` removes Unicode whitespace."
      - claim: "`isEmpty` returns true when the string is null."
        correction: Calling `isEmpty` on null throws `NullPointerException`.
    hint: What would a form validator want to reject?

  - id: java/sealed-classes
    difficulty: medium
    question: >-
      What does `sealed` do in Java 17, and what must the direct subclasses of a sealed class declare?
    answer: >-
      A sealed class restricts which classes may extend it, naming them in a `permits` clause unless they are in the
      same file. Each direct subclass must be `final`, `sealed` or `non-sealed`, so it states how far the hierarchy
      stays closed. This models a fixed set of alternatives, such as the possible outcomes of a payment.
    key_points:
      - text: A sealed class restricts which classes may extend it.
        also:
          - Only permitted classes can extend it.
          - The author fixes the list of allowed subtypes.
      - text: Each direct subclass must be final, sealed or non-sealed.
        also:
          - Subclasses are marked final, sealed or non-sealed.
          - Each child has to close, restrict or reopen further inheritance.
    misconceptions:
      - claim: Sealed means that no class can extend it.
        correction: That is `final`. A sealed class has a known set of subclasses.
      - claim: A sealed class can never be instantiated.
        correction: A sealed class can be instantiated like any other, unless it is also abstract.
      - claim: Only classes can be sealed, not interfaces.
        correction: Interfaces can be sealed too, restricting which types may implement or extend them.
      - claim: Permitted subclasses can live in any module.
        correction: They must be in the same module, or in the same package if the module is unnamed.
    hint: What lies between `final` and completely open?

  - id: java/record-shallow-immutability
    difficulty: medium
    question: |-
      On Java 17, what does this print, and why? How would you protect the record?

      ```java
      record Team(List<String> names) {}
      var names = new ArrayList<>(List.of("Ann"));
      var team = new Team(names);
      names.add("Bob");
      System.out.println(team.names().size());
      ```
    answer: >-
      The code prints the number 2. The record holds a reference to the caller's mutable list, because records are only
      shallowly immutable: the field is final, but the object behind it can change. Make a defensive copy of the list in
      the constructor, for example with `List.copyOf` in a compact constructor.
    key_points:
      - text: The code prints the number 2.
        also:
          - The output is 2.
          - The size comes out as two.
      - text: The record holds a reference to the caller's mutable list.
        also:
          - Records are only shallowly immutable.
          - The record and the caller share the same list.
      - text: Make a defensive copy of the list in the constructor.
        also:
          - Use List.copyOf in the compact constructor.
          - Store an unmodifiable copy when the record is built.
    misconceptions:
      - claim: Records copy their components automatically.
        correction: The generated constructor just stores the references that it is given.
      - claim: Wrapping the list in `Collections.unmodifiableList` alone fully protects the record.
        correction: That is only a view, so the caller's changes to the original list still show through.
      - claim: "`List.copyOf` makes a deep copy of the elements."
        correction: "`List.copyOf` copies only the references, so mutable elements are still shared."
      - claim: The generated accessor returns a read-only view of the list.
        correction: The accessor returns the stored reference exactly as it is.
    hint: Count how many `ArrayList` objects there are.

  - id: java/record-compact-constructor
    difficulty: medium
    question: >-
      What is a record's compact constructor for in Java 16 and later, and how do the fields get their values?
    answer: >-
      A compact constructor validates or normalises the record's arguments. It is the canonical constructor written
      without a parameter list, so you might reject a negative amount there, or reassign a parameter to its trimmed
      form. The fields are assigned automatically from the parameters after the body runs, and every other constructor
      must delegate to it.
    key_points:
      - text: A compact constructor validates or normalises the record's arguments.
        also:
          - It is for validating the components.
          - You check or clean up the inputs there.
      - text: The fields are assigned automatically from the parameters after the body runs.
        also:
          - Field assignment is implicit at the end.
          - The compiler copies the parameters into the fields for you.
    misconceptions:
      - claim: You must assign this.x yourself in a compact constructor.
        correction: Assigning a field there is a compile error. Reassign the parameter instead.
      - claim: The compact constructor is the record's no-argument constructor.
        correction: It takes every component as a parameter; the parameter list is merely implicit.
      - claim: A compact constructor must begin by calling `super()`.
        correction: A compact constructor may not call `super` or `this` explicitly.
      - claim: Accessors called in the compact constructor already return the arguments.
        correction: The fields are not assigned yet, so accessors return default values; use the parameters.
    hint: Think of a `Range` record whose low end might exceed its high end.

  - id: java/stream-tolist-java16
    difficulty: medium
    question: >-
      You replace `collect(Collectors.toList())` with Java 16's `Stream.toList()`, and later code that sorts the result
      starts to fail. Why, and what would you do?
    answer: >-
      `Stream.toList` returns an unmodifiable list, which rejects changes, so sorting it in place throws
      `UnsupportedOperationException`. The older collector returns an `ArrayList` in practice, although it never
      promised to. Sort inside the stream, or collect into an `ArrayList` explicitly with `Collectors.toCollection` when
      callers really need to change the list.
    key_points:
      - text: Stream.toList returns an unmodifiable list, which rejects changes.
        also:
          - The new method gives an immutable list.
          - The result of toList is read-only.
      - text: Sort inside the stream, or collect into an ArrayList explicitly.
        also:
          - Call sorted before toList.
          - Copy the result into a new ArrayList when you need to change it.
    misconceptions:
      - claim: Stream.toList is only a shorthand for Collectors.toList.
        correction: Their contracts differ, and only the newer one guarantees an unmodifiable list.
      - claim: "`Stream.toList` rejects null elements, just like `List.of`."
        correction: "`Stream.toList` allows nulls, unlike `List.of` and `Collectors.toUnmodifiableList`."
      - claim: "`Collections.sort` works on the list because it returns a sorted copy."
        correction: "`Collections.sort` sorts in place, so it throws on an unmodifiable list too."
      - claim: Casting the result to `ArrayList` makes it modifiable.
        correction: The result is not a `java.util.ArrayList`, so the cast throws `ClassCastException`; copy it instead.
    hint: Compare what the two methods promise about their results.

  - id: java/java-time-instant-local
    difficulty: medium
    question: >-
      In the `java.time` API from Java 8, how do `Instant` and `LocalDateTime` differ, and which would you use to record
      when a payment happened?
    answer: >-
      An `Instant` is an exact point on the global timeline. A `LocalDateTime` is a date and time with no time zone, so
      the same value means different moments in different places, and can be ambiguous when the clocks go back. Use an
      `Instant` to record when a payment happened, and apply the viewer's zone for display.
    key_points:
      - text: An Instant is an exact point on the global timeline.
        also:
          - Instant is an absolute UTC timestamp.
          - An Instant means the same moment everywhere.
      - text: A LocalDateTime is a date and time with no time zone.
        also:
          - LocalDateTime has no zone or offset.
          - LocalDateTime is just a wall-clock reading.
      - text: Use an Instant to record when a payment happened.
        also:
          - Store the payment time as an Instant.
          - For the payment I would pick Instant.
    misconceptions:
      - claim: LocalDateTime stores the machine's time zone.
        correction: It stores no zone. `ZonedDateTime` does.
      - claim: An `Instant` remembers the time zone where it was created.
        correction: An `Instant` holds only seconds and nanoseconds since the epoch, with no zone.
      - claim: "`LocalDateTime` adjusts for daylight saving automatically."
        correction: "`LocalDateTime` knows no zone rules; `ZonedDateTime` is what handles daylight saving."
    hint: Two customers in Tokyo and Paris both pay at nine in the morning.

  - id: java/localdate-plus-months
    difficulty: medium
    question: |-
      Using the `java.time` API from Java 8, what does this print, and why?

      ```java
      LocalDate d = LocalDate.of(2023, 1, 31);
      d.plusDays(1);
      System.out.println(d.plusMonths(1));
      ```
    answer: >-
      The code prints the date 2023-02-28. `LocalDate` is immutable, so the `plusDays` call leaves the date unchanged
      and its result is simply discarded. Adding a month clamps the day to the last valid day of February, because there
      is no 31st in that month and 2023 is not a leap year.
    key_points:
      - text: The code prints the date 2023-02-28.
        also:
          - The output is 2023-02-28.
          - It shows 28 February 2023.
      - text: LocalDate is immutable, so the plusDays call leaves the date unchanged.
        also:
          - The result of plusDays is ignored.
          - plusDays returns a new date rather than changing d.
      - text: Adding a month clamps the day to the last valid day of February.
        also:
          - plusMonths clamps to the month's end.
          - February has no 31st, so its final day is used.
    misconceptions:
      - claim: plusDays modifies the date in place.
        correction: Every such method returns a new object.
      - claim: "`plusMonths(1)` always adds exactly thirty days."
        correction: It moves to the next calendar month, so the number of days added varies.
      - claim: Months in `LocalDate.of` are numbered from zero.
        correction: "`java.time` numbers months from 1 to 12; the old `Calendar` starts at zero."
      - claim: "`LocalDate.of(2023, 2, 31)` would also clamp to the 28th."
        correction: "`LocalDate.of` throws `DateTimeException` for a date that does not exist."
    hint: Track `d` line by line with a calendar at hand.

  - id: java/module-exports-requires
    difficulty: medium
    question: >-
      What do `requires` and `exports` mean in a Java 9 `module-info.java`, and what happens to a public class in a
      package that is not exported?
    answer: >-
      The `requires` directive declares a dependency on another module, so a missing one is reported at start-up. The
      `exports` directive makes a package available to other modules. A public class in an unexported package is
      inaccessible to other modules, which lets a library hide its internals while sharing them between its own
      packages.
    key_points:
      - text: The requires directive declares a dependency on another module.
        also:
          - requires lists module dependencies.
          - With requires you say which modules yours needs.
      - text: The exports directive makes a package available to other modules.
        also:
          - exports exposes a package.
          - With exports you choose the packages that form your API.
      - text: A public class in an unexported package is inaccessible to other modules.
        also:
          - It stays internal to its module.
          - Outside code cannot use the class even though it is public.
    misconceptions:
      - claim: Modules replace Maven by choosing dependency versions.
        correction: The module system neither selects nor downloads versions.
      - claim: Exporting a package also exports its subpackages.
        correction: Each package must be exported separately.
      - claim: "`exports` also lets other modules reflect on private members."
        correction: Deep reflection needs the package to be opened, for example with `opens`.
      - claim: A plain `requires` passes the dependency on to your module's users.
        correction: Only `requires transitive` lets modules that depend on yours read that dependency too.
    hint: Think about what a plain JAR cannot say about itself.

  - id: java/sequenced-collections
    difficulty: medium
    question: >-
      What gap do the sequenced collections of Java 21 fill, and what operations do they give you, including for going
      through one backwards?
    answer: >-
      Sequenced collections give ordered collections a common interface, which `List`, `Deque`, `SortedSet` and
      `LinkedHashSet` lacked. Before, reading the last element took different code for each. The interface gives uniform
      access to the first and last elements, through methods such as `getFirst` and `getLast`. The `reversed` method
      gives a view in reverse order.
    key_points:
      - text: Sequenced collections give ordered collections a common interface.
        also:
          - They are one supertype for collections with an encounter order.
          - Lists, deques and linked sets now share an API for their order.
      - text: The interface gives uniform access to the first and last elements.
        also:
          - You get getFirst and getLast.
          - You can work with both ends in the same way everywhere.
      - text: The reversed method gives a view in reverse order.
        also:
          - You get a reversed view.
          - You can walk the collection backwards with reversed.
    misconceptions:
      - claim: The reversed method makes a copy of the collection.
        correction: It returns a view backed by the original.
      - claim: "`HashSet` and `HashMap` are also sequenced in Java 21."
        correction: They have no defined encounter order; the linked and sorted versions are sequenced.
      - claim: "`getFirst` returns null when the collection is empty."
        correction: "`getFirst` and `getLast` throw `NoSuchElementException` on an empty collection."
      - claim: "`addFirst` works on every sequenced collection, including `TreeSet`."
        correction: Sorted sets and unmodifiable collections throw `UnsupportedOperationException` from `addFirst`.
    hint: How would you fetch the newest entry of a `LinkedHashSet` in Java 17?

  - id: java/record-patterns
    difficulty: medium
    question: >-
      In Java 21, what does `obj instanceof Line(Point(int x, int y), Point end)` do, given that `Line` and `Point` are
      records?
    answer: >-
      The pattern checks that the object is a `Line`. The pattern deconstructs the record and binds its components to
      variables, by calling the accessors. Patterns nest, so the first point is itself taken apart into `x` and `y`,
      while the second is bound whole to `end`. If the first point is null, the match fails.
    key_points:
      - text: The pattern checks that the object is a Line.
        also:
          - It tests whether obj is a Line.
          - It only matches when the value has the Line type.
      - text: The pattern deconstructs the record and binds its components to variables.
        also:
          - It destructures the line into x, y and end.
          - The coordinates and the end point are pulled out into locals.
    misconceptions:
      - claim: Any class with getters can be deconstructed like this.
        correction: In Java 21, only records can.
      - claim: The pattern's variable names must match the record's component names.
        correction: Components are matched by position, so the variables can have any names.
      - claim: The match also fails when `end` is null.
        correction: "`Point end` covers the component's declared type, so it matches null and binds it."
      - claim: A null `obj` makes the pattern throw `NullPointerException`.
        correction: A record pattern never matches null, so the test is simply false.
    hint: Read it as the mirror image of a constructor call.

  - id: java/sealed-switch-no-default
    difficulty: hard
    question: >-
      In Java 21, you switch over a sealed interface with one case for each subtype. Why might you leave out `default`
      on purpose?
    answer: >-
      The compiler checks that the switch covers every permitted subtype, so it needs no default. Without a default,
      adding a subtype causes a compile error in each switch that does not handle it, which leads you to every place
      that needs attention. A default would swallow the new subtype silently and turn that error into a run-time
      surprise.
    key_points:
      - text: The compiler checks that the switch covers every permitted subtype.
        also:
          - The compiler verifies exhaustiveness.
          - All the subtypes are known, so the compiler can tell the cases are complete.
      - text: Without a default, adding a subtype causes a compile error.
        also:
          - A new subtype breaks the build until it is handled.
          - A default would hide a missing case when someone adds a type.
    misconceptions:
      - claim: Every pattern switch must have a default branch.
        correction: It must be exhaustive, and covering all permitted subtypes is enough.
      - claim: Adding `default` to a switch over a sealed type does not compile.
        correction: A `default` is allowed; it just stops the compiler from reporting missing subtypes.
      - claim: Covering every permitted subtype also handles null.
        correction: Without `case null`, a null selector throws `NullPointerException`.
      - claim: An already compiled switch silently skips a subtype added later.
        correction: If the switch is not recompiled, an unmatched new subtype causes `MatchException` at run time.
    hint: Imagine how the hierarchy will look a year from now.

  - id: java/pattern-switch-dominance-null
    difficulty: hard
    question: >-
      In Java 21, what happens if a switch has `case CharSequence c` before `case String s`? And what does a pattern
      switch do with a null selector?
    answer: >-
      The switch does not compile, because the broader case dominates the `String` case, which could never be reached.
      The narrower pattern must come first. A null selector throws `NullPointerException` unless there is a `case null`.
      That keeps the behaviour of older switches, and `case null, default` handles both in one branch.
    key_points:
      - text: The switch does not compile, because the broader case dominates the String case.
        also:
          - It is a compile error for a dominated label.
          - The compiler rejects it since the String case is unreachable.
      - text: A null selector throws NullPointerException unless there is a case null.
        also:
          - Null throws without a null case.
          - You need case null, or you get a NullPointerException.
    misconceptions:
      - claim: A plain default branch also catches null.
        correction: Null is only handled when a label names it.
      - claim: Java picks the most specific matching case regardless of order.
        correction: The first matching case wins, which is why narrower patterns must come first.
      - claim: A `case Object o` branch also catches a null selector.
        correction: Without `case null`, the switch throws `NullPointerException` even if it has an `Object` pattern.
      - claim: "`case null` must always be the first case."
        correction: "`case null` can follow pattern cases, as long as it does not come after `default`."
    hint: Compare the order of `catch` blocks, and recall how a switch on a string behaves.

  - id: java/virtual-thread-pinning
    difficulty: hard
    question: >-
      On Java 21, what normally happens when a virtual thread blocks on a socket? What changes if it does so inside a
      `synchronized` block, and how would you fix that while keeping mutual exclusion?
    answer: >-
      A blocked virtual thread normally releases its carrier thread to run other virtual threads. Inside a
      `synchronized` block, the virtual thread is pinned to its carrier, so a few slow calls can occupy all the carriers
      and stall the application. Replace the `synchronized` block with a `ReentrantLock`, which does not pin. Upgrading
      also works, because Java 24 removed this cause of pinning.
    key_points:
      - text: A blocked virtual thread normally releases its carrier thread to run other virtual threads.
        also:
          - Normally it unmounts from its carrier.
          - The JVM usually parks it and reuses the platform thread for other work.
      - text: Inside a synchronized block, the virtual thread is pinned to its carrier.
        also:
          - synchronized causes pinning.
          - While it holds the monitor, the platform thread underneath stays blocked too.
      - text: Replace the synchronized block with a ReentrantLock.
        also:
          - Use a ReentrantLock instead.
          - Upgrade to Java 24 or later, where monitors no longer pin.
    misconceptions:
      - claim: Each virtual thread has an operating system thread of its own.
        correction: Many virtual threads share a few carriers, by default about one for each core.
      - claim: The scheduler adds extra carriers to compensate for pinned threads.
        correction: The scheduler does not compensate for pinning, so the carriers can run out.
      - claim: Using a `synchronized` method instead of a block avoids pinning.
        correction: On Java 21, synchronised methods and blocks both pin the virtual thread.
      - claim: A `ReentrantLock` is released automatically when the block ends.
        correction: You must call `unlock` yourself, normally in a `finally` block.
    hint: What does a virtual thread need in order to run, and how many of those are there?

  - id: java/java17-inaccessible-object
    difficulty: hard
    question: >-
      After an upgrade from Java 11 to 17, a library throws `InaccessibleObjectException` on a private field of a
      `java.lang` class. Why, and what are your short-term and long-term fixes?
    answer: >-
      Java 17 strongly encapsulates JDK internals against reflection, whereas Java 11 allowed such access with a
      warning. In the short term, open the package with the `--add-opens` flag, here for `java.base/java.lang`. In the
      long term, upgrade or replace the library so that it uses supported APIs, since internals can change in any
      release.
    key_points:
      - text: Java 17 strongly encapsulates JDK internals against reflection.
        also:
          - The module system now blocks deep reflection into the JDK.
          - JDK packages are no longer open for reflective access.
      - text: In the short term, open the package with the --add-opens flag.
        also:
          - Pass --add-opens as a stopgap.
          - Start the JVM with an option that opens that package.
      - text: In the long term, upgrade or replace the library.
        also:
          - Update the dependency.
          - Move to a library version that does not touch JDK internals.
    misconceptions:
      - claim: The --illegal-access=permit flag fixes it on Java 17.
        correction: Java 17 ignores that flag and prints a warning.
      - claim: Calling `setAccessible(true)` gets round the exception.
        correction: "`setAccessible` is the very call that throws when the package is not open."
      - claim: "`--add-exports` also allows reflection on private fields."
        correction: "`--add-exports` exposes only the public API; private members need `--add-opens`."
      - claim: Java 17 forbids reflection on private fields in all classes.
        correction: It still works within your own module, on class-path code and in opened packages.
    hint: Recall the warning that the same library caused on Java 11.

  - id: java/period-vs-duration-dst
    difficulty: hard
    question: >-
      With `java.time` from Java 8, you have a `ZonedDateTime` at noon on the day before the clocks go forward an hour.
      How does adding `Period.ofDays(1)` differ from adding `Duration.ofDays(1)`, and why?
    answer: >-
      Adding the `Period` gives noon on the next day, because a period counts calendar days and keeps the local time,
      even though only 23 hours pass. Adding the `Duration` gives one in the afternoon on the next day, because a
      `Duration` of one day is exactly 24 elapsed hours. Use periods for daily schedules and durations for timeouts.
    key_points:
      - text: Adding the Period gives noon on the next day.
        also:
          - Period lands at 12:00.
          - The Period keeps the same wall-clock time.
      - text: Adding the Duration gives one in the afternoon on the next day.
        also:
          - Duration lands at 13:00.
          - The Duration ends up an hour later on the clock.
      - text: A Duration of one day is exactly 24 elapsed hours.
        also:
          - Duration is fixed elapsed time.
          - A Duration always treats a day as 86,400 seconds.
    misconceptions:
      - claim: Both always give the same result.
        correction: They differ whenever the zone's offset changes in between.
      - claim: "`ZonedDateTime.plusDays(1)` always adds exactly 24 hours."
        correction: "`plusDays` works like a `Period`, keeping the local time across a clock change."
      - claim: A `Period` can also hold hours and minutes.
        correction: A `Period` holds only years, months and days.
      - claim: A `Duration` carries its own time zone.
        correction: A `Duration` is only seconds and nanoseconds; the zone rules come from the `ZonedDateTime`.
    hint: How long is that particular day?
