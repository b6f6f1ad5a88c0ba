java/var-inference:
  plainly: >-
    If you write `var` where a type would normally go, what does Java make of it? In which places is that allowed?
  assume: >-
    Java 11 or later. A short description will do, with no need for the language specification's wording.
  why: >-
    You get the most specific type the right-hand side offers, not the interface you might have written. So `var names =
    new ArrayList<String>()` cannot later hold a `LinkedList`. Signatures are left explicit so that editing one method's
    body cannot silently change an API that other classes compile against.
  example: >-
    `var items = new ArrayList<>();` leaves the diamond nothing to go on, so you get an `ArrayList<Object>`. Write `new
    ArrayList<String>()` if you meant strings.

java/record-basics:
  plainly: >-
    You declare a type with `record` instead of `class`. What sort of thing have you made, and what code comes for free?
  assume: >-
    Java 17, and a declaration with an empty body, such as `record Point(int x, int y) {}`.
  why: >-
    A record promises that its header describes all of its state. That is why it cannot declare extra instance fields or
    extend another class, and why the compiler can safely derive equality. It is a poor fit for a JPA entity, which has
    an identity and changes over time.
  example: |-
    ```java
    record Point(int x, int y) {}
    var p = new Point(1, 2);
    System.out.println(p); // Point[x=1, y=2]
    System.out.println(p.equals(new Point(1, 2))); // true
    ```

java/text-blocks:
  plainly: >-
    Why did Java add strings written between triple quotes? If you indent one in your code, what becomes of those
    spaces?
  assume: >-
    Java 17, with source code indented by spaces.
  why: >-
    The margin is worked out at compile time, so moving the whole block into a deeper method does not change its value.
    Line endings become `\n` on every platform, and trailing spaces are removed. A closing delimiter on its own line
    leaves a final newline, which often surprises people in test assertions.
  example: |-
    ```java
    String s = """
        ab
          c""";
    System.out.println(s.equals("ab\n  c")); // true
    ```

java/switch-expression-arrows:
  plainly: >-
    Compare the newer `switch` written with `->` to the old one written with colons. What behaves differently?
  assume: >-
    Java 17, switching on an enum, a string or an `int`. Leave type patterns aside.
  why: >-
    An expression must have a value on every path, which is the reason for the coverage check. The arrow is a separate
    feature: an arrow switch used as a statement over an enum may still omit constants. So turning a statement into an
    expression gains you a check that changing the punctuation alone does not.
  example: |-
    ```java
    int days = switch (4) {
        case 4, 6, 9, 11 -> 30;
        case 2 -> 28;
        default -> 31;
    };
    System.out.println(days); // 30
    ```

java/instanceof-pattern:
  plainly: >-
    This `instanceof` has an extra name after the type. What does the line do, and what if `obj` refers to nothing?
  assume: >-
    `obj` is declared as `Object`, and no other variable is called `s`.
  why: >-
    The variable's scope follows the flow of control rather than the braces. It is usable to the right of `&&` but not
    of `||`, where the match has failed. After `if (!(obj instanceof String s)) return;` it is usable for the rest of
    the block, which suits guard clauses.
  example: |-
    ```java
    Object obj = null;
    boolean ok = obj instanceof String s && s.length() > 2;
    System.out.println(ok); // false
    ```

java/strip-isblank:
  plainly: >-
    A string made of spaces is put through two checks. What does each one report, and for what reason?
  assume: >-
    The string holds three ordinary space characters, and the lines run inside `main`.
  why: >-
    `isBlank` and `strip` use `Character.isWhitespace`, while the older `trim` only removes characters up to U+0020. The
    difference shows with pasted or international input. Note that a non-breaking space, U+00A0, does not count as
    whitespace for any of them.
  example: |-
    ```java
    String wide = "\u2003"; // an em space
    System.out.println(wide.trim().isEmpty()); // false
    System.out.println(wide.isBlank()); // true
    ```

java/sealed-classes:
  plainly: >-
    What changes when you put `sealed` on a class? What does each class that directly extends it have to say about
    itself?
  assume: >-
    Java 17, with all the classes in one package.
  why: >-
    The list of subclasses is written into the class file and the JVM enforces it, so separately compiled code cannot
    slip past. This separates being usable from being extensible: a type can be public while its author still knows
    every direct subtype. Records fit neatly under a sealed interface because they are already final.
  example: |-
    ```java
    sealed interface Result permits Paid, Declined {}
    record Paid(String receipt) implements Result {}
    record Declined(String reason) implements Result {}
    ```
    A third class that implements `Result` will not compile until it is added to the list.

