java/overloading-vs-overriding:
  plainly: >-
    These two words sound alike. What does each mean, and at what point does Java settle which method
    you get?
  assume: >-
    Ordinary instance methods in Java 17. Leave generics and varargs aside.
  why: >-
    The compiler writes one exact signature into the bytecode, and the JVM then looks only for the best implementation
    of that signature. Overloads that do different things are therefore dangerous: changing a variable's declared type
    can silently change which is called.
  example: |-
    ```java
    var xs = new ArrayList<>(List.of(10, 20, 1));
    xs.remove(1); // by index
    System.out.println(xs); // [10, 1]
    xs.remove(Integer.valueOf(1)); // by value
    System.out.println(xs); // [10]
    ```

java/encapsulation:
  plainly: >-
    What do people mean when they call a class well encapsulated, and why is that worth the trouble?
  assume: >-
    An everyday Java class that other people's code uses. One small example is plenty.
  why: >-
    The real saving is in how much code you must read to trust a rule: one class rather than the whole program. A getter
    and setter for every field give most of that away, and so does returning an internal mutable list. Offer operations
    that mean something to the caller.
  example: >-
    With `setBalance`, twelve callers must each remember the overdraft check. With `withdraw(amount)`, the check lives
    in one place, and a thirteenth caller cannot forget it.

java/access-modifiers:
  plainly: >-
    Take the four visibility levels for a field or method. For each one, which code is allowed to use it?
  assume: >-
    Members of a public class, not of an interface. Ignore modules and reflection.
  why: >-
    `protected` is wider than no modifier, which surprises many people, and it makes a member part of your API for
    anyone who subclasses. Privacy is by class rather than by object, so `equals` can read another instance's private
    fields. Packages do not nest for access purposes.
  example: >-
    A method with no modifier in `com.shop` can be called by a test in `com.shop`, even from a different source folder.
    A class in `com.shop.billing` cannot call it.

java/abstract-class-vs-interface:
  plainly: >-
    Both of these can now contain working methods. So what can one do that the other cannot?
  assume: >-
    Java 17. The two or three differences that affect a design are enough.
  why: >-
    Java allows behaviour from several parents but state from only one, which avoids questions about duplicated fields
    and constructor order. Default methods were added mainly so that published interfaces could grow without breaking
    their implementers. Libraries often offer both forms together.
  example: >-
    `List` is the interface that callers use. `AbstractList` is an optional helper with a `modCount` field: extend it,
    write `get` and `size`, and you have a working read-only list.

java/composition-over-inheritance:
  plainly: >-
    There is a saying that you should think twice before using `extends`. What does it suggest instead, and what are the
    reasons?
  assume: >-
    Application code that a team will maintain for years, where you want to reuse an existing class.
  why: >-
    A subclass depends on which of its own methods the parent calls internally, something that is rarely documented. It
    also inherits every public method, wanted or not. A wrapper depends only on the public contract and exposes what it
    chooses, at the price of some forwarding code.
  example: >-
    `java.util.Stack` extends `Vector`, so anyone can call `add(0, item)` and slip an element under the pile. A stack
    that kept a private list could have offered just `push` and `pop`.

java/field-hiding:
  plainly: >-
    Parent and child both have a `name` and a `sound`. Which two words come out, and how does Java pick each?
  assume: >-
    Java 17, with the classes in one package and the last two lines inside `main`.
  why: >-
    The object really contains two separate fields, and the compiler fixes which one each expression reads. Methods
    written in the parent keep seeing the parent's field, so the two can drift apart. To vary a value by subclass, pass
    it to the parent's constructor or override a getter.
  example: |-
    ```java
    class Animal { String name = "animal"; }
    class Dog extends Animal { String name = "dog"; }
    Dog d = new Dog();
    System.out.println(d.name); // dog
    System.out.println(((Animal) d).name); // animal
    ```

