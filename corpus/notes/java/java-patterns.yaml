java/pattern-families:
  plainly: >-
    The classic patterns are sorted into three groups. What kind of problem does each group tackle?
  assume: >-
    The Gang of Four catalogue. A sentence for each group is enough.
  why: >-
    The grouping is by purpose rather than by shape, and many patterns look alike in code: an object holding another
    behind an interface. It is most useful as an index. Ask what you expect to change, whether construction, connections
    or conduct, and look in that group.
  example: >-
    In the JDK, `HttpRequest.newBuilder()` is creational, wrapping a stream in `BufferedInputStream` is structural, and
    passing a `Comparator` to `sort` is behavioural.

java/builder-pattern:
  plainly: >-
    Creating this object means passing nine things, most of which you do not care about. What does a builder do to
    improve that?
  assume: >-
    Plain Java 17 with no Lombok. Two of the values are required, and several share a type.
  why: >-
    Java has no named or default arguments, and a builder stands in for both. The half-finished state lives in the
    builder, so nobody sees an incomplete product. The cost is that a forgotten required value shows up only at run
    time, unless the builder's own constructor demands it.
  example: |-
    ```java
    var request = HttpRequest.newBuilder(uri)
        .timeout(Duration.ofSeconds(2))
        .header("Accept", "application/json")
        .build();
    ```

java/observer-pattern:
  plainly: >-
    Describe the parts of the Observer pattern and how they deal with each other. Why would you use it?
  assume: >-
    Objects inside one Java process, with no message broker.
  why: >-
    The pattern reverses a dependency: the code that reacts knows about the source, and not the other way round. In its
    simple form, notification is just a loop on the caller's thread. A slow listener therefore delays the subject, and
    one that throws can stop the rest from being told.
  example: >-
    An order announces that it has been paid, and email and stock listeners react. Loyalty points arrive next month as a
    third listener, with no edit to `Order`.

java/adapter-vs-facade:
  plainly: >-
    Each of these patterns puts a class in front of code you already have. What problem is each there to solve?
  assume: >-
    The Gang of Four meanings. Intent matters here more than diagrams.
  why: >-
    Ask who dictates the wrapper's shape. An adapter must match an interface that already exists, so you have little
    freedom. A facade's interface is one you invent for your callers' convenience, and they can usually still reach past
    it for unusual needs.
  example: >-
    `InputStreamReader` adapts a byte stream for code that wants a `Reader`. `Files.readString(path)` acts as a facade:
    one call opens, reads, decodes and closes.

java/strategy-pattern:
  plainly: >-
    Every new way of pricing delivery adds another `if`. How would Strategy reorganise that, and what is left in the
    checkout?
  assume: >-
    About six calculations, with a new one every few months. Each takes an order and returns a price.
  why: >-
    The decision does not vanish; it moves to one place that picks the strategy, away from the code that uses it. That
    pays when the variants change at different times or need their own dependencies. For two short branches that never
    change, the `if` is easier to read.
  example: |-
    ```java
    Map<String, IntUnaryOperator> pence = Map.of(
        "flat", kg -> 499,
        "weight", kg -> 120 * kg);
    System.out.println(pence.get("weight").applyAsInt(3)); // 360
    ```

java/uml-class-box:
  plainly: >-
    A class is drawn as a rectangle split into three. What goes in each part, and what do the `+` and `-` signs tell
    you?
  assume: >-
    Standard UML 2, as you would sketch it on a whiteboard.
  why: >-
    UML is not tied to a language, so it writes the type after the name, unlike Java. A box may leave out members or
    whole compartments, so absence from the picture does not mean absence from the code. Show only what the discussion
    needs.
  example: >-
    In a box headed `Account`, the line `- balance: long` stands for `private long balance`, and `+ deposit(amount:
    long)` stands for a public method.

java/uml-class-vs-sequence:
  plainly: >-
    These are two kinds of UML picture. What would you learn from each?
  assume: >-
    UML 2, used to explain a system to a new colleague. Exact arrow styles are not needed.
  why: >-
    A class diagram holds for every run of the program, while a sequence diagram usually traces one particular path.
    Faults of ordering and too many round trips are visible only in the second. Questions about ownership and how many
    of each thing are answered by the first.
  example: >-
    The class diagram says an order has many lines. The sequence diagram reveals that checkout calls the stock service
    once for each line, so a 40-line order makes 40 network calls.

