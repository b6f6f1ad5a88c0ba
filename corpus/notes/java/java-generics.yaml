java/why-generics:
  plainly: >-
    What is the point of saying in angle brackets what a list holds?
  assume: >-
    Code with no raw types or unchecked casts. Two benefits are enough.
  why: >-
    The casts still exist in the bytecode, but the compiler writes them and has shown that they will succeed. The gain
    is safety rather than speed: a mistake is reported where the bad value goes in, not where it comes out.
  example: >-
    An importer adds `42` to an untyped list of names, and the nightly report crashes on a cast. With `List<String>`,
    the importer would not have compiled.

java/erasure-same-class:
  plainly: >-
    The lists hold different types. Does the running program see them as the same class?
  assume: >-
    Java 17, with the code inside `main`.
  why: >-
    The type argument belongs to the variable and the expression, not to the object. One compiled class serves every
    use, unlike a C++ template. So you cannot ask a list at run time what it was meant to hold.
  example: >-
    For a variable `Object o`, `o instanceof List<String>` does not compile. `o instanceof List<?>` does, and you must
    then check the elements yourself.

java/generic-method-syntax:
  plainly: >-
    What are the angle brackets before the return type for, and who works out what `T` means for a call?
  assume: >-
    Java 8 or later. `names` is declared as `List<String>`.
  why: >-
    Without the declaration, the compiler would look for a class called `T`. Inference uses the declared types of the
    arguments, and also the type that the result is assigned to. It never looks at the values at run time.
  example: >-
    `List<String> none = Collections.emptyList();` has no arguments, so `T` comes from the left side. You can also spell
    it out as `Collections.<String>emptyList()`.

java/diamond-vs-raw-constructor:
  plainly: >-
    The only difference is an empty pair of angle brackets. What does it change when the source list has the wrong type?
  assume: >-
    Java 8 or later with default compiler settings. `other` is a non-empty `List<Integer>`.
  why: >-
    Leaving the brackets off already had a meaning, kept for old code, so inference needed new syntax. On a raw type the
    constructor's parameter is erased as well, so it accepts any collection. Treat unchecked warnings as real faults.
  example: |-
    ```java
    List<String> s = new ArrayList(List.of(1));
    System.out.println(s); // [1]
    // s.get(0).length() would fail on a cast.
    ```

java/bounded-type-parameter:
  plainly: >-
    What does the `extends Number` part change, for people using the class and for the code within it?
  assume: >-
    Any recent Java, with no raw types.
  why: >-
    A bound is a trade: fewer callers qualify, and the class knows more about their values. Unlike simply using
    `Number`, it keeps the exact type, so a `Stats<Integer>` can hand back an `Integer`. It does not give you arithmetic
    operators.
  example: >-
    For two values of type `T`, `a.doubleValue() + b.doubleValue()` compiles, while `a + b` does not.

java/generics-are-invariant:
  plainly: >-
    Every string is an object, so why is a list of strings not accepted as a list of objects?
  assume: >-
    Ordinary mutable lists, with no casts or raw types.
  why: >-
    A subtype must be able to do everything that its parent promises. `List<Object>` promises to accept any object,
    which a list of strings cannot. As the list makes no check at run time, the compiler has to refuse the alias.
  example: >-
    Lend your bowl of apples to someone as a bowl of fruit, and they may add a banana. You then reach in, sure of
    getting an apple.

java/array-covariance-store:
  plainly: >-
    A number is put into a string array through a more general variable. What happens, and what if these were lists?
  assume: >-
    Any recent Java, with no casts or raw types.
  why: >-
    Early Java had no generics, so this rule was how one `sort(Object[])` could serve every object array. The price is a
    check on stores and a late failure. Erased types cannot support that check, which is why `new List<String>[1]` is
    illegal.
  example: |-
    ```java
    Object[] items = new String[1];
    System.out.println(items.getClass().getSimpleName()); // String[]
    ```

java/raw-vs-unbounded-wildcard:
  plainly: >-
    Both parameter types take any list. What protection does the question mark add?
  assume: >-
    Java 17 with default compiler settings, and no casts in the method.
  why: >-
    The wildcard says that there is an element type and you do not know it; the raw type says not to check. It protects
    the list's type, but does not make it read-only, since removing needs no knowledge of the type.
  example: |-
    ```java
    List<?> items = new ArrayList<>(List.of("a"));
    // items.add("b") would not compile.
    items.clear();
    System.out.println(items); // []
    ```