java/record-shallow-immutability:
  plainly: >-
    A list is handed to a record, and then a name is added to the list. What size is shown, why, and how would you make
    the record safer?
  assume: >-
    Java 17, one thread, and `java.util` imported. The record has no code beyond what you see.
  why: >-
    There are two ways in: the reference the caller kept, and the one the accessor hands out. `List.copyOf` closes both,
    whereas `new ArrayList<>(names)` closes only the first. It matters most for map keys, since the record's hash code
    changes with the list's contents.
  example: |-
    ```java
    record Team(List<String> names) {
        Team { names = List.copyOf(names); }
    }
    var names = new ArrayList<>(List.of("Ann"));
    var team = new Team(names);
    names.add("Bob");
    System.out.println(team.names()); // [Ann]
    ```

java/record-compact-constructor:
  plainly: >-
    A record can have a constructor with just its name and braces. Why would you write one, and how do the fields end up
    filled in?
  assume: >-
    Java 17 and a small record with one or two components.
  why: >-
    Inside the body, the names refer to the parameters, and assigning to `this.name` is a compile error. Java
    deserialisation also goes through a record's canonical constructor, unlike an ordinary class's. So a rule checked
    there holds even for instances read from a stream.
  example: |-
    ```java
    record User(String name) {
        User { name = name.strip(); }
    }
    System.out.println(new User("  Ann ")); // User[name=Ann]
    ```

java/stream-tolist-java16:
  plainly: >-
    You swapped to the shorter way of turning a stream into a list, and now sorting that list breaks. What is going on,
    and how do you put it right?
  assume: >-
    Java 17. The later code calls `list.sort(...)` on non-null strings, and everything still compiles.
  why: >-
    Both calls have the return type `List`, and that interface makes changing a list an optional operation, so the
    compiler cannot warn you. That makes a bulk replacement in an IDE risky when the list travels far. Unlike
    `Collectors.toUnmodifiableList`, `Stream.toList` does allow null elements.
  example: |-
    ```java
    var names = Stream.of("Bob", "Ann").sorted().toList();
    System.out.println(names); // [Ann, Bob]
    ```

java/java-time-instant-local:
  plainly: >-
    Here are two Java types for saying when. What does each one stand for, and which belongs on a payment record?
  assume: >-
    An online shop with a few servers. Discuss the Java types and leave database column types aside.
  why: >-
    Turning an instant into a local time throws information away, and you cannot always get it back even if you know the
    zone. Past events therefore suit instants. A future appointment is different: keep its local time and zone, because
    a government may change the clock rules before the day arrives.
  example: >-
    In London, 01:30 happened twice on 29 October 2023: at 00:30 UTC and again at 01:30 UTC. Two payments an hour apart
    would have had the same `LocalDateTime`.

java/localdate-plus-months:
  plainly: >-
    Start from the last day of January and follow the two calls. Which date appears, and how do you get there?
  assume: >-
    The standard ISO calendar, with the date printed in its default year-month-day form.
  why: >-
    Months have different lengths, so month arithmetic is not reversible and small steps do not add up to one big step.
    Once a date has slipped to the 28th, it has no memory of the 31st. For monthly billing, always add the number of
    months to the original start date.
  example: |-
    ```java
    var d = LocalDate.of(2023, 1, 31);
    System.out.println(d.plusMonths(1).plusMonths(1)); // 2023-03-28
    System.out.println(d.plusMonths(2)); // 2023-03-31
    ```

java/module-exports-requires:
  plainly: >-
    What do these two keywords say in a module's description file? And what of a public class whose package is left off
    the `exports` lines?
  assume: >-
    Two named modules on the module path, with no special command-line flags.
  why: >-
    Both the compiler and the JVM check these rules, so they are stronger than naming a package `internal`. Reflection
    on private members needs a separate directive, `opens`. Put the same jar on the class path, though, and its module
    descriptor is ignored.
  example: |-
    ```java
    module shop.billing {
        requires java.sql;
        exports shop.billing.api;
    }
    ```
    Another module that imports `shop.billing.impl.TaxTable` fails to compile, although the class is public.

java/sequenced-collections:
  plainly: >-
    What was awkward about Java's collections that this addition put right? What can you now call, including to go from
    back to front?
  assume: >-
    Java 21 and the standard `java.util` collections. You need not list every method.
  why: >-
    The shared supertype used to be `Collection`, which says nothing about order, so a method could not ask for just
    that property. The reversed view copies nothing and reflects later changes. Not every operation fits every type: a
    `TreeSet` rejects `addFirst`, since its ordering decides positions.
  example: |-
    ```java
    var seen = new LinkedHashSet<>(List.of("a", "b", "c"));
    System.out.println(seen.getLast()); // c
    System.out.println(seen.reversed()); // [c, b, a]
    ```

