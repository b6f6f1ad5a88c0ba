java/equals-vs-double-equals:
  plainly: >-
    There are two ways to ask whether two strings are the same. What does each really test?
  assume: >-
    Neither string is null, and they may come from anywhere, including user input.
  why: >-
    A variable of an object type holds a reference, and `==` just compares what the variables hold. Tests tend to use
    literals, which share one object, so the bug passes them and appears with real input.
  example: |-
    ```java
    String typed = new String("yes");
    System.out.println(typed == "yes"); // false
    System.out.println(typed.equals("yes")); // true
    ```

java/primitives-vs-wrappers:
  plainly: >-
    Java has two types for a whole number. What is the difference, and when will only the capitalised one do?
  assume: >-
    Java 17. Everyday use is enough, without memory layouts.
  why: >-
    Autoboxing hides method calls: `valueOf` one way and `intValue` the other. So innocent arithmetic can allocate
    objects or hit a null. Use the primitive unless you need what the object offers.
  example: >-
    `int n = counts.get("pens");` compiles, but throws `NullPointerException` if the key is missing.
    `counts.getOrDefault("pens", 0)` avoids that.

java/static-members:
  plainly: >-
    What changes when you mark a field `static`, and why can a method marked that way not see the ordinary fields?
  assume: >-
    An ordinary class in a simple application with one class loader.
  why: >-
    An instance method gets its object as a hidden first argument, and `name` is short for `this.name`. A static method
    has no such argument. A mutable static field is in effect a global variable, shared by every thread and test.
  example: >-
    With three `User` objects there are three `name` fields but one static `count`. A static method could return
    `count`, but whose name would it return?

java/string-concat-in-loop:
  plainly: >-
    You keep adding pieces to the end of a string, and it crawls. What is the cost, and what is the better way?
  assume: >-
    Java 17, one thread and tens of thousands of short pieces.
  why: >-
    The compiler optimises a single concatenation expression, but not one repeated across iterations. A builder roughly
    doubles its space when full, so each character is copied only a few times on average. Plain `+` is fine outside
    loops.
  example: >-
    Adding one character 100,000 times with `+=` copies about five billion characters. A builder copies a few hundred
    thousand.

java/pass-by-value:
  plainly: >-
    The method alters its argument and then assigns something new to it. What does the caller see afterwards?
  assume: >-
    Java 17, with both methods in one class.
  why: >-
    A variable never contains an object, only the way to reach it, and a call copies that. So a method can change your
    object but never which object your variable names. That is why no Java method can swap two of its caller's local
    variables.
  example: >-
    You give a friend a copy of your address. If they paint the door, you see it. If they write another address on their
    copy, you have not moved house.

java/final-keyword:
  plainly: >-
    This keyword can go in three places. What does it forbid in each, and does it stop a list from growing?
  assume: >-
    Any recent Java. The list is an ordinary `ArrayList`.
  why: >-
    Java has no keyword that freezes a whole object; immutability comes from how a class is designed. `final` is one
    ingredient. A `static final` mutable list looks like a constant but is really shared state.
  example: |-
    ```java
    final var names = new ArrayList<String>();
    names.add("Ann");
    System.out.println(names); // [Ann]
    ```

java/equals-hashcode-contract:
  plainly: >-
    You have defined when two of your objects count as the same. Why does a second method have to change too?
  assume: >-
    A small value class, such as a point, that will be kept in standard collections.
  why: >-
    The hash is a shortcut for ruling objects out, so `equals` is not even called when hashes differ. The rule runs one
    way only: unequal objects may share a hash, at some cost in speed. Records generate a matching pair for you.
  example: |-
    ```java
    record Point(int x, int y) {}
    var s = new HashSet<Point>();
    s.add(new Point(1, 2));
    System.out.println(s.contains(new Point(1, 2))); // true
    ```

java/integer-cache:
  plainly: >-
    Two pairs of boxed numbers are compared in the same way. What does each comparison give, and why?
  assume: >-
    OpenJDK 17 with no special flags.
  why: >-
    Small numbers are boxed so often that sharing them saves many allocations. The language guarantees sharing only for
    that range, and HotSpot lets you raise the top, so identity beyond it is never something to rely on.
  example: >-
    Code that compares `Integer` ids with `==` passes every test with users 1 to 10. It starts failing when customer 128
    signs up.