java/design-immutable-class:
  plainly: >-
    Your class takes in a list and also gives it out. What steps ensure that nobody can change an object once it is
    made?
  assume: >-
    Java 17 and an ordinary class rather than a record. The list has no nulls, and you can ignore reflection.
  why: >-
    `final` fixes a reference, not the object it points at, so you have to own the list outright.
    `Collections.unmodifiableList` is only a window on to the original and still shows its changes. A shallow copy is
    enough here because strings are themselves immutable.
  example: |-
    ```java
    var source = new ArrayList<>(List.of("a"));
    var view = Collections.unmodifiableList(source);
    var copy = List.copyOf(source);
    source.add("b");
    System.out.println(view + " " + copy); // [a, b] [a]
    ```

java/override-in-constructor:
  plainly: >-
    Follow the creation of one `Child` step by step. What appears on the screen, and why that?
  assume: >-
    Java 17, both classes in one package, and a single thread.
  why: >-
    The JVM allocates the whole object with zeroed fields before any constructor runs, and the compiler places field
    initialisers just after the `super` call. With a reference field, the same mistake usually gives a
    `NullPointerException`. Even a final field can be seen unset, unless it is a compile-time constant.
  example: |-
    ```java
    class Parent {
        Parent() { show(); }
        void show() {}
    }
    class Child extends Parent {
        final List<String> tags = List.of("a");
        void show() { System.out.println(tags); }
    }
    new Child(); // null
    ```

java/liskov-square-rectangle:
  plainly: >-
    Someone models a square as a kind of resizable rectangle. Which rule of good design does that offend, what goes
    wrong, and how would you model it?
  assume: >-
    Other code already accepts `Rectangle` parameters, and you are free to change both classes.
  why: >-
    Subtyping is about promises of behaviour, and the compiler checks only signatures. `setWidth` carries an unwritten
    promise to leave the height alone, which a square cannot keep. Remove the setters and the conflict goes, because a
    square can answer every question that a rectangle can.
  example: >-
    A layout routine doubles the width of a 10 by 10 box, expecting 20 by 10. Given a `Square`, it gets 20 by 20, and
    the box covers the row below. No exception points to the cause.

java/default-method-conflict:
  plainly: >-
    Two interfaces each give your class a ready-made `greet()`. What does Java do, how do you pick one, and what if a
    parent class supplies one too?
  assume: >-
    Java 17. All the methods have the same signature and return type, and your class has no `greet` of its own yet.
  why: >-
    Classes win for the sake of compatibility: adding a default to an interface must not replace a method that an
    existing class already inherits. Between related interfaces, the more specific one wins. For unrelated ones, Java
    avoids letting the order of an `implements` list decide behaviour.
  example: |-
    ```java
    interface A { default String greet() { return "hi"; } }
    interface B { default String greet() { return "yo"; } }
    class C implements A, B {
        public String greet() { return B.super.greet(); }
    }
    System.out.println(new C().greet()); // yo
    ```

java/polymorphism-benefit:
  plainly: >-
    One line calls `pay()` without knowing what kind of payment it has. How does the right version get run, and why not
    just test for each kind?
  assume: >-
    `PaymentMethod` is an interface with an instance method `pay`, implemented by `Card` and `Voucher`.
  why: >-
    Each object points to its class, and the JVM finds the method through that class's tables. The JIT compiler often
    inlines the call when it sees only one or two types, so speed is rarely a concern. The trade-off is that new types
    become cheap while a new operation touches every class.
  example: >-
    Paying, refunding and printing a receipt each have their own if-else chain. Someone adds gift cards to two of the
    three, and refunds silently do nothing. With abstract methods, the missing `refund` would not compile.

java/default-constructor-vanishes:
  plainly: >-
    Adding a constructor that takes a name made the call with empty brackets stop compiling. How come, and how do you
    support both without copying code?
  assume: >-
    `User` is an ordinary class that had no constructor written in it before. No Lombok is involved.
  why: >-
    Declaring a constructor tells Java that the object needs something in order to be valid, and a free empty one would
    let callers get round that. Frameworks that create objects by reflection, such as JPA providers, hit the same
    problem only at run time.
  example: |-
    ```java
    class User {
        final String name;
        User() { this("guest"); }
        User(String name) { this.name = name; }
    }
    System.out.println(new User().name); // guest
    ```