java/singleton-drawbacks:
  plainly: >-
    What promise does a Singleton make? And why do developers frown on fetching one through a static method?
  assume: >-
    An application in one JVM with one class loader, maintained by a team. Leave thread-safe initialisation aside.
  why: >-
    The pattern bundles two decisions: how many objects exist, and how code finds them. The first is often sensible, and
    the second does the damage, since callers are tied to one concrete class. A Spring singleton bean keeps the first
    and drops the second.
  example: >-
    One test calls `Config.getInstance().setCurrency("EUR")`. A pricing test that expects pounds now passes alone but
    fails whenever it happens to run afterwards.

java/decorator-wrapping-order:
  plainly: >-
    One `tag` call is nested inside another. What text results, how is it built, and what is this arrangement called?
  assume: >-
    Java 17, with `Text` and `tag` declared in the same class as `main`.
  why: >-
    Calls travel from the outside in, and results are built from the inside out. Any order compiles, but the orders do
    not mean the same thing. With three optional features, three wrappers cover what would otherwise take seven
    subclasses.
  example: >-
    Put a timer outside a retry wrapper and you measure the total across all attempts. Put it inside and you get one
    measurement for each attempt.

java/proxy-vs-decorator:
  plainly: >-
    Both patterns wrap an object and offer the same interface. What is each one trying to achieve?
  assume: >-
    The Gang of Four meanings, rather than any one library's class names.
  why: >-
    A useful test is who is in charge of the inner object. A proxy often creates or locates it and may never call it at
    all, whereas a decorator is handed one that already exists. The line can blur, so treat the names as a way of
    telling readers your purpose.
  example: >-
    Hibernate gives you a stand-in for `order.getCustomer()` that queries the database only when you first ask for the
    name: a proxy. You choose to wrap a file stream in `GZIPOutputStream`: a decorator.

java/factory-method-vs-abstract:
  plainly: >-
    Two patterns have "factory" in their names. What does each do, and how do you tell them apart?
  assume: >-
    The Gang of Four patterns, not static helpers such as `List.of`.
  why: >-
    One varies through inheritance and the other through an object that you pass in, though the second is often built
    from several of the first. Abstract Factory earns its keep when mixing products would be a bug. Its weakness is that
    a new kind of product means changing every factory.
  example: >-
    A JDBC `Connection` works like an abstract factory: its `createStatement`, `prepareStatement` and `createBlob` all
    return objects from the same driver.

java/template-method:
  plainly: >-
    Explain how this pattern divides up the work. Why do people often mark its main method `final`?
  assume: >-
    The Gang of Four pattern in plain Java. It has nothing to do with generics or HTML templates.
  why: >-
    Control is inverted: the parent calls the child, so the child never has to remember to call `super` at the right
    moment. Abstract methods mark required steps, and empty hooks mark optional ones. When steps need to vary
    independently, passing in functions scales better than subclassing.
  example: |-
    ```java
    abstract class Importer {
        final void run() { save(parse(read())); }
        abstract List<Row> parse(String text);
        // read and save are private and shared
    }
    ```

java/command-undo:
  plainly: >-
    Users want to take back their last changes and then put them back again. How would you build that with Command?
  assume: >-
    A text editor with one user and one document. History is in memory and covers about 100 steps.
  why: >-
    Reversing in strict last-in, first-out order means each command sees exactly the document it left behind, so its
    stored positions are still valid. Storing a change is much cheaper than storing the whole document. An operation
    with no inverse, such as blurring an image, needs a snapshot instead.
  example: >-
    Deleting `cat` at position 4 stores both the text and the position. Undo inserts `cat` at 4, and redo removes it
    again. Had you typed something in between, position 4 might hold different text, so redo is discarded.

java/chain-of-responsibility:
  plainly: >-
    Describe this pattern's moving parts. Which familiar piece of a Java web application is built that way?
  assume: >-
    A conventional Java web application running on something like Tomcat.
  why: >-
    Handlers know only that there is a next one, so they can be added or rearranged through configuration. That makes
    order part of the behaviour, although no single class shows it. You also need a plan for a request that reaches the
    end with no taker.
  example: >-
    A request meets logging, then authentication, then a cache. Move the cache to the front and it may answer with a
    private page before anyone has checked who is asking.