java/overflow-before-widening:
  plainly: >-
    The variable is big enough for the answer, so how does this sum come out below zero, and how do you correct it?
  assume: >-
    Any Java version. The code compiles as shown.
  why: >-
    An arithmetic expression gets its type from its operands, never from where the result is going. Evaluation runs left
    to right, so the `long` must come in before the first step that overflows. `Math.multiplyExact` throws instead of
    wrapping.
  example: |-
    ```java
    System.out.println(30 * 24 * 60 * 60 * 1000); // -1702967296
    System.out.println(30L * 24 * 60 * 60 * 1000); // 2592000000
    ```

java/ternary-unboxing-null:
  plainly: >-
    The map is empty, and a conditional picks between zero and a lookup. What is the outcome?
  assume: >-
    Java 17, with the code inside `main`.
  why: >-
    The compiler gives the whole conditional one type and converts whichever branch runs to it. So rewriting an `if` as
    a ternary can change behaviour. The same rule promotes numbers of different types.
  example: |-
    ```java
    Object n = true ? 1 : 2.0;
    System.out.println(n); // 1.0
    ```

java/field-defaults-vs-locals:
  plainly: >-
    What is in a variable that you never gave a value, first as a field and then inside a method?
  assume: >-
    Ordinary non-final fields, and any Java version.
  why: >-
    The compiler can follow every path through one method, but cannot know in what order an object's methods will be
    called. So locals are checked and heap memory is zeroed. Array elements get defaults as well.
  example: |-
    ```java
    System.out.println((new int[1])[0]); // 0
    System.out.println((new String[1])[0]); // null
    ```

java/why-strings-are-immutable:
  plainly: >-
    Text in Java can never be altered once it is made. What good does that do when it is passed around or looked up?
  assume: >-
    The standard `String`, ignoring tricks with reflection.
  why: >-
    If a value cannot change, a reference is as good as a private copy, so no method needs to copy defensively. The
    class is final so that a subclass cannot break the promise. The price is a new object for each edit.
  example: |-
    ```java
    String s = "ann";
    String t = s.toUpperCase(Locale.ROOT);
    System.out.println(s + " " + t); // ann ANN
    ```

java/stringbuilder-vs-stringbuffer:
  plainly: >-
    Two classes build up text piece by piece. What separates them, and which do you pick inside one method?
  assume: >-
    Java 17. The object never leaves the method.
  why: >-
    A lock on each call is rarely the protection that you need, since a message usually takes several appends. Java 5
    added the unlocked version because nearly all text is built by one thread.
  example: >-
    Two threads each call `append(name).append(";")` on one `StringBuffer`. Every call is safe, yet the result can be
    `AnnBob;;`.

java/plus-left-to-right:
  plainly: >-
    This line mixes numbers and text with plus signs. What comes out, step by step?
  assume: >-
    Any Java version, with the line exactly as shown.
  why: >-
    Each plus is a separate operation whose meaning depends only on its own two operands. It does not look ahead for a
    string. The usual victim is a log message with a sum at the end.
  example: |-
    ```java
    System.out.println("Total: " + 4 + 5); // Total: 45
    System.out.println("Total: " + (4 + 5)); // Total: 9
    ```

java/integer-division-to-double:
  plainly: >-
    Seven is divided by two and stored as a `double`. What is shown, and how do you get the true average?
  assume: >-
    Any Java version. The two inputs have to stay as `int` variables.
  why: >-
    The operand types choose the kind of division before the assignment is considered. Casting the finished result is
    too late, as the fraction has gone. Percentages suffer most: `done / total * 100` stays at zero until the very end.
  example: |-
    ```java
    System.out.println((double) (7 / 2)); // 3.0
    System.out.println((double) 7 / 2); // 3.5
    ```