java/cannot-instantiate-type-parameter:
  plainly: >-
    Why can a generic class not simply construct its own type parameter, and what is the way round that?
  assume: >-
    Java 8 or later. You may change the class's constructor.
  why: >-
    A generic class is compiled once, and the bytecode for `new` must name one concrete class. Only the caller knows
    which, so that knowledge has to be passed as a value. `T` might even be an interface.
  example: |-
    ```java
    Supplier<StringBuilder> make = StringBuilder::new;
    System.out.println(make.get().append("hi")); // hi
    ```

java/overload-erasure-clash:
  plainly: >-
    The parameters look different, yet the compiler will not take both methods. Why not, and what is your alternative?
  assume: >-
    Any recent Java. You are free to change the class's API.
  why: >-
    Generics were added without changing how calls are linked, so that old compiled code kept working. A raw caller
    could not say which method it meant, either. Constructors cannot be renamed, so there you use named static
    factories.
  example: >-
    Both methods would have the descriptor `(Ljava/util/List;)V`. `save(String[])` and `save(Integer[])` can coexist,
    because arrays keep their element types.

java/static-field-type-parameter:
  plainly: >-
    Why can the class's `T` not be used for a static field, and how do static methods get a type parameter anyway?
  assume: >-
    Any recent Java, with `Box` as a top-level class.
  why: >-
    C# gives each parameterisation its own statics, but Java has a single class behind them all. A static method's
    parameter is chosen afresh at each call, and is unrelated to the class's even if it uses the same letter.
  example: >-
    If it were legal, a `Box<Integer>` could store 7 in `last`, and a `Box<String>` would then read that 7 as a string.

java/heap-pollution-late-failure:
  plainly: >-
    A number is slipped into a list of strings. Which line goes wrong, and why that one?
  assume: >-
    Java 17. The code is compiled despite any warnings.
  why: >-
    The compiler's guarantee holds only if there were no unchecked warnings. Once it is broken, the stack trace blames
    an innocent reader, on a line with no visible cast, perhaps long after the write.
  example: >-
    While debugging, wrap the list in `Collections.checkedList(names, String.class)`. Adding 42 through the wrapper then
    throws at once, pointing at the culprit.

java/comparable-super-bound:
  plainly: >-
    What does the `? super` buy you in this signature? Name a type that would be turned away without it.
  assume: >-
    A library method on Java 8 or later, used with other people's class hierarchies.
  why: >-
    A class cannot implement one generic interface with two different arguments, so a subclass is stuck with its
    parent's. `Comparable` only consumes values, which makes a `super` wildcard safe.
  example: >-
    `LocalDate` is a `Comparable<ChronoLocalDate>`, not a `Comparable<LocalDate>`. The stricter signature would reject a
    `List<LocalDate>`.

java/generic-varargs-safety:
  plainly: >-
    What is risky about a variable number of generic arguments, and when may you promise that it is fine?
  assume: >-
    Java 9 or later, with unchecked warnings turned on.
  why: >-
    The caller creates the array, using the erased type that it knows. If the caller is itself generic, that is usually
    `Object[]`. The annotation is allowed only on constructors and methods that cannot be overridden, since an override
    could break the promise.
  example: >-
    A generic `pair(T a, T b)` returns `toArray(a, b)`, which hands back its varargs array. `String[] s = pair("a",
    "b")` then throws `ClassCastException`.

java/super-type-token:
  plainly: >-
    Type arguments are supposed to vanish at run time. How does this trick keep one, and what do the curly brackets do?
  assume: >-
    A library such as Jackson, with `User` as a concrete class.
  why: >-
    The compiler needs generic signatures to check code against compiled libraries, so class files have to keep them.
    The trick turns a use of a type into a declaration. It captures only what is written: a type variable is recorded as
    just `T`.
  example: |-
    ```java
    var list = new ArrayList<String>() {};
    System.out.println(list.getClass().getGenericSuperclass());
    // java.util.ArrayList<java.lang.String>
    ```