java/implicit-super-call:
  plainly: >-
    The `Car` constructor is empty, yet the compiler rejects it. What is it objecting to, and what would you change?
  assume: >-
    Java 17, with both classes in one package. You may edit either.
  why: >-
    Every `Car` contains a `Vehicle` part, and only a `Vehicle` constructor can set that part up. Constructors are not
    inherited, and the compiler cannot guess an argument. Deleting `Car()` would not help, because the generated
    constructor makes the same call.
  example: |-
    ```java
    class Car extends Vehicle {
        Car() { super(4); }
    }
    ```

java/abstract-class-constructor:
  plainly: >-
    Nobody can write `new` on an abstract class. Is a constructor in it allowed, and if it is, when and why would it be
    used?
  assume: >-
    An ordinary abstract class in Java 17, not an interface.
  why: >-
    A constructor does not create the object: `new` allocates it, and each constructor in the chain fills in its own
    class's share. This lets an abstract class have private final fields that no subclass can skip or spoil. Such
    constructors are usually `protected`, to show who they are for.
  example: |-
    ```java
    abstract class Shape {
        final String name;
        Shape(String name) { this.name = name; }
    }
    class Circle extends Shape {
        Circle() { super("circle"); }
    }
    System.out.println(new Circle().name); // circle
    ```

java/downcast-at-run-time:
  plainly: >-
    You have a cat in an `Animal` variable and tell Java to treat it as a dog. Does that build, what happens on running
    it, and how do you make it safe?
  assume: >-
    Java 17. `Dog` and `Cat` are ordinary classes, and neither extends the other.
  why: >-
    The compiler reasons from declared types and does not track what you assigned a line earlier. It rejects only casts
    that could never work, such as from a `Cat` variable to `Dog`, and leaves a run-time check for the rest. Null passes
    any reference cast.
  example: |-
    ```java
    class Animal {}
    class Dog extends Animal {}
    class Cat extends Animal {}
    Animal pet = new Cat();
    System.out.println(pet instanceof Dog); // false
    ```

java/static-method-hiding:
  plainly: >-
    Both classes have a static `id`, and it is called through a variable. Which word is shown, and what decides that?
  assume: >-
    Java 17, with the last two lines inside `main`.
  why: >-
    A static method has no `this`, so there is no receiver whose class could be consulted. The expression before the dot
    is evaluated and then thrown away. Putting `@Override` on a static method is a compile error, and `javac
    -Xlint:static` warns about calls made through an instance.
  example: |-
    ```java
    class Base { static String id() { return "base"; } }
    Base item = null;
    System.out.println(item.id()); // base
    ```

java/inner-vs-static-nested:
  plainly: >-
    A class declared inside another can be marked `static` or not. What difference does that make, and how might leaving
    it off waste memory?
  assume: >-
    Java 17 and a named class declared as a member of another class.
  why: >-
    The compiler adds a synthetic field, usually called `this$0`, and fills it through a hidden constructor parameter.
    The garbage collector follows it like any other reference, although you cannot see it in the source. Anonymous
    classes created in instance methods behave the same way.
  example: >-
    A screen holding 20 MB of images registers a tiny inner listener with a global event bus and never removes it. Open
    and close the screen 50 times, and about 1 GB is still reachable.

java/initialisation-order:
  plainly: >-
    Two `B` objects are created, one after the other. In what order do the digits come out, and what sets that order?
  assume: >-
    Java 17, one thread, and a `main` method in a third class.
  why: >-
    The compiler gathers static blocks and static field initialisers into one method that runs once for the class. It
    copies instance blocks and field initialisers into the constructor, straight after the `super` call. So it makes no
    difference whether a block is written above or below the constructor.
  example: |-
    In effect, the compiler turns the constructor of `B` into this:
    ```java
    B() {
        super();
        System.out.print("5");
        System.out.print("4");
    }
    ```

java/override-return-and-access:
  plainly: >-
    The child's version changes both the access level and the type returned. Is that allowed? What may an override
    change about those two, and for what reason?
  assume: >-
    Java 17, with instance methods that are not final and declare no exceptions.
  why: >-
    An override may promise more than its parent but never less, and the same logic forbids new checked exceptions. The
    JVM treats the return type as part of a method's identity, so the compiler adds a hidden bridge method with the old
    type that calls the new one.
  example: >-
    `Appendable.append(char)` returns `Appendable`, and `StringBuilder` overrides it to return `StringBuilder`. That is
    why `builder.append('a').reverse()` needs no cast.