java/record-patterns:
  plainly: >-
    This `instanceof` has brackets and variables after the type's name. Talk me through what happens when it runs.
  assume: >-
    `record Point(int x, int y)` and `record Line(Point start, Point end)`, with `obj` declared as `Object`.
  why: >-
    The pattern mirrors the constructor call that built the value, and components match by position rather than by name.
    Null is treated unevenly. A nested record pattern needs an object to take apart, but `Point end` covers the
    component's whole declared type and so accepts null too.
  example: |-
    ```java
    record Point(int x, int y) {}
    record Line(Point start, Point end) {}
    Object obj = new Line(new Point(1, 2), null);
    if (obj instanceof Line(Point(int x, int y), Point end))
        System.out.println(x + y + " " + end); // 3 null
    ```

java/sealed-switch-no-default:
  plainly: >-
    Your switch already has a branch for each kind of value. What could be good about having no catch-all branch?
  assume: >-
    Java 21, a switch with type patterns, and an interface that your own team maintains.
  why: >-
    The protection comes from recompiling. The compiler still adds a hidden fallback, so an old compiled switch that
    meets a new subtype throws `MatchException`. Adding a subtype to a published library's sealed interface is therefore
    a breaking change for its users.
  example: >-
    Six switches handle `Card` and `Cash`, and you add `Voucher`. Five stop compiling and get fixed that morning. The
    sixth has `default -> 0`, so it ships and charges no fee on vouchers.

java/pattern-switch-dominance-null:
  plainly: >-
    A switch tests for `CharSequence` first and `String` second. What comes of that? Separately, what if the value being
    switched on is null?
  assume: >-
    Java 21, a selector declared as `Object`, no `when` guards, and a `default` at the end.
  why: >-
    Several patterns can match one value and the first wins, so order matters just as it does for `catch` blocks. A case
    with a real `when` condition does not dominate later ones, since the condition may be false. Watch for null when
    converting an `instanceof` chain: its final `else` accepted null, but `default` alone does not.
  example: |-
    ```java
    Object value = null;
    String kind = switch (value) {
        case String s -> "string";
        case CharSequence c -> "other text";
        case null, default -> "not text";
    };
    System.out.println(kind); // not text
    ```

java/virtual-thread-pinning:
  plainly: >-
    A virtual thread waits for the network. What does the JVM do meanwhile, how is that different inside `synchronized`,
    and how do you cure it while still letting in one thread at a time?
  assume: >-
    Java 21 with the default scheduler, 8 cores, about 5,000 concurrent requests and network calls that take 200 ms.
  why: >-
    On Java 21 the JVM records a monitor as owned by the underlying platform thread, so it cannot let another virtual
    thread take that thread over. Short in-memory critical sections do little harm; long waits are the trouble. The
    Flight Recorder event `jdk.VirtualThreadPinned` shows where they occur.
  example: >-
    With 8 carriers, and each request pinned for a 200 ms call under its own lock, you finish at most 8 / 0.2 = 40
    requests a second while the processors sit almost idle.

java/java17-inaccessible-object:
  plainly: >-
    A library that looks at a private JDK field worked on 11 and crashes on 17. What changed, what gets you running
    today, and what is the lasting cure?
  assume: >-
    A third-party library on the class path. You control the launch command and the build file.
  why: >-
    The failing call is `setAccessible(true)`, which checks whether the owning module has opened that package to the
    caller. `--add-exports` is not enough, as it covers only public members. The old blanket switch,
    `--illegal-access=permit`, is ignored on 17, so each package must be named.
  example: |-
    ```
    java --add-opens java.base/java.lang=ALL-UNNAMED -jar app.jar
    ```
    `ALL-UNNAMED` means all code on the class path. Test JVMs need the flag as well.

java/period-vs-duration-dst:
  plainly: >-
    It is midday, and summer time starts tonight. You add one day using each of the two types. What does the clock read
    in each case, and why?
  assume: >-
    The zone is `Europe/London`, and you start at noon on 25 March 2023.
  why: >-
    `ZonedDateTime` has two ways to do arithmetic. Date units move the local date and then look up the offset afresh,
    while time units move the underlying instant. They agree on nearly every day of the year, so tests miss the
    difference unless they use a changeover date.
  example: |-
    ```java
    var t = ZonedDateTime.of(2023, 3, 25, 12, 0, 0, 0,
        ZoneId.of("Europe/London"));
    System.out.println(t.plus(Period.ofDays(1)).getHour()); // 12
    System.out.println(t.plus(Duration.ofDays(1)).getHour()); // 13
    ```