java/uml-aggregation-composition:
  plainly: >-
    UML has two ways to show that one thing is made up of others. How do their meanings differ, and what does each look
    like?
  assume: >-
    UML 2 class diagrams. This is the UML term, not the advice about composition and inheritance.
  why: >-
    In Java both are just fields, so the difference lies in who creates, shares and removes the parts. A part can belong
    to at most one composite at a time. UML leaves aggregation loosely defined, which is why many teams draw a plain
    association instead.
  example: >-
    Deleting order 42 should delete its three lines, so you might map them with cascading removal. Deleting a playlist
    must leave its songs, which other playlists also use.

java/enum-singleton:
  plainly: >-
    The constructor is private, yet a second object can still appear. By what routes, and why is an enum safe from them?
  assume: >-
    Java 17 and one class loader. The instance is created eagerly, so threads racing are not the issue.
  why: >-
    `private` restricts ordinary calls, but the platform has other ways to make objects. Enums get special treatment in
    those mechanisms, so you need no defensive code. The price is that an enum cannot extend another class, and any
    mutable state in it still needs its own thread safety.
  example: |-
    ```java
    enum Registry { INSTANCE }
    ```
    Serialising `Registry.INSTANCE` writes its name and none of its fields. Reading it back returns the existing
    constant.

java/visitor-double-dispatch:
  plainly: >-
    Why not just call the visitor directly on each element? And once you use this pattern, which later changes are cheap
    and which are costly?
  assume: >-
    The classic pattern in Java, over a tree with a few kinds of node.
  why: >-
    The `accept` bodies look identical, but each compiles to a call to a different overload, so they cannot be moved to
    a base class. The pattern suits stable structures with many operations, such as syntax trees. From Java 21, a sealed
    interface and a pattern switch give the same trade-off with less code.
  example: >-
    With 12 node types and 5 visitors, a new pretty-printer is one new class with 12 methods. A thirteenth node type
    means editing the interface and all 5 visitors.

java/state-vs-strategy:
  plainly: >-
    What an order does depends on how far along it is. Which of the two patterns suits that, and what separates them
    when the code looks so similar?
  assume: >-
    One order object with operations such as `pay`, `ship` and `cancel`, in a single service.
  why: >-
    State makes the legal moves explicit: each class says what is allowed now and what comes next. So the same call
    twice can do different things, by design. If the states differ only in which moves they permit, an enum and a
    transition table are simpler.
  example: >-
    `cancel()` on a new order just closes it, on a paid order issues a refund, and on a shipped order is refused.
    Choosing standard or express delivery pricing for that order is a strategy.

java/bridge-class-explosion:
  plainly: >-
    There is a class for every pairing of alert type and delivery route, and the number keeps growing. How would Bridge
    tidy that up?
  assume: >-
    Four kinds of alert and five channels, with more of each expected. Any kind may go over any channel.
  why: >-
    Inheritance can express one dimension of variation well, and a second forces you to repeat it under every branch. A
    field turns that product into a sum. It works only if the channel interface is general enough that alerts never need
    to ask which channel they have.
  example: |-
    ```java
    Alert a = new UrgentAlert(new SmsChannel());
    Alert b = new DigestAlert(new EmailChannel());
    ```
    Adding push notifications takes one `PushChannel`, and every kind of alert can use it.

java/flyweight-state:
  plainly: >-
    A million tree objects will not fit in memory, though there are only twenty kinds. How does Flyweight shrink that,
    and what rule must the reused objects follow?
  assume: >-
    Each tree currently has its own 50 KB of mesh and texture, plus coordinates. The heap is 2 GB.
  why: >-
    Heavy memory use now grows with the number of kinds rather than the number of objects. The shared object no longer
    knows which tree it is, so callers pass that context in, as in `species.draw(x, y)`. The JDK shares small boxed
    integers in a similar way through `Integer.valueOf`.
  example: >-
    A million trees at 50 KB each need 50 GB. Twenty shared species take 1 MB, and a million small objects of about 32
    bytes add 32 MB.