java/equals-overloaded-by-mistake:
  plainly: >-
    The list holds one tag, and you search for another with the same id. Is it found, why, and what would you change in
    `Tag`?
  assume: >-
    Java 17, with `java.util.List` imported and the last two lines inside `main`.
  why: >-
    Collections were compiled against `Object.equals`, so they can never pick an overload that you add later. The bug
    hides well, because a direct call with two `Tag` variables does choose the overload and gives the expected answer. A
    record generates the right method for you.
  example: |-
    ```java
    @Override
    public boolean equals(Object o) {
        return o instanceof Tag t && id == t.id;
    }
    ```

java/equals-symmetry-subclass:
  plainly: >-
    The parent compares only amounts, while the child also wants the same shop. Which rule for `equals` does that
    violate, in what way, and how would you redesign it?
  assume: >-
    Both classes can be instantiated, their objects are mixed in collections, and you may change both.
  why: >-
    The tempting repair is to ignore the shop when comparing with plain money, but that breaks transitivity: two
    vouchers for different shops both equal the same money and not each other. You cannot add a compared field to an
    instantiable class and keep both the contract and substitutability.
  example: |-
    The JDK has this flaw itself:
    ```java
    var date = new java.util.Date(0);
    var stamp = new java.sql.Timestamp(0);
    System.out.println(date.equals(stamp)); // true
    System.out.println(stamp.equals(date)); // false
    ```

java/cloneable-vs-copy-constructor:
  plainly: >-
    You can duplicate an object with `clone()` or with a constructor that takes the original. Why is the second usually
    favoured?
  assume: >-
    A class with a few fields, one of them an `ArrayList`, whose `clone` just calls `super.clone()`.
  why: >-
    `Cloneable` declares no methods; it merely stops `Object.clone` from throwing. Correct copying then relies on every
    class in the hierarchy following a convention that the compiler does not check. Arrays are the one place where
    `clone` is idiomatic, and even there it copies one level only.
  example: |-
    ```java
    int[][] a = {{1}};
    int[][] b = a.clone();
    b[0][0] = 9;
    System.out.println(a[0][0]); // 9
    ```

java/enum-vs-int-constants:
  plainly: >-
    Order statuses are plain numbers with names. What gets better if you turn them into an `enum`?
  assume: >-
    Java 17 and about five statuses, all known when the code is written.
  why: >-
    Each constant is a single object of its own class, so `==` is safe and a switch expression can be checked for
    missing cases. An `int` constant is copied into callers when they compile and goes stale if renumbered. When storing
    an enum, use its name or an explicit code, since `ordinal` shifts if you reorder.
  example: |-
    ```java
    enum Status {
        NEW, PAID, SHIPPED;
        boolean canCancel() { return this != SHIPPED; }
    }
    System.out.println(Status.PAID.canCancel()); // true
    ```

java/overload-then-override-dispatch:
  plainly: >-
    There are four `show` methods and one call. Which letter comes out, and how does Java narrow it down?
  assume: >-
    Java 17, both classes in one package, and the last three lines inside `main`.
  why: >-
    Only the object before the dot takes part in run-time lookup. This bites when you loop over a `List<Object>` and
    expect each element to reach its own overload: they all go to the same one. Choosing by an argument's real class
    needs a type test, a pattern switch or the Visitor pattern.
  example: |-
    ```java
    class Printer {
        String show(Object o) { return "A"; }
        String show(String s) { return "B"; }
    }
    Object v = "hello";
    System.out.println(new Printer().show(v)); // A
    System.out.println(new Printer().show((String) v)); // B
    ```

java/private-method-not-overridden:
  plainly: >-
    Both classes have a `title` method, and `render` calls one of them. Which word is shown, and why that one?
  assume: >-
    Java 17, with two top-level classes in one package and the last line inside `main`.
  why: >-
    If subclasses could replace private methods, an author could not add or rename a helper without risking a clash with
    code they have never seen. Binding the call to the declaring class keeps helpers a private matter. This is also why
    calling them from a constructor avoids surprise overrides.
  example: >-
    Put `@Override` on `Sales.title` and the compiler reports that it overrides nothing, turning a puzzling result into
    an immediate error.