java/money-in-double:
  plainly: >-
    Adding up prices gives answers that are slightly off. What causes that, and how should money be held?
  assume: >-
    One currency with two decimal places, and totals that must be exact.
  why: >-
    A tenth repeats for ever in binary, as a third does in decimal, so it is rounded before any arithmetic starts.
    Passing that `double` to the `BigDecimal` constructor faithfully keeps the error, which is why you start from text.
  example: |-
    ```java
    System.out.println(0.1 + 0.2); // 0.30000000000000004
    var a = new BigDecimal("0.1");
    System.out.println(a.add(new BigDecimal("0.2"))); // 0.3
    ```

java/switch-fall-through:
  plainly: >-
    With the level at 2, which letters does this switch produce, and why those?
  assume: >-
    Any Java version, with the colon form of `switch` as shown.
  why: >-
    As in C, a case label is only a place to jump to within one block, not the start of a separate branch. The arrow
    form, standard since Java 14, runs just one branch.
  example: |-
    ```java
    switch (2) {
        case 2 -> System.out.println("B"); // B
        case 3 -> System.out.println("C");
    }
    ```

java/short-circuit-vs-bitwise-and:
  plainly: >-
    Dropping one ampersand makes this null check crash. What is different about the two operators?
  assume: >-
    `name` is a local `String` variable.
  why: >-
    `&&` is really control flow, a small `if`, whereas `&` combines two values that have already been computed. So the
    order of conditions matters, and a side effect on the right of `&&` may never happen.
  example: >-
    `i < a.length && a[i] > 0` is safe at the end of an array. With `&`, or with the tests swapped, it reads past the
    end and throws.

java/compound-assignment-cast:
  plainly: >-
    Two ways of adding ten to a byte look the same, yet only one is allowed. Why, and what is the result?
  assume: >-
    Java 17, with the code inside a method.
  why: >-
    The JVM has no byte arithmetic, so without this rule `+=` would be useless on small types. The convenience applies
    to every numeric type, and can hide a loss of data that plain assignment would have flagged.
  example: |-
    ```java
    int total = 10;
    total += 0.9;
    System.out.println(total); // 10
    ```

java/post-increment-self-assign:
  plainly: >-
    The variable is incremented and assigned to itself in one statement. What does it hold afterwards?
  assume: >-
    Any Java version, with a local variable.
  why: >-
    The old value is pushed on to the operand stack, the variable is bumped in place, and the stacked value is then
    stored. The increment is not delayed until the end of the statement, as people often imagine.
  example: |-
    ```java
    int i = 5;
    int sum = i++ + i;
    System.out.println(sum + " " + i); // 11 6
    ```

java/array-equals-identity:
  plainly: >-
    Two arrays hold the same numbers. Does this call say that they are equal, and how do you check them item by item?
  assume: >-
    Any recent Java, using only the standard library.
  why: >-
    Arrays inherit `hashCode` and `toString` unchanged too. That makes a `byte[]` a poor map key, and a record with an
    array component compares that component by identity.
  example: |-
    ```java
    int[] a = {1, 2}, b = {1, 2};
    System.out.println(Arrays.equals(a, b)); // true
    System.out.println(List.of(a, a).contains(b)); // false
    ```

java/clone-two-dimensional-array:
  plainly: >-
    A grid is cloned, and the clone is changed in two ways. Which changes show in the original?
  assume: >-
    Any Java version, with the code inside `main`.
  why: >-
    Java has no true rectangular array; each row is an object of its own, and may even have a different length. `clone`
    copies one level of slots. An undo history for a board game needs every row copied too.
  example: |-
    ```java
    int[][] grid = {{1, 2}};
    int[][] copy = grid.clone();
    System.out.println(copy[0] == grid[0]); // true
    copy[0] = grid[0].clone();
    System.out.println(copy[0] == grid[0]); // false
    ```

java/string-constant-folding:
  plainly: >-
    Two lines build the same word and compare it using `==`. What does each give, and why?
  assume: >-
    Java 17. Both variables are local.
  why: >-
    The language defines exactly which expressions are constants, and the compiler writes their finished values into the
    class file. Being effectively final is not enough. That one keyword can flip the result is a good reason to use
    `equals`.
  example: |-
    ```java
    String b = "ja";
    System.out.println((b + "va").intern() == "java"); // true
    ```

java/overload-widening-vs-boxing:
  plainly: >-
    None of the three methods takes exactly one `int`. Which is chosen, and which is next in line?
  assume: >-
    Java 5 or later, with all three in one class.
  why: >-
    The choice is made at compile time, and the search stops at the first phase with any match. A call may widen a
    primitive or box it, but never widen and then box. Adding an overload can therefore redirect existing calls when
    they are recompiled.
  example: >-
    With only `show(Long n)` declared, `show(1)` does not compile. `show(Object n)` would accept it, as an `Integer`.

java/abs-of-min-value:
  plainly: >-
    An absolute value should never be below zero, yet this shard number sometimes is. How, and what is the repair?
  assume: >-
    Hash codes may be any `int`, and you need an index from 0 to 9.
  why: >-
    Two's complement has one more negative number than positive, so negating the smallest gives itself. With evenly
    spread hashes that is one key in about four billion: never seen in tests, but likely at scale.
  example: |-
    ```java
    int h = Integer.MIN_VALUE;
    System.out.println(Math.abs(h) % 10); // -8
    System.out.println(Math.floorMod(h, 10)); // 2
    ```

java/split-on-dot:
  plainly: >-
    You try to cut a version number at its dots. How many pieces do you get, and how should it be done?
  assume: >-
    Java 8 or later, using `String.split`.
  why: >-
    Two surprises combine here: the argument is a pattern, and the default limit throws away empty pieces at the end.
    The second also loses blank last columns in delimited data. A negative limit keeps them.
  example: |-
    ```java
    System.out.println("1.2.3".split("\\.").length); // 3
    System.out.println("a,,".split(",").length); // 1
    System.out.println("a,,".split(",", -1).length); // 3
    ```

java/string-length-code-points:
  plainly: >-
    You see one smiley, but Java counts two. What is it counting, and how do you walk the text safely?
  assume: >-
    Java 8 or later, and well-formed Unicode text.
  why: >-
    `char` was fixed at 16 bits when Unicode was expected to fit in that. Later characters had to be encoded as pairs.
    Cutting a preview with `substring` can leave half a pair, which is no longer valid text.
  example: |-
    ```java
    String s = Character.toString(0x1F600);
    System.out.println(s.length()); // 2
    System.out.println(s.codePoints().count()); // 1
    ```

java/bigdecimal-equals-scale:
  plainly: >-
    The same amount is written with different numbers of zeros. What does each way of comparing them say?
  assume: >-
    `java.math.BigDecimal` in any recent Java.
  why: >-
    The two are stored as 20 with scale 1 and 200 with scale 2, and they are not interchangeable: they print and can
    divide differently. It bites when a database column returns `0.00` and you test it against `BigDecimal.ZERO`.
  example: |-
    ```java
    var n = new BigDecimal("0.00");
    System.out.println(n.equals(BigDecimal.ZERO)); // false
    System.out.println(n.signum() == 0); // true
    ```

java/annotation-retention:
  plainly: >-
    Your annotation is there in the source, but the running program cannot find it. What is missing?
  assume: >-
    Java 17. You inspect the right method directly, with no proxies or subclasses.
  why: >-
    Annotations have different audiences: the compiler, bytecode tools and running frameworks. Each needs them to
    survive to a different stage. Getting it wrong causes no error; the annotation simply has no effect.
  example: >-
    `@Override` has source retention, since only the compiler cares. JUnit's `@Test` has runtime retention, since the
    runner finds tests by reflection.

java/nan-comparison:
  plainly: >-
    The result of zero divided by zero is compared with itself in two ways. What does each say?
  assume: >-
    Any recent Java, with the code inside `main`.
  why: >-
    The primitive operators follow the floating-point standard, while the wrapper must obey the contract of
    `Object.equals`. Every ordered comparison with NaN is false too, so it can slip through a range check.
  example: |-
    ```java
    double x = Double.NaN;
    System.out.println(x < 0 || x > 100); // false
    System.out.println(x >= 0 && x <= 100); // false
    ```
